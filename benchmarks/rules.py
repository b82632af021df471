"""Random legal play of each demo: attack rolls per CPU second, and as a share of the yardstick.

"Rules" counts only the time in which commands are checked and played. "With offers" adds the time
that it takes to list every offer and find a legal target for one.
"""

from collections.abc import Sequence
from random import Random
from time import process_time

from benchmarks.yardstick import attack_rolls_per_second
from omnitable.engine.commands.command import carry_out
from omnitable.engine.commands.random_play import random_command
from omnitable.engine.play import SeededPlay
from omnitable.engine.state.events import Attacked
from omnitable.files.encounters.beginning import begin
from omnitable.files.encounters.finding import open_encounter

FIGHTS = 60
ROUNDS = 10


def run(games: Sequence[str], fights: int) -> None:
    yardstick = attack_rolls_per_second()
    for game in games:
        setup, rng = open_encounter(f"{game}/demo"), Random(1)
        rolls, commands, in_rules, start = 0, 0, 0.0, process_time()
        for _ in range(fights):
            play = SeededPlay(fight := begin(setup, rng)[0], rng)
            while not fight.outcome and fight.round <= ROUNDS:
                command = random_command(fight, rng)
                chosen = process_time()
                carry_out(play, command)
                in_rules += process_time() - chosen
                commands += 1
            rolls += sum(isinstance(event, Attacked) for event in play.events)
        rate, overall = rolls / in_rules, rolls / (process_time() - start)
        print(
            f"{game:14} rules {rate:6,.0f} ({rate / yardstick:.2%}), with offers {overall:5,.0f}; "
            f"{commands / in_rules:6,.0f} commands a second, {commands / rolls:.1f} to a roll"
        )
