"""Ready-made creatures that are a character of the roster, though their sheets do not say so.

One joins the roster with its first gift. Undo brings back its old sheet, and it is still that
character: its seat plays it, and the next gift goes to the same choices.
"""

from collections.abc import Sequence

from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.table.characters.store import CharacterStore, Saved, is_character
from omnitable.table.seats import Claim
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store


class StandIns:
    def __init__(self, store: Store, campaign: str) -> None:
        self._documents, self._roster = (
            Documents(store, "stand-ins", campaign),
            CharacterStore(store),
        )

    def all(self) -> dict[str, Claim]:
        """By the character's id."""
        return {id: Claim(**kept) for id, kept in self._documents.all().items()}

    def character_of(self, creature: AnyCreature, fight: AnyFight) -> str | None:
        if is_character(creature.sheet.id):
            return str(creature.sheet.id)
        found = ((id, claim.find(fight)) for id, claim in self.all().items())
        return next((id for id, each in found if each and each.id == creature.id), None)

    def linked(self, saved: Saved) -> Saved:
        return saved._replace(stand_in=self.all().get(saved.id))

    def follow(self, before: Sequence[AnyFight], after: Sequence[AnyFight]) -> None:
        """After a step, or an undo, that may have given a creature another sheet."""
        linked = self.all()
        were = {(fight.id, id): each for fight in before for id, each in fight.creatures.items()}
        # One step can give a member something and send it to another scene.
        members = {each.id: each for fight in before for each in fight.team(fight.scene.party)}
        for fight in after:
            for id, creature in fight.creatures.items():
                moved = members.get(id) if creature.team == fight.scene.party else None
                old, sheet = were.get((fight.id, id), moved), creature.sheet.id
                if sheet in linked:
                    self._documents.remove(sheet)
                    self._roster.set_deleted(sheet, False)
                elif old and is_character(old.sheet.id) and not is_character(sheet):
                    self._documents.put(old.sheet.id, Claim.on(creature, fight)._asdict())
