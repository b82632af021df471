"""Which step gave what to whom, so that the roster follows a campaign's undo and redo."""

from collections.abc import Sequence

from omnitable.engine.content.forms import Choices
from omnitable.engine.content.models import Item, Sheet
from omnitable.engine.state.fight import AnyFight
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.files.sheets.editor import creator_of
from omnitable.files.sheets.sections import entry_for
from omnitable.table.characters.gifts import Gift, with_picks
from omnitable.table.characters.stand_ins import StandIns
from omnitable.table.characters.store import CharacterStore, Saved, is_character
from omnitable.table.storage.documents import Documents, Json
from omnitable.table.storage.store import Record, Store


class GiftLedger:
    """A step's entry holds, for each character, what its next undo or redo is to do."""

    def __init__(self, store: Store, campaign: str) -> None:
        self._roster, self._stand_ins = CharacterStore(store), StandIns(store, campaign)
        self._steps = Documents(store, "rewards", campaign)
        self.advances = Documents(
            store, "advances", campaign
        )  # levels whose picks are still to make

    def give(self, saved: Saved, gift: Gift, advance: Json | None = None) -> Json:
        """Change the roster, and give the entry to `add` once the step is made."""
        rules, before = saved.character.rules, saved.character.choices
        after = gift.on(rules, before)
        entry = self._keep(saved, gift, after)
        if advance is not None:
            entry["advance"] = self._swap_advance(saved.id, advance)
        return entry

    def add(self, step: int, entries: dict[str, Json]) -> None:
        if entries:
            kept = self._steps.get(str(step)) or {}
            more = {id: joined(kept.get(id, {}), each) for id, each in entries.items()}
            self._steps.put(str(step), kept | more)

    def follow(
        self, was: Record, before: Sequence[AnyFight], now: Record, after: Sequence[AnyFight]
    ) -> None:
        """After a line has been played. `before` and `after` are the scenes where the party is."""
        if now.step == was.step:
            return
        if was.step in now.redo[-1:] or now.step in was.redo[-1:]:
            self._stand_ins.follow(before, after)
            self._reverse(max(was.step, now.step), undoing=now.step < was.step)
        else:
            self.add(now.step, self._use_up(before, after))

    def _reverse(self, step: int, undoing: bool) -> None:
        entries = self._steps.get(str(step)) or {}
        for id, entry in entries.items():
            if saved := self._roster.find(id):
                rules, gift = saved.character.rules, Gift(**entry["gift"])
                if entry.pop("held", False):  # it was put aside with the gift still on it
                    without = gift.opposite.on(rules, saved.character.choices, undoing=True)
                    entry["picks"] = gift.opposite.cost(rules, saved.character.choices, without)
                    character = saved.character._replace(choices=without)
                    saved = saved._replace(character=character, deleted=False)
                choices = gift.on(rules, saved.character.choices, undoing=True)
                choices = with_picks(creator_of(rules), choices, entry["picks"])
                entry |= self._keep(saved, gift, choices)
                if "advance" in entry:
                    entry["advance"] = self._swap_advance(id, entry["advance"])
                # A ready-made character leaves the roster again, unless someone has worked on it.
                untouched = not (saved.character.notes or saved.character.portrait)
                if undoing and untouched and choices == entry.get("adopted"):
                    self._roster.set_deleted(id, True)
        if entries:
            self._steps.put(str(step), entries)

    def _use_up(self, before: Sequence[AnyFight], after: Sequence[AnyFight]) -> dict[str, Json]:
        entries, now = {}, _sheets(after)
        for (place, id, character), old in _sheets(before).items():
            left = {each.id for each in now.get((place, id, character), old).weapons}
            gone = [each for each in old.weapons if each.id not in left]
            if gone and (saved := self._roster.find(character)):
                known = dict[str, Item](catalogue_of(saved.character.rules).weapons)
                dropped = [entry_for(each, known) or each.id for each in gone]
                entries[saved.id] = self.give(saved, Gift(dropped=dropped))
        return entries

    def _keep(self, saved: Saved, gift: Gift, choices: Choices) -> Json:
        character = saved.character
        creator_of(character.rules).review(choices)  # what is saved must open again
        self._roster.save(saved.id, character._replace(choices=choices), saved.revision + 1)
        self._roster.set_deleted(saved.id, saved.deleted)
        # Only the campaign's undo takes a gift back. The builder's would do so behind the GM.
        self._roster.forget_before(saved.id, saved.revision + 1)
        picks = gift.cost(character.rules, character.choices, choices)
        return {"gift": gift.opposite._asdict(), "picks": picks}

    def _swap_advance(self, character: str, advance: Json | None) -> Json | None:
        old = self.advances.get(character)
        if advance is None:
            self.advances.remove(character)
        else:
            self.advances.put(character, advance)
        return old


def joined(first: Json, second: Json) -> Json:
    """One entry for two things that a step has done to a character."""
    if "gift" not in first:
        return first | second
    gift = Gift(**first["gift"]).plus(Gift(**second["gift"]))
    return first | second | {"gift": gift._asdict(), "picks": second["picks"] | first["picks"]}


def _sheets(scenes: Sequence[AnyFight]) -> dict[tuple[str, str, str], Sheet]:
    """Those of characters, by the ids of the scene, the creature and the character."""
    return {
        (scene.id, id, each.sheet.id): each.sheet
        for scene in scenes
        for id, each in scene.creatures.items()
        if is_character(each.sheet.id)
    }
