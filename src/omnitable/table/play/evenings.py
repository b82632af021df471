"""A campaign's evenings, found from the gaps between the things that its players were told."""

from dataclasses import replace
from datetime import datetime, timedelta

from omnitable.engine.text.log_entries import Shown
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Record, Store

GAP = timedelta(hours=4)  # with nothing told for this long, an evening is over


class Evening(Shown):
    first: int  # of its entries, in the party's numbers
    last: int
    began: str | None  # in ISO 8601; none for what was played before times were kept


class Evenings:
    def __init__(self, store: Store, campaign: str) -> None:
        self._store, self._campaign = store, campaign
        self._documents = Documents(store, "evenings", campaign)

    def telling(self, record: Record) -> Record:
        """For a change that tells the players something, just before it is saved."""
        now, last = record.played, record.last_told
        if not last or datetime.fromisoformat(now) - datetime.fromisoformat(last) >= GAP:
            self._documents.put(str(self._last_entry() + 1), {"began": now})
        return replace(record, last_told=now)

    def all(self) -> list[Evening]:
        """The earliest first."""
        began = {1: None} | {int(id): kept["began"] for id, kept in self._documents.all().items()}
        firsts = sorted(began)
        lasts = [*(first - 1 for first in firsts[1:]), self._last_entry()]
        return [
            Evening(first=first, last=last, began=began[first])
            for first, last in zip(firsts, lasts, strict=True)
        ]

    def _last_entry(self) -> int:
        return self._store.last_entry(self._campaign, secrets=False)
