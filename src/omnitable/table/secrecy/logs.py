"""A campaign's log, a page at a time, as the GM or a seat reads it."""

from collections.abc import Iterator, Mapping
from functools import partial

from omnitable.engine.log.narration import in_words
from omnitable.engine.text.log_entries import Entry
from omnitable.files.snapshots import Snapshots
from omnitable.table.seats import Seat
from omnitable.table.secrecy.audiences import Audiences
from omnitable.table.secrecy.seat_logs import ANY_SEAT, LateReaders, Place, SeatLog
from omnitable.table.storage.store import Row, Store

LATEST_ENTRIES = 200
_AT_A_TIME = 50

Page = list[tuple[int | None, Entry]]  # each entry with its step


class OpenLog:
    """The GM's log at one moment. A seat's entries have numbers of its own, and stored ones."""

    def __init__(self, store: Store, campaign: str) -> None:
        self._store, self._campaign = store, campaign
        self.last_stored = self.last = store.last_entry(campaign)

    def own(self, stored: int) -> int:
        return stored

    def stored(self, own: int) -> int:
        return own

    def between(self, first: int, last: int) -> list[tuple[Row, Entry]]:
        """By its own numbers, oldest first."""
        found = []
        for row in self._store.entries(self._campaign, True, first, last):
            entry = in_words(row.facts)
            entry.number, entry.undone, entry.scene = row.number, row.undone, row.scene
            found.append((row, entry))
        return found

    def after(self, stored: int) -> Iterator[tuple[Row, Entry]]:
        for first in range(self.own(stored) + 1, self.last + 1, _AT_A_TIME):
            yield from self.between(first, min(first + _AT_A_TIME - 1, self.last))


class _OpenSeatLog(OpenLog):
    def __init__(
        self, store: Store, campaign: str, log: SeatLog, step: int, anyone: SeatLog | None
    ) -> None:
        """Without `anyone`, the GM has borrowed the seat, and nothing counts as sent."""
        self._log, self._step, self._anyone = log, step, anyone
        self.last_stored = store.last_entry(campaign, secrets=False)
        self.last = log.own(self.last_stored)

    def own(self, stored: int) -> int:
        return self._log.own(stored)

    def stored(self, own: int) -> int:
        return self._log.witnessed(own)

    def between(self, first: int, last: int) -> list[tuple[Row, Entry]]:
        found = list(self._log.send(first, last, self._step)) if first <= last else []
        if self._anyone:
            if found:
                self._anyone.also_sent(found[0][0].number, found[-1][0].number, self._step)
            self._log.save()
            self._anyone.save()
        return found


class Logs:
    def __init__(self, store: Store, campaign: str, snapshots: Snapshots) -> None:
        self._store, self._campaign = store, campaign
        self.audiences = Audiences(store, campaign)
        self._judges = LateReaders(store, campaign, snapshots)
        self._seats: dict[str, SeatLog] = {}
        self._latest: dict[str | None, Page] = {}  # every view wants these, so they are kept

    def open(self, seat: Seat | None, scene: str, step: int) -> "OpenLog":
        if seat is None:
            return OpenLog(self._store, self._campaign)
        log = self._open(seat.id) if seat.borrowed else self._kept(seat.id)
        log.catch_up(step, self._place(seat, scene))
        anyone = None if seat.borrowed else self._kept(ANY_SEAT)
        return _OpenSeatLog(self._store, self._campaign, log, step, anyone)

    def read(
        self, seat: Seat | None, scene: str, step: int, most: int | None, before: int | None = None
    ) -> tuple[list[Entry], int]:
        """The latest entries, oldest first, and the number of the log's last.

        They count as sent to the seat, which is in that scene, unless the GM has borrowed it.
        """
        log = self.open(seat, scene, step)
        last = log.last if before is None else min(log.last, before - 1)
        first = 1 if most is None else max(1, last - most + 1)
        keeps = (most, before) == (LATEST_ENTRIES, None) and not (seat and seat.borrowed)
        key = seat.id if seat else None
        page = self._latest.get(key, []) if keeps else []
        page = [each for each in page if each[1].number >= first]
        first = page[-1][1].number + 1 if page else first
        page += [(row.step, entry) for row, entry in log.between(first, last)]
        if keeps:
            self._latest[key] = page
        return [entry for _, entry in page], log.last

    def mark(self, undone: Mapping[int, bool]) -> None:
        """Follow an undo or a redo of these steps."""
        for seat, log in self._seats.items():
            if any(map(log.has_missed, undone)):
                self._latest.pop(seat, None)
        for page in self._latest.values() if undone else ():
            for place, (step, entry) in enumerate(page):
                if step and step in undone:
                    page[place] = step, entry.model_copy(update={"undone": undone[step]})

    def reload(self) -> None:
        self._seats.clear()
        self._latest.clear()

    def _place(self, seat: Seat | None, scene: str) -> Place | None:
        if seat is None or seat.id == ANY_SEAT:
            return None
        return Place(scene, partial(self.audiences.missed_by, seat))

    def _kept(self, seat: str) -> SeatLog:
        if seat not in self._seats:
            self._seats[seat] = self._open(seat)
        return self._seats[seat]

    def _open(self, seat: str) -> SeatLog:
        return SeatLog(self._store, self._campaign, seat, self._judges)
