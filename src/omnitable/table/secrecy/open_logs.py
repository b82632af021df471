"""One reader's log at one moment, of which any part can be read.

An entry has a stored number, as in `Store.entries`, and one of the reader's own, which for a seat
closes up over what it missed.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from omnitable.engine.log.narration import in_words
from omnitable.engine.text.log_entries import Entry
from omnitable.table.secrecy.seat_logs import SeatLog
from omnitable.table.storage.entry_words import EntryWords
from omnitable.table.storage.store import Row, Store

_AT_A_TIME = 40

Read = tuple[Row, Entry]


class OpenLog:
    """The GM's."""

    def __init__(self, store: Store, campaign: str, secrets: bool = True) -> None:
        self._store, self._campaign = store, campaign
        self._words = EntryWords(store, campaign, secrets)
        self.last_stored = store.last_entry(campaign, secrets)

    @property
    def last(self) -> int:
        return self.own(self.last_stored)

    def own(self, stored: int) -> int:
        return stored

    def stored(self, own: int) -> int:
        return own

    def between(self, first: int, last: int) -> list[Read]:
        """By its own numbers, oldest first."""
        found = []
        for row in self._store.entries(self._campaign, True, first, last):
            entry = in_words(row.facts)
            entry.number, entry.undone, entry.scene = row.number, row.undone, row.scene
            found.append((row, entry))
        return found

    def walk(
        self, first: int, last: int, back: bool = False, narration: bool = False
    ) -> Iterator[Read]:
        """By its own numbers, reading only as far as it is used."""
        way = -1 if back else 1
        if narration:
            stored = self.stored(first - 1) + 1, self.stored(last)
            for number in self._words.narration(*stored)[::way]:
                yield from self._numbered([number])
            return
        for start in range(first, last + 1, _AT_A_TIME)[::way]:
            yield from self.between(start, min(start + _AT_A_TIME - 1, last))[::way]

    def perhaps_holding(self, words: Sequence[str], first: int, last: int) -> Iterator[Read]:
        """Between these stored numbers, all whose sentences hold those words, and maybe others."""
        holding = self._words.holding(words, first, last)
        return self._numbered({*holding, *self._perhaps_narrowed(first, last)})

    def _perhaps_narrowed(self, first: int, last: int) -> Iterable[int]:
        return ()

    def _numbered(self, stored: Iterable[int]) -> Iterator[Read]:
        """Those of them that are its own, read in runs."""
        own = sorted(self.own(each) for each in stored if self.own(each) > self.own(each - 1))
        for _, run in groupby(enumerate(own), lambda pair: pair[1] - pair[0]):
            numbers = [number for _, number in run]
            yield from self.between(numbers[0], numbers[-1])


class OpenSeatLog(OpenLog):
    def __init__(
        self, store: Store, campaign: str, log: SeatLog, step: int, anyone: SeatLog | None
    ) -> None:
        """Without `anyone`, the GM has borrowed the seat, and nothing counts as sent."""
        super().__init__(store, campaign, secrets=False)
        self._log, self._step, self._anyone = log, step, anyone

    def own(self, stored: int) -> int:
        return self._log.own(stored)

    def stored(self, own: int) -> int:
        return self._log.witnessed(own)

    def between(self, first: int, last: int) -> list[Read]:
        found = list(self._log.send(first, last, self._step)) if first <= last else []
        if self._anyone:
            if found:
                self._anyone.also_sent(found[0][0].number, found[-1][0].number, self._step)
            self._log.save()
            self._anyone.save()
        return found

    def _perhaps_narrowed(self, first: int, last: int) -> Iterable[int]:
        return self._log.perhaps_narrowed(first, last)
