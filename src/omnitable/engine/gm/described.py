"""With no map, the GM says how far apart creatures are, and who is behind what."""

from typing import Annotated

from omnitable.engine.commands.arguments import COVER
from omnitable.engine.commands.groups import Several
from omnitable.engine.commands.stating import say_distance
from omnitable.engine.commands.verbs import Doing, Plan, override_on_objects
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import set_cover, set_distance
from omnitable.engine.state.fight import AnyCreature, AnyFight

MOST_PAIRS = 400


@override_on_objects
def distance(fight: AnyFight, who: Several, others: Several, n: int | None = None) -> Doing:
    """With no map, say how far apart creatures or teams are. With no number, forget it."""
    pairs = _pairs(fight, who.among(fight), others.among(fight))
    if n is not None and n < 0:
        raise Refused("A distance cannot be below 0.")
    play = yield Plan(caught=who.among(fight))
    for a, b in pairs:
        set_distance(fight, a, b, n)
    if len(pairs) == 1 and n is not None:
        say_distance(play, *pairs[0])
        return
    text = "The distance from {these} to {those} is {distance}."
    said = "left unstated" if n is None else fight.rules.length(n)
    play.note(text, "move", these=who.among(fight), those=others.among(fight), distance=said)


@override_on_objects
def cover(
    fight: AnyFight, who: Several, level: Annotated[int, COVER], *, against: Several | None = None
) -> Doing:
    """With no map, say what cover creatures have against all of their enemies, or against some."""
    covered, attackers = who.among(fight), against.among(fight) if against else None
    pairs = _pairs(fight, covered, attackers or list(fight.creatures.values()))
    play = yield Plan(caught=covered)
    for target, attacker in pairs:
        if attackers or attacker.team != target.team:
            set_cover(fight, attacker, target, level)
    said = fight.rules.covers[level - 1].lower() if level else "none"
    if attackers:
        text = "Cover for {these} against {those}: {cover}."
        play.note(text, these=covered, those=attackers, cover=said)
    else:
        play.note("Cover for {these}: {cover}.", these=covered, cover=said)


def _pairs(
    fight: AnyFight, these: list[AnyCreature], those: list[AnyCreature]
) -> list[tuple[AnyCreature, AnyCreature]]:
    if fight.board:
        raise Refused("On a map, range and cover come from where creatures stand.")
    pairs = [(a, b) for a in these for b in those if a is not b]
    if not pairs:
        raise Refused("That takes two different creatures.")
    if len(pairs) > MOST_PAIRS:
        raise Refused(f"One line can speak of {MOST_PAIRS} pairs of creatures at most.")
    return pairs


VERBS = (distance, cover)
