"""The perks that someone holds, and what they come to. The sheet and the fight both ask here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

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


@dataclass(frozen=True, eq=False)
class Held:
    """Perks, their holder's numbers, and the moment at which they are being asked about.

    A fight asks about the same few moments again and again, so each is made once.
    """

    perks: Sequence[Perk]
    scores: Mapping[str, int]
    proficiency: int
    tags: Tags = NO_TAGS
    weapon: Weapon | None = None
    ability: int = 0  # with no weapon, the modifier behind the attack
    _moments: dict[Tags, "Held"] = field(default_factory=dict, init=False, repr=False)
    _armed: dict[str, "Held"] = field(default_factory=dict, init=False, repr=False)

    def when(self, *tags: Tag) -> "Held":
        now = self.tags.union(tags)
        if now not in self._moments:
            self._moments[now] = replace(self, tags=now)
        return self._moments[now]

    def wielding(self, weapon: Weapon) -> "Held":
        """With that weapon's mods too."""
        armed = self._armed.get(weapon.id)
        if armed is None or armed.weapon is not weapon:
            perks, tags = (*self.perks, *weapon.mods), self.tags | weapon_tags(weapon)
            armed = Held(perks, self.scores, self.proficiency, tags, weapon)
            self._armed[weapon.id] = armed
        return armed

    def terms(self, what: Selector) -> list[Modifier]:
        if not (changes := self._changes(what)):
            return []
        return [Modifier(perk.name, self._amount(change), change.stack) for perk, change in changes]

    def total(self, what: Selector) -> int:
        total = 0
        for _, change in self._changes(what):
            total += self._amount(change)
        return total

    def adjusted(self, what: Selector, value: float) -> float:
        """For a load, a penalty or a limit, which no reduction takes below its floor."""
        for _, change in self._changes(what):
            lowered = min(value, max(change.least or 0, value + change.by))
            value = lowered if change.to is None else change.to
        return value

    def changers(self, what: Selector) -> list[str]:
        return [perk.name for perk, _ in self._changes(what)]

    def exempt(self, exemption: Exemption) -> Perk | None:
        return self._exemptions.get(exemption)

    def dice(self, on: Selector) -> Sequence[tuple[Perk, DiceChange]]:
        return self._dice.get(on, ())

    def actions(self) -> Sequence[tuple[Perk, Action]]:
        """Whether or not this is their moment."""
        return self._actions

    def triggers(self, on: Moment) -> Sequence[tuple[Perk, Trigger]]:
        return self._triggers.get(on, ())

    def most_uses(self, perk: Perk) -> int:
        assert perk.uses
        times = perk.uses.times
        return times if isinstance(times, int) else max(1, self._modifier(times))

    def _changes(self, what: Selector) -> Sequence[tuple[Perk, Modify]]:
        return self._by_selector.get(what, ())

    @cached_property
    def _by_selector(self) -> dict[Selector, list[tuple[Perk, Modify]]]:
        found: dict[Selector, list[tuple[Perk, Modify]]] = {}
        for perk in self.perks:
            for change in perk.modify:
                if change.holds(self.tags):
                    found.setdefault(change.what, []).append((perk, change))
        return found

    @cached_property
    def _exemptions(self) -> dict[Exemption, Perk]:
        return {each: perk for perk in reversed(self.perks) for each in perk.exempt}

    @cached_property
    def _dice(self) -> dict[str, list[tuple[Perk, DiceChange]]]:
        found: dict[str, list[tuple[Perk, DiceChange]]] = {}
        for perk in self.perks:
            for change in perk.dice:
                if change.holds(self.tags):
                    found.setdefault(change.on, []).append((perk, change))
        return found

    @cached_property
    def _actions(self) -> list[tuple[Perk, Action]]:
        return [(perk, action) for perk in self.perks for action in perk.action]

    @cached_property
    def _triggers(self) -> dict[Moment, list[tuple[Perk, Trigger]]]:
        found: dict[Moment, list[tuple[Perk, Trigger]]] = {}
        for perk in self.perks:
            for trigger in perk.trigger:
                if trigger.holds(self.tags):
                    found.setdefault(trigger.on, []).append((perk, trigger))
        return found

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
