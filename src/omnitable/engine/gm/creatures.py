"""The GM brings creatures in, arms them, and takes them out."""

from typing import Annotated, Any, TypeVar

from pydantic import ValidationError

from omnitable.engine.combat.arrivals import admit, dismiss, portrait_of_kind, recruit
from omnitable.engine.combat.changing_sheets import refitted
from omnitable.engine.combat.objects import take_away
from omnitable.engine.commands.arguments import Named
from omnitable.engine.commands.verbs import Doing, Plan, override
from omnitable.engine.content.active_packs import available_weapons
from omnitable.engine.content.models import Model, Sheet, Weapon
from omnitable.engine.errors import Refused
from omnitable.engine.gm.values import team_id
from omnitable.engine.map.space import require_room, room_near
from omnitable.engine.state.aside import enemy_team
from omnitable.engine.state.events import Figure
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.objects import SceneObject
from omnitable.engine.text.names import as_id, as_typed
from omnitable.engine.text.printable import on_one_line
from omnitable.engine.text.problems import first_problem
from omnitable.grid import Square

M = TypeVar("M", bound=Model)


@override
def add(
    fight: AnyFight,
    template: Sheet,
    square: Square | None = None,
    *,
    team: str | None = None,
    hidden: bool = False,
) -> Doing:
    """Bring in a creature. Left to itself, it joins the party's enemies and stands by them."""
    creature = recruit(fight, template, team_id(team) if team else enemy_team(fight))
    creature.at, creature.hidden = square_for(fight, creature, square, creature.team), hidden
    creature.portrait = portrait_of_kind(fight, creature)
    play = yield Plan()
    if team:
        fight.name_team(team)
    play.note("{who} joins the fight.", who=creature)
    admit(play, creature)


@override
def stand_in(
    fight: AnyFight,
    name: str,
    square: Square | None = None,
    *,
    health: int | None = None,
    damage: str | None = None,
    attack: int | None = None,
    defence: int | None = None,
    melee: bool = False,
    team: str | None = None,
    hidden: bool = False,
) -> Doing:
    """Make up an enemy with one weapon. Put a name of several words in quotes."""
    rules, name = fight.rules, given_name(name, "stand-in")
    if not (made := rules.stand_in):
        raise Refused(f"{rules.name} has no stand-ins. Use gm: add.")
    if health is not None and health < 1:
        raise Refused("A stand-in has 1 health or more.")
    if defence is not None and not made.defence:
        raise Refused(f"{rules.name} gives a creature no defence of its own.")
    stated = {"health": health, "damage": damage, "attack": attack, "defence": defence}
    given: dict[str, Any] = {key: each for key, each in stated.items() if each is not None}
    numbers = made.usual._replace(melee=melee, **given)
    keys, weapon_keys = made.keys(numbers)
    called = {"id": "blade", "name": "Blade"} if melee else {"id": "gun", "name": "Gun"}
    weapon = checked(rules.weapon_model, called | weapon_keys | {"damage": numbers.damage})
    own = {"id": as_id(name), "name": name, rules.bars[-1].key: numbers.health, "weapons": [weapon]}
    sheet = checked(rules.sheet_model, keys | own)
    yield from add.rule(fight, sheet, square, team=team, hidden=hidden)


@override
def arm(
    fight: AnyFight,
    who: AnyCreature,
    weapon: Annotated[Weapon, Named("weapon", lambda fight, me: available_weapons(fight))],
    *,
    damage: str | None = None,
    keep: bool = False,
) -> Doing:
    """Put a weapon in a creature's hand. It loses the one that it held, unless you say `keep`."""
    carried = {each.id: each for each in who.sheet.weapons}
    lost = None if keep or weapon.id in carried else who.holding
    weapon = carried.get(weapon.id, weapon)
    if damage is not None:
        weapon = _changed(weapon, damage=damage)
    weapons = [each for id, each in (carried | {weapon.id: weapon}).items() if id != lost]
    armed = refitted(fight, who, _changed(who.sheet, weapons=weapons))
    armed.holding = weapon.id
    if lost in carried:  # a Quick Draw or a set-up goes with its gun
        armed.effects = {key: e for key, e in armed.effects.items() if e.weapons != (lost,)}
    play = yield Plan()
    fight.creatures[who.id] = armed
    text = "The GM arms {who} with {weapon}"
    facts: dict[str, Any] = {"who": armed, "weapon": weapon, "vaguely": f"{text}."}
    if damage is None:
        play.note(f"{text}.", **facts)
    else:
        play.note(text + ", which deals {damage}.", damage=Figure(damage), **facts)
    fight.rules.settle(play, armed)


@override
def remove(fight: AnyFight, who: SceneObject | AnyCreature) -> Doing:
    """Take a creature out of the fight, or an object out of the scene."""
    play = yield Plan()
    if isinstance(who, SceneObject):
        play.note("The GM takes {thing} away.", thing=who.name, for_gm=True)
        take_away(fight, who)
        return
    play.note("{who} is taken out of the fight.", who=who)
    dismiss(play, who)


def given_name(typed: str, noun: str) -> str:
    name = as_typed(on_one_line(typed))
    if not as_id(name):
        raise Refused(f"A {noun} needs a name with a letter or a digit in it.")
    return name


def square_for(
    fight: AnyFight, creature: AnyCreature, square: Square | None, near: str
) -> Square | None:
    """The one that the GM names, or else one near a team."""
    if square:
        require_room(fight, creature, square)
    elif board := fight.board:
        anywhere = board.around(Square(0, 0), radius=max(board.width, board.height))
        spots = [each.at for each in fight.team(near) if each.at]
        spots += [each for each in (Square(0, 0), *anywhere) if board.fits(each)][:1]
        square = room_near(fight, creature, spots[0] if spots else Square(0, 0))
    return square


def _changed(old: M, **changes: object) -> M:
    """Only what it states is kept, so what it derives is derived afresh."""
    return checked(type(old), {k: each for k, each in old if k in old.model_fields_set} | changes)


def checked(model: type[M], table: dict[str, Any]) -> M:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        raise Refused(first_problem(error)) from None
