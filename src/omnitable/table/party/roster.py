"""The table's characters, of every game. Each change is on disk when it returns."""

from collections.abc import Callable, Container
from random import Random

from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.characters import LONGEST_NOTES, Character, key_in, read_character
from omnitable.files.documents import Document, at_place, parse_document
from omnitable.files.packs.catalogue import (
    catalogue_of,
    own_entries,
    with_entries,
    with_own_homebrew,
)
from omnitable.files.packs.embedding import lacking, used_by_character
from omnitable.files.packs.homebrew import HomebrewPack
from omnitable.files.pictures.portraits import portrait_from
from omnitable.files.sheets.editor import creator_of
from omnitable.table.characters.store import CharacterStore, Saved, new_character_id
from omnitable.table.play.host import Unknown
from omnitable.table.prep.homebrew import homebrew_of
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store
from omnitable.table.text_merging import merged, merged_list

REMEMBERED_REQUESTS = 200  # for each character


class Roster:
    def __init__(self, store: Store, rng: Random) -> None:
        self._store, self._rng = CharacterStore(store), rng
        self._database, self._answered = store, Documents(store, "character-requests")

    def all(self, among: Container[str] | None = None) -> list[Saved]:
        ids = [id for id in self._store.ids() if among is None or id in among]
        return [self.get(id, even_deleted=True) for id in ids]

    def get(self, id: str, even_deleted: bool = False) -> Saved:
        saved = self._store.find(id)
        if saved is None or (saved.deleted and not even_deleted):
            raise Unknown("There is no such character. It may have been deleted.")
        return saved

    def revision(self, saved: Saved, by: int) -> Saved | None:
        """What an undo or a redo would make of it."""
        return self._store.find(saved.id, saved.revision + by)

    def has_played(self, saved: Saved, campaign: str) -> bool:
        return self._store.has_played(saved.id, campaign)

    def create(self, rules: AnyRuleset, level: int | None = None) -> Saved:
        return self.add(self._blank(rules, level))

    def create_at_random(self, rules: AnyRuleset, level: int) -> Saved:
        return self.add(self._finished(self._blank(rules, level)))

    def import_file(self, name: str, text: str) -> Saved:
        """One that breaks a rule comes in with its problems listed, to be mended here.

        Of the homebrew that it carries, what the table lacks becomes a pack. It replaces nothing.
        """
        document, homebrew = parse_document(name, text), homebrew_of(self._database)
        with at_place(name):
            character = read_character(document)
            rules = character.rules
            with_own_homebrew(rules, catalogue_of(rules), document)  # names an entry that is bad
            entries = lacking(own_entries(rules, document), rules, homebrew.lay_over(rules))
            catalogue, _ = with_entries(rules, catalogue_of(rules), entries)
            with using_packs(lambda game: catalogue):
                creator_of(rules).review(character.choices)
            with at_place("portrait"):
                portrait = character.portrait and portrait_from(character.portrait)
        if entries:
            about = "Entries that came in this character’s file."
            homebrew.add(HomebrewPack(rules, f"With {character.name[:70]}", about, tuple(entries)))
        return self.add(character._replace(portrait=portrait))

    def carried_homebrew(self, character: Character) -> Document:
        """What its file must hold to open at a table without this one's packs."""
        return used_by_character(character, homebrew_of(self._database).lay_over(character.rules))

    def duplicate(self, id: str) -> Saved:
        character = self.get(id).character
        name = {key_in(character.choices, "name") or "name": f"{character.name[:73]} (copy)"}
        return self.add(character._replace(choices=character.choices | name))

    def once(self, id: str, request: str, change: Callable[[], list[str] | None]) -> list[str]:
        """Make a change unless it has been made, as when only its answer was lost."""
        answered = self._answered.get(id) or {}
        if request in answered:
            return list(answered[request])
        with self._database.transaction():
            dropped = change() or []
            if request:
                latest = list(answered.items())[-REMEMBERED_REQUESTS:]
                self._answered.put(id, dict(latest) | {request: dropped})
        return dropped

    def edit(self, id: str, key: str, value: str, base: str | None = None) -> list[str]:
        """Gives the later choices that had to be dropped.

        With `base`, the text as its writer found it, what others have written since is kept.
        """
        saved = self.get(id)
        character, dropped = saved.character, list[str]()
        if base is not None and len(value) <= LONGEST_NOTES:
            value = _with_others(character, key, base, value)
        if key == "portrait":
            character = character._replace(portrait=value and portrait_from(value))
        elif len(value) > LONGEST_NOTES:
            raise Refused(f"That is too long: the limit is {LONGEST_NOTES:,} characters.")
        elif key == "notes":
            character = character._replace(notes=value)
        else:
            creator = creator_of(character.rules)
            choices, dropped = creator.edit(character.choices, key, value, self._rng)
            character = character._replace(choices=choices)
        self._revise(saved, character)
        return dropped

    def set_portrait(self, id: str, drawn: str) -> None:
        """To one from `portrait_from`. A character in play may have been put aside by an undo."""
        saved = self.get(id, even_deleted=True)
        self._revise(saved, saved.character._replace(portrait=drawn))

    def finish(self, id: str) -> None:
        saved = self.get(id)
        self._revise(saved, self._finished(saved.character))

    def undo(self, id: str) -> None:
        saved = self.get(id)
        if not saved.can_undo:
            raise Refused("There is nothing to undo.")
        self._turn(saved, -1)

    def redo(self, id: str) -> None:
        saved = self.get(id)
        if not saved.can_redo:
            raise Refused("There is nothing to redo.")
        self._turn(saved, 1)

    def set_deleted(self, id: str, deleted: bool) -> Saved:
        self._store.set_deleted(id, deleted)
        return self.get(id, even_deleted=True)

    def _blank(self, rules: AnyRuleset, level: int | None) -> Character:
        creator = creator_of(rules)
        if level is None:
            return Character(rules, creator.blank())
        return Character(
            rules, creator.edit(creator.blank(), "level", str(level), self._rng).choices
        )

    def _finished(self, character: Character) -> Character:
        creator = creator_of(character.rules)
        if not creator.can_finish:
            raise Refused(f"{character.rules.name} has no rules for making a character.")
        return character._replace(choices=creator.finish(character.choices, self._rng))

    def add(self, character: Character) -> Saved:
        id = new_character_id()
        self._store.save(id, character, 1)
        return self.get(id)

    def _turn(self, saved: Saved, by: int) -> None:
        """Homebrew is kept for a character as it is now, and not for all that it has been."""
        other = self.revision(saved, by)
        assert other
        try:
            creator_of(other.character.rules).review(other.character.choices)
        except Unusable as error:
            raise Refused(
                f"That version needs homebrew that is gone. Turn its pack on again first. {error}"
            ) from None
        self._store.turn_to(saved.id, other.revision)

    def _revise(self, saved: Saved, character: Character) -> None:
        if character != saved.character:
            # What is saved must open again, or there would be no page on which to undo it.
            creator_of(character.rules).review(character.choices)
            self._store.save(saved.id, character, saved.revision + 1)


def _with_others(character: Character, key: str, base: str, typed: str) -> str:
    """Any other field holds one value, and the later edit sets it."""
    if key == "notes":
        return merged(base, character.notes, typed)
    if key != "belongings":
        return typed
    owned = character.choices.get(key_in(character.choices, key) or key, ())
    now = owned if isinstance(owned, str) else ",".join(owned)
    return ", ".join(merged_list(_things(base), _things(now), _things(typed)))


def _things(text: str) -> list[str]:
    return [each.strip() for each in text.split(",") if each.strip()]
