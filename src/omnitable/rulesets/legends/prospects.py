"""What a bot could do with one action, and what it guesses that each is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from omnitable.dice.odds import chance_of, mean
from omnitable.engine.arguments import UNSTATED
from omnitable.engine.commands import Command
from omnitable.engine.space import USUAL_RANGE, steps_between
from omnitable.grid import Line
from omnitable.mechanics.ground import PATIENCE
from omnitable.mechanics.tactics import A_STATUS, do, focus
from omnitable.rulesets.legends import hands, medicine, powers
from omnitable.rulesets.legends.actions import penalty_for
from omnitable.rulesets.legends.attack import aim, attack, strike_at
from omnitable.rulesets.legends.cover import FULL, cover_taken, level_taken, line_to
from omnitable.rulesets.legends.defense import object_difficulty
from omnitable.rulesets.legends.gear import Weapon
from omnitable.rulesets.legends.health import conscious, soak, within_cap
from omnitable.rulesets.legends.objects import attack_object
from omnitable.rulesets.legends.rolls import SkillRoll, skill_roll, weapon_roll
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.strikes import Strike, weapon_damage
from omnitable.rulesets.legends.talents import Power

Lines = dict[Creature, Line]


class Prospect(NamedTuple):
    command: Command
    gain: float  # if it works, in points of damage
    roll: SkillRoll | None = None
    needs: int = 0
    repeats: bool = False
    first: Command | None = None  # an action that must come before it

    def worth(self, shift: int) -> float:
        """With `shift` more on its roll."""
        if self.roll is None:
            return self.gain
        bonus = shift + sum([each.amount for each in self.roll.modifiers])
        return self.gain * chance_of(self.roll.code.pool(), self.needs - bonus)


def open_lines(fight: Fight, me: Creature, seen: list[Creature]) -> Lines:
    lines = {each: line_to(fight, me, each, UNSTATED) for each in seen}
    return {each: line for each, line in lines.items() if line.cover < FULL}


def attacks(fight: Fight, me: Creature, weapon: Weapon, lines: Lines) -> Iterator[Prospect]:
    for target, line in lines.items():
        if fight.board is None and not weapon.is_gun:
            line = line._replace(distance=1)
        if line.distance > weapon.reach:
            continue
        aimed = hands.aiming_at(me, target.id)
        strike = strike_at(fight, me, target, weapon, line, aimed or bool(weapon.unaimed_damage))
        command = do(me, attack, target=target, weapon=weapon)
        prospect = _strike(fight, command, target, strike, repeats=True)
        if weapon.unaimed_damage and not aimed:
            if not _set_on(me, "aiming", lines):
                yield prospect._replace(first=do(me, aim, target=target))
            hasty = strike._replace(damage=weapon.unaimed_damage)
            prospect = prospect._replace(gain=_gain(fight, target, hasty))
        yield prospect


def demolitions(me: Creature, seen: list[Creature]) -> Iterator[Prospect]:
    """Shooting away the cover that an enemy has taken, which helps every shot after it."""
    weapon = hands.in_hand(me)
    for target in seen if hands.usable(me, weapon) else ():
        if status := cover_taken(target):
            code, _ = weapon_damage(me, weapon, aimed=False)
            share = min(1, mean(code.pool()) / max(1, target.effects[status].amount))
            needs = object_difficulty(USUAL_RANGE, weapon).amount + 1
            command = do(me, attack_object, target=target)
            gain = share * A_STATUS * level_taken(target)
            yield Prospect(command, gain, weapon_roll(me, weapon), needs)


def talents(fight: Fight, me: Creature, seen: list[Creature], lines: Lines) -> Iterator[Prospect]:
    for power in me.sheet.powers:
        if seen and power.cooling not in me.effects:
            yield from _uses(fight, me, power, seen, lines)


def treatments(fight: Fight, me: Creature) -> Iterator[Prospect]:
    for patient in fight.team(me.team):
        if 2 * patient.values["hp"] >= patient.maxima["hp"] or steps_between(me, patient) > 1:
            continue
        skills, doses = me.sheet.skills, me.values["medigel"]
        skill = "medicine" if skills.medicine else "first-aid"
        roll = skill_roll(me, skill, action=False)
        points = medicine.healed_by(skill, int(mean(roll.code.pool())) + roll.forecast().total)
        terms = [medicine.MEDIGEL._replace(amount=points), *[medicine.MEDIGEL] * bool(doses)]
        healed = within_cap(patient, terms).total
        if healed >= 5 and "dead" not in patient.effects:
            how = {"medigel": bool(doses), skill.replace("-", "_"): True}
            gain = healed * (0.7 if conscious(patient) else 1.2) * _patience(fight)
            yield Prospect(do(me, medicine.heal, target=patient, **how), gain)


def _patience(fight: Fight) -> float:
    """Healing and hindering in place of fighting back could go on for ever."""
    return max(0, 1 - fight.round / (2 * PATIENCE))


def _set_on(me: Creature, mark: str, lines: Lines) -> bool:
    """Whether it has spent an action on a target that it can still hit."""
    return mark in me.effects and any(hands.aiming_at(me, each.id, mark) for each in lines)


def _gain(fight: Fight, target: Creature, strike: Strike) -> float:
    if strike.damage is None or strike.too_far:
        return 0
    average = int(mean(strike.damage.pool())) + sum([each.amount for each in strike.bonuses])
    through, absorbed = soak(fight, target, average, strike.ignores_armor, strike.barrier_only)
    least = 0 if strike.barrier_only else 0.5  # the Wild Die can get through any armor
    return focus(fight, target, max(least, min(through.total, target.values["hp"]) + absorbed))


def _strike(
    fight: Fight, command: Command, target: Creature, strike: Strike, repeats: bool = False
) -> Prospect:
    gain = _gain(fight, target, strike)
    return Prospect(command, gain, strike.to_hit, strike.defense.total + 1, repeats)


def _uses(
    fight: Fight, me: Creature, power: Power, seen: list[Creature], lines: Lines
) -> Iterator[Prospect]:
    if power.kind in ("target", "shot"):
        yield from _aimed_talent(fight, me, power, lines)
    elif power.kind == "area":
        yield from _blasts(fight, me, power, seen)
    elif power.clears_cooldowns:
        yield from _second_wind(fight, me, power, seen, lines)
    elif power.kind != "passive":
        yield from _support(fight, me, power)


def _second_wind(
    fight: Fight, me: Creature, power: Power, seen: list[Creature], lines: Lines
) -> Iterator[Prospect]:
    """It is worth what the talents that it brings back would add to a plain attack.

    They would come back in time anyway, so only half of that counts.
    """
    cooling = [c for c in me.sheet.powers if c.cooling in me.effects and not c.clears_cooldowns]
    if cooling:
        plain = _best(attacks(fight, me, hands.in_hand(me), lines))
        gain = sum([max(0, _best(_uses(fight, me, c, seen, lines)) - plain) for c in cooling])
        command = do(me, powers.use, power=power, target=me)
        yield Prospect(command, gain / 2, skill_roll(me, power.skill), power.difficulty)


def _best(choices: Iterator[Prospect]) -> float:
    return max([each.worth(0) for each in choices], default=0)


def _aimed_talent(fight: Fight, me: Creature, power: Power, lines: Lines) -> Iterator[Prospect]:
    gun = hands.in_hand(me)
    if power.kind == "shot" and not (power.fires(gun) and hands.usable(me, gun)):
        return
    if power.two_rounds and powers.LINED_UP_NOW in me.effects:
        return
    for target, line in lines.items():
        if power.kind == "target" and line.distance > power.range:
            continue
        strike = powers.talent_strike(fight, me, power, target, line)
        prospect = _strike(fight, do(me, powers.use, power=power, target=target), target, strike)
        fresh = [name for name in power.inflicts if name not in target.effects]
        if "overheated" in fresh and not hands.in_hand(target).is_gun:
            fresh.remove("overheated")
        hindrance = len(fresh) * (2 * A_STATUS + 3 * line.cover * ("lifted" in fresh))
        gain = prospect.gain + hindrance * _patience(fight)
        if not power.two_rounds or hands.aiming_at(me, target.id, "lining-up"):
            yield prospect._replace(gain=gain)
        elif not _set_on(me, "lining-up", lines):
            plain = _strike(fight, prospect.command, target, strike._replace(ignores_armor=False))
            yield Prospect(prospect.command, _lining_up(me, prospect, plain))


def _lining_up(me: Creature, shot: Prospect, plain: Prospect) -> float:
    """Next round, a shot with no penalty takes the place of aiming and firing once or twice."""
    fresh = -penalty_for(me.maxima["actions"])
    usual = max([n * plain.worth(fresh + penalty_for(n + 1)) for n in (1, 2)])
    return shot.worth(fresh) - usual


def _blasts(fight: Fight, me: Creature, power: Power, seen: list[Creature]) -> Iterator[Prospect]:
    for target in seen:
        line = line_to(fight, me, target, UNSTATED)
        if not line.effect or line.distance > power.range:
            continue
        near = [*seen, *fight.team(me.team)] if fight.board else [target]
        strike = powers.blast_strike(me, power, line)
        gain = sum(
            _gain(fight, each, strike) * (-2 if each.team == me.team else 1)
            for each in near
            if steps_between(target, each) <= power.radius
        )
        if level_taken(target) == FULL:
            gain = A_STATUS
        command = do(me, powers.use, power=power, target=target)
        yield Prospect(command, gain, strike.to_hit, strike.defense.total + 1)


def _support(fight: Fight, me: Creature, power: Power) -> Iterator[Prospect]:
    roll = skill_roll(me, power.skill)
    for friend in fight.team(me.team) if power.kind == "ally" else [me]:
        gain = 0.0
        if power.raises_barrier and not friend.values["barrier"]:
            gain += (mean(roll.code.pool()) + roll.forecast().total) * 0.7
        if power.recharges and conscious(friend):
            missing = friend.maxima["barrier"] - friend.values["barrier"]
            gain += min(missing, mean(power.recharges.pool())) * 0.7
        if gain and steps_between(me, friend) <= power.range:
            command = do(me, powers.use, power=power, target=friend)
            yield Prospect(command, gain * _patience(fight), roll, power.difficulty)
