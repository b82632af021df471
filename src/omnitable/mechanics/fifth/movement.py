"""Walking, crawling, standing up, being pushed, falling, and doors."""

from collections.abc import Sequence

from omnitable import dice
from omnitable.engine.commands.doors import swinging
from omnitable.engine.commands.verbs import Cost, Doing, Plan, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import force_apart
from omnitable.engine.map.space import (
    Destination,
    Route,
    has_room,
    in_the_way,
    pushed,
    squares_of,
    standing_on,
    steps_between,
    walk,
)
from omnitable.engine.map.walks import Walk
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Moved
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect, Until
from omnitable.engine.state.modifiers import Part, add_up
from omnitable.engine.state.statuses import forbidding
from omnitable.grid import Square
from omnitable.mechanics.fifth.attacks import break_cover
from omnitable.mechanics.fifth.budget import FREE_ACTION, MOVEMENT, movement_left
from omnitable.mechanics.fifth.health import conscious, suffer
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.reactions import (
    ON_THE_MOVE,
    melee_weapons,
    offer_readied,
    provoke,
    watchers,
)
from omnitable.mechanics.fifth.rolls import Hit
from omnitable.mechanics.fifth.senses import in_plain_view_of, incapacitated, speed

_MOST_FALLING_DICE = 20
_LONGEST_REACH = 6  # squares; nobody further from a path need be asked about it


@verb
def move(fight: AnyFight, me: AnyCreature, square: Destination) -> Doing:
    """Move. Difficult ground, a friend's square, crawling and dragging each cost extra."""
    rules = rules_of(fight)
    _require_speed(fight, me, "move")
    route = _round_friends(fight, me, square)
    _require_no_nearer_to_fear(fight, me, route)
    squares = rules.route_cost(fight, me, route)
    if "prone" in me.effects:
        squares += len(route.path) or route.length
    if any(each.sheet.size.rank > me.sheet.size.rank - 2 for each in held_by(fight, me)):
        squares *= 2
    play = yield Plan(Cost(squares * rules.per_square, MOVEMENT), path=route.path)
    if fight.board is None:
        me.effects[ON_THE_MOVE] = Effect(Until(me.id, "end", 0))
    unwalked = travel(play, me, "crawls" if "prone" in me.effects else "moves", route)
    me.values["moved"] -= unwalked * rules.per_square


@special_verb(exploring=True)
def prone(fight: AnyFight, me: AnyCreature) -> Doing:
    """Drop prone, which costs nothing."""
    if "prone" in me.effects:
        raise Refused(f"{me.name} is already prone.")
    frozen = incapacitated(fight, me) and not speed(fight, me)
    if frozen or "surprised" in me.effects or "prone" in me.sheet.immune:
        raise Refused(f"{me.name} cannot drop prone.")
    play = yield Plan()
    me.effects["prone"] = Effect()
    play.note("{who} drops prone.", who=me)


