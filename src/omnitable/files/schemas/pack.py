"""The JSON Schema of a pack, made from a game's own models. The browser draws its forms from it."""

from collections.abc import Container, Iterator, Mapping
from copy import deepcopy
from functools import cache
from itertools import pairwise, repeat
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from omnitable.engine.content.models import Item, OneOrMore, Pool, Sheet
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import as_id
from omnitable.files.model_keys import label
from omnitable.files.packs.catalogue import bundled_entries, models_of
from omnitable.files.packs.homebrew import FORMAT
from omnitable.files.sheets.fields import as_typed

_UNWORDED = {"title": "", "description": ""}
_OF_A_SHEET: dict[str, JsonSchemaValue] = {
    "template": {
        "title": "Based on",
        "description": "Another sheet, whose keys it has unless it gives its own.",
        "type": "string",
        "names": "templates",
    },
    "weapons": {
        "title": "Weapons",
        "description": "The first is in hand.",
        "type": ["array", "string"],
        "items": {"type": "string", "names": "weapons"},
    },
    "powers": {
        "title": "Powers",
        "type": ["array", "string"],
        "items": {"type": "string", "names": "powers"},
    },
    "character": {
        "title": "Character",
        "description": "A character’s choices, from which the sheet is derived.",
        "type": "object",
    },
}


class _AsWritten(GenerateJsonSchema):
    """Describes a table as a file gives it, which is less than the loader makes of it."""

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        table, model = super().model_schema(schema), schema["cls"]
        table.pop("description", None)  # a docstring, which is for programmers
        keys = table["properties"]
        for name, key in keys.items():
            key["title"] = model.model_fields[name].title or label(name)
            if key.get("words") == []:
                del key["words"]
            if "words" in key and "$ref" in key:  # it is named, or else given whole
                words, whole = key.pop("words"), {"$ref": key.pop("$ref")}
                listed = isinstance(model.model_fields[name].default, Item)
                named = {"names": f"{name}s"} if listed else {"enum": words}
                key["anyOf"] = [{"type": "string", **named}, whole]
            elif "words" in key:
                key.get("items", key)["examples"] = key.pop("words")
            key.pop("noun", None)
            if key.get("blanks"):  # no schema can say what a blank will come to
                key["anyOf"] = [{"$ref": key.pop("$ref")}, {"type": "object"}]
        if issubclass(model, Item):
            table["required"] = [key for key in table["required"] if key not in ("id", "name")]
            del keys["id"], keys["pack"]
        if issubclass(model, Sheet):
            keys.update(deepcopy(_OF_A_SHEET))
        return table

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        inner = super().function_before_schema(schema)
        if schema["function"]["function"] is OneOrMore.func:
            return inner | {"type": ["array", "string"]}
        return inner

    def function_plain_schema(
        self, schema: core_schema.PlainValidatorFunctionSchema
    ) -> JsonSchemaValue:
        """Dice, a bar or a size."""
        return {"type": ["string", "integer"]}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        """With `labels` for the words that are printed in capitals, such as SMG."""
        words = (each for each in schema["expected"] if isinstance(each, str))
        labels = {word: label(word) for word in words if label(word)[1:] != label(word)[1:].lower()}
        return super().literal_schema(schema) | ({"labels": labels} if labels else {})

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        default, inner = schema.get("default"), self.generate_inner(schema["schema"])
        if default is None or isinstance(default, BaseModel | dict):
            return inner | ({"default": default.id} if isinstance(default, Item) else {})
        return inner | {"default": _as_written(default)}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """TOML has no null: the key is left out."""
        return self.generate_inner(schema["schema"])


def _as_written(value: Any) -> Any:
    if isinstance(value, Pool):
        return as_typed(value)
    if type(value) in (tuple, frozenset):
        return [_as_written(each) for each in value]
    return value if type(value) in (bool, int, float, str) else str(value)


def _suggest(
    key: JsonSchemaValue, name: str, kinds: Container[str], used: list[tuple[str, str]]
) -> None:
    """An id is one of the kind that its key is called after, or like those that the game uses."""
    while "items" in key:
        key = key["items"]
    if key.get("minLength") and "examples" not in key:
        if kind := next((each for each in (name, f"{name}s") if each in kinds), None):
            key["names"] = kind
        else:
            key["examples"] = sorted({word for under, word in used if under == name})


def _fill_lists(tree: Any, vocabulary: Any, steps: list[JsonSchemaValue]) -> None:
    """A word or a step is one of those on a list of the game's vocabulary."""
    if isinstance(tree, dict) and isinstance(tree.get("list"), str):
        name = tree.pop("list")
        words = list(known := getattr(vocabulary, name, ()))
        if name in ("saves", "costs", "defences") and isinstance(known, Mapping):
            tree["labels"] = {word: text or "Its defence" for word, text in known.items()}
        tree |= (
            {"oneOf": steps}
            if name == "kinds"
            else {"examples" if "names" in tree else "enum": words}
        )
    for each in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        _fill_lists(each, vocabulary, steps)


def _words_used(tree: object, under: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(tree, str) and tree == as_id(tree):
        yield under, tree
    elif isinstance(tree, dict | list):
        for key, each in tree.items() if isinstance(tree, dict) else zip(repeat(under), tree):
            yield from _words_used(each, key)


def _arranged(rules: AnyRuleset, model: type[Item], keys: JsonSchemaValue) -> JsonSchemaValue:
    """A sheet's bars come first. A key that none of the game's own entries gives is `seldom`."""
    bars = [bar.key for bar in reversed(rules.bars)] if issubclass(model, Sheet) else []
    models, usual = models_of(rules), {"name", "about", "weapons", "powers", *bars}
    usual.update(name for name, field in model.model_fields.items() if field.is_required())
    usual.update(key for e in bundled_entries(rules) if models[e.kind] is model for key in e.table)
    for first, second in pairwise(keys):  # the last of a row of like figures stays with the rest
        if first in usual and keys[first] | _UNWORDED == keys[second] | _UNWORDED:
            usual.add(second)
    usual -= {"template", "automation"}
    return {
        name: keys[name] | ({} if name in usual else {"seldom": True})
        for name in dict.fromkeys((*bars, *keys))
        if name in keys
    }


@cache
def pack_schema(rules: AnyRuleset) -> JsonSchemaValue:
    models = models_of(rules)
    vocabulary = getattr(rules.power_model, "vocabulary", None)
    steps = vocabulary.kinds.values() if vocabulary else ()
    refs, definitions = models_json_schema(
        [(model, "validation") for model in dict.fromkeys((*models.values(), *steps))],
        schema_generator=_AsWritten,
    )
    _fill_lists(definitions, vocabulary, [refs[kind, "validation"] for kind in steps])
    used = list(_words_used([each.table for each in bundled_entries(rules)]))
    for table in definitions["$defs"].values():
        for name, key in table.get("properties", {}).items():
            _suggest(key, name, models, used)
    for model in dict.fromkeys(models.values()):
        table = definitions["$defs"][refs[model, "validation"]["$ref"].rpartition("/")[2]]
        table["properties"] = _arranged(rules, model, table["properties"])
    kinds = {
        kind: {"type": "object", "additionalProperties": refs[model, "validation"]}
        for kind, model in models.items()
    }
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": f"An Omnitable pack for {rules.name}",
        "type": "object",
        "required": ["rules", "name"],
        "additionalProperties": False,
        "properties": {
            "format": {"const": FORMAT},
            "rules": {"const": rules.id},
            "name": {"type": "string", "minLength": 1, "maxLength": 80},
            "about": {"type": "string"},
            **kinds,
        },
        **definitions,
    }
