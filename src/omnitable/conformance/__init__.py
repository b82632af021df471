"""What every game must keep to. Each check is a function that raises `AssertionError`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from omnitable.conformance import declarations, random_evenings, random_fights
from omnitable.conformance.encounters import every_encounter
from omnitable.rulesets import ruleset


@dataclass(frozen=True)
class Check:
    name: str
    run: Callable[[], None]

    def __str__(self) -> str:
        return self.name


def checks_of(game: str) -> list[Check]:
    rules = ruleset(game)
    found = [
        Check(f"{game}: {each.__name__}", partial(each, rules)) for each in declarations.CHECKS
    ]
    for place, (name, encounter) in enumerate(every_encounter(rules)):
        evening = [random_evenings.an_evening_keeps_every_promise] if place == 0 else []
        found += [
            Check(f"{game}/{name}: {each.__name__}", partial(each, encounter))
            for each in (*random_fights.CHECKS, *evening)
        ]
    return found
