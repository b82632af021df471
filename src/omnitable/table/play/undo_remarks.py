"""What the GM's log says of an undo or a redo: the deed in its own words, and not its line."""

from collections.abc import Sequence
from contextlib import suppress

from omnitable.engine.commands.command import speaker
from omnitable.engine.commands.lines import Line, parse_line
from omnitable.engine.errors import Refused
from omnitable.engine.log.facts import worded
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Entry
from omnitable.table.storage.store import Logged


def deed(fight: AnyFight, text: str, entries: Sequence[Entry]) -> str:
    """`entries` are those of the line `text`."""
    return _end_of_turn(fight, text) or (f"“{entries[0].text}”" if entries else "a command.")


def remark(does: str, what: str) -> list[Logged]:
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
