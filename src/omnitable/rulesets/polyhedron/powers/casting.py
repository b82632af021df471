"""Using a power: its cost, its range and its targets. What it does is in its steps."""

from collections.abc import Sequence
from contextlib import nullcontext

from omnitable.engine.arguments import CREATURE, UNSTATED, Described
from omnitable.engine.errors import Refused
from omnitable.engine.modifiers import Sum
from omnitable.engine.space import line_between, on_map
from omnitable.engine.verbs import Cost, Doing, Plan
from omnitable.grid import Square
from omnitable.mechanics.fifth import areas, checks, senses, summons
from omnitable.mechanics.fifth.aiming import line_to
from omnitable.mechanics.fifth.areas import Area
from omnitable.mechanics.fifth.attacks import attacking
from omnitable.mechanics.fifth.budget import ACTION, BONUS
from omnitable.mechanics.fifth.rolls import EVEN, Edges
from omnitable.rulesets.polyhedron.figures import touch
from omnitable.rulesets.polyhedron.perks.casting import goes_ahead
from omnitable.rulesets.polyhedron.perks.extras import quickened
from omnitable.rulesets.polyhedron.perks.held import power_tags
from omnitable.rulesets.polyhedron.powers import reach, recharge, steps, strikes
from omnitable.rulesets.polyhedron.powers.model import Form, Power
from omnitable.rulesets.polyhedron.powers.running import run, summoned_sheet
from omnitable.rulesets.polyhedron.powers.uses import Use, power_use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight

Aim = Creature | Square | None


def cost_of(fight: Fight, me: Creature, power: Power) -> Cost:
    return ACTION if power.form.cost == "action" and not quickened(fight, me, power) else BONUS


def range_of(me: Creature, power: Power) -> int:
    usual = touch(me) if power.form.range == 1 else power.form.range
    if not me.sheet.perks:
        return usual
    return usual + me.sheet.held.when(*power_tags(power)).total("power-range")


def takes_enemy(fight: Fight, form: Form) -> bool:
    """Whether it is aimed at one. With no map, so is whatever would reach those close by."""
    zones = (step for step in form.steps if isinstance(step, steps.Zone))
    reaches = form.burst or form.blast or any(each.affects != "allies" for each in zones)
    if form.target in ("self", "ally") and not form.blast:
        return bool(reaches) and not fight.board
    return form.target == "enemy" or bool(reaches)


def cast(
    fight: Fight,
    me: Creature,
    power: Power,
    aim: Aim,
    stated: Described = UNSTATED,
    also: str = "",
    edges: Edges = EVEN,
) -> Doing:
    cast, subjects, plan = prepare(fight, me, power, aim, stated, also)
    cast.edges = edges
    play = yield plan
    recharge.spend(me, power)
    where = "" if aim in (None, me) else " at {aim}" if isinstance(aim, Square) else " on {aim}"
    play.note("{who} uses {power}" + where + ".", who=me, power=power.title, aim=aim)
    if not subjects and (power.form.burst or power.form.blast):
        play.note("Nobody is caught.", for_gm=True)
    form, reached = power.form, _reached(fight, cast, power.form, subjects)
    ahead = goes_ahead(play, me, power, plan.cost, reached)
    rolls_to_hit = ahead and reached and (form.shot or form.has(steps.Attack))
    with nullcontext() if rolls_to_hit or not _is_hostile(form) else attacking(play, me, reached):
        if ahead:
            run(play, cast, form.steps, subjects)


def _is_hostile(form: Form) -> bool:
    """Whether it is an attack, even if it makes no roll or catches nobody."""
    if form.burst or form.blast:
        return form.affects != "allies"
    spreading = (step for step in form.steps if isinstance(step, steps.Zone | steps.Around))
    return form.target == "enemy" or any(step.affects != "allies" for step in spreading)


def _reached(fight: Fight, cast: Use, form: Form, subjects: list[Creature]) -> list[Creature]:
    """Its targets, and those on whom its zones would open."""
    zones = (step for step in form.steps if isinstance(step, steps.Zone))
    inside = (each for zone in zones for each in reach.in_zone(fight, cast, zone, subjects))
    return list(dict.fromkeys([*subjects, *inside]))


def prepare(
    fight: Fight, me: Creature, power: Power, aim: Aim, stated: Described = UNSTATED, also: str = ""
) -> tuple[Use, list[Creature], Plan]:
    """Every check, and whom the power would act on."""
    if not recharge.charged(me, power):
        raise Refused(f"{power.name} is spent. It may recharge as {me.name}’s turn ends.")
    if also and fight.board:
        raise Refused("On a map, who is caught comes from where creatures stand.")
    form, cast, plan = power.form, power_use(me, power), Plan(cost_of(fight, me, power))
    cast.stated = stated
    cast.near = [CREATURE.read(fight, me, name.strip()) for name in also.split(",") if name]
    if form.burst or form.blast:
        subjects = _in_area(cast, form, plan, _area(fight, me, power, aim, stated, also))
    elif form.target == "self":
        subjects = _on_self(fight, cast, aim)
    elif form.target == "space":
        subjects = _on_space(fight, cast, power, aim)
    else:
        subjects = [_on_creature(fight, cast, power, plan, aim)]
    _require_possible(fight, cast, form, subjects, plan)
    plan.forecast = lambda: _forecast(fight, cast, form, subjects)
    return cast, subjects, plan


