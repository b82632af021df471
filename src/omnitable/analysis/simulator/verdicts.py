"""What a share of wins is called."""

from math import floor

_VERDICTS = (
    (97, "Easy: the party all but always wins."),
    (85, "Comfortable: the party should win."),
    (65, "Hard: the party usually wins, and can lose."),
    (35, "Deadly: it could go either way."),
    (10, "Overwhelming: the party usually loses."),
    (0, "Hopeless: the party all but never wins."),
)


def percent(chance: float) -> int:
    """As every screen shows it, with a half rounded up."""
    return floor(100 * chance + 0.5)


def verdict(chance: float) -> str:
    """By the figure that is shown, so that 97% is never called anything but easy."""
    return next(words for least, words in _VERDICTS if percent(chance) >= least)


def is_drawn(wins: float, draws: float, fights: int) -> bool:
    """The other verdicts speak of losing, which would mislead where the party seldom does."""
    return 2 * draws >= fights or (10 * draws >= fights and 2 * draws > fights - wins)
