"""What a bot could do with one action, and what it guesses that each is worth."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from omnitable.dice import Dice
from omnitable.dice.odds import chance_of, mean
from omnitable.engine.commands.command import Command
from omnitable.engine.map.described import UNSTATED
from omnitable.engine.map.space import USUAL_RANGE, steps_between
from omnitable.engine.state.modifiers import net
from omnitable.mechanics.bots.basics import A_STATUS, do, easiest
from omnitable.mechanics.bots.duels import Duels, as_it_stands
from omnitable.mechanics.effects.guesses import Guess, guessed
from omnitable.mechanics.effects.kinds import Gain
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.step import worth
from omnitable.rulesets.legends.bot.odds import duel_with, hindrance
from omnitable.rulesets.legends.combat import hands, medicine
from omnitable.rulesets.legends.combat.actions import penalty_for
from omnitable.rulesets.legends.combat.attack import aim, attack, strike_at
from omnitable.rulesets.legends.combat.cover import (
    FULL,
    THREE_QUARTERS,
    cover_taken,
    level_taken,
    line_to,
)
from omnitable.rulesets.legends.combat.defense import object_difficulty
from omnitable.rulesets.legends.combat.health import conscious, most_treatable, worth_of_points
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
_MENDING, _WAKING = 1.2, 2.5  # what it gives for a hit point, on the standing and on the fallen
_LEAST_HEALING = 5  # hit points, for which it spends an action
LONG_SHOT = 0.2  # a smaller chance of ending its cool-downs is not worth weighing


class Candidate(Struct, frozen=True):
    command: Command
    gain: float  # if it works, in points of damage
    trial: Trial | None = None
    first: Command | None = None  # an action that must come before it

    def worth(self, shift: int = 0) -> float:
        """With `shift` more on its roll."""
        gain, trial = self.gain, self.trial
        return gain * chance_of(trial.dice, trial.needs - shift) if trial else gain


class Odds(Struct, frozen=True):
    points: float  # of a hit
    dice: Dice
    needs: int  # were nothing hindering it


Choices = list[Candidate]  # the uses of one weapon or talent, of which one can be made


def open_duels(fight: Fight, me: Creature, seen: list[Creature]) -> Duels:
    reach, lines = hands.in_hand(me).reach, {}
    near: dict[Creature, int] = {}
    far: dict[Creature, int] = {}
    for each in seen:
        line = lines[each] = line_to(fight, me, each, UNSTATED)
        if line.cover < FULL:
            (near if line.distance <= reach else far)[each] = line.cover
    chosen = easiest(fight, near or far)
    for mark in ("aiming", "lining-up"):
        if mark in me.effects:
            chosen[:0] = [each for each in near | far if hands.aiming_at(me, each.id, mark)]
    return {each: duel_with(fight, me, each, lines[each]) for each in chosen}


def attacks(fight: Fight, me: Creature, weapon: Weapon, duels: Duels) -> list[Choices]:
    """With it as things stand and, if aiming helps, after that."""
    hasty, aimed, hindered = [], [], hindrance(fight, me)
    may_aim = weapon.unaimed_damage and not _set_on(me, "aiming", duels)
    for target, duel in duels.items():
        if odds := duel.answer(odds_with, weapon):
            shot = do(me, attack, target=target, weapon=weapon)
            trial = Trial(odds.dice, odds.needs - hindered)
            hasty.append(Candidate(shot, worth_of_points(fight, target, odds.points), trial))
            if may_aim and (odds := duel.answer(_odds_once_aimed, weapon)):
                gain = worth_of_points(fight, target, odds.points)
                aimed.append(Candidate(shot, gain, trial, do(me, aim, target=target)))
    return [hasty, aimed] if aimed else [hasty] if hasty else []


def odds_with(
    fight: Fight, me: Creature, target: Creature, weapon: Weapon, aimed: bool = False
) -> Odds | None:
    line = line_to(fight, me, target, UNSTATED, USUAL_RANGE if weapon.is_gun else 1)
    if line.distance > weapon.reach:
        return None
    strike = strike_at(fight, me, target, weapon, line, aimed or hands.aiming_at(me, target.id))
    trial = strike.trial()
    return Odds(strike.points(fight, target), trial.dice, trial.needs + hindrance(fight, me))


_odds_once_aimed = partial(odds_with, aimed=True)


def _demolition(me: Creature, duels: Duels, seen: list[Creature]) -> Candidate | None:
    """Shooting away the cover that an enemy has taken, which helps every shot after it."""
    for each in duels:
        if level_taken(each) < THREE_QUARTERS:
            return None
    sheltered = [each for each in seen if each.effects and level_taken(each)]
    if not (sheltered and hands.usable(me, weapon := hands.in_hand(me))):
        return None
    damage = mean(weapon_damage(me, weapon, aimed=False)[0].pool())

    def gain(target: Creature) -> float:
        toughness = target.effects[cover_taken(target) or ""].amount
        return min(1, damage / max(1, toughness)) * A_STATUS * level_taken(target)

    target = max(sheltered, key=gain)
    trial = weapon_roll(me, weapon).needing(object_difficulty(USUAL_RANGE, weapon).amount + 1)
    return Candidate(do(me, attack_object, target=target), gain(target), trial)


def once_each(fight: Fight, me: Creature, seen: list[Creature], duels: Duels) -> list[Candidate]:
    """What it could do only once in a turn: the best use of each talent, and so on."""
    found = []
    for power in me.sheet.powers if seen else ():
        if power.cooling not in me.effects and not power.passive:
            found.append(_best_use(fight, me, power, seen, duels))
    found += _treatment(fight, me), _demolition(me, duels, seen)
    return [*filter(None, found)]


def _treatment(fight: Fight, me: Creature) -> Candidate | None:
    patients = [
        each
        for each in fight.creatures.values()
        if each.team == me.team and 2 * each.values["hp"] < each.maxima["hp"]
        if "dead" not in each.effects and steps_between(fight, me, each) <= 1
        if most_treatable(each) >= _LEAST_HEALING
    ]
    if not patients:
        return None
    skill, doses = "medicine" if me.sheet.skills.medicine else "first-aid", me.values["medigel"]
    roll = skill_roll(me, skill, action=False)
    points = medicine.healed_by(skill, int(mean(roll.code.pool())) + net(roll.modifiers))
    if (points := points + medicine.MEDIGEL.amount * bool(doses)) < _LEAST_HEALING:
        return None

    def gain(patient: Creature) -> float:
        return min(points, most_treatable(patient)) * (_MENDING if conscious(patient) else _WAKING)

    patient, how = max(patients, key=gain), {"medigel": bool(doses), skill.replace("-", "_"): True}
    return Candidate(do(me, medicine.heal, target=patient, **how), gain(patient) * patience(fight))


def _set_on(me: Creature, mark: str, duels: Duels) -> bool:
    """Whether it has spent an action on a target that it can still hit."""
    return mark in me.effects and any(hands.aiming_at(me, each.id, mark) for each in duels)


def _best_use(
    fight: Fight, me: Creature, power: Power, seen: list[Creature], duels: Duels
) -> Candidate | None:
    form = power.form
    if form.shot and not hands.usable(me, hands.in_hand(me)):
        return None
    if form.target == "self" and _recharges(power):
        return _second_wind(fight, me, power, seen, duels)
    if not duels and form.is_area:  # a blast is the answer to full cover
        duels = {each: as_it_stands(fight, me, each) for each in seen}
    if not (guesses := guessed(fight, me, power, duels)):
        return None
    if not takes_two_rounds(power):
        return _weighed(fight, me, max(guesses, key=attrgetter("worth")))
    return max(_over_two_rounds(fight, me, guesses, duels), key=Candidate.worth, default=None)


def _over_two_rounds(
    fight: Fight, me: Creature, guesses: list[Guess], duels: Duels
) -> Iterator[Candidate]:
    for guess in guesses:
        candidate = _weighed(fight, me, guess)
        target = next((each for each in duels if each is guess.aim), None)
        if not target or hands.aiming_at(me, target.id, "lining-up"):
            yield candidate
        elif not _set_on(me, "lining-up", duels):
            odds = duels[target].answer(_odds_once_aimed, hands.in_hand(me))
            plain = worth_of_points(fight, target, odds.points) if odds else 0
            yield Candidate(candidate.command, _lining_up(me, candidate, plain))


def _recharges(power: Power) -> bool:
    step = power.form.first(Gain)
    return step is not None and step.gain == "recharge"


def _weighed(fight: Fight, me: Creature, guess: Guess) -> Candidate:
    """Its first roll is taken back out of its worth, to be tried with more actions declared."""
    gain, target, used = guess.worth, guess.aim, guess.use
    command = do(me, use, power=used.means, target=target)
    if isinstance(used, AimedUse) and used.trial and (chance := used.trial.chance()):
        hindered = 0 if used.user is me else hindrance(fight, me)
        return Candidate(
            command, gain / chance, Trial(used.trial.dice, used.trial.needs - hindered)
        )
    return Candidate(command, gain)


def _second_wind(
    fight: Fight, me: Creature, power: Power, seen: list[Creature], duels: Duels
) -> Candidate | None:
    """It is also worth what the talents that it brings back would add to a plain attack.

    They would come back in time anyway, so only half of that counts.
    """
    steps = power.form.every_step
    cooling = [c for c in me.sheet.powers if c.cooling in me.effects and not _recharges(c)]
    if not (cooling or any(step.benefit() or step.statuses_named() for step in steps)):
        return None
    used = powers_of(fight).use_of(fight, me, power)
    itself = _weighed(fight, me, Guess(worth(used, power.steps, [me]), None, used))
    if cooling and (not itself.trial or itself.trial.chance() >= LONG_SHOT):
        plain = most_of(*attacks(fight, me, hands.in_hand(me), duels))
        rested = (_best_use(fight, me, each.with_no_cooldown, seen, duels) for each in cooling)
        added = sum([max(0, each.worth() - plain) for each in rested if each]) / 2
        itself = replace(itself, gain=itself.gain + added)
    return itself if itself.gain > 0 else None


def most_of(*choices: Iterable[Candidate]) -> float:
    return max(map(Candidate.worth, chain(*choices)), default=0)


def best_of(choices: Choices, shift: int) -> tuple[float, Candidate]:
    """The harder the rolls, the more an easy target is worth."""
    best, most = choices[0], 0.0
    for each in choices:
        if each.gain > most and (value := each.worth(shift)) > most:
            best, most = each, value
    return most, best


def _lining_up(me: Creature, shot: Candidate, plain_gain: float) -> float:
    """Next round, a shot with no penalty takes the place of aiming and firing once or twice."""
    fresh, plain = -penalty_for(me.maxima["actions"]), replace(shot, gain=plain_gain)
    usual = max([n * plain.worth(fresh + penalty_for(n + 1)) for n in (1, 2)])
    return shot.worth(fresh) - usual
