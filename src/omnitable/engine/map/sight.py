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
    places = [
        (each.id, each.team, each.at, each.hidden)
        for each in fight.creatures.values()
        if conscious(each) and takes_turns(each) and not each.aside
    ]
    if (board, places) == fight.layout_seen:
        return
    standing = [fight.creatures[id] for id, _, _, _ in places]
    lookouts: dict[str, list[Lookout]] = {}
    for each in standing:
        if each.at:
            lookouts.setdefault(each.team, []).append((each.at, each.sheet.size))
    fight.layout_seen = board, places
    fight.sightings = {
        team: _sightings(board, eyes, standing, team, fight.sightings.get(team, {}))
        for team, eyes in lookouts.items()
    }


def sees(fight: AnyFight, team: str, other: AnyCreature) -> bool:
    """Whether anyone conscious on the team can see a conscious creature."""
    if other.team == team or fight.board is None:
        return other.team == team or not other.hidden
    sighting = fight.sightings.get(team, {}).get(other.id)
    return sighting is not None and sighting.now


def _sightings(
    board: Board,
    eyes: list[Lookout],
    standing: list[AnyCreature],
    team: str,
    before: dict[str, Sighting],
) -> dict[str, Sighting]:
    found = {}
    for other in standing:
        if other.team == team or other.hidden or not other.at:
            continue
        if in_view(board, eyes, other.at, other.sheet.size):
            found[other.id] = Sighting(other.at, now=True)
        elif (last := before.get(other.id)) and not in_view(board, eyes, last.at, 1):
            found[other.id] = Sighting(last.at, now=False)  # forgotten once it is seen to be empty
    return found


def in_view(board: Board, eyes: list[Lookout], at: Square, size: int) -> bool:
    for eye, eye_size in eyes:  # noqa: SIM110 (a generator would double the cost of a hot loop)
        if board.in_sight(eye, at, eye_size, size):
            return True
    return False
