"""Answers left beforehand, so that a command need not wait for someone who is away.

They are kept outside the campaign's steps, so that undo leaves them alone.
"""

from __future__ import annotations

from secrets import token_hex
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.table.play.driver import Result
from omnitable.table.play.seating import Seating
from omnitable.table.seats import Claim
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store
from omnitable.table.view_models.actions import QuestionView

if TYPE_CHECKING:
    from omnitable.table.play.campaign import Campaign

Answer = Literal["always", "never", "ask"]

_THE_GMS = "gm"  # the id of what holds for every creature that no seat plays


class Standing(BaseModel):
    """One creature's. Whatever is not set falls back on something more general."""

    reactions: dict[str, Answer] = {}  # by kind
    other: Answer | None = None
    roll_for_me: bool | None = None  # dice that another's command calls for
    # The kinds that it has been asked about and its game does not list, with their names.
    unlisted: dict[str, str] = {}

    def answer_to(self, kind: str, drastic: bool = False) -> Answer:
        general = "never" if drastic and self.other == "always" else self.other
        return self.reactions.get(kind) or general or "ask"


class _Kept(Standing):
    whose: Claim | None = None
    in_party: bool = False

    def is_of(self, creature: AnyCreature, fight: AnyFight) -> bool:
        claim = self.whose
        if claim is None:
            return False
        # A ready-made member gets another sheet with its first gift.
        same = (claim.id, claim.name) == (creature.id, creature.name)
        member = self.in_party and creature.team == fight.scene.party
        return (same and member) or claim.find(fight) is creature


class StandingAnswers:
    def __init__(self, store: Store, campaign: Campaign) -> None:
        self._documents = Documents(store, "standing-answers", campaign.record.id)
        self._seating = Seating(store, campaign)

    def of_the_gm(self) -> Standing:
        return Standing(**self._documents.get(_THE_GMS) or {})

    def set_for_the_gm(self, standing: Standing) -> None:
        self._documents.put(_THE_GMS, standing.model_dump())

    def own(self, creature: AnyCreature, fight: AnyFight) -> Standing:
        """Only what has been set for this creature."""
        return self._find(creature, fight)[1]

    def set(self, creature: AnyCreature, fight: AnyFight, standing: Standing) -> None:
        whose = {"whose": Claim.on(creature, fight), "in_party": creature.team == fight.scene.party}
        self._documents.put(self._find(creature, fight)[0], standing.model_dump() | whose)

    def of(self, creature: AnyCreature, fight: AnyFight) -> Standing:
        """All that holds for it, with the GM's general answers if no seat plays it."""
        own, general = self.own(creature, fight), self.of_the_gm()
        if general == Standing() or self._seating.playing(creature.id, fight):
            return own
        rolls = general.roll_for_me if own.roll_for_me is None else own.roll_for_me
        return own.model_copy(update={"other": own.other or general.other, "roll_for_me": rolls})

    def line_for(self, result: Result) -> str | None:
        """The line that answers its question, unless a person has to."""
        question, fight = result.question, result.fight
        if question is None:
            return None
        who = fight.creatures[question.who]
        standing = self.of(who, fight)
        if question.count:
            is_away = standing.roll_for_me or who.id in result.reacted_unasked
            return f"{who.id}: pass" if is_away and who is not result.command.me else None
        answers = [standing.answer_to(each.kind, each.drastic) for each in question.reactions]
        if "always" in answers:
            return question.reactions[answers.index("always")].first.value
        return None if "ask" in answers else f"{who.id}: pass"

    def note_kinds(self, question: QuestionView, fight: AnyFight) -> None:
        """So that a game which lists none of its reactions still has them to choose from."""
        who = fight.creatures[question.who]
        own = self.own(who, fight)
        listed = {*own.unlisted, *(each.id for each in fight.rules.reaction_kinds(who))}
        if new := {each.kind: each.name for each in question.reactions if each.kind not in listed}:
            self.set(who, fight, own.model_copy(update={"unlisted": own.unlisted | new}))

    def _find(self, creature: AnyCreature, fight: AnyFight) -> tuple[str, Standing]:
        for id, document in reversed(self._documents.all().items()):
            if _Kept(**document).is_of(creature, fight):
                return id, Standing(**document)
        return token_hex(6), Standing()
