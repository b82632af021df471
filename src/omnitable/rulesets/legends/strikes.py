"""What every attack shares: the roll to hit, a 1 on the Wild Die, and damage."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from omnitable import dice
from omnitable.dice import DieCode
from omnitable.engine.events import Attacked, Harm, Note
from omnitable.engine.log import Tone
from omnitable.engine.modifiers import Modifier, Sum, add_up
from omnitable.engine.state import Effect, Until
from omnitable.rulesets.legends import hands, heat_sinks
from omnitable.rulesets.legends.cover import lean_out, leave_cover
from omnitable.rulesets.legends.gear import Weapon
from omnitable.rulesets.legends.health import (
    AILMENT_LOSS,
    conscious,
    harm,
    settle,
    short_of_overkill,
    wound_penalty,
    wounded_by,
)
from omnitable.rulesets.legends.rolls import SkillRoll, weapon_roll
from omnitable.rulesets.legends.sheets import Creature, Play
from omnitable.rulesets.legends.skills import plus

D6 = dice.parse("1d6")
OUT_OF_RANGE = "beyond effective range"


def _trouble(check: Sum) -> Literal["overheats", "full", "wide"]:
    return "overheats" if check.total <= 2 else "full" if check.total <= 5 else "wide"


class Outcome(NamedTuple):
    """A roll to hit, and the second roll of its Wild Die if that fell on 1."""

    total: Sum
    hit: bool
    mishap: Sum | None

    @property
    def spoilt(self) -> bool:
        return self.mishap is not None and _trouble(self.mishap) == "wide"


class Strike(NamedTuple):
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
        if self.damage is None or self.too_far:
            return None
        wild = max(1, self.damage.dice // 2) if self.head else 1
        bonuses = [*self.bonuses]
        if play.fight.options.wounded_damage == "lowered":
            bonuses += wound_penalty(me)
        return add_up("Damage", bonuses, play.roll(me, "Damage", self.damage.pool(wild)))

    def land(self, play: Play, me: Creature, target: Creature) -> bool:
        """Make the attack. True if it connects, and so may have other effects."""
        outcome, done = self.roll(play, me), None
        rolled = partial(self.roll_damage, play, me)
        if outcome.hit and (damage := play.together(rolled, partial(short_of_overkill, target))):
            done = harm(play.fight, target, damage, self.ignores_armor, self.barrier_only)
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
            settle(play, target)
            for ailment in self.ailments if wounded_by(done) else ():
                afflict(play, me, target, ailment)
        self.misfire(play, me, outcome)
        return connects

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


def weapon_damage(me: Creature, weapon: Weapon, aimed: bool) -> tuple[DieCode, list[Modifier]]:
    if weapon.unaimed_damage and not aimed:
        return weapon.unaimed_damage, []
    code, sheet = weapon.damage.code, me.sheet
    skill = sheet.skills.brawling if weapon.kind == "brawling" else 0
    bonuses = [Modifier("Brawling", skill)] if skill else []
    return plus(sheet.strength, code) if weapon.damage.strength else code, bonuses


def weapon_strike(me: Creature, weapon: Weapon, against: Sum, metres: int, aimed: bool) -> Strike:
    return Strike(
        weapon.name,
        weapon_roll(me, weapon),
        against,
        *weapon_damage(me, weapon, aimed),
        gun=weapon if weapon.is_gun else None,
        too_far=metres > weapon.reach,
        ailments=weapon.inflicts,
        remark="unaimed" if weapon.unaimed_damage and not aimed else "",
    )


def afflict(play: Play, me: Creature, target: Creature, name: str, rounds: int = 1) -> None:
    if not conscious(target):
        return
    if name == "overheated":
        if (gun := hands.in_hand(target)).is_gun:
            heat_sinks.overheat(target, gun, rounds)
            play.note("{who}’s {gun} overheats.", "status", who=target, gun=gun)
        return
    if name in ("bleeding", "poisoned"):
        target.effects[name] = Effect(amount=AILMENT_LOSS, by=me.id)
    else:
        target.effects[name] = Effect(None if name == "prone" else Until(me.id, "start", rounds))
    if name == "lifted":
        leave_cover(target)
    play.note("{who} is {status}.", "status", who=target, status=name)
