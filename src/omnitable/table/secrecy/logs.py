"""A campaign's log, a page at a time, as the GM or a seat reads it."""

from collections.abc import Callable, Mapping
from functools import partial

from omnitable.engine.text.log_entries import Entry
from omnitable.files.snapshots import Snapshots
from omnitable.table.seats import Seat
from omnitable.table.secrecy.audiences import Audiences
from omnitable.table.secrecy.open_logs import OpenLog, OpenSeatLog
from omnitable.table.secrecy.seat_logs import ANY_SEAT, LateReaders, Place, SeatLog
from omnitable.table.storage.store import Store

LATEST_ENTRIES = 200

Page = list[tuple[int | None, Entry]]  # each entry with its step


class Logs:
    def __init__(self, store: Store, campaign: str, snapshots: Snapshots) -> None:
        self._store, self._campaign = store, campaign
        self.audiences = Audiences(store, campaign)
        self._judges = LateReaders(store, campaign, snapshots)
        self._seats: dict[str, SeatLog] = {}
        self._latest: dict[str | None, Page] = {}  # every view wants these, so they are kept

    def open(self, seat: Seat | None, scene: str, step: int) -> OpenLog:
        if seat is None:
            return OpenLog(self._store, self._campaign)
        log = self._open(seat.id) if seat.borrowed else self._kept(seat.id)
        log.catch_up(step, self._place(seat, scene))
        anyone = None if seat.borrowed else self._kept(ANY_SEAT)
        return OpenSeatLog(self._store, self._campaign, log, step, anyone)

    def read(
        self, seat: Seat | None, scene: str, step: int, most: int | None
    ) -> tuple[list[Entry], int]:
        """The latest entries, oldest first, and the number of the log's last.

        They count as sent to the seat, which is in that scene, unless the GM has borrowed it.
        """
        log = self.open(seat, scene, step)
        last = log.last
        first = 1 if most is None else max(1, last - most + 1)
        keeps = most == LATEST_ENTRIES and not (seat and seat.borrowed)
        key = seat.id if seat else None
        page = self._latest.get(key, []) if keeps else []
        page = [each for each in page if each[1].number >= first]
        first = page[-1][1].number + 1 if page else first
        page += [(row.step, entry) for row, entry in log.between(first, last)]
        if keeps:
            self._latest[key] = page
        return [entry for _, entry in page], last

    def judging_ahead(
        self, seat: Seat, step: int, snapshots: Snapshots
    ) -> Callable[[], None] | None:
        return self._judges.judging_ahead(step, self._kept(seat.id).through, snapshots)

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
