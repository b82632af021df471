"""What every attack shares: range, the attack roll, and what a hit does."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from omnitable.dice import Dice
from omnitable.dice.odds import mean
from omnitable.engine.commands.targets import require_other
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described, recalled
from omnitable.engine.map.space import USUAL_RANGE, line_between, require_within
from omnitable.engine.state.events import Attacked
from omnitable.engine.state.modifiers import Modifier, Sum, add_up, net
from omnitable.engine.state.statuses import bonuses, edges, forbidding, used_up
from omnitable.engine.text.log_entries import Tone
from omnitable.grid import Line
from omnitable.mechanics.effects.moments import after_harm, after_hit
from omnitable.rulesets.ute.combat.hands import in_hand
from omnitable.rulesets.ute.combat.health import harm, roll_damage, settle
from omnitable.rulesets.ute.combat.rolls import D20Roll, attack_modifiers, attribute_bonus, d20_roll
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.vocabulary import Attribute
from omnitable.rulesets.ute.weapons import Weapon

COVERS = ("Obstacle",) * 3  # the book knows no sizes

_COVER = Modifier("Cover", -2)


class Strike(Struct, frozen=True):
    """An attack by weapon or talent. Only a talent has an attribute."""

    fight: Fight
    me: Creature
    target: Creature
    means: str
    damage: Dice | None
    type: str
    covered: bool
    melee: bool
    attribute: Attribute | None = None
    owner: Creature | None = None  # whose attribute it is

    @classmethod
    def by_weapon(cls, fight: Fight, me: Creature, target: Creature, covered: bool) -> "Strike":
        weapon = in_hand(me)
        melee = weapon.kind == "melee"
        return cls(fight, me, target, weapon.name, weapon.damage, weapon.type, covered, melee)

    def forecast(self) -> Sequence[Sum]:
        return self.attack_roll().forecast(), self._target_number()

    def chance(self) -> float:
        return self.attack_roll().chance(self._least_to_hit())

    def average(self) -> float:
        return mean(self.damage) + net(self._damage_bonus()) if self.damage else 0

    def land(self, play: Play, pierces: bool = False, tags: Iterable[str] = ()) -> int | None:
        """Roll to hit, and on a hit for damage. It gives the points lost, or None for a miss."""
        fight, me, target, least = self.fight, self.me, self.target, self._least_to_hit()

        def tone_of(attack: Sum) -> Tone:
            if attack.total < least:
                return "miss"
            return (
                "critical" if self.damage and attack.roll and attack.roll.natural == 20 else "hit"
            )

        attack = self.attack_roll().make(play, me, tone_of)
        for status in used_up(fight, me, "attack", self._tags):
            me.effects.pop(status, None)
        tone, done = tone_of(attack), None
        if tone != "miss" and self.damage:
            dice = self.damage.doubled() if tone == "critical" else self.damage
            parts = roll_damage(play, me, dice, self._damage_bonus(), self.type)
            done = harm(fight.options, target, parts, pierces)
        needed, remark = self._target_number(), "a natural 20" if tone == "critical" else ""
        if tone == "miss" and attack.total == needed.total:
            remark = "a tie is not enough"
        play.emit(Attacked(me, target, self.means, attack, needed, tone, done, remark))
        if done:
            after_harm(play, target, done, me)
            settle(play, target)
        if tone == "miss":
            return None
        after_hit(play, me, target, self.melee, tags)
        return done.points if done else 0

    def attack_roll(self) -> D20Roll:
        fight, me = self.fight, self.me
        modifiers = attack_modifiers(self.owner or me, self.attribute) + [_COVER] * self.covered
        roll = d20_roll(fight, me, "attack", "Attack", modifiers, self._tags)
        return roll.leaning(edges(fight, self.target, "attacked"), "Target ")

    @property
    def _tags(self) -> Sequence[str]:
        return (self.attribute,) if self.attribute else ()

    def _damage_bonus(self) -> list[Modifier]:
        own = attribute_bonus(self.owner or self.me, self.attribute) if self.attribute else []
        return own + bonuses(self.fight, self.me, "damage")

    def _least_to_hit(self) -> int:
        return self._target_number().total + (self.fight.options.tie == "miss")

    def _target_number(self) -> Sum:
        base = self.target.sheet.target_number
        return _target_number(base, *bonuses(self.fight, self.target, "defence"))


@lru_cache(maxsize=256)
def _target_number(base: int, *changes: Modifier) -> Sum:
    if changes:
        return add_up("Target number", [Modifier("Base", base), *changes])
    return Sum("Target number", base)


def reach_of(me: Creature, weapon: Weapon) -> int:
    return weapon.reach * (2 if "aiming" in me.effects and weapon.can_be_aimed else 1)


def usual_range(weapon: Weapon) -> int:
    """With no map, how far off a target is if nobody says."""
    return 1 if weapon.kind == "melee" else USUAL_RANGE


def require_present(target: Creature) -> None:
    if "dead" in target.effects:
        raise Refused(f"{target.name} is dead.")
    if "fled" in target.effects:
        raise Refused(f"{target.name} has fled.")


def is_covered(fight: Fight, me: Creature, target: Creature, stated: Described) -> bool:
    """An obstacle helps only one who has taken cover. With no map, `cover=` has the last word."""
    said = recalled(fight, me, target, stated).cover if fight.stated else stated.cover
    covered = "in-cover" in target.effects if said is None else said > 0
    return covered and not forbidding(fight, target, "cover")


def line_of_fire(
    fight: Fight, me: Creature, target: Creature, stated: Described, usual: int, reach: int
) -> Line:
    require_other(fight, me, target)
    require_present(target)
    line = line_between(fight, me, target, stated, usual)
    require_clear(me, target.name, line)
    require_within(fight, me, target.name, line, reach)
    return line.with_cover(max(line.cover, 1) if is_covered(fight, me, target, stated) else 0)


def weapon_line(fight: Fight, me: Creature, target: Creature, stated: Described) -> Line:
    weapon = in_hand(me)
    return line_of_fire(fight, me, target, stated, usual_range(weapon), reach_of(me, weapon))


def require_clear(me: Creature, what: object, line: Line) -> None:
    if not line.sight:
        raise Refused(f"{me.name} cannot see {what}.")
    if not line.effect:
        raise Refused(f"{me.name} can see {what}, but something solid is in the way.")
