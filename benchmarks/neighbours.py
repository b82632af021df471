"""How long a large table's work takes, and how long a small table beside it is kept waiting.

A real server runs in a process of its own, and saves to disk. The small table rolls a die every
50 ms, while the large one does each of these:
  picture      uploads a PNG of 119 megapixels (target: under 600 MB)
  fog          lays fog on 300 x 300 squares with 1,500 small pillars (target: under 1 s)
  largest-fog  lays fog on 500 x 500 squares with 5,000 pillars, the limit of segments
  crowd        plays a command in UTE with 100 creatures a side (target: under 0.5 s)
  import       imports a year's campaign, of 15,000 commands, as a copy
  log          copies that year's log
The target for the longest wait is 0.5 s. Memory is the peak of the server and its children
together. The release does the same in the same run. --rows chooses among them.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event
from time import perf_counter

import httpx2
import psutil

from benchmarks.history import RELEASE, as_of, today
from benchmarks.large_tables import ROWS, Request, command, demo, started
from benchmarks.room import Server, bearer, serving


def client_of(server: Server) -> httpx2.Client:
    address, headers = f"http://{server.address}", bearer(server.key)
    limits = httpx2.Limits(keepalive_expiry=1)  # the server hangs up on one that is idle
    return httpx2.Client(
        base_url=address, headers=headers, limits=limits, trust_env=False, timeout=300
    )


def seconds_for(request: Request) -> float:
    start = perf_counter()
    request().raise_for_status()
    return perf_counter() - start


def megabytes(server: Server) -> float:
    total = 0
    for each in (server.process, *server.process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total / 1e6


@contextmanager
def sampling(measure: Callable[[], float], every: float) -> Iterator[list[float]]:
    samples, done = list[float](), Event()

    def sample() -> None:
        samples.append(measure())
        while not done.wait(every):
            samples.append(measure())

    with ThreadPoolExecutor(1) as thread:
        sampled = thread.submit(sample)
        try:
            yield samples
        finally:
            done.set()
        sampled.result()


def beside(server: Server, roll: Request, work: Request) -> str:
    with (
        sampling(lambda: seconds_for(roll), 0.05) as waits,
        sampling(lambda: megabytes(server), 0.02) as memory,
    ):
        taken = seconds_for(work)
    return f"takes {taken:6.2f} s, longest wait {max(waits):6.2f} s, {max(memory):5,.0f} MB"


def run(rows: Sequence[str]) -> None:
    with as_of(RELEASE) as release:
        for name, environment in {"today": today(), RELEASE: release}.items():
            with (
                serving(environment, name) as server,
                client_of(server) as gm,
                client_of(server) as few,
            ):
                roll = command(few, started(few, demo(few, "action-points")), "roll d20")
                for row in rows or ROWS:
                    print(f"{name:8} {row:12} {beside(server, roll, ROWS[row](gm))}", flush=True)
