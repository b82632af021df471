"""What every attack shares: the defence, the accuracy roll, and what a hit does."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from omnitable.dice import Dice
from omnitable.dice.odds import chance_of, mean
from omnitable.engine.errors import Refused
from omnitable.engine.state.aside import is_object
from omnitable.engine.state.events import Attacked, Harm
from omnitable.engine.state.modifiers import Modifier, Sum, Times, add_up, net
from omnitable.engine.state.statuses import bonuses, forbidding, is_changed
from omnitable.engine.text.log_entries import Tone
from omnitable.grid import Line
from omnitable.mechanics.effects.moments import after_harm, after_hit
from omnitable.rulesets.action_points.combat.health import D20, harm, layers, settle
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.weapons import EVEN, Versus

COVERS = ("Light cover", "Moderate cover", "Superior cover")
NO_HEADSHOT = 21
HEADSHOT = Times("Headshot", 3)

_BASE = Modifier("Base", 10)
_FACTORS: dict[Tone, list[Times]] = {
    "graze": [Times("Graze", 0.5)],
    "hit": [],
    "critical": [HEADSHOT],
}


@lru_cache(maxsize=256)
def _chance_of_beating(defence: int) -> float:
    return (chance_of(D20, defence) + chance_of(D20, defence + 1)) / 2


class Strike(Struct, frozen=True):
    """A shot, a blow or a power, worked out as far as it can be without dice."""

    means: str
    accuracy: Sequence[Modifier]
    defence: Sum
    damage: Dice | None
    versus: Versus = EVEN
    threshold: int = NO_HEADSHOT
    bonuses: Sequence[Modifier] = ()
    factors: Sequence[Times] = ()
    pierces: bool = False
    tags: Collection[str] = ()

    def by(self, fight: Fight, me: Creature, melee: bool, tags: Collection[str] = ()) -> "Strike":
        """With what its maker's statuses add."""
        tags = (*tags, "melee") if melee else tags
        if not (tags or is_changed(fight, me, "attack") or is_changed(fight, me, "damage")):
            return self
        to_hit, to_damage = bonuses(fight, me, "attack", tags), bonuses(fight, me, "damage", tags)
        accuracy, added = [*self.accuracy, *to_hit], [*self.bonuses, *to_damage]
        return replace(self, accuracy=accuracy, bonuses=added, tags=tags)

    def needs(self) -> int:
        """The natural roll that grazes."""
        return self.defence.total - net(self.accuracy)

    def chance(self, bonus: int = 0) -> float:
        """For a bot. A graze counts as half a hit."""
        need = self.defence.total - bonus
        for each in self.accuracy:
            need -= each.amount
        return _chance_of_beating(need)

    def expected(self, target: Creature) -> float:
        bars = layers(target)
        factor: float = getattr(self.versus, bars[0]) if bars else 1
        return self.chance() * factor * mean(self.damage) if self.damage else 0

    def forecast(self) -> list[Sum]:
        return [add_up("Accuracy", self.accuracy), self.defence]

    def roll(self, play: Play, me: Creature) -> Sum:
        return play.check(me, "Accuracy", D20, self.accuracy, self.tone)

    def tone(self, accuracy: Sum) -> Tone:
        if accuracy.total <= self.defence.total:
            return "graze" if accuracy.total == self.defence.total else "miss"
        return "critical" if accuracy.roll and accuracy.roll.natural >= self.threshold else "hit"

    def land(self, play: Play, me: Creature, target: Creature, accuracy: Sum) -> Harm | None:
        """Resolve a roll. A miss gives none; a graze connects like a hit."""
        tone, done = self.tone(accuracy), None
        if tone == "critical" and is_object(target):
            tone = "hit"  # house: it has no head
        if tone != "miss" and self.damage:
            damage = add_up("Damage", self.bonuses, play.roll(me, "Damage", self.damage))
            done = harm(target, damage, [*self.factors, *_FACTORS[tone]], self.versus, self.pierces)
        remark = "headshot" if tone == "critical" else ""
        play.emit(Attacked(me, target, self.means, accuracy, self.defence, tone, done, remark))
        if tone == "miss":
            return None
        done = done or Harm((), ())
        after_harm(play, target, done, me)
        settle(play, target, play.fight.rules.owner(me))
        after_hit(play, me, target, "melee" in self.tags, self.tags)
        return done


def killed_meanwhile(play: Play, me: Creature, target: Creature) -> bool:
    """By readied fire, as the attack was declared. What it cost stays spent."""
    if dead := "dead" in target.effects:
        play.note("{who}’s attack comes to nothing.", who=me)
        play.cut_short()
    return dead


def ranged_defence(fight: Fight, target: Creature, cover: int) -> Sum:
    changes: Sequence[Modifier] = ()
    if target.effects and is_changed(fight, target, "defence"):
        dodges = not forbidding(fight, target, "dodge")
        changes = bonuses(fight, target, "defence", ["dodge"] * dodges)
    if target.aside and is_object(target):
        changes = [Modifier("An object", -5)]  # house
    if cover and forbidding(fight, target, "cover"):
        cover = 0
    return _defence(cover, "peeking" in target.effects, *changes)


@lru_cache(maxsize=256)
def _defence(cover: int, peeking: bool, *changes: Modifier) -> Sum:
    terms = [_BASE, *changes]
    if cover and peeking:
        terms.append(Modifier(f"{COVERS[cover - 1]}, peeking", 2 * cover))
    elif cover:
        terms.append(Modifier(COVERS[cover - 1], 4 * cover))
    return add_up("Defence", terms)


def require_sight(me: Creature, what: object, line: Line) -> None:
    if not line.sight:
        raise Refused(f"{me.name} cannot see {what}.")


def require_clear_shot(me: Creature, what: object, line: Line, piercing: bool = False) -> None:
    require_sight(me, what, line)
    if not (line.pierce if piercing else line.effect):
        raise Refused(f"{me.name} can see {what}, but has no line of effect.")
    if line.behind and "peeking" not in me.effects:
        raise Refused(f"{me.name} is behind cover, and must peek (2 AP) to fire past it.")
