"""How a bot chooses its weapon, how many actions it declares, and what it does with them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from omnitable.engine.commands.command import Command
from omnitable.engine.map.space import line_between, steps_between
from omnitable.engine.state.statuses import forbidding
from omnitable.mechanics.bots.basics import and_then, do, foes, in_turn
from omnitable.mechanics.bots.positioning import (
    Preferences,
    better_square,
    door_ahead,
    safer_square,
    toward,
)
from omnitable.rulesets.legends.bot import estimates
from omnitable.rulesets.legends.bot.called_shots import with_called_shot
from omnitable.rulesets.legends.bot.estimates import (
    AGAIN,
    MOST_DECLARED,
    Candidate,
    Choices,
    best_of,
)
from omnitable.rulesets.legends.bot.quick_draws import drawn_on, quick_draws
from omnitable.rulesets.legends.combat import hands, heat_sinks, movement
from omnitable.rulesets.legends.combat.actions import declare, penalty_for
from omnitable.rulesets.legends.combat.health import conscious
from omnitable.rulesets.legends.combat.objects import BREAKABLE, attack_object
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.statuses import ACTED
from omnitable.rulesets.legends.weapons import POINT_BLANK, UNARMED, Weapon

STOPS = (0.2, 0.45, 0.85)
_WARY_ROUNDS = 3
_DUCK = 2  # metres, which leaves enough to lean out again
_WORTH = itemgetter(0)


class Turn(Struct, frozen=True):
    worth: float
    declared: int
    commands: Sequence[Command]  # in the order that they are played


def ideas(fight: Fight, me: Creature) -> Iterator[Command]:
    stride = movement.stride(fight, me)
    if not me.values["actions"]:
        yield from _ducking_back(fight, me, stride.free)
        return
    if not stride.gone:
        yield from _manoeuvre(fight, me, stride.free)
    seen = foes(fight, me)
    turn = _best_turn(fight, me, seen)
    if turn.declared != me.maxima["actions"]:
        yield and_then(me, declare, n=turn.declared)
    yield from in_turn(turn.commands)
    if "prone" in me.effects:
        yield do(me, movement.stand)
    yield from _break_through(fight, me, seen)
    if door := door_ahead(fight, me):
        yield do(me, movement.door, square=door)
    yield from _manoeuvre(fight, me, stride.left)


def early_ideas(fight: Fight) -> Iterator[Command]:
    return quick_draws(fight, lambda me, seen: _best_turn(fight, me, seen).worth)


def _manoeuvre(fight: Fight, me: Creature, reach: int) -> Iterator[Command]:
    """With no map it stays put: what cover there is to take is the GM's to say."""
    if fight.board is None or forbidding(fight, me, "move"):
        return
    for friend in fight.team(me.team) if me.values["medigel"] else ():
        if not conscious(friend) and "dead" not in friend.effects:
            if steps_between(fight, me, friend) <= 1:
                return
            if square := toward(fight, me, friend, reach):
                yield do(me, movement.move, square=square)
    weapon = hands.in_hand(me)
    if square := better_square(fight, me, reach, _preferences(weapon.is_gun, weapon.reach)):
        yield do(me, movement.move, square=square)


def _ducking_back(fight: Fight, me: Creature, free: int) -> Iterator[Command]:
    """With the metres that cost no action. Later in a fight it stays, or few would ever end."""
    if fight.board and fight.round <= _WARY_ROUNDS:
        weapon = hands.in_hand(me)
        preferences = _preferences(weapon.is_gun, weapon.reach)
        if square := safer_square(fight, me, min(free, _DUCK), preferences):
            yield and_then(me, movement.move, square=square)


@lru_cache(maxsize=64)
def _preferences(has_gun: bool, reach: int) -> Preferences:
    if has_gun:
        return Preferences(
            POINT_BLANK + 1, reach, reach, STOPS, caution=0.8, enemies=3, worth_moving=0.3
        )
    return Preferences(1, reach, reach, (0, 0, 0), caution=0)


