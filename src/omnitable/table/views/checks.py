"""The skills and abilities that can be rolled from a creature's sheet."""

from contextlib import suppress
from typing import Literal

from omnitable.engine.commands.command import understand
from omnitable.engine.commands.lines import Line
from omnitable.engine.content.active_packs import with_new_homebrew
from omnitable.engine.errors import Refused
from omnitable.engine.log.facts import signed
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import as_title
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import as_seen


class CheckView(Shown):
    kind: Literal["ability", "skill"]
    label: str
    bonus: str  # as things stand, with its statuses
    line: str


def checks_of(fight: AnyFight, who: str, seat: Seat | None) -> list[CheckView]:
    """None for a creature that this seat does not command, or that is down."""
    fight = as_seen(with_new_homebrew(fight), seat)
    me, rules = fight.creatures.get(who), fight.rules
    if me is None or (seat and who not in seat.combatants) or not rules.conscious(me):
        return []
    abilities = [_check(fight, me, "ability", id) for id in rules.abilities]
    skills = [_check(fight, me, "skill", id) for id in {*rules.skills, *fight.scene.skills}]
    return [*filter(None, abilities), *sorted(filter(None, skills), key=lambda each: each.label)]


def _check(
    fight: AnyFight, me: AnyCreature, kind: Literal["ability", "skill"], id: str
) -> CheckView | None:
    """The game's own verb is the judge of what can be rolled, and its forecast gives the bonus."""
    with suppress(Refused):
        command = understand(fight, Line(me.id, fight.rules.roles.check, (id,)))
        forecast = next(command.verb.call(fight, me, command.arguments)).forecast
        roll = forecast()[0] if forecast else None
        label, bonus = (roll.label, signed(roll.total)) if roll else (as_title(id), "")
        line = f"{me.id}: {command.verb.name} {id}"
        return CheckView(kind=kind, label=label, bonus=bonus, line=line)
    return None
