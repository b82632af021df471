"""The GM sets breaking points, puts creatures to flight, and lets them get away."""

from typing import Annotated

from omnitable.engine.combat.fleeing import get_clear, put_to_flight
from omnitable.engine.combat.morale import can_break, in_words, name_of
from omnitable.engine.commands.arguments import TEAM, Named
from omnitable.engine.commands.groups import Several
from omnitable.engine.commands.verbs import Doing, Plan, at_any_time, verb
from omnitable.engine.errors import AlreadySo, Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import is_fleeing, people
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.morale import MOST_PERCENT, BreakingPoint, Then, with_point


def _everyone(fight: AnyFight, me: AnyCreature | None) -> dict[str, AnyCreature]:
    return people(fight) | {each.creature.id: each.creature for each in fight.late}


def _teams(fight: AnyFight, me: AnyCreature | None) -> dict[str, str]:
    teams = [each.team for each in _everyone(fight, me).values()]
    teams += [each.who for each in fight.breaking_points if each.of_team]
    return {team: team for team in teams}


# Reinforcements can be given theirs before they arrive.
_ANYONE, _ANY_TEAM = Named("creature", _everyone), Named(TEAM.noun, _teams)


@at_any_time
def morale(
    fight: AnyFight,
    who: Annotated[AnyCreature, _ANYONE],
    *,
    health: int | None = None,
    then: Then = "flee",
    off: bool = False,
) -> Doing:
    """A creature flees or surrenders once it has that percentage of its health left, or less."""
    if off == (health is not None):
        raise Refused("Give the percentage of its health, such as health=50, or else say off.")
    point = _checked(fight, BreakingPoint(who.id, False, _percent(health), then))
    _set((yield Plan()), point)


@at_any_time
def team_morale(
    fight: AnyFight,
    team: Annotated[str, _ANY_TEAM],
    *,
    down: int | None = None,
    leader: Annotated[AnyCreature | None, _ANYONE] = None,
    then: Then = "flee",
    off: bool = False,
) -> Doing:
    """A team flees or surrenders once that percentage of it is lost, or its leader is."""
    if off == (down is not None or leader is not None):
        raise Refused("Give a percentage, such as down=50, or leader=WHO, or else say off.")
    point = BreakingPoint(team, True, _percent(down), then, leader.id if leader else "")
    point = _checked(fight, point)
    _set((yield Plan()), point)


@verb
def rout(fight: AnyFight, who: Several) -> Doing:
    """Creatures, or a whole team, break and run now. Any with no way out surrender."""
    named = who.among(fight)
    if not (able := [each for each in named if can_break(fight, each)]):
        raise Refused(f"{named[0].name} is not fighting, and so cannot be routed.")
    play = yield Plan(caught=able)
    put_to_flight(play, able)


@verb
def get_away(fight: AnyFight, who: Several) -> Doing:
    """Take those who are fleeing off the map, from wherever they are."""
    named = who.among(fight)
    if not (runners := [each for each in named if is_fleeing(fight, each)]):
        raise Refused(f"{named[0].name} is not fleeing.")
    play = yield Plan(caught=runners)
    get_clear(play, runners)


def _percent(given: int | None) -> int:
    if given is not None and not 1 <= given <= MOST_PERCENT:
        raise Refused(f"A breaking point is a percentage from 1 to {MOST_PERCENT}.")
    return given or 0


def _checked(fight: AnyFight, point: BreakingPoint) -> BreakingPoint:
    if {*with_point(fight.breaking_points, point)} == {*fight.breaking_points}:
        which = "already has that" if point in fight.breaking_points else "has no"
        raise AlreadySo(f"{name_of(fight, point)} {which} breaking point.")
    return point


def _set(play: AnyPlay, point: BreakingPoint) -> None:
    fight = play.fight
    fight.breaking_points = with_point(fight.breaking_points, point)
    words = in_words(fight, point) if point in fight.breaking_points else "No breaking point"
    play.note("Morale of {name}: {words}.", name=name_of(fight, point), words=words, for_gm=True)


VERBS = (morale, team_morale, rout, get_away)
