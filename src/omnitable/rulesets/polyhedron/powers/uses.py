"""One use of a power, or of a special weapon: who is behind it, and with what numbers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from omnitable.engine.content.models import Item
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.mechanics.effects import use
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.fifth.rolls import EVEN, Edges
from omnitable.rulesets.polyhedron.book.words import SAVE_TAGS
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.combat.aiming import weapon_dc
from omnitable.rulesets.polyhedron.perks.held import Held, power_tags
from omnitable.rulesets.polyhedron.powers.cards import ABILITIES, Power
from omnitable.rulesets.polyhedron.sheets import Creature, Fight
from omnitable.rulesets.polyhedron.weapons import Weapon, ability, attack_ability

_NO_ABILITY = Modifier("Ability", 0)
_SKILLS = {"biotic": ("biotics",), "tech": ("electronics", "decryption"), "combat": ()}


class Use(use.Use):
    modifier: Modifier = _NO_ABILITY  # of the ability behind it
    edges: Edges = EVEN

    def dc(self, save: str) -> int:
        if isinstance(self.means, Weapon):
            return weapon_dc(self.user, self.means)
        return power_dc(self.held, self.modifier, save, arms.in_hand(self.user)).total

    @property
    def held(self) -> Held:
        """The user's perks, as they bear on this power."""
        held: Held = self.user.sheet.held
        return held.when(*power_tags(self.means)) if isinstance(self.means, Power) else held

    def attack_terms(self) -> list[Modifier]:
        sheet, source = self.user.sheet, getattr(self.means, "source", "combat")
        return power_attack(source, sheet.skills, self.modifier, sheet.proficiency)


def power_attack(
    source: str, skills: Mapping[Any, int], modifier: Modifier, proficiency: int
) -> list[Modifier]:
    """Biotics, or the better of Electronics and Decryption. A stat block is proficient."""
    known = [Modifier(id.capitalize(), skills[id]) for id in _SKILLS[source] if id in skills]
    if known:
        return [max(known, key=lambda term: term.amount)]
    return [modifier, Modifier("Proficiency", proficiency)]


def power_dc(held: Held, modifier: Modifier, save: str, in_hand: Weapon | None) -> Sum:
    if in_hand and in_hand.mods:
        held = replace(held, perks=(*held.perks, *in_hand.mods))
    more = held.when(SAVE_TAGS[save]).terms("power-dc")
    base = [Modifier("Base", 8), Modifier("Proficiency", held.proficiency), modifier]
    return add_up("DC", base + more)


def use_of(fight: Fight, me: Creature, means: Item) -> Use:
    made = Use(powers_of(fight), fight, me, means, me)
    if isinstance(means, Power):
        made.modifier, made.tags = modifier_of(me, means), means.tags
    elif isinstance(means, Weapon):
        made.modifier = attack_ability(means, me.sheet.abilities)
    return made


def modifier_of(me: Creature, power: Power) -> Modifier:
    if power.form.shot:
        return attack_ability(arms.in_hand(me), me.sheet.abilities)
    return ability(me.sheet.abilities, *ABILITIES[power.source])
