"""The GM lets time pass, with no fight on."""

from collections.abc import Iterator

from omnitable.engine.combat.time_passing import ROUNDS_A_MINUTE, pass_rounds
from omnitable.engine.commands.offers import Ask, Offer
from omnitable.engine.commands.verbs import Doing, Plan, at_any_time
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import listed

USUAL_MINUTES = 10


@at_any_time
def wait(fight: AnyFight, minutes: int | None = None, *, rounds: int | None = None) -> Doing:
    """Let minutes or rounds pass. Timed effects run down, and the dying fare as their book says."""
    if not fight.exploring:
        raise Refused("There is no time for that until the GM ends the fight.")
    if minutes is not None and rounds is not None:
        raise Refused("Wait for minutes or for rounds, not both.")
    minutes = USUAL_MINUTES if minutes is None else minutes
    if (minutes if rounds is None else rounds) < 1:
        raise Refused(f"Wait for 1 {'minute' if rounds is None else 'round'} or more.")
    play = yield Plan()
    if rounds:
        play.note("{rounds:round} later…", rounds=rounds)
    else:
        play.note("{minutes:minute} later…", minutes=minutes)
    pass_rounds(play, rounds or minutes * ROUNDS_A_MINUTE)


def waiting_offers(fight: AnyFight) -> Iterator[Offer]:
    yield Offer(wait, "Let a round pass", "", "other", "time", {"rounds": 1})
    yield Offer(wait, "Let time pass", "", "other", "time", asks=[_minutes(fight)])


def _minutes(fight: AnyFight) -> Ask:
    """One stray press must not kill a player's character, so the question names the dying."""
    rules = fight.rules
    dying = [each for each in fight.team(fight.scene.party) if rules.roles.dying in each.effects]
    if not dying:
        return Ask("minutes", "Minutes", USUAL_MINUTES, least=1)
    risk = f"{listed(each.name for each in dying)} might die"
    if left := sorted((n, each.name) for each in dying if (n := rules.minutes_to_live(each))):
        risk = f"{left[0][1]} dies in {left[0][0]}"
    return Ask("minutes", f"Minutes ({risk})", 1, least=1)
