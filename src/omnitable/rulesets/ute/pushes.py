"""Being moved by someone else, and what that runs into."""

from typing import Literal

from omnitable.dice import Dice
from omnitable.engine.modifiers import add_up
from omnitable.engine.secrecy import is_secret
from omnitable.engine.space import in_the_way
from omnitable.grid import Square, away
from omnitable.mechanics.pushes import push_back
from omnitable.rulesets.ute.health import suffer
from omnitable.rulesets.ute.sheets import Creature, Fight, Play

Obstacle = Creature | Literal["wall"]


def push(play: Play, me: Creature, target: Creature, metres: int, gait: str) -> Obstacle | None:
    """Directly away. It gives whatever on the map stopped the target short."""
    if went := push_back(play, me, target, metres, gait):
        target.effects.pop("in-cover", None)
    return behind(play.fight, me, target) if went < metres else None


def collide(play: Play, me: Creature, target: Creature, obstacle: Obstacle, dice: Dice) -> None:
    """One roll hurts both."""
    other = None if isinstance(obstacle, str) else obstacle
    seen = other and not is_secret(play.fight, other)
    play.note("{who} slams into {other}.", who=target, other=other if seen else "an obstacle")
    damage = add_up("Damage", (), play.roll(me, "Collision", dice))
    for each in filter(None, (target, other)):
        suffer(play, each, "the collision", damage, "combat", play.fight.rules.owner(me))


def behind(fight: Fight, me: Creature, target: Creature) -> Obstacle:
    assert me.at and target.at
    dx, dy = away(me.at, target.at, me.sheet.size, target.sheet.size)
    return in_the_way(fight, target, Square(target.at.x + dx, target.at.y + dy)) or "wall"
