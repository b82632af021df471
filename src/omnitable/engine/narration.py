"""Turns events into the sentences and working of the log."""

from collections.abc import Iterable
from itertools import pairwise, starmap
from string import Formatter
from typing import Any

from omnitable.engine.events import Attacked, Checked, Damaged, Event, Harm, Healed, Moved, Note
from omnitable.engine.log import Entry, Face, Step, Term, Tone
from omnitable.engine.modifiers import Modifier, Reason, Sum, Times
from omnitable.engine.names import counted, listed
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state import Creature
from omnitable.grid import distance

_STRIKES = {"miss": "misses", "graze": "grazes", "hit": "hits", "critical": "hits"}


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list):
            return listed(self.format_field(each, format_spec) for each in value)
        if isinstance(value, int) and format_spec:
            return signed(value) if format_spec == "+" else counted(value, format_spec)
        return str(getattr(value, "name", value))


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def sentence(note: Note) -> str:
    return _Wording().vformat(note.template, (), note.facts)


def step(total: Sum) -> Step:
    roll = total.roll
    terms = [_term(term) for term in total.terms]
    if roll is None:
        return Step(label=total.label, terms=terms, total=total.total)
    return Step(
        label=total.label,
        notation=str(roll.dice),
        dice=[Face(**die._asdict()) for die in roll.faces],
        terms=terms,
        total=total.total,
    )


def narrate(rules: AnyRuleset, event: Event) -> Entry:
    match event:
        case Note():
            who, target = (event.facts.get(key) for key in ("who", "target"))
            return Entry(
                text=sentence(event),
                kind=event.kind,
                who=who.id if isinstance(who, Creature) else None,
                target=target.id if isinstance(target, Creature) else None,
                working=[step(each) for each in event.working],
            )
        case Moved():
            return _move(rules, event)
        case Attacked():
            return _attack(rules, event)
        case Checked():
            return _check(event)
        case Damaged(target, cause, harm):
            text = f"{target.name} takes {harm.points or 'no'} damage from {cause}."
            if floor := _already_at_nothing(rules, harm):
                text = f"{target.name} takes damage from {cause}, {floor}."
            return Entry(
                text=text,
                kind="damage",
                target=target.id,
                working=_harm(rules, harm),
            )
        case Healed(target, cause, harm):
            gains = listed(
                _points(after - before, rules.bar(bar).label.lower())
                for bar, before, after in harm.changes
                if after != before
            )
            return Entry(
                text=f"{target.name} regains {gains or 'nothing'} from {cause}.",
                kind="heal",
                target=target.id,
                working=_harm(rules, harm),
            )


def _points(amount: int, bar: str) -> str:
    """
    >>> _points(1, "hit points"), _points(1, "shields")
    ('1 hit point', '1 shields')
    """
    return counted(amount, bar[:-1]) if bar.endswith("points") else f"{amount} {bar}"


def _already_at_nothing(rules: AnyRuleset, harm: Harm | None) -> str:
    """Damage that reaches an empty bar lowers nothing, but is not the same as no damage."""
    if harm and harm.changes and not harm.points:
        return f"already at 0 {rules.bar(harm.changes[-1].bar).label.lower()}"
    return ""


def _number(total: int) -> str:
    return str(total).replace("-", "−")


def _move(rules: AnyRuleset, move: Moved) -> Entry:
    length = sum(starmap(distance, pairwise(move.path))) if move.path else move.length
    text = f"{move.who.name} {move.gait}"
    if length:
        text += f" {rules.length(length)}" + (f" to {move.path[-1]}" if move.path else "")
    return Entry(text=f"{text}.", kind="move", who=move.who.id, path=list(map(str, move.path)))


def _attack(rules: AnyRuleset, attack: Attacked) -> Entry:
    text = f"{attack.who.name} {_STRIKES[attack.tone]} {attack.target.name} with {attack.means}"
    working = [step(attack.attack), step(attack.defence)]
    floor = _already_at_nothing(rules, attack.harm)
    if attack.harm:
        text += "" if floor else f" for {attack.harm.points or 'no damage'}"
        working += _harm(rules, attack.harm)
    if remark := ", ".join(filter(None, [attack.remark, floor])):
        text += f": {remark}"
    return Entry(
        text=f"{text} ({_number(attack.attack.total)} against {attack.defence.total}).",
        kind="attack",
        tone=attack.tone,
        who=attack.who.id,
        target=attack.target.id,
        working=working,
    )


def _check(check: Checked) -> Entry:
    text = f"{check.who.name} rolls {_number(check.result.total)} for {check.result.label}"
    tone: Tone = "plain"
    if check.against:
        text += f" against {check.against.total}"
    if check.passed is not None:
        text += " and succeeds" if check.passed else " and fails"
        tone = "hit" if check.passed else "miss"
    working = [step(each) for each in (check.result, check.against) if each]
    return Entry(text=f"{text}.", kind="check", tone=tone, who=check.who.id, working=working)


def _harm(rules: AnyRuleset, harm: Harm) -> list[Step]:
    steps = [step(each) for each in harm.working]
    if changes := list(_changes(rules, harm)):
        steps.append(Step(label="Bars", terms=changes))
    return steps


def _changes(rules: AnyRuleset, harm: Harm) -> Iterable[Term]:
    for bar, before, after in harm.changes:
        if before != after:
            amount = f"{before} → {after}".replace("-", "−")
            yield Term(source=rules.bar(bar).label, amount=amount)


def _term(term: Modifier | Times | Reason) -> Term:
    if isinstance(term, Reason):
        return Term(source=term.source, amount=term.gives, counted=term.counted)
    if isinstance(term, Times):
        return Term(source=term.source, amount=f"×{term.factor:g}")
    return Term(source=term.source, amount=signed(term.amount), counted=term.counted)
