"""How a bot spends its turn: get in range, hit what the damage suits, then take cover."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from omnitable.engine.commands.command import Command
from omnitable.engine.map.described import UNSTATED, recalled
from omnitable.engine.map.space import barred, has_room, line_between, steps_between
from omnitable.engine.play import Reaction
from omnitable.engine.state.statuses import forbidding
from omnitable.mechanics.bots.basics import A_STATUS, NEARLY, do, easiest, foes, points_left
from omnitable.mechanics.bots.duels import Duels, Heeded, staged
from omnitable.mechanics.bots.positioning import FAR, Preferences, better_square, door_ahead
from omnitable.mechanics.effects.casting import takes_enemy
from omnitable.mechanics.effects.guesses import best_use
from omnitable.mechanics.effects.kinds import Afflict
from omnitable.rulesets.ute.bot.estimates import worth_of_points
from omnitable.rulesets.ute.bot.repairs import needs_repair
from omnitable.rulesets.ute.combat import bonus_actions, budget, devices, medicine, movement
from omnitable.rulesets.ute.combat.hands import in_hand
from omnitable.rulesets.ute.combat.health import would_lose
from omnitable.rulesets.ute.combat.main_actions import attack, dodge, equip, use, vent
from omnitable.rulesets.ute.combat.reactions import respond
from omnitable.rulesets.ute.combat.strikes import (
    Strike,
    is_covered,
    reach_of,
    usual_range,
)
from omnitable.rulesets.ute.combat.terrain import by_an_obstacle
from omnitable.rulesets.ute.powers.cards import Talent
from omnitable.rulesets.ute.powers.deployment import devices_of
from omnitable.rulesets.ute.powers.uses import is_emergency
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.statuses import ACTED, STRAINS
from omnitable.rulesets.ute.weapons import Weapon

_COVER_STOPS = (0.2, 0.2, 0.2)  # 2 of about 10 faces that would hit
_HEEDED = Heeded(mine={"injured"}, its={"lifted"})
_WORTH_A_USE = 1.5  # talents run out, so one must beat the weapon by this much


class Idea(NamedTuple):
    worth: float
    command: Command


def ideas(fight: Fight, me: Creature) -> Iterator[Command]:
    if forbidding(fight, me, "action"):
        return
    if "prone" in me.effects:
        yield do(me, movement.stand)
    calm = not forbidding(fight, me, "all-but-running")
    if calm and me.values["main"]:
        yield from _main_action(fight, me, foes(fight, me))
    if calm and me.values["bonus"] and (me.sheet.powers or me.values["medigel"]):
        yield from _bonus_action(fight, me, foes(fight, me))
    if calm and me.values["omnigel"] and me.values["bonus"] and needs_repair(me):
        yield do(me, medicine.repair)
    if calm and "sprinting" in me.effects:
        yield from _advance(fight, me)
    if me.values["bonus"] and not forbidding(fight, me, "cover"):
        yield from _shelter(fight, me)


def choose_reaction(me: Creature, reactions: Sequence[Reaction]) -> Reaction | None:
    """The first that is not an emergency use."""
    for reaction in reactions:
        command = reaction.command
        if not (command.verb is respond and is_emergency(me, command.arguments["power"])):
            return reaction
    return None


def _main_action(fight: Fight, me: Creature, seen: list[Creature]) -> Iterator[Command]:
    weapon = in_hand(me)
    hot = bool(weapon.heat) and not me.values[weapon.heat_left]
    if fight.board and me.values["movement"] and not budget.walked(me):
        yield from _get_in_range(fight, me, seen, hot)
    choices = _better_and_better(fight, me, seen, not (hot or forbidding(fight, me, "attack")))
    if first := next(choices, None):  # a rush changes what the rest are worth, so they wait
        if me.values["bonus"] and "adrenaline" not in me.effects:
            rushes = (each for each in me.sheet.powers if _is_a_rush(each))
            yield from (do(me, use, power=each) for each in rushes if me.values[each.uses_left])
        yield from (each.command for each in reversed([first, *choices]))
    if weapon.heat and me.values[weapon.heat_left] * 2 < weapon.heat:
        yield do(me, vent)
    if not budget.held_by(fight, me) and fight.board:
        yield do(me, movement.sprint)
    for other in me.sheet.weapons:
        if other.reach > weapon.reach:
            yield do(me, equip, weapon=other)
    yield do(me, dodge)


def _better_and_better(
    fight: Fight, me: Creature, seen: list[Creature], can_shoot: bool
) -> Iterator[Idea]:
    """Main actions, each worth more than the last."""
    most, duels = 0.0, _duels(fight, me, seen)
    for shot in _shots(fight, me, duels) if can_shoot else ():
        most = shot.worth
        yield shot
    yield from _talents(fight, me, _ready(me, "main"), duels, most)


def _is_a_rush(talent: Talent) -> bool:
    step = talent.form.first(Afflict) if talent.takes == "bonus" else None
    return bool(step and step.status == "adrenaline")


def _bonus_action(fight: Fight, me: Creature, seen: list[Creature]) -> Iterator[Command]:
    for friend in fight.team(me.team) if me.values["medigel"] else ():
        hurt = 3 * friend.values["health"] < friend.maxima["health"]
        if hurt and steps_between(fight, me, friend) <= 1 and medicine.can_treat(fight, friend):
            yield do(me, medicine.medigel, target=friend)
    if talents := [each for each in _ready(me, "bonus") if not _is_a_rush(each)]:
        hostile = any(takes_enemy(fight, each.form) for each in talents)
        uses = [*_talents(fight, me, talents, _duels(fight, me, seen) if hostile else {})]
        yield from (each.command for each in uses[-1:])
    for device in devices_of(fight, me) if me.sheet.powers else ():
        near = device.sheet.speed + in_hand(device).reach
        for target in sorted(seen, key=lambda each: points_left(fight, each)):
            if device.sheet.speed and steps_between(fight, device, target) <= near:
                yield do(me, devices.drone, target=target)


def _get_in_range(fight: Fight, me: Creature, seen: list[Creature], hot: bool) -> Iterator[Command]:
    """A sniper takes aim in place of closing in, and so does anyone who could not get there."""
    weapon, wanted = in_hand(me), _best_range(fight, me)
    if hot and wanted == weapon.reach:
        return
    gap = FAR
    for target in seen:
        line = line_between(fight, me, target)
        if line.distance < gap and line.sight and line.effect and (gap := line.distance) <= wanted:
            return
    if weapon.can_be_aimed and not hot and ACTED not in me.effects and gap <= 2 * weapon.reach:
        stride = 0 if weapon.kind == "sniper-rifle" else me.values["movement"]
        if gap > weapon.reach + stride:
            yield do(me, movement.take_aim)
    if me.values["bonus"] and (door := door_ahead(fight, me)):
        yield do(me, bonus_actions.door, square=door)
    yield from _advance(fight, me)


def _best_range(fight: Fight, me: Creature) -> int:
    """That of its weapon, or of the longest talent that it can still use, if that is less."""
    weapon, longest = in_hand(me), 0
    for each in me.sheet.ranged_talents if weapon.kind != "sniper-rifle" else ():
        if each.form.range > longest and me.values[each.uses_left]:
            longest = each.form.range
    nearer = 0 < longest < weapon.reach and not forbidding(fight, me, "power")
    return longest if nearer else weapon.reach


def _advance(fight: Fight, me: Creature) -> Iterator[Command]:
    far = _best_range(fight, me)
    preferences = Preferences(
        min(far, 4), far, in_hand(me).reach, _COVER_STOPS, caution=0.2 * (far > 1)
    )
    if square := better_square(fight, me, me.values["movement"], preferences):
        yield do(me, movement.move, square=square)


def _shelter(fight: Fight, me: Creature) -> Iterator[Command]:
    """Take cover, after a step or two if need be. A brawler stays with its enemy."""
    board, at, size = fight.board, me.at, me.sheet.size
    if not (board and at) or by_an_obstacle(board, at, size):
        yield do(me, bonus_actions.take_cover)
    elif in_hand(me).reach > 1 and (steps := min(me.values["movement"], 2)):
        costs = board.reach(at, size, barred(fight, me), steps).cost
        for square in sorted(costs, key=costs.__getitem__):
            if by_an_obstacle(board, square, size) and has_room(fight, me, square):
                yield do(me, movement.move, square=square)


def _duels(fight: Fight, me: Creature, seen: list[Creature]) -> Duels:
    """With the easiest of those in a clear line, and in reach if any is."""
    reach, lines, hardness = reach_of(me, in_hand(me)), {}, {}
    for each in seen:
        line = line_between(fight, me, each, usual=1)
        if line.sight and line.effect:
            covered = is_covered(fight, me, each, UNSTATED)
            lines[each] = line.with_cover(covered)
            hardness[each] = covered + FAR * (line.distance > reach)
    duels = {}
    for each in easiest(fight, hardness, NEARLY):
        duels[each] = staged(fight, me, each, lines[each], (FAR,), _HEEDED)
    return duels


def _shots(fight: Fight, me: Creature, duels: Duels) -> Iterator[Idea]:
    """Each is worth more than the last."""
    weapon, most = in_hand(me), 0.0
    reach = reach_of(me, weapon)
    for target, duel in duels.items():
        worth = worth_of_points(fight, target, duel.answer(_points_of_shot, weapon) or 0)
        if worth > most and line_between(fight, me, target, usual=1).distance <= reach:
            most = worth
            unsaid = not fight.board and recalled(fight, me, target).range is None
            stated = {"range": reach} if unsaid and reach < usual_range(weapon) else {}
            yield Idea(worth, do(me, attack, target=target, **stated))


def _points_of_shot(fight: Fight, me: Creature, target: Creature, held: Weapon) -> float:
    strike = Strike.by_weapon(fight, me, target, is_covered(fight, me, target, UNSTATED))
    return strike.chance() * would_lose(fight.options, target, round(strike.average()), strike.type)


def _ready(me: Creature, action: str) -> list[Talent]:
    """Those that take this action, and have a use left that it can bear."""
    return [
        each
        for each in me.sheet.powers
        if each.takes == action and not each.resist
        if me.values[each.uses_left]
        or (STRAINS[each.attribute] not in me.effects and is_emergency(me, each))
    ]


def _talents(
    fight: Fight, me: Creature, talents: list[Talent], duels: Duels, most: float = 0
) -> Iterator[Idea]:
    """Each is worth more than the last, and the first more than `most`."""
    for talent in talents:
        price, near = _WORTH_A_USE + A_STATUS * (not me.values[talent.uses_left]), duels
        if talent.form.shot:
            reach = reach_of(me, in_hand(me))
            near = {c: duel for c, duel in duels.items() if steps_between(fight, me, c) <= reach}
        if best := best_use(fight, me, talent, near, most + price):
            most = best.worth - price
            yield Idea(most, do(me, use, power=talent, target=best.aim))
