"""A game's options as people meet them: labels, choices, and changing one."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from omnitable.engine.content.forms import Field, Figure, Pick, Section
from omnitable.engine.content.models import Model, Options
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.text.problems import first_problem

IN_FORCE = "This table’s rulings"

Opt = TypeVar("Opt", bound=Options)


class Ruling(NamedTuple):
    key: str
    label: str
    value: str
    choices: Mapping[str, str]


def rulings(options: Options) -> list[Ruling]:
    found = []
    for key, field in type(options).model_fields.items():
        extra: Any = field.json_schema_extra
        found.append(Ruling(key, field.title or key, getattr(options, key), extra["labels"]))
    return found


def options_from(model: type[Opt], table: object) -> Opt:
    """From a character's `options`."""
    try:
        return model.model_validate(table)
    except ValidationError as error:
        raise Unusable(f"options: {first_problem(error)}") from None


def changed_options(options: Options) -> dict[str, str]:
    """As a file holds them."""
    return options.model_dump(exclude_defaults=True)


def with_option(model: type[Options], table: object, key: str, value: str) -> dict[str, str]:
    return changed_options(altered(options_from(model, table), key, value))


def rulings_section(options: Options) -> Section:
    """Those that are not the usual, so that a printed sheet says what it is played under."""
    changed = changed_options(options)
    figures = [
        Figure(key=f"options.{key}", label=label, text=f"{choices[value]}.")
        for key, label, value, choices in rulings(options)
        if key in changed
    ]
    return Section(title=IN_FORCE, look="cards", figures=figures)


def ruling_fields(options: Options) -> list[Field]:
    return [
        Field(
            key=f"options.{key}",
            kind="one",
            label=label,
            value=value,
            picks=[Pick(value=id, label=text, chosen=id == value) for id, text in choices.items()],
        )
        for key, label, value, choices in rulings(options)
    ]


def altered(model: Model, key: str, value: str) -> Any:
    """A copy of a sheet or of the options with one key, such as `skills.dodge`, set anew."""
    outer, dot, inner = key.partition(".")
    try:
        (name,) = model.spelt_right({outer: None})
        part = getattr(model, name)
        new = altered(part, inner, value) if dot and isinstance(part, Model) else value
        return model.model_validate({**dict(model), name: new})
    except ValidationError as error:
        raise Refused(first_problem(error)) from None
    except ValueError as error:
        raise Refused(str(error)) from None
