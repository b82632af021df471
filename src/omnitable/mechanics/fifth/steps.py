"""What the two games' own attack steps share."""

from abc import abstractmethod
from collections.abc import Sequence

from omnitable.engine.content.models import Item
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Sum
from omnitable.mechanics.effects.kinds.rolls import Estimate, Strike
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.use import Use
from omnitable.mechanics.fifth.bot import Odds, duel_with, expected, odds_of
from omnitable.mechanics.fifth.rolls import Attack


class FifthStrike(Strike):
    @abstractmethod
    def at(self, use: Use, target: AnyCreature) -> Attack:
        """Not yet rolled. It is refused if it could not be made."""

    def forecast(self, use: Use, target: AnyCreature) -> Sequence[Sum]:
        return self.at(use, target).forecast()

    def estimate(self, use: Use, target: AnyCreature) -> Estimate:
        fight, me = use.fight, use.user
        odds = duel_with(fight, me, target, use.line_to(target)).answer(_odds, use.means, self)
        return Estimate(odds.chance if odds else 0, expected(fight, me, target, odds))


def _odds(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, means: Item, step: FifthStrike
) -> Odds:
    return odds_of(fight, step.at(powers_of(fight).use_of(fight, me, means), target))