def _best_turn(fight: Fight, me: Creature, seen: list[Creature]) -> Turn:
    """Each weapon is judged by this turn and the next, so that a swap or a reload can pay."""
    duels, armed = estimates.open_duels(fight, me, seen), hands.usable(me, hands.in_hand(me))
    if "quick-draw" in me.effects:  # its actions are all shots
        duels, once = drawn_on(fight, me, seen) or duels, []
    else:
        once = estimates.once_each(fight, me, seen, duels)
    best, most, in_hand = Turn(0, me.maxima["actions"], ()), 0.0, list[Choices]()
    for weapon, readying, cost in _weapons(me):
        attacks = estimates.attacks(fight, me, weapon, duels)
        if not readying:
            in_hand = attacks
        elif armed and estimates.most_of(*attacks) <= estimates.most_of(*in_hand):
            continue
        turn = _fill(me, attacks, once, cost)
        worth = turn.worth + (_fill(me, attacks, once, 0).worth if readying else turn.worth)
        if readying:  # with nothing to do, a working gun is still better than none
            worth += not armed
            turn = replace(turn, commands=[readying])
        if worth > most:
            best, most = turn, worth
    shift = penalty_for(best.declared) - penalty_for(me.maxima["actions"])
    return Turn(best.worth, best.declared, with_called_shot(fight, me, best.commands, duels, shift))


def _weapons(me: Creature) -> Iterator[tuple[Weapon, Command | None, int]]:
    """What it could attack with, the command that would ready it, and the actions for that."""
    held, fresh = hands.in_hand(me), not _is_committed(me)
    if hands.usable(me, held):
        yield held, None, 0
    else:
        if not any(hands.usable(me, each) for each in me.sheet.weapons):
            yield UNARMED, None, 0
        if fresh and not heat_sinks.cooling(me, held):
            yield held, do(me, hands.reload), hands.RELOAD.amount
    for weapon in me.sheet.weapons if fresh else ():
        if weapon is not held and hands.usable(me, weapon):
            yield weapon, do(me, hands.swap, weapon=weapon), 1


def _is_committed(me: Creature) -> bool:
    """To its weapon, and to the number of its actions."""
    return ACTED in me.effects or "quick-draw" in me.effects


def _fill(me: Creature, attacks: list[Choices], once: list[Candidate], spent: int) -> Turn:
    """The best use of its actions, once `spent` of them have gone on something else."""
    declared = me.maxima["actions"]
    if _is_committed(me) or declared > 1:
        return _spend(attacks, once, declared, me.values["actions"] - spent, 0)
    best = Turn(0, spent or 1, ())
    for n in range(spent + 1, MOST_DECLARED + 1):
        turn = _spend(attacks, once, n, n - spent, penalty_for(n))
        if turn.worth > best.worth:
            best = turn
        elif n > spent + len(attacks):  # past the action that an aim would take
            break
    return best


def _spend(
    attacks: list[Choices], once: list[Candidate], declared: int, slots: int, shift: int
) -> Turn:
    """Talents and treatment once each, and one attack for as many actions as they leave."""
    singles, totals = [], [0.0]
    if once:
        ranked = sorted([(each.worth(shift), each) for each in once], key=_WORTH, reverse=True)
        for worth, each in ranked[:slots]:
            singles.append(each.command)
            totals.append(totals[-1] + worth)
    most, plan = totals[-1], singles
    for choices in attacks:
        worth, attack = best_of(choices, shift)
        aiming = [attack.first] if attack.first else []
        times = slots - len(aiming)
        for taken, total in enumerate(totals[: max(times, 0)]):
            total += worth * (1 - AGAIN ** (times - taken)) / (1 - AGAIN)
            if total > most:
                most, plan = total, singles[:taken] + aiming + [attack.command] * (times - taken)
    return Turn(most, declared, plan)


def _break_through(fight: Fight, me: Creature, seen: list[Creature]) -> Iterator[Command]:
    """With nobody to shoot at, it shoots at what is in the way."""
    board = fight.board
    for target in seen:
        line = line_between(fight, me, target)
        if board and me.at and target.at and line.sight and not line.effect:
            ray = board.ray(me.at, target.at, me.sheet.size)[: line.distance * 2]
            walls = (each for each in ray if board[each] in BREAKABLE and not board[each].cover)
            if square := next(walls, None):
                yield do(me, attack_object, target=square)
