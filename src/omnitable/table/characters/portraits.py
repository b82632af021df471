"""Which portrait each creature of a campaign has.

One that the GM gives is a field of the creature, and so belongs to a step. One that a player
chooses is kept outside the steps, so that undoing a move never takes it away.
"""

from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.table.characters.stand_ins import StandIns
from omnitable.table.characters.store import CharacterStore, is_character
from omnitable.table.seats import Claim
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store


class Portraits:
    def __init__(self, store: Store, campaign: str) -> None:
        self._chosen = Documents(store, "portraits", campaign)
        self._roster, self._stand_ins = CharacterStore(store), StandIns(store, campaign)

    def of_all(self, fight: AnyFight) -> dict[str, str]:
        """The ids of the pictures, by creature. A character's own comes before any other."""
        pictures = {id: each.portrait for id, each in fight.creatures.items()}
        pictures |= {id: picture for _, id, picture in self._choices(fight)}
        for id, character in self.characters(fight).items():
            pictures[id] = self._roster.portrait_id(character) or pictures[id]
        return {id: picture for id, picture in pictures.items() if picture}

    def characters(self, fight: AnyFight) -> dict[str, str]:
        """The roster's id of each creature that is a character."""
        found = ((claim.find(fight), id) for id, claim in self._stand_ins.all().items())
        sheets = ((each, each.sheet.id) for each in fight.creatures.values())
        return {each.id: id for each, id in (*found, *sheets) if each and is_character(id)}

    def chosen(self, fight: AnyFight) -> set[str]:
        """The creatures whose portraits are kept outside the steps."""
        return {*self.characters(fight), *(id for _, id, _ in self._choices(fight))}

    def choose(self, fight: AnyFight, creature: AnyCreature, picture: str) -> None:
        """With "", it has none, whatever the GM gave it."""
        for key, id, _ in self._choices(fight):
            if id == creature.id:
                self._chosen.remove(key)
        claim = Claim.on(creature, fight)
        key = " ".join((fight.id, creature.id, creature.sheet.id))
        self._chosen.put(key, {"creature": claim._asdict(), "picture": picture})

    def _choices(self, fight: AnyFight) -> list[tuple[str, str, str]]:
        """Each with its document's id, its creature and its picture."""
        return [
            (key, found.id, kept["picture"])
            for key, kept in self._chosen.all().items()
            if (found := Claim(**kept["creature"]).find(fight))
        ]
