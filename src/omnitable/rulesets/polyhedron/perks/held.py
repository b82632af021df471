"""The perks that someone holds, and what they come to. The sheet and the fight both ask here."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from omnitable.engine.state.modifiers import Modifier
from omnitable.mechanics.fifth.sheets import modifier_of
from omnitable.rulesets.polyhedron.book.elements import (
    Action,
    DiceChange,
    Exemption,
    Modify,
    Moment,
    Perk,
    Trigger,
)
from omnitable.rulesets.polyhedron.book.words import Selector, Tag
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.weapons import Weapon, attack_ability

Tags = frozenset[Tag]
NO_TAGS: Tags = frozenset()
UNARMED = "unarmed-strike"


def weapon_tags(weapon: Weapon) -> Tags:
    tags: set[Tag] = {weapon.group}
    if weapon.is_firearm:
        tags.add("firearm")
    if weapon.id == UNARMED:
        tags.add("unarmed")
    if weapon.id.startswith((UNARMED, "improvised-weapon")):
        tags.add("brawling")
    return frozenset(tags)


def power_tags(power: Power) -> Tags:
    return frozenset([power.source, *power.keywords])


class Held(NamedTuple):
    """Perks, their holder's numbers, and the moment at which they are being asked about."""

    perks: Sequence[Perk]
    scores: Mapping[str, int]
    proficiency: int
    tags: Tags = NO_TAGS
    weapon: Weapon | None = None
    ability: int = 0  # with no weapon, the modifier behind the attack

    def when(self, *tags: Tag) -> "Held":
        return Held(
            self.perks,
            self.scores,
            self.proficiency,
            self.tags.union(tags),
            self.weapon,
            self.ability,
        )

    def wielding(self, weapon: Weapon) -> "Held":
        """With that weapon's mods too."""
        perks, tags = (*self.perks, *weapon.mods), self.tags | weapon_tags(weapon)
        return Held(perks, self.scores, self.proficiency, tags, weapon)

    def terms(self, what: Selector) -> list[Modifier]:
        return [
            Modifier(perk.name, self._amount(change), change.stack)
            for perk, change in self._changes(what)
        ]

    def total(self, what: Selector) -> int:
        return sum(term.amount for term in self.terms(what))

    def adjusted(self, what: Selector, value: float) -> float:
        """For a load, a penalty or a limit, which no reduction takes below its floor."""
        for _, change in self._changes(what):
            lowered = min(value, max(change.least or 0, value + change.by))
            value = lowered if change.to is None else change.to
        return value

    def changers(self, what: Selector) -> list[str]:
        return [perk.name for perk, _ in self._changes(what)]

    def exempt(self, exemption: Exemption) -> Perk | None:
        for perk in self.perks:
            if exemption in perk.exempt:
                return perk
        return None

    def dice(self, on: Selector) -> Iterator[tuple[Perk, DiceChange]]:
        for perk in self.perks:
            for change in perk.dice:
                if change.on == on and change.holds(self.tags):
                    yield perk, change

    def actions(self) -> Iterator[tuple[Perk, Action]]:
        """Whether or not this is their moment."""
        return ((perk, action) for perk in self.perks for action in perk.action)

    def triggers(self, on: Moment) -> Iterator[tuple[Perk, Trigger]]:
        for perk in self.perks:
            for trigger in perk.trigger:
                if trigger.on == on and trigger.holds(self.tags):
                    yield perk, trigger

    def most_uses(self, perk: Perk) -> int:
        assert perk.uses
        times = perk.uses.times
        return times if isinstance(times, int) else max(1, self._modifier(times))

    def _changes(self, what: Selector) -> Iterator[tuple[Perk, Modify]]:
        for perk in self.perks:
            for change in perk.modify:
                if change.what == what and change.holds(self.tags):
                    yield perk, change

    def _amount(self, change: Modify) -> int:
        if change.adds is None:
            return int(change.by)
        if change.adds == "proficiency":
            return self.proficiency
        if change.adds == "attack-ability":
            amount = (
                attack_ability(self.weapon, self.scores).amount if self.weapon else self.ability
            )
        else:
            amount = self._modifier(change.adds)
        return amount if change.least is None else max(int(change.least), amount)

    def _modifier(self, ability: str) -> int:
        return modifier_of(self.scores[ability])
