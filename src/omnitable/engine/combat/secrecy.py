"""What the party sees and remembers. Only the table keeps up its memory, `Fight.known`."""

from collections.abc import Collection, Iterable

from omnitable.engine.combat.goals import FINAL, outcome_among, outcome_of
from omnitable.engine.combat.objectives import (
    Objective,
    is_out,
    named_by,
    objectives,
    of_creature,
    of_object,
)
from omnitable.engine.map.locks import known_locks
from omnitable.engine.map.sight import Lookout, in_view
from omnitable.engine.map.space import squares_of
from omnitable.engine.state.aside import is_neutral
from omnitable.engine.state.fight import AnyCreature, AnyFight, Known, Outcome
from omnitable.engine.state.objects import SceneObject
from omnitable.grid import Board, Square, Tile


def under_fog(fight: AnyFight) -> Board | None:
    """The map, if the fog of war lies on it."""
    return fight.board if fight.secrecy.fog else None


def sighted(fight: AnyFight) -> set[str]:
    """Everyone whom the party sees, its own members too."""
    eyes = _eyes(fight)
    return {id for id, each in fight.creatures.items() if _is_seen(fight, eyes, each)}


def is_sighted(fight: AnyFight, creature: AnyCreature) -> bool:
    return _is_seen(fight, _eyes(fight), creature)


def ground_in_sight(fight: AnyFight, board: Board, seen: Collection[str]) -> int:
    """A mask of what the party sees, with the squares that those it sees stand on."""
    mask = 0
    for at, size in _eyes(fight):
        mask |= board.visible_from(at, size)
    for id in seen:
        for x, y in squares_of(fight, fight.creatures[id]):
            mask |= 1 << y * board.width + x
    return mask


def is_secret(fight: AnyFight, creature: AnyCreature) -> bool:
    """Hidden, or not yet met under the fog. Nothing that players read may depend on such a one."""
    if creature.hidden or not fight.secrecy.fog:
        return creature.hidden
    return not (creature.id in fight.known.met or is_sighted(fight, creature))


def lies_in_wait(fight: AnyFight, creature: AnyCreature) -> bool:
    """An enemy whom the party has not met. If the table stopped for it, they would know."""
    if fight.secrecy.prowling or creature.team == fight.scene.party:
        return False
    return is_secret(fight, creature)


def survey(fight: AnyFight) -> None:
    """Add what the party sees now to what it remembers."""
    known, seen, party = fight.known, sighted(fight), fight.scene.party
    foes = (each for each in fight.creatures.values() if each.team != party and not each.hidden)
    met = [each for each in foes if each.id in seen or each.id in known.met]

    def is_at_large(foe: AnyCreature) -> bool:
        if foe.id in seen or foe.at is None:  # one who has fled the map is known to be gone
            return fight.rules.stands(foe) and not foe.aside
        return foe.id in known.at_large

    out = tuple(
        id
        for way, id in named_by(fight.scene.goal)
        if (is_out(fight, way, fight.creatures[id]) if id in seen else id in known.out)
    )
    if board := under_fog(fight):
        mask = ground_in_sight(fight, board, seen)
        known = _noting_objects(fight, board, mask)._replace(chart=board.charted(known.chart, mask))
    elif fight.objects or known.locks:
        known = known._replace(locks=known_locks(fight))
    at_large = tuple(each.id for each in met if is_at_large(each))
    # Those who had fallen or given up before this fight are no part of it.
    newly_met = [each for each in met if each.id not in known.met and not is_neutral(each)]
    fight.known = known._replace(
        met=tuple(each.id for each in met),
        at_large=at_large,
        fought=known.fought or any((known.at_large, at_large, newly_met)),
        out=out,
    )


def glance(fight: AnyFight, me: AnyCreature) -> tuple[list[AnyCreature], int]:
    """Whom one of the party sees in passing under fog, and a mask of the ground for `chart`."""
    board, eyes = under_fog(fight), [each for each in _eyes(fight) if each[0] == me.at]
    if not (board and eyes):
        return [], 0
    mask = 0
    for at, size in eyes:
        mask |= board.visible_from(at, size)
    seen = [
        each
        for each in fight.creatures.values()
        if any(mask >> y * board.width + x & 1 for x, y in squares_of(fight, each))
        if _is_seen(fight, eyes, each)
    ]
    known = _noting_objects(fight, board, mask)
    new = [each.id for each in seen if each.team != me.team and each.id not in known.met]
    fight.known = known._replace(met=(*known.met, *new))
    return seen, mask


def chart(fight: AnyFight, mask: int) -> None:
    """Remember this ground. It is slow, so a walk does it once for all of its glances."""
    if mask and (board := under_fog(fight)):
        fight.known = fight.known._replace(chart=board.charted(fight.known.chart, mask))


