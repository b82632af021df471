"""A command that is part of the way through, as it is kept until its question is answered."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Entry
from omnitable.files.snapshots import Snapshots
from omnitable.table.play.driver import Attempt
from omnitable.table.seats import Seat
from omnitable.table.view_models.actions import QuestionView


class Pause(NamedTuple):
    attempt: Attempt
    question: QuestionView
    fight: AnyFight
    entries: Sequence[tuple[Entry, Entry | None]]  # so far: the GM's, and the players'
    asked: str  # when, in ISO 8601

    def dump(self, snapshots: Snapshots) -> dict[str, Any]:
        return {
            "attempt": asdict(self.attempt),
            "question": self.question.model_dump(),
            "fight": snapshots.dump(self.fight),
            "entries": [[each and each.model_dump() for each in pair] for pair in self.entries],
            "asked": self.asked,
        }

    @classmethod
    def load(cls, snapshots: Snapshots, saved: Mapping[str, Any]) -> "Pause":
        return cls(
            Attempt(**saved["attempt"]),
            QuestionView(**saved["question"]),
            snapshots.load(saved["fight"]),
            [(Entry(**entry), told and Entry(**told)) for entry, told in saved["entries"]],
            saved.get("asked", ""),
        )

    def read_by(self, seat: Seat | None) -> list[Entry]:
        if seat is None:
            return [entry for entry, _ in self.entries]
        own, told = seat.at(self.fight).combatants, (each for _, each in self.entries if each)
        return [each for each in told if each.kind != "answer" or each.who in own]
