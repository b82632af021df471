"""Two people's edits of one text, made into one that has all that either of them wrote."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")

MOST_COMPARED = 1000  # words, or else lines; comparing takes time by the square of their number

# Each word or mark has the space before it, so that what is left of a sentence stays apart.
_WORD = re.compile(r"\s*(?:\w+|\S)|\s+")


def merged(base: str, first: str, second: str) -> str:
    """A word of `base` stays unless one of them took it out. Where both wrote, `first` is first.

    >>> merged("Go left.", "Go left at the gate.", "Never go left.")
    'Never go left at the gate.'
    """
    if base in (first, second) or first == second:
        return second if first == base else first
    words = _words(base)
    cut, written = _edits(words, _words(first))
    also_cut, also_written = _edits(words, _words(second))
    text = ""
    for place, word in enumerate([*words, ""]):
        kept = "" if place in cut or place in also_cut else word
        new = dict.fromkeys([written.get(place, ""), also_written.get(place, "")])
        for part in (*new, kept):
            text += " " * (text[-1:].isalnum() and part[:1].isalnum()) + part
    return text.removeprefix(" ")


def merged_list(base: Sequence[T], first: Sequence[T], second: Sequence[T]) -> list[T]:
    """`first`, without what `second` has taken out of `base`, and with what it has put in.

    >>> merged_list(["key", "map"], ["key", "map", "hat"], ["map", "rope"])
    ['map', 'hat', 'rope']
    """
    if list(first) == list(base):
        return list(second)
    kept, new = list(first), list(second)
    for each in base:
        if each in new:
            new.remove(each)
        elif each in kept:
            kept.remove(each)
    return kept + new


def _words(text: str) -> list[str]:
    return _WORD.findall(f" {text}") if text else []


def _edits(words: list[str], now: list[str]) -> tuple[set[int], dict[int, str]]:
    """Which words are gone, and what is new before each."""
    start = _alike(words, now)
    tail = _alike(words[start:][::-1], now[start:][::-1])
    old, new = words[start : len(words) - tail], now[start : len(now) - tail]
    for runs in (_singly, _by_line, _whole):
        old_runs, new_runs = runs(old), runs(new)
        if max(len(old_runs), len(new_runs)) <= MOST_COMPARED:
            break
    before, after = ["".join(run) for run in old_runs], ["".join(run) for run in new_runs]
    places = list(accumulate(map(len, old_runs), initial=start))
    cut, written = set[int](), {}
    for change, i, j, k, m in SequenceMatcher(None, before, after).get_opcodes():
        if change != "equal":
            cut.update(range(places[i], places[j]))
            written[places[i]] = "".join(after[k:m])
    return cut, written


def _alike(old: list[str], new: list[str]) -> int:
    """For how many words they start the same."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(old), len(new)))


def _singly(words: list[str]) -> list[list[str]]:
    return [[word] for word in words]


def _by_line(words: list[str]) -> list[list[str]]:
    lines: list[list[str]] = [[]]
    for word in words:
        lines += [[]] * ("\n" in word)
        lines[-1].append(word)
    return lines


def _whole(words: list[str]) -> list[list[str]]:
    return [words]
