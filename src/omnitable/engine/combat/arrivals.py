"""Creatures entering and leaving a fight."""

import re
from collections.abc import Container
from functools import lru_cache
from itertools import chain, count

from omnitable.engine.combat.engaging import stop_fleeing
from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import forget_creature
from omnitable.engine.map.space import has_room, room_near
from omnitable.engine.play import AnyPlay
from omnitable.engine.ruleset import Ruleset
from omnitable.engine.state.aside import after_the_fight
from omnitable.engine.state.fight import (
    MOST_CREATURES,
    AnyCreature,
    AnyFight,
    Creature,
    Fight,
    Opt,
    S,
)
from omnitable.engine.state.morale import following
from omnitable.grid import Square

A1 = Square(0, 0)


def new_creature(rules: Ruleset[S, Opt], id: str, name: str, team: str, sheet: S) -> Creature[S]:
    creature = Creature(id, name, team, sheet)
    creature.holding = sheet.weapons[0].id if sheet.weapons else None
    rules.outfit(creature)
    return creature


def require_places(creatures: int) -> None:
    if creatures > MOST_CREATURES:
        raise Refused(f"A fight holds {MOST_CREATURES} creatures at most.")


def recruit(fight: Fight[S, Opt], sheet: S, team: str) -> Creature[S]:
    """A creature for a fight under way, numbered if its id or name is taken. It has not joined."""
    require_places(len(fight.creatures) + 1)
    names = names_in_use(fight)
    taken = {*fight.creatures, *(each.team for each in fight.creatures.values()), team, "gm"}
    taken.update(fight.objects)
    first = 1 if f"{sheet.name} 1" in names else 2
    name = unused(sheet.name, names, " ", first)
    return new_creature(fight.rules, unused(sheet.id, taken), name, team, sheet)


def kind_of(creature: AnyCreature) -> tuple[str, str]:
    """Husk 1 and Husk 2 are of one kind. One that was given a name of its own is not."""
    return creature.team, _unnumbered(creature.name)


def portrait_of_kind(fight: AnyFight, newcomer: AnyCreature) -> str:
    """The one that all of its kind have, of those whom the players know."""
    kin = (each for each in fight.creatures.values() if kind_of(each) == kind_of(newcomer))
    portraits = {each.portrait for each in kin if not is_secret(fight, each)}
    return portraits.pop() if len(portraits) == 1 else ""


def names_in_use(fight: AnyFight) -> set[str]:
    """With and without their numbers."""
    names = {each.name for each in fight.creatures.values()}
    return names | {*map(_unnumbered, names)}


@lru_cache(maxsize=1024)
def _unnumbered(name: str) -> str:
    """A summoning's offer asks this of everyone, for each square that it tries."""
    return re.sub(r" \d+$", "", name)


def unused(name: str, taken: Container[str], joint: str = "-", first: int = 2) -> str:
    """
    >>> unused("husk", {"husk", "husk-2"})
    'husk-3'
    """
    numbered = (f"{name}{joint}{number}" for number in count(first))
    return name if name not in taken else next(each for each in numbered if each not in taken)


def admit(play: AnyPlay, creature: AnyCreature) -> None:
    play.fight.creatures[creature.id] = creature
    play.fight.rules.settle(play, creature)
    if not (play.fight.exploring or creature.aside):
        play.fight.rules.join(play, creature)


def entry_square(fight: AnyFight, member: AnyCreature) -> Square | None:
    """Where one of the party comes in: the first free `entry` square, or else near the others."""
    if (board := fight.board) is None:
        return None
    entry = fight.scene.entry
    if free := next((each for each in entry if has_room(fight, member, each)), None):
        return free
    friends = (each.at for each in fight.team(fight.scene.party) if each.at)
    anywhere = (Square(x, y) for y in range(board.height) for x in range(board.width))
    return room_near(fight, member, next(chain(entry, friends, filter(board.fits, anywhere)), A1))


def dismiss(play: AnyPlay, creature: AnyCreature) -> None:
    if is_secret(play.fight, creature):
        known = play.fight.known
        play.fight.known = known._replace(never_met=(*known.never_met, creature.id))
    del play.fight.creatures[creature.id]
    after_the_fight(creature)
    forget_creature(play.fight, creature)
    stop_fleeing(play.fight, [creature])
    if all(each.creature.id != creature.id for each in play.fight.late):
        play.fight.breaking_points = following(play.fight.breaking_points, creature.id, "")
    play.fight.rules.leave(play, creature)
