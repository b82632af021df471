"""The standing answers that a key may read and change."""

from collections.abc import Iterator

from omnitable.engine.play import ReactionKind
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.log_entries import Shown
from omnitable.table.play.standing_answers import Answer, Standing, StandingAnswers
from omnitable.table.seats import Seat


class ReactionRow(Shown):
    kind: str
    name: str
    always: str  # what "always" does, where there can be several choices
    answer: Answer
    own: bool  # it has been set, and does not just follow `other`


class StandingView(Shown):
    who: str  # a creature, or "gm" for all those that no seat plays
    name: str
    reactions: list[ReactionRow]
    other: Answer
    roll_for_me: bool


def standing_views(
    answers: StandingAnswers, scene: AnyFight, seat: Seat | None
) -> Iterator[StandingView]:
    if seat is None:
        yield _view("gm", "All that no player plays", answers.of_the_gm(), [])
    for id, creature in people(scene).items():
        if seat is None or id in seat.combatants:
            standing = answers.of(creature, scene)
            yield _view(id, creature.name, standing, kinds_for(creature, scene, standing))


def kinds_for(creature: AnyCreature, scene: AnyFight, standing: Standing) -> list[ReactionKind]:
    unlisted = (ReactionKind(id, name) for id, name in standing.unlisted.items())
    kinds: dict[str, ReactionKind] = {}
    for each in (*scene.rules.reaction_kinds(creature), *unlisted):
        kinds.setdefault(each.id, each)
    return list(kinds.values())


def _view(who: str, name: str, standing: Standing, kinds: list[ReactionKind]) -> StandingView:
    rows = [
        ReactionRow(
            kind=each.id,
            name=each.name,
            always=each.always,
            answer=standing.answer_to(each.id, each.drastic),
            own=each.id in standing.reactions,
        )
        for each in kinds
    ]
    return StandingView(
        who=who,
        name=name,
        reactions=rows,
        other=standing.other or "ask",
        roll_for_me=bool(standing.roll_for_me),
    )
