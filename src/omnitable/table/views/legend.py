"""What each kind of square is called."""

from omnitable.engine.ruleset import AnyRuleset
from omnitable.grid import Tile

_NAMES = {
    Tile.FLOOR: "Floor",
    Tile.WALL: "Wall",
    Tile.DIFFICULT: "Difficult ground",
    Tile.GLASS: "Glass",
    Tile.SMOKE: "Smoke",
    Tile.DOOR: "Closed door",
    Tile.OPEN_DOOR: "Open door",
}


def legend(rules: AnyRuleset) -> dict[str, str]:
    """By sign. Each game has its own words for cover."""
    covers = {tile: rules.covers[tile.cover - 1] for tile in Tile if tile.cover}
    return {tile.value: name for tile, name in (_NAMES | covers).items()}
