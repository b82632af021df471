"""When a bot calls its shot at the head, an arm or a leg. Each is +12, so it must hardly miss."""

from collections.abc import Sequence

from msgspec.structs import replace

from omnitable.dice.odds import chance_of
from omnitable.engine.commands.command import Command
from omnitable.engine.map.described import UNSTATED
from omnitable.mechanics.bots.basics import A_STATUS, do
from omnitable.mechanics.bots.duels import Duels
from omnitable.rulesets.legends.bot.estimates import AGAIN, odds_with
from omnitable.rulesets.legends.bot.odds import hindrance
from omnitable.rulesets.legends.combat import hands
from omnitable.rulesets.legends.combat.attack import CALLED, aim, attack, strike_at
from omnitable.rulesets.legends.combat.cover import line_to
from omnitable.rulesets.legends.combat.health import soak
from omnitable.rulesets.legends.sheets import Creature, Fight

_HOPELESS = 0.4  # a called shot with a smaller chance is not worth weighing


def with_called_shot(
    fight: Fight, me: Creature, plan: Sequence[Command], duels: Duels, shift: int
) -> Sequence[Command]:
    """The plan as it is or, if that pays, as far as its first shot, which is now called.

    `shift` is what the actions that it is about to declare will add to its rolls.
    """
    if not plan or (shot := plan[-1]).verb is not attack:
        return plan
    target, gun = shot.arguments["target"], shot.arguments["weapon"]
    odds = duels[target].answer(odds_with, gun)
    if not (odds and gun.is_gun):
        return plan
    needs = odds.needs - hindrance(fight, me) - shift
    if (chance := chance_of(odds.dice, needs + CALLED)) < _HOPELESS:
        return plan
    before = [each for each in plan if each is not shot]
    surprised = "surprised" in target.effects  # only a first action goes undodged
    if surprised and before:
        return plan
    aimed = hands.aiming_at(me, target.id) or any(each.verb is aim for each in before)
    line, shots = line_to(fight, me, target, UNSTATED), len(plan) - len(before)
    strike = strike_at(fight, me, target, gun, line, aimed)
    if (damage := strike.average()) is None:
        return plan
    hit = strike.worth(fight, target)
    plain = hit * chance_of(odds.dice, needs)
    gains = {"head": chance * replace(strike, head=True).worth(fight, target) - plain}
    can_aim = aimed or (shots > 1 and not surprised and "quick-draw" not in me.effects)
    survives = soak(fight, target, damage)[0].total < target.values["hp"]
    if can_aim and survives and (limb := _limb(target, line.distance)):
        forgone = 0 if aimed else plain * AGAIN ** (shots - 1)  # the aim replaces its last shot
        gains[limb] = chance * (hit + A_STATUS) - plain - forgone
    if gains[part := max(gains, key=gains.__getitem__)] <= 0:
        return plan
    aiming = [] if aimed or part == "head" else [do(me, aim, target=target)]
    return [*before, *aiming, do(me, attack, **shot.arguments, **{part: True})]


def _limb(target: Creature, distance: int) -> str | None:
    """The one that would cost it an action: to pick its weapon up, or to stand and close in."""
    weapon = hands.in_hand(target)
    if weapon.kind != "brawling":
        return "arm"
    return "leg" if distance > weapon.reach and "prone" not in target.effects else None
