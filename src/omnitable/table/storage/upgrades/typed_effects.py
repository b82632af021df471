"""Format 1 packed a waiting step, and the save that ends a status, into names and numbers."""

import sqlite3
from typing import Any

from omnitable.table.storage.upgrades.rewriting import rewrite

_ROW = 1000  # a zone's centre was its row times this, plus its column, plus 1


def step(db: sqlite3.Connection) -> None:
    rewrite(db, "steps", "fight", _fight, where="instr(fight, '#') OR instr(fight, '.ends')")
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
                new[name] = old[name]
        creature["effects"] = new
