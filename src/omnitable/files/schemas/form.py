"""A pack's schema as the browser's form needs it: with today's homebrew, and what to show first.

`usual` marks a key that is always shown, `hidden` one that never is, and `short_form` lists the
keys that a power gives in place of `effect`.
"""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from pydantic.json_schema import JsonSchemaValue

from omnitable.engine.content.models import LARGEST, Item
from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.model_keys import label
from omnitable.files.packs.catalogue import AnyCatalogue, given_by_steps, homebrew_of_kind
from omnitable.files.schemas.pack import pack_schema

_USUAL_IN_STATUS = ("modify", "forbids", "each_turn", "rounds")
_ONLY_FOR_RULES = ("by_gm", "from_health", "label")
_USUAL_IN_EFFECT = ("target", "range")
_USUAL_IN_STEP = ("dice", "rounds", "hit", "fail")


def form_schema(rules: AnyRuleset, catalogue: AnyCatalogue) -> JsonSchemaValue:
    schema = deepcopy(pack_schema(rules))

    def table(key: JsonSchemaValue) -> JsonSchemaValue:
        found: JsonSchemaValue = schema["$defs"][key["$ref"].rpartition("/")[2]]
        return found

    def entry(kind: str) -> JsonSchemaValue:
        return table(schema["properties"][kind]["additionalProperties"])

    # The GM's own come first, and so a new step starts with one of them.
    statuses = sorted(given_by_steps(catalogue), key=lambda s: (s.id in rules.statuses, s.name))
    for key in list(_tables_in(schema["$defs"])):
        if key.get("names") == "statuses":
            del key["names"]
            _choose_from(key, _titles(key.pop("examples", ())) | {s.id: s.name for s in statuses})
        elif isinstance(kind := key.get("homebrew"), str):
            own = homebrew_of_kind(rules, catalogue, kind)
            _add_homebrew(table(key) if "$ref" in key else key, own)
        elif "oneOf" in key:
            for step in filter(lambda option: "$ref" in option, key["oneOf"]):
                _mark(table(step), "usual", _USUAL_IN_STEP)

    status, power = entry("statuses"), entry("powers")
    _mark(status, "seldom", [key for key in status["properties"] if key not in ("name", "about")])
    _mark(status, "usual", _USUAL_IN_STATUS)
    _mark(status, "hidden", _ONLY_FOR_RULES)
    if vocabulary := getattr(rules.power_model, "vocabulary", None):
        _word_changes(table(status["properties"]["modify"]["items"]), vocabulary.selectors)
        steps = status["properties"]["each_turn"]["items"]
        kinds = zip(steps["oneOf"], vocabulary.kinds.values(), strict=True)
        steps["oneOf"] = [option for option, kind in kinds if not kind.needs_user]
        effect = power["properties"]["effect"]
        effect = table(effect.get("anyOf", [effect])[0])
        _mark(effect, "usual", _USUAL_IN_EFFECT)
        effect["properties"]["range"]["description"] = f"In squares. {LARGEST} is any in sight."
        power["short_form"] = list(getattr(rules.power_model, "flat_keys", ()))
    return schema


def _tables_in(tree: object) -> Iterator[JsonSchemaValue]:
    if isinstance(tree, dict):
        yield tree
    for each in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from _tables_in(each)


def _mark(table: JsonSchemaValue, flag: str, names: Any) -> None:
    for name, key in table.get("properties", {}).items():
        if name in names:
            key[flag] = True


def _titles(words: Any) -> dict[str, str]:
    return {word: label(word) for word in words}


def _choose_from(key: JsonSchemaValue, labels: Mapping[str, str]) -> None:
    key |= {"enum": list(labels), "labels": dict(labels)}


def _add_homebrew(key: JsonSchemaValue, own: Mapping[str, Item]) -> None:
    """To a table with a number for each, to a tally, or to a list of words."""
    names = {id: each.name for id, each in own.items()}
    if "properties" in key:
        key["properties"] |= {id: {"title": n, "type": "integer"} for id, n in names.items()}
        return
    word = key.get("items") or key.setdefault("propertyNames", {})
    _choose_from(word, _titles(word.pop("examples", None) or key.pop("examples", ())) | names)
    key["hidden"] = not word["enum"]


def _word_changes(change: JsonSchemaValue, selectors: Mapping[str, Any]) -> None:
    """A status's change offers only the ways and the conditions that this game reads."""
    keys = change["properties"]
    _choose_from(keys["what"], {id: _sentence(each.words) for id, each in selectors.items()})
    tags = {tag: _sentence(text) for each in selectors.values() for tag, text in each.tags.items()}
    _choose_from(keys["when"]["items"], tags)
    keys["by"] = {
        "title": "By",
        "description": "Such as 2 or −2.",
        "type": ["string", "integer"],
        "examples": ["amount", "-amount"],
    }
    ways = {way for each in selectors.values() for way in each.ways}
    _mark(change, "usual", ("by", "edge"))
    _mark(change, "hidden", {"times", "edge", "once"} - ways | (set() if tags else {"when"}))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
