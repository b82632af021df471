"""Carrying out a tree of steps."""

from collections.abc import Sequence
from functools import lru_cache

from omnitable.dice import Dice
from omnitable.engine.errors import Refused
from omnitable.engine.events import Moved
from omnitable.engine.modifiers import Sum, add_up
from omnitable.engine.names import as_id
from omnitable.engine.roster import dismiss
from omnitable.engine.space import has_room, room_near
from omnitable.engine.state import Effect
from omnitable.mechanics.damage_types import by_type
from omnitable.mechanics.fifth import checks, health, movement, summons
from omnitable.mechanics.fifth.attacks import strike
from omnitable.mechanics.fifth.rolls import Attack, Hit, Part
from omnitable.mechanics.fifth.seams import rules_of
from omnitable.rulesets.polyhedron import arms
from omnitable.rulesets.polyhedron.afflictions import Ending, afflict, relieve
from omnitable.rulesets.polyhedron.perks.arms import rerolling_ones
from omnitable.rulesets.polyhedron.perks.casting import counters_effect
from omnitable.rulesets.polyhedron.powers import reach, recharge, steps, strikes, words
from omnitable.rulesets.polyhedron.powers.reach import living
from omnitable.rulesets.polyhedron.powers.steps import Step
from omnitable.rulesets.polyhedron.powers.uses import Use
from omnitable.rulesets.polyhedron.sheets import Creature, Play, Sheet
from omnitable.rulesets.polyhedron.statuses import STATUSES

Subjects = Sequence[Creature]

_DEEDS = (steps.Attack, steps.Shoot, steps.Leap, steps.Summon)  # the rest run their course


def run(play: Play, use: Use, tree: Sequence[Step], subjects: Subjects) -> None:
    """The dead stay among the subjects, since a blast can still spread from one."""
    for step in tree:
        if isinstance(step, _DEEDS) and _has_fallen(use):
            continue
        match step:
            case steps.Attack():
                made = strikes.own_attacks(play.fight, use, step, living(subjects))
                _strike(play, use, step, made)
            case steps.Shoot():
                _shoot(play, use, step, living(subjects))
            case steps.Save():
                _save(play, use, step, living(subjects))
            case steps.Around():
                near = reach.around(play.fight, use, step, subjects) if subjects else []
                _run_if_any(play, use, step.do, near)
            case steps.User():
                run(play, use, step.you, [use.user])
            case steps.Only():
                _run_if_any(play, use, step.do, [c for c in subjects if reach.is_so(c, step.only)])
            case steps.Zone():
                _open_zone(play, use, step, subjects)
            case steps.Summon():
                _summon(play, use, step)
            case _:
                if alive := living(subjects):
                    _affect(play, use, step, alive)


def _has_fallen(use: Use) -> bool:
    """To a reaction, part of the way through. What it left waiting goes off without it."""
    return not (use.waited or health.conscious(use.origin))


def _run_if_any(play: Play, use: Use, tree: Sequence[Step], subjects: Subjects) -> None:
    if subjects:
        run(play, use, tree, subjects)


def _affect(play: Play, use: Use, step: Step, subjects: Subjects) -> None:
    """The steps that simply happen to each subject. Dice are rolled once for all."""
    cause = use.means.name
    match step:
        case steps.Damage():
            typed = by_type(step.damage, step.type, play.fight.rules.damage_types)
            parts = [Part(roll_damage(play, use, dice), type) for dice, type in typed]
            hit = Hit(parts, use.origin, tags=strikes.tags_of(use, step))
            _drain(
                play, use, step, sum(health.suffer(play, c, cause, hit).points for c in subjects)
            )
        case steps.Heal():
            amount = _roll(play, use, "Healing", step.heal)
            for each in subjects:
                if each.values["hp"] < health.most_hp(each):
                    health.restore(play, each, cause, amount)
        case steps.Barrier():
            amount = _roll(play, use, "Temporary hit points", step.barrier)
            for each in subjects:
                health.grant_temp_hp(play, each, cause, amount)
        case _:
            for each in subjects:
                _affect_one(play, use, step, each)


def _affect_one(play: Play, use: Use, step: Step, who: Creature) -> None:
    match step:
        case steps.Afflict():
            longer = use.held.total("power-duration") * STATUSES[step.status].harmful
            until = None if step.rounds is None else use.until(step.rounds + longer)
            ending = Ending(step.ends, use.dc(step.ends)) if step.ends else None
            afflict(
                play,
                who,
                step.status,
                use.origin,
                amount=step.amount,
                until=until,
                ending=ending,
                extended=longer > 0,
            )
        case steps.Cleanse():
            for gun in arms.jammed(who) if "jammed" in step.cleanse else ():
                arms.clear_jam(play, who, gun)
            for status in step.cleanse:
                relieve(play, who, status)
        case steps.Push() if who is not use.origin:
            movement.push(play, use.origin, who, step.push)
        case steps.Pull() if play.fight.board:
            movement.slide(
                play, who, "is pulled", reach.pulled(play.fight, use.origin, who, step.pull)
            )
        case steps.Pull():
            play.emit(Moved(who, "is pulled", [], step.pull))
        case steps.Leap():
            _leap(play, use.origin, who)
        case steps.Gain(gain="recharge"):
            for power in [p for p in recharge.spent(who) if p.id != use.means.id][: step.amount]:
                recharge.restore(play, who, power)
        case steps.Gain():
            for gun in arms.jammed(who):
                arms.clear_jam(play, who, gun)
            for gun in arms.short_of_shots(who):
                arms.load_shots(play, who, gun, step.amount)
        case steps.Trigger():
            who.effects[use.key_of(step)] = Effect(use.until(step.rounds), step.times or 0)


