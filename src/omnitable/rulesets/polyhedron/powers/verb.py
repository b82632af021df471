"""The one verb for using a power or a perk."""

from typing import Annotated

from omnitable.engine.commands.arguments import Named
from omnitable.engine.commands.command import require_turn
from omnitable.engine.commands.verbs import Doing, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.grid import Square
from omnitable.mechanics.effects.casting import prepare
from omnitable.rulesets.polyhedron.book.elements import Perk
from omnitable.rulesets.polyhedron.perks.actions import AT_ANY_TIME, WITH_NO_FIGHT, perform
from omnitable.rulesets.polyhedron.perks.call import Call
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.uses import use_of
from omnitable.rulesets.polyhedron.sheets import Creature, Fight
from omnitable.rulesets.polyhedron.weapons import Weapon


def _usable(fight: Fight, me: Creature) -> dict[str, Power | Perk]:
    return {each.id: each for each in me.sheet.powers} | {
        each.id: each for each in me.sheet.perks if each.action or each.trigger
    }


Usable = Annotated[Power | Perk, Named("power or exploit", _usable)]


@special_verb(off_turn=True, exploring=True)
def use(
    fight: Fight,
    me: Creature,
    power: Usable,
    target: Creature | Square | Power | None = None,
    *,
    weapon: Weapon | None = None,
    push: bool = False,
    advantage: bool = False,
    disadvantage: bool = False,
    also: str = "",
    stated: Described = UNSTATED,
) -> Doing:
    """Use a power or an exploit. With no map, `also=` names the others whom it reaches."""
    edges = advantage, disadvantage
    if isinstance(power, Power):
        _require_own_turn(fight, me)
        if weapon or push or isinstance(target, Power):
            raise Refused(f"{power.name} takes only a creature or a square.")
        used = use_of(fight, me, power)
        used.edges = edges
        return prepare(used, target, stated, also).doing()
    action = next((each for each in power.action if (each.does == "bull-rush") == push), None)
    if action is None:
        raise Refused(f"{power.name} cannot be used in that way. {power.about}")
    if fight.exploring and action.does not in WITH_NO_FIGHT:
        raise Refused(f"{power.name} has to wait until the GM starts a fight.")
    if action.does not in AT_ANY_TIME:
        _require_own_turn(fight, me)
    return perform(Call(fight, me, power, action, target, also, weapon, stated, edges))


def _require_own_turn(fight: Fight, me: Creature) -> None:
    if not fight.exploring:
        require_turn(fight, me)
