"""What one line does to a campaign, before any of it is saved."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from omnitable.engine.state.fight import AnyFight
from omnitable.table.play.steps import StepInTheMaking
from omnitable.table.secrecy.audiences import Audience
from omnitable.table.storage.store import Logged, Record, Step


class Change(NamedTuple):
    """Nothing of it holds until it is on disk."""

    record: Record
    entries: Sequence[Logged] = ()
    step: Step | None = None
    undone: Mapping[int, bool] = {}
    audiences: Sequence[Audience] = ()  # of each entry that is told; with none, everyone
    making: StepInTheMaking | None = None  # of its step

    def telling(self, audience: Audience | None, entries: Sequence[Logged]) -> "Change":
        """With entries for the GM, and for that audience if there is one."""
        entries = entries if audience else [Logged(facts, None) for facts, _ in entries]
        audiences = [audience for _, told in entries if told and audience]
        return self._replace(
            entries=[*self.entries, *entries], audiences=[*self.audiences, *audiences]
        )

    def starts_a_turn(self, before: AnyFight) -> bool:
        """An undo counts, since whoever's turn it is then has only now been asked again."""
        after = self.making.state.fight if self.making else before
        was, now = ((each.id, each.round, each.turn) for each in (before, after))
        return bool(self.undone) or was != now
