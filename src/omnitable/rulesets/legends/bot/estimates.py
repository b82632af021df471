"""What a bot could do with one action, and what it guesses that each is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from omnitable.dice.odds import mean
from omnitable.engine.commands.command import Command
from omnitable.engine.map.described import UNSTATED
from omnitable.engine.map.space import USUAL_RANGE, steps_between
from omnitable.engine.state.modifiers import Sum
from omnitable.grid import Line
from omnitable.mechanics.bots.basics import A_STATUS, do
from omnitable.mechanics.effects.casting import Cast
from omnitable.mechanics.effects.kinds import Gain
from omnitable.mechanics.effects.offers import weighed
from omnitable.rulesets.legends.combat import hands, medicine
from omnitable.rulesets.legends.combat.actions import penalty_for
from omnitable.rulesets.legends.combat.attack import aim, attack
from omnitable.rulesets.legends.combat.cover import FULL, cover_taken, level_taken, line_to
from omnitable.rulesets.legends.combat.defense import defense, object_difficulty
from omnitable.rulesets.legends.combat.health import conscious, within_cap, worth_of_hit
from omnitable.rulesets.legends.combat.objects import attack_object
from omnitable.rulesets.legends.combat.rolls import SkillRoll, skill_roll, weapon_roll
from omnitable.rulesets.legends.combat.strikes import weapon_damage, weapon_strike
from omnitable.rulesets.legends.powers.cards import Power
from omnitable.rulesets.legends.powers.rules import takes_two_rounds
from omnitable.rulesets.legends.powers.steps import AimedUse, Shoot, patience
from omnitable.rulesets.legends.powers.verbs import use
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.weapons import Weapon

LONG_SHOT = 0.2  # a smaller chance of ending its cool-downs is not worth weighing

Lines = dict[Creature, Line]


class Candidate(NamedTuple):
    command: Command
    gain: float  # if it works, in points of damage
    roll: SkillRoll | None = None
    needs: int = 0
    repeats: bool = False
    first: Command | None = None  # an action that must come before it

    def worth(self, shift: int) -> float:
        """With `shift` more on its roll."""
        return self.gain * self.roll.chance(self.needs - shift) if self.roll else self.gain


def open_lines(fight: Fight, me: Creature, seen: list[Creature]) -> Lines:
    lines = {each: line_to(fight, me, each, UNSTATED) for each in seen}
    return {each: line for each, line in lines.items() if line.cover < FULL}


def attacks(fight: Fight, me: Creature, weapon: Weapon, lines: Lines) -> Iterator[Candidate]:
    if fight.board is None and not weapon.is_gun:
        lines = {target: line._replace(distance=1) for target, line in lines.items()}
    reach = weapon.reach
    if not (near := [(target, line) for target, line in lines.items() if line.distance <= reach]):
        return
    strike = weapon_strike(fight, me, weapon, Sum("Defense", 0), 0, aimed=True)
    roll, average = strike.to_hit, strike.average() or 0
    for target, line in near:
        needs = defense(fight, me, target, line, weapon).total + 1
        command = do(me, attack, target=target, weapon=weapon)
        candidate = Candidate(command, worth_of_hit(fight, target, average), roll, needs, True)
        if weapon.unaimed_damage and not hands.aiming_at(me, target.id):
            if not _set_on(me, "aiming", lines):
                yield candidate._replace(first=do(me, aim, target=target))
            hasty = strike._replace(damage=weapon.unaimed_damage)
            candidate = candidate._replace(gain=hasty.worth(fight, target))
        yield candidate


def demolitions(me: Creature, seen: list[Creature]) -> Iterator[Candidate]:
    """Shooting away the cover that an enemy has taken, which helps every shot after it."""
    weapon = hands.in_hand(me)
    for target in seen if hands.usable(me, weapon) else ():
        if status := cover_taken(target):
            code, _ = weapon_damage(me, weapon, aimed=False)
            share = min(1, mean(code.pool()) / max(1, target.effects[status].amount))
            needs = object_difficulty(USUAL_RANGE, weapon).amount + 1
            command = do(me, attack_object, target=target)
            gain = share * A_STATUS * level_taken(target)
            yield Candidate(command, gain, weapon_roll(me, weapon), needs)


def talents(fight: Fight, me: Creature, seen: list[Creature], lines: Lines) -> Iterator[Candidate]:
    for power in me.sheet.powers:
        if seen and power.cooling not in me.effects and not power.passive:
            yield from _uses(fight, me, power, seen, lines)


def treatments(fight: Fight, me: Creature) -> Iterator[Candidate]:
    for patient in fight.team(me.team):
        if (
            2 * patient.values["hp"] >= patient.maxima["hp"]
            or steps_between(fight, me, patient) > 1
        ):
            continue
        skills, doses = me.sheet.skills, me.values["medigel"]
        skill = "medicine" if skills.medicine else "first-aid"
        roll = skill_roll(me, skill, action=False)
        points = medicine.healed_by(skill, int(mean(roll.code.pool())) + roll.forecast().total)
        terms = [medicine.MEDIGEL._replace(amount=points), *[medicine.MEDIGEL] * bool(doses)]
        healed = within_cap(patient, terms).total
        if healed >= 5 and "dead" not in patient.effects:
            how = {"medigel": bool(doses), skill.replace("-", "_"): True}
            gain = healed * (0.7 if conscious(patient) else 1.2) * patience(fight)
            yield Candidate(do(me, medicine.heal, target=patient, **how), gain)


def _set_on(me: Creature, mark: str, lines: Lines) -> bool:
    """Whether it has spent an action on a target that it can still hit."""
    return mark in me.effects and any(hands.aiming_at(me, each.id, mark) for each in lines)


def _uses(
    fight: Fight, me: Creature, power: Power, seen: list[Creature], lines: Lines
) -> Iterator[Candidate]:
    form = power.form
    foes = [*lines] if form.target == "enemy" and not form.is_area else seen
    recharges = _recharges(power)
    for worth, cast in weighed(fight, me, power, foes):
        candidate = _weighed(cast, worth)
        if recharges and me in cast.subjects and candidate._replace(gain=1).worth(0) >= LONG_SHOT:
            candidate = candidate._replace(
                gain=candidate.gain + _second_wind(fight, me, seen, lines)
            )
        if candidate.gain <= 0:
            continue
        target = cast.plan.target
        if not (target and takes_two_rounds(power)) or hands.aiming_at(me, target.id, "lining-up"):
            yield candidate
        elif isinstance(form.shot, Shoot) and not _set_on(me, "lining-up", lines):
            shot = form.shot.at(cast.use, target)._replace(ignores_armor=False)
            plain = candidate._replace(gain=shot.worth(fight, target))
            yield Candidate(candidate.command, _lining_up(me, candidate, plain))


def _recharges(power: Power) -> bool:
    return any(isinstance(s, Gain) and s.gain == "recharge" for s in power.form.every_step)


def _weighed(cast: Cast, worth: float) -> Candidate:
    """Its first roll is taken back out of its worth, to be tried with more actions declared."""
    me, power = cast.use.user, cast.use.means
    command = do(me, use, power=power, **({} if cast.aim is None else {"target": cast.aim}))
    if isinstance(cast.use, AimedUse) and cast.use.trial:
        roll, needs = cast.use.trial
        if chance := roll.chance(needs):
            return Candidate(command, worth / chance, roll, needs)
    return Candidate(command, worth)


def _second_wind(fight: Fight, me: Creature, seen: list[Creature], lines: Lines) -> float:
    """What the talents that it brings back would add to a plain attack.

    They would come back in time anyway, so only half of that counts.
    """
    cooling = [c for c in me.sheet.powers if c.cooling in me.effects and not _recharges(c)]
    if not cooling:
        return 0
    plain = _best(attacks(fight, me, hands.in_hand(me), lines))
    ready = (each.model_copy(update={"cooldown": 0}) for each in cooling)
    return sum([max(0, _best(_uses(fight, me, c, seen, lines)) - plain) for c in ready]) / 2


def _best(choices: Iterator[Candidate]) -> float:
    return max([each.worth(0) for each in choices], default=0)


def _lining_up(me: Creature, shot: Candidate, plain: Candidate) -> float:
    """Next round, a shot with no penalty takes the place of aiming and firing once or twice."""
    fresh = -penalty_for(me.maxima["actions"])
    usual = max([n * plain.worth(fresh + penalty_for(n + 1)) for n in (1, 2)])
    return shot.worth(fresh) - usual