def roll_damage(play: Play, use: Use, dice: Dice) -> Sum:
    """For damage that needs no attack roll."""
    return _roll(play, use, "Damage", rerolling_ones(use.held, dice))


def _roll(play: Play, use: Use, label: str, dice: Dice) -> Sum:
    amount = add_up(label, (), play.roll(use.user, f"{use.means.name}: {label.lower()}", dice))
    return amount if amount.total >= 0 else amount._replace(total=0)


def _strike(play: Play, use: Use, step: steps.Attack | steps.Shoot, made: list[Attack]) -> None:
    def riders() -> None:
        _drain(play, use, step, sum(each.harm.points for each in made if each.harm))
        _run_if_any(play, use, step.hit, [each.target for each in made if each.hit])

    if made:
        strike(play, made, riders)


def _shoot(play: Play, use: Use, step: steps.Shoot, targets: Subjects) -> None:
    for target in targets:
        if not health.conscious(use.origin):
            return
        try:
            made = strikes.shot(play.fight, use, step, target)
        except Refused:
            continue  # an earlier step has jammed the gun, or moved the target out of range
        arms.spend_shot(use.origin, arms.in_hand(use.origin))
        _strike(play, use, step, [made])


def _drain(play: Play, use: Use, step: steps.Harmful, dealt: int) -> None:
    if step.drain and dealt > 1 and health.conscious(use.user):
        gain = health.grant_temp_hp if step.drain == "barrier" else health.restore
        gain(play, use.user, use.means.name, Sum("Half of the damage", dealt // 2))


def _save(play: Play, use: Use, step: steps.Save, subjects: Subjects) -> None:
    if step.save == "biotic" and "power" not in use.tags:  # a power was opposed as it was used
        dc = use.dc(step.save)
        subjects = [c for c in subjects if not counters_effect(play, c, use.user, use.means, dc)]
    rolls = [checks.save_roll(play.fight, each, step.save) for each in subjects]
    with checks.saving(play, rolls, checks.difficulty(use.dc(step.save)), use.origin) as saves:
        _run_if_any(play, use, step.fail, [each.who for each in saves if not each.passed])
        passed = [each.who for each in saves if each.passed]
        _run_if_any(play, use, step.success, passed)
        for each in passed if step.is_against_damage else ():
            rules_of(play.fight).damage_avoided(play, each)


def _leap(play: Play, me: Creature, target: Creature) -> None:
    if play.fight.board is None:
        play.note("{who} closes with {target}.", "move", who=me, target=target)
        return
    try:
        path = reach.flight(play.fight, me, target)
    except Refused:
        return  # an earlier step has moved the target into a corner
    movement.slide(play, me, "leaps", path)


def _open_zone(play: Play, use: Use, step: steps.Zone, subjects: Subjects) -> None:
    """On a map it keeps its centre; with none, the ids of those said to be within it."""
    inside = reach.in_zone(play.fight, use, step, subjects)
    centre = reach.as_number(use.centre or use.user.at)
    named = "" if centre else " ".join(each.id for each in inside)
    use.user.effects[use.key_of(step)] = Effect(use.until(step.rounds), centre, named)
    _run_if_any(play, use, step.do, inside)


def _summon(play: Play, use: Use, step: steps.Summon) -> None:
    """A second of the same kind takes the place of the first."""
    fight, me, key = play.fight, use.user, use.key_of(step)
    for old in summons.summoned_by(fight, me):
        if key in old.effects:
            dismiss(play, old)
    creature = summons.conjure(fight, me, summoned_sheet(step), None)
    if use.centre:
        fits = has_room(fight, creature, use.centre)
        creature.at = use.centre if fits else room_near(fight, creature, use.centre)
    creature.effects[key] = Effect(use.until(step.rounds))
    creature.values["reaction"] = 0
    creature.hidden = me.hidden
    summons.summon(play, me, creature)


@lru_cache(maxsize=256)
def summoned_sheet(step: steps.Summon) -> Sheet:
    table = {key: getattr(step, key) for key in ("icon", "hp", "ac", "speed")}
    named = {"id": as_id(step.summon) or "summoned", "name": step.summon}
    about = " ".join(words.sentences([step]))
    return Sheet.model_validate(table | named | {"synthetic": True, "about": about})
