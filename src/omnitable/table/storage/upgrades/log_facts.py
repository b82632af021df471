"""Format 1 stored an entry's words and not its facts. They are kept, with whom and what they name.

The seats count as having read all that there is.
"""

import json
import re
import sqlite3
from contextlib import suppress
from functools import lru_cache
from typing import Any

from omnitable.table.storage.upgrades.rewriting import DAMAGE, OPENS_A_FIGHT

Json = dict[str, Any]
Who = tuple[str, str, str]

_SQUARE = re.compile(r"\b[A-Z]{1,2}[1-9]\d{0,2}\b")


def step(db: sqlite3.Connection) -> None:
    for (campaign,) in db.execute("SELECT id FROM campaigns").fetchall():
        _wrap_entries(db, campaign)
        _mark_as_read(db, campaign)


def _wrap_entries(db: sqlite3.Connection, campaign: str) -> None:
    @lru_cache(maxsize=2)
    def saved(number: int) -> tuple[Json, int | None]:
        query = f"SELECT fight, back, {OPENS_A_FIGHT} FROM steps WHERE campaign = ? AND number = ?"
        fight, back, opens = db.execute(query, (campaign, number)).fetchone()
        return json.loads(fight), None if opens else back

    @lru_cache(maxsize=2)
    def party(scene: str) -> str:
        [part] = db.execute("SELECT part FROM parts WHERE digest = ?", (scene,)).fetchone()
        return str(json.loads(part)["party"])

    def wrapped(text: str, number: int | None) -> str:
        facts = {"of": "words", "entry": (entry := json.loads(text))}
        if number is not None:
            back = saved(number)[1]
            fights = [saved(each)[0] for each in (back, number) if each]
            facts |= _mentions(entry, fights, party(fights[-1]["scene"]))
        return json.dumps(facts, ensure_ascii=False, separators=(",", ":"))

    query = "SELECT rowid, step, entry, told_number, told FROM entries WHERE campaign = ?"
    for row, number, entry, witnessed, told in db.execute(query, (campaign,)).fetchall():
        with suppress(*DAMAGE):
            texts = (
                wrapped(entry, number if witnessed and not told else None),
                told and wrapped(told, number),
            )
            db.execute("UPDATE entries SET entry = ?, told = ? WHERE rowid = ?", (*texts, row))


def _mentions(entry: Json, fights: list[Json], party: str) -> Json:
    """`fights` are the one before its step, if any, and the one after."""
    everyone = (c for fight in fights for c in fight["creatures"])
    creatures = tuple(dict.fromkeys((c["id"], c["name"], c["team"]) for c in everyone))
    pattern, meanings = _names(creatures)
    labels = (each["label"] for each in entry.get("working", ()))
    words = "\n".join([entry["text"], *labels])
    names = [group for name in pattern.findall(words) for group in meanings[name]]
    names += [(each,) for each in creatures if each[0] in (entry.get("who"), entry.get("target"))]
    rest = pattern.sub("", entry["text"])
    squares = [*entry.get("path", ()), *_SQUARE.findall(rest)] if fights[-1]["board"] else []
    about_a_foe = any(team != party for group in names for _, _, team in group)
    numbered = entry.get("working") or entry.get("cost") or re.search(r"\d", rest)
    opposed = entry.get("kind") == "check" and len(entry.get("working", ())) > 1
    figures = fights[-1]["secrecy"]["numbers"] == "all" and ((about_a_foe and numbered) or opposed)
    found = {
        "names": list(dict.fromkeys(names)),
        "squares": list(dict.fromkeys(squares)),
        "figures": bool(figures),
    }
    return {key: value for key, value in found.items() if value}


@lru_cache(maxsize=8)
def _names(creatures: tuple[Who, ...]) -> tuple[re.Pattern[str], dict[str, list[tuple[Who, ...]]]]:
    """A creature's name means each who bears it, and a team's means any of its members."""
    meanings: dict[str, list[tuple[Who, ...]]] = {}
    for team in {team for _, _, team in creatures}:
        members = tuple(each for each in creatures if each[2] == team)
        meanings[" ".join(map(str.capitalize, re.split("[-_]", team)))] = [members]
    for each in creatures:
        meanings.setdefault(each[1], []).append((each,))
    longest_first = "|".join(map(re.escape, sorted(filter(None, meanings), key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{longest_first or '(?!)'})(?!\w)"), meanings


def _mark_as_read(db: sqlite3.Connection, campaign: str) -> None:
    query = "SELECT max(told_number) FROM entries WHERE campaign = ?"
    place = json.dumps({"through": db.execute(query, (campaign,)).fetchone()[0] or 0})
    query = "SELECT id FROM shelves WHERE kind = 'seats' AND campaign = ?"
    if seats := [id for (id,) in db.execute(query, (campaign,))]:
        rows = ((campaign, id, place) for id in [*seats, "any"])
        db.executemany("REPLACE INTO shelves VALUES ('log-places', ?, ?, ?)", rows)
