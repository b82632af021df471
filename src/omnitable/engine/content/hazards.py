"""The numbers that make a lock, a mine or a fuel tank suit a game. They are all `house`."""

from typing import NamedTuple


class Hazards(NamedTuple):
    """For the editor's ready-made pieces. What is left out comes from the rest of the game."""

    check: str = ""  # to pick a lock or disarm a mine, as `gm: check WHO` takes it
    mine: str = ""  # dice of damage
    tank: str = ""
    tank_type: str = ""  # one of the game's `damage_types`
    tank_health: int = 5
    save: str = ""  # one of its `saves`, which halves a blast
    save_difficulty: int = 13
    guard: str = ""  # the template of the enemy that an alarm or a wave brings
