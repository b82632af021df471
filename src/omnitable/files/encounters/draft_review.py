"""What a draft comes to: who each piece is, and what keeps it from being played."""

from collections import Counter
from collections.abc import Callable, Mapping

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.content.models import Options, Sheet
from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import as_id
from omnitable.files.characters import combatant_under
from omnitable.files.documents import validated
from omnitable.files.encounters.drafts import Draft, Piece, as_document
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.part_review import PartsReview, needing_a_map, review_parts
from omnitable.files.encounters.setup import Encounter, Setup, as_bystander
from omnitable.files.maps.map_table import MapTable, board_of
from omnitable.files.packs.catalogue import AnyCatalogue, build_sheet, catalogue_of, extended
from omnitable.grid import Board, Square
from omnitable.grid.barriers import in_squares, segments
from omnitable.rulesets import ruleset


class TokenLook(Shown):
    """Enough of a creature to draw its token and tell it from the others."""

    name: str
    icon: str = ""
    size: int = 1
    summary: str = ""  # its bars and weapons
    problem: str | None = None


class DraftReview(Shown):
    pieces: dict[str, TokenLook]
    problems: list[str]
    remarks: list[str] = []  # they do not keep it from being played
    cut: list[str] = []  # squares that look free, but that a thin wall runs through
    doors: list[str] = []  # the squares by which its doors are named
    parts: PartsReview = PartsReview()
    lines: dict[str, list[list[float]]] | None = None  # of each kind, once openings have cut them


class MapReview(Shown):
    """What a map's thin walls and doors make of its squares, as in a `DraftReview`."""

    cut: list[str]
    doors: list[str]


def review_map(table: MapTable) -> MapReview:
    board = board_of(table)
    return MapReview(cut=_cut(board), doors=_doors(board))


def catalogue_for(draft: Draft) -> AnyCatalogue:
    """The table's content, under any that the encounter has of its own."""
    rules = ruleset(draft.rules)
    own = validated(Encounter, draft.rest | {"rules": rules.id, "combatants": {}})
    return extended(rules, catalogue_of(rules), own)


def options_for(draft: Draft) -> Options:
    options: Options = validated(ruleset(draft.rules).options_model, draft.options, "options")
    return options


def likeness(rules: AnyRuleset, sheet: Sheet, options: Options) -> TokenLook:
    creature = new_creature(rules, sheet.id, sheet.name, "", sheet)
    rules.follow_options(creature, options)
    maxima = creature.maxima
    bars = [f"{bar.label} {maxima[bar.key]}" for bar in rules.bars if maxima.get(bar.key)]
    summary = " · ".join([*bars, *(each.name for each in sheet.weapons)])
    return TokenLook(name=sheet.name, icon=sheet.icon, size=sheet.size, summary=summary)


def review(
    draft: Draft,
    in_its_mission: Callable[[], Setup] | None = None,
    squad: Mapping[str, str] = {},
    scenes: Mapping[str, str] = {},
) -> DraftReview:
    """Each part is tried alone, so that all faults show.

    A mission's scene has its own way to be set up, and the names by id of its `squad` and `scenes`.
    """
    rules, table = ruleset(draft.rules), draft.map_in_use
    try:
        catalogue, board = catalogue_for(draft), table and board_of(table)
        options = options_for(draft)
    except Unusable as error:
        return DraftReview(pieces={}, problems=[str(error)])
    pieces = {each.id: _tried(rules, catalogue, each, options) for each in draft.pieces}
    if board:
        _check_squares(board, draft.pieces, pieces)
    problems = [f"{each.name}: {each.problem}" for each in pieces.values() if each.problem]
    setup, faults = None, []
    if (pieces or draft.exploring) and not problems:
        try:
            setup = in_its_mission() if in_its_mission else set_up(as_document(draft))
        except Unusable as error:
            faults.append(str(error))
    fight = setup.fight if setup else None
    _number_namesakes(draft.pieces, pieces, fight)
    names = {id: each.name for id, each in pieces.items()}
    parts = review_parts(draft, catalogue, fight, names, squad, scenes)
    problems += parts.problems(draft) or faults
    found = DraftReview(
        pieces=pieces,
        problems=problems + _missing_sides(draft, has_squad=bool(in_its_mission)),
        remarks=[*(setup.warnings if setup else ()), *needing_a_map(draft)],
        parts=parts,
    )
    if board:
        found.cut, found.doors = _cut(board), _doors(board)
        found.lines = {kind: in_squares(runs) for kind, runs in board.barriers._asdict().items()}
    return found


def _number_namesakes(
    pieces: list[Piece], looks: dict[str, TokenLook], fight: AnyFight | None
) -> None:
    """As in play. Those who are not in it yet come next, so that a menu can tell them apart."""
    present = people(fight) if fight else {}
    total = Counter(each.name for each in looks.values())
    seen: Counter[str] = Counter()
    for piece in sorted(pieces, key=lambda each: (bool(each.arrives), each.hidden)):
        look = looks[piece.id]
        seen[look.name] += 1
        if piece.id in present:
            look.name = present[piece.id].name
        elif total[look.name] > 1:
            look.name = f"{look.name} {seen[look.name]}"


def _tried(rules: AnyRuleset, catalogue: AnyCatalogue, piece: Piece, options: Options) -> TokenLook:
    try:
        sheet = as_bystander(rules, piece.sheet) if piece.neutral else piece.sheet
        table = combatant_under(sheet, options)
        return likeness(rules, build_sheet(rules, catalogue, piece.id, table, ""), options)
    except Unusable as error:
        return TokenLook(name=piece.id, problem=str(error))


def _check_squares(board: Board, pieces: list[Piece], found: dict[str, TokenLook]) -> None:
    taken: dict[Square, str] = {}
    for piece in pieces:
        me = found[piece.id]
        if not piece.at:
            me.problem = me.problem or "It needs a square on the map."
            continue
        at = Square.parse(piece.at)
        under = board.geometry.footprint(at, me.size)
        if not board.fits(at, me.size):
            me.problem = me.problem or f"There is no room to stand at {at}."
        if piece.arrives:  # it takes the nearest free square when it comes
            continue
        if other := next((taken[each] for each in under if each in taken), None):
            me.problem = me.problem or f"{at} is taken by {other}."
        taken |= dict.fromkeys(under, me.name)


def _cut(board: Board) -> list[str]:
    lines = (segment for runs in board.barriers for run in runs for segment in segments(run))
    geometry = board.geometry
    touched = {Square(*at) for each in lines for at in geometry.touched(geometry.as_points(each))}
    on_map = (at for at in sorted(touched) if 0 <= at.x < board.width and 0 <= at.y < board.height)
    return [str(at) for at in on_map if board[at].walkable and not board.fits(at)]


def _doors(board: Board) -> list[str]:
    return [str(each) for each in sorted(board.doors)]


def _missing_sides(draft: Draft, has_squad: bool) -> list[str]:
    teams, party = set(map(as_id, draft.present)), as_id(draft.party)
    has_party = has_squad or party in teams or draft.awaits_party
    return [
        *([] if has_party else [f"Add at least one character to {draft.party}."]),
        *([] if teams - {party} or draft.exploring else ["Add at least one enemy."]),
    ]
