"""The GM's own encounters and missions. Each change is on disk when it returns."""

from contextlib import suppress
from datetime import UTC, datetime
from secrets import token_hex

from pydantic import BaseModel

from omnitable.engine.errors import Refused, Unusable
from omnitable.files.documents import Document, validated
from omnitable.files.encounters.drafts import Draft, Piece, as_document
from omnitable.files.encounters.mission_drafts import AnyDraft, drafted, tidied_whole, written
from omnitable.files.encounters.setup import Difficulty
from omnitable.rulesets import ruleset
from omnitable.table.characters.store import CharacterStore, Saved
from omnitable.table.play.host import Unknown
from omnitable.table.prep.difficulties import Measured, fingerprint_now
from omnitable.table.prep.homebrew import homebrew_of
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.pictures import Pictures
from omnitable.table.storage.store import Store

MOST_ENCOUNTERS = 1000


class Prepared(BaseModel):
    id: str
    draft: AnyDraft
    revision: int = 1
    changed: datetime
    difficulty: Measured | None = None  # as last measured, which may be out of date
    deleted: bool = False


class Library:
    def __init__(self, store: Store) -> None:
        self._store, self._documents = store, Documents(store, "encounters")

    def all(self) -> list[Prepared]:
        """The latest changed first. One that is damaged must not hide the others."""
        found = []
        for saved in self._documents.all().values():
            with suppress(Unusable):
                found.append(_read(saved))
        return sorted(found, key=lambda each: each.changed, reverse=True)

    def get(self, id: str, even_deleted: bool = False) -> Prepared:
        """With each character of the roster as it is today."""
        saved = self._documents.get(id)
        prepared = _read(saved) if saved else None
        if prepared is None or (prepared.deleted and not even_deleted):
            raise Unknown("There is no such encounter. It may have been deleted.")
        for piece in prepared.draft.pieces:
            self._refresh(piece, prepared.draft.rules)
        return prepared

    def add(self, document: Document) -> Prepared:
        with self._store.transaction():
            return self.add_draft(drafted(Pictures(self._store).unpacked(document)))

    def duplicate(self, id: str) -> Prepared:
        original = self.get(id)
        draft = original.draft.model_copy(update={"name": f"{original.draft.title[:73]} (copy)"})
        return self.add_draft(draft, original.difficulty)

    def save(
        self, id: str, draft: AnyDraft, revision: int, difficulty: Measured | None
    ) -> Prepared:
        """`revision` is the one that was edited. A save that is sent twice is no conflict.

        A difficulty with no fingerprint is taken to be of this draft as it would be played now.
        """
        old = self.get(id)
        draft = tidied_whole(draft)
        for piece in draft.pieces:
            self._refresh(piece, draft.rules)
        if not isinstance(draft, Draft):
            difficulty = None  # each of its scenes has its own
        elif difficulty and not difficulty.fingerprint:
            now = fingerprint_now(as_document(draft))
            difficulty = difficulty.model_copy(update={"fingerprint": now})
        if draft == old.draft:
            return self._put(old.model_copy(update={"difficulty": difficulty}))
        if revision != old.revision:
            raise Refused("This encounter has been changed in another tab.")
        new = {"draft": draft, "revision": revision + 1, "changed": _now()}
        return self._put(old.model_copy(update=new | {"difficulty": difficulty}))

    def set_deleted(self, id: str, deleted: bool) -> Prepared:
        return self._put(self.get(id, even_deleted=True).model_copy(update={"deleted": deleted}))

    def measured(self, prepared: Prepared) -> Measured | None:
        """Its difficulty, unless anything that it uses has changed since that was found."""
        if not prepared.difficulty or not prepared.difficulty.fingerprint:
            return None
        assert isinstance(prepared.draft, Draft)  # a mission is saved with none
        draft = prepared.draft.model_copy(deep=True)
        for piece in draft.pieces:
            self._refresh(piece, draft.rules)
        same = prepared.difficulty.fingerprint == fingerprint_now(as_document(draft))
        return prepared.difficulty if same else None

    def difficulty(self, prepared: Prepared) -> Difficulty | None:
        measured = self.measured(prepared)
        return measured.figures() if measured else None

    def exported(self, prepared: Prepared) -> Document:
        """Its file's tables, which hold the homebrew that it uses."""
        draft, difficulty = prepared.draft, self.difficulty(prepared)
        document = as_document(draft, difficulty) if isinstance(draft, Draft) else written(draft)
        return homebrew_of(self._store).embedded(document)

    def add_draft(self, draft: AnyDraft, difficulty: Measured | None = None) -> Prepared:
        if self._count() >= MOST_ENCOUNTERS:
            raise Refused(f"The library holds {MOST_ENCOUNTERS:,} encounters at most.")
        id = f"encounter-{token_hex(6)}"
        return self._put(Prepared(id=id, draft=draft, changed=_now(), difficulty=difficulty))

    def _count(self) -> int:
        """Of those that are not deleted. It reads them only if there may be too many."""
        [(kept,)] = self._store.read("SELECT count(*) FROM shelves WHERE kind = 'encounters'")
        return int(kept) if kept < MOST_ENCOUNTERS else sum(not e.deleted for e in self.all())

    def _refresh(self, piece: Piece, game: str) -> None:
        """A character that has left the roster stays as it last was."""
        saved = CharacterStore(self._store).find(str(piece.sheet.get("id", "")))
        if saved and not saved.deleted and saved.character.rules.id == game:
            piece.sheet = piece.sheet | character_table(saved)

    def _put(self, prepared: Prepared) -> Prepared:
        self._documents.put(prepared.id, prepared.model_dump(mode="json"))
        return prepared


def character_table(saved: Saved) -> Document:
    """By its sheet's id, a campaign knows a creature for the roster's character."""
    return {"id": saved.id, "character": saved.character.choices}


def _read(saved: Document) -> Prepared:
    prepared = validated(Prepared, saved, "The saved encounter is damaged")
    ruleset(prepared.draft.rules)
    return prepared


def _now() -> datetime:
    return datetime.now(UTC)
