"""When a bot makes a Quick Draw: to drop an enemy who would otherwise have its turn first."""

from collections.abc import Callable, Iterator

from omnitable.dice import Dice
from omnitable.dice.odds import chance_of, mean
from omnitable.engine.commands.command import Command
from omnitable.engine.state.order import rest_of_round
from omnitable.mechanics.bots.basics import do, foes
from omnitable.mechanics.bots.duels import Duels
from omnitable.rulesets.legends.bot import estimates
from omnitable.rulesets.legends.bot.estimates import AGAIN, MOST_DECLARED, best_of
from omnitable.rulesets.legends.combat import hands
from omnitable.rulesets.legends.combat.actions import penalty_for
from omnitable.rulesets.legends.combat.health import conscious, points_to_drop
from omnitable.rulesets.legends.combat.initiative import bonus_to_pass, round_is_fresh, score
from omnitable.rulesets.legends.combat.quick_draw import most_bonus, quick_draw, quick_guns
from omnitable.rulesets.legends.combat.rolls import QUICK_DRAW
from omnitable.rulesets.legends.combat.strikes import weapon_damage
from omnitable.rulesets.legends.combat.surprise import anyone_surprised
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.weapons import QUICK_KINDS, Weapon

_MOST_BONUS = 2  # past it, too little is left of any shot
_HOPELESS = 0.5  # a first shot with a smaller chance is not worth weighing

UsualTurn = Callable[[Creature, list[Creature]], float]  # its worth, against these enemies


def quick_draws(fight: Fight, usual: UsualTurn) -> Iterator[Command]:
    """For whoever would gain by one, while nobody has acted in the round."""
    ahead: list[tuple[int, Creature]] = []
    for id in fight.order if round_is_fresh(fight) else ():
        me = fight.creatures[id]
        if me.aside or me.hidden or not conscious(me):
            continue
        mine = score(fight, me)
        for theirs, foe in reversed(ahead):
            if theirs - mine > _MOST_BONUS:
                break
            gun = foe.team != me.team and _gun(me)
            pays = gun and _is_frail(fight, me, gun, foe) and _against(fight, me, gun, foe, usual)
            if pays:
                yield pays
        ahead += [(mine, me)]


def drawn_on(fight: Fight, me: Creature, seen: list[Creature]) -> Duels:
    """Once it has drawn: those whom it could drop before their turns."""
    gun, waiting = hands.in_hand(me), rest_of_round(fight)
    marks = [each for each in seen if each.id in waiting and _is_frail(fight, me, gun, each)]
    return estimates.open_duels(fight, me, marks)


def _gun(me: Creature) -> Weapon | None:
    """The one in hand or, if that is no use, one that it can draw."""
    held = hands.in_hand(me)
    if me.holding and hands.usable(me, held):
        return held if held.kind in QUICK_KINDS else None
    return next((each for each in quick_guns(me) if hands.usable(me, each)), None)


def _damage(me: Creature, gun: Weapon) -> Dice:
    return weapon_damage(me, gun, aimed=False)[0].pool()


def _is_frail(fight: Fight, me: Creature, gun: Weapon, foe: Creature) -> bool:
    return mean(_damage(me, gun)) >= points_to_drop(fight, foe)


def _against(
    fight: Fight, me: Creature, gun: Weapon, foe: Creature, usual: UsualTurn
) -> Command | None:
    seen = [each for each in foes(fight, me) if each.id not in fight.scene.goal.protect]
    busy = "quick-draw" in me.effects or me.id in fight.fleeing
    if busy or foe not in seen or anyone_surprised(fight):
        return None
    at_foe = estimates.attacks(fight, me, gun, estimates.open_duels(fight, me, [foe]))
    if not (at_foe and (shot := at_foe[0][0]).gain):
        return None
    bonus = bonus_to_pass(fight, me, foe)
    lost = shot.worth() - (hurried := shot.worth(QUICK_DRAW * bonus))
    if hurried < _HOPELESS * shot.gain or (threat := _threat(fight, foe, me)) <= lost:
        return None
    others = estimates.open_duels(fight, me, [each for each in seen if each is not foe])
    at_others = estimates.attacks(fight, me, gun, others)
    fatal = chance_of(_damage(me, gun), points_to_drop(fight, foe))
    best, most = None, usual(me, seen)
    for attacks in range(1, MOST_DECLARED + 1):
        if bonus > most_bonus(me, gun, attacks):
            break
        shift = penalty_for(attacks) - penalty_for(me.maxima["actions"]) + QUICK_DRAW * bonus
        first, rest = shot.worth(shift), best_of(at_others[0], shift)[0] if at_others else 0
        worth, standing = 0.0, 1.0
        for made in range(attacks):  # at this one until it drops, and then at another
            worth += AGAIN**made * (standing * first + (1 - standing) * rest)
            standing *= 1 - fatal * first / shot.gain
        if (worth := worth + (1 - standing) * threat) > most:
            best, most = do(me, quick_draw, weapon=gun, bonus=bonus, attacks=attacks), worth
    return best


def _threat(fight: Fight, foe: Creature, me: Creature) -> float:
    """What one attack of the turn that it would lose is worth, were it made on this creature."""
    weapon = hands.in_hand(foe)
    if not hands.usable(foe, weapon):
        return 0
    duels = estimates.open_duels(fight, foe, [me])
    return estimates.most_of(*estimates.attacks(fight, foe, weapon, duels))
