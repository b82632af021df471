"""The dice of a post: one `/roll`, or several written between its words as `[[2d6+1]]`."""

import re
from collections.abc import Sequence
from random import Random

from omnitable.dice import DiceError
from omnitable.dice.limits import MAX_DICE
from omnitable.engine.commands.lines import FreeRoll, parse_line
from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Entry
from omnitable.engine.text.printable import on_one_line
from omnitable.table.play.free_rolls import free_roll
from omnitable.table.story.posts.post import InlineRoll, Post

MOST_ROLLS = 20

# An escaped sign and a span of code are matched only so as to be passed over.
_BRACKETS = re.compile(r"\\.|`[^`\n]+`|\[\[(?P<dice>(?:[^][\n]|\[[^][\n]*])*)]]")
# Other brackets, such as those of [[Omega]] or [[Deck 3]], are words.
_MEANT_AS_DICE = re.compile(r"^[\s(+-]*\d|^\s*[/!]r|(?<![a-z])d[\d%]", re.IGNORECASE)


def rolled(dice: str, roller: str, rng: Random) -> Entry:
    asked = _asked(dice)
    try:
        entry = free_roll(asked.notation, asked.faces, rng, roller)
    except DiceError as error:
        raise Refused(str(error)) from None
    if asked.faces:
        entry.working[0].label = "Rolled by hand"
    return entry


def rolled_within(text: str, roller: str, rng: Random) -> list[InlineRoll]:
    found, rolls = _written_in(text), []
    if len(found) > MOST_ROLLS:
        raise Refused(f"A post may hold {MOST_ROLLS} rolls at most.")
    for each in found:
        try:
            entry = rolled(each["dice"], roller, rng)
        except Refused as why:
            raise Refused(f"[[{each['dice'][:40]}]] cannot be rolled. {why}") from None
        working = entry.working[0]
        roll = InlineRoll(
            start=each.start(),
            end=each.end(),
            notation=working.notation,
            total=working.total or 0,
            by_hand=bool(_asked(each["dice"]).faces),
            entry=entry,
        )
        rolls.append(roll)
        if len(rolls) > 1 and sum(len(one.entry.working[0].dice) for one in rolls) > MAX_DICE:
            raise Refused(f"A post's rolls may have {MAX_DICE:,} dice in all.")
    return rolls


def moved_to(text: str, post: Post) -> list[InlineRoll]:
    """The post's rolls at their places in its new text, which must write them as before."""
    found = _written_in(text) if post.markdown else []
    written = [post.text[each.start : each.end] for each in post.rolls]
    if [each[0] for each in found] != written:
        keep = f" Keep {' then '.join(written)}." if written else " Roll in a new post."
        raise Refused(f"An edit cannot add, remove, reorder or change a roll.{keep}")
    return [
        roll.model_copy(update={"start": place.start(), "end": place.end()})
        for roll, place in zip(post.rolls, found, strict=True)
    ]


def _written_in(text: str) -> Sequence[re.Match[str]]:
    return [each for each in _BRACKETS.finditer(text) if _MEANT_AS_DICE.search(each["dice"] or "")]


def _asked(dice: str) -> FreeRoll:
    line = parse_line(f"roll {on_one_line(dice)}")
    if not isinstance(line, FreeRoll) or not line.notation:
        raise Refused("Say what to roll, as in /roll 2d6+1.")
    return line
