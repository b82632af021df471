"""Shooting: volleys, one hand, two guns and blind fire."""

from functools import partial
from itertools import count
from typing import NamedTuple

from omnitable.engine.arguments import UNSTATED, Described
from omnitable.engine.errors import Refused
from omnitable.engine.modifiers import Modifier, Sum
from omnitable.engine.space import USUAL_RANGE, line_between, on_map, standing_on
from omnitable.engine.state import Effect, Until
from omnitable.engine.targets import require_other
from omnitable.engine.verbs import Doing, Plan, verb
from omnitable.grid import Line, Square, Tile
from omnitable.rulesets.action_points import hands
from omnitable.rulesets.action_points.afflictions import afflict
from omnitable.rulesets.action_points.cover import in_cover
from omnitable.rulesets.action_points.gear import MOST_SHOTS, Weapon
from omnitable.rulesets.action_points.health import conscious
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.strikes import (
    Strike,
    ranged_defence,
    require_clear_shot,
)

AIM = Modifier("Aim", 3)
ONE_HAND = Modifier("One hand", -3)
TWO_GUNS = Modifier("Two guns", -6)
BLIND = Modifier("Blind fire", -3)

_BLIND = "{who} fires {shots:shot} blind."  # the same whether or not someone unseen is in line


def line_of_fire(
    fight: Fight,
    me: Creature,
    gun: Weapon,
    target: Creature,
    stated: Described,
    usual: int = USUAL_RANGE,
) -> Line:
    require_other(me, target)
    line = line_between(fight, me, target, stated, usual)
    require_clear_shot(me, target.name, line, "piercing" in gun.properties)
    return line


def shot(
    me: Creature,
    gun: Weapon,
    target: Creature,
    cover: int,
    grip: Modifier | None = None,
    blindly: bool = False,
) -> Strike:
    grip = grip or (ONE_HAND if hands.fires_one_handed(me, gun) else None)
    accuracy = me.sheet.accuracy(gun)
    if blindly:
        accuracy = [*(each for each in accuracy if each.amount < 0), BLIND]
    steady = not (grip or blindly) and gun.id == me.holding
    aim = hands.aim_on(me, target) if steady else None
    if grip:
        accuracy.append(grip)
    elif aim == "aiming":
        accuracy.append(AIM)
    threshold = min(gun.critical, me.sheet.critical) - (aim == "aiming-high")
    defence = ranged_defence(target, cover)
    return Strike(gun.name, accuracy, defence, gun.damage, gun.versus, threshold)


class Volley(NamedTuple):
    gun: Weapon
    target: Creature
    strike: Strike
    shots: int


def let_fly(play: Play, me: Creature, *volleys: Volley) -> None:
    """The rounds are paid for first, so those left when a target drops are wasted."""
    were_up = {each.target.id for each in volleys if conscious(each.target)}
    fired = count()  # only for the log

    def standing(target: Creature) -> bool:
        return conscious(target) if target.id in were_up else "dead" not in target.effects

    def fire_one(volley: Volley, accuracy: Sum | None = None) -> None:
        _, target, strike, _ = volley
        if standing(target):
            next(fired)
            if strike.land(play, me, target, accuracy or strike.roll(play, me)):
                apply_ammo(play, me, target)

    for each in volleys:
        me.values[each.gun.ammo] -= each.shots
    if play.fight.options.volley == "per-shot":
        play.each([step for each in volleys for step in [partial(fire_one, each)] * each.shots])
    else:
        for each in volleys:
            if each.shots and standing(each.target):
                play.repeat(each.shots, partial(fire_one, each, each.strike.roll(play, me)))
    if (wasted := sum(each.shots for each in volleys) - next(fired)) > 0:
        waste(play, me, wasted)


def apply_ammo(play: Play, me: Creature, target: Creature) -> None:
    for power in me.sheet.powers:
        if power.kind == "passive":
            afflict(play, target, power.inflicts)


def waste(play: Play, me: Creature, shots: int) -> None:
    play.note("{who} spends {shots:shot} on nothing.", who=me, shots=shots)


