"""Whom a step reaches, and where it moves them."""

from collections.abc import Iterable, Sequence

from omnitable.engine.errors import Refused
from omnitable.engine.secrecy import is_secret
from omnitable.engine.space import has_room, line_between, standing_on, steps_between
from omnitable.grid import Square, away, distance
from omnitable.rulesets.polyhedron.figures import bloodied, shields
from omnitable.rulesets.polyhedron.powers.steps import Around, Zone
from omnitable.rulesets.polyhedron.powers.uses import Use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight

_ROW = 1000  # wider than any map


def living(creatures: Iterable[Creature]) -> list[Creature]:
    return [each for each in creatures if "dead" not in each.effects]


def on_side(user: Creature, side: str, creatures: Iterable[Creature]) -> list[Creature]:
    if side == "creatures":
        return living(creatures)
    return living(each for each in creatures if (each.team == user.team) == (side == "allies"))


def is_so(who: Creature, word: str) -> bool:
    match word:
        case "synthetic" | "organic":
            return who.sheet.synthetic == (word == "synthetic")
        case "shielded":
            return shields(who) > 0
        case "bloodied":
            return bloodied(who)
    return word in who.effects


def within(fight: Fight, a: Creature, b: Creature, spaces: int) -> bool:
    return steps_between(a, b) <= spaces and line_between(fight, a, b).effect


def around(fight: Fight, use: Use, step: Around, centres: Sequence[Creature]) -> list[Creature]:
    others = [
        c for c in on_side(use.user, step.affects, fight.creatures.values()) if c not in centres
    ]
    if fight.board:
        found = [c for c in others if any(within(fight, at, c, step.around) for at in centres)]
    else:
        found = _said_to_be_near(use, others, anyone=step.affects == "allies" or bool(step.most))
    if step.most:
        awake = (c for c in found if fight.rules.conscious(c) and not is_secret(fight, c))
        nearest = sorted(awake, key=lambda each: steps_between(centres[0], each))[: step.most]
        return [each for each in found if each in nearest]
    return found


def in_zone(fight: Fight, use: Use, step: Zone, subjects: Sequence[Creature]) -> list[Creature]:
    """As it is made."""
    me = use.user
    centre = me.at if step.follows else use.centre or me.at
    if fight.board and centre:
        return on_side(me, step.affects, standing_on(fight, fight.board.burst(centre, step.zone)))
    side = on_side(me, step.affects, fight.creatures.values())
    near = _said_to_be_near(use, side, anyone=step.affects == "allies")
    return [each for each in side if each in near or each in subjects]


def _said_to_be_near(use: Use, candidates: Sequence[Creature], anyone: bool) -> list[Creature]:
    """With no map: those who were named, or else, for what harms no bystander, anyone."""
    named = [each for each in candidates if each in use.near]
    return named or (list(candidates) if anyone else [])


def flight(fight: Fight, me: Creature, target: Creature) -> list[Square]:
    """Straight to the nearest free square next to the target, over whatever lies between."""
    if not (fight.board and me.at and target.at) or steps_between(me, target) <= 1:
        return []
    board, start, size = fight.board, me.at, me.sheet.size
    spots = [
        square
        for square in board.around(target.at, target.sheet.size, size)
        if distance(square, target.at, size, target.sheet.size) == 1 and has_room(fight, me, square)
        if board.line(square, target.at, size, target.sheet.size).effect
    ]
    if not spots:
        raise Refused(f"There is no room next to {target.name}.")
    end = min(spots, key=lambda at: (at.x - start.x) ** 2 + (at.y - start.y) ** 2)
    shares = [n / distance(start, end) for n in range(1, distance(start, end) + 1)]
    dx, dy = end.x - start.x, end.y - start.y
    return [Square(start.x + round(dx * share), start.y + round(dy * share)) for share in shares]


def pulled(fight: Fight, source: Creature, target: Creature, spaces: int) -> list[Square]:
    """Straight toward the source, and over low cover, to the last square with room."""
    assert fight.board and source.at and target.at
    board, sizes = fight.board, (target.sheet.size, source.sheet.size)
    path: list[Square] = []
    here = target.at
    while len(path) < spaces and distance(here, source.at, *sizes) > 1:
        dx, dy = away(here, source.at, *sizes)
        there = Square(here.x + dx, here.y + dy)
        if there not in board or not (board[there].cover or board.fits(there, sizes[0])):
            break
        if not board.line(here, there).effect:
            break
        path.append(here := there)
    while path and not has_room(fight, target, path[-1]):
        path.pop()
    return path


def as_number(square: Square | None) -> int:
    """A square as an effect's amount.

    >>> as_square(as_number(Square(3, 7))), as_square(as_number(None))
    (Square(x=3, y=7), None)
    """
    return square.y * _ROW + square.x + 1 if square else 0


def as_square(number: int) -> Square | None:
    y, x = divmod(number - 1, _ROW)
    return Square(x, y) if number else None
