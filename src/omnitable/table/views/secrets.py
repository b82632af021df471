"""The fog as a screen draws it, and the secrets as the GM's controls show them."""

from functools import lru_cache

from omnitable.engine.combat.secrecy import ground_in_sight, lies_in_wait, sighted, under_fog
from omnitable.engine.content.display import Zone
from omnitable.engine.gm.secrets import NUMBERS
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import as_choices
from omnitable.grid import Board, Square, Tile
from omnitable.table.view_models.gm import OptionView, SecretsView

IN_SIGHT, EXPLORED, UNEXPLORED = ".-?"


def fog_rows(fight: AnyFight) -> list[str] | None:
    board, chart = under_fog(fight), fight.known.chart
    if not (board and chart):
        return None
    return list(_fog_rows(chart, ground_in_sight(fight, board, sighted(fight))))


@lru_cache(maxsize=32)
def _fog_rows(chart: Board, lit: int) -> tuple[str, ...]:
    signs = {ord(tile): UNEXPLORED if tile is Tile.UNSEEN else EXPLORED for tile in Tile}
    known, width = "".join(chart.rows).translate(signs), chart.width
    bits = zip(known, f"{lit:0{len(known)}b}"[::-1], strict=True)
    whole = "".join([IN_SIGHT if bit == "1" else sign for sign, bit in bits])
    return tuple(whole[start : start + width] for start in range(0, len(whole), width))


def in_sight(zones: list[Zone], fog: list[str]) -> list[Zone]:
    def lit(name: str) -> bool:
        x, y = Square.parse(name)
        return fog[y][x] == IN_SIGHT

    parts = (each.model_copy(update={"squares": [*filter(lit, each.squares)]}) for each in zones)
    return [each for each in parts if each.squares]


def secrets_view(fight: AnyFight) -> SecretsView:
    seen, secrecy = sighted(fight), fight.secrecy
    unseen = [each for each in people(fight).values() if each.id not in seen]
    return SecretsView(
        fog=secrecy.fog,
        numbers=OptionView(
            key="numbers",
            label="Enemy numbers",
            value=secrecy.numbers,
            choices=as_choices(NUMBERS),
        ),
        prowling=secrecy.prowling,
        unseen=[each.id for each in unseen],
        waiting=[each.id for each in unseen if lies_in_wait(fight, each)],
    )
