"""Attacking things: a square of the map, the cover that a creature has taken, or any object."""

from typing import NamedTuple

from msgspec.structs import replace

from omnitable.engine.commands.verbs import Doing, Plan, attack_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described, forget_cover, recalled
from omnitable.engine.map.space import USUAL_RANGE, line_between, on_map
from omnitable.engine.state.aside import is_object
from omnitable.engine.state.events import Note
from omnitable.engine.state.modifiers import Modifier, add_up
from omnitable.grid import Square, Tile
from omnitable.rulesets.legends.combat import hands
from omnitable.rulesets.legends.combat.actions import actions
from omnitable.rulesets.legends.combat.cover import FULL, TOUGHNESS, cover_modifier, cover_taken
from omnitable.rulesets.legends.combat.defense import object_difficulty
from omnitable.rulesets.legends.combat.rolls import Difficulty
from omnitable.rulesets.legends.combat.strikes import OUT_OF_RANGE, weapon_strike
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.statuses import AIM_AT_OBJECT
from omnitable.rulesets.legends.weapons import Weapon

# House: what each is called, the damage that destroys it, and what it leaves.
BREAKABLE = {
    Tile.GLASS: ("glass", 5, Tile.FLOOR),
    Tile.LOW_COVER: ("cover", TOUGHNESS[0], Tile.DIFFICULT),
    Tile.MID_COVER: ("cover", TOUGHNESS[1], Tile.DIFFICULT),
    Tile.HIGH_COVER: ("cover", TOUGHNESS[2], Tile.DIFFICULT),
    Tile.DOOR: ("door", TOUGHNESS[3], Tile.FLOOR),
    Tile.WALL: ("wall", 50, Tile.DIFFICULT),
}


class Thing(NamedTuple):
    name: str
    metres: int | None  # none if nobody has said
    cover: int = 0
    place: Square | Creature | None = None  # a creature stands for its cover


def object_at(fight: Fight, me: Creature, square: Square, stated: Described = UNSTATED) -> Thing:
    board = on_map(fight, square)
    if stated != UNSTATED:
        raise Refused("On a map, range and cover come from where things stand.")
    if board[square] not in BREAKABLE or not me.at:
        raise Refused(f"There is no wall, door, glass or cover at {square}.")
    line = board.line(me.at, square, me.sheet.size)
    if not line.effect:
        raise Refused(f"Something else is between {me.name} and {square}.")
    return Thing(f"the {BREAKABLE[board[square]][0]} at {square}", line.distance, place=square)


def _cover_of(fight: Fight, me: Creature, holder: Creature, stated: Described) -> Thing:
    if is_object(holder):
        raise Refused(f"{holder.name} has hit points of its own. Use: attack {holder.id}")
    if not cover_taken(holder):
        raise Refused(f"{holder.name} has not taken cover.")
    line = line_between(fight, me, holder, stated)
    if not line.effect:
        raise Refused(f"Something else is between {me.name} and {holder.name}’s cover.")
    metres = line.distance if fight.board else recalled(fight, me, holder, stated).range
    return Thing(f"{holder.name}’s cover", metres, place=holder)


def _described(name: str, stated: Described) -> Thing:
    if stated.range is not None and stated.range < 0:
        raise Refused("A range cannot be below 0.")
    if stated.cover == FULL:
        raise Refused("It is fully covered. Destroy the cover, or get round it.")
    return Thing(name.strip()[:80] or "the object", stated.range, stated.cover or 0)


@attack_verb
def attack_object(
    fight: Fight,
    me: Creature,
    target: Creature | Square | None = None,
    *,
    name: str = "",
    weapon: Weapon | None = None,
    aim: bool = False,
    difficulty: Difficulty | None = None,
    stated: Described = UNSTATED,
) -> Doing:
    """Attack an object, or a creature's cover. The range sets the difficulty."""
    if target is None:
        thing = _described(name, stated)
    elif isinstance(target, Square):
        thing = object_at(fight, me, target, stated)
    else:
        thing = _cover_of(fight, me, target, stated)
    if aim:
        hands.gun_in_hand(me)
    return break_object(fight, me, hands.wielded(me, weapon), thing, aim, difficulty)


def break_object(
    fight: Fight,
    me: Creature,
    weapon: Weapon,
    thing: Thing,
    aim: bool = False,
    difficulty: int | None = None,
) -> Doing:
    usual = USUAL_RANGE if weapon.is_gun else 1
    metres = usual if thing.metres is None else thing.metres
    if not weapon.is_gun and metres > weapon.reach:
        raise Refused(f"That is out of {me.name}’s reach.")
    base = object_difficulty(metres, weapon)
    if difficulty is not None:
        base = Modifier("Set by the GM", difficulty)
    against = add_up("Difficulty", [base, *cover_modifier(thing.cover)])
    aimed = hands.aiming_at(me, thing.name, AIM_AT_OBJECT)
    aims_now = aim and not aimed
    strike = weapon_strike(fight, me, weapon, against, metres, aimed or aim)
    area = [thing.place] if isinstance(thing.place, Square) else []
    play = yield Plan(actions(1 + aims_now), area=area, forecast=strike.forecast)
    if aims_now:
        hands.take_aim(play, me, thing.name)
    outcome = strike.roll(play, me)
    damage = strike.roll_damage(play, me) if outcome.hit else None
    if damage:
        text = "{who} hits {thing} with {weapon} for {damage}"
    elif outcome.hit:
        text = "{who} hits {thing} with {weapon} for no damage: " + OUT_OF_RANGE
    else:
        text = "{who} misses {thing} with {weapon}"
    points = max(0, damage.total) if damage else 0
    facts = {"who": me, "thing": thing.name, "weapon": weapon, "damage": str(points)}
    facts |= {"total": outcome.total.total, "against": against.total, "place": thing.place}
    facts["vaguely"] = text + "."
    working = [each for each in (outcome.total, against, damage) if each]
    play.emit(Note(text + " ({total} against {against}).", facts, "attack", working))
    strike.misfire(play, me, outcome)
    if not points or thing.place is None:
        return
    if isinstance(thing.place, Square):
        damage_square(play, thing.place, points)
    else:
        damage_cover(play, thing.place, points)


def damage_square(play: Play, square: Square, points: int, quietly: bool = False) -> None:
    fight = play.fight
    board, key = on_map(fight), f"{square}.damage"
    noun, toughness, remains = BREAKABLE[board[square]]
    taken = fight.values.pop(key, 0) + points
    if taken >= toughness:
        fight.board = board.changed({square: remains})
        play.note("The {noun} at {square} is destroyed.", noun=noun, square=square)
        return
    fight.values[key] = taken
    if not quietly:
        text = "The {noun} at {square} can take {left} more."
        play.note(text, noun=noun, square=square, left=toughness - taken)


def damage_around(play: Play, centre: Square, radius: int, points: int) -> None:
    board = on_map(play.fight)
    for square in (centre, *board.around(centre, radius=radius)):
        if board[square] in BREAKABLE and board.line(centre, square).effect:
            damage_square(play, square, points, quietly=True)


def damage_cover(play: Play, holder: Creature, points: int) -> None:
    if not (status := cover_taken(holder)):
        return
    shelter = holder.effects.pop(status)
    if points >= shelter.amount:
        forget_cover(play.fight, holder)
        play.note("{who}’s cover is destroyed.", "status", who=holder)
    else:
        holder.effects[status] = replace(shelter, amount=shelter.amount - points)
        play.note(
            "{who}’s cover can take {left} more.",
            who=holder,
            left=shelter.amount - points,
            vaguely="{who}’s cover holds.",
        )
