"""The play of a step that reaches beyond the scene on the table."""

from random import Random
from typing import Any

from omnitable.engine.play import SeededPlay
from omnitable.engine.state.fight import AnyFight
from omnitable.table.scenes.state import CampaignState


class CampaignPlay(SeededPlay[Any, Any]):
    """Its `fight` is the scene on the table."""

    def __init__(self, state: CampaignState, rng: Random) -> None:
        super().__init__(state.fight, rng)
        self.state = state
        self.elsewhere: list[SeededPlay[Any, Any]] = []

    def turn_to(self, scene: str) -> AnyFight:
        self.fight = self.state.turn_to(scene)
        return self.fight

    def unlogged(self, fight: AnyFight) -> SeededPlay[Any, Any]:
        """For a change to another scene, of which the log says nothing."""
        return SeededPlay(fight, self.rng)

    def told_in(self, fight: AnyFight) -> SeededPlay[Any, Any]:
        """For what is logged for those who are in that scene once the step is over."""
        self.elsewhere.append(SeededPlay(fight, self.rng))
        return self.elsewhere[-1]
