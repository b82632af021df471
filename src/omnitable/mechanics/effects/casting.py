"""Using a power: its cost, its range and its targets. What it does is in its steps."""

from collections.abc import Sequence

from msgspec import Struct

from omnitable.engine.commands.verbs import Cost, Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import line_between
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Landing, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.statuses import require_allowed
from omnitable.grid import Square
from omnitable.mechanics.effects import areas
from omnitable.mechanics.effects.kinds import Summon
from omnitable.mechanics.effects.kinds.rolls import Strike
from omnitable.mechanics.effects.power import Form, Power
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.step import Subjects
from omnitable.mechanics.effects.use import Use, known

Aim = AnyCreature | Square | None


class Cast(Struct, frozen=True):
    """A legal use of a power, worked out as far as it can be without dice."""

    use: Use
    aim: Aim
    subjects: Subjects
    plan: Plan

    def doing(self) -> Doing:
        play = yield self.plan
        self.perform(play)

    def perform(self, play: AnyPlay) -> None:
        use, aim, subjects, plan = self.use, self.aim, self.subjects, self.plan
        use.game.spend(play, use)
        form, me, power = use.means.form, use.user, use.means.title
        if plan.target and not use.living([plan.target]):  # a reaction has killed it
            what = "attack" if form.is_hostile else power
            play.note("{who}’s {what} comes to nothing.", who=me, what=what)
            play.cut_short()
        elif not (plan.target and form.steps and isinstance(form.steps[0], Strike)):
            where = " at {aim}" if isinstance(aim, Square) else " on {aim}"
            text = "{who} uses {power}" + where * (aim not in (None, me)) + "."
            facts = {"who": me, "power": power, "aim": aim}  # an attack names it in its own entry
            play.emit(Note(text, facts, landing=self._landing()))
        if form.is_area and not subjects and play.fight.board:
            play.note("Nobody is caught.", for_gm=True)
        use.game.perform(play, use, subjects)

    def _landing(self) -> Landing:
        use, aim, plan = self.use, self.aim, self.plan
        on = None if plan.area or isinstance(aim, Square) else aim or use.user
        form = use.means.form
        return Landing(use.means, on, plan.area, None if form.blast else use.centre, form.burst)


@special_verb(exploring=True)
def use(
    fight: AnyFight,
    me: AnyCreature,
    power: Power,
    target: AnyCreature | Square | None = None,
    *,
    also: str = "",
    stated: Described = UNSTATED,
) -> Doing:
    """Use a power. With no map, `also=b,c` names the others whom it reaches."""
    return prepare(powers_of(fight).use_of(fight, me, power), target, stated, also).doing()


def takes_enemy(fight: AnyFight, form: Form) -> bool:
    """Whether it is aimed at one. With no map, so is whatever would reach those close by."""
    reaches = form.is_area or form.has_harmful_zone
    if form.target in ("self", "ally") and not form.blast:
        return reaches and not fight.board
    return form.target == "enemy" or reaches


def prepare(use: Use, aim: Aim, stated: Described = UNSTATED, also: str = "") -> Cast:
    """Make every check, and find whom the power would act on. It changes nothing."""
    return aimed_at(use, cost_of(use.fight, use.user, use.means), aim, stated, also)


def cost_of(fight: AnyFight, me: AnyCreature, power: Power) -> Cost:
    """Or a refusal, if it cannot be used on anyone."""
    game = powers_of(fight)
    if reason := game.why_not(fight, me, power):
        raise Refused(reason)
    if fight.exploring and power.form.hurts(fight.scene.statuses):
        raise Refused(f"{power.name} is hostile, so it has to wait until the GM starts a fight.")
    require_allowed(fight, me, "power")
    cost = game.cost(fight, me, power)
    if power.form.is_hostile:
        require_allowed(fight, me, "attack")
    return cost


