"""Each seat's own log. An entry is judged when the seat is first sent it, and then stays so.

A seat that follows the fight is sent what the party witnessed, so only how far it has read is kept.
Of one that comes late, the moment is kept too: a step never changes, so it can judge again alike.
What happened while a seat was in another scene is no part of its log.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from pydantic import BaseModel

from omnitable.engine.log.facts import Facts
from omnitable.engine.log.narration import in_words
from omnitable.engine.text.log_entries import Entry
from omnitable.files.snapshots import Snapshots
from omnitable.table.scenes.saving import load_state
from omnitable.table.scenes.state import CampaignState
from omnitable.table.secrecy.audiences import Span
from omnitable.table.secrecy.knowledge import LateReader
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Row, Store, StoreError

# The reader who is sent whatever any seat is. The GM's copy of the players' log is theirs.
ANY_SEAT = "any"

_COUNTED = 5000  # of a newcomer's entries; further back, one that is left out leaves a gap
_QUICKLY_JUDGED = 200

Judge = Callable[[Row], Facts | None]


class Place(NamedTuple):
    """Where a reader is, and has been."""

    scene: str
    missed: Callable[[int, int], Iterable[Span]]  # of the entries from one number to another


class _Backlog(BaseModel):
    """Where a seat's log is not just what the party witnessed, in the party's numbers."""

    left_out: list[int] = []  # in order. The seat's own numbers close up, so no gap shows
    away: list[Span] = []  # likewise, those of other scenes than its own
    unsent: list[Span] = []
    narrowed: list[tuple[int, int, int]] = []  # first, last, and the step at which they were sent
    missed: dict[int, list[int]] = {}  # by step: those left out while it was undone


class _Doubt(NamedTuple):
    """An entry that a latecomer may have to go without."""

    number: int
    step: int | None
    scene: str | None
    undone: bool
    withheld: bool


class _Ahead(NamedTuple):
    moment: tuple[int, int]
    first: int
    doubts: list[_Doubt]


class LateReaders:
    """What may be told for the first time while the campaign stands at some step."""

    def __init__(self, store: Store, campaign: str, snapshots: Snapshots) -> None:
        self._store, self._campaign, self._snapshots = store, campaign, snapshots
        self._ahead = _Ahead((0, 0), 0, [])

    def doubts(self, step: int, first: int, last: int) -> list[_Doubt]:
        """Among these of the party's entries, of which `last` is the latest."""
        if last - first >= _QUICKLY_JUDGED and (ahead := self._judged_ahead(step, first)):
            return [each for each in ahead.doubts if each.number >= first]
        return self._judged(step, first, last)

    def judging_ahead(
        self, step: int, through: int, snapshots: Snapshots
    ) -> Callable[[], None] | None:
        """For a reader who is far behind, what another thread can do to make `doubts` quick."""
        last = self._store.last_entry(self._campaign, secrets=False)
        if last - through <= _QUICKLY_JUDGED or self._judged_ahead(step, through + 1):
            return None
        moment = self._moment(step)

        def judge() -> None:
            apart = LateReaders(self._store, self._campaign, snapshots)
            self._ahead = _Ahead(moment, through + 1, apart._judged(step, through + 1, last))

        return judge

    def _judged_ahead(self, step: int, first: int) -> _Ahead | None:
        ahead = self._ahead
        return ahead if ahead.moment == self._moment(step) and ahead.first <= first else None

    def _moment(self, step: int) -> tuple[int, int]:
        """An undo has an entry in the GM's log, so one that is redone makes another moment."""
        return step, self._store.last_entry(self._campaign)

    def _judged(self, step: int, first: int, last: int) -> list[_Doubt]:
        rows = self._store.entries(self._campaign, False, max(first, last - _COUNTED), last)
        judge = self.at(step)
        every = (_Doubt(r.number, r.step, r.scene, r.undone, judge(r) is None) for r in rows)
        return [each for each in every if each.undone or each.withheld]

    def at(self, step: int) -> Judge:
        @cache
        def state(step: int) -> CampaignState:
            return load_state(self._snapshots, self._store.step(self._campaign, step).state)

        @cache
        def latecomer(scene: str, undone: bool) -> LateReader | None:
            now = state(step)
            if scene not in now.scenes or (undone and not now.scene(scene).known.entered):
                return None  # its coming, or the party's, was undone
            return LateReader(now.scene(scene), now.fight.secrecy.numbers, undone)

        def id_was_reused(scene: str, undone: int) -> bool:
            return state(undone).scene(scene).scene.name != state(step).scene(scene).scene.name

        def judge(row: Row) -> Facts | None:
            if row.step is None or row.scene is None or row.step == step:
                return row.facts  # nothing has changed since the party witnessed it
            reader = latecomer(row.scene, row.undone)
            if reader is None or (row.undone and id_was_reused(row.scene, row.step)):
                return None
            return reader.told(row.facts)

        return judge


