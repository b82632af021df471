"""The GM's lines that the editor offers in a menu, and how each is read into blanks and spelt."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from omnitable.engine.commands.lines import (
    GM,
    LONGEST_LINE,
    Line,
    parse_line,
    quoted,
    without_comment,
)
from omnitable.engine.content.models import Name
from omnitable.engine.errors import Refused
from omnitable.engine.state.triggers import WHO
from omnitable.engine.text.log_entries import Choice, Shown
from omnitable.engine.text.names import as_id, loosely

# What of a scene a blank may name. A `lock` is an object with a door, and a `body` one with health.
Noun = Literal[
    "who", "creature", "latecomer", "team", "object", "lock", "body", "trigger", "handout", "scene"
]
Text = Annotated[str, Field(max_length=LONGEST_LINE)]

_SQUARES = re.compile(r"[A-Za-z]{1,2}[0-9]+(:[A-Za-z]{1,2}[0-9]+)?")


class LineBlank(Shown):
    key: str
    label: str
    kind: Literal["menu", "number", "dice", "text", "prose"] = "menu"
    keyed: bool = False  # it is spelt `key=value`, and may be left empty
    names: list[Noun] = []
    several: bool = False
    place: Literal["square", "block", "door"] | None = None  # it may be chosen on the map
    choices: list[Choice] = []
    usual: str = ""


class LineMenu(Shown):
    verb: str
    label: str
    group: str
    blanks: list[LineBlank] = []
    needs_map: bool = False


class DraftLine(Shown):
    """One of the menus with its blanks filled in or, with no `verb`, a line as it was typed."""

    model_config = ConfigDict(extra="forbid")

    verb: Name = ""
    values: Annotated[dict[Name, Text], Field(max_length=20)] = {}
    text: Text = ""


def _menu(group: str, verb: str, label: str, *blanks: LineBlank, on_map: bool = False) -> LineMenu:
    return LineMenu(verb=verb, label=label, group=group, blanks=list(blanks), needs_map=on_map)


def _naming(key: str, label: str, *names: Noun, several: bool = False) -> LineBlank:
    return LineBlank(key=key, label=label, names=list(names), several=several)


def _keyed(key: str, label: str, kind: Literal["menu", "number", "text"] = "menu") -> LineBlank:
    return LineBlank(key=key, label=label, kind=kind, keyed=True)


_ANYONE = _naming("who", "Who", "who", "creature", "team")
_SOME = _naming("who", "Who", "creature", "team", "who", several=True)
_ONE = _naming("who", "Who", "who", "creature")
_THING = _naming("what", "What", "object", "creature")
_DAMAGE = LineBlank(key="n", label="Damage", kind="dice", usual="1d6")
_TYPE, _ROUNDS = _keyed("type", "Type"), _keyed("rounds", "For rounds", "number")
_LOCK = LineBlank(key="door", label="Door", names=["lock"], place="door")
_SQUARE = LineBlank(key="square", label="Where", place="square")

MENUS = {
    each.verb: each
    for each in (
        _menu("Story", "narrate", "Narrate", LineBlank(key="words", label="Words", kind="prose")),
        _menu("Story", "show", "Show a handout", _naming("handout", "Handout", "handout")),
        _menu(
            "Story",
            "give",
            "Give loot",
            LineBlank(
                key="who",
                label="To",
                names=["who", "creature"],
                choices=[Choice(value="stash", label="The party’s stash")],
                usual="stash",
            ),
            _keyed("credits", "Credits", "number"),
            _keyed("weapon", "Weapon"),
            _keyed("supply", "Supply"),
            _keyed("thing", "Something else", "text"),
            _keyed("count", "How many", "number"),
        ),
        _menu("Story", "go", "Send the party to a scene", _naming("scene", "Scene", "scene")),
        _menu(
            "Harm",
            "damage",
            "Deal damage",
            _naming("who", "Who", "who", "creature", "team", "body"),
            _DAMAGE,
            _TYPE,
        ),
        _menu(
            "Harm",
            "blast",
            "Set off a blast",
            _SQUARE.model_copy(update={"names": ["who", "creature"]}),
            _DAMAGE,
            _keyed("radius", "Radius in squares", "number"),
            _TYPE,
            _keyed("save", "Save for half"),
            _keyed("difficulty", "Save’s difficulty", "number"),
        ),
        _menu("Harm", "heal", "Heal", _ANYONE, _DAMAGE.model_copy(update={"label": "Health"})),
        _menu("Harm", "status", "Give a status", _ONE, _naming("status", "Status"), _ROUNDS),
        _menu("Harm", "clear", "Clear a status", _ONE, _naming("status", "Status")),
        _menu(
            "The fight",
            "start-combat",
            "Start a fight",
            LineBlank(key="surprised", label="Taken by surprise", names=["team"], keyed=True),
        ),
        _menu(
            "The fight", "arrive", "Bring a wave", _naming("who", "Who", "latecomer", several=True)
        ),
        _menu("The fight", "engage", "Have neutrals join in", _SOME),
        _menu("The fight", "surrender", "Have someone surrender", _SOME),
        _menu("The fight", "rout", "Have someone flee", _SOME),
        _menu("The fight", "victory", "Declare victory", _naming("team", "For", "team")),
        _menu("The fight", "end-combat", "End the fight"),
        _menu("The scene", "reveal", "Reveal something", _THING),
        _menu("The scene", "hide", "Hide something", _THING),
        _menu("The scene", "remove", "Take something away", _THING),
        _menu("The scene", "lock", "Lock a door", _LOCK, on_map=True),
        _menu("The scene", "unlock", "Unlock a door", _LOCK, on_map=True),
        _menu(
            "The scene",
            "door",
            "Open or shut a door",
            LineBlank(key="door", label="Door", place="door"),
            on_map=True,
        ),
        _menu("The scene", "move", "Move someone", _ONE, _SQUARE, on_map=True),
        _menu(
            "The scene",
            "paint",
            "Change the ground",
            LineBlank(key="squares", label="Where", place="block"),
            _naming("tile", "Into"),
            _ROUNDS,
            on_map=True,
        ),
        _menu(
            "The scene",
            "trigger",
            "Disarm or arm a trigger",
            _naming("trigger", "Trigger", "trigger"),
            _naming("action", "Do what"),
        ),
    )
}


def spelt(line: DraftLine, missing: str = "") -> str:
    """
    >>> spelt(DraftLine(verb="damage", values={"who": "$who", "n": "1d6 + 2", "type": "fire"}))
    'gm: damage $who "1d6 + 2" type=fire'
    """
    if not (menu := MENUS.get(line.verb)):
        return line.text
    words = []
    for blank in menu.blanks:
        value = line.values.get(blank.key, "").strip()
        value = value or ("" if blank.keyed else missing)
        word = value if re.fullmatch(r"[\w$+:…-]+(,[\w$-]+)*", value) else quoted(value)
        if value or not blank.keyed:
            words.append(f"{blank.key}={word}" if blank.keyed else word)
    return " ".join([f"{GM}:", menu.verb, *words])


def read_line(text: str, ids: Mapping[str, str] = {}) -> DraftLine:
    """Into the blanks of a menu, if they can hold all of it. `ids` are by `loosely` of a name.

    >>> read_line("gm: Blast g2 8 radius=2").values
    {'square': 'G2', 'n': '8', 'radius': '2'}
    >>> read_line("gm: fog off").text
    'gm: fog off'
    """
    with suppress(Refused):
        line = parse_line(text)
        plain = not line.faces and without_comment(text) == text.strip()
        if plain and isinstance(line, Line) and line.who.lower() == GM and line.verb in MENUS:
            blanks = MENUS[line.verb].blanks
            words = [each.key for each in blanks if not each.keyed]
            keys = {each.key for each in blanks if each.keyed}
            if len(line.words) == len(words) and line.keys.keys() <= keys:
                typed = dict(zip(words, line.words, strict=True)) | line.keys
                values = {e.key: _tidy(e, typed[e.key], ids) for e in blanks if typed.get(e.key)}
                return DraftLine(verb=line.verb, values=values)
    return DraftLine(text=text)


def id_meant(name: str, ids: Mapping[str, str]) -> str:
    return WHO if name.strip() == WHO else ids.get(loosely(name)) or as_id(name)


def unfilled(line: DraftLine) -> str | None:
    """What is still to be chosen in it."""
    if not (menu := MENUS.get(line.verb)):
        return None if line.text.strip() else "Type the command, or remove it."
    empty = (e for e in menu.blanks if not (e.keyed or line.values.get(e.key, "").strip()))
    return next((f"{menu.label}: Fill in “{each.label}”." for each in empty), None)


def _tidy(blank: LineBlank, value: str, ids: Mapping[str, str]) -> str:
    """Squares in capitals and names as ids, which is how the editor tells them apart."""
    named = blank.names and "," not in value and loosely(value) in ids
    if blank.place and _SQUARES.fullmatch(value) and (value.isupper() or not named):
        return value.upper()
    if blank.names:
        return ",".join(id_meant(each, ids) for each in value.split(","))
    return value
