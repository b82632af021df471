"""This game's own kinds of step: its two attacks, and healing that needs a bar to fill."""

from omnitable.engine.commands.verbs import FREE, Plan, go_ahead
from omnitable.engine.errors import Refused
from omnitable.engine.state.modifiers import Modifier
from omnitable.grid import Line
from omnitable.mechanics.effects import kinds
from omnitable.mechanics.effects.step import Subjects
from omnitable.mechanics.effects.use import Use
from omnitable.mechanics.fifth import aiming, rolls
from omnitable.mechanics.fifth.powers import follow_up, resolve, tags_of
from omnitable.mechanics.fifth.rolls import Damage
from omnitable.mechanics.fifth.steps import FifthStrike
from omnitable.rulesets.supplement.combat import encumbrance, hands
from omnitable.rulesets.supplement.combat.attack import Shot, aimed, firing
from omnitable.rulesets.supplement.powers.cards import Power
from omnitable.rulesets.supplement.sheets import Creature, Play


def accuracy(me: Creature, power: Power) -> list[Modifier]:
    ability = me.sheet.modifier(power.ability)
    return [ability, *encumbrance.proficiency(me), *encumbrance.overload(me)]


class Attack(FifthStrike, kinds.Attack):
    def at(self, use: Use, target: Creature) -> rolls.Attack:
        fight, power, type = use.fight, use.means, self.type_in(use)
        line, tags = use.lines.get(target.id), tags_of(use, self.piercing)
        line = line or use.line_to(target, self.melee)
        short = None if self.melee or use.waited else max(power.form.range, line.distance)
        roll = aiming.attack_roll(fight, use.origin, power, accuracy(use.user, power), line, short)
        damage = [Damage(self.dice, type, [], f"{type.capitalize()} damage")] if self.dice else []
        return aiming.aim(fight, roll, target, power, line, damage, melee=self.melee, tags=tags)

    def strike(self, play: Play, use: Use, targets: Subjects) -> None:
        resolve(play, use, self, [self.at(use, each) for each in targets])


class Shoot(FifthStrike, kinds.Shoot):
    def made(self, use: Use, target: Creature) -> Shot:
        me, weapon = use.origin, hands.in_hand(use.origin)
        if weapon.explosive or (self.shoot == "firearm" and weapon.melee):
            raise Refused(f"{use.means.name} cannot be used with {weapon.name}.")
        shot = aimed(use.fight, me, target, weapon, use.stated)
        next(firing(use.fight, me, shot, FREE))  # for its checks
        [attack] = shot.attacks
        attack.tags |= tags_of(use, self.piercing)
        if self.extra:
            attack.damage.append(Damage(self.extra, weapon.type, [], use.means.name))
        for damage in attack.damage:
            damage.type = self.type or damage.type
        return shot

    def at(self, use: Use, target: Creature) -> rolls.Attack:
        return self.made(use, target).attacks[0]

    def line_of_fire(self, use: Use, target: Creature) -> Line:
        return self.made(use, target).line

    def strike(self, play: Play, use: Use, targets: Subjects) -> None:
        for target in targets:
            try:
                shot = self.made(use, target)
            except Refused:
                continue  # an earlier step has overheated the gun, or moved the target away
            next(doing := firing(use.fight, use.origin, shot, FREE))
            go_ahead(doing, play)
            follow_up(play, use, self, shot.attacks)


class Heal(kinds.Heal):
    def check(self, use: Use, subjects: Subjects, plan: Plan) -> None:
        bar = use.fight.rules.bar(self.bar_key(use))
        if len(subjects) == len(use.means.steps) == 1 and not subjects[0].maxima[bar.key]:
            raise Refused(f"{subjects[0].name} has no {bar.label.lower()} to restore.")
