"""One verb for every weapon."""

from omnitable.engine.commands.verbs import Doing, attack_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.grid import Square
from omnitable.rulesets.action_points.combat.firearms import shoot
from omnitable.rulesets.action_points.combat.hands import in_hand
from omnitable.rulesets.action_points.combat.melee import swing
from omnitable.rulesets.action_points.sheets import Creature, Fight
from omnitable.rulesets.action_points.weapons import Weapon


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
