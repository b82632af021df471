"""What one line does to a campaign, before any of it is saved."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from omnitable.table.play.steps import StepInTheMaking
from omnitable.table.scenes.state import CampaignState
from omnitable.table.secrecy.audiences import Audience, audience_in
from omnitable.table.storage.store import Logged, Record, Step


class Change(NamedTuple):
    """Nothing of it holds until it is on disk."""

    record: Record
    entries: Sequence[Logged] = ()
    step: Step | None = None
    undone: Mapping[int, bool] = {}
    audiences: Sequence[Audience] = ()  # of each entry that is told; with none, everyone
    making: StepInTheMaking | None = None  # of its step

    def telling(self, state: CampaignState, scene: str, entries: Sequence[Logged]) -> "Change":
        """With entries for the GM, and for those who are in that scene."""
        audience = audience_in(state, scene)
        entries = entries if audience else [Logged(facts, None) for facts, _ in entries]
        audiences = [audience for _, told in entries if told and audience]
        return self._replace(
            entries=[*self.entries, *entries], audiences=[*self.audiences, *audiences]
        )
