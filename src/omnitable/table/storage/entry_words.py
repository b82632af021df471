"""Finds entries of the log without unpacking their facts, by the words kept beside each."""

from collections.abc import Sequence

from omnitable.table.storage.store import Store


class EntryWords:
    """Entries are numbered as in `Store.entries`."""

    def __init__(self, store: Store, campaign: str, secrets: bool) -> None:
        self._store, self._campaign = store, campaign
        self._number = "number" if secrets else "told_number"
        self._words = "words" if secrets else "ifnull(told_words, words)"

    def holding(self, words: Sequence[str], first: int, last: int) -> list[int]:
        """Those whose sentence holds all of these, which are `searchable`."""
        holds = " AND ".join([f"instr({self._words}, ?)"] * len(words))
        return self._numbers(holds, first, last, *words)

    def narration(self, first: int, last: int) -> list[int]:
        return self._numbers("narration", first, last)

    def _numbers(self, condition: str, first: int, last: int, *values: str) -> list[int]:
        rows = self._store.read(
            f"""SELECT {self._number} FROM entries
                WHERE campaign = ? AND {self._number} BETWEEN ? AND ? AND {condition} ORDER BY 1""",
            *(self._campaign, first, last, *values),
        )
        return [number for (number,) in rows]
