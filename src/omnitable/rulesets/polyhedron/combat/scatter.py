"""Landing a grenade on its square, and where it goes on a miss."""

from msgspec.structs import replace

from omnitable import dice
from omnitable.engine.state.events import Checked
from omnitable.engine.state.modifiers import Sum, add_up
from omnitable.grid import Tile
from omnitable.mechanics.effects import areas
from omnitable.mechanics.effects.areas import Area
from omnitable.mechanics.fifth.rolls import D20, natural
from omnitable.rulesets.polyhedron.sheets import Creature, Play
from omnitable.rulesets.polyhedron.weapons import Weapon

USUAL_THROW_DC = 10


def lands(play: Play, throw: D20, dc: Sum) -> bool:
    def on_target(result: Sum) -> bool:
        return natural(result) == 20 or (natural(result) != 1 and result.total >= dc.total)

    result = throw.roll(play, on_target)
    play.emit(Checked(throw.who, replace(result, label="the throw"), dc, on_target(result)))
    return on_target(result)


def scattered(play: Play, me: Creature, weapon: Weapon, area: Area) -> Area:
    """One square off, clockwise from north. A wall or the map's edge bounces it back."""
    fight, geometry = play.fight, play.fight.geometry
    die = dice.parse(f"1d{len(geometry.compass)}")
    roll = add_up("Scatter", (), play.roll(me, "Scatter", die))
    way, direction = list(geometry.compass.items())[roll.total - 1]
    if not (fight.board and area.centre):
        play.note("It lands one space {way}, which is still close enough.", way=way)
        return area
    there = geometry.step(area.centre, direction)
    solid = there not in fight.board or fight.board[there] in (Tile.WALL, Tile.DOOR, Tile.GLASS)
    if solid or not fight.board.line(area.centre, there).effect:
        play.note("It scatters {way}, and bounces back.", way=way)
        return area
    play.note("It scatters {way}, to {there}.", way=way, there=there)
    return areas.burst_at(fight, there, weapon.burst, area.line)
