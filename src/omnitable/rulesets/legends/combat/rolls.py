"""A skill roll: the attribute's dice, the skill's points, and the penalties of the moment."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from omnitable.dice import Dice, DieCode
from omnitable.dice.odds import chance_of
from omnitable.engine.commands.arguments import Named
from omnitable.engine.commands.verbs import FREE, Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.events import Checked
from omnitable.engine.state.modifiers import Modifier, Sum, add_up, net
from omnitable.engine.state.statuses import bonuses
from omnitable.engine.text.names import as_title
from omnitable.rulesets.legends.combat.actions import ACTION, action_penalties
from omnitable.rulesets.legends.combat.health import wound_penalty
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.skills import DIFFICULTIES, SKILLS, Skill, with_homebrew
from omnitable.rulesets.legends.weapons import Weapon, kind_name

AnySkill = Annotated[Skill, Named("skill", lambda fight, me: with_homebrew(fight.scene.skills))]
Difficulty = Annotated[int, Named("difficulty", lambda fight, me: DIFFICULTIES)] | int

QUICK_DRAW = -3  # on its shots, for each +1 of initiative

_NAMED = {
    number: Sum(f"Difficulty: {as_title(name)}", number) for name, number in DIFFICULTIES.items()
}


class Trial(Struct, frozen=True):
    """All that a roll's chance depends on."""

    dice: Dice
    needs: int

    def chance(self, bonus: int = 0) -> float:
        return chance_of(self.dice, self.needs - bonus)


class SkillRoll(Struct, frozen=True):
    """A roll that has not yet been made."""

    label: str
    code: DieCode
    modifiers: Sequence[Modifier]

    def plus(self, *more: Modifier) -> "SkillRoll":
        extra = more and [each for each in more if each.amount]
        return SkillRoll(self.label, self.code, [*self.modifiers, *extra]) if extra else self

    def forecast(self) -> Sum:
        return add_up(f"{self.label} {self.code}", self.modifiers)

    def needing(self, total: int) -> Trial:
        return Trial(self.code.pool(), total - net(self.modifiers))

    def roll(self, play: Play, me: Creature, band: Callable[[Sum], Hashable] | None = None) -> Sum:
        return play.check(me, self.label, self.code.pool(), self.modifiers, band)


def skill_roll(me: Creature, which: str | Skill, action: bool = True) -> SkillRoll:
    """A roll that is no action of its own, such as initiative, suffers only from wounds."""
    skill = SKILLS[which] if isinstance(which, str) else which
    code, points = me.sheet.figures(skill)
    penalties = action_penalties(me) if action else ()
    return SkillRoll(skill.name, code, [*points, *penalties, *wound_penalty(me)])


def check_roll(fight: Fight, me: Creature, which: str | Skill, action: bool = True) -> SkillRoll:
    return skill_roll(me, which, action).plus(*bonuses(fight, me, "check", ["action"] * action))


def save_roll(fight: Fight, me: Creature, id: str) -> SkillRoll:
    """The book has no saves. One is a roll of any skill or attribute, and is no action."""
    roll = skill_roll(me, id, action=False).plus(*bonuses(fight, me, "save"))
    return replace(roll, label=f"{roll.label} save")


def roll_save(play: Play, who: Creature, name: str, difficulty: Sum) -> bool:
    def passes(result: Sum) -> bool:
        return result.total >= difficulty.total

    result = save_roll(play.fight, who, name).roll(play, who, passes)
    play.emit(Checked(who, result, difficulty, passes(result)))
    return passes(result)


def specialization(me: Creature, gun: Weapon) -> int:
    points: int = getattr(me.sheet.skills, gun.kind.replace("-", "_"))
    return points


def weapon_roll(me: Creature, weapon: Weapon) -> SkillRoll:
    if not weapon.is_gun:
        return skill_roll(me, weapon.kind)
    roll = skill_roll(me, "ranged")
    if points := specialization(me, weapon):
        roll = roll.plus(_specialized(weapon.kind, points))
    return roll.plus(*haste_penalty(me)) if "quick-draw" in me.effects else roll


@lru_cache(maxsize=256)
def _specialized(kind: str, points: int) -> Modifier:
    return Modifier(f"Ranged: {kind_name(kind)}", points)


def haste_penalty(me: Creature) -> list[Modifier]:
    draw = me.effects.get("quick-draw")
    return [Modifier("Quick Draw", QUICK_DRAW * draw.amount)] if draw else []


def difficulty_of(number: int) -> Sum:
    return _NAMED.get(number) or Sum("Difficulty", number)


def attempt(play: Play, me: Creature, roll: SkillRoll, difficulty: int | None) -> Sum | None:
    """The total, or none for a failure. Unlike an attack, it succeeds on a tie."""
    result = roll.roll(play, me)
    if difficulty is None:
        play.emit(Checked(me, result))
        return result
    passed = result.total >= difficulty
    play.emit(Checked(me, result, difficulty_of(difficulty), passed))
    return result if passed else None


def planned(roll: SkillRoll, difficulty: int | None) -> Callable[[], list[Sum]]:
    return lambda: [roll.forecast(), *([] if difficulty is None else [difficulty_of(difficulty)])]


@special_verb(off_turn=True, exploring=True)
def check(
    fight: Fight,
    me: Creature,
    skill: AnySkill,
    difficulty: Difficulty | None = None,
    *,
    bonus: int = 0,
    free: bool = False,
) -> Doing:
    """Roll a skill or an attribute against a difficulty. On your own turn it is an action."""
    action = fight.turn == me.id and not free
    roll = check_roll(fight, me, skill, action).plus(Modifier("Bonus", bonus))
    play = yield Plan(ACTION if action else FREE, forecast=planned(roll, difficulty))
    attempt(play, me, roll, difficulty)


@special_verb("check", exploring=True)
def call_check(
    fight: Fight, who: Creature, skill: AnySkill, difficulty: Difficulty | None = None
) -> Doing:
    """Have a creature roll a skill or an attribute. It is no action, whoever's turn it is."""
    if "dead" in who.effects:
        raise Refused(f"{who.name} is dead.")
    return check.rule(fight, who, skill, difficulty, free=True)