def aimed_at(use: Use, cost: Cost, aim: Aim, stated: Described = UNSTATED, also: str = "") -> Cast:
    """The checks that depend on where it is aimed."""
    fight, form, plan = use.fight, use.means.form, Plan(cost)
    if also and (fight.board or not form.spreads):
        raise Refused("Only a power that spreads, with no map, is told who else it catches.")
    use.stated, use.near, use.cost = stated, areas.named(fight, also) if also else (), cost
    if form.is_area:
        subjects = _in_area(use, form, plan, _area(use, form, aim, also))
    elif form.target == "self":
        subjects = _on_self(use, aim)
    elif form.target == "space":
        subjects = _on_space(use, form, aim)
    else:
        subjects = [_on_creature(use, form, plan, aim)]
    for step in form.steps:
        step.check(use, subjects, plan)
    plan.forecast = plan.forecast or (lambda: _forecast(use, form, subjects))
    return Cast(use, aim, subjects, plan)


def _area(use: Use, form: Form, aim: Aim, also: str) -> areas.Area:
    fight, me = use.fight, use.user
    if form.target == "self" and not form.blast and me.at:
        line = line_between(fight, me, me, use.stated)
        return areas.burst_at(fight, me.at, form.burst, line, me.sheet.size)
    if aim is None:
        raise Refused(f"{use.means.name} needs a target{'' if fight.board else ', with no map'}.")
    if form.blast:
        return areas.blast(fight, me, aim, form.blast, use.stated, also)
    longest = form.burst if form.target == "self" else use.game.range_of(me, use.means)
    return areas.burst(fight, me, aim, form.burst, longest, use.stated, also)


def _in_area(use: Use, form: Form, plan: Plan, area: areas.Area) -> Subjects:
    plan.area, use.centre, use.line = area.squares, area.centre, area.line
    use.lines = {each.id: line for each, line in area.caught}
    caught = use.on_side(form.affects, (each for each, _ in area.caught))
    return [c for c in caught if not form.nature or use.game.is_so(use.fight, c, form.nature)]


def _on_self(use: Use, aim: Aim) -> Subjects:
    """With no map, a creature that is named is one that stands close by."""
    if aim is not None and aim is not use.user:
        if use.fight.board or isinstance(aim, Square) or not use.means.form.spreads:
            raise Refused(f"{use.means.name} works only on its user, and takes no target.")
        use.near = [aim, *use.near]
    return [use.user]


def _on_space(use: Use, form: Form, aim: Aim) -> Subjects:
    me = use.user
    if aim is None or (aim is me and form.has(Summon)):
        if not form.has(Summon):
            raise Refused(f"{use.means.name} needs a target.")
        return []
    area = areas.burst(use.fight, me, aim, 0, use.game.range_of(me, use.means), use.stated)
    use.centre, use.line = area.centre, area.line
    if area.centre is None and not isinstance(aim, Square):
        use.near = [aim, *use.near]
    return []


def _on_creature(use: Use, form: Form, plan: Plan, aim: Aim) -> AnyCreature:
    me, name, game = use.user, use.means.name, use.game
    target = me if aim is None and form.target == "ally" else aim
    if target is None:
        raise Refused(f"{name} needs a target.")
    if isinstance(target, Square):
        raise Refused(f"{name} needs a creature as its target.")
    if form.nature and not game.is_so(use.fight, target, form.nature):
        raise Refused(f"{name} needs a target that is {form.nature}, and {target.name} is not.")
    longest, melee = game.range_of(me, use.means), form.range == 1
    if form.shot:
        plan.line = form.shot.line_of_fire(use, target)
    elif form.target != "ally":
        plan.line = game.line_to(use.fight, me, target, use.stated, longest, melee)
    elif target is not me:
        plan.line = game.line_to_ally(use, target, longest, melee)
    if plan.line:
        use.line, use.lines = plan.line, {target.id: plan.line}
    plan.target, use.centre = target, target.at
    return target


def _forecast(use: Use, form: Form, subjects: Subjects) -> Sequence[Sum]:
    """The first roll, against the first target who is not hidden."""
    for target in known(subjects)[:1]:
        for step in form.steps:
            if found := step.forecast(use, target):
                return found
    return ()
