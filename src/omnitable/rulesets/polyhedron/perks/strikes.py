"""What perks do to an attack: its roll, the cover that it meets, and its damage."""

from dataclasses import replace

from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.engine.state.statuses import ADVANTAGE, DISADVANTAGE
from omnitable.mechanics.fifth.aiming import cover_bonus
from omnitable.mechanics.fifth.budget import yet_to_act
from omnitable.mechanics.fifth.rolls import D20, Attack, Damage
from omnitable.rulesets.polyhedron.book.words import SOURCES, Selector, Tag
from omnitable.rulesets.polyhedron.perks.held import Held
from omnitable.rulesets.polyhedron.perks.turn import for_this_turn, turn_tags
from omnitable.rulesets.polyhedron.perks.weapon_rolls import rerolling_ones, weapon_dice
from omnitable.rulesets.polyhedron.powers.cards import ABILITIES, Power
from omnitable.rulesets.polyhedron.sheets import Fight
from omnitable.rulesets.polyhedron.weapons import Weapon, ability

_EDGES = {"advantage": ADVANTAGE, "disadvantage": DISADVANTAGE}
_SNEAKED = "sneaked"


def has_perks(attack: Attack) -> bool:
    means = attack.means
    return bool(attack.who.sheet.perks or (isinstance(means, Weapon) and means.mods))


def at_short_range(attack: Attack) -> bool:
    reach = attack.means.range if isinstance(attack.means, Weapon) else None
    return attack.melee or not reach or attack.line.distance <= reach[0]


def held_for(fight: Fight, attack: Attack) -> Held:
    """The attacker's perks, with all that is true of this attack."""
    me, weapon, marks = attack.who, attack.means, attack.tags
    facts: dict[Tag, object] = {
        "weapon": isinstance(weapon, Weapon) and "power" not in marks,
        "short-range": at_short_range(attack),
        "advantage": attack.roll.edge > 0,
        "critical": attack.tone == "critical",
        "half-cover": attack.line.cover in (1, 2),
        "reaction": "reaction" in marks,
        "bonus-action": "bonus-action" in marks,
        "first-strike": fight.turn != attack.target.id and yet_to_act(fight, attack.target),
    }
    sources = filter(marks.__contains__, SOURCES)
    held: Held = me.sheet.held.when(*turn_tags(fight, me), *sources, *filter(facts.get, facts))
    if isinstance(weapon, Weapon):
        held = held.wielding(weapon)
    elif attack.melee and isinstance(weapon, Power):
        behind = ability(held.scores, *ABILITIES[weapon.source]).amount
        held = replace(held, tags=held.tags | {"melee"}, ability=behind)
    thrown = "melee" in held.tags and not attack.melee
    return replace(held, tags=held.tags - {"melee"}) if thrown else held


def lean(held: Held, on: Selector, roll: D20) -> None:
    for perk, change in held.dice(on):
        roll.lean(_EDGES.get(change.change, 0), perk.name)


def adjust(fight: Fight, attack: Attack) -> None:
    held = held_for(fight, attack)
    attack.roll.modifiers += held.terms("attack")
    lean(held, "attack", attack.roll)
    if "half-cover" in held.tags and (piercing := held.exempt("pierces-half-cover")):
        attack.defence += [Modifier(piercing.name, -each.amount) for each in cover_bonus(1)]
    for own in attack.damage[:1]:
        own.dice = weapon_dice(held, own.dice)
        own.modifiers += held.terms("damage")


def penalties(fight: Fight, attack: Attack) -> list[Modifier]:
    """Fixed damage adds no bonus, but still pays Piercing Ammo's price for ignoring cover."""
    return [each for each in held_for(fight, attack).terms("damage") if each.amount < 0]


def add_dice(fight: Fight, attack: Attack) -> None:
    """Just before the roll, since only then is it known whether the attack has advantage."""
    held = held_for(fight, attack)
    sneaking = held
    if "firearm" in attack.tags and held.exempt("sneaks-with-powers"):
        sneaking = held.when("weapon")
    for perk, change in sneaking.dice("damage") if _SNEAKED not in attack.who.effects else ():
        if change.change == "add" and change.dice and attack.damage:
            attack.damage.append(Damage(change.dice, attack.damage[0].type, label=perk.name))
            attack.tags.add(_SNEAKED)
    for damage in attack.damage:
        damage.dice = rerolling_ones(held, damage.dice)


def count_sneak_attack(fight: Fight, attack: Attack) -> None:
    if fight.options.sneak_attack == "once-a-turn" and attack.hit and _SNEAKED in attack.tags:
        for_this_turn(fight, attack.who, _SNEAKED)


def steadied(fight: Fight, attack: Attack, damage: Damage, rolled: Sum) -> Sum:
    """Steady Shot, which is taken only when it is the better."""
    if not rolled.roll or damage.label != attack.damage[0].label:
        return rolled
    gain = 2 * ability(attack.who.sheet.abilities, "per").amount - rolled.total
    if gain <= 0 or not any(die.face == 1 for die in rolled.roll.faces):
        return rolled
    for perk, change in held_for(fight, attack).dice("damage"):
        if change.change == "steady":
            terms = [*rolled.terms, Modifier(perk.name, gain)]
            return Sum(rolled.label, rolled.total + gain, terms, rolled.roll)
    return rolled