def _area(fight: Fight, me: Creature, power: Power, aim: Aim, stated: Described, also: str) -> Area:
    form = power.form
    if form.target == "self" and not form.blast and me.at:
        return areas.burst_at(fight, me.at, form.burst, line_between(fight, me, me, stated))
    if aim is None:
        raise Refused(f"{power.name} needs a target{'' if fight.board else ', with no map'}.")
    if form.blast:
        return areas.blast(fight, me, aim, form.blast, stated, also)
    longest = form.burst if form.target == "self" else range_of(me, power)
    return areas.burst(fight, me, aim, form.burst, longest, stated, also)


def _in_area(cast: Use, form: Form, plan: Plan, area: Area) -> list[Creature]:
    plan.area, cast.centre = area.squares, area.centre
    cast.lines = {each.id: line for each, line in area.caught}
    caught = reach.on_side(cast.user, form.affects, (each for each, _ in area.caught))
    return [each for each in caught if not form.nature or reach.is_so(each, form.nature)]


def _on_self(fight: Fight, cast: Use, aim: Aim) -> list[Creature]:
    """With no map, a creature that is named is one that stands close by."""
    me = cast.user
    if aim is not None and aim is not me:
        if fight.board or isinstance(aim, Square):
            raise Refused(f"{cast.means.name} takes no target.")
        cast.near = [aim, *cast.near]
    return [me]


def _on_space(fight: Fight, cast: Use, power: Power, aim: Aim) -> list[Creature]:
    me = cast.user
    if aim is None or aim is me:
        if not power.form.has(steps.Summon):
            raise Refused(f"{power.name} needs a target.")
        return []
    area = areas.burst(fight, me, aim, 0, range_of(me, power), cast.stated)
    cast.centre = area.centre
    if area.centre is None and not isinstance(aim, Square):
        cast.near = [aim, *cast.near]
    return []


def _on_creature(fight: Fight, cast: Use, power: Power, plan: Plan, aim: Aim) -> Creature:
    me, form = cast.user, power.form
    target = me if aim is None and form.target == "ally" else aim
    if target is None or isinstance(target, Square):
        raise Refused(f"{power.name} needs a creature as its target.")
    if form.nature and not reach.is_so(target, form.nature):
        raise Refused(
            f"{power.name} needs a target that is {form.nature}, and {target.name} is not."
        )
    if form.shot:
        plan.line = strikes.shot(fight, cast, form.shot, target).line
    elif target is not me or form.target != "ally":
        longest = range_of(me, power)
        plan.line = line_to(fight, me, target, cast.stated, longest, melee=form.range == 1)
        cast.lines = {target.id: plan.line}
    plan.target, cast.centre = target, target.at
    return target


def _require_possible(
    fight: Fight, cast: Use, form: Form, subjects: Sequence[Creature], plan: Plan
) -> None:
    """Whatever the steps could not do is refused now, and what they will cover is shown."""
    me = cast.user
    for step in form.steps:
        if isinstance(step, steps.Leap) and subjects:
            if not senses.speed(fight, me):
                raise Refused(f"{me.name} cannot move, and so cannot use {cast.means.name}.")
            plan.path, plan.leaps = reach.flight(fight, me, subjects[0]), True
        elif isinstance(step, steps.Summon):
            # A creature's square stands for the room nearest to it.
            exact = cast.centre and not any(c.at == cast.centre for c in fight.creatures.values())
            summons.conjure(fight, me, summoned_sheet(step), cast.centre if exact else None)
            plan.area = plan.area or ([cast.centre] if cast.centre else [])
        elif isinstance(step, steps.Zone) and (centre := cast.centre or me.at):
            plan.area = on_map(fight).burst(centre, step.zone)


def _forecast(fight: Fight, cast: Use, form: Form, subjects: Sequence[Creature]) -> list[Sum]:
    """The first roll, against the first target who is not hidden."""
    seen = [each for each in subjects if not each.hidden][:1]
    for step in form.steps if seen else ():
        match step:
            case steps.Attack():
                return strikes.own_attacks(fight, cast, step, seen)[0].forecast()
            case steps.Shoot():
                return strikes.shot(fight, cast, step, seen[0]).forecast()
            case steps.Save():
                dc = checks.difficulty(cast.dc(step.save))
                return [checks.save_roll(fight, seen[0], step.save).forecast(), dc]
    return []
