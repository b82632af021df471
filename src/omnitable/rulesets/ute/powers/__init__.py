"""Talents: their cards, this game’s kinds of step, and what steps ask of its rules."""
