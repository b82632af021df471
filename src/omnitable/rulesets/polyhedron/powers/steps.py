"""This game's own kinds of step: its two attacks, and a drone that can be turned."""

from collections.abc import Sequence

from pydantic import Field

from omnitable.engine.content.models import Notation
from omnitable.engine.errors import Refused
from omnitable.engine.state.statuses import bonuses
from omnitable.grid import Line
from omnitable.mechanics.effects import kinds
from omnitable.mechanics.effects.step import Card, Subjects
from omnitable.mechanics.effects.use import Use as AnyUse
from omnitable.mechanics.fifth import health, rolls
from omnitable.mechanics.fifth.aiming import attack_roll
from omnitable.mechanics.fifth.powers import resolve, tags_of
from omnitable.mechanics.fifth.rolls import Damage, by_ruling
from omnitable.mechanics.fifth.steps import FifthStrike
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.combat.aiming import aimed, dice_against, pointed
from omnitable.rulesets.polyhedron.perks.weapon_rolls import rerolling_ones
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.uses import Use
from omnitable.rulesets.polyhedron.sheets import Creature, Play


class Attack(FifthStrike, kinds.Attack):
    """Its damage adds the modifier of the power's ability."""

    synthetic: Notation | None = Field(
        None, title="Against synthetics", description="Its damage dice, if they differ."
    )

    def made(self, use: AnyUse, targets: Subjects) -> list[rolls.Attack]:
        """Only an attack that is aimed from afar is spoilt by an enemy close by."""
        assert isinstance(use, Use)
        fight, me, means, made = use.fight, use.origin, use.means, []
        from_afar = isinstance(means, Power) and means.form.is_ranged and me is use.user
        against, tags = self.attack.upper(), tags_of(use, self.piercing)
        for target in targets:
            line = use.line_to(target, self.melee)
            short = line.distance if from_afar and not self.melee else None
            roll = by_ruling(
                attack_roll(fight, me, means, use.attack_terms(), line, short), *use.edges
            )
            damage = []
            if dice := dice_against(target, self.dice, self.synthetic):
                if me is not use.user:  # a drone has no perks, and its owner's count for its damage
                    dice = rerolling_ones(use.held, dice)
                damage.append(Damage(dice, self.type_in(use), [use.modifier]))
            made.append(
                pointed(
                    fight, roll, target, means, line, damage, targets, self.melee, against, tags
                )
            )
        return made

    def at(self, use: AnyUse, target: Creature) -> rolls.Attack:
        return self.made(use, [target])[0]

    def strike(self, play: Play, use: AnyUse, targets: Subjects) -> None:
        resolve(play, use, self, self.made(use, targets))

    def roll_in_words(self, card: Card) -> str:
        other = f" ({self.synthetic} + {card.ability} to a synthetic)"
        return super().roll_in_words(card) + other * bool(self.synthetic)

    def idle_keys(self, in_status: bool) -> Sequence[str]:
        return () if self.synthetic else super().idle_keys(in_status)


class Shoot(FifthStrike, kinds.Shoot):
    def at(self, use: AnyUse, target: Creature) -> rolls.Attack:
        assert isinstance(use, Use)
        fight, me, weapon = use.fight, use.origin, arms.in_hand(use.origin)
        if self.shoot == "firearm" and not weapon.is_firearm:
            raise Refused(f"{use.means.name} needs a firearm in hand.")
        if arms.stowed(me, weapon):
            raise Refused(f"{me.name} has dropped {weapon.name}. Pick it up first.")
        if weapon.range and (further := use.held.total("power-range")):
            weapon = weapon.model_copy(update={"range": tuple(n + further for n in weapon.range)})
        attack = aimed(fight, me, target, weapon, use.stated, tags_of(use, self.piercing))
        by_ruling(attack.roll, *use.edges)
        if self.extra:
            counted = bonuses(fight, me, "damage")  # with the weapon's own dice
            more = [each for each in bonuses(fight, me, "damage", ["power"]) if each not in counted]
            attack.damage.insert(1, Damage(self.extra, weapon.type, more, use.means.name))
        for damage in attack.damage if self.type_in(use) != "physical" else ():
            damage.type = self.type_in(use)
        return attack

    def line_of_fire(self, use: AnyUse, target: Creature) -> Line:
        return self.at(use, target).line

    def strike(self, play: Play, use: AnyUse, targets: Subjects) -> None:
        for target in targets:
            if not health.conscious(use.origin):
                return
            try:
                made = self.at(use, target)
            except Refused:
                continue  # an earlier step has jammed the gun, or moved the target out of range
            arms.spend_shot(use.origin, arms.in_hand(use.origin))
            resolve(play, use, self, [made])


class Summon(kinds.Summon):
    def side(self, drone: Creature) -> str:
        return "allies" if "dominated" in drone.effects else self.affects
