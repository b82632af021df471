"""How a bot spends its turn: get in range, hit what the damage suits, then take cover."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from omnitable.engine.commands.command import Command
from omnitable.engine.map.described import UNSTATED, recalled
from omnitable.engine.map.space import barred, has_room, line_between, steps_between
from omnitable.engine.play import Reaction
from omnitable.engine.state.statuses import forbidding
from omnitable.grid import Line
from omnitable.mechanics.bots.basics import (
    A_STATUS,
    and_then,
    do,
    easiest,
    foes,
    points_left,
)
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
from omnitable.rulesets.ute.statuses import ACTED, STRAINS, has_status
from omnitable.rulesets.ute.weapons import Weapon

_COVER_STOPS = (0.2, 0.2, 0.2)  # 2 of about 10 faces that would hit
_HEEDED = Heeded(mine={"injured"}, its={"lifted"})
_WORTH_A_USE = 1.5  # talents run out, so one must beat the weapon by this much


Lines = dict[Creature, Line]


class Idea(Struct, frozen=True):
    worth: float
    command: Command


def ideas(fight: Fight, me: Creature) -> Iterator[Command]:
    """Once its main action is played, it goes on from there to the rest of its turn."""
    values, calm = me.values, True
    if has_status(fight, me):
        if forbidding(fight, me, "action"):
            return
        if "prone" in me.effects:
            yield do(me, movement.stand)
        calm = not forbidding(fight, me, "all-but-running")
    for idea in _main_action(fight, me) if calm and values["main"] else ():
        yield idea
        if not values["main"]:
            break
    if calm and values["bonus"] and (me.sheet.powers or values["medigel"]):
        yield from _bonus_action(fight, me)
    if calm and values["omnigel"] and values["bonus"] and needs_repair(me):
        yield do(me, medicine.repair)
    if calm and "sprinting" in me.effects:
        yield from _advance(fight, me)
    if values["bonus"] and not forbidding(fight, me, "cover"):
        yield from _shelter(fight, me)


def choose_reaction(me: Creature, reactions: Sequence[Reaction]) -> Reaction | None:
    """The first that is not an emergency use."""
    for reaction in reactions:
        command = reaction.command
        if not (command.verb is respond and is_emergency(me, command.arguments["power"])):
            return reaction
    return None


def _main_action(fight: Fight, me: Creature) -> Iterator[Command]:
    weapon, seen = in_hand(me), foes(fight, me)
    hot = bool(weapon.heat) and not me.values[weapon.heat_left]
    lines = _clear_lines(fight, me, seen)
    if fight.board and me.values["movement"] and not budget.walked(me):
        yield from _get_in_range(fight, me, lines, hot)
    duels = _duels(fight, me, lines)
    choices = [] if hot or forbidding(fight, me, "attack") else _shots(fight, me, lines, duels)
    if me.sheet.powers:
        most = choices[-1].worth if choices else 0
        choices += _talents(fight, me, _ready(me, "main"), duels, most)
        for each in me.sheet.powers if choices and "adrenaline" not in me.effects else ():
            if _is_a_rush(each) and me.values["bonus"] and me.values[each.uses_left]:
                yield and_then(me, use, power=each)
    for idea in reversed(choices):
        yield idea.command
    if weapon.heat and me.values[weapon.heat_left] * 2 < weapon.heat:
        yield and_then(me, vent)
    if not budget.held_by(fight, me) and fight.board:
        yield do(me, movement.sprint)
    for other in me.sheet.weapons:
        if other.reach > weapon.reach:
            yield do(me, equip, weapon=other)
    yield do(me, dodge)


def _is_a_rush(talent: Talent) -> bool:
    step = talent.form.first(Afflict) if talent.takes == "bonus" else None
    return bool(step and step.status == "adrenaline")


def _bonus_action(fight: Fight, me: Creature) -> Iterator[Command]:
    for friend in fight.team(me.team) if me.values["medigel"] else ():
        hurt = 3 * friend.values["health"] < friend.maxima["health"]
        if hurt and steps_between(fight, me, friend) <= 1 and medicine.can_treat(fight, friend):
            yield do(me, medicine.medigel, target=friend)
    if talents := [each for each in _ready(me, "bonus") if not _is_a_rush(each)]:
        hostile = any(takes_enemy(fight, each.form) for each in talents)
        duels = _duels(fight, me, _clear_lines(fight, me, foes(fight, me))) if hostile else {}
        for idea in _talents(fight, me, talents, duels)[-1:]:
            yield replace(idea.command, leads_on=False)
    for device in devices_of(fight, me) if me.sheet.powers else ():
        near = device.sheet.speed + in_hand(device).reach
        for target in sorted(foes(fight, me), key=lambda each: points_left(fight, each)):
            if device.sheet.speed and steps_between(fight, device, target) <= near:
                yield do(me, devices.drone, target=target)


def _get_in_range(fight: Fight, me: Creature, lines: Lines, hot: bool) -> Iterator[Command]:
    """A sniper takes aim in place of closing in, and so does anyone who could not get there."""
    weapon, wanted = in_hand(me), _best_range(fight, me)
    if hot and wanted == weapon.reach:
        return
    gap = FAR
    for line in lines.values():
        if line.distance < gap and (gap := line.distance) <= wanted:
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
        min(far, 4), far, in_hand(me).reach, _COVER_STOPS, caution=0.2 * (far > 1), further=FAR
    )
    if square := better_square(fight, me, me.values["movement"], preferences):
        yield do(me, movement.move, square=square)


def _shelter(fight: Fight, me: Creature) -> Iterator[Command]:
    """Take cover, after a step or two if need be. A brawler stays with its enemy."""
    board, at, size = fight.board, me.at, me.sheet.size
    if not (board and at) or by_an_obstacle(board, at, size):
        yield and_then(me, bonus_actions.take_cover)
    elif in_hand(me).reach > 1 and (steps := min(me.values["movement"], 2)):
        costs = board.reach(at, size, barred(fight, me), steps).cost
        for square in sorted(costs, key=costs.__getitem__):
            if by_an_obstacle(board, square, size) and has_room(fight, me, square):
                yield do(me, movement.move, square=square)


def _clear_lines(fight: Fight, me: Creature, seen: list[Creature]) -> Lines:
    lines = {}
    for each in seen:
        line = line_between(fight, me, each, usual=1)
        if line.sight and line.effect:
            lines[each] = line
    return lines


def _duels(fight: Fight, me: Creature, lines: Lines) -> Duels:
    """With the easiest of them, in reach if any is."""
    reach, duels = reach_of(me, in_hand(me)), {}
    near: dict[Creature, int] = {}
    far: dict[Creature, int] = {}
    for each, line in lines.items():
        (near if line.distance <= reach else far)[each] = "in-cover" in each.effects
    for each in easiest(fight, near or far):
        line = lines[each].with_cover(is_covered(fight, me, each, UNSTATED))
        duels[each] = staged(fight, me, each, line, (FAR,), _HEEDED)
    return duels


def _shots(fight: Fight, me: Creature, lines: Lines, duels: Duels) -> list[Idea]:
    """Each is worth more than the last."""
    weapon, most, found = in_hand(me), 0.0, []
    reach = reach_of(me, weapon)
    for target, duel in duels.items():
        points = duel.answer(_points_of_shot, weapon) if lines[target].distance <= reach else 0
        if points and (worth := worth_of_points(fight, target, points)) > most:
            most = worth
            unsaid = not fight.board and recalled(fight, me, target).range is None
            stated = {"range": reach} if unsaid and reach < usual_range(weapon) else {}
            found.append(Idea(worth, and_then(me, attack, target=target, **stated)))
    return found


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
) -> list[Idea]:
    """Each is worth more than the last, and the first more than `most`."""
    found = []
    for talent in talents:
        price, near = _WORTH_A_USE + A_STATUS * (not me.values[talent.uses_left]), duels
        if talent.form.shot:
            reach = reach_of(me, in_hand(me))
            near = {c: duel for c, duel in duels.items() if steps_between(fight, me, c) <= reach}
        if best := best_use(fight, me, talent, near, most + price):
            most = best.worth - price
            found.append(Idea(most, and_then(me, use, power=talent, target=best.aim)))
    return found
