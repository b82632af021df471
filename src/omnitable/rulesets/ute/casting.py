"""A talent from aim to effect. What each one does is in its data."""

from collections.abc import Sequence
from typing import NamedTuple

from omnitable.engine.arguments import Described
from omnitable.engine.errors import Refused
from omnitable.engine.events import Damaged, Moved, Note
from omnitable.engine.modifiers import add_up
from omnitable.engine.space import on_map, standing_on, steps_between
from omnitable.engine.state import Effect, Until
from omnitable.engine.verbs import Cost, Plan
from omnitable.grid import Line, Square
from omnitable.mechanics.targeting import line_to_blast, require_range, usual_distance
from omnitable.rulesets.ute import budget, deployment, uses
from omnitable.rulesets.ute.afflictions import afflict
from omnitable.rulesets.ute.health import conscious, restore, roll_harm, settle
from omnitable.rulesets.ute.pushes import Obstacle, collide, push
from omnitable.rulesets.ute.rolls import attribute_bonus, save_difficulty
from omnitable.rulesets.ute.saves import saves
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.statuses import DOWNED
from omnitable.rulesets.ute.strikes import Strike, line_of_fire, require_clear
from omnitable.rulesets.ute.talents import LASTING, Talent
from omnitable.rulesets.ute.terrain import way_to


class Cast(NamedTuple):
    """A legal use of a talent, worked out as far as it can be without dice."""

    me: Creature
    talent: Talent
    targets: Sequence[Creature] = ()
    line: Line | None = None  # to a single target
    square: Square | None = None  # where a blast or a device lands
    area: Sequence[Square] = ()
    run_up: Sequence[Square] = ()
    into: Obstacle | None = None  # with no map, what a push ends against

    def plan(self) -> Plan:
        plan = Plan(Cost(1, self.talent.action), line=self.line, path=self.run_up, area=self.area)
        if self.line:
            target = plan.target = self.targets[0]
            if self.talent.attack:
                plan.forecast = self.strike(target).forecast
            elif self.talent.save:
                plan.forecast = lambda: [save_difficulty(self.me, self.talent.attribute)]
        return plan

    def perform(self, play: Play) -> None:
        me, talent = self.me, self.talent
        emergency = uses.spend_use(play.fight, me, talent)
        if talent.charge:
            play.emit(Moved(me, "charges", [me.at, *self.run_up] if me.at else []))
            me.at = self.run_up[-1] if self.run_up else me.at
            me.effects.pop("in-cover", None)
        if talent.deploys:
            deployment.deploy(play, me, talent, talent.deploys, self.square)
        elif not (talent.attack and self.line):
            self._announce(play)
        for target in self.targets:
            if target.id in play.fight.creatures and self._connects(play, target):
                self._hinder(play, target)
                self._help(play, target)
        if emergency:
            uses.overreach(play, me, talent)

    def _announce(self, play: Play) -> None:
        target = self.targets[0] if self.line else None
        where = " at {square}." if self.square else " on {target}." if target else "."
        facts = {"who": self.me, "talent": self.talent, "square": self.square, "target": target}
        play.emit(Note("{who} uses {talent}" + where, facts))

    def _connects(self, play: Play, target: Creature) -> bool:
        """Make the attack or the save, and deal any damage."""
        me, talent = self.me, self.talent
        if talent.attack:
            return self.strike(target).land(play)
        if saves(play, target, talent, me):
            return False
        if talent.damage:
            bonus = attribute_bonus(me, talent.attribute)
            done = roll_harm(play, me, target, talent.damage, bonus, talent.damage_type)
            play.emit(Damaged(target, talent.name, done, me.id))
            settle(play, target)
        return True

    def strike(self, target: Creature) -> Strike:
        covered = self.line.cover > 0 if self.line else "in-cover" in target.effects
        return Strike.by_talent(self.me, target, self.talent, covered)

    def _hinder(self, play: Play, target: Creature) -> None:
        me, talent, present = self.me, self.talent, play.fight.creatures
        if talent.push and target.id in present:
            metres = talent.push - bool(self.into)  # what it ends against fills the last one
            found = push(play, me, target, metres, "is thrown") if metres else None
            obstacle = found or self.into
            if obstacle and talent.collision:
                collide(play, me, target, obstacle, talent.collision)
        for status in talent.inflicts if target.id in present and conscious(target) else ():
            until = None if status in LASTING else Until(me.id, "end", talent.turns)
            afflict(play, target, status, until, me.id)

    def _help(self, play: Play, target: Creature) -> None:
        me, talent = self.me, self.talent
        if talent.grants == "adrenaline":
            target.effects["adrenaline"] = Effect(Until(target.id, "end", 0))
        if talent.grants == "dodging":
            target.effects["dodging"] = Effect(Until(me.id, "start"))
        # Only Medi-Gel gets the fallen up.
        if talent.restores and talent.amount and conscious(target):
            roll = play.roll(me, talent.name, talent.amount)
            amount = add_up(talent.name, attribute_bonus(me, talent.attribute), roll)
            restore(play, target, talent.name, talent.restores, amount)


def aim(
    fight: Fight, me: Creature, talent: Talent, target: Creature | Square | None, stated: Described
) -> Cast:
    """Check a use of a talent, changing nothing."""
    uses.require_usable(me, talent)
    square = target if isinstance(target, Square) else None
    if talent.deploys and (square or target in (None, me)):
        spot = deployment.choose_spot(fight, me, talent, square)
        return Cast(me, talent, square=spot, area=[spot] if spot else ())
    if not talent.hostile and target in (None, me):
        return Cast(me, talent, [me])
    if talent.target == "self":
        wanted = "a square, or nothing" if talent.deploys else "no target"
        raise Refused(f"{talent.name} takes {wanted}.")
    if target is None:
        raise Refused(f"{talent.name} needs a target.")
    if talent.target == "area" and (centre := target if isinstance(target, Square) else target.at):
        return _blast(fight, me, talent, centre, stated)
    if isinstance(target, Square):
        raise Refused(f"{talent.name} needs a creature as its target.")
    line = line_of_fire(fight, me, target, stated, usual_distance(talent.range))
    require_range(talent.name, talent.range, line)
    run_up = _run_up(fight, me, talent, target) if talent.charge else ()
    return Cast(me, talent, [target], line, run_up=run_up)


def _blast(fight: Fight, me: Creature, talent: Talent, centre: Square, stated: Described) -> Cast:
    line = line_to_blast(fight, me, centre, stated)
    require_clear(me, centre, line)
    require_range(talent.name, talent.range, line)
    area = on_map(fight).burst(centre, talent.radius)
    caught = [each for each in standing_on(fight, area) if DOWNED not in each.effects]
    return Cast(me, talent, caught, square=centre, area=area)


def _run_up(fight: Fight, me: Creature, talent: Talent, target: Creature) -> Sequence[Square]:
    if "prone" in me.effects:
        raise Refused(f"{me.name} is Prone, and {talent.name} needs movement.")
    budget.require_speed(me)
    return way_to(fight, me, target, 1, talent.range) if steps_between(me, target) > 1 else ()
