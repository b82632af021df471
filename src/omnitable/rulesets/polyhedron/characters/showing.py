"""The parts of which the sheet's figures are made."""

from collections.abc import Sequence
from functools import cache
from typing import cast

from omnitable.engine.content.forms import Figure, Throw
from omnitable.engine.log.facts import signed
from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.engine.text.log_entries import Term
from omnitable.rulesets.polyhedron.book.words import Selector
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.perks.held import Held


def sources_of(total: Sum, prefix: str = "") -> list[Term]:
    terms = cast(Sequence[Modifier], total.terms)
    return [_term(prefix + each.source, each.amount, each.counted) for each in terms]


@cache
def _term(source: str, amount: int, counted: bool) -> Term:
    return Term(source=source, amount=signed(amount), counted=counted)


def figure_of(
    build: Build,
    key: str,
    total: Sum,
    value: str = "",
    text: str = "",
    throws: Sequence[Throw] = (),
) -> Figure:
    return Figure(
        key=key,
        label=total.label,
        value=value or str(total.total),
        text=text,
        sources=sources_of(total),
        throws=list(throws),
        override=f"overrides.{key}",
        overridden=key in build.choices.overrides,
    )


@cache
def throw(label: str, bonus: int, edge: int = 0) -> Throw:
    twice = " adv" if edge > 0 else " dis" if edge < 0 else ""
    return Throw(label=label, notation=f"1d20{bonus:+}{twice}".replace("+0", ""))


def edges(held: Held, on: Selector) -> tuple[bool, bool]:
    """Whether a perk gives advantage, and whether one gives disadvantage."""
    changes = {change.change for _, change in held.dice(on)}
    return "advantage" in changes, "disadvantage" in changes
