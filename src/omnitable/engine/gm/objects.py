"""The GM sets out objects, locks doors, and pins notes to the map."""

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.combat.objects import place, put, require_free, require_placeable
from omnitable.engine.commands.object_checks import skill_of
from omnitable.engine.commands.verbs import Doing, Plan, override, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.gm.creatures import given_name
from omnitable.engine.map import locks
from omnitable.engine.map.space import on_map, swung
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.notes import LONGEST_PIN, MOST_PINS, Pin
from omnitable.engine.state.objects import LONGEST_ACTION, SceneObject, usual_action, usual_icon
from omnitable.engine.text.names import as_id
from omnitable.engine.text.printable import printable
from omnitable.grid import Square

LONGEST_NAME = 70


@special_verb("object", exploring=True, override=True)
def add_object(
    fight: AnyFight,
    name: str,
    square: Square | None = None,
    *,
    action: str = "",
    check: str = "",
    health: int | None = None,
    door: Square | None = None,
    note: str = "",
    hidden: bool = False,
) -> Doing:
    """Set out an object. On a door's square it locks that door. Put several words in quotes."""
    name, action = given_name(name, "thing"), action and given_name(action, "button")
    if len(name) > LONGEST_NAME or len(action) > LONGEST_ACTION:
        raise Refused(
            f"A name has {LONGEST_NAME} characters at most, and an action {LONGEST_ACTION}."
        )
    if health is not None and health < 1:
        raise Refused("An object has 1 health or more.")
    if square and not door and square in on_map(fight, square).doors:
        square, door = None, square
    id = unused(as_id(name), {*fight.objects, *fight.creatures, "gm"})
    skill = skill_of(fight, check) if check else ""
    thing = SceneObject(id, name, square, door, action, "", check, skill, health, printable(note))
    thing = thing._replace(
        action=action or usual_action(thing), icon=usual_icon(thing), hidden=hidden
    )
    require_placeable(fight, thing)
    play = yield Plan(area=[thing.square] if thing.square else ())
    place(fight, thing)
    play.note("The GM sets out {thing}.", thing=name, for_gm=True)


@override
def reset(fight: AnyFight, object: SceneObject) -> Doing:
    """Make an object whole and unused, with its loot in it and its door locked."""
    fresh = object._replace(used=False, destroyed=False)
    require_placeable(fight, fresh)
    play = yield Plan()
    place(fight, fresh)
    play.note("{thing} is as it was at first.", thing=object.name, for_gm=True)


def moving(fight: AnyFight, thing: SceneObject, square: Square) -> Doing:
    require_free(fight, thing, square)
    play = yield Plan(area=[square])
    put(fight, thing._replace(at=square))
    play.note("The GM moves {thing} to {square}.", thing=thing.name, square=square, for_gm=True)


@override
def lock(fight: AnyFight, door: SceneObject | Square) -> Doing:
    """Shut a door and lock it. It looks like any other to the players, until they try it."""
    square = _door_of(fight, door)
    if locks.is_locked(fight, square):
        raise Refused(f"The door at {square} is locked already.")
    shut = swung(fight, square) if on_map(fight).doors[square] else None
    play = yield Plan(area=[square])
    if shut:
        fight.board = shut
        play.note("The door at {square} shuts.", square=square)
    locks.lock(fight, square)
    play.note("The door at {square} is now locked.", square=square, for_gm=True)


@override
def unlock(fight: AnyFight, door: SceneObject | Square) -> Doing:
    """Unlock a door, without opening it."""
    square = _door_of(fight, door)
    if square not in fight.locks:
        raise Refused(f"The door at {square} is not locked.")
    play = yield Plan(area=[square])
    unknown = square not in locks.known_locks(fight)
    locks.unlock(fight, square)
    play.note("The door at {square} unlocks.", square=square, for_gm=unknown)


@override
def pin(fight: AnyFight, square: Square, words: str) -> Doing:
    """Pin a note to the map that only you see. It replaces any other on that square."""
    on_map(fight, square)
    text, others = printable(words).strip(), _pins_but(fight, square)
    if not 0 < len(text) <= LONGEST_PIN:
        raise Refused(f"A pin has from 1 to {LONGEST_PIN:,} characters.")
    if len(others) >= MOST_PINS:
        raise Refused(f"A map holds {MOST_PINS} pins at most.")
    play = yield Plan(area=[square])
    fight.notes = fight.notes._replace(pins=(*others, Pin(square, text)))
    play.note("The GM pins a note to {square}.", square=square, for_gm=True)


@override
def unpin(fight: AnyFight, square: Square) -> Doing:
    """Take your note off a square."""
    if (others := _pins_but(fight, square)) == fight.notes.pins:
        raise Refused(f"There is no pin at {square}.")
    play = yield Plan(area=[square])
    fight.notes = fight.notes._replace(pins=others)
    play.note("The GM takes the note off {square}.", square=square, for_gm=True)


def _pins_but(fight: AnyFight, square: Square) -> tuple[Pin, ...]:
    return tuple(each for each in fight.notes.pins if each.at != square)


def _door_of(fight: AnyFight, named: SceneObject | Square) -> Square:
    square = named.door if isinstance(named, SceneObject) else named
    if square is None:
        on_map(fight)
        raise Refused(f"{getattr(named, 'name', named)} has no door.")
    locks.doorway(fight, square)
    return square


VERBS = (add_object, reset, lock, unlock, pin, unpin)
