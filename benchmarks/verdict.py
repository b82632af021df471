"""The wait for a verdict on each game's demo, beside the release. It needs Linux or macOS.

First, a real table is asked for the simulation as the page asks, and then every 50 ms for its
progress. The time runs until 100 fights are in an answer. A table is "ready" once the editor has
had its workers load the game, and "warm" once the editor has measured the fight on other dice.
The release starts its workers anew for each run, so it has one figure. The target is half of that.

Second, `omnitable simulate` runs with two workers, and then twice side by side with one. The share
is the first's fights a second against the pair's together, and the target is 90%. They take
turns seven times over, or once in the release, and each time is the median.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from statistics import median
from time import perf_counter, sleep

import httpx2
import psutil

from benchmarks.history import RELEASE, Environment, as_of, today
from benchmarks.room import Server, bearer, serving
from benchmarks.simulator import simulate

FIGHTS = 500
ON_SCREEN = 100
REPEATS = 7
EDITOR = {"fights": 60, "seed": 1}


def run(games: Sequence[str], fights: int) -> None:
    now = today()
    with as_of(RELEASE) as then:
        print(f"Seconds until {ON_SCREEN} fights are on screen")
        print(f"{'':16}{RELEASE:>8}{'cold':>16}{'ready':>16}{'warm':>16}")
        for game in games:
            old, new = _first_wait(then, game), [_first_wait(now, game), *_in_editor(now, game)]
            waits = "".join(f"{each:9.2f} ({each / old:4.0%})" for each in new)
            print(f"{game:16}{old:8.2f}{waits}", flush=True)
        print(f"\n{fights} fights: seconds with two workers and for the pair, and the share")
        print(f"{'':16}{RELEASE:>26}{'today':>26}")
        for game in games:
            shares = _two_workers(then, game, fights, 1), _two_workers(now, game, fights, REPEATS)
            print(f"{game:16}{''.join(shares)}", flush=True)


def _first_wait(source: Environment, game: str) -> float:
    with _table(source) as (gm, _):
        return _wait(gm, game, {"fights": 200, "seed": 2}, ON_SCREEN)


def _in_editor(source: Environment, game: str) -> Iterator[float]:
    """Ready, and then warm. Each has a table of its own."""
    for measured in (False, True):
        with _table(source) as (gm, server):
            gm.post("/simulations/workers", json={"rules": game}).raise_for_status()
            if measured:
                _wait(gm, game, EDITOR, EDITOR["fights"])
            _until_idle(server)
            yield _wait(gm, game, {"fights": 200, "seed": 2}, ON_SCREEN)


@contextmanager
def _table(source: Environment) -> Iterator[tuple[httpx2.Client, Server]]:
    with (
        serving(source) as server,
        httpx2.Client(
            base_url=f"http://{server.address}/api", headers=bearer(server.key), timeout=60
        ) as gm,
    ):
        gm.get("/games").raise_for_status()  # as the home page does, which loads the games
        yield gm, server
        _until_idle(server)  # the release complains if it is stopped before its workers


def _wait(gm: httpx2.Client, game: str, question: dict[str, int], fights: int) -> float:
    body = {"encounter": gm.get(f"/encounters/{game}/demo").json(), **question}
    start = perf_counter()
    view = gm.post("/simulations", json=body).raise_for_status().json()
    while view["played"] < fights:
        assert view["state"] == "running", view["reason"]
        sleep(0.05)
        view = gm.get(f"/simulations/{view['id']}").json()
    waited = perf_counter() - start
    gm.delete(f"/simulations/{view['id']}")
    return waited


def _until_idle(server: Server) -> None:
    def spent() -> float:
        with suppress(psutil.NoSuchProcess):
            return sum(sum(each.cpu_times()[:2]) for each in server.process.children())
        return 0

    before = -1.0
    while before != (before := spent()):
        sleep(0.3)


def _two_workers(source: Environment, game: str, fights: int, repeats: int) -> str:
    twos, pairs = [], []
    for _ in range(repeats):
        twos.append(simulate(source, f"{game}/demo", fights, workers=2).wall)
        pairs.append(_side_by_side(source, game, fights))
    two, pair = median(twos), median(pairs)
    return f"{two:14.1f}{pair:6.1f}{pair / (2 * two):6.0%}"


def _side_by_side(source: Environment, game: str, fights: int) -> float:
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(simulate, source, f"{game}/demo", fights) for _ in range(2)]
    return max(each.result().wall for each in runs)
