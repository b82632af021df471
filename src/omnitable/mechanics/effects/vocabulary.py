"""A game's own words, with which its steps are checked as they load and worded on a card."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from omnitable.engine.state.statuses import DEEDS
from omnitable.engine.text.names import hint

if TYPE_CHECKING:
    from omnitable.mechanics.effects.step import Step

K = TypeVar("K", bound="type[Step]")


class Selector(NamedTuple):
    """Something that a status can change, and the ways in which the game's rules read that."""

    words: str
    ways: Collection[str] = ("by",)  # of "by", "times", "edge" and "once"
    tags: Mapping[str, str] = {}  # what `when` may name, and the words: "its melee attacks"


SELECTORS = {
    "attack": Selector("its attack rolls"),
    "defence": Selector("its defence"),
    "damage": Selector("the damage of its attacks"),
    "check": Selector("its checks"),
    "save": Selector("its saves"),
    "speed": Selector("its speed"),
}


def metres(squares: int) -> str:
    return f"{squares} m"


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Each mapping leads from the word in a file to the words on a card."""

    kinds: dict[str, type[Step]]  # by key
    saves: Mapping[str, str]
    bars: Mapping[str, str]  # that a step can heal; the last is the usual one
    costs: Mapping[str, str] = field(default_factory=lambda: {"action": "Action"})
    damage_types: Sequence[str] = ()  # the first is the usual one
    defences: Mapping[str, str] = field(default_factory=lambda: {"ac": ""})
    states: Sequence[str] = ("shielded", "bloodied")  # what `only` can ask, besides a status
    selectors: Mapping[str, Selector] = field(default_factory=SELECTORS.copy)
    deeds: Mapping[str, str] = field(default_factory=DEEDS.copy)
    length: Callable[[int], str] = metres  # of some squares
    barrier: str = "barrier"  # what the step of that name gives
    pierced: str = "shields"  # what piercing damage ignores
    summoned: str = "{hp} {bar}, {defence} {ac}"  # what a summon's numbers are
    attack_adds_ability: bool = False  # to its damage

    def adds(self, kind: K) -> K:
        """Decorates a kind of step of the game's own, which replaces any with the same key."""
        self.kinds[kind.key] = kind
        return kind

    def require(self, name: str, word: str) -> str:
        """The word must be on the list of that name."""
        known = getattr(self, name)
        if word not in known:
            noun = name.replace("_", " ")
            raise ValueError(f'"{word}" is not among this game’s {noun}.{hint(word, known)}')
        return word
