"""Characters in the table's database. Each edit is a revision, so that it can be undone."""

import json
from datetime import UTC, datetime
from hashlib import sha256
from secrets import token_hex
from typing import NamedTuple

from omnitable.files.characters import Character
from omnitable.files.pictures.portraits import webp_in
from omnitable.rulesets import can_load, ruleset
from omnitable.table.seats import Claim
from omnitable.table.storage.store import Store

MOST_REVISIONS = 200
_PREFIX = "character-"


def new_character_id() -> str:
    return _PREFIX + token_hex(6)


def is_character(sheet: str) -> bool:
    """Whether a creature's sheet, by its id, is that of a character in the roster."""
    return sheet.startswith(_PREFIX)


class Saved(NamedTuple):
    id: str
    character: Character
    revision: int
    changed: str
    deleted: bool
    can_undo: bool
    can_redo: bool
    stand_in: Claim | None = None  # in one campaign, once its `StandIns` have been asked


class CharacterStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    def ids(self) -> list[str]:
        """The latest changed first, without those whose game is missing."""
        rows = self._store.read("SELECT id, rules FROM characters ORDER BY changed DESC")
        return [id for id, game in rows if can_load(game)]

    def find(self, id: str, revision: int | None = None) -> Saved | None:
        """As it is now, or as it is in another revision."""
        with self._store.transaction() as db:
            row = db.execute(
                """SELECT rules, choices, notes, portrait, number, changed, deleted
                   FROM characters JOIN revisions ON character = id
                   WHERE id = ? AND number = coalesce(?, revision)""",
                (id, revision),
            ).fetchone()
            query = "SELECT min(number), max(number) FROM revisions WHERE character = ?"
            first, last = db.execute(query, (id,)).fetchone()
        if row is None:
            return None
        rules, choices, notes, digest, number, changed, deleted = row
        portrait = digest and self._store.part(digest)
        character = Character(ruleset(rules), json.loads(choices), notes, portrait)
        can_undo, can_redo = number > first, number < last
        return Saved(id, character, number, changed, bool(deleted), can_undo, can_redo)

    def save(self, id: str, character: Character, revision: int) -> None:
        """Any revisions that were undone to get here are forgotten, as are the very oldest."""
        rules, choices, notes, portrait = character
        digest = portrait and sha256(portrait.encode()).hexdigest()[:24]
        with self._store.transaction() as db:
            row = (id, rules.id, revision, _now())
            db.execute("REPLACE INTO characters VALUES (?, ?, ?, ?, 0)", row)
            db.execute(
                "DELETE FROM revisions WHERE character = ? AND number NOT BETWEEN ? AND ?",
                (id, revision - MOST_REVISIONS, revision - 1),
            )
            values = (id, revision, json.dumps(choices, default=str), notes, digest)
            db.execute("INSERT INTO revisions VALUES (?, ?, ?, ?, ?)", values)
            if portrait:
                self._store.save_parts({digest: portrait})

    def portrait_id(self, id: str) -> str:
        """That of its portrait as it is now, if it has one."""
        query = """SELECT portrait FROM characters JOIN revisions ON character = id
                   WHERE id = ? AND number = revision"""
        return next((str(digest) for (digest,) in self._store.read(query, id)), "")

    def portrait(self, portrait_id: str) -> bytes | None:
        """As WebP. It outlasts the revisions that had it, since a post may name it."""
        return webp_in(self._store.part(portrait_id)) if self._store.has_part(portrait_id) else None

    def forget_before(self, id: str, revision: int) -> None:
        with self._store.transaction() as db:
            db.execute("DELETE FROM revisions WHERE character = ? AND number < ?", (id, revision))

    def has_played(self, id: str, campaign: str) -> bool:
        """Whether it was in the campaign at any step that has not been undone."""
        record = self._store.record(campaign)
        return record is not None and id in self._store.step(campaign, record.step).state["played"]

    def turn_to(self, id: str, revision: int) -> None:
        with self._store.transaction() as db:
            query = "UPDATE characters SET revision = ?, changed = ? WHERE id = ?"
            db.execute(query, (revision, _now(), id))

    def set_deleted(self, id: str, deleted: bool) -> None:
        with self._store.transaction() as db:
            db.execute("UPDATE characters SET deleted = ? WHERE id = ?", (deleted, id))


def _now() -> str:
    return datetime.now(UTC).isoformat()
