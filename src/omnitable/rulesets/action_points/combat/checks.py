"""Checks and saves. The book has only the Medical check, so the others follow its pattern."""

from typing import Annotated, cast, get_args

from omnitable.engine.commands.arguments import Named
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.skills import skill_ids
from omnitable.engine.state.events import Checked
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.engine.state.statuses import bonuses
from omnitable.rulesets.action_points.combat.health import D20
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.weapons import Ability

CHECKS = {name: name for name in (*get_args(Ability), "medical")}

Tested = Annotated[str, Named("ability", lambda fight, me: skill_ids(fight) | CHECKS)]


@special_verb(off_turn=True, exploring=True)
def check(fight: Fight, me: Creature, ability: Tested, *, dc: int | None = None) -> Doing:
    """Roll d20 + an ability's modifier, or a skill, for no AP. Meeting the DC succeeds."""
    sheet, label = me.sheet, ability.title()
    if skill := fight.scene.skills.get(ability):
        label, terms = skill.name, sheet.skilled(skill)
    elif ability == "medical":
        terms = [Modifier("Medical", sheet.medical)]
    else:
        terms = [sheet.modifier(cast(Ability, ability))]
    terms = [*terms, *bonuses(fight, me, "check")]
    play = yield Plan(forecast=lambda: [add_up(label, terms)])
    result = play.check(me, label, D20, terms)
    if dc is None:
        play.emit(Checked(me, result))
    else:
        play.emit(Checked(me, result, Sum("DC", dc), result.total >= dc))


@special_verb("check", exploring=True)
def call_check(fight: Fight, who: Creature, ability: Tested, *, dc: int | None = None) -> Doing:
    """Have a creature roll an ability or a skill."""
    if "dead" in who.effects:
        raise Refused(f"{who.name} is dead.")
    return check.rule(fight, who, ability, dc=dc)


def save_modifiers(fight: Fight, who: Creature, ability: str) -> list[Modifier]:
    return [who.sheet.modifier(cast(Ability, ability)), *bonuses(fight, who, "save")]


def roll_save(play: Play, who: Creature, name: str, difficulty: Sum) -> bool:
    """The book has no saves. One is rolled as a check of that ability."""

    def passes(result: Sum) -> bool:
        return result.total >= difficulty.total

    result = play.check(
        who, f"{name.title()} save", D20, save_modifiers(play.fight, who, name), passes
    )
    play.emit(Checked(who, result, difficulty, passes(result)))
    return passes(result)
