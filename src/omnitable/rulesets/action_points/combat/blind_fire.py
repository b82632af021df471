"""Blind fire: along a line, at whoever is first in it."""

from collections.abc import Iterator

from msgspec.structs import replace

from omnitable.engine.commands.targets import require_other
from omnitable.engine.commands.verbs import Doing, Plan, attack_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import line_between, on_map, standing_on
from omnitable.grid import Square, Tile
from omnitable.rulesets.action_points.combat import hands
from omnitable.rulesets.action_points.combat.cover import in_cover
from omnitable.rulesets.action_points.combat.firearms import ONE_HAND, Volley, let_fly, shot
from omnitable.rulesets.action_points.sheets import Creature, Fight
from omnitable.rulesets.action_points.weapons import Weapon

_BLIND = "{who} fires {shots:shot} blind."  # the same whether or not someone unseen is in line


@attack_verb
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
        require_other(fight, me, target := square)
    cost = hands.ap(shots * gun.ap)
    if target is None:
        play = yield Plan(cost, area=path)
        me.values[gun.ammo] -= shots
        play.note(_BLIND, who=me, shots=shots)
        play.cut_short()
        return
    line = line_between(fight, me, target, stated)
    if not line.effect:  # what the shot has pierced hides nobody from it
        line = replace(line, cover=on_map(fight)[path[-2]].cover if path[1:] else 0)
    strike = shot(
        fight, me, gun, target, line.cover, ONE_HAND if one_handed else None, blindly=True
    )
    play = yield Plan(cost, target, line, area=path, forecast=strike.forecast)
    play.note(_BLIND, who=me, shots=shots)
    let_fly(play, me, Volley(gun, target, strike, shots))


def _first_in_line(
    fight: Fight, me: Creature, gun: Weapon, toward: Square
) -> tuple[list[Square], Creature | None]:
    path: list[Square] = []
    for square in course(fight, me, gun, toward):
        path.append(square)
        if found := [each for each in standing_on(fight, [square]) if each is not me]:
            return path, found[0]
    return path, None


def course(fight: Fight, me: Creature, gun: Weapon, toward: Square) -> Iterator[Square]:
    """The squares that a blind shot would cross, if it met nobody."""
    board = on_map(fight, toward)
    assert me.at
    can_pierce, last = "piercing" in gun.properties, None
    for square in board.ray(me.at, toward, me.sheet.size, pierces=int(can_pierce)):
        tile = board[square]
        same_pane = tile is Tile.GLASS and last is Tile.GLASS
        if tile in (Tile.WALL, Tile.DOOR, Tile.GLASS) and not same_pane:
            if not can_pierce:
                break
            can_pierce = False
        last = tile
        yield square
