"""Putting objects in a scene, and what becomes of them when they are used or hurt."""

from omnitable.engine.combat.arrivals import new_creature, require_places
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import forget_creature
from omnitable.engine.map.locks import doorway, lock, unlock
from omnitable.engine.map.space import on_map, standing_on, swung
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import OBJECTS, is_object
from omnitable.engine.state.events import (
    Event,
    Moved,
    Note,
    ObjectDestroyed,
    ObjectFailed,
    ObjectUsed,
)
from omnitable.engine.state.fight import AnyCreature, AnyFight, Aside, Creature
from omnitable.engine.state.objects import MOST_OBJECTS, SceneObject
from omnitable.grid import Square


def body_of(fight: AnyFight, thing: SceneObject) -> AnyCreature | None:
    body = fight.creatures.get(thing.id)
    return body if body and is_object(body) else None


def require_placeable(fight: AnyFight, thing: SceneObject) -> None:
    """For one that is new to the scene, or is to be as good as new."""
    if thing.id not in fight.objects and len(fight.objects) >= MOST_OBJECTS:
        raise Refused(f"A scene holds {MOST_OBJECTS} objects at most.")
    if not body_of(fight, thing):
        if namesake := fight.creatures.get(thing.id):
            raise Refused(f'{namesake.name} is "{thing.id}" too. Give the object another id.')
        require_places(len(fight.creatures) + thing.has_body)
    if fight.board and not thing.square:
        raise Refused('On a map, an object needs a square, such as "B3", or a door.')
    if thing.at:
        require_free(fight, thing, thing.at)
    if thing.door:
        doorway(fight, thing.door)
        if on_map(fight).doors[thing.door]:
            swung(fight, thing.door)


def require_free(fight: AnyFight, thing: SceneObject, at: Square) -> None:
    """It may stand on cover, which is then what it looks like."""
    board = on_map(fight, at)
    if not (board.fits(at) or board[at].cover):
        raise Refused(f"There is no room for {thing.name} at {at}.")
    others = [each for each in fight.objects.values() if each.at == at and not each.destroyed]
    standing = [] if thing.hidden else standing_on(fight, [at])
    names = [each.name for each in others if each.id != thing.id]
    if names := names or [each.name for each in standing if not is_object(each)]:
        raise Refused(f"{at} is taken by {names[0]}.")


def place(fight: AnyFight, thing: SceneObject) -> None:
    """Set it out whole, with its door shut and locked."""
    if thing.door:
        if on_map(fight).doors[thing.door]:
            fight.board = swung(fight, thing.door)
        lock(fight, thing.door)
    if thing.has_body:
        rules = fight.rules
        keys = {"id": thing.id, "name": thing.name, rules.bars[-1].key: thing.health}
        sheet = rules.sheet_model.model_validate({**rules.object_keys, **keys})
        body = fight.creatures[thing.id] = new_creature(rules, thing.id, thing.name, OBJECTS, sheet)
        body.aside = Aside("object")
    put(fight, thing)


def put(fight: AnyFight, thing: SceneObject) -> None:
    """Keep a change to an object, and bring its body into line."""
    fight.objects = {**fight.objects, thing.id: thing}
    if body := body_of(fight, thing):
        body.at, body.hidden = thing.square, thing.hidden
        if not thing.has_body:
            del fight.creatures[body.id]
            forget_creature(fight, body)


def take_away(fight: AnyFight, thing: SceneObject) -> None:
    put(fight, thing._replace(destroyed=True))
    fight.objects = {id: each for id, each in fight.objects.items() if id != thing.id}
    _release_door(fight, thing)


def succeed(play: AnyPlay, me: AnyCreature, thing: SceneObject) -> None:
    fight = play.fight
    put(fight, thing._replace(used=True))
    unlocks = _release_door(fight, thing)
    text = "{who} unlocks {thing}." if unlocks and not thing.at else "{who} uses {thing}."
    facts = {"who": me, "thing": thing.name, "for_gm": thing.hidden}
    play.emit(ObjectUsed(text, facts, object=thing.id, by=me))
    if unlocks and thing.at:
        play.note("The door at {door} unlocks.", door=thing.door, for_gm=thing.hidden)


def fail(play: AnyPlay, me: AnyCreature, thing: SceneObject) -> None:
    facts = {"who": me, "thing": thing.name, "for_gm": thing.hidden}
    play.emit(ObjectFailed("{who} gets nowhere with {thing}.", facts, object=thing.id, by=me))


def settle_objects(play: AnyPlay, by: AnyCreature | None = None) -> None:
    """Whatever a game's rules have made of a body, only its wounds last."""
    fight = play.fight
    for thing in fight.objects.values():
        if not (body := body_of(fight, thing)):
            continue
        if body.values[fight.rules.bars[-1].key] > 0:
            body.at, body.team = thing.square, OBJECTS
            body.effects.clear()
            for bar in fight.rules.bars[:-1]:
                body.fill(bar.key, 0)
            continue
        put(fight, thing._replace(destroyed=True))
        facts = {"thing": thing.name, "at": thing.square, "for_gm": thing.hidden}
        play.emit(ObjectDestroyed("{thing} is destroyed.", facts, "status", object=thing.id, by=by))
        if not thing.at:  # a lock can be shot off, but a console is no key once it is wrecked
            _release_door(fight, thing)


def is_idle_news(event: Event) -> bool:
    """What a game says of a body, and is not so of an object: that it bleeds, falls or moves."""
    if isinstance(event, Moved):
        return is_object(event.who)
    who = event.facts.get("who") if isinstance(event, Note) and event.kind == "status" else None
    return isinstance(who, Creature) and is_object(who)


def _release_door(fight: AnyFight, thing: SceneObject) -> bool:
    """A door with several objects stays locked until the last of them is used."""
    if not (thing.door and thing.door in fight.locks):
        return False
    squares = on_map(fight).same_door(thing.door)
    for each in fight.objects.values():
        if each.door in squares and not (each.used or (each.destroyed and not each.at)):
            return False
    unlock(fight, thing.door)
    return True
