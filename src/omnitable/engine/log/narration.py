"""Puts facts into the sentences and working of the log. It says nothing of one that is missing."""

from omnitable.engine.log.facts import (
    AttackFacts,
    CheckFacts,
    DamageFacts,
    Facts,
    HarmFacts,
    HealingFacts,
    MoveFacts,
    NoteFacts,
    Worded,
    facts_of,
    note_facts,
    parts_of,
    signed,
)
from omnitable.engine.state.events import Event, Note
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Entry, Step, Term, Tone
from omnitable.engine.text.names import counted, listed

SOMEONE = "Someone unseen"

_STRIKES = {"miss": "misses", "graze": "grazes", "hit": "hits", "critical": "hits"}


def narrate(fight: AnyFight, event: Event) -> Entry:
    return in_words(facts_of(fight.rules, fight.geometry, event))


def sentence(note: Note) -> str:
    return in_words(note_facts(note)).text


def in_words(facts: Facts) -> Entry:
    match facts:
        case Worded():
            return facts.entry.model_copy()
        case NoteFacts():
            entry = _note(facts)
        case MoveFacts():
            entry = _move(facts)
        case AttackFacts():
            entry = _attack(facts)
        case CheckFacts():
            entry = _check(facts)
        case DamageFacts():
            entry = _damage(facts)
        case HealingFacts():
            entry = _healing(facts)
    entry.cost, entry.override = facts.cost, facts.override
    entry.impact = facts.impact.shown() if facts.impact else None
    return entry


def _note(note: NoteFacts) -> Entry:
    who, target = (note.creatures.get(key) for key in ("who", "target"))
    parts = parts_of(note.template)
    rolls = [
        roll.model_copy(update={"label": f"{roller.name}: {roll.label}"})
        for roller, roll in zip(note.rollers, note.working, strict=False)
    ]
    return Entry(
        text="".join(text + (_field(note, key, noun) if key else "") for text, key, noun in parts),
        kind=note.kind,
        who=who.id if who else None,
        target=target.id if target else None,
        working=rolls or note.working,
    )


def _field(note: NoteFacts, key: str, noun: str) -> str:
    if key in note.creatures:
        return note.creatures[key].name
    if key in note.groups:
        return listed(each.name for each in note.groups[key])
    match (note.words | note.squares | note.numbers).get(key):
        case list(words):
            return listed(words)
        case int(number) if noun:
            return signed(number) if noun == "+" else counted(number, noun)
        case None if noun:
            return f"some {noun}s"
        case None:
            raise ValueError(f'"{note.template}" has no {key}')
        case fact:
            return str(fact)


def _move(move: MoveFacts) -> Entry:
    match move.part:
        case "arrival":
            deed = f"comes into sight at {move.path[-1]}"
        case "departure":
            deed = "goes out of sight"
        case "passage":
            deed = f"passes by, and is last seen at {move.path[-1]}"
        case "whole":
            end = f"to {move.path[-1]}" if move.path and move.distance else ""
            deed = " ".join(filter(None, [move.gait, move.distance, end]))
    return Entry(text=f"{move.who.name} {deed}.", kind="move", who=move.who.id, path=move.path)


def _attack(attack: AttackFacts) -> Entry:
    who, harm, roll, defence = attack.who, attack.harm, attack.roll, attack.defence
    text = f"{who.name if who else SOMEONE} {_STRIKES[attack.tone]} {attack.target.name}"
    if attack.means:
        text += f" with {attack.means}"
    if harm and not harm.floor:
        text += f" for {harm.points or 'no damage'}"
    if remark := ", ".join(filter(None, [attack.remark, _already_at_nothing(harm)])):
        text += f": {remark}"
    if roll and defence:
        text += f" ({_total(roll)} against {defence.total})"
    return Entry(
        text=f"{text}.",
        kind="attack",
        tone=attack.tone,
        who=who.id if who else None,
        target=attack.target.id,
        working=[*filter(None, (roll, defence)), *_working(harm)],
    )


def _check(check: CheckFacts) -> Entry:
    rolls = f"rolls {_total(check.roll)}" if check.roll else "rolls"
    text = f"{check.who.name} {rolls} for {check.label}"
    tone: Tone = "plain"
    if check.against:
        text += f" against {check.against.total}"
    if check.passed is not None:
        text += " and succeeds" if check.passed else " and fails"
        tone = "hit" if check.passed else "miss"
    working = [each for each in (check.roll, check.against) if each]
    return Entry(text=f"{text}.", kind="check", tone=tone, who=check.who.id, working=working)


def _damage(damage: DamageFacts) -> Entry:
    target, harm = damage.target, damage.harm
    cause = damage.cause and f" from {damage.cause}"
    what = f"{damage.type} damage".lstrip()
    text = f"{target.name} takes {harm.points or 'no'} {what}{cause}."
    if harm.floor:
        text = f"{target.name} takes {what}{cause}, {_already_at_nothing(harm)}."
    return Entry(text=text, kind="damage", target=target.id, working=_working(harm))


def _healing(healing: HealingFacts) -> Entry:
    target, harm = healing.target, healing.harm
    cause = healing.cause and f" from {healing.cause}"
    text = f"{target.name} recovers{cause and ','}{cause}."
    if harm:
        gains = listed(_points(after - before, bar.lower()) for bar, before, after in harm.bars)
        text = f"{target.name} regains {gains or 'nothing'}{cause}."
    return Entry(text=text, kind="heal", target=target.id, working=_working(harm))


def _points(amount: int, bar: str) -> str:
    """
    >>> _points(1, "hit points"), _points(1, "shields")
    ('1 hit point', '1 shields')
    """
    return counted(amount, bar[:-1]) if bar.endswith("points") else f"{amount} {bar}"


def _already_at_nothing(harm: HarmFacts | None) -> str:
    return f"already at 0 {harm.floor.lower()}" if harm and harm.floor else ""


def _total(roll: Step) -> str:
    return str(roll.total).replace("-", "−")


def _working(harm: HarmFacts | None) -> list[Step]:
    if not (harm and harm.bars):
        return harm.working if harm else []
    changes = [
        Term(source=bar, amount=f"{before} → {after}".replace("-", "−"))
        for bar, before, after in harm.bars
    ]
    return [*harm.working, Step(label="Bars", terms=changes)]
