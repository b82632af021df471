"""The GM's damage, healing and blasts: one roll, for any number of creatures."""

import re
from collections.abc import Sequence
from typing import Annotated

from omnitable import dice
from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.commands.arguments import Named, Plain, whole_number
from omnitable.engine.commands.groups import Group, Several
from omnitable.engine.commands.verbs import Doing, Plan, override_on_objects
from omnitable.engine.errors import Refused
from omnitable.engine.gm.statuses import give, require_givable
from omnitable.engine.gm.values import require_not_negative
from omnitable.engine.map.space import on_map, standing_on
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import is_object
from omnitable.engine.state.events import Dealing, Figure, Landing, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import as_id, hint
from omnitable.grid import Square

WIDEST_BLAST = 30


def _amount(text: str) -> int | dice.Dice:
    if re.fullmatch(r"[-+−–]?[0-9]+", text):
        return whole_number(text)
    try:
        return dice.parse(text)
    except dice.DiceError as error:
        raise Refused(str(error)) from None


Amount = Annotated[int | dice.Dice, Plain("dice", _amount)]
Save = Annotated[str, Named("save", lambda fight, me: {id: id for id in fight.rules.saves})]


@override_on_objects
def damage(fight: AnyFight, who: Several, n: Amount, *, type: str | None = None) -> Doing:
    """Deal a number or dice, rolled once for all of WHO, through the game's defences."""
    _require_usable(n)
    type, caught = _damage_type(fight, type, n), who.among(fight)
    play = yield Plan(caught=caught)
    points = _rolled(play, n, "Damage", caught)
    for each in caught:
        if each.id in fight.creatures:  # a drone may have gone with its owner
            _deal(play, each, points, type)


@override_on_objects
def heal(fight: AnyFight, who: Several, n: Amount) -> Doing:
    """Give back a number or dice of health, rolled once for all of WHO, up to the maximum."""
    _require_usable(n)
    named = who.among(fight)
    if not (living := [each for each in named if fight.rules.takes_room(each)]):
        raise Refused(f"{named[0].name} is past healing. Set its health to bring it back.")
    play = yield Plan(caught=living)
    points = _rolled(play, n, "Healing", living)
    for each in living:
        fight.rules.heal(play, each, points)


@override_on_objects
def blast(
    fight: AnyFight,
    square: Several | Square,
    n: Amount,
    *,
    radius: int = 1,
    type: str | None = None,
    save: Save | None = None,
    difficulty: int | None = None,
    status: Status | None = None,
    rounds: int | None = None,
) -> Doing:
    """Damage everyone round a square or, with no map, those named. A save halves it."""
    rules = fight.rules
    _require_usable(n)
    type = _damage_type(fight, type, n)
    if (save is None) != (difficulty is None):
        raise Refused("Give a save and its difficulty together: save=NAME difficulty=N.")
    if status:
        require_givable(fight, status, rounds)
    elif rounds is not None:
        raise Refused("rounds= says how long a status lasts, so it needs status=.")
    if isinstance(square, Group) and not fight.board:
        area: Sequence[Square] = ()
        caught = [each for each in square.among(fight) if rules.takes_room(each)]
        if not caught:
            raise Refused("The blast would catch nobody who can still be hurt.")
        note = Note("A blast catches {caught}.", {"caught": caught})
    else:
        centre = _centre(fight, square)
        if not 0 <= radius <= WIDEST_BLAST:
            raise Refused(f"A blast’s radius is from 0 to {WIDEST_BLAST} squares.")
        area = on_map(fight, centre).burst(centre, radius)
        caught = standing_on(fight, area)
        note = Note("A blast goes off at {square}.", {"square": centre})
        if type and n != 0 and type in rules.elements:
            note.landing = Landing(type, None, area, centre, radius)
            note.working = [Sum("Radius, in squares", radius)]  # since its area is drawn for all
    play = yield Plan(area=area, caught=caught)
    play.emit(note)
    if not caught:
        play.cut_short()
        return
    points, saved = _rolled(play, n, "Damage", caught), []
    if save is not None and difficulty is not None:
        against = Sum("Difficulty", difficulty)
        savers = (each for each in caught if not is_object(each))
        saved = [each for each in savers if rules.roll_save(play, each, save, against)]
    for each in caught:
        if n != 0 and each.id in fight.creatures:
            _deal(play, each, _halved(play, each, points) if each in saved else points, type)
        spared = each in saved or is_object(each)
        if status and not spared and each.id in fight.creatures and rules.takes_room(each):
            give(play, each, status, rounds)


def _deal(play: AnyPlay, target: AnyCreature, points: int, type: str | None) -> None:
    if type:
        play.emit(Dealing(target=target, type=type))
    play.fight.rules.damage(play, target, points, type)


def _halved(play: AnyPlay, who: AnyCreature, points: int) -> int:
    half, text = points // 2, "{who} saves, which halves {points} to {half}."
    play.note(text, who=who, points=points, half=half, vaguely="{who} saves, which halves it.")
    return half


def _centre(fight: AnyFight, where: Group | Square) -> Square:
    if isinstance(where, Square):
        if not fight.board:
            raise Refused("With no map, name whom the blast catches in place of a square.")
        return where
    first, *others = where.among(fight)
    if others or first.at is None:
        raise Refused("On a map, a blast goes off at one square, such as C4.")
    return first.at


def _require_usable(amount: int | dice.Dice) -> None:
    if isinstance(amount, int):
        require_not_negative(amount)


def _damage_type(fight: AnyFight, stated: str | None, amount: int | dice.Dice) -> str | None:
    """As stated, or as the dice are labelled: 2d6[fire]. In some games all damage is alike."""
    types = fight.rules.damage_types
    if stated is None and isinstance(amount, dice.Dice):
        labels = {as_id(term.label or "") for term in amount.tree.terms}.intersection(types)
        if len(labels) > 1:
            raise Refused("The GM’s damage is of one type. Deal each type in a line of its own.")
        return next(iter(labels), None)
    if stated is None or not types:
        return None
    if (type := as_id(stated)) not in types:
        raise Refused(f'This game has no "{type}" damage.{hint(type, types)}')
    return type


def _rolled(play: AnyPlay, amount: int | dice.Dice, label: str, caught: list[AnyCreature]) -> int:
    if isinstance(amount, int):
        return amount
    fight = play.fight
    # Dice rolled by hand are asked of this one: an enemy if possible, so that the GM answers.
    roller = min(caught, key=lambda each: (is_secret(fight, each), each.team == fight.scene.party))
    roll = play.roll(roller, label, amount)
    points = max(0, roll.total)
    facts = {"dice": Figure(amount.with_reading()), "n": points, "caught": caught}
    facts |= {"what": label.lower(), "vaguely": "The GM rolls {what} for {caught}."}
    text = "The GM rolls {dice} {what} for {caught}: {n}."
    play.emit(Note(text, facts, working=[Sum(label, points, roll=roll)]))
    return points
