"""Rolls that the story calls for: checks, saves, contests and falls; and surprise."""

from typing import Annotated

from omnitable.engine.commands.arguments import Named
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.skills import skill_ids
from omnitable.engine.state.events import Checked
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.text.names import as_id
from omnitable.mechanics.fifth import checks, health, movement
from omnitable.mechanics.fifth.budget import yet_to_act
from omnitable.mechanics.fifth.checks import check_roll, difficulty, save_roll, saving
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.rolls import D20, by_ruling

call = special_verb(exploring=True)


def _check_names(fight: AnyFight, me: object) -> dict[str, str]:
    rules = rules_of(fight)
    in_full = {as_id(name): id for id, name in rules.abilities.items()}
    return (
        skill_ids(fight)
        | in_full
        | {id: id for id in (*rules.abilities, *rules.skills)}
        | dict(rules.old_skills)
    )


def _save_names(fight: AnyFight, me: object) -> dict[str, str]:
    saves = {**rules_of(fight).saves, "death": "Death"}
    return {as_id(name): id for id, name in saves.items()} | {id: id for id in saves}


Skill = Annotated[str, Named("skill or ability", _check_names)]
SaveName = Annotated[str, Named("save", _save_names)]


@special_verb(exploring=True, off_turn=True)
def check(
    fight: AnyFight,
    me: AnyCreature,
    skill: Skill,
    *,
    dc: int | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Doing:
    """Roll a skill or an ability. The GM says whether it takes an action."""
    roll = by_ruling(check_roll(fight, me, skill), advantage, disadvantage)
    play = yield Plan(forecast=lambda: [roll.forecast()])
    _roll_check(play, roll, dc)


@special_verb("check", exploring=True)
def call_check(
    fight: AnyFight,
    who: AnyCreature,
    skill: Skill,
    *,
    dc: int | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Doing:
    """Have a creature roll a skill or an ability."""
    _require_alive(who)
    play = yield Plan()
    _roll_check(play, by_ruling(check_roll(fight, who, skill), advantage, disadvantage), dc)


@call
def save(
    fight: AnyFight,
    who: AnyCreature,
    ability: SaveName,
    *,
    dc: int = 10,
    source: AnyCreature | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Doing:
    """Have a creature make a saving throw, against something that another may have caused."""
    _require_alive(who)
    if ability == "death" and "dying" not in who.effects:
        raise Refused(f"{who.name} is not dying.")
    play = yield Plan()
    if ability == "death":
        health.death_save(play, who)
        return
    roll = by_ruling(save_roll(fight, who, ability), advantage, disadvantage)
    with saving(play, [roll], difficulty(dc), source) as (made,):
        if made.passed:
            rules_of(fight).damage_avoided(play, who)


@call
def contest(
    fight: AnyFight, who: AnyCreature, skill: Skill, other: AnyCreature, against: Skill
) -> Doing:
    """Set one creature's check against another's. A tie changes nothing."""
    _require_alive(who)
    _require_alive(other)
    if who is other:
        raise Refused("A contest needs two creatures.")
    play = yield Plan()
    checks.contest(play, check_roll(fight, who, skill), check_roll(fight, other, against))


@call
def fall(fight: AnyFight, who: AnyCreature, height: int) -> Doing:
    """Drop a creature from a height, given in the game's unit of speed."""
    _require_alive(who)
    if height < 1:
        raise Refused("A fall is from a height of 1 or more.")
    rules = rules_of(fight)
    play = yield Plan()
    play.note("{who} falls {height}.", who=who, height=rules.measure(height))
    movement.fall(play, who, height // rules.per_square)


@call
def temp_hp(fight: AnyFight, who: AnyCreature, n: int) -> Doing:
    """Give temporary hit points, which replace a smaller number."""
    _require_alive(who)
    if n < 1:
        raise Refused("Give 1 temporary hit point or more.")
    play = yield Plan()
    health.grant_temp_hp(play, who, "the GM", Sum("Temporary hit points", n))


@special_verb()
def surprise(fight: AnyFight, team: str) -> Doing:
    """In the first round, catch a team off guard: those yet to act lose their first turn."""
    members = fight.team(as_id(team))
    if not members:
        raise Refused(f'There is no team "{team[:80]}".')
    caught = [each for each in members if yet_to_act(fight, each) and health.conscious(each)]
    if not caught:
        raise Refused("Only those who have yet to take their first turn can be surprised.")
    play = yield Plan()
    for each in caught:
        fight.rules.inflict(play, each, fight.rules.statuses["surprised"], Effect())
        if "surprised" in each.effects:
            play.note("{who} is surprised.", "status", who=each)


def _require_alive(who: AnyCreature) -> None:
    if "dead" in who.effects:
        raise Refused(f"{who.name} is dead.")


def _roll_check(play: AnyPlay, roll: D20, dc: int | None) -> None:
    if dc is None:
        play.emit(Checked(roll.who, roll.roll(play)))
    elif checks.check(play, roll, difficulty(dc)):
        rules_of(play.fight).damage_avoided(play, roll.who)
