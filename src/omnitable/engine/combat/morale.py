"""Creatures and teams break, inside the command that takes them past their breaking points.

No rulebook has a rule for morale, so this is a house rule, and the same in every game.
"""

from omnitable.engine.combat.engaging import give_up
from omnitable.engine.combat.fleeing import put_to_flight
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import is_neutral, on_no_side
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.morale import BreakingPoint, without


def check_morale(play: AnyPlay) -> bool:
    """True if any point was reached. Each is spent by that, so one who is rallied fights on."""
    fight, reached = play.fight, False
    while not fight.outcome and (point := _first_reached(fight)):
        reached = True
        among = fight.team(point.who) if point.of_team else [fight.creatures[point.who]]
        broken = [each for each in among if can_break(fight, each)]
        points = without(fight.breaking_points, [point.who], point.of_team)
        fight.breaking_points = without(points, (each.id for each in broken))
        text = "Morale breaks: {name}, {why}."
        play.note(text, name=name_of(fight, point), why=_why(fight, point), for_gm=True)
        (put_to_flight if point.then == "flee" else give_up)(play, broken)
    return reached


def can_break(fight: AnyFight, who: AnyCreature) -> bool:
    """It is fighting, and has a will of its own."""
    return not (who.aside or _is_lost(fight, who)) and _is_member(fight, who)


def name_of(fight: AnyFight, point: BreakingPoint) -> str:
    return fight.team_name(point.who) if point.of_team else _name(fight, point.who)


def in_words(fight: AnyFight, point: BreakingPoint) -> str:
    """As in "Flees once 50% are lost, or Chief falls"."""
    deed = "Flees" if point.then == "flee" else "Surrenders"
    if not point.of_team:
        return f"{deed} at {point.percent}% health"
    causes = [f"{point.percent}% are lost"] if point.percent else []
    causes += [f"{_name(fight, point.leader)} falls"] if point.leader else []
    return f"{deed} once {', or '.join(causes)}"


def _first_reached(fight: AnyFight) -> BreakingPoint | None:
    """A team's comes first, so that its members all do the same."""
    reached = [each for each in fight.breaking_points if _why(fight, each)]
    return max(reached, key=lambda each: each.of_team, default=None)


def _why(fight: AnyFight, point: BreakingPoint) -> str:
    """Empty while it holds."""
    if not point.of_team:
        who = _arrived(fight, point.who)
        hurt = who and _is_hurt(fight, who, point.percent) and can_break(fight, who)
        return f"at {point.percent}% health or less" if hurt else ""
    members = [each for each in fight.team(point.who) if _is_member(fight, each)]
    if not any(can_break(fight, each) for each in members):
        return ""
    if (leader := _arrived(fight, point.leader)) and _is_lost(fight, leader):
        return f"with {leader.name} lost"
    lost = sum(_is_lost(fight, each) for each in members)
    enough = point.percent and 100 * lost >= point.percent * len(members)
    return f"with {lost} of {len(members)} lost" if enough else ""


def _is_hurt(fight: AnyFight, who: AnyCreature, percent: int) -> bool:
    """By its innermost bar, since shields come back."""
    keys = (bar.key for bar in reversed(fight.rules.bars) if who.maxima[bar.key])
    key = next(keys, None)
    return key is not None and 100 * who.values[key] <= percent * who.maxima[key]


def _is_member(fight: AnyFight, who: AnyCreature) -> bool:
    """Not a drone, nor a crate."""
    rules = fight.rules
    counts = rules.takes_turns(who) or rules.roles.dead in who.effects
    return counts and rules.owner(who) == who.id and not is_neutral(who)


def _is_lost(fight: AnyFight, who: AnyCreature) -> bool:
    """It is down, has surrendered, or is running or gone."""
    gone = who.id in fight.fleeing or fight.rules.roles.fled in who.effects
    return gone or not fight.rules.conscious(who) or (on_no_side(who) and not is_neutral(who))


def _arrived(fight: AnyFight, id: str) -> AnyCreature | None:
    """A late arrival's id means that one, even if another has taken the id meanwhile."""
    late = any(each.creature.id == id for each in fight.late)
    return None if late else fight.creatures.get(id)


def _name(fight: AnyFight, id: str) -> str:
    everyone = (*(each.creature for each in fight.late), *fight.creatures.values())
    return next((each.name for each in everyone if each.id == id), id)
