"""Content is data, validated once at the edge: weapons, powers, sheets and options."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Annotated, Any, Generic, Literal, NamedTuple, Self, TypeVar

from annotated_types import GroupedMetadata
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from omnitable import dice
from omnitable.engine.text.names import as_id, hint, loosely

LARGEST = 1_000_000
MOST_BELONGINGS = 100
BUILT_IN = "It is a part of its owner, and cannot change hands."
Origin = Literal["book", "srd", "house", "homebrew"]


class Model(BaseModel):
    """A table from a file. A key may be in any case; an unknown one is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _know_every_key(cls, table: object) -> object:
        return cls.spelt_right(table) if isinstance(table, dict) else table

    @classmethod
    def spelt_right(cls, table: Mapping[str, Any]) -> dict[str, Any]:
        known, result = _spellings(cls), {}
        for key, value in table.items():
            name = known.get(key) or known.get(loosely(key))
            if name is None:
                if cls.model_config.get("extra") != "allow":
                    raise ValueError(f'"{key}" is not a key here.{hint(key, cls.model_fields)}')
                name = key
            if name in result:
                raise ValueError(f'"{name}" is given twice.')
            result[name] = value
        return result

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Pydantic would also copy what a `cached_property` worked out from the old values."""
        copy = super().model_copy(update=update, deep=deep)
        for cached in vars(copy).keys() - type(self).model_fields.keys():
            del vars(copy)[cached]
        return copy

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        """Pydantic would also give what a `cached_property` worked out, as if it were a key."""
        fields = type(self).model_fields
        yield from ((key, value) for key, value in vars(self).items() if key in fields)
        yield from (self.model_extra or {}).items()


@cache
def _spellings(model: type[Model]) -> dict[str, str]:
    return {spelt: name for name in model.model_fields for spelt in (loosely(name), name)}


class Pool(NamedTuple):
    """A bar as a file gives it: a number for a full one, or "now/max"."""

    now: int
    most: int

    @classmethod
    def parse(cls, value: object) -> "Pool":
        if isinstance(value, Pool):
            return value
        now, slash, most = str(value).replace("−", "-").replace("–", "-").partition("/")
        try:
            pool = cls(int(now), int(most if slash else now))
        except ValueError:
            raise ValueError(f'"{value}" is not a whole number or "now/max".') from None
        if pool.now > pool.most:
            raise ValueError(f'"{value}" is above its own maximum. The order is "now/max".')
        if not (0 <= pool.most <= LARGEST and pool.now >= -LARGEST):
            raise ValueError(f"The maximum must be from 0 to {LARGEST:,}.")
        return pool

    def __str__(self) -> str:
        return f"{self.now}/{self.most}"


def _not_below_zero(value: object) -> Pool:
    pool = Pool.parse(value)
    if pool.now < 0:
        raise ValueError("This bar cannot be below 0.")
    return pool


EMPTY = Pool(0, 0)

# Marks a word, such as a `Literal`, that may be typed as it is printed: "Assault Rifle".
Loose = BeforeValidator(lambda word: as_id(word) if isinstance(word, str) else word)
# Marks a list that may be given as its only member.
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
AsText = PlainSerializer(str, return_type=str)

Id = Annotated[str, StringConstraints(min_length=1, max_length=80), Loose]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000)]
Belongings = Annotated[tuple[Name, ...], Field(max_length=MOST_BELONGINGS), OneOrMore]
Count = Annotated[int, Field(ge=0, le=LARGEST)]
Bonus = Annotated[int, Field(ge=-1000, le=1000)]
Points = Annotated[Pool, PlainValidator(_not_below_zero), AsText]
SignedPoints = Annotated[Pool, PlainValidator(Pool.parse), AsText]
Notation = Annotated[dice.Dice, PlainValidator(lambda value: dice.parse(str(value))), AsText]


def one_of(noun: str, *known: str) -> AfterValidator:
    """Marks a word that must be on a list which is worked out, and so cannot be a `Literal`."""

    def check(word: str) -> str:
        if word not in known:
            raise ValueError(f'"{word}" is not {noun}.{hint(word, known)}')
        return word

    return AfterValidator(check)


def from_list(name: str) -> Any:
    """Marks a word that must be on that list of the game's vocabulary, if one is reading it."""

    def check(word: str, info: ValidationInfo) -> str:
        return str(info.context.require(name, word)) if info.context else word

    return Markers((AfterValidator(check), WithJsonSchema({"type": "string", "list": name})))


def names_one_of(kind: str, also: str = "") -> WithJsonSchema:
    """Marks the id of an entry of that kind, or a word on the vocabulary's list `also`."""
    return WithJsonSchema({"type": "string", "names": kind} | ({"list": also} if also else {}))


