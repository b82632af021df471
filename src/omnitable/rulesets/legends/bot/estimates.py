"""What a bot could do with one action, and what it guesses that each is worth."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from omnitable.dice.odds import mean
from omnitable.engine.commands.command import Command
from omnitable.engine.map.described import UNSTATED
from omnitable.engine.map.space import USUAL_RANGE, steps_between
from omnitable.mechanics.bots.basics import A_STATUS, do, easiest
from omnitable.mechanics.bots.duels import Duel
from omnitable.mechanics.effects.kinds import Gain
from omnitable.mechanics.effects.offers import Guess, guessed
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.step import worth
from omnitable.rulesets.legends.bot.odds import Odds, duel_with
from omnitable.rulesets.legends.combat import hands, medicine
from omnitable.rulesets.legends.combat.actions import penalty_for
from omnitable.rulesets.legends.combat.attack import aim, attack, strike_at
from omnitable.rulesets.legends.combat.cover import FULL, cover_taken, level_taken, line_to
from omnitable.rulesets.legends.combat.defense import object_difficulty
from omnitable.rulesets.legends.combat.health import conscious, within_cap
from omnitable.rulesets.legends.combat.objects import attack_object
from omnitable.rulesets.legends.combat.rolls import Trial, skill_roll, weapon_roll
from omnitable.rulesets.legends.combat.strikes import weapon_damage
from omnitable.rulesets.legends.powers.cards import Power
from omnitable.rulesets.legends.powers.rules import takes_two_rounds
from omnitable.rulesets.legends.powers.steps import AimedUse, patience
from omnitable.rulesets.legends.powers.verbs import use
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.weapons import Weapon

MOST_DECLARED = 4
AGAIN = 0.8  # a further shot may find the gun too hot, or the target already down
LONG_SHOT = 0.2  # a smaller chance of ending its cool-downs is not worth weighing

Duels = dict[Creature, Duel]  # with the likeliest targets


class Candidate(NamedTuple):
    command: Command
    gain: float  # if it works, in points of damage
    trial: Trial | None = None
    first: Command | None = None  # an action that must come before it

    def worth(self, shift: int = 0) -> float:
        """With `shift` more on its roll."""
        return self.gain * self.trial.chance(shift) if self.trial else self.gain


Choices = list[Candidate]  # the uses of one weapon or talent, of which one can be made


def open_duels(fight: Fight, me: Creature, seen: list[Creature]) -> Duels:
    lines = {each: line_to(fight, me, each, UNSTATED) for each in seen}
    exposed = {each: line.cover for each, line in lines.items() if line.cover < FULL}
    reach, marks = hands.in_hand(me).reach, (me.effects.get(id) for id in ("aiming", "lining-up"))
    near = {each: cover for each, cover in exposed.items() if lines[each].distance <= reach}
    aimed_at = [each for mark in marks if mark for each in exposed if each.id == mark.about]
    chosen = (*aimed_at, *easiest(fight, near or exposed))
    return {each: duel_with(fight, me, each, lines[each]) for each in chosen}


def attacks(fight: Fight, me: Creature, weapon: Weapon, duels: Duels) -> list[Choices]:
    """With it as things stand and, if aiming helps, after that."""
    hasty, aimed = [], []
    may_aim = weapon.unaimed_damage and not _set_on(me, "aiming", duels)
    for target, duel in duels.items():
        if odds := duel.answer(odds_with, weapon):
            shot, trial = do(me, attack, target=target, weapon=weapon), odds.trial(me)
            hasty.append(Candidate(shot, odds.worth_of_hit(fight, target), trial))
            if may_aim and (odds := duel.answer(_odds_once_aimed, weapon)):
                gain = odds.worth_of_hit(fight, target)
                aimed.append(Candidate(shot, gain, trial, do(me, aim, target=target)))
    return [each for each in (hasty, aimed) if each]


def odds_with(
    fight: Fight, me: Creature, target: Creature, weapon: Weapon, aimed: bool = False
) -> Odds | None:
    line = line_to(fight, me, target, UNSTATED, USUAL_RANGE if weapon.is_gun else 1)
    if line.distance > weapon.reach:
        return None
    aimed = aimed or hands.aiming_at(me, target.id)
    return Odds.of(strike_at(fight, me, target, weapon, line, aimed), me)


_odds_once_aimed = partial(odds_with, aimed=True)


def demolitions(me: Creature, seen: list[Creature]) -> Choices:
    """Shooting away the cover that an enemy has taken, which helps every shot after it."""
    sheltered, weapon = [each for each in seen if level_taken(each)], hands.in_hand(me)
    if not (sheltered and hands.usable(me, weapon)):
        return []
    damage = mean(weapon_damage(me, weapon, aimed=False)[0].pool())

    def gain(target: Creature) -> float:
        toughness = target.effects[cover_taken(target) or ""].amount
        return min(1, damage / max(1, toughness)) * A_STATUS * level_taken(target)

    target = max(sheltered, key=gain)
    trial = weapon_roll(me, weapon).needing(object_difficulty(USUAL_RANGE, weapon).amount + 1)
    return [Candidate(do(me, attack_object, target=target), gain(target), trial)]


def talents(fight: Fight, me: Creature, seen: list[Creature], duels: Duels) -> Iterator[Choices]:
    for power in me.sheet.powers if seen else ():
        if power.cooling not in me.effects and not power.passive:
            yield [*_uses(fight, me, power, seen, duels)]


def treatments(fight: Fight, me: Creature) -> Iterator[Candidate]:
    for patient in fight.team(me.team):
        hurt = 2 * patient.values["hp"] < patient.maxima["hp"] and "dead" not in patient.effects
        if not hurt or steps_between(fight, me, patient) > 1:
            continue
        skills, doses = me.sheet.skills, me.values["medigel"]
        skill = "medicine" if skills.medicine else "first-aid"
        roll = skill_roll(me, skill, action=False)
        points = medicine.healed_by(skill, int(mean(roll.code.pool())) + roll.forecast().total)
        terms = [medicine.MEDIGEL._replace(amount=points), *[medicine.MEDIGEL] * bool(doses)]
        healed = within_cap(patient, terms).total
        if healed >= 5:
            how = {"medigel": bool(doses), skill.replace("-", "_"): True}
            gain = healed * (0.7 if conscious(patient) else 1.2) * patience(fight)
            yield Candidate(do(me, medicine.heal, target=patient, **how), gain)


def _set_on(me: Creature, mark: str, duels: Duels) -> bool:
    """Whether it has spent an action on a target that it can still hit."""
    return mark in me.effects and any(hands.aiming_at(me, each.id, mark) for each in duels)


def _uses(
    fight: Fight, me: Creature, power: Power, seen: list[Creature], duels: Duels
) -> Iterator[Candidate]:
    form, two_rounds = power.form, takes_two_rounds(power)
    if form.shot and not hands.usable(me, hands.in_hand(me)):
        return
    if form.target == "self" and _recharges(power):
        yield from _second_wind(fight, me, power, seen, duels)
        return
    foes = [*duels] if form.target == "enemy" and not form.is_area else seen
    for guess in guessed(fight, me, power, foes):
        candidate = _weighed(guess)
        target = next((c for c in duels if c is guess.aim), None) if two_rounds else None
        if not target or hands.aiming_at(me, target.id, "lining-up"):
            yield candidate
        elif not _set_on(me, "lining-up", duels):
            odds = duels[target].answer(_odds_once_aimed, hands.in_hand(me))
            plain = odds.worth_of_hit(fight, target) if odds else 0
            yield Candidate(candidate.command, _lining_up(me, candidate, plain))


def _recharges(power: Power) -> bool:
    return any(isinstance(s, Gain) and s.gain == "recharge" for s in power.form.every_step)


def _weighed(guess: Guess) -> Candidate:
    """Its first roll is taken back out of its worth, to be tried with more actions declared."""
    gain, target, used = guess
    command = do(used.user, use, power=used.means, target=target)
    if isinstance(used, AimedUse) and used.trial and (chance := used.trial.chance()):
        return Candidate(command, gain / chance, used.trial)
    return Candidate(command, gain)


def _second_wind(
    fight: Fight, me: Creature, power: Power, seen: list[Creature], duels: Duels
) -> Iterator[Candidate]:
    """It is also worth what the talents that it brings back would add to a plain attack.

    They would come back in time anyway, so only half of that counts.
    """
    cooling = [c for c in me.sheet.powers if c.cooling in me.effects and not _recharges(c)]
    used = powers_of(fight).use_of(fight, me, power)
    itself = _weighed(Guess(worth(used, power.steps, [me]), None, used))
    if cooling and itself._replace(gain=1).worth() >= LONG_SHOT:
        plain = most_of(*attacks(fight, me, hands.in_hand(me), duels))
        rested = (_uses(fight, me, each.with_no_cooldown, seen, duels) for each in cooling)
        added = sum([max(0, most_of(each) - plain) for each in rested]) / 2
        itself = itself._replace(gain=itself.gain + added)
    if itself.gain > 0:
        yield itself


def most_of(*choices: Iterable[Candidate]) -> float:
    return max(map(Candidate.worth, chain(*choices)), default=0)


def best_of(choices: Choices, shift: int) -> tuple[float, Candidate]:
    """The harder the rolls, the more an easy target is worth."""
    best, most = choices[0], choices[0].worth(shift)
    for each in choices[1:]:
        if each.gain > most and (value := each.worth(shift)) > most:
            best, most = each, value
    return most, best


def _lining_up(me: Creature, shot: Candidate, plain_gain: float) -> float:
    """Next round, a shot with no penalty takes the place of aiming and firing once or twice."""
    fresh, plain = -penalty_for(me.maxima["actions"]), shot._replace(gain=plain_gain)
    usual = max([n * plain.worth(fresh + penalty_for(n + 1)) for n in (1, 2)])
    return shot.worth(fresh) - usual