def glimpse(fight: AnyFight, other: AnyCreature) -> None:
    """Under fog, the party has met one who walks through its sight."""
    known = fight.known
    if under_fog(fight) and other.id not in known.met and is_sighted(fight, other):
        at_large = known.at_large if other.aside else (*known.at_large, other.id)
        fight.known = known._replace(met=(*known.met, other.id), at_large=at_large)


def objects_known(fight: AnyFight) -> dict[str, SceneObject]:
    """Those that the party sees or, under fog, as it last saw them."""
    known = fight.known.objects if under_fog(fight) else fight.objects.values()
    return {each.id: each.without_secrets() for each in known if not each.hidden}


def objectives_known(fight: AnyFight) -> list[Objective]:
    """As the party last saw each. One that it has not seen has no name, and is still open."""
    things, late = objects_known(fight), {each.creature.id for each in fight.late}
    counting, found = {each.id for each in objectives(fight)}, []
    for way, id in named_by(fight.scene.goal):
        who = None if id in late or id in fight.objects else fight.creatures.get(id)
        if id in things and id not in late:
            found.append(of_object(way, things[id]))
        elif who and not is_secret(fight, who):
            found.append(of_creature(way, who, id in fight.known.out))
        elif id in counting:
            found.append(Objective(way, id, ""))
    return found


def _noting_objects(fight: AnyFight, board: Board, mask: int) -> Known:
    """What the party knows, once it has seen the objects and the doors on this ground."""
    known = fight.known
    if not (fight.objects or known.objects or known.locks):
        return known

    def in_sight(squares: Iterable[Square]) -> bool:
        return any(
            mask >> y * board.width + x & 1 and board[Square(x, y)] is not Tile.SMOKE
            for x, y in squares
        )

    def sees(thing: SceneObject) -> bool:
        return in_sight(
            [thing.at] if thing.at else board.same_door(thing.door) if thing.door else ()
        )

    hidden = {id for id, each in fight.objects.items() if each.hidden}
    seen = [each for each in fight.objects.values() if not each.hidden and sees(each)]
    objects = {each.id: each for each in known.objects if not (each.id in hidden or sees(each))}
    objects |= {each.id: each.without_secrets() for each in seen}
    locks = {
        each for each in known.locks if each in fight.locks or not in_sight(board.same_door(each))
    }
    locks.update(*(board.same_door(each.door) & fight.locks for each in seen if each.door))
    return known._replace(
        objects=tuple(objects[id] for id in sorted(objects)), locks=frozenset(locks)
    )


def reckon(fight: AnyFight) -> None:
    """Once a command is over: survey, and judge the fight by what the party knows of it."""
    survey(fight)
    outcome, truth = _outcome_known(fight), fight.outcome
    if truth and truth.how == "held" and outcome and outcome.winner != truth.winner:
        outcome = truth  # whatever a trigger has done to them since
    fight.known = fight.known._replace(outcome=outcome)


def _outcome_known(fight: AnyFight) -> Outcome | None:
    known, party = fight.known, fight.scene.party
    if fight.outcome and fight.outcome.how in ("truce", "declared"):
        return fight.outcome
    if known.outcome and known.outcome.how in FINAL and known.outcome.how != "truce":
        return known.outcome
    if fight.scene.goal.has_objectives:
        met = (fight.creatures[id] for id in (*known.at_large, *known.met))
        if outcome := outcome_of(fight, objectives_known(fight), met):
            return outcome
    if fight.exploring and not (fight.outcome and fight.round):
        return None  # nothing has been fought for
    if known.outcome and fight.exploring:
        return known.outcome
    teams = {fight.creatures[id].team for id in known.at_large}
    ours = [each for each in fight.team(party) if not each.hidden]
    if any(fight.rules.stands(each) and not each.aside for each in ours):
        # It supposes that an enemy is out there until it has met one, and always under the fog.
        searching = not known.fought or (under_fog(fight) and not fight.exploring)
        teams |= {party, ""} if searching else {party}
    outcome = outcome_among(fight, teams, [*ours, *(fight.creatures[id] for id in known.met)])
    return outcome or (Outcome("called", None) if fight.exploring else None)


def _eyes(fight: AnyFight) -> list[Lookout]:
    if not under_fog(fight):
        return []
    rules = fight.rules
    return [
        (each.at, each.sheet.size)
        for each in fight.team(fight.scene.party)
        if each.at and not each.hidden and rules.conscious(each) and rules.takes_turns(each)
    ]


def _is_seen(fight: AnyFight, eyes: list[Lookout], creature: AnyCreature) -> bool:
    if creature.hidden:
        return False
    board = under_fog(fight)
    if board is None or creature.team == fight.scene.party:
        return True
    return creature.at is not None and in_view(board, eyes, creature.at, creature.sheet.size)