def or_homebrew(kind: str, noun: str, words: Iterable[str] = ()) -> Any:
    """Marks a sheet's key that holds some of `words`, or the ids of homebrew of that kind.

    The loader checks them, and not the model, so that a saved sheet needs no pack.
    """
    return Field(json_schema_extra={"words": list(words), "homebrew": kind, "noun": noun})


@dataclass(frozen=True)
class Markers(GroupedMetadata):
    markers: tuple[object, ...]

    def __iter__(self) -> Iterator[object]:
        return iter(self.markers)


class Item(Model):
    """Anything that a catalogue lists. The loader fills in `id`, and `name` if it is left out."""

    id: Id
    name: Name
    origin: Annotated[Origin, Loose] = "house"
    automation: Annotated[Literal["full", "partial", "manual"], Loose] = Field(
        "full", description="How much of it the table applies. The GM settles the rest."
    )
    about: Prose = ""
    pack: Name = ""  # the homebrew pack that it came from

    def rules_text(self) -> str:
        """What it does, in words made from its own numbers."""
        return ""

    def rules_under(self, options: Any) -> str:
        """The same, at a table with these of its game's options."""
        return self.rules_text()

    def element_words(self) -> Sequence[str]:
        """Words from its own data, by which `Ruleset.elements` tells how it looks as it lands."""
        words = (getattr(self, key, None) for key in ("school", "source", "type", "icon"))
        return [word for word in words if isinstance(word, str)]

    def statuses_named(self) -> Sequence[str]:
        """Each must exist wherever this entry does."""
        return ()

    def idle_keys(self) -> Sequence[str]:
        """Those that it gives and that do nothing."""
        return ()

    def glossary(self) -> Iterable["Item"]:
        """The keywords in its rules, each with its meaning."""
        return ()


def keywords(origin: Origin, meanings: Mapping[str, str]) -> dict[str, Item]:
    """Entries for a glossary, from each keyword's printed name and its meaning."""
    return {
        as_id(name): Item.model_construct(id=as_id(name), name=name, origin=origin, about=about)
        for name, about in meanings.items()
    }


class Weapon(Item):
    """Each game adds its own keys."""

    built_in: bool = Field(False, description=BUILT_IN)

    @property
    def mod_ids(self) -> tuple[str, ...]:
        """Those of the mods that go with it when it changes hands, in a game that has any."""
        return ()


class Power(Item):
    """Each game adds its own keys."""


class Sheet(Item):
    """What does not change in a fight. It holds its weapons and powers whole, to stand alone."""

    icon: Id = Field("soldier", description="The emblem on its token.")
    size: Annotated[int, Field(ge=1, le=6, description="Squares on a side.")] = 1
    weapons: tuple[Weapon, ...] = ()
    powers: tuple[Power, ...] = ()
    credits: Count = 0
    belongings: Belongings = Field((), description="What it owns that no rule knows of.")

    @cached_property
    def carried_by_id(self) -> dict[str, Item]:
        """A power comes before a weapon of the same id."""
        return {each.id: each for each in reversed((*self.powers, *self.weapons))}

    def rearmed(self, weapons: Sequence[Any]) -> Sequence[Weapon]:
        """Those weapons as it would carry them in place of its own."""
        return weapons


class Options(Model):
    """The rulings that a table can change. Each game declares its own with `ruling`."""


def ruling(label: str, choices: Mapping[str, str]) -> Any:
    """An option, with a plain label for it and for each choice. The first is the default."""
    return Field(next(iter(choices)), title=label, json_schema_extra={"labels": dict(choices)})


class Listing(NamedTuple):
    """One of a game's own lists to which a pack may add, such as its armors."""

    model: type[Item]
    tables: Mapping[str, Mapping[str, Any]]  # the bundled entries, as their file gives them


def written_as(kind: object) -> BeforeValidator:
    """Tells the schema and the forms what a key holds, where its own type is looser."""
    return BeforeValidator(lambda value: value, json_schema_input_type=kind)


S = TypeVar("S", bound=Sheet)
LeftOut = Mapping[tuple[str, str], str]  # why homebrew cannot be used, by its noun and loose name


@dataclass(frozen=True, slots=True, eq=False)
class Catalogue(Generic[S]):
    weapons: Mapping[str, Weapon]
    powers: Mapping[str, Power]
    enemies: Mapping[str, S]
    squad: Mapping[str, S]
    statuses: Mapping[str, Any] = field(default_factory=dict)
    skills: Mapping[str, Any] = field(default_factory=dict)  # homebrew alone
    lists: Mapping[str, Mapping[str, Item]] = field(default_factory=dict)  # homebrew alone, by kind
    written: tuple[Any, ...] = ()  # the sheets as their files gave them, to be made again
    left_out: LeftOut = field(default_factory=dict)

    @property
    def templates(self) -> dict[str, S]:
        return {**self.enemies, **self.squad}
