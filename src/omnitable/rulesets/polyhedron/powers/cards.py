"""A power: one tree of steps, with blanks such as "$dice" that each rank fills in.

A blank that a rank leaves out, or gives as `[]`, drops out with its key or its place in a list.
One in a list may be filled with several steps. An evolution starts from rank III's values.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import Field, JsonValue, ValidationError

from omnitable.engine.content import models
from omnitable.engine.content.models import Id, Loose, Model, Name, OneOrMore, written_as
from omnitable.engine.text.names import as_id, hint, listed, loosely
from omnitable.engine.text.problems import first_problem
from omnitable.mechanics.effects import power
from omnitable.mechanics.effects.kinds import Afflict
from omnitable.mechanics.effects.power import Form, read_form
from omnitable.mechanics.effects.step import Steps, Written
from omnitable.rulesets.polyhedron.book.entries import NUMERALS
from omnitable.rulesets.polyhedron.book.glossary import KEYWORDS
from omnitable.rulesets.polyhedron.book.words import Source
from omnitable.rulesets.polyhedron.statuses import STATUSES
from omnitable.rulesets.polyhedron.vocabulary import VOCABULARY

ABILITIES = {"biotic": ("cha",), "tech": ("int",), "combat": ("str", "dex")}  # the best is used
Rank = Literal[1, 2, 3] | Id  # or the id of an evolution
Keyword = Annotated[Literal["encounter", "firearm"], Loose]
Value = Annotated[JsonValue, written_as(str | int | bool | Written | Steps)]
LARGEST_TREE = 10_000  # blanks may be filled with blanks, and so grow without end


class Evolution(Model):
    name: Name
    named_by: Literal["book", "inferred", "house"] = Field(
        "house", description="Where its name comes from."
    )
    values: dict[str, Value] = Field(description="For each blank that it changes, the new value.")


class Power(power.Power):
    vocabulary = VOCABULARY

    source: Annotated[Source, Loose] = "tech"
    keywords: Annotated[tuple[Keyword, ...], OneOrMore] = ("encounter",)
    icon: Id | None = Field(None, description="Left out, it is its source’s.")
    effect: Annotated[dict[str, JsonValue], written_as(Form)] = Field(
        description='Any value may be a blank, such as "$dice", that the ranks fill in.',
        json_schema_extra={"blanks": True},
    )
    ranks: dict[str, tuple[Value, Value, Value]] = Field(
        {}, description="For each blank, its values at ranks I, II and III."
    )
    evolutions: dict[Id, Evolution] = Field(
        {}, description="The forms that it can take after rank III."
    )
    rank: Rank | None = Field(None, description="Left out, the entry stands for every rank.")

    @cached_property
    def forms(self) -> list[Form]:
        blanks = set(_blanks([self.effect, *map(list, self.ranks.values())]))
        given = set(self.ranks)
        for evolution in self.evolutions.values():
            blanks.update(_blanks(evolution.values))
            given.update(evolution.values)
        for name in sorted(blanks ^ given):
            fault = "has no value at any rank" if name in blanks else "is never used"
            raise ValueError(f'"${name}" {fault}.{hint(name, blanks & given)}')
        if self.rank:
            self._known(self.rank)
        return [self._form_at(rank) for rank in self.every_rank]

    @property
    def every_rank(self) -> list[Rank]:
        return [1, 2, 3, *self.evolutions]

    def at(self, rank: int | str) -> "Power":
        """The power as it is held at rank 1, 2 or 3, or with an evolution."""
        return Power.model_construct(**{**self._fields(), "rank": self._known(rank)})

    @cached_property
    def form(self) -> Form:
        return self._form_at(self.rank or 1)

    @property
    def tier(self) -> int:
        """Its rank as a number, from 1 to 4."""
        return 4 if isinstance(self.rank, str) else self.rank or 1

    @cached_property
    def tags(self) -> frozenset[str]:
        """Of its attacks and its damage."""
        return frozenset(["power", self.source, *self.keywords])

    @cached_property
    def charge(self) -> str:
        return f"{self.id}.charge"

    @cached_property
    def title(self) -> str:
        return self._title_at(self.rank or 1)

    @property
    def effect_text(self) -> str:
        """What it does at its rank, without keywords or the meanings of statuses."""
        ability = listed((id.capitalize() for id in ABILITIES[self.source]), "or")
        return self.in_words(ability)

    def glossary(self) -> Iterable[models.Item]:
        forms = [self.form] if self.rank else self.forms
        areas = [area for area in ("burst", "blast") if any(getattr(f, area) for f in forms)]
        return [KEYWORDS[id] for id in (*self.keywords, *areas)]

    def rules_text(self) -> str:
        held = [self] if self.rank else [self.at(rank) for rank in self.every_rank]
        keywords = ", ".join(word.capitalize() for word in (self.source, *self.keywords))
        lines = [f"{keywords}.", *(f"{each.title}: {each.effect_text}" for each in held)]
        if not self.rank and any(e.named_by == "inferred" for e in self.evolutions.values()):
            lines.append("The book misprints these evolutions, so their names are inferred.")
        steps = (step for each in held for step in each.form.every_step)
        given = dict.fromkeys(step.status for step in steps if isinstance(step, Afflict))
        lines += [_defined(id) for id in given if id in STATUSES and STATUSES[id].origin != "srd"]
        return (" " if self.rank else "\n").join(lines)

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Power.model_fields}

    def _known(self, rank: int | str) -> Rank:
        for each in self.every_rank:
            if loosely(str(rank)) in (loosely(str(each)), loosely(self._title_at(each))):
                return each
        choices = map(str, self.every_rank)
        raise ValueError(f'{self.name} has no rank "{rank}".{hint(as_id(str(rank)), choices)}')

    def _title_at(self, rank: Rank) -> str:
        if isinstance(rank, int):
            return f"{self.name} {NUMERALS[rank]}"
        return self.evolutions[rank].name

    def _form_at(self, rank: Rank) -> Form:
        place = rank - 1 if isinstance(rank, int) else 2
        values = {name: by_rank[place] for name, by_rank in self.ranks.items()}
        if isinstance(rank, str):
            values |= self.evolutions[rank].values
        try:
            return _form(json.dumps(_filled(self.effect, values, count())))
        except ValidationError as error:
            raise ValueError(f"{self._title_at(rank)}: {first_problem(error)}") from None


@lru_cache(maxsize=2048)
def _form(text: str) -> Form:
    return read_form(json.loads(text), VOCABULARY)


def _blanks(tree: Any) -> Iterator[str]:
    if isinstance(tree, str) and tree.startswith("$"):
        yield tree[1:]
    elif isinstance(tree, dict | list):
        for each in tree.values() if isinstance(tree, dict) else tree:
            yield from _blanks(each)


def _filled(tree: Any, values: Mapping[str, Any], size: Iterator[int]) -> Any:
    """
    >>> _filled({"burst": "$wide", "steps": [{"push": "$far"}, "$more"]}, {"far": 2}, count())
    {'steps': [{'push': 2}]}
    """
    if next(size) > LARGEST_TREE:
        raise ValueError(f"With its blanks filled, it has more than {LARGEST_TREE:,} parts.")
    if isinstance(tree, str) and tree.startswith("$"):
        others = {name: value for name, value in values.items() if name != tree[1:]}
        return _filled(values.get(tree[1:]), others, size)
    if isinstance(tree, dict):
        pairs = ((key, _filled(each, values, size)) for key, each in tree.items())
        return {key: each for key, each in pairs if each not in (None, [])}
    if isinstance(tree, list):
        parts = (_filled(each, values, size) for each in tree)
        nested = (part if isinstance(part, list) else [part] for part in parts)
        return [each for part in nested for each in part if each is not None]
    return tree


def _defined(id: str) -> str:
    status = STATUSES[id]
    return f"{status.name}{' N' * bool(status.amount)}: {status.help[0].lower()}{status.help[1:]}"
