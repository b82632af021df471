"""The GM has the last word. These commands are the same in every game."""

from collections.abc import Iterator

from omnitable.engine.commands.offers import Offer
from omnitable.engine.commands.verbs import Doing, Plan, override
from omnitable.engine.content.options import altered, rulings
from omnitable.engine.errors import Refused
from omnitable.engine.gm import (
    described,
    missions,
    morale,
    objects,
    party_moves,
    secrets,
    sides,
    triggers,
)
from omnitable.engine.gm.creatures import add, arm, remove, stand_in
from omnitable.engine.gm.fights import end_combat, start_combat
from omnitable.engine.gm.harm import blast, damage, heal
from omnitable.engine.gm.painting import door, look, paint
from omnitable.engine.gm.statuses import clear, label, status
from omnitable.engine.gm.turn_order import order
from omnitable.engine.gm.values import adjust, set_value
from omnitable.engine.gm.waiting import wait, waiting_offers
from omnitable.engine.map.space import require_room
from omnitable.engine.play import ONE_OFF
from omnitable.engine.state.aside import people
from omnitable.engine.state.events import Moved
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.engine.state.objects import SceneObject
from omnitable.grid import Square


@override
def move(fight: AnyFight, who: SceneObject | AnyCreature, square: Square) -> Doing:
    """Put a token or an object on any free square."""
    if isinstance(who, SceneObject):
        yield from objects.moving(fight, who, square)
        return
    require_room(fight, who, square)
    if who.at is None:
        raise Refused(f"{who.name} has left the map.")
    play = yield Plan(path=[square])
    play.emit(Moved(who, "is moved by the GM", [who.at, square]))
    squares, who.at = fight.geometry.distance(who.at, square), square
    if squares:
        fight.rules.displaced(play, who, squares)


@override
def modifier(fight: AnyFight, who: AnyCreature, n: int, why: str = "") -> Doing:
    """Add to a creature's next roll, once. 0 takes the modifier back."""
    play = yield Plan()
    who.effects.pop(ONE_OFF, None)
    if n:
        who.effects[ONE_OFF] = Effect(amount=n, about=why[:80])
    text, vaguely = "{who}’s next roll is at {n:+}{why}.", "{who}’s next roll is modified{why}."
    play.note(text, who=who, n=n, why=why and f" ({why[:80]})", vaguely=vaguely)


@override
def option(fight: AnyFight, key: str, value: str) -> Doing:
    """Change one of the table's rulings."""
    options = altered(fight.options, key, value)
    play = yield Plan()
    for old, new in zip(rulings(fight.options), rulings(options), strict=True):
        if old != new:
            play.note("{label}: {choice}.", label=new.label, choice=new.choices[new.value].lower())
    fight.options = options
    for creature in people(fight).values():
        fight.rules.settle(play, creature)


VERBS = (
    *(damage, heal, blast, status, label, clear, set_value, adjust, arm),
    *(order, move, add, stand_in, remove),
    *described.VERBS,
    *secrets.VERBS,
    *objects.VERBS,
    *party_moves.VERBS,
    *sides.VERBS,
    *morale.VERBS,
    *missions.VERBS,
    *triggers.VERBS,
    *(modifier, door, paint, look, option, start_combat, end_combat, wait),
)


def gm_offers(fight: AnyFight) -> Iterator[Offer]:
    if fight.exploring:
        yield Offer(start_combat, "Start a fight", "", "start", "flag")
        yield from waiting_offers(fight)
    else:
        yield Offer(end_combat, "End the fight", "", "end", "flag")
    yield from fight.rules.gm_offers(fight)
