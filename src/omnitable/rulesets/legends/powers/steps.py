"""This game's own kinds of step: an attack, a shot, a blast at a spot, and a skill roll."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace
from pydantic import Field

from omnitable.dice.odds import mean
from omnitable.engine.commands.verbs import Plan
from omnitable.engine.content.models import Bonus, Count, Notation
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, recalled
from omnitable.engine.map.space import USUAL_RANGE
from omnitable.engine.state.events import Note
from omnitable.engine.state.modifiers import Modifier, Sum, add_up, net
from omnitable.engine.text.names import listed
from omnitable.grid import Line, Square
from omnitable.mechanics.bots.basics import A_STATUS
from omnitable.mechanics.bots.positioning import PATIENCE
from omnitable.mechanics.effects import kinds
from omnitable.mechanics.effects.idle_keys import given
from omnitable.mechanics.effects.kinds import Estimate, rolls
from omnitable.mechanics.effects.step import Card, Step, Steps, Subjects, run, worth
from omnitable.mechanics.effects.use import Use
from omnitable.rulesets.legends.combat import cover, hands, health, objects
from omnitable.rulesets.legends.combat.attack import (
    cripple,
    require_aim,
    require_in_reach,
    strike_at,
)
from omnitable.rulesets.legends.combat.defense import defense, object_difficulty
from omnitable.rulesets.legends.combat.rolls import (
    SkillRoll,
    Trial,
    attempt,
    check_roll,
    planned,
    skill_roll,
)
from omnitable.rulesets.legends.combat.strikes import Strike, as_code
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.vocabulary import VOCABULARY
from omnitable.rulesets.legends.weapons import UNARMED, Guns, kind_name

KEPT = 0.7  # what a bot gives for a point of barrier or of healing


def patience(fight: Fight) -> float:
    """Healing and hindering in place of fighting back could go on for ever."""
    return max(0, 1 - fight.round / (2 * PATIENCE))


class AimedUse(Use):
    acted: bool = True  # before this, in its user's turn
    aim: Creature | Square | None = None
    part: str | None = None  # that a shot is called at
    trial: Trial | None = None  # the first roll that a bot weighed


def _own(use: Use) -> AimedUse:
    assert isinstance(use, AimedUse)
    return use


def _chance(use: Use, trial: Trial) -> float:
    own = _own(use)
    own.trial = own.trial or trial
    return trial.chance()


class _ToHit(rolls.OneByOne):
    harm_keys = (*rolls.Strike.harm_keys, "ignores_armor", "barrier_only")

    accuracy: Bonus = Field(0, description="Added to the roll to hit.")
    ignores_armor: bool = False
    barrier_only: bool = Field(False, title="Harms barriers only")

    @abstractmethod
    def at(self, use: Use, target: Creature) -> Strike: ...

    def with_skill(self, use: Use, against: Sum, dice: Notation | None, melee: bool) -> Strike:
        name, code = use.means.name, as_code(dice) if dice else None
        roll = skill_roll(use.user, use.means.rolled.id, action=not use.waited)
        return Strike(
            name,
            roll.plus(Modifier(name, self.accuracy)) if self.accuracy else roll,
            against,
            code,
            plain=None if code else dice,
            ignores_armor=self.ignores_armor,
            barrier_only=self.barrier_only,
            melee=melee,
            pierces=self.piercing,
            tags=use.tags,
        ).by(use.fight, use.origin)

    def land(self, play: Play, use: Use, target: Creature) -> None:
        if done := self.at(use, target).land(play, use.origin, target):
            cripple(play, target, _own(use).part if isinstance(self, Shoot) else None)
            self.follow_up(play, use, [target], done.points)

    def estimate(self, use: Use, target: Creature) -> Estimate:
        if not self.can_strike(use, target):
            return Estimate(0, 0)
        strike = self.at(use, target)
        chance = _chance(use, strike.trial())
        return Estimate(chance, chance * strike.worth(use.fight, target) * stake(use, target))

    def harm_in_words(self, card: Card, size: str) -> str:
        text = super().harm_in_words(card, size) + " to barriers only" * self.barrier_only
        return text + ", ignoring armor" * self.ignores_armor

    def roll_in_words(self, card: Card) -> str:
        return self.plain_words(card) + f", at {self.accuracy:+} to hit" * bool(self.accuracy)

    @abstractmethod
    def plain_words(self, card: Card) -> str: ...


def stake(use: Use, who: Creature) -> int:
    """What a point of harm to that creature is worth to the user."""
    return -2 if use.side(who) > 0 else health.conscious(who)


def _line(use: Use, target: Creature, melee: bool = False) -> Line:
    stated = use.stated if target.id in use.lines else UNSTATED
    stated = recalled(use.fight, use.origin, target, stated)
    return cover.with_cover(use.fight, target, use.line_to(target, melee), stated)


@VOCABULARY.adds
class Attack(_ToHit, kinds.Attack):
    """The talent's skill against each target's Defense Value."""

    def at(self, use: Use, target: Creature) -> Strike:
        line, weapon = _line(use, target, self.melee), UNARMED if self.melee else None
        against = defense(use.fight, use.origin, target, line, weapon, acted=_own(use).acted)
        return self.with_skill(use, against, self.dice, self.melee)

    def can_strike(self, use: Use, target: Creature) -> bool:
        return super().can_strike(use, target) and _line(use, target, self.melee).cover < cover.FULL

    def plain_words(self, card: Card) -> str:
        return kinds.Attack.roll_in_words(self, card)


@VOCABULARY.adds
class Shoot(_ToHit, kinds.Shoot):
    guns: Guns = Field((), description="Those that can fire the shot. With none, any can.")
    two_rounds: bool = Field(False, description="Lined up in one round, and fired in the next.")

    def line_of_fire(self, use: Use, target: Creature) -> Line:
        me, part = use.origin, _own(use).part
        weapon = hands.wielded(me) if self.shoot == "any" and not part else hands.gun_in_hand(me)
        if self.guns and weapon.kind not in self.guns:
            raise Refused(f"{use.means.name} needs a {self._guns()} in hand.")
        usual = USUAL_RANGE if weapon.is_gun else 1
        line = cover.line_of_attack(use.fight, me, target, use.stated, usual)
        require_in_reach(me, target, weapon, line)
        require_aim(target, part, self._aimed(use, target))
        return line

    def at(self, use: Use, target: Creature) -> Strike:
        me, own, line = use.origin, _own(use), _line(use, target)
        weapon, aimed = hands.in_hand(me), self._aimed(use, target)
        strike = strike_at(use.fight, me, target, weapon, line, aimed, own.part, own.acted)
        return replace(
            strike.adding(self.extra),
            means=use.means.name,
            to_hit=strike.to_hit.plus(Modifier(use.means.name, self.accuracy)),
            ignores_armor=self.ignores_armor,
            barrier_only=self.barrier_only,
            pierces=self.piercing,
            tags=use.tags,
        )

    def plain_words(self, card: Card) -> str:
        text = kinds.Shoot.roll_in_words(self, card)
        text = text.replace("firearm", self._guns() or "gun", 1).replace(
            "for damage", "for its damage"
        )
        return "line up in one round, and in the next make an aimed " * self.two_rounds + text

    def _guns(self) -> str:
        return listed(map(kind_name, self.guns), "or")

    def _aimed(self, use: Use, target: Creature) -> bool:
        return self.two_rounds or hands.aiming_at(use.origin, target.id)


@VOCABULARY.adds
class Spot(_ToHit):
    """One roll to hit a burst's centre, as an object, and one roll of damage for all in it."""

    key = "spot"

    spot: Literal[True]
    dice: Notation | None = Field(None, description="Its damage, less each target’s cover.")

    def at(self, use: Use, target: Creature) -> Strike:
        assert use.line
        against = add_up("Difficulty", [object_difficulty(use.line.distance)])
        return self.with_skill(use, against, self.dice, melee=False)

    def check(self, use: Use, subjects: Subjects, plan: Plan) -> None:
        plan.forecast = lambda: self.forecast(use, use.origin)  # whoever is there

    def run(self, play: Play, use: Use, subjects: Subjects) -> None:
        self.strike(play, use, use.living(subjects))  # with nobody there, it still wrecks things

    def strike(self, play: Play, use: Use, targets: Subjects) -> None:
        me, strike = use.origin, self.at(use, use.origin)
        outcome, against = strike.roll(play, me), strike.defense
        text = "{who}’s {power} " + ("lands on" if outcome.hit else "goes wide of")
        facts = {"who": me, "power": use.means, "target": use.centre or _own(use).aim}
        facts |= {"total": outcome.total.total, "against": against.total}
        facts["vaguely"] = text + " {target}."
        text += " {target} ({total} against {against})."
        play.emit(Note(text, facts, "attack", [outcome.total, against]))
        strike.misfire(play, me, outcome)
        if outcome.hit:
            self._burst(play, use, strike.roll_damage(play, me), targets)

    def _burst(self, play: Play, use: Use, damage: Sum | None, caught: Subjects) -> None:
        wrecking = max(0, damage.total) if damage and not self.barrier_only else 0
        ways, exposed, dealt = (self.ignores_armor, self.barrier_only, self.piercing), [], 0
        for each in caught:
            if (level := self._shelter(use, each)) < cover.FULL:
                exposed.append(each)
                if damage:
                    lessened = cover.less_cover(damage, level)
                    dealt += health.suffer(play, each, use.cause, lessened, *ways, by=use.credit)
            if wrecking:
                objects.damage_cover(play, each, wrecking)
        self.follow_up(play, use, exposed, dealt)
        if wrecking and use.centre:
            objects.damage_around(play, use.centre, use.means.form.burst, wrecking)

    def _shelter(self, use: Use, who: Creature) -> int:
        """With no map, cover that is stated is that of the one who is aimed at."""
        line, aimed_at = use.line_to(who), who is _own(use).aim
        line = replace(line, cover=line.cover if use.centre else 0, sight=True)
        stated = recalled(use.fight, use.origin, who, use.stated) if aimed_at else UNSTATED
        return cover.with_cover(use.fight, who, line, stated).cover

    def worth(self, use: Use, subjects: Subjects) -> float:
        strike, total = self.at(use, use.origin), 0.0
        for who in subjects:
            if cover.level_taken(who) == cover.FULL:  # it would blow that away
                total -= use.side(who) * A_STATUS
            else:
                total += strike.worth(use.fight, who) * stake(use, who) + worth(
                    use, self.hit, [who]
                )
        return total * _chance(use, strike.trial())

    def plain_words(self, card: Card) -> str:
        harm = f", for {self.harm_in_words(card, str(self.dice))}"
        harm += " (cover takes its modifier off that, and is damaged itself)"
        return "roll to hit the spot" + harm * bool(self.dice)

    def idle_keys(self, in_status: bool) -> Sequence[str]:
        return () if self.dice else given(self, *self.harm_keys)


