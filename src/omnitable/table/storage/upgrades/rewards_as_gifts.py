"""Format 1 kept a character's whole choices on each side of a reward. Format 2 keeps the gift."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import suppress
from typing import Any

from omnitable.table.storage.upgrades.rewriting import DAMAGE

Json = dict[str, Any]

_CREDITS = re.compile(r" (gets|parts with) (([\d,]+) credits?)\b")


def step(db: sqlite3.Connection) -> None:
    query = "SELECT campaign, id, document FROM shelves WHERE kind = 'rewards' ORDER BY rowid"
    for campaign, number, text in db.execute(query).fetchall():
        with suppress(*DAMAGE):
            entries = {
                id: _entry(db, campaign, int(number), id, sides)
                for id, sides in json.loads(text).items()
            }
            update = """UPDATE shelves SET document = ?
                        WHERE kind = 'rewards' AND campaign = ? AND id = ?"""
            db.execute(update, (json.dumps(entries), campaign, number))


def _entry(db: sqlite3.Connection, campaign: str, number: int, id: str, sides: Json) -> Json:
    query = "SELECT back, lines, fight, undone FROM steps WHERE campaign = ? AND number = ?"
    _, lines, fight, undone = row = db.execute(query, (campaign, number)).fetchone()
    earlier = json.loads(db.execute(query, (campaign, row[0])).fetchone()[2])
    sheets = {each["id"]: _part(db, each["sheet"]) for each in json.loads(fight)["creatures"]}
    [who] = [each for each in earlier["creatures"] if sheets.get(each["id"], {}).get("id") == id]
    old, new = _part(db, who["sheet"]), sheets[who["id"]]
    # An undone step is next redone, and any other is next undone.
    start, end = ("before", "after") if undone else ("after", "before")
    carried, chosen = {"before": old, "after": new}, {k: v["choices"] for k, v in sides.items()}

    def more(key: str, side: str, than: str) -> list[str]:
        """A reward also brought in the player's own edits, which the choices held already."""
        found = _listed(carried[side], key) - _listed(carried[than], key)
        if chosen["before"] is not None:
            found &= Counter(chosen[side].get(key, ())) - Counter(chosen[than].get(key, ()))
        return list(found.elements())

    sign, entry = 1 if undone else -1, dict[str, Any](picks={})
    if json.loads(lines)[0].startswith("a level"):
        entry |= {"gift": {"levels": sign * ("level" in new)}, "advance": sides[end]["advance"]}
    else:
        things = more("belongings", end, start), more("belongings", start, end)
        entry["gift"] = {
            "credits": sign * _credits(db, campaign, number, [*things[0], *things[1]]),
            "weapons": more("weapons", end, start),
            "dropped": more("weapons", start, end),
            "belongings": things[0],
            "taken": things[1],
        }
    if undone and chosen["before"] is None:
        entry["held"] = True  # undo put a ready-made character aside with this gift still on it
    return entry


def _credits(db: sqlite3.Connection, campaign: str, number: int, things: list[str]) -> int:
    """Only the log has the sum, in a game whose purse is worked out from what is carried."""
    query = "SELECT entry FROM entries WHERE campaign = ? AND step = ? ORDER BY number"
    for (entry,) in db.execute(query, (campaign, number)).fetchall():
        found = _CREDITS.search(json.loads(entry)["text"])
        if found and not any(thing.startswith(found[2]) for thing in things):
            return int(found[3].replace(",", "")) * (1 if found[1] == "gets" else -1)
    return 0


def _listed(sheet: Json, key: str) -> Counter[str]:
    if key == "belongings":
        return Counter(sheet[key])
    ids = [each["id"] for each in sheet[key]]  # a second copy has a number after its id
    return Counter(first if (first := re.sub(r"-\d+$", "", id)) in ids else id for id in ids)


def _part(db: sqlite3.Connection, digest: str) -> Json:
    [text] = db.execute("SELECT part FROM parts WHERE digest = ?", (digest,)).fetchone()
    return dict(json.loads(text))
