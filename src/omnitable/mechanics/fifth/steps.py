"""What the two games' own attack steps share."""

from abc import abstractmethod
from collections.abc import Sequence

from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature
from omnitable.engine.state.modifiers import Sum
from omnitable.mechanics.effects.kinds.rolls import Estimate, Strike
from omnitable.mechanics.effects.use import Use
from omnitable.mechanics.fifth.bot import odds_of, worth_of
from omnitable.mechanics.fifth.rolls import Attack


class FifthStrike(Strike):
    @abstractmethod
    def at(self, use: Use, target: AnyCreature) -> Attack:
        """Not yet rolled. It is refused if it could not be made."""

    def forecast(self, use: Use, target: AnyCreature) -> Sequence[Sum]:
        return self.at(use, target).forecast()

    def estimate(self, use: Use, target: AnyCreature) -> Estimate:
        try:
            odds = odds_of(use.fight, self.at(use, target))
        except Refused:
            return Estimate(0, 0)
        return Estimate(odds.chance, worth_of(use.fight, use.user, target, odds.points))
