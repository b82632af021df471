"""The keys that a spreadsheet's columns can stand for, with the game's units and words."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Annotated, Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from omnitable.engine.content.models import Item, Model
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import loosely
from omnitable.files.documents import validated
from omnitable.files.model_keys import Key, keys_of, label
from omnitable.files.packs.catalogue import (
    SHEETS,
    AnyCatalogue,
    catalogue_of,
    homebrew_of_kind,
    models_of,
)
from omnitable.files.spreadsheets.units import Unit, unit_called
from omnitable.rulesets import content_of

IMPORTED = ("weapons", "enemies")
ENDS = ("short", "long")  # of a pair

_UNASKED = ("id", "origin", "pack")
_CARRIED = ("weapons", "powers")


class Words(Model):
    """What a game says of one kind's sheets."""

    units: dict[str, str] = {}  # by key
    headings: dict[str, list[str]] = {}  # more ways to head a key's column
    words: dict[str, str] = {}  # more ways to write a choice
    melee: dict[str, str] = {}  # what a range of "Melee" says of other keys
    sections: str = ""  # the key that a row such as "Shotguns" gives to those under it
    after_damage: list[str] = []  # the keys that words after the damage dice may be for
    scores: list[str] = []  # keys for which "+2" would be the modifier, and not the score
    sides: dict[str, str] = {}  # for a count of dice, the key of their sides
    harms: list[str] = []  # lists of damage types and statuses that the model leaves open


class _GameWords(Model):
    square: tuple[float, str] = (1, "m")
    weapons: Words = Words()
    enemies: Words = Words()


@dataclass(frozen=True, eq=False)
class Target:
    """Where a column's cells go."""

    path: str  # as in `scores.str`
    key: Key
    label: str
    owner: type[BaseModel] | None = None  # the model that has the key
    unit: Unit | None = None
    choices: dict[str, str] = field(default_factory=dict)  # by each way to write them
    in_template: bool = True

    @cached_property
    def is_dice(self) -> bool:
        return self.key.shape == "text" and self.accepts("2D") and not self.accepts("words")

    def accepts(self, value: object) -> bool:
        try:
            read = self._checker.validate_python(value)
        except ValidationError:
            return False
        listed = self.key.homebrew and self.key.shape == "words"  # no model checks those
        return not listed or all(word in self.key.words for word in read)

    @cached_property
    def _checker(self) -> TypeAdapter[Any]:
        own = self.owner.model_fields[self.key.name] if self.owner else None
        kind: Any = Annotated[own.annotation, None, *own.metadata] if own else Any
        return TypeAdapter(kind)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """All that can be said in a sheet of one kind, in one game."""

    kind: str
    targets: dict[str, Target]  # by path
    words: Words
    square: float  # its side, in metres


@cache
def synonyms() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("synonyms.toml").read_text("utf-8"))


def stem(words: str) -> str:
    """
    >>> stem("Assault Rifles") == stem("assault-rifle")
    True
    """
    plain = loosely(words[:200])
    return plain.removesuffix("s") if len(plain) > 2 else plain


def vocabulary(rules: AnyRuleset, kind: str) -> Vocabulary:
    """With the homebrew statuses and skills that are switched on."""
    return _vocabulary(rules, kind, catalogue_of(rules))


@lru_cache(maxsize=32)
def _vocabulary(rules: AnyRuleset, kind: str, catalogue: AnyCatalogue) -> Vocabulary:
    file = content_of(rules).joinpath("spreadsheets").joinpath("words.toml")
    game = validated(_GameWords, tomllib.loads(file.read_text("utf-8")) if file.is_file() else {})
    words: Words = getattr(game, kind)
    side, unit = game.square[0], unit_called(game.square[1])
    targets = {each.path: each for each in _targets(rules, kind, words, catalogue)}
    return Vocabulary(kind, targets, words, side * ((unit and unit.size) or 1))


def _targets(
    rules: AnyRuleset, kind: str, words: Words, catalogue: AnyCatalogue
) -> Iterator[Target]:
    """What no cell can hold, such as a list of steps, has none."""

    def target(path: str, key: Key, owner: type[BaseModel] | None, **more: Any) -> Target:
        outer, _, inner = path.partition(".")
        unit = unit_called(words.units.get(path) or words.units.get(outer, ""))
        own = key.label.partition(", in ")[0]
        name = f"{label(outer)}: {own}" if inner and path not in words.scores else own
        return Target(path, key, name, owner, unit, _choices(key, words), **more)

    model = models_of(rules)[kind]
    for key in keys_of(model):
        if key.homebrew and not key.model:
            key = key._replace(
                words=(*key.words, *homebrew_of_kind(rules, catalogue, key.homebrew))
            )
        if kind in SHEETS and key.name in _CARRIED:
            yield target(key.name, key._replace(shape="words", words=()), None)
        elif key.name in words.harms and not key.homebrew:
            harms = (*rules.damage_types, *catalogue.statuses)
            yield target(key.name, key._replace(words=harms), model)
        elif key.shape in ("table", "tally"):
            if key.model or key.words:
                yield target(key.name, key, model, in_template=False)
        elif key.shape != "tables" and key.name not in _UNASKED:
            yield target(key.name, key, model)
        if key.shape in ("table", "word") and key.model and not issubclass(key.model, Item):
            for inner in keys_of(key.model):
                yield target(f"{key.name}.{inner.name}", inner, key.model)
        for part in {"tally": key.words, "pair": ENDS}.get(key.shape, ()):
            inner = Key(part, label(part), "", "whole", False)
            yield target(f"{key.name}.{part}", inner, None, in_template=key.shape == "tally")
    if kind in SHEETS:
        yield target("template", Key("template", "Based on", "", "text", False), None)


def _choices(key: Key, words: Words) -> dict[str, str]:
    own = {stem(word): word for word in key.words}
    others = {
        stem(other): own[stem(word)]
        for group in synonyms()["words"]
        for word in group
        if stem(word) in own
        for other in group
    }
    return others | {stem(k): word for k, word in words.words.items() if word in key.words} | own
