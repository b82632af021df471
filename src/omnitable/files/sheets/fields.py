"""A sheet's keys as fields, and what is typed into one written back into the sheet's table."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import BaseModel

from omnitable.engine.content.forms import Choices, Field, Pick
from omnitable.engine.content.models import Item, Pool
from omnitable.engine.errors import Refused
from omnitable.engine.text.names import as_id
from omnitable.files.model_keys import Key, keys_of, label

MOST_ROWS = 100


def fields_for(key: Key, owner: BaseModel, prefix: str = "") -> Iterator[Field]:
    """A field's key is its path, as in `skills.dodge` and `gear.2.kg`."""
    path, value = prefix + key.name, getattr(owner, key.name)
    field = Field(key=path, kind="text", label=key.label, help=key.help)
    if key.shape == "table" and key.model:
        for inner in keys_of(key.model):
            yield from fields_for(inner, value or key.model(), f"{path}.")
        for name in key.words:
            count = str(value.model_extra.get(name, 0))
            yield Field(key=f"{path}.{name}", kind="number", label=label(name), value=count)
    elif key.shape == "tables":
        yield from _rows(key, value, path)
    elif key.shape == "tally":
        for name in key.words or value:
            count = str(value.get(name, 0))
            yield Field(key=f"{path}.{name}", kind="number", label=label(name), value=count)
    elif key.words:
        one = key.shape == "word"
        picks = word_picks(key.words, [str(as_typed(value))] if one else list(value or ()))
        field.kind, field.picks, field.plain = "one" if one else "many", picks, not one
        yield field
    elif key.shape == "words":
        help = f"{key.help} Put commas between them.".strip()
        yield field.model_copy(update={"value": ", ".join(map(str, value or ())), "help": help})
    else:
        typed = as_typed(value)
        whole = key.shape == "whole" and (isinstance(typed, int) or not typed)
        field.kind = "flag" if key.shape == "flag" else "number" if whole else "text"
        field.value, field.least, field.most = str(typed), key.least, key.most
        yield field


def write(table: Choices, owner: BaseModel, keys: Sequence[Key], path: str, typed: str) -> None:
    """`owner` is what the table makes now. An empty value leaves the key to its default."""
    name, _, rest = path.partition(".")
    key = next((each for each in keys if each.name == name), None)
    if key is None or (rest and key.shape not in ("table", "tables", "tally")):
        raise Refused(f'The sheet has no "{path[:80]}".')
    now = getattr(owner, name)
    if key.shape == "table" and rest in key.words:
        table.setdefault(name, {})[rest] = typed.replace("−", "-") or 0
    elif key.shape == "table" and key.model:
        write(table.setdefault(name, {}), now or key.model(), [*keys_of(key.model)], rest, typed)
    elif key.shape == "tables" and key.model:
        table[name] = _rows_written(now, [*keys_of(key.model)], rest, typed)
    elif key.shape == "tally":
        table[name] = {**now, rest: typed.replace("−", "-") or 0}
        if key.homebrew and typed in ("", "0"):  # or the sheet would need that entry for nothing
            del table[name][rest]
    elif key.shape == "words" and key.words:
        table[name] = toggled(list(now or ()), typed)
    elif key.shape == "words":
        table[name] = [word.strip() for word in typed.split(",") if word.strip()]
    elif typed:
        table[name] = typed.replace("−", "-")
    else:
        table.pop(name, None)


def as_typed(value: object) -> int | str:
    if isinstance(value, Pool):
        return value.most if value.now == value.most else str(value)
    if isinstance(value, Item):
        return value.id
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.10g}"
    return value if isinstance(value, int) else "" if value is None else str(value)


def toggled(words: list[str], word: str) -> list[str]:
    word = as_id(word)
    return [each for each in words if each != word] if word in words else [*words, word]


def word_picks(words: Sequence[str], chosen: Sequence[str]) -> list[Pick]:
    return [Pick(value=word, label=label(word), chosen=word in chosen) for word in words]


def _rows(key: Key, rows: Sequence[BaseModel], path: str) -> Iterator[Field]:
    for number, row in enumerate(rows):
        place = f"{path}.{number}"
        for inner in keys_of(type(row)):
            for each in fields_for(inner, row, f"{place}."):
                yield each.model_copy(update={"row": place})
        remove = Pick(value="remove", label="Remove")
        yield Field(key=place, kind="actions", label="", row=place, picks=[remove], plain=True)
    add = Pick(value="add", label="Add a row")
    yield Field(key=path, kind="actions", label="", help=key.help, picks=[add], plain=True)


def _rows_written(
    now: Sequence[BaseModel], keys: Sequence[Key], path: str, typed: str
) -> list[Mapping[str, object]]:
    """With no path a row is added, and with only a row's number that row is removed."""
    rows = [row.model_dump(mode="json", exclude_unset=True) for row in now]
    number, _, rest = path.partition(".")
    if not path:
        if len(rows) >= MOST_ROWS:
            raise Refused(f"The list may have {MOST_ROWS} rows at most.")
        rows.append({key.name: _first_value(key) for key in keys if key.required})
    elif number not in map(str, range(len(rows))):
        raise Refused("That row is no longer there.")
    elif rest:
        write(rows[int(number)], now[int(number)], keys, rest, typed)
    else:
        del rows[int(number)]
    return list(rows)


def _first_value(key: Key) -> object:
    if key.shape in ("whole", "fraction"):
        return key.least or 0
    return key.words[0] if key.words else "New item"
