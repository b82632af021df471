"""What every attack shares: range, the attack roll, and what a hit does."""

from collections.abc import Sequence
from typing import NamedTuple

from omnitable.dice import Dice
from omnitable.engine.arguments import Described
from omnitable.engine.errors import Refused
from omnitable.engine.events import Attacked
from omnitable.engine.log import Tone
from omnitable.engine.modifiers import Modifier, Sum
from omnitable.engine.space import USUAL_RANGE, line_between
from omnitable.engine.targets import require_other
from omnitable.grid import Line
from omnitable.rulesets.ute.health import roll_harm, settle
from omnitable.rulesets.ute.rolls import D20Roll, attack_modifiers, attribute_bonus, strain
from omnitable.rulesets.ute.sheets import Creature, Fight, Options, Play
from omnitable.rulesets.ute.talents import Attribute, Talent
from omnitable.rulesets.ute.weapons import DamageType, Weapon

COVERS = ("Obstacle",) * 3  # the book knows no sizes

_COVER = Modifier("Cover", -2)


class Strike(NamedTuple):
    """An attack by weapon or talent. Only a talent has an attribute."""

    me: Creature
    target: Creature
    means: str
    damage: Dice | None
    type: DamageType
    attribute: Attribute | None
    covered: bool

    @classmethod
    def by_weapon(cls, me: Creature, target: Creature, weapon: Weapon, line: Line) -> "Strike":
        return cls(me, target, weapon.name, weapon.damage, weapon.type, None, line.cover > 0)

    @classmethod
    def by_talent(cls, me: Creature, target: Creature, talent: Talent, covered: bool) -> "Strike":
        what = talent.name, talent.damage, talent.damage_type
        return cls(me, target, *what, talent.attribute, covered)

    def forecast(self) -> Sequence[Sum]:
        return self.attack_roll().forecast(), self._target_number()

    def least_to_hit(self, options: Options) -> int:
        return self.target.sheet.target_number + (options.tie == "miss")

    def land(self, play: Play) -> bool:
        """Roll to hit, and on a hit for damage."""
        me, target, options = self.me, self.target, play.fight.options
        least = self.least_to_hit(options)

        def tone_of(attack: Sum) -> Tone:
            if attack.total < least:
                return "miss"
            return (
                "critical" if self.damage and attack.roll and attack.roll.natural == 20 else "hit"
            )

        attack = self.attack_roll().make(play, me, tone_of)
        me.effects.pop("adrenaline", None)
        tone, done = tone_of(attack), None
        if tone != "miss" and self.damage:
            dice = self.damage.doubled() if tone == "critical" else self.damage
            bonus = attribute_bonus(me, self.attribute) if self.attribute else ()
            done = roll_harm(play, me, target, dice, bonus, self.type)
        needed, remark = self._target_number(), "a natural 20" if tone == "critical" else ""
        if tone == "miss" and attack.total == needed.total:
            remark = "a tie is not enough"
        play.emit(Attacked(me, target, self.means, attack, needed, tone, done, remark))
        if done:
            settle(play, target)
        return tone != "miss"

    def attack_roll(self) -> D20Roll:
        me, theirs = self.me, self.target.effects
        modifiers, helped_by = attack_modifiers(me, self.attribute), []
        hindered_by = strain(me, self.attribute) if self.attribute else []
        if self.covered:
            modifiers.append(_COVER)
        if "adrenaline" in me.effects:
            helped_by.append("Adrenaline")
        if "lifted" in theirs:
            helped_by.append("Target Lifted")
        if "blinded" in me.effects:
            hindered_by.append("Blinded")
        if "dodging" in theirs:
            hindered_by.append("Target dodging")
        return D20Roll("Attack", modifiers, helped_by, hindered_by)

    def _target_number(self) -> Sum:
        return Sum("Target number", self.target.sheet.target_number)


def usual_range(weapon: Weapon) -> int:
    """With no map, how far off a target is if nobody says."""
    return 1 if weapon.kind == "melee" else USUAL_RANGE


def require_present(target: Creature) -> None:
    if "dead" in target.effects:
        raise Refused(f"{target.name} is dead.")
    if "fled" in target.effects:
        raise Refused(f"{target.name} has fled.")


def line_of_fire(
    fight: Fight, me: Creature, target: Creature, stated: Described, usual: int
) -> Line:
    """An obstacle helps only one who has taken cover. With no map, `cover=` has the last word."""
    require_other(me, target)
    require_present(target)
    line = line_between(fight, me, target, stated, usual)
    require_clear(me, target.name, line)
    covered = "in-cover" in target.effects if stated.cover is None else stated.cover > 0
    if covered and "lifted" not in target.effects:
        return line._replace(cover=line.cover or 1)
    return line._replace(cover=0) if line.cover else line


def require_clear(me: Creature, what: object, line: Line) -> None:
    if not line.sight:
        raise Refused(f"{me.name} cannot see {what}.")
    if not line.effect:
        raise Refused(f"{me.name} can see {what}, but something solid is in the way.")
