"""What every attack shares: the defence, the accuracy roll, and what a hit does."""

from collections.abc import Sequence
from typing import NamedTuple

from omnitable.dice import Dice
from omnitable.engine.errors import Refused
from omnitable.engine.events import Attacked, Harm
from omnitable.engine.log import Tone
from omnitable.engine.modifiers import Modifier, Sum, Times, add_up
from omnitable.grid import Line
from omnitable.rulesets.action_points.gear import EVEN, Versus
from omnitable.rulesets.action_points.health import D20, harm, settle
from omnitable.rulesets.action_points.sheets import Creature, Play

COVERS = ("Light cover", "Moderate cover", "Superior cover")
NO_HEADSHOT = 21

_BASE = Modifier("Base", 10)
_DODGES = {
    "dashing": Modifier("Dash", 2, "dodge"),
    "prone": Modifier("Prone", 3, "dodge"),
    "rolling": Modifier("Roll", 4, "dodge"),
}
_FACTORS: dict[Tone, list[Times]] = {
    "graze": [Times("Graze", 0.5)],
    "hit": [],
    "critical": [Times("Headshot", 3)],
}


class Strike(NamedTuple):
    """A shot, a blow or a power, worked out as far as it can be without dice."""

    means: str
    accuracy: Sequence[Modifier]
    defence: Sum
    damage: Dice | None
    versus: Versus = EVEN
    threshold: int = NO_HEADSHOT
    bonuses: Sequence[Modifier] = ()
    factors: Sequence[Times] = ()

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
        if tone != "miss" and self.damage:
            damage = add_up("Damage", self.bonuses, play.roll(me, "Damage", self.damage))
            done = harm(target, damage, [*self.factors, *_FACTORS[tone]], self.versus)
        remark = "headshot" if tone == "critical" else ""
        play.emit(Attacked(me, target, self.means, accuracy, self.defence, tone, done, remark))
        if tone == "miss":
            return None
        settle(play, target, me.id)
        return done or Harm((), ())


def killed_meanwhile(play: Play, me: Creature, target: Creature) -> bool:
    """By readied fire, as the attack was declared. What it cost stays spent."""
    if dead := "dead" in target.effects:
        play.note("{who}’s attack comes to nothing.", who=me)
        play.cut_short()
    return dead


def ranged_defence(target: Creature, cover: int) -> Sum:
    effects, terms = target.effects, [_BASE]
    if "lifted" not in effects:
        terms += [dodge for status, dodge in _DODGES.items() if status in effects]
        if cover and "peeking" in effects:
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
