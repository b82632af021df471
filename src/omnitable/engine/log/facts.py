"""An event as plain data, which is what the log stores. `narration` puts it into words.

A secret is kept by taking a fact out, so whatever may be withheld is optional.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, starmap
from string import Formatter
from typing import Annotated, Any, Literal, NamedTuple, cast

from pydantic import BaseModel, Field

from omnitable.engine.log.impacts import ImpactFacts
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state import events
from omnitable.engine.state.fight import AnyCreature, Creature
from omnitable.engine.state.modifiers import Modifier, Reason, Sum, Times
from omnitable.engine.text.log_entries import Entry, Face, Kind, Step, Term, Tone
from omnitable.grid import Geometry, Square


class Who(NamedTuple):
    """A creature as it was called at the time."""

    id: str
    name: str
    team: str

    @classmethod
    def of(cls, creature: AnyCreature) -> "Who":
        return cls(creature.id, creature.name, creature.team)


# What a recap is made from.
Milestone = Literal[
    "scene",
    "fight",
    "verdict",
    "fight-resumed",
    "member-down",
    "member-dead",
    "other-down",
    "loot",
    "level",
]


class _Facts(BaseModel):
    cost: str = ""  # of the command, on the first entry about whoever gave it
    override: bool = False
    milestone: Milestone | None = None
    impact: ImpactFacts | None = None


class NoteFacts(_Facts):
    """A note's facts, sorted by the kind of secret that each could be."""

    of: Literal["note"]
    template: str
    vaguely: str = ""
    kind: Kind = "note"
    for_gm: bool = False
    words: dict[str, str | list[str]] = {}
    numbers: dict[str, int | str] = {}
    squares: dict[str, list[str]] = {}
    creatures: dict[str, Who] = {}
    groups: dict[str, list[Who]] = {}
    actor: Who | None = None  # who gave the command, if the note names nobody
    working: list[Step] = []
    rollers: list[Who] = []  # whose each step is, if they are a group's


class MoveFacts(_Facts):
    of: Literal["move"]
    who: Who
    gait: str = ""
    distance: str = ""
    path: list[str] = []
    part: Literal["whole", "arrival", "departure", "passage"] = "whole"  # as much as was seen


class HarmFacts(BaseModel):
    points: int = 0
    floor: str = ""  # the bar that was already empty
    working: list[Step] = []
    rolled: int | None = None  # the dice alone, of the working's first step
    bars: list[tuple[str, int, int]] = []  # each that changed: its label, before and after


class AttackFacts(_Facts):
    of: Literal["attack"]
    who: Who | None = None
    target: Who
    means: str = ""
    tone: Tone
    remark: str = ""
    roll: Step | None = None
    defence: Step | None = None
    harm: HarmFacts | None = None


class CheckFacts(_Facts):
    of: Literal["check"]
    who: Who
    label: str
    roll: Step | None = None
    against: Step | None = None
    opponent: Who | None = None
    passed: bool | None = None
    secret: bool = False  # what it was against


class DamageFacts(_Facts):
    of: Literal["damage"]
    target: Who
    cause: str
    type: str = ""  # as the GM stated it
    harm: HarmFacts
    by: Who | None = None


class HealingFacts(_Facts):
    of: Literal["healing"]
    target: Who
    cause: str
    harm: HarmFacts | None = None


class Worded(_Facts):
    """An entry with no event behind it, such as a free roll. It is told whole or not at all."""

    of: Literal["words"]
    entry: Entry
    names: list[list[Who]] = []  # for each name in it, those of whom one must be known
    squares: list[str] = []
    figures: bool = False  # whether it may hold an enemy's number


Facts = Annotated[
    NoteFacts | MoveFacts | AttackFacts | CheckFacts | DamageFacts | HealingFacts | Worded,
    Field(discriminator="of"),
]


def worded(entry: Entry) -> Worded:
    return Worded(of="words", entry=entry)


