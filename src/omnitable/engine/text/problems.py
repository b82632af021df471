"""Says what is wrong with a table of data, and where, in plain words."""

import re
from typing import get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails
from pydantic_core.core_schema import ErrorType

from omnitable.engine.text.names import hint

_WANTED = {
    **dict.fromkeys(("int_parsing", "int_type", "int_from_float"), "a whole number"),
    **dict.fromkeys(("float_parsing", "float_type", "finite_number"), "a number"),
    **dict.fromkeys(("bool_parsing", "bool_type"), "true or false"),
    **dict.fromkeys(("string_type", "string_unicode", "bytes_type"), "text"),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), "a table"),
    **dict.fromkeys(("dataclass_type", "mapping_type"), "a table"),
    **dict.fromkeys(("tuple_type", "list_type", "set_type", "frozen_set_type"), "a list"),
    **dict.fromkeys(("datetime_type", "datetime_parsing", "datetime_from_date_parsing"), "a date"),
    "base64_decode": "base64",
}
_BOUNDS = {
    "greater_than_equal": ("ge", "{} or more"),
    "less_than_equal": ("le", "{} or less"),
    "greater_than": ("gt", "more than {}"),
    "less_than": ("lt", "less than {}"),
}
_PLAIN = {
    **dict.fromkeys(("missing", "missing_argument"), "This key is needed, and is missing."),
    **dict.fromkeys(("extra_forbidden", "unexpected_keyword_argument"), "This is not a key here."),
    "unexpected_positional_argument": "The list has too many entries.",
    "union_tag_not_found": "It does not say what kind it is.",
    "int_parsing_size": "That number is too large.",
    "recursion_loop": "It is nested too deeply.",
}
# pydantic names the member of a union that it tried, as in `function-after[check(), str]`.
_TYPE_NAME = re.compile(r"int|str|float|bool|constrained-\w+|[\w-]*\[.*\]|")


def first_problem(error: ValidationError, *place: str) -> str:
    return in_words(error.errors()[0], *place)


def in_words(problem: ErrorDetails, *place: str) -> str:
    steps = [str(step) for step in problem["loc"]]
    # `str` and `int` are also the keys of scores.
    kept = [
        step
        for before, step in zip(["", *steps], steps, strict=False)
        if not _TYPE_NAME.fullmatch(step) or (step.isalpha() and before in ("", "scores"))
    ]
    path = ".".join(filter(None, (*place, *kept)))
    return f"{path}: {_cause(problem)}" if path else _cause(problem)


def _cause(problem: ErrorDetails) -> str:
    kind, facts = problem["type"], problem.get("ctx", {})
    given = _shown(problem.get("input"))
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind in ("value_error", "assertion_error"):
        return str(facts["error"])
    if kind in _WANTED:
        return f"{given} is not {_WANTED[kind]}."
    if kind in _BOUNDS:
        if given.lower().strip('"+-') in ("nan", "inf"):
            return f"{given} is not a number."
        name, words = _BOUNDS[kind]
        return f"It must be {words.format(f'{facts[name]:,.15g}')}, but is {given}."
    if kind in ("literal_error", "enum", "union_tag_invalid"):
        expected = str(facts.get("expected") or facts["expected_tags"])
        choices = re.findall(r"'([^']*)'", expected) or re.findall(r"-?\b(?!or\b)\w+", expected)
        given = _shown(facts["tag"]) if "tag" in facts else given
        return f"{given} is not one of the choices.{hint(given.strip(chr(34)), choices)}"
    if kind.endswith(("too_short", "too_long")):
        least, most = facts.get("min_length"), facts.get("max_length")
        units = {"string": "characters", "bytes": "bytes"}.get(kind.partition("_")[0], "entries")
        if least is None:
            return f"It may have {most:,} {units} at most."
        return "It cannot be empty." if least == 1 else f"It needs {least:,} {units} or more."
    if kind == "string_pattern_mismatch":
        return f"{given} is not of the form that is needed here."
    if kind not in get_args(ErrorType):  # one of our own, already in words
        return problem["msg"]
    return f"{given} cannot be used here."


def _shown(value: object) -> str:
    if isinstance(value, dict | list | tuple):
        return "A table" if isinstance(value, dict) else "A list"
    if value is None:
        return "An empty value"
    return f'"{str(value).lower() if isinstance(value, bool) else str(value)[:60]}"'
