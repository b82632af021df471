"""What a screen is sent of odds and simulations."""

from typing import Literal

from omnitable.engine.state.fight import How
from omnitable.engine.text.log_entries import Choice, Shown


class Share(Shown):
    """One bar of a histogram."""

    value: int
    chance: float


class TargetOdds(Shown):
    id: str
    name: str
    hit: float | None  # at least once; none where no attack is rolled against it
    down: float
    mean: float
    damage: list[Share]


class OddsView(Shown):
    reason: str | None = None  # why the lines cannot be played
    exact: bool = True
    margin: float = 0  # of any chance here, 95 times in 100, if it was sampled
    targets: list[TargetOdds] = []


class Fate(Shown):
    """What becomes of one creature, as chances and means for each fight."""

    id: str
    name: str
    team: str
    down: float
    dead: float
    fled: float
    surrendered: float
    dealt: float
    taken: float


class Ending(Shown):
    """One way in which fights were won or lost."""

    how: How
    won: bool  # by the party
    words: str
    fights: int


class Firing(Shown):
    """A trigger, and the share of the fights in which it went off."""

    name: str
    chance: float


class Report(Shown):
    label: str  # in a sweep, the value that was tried
    fights: int
    wins: dict[str, int]
    draws: int
    mean_rounds: float
    attack_rolls: int
    party: str
    chance: float  # that the party wins
    interval: tuple[float, float]  # 95% confidence
    verdict: str
    drawn: bool  # whether so many fights had no winner that the verdict is about that
    why_drawn: str | None  # of most draws, if there were any: words to follow "because"
    endings: list[Ending]  # the wins first, and the commonest first. Draws are not among them
    triggers: list[Firing]  # those that were armed, or went off
    rounds: list[Share]
    creatures: list[Fate]
    dealt_by_nobody: float  # mean damage that none of them caused, such as a fall
    typical: int  # the numbers of fights to replay
    worst: int


class Variable(Shown):
    """Something that a sweep can vary, with values worth trying."""

    key: str
    label: str
    kind: Literal["count", "value", "weapon", "option"]
    choices: list[Choice]