class SeatLog:
    def __init__(self, store: Store, campaign: str, seat: str, judges: LateReaders) -> None:
        self._store, self._campaign, self._seat, self._judges = store, campaign, seat, judges
        self._places, self._backlogs = _documents_of(store, campaign)
        self._through = int((self._places.get(seat) or {"through": 0})["through"])
        self._backlog = _Backlog(**self._backlogs.get(seat) or {})
        self._saved = self._through, self._backlog

    @property
    def through(self) -> int:
        """The last of the party's entries that it has numbered."""
        return self._through

    def catch_up(self, step: int, place: Place | None = None) -> int:
        """Number the entries that are new to it, and give the number of the last."""
        self._follow_redo(step)
        last = self._store.last_entry(self._campaign, secrets=False)
        if last > self._through:
            first = self._through + 1
            away = _joined([*self._backlog.away, *(place.missed(first, last) if place else ())])
            backlog = self._backlog = self._backlog.model_copy(update={"away": away})
            if self.own(last) > self.own(first - 1):
                backlog.unsent = [*backlog.unsent, (first, last)]

            def is_left_out(row: _Doubt) -> bool:
                # The GM may have sent it there by mistake, and taken that back before it looked.
                never_there = row.undone and place is not None and row.scene != place.scene
                return self._is_own(row.number) and (never_there or row.withheld)

            if left_out := [*filter(is_left_out, self._judges.doubts(step, first, last))]:
                backlog.left_out = backlog.left_out + [row.number for row in left_out]
                backlog.missed = dict(backlog.missed)
                for row in left_out:
                    if row.step and row.step > step:
                        backlog.missed[row.step] = [*backlog.missed.get(row.step, []), row.number]
            self._through = last
        return self.own(self._through)

    def has_missed(self, step: int) -> bool:
        """Whether a redo of that step may add entries, and so renumber those after them."""
        return step in self._backlog.missed

    def send(self, first: int, last: int, step: int) -> Iterator[tuple[Row, Entry]]:
        """Its entries of these numbers. Those that it has yet to be sent are judged now."""
        first, last = self.witnessed(first), self.witnessed(last)
        rows, judges = self._rows(first, last), cache(self._judges.at)
        self._settle(first, last, rows, step, judges(step))
        narrowed = [each for each in self._backlog.narrowed if each[0] <= last and first <= each[1]]
        for row in rows:
            sent_at = next((at for start, end, at in narrowed if start <= row.number <= end), None)
            if facts := judges(sent_at)(row) if sent_at else row.facts:
                entry = in_words(facts)
                entry.number, entry.undone = self.own(row.number), row.undone
                yield row._replace(facts=facts), entry

    def perhaps_narrowed(self, first: int, last: int) -> Iterator[int]:
        """Which of the party's entries it may read in other words than the party did."""
        for start, end, *_ in (*self._backlog.unsent, *self._backlog.narrowed):
            yield from range(max(start, first), min(end, last) + 1)

    def also_sent(self, first: int, last: int, step: int) -> None:
        """Count as sent those that another seat was, by the party's numbers."""
        self.catch_up(step)
        if any(start <= last and first <= end for start, end in self._backlog.unsent):
            self._settle(first, last, self._rows(first, last), step, self._judges.at(step))

    def save(self) -> None:
        """A full disk must not stop anyone from reading, so a failure waits for the next time."""
        through, backlog = self._saved
        if (through, backlog) != (self._through, self._backlog):
            with suppress(StoreError), self._store.unsynced_transaction():
                self._places.put(self._seat, {"through": self._through})
                if backlog != self._backlog:
                    self._backlogs.put(self._seat, self._backlog.model_dump())
                self._saved = self._through, self._backlog

    def _follow_redo(self, step: int) -> None:
        """What was left out of an undone step is judged again if the step comes back."""
        for passed in [each for each in self._backlog.missed if each <= step]:
            backlog, judge = self._backlog.model_copy(deep=True), self._judges.at(step)
            numbers = backlog.missed.pop(passed)
            for row in self._store.entries(self._campaign, False, numbers[0], numbers[-1]):
                if (n := row.number) in numbers and not row.undone and judge(row):
                    backlog.left_out.remove(n)
                    backlog.unsent.append((n, n))
                    backlog.narrowed = [
                        (first, last, at)
                        for start, end, at in backlog.narrowed
                        for first, last in ((start, min(end, n - 1)), (max(start, n + 1), end))
                        if first <= last
                    ]
            self._backlog = backlog

    def _settle(self, first: int, last: int, rows: list[Row], step: int, judge: Judge) -> None:
        unsent, narrowed = [], self._backlog.narrowed
        for start, end in self._backlog.unsent:
            rest = [(start, min(end, first - 1)), (max(start, last + 1), end)]
            unsent += [(a, b) for a, b in rest if a <= b and self.own(a - 1) < self.own(b)]
            new = [row for row in rows if start <= row.number <= end]
            if any(judge(row) != row.facts for row in new):
                narrowed = [*narrowed, (new[0].number, new[-1].number, step)]
        self._backlog = self._backlog.model_copy(update={"unsent": unsent, "narrowed": narrowed})

    def _rows(self, first: int, last: int) -> list[Row]:
        rows = self._store.entries(self._campaign, False, first, last)
        return [row for row in rows if self._is_own(row.number)]

    def _is_own(self, witnessed: int) -> bool:
        return self.own(witnessed) > self.own(witnessed - 1)

    def own(self, witnessed: int) -> int:
        """How many of the party's entries, up to that one, are its own."""
        spans = self._backlog.away
        away = sum(min(last, witnessed) - first + 1 for first, last in spans if first <= witnessed)
        return witnessed - away - bisect_right(self._backlog.left_out, witnessed)

    def witnessed(self, own: int) -> int:
        return bisect_left(range(self._through + 1), own, key=self.own)


def _joined(spans: Iterable[Span]) -> list[Span]:
    """
    >>> _joined([(1, 2), (3, 5), (8, 9)])
    [(1, 5), (8, 9)]
    """
    joined: list[Span] = []
    for first, last in spans:
        if joined and joined[-1][1] + 1 == first:
            first = joined.pop()[0]
        joined.append((first, last))
    return joined


def forget(store: Store, campaign: str, seat: str) -> None:
    for documents in _documents_of(store, campaign):
        documents.remove(seat)


def _documents_of(store: Store, campaign: str) -> tuple[Documents, Documents]:
    """Apart, since the first is written after every command, and the second can be long."""
    return Documents(store, "log-places", campaign), Documents(store, "log-backlogs", campaign)
