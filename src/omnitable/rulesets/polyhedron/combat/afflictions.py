"""Giving statuses and marks, and ending them."""

from msgspec.structs import replace

from omnitable.engine.combat.durations import as_given
from omnitable.engine.state.events import Figure
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.statuses import Status
from omnitable.mechanics.fifth import senses
from omnitable.rulesets.polyhedron.sheets import Creature, Play
from omnitable.rulesets.polyhedron.statuses import in_words


def give(play: Play, target: Creature, status: Status, effect: Effect) -> None:
    """The newer replaces the older, unless that is stronger, or would have lasted longer."""
    old, marks = target.effects.get(status.id), status.id == "marked"
    if old and not marks:
        longer = not old.ending and (
            not old.until or senses.outlasts(play.fight, old.until, effect.until)
        )
        if old.amount > effect.amount or (longer and old.amount == effect.amount):
            return
    if not play.fight.rules.inflict(play, target, status, effect):
        return
    if not old or old.amount != effect.amount or (marks and old.about != effect.about):
        ends = " A {save} save ends it." if effect.ending else ""
        facts = {"state": Figure(in_words(status, effect.amount)), "plain": in_words(status, 0)}
        facts |= {"vaguely": "{who} is {plain}." + ends}
        save = effect.ending and effect.ending.save.capitalize()
        play.note("{who} is {state}." + ends, "status", who=target, save=save, **facts)


def afflict(play: Play, target: Creature, name: str, source: Creature, until: Until | None) -> None:
    status = play.fight.scene.statuses[name]
    give(
        play, target, status, replace(as_given(play.fight, target, status, by=source), until=until)
    )


def mark(play: Play, by: Creature, target: Creature, until: Until) -> None:
    afflict(play, target, "marked", by, until)


def relieve(play: Play, who: Creature, name: str) -> None:
    if who.effects.pop(name, None):
        status = play.fight.scene.statuses[name]
        play.note("{status} ends for {who}.", "status", status=status, who=who)


def drop_marks_of(play: Play, marker: Creature) -> None:
    for each in play.fight.creatures.values():
        if (held := each.effects.get("marked")) and held.about == marker.id:
            relieve(play, each, "marked")
