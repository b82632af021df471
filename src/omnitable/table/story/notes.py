"""The campaign's notes, which everyone at the table can write in at once."""

from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Shown
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store
from omnitable.table.text_merging import merged
from omnitable.table.typed_text import LONGEST_NOTE

MOST_NOTES = 100  # shared ones, and as many of the GM's own


class Note(Shown):
    id: str
    text: str  # its first line is its title
    by: str  # who last wrote in it
    secret: bool  # the GM's own


class Notes:
    def __init__(self, store: Store, campaign: str) -> None:
        self._documents = Documents(store, "notes", campaign)

    def seen_by(self, seat: Seat | None) -> list[Note]:
        notes = [Note(id=id, **kept) for id, kept in self._documents.all().items()]
        return [note for note in notes if seat is None or not note.secret]

    def write(
        self, seat: Seat | None, id: str, base: str, text: str, secret: bool | None = None
    ) -> None:
        """Make the changes that lead from `base` to `text`, and keep any that others have made.

        A note left empty is gone. If someone was still writing in it, theirs comes back whole.
        """
        kept = self._documents.get(id)
        was_secret = bool(kept and kept["secret"])
        if seat and (secret or was_secret):
            raise Forbidden("That note is the GM’s own.")
        text = merged(base, kept["text"], text) if kept else text
        secret = was_secret if secret is None else secret
        if not text.strip():
            self._documents.remove(id)
            return
        if len(text) > LONGEST_NOTE:
            raise Refused(f"A note holds {LONGEST_NOTE:,} characters at most. Start another.")
        if sum(n.secret == secret and n.id != id for n in self.seen_by(None)) >= MOST_NOTES:
            raise Refused(f"There are {MOST_NOTES} notes already. Delete one first.")
        self._documents.put(
            id, {"text": text, "by": seat.name if seat else "The GM", "secret": secret}
        )
