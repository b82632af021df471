"""What the GM hands out: kept back, given to the players, or held up on their screens."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from secrets import token_hex
from typing import Literal

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.errors import Refused
from omnitable.engine.state.triggers import SceneHandout
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import as_id
from omnitable.table.errors import Unknown
from omnitable.table.seats import Seat
from omnitable.table.storage.documents import Documents, Json
from omnitable.table.storage.pictures import Pictures
from omnitable.table.storage.store import Store

MOST_HANDOUTS = 200

Showing = Literal["hidden", "given", "held-up"]


class Handout(Shown):
    id: str
    title: str
    picture: str  # its id; one from a mission may have none
    text: str = ""
    showing: Showing = "hidden"
    times: int = 0  # that it has been held up, so that a screen which has put it away looks again
    to: list[str] | None = None  # the ids of the only seats that it is for, or none for every seat


class _Kept(Handout):
    deleted: bool = False  # only the last to be deleted is kept, for its undo
    raised: int = 0  # of those that are held up, the highest is the latest

    def is_for(self, seat: Seat) -> bool:
        return self.showing != "hidden" and (self.to is None or seat.id in self.to)

    def reaches_all_of(self, other: "_Kept") -> bool:
        return self.to is None or (other.to is not None and set(other.to) <= set(self.to))

    def shown(self, **changes: object) -> Handout:
        return Handout(**self.model_dump(include=set(Handout.model_fields)) | changes)


def _as_source(handout: Handout) -> SceneHandout:
    return SceneHandout(handout.id, handout.title, handout.text, handout.picture)


def _id_of(source: SceneHandout) -> str:
    """Of the copy that a campaign keeps of a file's handout."""
    return sha256(repr(tuple(source)).encode()).hexdigest()[:12]


class Handouts:
    def __init__(self, store: Store, campaign: str) -> None:
        self._documents, self._pictures = Documents(store, "handouts", campaign), Pictures(store)
        self._steps = Documents(store, "showings", campaign)  # what each undo or redo puts back

    def seen_by(self, seat: Seat | None) -> list[Handout]:
        """A seat has one held up at most, and is not told who else has a handout."""
        kept = [each for each in self._all().values() if not each.deleted]
        if seat is None:
            return [each.shown() for each in kept]
        own = [each for each in kept if each.is_for(seat)]
        held_up = (each for each in own if each.showing == "held-up")
        top = max(held_up, key=lambda each: each.raised, default=None)
        return [
            each.shown(showing="held-up" if each is top else "given", to=each.to and [seat.id])
            for each in own
        ]

    def add(self, title: str, picture: str) -> None:
        if picture not in self._pictures:
            raise Unknown("This table has no such picture. Upload it first.")
        self._require_room()
        self._put(_Kept(id=token_hex(6), title=title or "Handout", picture=picture))

    def change(self, id: str, title: str | None, showing: Showing | None) -> None:
        handout = self._find(id)
        if showing == "held-up" != handout.showing:
            handout.times += 1
            handout.raised = 1 + max(each.raised for each in self._all().values())
        handout.title, handout.showing = title or handout.title, showing or handout.showing
        self._put(handout)

    def address(self, id: str, to: Sequence[str] | None, seats: Sequence[Seat]) -> None:
        """Say which seats it is for. One that has been removed since is quietly dropped."""
        handout, players = self._find(id), [each.id for each in seats if not each.watcher]
        if not set(to or ()) <= {*players, *(handout.to or ())}:
            raise Refused("A handout can go only to the seats of this campaign’s players.")
        handout.to = None if to is None else [each for each in players if each in to]
        self._put(handout)

    def beside(self, of_file: Mapping[str, SceneHandout]) -> dict[str, SceneHandout]:
        """All that `gm: show` can name: a scene's own, and then these, by their titles."""
        named, copies = dict(of_file), {_id_of(each) for each in of_file.values()}
        for each in self.seen_by(None):
            if each.id not in copies:
                named[unused(as_id(each.title) or each.id, named)] = _as_source(each)
        return named

    def show(self, source: SceneHandout, to: Sequence[str] | None) -> Json:
        """Hold one up, for these seats too. One from a file is added. Gives what to `record`."""
        id = source.id if source in map(_as_source, self.seen_by(None)) else _id_of(source)
        picture = source.picture if source.picture in self._pictures else ""
        if (handout := self._all().get(id)) is None or handout.deleted:
            self._require_room()
            handout = _Kept(id=id, title=source.name, text=source.text, picture=picture)
        was = handout.model_dump(include={"showing", "to"})
        had = [] if handout.showing == "hidden" else handout.to
        handout.to = None if to is None or had is None else [*dict.fromkeys([*had, *to])]
        handout.showing = "given"  # so that one that is still held up is raised again
        self._put(handout)
        self.change(id, None, "held-up")
        return {id: was}

    def take_down(self, is_left_behind: Callable[[Handout], bool]) -> Json:
        """Stop holding these up. Their readers keep them. Gives what to `record`."""
        taken: Json = {}
        for each in self.seen_by(None):
            if each.showing == "held-up" and is_left_behind(each):
                taken[each.id] = each.model_dump(include={"showing", "to"})
                self.change(each.id, None, "given")
        return taken

    def record(self, step: int, shown: Json) -> None:
        if shown:
            self._steps.put(str(step), shown)

    def follow(self, step: int) -> None:
        """Undo or redo what a step has shown. Any other change to a handout stays."""
        shown, handouts = self._steps.get(str(step)) or {}, self._all()
        for id in shown.keys() & handouts.keys():
            was, shown[id] = shown[id], handouts[id].model_dump(include={"showing", "to"})
            self._put(handouts[id].model_copy(update=was))
        self.record(step, shown)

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

    def _find(self, id: str) -> _Kept:
        if (handout := self._all().get(id)) is None or handout.deleted:
            raise Unknown("There is no such handout. It may have been deleted.")
        return handout

    def _all(self) -> dict[str, _Kept]:
        return {id: _Kept(id=id, **kept) for id, kept in self._documents.all().items()}

    def _require_room(self) -> None:
        if len(self.seen_by(None)) >= MOST_HANDOUTS:
            raise Refused(f"There are {MOST_HANDOUTS} handouts already. Delete one first.")

    def _put(self, handout: _Kept) -> None:
        """It takes another down only if it replaces it on every screen, or the rest would know."""
        if handout.showing == "held-up" and not handout.deleted:
            for other in self._all().values():
                rival = other.showing == "held-up" and other.id != handout.id and not other.deleted
                if rival and handout.reaches_all_of(other):
                    self._put(other.model_copy(update={"showing": "given"}))
        self._documents.put(handout.id, handout.model_dump(exclude={"id"}))
