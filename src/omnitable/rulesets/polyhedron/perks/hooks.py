"""Where perks meet the fifth-edition base. The game's own rules are built on top of this."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import cast

from omnitable.engine.combat.secrecy import is_sighted
from omnitable.engine.commands.offers import Offer
from omnitable.engine.commands.targets import destinations
from omnitable.engine.commands.verbs import Plan, Verb
from omnitable.engine.content.display import Gauge
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import Route
from omnitable.engine.play import Reaction, ReactionKind
from omnitable.engine.state.events import Harm
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.statuses import Status
from omnitable.grid import Board, Line, Tile
from omnitable.mechanics.fifth import budget, movement
from omnitable.mechanics.fifth.rolls import D20, Attack, Damage, Hit, Save
from omnitable.mechanics.fifth.rules import Fifth
from omnitable.rulesets.polyhedron.book.words import Selector
from omnitable.rulesets.polyhedron.combat import arms, damage
from omnitable.rulesets.polyhedron.combat.aiming import ignores_mark
from omnitable.rulesets.polyhedron.perks import frailty, offers, strikes, triggers, turn, uses
from omnitable.rulesets.polyhedron.perks.actions import QUICKENED, as_reactions
from omnitable.rulesets.polyhedron.perks.reaction_kinds import of_perks
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Options, Play, Sheet
from omnitable.rulesets.polyhedron.weapons import Weapon

_STAYS = "stays"  # it has paid less for something by promising not to move


class WithPerks(Fifth[Sheet, Options]):
    # Turns

    def outfit(self, creature: Creature) -> None:
        super().outfit(creature)
        uses.refill(creature)

    def begin_turn(self, play: Play, me: Creature) -> None:
        super().begin_turn(play, me)
        if me.sheet.perks and me.values["hp"]:
            triggers.start_turn(play, me)

    def rest(self, play: Play, who: Creature, long: bool) -> None:
        uses.refill(who, long)

    # Commands

    def offers(self, fight: Fight, me: Creature) -> Iterable[Offer]:
        usual = list(super().offers(fight, me))
        if fight.board and me.sheet.held.exempt("pays-on-leaving"):
            # A last step into difficult terrain is one cheaper than the map says.
            move = next(each for each in usual if each.verb is movement.move)
            move.targets = destinations(fight, me, budget.movement_left(fight, me) + 1)["targets"]
        return [*offers.on_turn(fight, me), *usual]

    def offers_off_turn(self, fight: Fight, me: Creature) -> Iterable[Offer]:
        return [*super().offers_off_turn(fight, me), *offers.off_turn(fight, me)]

    def quick_actions(self, fight: Fight, who: Creature) -> Collection[str]:
        return [
            action.does
            for _, action in who.sheet.held.actions()
            if action.does in QUICKENED and action.holds(turn.turn_tags(fight, who))
        ]

    def afford(self, fight: Fight, me: Creature, verb: Verb, plan: Plan) -> None:
        stays = plan.cost.unit == budget.MOVEMENT and me.effects.get(_STAYS)
        if stays and not me.values["action"]:
            raise Refused(f"{me.name} has used {stays.about}, and cannot move this turn.")
        super().afford(fight, me, verb, plan)

    def pay(self, play: Play, me: Creature, verb: Verb, plan: Plan) -> bool:
        paid = super().pay(play, me, verb, plan)
        if not me.sheet.perks:
            return paid
        if plan.cost.unit == budget.MOVEMENT and (stays := me.effects.pop(_STAYS, None)):
            me.values |= {"action": me.values["action"] - 1, "bonus": me.values["bonus"] + 1}
            play.note("{who} gives up {perk}, and pays with the action.", who=me, perk=stays.about)
        for perk, action in me.sheet.held.actions() if plan.cost == budget.BONUS else ():
            if "unmoved" in action.when and verb is QUICKENED.get(action.does):
                turn.for_this_turn(play.fight, me, _STAYS, about=perk.name)
        return paid

    # Moving

    def ground(self, board: Board, mover: Creature) -> Board:
        smooth = mover.sheet.perks and mover.sheet.held.exempt("ignores-difficult-terrain")
        return _smooth(board) if smooth else board

    def route_cost(self, fight: Fight, who: Creature, route: Route) -> int:
        if not (fight.board and who.at and route.path and who.sheet.perks):
            return route.length
        if who.sheet.held.exempt("ignores-difficult-terrain"):
            return len(route.path)
        if who.sheet.held.exempt("pays-on-leaving"):
            ends = [fight.board.step_cost(at, who.sheet.size) for at in (who.at, route.path[-1])]
            return route.length + ends[0] - ends[1]
        return route.length

    def gives_way(self, who: Creature, squares: int) -> int:
        return int(who.sheet.held.adjusted("pushed", squares))

    def soften_fall(self, play: Play, who: Creature, squares: int) -> int:
        return triggers.soften_fall(play, who, squares)

    # Attacks

    def require_readiable(self, fight: Fight, who: Creature, weapon: Weapon) -> None:
        arms.require_working(who, weapon)

    def reaction_kinds(self, creature: Creature) -> Iterable[ReactionKind]:
        return [*super().reaction_kinds(creature), *of_perks(creature)]

    def other_answers(self, who: Creature, target: Creature, weapon: Weapon) -> Iterable[Reaction]:
        return as_reactions(who, target, weapon)

    def wholly_covered(self, target: Creature, line: Line) -> bool:
        covered = line.cover == 3 and "lifted" not in target.effects
        return covered and target.sheet.held.exempt("small-target") is not None

    def adjust_roll(self, fight: Fight, roll: D20) -> None:
        if roll.kind == "check" and roll.who.sheet.perks:
            homebrew = fight.scene.skills.get(roll.name)
            name = homebrew.ability if homebrew else roll.name
            strikes.lean(roll.who.sheet.held, cast(Selector, name), roll)

    def adjust_attack(self, fight: Fight, attack: Attack) -> None:
        if strikes.has_perks(attack):
            strikes.adjust(fight, attack)

    def before_attack(self, play: Play, attacks: Sequence[Attack]) -> None:
        for attack in filter(strikes.has_perks, attacks):
            strikes.add_dice(play.fight, attack)

    def roll_damage(self, play: Play, attack: Attack, damage: Damage) -> Sum:
        rolled = super().roll_damage(play, attack, damage)
        if strikes.has_perks(attack):
            return strikes.steadied(play.fight, attack, damage, rolled)
        return rolled

    def after_attack(self, play: Play, attacks: Sequence[Attack]) -> None:
        fight, first = play.fight, attacks[0]
        me, weapon = first.who, first.means
        if strikes.has_perks(first):
            if fight.turn == me.id and isinstance(weapon, Weapon) and "power" not in first.tags:
                turn.remember_attack(fight, me, weapon, first.target, strikes.at_short_range(first))
            for attack in (each for each in attacks if each.hit):
                strikes.count_sneak_attack(fight, attack)
                triggers.after_hit(play, attack)

    def answer_attack(self, play: Play, who: Creature, targets: Sequence[Creature]) -> None:
        if ignores_mark(who, targets):
            triggers.mark_ignored(play, who)

    # Saves and damage

    def judge_save(self, play: Play, save: Save) -> None:
        if not save.passed:
            triggers.save_failed(play, save)

    def after_save(self, play: Play, save: Save) -> None:
        if save.passed and save.roll.name != "death":
            triggers.save_passed(play, save)

    def damage_avoided(self, play: Play, who: Creature) -> None:
        triggers.damage_avoided(play, who)

    def after_damage(self, play: Play, target: Creature, hit: Hit, harm: Harm) -> None:
        if damage.dropped(harm):
            # One who lit a fire and has since gone out of sight is not given away by the offer.
            unseen = "ongoing" in hit.tags and hit.source and not is_sighted(play.fight, hit.source)
            triggers.dropped(play, target, None if unseen else hit.source)
        if damage.became_bloodied(target, harm) and target.values["death_failures"] < 3:
            triggers.bloodied(play, target)

    def inflict(self, play: Play, target: Creature, status: Status, effect: Effect) -> bool:
        wary = status.id == "surprised" and target.sheet.held.exempt("never-surprised")
        if wary and self.conscious(target):
            return False
        return super().inflict(play, target, status, effect)

    def settle(self, play: Play, creature: Creature) -> None:
        super().settle(play, creature)
        frailty.settle(play, creature)

    def expire(self, play: Play, holder: Creature, name: str, effect: Effect) -> None:
        super().expire(play, holder, name, effect)
        arms.settle_jams(holder)

    def supplies(self, fight: Fight, creature: Creature) -> list[Gauge]:
        return [*super().supplies(fight, creature), *uses.gauges(creature)]


@lru_cache(maxsize=8)
def _smooth(board: Board) -> Board:
    return board.redrawn(tuple(row.replace(Tile.DIFFICULT, Tile.FLOOR) for row in board.rows))
