"""One thing said at the table, aloud or aside, with any dice that were rolled in it."""

from omnitable.engine.text.log_entries import Entry, Shown


class Post(Shown):
    id: str  # random, since a player could count the gaps in a series
    at: str  # when, in ISO 8601
    by: str
    seat: str | None  # its sender's; none for the GM
    aside: str | None  # the seat that shares it with the GM, or "gm"; none if it is said aloud
    text: str
    roll: Entry | None = None

    @property
    def has_words(self) -> bool:
        return bool(self.text)

    @property
    def has_dice(self) -> bool:
        return self.roll is not None
