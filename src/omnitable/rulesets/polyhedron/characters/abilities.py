"""Ability scores: bought or rolled, then the species' boosts and each Ability Increase."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from omnitable import dice
from omnitable.engine.content.models import Item
from omnitable.engine.text.names import listed
from omnitable.rulesets.polyhedron.book.loading import book
from omnitable.rulesets.polyhedron.book.words import ABILITIES
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.characters.choices import entries
from omnitable.rulesets.polyhedron.characters.question import Fault, Question

HIGHEST = 20
ROLLED = range(3, 19)
SPREAD = (15, 14, 13, 12, 10, 8)  # spends the usual budget exactly
METHODS = {
    "point-buy": Item(
        id="point-buy", name="Point buy", about="Every score starts at 8, and points raise it."
    ),
    "rolled": Item(
        id="rolled", name="Roll 4d6", about="The best three of four dice, rolled here or by hand."
    ),
}


def budget(build: Build) -> int:
    return book().progress.budget if build.choices.budget is None else build.choices.budget


def allowed(build: Build) -> Sequence[int]:
    return list(book().progress.point_costs) if build.choices.method == "point-buy" else ROLLED


def points_left(scores: Mapping[str, int], budget: int) -> int:
    costs = book().progress.point_costs
    return budget - sum(costs.get(score, 0) for score in scores.values())


def raisable(scores: Mapping[str, int], budget: int) -> list[str]:
    """The abilities that the points left could raise by one."""
    costs, left = book().progress.point_costs, points_left(scores, budget)
    steps = {id: score for id, score in scores.items() if {score, score + 1} <= costs.keys()}
    return [id for id, score in steps.items() if costs[score + 1] - costs[score] <= left]


def faults(build: Build) -> Iterator[Fault]:
    scores, legal = build.base_scores, allowed(build)
    for id, name in ABILITIES.items():
        if scores[id] not in legal:
            how = "point buy gives" if build.choices.method == "point-buy" else "4d6 gives"
            nearest = min(max(scores[id], legal[0]), legal[-1])
            reason = f"{how} {legal[0]} to {legal[-1]}, before species"
            yield Fault("abilities", f"{name} {scores[id]}", reason, f"scores.{id}", nearest)
    if build.choices.method == "point-buy" and (left := points_left(scores, budget(build))) < 0:
        top = max(scores, key=scores.__getitem__)
        reason = f"they cost {budget(build) - left} points, and the budget is {budget(build)}"
        yield Fault("abilities", "Scores", reason, f"scores.{top}", scores[top] - 1)


def todo(build: Build) -> str | None:
    scores = build.base_scores
    if build.choices.method == "point-buy":
        left = points_left(scores, budget(build))
        return f"Spend your points: {left} left." if raisable(scores, budget(build)) else None
    unset = [name for id, name in ABILITIES.items() if id not in build.choices.scores]
    if len(unset) == len(ABILITIES):
        return "Set your ability scores."
    return f"Set {listed(unset)}." if unset else None


def questions(build: Build) -> Iterator[Question]:
    yield Question("method", "abilities", "Method", METHODS, build.answered("method"), single=True)
    yield _boosts(build)
    levels, pairs = book().progress.increases, build.choices.increases
    for number in range(max(len(levels), len(pairs))):
        pair = pairs[number] if number < len(pairs) else []
        earned = number < len(levels) and levels[number] <= build.level
        for place in range(max(2 * earned, len(pair))):
            yield _increase(build, number, place, pair, earned)


def _boosts(build: Build) -> Question:
    species = build.species
    boost = next((each.boost for each in build.heritages if each.boost), None)
    fixed = {id for each in build.heritages for id, by in each.scores.items() if by > 0}
    waits = "" if species else "choose a species first"
    if species and species.options and len(build.heritages) < 2:
        waits = "choose your option first"
    return Question(
        "boosts",
        "abilities",
        f"Species bonus, +{boost.by}" if boost else "Species bonus",
        {
            id: each
            for id, each in entries("ability").items()
            if not boost or id in (boost.of or ABILITIES)
        },
        build.choices.boosts,
        count=boost.choose if boost else 0,
        waits=waits,
        outside=f"your species gives {boost}",
        too_many=f"your species gives {boost or 'no bonus to place'}",
        forbids=lambda id: "your species raises it already" if id in fixed else None,
    )


def _increase(build: Build, number: int, place: int, pair: Sequence[str], earned: bool) -> Question:
    levels, chosen = book().progress.increases, pair[place : place + 1]

    def forbids(id: str) -> str | None:
        # Of several that pass the limit together, only the later are at fault.
        others = sum(
            ability == id and ((n, p) < (number, place) or id not in chosen)
            for n, each in enumerate(build.choices.increases)
            for p, ability in enumerate(each)
        )
        born = sum(term.amount for term in build.born_terms[id])
        return f"no score can pass {HIGHEST}" if born + others >= HIGHEST else None

    known = number < len(levels)
    excess = f"needs level {levels[number]}" if known else f"there are only {len(levels)}"
    return Question(
        f"increases.{number}.{place}",
        "abilities",
        f"Level {levels[number]} increase, {'second' if place else 'first'} +1"
        if known
        else "Increase",
        entries("ability"),
        chosen,
        count=int(earned and place < 2),
        single=True,
        too_many="an Ability Increase is two +1s" if earned else excess,
        forbids=forbids,
    )


def kept(roll: Sequence[int]) -> int:
    return sum(sorted(roll)[1:])


def priorities(build: Build) -> Sequence[str]:
    return list(dict.fromkeys([*(build.class_.priorities if build.class_ else ()), *ABILITIES]))


def rolled(build: Build, rng: Random) -> dict[str, Any]:
    """Six fresh rolls, the best of them given to what the class needs most."""
    rolls = [list(dice.random_draw(rng)(4, 6)) for _ in ABILITIES]
    totals = sorted(map(kept, rolls), reverse=True)
    scores = dict(zip(priorities(build), totals, strict=True))
    return {"method": "rolled", "rolls": rolls, "scores": {id: scores[id] for id in ABILITIES}}


def bought(build: Build) -> dict[str, int]:
    """The scores with every point spent: first toward the usual spread, then wherever they fit."""
    scores, order = dict(build.base_scores), priorities(build)
    for aims in (SPREAD, [HIGHEST] * len(order)):
        for id, aim in zip(order, aims, strict=True):
            while scores[id] < aim and id in raisable(scores, budget(build)):
                scores[id] += 1
    return scores
