"""One worker's memory as it plays on, in each game's demo.

Each figure is the most that the process had held by then. The target is 200 MB, and flat.
It needs Linux or macOS.
"""

import resource
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from benchmarks.simulator import in_megabytes
from omnitable.analysis.simulator.batches import play_batch
from omnitable.analysis.simulator.scenarios import pack
from omnitable.analysis.simulator.workers import cores
from omnitable.files.encounters.finding import open_encounter

FIGHTS = 8000
SHARES = (1 / 16, 1 / 4, 1 / 2, 3 / 4, 1)


def run(games: Sequence[str], fights: int) -> None:
    counts = [round(fights * share) for share in SHARES]
    print(f"{'MB after so many fights':28}{''.join(f'{count:8,}' for count in counts)}")
    encounters = [f"{game}/demo" for game in games]
    with ProcessPoolExecutor(cores(), max_tasks_per_child=1) as pool:
        rows = pool.map(_peaks, encounters, repeat(counts))
        for encounter, peaks in zip(encounters, rows, strict=True):
            print(f"{encounter:28}{''.join(f'{peak:8.0f}' for peak in peaks)}", flush=True)


def _peaks(encounter: str, counts: Sequence[int]) -> list[float]:
    scenario, peaks = pack(open_encounter(encounter)), []
    for start, stop in zip([0, *counts], counts, strict=False):
        play_batch(scenario, 1, range(start, stop))
        peaks.append(in_megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))
    return peaks
