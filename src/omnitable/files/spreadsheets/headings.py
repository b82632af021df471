"""Which keys a heading may mean, and which row of a sheet is its header."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from omnitable.files.spreadsheets.grids import HEADER_WITHIN, MOST_COLUMNS, Grid
from omnitable.files.spreadsheets.keys import Target, Vocabulary, stem, synonyms
from omnitable.files.spreadsheets.units import COUNTED, unit_called

NUMBERS = ("whole", "fraction", "pair")
OTHER_SPEEDS = frozenset(("fly", "flying", "swim", "swimming", "climb", "burrow", "hover"))

# In a heading's brackets, these change nothing about its cells.
_IDLE = COUNTED | {
    *("in", "per", "a", "each", "total", "base", "avg", "average", "max", "score", "effective"),
    *("short", "normal", "long", "walk", "walking", "optional", "required"),
}
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_LAST_WORD = re.compile(r"(.+?)(?:[\s_,/-]+(?:(in)[\s_]+)?|(?<=[a-z])(?=[A-Z]))([A-Za-z]+)\.?")


class Meaning(NamedTuple):
    """Of two for one key, the one that sorts first is the more exact."""

    rank: tuple[int, int, int]
    path: str
    unit: str = ""


@lru_cache(maxsize=4096)
def meanings(vocabulary: Vocabulary, heading: str) -> Sequence[Meaning]:
    """The likeliest first."""
    known, found = _known(vocabulary), []
    for words, asides in _readings(heading[:200]):
        for tier, path in known.get(stem(words), ()):
            target = vocabulary.targets[path]
            if (unit := _unit(target, asides)) is not None:
                own = not asides or bool(target.unit and unit_called(unit) == target.unit)
                found.append(Meaning((tier, -len(stem(words)), int(not own)), path, unit))
        if found:
            break
    return found


def unit_in(heading: str, target: Target) -> str:
    """For a column whose key was chosen by hand."""
    named = (word for _, asides in _readings(heading[:200]) for word in asides)
    return next((word for word in named if target.unit and unit_called(word)), "")


def header_of(vocabulary: Vocabulary, grid: Grid) -> tuple[tuple[int, int, int], int]:
    """How well the best row serves as a header, and its place. It names the most keys."""
    best, top = (0, 0, 0), 0
    for place, cells in enumerate(grid.rows[:HEADER_WITHIN]):
        paths = keys_named(vocabulary, cells)
        words = sum(cell[:1].isalpha() for cell in cells)
        fit = (len(paths), int("name" in paths), 0 if paths else words)
        if fit > best:
            best, top = fit, place
    return best, top


def keys_named(vocabulary: Vocabulary, cells: Sequence[str]) -> set[str]:
    short = (cell for cell in cells[: MOST_COLUMNS + 1] if 0 < len(cell) <= 200)
    return {found[0].path for cell in short if (found := meanings(vocabulary, cell))}


def _readings(heading: str) -> Iterator[tuple[str, list[str]]]:
    """Ways to part it into a key's words and words beside them, as in "Range (ft)"."""
    yield heading, []
    base = _BRACKETS.sub(" ", heading).strip(" *:")
    asides = re.findall(r"[^\W\d_]+|['’\u2032]", " ".join(_BRACKETS.findall(heading)).lower())
    if not {"short", "long"} <= set(asides):
        units = [word for word in asides if unit_called(word)]
        yield " ".join([base, *(word for word in asides if word not in units)]), units
    yield base, asides
    if (last := _LAST_WORD.fullmatch(base)) and (last[2] or unit_called(last[3])):
        yield last[1], [*asides, last[3].lower()]
    if unit := unit_called(base):
        yield unit.measures, [*asides, base]
    yield base.rstrip("0123456789# "), [*asides, "#"]


def _unit(target: Target, asides: list[str]) -> str | None:
    """None if the words beside the key's own make it some other figure, as in "STR (mod)"."""
    if "#" in asides:  # Weapon 1, Weapon 2
        return "" if target.key.shape == "words" else None
    if target.key.shape not in NUMBERS:
        return ""
    rest = [word for word in asides if word not in _IDLE]
    if OTHER_SPEEDS & set(rest) or (rest and not target.unit):
        return None
    return " ".join(rest)


@cache
def _known(vocabulary: Vocabulary) -> dict[str, list[tuple[int, str]]]:
    """By a heading's stem: the paths that it may mean, and how far each is from being exact."""
    tiers: dict[str, dict[str, int]] = {}
    for path, target in vocabulary.targets.items():
        for tier, heading in _headings(vocabulary, target):
            paths = tiers.setdefault(stem(heading), {})
            paths[path] = min(tier, paths.get(path, tier))
    return {
        heading: sorted(((tier, path) for path, tier in paths.items()), key=lambda each: each[0])
        for heading, paths in tiers.items()
    }


def _headings(vocabulary: Vocabulary, target: Target) -> Iterator[tuple[int, str]]:
    path, key = target.path, target.key
    outer, _, inner = path.partition(".")
    own = [key.name, key.label.partition(", in ")[0]]
    yield 0, path
    yield from ((1 if inner else 0, heading) for heading in own)
    if inner:
        yield from ((0, f"{word} {outer}") for word in own)
    others = [*vocabulary.words.headings.get(path, ())]
    if path == "name":
        nouns = synonyms()["names"][vocabulary.kind]
        others += [*nouns, *(f"{noun} name" for noun in nouns)]
    for keys, headings in synonyms()["headings"].items():
        if {path, key.name} & set(keys.split()):
            others += [*keys.split(), *headings]
    # "Damage dice" is no less exact than "Damage".
    yield from ((0 if stem(path) in stem(heading) else 2, heading) for heading in others)
