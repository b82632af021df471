"""A question put to the simulator: one fight, a sweep, or tuning an enemy's number."""

import csv
import io
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field

from omnitable.analysis.openings import opened, opponents
from omnitable.analysis.scenarios import Scenario, pack
from omnitable.analysis.simulator import Workers, simulate
from omnitable.analysis.tally import NOBODY, percent
from omnitable.analysis.variations import NoRoom, parse_sweep, varied
from omnitable.analysis.view_models import Report
from omnitable.engine.errors import Refused
from omnitable.files.encounters.setup import Setup

MOST_TUNED = 12


@dataclass
class Study:
    """`vary` is KEY=A,B,C. `tune` names an enemy, whose number rises until `wanted` is passed."""

    setup: Setup
    fights: int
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
        return self.fights * len(self._setups)

    @property
    def tuned(self) -> Report | None:
        whole = [each for each in self.reports if self.tune and each.fights == self.fights]
        # Of several that the party always wins, the largest is the nearest to a challenge.
        return min(reversed(whole), key=lambda each: abs(each.chance - self.wanted), default=None)

    @property
    def note(self) -> str | None:
        """What a sweep left out, or why tuning ended above the wanted chance."""
        why = next(iter(self._left_out.values()), "")
        if not self.tune:
            return f"Not tried: {', '.join(self._left_out)}. {why}" if why else None
        if self.played < self.planned or (last := self.reports[-1]).chance <= self.wanted:
            return None
        tried = f"Tried 0 to {last.label}, and the party still wins {percent(last.chance)}%."
        return f"{tried} {why or 'Tuning goes no higher: try a stronger enemy, or a sweep.'}"

    def scenario(self, label: str) -> Scenario:
        return pack(self._setups[label])

    def run(self, crew: Workers) -> Generator[None, None, None]:
        """Pauses whenever `reports` has grown. Closing it cancels the rest."""
        for place, (label, setup) in enumerate(self._setups.items()):
            with closing(simulate(pack(setup), self.fights, self.seed, crew)) as tallies:
                for tally in tallies:
                    self.reports = [*self.reports[:place], tally.report(setup.fight, label)]
                    yield
            if self.tune and self.reports[-1].chance < self.wanted:
                return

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