def facts_of(
    rules: AnyRuleset,
    geometry: Geometry,
    event: events.Event,
    creatures: Mapping[str, AnyCreature] = {},
) -> Facts:
    """`creatures` are those who may be to blame for damage."""
    match event:
        case events.Note():
            return note_facts(event)
        case events.Moved(who, gait, path):
            length = sum(starmap(geometry.distance, pairwise(path))) if path else event.length
            return MoveFacts(
                of="move",
                who=Who.of(who),
                gait=gait,
                distance=rules.length(length) if length else "",
                path=list(map(str, path)),
            )
        case events.Attacked():
            return AttackFacts(
                of="attack",
                who=Who.of(event.who),
                target=Who.of(event.target),
                means=event.means,
                tone=event.tone,
                remark=event.remark,
                roll=step(event.attack),
                defence=step(event.defence),
                harm=_harm(rules, event.harm) if event.harm else None,
            )
        case events.Checked(who, result, against, passed, opponent):
            return CheckFacts(
                of="check",
                who=Who.of(who),
                label=result.label,
                roll=step(result),
                against=step(against) if against else None,
                opponent=Who.of(opponent) if opponent else None,
                passed=passed,
                secret=event.secret,
            )
        case events.Damaged(target, cause, harm, by):
            return DamageFacts(
                of="damage",
                target=Who.of(target),
                cause=cause,
                harm=_harm(rules, harm),
                by=Who.of(creatures[by]) if by in creatures else None,
            )
        case events.Healed(target, cause, harm):
            return HealingFacts(
                of="healing", target=Who.of(target), cause=cause, harm=_harm(rules, harm)
            )


def note_facts(note: events.Note) -> NoteFacts:
    vaguely = str(note.facts.get("vaguely", ""))
    spoken = {field for _, field, _ in parts_of(note.template) + parts_of(vaguely)}
    sorts: dict[str, Any] = {}
    for key, fact in note.facts.items():
        sort, plain = _sorted(fact)
        if key in spoken or sort not in ("words", "numbers"):
            sorts.setdefault(sort, {})[key] = plain
    return NoteFacts(
        of="note",
        template=note.template,
        vaguely=vaguely,
        kind=note.kind,
        for_gm=bool(note.facts.get("for_gm")),
        milestone=cast(Milestone | None, note.facts.get("milestone")),
        working=[step(each) for each in note.working],
        rollers=[Who.of(each) for each in note.rollers],
        **sorts,
    )


@lru_cache(maxsize=1024)
def parts_of(template: str) -> tuple[tuple[str, str | None, str], ...]:
    """
    >>> parts_of("It has {n:shot}.")
    (('It has ', 'n', 'shot'), ('.', None, ''))
    """
    return tuple((text, field, spec or "") for text, field, spec, _ in Formatter().parse(template))


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def step(total: Sum) -> Step:
    roll = total.roll
    terms = [_term(term) for term in total.terms]
    if roll is None:
        return Step(label=total.label, terms=terms, total=total.total)
    return Step(
        label=total.label,
        notation=roll.dice.printed,
        dice=[Face(**die._asdict()) for die in roll.faces],
        terms=terms,
        total=total.total,
    )


def _sorted(fact: object) -> tuple[str, object]:
    """The field of `NoteFacts` that a fact belongs in, and its form there."""
    match fact:
        case Creature():
            return "creatures", Who.of(fact)
        case Square():
            return "squares", [str(fact)]
        case events.Figure():
            return "numbers", str(fact)
        case int():
            return "numbers", fact
        case list([Creature(), *_]):
            return "groups", [Who.of(each) for each in fact]
        case list([Square(), *_]):
            return "squares", [str(each) for each in fact]
        case list():
            return "words", [_name(each) for each in fact]
    return "words", _name(fact)


def _name(fact: object) -> str:
    return str(getattr(fact, "name", fact))


def _harm(rules: AnyRuleset, harm: events.Harm) -> HarmFacts:
    first: Sequence[Sum] = harm.working[:1]
    # Damage that reaches an empty bar lowers nothing, but is not the same as no damage.
    spent = harm.changes and not harm.points
    return HarmFacts(
        points=harm.points,
        floor=rules.bar(harm.changes[-1].bar).label if spent else "",
        working=[step(each) for each in harm.working],
        rolled=next((each.roll.total for each in first if each.roll), None),
        bars=[
            (rules.bar(each.bar).label, each.before, each.after)
            for each in harm.changes
            if each.before != each.after
        ],
    )


def _term(term: Modifier | Times | Reason) -> Term:
    if isinstance(term, Reason):
        return Term(source=term.source, amount=term.gives, counted=term.counted)
    if isinstance(term, Times):
        return Term(source=term.source, amount=f"×{term.factor:g}")
    return Term(source=term.source, amount=signed(term.amount), counted=term.counted)
