"""Dice rolled outside the rules."""

from collections.abc import Sequence
from random import Random

from omnitable import dice
from omnitable.engine.log.facts import step
from omnitable.engine.state.modifiers import add_up
from omnitable.engine.text.log_entries import Entry


def free_roll(notation: str, typed: Sequence[int], rng: Random, roller: str) -> Entry:
    asked, note = dice.parse_typed(notation)
    roll = dice.roll_by_hand(asked, typed, rng)
    text = f"{roller} rolls {asked.with_reading()}{f' for {note}' if note else ''}: {roll.total}."
    return Entry(text=text, kind="roll", working=[step(add_up("Roll", (), roll))])
