"""The GM's lines in a scene that is off the table, while play goes on in the one that is on it."""

from random import Random

from omnitable.engine.commands.lines import GM, Line
from omnitable.engine.content.active_packs import take_in_homebrew
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.table.play.driver import Result, run_unattended
from omnitable.table.scenes.whereabouts import ELSEWHERE


def require_gm_line(line: Line) -> None:
    if line.who.lower() != GM:
        raise Refused(ELSEWHERE)


def run_off_table(scene: AnyFight, text: str, rng: Random) -> Result:
    """Nobody is asked to react or to roll, since the table has one question open at a time."""
    scene = scene.copy()
    take_in_homebrew(scene)
    result = run_unattended(scene, text, rng)
    after = result.fight
    if scene.exploring and not after.exploring:
        raise Refused("A fight starts on the table. Turn the table to this scene first.")
    if (after.options, after.secrecy.numbers) != (scene.options, scene.secrecy.numbers):
        raise Refused("That holds in every scene. Go back to the table to change it.")
    return result
