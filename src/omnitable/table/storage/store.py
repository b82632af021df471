"""Campaigns in SQLite. Each change is one transaction, and is on disk when it returns."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from omnitable.engine.errors import Unusable
from omnitable.engine.log.facts import Facts
from omnitable.engine.log.narration import in_words
from omnitable.engine.text.searching import searchable
from omnitable.table.storage.database import (
    cause_of,
    compact,
    format_of,
    reading,
    require_known,
    sync_fully,
    upgrade,
)
from omnitable.table.storage.sounds import Sounds
from omnitable.table.storage.texts import Texts

# Every seat reads the newest entries, so they are parsed once.
_read_facts = lru_cache(maxsize=256)(TypeAdapter[Facts](Facts).validate_json)


class StoreError(Exception):
    """The disk or the file has failed. If it was given a change, that has not happened."""


@dataclass(frozen=True, slots=True)
class Record:
    """Where a campaign stands."""

    id: str
    name: str
    rules: str
    played: str = ""
    version: int = 0  # grows with every change
    step: int = 0  # the step that holds the campaign as it is now
    redo: list[int] = field(default_factory=list)  # undone steps, the latest last
    pause: dict[str, Any] | None = None
    by_hand: bool = False
    deleted: bool = False
    bots: list[str] = field(default_factory=list)  # creatures and teams handed to the bot
    bots_paused: bool = False
    bot_pace: float = 1.0
    turn_began: str = ""  # like `played`, in ISO 8601
    last_told: str = ""  # likewise, when the players' log last grew
    sound_paused: bool = False


class Step(NamedTuple):
    """One whole command, with its answers, and the campaign as it left it."""

    number: int
    back: int | None
    lines: list[str]
    state: dict[str, Any]
    scene: str  # the id of the one in which it was played, or which it entered


class Logged(NamedTuple):
    facts: Facts
    told: Facts | None  # those of them that the party witnessed, if any


class Row(NamedTuple):
    """An entry of the log, as it is stored."""

    number: int
    facts: Facts
    step: int | None  # none if it changed nothing, as with a free roll
    scene: str | None
    undone: bool


class Store:
    """Any thread may read. One that does waits for a transaction that is under way."""

    def __init__(
        self,
        path: str = ":memory:",
        lock: sqlite3.Connection | None = None,
        main: "Store | None" = None,
    ) -> None:
        """A trial's has no pictures, sounds or packs of its own, and uses those of `main`."""
        self.main = main
        self.path = None if path == ":memory:" else Path(path)
        self.sounds: Sounds = main.sounds if main else Sounds(self.path and self.path.parent)
        self._lock, self._in_use = lock, RLock()
        self._if_rolled_back: list[Callable[[], None]] = []
        try:
            self._db = sqlite3.connect(path, check_same_thread=False)
            self._texts = Texts(self._db)
            require_known(format_of(self._db), path)
            self._db.execute("PRAGMA journal_mode = WAL")
            sync_fully(self._db)
            upgrade(self._db)
            compact(self._db)
            # A file that can only be read should fail now, and not at the first command.
            self._db.executescript("BEGIN; DELETE FROM requests WHERE 0; ROLLBACK")
        except sqlite3.Error as error:
            raise Unusable(f"{path} cannot be opened. {cause_of(error) or error}") from None

    @property
    def changes(self) -> int:
        """How many rows have been written since it was opened."""
        return self._db.total_changes

    def close(self) -> None:
        self._db.close()
        if self._lock:
            self._lock.close()

    def save(
        self,
        record: Record,
        step: Step | None = None,
        entries: Sequence[Logged] = (),
        parts: Mapping[str, str] = {},
        request: str | None = None,
        undone: Mapping[int, bool] = {},
    ) -> None:
        id = record.id
        with self.transaction() as db:
            db.execute("REPLACE INTO campaigns VALUES (?, ?)", (id, json.dumps(asdict(record))))
            self.save_parts(parts)
            if step:
                state = self._texts.put(json.dumps(step.state), id)
                row = (id, step.number, step.back, json.dumps(step.lines), state)
                db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, 0, ?)", (*row, step.scene))
            for number, flag in undone.items():
                where = "campaign = ? AND number = ?"
                db.execute(f"UPDATE steps SET undone = ? WHERE {where}", (flag, id, number))
            told_numbers = count(self.last_entry(id, secrets=False) + 1)
            for number, (facts, told) in enumerate(entries, self.last_entry(id) + 1):
                entry = self._put_facts(facts, id)
                other = self._put_facts(told, id) if told and told != facts else None
                values = (id, number, step and step.number, entry, told and next(told_numbers))
                entry_row = *values, other, *_words_of(facts, told if other else None)
                db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", entry_row)
            if request is not None:
                db.execute("INSERT INTO requests VALUES (?, ?)", (id, request))

    def save_parts(self, parts: Mapping[str, str]) -> None:
        """By digest. Campaigns share them, so each is kept once."""
        with self.transaction() as db:
            for digest, part in parts.items():
                if not self.has_part(digest):
                    db.execute("INSERT INTO parts VALUES (?, ?)", (digest, self._texts.put(part)))

    def records(self) -> list[Record]:
        rows = self.read("SELECT record FROM campaigns")
        return [Record(**json.loads(text)) for (text,) in rows]

    def record(self, id: str) -> Record | None:
        rows = self.read("SELECT record FROM campaigns WHERE id = ?", id)
        return Record(**json.loads(rows[0][0])) if rows else None

    def step(self, campaign: str, number: int) -> Step:
        query = "SELECT back, lines, state, scene FROM steps WHERE campaign = ? AND number = ?"
        [(back, lines, state, scene)] = self.read(query, campaign, number)
        return Step(number, back, json.loads(lines), json.loads(self._text(state)), scene)

    def stands(self, campaign: str, version: int, line: str) -> bool:
        """Whether that line has been played since that version, and has not been undone."""
        query = "SELECT 1 FROM steps WHERE campaign = ? AND number > ? AND NOT undone"
        first_line = "json_extract(lines, '$[0]') = ?"
        return bool(self.read(f"{query} AND {first_line} LIMIT 1", campaign, version, line))

    def first_entry_of(self, campaign: str, step: int) -> Facts | None:
        rows = self.read(
            """SELECT entry FROM entries WHERE campaign = ?1 AND step = ?2 AND number > ifnull(
                   (SELECT number FROM entries WHERE campaign = ?1 AND step < ?2
                    ORDER BY number DESC LIMIT 1), 0)
               ORDER BY number LIMIT 1""",
            *(campaign, step),
        )
        return _read_facts(self._text(rows[0][0])) if rows else None

    def part(self, digest: str) -> str:
        [(part,)] = self.read("SELECT part FROM parts WHERE digest = ?", digest)
        return self._text(part)

    def has_part(self, digest: str) -> bool:
        return bool(self.read("SELECT 1 FROM parts WHERE digest = ?", digest))

    def answered(self, campaign: str, request: str) -> bool:
        query = "SELECT 1 FROM requests WHERE campaign = ? AND id = ?"
        return bool(self.read(query, campaign, request))

    def last_entry(self, campaign: str, secrets: bool = True) -> int:
        query = f"SELECT max({'number' if secrets else 'told_number'}) FROM entries"
        return int(self.read(f"{query} WHERE campaign = ?", campaign)[0][0] or 0)

    def entries(self, campaign: str, secrets: bool, first: int, last: int) -> list[Row]:
        """Oldest first. What the party witnessed has numbers of its own, in which no gap shows."""
        number, text = ("number", "entry") if secrets else ("told_number", "ifnull(told, entry)")
        rows = self.read(
            f"""SELECT entries.{number}, {text}, step, scene, undone FROM entries
                LEFT JOIN steps ON steps.campaign = entries.campaign AND steps.number = step
                WHERE entries.campaign = ? AND entries.{number} BETWEEN ? AND ?
                ORDER BY entries.{number}""",
            *(campaign, first, last),
        )
        return [
            Row(number, _read_facts(self._text(text)), step, scene, bool(undone))
            for number, text, step, scene, undone in rows
        ]

    def read(self, query: str, *values: object) -> list[Any]:
        with self._in_use, _failing_as("That could not be read."):
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """One inside another is part of it, and is on disk only when the outer one ends."""
        with self._in_use, nullcontext() if self._db.in_transaction else self._committing():
            yield self._db

    @contextmanager
    def _committing(self) -> Iterator[None]:
        changes = self.changes
        try:
            with _failing_as("That could not be saved, so it has not happened."), self._db:
                self._db.execute("BEGIN")
                yield
        except BaseException:
            if self.changes != changes:  # a refused command has written nothing
                self._texts.forget()
            for forget in reversed(self._if_rolled_back):
                forget()
            raise
        finally:
            self._if_rolled_back.clear()

    @contextmanager
    def unsynced_transaction(self) -> Iterator[None]:
        """It outlives a kill, and does not wait for the disk: only a power cut can lose it."""
        with self._in_use, _failing_as("That could not be saved."), ExitStack() as stack:
            if not self._db.in_transaction:
                self._db.execute("PRAGMA synchronous = NORMAL")
                stack.callback(self._db.execute, "PRAGMA synchronous = FULL")
            stack.enter_context(self.transaction())
            yield

    def as_it_stands(self) -> AbstractContextManager[sqlite3.Connection]:
        """One moment of it, for another thread to read while play goes on."""
        return reading(self.path) if self.path else nullcontext(self._db)

    def if_rolled_back(self, forget: Callable[[], None]) -> None:
        """For one who has taken a change as saved, while an outer transaction can still fail."""
        if self._db.in_transaction:
            self._if_rolled_back.append(forget)

    def _put_facts(self, facts: Facts, campaign: str) -> int:
        return self._texts.put(facts.model_dump_json(exclude_defaults=True), campaign)

    def _text(self, id: int) -> str:
        with self._in_use, _failing_as("That could not be read."):
            return self._texts.get(id)


def _words_of(facts: Facts, told: Facts | None) -> tuple[str, str | None, bool]:
    """What `EntryWords` finds an entry by."""
    entry = in_words(facts)
    told_words = searchable(in_words(told).text) if told else None
    return searchable(entry.text), told_words, entry.kind == "narration"


@contextmanager
def _failing_as(outcome: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if cause := cause_of(error):
            raise StoreError(f"{outcome} {cause}") from None
        raise