def shoot(
    fight: Fight,
    me: Creature,
    gun: Weapon,
    target: Creature,
    shots: int,
    one_handed: bool,
    stated: Described,
) -> Doing:
    line = line_of_fire(fight, me, gun, target, stated)
    hands.require_rounds(me, gun, shots)
    strike = shot(me, gun, target, line.cover, ONE_HAND if one_handed else None)
    cost = hands.ap(shots * gun.ap + hands.swap_cost(me, gun))
    play = yield Plan(cost, target, line, forecast=strike.forecast)
    hands.draw(play, me, gun)
    let_fly(play, me, Volley(gun, target, strike, shots))


@verb
def dual(
    fight: Fight,
    me: Creature,
    target: Creature,
    *,
    ap: int,
    second: Creature | None = None,
    stated: Described = UNSTATED,
) -> Doing:
    """Fire your first two weapons at once, at −6. Each draws on the same AP."""
    guns = me.sheet.weapons[:2]
    if sum(each.is_gun for each in guns) < 2:
        raise Refused(f"{me.name}’s first two weapons must both be guns.")
    if "hand-occupied" in me.effects:
        raise Refused(f"{me.name} has only one hand to spare.")
    targets = (target, second or target)
    lines = [line_of_fire(fight, me, guns[n], targets[n], stated) for n in (0, 1)]
    shots = [min(max(ap, 0) // gun.ap, me.values[gun.ammo], MOST_SHOTS) for gun in guns]
    if not any(shots):
        raise Refused(f"For {ap} AP, neither gun has a shot to fire.")
    strikes = [shot(me, guns[n], targets[n], lines[n].cover, TWO_GUNS) for n in (0, 1)]
    swap = hands.pair_cost(me)
    play = yield Plan(hands.ap(ap + swap), target, lines[0], forecast=strikes[0].forecast)
    if swap:
        hands.draw(play, me, guns[0])
    me.effects["two-guns"] = Effect(Until(me.id, "start"))
    let_fly(play, me, *map(Volley, guns, targets, strikes, shots))


@verb
def blind(
    fight: Fight,
    me: Creature,
    square: Creature | Square,
    *,
    shots: int = 1,
    one_handed: bool = False,
    stated: Described = UNSTATED,
) -> Doing:
    """Fire from cover without looking, at −3 and with no bonus, at the first creature in line."""
    gun = hands.gun_in_hand(me)
    if not in_cover(fight, me):
        raise Refused(f"{me.name} must be in cover to fire blind.")
    hands.require_rounds(me, gun, shots)
    toward = square if isinstance(square, Square) else square.at
    if square is me or (toward and toward == me.at):
        raise Refused("Choose a line that leads away from the shooter.")
    path: list[Square] = []
    if toward:
        path, target = _first_in_line(fight, me, gun, toward)
    elif not isinstance(square, Square):
        require_other(me, target := square)
    cost = hands.ap(shots * gun.ap)
    if target is None:
        play = yield Plan(cost, area=path)
        me.values[gun.ammo] -= shots
        play.note(_BLIND, who=me, shots=shots)
        play.cut_short()
        return
    line = line_between(fight, me, target, stated)
    if not line.effect:  # what the shot has pierced hides nobody from it
        cover = on_map(fight)[path[-2]].cover if path[1:] else 0
        line = line._replace(cover=cover, cover_at=path[-2] if cover else None)
    strike = shot(me, gun, target, line.cover, ONE_HAND if one_handed else None, blindly=True)
    play = yield Plan(cost, target, line, area=path, forecast=strike.forecast)
    play.note(_BLIND, who=me, shots=shots)
    let_fly(play, me, Volley(gun, target, strike, shots))


def _first_in_line(
    fight: Fight, me: Creature, gun: Weapon, toward: Square
) -> tuple[list[Square], Creature | None]:
    board = on_map(fight, toward)
    assert me.at
    can_pierce = "piercing" in gun.properties
    path: list[Square] = []
    for square in board.ray(me.at, toward, me.sheet.size, pierces=int(can_pierce)):
        tile = board[square]
        same_pane = tile is Tile.GLASS and path and board[path[-1]] is Tile.GLASS
        if tile in (Tile.WALL, Tile.DOOR, Tile.GLASS) and not same_pane:
            if not can_pierce:
                break
            can_pierce = False
        path.append(square)
        if found := [each for each in standing_on(fight, [square]) if each is not me]:
            return path, found[0]
    return path, None