@VOCABULARY.adds
class Roll(Step):
    """One roll of the talent's skill, for all of its subjects."""

    key = "roll"
    is_deed = needs_user = True

    roll: Literal[True]
    difficulty: Count = Field(0, description="The total needed. With 0, any will do.")
    raises_barrier: bool = Field(False, description="The total becomes a biotic barrier.")
    success: Steps = Field((), title="On a success")

    def _roll(self, use: Use) -> SkillRoll:
        return check_roll(use.fight, use.user, use.means.rolled.id, not use.waited)

    def forecast(self, use: Use, target: Creature) -> Sequence[Sum]:
        return planned(self._roll(use), self.difficulty or None)()

    def run(self, play: Play, use: Use, subjects: Subjects) -> None:
        if result := attempt(play, use.user, self._roll(use), self.difficulty or None):
            for who in use.living(subjects) if self.raises_barrier else ():
                health.raise_barrier(play, who, result.total)
            run(play, use, self.success, subjects)

    def words(self, card: Card) -> str:
        results = ["the total becomes a biotic barrier, which is −3 on every action"]
        results = results * self.raises_barrier + [step.words(card) for step in self.success]
        text = "roll" + f", needing {self.difficulty}" * bool(self.difficulty)
        return f"{text}: {', and '.join(results)}" if results else text

    def worth(self, use: Use, subjects: Subjects) -> float:
        gain = worth(use, self.success, subjects)
        bare = [who for who in subjects if not who.values["barrier"]] if self.raises_barrier else []
        if not (gain or bare or any(isinstance(step, kinds.Gain) for step in self.success)):
            return 0
        roll = self._roll(use)
        if bare:
            size = (mean(roll.code.pool()) + net(roll.modifiers)) * KEPT * patience(use.fight)
            gain += size * sum(map(use.side, bare))
        return gain * _chance(use, roll.needing(self.difficulty))
