"""One verb for every weapon."""

from omnitable.engine.arguments import UNSTATED, Described
from omnitable.engine.errors import Refused
from omnitable.engine.verbs import Doing, attack_verb
from omnitable.grid import Square
from omnitable.rulesets.action_points.firearms import shoot
from omnitable.rulesets.action_points.gear import Weapon
from omnitable.rulesets.action_points.hands import in_hand
from omnitable.rulesets.action_points.melee import swing
from omnitable.rulesets.action_points.sheets import Creature, Fight


@attack_verb
def attack(
    fight: Fight,
    me: Creature,
    target: Creature | Square,
    *,
    weapon: Weapon | None = None,
    shots: int = 1,
    heavy: bool = False,
    one_handed: bool = False,
    unseen: bool = False,
    stated: Described = UNSTATED,
) -> Doing:
    """Shoot or strike. Beating the defence hits, and equalling it grazes for half."""
    weapon = weapon or in_hand(me)
    if not weapon.is_gun:
        if shots != 1:
            raise Refused(f"{weapon.name} strikes once for each attack.")
        return swing(fight, me, weapon, target, heavy, unseen, stated)
    if heavy:
        raise Refused(f"{weapon.name} is a gun. A heavy attack needs a Heavy Melee weapon.")
    if unseen or isinstance(target, Square):
        raise Refused("A gun needs a creature in sight. From cover, it can be fired blind.")
    return shoot(fight, me, weapon, target, shots, one_handed, stated)
