"""One choice that the book asks for. What is to do, what is illegal and what a screen offers
all follow from the same question, so they cannot disagree.
"""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from omnitable.engine.content.models import Item
from omnitable.engine.errors import Refused
from omnitable.engine.text.names import as_title, hint, loosely

Reason = Callable[[str], str | None]


def _none(option: str) -> None:
    return None


class Fault(NamedTuple):
    """A choice that the rules forbid, and what its key should hold in its place."""

    step: str
    what: str
    reason: str
    key: str
    mended: object

    @property
    def text(self) -> str:
        return f"{self.what}: {self.reason}."


@dataclass(slots=True)
class Question:
    key: str  # its place in the file, as "mods.armor"
    step: str
    label: str
    options: Mapping[str, Item]
    chosen: Sequence[str]
    count: int = 1
    single: bool = False  # the file holds a word, and not a list
    optional: bool = False
    help: str = ""
    waits: str = ""  # for an earlier choice, without which it cannot be judged
    outside: str = "is not one of the choices"
    too_many: str = ""
    repeats: Container[str] = ()
    forbids: Reason = _none
    pointless: Reason = _none  # the builder does not offer it, but a file may hold it
    note: Reason = _none
    fallback: Reason = _none  # what a forbidden choice gives way to

    def faults(self) -> Iterator[Fault]:
        """An illegal choice takes up no room, so it does not crowd out a legal one."""
        kept = 0
        for place, option in enumerate(() if self.waits else self.chosen):
            reason = self._fault(place, option) or (self._excess if kept >= self.count else None)
            kept += not reason
            if reason:
                rest = [*self.chosen[:place], *self.chosen[place + 1 :]]
                mended = self.fallback(option) if self.single else rest
                name = self.options[option].name if option in self.options else as_title(option)
                yield Fault(self.step, f"{name} ({self.label})", reason, self.key, mended)

    @property
    def missing(self) -> int:
        """How many more it wants. It wants none if none is left to choose."""
        wanted = self.count - len(self.chosen)
        if self.optional or self.waits or wanted <= 0:
            return 0
        return wanted if any(self.open_options()) else 0

    def open_options(self) -> Iterator[str]:
        return (each for each in self.options if each not in self.chosen and not self.closed(each))

    def closed(self, option: str) -> str | None:
        if option in self.chosen:
            return None
        reason = self.waits or self.forbids(option) or self.pointless(option)
        return reason or (self.full if self.count != 1 else None)

    @property
    def full(self) -> str | None:
        if len(self.chosen) < self.count:
            return None
        return f"you have all {self.count}; give one up first" if self.count else self._excess

    def answered(self, typed: str) -> object:
        """What the key holds once that option is picked. With room for only one, it swaps."""
        option = self._option(typed)
        if reason := self.closed(option):
            raise Refused(f"{self.options[option].name}: {reason}.")
        if self.single:
            return option
        if option in self.chosen:
            return list(self.chosen) if self.just_one else self._without_last(option)
        return [option] if self.count == 1 else [*self.chosen, option]

    @property
    def just_one(self) -> bool:
        return self.single or (self.count == 1 and not self.optional and len(self.chosen) < 2)

    def _without_last(self, option: str) -> list[str]:
        rest = list(reversed(self.chosen))
        rest.remove(option)
        return rest[::-1]

    def _option(self, typed: str) -> str:
        if typed in self.options or typed in self.chosen:
            return typed
        for id, item in self.options.items():
            if loosely(typed) in (loosely(id), loosely(item.name)):
                return id
        raise Refused(f'"{typed[:80]}" {self.outside}.{hint(typed, self.options)}')

    def _fault(self, place: int, option: str) -> str | None:
        if self.count == 0:
            return self._excess
        if option in self.chosen[:place] and option not in self.repeats:
            return "can be chosen only once"
        if option not in self.options:
            return self.forbids(option) if not self.outside else self.outside
        return self.forbids(option)

    @property
    def _excess(self) -> str:
        return self.too_many or f"there is room for only {self.count}"
