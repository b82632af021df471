"""A question put to the simulator: one fight, a sweep, or tuning an enemy's number."""

import csv
import io
from collections.abc import Generator, Iterator
from contextlib import closing
from copy import copy, deepcopy
from dataclasses import dataclass, field

from omnitable.analysis.simulator.batches import simulate
from omnitable.analysis.simulator.intervals import wilson
from omnitable.analysis.simulator.scenarios import Scenario, pack
from omnitable.analysis.simulator.tally import NOBODY, Tally
from omnitable.analysis.simulator.verdicts import percent
from omnitable.analysis.simulator.workers import Workers
from omnitable.analysis.studies import stopping
from omnitable.analysis.studies.openings import opened, opponents
from omnitable.analysis.studies.tuning import Tried, next_number
from omnitable.analysis.studies.variations import NoRoom, number_of, parse_sweep, varied
from omnitable.analysis.view_models import Report
from omnitable.engine.errors import Refused
from omnitable.engine.text.names import listed
from omnitable.files.encounters.setup import Setup

MOST_TUNED = 12


@dataclass
class Study:
    """`vary` is KEY=A,B,C. `tune` names an enemy, whose number is sought that gives `wanted`."""

    setup: Setup
    fights: int | None  # for each value; with none, each goes on until it is settled
    seed: int
    vary: str | None = None
    tune: str | None = None
    wanted: float = 0.75
    reports: list[Report] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.vary and self.tune:
            raise Refused("Vary one thing or tune one enemy, and not both at once.")
        sweep = f"{self.tune}.count=0..{MOST_TUNED}" if self.tune else self.vary
        self.key, labels = parse_sweep(sweep) if sweep else ("", [""])
        self.opening = opened(self.setup)
        self._setups: dict[str, Setup] = {}
        self._tallies: dict[str, Tally] = {}
        self._finished: dict[str, Report] = {}
        self.growing: str | None = None  # the value that is being played
        self.done = False
        self._left_out: dict[str, str] = {}  # each value for which there is no room, and why
        for label in labels:
            try:
                self._setups[label] = (
                    varied(self.opening, self.key, label) if sweep else self.opening
                )
            except NoRoom as refusal:
                self._left_out[label] = str(refusal)
        if not self._setups:
            raise Refused(self._left_out[labels[0]])
        # An encounter that opens fighting is played as it is written, even with one side.
        if self.setup.title or not self.setup.fight.scene.opens_fighting:
            self._require_two_sides()

    def _require_two_sides(self) -> None:
        fights, name = [each.fight for each in self._setups.values()], self.setup.fight.scene.name
        if not any(map(opponents, fights)):
            raise Refused(f"{name} has no enemy, so there is no fight to simulate.")
        if not any(each.team(each.scene.party) for each in fights):
            raise Refused(
                f"{name} has nobody of the party in it, so there is no fight to simulate."
            )

    @property
    def played(self) -> int:
        return sum(report.fights for report in self.reports)

    @property
    def planned(self) -> int:
        """The most that it could take."""
        if self.done:
            return self.played
        finished = self._finished
        to_come = (len(self._setups) - len(finished)) * (self.fights or stopping.MOST_FIGHTS)
        return to_come + sum(each.fights for each in finished.values())

    @property
    def tuned(self) -> Report | None:
        whole = [each for each in self.reports if self.tune and each.label in self._finished]
        # Of several that the party always wins, the largest is the nearest to a challenge.
        return min(reversed(whole), key=lambda each: abs(each.chance - self.wanted), default=None)

    @property
    def note(self) -> str | None:
        """What a sweep left out, or why tuning found no number on one side of the wanted chance."""
        why = next(iter(self._left_out.values()), "")
        if not self.tune:
            return f"Not tried: {', '.join(self._left_out)}. {why}" if why else None
        if not self.done:
            return None
        chances = [each.chance for each in self.reports]
        tried = f"Tried {self.reports[0].label} to {self.reports[-1].label}, and the party"
        if max(chances) < self.wanted:
            return f"{tried} wins {percent(max(chances))}% at best."
        if min(chances) <= self.wanted:
            return None
        why = why or "Tuning goes no higher: try a stronger enemy, or a sweep."
        return f"{tried} still wins {percent(min(chances))}%. {why}"

    @property
    def why_stopped(self) -> str | None:
        """Of one that was given no number of fights, once it is done."""
        if self.fights or not self.done:
            return None
        close = [each.label for each in self.reports if not self._is_settled(each)]
        if self.tune and close:
            return f"With {listed(close)}, the chance is too near the wanted one to tell apart."
        if self.tune:
            return "More would hardly change the answer."
        if not close:
            return f"More would hardly change the verdict{'s' if self.key else ''}."
        which = f"With {listed(close)}, it" if self.key else "It"
        return f"{which} is close to the line between two verdicts."

    def scenario(self, label: str) -> Scenario:
        return pack(self._setups[label])

    def continued(self, fights: int) -> "Study":
        """One that has not been run, and that will play on from where this one has ended."""
        if any(each.fights > fights for each in self._tallies.values()):
            raise Refused(f"More than {fights:,} fights have been played already.")
        study = copy(self)
        study.fights, study.done, study.growing = fights, False, None
        study._tallies, study._finished = deepcopy(self._tallies), {}
        study.reports = [] if self.tune else self.reports  # the search may take another way
        return study

    def run(self, crew: Workers) -> Generator[None, None, None]:
        """Pauses whenever `reports` has grown. Closing it cancels the rest."""
        for label in self._numbers_to_try() if self.tune else self._setups:
            self.growing = label
            yield from self._play(label, crew)
        self.growing, self.done = None, True

    def _numbers_to_try(self) -> Iterator[str]:
        first = number_of(self.opening.fight, self.key.partition(".")[0])
        tried: dict[int, Tried] = {}
        while (number := next_number(tried, self.wanted, first, len(self._setups) - 1)) is not None:
            yield str(number)
            report = self._finished[str(number)]
            tried[number] = Tried(report.chance, report.interval)

    def _play(self, label: str, crew: Workers) -> Iterator[None]:
        total = self._tallies.setdefault(label, Tally())
        numbers = range(total.fights, self.fights or stopping.MOST_FIGHTS)
        looks = () if self.fights else tuple(stopping.LOOKS)
        with closing(simulate(self.scenario(label), numbers, self.seed, crew, looks)) as batches:
            for batch in batches:
                total.add(batch)
                report = self._report(label)
                if total.fights in looks and self._is_settled(report):
                    break
                yield
        self._finished = self._finished | {label: self._report(label)}
        yield

    def _report(self, label: str) -> Report:
        """It takes its place among the reports, in a new list, as other threads read the old."""
        interval = wilson if self.fights else stopping.interval
        report = self._tallies[label].report(self._setups[label].fight, label, interval)
        reports = {each.label: each for each in (*self.reports, report)}
        self.reports = [reports[each] for each in self._setups if each in reports]
        return report

    def _is_settled(self, report: Report) -> bool:
        wins = report.wins.get(report.party, 0)
        if self.tune:
            return stopping.is_clear_of(self.wanted, wins, report.fights)
        return stopping.is_settled(wins, report.draws, report.fights)

    def as_csv(self) -> str:
        """A row for each creature in each variation, and one for any damage that none caused."""
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(
            f"value,fights,win_chance,win_low,win_high,draws,mean_rounds,{_FATE},seed".split(",")
        )
        for each in self.reports:
            whole = (
                each.label,
                each.fights,
                each.chance,
                *each.interval,
                each.draws,
                each.mean_rounds,
            )
            fates = [(f.name, f.team, f.down, f.dead, f.dealt, f.taken) for f in each.creatures]
            if each.dealt_by_nobody:
                fates.append((NOBODY, "", 0, 0, each.dealt_by_nobody, 0))
            writer.writerows(map(_cell, (*whole, *fate, self.seed)) for fate in fates)
        return text.getvalue()


_FATE = "creature,team,down_chance,death_chance,damage_dealt,damage_taken"


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.startswith(("=", "+", "-", "@", "\t", "\r")) else value
    return round(value, 4) if isinstance(value, float) else value
