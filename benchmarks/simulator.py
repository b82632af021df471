"""`omnitable simulate` on the release's ten encounters, beside the release itself.

Each run is a whole process with one worker. The two versions take turns, three times over, and the
middle run of each is shown. It needs Linux or macOS.
"""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from statistics import geometric_mean
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks.bots import SKIRMISH
from benchmarks.history import RELEASE, Environment, as_of, today

FIGHTS = 500
REPEATS = 3
SECOND_ENCOUNTERS = {
    "action-points": "last-shuttle",
    "legends": "canyon-ambush",
    "ute": "three-way-deal",
    "polyhedron": "geth-uplink",
    "supplement": "warlords-gate",
}


class Run(NamedTuple):
    report: dict[str, Any]
    cpu: float
    wall: float
    megabytes: float

    @property
    def rate(self) -> float:
        return float(self.report["attack_rolls"] / self.cpu)

    def __str__(self) -> str:
        fights = self.report["fights"] / self.cpu
        return f"{self.rate:8,.0f} {fights:7.1f} {self.megabytes:4.0f}"


def run(games: Sequence[str], fights: int) -> None:
    now, gains = today(), []
    print(f"{fights} fights each: attack rolls and fights a CPU second, and MB of memory")
    print(f"{'':28}{RELEASE:>21}{'today':>21}")
    with as_of(RELEASE) as then:
        for game in games:
            for encounter in (f"{game}/demo", f"{game}/{SECOND_ENCOUNTERS[game]}"):
                runs = [simulate(each, encounter, fights) for each in (then, now) * REPEATS]
                old, new = _middle(runs[::2]), _middle(runs[1::2])
                gains.append(new.rate / old.rate)
                print(f"{encounter:28}{old}{new}  {gains[-1]:.2f} times", flush=True)
    print(f"at the geometric mean, {geometric_mean(gains):.2f} times the release's attack rolls")
    mirrored = simulate(now, str(SKIRMISH), fights).report
    print(f"the mirror skirmish: wins {mirrored['wins']}, draws {mirrored['draws']}")


def _middle(runs: Sequence[Run]) -> Run:
    return sorted(runs, key=lambda each: each.cpu)[len(runs) // 2]


def simulate(source: Environment, encounter: str, fights: int, workers: int = 1) -> Run:
    command = [sys.executable, "-m", "omnitable", "simulate", encounter, "--json", "--seed", "1"]
    command += ["--fights", str(fights), "--workers", str(workers)]
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=source) as process:
        assert process.stdout
        report = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    cpu, wall = usage.ru_utime + usage.ru_stime, perf_counter() - start
    return Run(report, cpu, wall, in_megabytes(usage.ru_maxrss))


def in_megabytes(maxrss: int) -> float:
    return maxrss / (2**20 if sys.platform == "darwin" else 2**10)
