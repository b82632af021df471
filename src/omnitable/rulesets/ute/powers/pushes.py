"""Being moved by someone else, and what that runs into."""

from pydantic import Field

from omnitable.dice import Dice
from omnitable.dice.odds import mean
from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.content.models import Notation
from omnitable.engine.map.space import in_the_way, pushed
from omnitable.engine.state.modifiers import Part, add_up
from omnitable.mechanics.effects import kinds
from omnitable.mechanics.effects.step import Card
from omnitable.mechanics.effects.use import Use
from omnitable.rulesets.ute.combat.health import suffer
from omnitable.rulesets.ute.powers.uses import Obstacle, TalentUse
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.vocabulary import VOCABULARY


@VOCABULARY.adds
class Push(kinds.Push):
    collision: Notation | None = Field(
        None, description="Damage to both, when the target is pushed into something."
    )

    def affect(self, play: Play, use: Use, who: Creature) -> None:
        assert isinstance(use, TalentUse)
        me, obstacle = use.origin, use.into if self.collision else None
        if who is me:
            return
        metres = self.push - bool(obstacle)  # what it ends against fills the last one
        if metres > 0 and use.game.push(play, me, who, metres) < metres and who.at:
            obstacle = _behind(play.fight, me, who)
        if obstacle and self.collision:
            _collide(play, me, who, obstacle, self.collision)

    def words(self, card: Card) -> str:
        crash = f" (a collision deals {self.collision} combat damage to both)"
        return super().words(card) + crash * bool(self.collision)

    def worth_on(self, use: Use, who: Creature) -> float:
        fight, me, worth = use.fight, use.user, -use.side(who) * float(self.push)
        if self.collision and me.at and who.at and not pushed(fight, me, who, self.push):
            for each in (who, _behind(fight, me, who)):
                if not (isinstance(each, str) or each.hidden):
                    worth += use.game.worth_of_damage(use, each, mean(self.collision), "combat")
        return worth


def _collide(play: Play, me: Creature, target: Creature, obstacle: Obstacle, dice: Dice) -> None:
    """One roll hurts both."""
    other = None if isinstance(obstacle, str) else obstacle
    seen = other and not is_secret(play.fight, other)
    play.note("{who} slams into {other}.", who=target, other=other if seen else "an obstacle")
    damage = add_up("Damage", (), play.roll(me, "Collision", dice))
    for each in filter(None, (target, other)):
        suffer(play, each, "the collision", [Part(damage, "combat")], me)


def _behind(fight: Fight, me: Creature, target: Creature) -> Obstacle:
    assert me.at and target.at
    geometry = fight.geometry
    way = geometry.away(me.at, target.at, me.sheet.size, target.sheet.size)
    return in_the_way(fight, target, geometry.step(target.at, way)) or "wall"
