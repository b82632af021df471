"""Damage dice whose labels name damage types, as in `1d6[piercing]+1d6[fire]`."""

from collections.abc import Sequence

from omnitable.dice import Dice, parse
from omnitable.dice.tree import Sum, Term
from omnitable.engine.text.names import as_id, listed


def by_type(dice: Dice, usual: str, types: Sequence[str]) -> list[tuple[Dice, str]]:
    """Its parts, in the order written. A bare number goes with the dice before it.

    >>> by_type(parse("1d6+1d8[Fire]+2"), "piercing", ["piercing", "fire"])
    [(Dice('1d6'), 'piercing'), (Dice('1d8[Fire]+2'), 'fire')]
    """
    if "[" not in dice.notation:
        return [(dice, usual)]
    terms = dice.tree.terms
    named = [next((w for w in as_id(t.label).split("-") if w in types), "") for t in terms]
    own = [
        name or ("" if t.number is not None else usual)
        for t, name in zip(terms, named, strict=True)
    ]
    runs: list[tuple[list[Term], str]] = [([], next(filter(None, own), usual))]
    for term, type in zip(terms, own, strict=True):
        if type and type != runs[-1][1]:
            runs.append(([], type))
        runs[-1][0].append(term)
    return [(parse(str(Sum(tuple(run)))), type) for run, type in runs]


def in_words(dice: Dice, usual: str, types: Sequence[str]) -> str:
    """The types that it deals.

    >>> in_words(parse("1d6+1d8[fire]"), "piercing", ["piercing", "fire"])
    'piercing and fire'
    """
    return listed(dict.fromkeys(type for _, type in by_type(dice, usual, types)))
