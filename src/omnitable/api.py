"""Omnitable from Python. These names keep working; every other module is internal."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from omnitable.analysis.simulator.workers import Workers
from omnitable.analysis.studies.study import Study
from omnitable.engine.errors import Refused, Unusable
from omnitable.files.documents import Document, at_place
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.missions import set_up, set_up_fight
from omnitable.files.encounters.setup import Setup
from omnitable.table.play.campaign import Campaign
from omnitable.table.scripts import play_script, report
from omnitable.table.storage.store import Store

__all__ = ["Fight", "Refused", "Unusable", "simulate"]

Encounter = str | Path | dict[str, Any]
"""A file, a bundled name such as `ute/demo`, or a file's tables."""


class Fight:
    """One encounter, or a mission from its first scene. It is not saved."""

    def __init__(self, encounter: Encounter, seed: int | None = None) -> None:
        self._campaign = Campaign.start(Store(), _set_up(encounter), Random(seed))

    def play(self, *lines: str) -> None:
        """As a script: it stops at a line that is `Refused`, and passes unanswered reactions."""
        for refusal in play_script(self._campaign, "\n".join(lines)):
            raise Refused(refusal.reason)

    def state(self) -> dict[str, Any]:
        """What `omnitable play --json` prints."""
        return report(self._campaign)


def simulate(
    encounter: Encounter, fights: int = 500, seed: int = 0, scene: str | None = None
) -> dict[str, Any]:
    """What `omnitable simulate --json` prints, worked out in this process."""
    if fights < 1:
        raise Unusable("fights: It must be 1 or more.")
    setup = _set_up(encounter, partial(set_up_fight, scene=scene))
    with at_place(""):
        study = Study(setup, fights, seed)
    with ThreadPoolExecutor(1) as worker:
        for _ in study.run(Workers(worker, 1)):
            pass
    return study.reports[0].model_dump(mode="json") | {"seed": seed}


def _set_up(encounter: Encounter, opening: Callable[[Document], Setup] = set_up) -> Setup:
    setup = (
        opening(encounter)
        if isinstance(encounter, dict)
        else open_encounter(str(encounter), opening)
    )
    for warning in setup.warnings:
        logging.getLogger("omnitable").warning("Warning: %s", warning)
    return setup._replace(warnings=())
