"""What perks add to a turn: attacks beyond the Attack action, and powers for a bonus action."""

from collections.abc import Iterator
from typing import NamedTuple

from omnitable.engine.commands.verbs import FREE, Cost
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import steps_between
from omnitable.engine.state.fight import Effect
from omnitable.rulesets.polyhedron.book.elements import Action, Perk
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.perks.held import power_tags, weapon_tags
from omnitable.rulesets.polyhedron.perks.turn import (
    COSTS,
    follow_up_tags,
    for_this_turn,
    lacking,
    last_attack,
    require_able,
    turn_tags,
)
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play
from omnitable.rulesets.polyhedron.weapons import Weapon

_ATTACKING = ("attack", "off-hand", "burst", "spread")


class Extra(NamedTuple):
    perk: Perk
    action: Action
    weapon: Weapon
    cost: Cost
    first: Creature | None  # the target of the attack that it follows

    @property
    def adjacent(self) -> bool:
        """Whether its target must be."""
        return self.action.spaces == 1

    def announce(self, me: Creature, play: Play) -> None:
        made, first = attacks_made(me, self.perk), self.first.id if self.first else ""
        for_this_turn(play.fight, me, f"{self.perk.id}.made", made + 1, first)
        if not made:
            play.note("{who} uses {perk}.", who=me, perk=self.perk)

    def require_target(self, fight: Fight, me: Creature, target: Creature) -> None:
        """A burst stays on the first target, and a spread goes to others near it."""
        name, deed, first = self.perk.name, self.action.does, self.first
        if deed not in ("burst", "spread"):
            return
        last = last_attack(fight, me)
        if not (first and last):
            raise Refused(f"{name} must follow an attack on someone who is still here.")
        if deed == "burst":
            if target is not first:
                raise Refused(f"{name} is at the same target, {first.name}.")
        elif target in (first, last.target):
            raise Refused(f"{name} is for targets other than {target.name}.")
        elif fight.board and steps_between(fight, first, target) > self.action.spaces:
            raise Refused(f"{target.name} is over {self.action.spaces} spaces from {first.name}.")


def attacks_made(me: Creature, perk: Perk) -> int:
    return me.effects.get(f"{perk.id}.made", Effect()).amount


def extra_attack(
    fight: Fight, me: Creature, perk: Perk, action: Action, weapon: Weapon | None
) -> Extra:
    """The attack that this perk gives now, or a refusal. The first of several pays for all."""
    require_able(fight, me, action)
    if begun := me.effects.get(f"{perk.id}.made"):
        if begun.amount >= action.times:
            raise Refused(f"{me.name} has used {perk.name} this turn.")
    elif "attacked" in action.when and (reason := lacking(perk, action, follow_up_tags(fight, me))):
        raise Refused(reason)
    last = last_attack(fight, me)
    if action.does == "off-hand":
        weapon = _off_hand(fight, me, perk, weapon)
    elif action.damage and last:
        if weapon and weapon.id != last.weapon.id:
            raise Refused(f"{perk.name} is with the same gun, {last.weapon.name}.")
        weapon = last.weapon
    elif weapon is None:
        usual = (*arms.at_hand(me), arms.unarmed(me.sheet.unarmed))
        suited = (w for w in usual if action.holds(turn_tags(fight, me) | weapon_tags(w)))
        weapon = next(suited, usual[0])
    tags = turn_tags(fight, me) | weapon_tags(weapon)
    if reason := lacking(perk, action, tags | {"short-range"}):  # the range was judged above
        raise Refused(reason)
    if begun:
        return Extra(perk, action, weapon, FREE, fight.creatures.get(begun.about))
    return Extra(perk, action, weapon, COSTS[action.cost], last.target if last else None)


def extra_attacks(
    fight: Fight, me: Creature, weapon: Weapon | None, cost: str
) -> Iterator[Extra | Refused]:
    """What each perk that gives an attack at that cost says to it, the most generous first."""
    pairs = [pair for pair in me.sheet.held.actions() if pair[1].does in _ATTACKING]
    melee = (weapon or arms.in_hand(me)).group == "melee"  # or a bonus would cost it the gun
    for perk, action in sorted(pairs, key=lambda pair: (-pair[1].times, -pair[1].bonus * melee)):
        if action.cost == cost:
            try:
                yield extra_attack(fight, me, perk, action, weapon)
            except Refused as refusal:
                yield refusal


def _off_hand(fight: Fight, me: Creature, perk: Perk, wanted: Weapon | None) -> Weapon:
    last = last_attack(fight, me)
    pistols = arms.paired_pistols(me)
    others = [each for each in pistols if last and each.id != last.weapon.id]
    if not others or (wanted and wanted.id != others[0].id):
        raise Refused(f"{perk.name} needs a second pistol, in the other hand.")
    return others[0]


def quickened(fight: Fight, me: Creature, power: Power) -> Action | None:
    """The way in which a bonus action can pay for a power that takes an action."""
    if me.values["action"] or not me.sheet.perks:
        return None
    for _, action in me.sheet.held.actions():
        suits = action.does == "power" and power_tags(power).issuperset(action.power)
        if suits and action.holds(follow_up_tags(fight, me)):
            return action
    return None
