"""Reads a sheet's model to learn which keys it has, and what each may hold."""

from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from omnitable.engine.content.models import Pool

Shape = Literal[
    "whole", "fraction", "flag", "word", "text", "words", "pair", "table", "tables", "tally"
]

_CAPITALS = {"hp", "ap", "ac", "dr", "dc", "xp", "smg", "kc", "lc"}
_PLAIN: dict[object, Shape] = {int: "whole", Pool: "whole", float: "fraction", bool: "flag"}


class Key(NamedTuple):
    name: str
    label: str
    help: str
    shape: Shape
    required: bool
    words: tuple[str, ...] = ()  # all that it may hold, where the model lists them
    model: type[BaseModel] | None = None  # of its table, or of each of its tables
    least: int | None = None
    most: int | None = None
    beside: tuple[str, ...] = ()  # the figures to keep in sight while its rows are edited
    homebrew: str = ""  # the kind of entry whose ids it may hold besides its `words`
    noun: str = ""  # what each of those is


def keys_of(model: type[BaseModel]) -> Iterator[Key]:
    for name, field in model.model_fields.items():
        kind, limits = _bare(field.annotation, field.metadata)
        extra: Any = field.json_schema_extra or {}
        listed = tuple(extra.get("words", ()))  # where a validator checks them
        title, help = field.title or label(name), field.description or ""
        key = Key(name, title, help, "text", field.is_required())
        key = key._replace(beside=tuple(extra.get("beside", ())))
        key = key._replace(homebrew=extra.get("homebrew", ""), noun=extra.get("noun", ""))
        if get_origin(kind) is tuple and ... not in get_args(kind):
            yield key._replace(shape="pair")
        elif get_origin(kind) in (tuple, list, set, frozenset):
            member, _ = _bare(get_args(kind)[0], [])
            shape: Shape = "tables" if _holds_tables(get_args(kind)[0]) else "words"
            yield key._replace(shape=shape, words=listed or _words(member), model=_is_model(member))
        elif get_origin(kind) is dict:
            words = listed or _words(_bare(get_args(kind)[0], [])[0])
            yield key._replace(shape="tally", words=words)
        elif _is_model(kind) and not listed:
            yield key._replace(shape="table", model=kind)
        elif words := listed or _words(kind):
            yield key._replace(shape="word", words=words, model=_is_model(kind))
        else:
            least, most = (_limit(limits, edge) for edge in ("ge", "le"))
            least = 0 if kind is Pool else least
            yield key._replace(shape=_PLAIN.get(kind, "text"), least=least, most=most)


def label(name: str) -> str:
    """
    >>> label("shield_rate"), label("hp")
    ('Shield rate', 'HP')
    """
    words = name.replace("_", " ").replace("-", " ").capitalize().split()
    return " ".join(word.upper() if word.lower() in _CAPITALS else word for word in words)


def _bare(kind: Any, notes: list[Any]) -> tuple[Any, list[Any]]:
    """A type without `Annotated` and `| None` around it, and the notes that were on it."""
    if get_origin(kind) is Annotated:
        inner, *more = get_args(kind)
        nested = [note for each in more if isinstance(each, FieldInfo) for note in each.metadata]
        return _bare(inner, [*notes, *more, *nested])
    if get_origin(kind) in (Union, UnionType):
        members = [each for each in get_args(kind) if each is not NoneType]
        return _bare(members[0], notes) if len(members) == 1 else (str, notes)
    return kind, notes


def _is_model(kind: Any) -> type[BaseModel] | None:
    return kind if isinstance(kind, type) and issubclass(kind, BaseModel) else None


def _holds_tables(kind: Any) -> bool:
    return bool(_is_model(kind)) or any(map(_holds_tables, get_args(kind)))


def _words(kind: Any) -> tuple[str, ...]:
    return tuple(map(str, get_args(kind))) if get_origin(kind) is Literal else ()


def _limit(notes: list[Any], edge: str) -> int | None:
    return next((int(getattr(note, edge)) for note in notes if hasattr(note, edge)), None)
