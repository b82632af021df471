"""A firing range for Polyhedron's perks: one character, `a`, and three stat blocks.

a's scores are held by overrides, so no species changes them: +3 Str, Dex, Per and Cha, and +2 Con
and Int. As it stands it is a first-level engineer with 14 hit points and AC 13, who attacks at +5,
adds 3 to damage, and whose weapons and Biotic powers have DC 13 (its Tech powers, 12). The others
attack at +2 for a plain 1d8, and save at +0. The powers are the range's own, so that no change to
the game's can move a number here.
"""

from functools import cache

from omnitable.engine.content.active_packs import using_packs
from omnitable.files.packs.catalogue import Pack, bundled_catalogue, extended
from omnitable.rulesets.polyhedron import RULES
from support.stage import Stage, merged

SCORES = {"str": 16, "dex": 16, "con": 14, "int": 14, "per": 16, "cha": 16}
NEXT_ROUND = "a: end\nb: end\nc: end\nd: end"


def _bolt(source, **slowed):
    hit = [{"save": source, "fail": [{"status": "slowed", **slowed}]}]
    steps = [{"attack": "kc", "dice": "1d6", "hit": hit}]
    return {"source": source, "effect": {"range": 5, "steps": steps}}


def _block(team):
    return {"team": team, "hp": 60, "ac": 14, "weapons": ["m-3-predator"]}


_SHOT = {"shoot": "firearm", "hit": [{"save": "combat", "fail": [{"status": "prone"}]}]}
POWERS = {
    "throw": _bolt("biotic", rounds=1),
    "sabotage": _bolt("tech", ends="tech"),
    "warp": {"source": "biotic", "effect": {"range": 5, "steps": [{"damage": "2d6"}]}},
    "charge": {"source": "biotic", "effect": {"range": 9, "steps": [{"leap": True}]}},
    "pull": {"source": "combat", "effect": {"range": 9, "steps": [{"push": 3}]}},
    "concussive-shot": {
        "source": "combat",
        "keywords": ["encounter", "firearm"],
        "effect": {"steps": [_SHOT]},
    },
}
RANGE = {
    "rules": "polyhedron",
    "order": ["a", "b", "c", "d"],
    "combatants": {
        "a": {
            "team": "squad",
            "character": {"class": "engineer", "overrides": SCORES, "weapons": ["m-3-predator"]},
        },
        "b": _block("mercs") | {"powers": ["throw", "warp", "pull", "concussive-shot"]},
        "c": _block("squad"),
        "d": _block("mercs"),
    },
}


@cache
def _catalogue():
    """Made once: replacing a power builds the whole ready-made squad again."""
    return extended(RULES, bundled_catalogue(RULES), Pack(powers=POWERS))


def on_range(character=(), powers=(), **changes):
    """`character` changes a's choices, and the rest is as for `Stage`."""
    encounter = merged(RANGE, {"combatants": {"a": {"character": dict(character)}}})
    changed = {id: merged(POWERS.get(id, {}), each) for id, each in dict(powers).items()}
    catalogue = _catalogue()
    with using_packs(lambda game: catalogue):
        return Stage(encounter, powers=changed, **changes)


def lane(row, second="", **squares):
    """The changes that put the fight on a map. Whoever is not placed stands well out of the way."""
    grid = [row.ljust(20, "."), second.ljust(20, "."), *["#" * 20] * 6, "." * 20]
    places = {"a": "A1", "b": "R9", "c": "S9", "d": "T9"} | squares
    return {"map": {"grid": "\n".join(grid)}} | {id: {"at": at} for id, at in places.items()}
