"""The button for a power."""

from collections.abc import Iterable
from typing import TypeVar

from omnitable.engine.commands.offers import Offer, Targets
from omnitable.engine.commands.targets import creatures, enemies
from omnitable.engine.commands.verbs import Verb
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.mechanics.effects.areas import ALSO, landing_places
from omnitable.mechanics.effects.casting import takes_enemy
from omnitable.mechanics.effects.power import Power
from omnitable.mechanics.effects.rules import powers_of

P = TypeVar("P", bound=Power)


def power_offer(
    fight: AnyFight, me: AnyCreature, verb: Verb, power: Power, cost: str, icon: str
) -> Offer:
    """`icon` is for a power that has none of its own."""
    cost = "Free" if fight.exploring else cost
    asks = [ALSO] if power.form.spreads and not fight.board else []
    given, targets = {"power": power}, _targets(fight, me, power)
    return Offer(verb, power.title, cost, "power", power.icon or icon, given, targets, asks, power)


def usable_now(fight: AnyFight, powers: Iterable[P]) -> list[P]:
    """With no fight on, only those that hurt nobody get a button."""
    known = fight.scene.statuses
    return [each for each in powers if not (fight.exploring and each.form.hurts(known))]


def _targets(fight: AnyFight, me: AnyCreature, power: Power) -> Targets | None:
    form, game = power.form, powers_of(fight)
    on_ground = form.blast or (form.target != "self" and (form.is_area or form.target == "space"))
    if fight.board and on_ground:
        places = landing_places(fight, me, form.blast or game.range_of(me, power))
        if game.why_not(fight, me, power):  # one refusal says why, as well as a mapful would
            return places._replace(find=lambda: places.find()[:1])
        return places
    if form.target == "ally" or (form.is_area and form.affects == "allies" and not fight.board):
        return creatures(fight, me, lambda each: each.team == me.team, "")
    return enemies(fight, me) if takes_enemy(fight, form) else None
