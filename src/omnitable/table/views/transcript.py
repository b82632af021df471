"""The log as plain text or Markdown, to read in a terminal or paste into a chat."""

import re
from collections.abc import Iterable

from omnitable.dice import face_in_words
from omnitable.engine.text.log_entries import Entry, Step
from omnitable.engine.text.printable import on_one_line, printable

HEADINGS = ("fight", "round", "turn")  # the kinds of entry that Markdown sets apart

# At the start of a line, "-", "+", "1." and "1)" would begin a list.
_MARKUP = re.compile(r"([\\`*_\[\]<>|~#&@!]|^[-+])")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def in_a_line(step: Step) -> str:
    """
    >>> from omnitable.engine.text.log_entries import Face, Term
    >>> terms = [Term(source="Aim", amount="+3")]
    >>> in_a_line(Step(label="Shot", notation="1d20", dice=[Face(sides=20, face=9)], terms=terms))
    'Shot: 1d20 (9), Aim +3'
    """
    faces = ", ".join(face_in_words(die.face, die.kept, die.wild) for die in step.dice)
    parts = [f"{step.notation} ({faces})" if faces else step.notation]
    for term in step.terms:
        parts.append(f"{term.source} {term.amount}{'' if term.counted else ' (does not stack)'}")
    sums = [", ".join(filter(None, parts)), "" if step.total is None else str(step.total)]
    return f"{step.label}: {' = '.join(filter(None, sums))}"


def as_text(entries: Iterable[Entry]) -> str:
    lines = []
    for entry in entries:
        if not entry.undone:
            lines += [""] * (entry.kind == "round") + [in_a_sentence(entry)]
            lines += [f"    {in_a_line(step)}" for step in entry.working]
    return printable("\n".join(lines)).strip() + "\n"


def as_markdown(entries: Iterable[Entry]) -> str:
    lines = []
    for entry in entries:
        if entry.undone:
            continue
        text = escaped(in_a_sentence(entry))
        if entry.kind in HEADINGS:
            lines += ["", f"**{text}**" if entry.kind == "turn" else f"### {text}"]
        else:
            lines.append(f"- {text}")
        lines += [f"  - {escaped(in_a_line(step))}" for step in entry.working]
    return "\n".join(lines).strip() + "\n"


def in_a_sentence(entry: Entry) -> str:
    marks = [entry.cost, "GM" * entry.override, "undone" * entry.undone]
    return " ".join([*entry.text.split(), *(f"({mark})" for mark in marks if mark)])


def escaped(text: str) -> str:
    text = _MARKUP.sub(r"\\\1", on_one_line(text))
    return _NUMBERED.sub(r"\1\\\2", text)
