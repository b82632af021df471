"""A character file's keys. Reading checks that each name exists, and not that it is allowed."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationError

from omnitable.engine.content import forms
from omnitable.engine.content.active_packs import cache_by_packs
from omnitable.engine.content.models import (
    LARGEST,
    Belongings,
    Count,
    Item,
    Loose,
    Model,
    Name,
    OneOrMore,
)
from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import as_id, as_title, hint, loosely
from omnitable.engine.text.problems import first_problem
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.entries import NUMERALS, Level
from omnitable.rulesets.polyhedron.book.loading import NO_ARMOR, book
from omnitable.rulesets.polyhedron.book.words import ABILITIES, SOURCES, WEAPON_GROUPS

ARMOR = "armor"  # its key under `mods`
LONGEST_LIST = 50
EVOLVED = 4  # the rank of an evolution

Rank = int | str


def _plain(names: Mapping[str, str]) -> dict[str, Item]:
    return {id: Item(id=id, name=name, origin="book") for id, name in names.items()}


@cache_by_packs(catalogue.GAME)
def entries(kind: str) -> Mapping[str, Item]:
    """All that can be named as one of this kind."""
    makers: dict[str, Callable[[], Mapping[str, Item]]] = {
        "ability": lambda: _plain({str(id): name for id, name in ABILITIES.items()}),
        "species": lambda: book().species,
        "class": lambda: book().classes,
        "theme": lambda: book().themes,
        "skill": lambda: book().skills,
        "talent": lambda: {id: each for id, each in book().talents.items() if not each.same_as},
        "exploit": lambda: book().exploits,
        "armor": lambda: {NO_ARMOR.id: NO_ARMOR, **book().armors},
        "mod": lambda: book().weapon_mods | book().armor_mods,
        "weapon": catalogue.weapons,
        "power": catalogue.powers,
        "weapon group": lambda: _plain({id: as_title(id) for id in WEAPON_GROUPS}),
        "equipment": lambda: _plain(
            {"firearms": "Firearms", ARMOR: "Armor", "melee-weapons": "Melee weapons"}
        ),
        "figure": lambda: {
            **_plain({id: id for id in ("hp", "ac", "kc", "lc", "shields", "speed")}),
            **_plain({id: id for id in ("proficiency", "capacity", "rank-points")}),
            **_plain({f"{source}-save": f"{source}-save" for source in SOURCES}),
            **entries("ability"),
            **book().skills,
        },
        "choice": lambda: {
            **book().skills,
            **book().themes,
            **entries("weapon group"),
            **entries("equipment"),
        },
    }
    return makers[kind]()


# The book's own other spellings.
_ALIASES = {
    "utilitywear": "utilityware",
    "none": NO_ARMOR.id,
    "smg": "submachine-guns",
    "smgs": "submachine-guns",
    "electronic": "electronics",
    "repair": "diy-repairs",
    "survival": "wilderness-survival",
    "tatooing": "tattooing",
    "juggling2": "juggling",
    "wisdom": "per",
    **{group.replace("-", "").removesuffix("s"): group for group in WEAPON_GROUPS},
}


@cache_by_packs(catalogue.GAME)
def _spellings(kind: str) -> dict[str, str]:
    known = entries(kind)
    spellings = {alias: id for alias, id in _ALIASES.items() if id in known}
    for id, item in known.items():
        names = (item.name, *getattr(item, "aliases", ()))
        spellings |= {id: id, loosely(id): id} | {loosely(name): id for name in names}
    return spellings


def find(kind: str, name: object) -> str:
    """The id of an entry, from its id or its printed name."""
    if not isinstance(name, str):
        raise ValueError(f"Name the {kind} in quotes.")
    spellings = _spellings(kind)
    if id := spellings.get(name) or spellings.get(loosely(as_id(name))):
        return id
    raise ValueError(f'There is no {kind} "{name[:80]}".{hint(name, entries(kind))}')


def _named(kind: str) -> PlainValidator:
    return PlainValidator(lambda name: find(kind, name))


def _keyed(key: Callable[[str], str]) -> BeforeValidator:
    def spelt_right(table: object) -> object:
        if not isinstance(table, dict):
            return table
        result = {}
        for name, value in table.items():
            if (id := key(name)) in result:
                raise ValueError(f'"{name}" is given twice.')
            result[id] = value
        return result

    return BeforeValidator(spelt_right)


def _by(kind: str) -> BeforeValidator:
    return _keyed(lambda name: find(kind, name))


def _mod_holder(name: str) -> str:
    """The armor, a weapon, or a second copy of a weapon: "m-3-predator-2"."""
    if loosely(name) in (ARMOR, "armour", *_spellings("armor")):
        return ARMOR
    if copy := re.fullmatch(r"(.+)[- ]([2-9]|[1-9]\d)", name):
        return f"{find('weapon', copy[1])}-{copy[2]}"
    return find("weapon", name)


def _rank(power: str, rank: object) -> Rank:
    if isinstance(rank, int) and not isinstance(rank, bool) and 0 <= rank <= 100:
        return rank
    evolutions = catalogue.powers()[power].evolutions
    for number, numeral in enumerate(NUMERALS):
        if loosely(str(rank)) in (str(number), numeral.lower()) and isinstance(rank, str):
            return number
    of_any_power = (
        pair for each in catalogue.powers().values() for pair in each.evolutions.items()
    )
    for id, evolution in chain(evolutions.items(), of_any_power):
        if loosely(str(rank)) in (loosely(id), loosely(evolution.name)):
            return id
    likely = hint(str(rank), ["1", "2", "3", *evolutions])
    raise ValueError(f'{power} has no rank or evolution "{str(rank)[:80]}".{likely}')


def _ranks(powers: dict[str, Any]) -> dict[str, Rank]:
    return {id: rank for id, given in powers.items() if (rank := _rank(id, given))}


def rank_number(rank: Rank) -> int:
    return rank if isinstance(rank, int) else EVOLVED


_Short = Field(max_length=LONGEST_LIST)
_Whole = Annotated[int, Field(ge=-1000, le=1000)]
Abilities = Annotated[list[Annotated[str, _named("ability")]], OneOrMore, _Short]
Skills = Annotated[list[Annotated[str, _named("skill")]], OneOrMore, _Short]
Groups = Annotated[list[Annotated[str, _named("weapon group")]], OneOrMore, _Short]
Talents = Annotated[list[Annotated[str, _named("talent")]], OneOrMore, _Short]
Exploits = Annotated[list[Annotated[str, _named("exploit")]], OneOrMore, _Short]
Answers = Annotated[list[Annotated[str, _named("choice")]], OneOrMore, _Short]
Weapons = Annotated[list[Annotated[str, _named("weapon")]], OneOrMore, _Short]
Mods = Annotated[list[Annotated[str, _named("mod")]], OneOrMore, _Short]
Powers = Annotated[dict[str, Any], _by("power"), AfterValidator(_ranks)]
FourDice = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=4, max_length=4)]


class Choices(Model):
    name: Name = ""
    level: Level = 1
    species: Annotated[str, _named("species")] | None = None
    human_option: Annotated[int, Field(ge=1, le=2)] | None = None
    class_: Annotated[str, _named("class")] | None = None
    theme: Annotated[str, _named("theme")] | None = None
    method: Annotated[Literal["point-buy", "rolled"], Loose] | None = None
    budget: Annotated[int, Field(ge=0, le=1000)] | None = None
    rolls: Annotated[list[FourDice], Field(max_length=len(ABILITIES))] = []
    scores: Annotated[dict[str, _Whole], _by("ability")] = {}
    boosts: Abilities = []
    increases: Annotated[list[Abilities], _Short] = []
    species_power: Annotated[str, _named("power")] | None = None
    species_skills: Skills = []
    species_talent: Annotated[str, _named("talent")] | None = None
    skills: Skills = []
    weapon_groups: Groups = []
    talents: Talents = []
    exploits: Exploits = []
    exploit_choices: Annotated[dict[str, Answers], _by("exploit")] = {}
    powers: Powers = {}
    armor: Annotated[str, _named("armor")] | None = None
    weapons: Weapons = []
    mods: Annotated[dict[str, Mods], _keyed(_mod_holder)] = {}
    sold_from_kit: Weapons = []  # so that the kit is still worth what it was
    # Mods handed over, less those received, so that the kit's free mod is had just once.
    mods_traded: Annotated[dict[str, _Whole], _by("mod")] = {}
    earnings: Annotated[int, Field(ge=-LARGEST, le=LARGEST)] = 0  # credits beyond the kit's
    belongings: Belongings = ()
    overrides: Annotated[dict[str, _Whole], _by("figure")] = {}
    powers_by_level: dict[Annotated[Count, Field(le=20)], Powers] = {}  # to take a level back
    options: dict[str, Any] = {}

    @classmethod
    def read(cls, table: Mapping[str, Any]) -> "Choices":
        try:
            return cls.model_validate(table)
        except ValidationError as error:
            raise Unusable(first_problem(error).replace("class_", "class")) from None

    def table(self) -> forms.Choices:
        """As a file holds them, in fresh lists and tables, without those not yet made."""
        return {key.rstrip("_"): _fresh(value) for key, value in self._made()}

    def _made(self) -> Iterator[tuple[str, Any]]:
        return ((key, value) for key, value in self if value or (value == 0 and key == "budget"))


def _fresh(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _fresh(each) for key, each in value.items()}
    return [_fresh(each) for each in value] if isinstance(value, list | tuple) else value


def put(table: Any, key: str, value: object) -> None:
    """Set a key such as "powers.warp". None, or an empty list, takes it away.

    >>> table = {"powers": {"warp": 1}}
    >>> put(table, "increases.1.0", "cha"); put(table, "powers.warp", None); table
    {'powers': {}, 'increases': [[], ['cha']]}
    """
    first, _, rest = key.partition(".")
    if first == "increases":
        number, place = map(int, rest.split("."))
        pairs = table.setdefault(first, [])
        pairs += [[] for _ in range(number + 1 - len(pairs))]
        pairs[number][place : place + 1] = [value] if value else []
        while pairs and not pairs[-1]:
            pairs.pop()
    elif rest:
        put(table.setdefault(first, {}), rest, value)
    elif value is None or value == []:
        table.pop(first, None)
    else:
        table[first] = value
