"""Hustling, dashing, crawling, rolling, lying prone, peeking, and doors."""

from math import ceil

from omnitable.engine.commands.doors import swinging
from omnitable.engine.commands.verbs import Cost, Doing, Plan, move_verb, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import Destination, Route, in_the_way, run_straight, walk
from omnitable.engine.map.walks import Walk
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.statuses import total
from omnitable.grid import Square
from omnitable.rulesets.action_points.combat.cover import PEEK_AP, in_cover
from omnitable.rulesets.action_points.combat.hands import ap
from omnitable.rulesets.action_points.combat.health import conscious
from omnitable.rulesets.action_points.combat.readied import anyone_ready, interrupt, offer_fire
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.statuses import HOLDING_STILL

HUSTLE_AP, DASH_AP, CRAWL_AP = 3, 2, 6  # for each metre
ROLL_AP, LONGEST_ROLL = 7, 3
PRONE_AP, STAND_AP, DOOR_AP = 2, 4, 3

USUAL_SPEED = 6  # what a full turn hustles, from which a status adds or takes away

_STEPS = "{who} steps to {square}."


def metres_for(fight: Fight, me: Creature, points: int, rate: int) -> int:
    """How far those AP go, at that rate for a metre."""
    return points * speed(fight, me) // (rate * USUAL_SPEED)


def speed(fight: Fight, me: Creature) -> int:
    return max(0, USUAL_SPEED + total(fight, me, "speed"))


def _cost(fight: Fight, me: Creature, points: int) -> Cost:
    """At half the speed, a move costs twice the AP."""
    if not (pace := speed(fight, me)):
        raise Refused(f"{me.name} has no speed left.")
    return ap(ceil(points * USUAL_SPEED / pace))


@move_verb
def move(fight: Fight, me: Creature, square: Destination) -> Doing:
    """Hustle, round corners if need be, at 3 AP a metre."""
    _require_standing(me, "hustle")
    route = walk(fight, me, square, metres_for(fight, me, me.values["ap"], HUSTLE_AP))
    play = yield Plan(_cost(fight, me, route.length * HUSTLE_AP), path=route.path)
    _travel(play, me, "hustles", route)


@move_verb
def dash(fight: Fight, me: Creature, square: Destination) -> Doing:
    """Run in a straight line at 2 AP a metre, for +2 dodge until your next turn."""
    _require_standing(me, "dash")
    if fight.options.dashes == "one" and "dashing" in me.effects:
        raise Refused("At this table there is one dash in a turn.")
    route = run_straight(fight, me, square)
    play = yield Plan(_cost(fight, me, route.length * DASH_AP), path=route.path)
    me.effects["dashing"] = Effect(Until(me.id, "start"))
    _travel(play, me, "dashes", route)


@move_verb
def crawl(fight: Fight, me: Creature, square: Destination) -> Doing:
    """Move while prone, at 6 AP a metre."""
    _require_free(me)
    if "prone" not in me.effects:
        raise Refused(f"{me.name} must be prone to crawl.")
    route = walk(fight, me, square, metres_for(fight, me, me.values["ap"], CRAWL_AP))
    play = yield Plan(_cost(fight, me, route.length * CRAWL_AP), path=route.path)
    _travel(play, me, "crawls", route)


@move_verb
def roll(
    fight: Fight, me: Creature, square: Destination | None = None, *, prone: bool = False
) -> Doing:
    """Roll up to 3 m in a straight line, once a turn, for +4 dodge until your next."""
    _require_standing(me, "roll")
    if "rolling" in me.effects:
        raise Refused(f"{me.name} can roll only once in a turn.")
    route = run_straight(fight, me, square) if square and square != me.at else Route((), 0)
    if route.length > LONGEST_ROLL:
        raise Refused(f"A roll covers {LONGEST_ROLL} m at most.")
    play = yield Plan(_cost(fight, me, ROLL_AP), path=route.path)
    me.effects["rolling"] = Effect(Until(me.id, "start"))
    _travel(play, me, "rolls", route)
    if prone and "prone" not in me.effects:
        _drop(play, me)


@special_verb(exploring=True, deeds=["move"])
def prone(fight: Fight, me: Creature) -> Doing:
    """Lie down, for +3 dodge."""
    if "prone" in me.effects:
        raise Refused(f"{me.name} is already prone.")
    _require_free(me)
    play = yield Plan(ap(PRONE_AP))
    _drop(play, me)


@special_verb(exploring=True, deeds=["move"])
def stand(fight: Fight, me: Creature) -> Doing:
    """Get up."""
    _require_free(me)
    if "prone" not in me.effects:
        raise Refused(f"{me.name} is already standing.")
    play = yield Plan(ap(STAND_AP))
    del me.effects["prone"]
    play.note("{who} stands up.", who=me)


@verb
def peek(fight: Fight, me: Creature) -> Doing:
    """Lean out, to fire past your cover. It counts half until you duck or move."""
    if "peeking" in me.effects:
        raise Refused(f"{me.name} is already peeking.")
    if not in_cover(fight, me):
        raise Refused(f"{me.name} is not against any cover.")
    play = yield Plan(ap(PEEK_AP))
    me.effects["peeking"] = Effect()
    play.note("{who} peeks out of cover.", who=me)
    interrupt(play, me, "{who} is peeking out, with half its cover.")


@move_verb
def duck(fight: Fight, me: Creature) -> Doing:
    """Get back behind cover, so that it counts in full."""
    if "peeking" not in me.effects:
        raise Refused(f"{me.name} is not peeking.")
    _require_free(me)
    play = yield Plan(ap(PEEK_AP))
    del me.effects["peeking"]
    play.note("{who} ducks back into cover.", who=me)
    # On a map, the line of fire says which readied shots its cover now stops.
    if fight.board is None and "readied" in me.effects:
        del me.effects["readied"]
        play.note("{who} gives up its readied shots.", who=me)


@verb
def door(fight: Fight, me: Creature, square: Square) -> Doing:
    """Open or shut a door next to you."""
    return swinging(fight, me, square, ap(DOOR_AP))


def _require_free(me: Creature) -> None:
    if HOLDING_STILL in me.effects:
        raise Refused(f"{me.name} cannot move after firing readied shots.")


def _require_standing(me: Creature, gait: str) -> None:
    _require_free(me)
    if "prone" in me.effects:
        raise Refused(f"{me.name} cannot {gait} while prone. Crawl, or stand ({STAND_AP} AP).")


def _drop(play: Play, me: Creature) -> None:
    if "dead" not in me.effects:
        me.effects["prone"] = Effect()
        play.note("{who} drops prone.", who=me)


def _travel(play: Play, me: Creature, gait: str, route: Route) -> None:
    moved = Walk(play, me, gait, route)
    if route.length:
        me.effects.pop("peeking", None)
    watched = anyone_ready(play.fight)
    for square in route.path:
        moved.step(square)
        # Nobody may drop on a friend's square, so a shot waits for the next free one.
        exposed = watched and not in_the_way(play.fight, me, square)
        if exposed and offer_fire(play, me, Note(_STEPS, {"who": me, "square": square})):
            if not conscious(me):
                return
            moved.end_leg()
