"""CPU time for exact odds: the attacks on one target that bots make in each demo, and a volley."""

from collections.abc import Sequence
from statistics import median
from time import process_time

from omnitable.analysis.garbage_collector import seldom_collected
from omnitable.analysis.odds.commands import command_odds
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.engine.state.fight import AnyFight
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.missions import set_up

FIGHTS = 2

VOLLEY = {
    "rules": "action-points",
    "order": ["a"],
    "combatants": {
        "a": {"template": "okoro", "team": "squad"},
        "b": {"template": "blue-suns-legionnaire", "team": "mercs"},
    },
}


@seldom_collected()  # as at the table
def run(games: Sequence[str], fights: int) -> None:
    for game in games:
        times = []
        for number in range(fights):
            play = start_bot_fight(open_encounter(f"{game}/demo"), str(number))
            before = play.fight.copy()
            for command in play_out(play):
                mine = command.within(before) if command.verb.name == "attack" else None
                if mine and not mine.plan(before).area:
                    times.append(_timed(before, str(command)))
                before = play.fight.copy()
        (slowest, _), sampled = max(times), sum(not exact for _, exact in times)
        print(
            f"{game:14} one attack: median {median(ms for ms, _ in times):.1f} ms, "
            f"slowest {slowest:.0f} ms, {sampled} of {len(times)} sampled"
        )
    ms, exact = _timed(start_bot_fight(set_up(VOLLEY), "").fight, "a: attack b shots=6")
    print(f"six shots of 2d6+2 at 25 shields and 50 vitals: {ms:.0f} ms, exact: {exact}")


def _timed(fight: AnyFight, line: str) -> tuple[float, bool]:
    start = process_time()
    odds = command_odds(fight, [line])
    return 1000 * (process_time() - start), odds.samples is None
