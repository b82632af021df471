"""What each team can see now, and where it last saw the rest."""

from omnitable.engine.state.fight import AnyCreature, AnyFight, Sighting
from omnitable.grid import Board, Square

Lookout = tuple[Square, int]  # where it stands, and its size


def look_around(fight: AnyFight) -> None:
    """Bring every team's sightings up to date. Nothing changes unless something has moved."""
    board, rules = fight.board, fight.rules
    if board is None:
        return
    conscious, takes_turns = rules.conscious, rules.takes_turns  # an object sees nothing
    standing = []
    lookouts: dict[str, list[Lookout]] = {}
    for each in fight.creatures.values():
        if conscious(each) and each.at and not each.aside and takes_turns(each):
            lookouts.setdefault(each.team, []).append((each.at, size := each.sheet.size))
            if not each.hidden:
                standing.append((each.id, each.team, each.at, size))
    if (layout := (board, standing, lookouts)) != fight.layout_seen:
        fight.layout_seen, before, now = layout, fight.sightings, {}
        for team, eyes in lookouts.items():
            now[team] = _sightings(board, eyes, standing, team, before.get(team, {}))
        fight.sightings = now


def sees(fight: AnyFight, team: str, other: AnyCreature) -> bool:
    """Whether anyone conscious on the team can see a conscious creature."""
    if other.team == team or fight.board is None:
        return other.team == team or not other.hidden
    sighting = fight.sightings.get(team, {}).get(other.id)
    return sighting is not None and sighting.now


def _sightings(
    board: Board,
    eyes: list[Lookout],
    standing: list[tuple[str, str, Square, int]],
    team: str,
    before: dict[str, Sighting],
) -> dict[str, Sighting]:
    found = {}
    for id, its_team, at, size in standing:
        if its_team != team:
            if in_view(board, eyes, at, size):
                found[id] = Sighting(at, True)
            elif (last := before.get(id)) and not in_view(board, eyes, last.at, 1):
                found[id] = Sighting(last.at, False)  # the square is not seen to be empty
    return found


def in_view(board: Board, eyes: list[Lookout], at: Square, size: int) -> bool:
    for eye, eye_size in eyes:  # noqa: SIM110 (a generator would double the cost of a hot loop)
        if board.in_sight(eye, at, eye_size, size):
            return True
    return False
