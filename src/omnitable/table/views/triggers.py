"""A scene's triggers and its file's handouts, which only the GM is sent."""

from omnitable.engine.gm.trigger_words import read_back
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Choice
from omnitable.table.view_models.gm import TriggerView


def trigger_views(fight: AnyFight) -> list[TriggerView]:
    return [
        TriggerView(
            id=id,
            name=each.title,
            sentence=read_back(fight, each),
            lines=list(each.lines),
            area=[str(square) for square in sorted(each.squares)],
            armed=each.armed,
            needs_someone=each.needs_someone,
        )
        for id, each in fight.triggers.items()
    ]


def handout_choices(fight: AnyFight) -> list[Choice]:
    return [Choice(value=id, label=each.name) for id, each in fight.handouts.items()]
