"""Undo and redo, and what the GM's log says of them: the deed in its own words, not its line."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from omnitable.engine.commands.command import speaker
from omnitable.engine.commands.lines import Line, parse_line
from omnitable.engine.errors import Refused
from omnitable.engine.log.facts import worded
from omnitable.engine.log.narration import in_words
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Entry
from omnitable.table.play.changes import Change
from omnitable.table.storage.store import Logged, Step, Store

if TYPE_CHECKING:
    from omnitable.table.play.campaign import Campaign


def undo_or_redo(store: Store, campaign: Campaign, line: Line, scene: AnyFight) -> Change:
    record, step, undoing = campaign.record, campaign.step, line.verb == "undo"
    if line.words or line.keys or line.faces:
        raise Refused(f"{line.verb} takes nothing after it.")
    if not (campaign.can_undo if undoing else campaign.can_redo):
        raise Refused(f"There is nothing to {line.verb}.")
    if not (what := campaign.undoes(scene) if undoing else campaign.redoes(scene)):
        raise Refused(f"The next thing to {line.verb} is in another scene. Go to the table.")
    if record.bots and campaign.on_table(scene):
        record = replace(record, bots_paused=True)  # or it would at once play the move again
    if campaign.pause and campaign.on_table(scene):
        return Change(replace(record, pause=None), _remark("undoes", what))
    if undoing:
        record = replace(record, step=step.back or 0, redo=[*record.redo, step.number])
        return Change(record, _remark("undoes", what), undone={step.number: True})
    step = store.step(record.id, record.redo[-1])
    record = replace(record, step=step.number, redo=record.redo[:-1])
    return Change(record, _remark("redoes", what), undone={step.number: False})


def deed_of(store: Store, campaign: Campaign, step: Step, seen_from: AnyFight) -> str | None:
    """It names its scene if that is off the table."""
    if step.scene != seen_from.id and not campaign.on_table(seen_from):
        return None
    first = store.first_entry_of(campaign.record.id, step.number)
    what = deed(seen_from, step.lines[0], [in_words(first)] if first else [])
    if step.scene == campaign.settled.id or step.scene not in campaign.state.scenes:
        return what
    return f"{what} ({campaign.state.scene(step.scene).scene.name})"


def deed(fight: AnyFight, text: str, entries: Sequence[Entry]) -> str:
    """`entries` are those of the line `text`."""
    return _end_of_turn(fight, text) or (f"“{entries[0].text}”" if entries else "a command.")


def _remark(does: str, what: str) -> list[Logged]:
    """The deed may be secret, so only the GM reads this."""
    return [Logged(worded(Entry(text=f"The GM {does} {what}", override=True)), None)]


def _end_of_turn(fight: AnyFight, text: str) -> str | None:
    """It has no entry of its own, only those of the turn that follows."""
    with suppress(Refused):
        line = parse_line(text)
        roles = fight.rules.roles
        if isinstance(line, Line) and line.verb in (roles.end, roles.end_for_team):
            who = speaker(fight, line)
            return f"the end of {f'{who.name}’s' if who else 'a'} turn."
    return None
