"""The fight that the tests of Legends start from: A against B and C, by description.

A rolls 3D+4 to shoot. B's Defense Values are Ranged 12, Brawling 9 and Melee 15.
"""

from support.stage import Stage

from omnitable.table.views.previews import preview

NEXT_ROUND = ("a: end", "b: end", "c: end")
HIT = "3,3,3"  # 13, against 12

_MERC = {"team": "mercs", "dexterity": "2D+1", "hp": 40, "weapons": ["gun"]}
_ENCOUNTER = {
    "rules": "legends",
    "order": ["a", "b", "c"],
    "weapons": {
        "gun": {"kind": "pistol", "damage": "4D+1", "range": 30},
        "spare": {"kind": "pistol", "damage": "3D", "range": 30},
        "rifle": {"kind": "assault-rifle", "damage": "4D+1", "range": 200},
        "scattergun": {"kind": "shotgun", "damage": "3D", "range": 10},
        "sniper": {"kind": "sniper-rifle", "damage": "5D", "unaimed_damage": "3D", "range": 500},
        "knife": {"kind": "melee", "damage": "STR+3"},
    },
    "combatants": {
        "a": {
            **{"team": "squad", "dexterity": "3D", "hp": 28, "medigel": 3},
            "skills": {"ranged": 4, "melee": 6, "brawling": 2, "first_aid": 4, "medicine": 4},
            "weapons": ["gun", "spare"],
        },
        "b": _MERC | {"strength": "3D", "skills": {"dodge": 5, "melee": 6}},
        "c": _MERC | {"skills": {"dodge": 5}},
    },
}


def scene(**changes):
    return Stage(_ENCOUNTER, **changes)


def on_map(row="." * 14, a=None, b=None, c=None, **changes):
    """A at A2, B at H2 and C at N1, with `row` as the middle of three."""
    grid = {"grid": "\n".join(["." * 14, row, "." * 14])}
    places = {"a": {"at": "A2", **(a or {})}, "b": {"at": "H2", **(b or {})}}
    return scene(map=grid, **places, c={"at": "N1", **(c or {})}, **changes)


def walled(sign, **changes):
    """As `on_map`, with a whole column of one sign at E."""
    stage_map = {"grid": "\n".join([f"....{sign}........."] * 3)}
    places = {"a": {"at": "A2"}, "b": {"at": "H2"}, "c": {"at": "N1"}}
    return scene(map=stage_map, **places, **changes)


def forecast(stage, line):
    """What a line adds to its dice, and the number that it is rolled against."""
    seen = preview(stage.fight, line)
    assert seen.reason is None, seen.reason
    return tuple(step.total for step in seen.working)


def against(stage, line):
    return forecast(stage, line)[1]
