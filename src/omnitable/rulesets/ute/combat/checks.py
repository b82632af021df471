"""Any attribute check or saving throw, at any time and for no action."""

from typing import Annotated, cast, get_args

from msgspec.structs import replace

from omnitable.engine.commands.arguments import Named
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.skills import skill_ids
from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.rulesets.ute.combat.rolls import attempt, attribute_check, saving_throw, skill_check
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.vocabulary import Attribute

_ATTRIBUTES = {each: each for each in get_args(Attribute)}
Tested = Annotated[str, Named("attribute", lambda fight, me: skill_ids(fight) | _ATTRIBUTES)]


@special_verb(off_turn=True, exploring=True)
def check(
    fight: Fight,
    me: Creature,
    attribute: Tested,
    *,
    difficulty: int | None = None,
    bonus: int = 0,
    save: bool = False,
    sight: bool = False,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Doing:
    """Roll d20 + Body, Mind or Will, or a skill. It succeeds on the difficulty or more."""
    tags = ["sight"] * sight
    if skill := fight.scene.skills.get(attribute):
        if save:
            raise Refused(f"{skill.name} is a skill. A saving throw needs an attribute.")
        roll = skill_check(fight, me, skill, tags)
    elif save:
        roll = saving_throw(fight, me, attribute, tags)
    else:
        roll = attribute_check(fight, me, cast(Attribute, attribute), tags=tags)
    roll = replace(
        roll,
        modifiers=[*roll.modifiers, *[Modifier("Bonus", bonus)] * bool(bonus)],
        helped_by=[*roll.helped_by, *["Circumstances"] * advantage],
        hindered_by=[*roll.hindered_by, *["Circumstances"] * disadvantage],
    )
    needed = None if difficulty is None else Sum("Difficulty", difficulty)
    play = yield Plan(forecast=lambda: [roll.forecast(), *filter(None, [needed])])
    attempt(play, me, roll, needed)


@special_verb("check", exploring=True)
def call_for_check(
    fight: Fight,
    who: Creature,
    attribute: Tested,
    *,
    difficulty: int | None = None,
    save: bool = False,
    sight: bool = False,
) -> Doing:
    """Have anyone make a check or a saving throw, whoever's turn it is."""
    if "dead" in who.effects:
        raise Refused(f"{who.name} is dead.")
    return check.rule(fight, who, attribute, difficulty=difficulty, save=save, sight=sight)
