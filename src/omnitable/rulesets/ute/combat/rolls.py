"""The d20: attribute bonuses, advantage, checks and saving throws."""

from collections.abc import Callable, Container, Hashable, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from omnitable import dice
from omnitable.dice.odds import chance_of
from omnitable.engine.skills import Skill
from omnitable.engine.state.events import Checked
from omnitable.engine.state.modifiers import Modifier, Reason, Sum, add_up, net
from omnitable.engine.state.statuses import ADVANTAGE, Edge, bonuses, edges
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.statuses import has_status
from omnitable.rulesets.ute.vocabulary import Attribute

D20 = dice.parse("d20")
_BASE = Modifier("Base", 10)
_BETTER_OF_TWO, _WORSE_OF_TWO = dice.parse("d20 adv"), dice.parse("d20 dis")


class D20Roll(Struct, frozen=True):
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

    def leaning(self, found: Sequence[Edge], whose: str = "") -> "D20Roll":
        if not found:
            return self
        up, down = [*self.helped_by], [*self.hindered_by]
        for edge in found:
            (up if edge.lean == ADVANTAGE else down).append(whose + edge.status.name)
        return D20Roll(self.purpose, self.modifiers, up, down)

    def forecast(self) -> Sum:
        return self._explained(add_up(self.purpose, self.modifiers))

    def chance(self, least: int) -> float:
        return chance_of(self.dice, least - net(self.modifiers))

    def make(self, play: Play, me: Creature, band: Callable[[Sum], Hashable] | None = None) -> Sum:
        return self._explained(play.check(me, self.purpose, self.dice, self.modifiers, band))

    def _explained(self, total: Sum) -> Sum:
        if not (self.helped_by or self.hindered_by):
            return total
        reasons = [Reason(source, "advantage") for source in self.helped_by]
        reasons += [Reason(source, "disadvantage") for source in self.hindered_by]
        return replace(total, terms=[*total.terms, *reasons])


def d20_roll(
    fight: Fight,
    me: Creature,
    what: str,
    purpose: str,
    modifiers: list[Modifier],
    tags: Container[str] = (),
) -> D20Roll:
    """With all that its statuses do to a roll of that selector."""
    if not has_status(fight, me):
        return D20Roll(purpose, modifiers)
    roll = D20Roll(purpose, modifiers + bonuses(fight, me, what, tags))
    return roll.leaning(edges(fight, me, what, tags))


def attribute_bonus(me: Creature, attribute: str) -> list[Modifier]:
    """The Injured lose a bonus, but keep a penalty."""
    score = getattr(me.sheet, attribute)
    bonus = _score(attribute, score)
    return (
        [bonus, Modifier("Injured", -score)] if score > 0 and "injured" in me.effects else [bonus]
    )


@lru_cache(maxsize=256)
def _score(attribute: str, score: int) -> Modifier:
    return Modifier(attribute.title(), score)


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
    return add_up("Save difficulty", [_BASE, _score(attribute, getattr(me.sheet, attribute))])


def attribute_check(
    fight: Fight, me: Creature, attribute: Attribute, purpose: str = "", tags: Sequence[str] = ()
) -> D20Roll:
    bonus = attribute_bonus(me, attribute)
    return d20_roll(fight, me, "check", purpose or attribute.title(), bonus, (attribute, *tags))


def skill_bonus(me: Creature, skill: Skill) -> list[Modifier]:
    points = me.sheet.skills.get(skill.id, 0)
    return attribute_bonus(me, skill.ability) + [Modifier(skill.name, points)] * bool(points)


def skill_check(fight: Fight, me: Creature, skill: Skill, tags: Sequence[str] = ()) -> D20Roll:
    return d20_roll(fight, me, "check", skill.name, skill_bonus(me, skill), (skill.ability, *tags))


def saving_throw(fight: Fight, me: Creature, attribute: str, tags: Sequence[str] = ()) -> D20Roll:
    bonus = attribute_bonus(me, attribute)
    return d20_roll(fight, me, "save", f"{attribute.title()} save", bonus, (attribute, *tags))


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
