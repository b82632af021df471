"""A seat at a campaign, and which creatures are its own."""

from typing import NamedTuple

from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyCreature, AnyFight


class Claim(NamedTuple):
    """A creature given to a seat. An id is not enough: in the next fight it may be an enemy's."""

    id: str
    name: str
    sheet: str
    fight: str  # its scene's name, which an encounter keeps when it is played again
    scene: str | None = None  # and its id, which it keeps when it is renamed

    @classmethod
    def on(cls, creature: AnyCreature, fight: AnyFight) -> "Claim":
        return cls(creature.id, creature.name, creature.sheet.id, fight.scene.name, fight.id)

    def find(self, fight: AnyFight) -> AnyCreature | None:
        """Only the party comes along from one fight to the next, perhaps under new ids."""
        same = fight.creatures.get(self.id)
        there = fight.scene.name == self.fight or fight.id == self.scene
        if same and (there or same.team == fight.scene.party) and same.sheet.id == self.sheet:
            return same
        alike = [each for each in fight.team(fight.scene.party) if each.sheet.id == self.sheet]
        return next((each for each in alike if each.name == self.name), None)


class Seat(NamedTuple):
    campaign: str
    name: str
    combatants: tuple[str, ...]  # whom it commands in the fight as it is now
    id: str = ""
    watcher: bool = False  # it sees what the party sees, and can do nothing
    claims: tuple[Claim, ...] = ()
    characters: tuple[str, ...] = ()  # its own in the roster, in the party or not
    borrowed: bool = False  # the GM is looking through its eyes, so nothing counts as sent to it

    def at(self, fight: AnyFight) -> "Seat":
        """With the creatures that are its own in this fight, and what they have summoned."""
        if not fight.known.entered:  # its squad only holds the party's places
            return self._replace(combatants=())
        claimed = {found.id for claim in self.claims if (found := claim.find(fight))}
        everyone = people(fight).values()
        own = [each.id for each in everyone if each.id in claimed or self.keeps(each)]
        summons = [
            each.id for each in everyone if summoner(fight, each) in own and each.id not in own
        ]
        return self._replace(combatants=(*own, *summons))

    def keeps(self, creature: AnyCreature) -> bool:
        return creature.sheet.id in self.characters


def summoner(fight: AnyFight, creature: AnyCreature) -> str | None:
    bond = creature.effects.get(fight.rules.roles.summoned)
    owner = bond.about if bond else fight.rules.owner(creature)
    return None if owner == creature.id else owner
