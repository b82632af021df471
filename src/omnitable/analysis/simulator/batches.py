"""Many fights, in batches, on any number of workers.

Each fight has a seed of its own, and batches are counted in order. So the tally of a given number
of fights does not depend on who played them, or how fast.
"""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future
from itertools import islice

from omnitable.analysis.garbage_collector import seldom_collected
from omnitable.analysis.simulator.fights import ROUND_LIMIT, start_bot_fight
from omnitable.analysis.simulator.scenarios import Scenario, unpack
from omnitable.analysis.simulator.tally import Tally
from omnitable.analysis.simulator.workers import Workers
from omnitable.rulesets import ruleset

CAVEAT = (
    "Bots are not players: they do not scheme or talk, so take this as a guide. "
    f"A fight still going after {ROUND_LIMIT} rounds is a draw."
)
AHEAD = 4  # batches handed out for each worker, so that none waits for a slower one


def fight_seed(seed: int, number: int) -> str:
    """The same for every value of a sweep, so that luck tells them apart as little as it can."""
    return f"{seed}/{number}"


def load_game(game: str | None) -> None:
    """For a worker with time to spare. With no game, it has still imported the engine."""
    if game:
        ruleset(game)


@seldom_collected()
def play_batch(scenario: Scenario, seed: int, numbers: range) -> Tally:
    setup, tally = unpack(scenario), Tally()
    for number in numbers:
        tally.play(start_bot_fight(setup, fight_seed(seed, number)), number)
    return tally


def simulate(
    scenario: Scenario, numbers: range, seed: int, crew: Workers, looks: Sequence[int] = ()
) -> Generator[Tally, None, None]:
    """The tally of each batch, of which one ends at each look. Closing it cancels the rest."""
    batches = _batches(numbers, crew, looks)
    if crew.executor is None:
        yield from (play_batch(scenario, seed, batch) for batch in batches)
        return
    waiting = deque[Future[Tally]]()
    try:
        while True:
            for batch in islice(batches, AHEAD * crew.size - len(waiting)):
                waiting.append(crew.executor.submit(play_batch, scenario, seed, batch))
            if not waiting:
                return
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _batches(numbers: range, crew: Workers, looks: Sequence[int]) -> Iterator[range]:
    """They shrink toward the end, so that the workers finish together."""
    while numbers:
        to_looks = (look - numbers.start for look in looks if look > numbers.start)
        size = max(1, min(crew.batch, len(numbers) // (2 * crew.size), *to_looks))
        yield numbers[:size]
        numbers = numbers[size:]
