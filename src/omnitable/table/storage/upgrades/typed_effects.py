"""Format 1 packed waiting steps, saves, weapons, squares and rounds into names and numbers."""

import sqlite3
from typing import Any

from omnitable.grid import Square
from omnitable.table.storage.upgrades.rewriting import rewrite

_ROW = 1000  # a zone's centre was its row times this, plus its column, plus 1
_OF_WEAPONS = ("set-up", "setting-up", "poised")
_SIGNS = ("#", ".ends", ".dropped", "fled", "last-attack", "strayed", *_OF_WEAPONS)


def step(db: sqlite3.Connection) -> None:
    packed = " OR ".join(f"instr(fight, '{sign}')" for sign in _SIGNS)
    rewrite(db, "steps", "fight", _fight, where=packed)
    rewrite(db, "campaigns", "record", lambda record: _fight(record["pause"]["fight"]))


def _fight(fight: dict[str, Any]) -> None:
    for creature in fight["creatures"]:
        old, new = creature["effects"], {}
        for name, (until, amount, about, *_) in old.items():
            if name.count("#") == 2:
                means, place, owner = name.split("#")
                # The amount was a trigger's count or a zone's centre, and each reads only its own.
                centre = divmod(amount - 1, _ROW)[::-1] if amount else None
                lasting = [owner, means, int(place), amount, centre, about.split()]
                new[f"{owner}/{means}/{place}"] = [until, 0, "", "", None, lasting]
            elif ends := old.get(f"{name}.ends"):
                new[name] = [until, amount, about, "", [ends[2], ends[1], f"{name}.delay" in old]]
            elif not name.endswith((".ends", ".delay")):
                new[name] = [until, amount, *_unpacked(name, about)]
        creature["effects"] = new


def _unpacked(name: str, about: str) -> list[Any]:
    """The fields of an effect, from `about` on."""
    unset = ["", None, None, ""]  # those between `about` and `weapons`
    if name == "last-attack":
        weapon, target = about.split()
        return [target, *unset, [weapon]]
    if name in _OF_WEAPONS:
        return ["", *unset, about.split()]
    if about and (name == "fled" or name.endswith(".dropped")):
        return ["", *unset, [], Square.parse(about)]
    if name == "strayed":
        return ["", *unset, [], None, int(about)]
    return [about]
