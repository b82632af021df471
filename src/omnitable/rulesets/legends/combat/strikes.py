"""What every attack shares: the roll to hit, a 1 on the Wild Die, and damage."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from omnitable import dice
from omnitable.dice import Dice, DiceError, DieCode
from omnitable.dice.odds import mean
from omnitable.engine.combat.durations import as_given
from omnitable.engine.state.events import Attacked, Harm, Note
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.engine.state.statuses import Status, bonuses
from omnitable.engine.text.log_entries import Tone
from omnitable.mechanics.effects.moments import after_harm, after_hit
from omnitable.rulesets.legends.combat import hands, heat_sinks
from omnitable.rulesets.legends.combat.cover import lean_out, leave_cover
from omnitable.rulesets.legends.combat.health import (
    AILMENT_LOSS,
    conscious,
    harm,
    points_of_hit,
    settle,
    short_of_overkill,
    worth_of_points,
    wound_penalty,
    wounded_by,
)
from omnitable.rulesets.legends.combat.rolls import SkillRoll, Trial, weapon_roll
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.skills import plus
from omnitable.rulesets.legends.statuses import has_any
from omnitable.rulesets.legends.weapons import Ailment, Weapon

D6 = dice.parse("1d6")
OUT_OF_RANGE = "beyond effective range"


def _trouble(check: Sum) -> Literal["overheats", "full", "wide"]:
    return "overheats" if check.total <= 2 else "full" if check.total <= 5 else "wide"


class Outcome(Struct, frozen=True):
    """A roll to hit, and the second roll of its Wild Die if that fell on 1."""

    total: Sum
    hit: bool
    mishap: Sum | None

    @property
    def spoilt(self) -> bool:
        return self.mishap is not None and _trouble(self.mishap) == "wide"


class Strike(Struct, frozen=True):
    """A shot, a blow or a talent, worked out as far as it can be without dice."""

    means: str
    to_hit: SkillRoll
    defense: Sum
    damage: DieCode | None
    bonuses: Sequence[Modifier] = ()
    gun: Weapon | None = None
    too_far: bool = False
    head: bool = False
    ignores_armor: bool = False
    barrier_only: bool = False
    ailments: Sequence[str] = ()  # for whoever loses hit points to it
    remark: str = ""
    melee: bool = False
    pierces: bool = False
    plain: Dice | None = None  # damage that is no die code, and so has no Wild Die
    tags: frozenset[str] = frozenset()

    def by(self, fight: Fight, me: Creature) -> "Strike":
        """With what the attacker's statuses add."""
        if not has_any(fight, me):
            return self
        to_hit, more = bonuses(fight, me, "attack"), bonuses(fight, me, "damage")
        if not (to_hit or more):
            return self
        return replace(self, to_hit=self.to_hit.plus(*to_hit), bonuses=[*self.bonuses, *more])

    def adding(self, more: Dice | None) -> "Strike":
        """Die codes merge, so that there is still one Wild Die."""
        if more is None:
            return self
        if code := as_code(more):
            return replace(self, damage=plus(self.damage, code) if self.damage else code)
        return replace(self, plain=more)

    def dice(self) -> Dice | None:
        if self.too_far or self.damage is None:
            return None if self.too_far else self.plain
        pool = self.damage.pool(max(1, self.damage.dice // 2) if self.head else 1)
        return dice.parse(f"{pool}+{self.plain}".replace("+-", "-")) if self.plain else pool

    def average(self) -> int | None:
        if (pool := self.dice()) is None:
            return None
        return _whole_mean(pool) + sum([each.amount for each in self.bonuses])

    def worth(self, fight: Fight, target: Creature) -> float:
        """Of a hit, to a bot."""
        return worth_of_points(fight, target, self.points(fight, target))

    def points(self, fight: Fight, target: Creature) -> float:
        """That an average hit would take off its bars."""
        if (average := self.average()) is None:
            return 0
        ways = self.ignores_armor, self.barrier_only, self.pierces
        return points_of_hit(fight, target, average, *ways)

    def trial(self) -> Trial:
        return self.to_hit.needing(self.defense.total + 1)

    def forecast(self) -> list[Sum]:
        return [self.to_hit.forecast(), self.defense]

    def roll(self, play: Play, me: Creature) -> Outcome:
        lean_out(play, me)
        total = self.to_hit.roll(play, me, self._band)
        hit, wild_one = self._band(total)
        if not wild_one:
            return Outcome(total, hit, None)
        mishap = play.check(me, "Wild Die check", D6, (), _trouble)
        lost = _trouble(mishap) == "wide" or (self.gun and play.fight.options.mishap == "misses")
        return Outcome(total, hit and not lost, mishap)

    def roll_damage(self, play: Play, me: Creature) -> Sum | None:
        if (pool := self.dice()) is None:
            return None
        terms = [*self.bonuses]
        if play.fight.options.wounded_damage == "lowered":
            terms += wound_penalty(me)
        return add_up("Damage", terms, play.roll(me, "Damage", pool))

    def land(self, play: Play, me: Creature, target: Creature) -> Harm | None:
        """Make the attack. What it did, if it connects and so may have other effects."""
        fight, outcome, done = play.fight, self.roll(play, me), None
        rolled, band = (
            partial(self.roll_damage, play, me),
            partial(short_of_overkill, fight, target),
        )
        if outcome.hit and (damage := play.together(rolled, band)):
            done = harm(fight, target, damage, self.ignores_armor, self.barrier_only, self.pierces)
        remark = self.remark
        if outcome.hit and self.too_far:
            done, remark = Harm((), ()), OUT_OF_RANGE
        elif not outcome.hit and outcome.total.total > self.defense.total:
            remark = "spoilt by the Wild Die"
        elif outcome.total.total == self.defense.total:
            remark = "a tie is not enough"
        connects = outcome.hit and not self.too_far
        tone: Tone = "critical" if connects and self.head else "hit" if outcome.hit else "miss"
        play.emit(Attacked(me, target, self.means, outcome.total, self.defense, tone, done, remark))
        if done:
            after_harm(play, target, done, me)
            settle(play, target)
            for id in self.ailments if wounded_by(done) else ():
                ailment = fight.scene.statuses[id]
                afflict(play, target, ailment, as_given(fight, target, ailment, by=me))
        self.misfire(play, me, outcome)
        if not connects:
            return None
        after_hit(play, me, target, self.melee, self.tags)
        return done or Harm((), ())

    def misfire(self, play: Play, me: Creature, outcome: Outcome) -> None:
        if not (check := outcome.mishap):
            return
        if outcome.spoilt:
            result = "the attack goes wide."
        elif self.gun is None:
            result = "nothing comes of it."
        elif _trouble(check) == "overheats":
            heat_sinks.overheat(me, self.gun)
            result = "{gun} overheats, and must cool for 2 rounds."
        else:
            heat_sinks.fill_sink(me, self.gun)
            result = "{gun}’s heat sink is full, and it must be reloaded."
        facts = {"who": me, "face": check.total, "gun": self.gun}
        facts["vaguely"] = "{who}’s Wild Die is 1: " + result
        play.emit(Note("{who}’s Wild Die is 1, then {face}: " + result, facts, "status", [check]))

    def _band(self, total: Sum) -> tuple[bool, bool]:
        return total.total > self.defense.total, bool(total.roll and total.roll.natural == 1)


@lru_cache(maxsize=256)
def _whole_mean(pool: Dice) -> int:
    return int(mean(pool))


@lru_cache(maxsize=256)
def as_code(pool: Dice) -> DieCode | None:
    try:
        return DieCode.parse(str(pool))
    except DiceError:
        return None


def weapon_damage(me: Creature, weapon: Weapon, aimed: bool) -> tuple[DieCode, list[Modifier]]:
    if weapon.unaimed_damage and not aimed:
        return weapon.unaimed_damage, []
    code, sheet = weapon.damage.code, me.sheet
    skill = sheet.skills.brawling if weapon.kind == "brawling" else 0
    terms = [Modifier("Brawling", skill)] if skill else []
    return plus(sheet.strength, code) if weapon.damage.strength else code, terms


def weapon_strike(
    fight: Fight, me: Creature, weapon: Weapon, against: Sum, metres: int, aimed: bool
) -> Strike:
    return Strike(
        weapon.name,
        weapon_roll(me, weapon),
        against,
        *weapon_damage(me, weapon, aimed),
        gun=weapon if weapon.is_gun else None,
        too_far=metres > weapon.reach,
        ailments=weapon.inflicts,
        remark="unaimed" if weapon.unaimed_damage and not aimed else "",
        melee=not weapon.is_gun,
    ).by(fight, me)


def afflict(play: Play, target: Creature, status: Status, effect: Effect) -> None:
    """From a weapon or a talent. A second dose takes the place of the first."""
    if not conscious(target):
        return
    if status.id == "overheated":
        if (gun := hands.in_hand(target)).is_gun:
            if effect.ending:
                hands.cause_trouble(play, target, status.id, effect)
            else:
                rounds = effect.until.turns if effect.until else heat_sinks.COOLING_ROUNDS
                heat_sinks.overheat(target, gun, rounds)
            play.note("{who}’s {gun} overheats.", "status", who=target, gun=gun)
        return
    if status.id in get_args(Ailment) and not effect.amount:
        effect = replace(effect, amount=AILMENT_LOSS)
    if "cover" in status.forbids:
        leave_cover(target)
    play.note("{who} is {status}.", "status", who=target, status=status.name.lower())
    play.fight.rules.inflict(play, target, status, effect)