@special_verb(exploring=True)
def stand(fight: AnyFight, me: AnyCreature) -> Doing:
    """Get up, for half of your speed."""
    if "prone" not in me.effects:
        raise Refused(f"{me.name} is already standing.")
    _require_speed(fight, me, "stand up")
    play = yield Plan(Cost(max(1, speed(fight, me) // 2), MOVEMENT))
    del me.effects["prone"]
    play.note("{who} stands up.", who=me)


@verb
def door(fight: AnyFight, me: AnyCreature, square: Square) -> Doing:
    """Open or shut a door next to you."""
    return swinging(fight, me, square, FREE_ACTION)


def travel(play: AnyPlay, me: AnyCreature, gait: str, route: Route, provokes: bool = True) -> int:
    """Go a square at a time, so that a reaction can stop it. Gives the squares left unwalked."""
    fight = play.fight
    moved = Walk(play, me, gait, route)
    enemies = [each for each in fight.creatures.values() if each.team != me.team and not each.aside]
    provokes = provokes and "disengaged" not in me.effects
    near = [each for each in enemies if provokes and _could_strike(fight, each, me, route)]
    watched = [each for each in enemies if "readied" in each.effects]
    dragged, upright = held_by(fight, me), "prone" not in me.effects
    for square in route.path:
        if near and provoke(play, me, square, near):
            moved.end_leg()
        if me.at != moved.path[-1] or (me.effects and _stopped(fight, me, upright)):
            break
        already = watchers(fight, me) if watched else ()
        moved.step(square)
        exposed = watched and square != route.path[-1] and not in_the_way(fight, me, square)
        if exposed and offer_readied(play, me, "{who} comes into the line of fire.", but=already):
            moved.end_leg()
    if moved.path and me.at == moved.path[-1]:  # or else a reaction has pushed it
        while moved.path[1:] and in_the_way(fight, me, moved.path[-1]):
            moved.step_back()  # one who is stopped on a friend's square falls back from it
    for each in dragged:
        _drag(play, each, moved.path)
    arrive(play, me, len(moved.path) - 1 if moved.path else route.length, forced=False)
    if watched:
        offer_readied(play, me, "{who} has moved.")
    return len(route.path) - len(moved.path[1:])


def push(play: AnyPlay, source: AnyCreature, target: AnyCreature, squares: int) -> int:
    """Straight away from the source, as far as there is room. It provokes nothing."""
    squares = rules_of(play.fight).gives_way(target, squares)
    if not squares:
        play.note("{who} does not budge.", who=target)
    elif play.fight.board is None:
        play.emit(Moved(target, "is pushed", [], squares))
        force_apart(play.fight, source, target, squares)
        arrive(play, target, squares, forced=True)
    else:
        slide(play, target, "is pushed", path := pushed(play.fight, source, target, squares))
        return len(path)
    return squares


def slide(play: AnyPlay, target: AnyCreature, gait: str, path: Sequence[Square]) -> None:
    """Forced movement along a path that is known to be clear."""
    if path and target.at:
        play.emit(Moved(target, gait, [target.at, *path]))
        target.at = path[-1]
        arrive(play, target, len(path), forced=True)


def fall(play: AnyPlay, who: AnyCreature, squares: int) -> None:
    """A d6 for every two squares. One who is hurt lands prone."""
    rules = rules_of(play.fight)
    count = min(_MOST_FALLING_DICE, rules.soften_fall(play, who, squares) // 2)
    if count > 0:
        amount = add_up("Falling", (), play.roll(who, "Falling", dice.parse(f"{count}d6")))
        harm = suffer(play, who, "the fall", Hit([Part(amount, rules.fall_damage)]))
        if harm.points and rules.conscious(who) and "prone" not in who.effects:
            rules.inflict(play, who, play.fight.scene.statuses["prone"], Effect())
            play.note("{who} lands prone.", "status", who=who)


def held_by(fight: AnyFight, me: AnyCreature) -> list[AnyCreature]:
    return [
        each
        for each in fight.creatures.values()
        if "grappled" in each.effects and each.effects["grappled"].about == me.id
    ]


def arms_length(fight: AnyFight, me: AnyCreature) -> int:
    """How far it can touch, grapple or shove, in squares."""
    rules = rules_of(fight)
    return rules.reach(me, rules.unarmed)


def loosen_grips(play: AnyPlay) -> None:
    """A grapple ends when the grappler cannot act, or is parted from its victim."""
    fight = play.fight
    for each in fight.creatures.values():
        if "grappled" in each.effects and (grip := each.effects["grappled"]).about:
            holder = fight.creatures.get(grip.about)
            near = holder and steps_between(fight, holder, each) <= arms_length(fight, holder)
            if not (holder and near) or holder.aside or incapacitated(fight, holder):
                del each.effects["grappled"]
                play.note("{who} is no longer grappled.", "status", who=each)


def _require_speed(fight: AnyFight, me: AnyCreature, what: str) -> None:
    if not speed(fight, me):
        held = forbidding(fight, me, "move")
        why = f"is {held.name.lower()}" if held else "has no speed"
        raise Refused(f"{me.name} {why}, and cannot {what}.")


def _round_friends(fight: AnyFight, me: AnyCreature, to: Destination) -> Route:
    """Another's square is difficult ground, so the way round may be the cheaper."""
    route = walk(fight, me, to, movement_left(fight, me) // rules_of(fight).per_square)
    board, size = fight.board, me.sheet.size
    if not (board and me.at and len(route.path) > 1 and standing_on(fight, route.path)):
        return route
    others = (each for each in fight.creatures.values() if each is not me and not each.hidden)
    taken = frozenset(
        s for each in others if fight.rules.takes_room(each) for s in squares_of(fight, each)
    )
    crowded = sum(square in taken and board.step_cost(square, size) == 1 for square in route.path)
    if not crowded:
        return route
    through = Route(route.path, route.length + crowded)
    if path := board.route(me.at, route.path[-1], size, taken):
        around = Route(path, sum(board.step_cost(square, size) for square in path))
        return min(around, through, key=lambda each: rules_of(fight).route_cost(fight, me, each))
    return through


def _require_no_nearer_to_fear(fight: AnyFight, me: AnyCreature, route: Route) -> None:
    fear = me.effects.get("frightened")
    source = fight.creatures.get(fear.about) if fear else None
    if source and source.at:
        sizes, now = (me.sheet.size, source.sheet.size), steps_between(fight, me, source)
        distance = fight.geometry.distance
        if any(distance(square, source.at, *sizes) < now for square in route.path):
            raise Refused(f"{me.name} is frightened, and cannot move closer to {source.name}.")


def _could_strike(fight: AnyFight, enemy: AnyCreature, me: AnyCreature, route: Route) -> bool:
    """Only these need be asked about each step."""
    if not (enemy.values["reaction"] and conscious(enemy)):
        return False
    beyond = steps_between(fight, me, enemy) - len(route.path)  # at its last step, at the least
    if beyond >= _LONGEST_REACH:
        return False
    reach = rules_of(fight).reach
    return any(reach(enemy, each) > beyond for each in melee_weapons(fight, enemy))


def _stopped(fight: AnyFight, me: AnyCreature, upright: bool) -> bool:
    floored = upright and "prone" in me.effects
    return floored or forbidding(fight, me, "move") is not None


def _drag(play: AnyPlay, victim: AnyCreature, path: list[Square]) -> None:
    for last in reversed(range(len(path) - 1)):
        if has_room(play.fight, victim, path[last]):
            slide(play, victim, "is dragged", path[: last + 1])
            return


def arrive(play: AnyPlay, who: AnyCreature, squares: int, forced: bool) -> None:
    fight = play.fight
    loosen_grips(play)
    for each in fight.creatures.values():
        if "hiding" in each.effects and in_plain_view_of(fight, each):
            break_cover(play, each)
    rules_of(fight).after_move(play, who, squares, forced)
