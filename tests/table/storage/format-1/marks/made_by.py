"""How the files in this folder were made, by the last Omnitable that wrote format 1.

Each is a fight that was exported just after a rule had noted a weapon, a square or a round.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from support.saves import started, table_in

BURST = {"does": "burst", "cost": "bonus", "times": 1, "damage": "1d4"}
BURST["when"] = ["attacked", "submachine-guns", "short-range"]
PERK = {"id": "burst", "name": "Burst", "action": [BURST]}
GUNS = ["m-92-mantis", "m-98-widow"]

# The game, what `a` has, and the lines that were played.
FIGHTS = {
    "last-attack": (
        "polyhedron",
        {"weapons": ["m-4-shuriken"], "perks": [PERK]},
        ["a: attack c dice=2"],
    ),
    "set-up": (
        "supplement",
        {"weapons": GUNS, "carried_kg": 0, "attacks": 2},
        ["a: move B2", "a: set-up", "a: set-up weapon=m-98-widow"],
    ),
    "fled": ("ute", {"weapons": ["m-8-avenger"]}, ["a: move A3", "a: flee"]),
    "dropped": (
        "legends",
        {"weapons": ["kessler"]},
        ["a: move B2", "gm: status a disarmed", "a: move D2"],
    ),
    "poised": (
        "legends",
        {"weapons": ["python", "kessler"], "dexterity": "5D"},
        ["a: move B2", "a: quick-draw weapon=kessler bonus=1"],
    ),
}


def encounter(rules, a):
    life = {"health" if rules == "ute" else "hp": 40}
    places = {"a": "A2", "d": "A1", "b": "F1", "c": "F3"}
    everyone = {
        id: life | {"team": "squad" if id in "ad" else "mercs", "at": at}
        for id, at in places.items()
    }
    everyone["a"] |= a
    order = ["squad", "mercs"] if rules == "ute" else [*everyone]
    return {"rules": rules, "order": order, "map": {"grid": "......\n" * 3}, "combatants": everyone}


if __name__ == "__main__":
    with TemporaryDirectory() as folder, table_in(Path(folder)) as gm:
        for name, (rules, a, lines) in FIGHTS.items():
            url = started(gm, *lines, encounter=encounter(rules, a))
            file = Path(__file__).with_name(f"{name}.omnitable")
            file.write_bytes(gm.get(f"{url}/archive").content)
