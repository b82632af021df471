"""`omnitable simulate` on the mirror skirmish, as a whole process. It needs Linux or macOS."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks.bots import SKIRMISH
from benchmarks.yardstick import attack_rolls_per_second

FIGHTS = 2000


class Run(NamedTuple):
    report: dict[str, Any]
    cpu: float
    wall: float
    megabytes: float


def run(games: Sequence[str], fights: int) -> None:
    yardstick = attack_rolls_per_second()
    one, two = _simulate(fights, workers=1), _simulate(fights, workers=2)
    rate = one.report["attack_rolls"] / one.cpu
    print(f"{rate:,.0f} attack rolls per CPU second: {rate / yardstick:.2%} of {yardstick:,.0f}")
    print(f"{fights / one.cpu:.0f} fights a second, {one.report['mean_rounds']:.1f} rounds each")
    print(f"wins {one.report['wins']}, draws {one.report['draws']}")
    print(f"two workers are {one.wall / two.wall:.2f} times as fast as one")
    with ThreadPoolExecutor() as pool:
        side_by_side = max(each.wall for each in pool.map(_simulate, [fights] * 2, [1] * 2))
    print(f"the machine's limit, from two runs side by side: {2 * one.wall / side_by_side:.2f}")
    print(f"memory: {one.megabytes:.0f} MB for {fights:,} fights")


def _simulate(fights: int, workers: int) -> Run:
    command = [sys.executable, "-m", "omnitable", "simulate", SKIRMISH, "--json", "--seed", "1"]
    start = perf_counter()
    process = subprocess.Popen(
        [*command, "--fights", str(fights), "--workers", str(workers)], stdout=subprocess.PIPE
    )
    with process:
        assert process.stdout
        report = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(report, usage.ru_utime + usage.ru_stime, perf_counter() - start, megabytes)
