"""One `use` line that names a perk."""

from typing import NamedTuple

from omnitable.engine.commands.arguments import CREATURE
from omnitable.engine.commands.verbs import Cost
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.mechanics.fifth.rolls import EVEN, Edges
from omnitable.rulesets.polyhedron.book.elements import Action, Perk
from omnitable.rulesets.polyhedron.perks import turn, uses
from omnitable.rulesets.polyhedron.perks.held import Tags
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play
from omnitable.rulesets.polyhedron.weapons import Weapon


class Call(NamedTuple):
    fight: Fight
    me: Creature
    perk: Perk
    action: Action
    aim: object = None
    also: str = ""
    weapon: Weapon | None = None
    stated: Described = UNSTATED
    edges: Edges = EVEN

    @property
    def cost(self) -> Cost:
        return turn.COSTS[self.action.cost]

    @property
    def target(self) -> Creature:
        if not (named := self.named):
            raise Refused(f"{self.perk.name} needs a creature as its target.")
        return named[0]

    @property
    def named(self) -> list[Creature]:
        names = (name.strip() for name in self.also.split(","))
        more = [CREATURE.read(self.fight, self.me, name) for name in names if name]
        first = [each for each in self.fight.creatures.values() if each is self.aim]
        return list(dict.fromkeys([*first, *more]))

    def announce(self, play: Play) -> None:
        uses.spend(self.fight, self.me, self.perk)
        play.note("{who} uses {perk}.", who=self.me, perk=self.perk)

    def require(self, tags: Tags) -> None:
        if reason := turn.lacking(self.perk, self.action, tags):
            raise Refused(reason)
