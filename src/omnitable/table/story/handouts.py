"""Pictures that the GM hands out: kept back, given to the players, or held up on their screens."""

from secrets import token_hex
from typing import Literal

from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Shown
from omnitable.table.play.host import Unknown
from omnitable.table.seats import Seat
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.pictures import Pictures
from omnitable.table.storage.store import Store

MOST_HANDOUTS = 200

Showing = Literal["hidden", "given", "held-up"]


class Handout(Shown):
    id: str
    title: str
    picture: str
    showing: Showing = "hidden"
    times: int = 0  # that it has been held up, so that a screen which has put it away looks again


class _Kept(Handout):
    deleted: bool = False  # only the last to be deleted is kept, for its undo


class Handouts:
    def __init__(self, store: Store, campaign: str) -> None:
        self._documents, self._pictures = Documents(store, "handouts", campaign), Pictures(store)

    def seen_by(self, seat: Seat | None) -> list[Handout]:
        return [
            Handout(**each.model_dump(exclude={"deleted"}))
            for each in self._all().values()
            if not each.deleted and (seat is None or each.showing != "hidden")
        ]

    def add(self, title: str, picture: str) -> None:
        if picture not in self._pictures:
            raise Unknown("This table has no such picture. Upload it first.")
        self._require_room()
        self._put(_Kept(id=token_hex(6), title=title or "Handout", picture=picture))

    def change(self, id: str, title: str | None, showing: Showing | None) -> None:
        if (handout := self._all().get(id)) is None or handout.deleted:
            raise Unknown("There is no such handout. It may have been deleted.")
        if showing == "held-up" != handout.showing:
            handout.times += 1
        handout.title, handout.showing = title or handout.title, showing or handout.showing
        self._put(handout)

    def remove(self, id: str) -> None:
        handouts = self._all()
        if (handout := handouts.pop(id, None)) is None:
            return
        for other in handouts.values():
            if other.deleted:
                self._documents.remove(other.id)
        self._put(handout.model_copy(update={"deleted": True}))

    def restore(self, id: str) -> None:
        """Bring it back as it was, in its old place."""
        if (handout := self._all().get(id)) is None:
            raise Unknown("Only the last handout to be deleted can be brought back.")
        if handout.deleted:
            self._require_room()
            self._put(handout.model_copy(update={"deleted": False}))

    def _all(self) -> dict[str, _Kept]:
        return {id: _Kept(id=id, **kept) for id, kept in self._documents.all().items()}

    def _require_room(self) -> None:
        if len(self.seen_by(None)) >= MOST_HANDOUTS:
            raise Refused(f"There are {MOST_HANDOUTS} handouts already. Delete one first.")

    def _put(self, handout: _Kept) -> None:
        """Only one is held up at a time."""
        if handout.showing == "held-up" and not handout.deleted:
            for other in self._all().values():
                if other.showing == "held-up" and other.id != handout.id and not other.deleted:
                    self._put(other.model_copy(update={"showing": "given"}))
        self._documents.put(handout.id, handout.model_dump(exclude={"id"}))
