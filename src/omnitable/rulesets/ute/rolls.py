"""The d20: attribute bonuses, advantage, checks and saving throws."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from omnitable import dice
from omnitable.engine.events import Checked
from omnitable.engine.modifiers import Modifier, Reason, Sum, add_up
from omnitable.rulesets.ute.sheets import Creature, Play
from omnitable.rulesets.ute.statuses import STRAINS
from omnitable.rulesets.ute.talents import Attribute

D20 = dice.parse("d20")
_BETTER_OF_TWO, _WORSE_OF_TWO = dice.parse("d20 adv"), dice.parse("d20 dis")


class D20Roll(NamedTuple):
    """A roll yet to be made, with the reasons for any advantage and disadvantage."""

    purpose: str
    modifiers: Sequence[Modifier]
    helped_by: Sequence[str] = ()
    hindered_by: Sequence[str] = ()

    @property
    def dice(self) -> dice.Dice:
        if bool(self.helped_by) == bool(self.hindered_by):
            return D20
        return _BETTER_OF_TWO if self.helped_by else _WORSE_OF_TWO

    def forecast(self) -> Sum:
        return self._explained(add_up(self.purpose, self.modifiers))

    def make(self, play: Play, me: Creature, band: Callable[[Sum], Hashable] | None = None) -> Sum:
        return self._explained(play.check(me, self.purpose, self.dice, self.modifiers, band))

    def _explained(self, total: Sum) -> Sum:
        if not (self.helped_by or self.hindered_by):
            return total
        reasons = [Reason(source, "advantage") for source in self.helped_by]
        reasons += [Reason(source, "disadvantage") for source in self.hindered_by]
        return total._replace(terms=[*total.terms, *reasons])


def attribute_bonus(me: Creature, attribute: Attribute) -> list[Modifier]:
    """The Injured lose a bonus, but keep a penalty."""
    score = getattr(me.sheet, attribute)
    bonus = Modifier(attribute.title(), score)
    return (
        [bonus, Modifier("Injured", -score)] if score > 0 and "injured" in me.effects else [bonus]
    )


def attack_modifiers(me: Creature, attribute: Attribute | None) -> list[Modifier]:
    """A talent adds its attribute, and a weapon adds training in place of one."""
    sheet = me.sheet
    if attribute:
        modifiers = attribute_bonus(me, attribute)
    else:
        modifiers = [Modifier("Weapon training", sheet.training)] if sheet.training else []
    if sheet.attack_bonus:
        modifiers.append(Modifier("Attack bonus", sheet.attack_bonus))
    return modifiers


def save_difficulty(me: Creature, attribute: Attribute) -> Sum:
    """It is not a roll, so being Injured does not lower it."""
    score = Modifier(attribute.title(), getattr(me.sheet, attribute))
    return add_up("Save difficulty", [Modifier("Base", 10), score])


def strain(me: Creature, attribute: Attribute) -> list[str]:
    """The status, if any, that hinders rolls with this attribute."""
    return [STRAINS[attribute].title()] if STRAINS[attribute] in me.effects else []


def attribute_check(me: Creature, attribute: Attribute, purpose: str = "") -> D20Roll:
    bonus = attribute_bonus(me, attribute)
    return D20Roll(purpose or attribute.title(), bonus, (), strain(me, attribute))


def saving_throw(me: Creature, attribute: Attribute) -> D20Roll:
    dodging = ["Dodging"] if "dodging" in me.effects else []
    return attribute_check(me, attribute, f"{attribute.title()} save")._replace(helped_by=dodging)


def attempt(
    play: Play,
    me: Creature,
    roll: D20Roll,
    difficulty: Sum | None,
    opponent: Creature | None = None,
) -> bool:
    """Unlike an attack, a check or a save succeeds on the number itself."""

    def passes(result: Sum) -> bool | None:
        return result.total >= difficulty.total if difficulty else None

    result = roll.make(play, me, passes)
    play.emit(Checked(me, result, difficulty, passes(result), opponent))
    return bool(passes(result))
