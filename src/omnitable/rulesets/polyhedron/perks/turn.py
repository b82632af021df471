"""What a creature has done this turn, and so whether this is the moment for one of its perks."""

from typing import NamedTuple

from omnitable.engine.commands.verbs import FREE
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect, Until
from omnitable.mechanics.fifth.budget import ACTION, ATTACK, BONUS, REACTION
from omnitable.mechanics.fifth.senses import incapacitated
from omnitable.rulesets.polyhedron.book.elements import Action, Perk
from omnitable.rulesets.polyhedron.book.words import Tag
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.perks.held import Tags, weapon_tags
from omnitable.rulesets.polyhedron.sheets import Creature, Fight
from omnitable.rulesets.polyhedron.weapons import Weapon

COSTS = {"action": ACTION, "attack": ATTACK, "bonus": BONUS, "reaction": REACTION, "free": FREE}
CHARGED = "charged"

_LAST = "last-attack"
_WANTS: dict[Tag, str] = {
    "surprised": "is for when you are surprised",
    "unmoved": "is for a turn in which you do not move",
    "dashed": "must follow a Dash",
    "charged": "must follow a Charge",
    "attacked": "must follow an attack",
    "attacked-once": "must follow an Attack action of one attack",
    "short-range": "works only at short range",
    "assault-rifles": "needs an assault rifle",
    "submachine-guns": "needs a submachine gun",
    "sniper-rifles": "needs a sniper rifle",
    "shotguns": "needs a shotgun",
    "pistols": "needs a pistol",
    "firearm": "needs a firearm",
    "melee": "needs a melee attack",
    "unarmed": "needs an unarmed strike",
}


class LastAttack(NamedTuple):
    weapon: Weapon
    target: Creature | None  # none if it has left the fight
    tags: Tags


def for_this_turn(fight: Fight, me: Creature, key: str, amount: int = 0, about: str = "") -> None:
    me.effects[key] = Effect(Until(fight.turn or me.id, "end", 0), amount, about)


def turn_tags(fight: Fight, me: Creature) -> Tags:
    if fight.turn != me.id:
        return frozenset()
    values, effects = me.values, me.effects
    facts: dict[Tag, object] = {
        "own-turn": True,
        "surprised": "surprised" in effects,
        "unmoved": not values["moved"],
        "dashed": values["dashes"],
        "charged": CHARGED in effects,
        "attacked": _LAST in effects,
        "attacked-once": _LAST in effects and values["attacks_made"] == 1,
    }
    return frozenset(filter(facts.get, facts))


def remember_attack(
    fight: Fight, me: Creature, weapon: Weapon, target: Creature, short: bool
) -> None:
    until = Until(fight.turn or me.id, "end", 0)
    me.effects[_LAST] = Effect(until, int(short), target.id, weapons=(weapon.id,))


def last_attack(fight: Fight, me: Creature) -> LastAttack | None:
    """Its latest basic weapon attack of this turn."""
    effect = me.effects.get(_LAST)
    weapon = effect and next((w for w in arms.arsenal(me) if w.id in effect.weapons), None)
    if not (effect and weapon):
        return None
    short: Tags = frozenset(["short-range"] if effect.amount else [])
    return LastAttack(weapon, fight.creatures.get(effect.about), weapon_tags(weapon) | short)


def lacking(perk: Perk, action: Action, tags: Tags) -> str | None:
    """Why this is not the moment for it."""
    if action.holds(tags):
        return None
    wanted = (_WANTS[tag] for tag in action.when if tag not in tags and tag in _WANTS)
    return f"{perk.name} {next(wanted, 'cannot be used now')}."


def follow_up_tags(fight: Fight, me: Creature) -> Tags:
    """For what follows an attack, and depends on the weapon and the range of that attack."""
    last = last_attack(fight, me)
    return turn_tags(fight, me) | last.tags if last else turn_tags(fight, me)


def require_able(fight: Fight, me: Creature, action: Action) -> None:
    """What costs nothing meets none of the budget's checks."""
    if condition := incapacitated(fight, me):
        raise Refused(f"{me.name} is {condition.name.lower()}, and cannot act.")
    if "surprised" in me.effects and "surprised" not in action.when:
        raise Refused(f"{me.name} is surprised, and can do nothing until its first turn is over.")
