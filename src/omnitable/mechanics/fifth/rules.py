"""The base as the engine meets it. A game that overrides one of these methods calls it too."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from omnitable.engine.combat.durations import is_timed, lingering, run_out
from omnitable.engine.commands.offers import Offer
from omnitable.engine.commands.verbs import Cost, Plan, Verb
from omnitable.engine.content.display import Bar, Gauge
from omnitable.engine.content.models import Weapon
from omnitable.engine.gm import overrides
from omnitable.engine.play import ONE_OFF, Play, ReactionKind
from omnitable.engine.roles import Roles
from omnitable.engine.state.fight import Creature, Effect, Fight, Opt
from omnitable.engine.state.modifiers import Part, Sum
from omnitable.engine.state.statuses import Status
from omnitable.mechanics.effects.moments import dismiss_summons
from omnitable.mechanics.fifth import (
    actions,
    budget,
    calls,
    grappling,
    hands,
    health,
    movement,
    offers,
    reactions,
    rests,
)
from omnitable.mechanics.fifth.aiming import COVERS
from omnitable.mechanics.fifth.checks import check_roll, save
from omnitable.mechanics.fifth.conditions import DEADLY_EXHAUSTION
from omnitable.mechanics.fifth.hooks import Hooks
from omnitable.mechanics.fifth.rolls import Hit
from omnitable.mechanics.fifth.senses import applies, exhaustion, speed
from omnitable.mechanics.fifth.sheets import S
from omnitable.mechanics.initiative import end, roll_for_order

VERBS = (
    *(movement.move, movement.prone, movement.stand, movement.door),
    *(actions.dash, actions.disengage, actions.dodge, actions.assist, actions.hide, actions.search),
    *(grappling.grapple, grappling.shove, actions.escape, actions.release, actions.subdue),
    *(reactions.ready, reactions.fire, reactions.opportunity_attack),
    *(actions.stabilise, hands.swap, calls.check, rests.hit_die, end),
)
GM_VERBS = (
    *overrides.VERBS,
    *(calls.call_check, calls.save, calls.contest, calls.fall, calls.temp_hp, calls.surprise),
    rests.rest,
)
_AT_ZERO = ("dying", "dead")
_OUT = ("unconscious", "dying", "stable")


class Fifth(Hooks[S, Opt]):
    verbs: Sequence[Verb] = VERBS
    gm_verbs: Sequence[Verb] = GM_VERBS
    bars: Sequence[Bar] = health.BARS
    each_turn: Sequence[str] = ("dying",)
    covers = COVERS
    object_cost = budget.FREE_ACTION
    roles = Roles(
        end="end",
        attack="attack",
        check="check",
        dead="dead",
        save="save",
        dying="dying",
        prone="prone",
        summoned="summoned",
    )
    marks: Sequence[str] = ("crowded", "dropped", "on-the-move")
    counters: Sequence[str] = (
        *("action", "attacks_left", "attacks_made", "bonus", "dashes", "death_failures"),
        *("death_successes", "free", "hit_dice", "moved", "movement", "reaction"),
    )

    # Turns

    def outfit(self, creature: Creature[S]) -> None:
        creature.fill("hp", creature.sheet.hp)
        creature.fill("temp_hp", 0)
        creature.fill("hit_dice", creature.sheet.hit_dice)
        creature.values |= budget.SPENT | budget.UNMOVED | health.NO_DEATH_SAVES | {"reaction": 1}

    def start_by_surprise(
        self, play: Play[S, Opt], order: Sequence[str], caught: Sequence[Creature[S]]
    ) -> None:
        for each in caught:
            self.inflict(play, each, self.statuses["surprised"], Effect())
        self.start(play, order)

    def order_round(self, play: Play[S, Opt]) -> Sequence[str]:
        """Initiative is rolled once. The tied roll off."""
        if play.fight.order:
            return play.fight.order
        order = roll_for_order(play, lambda who, purpose: self._roll_initiative(play, who))
        return [each.id for each in order]

    def join(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        fight = play.fight
        scores = [fight.creatures[id].values.get("initiative") for id in fight.order]
        if creature.id in fight.order or not self.has_turns(creature) or not any(scores):
            super().join(play, creature)
            return
        mine = creature.values["initiative"] = self._roll_initiative(play, creature).total
        play.note(
            "{who} rolls {n} for initiative.",
            "check",
            who=creature,
            n=mine,
            vaguely="{who} rolls initiative.",
        )
        slower = (n for n, score in enumerate(scores) if score is not None and score < mine)
        place = next(slower, len(scores))
        fight.order = (*fight.order[:place], creature.id, *fight.order[place:])

    def leave(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        super().leave(play, creature)
        movement.loosen_grips(play)

    def begin_turn(self, play: Play[S, Opt], me: Creature[S]) -> None:
        me.values |= budget.FRESH | budget.UNMOVED
        me.effects.pop("resting", None)
        if "dying" in me.effects:
            health.death_save(play, me)

    def finish_turn(self, play: Play[S, Opt], me: Creature[S]) -> None:
        me.values |= budget.SPENT
        if not is_timed(me, "surprised"):
            me.effects.pop("surprised", None)

    def end_combat(self, play: Play[S, Opt]) -> None:
        dismiss_summons(play)
        for each in play.fight.creatures.values():
            run_out(play, each, _OUT)
            down = () if each.values["hp"] else ("unconscious", "prone")
            each.effects = {
                name: effect
                for name, effect in each.effects.items()
                if name in down or name == ONE_OFF or name in lingering(play.fight, each)
            }
            each.values |= budget.SPENT | budget.UNMOVED | {"reaction": 1}
            each.values.pop("initiative", None)
            self.settle(play, each)

    # With no fight on

    def recover(self, creature: Creature[S]) -> None:
        creature.effects.pop("resting", None)

    def idle_turn(self, play: Play[S, Opt], me: Creature[S]) -> None:
        if "dying" in me.effects:
            health.death_save(play, me)
        super().idle_turn(play, me)

    def before_fight(self, play: Play[S, Opt]) -> None:
        super().before_fight(play)
        for each in play.fight.creatures.values():
            each.effects.pop("resting", None)

    # Commands

    def offers(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterable[Offer]:
        """A game puts its attacks and powers before these."""
        return [
            *offers.moves(fight, me),
            *offers.swap(fight, me),
            *offers.tactics(fight, me),
            offers.END,
        ]

    def offers_off_turn(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterable[Offer]:
        return offers.off_turn(fight, me)

    def gm_offers(self, fight: Fight[S, Opt]) -> Iterable[Offer]:
        return offers.for_gm(fight)

    def afford(self, fight: Fight[S, Opt], me: Creature[S], verb: Verb, plan: Plan) -> None:
        budget.require(fight, me, plan.cost)

    def reaction_kinds(self, creature: Creature[S]) -> Iterable[ReactionKind]:
        return [reactions.OPPORTUNITY_ATTACK, reactions.READIED_ATTACK]

    def pay(self, play: Play[S, Opt], me: Creature[S], verb: Verb, plan: Plan) -> bool:
        budget.spend(play.fight, me, plan.cost)
        if plan.cost == budget.REACTION:
            me.effects.pop("readied", None)
        return True

    def weapons(self, creature: Creature[S]) -> Sequence[Weapon]:
        return (self.unarmed, *creature.sheet.weapons)

    # Creatures

    conscious = staticmethod(health.conscious)  # asked so often that a second call would show

    def has_speed(self, fight: Fight[S, Opt], creature: Creature[S]) -> bool:
        return speed(fight, creature) > 0

    def displaced(self, play: Play[S, Opt], creature: Creature[S], squares: int) -> None:
        movement.arrive(play, creature, squares, forced=True)

    def blocks(self, creature: Creature[S], mover: Creature[S]) -> bool:
        """An enemy two sizes larger or smaller can be passed."""
        gap = abs(creature.sheet.size.rank - mover.sheet.size.rank)
        return gap < 2 and self.conscious(creature)

    def damage(
        self, play: Play[S, Opt], target: Creature[S], amount: int, type: str | None
    ) -> None:
        hit = Hit([Part(Sum("Damage", amount), type or self.usual_damage)])
        health.suffer(play, target, "the GM", hit)

    def heal(self, play: Play[S, Opt], target: Creature[S], amount: int) -> None:
        health.restore(play, target, "the GM", Sum("Healing", amount))

    def settle(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        health.settle(play, creature)
        movement.loosen_grips(play)

    def roll_save(self, play: Play[S, Opt], who: Creature[S], name: str, difficulty: Sum) -> bool:
        return save(play, who, name, difficulty)

    def inflict(
        self, play: Play[S, Opt], target: Creature[S], status: Status, effect: Effect
    ) -> bool:
        name = status.id
        if name in target.sheet.immune or "dead" in target.effects:
            return False
        if name == "poisoned" and "petrified" in target.effects:
            return False
        if name in ("dying", "stable") and effect.until:
            if target.values["hp"]:  # it keeps them, to get up with
                health.knock_out(target, effect)
            target.effects.pop("stable" if name == "dying" else "dying", None)
            target.effects[name] = effect
            self.settle(play, target)
            return True
        if name == "exhaustion":
            target.effects[name] = replace(effect, amount=exhaustion(target) + 1)
            target.values["hp"] = min(target.values["hp"], health.most_hp(target))
            name = "dead" if exhaustion(target) >= DEADLY_EXHAUSTION else name
        elif name == "unconscious":
            health.knock_out(target, effect if target.values["hp"] else Effect())
        elif name == "stable":
            health.lay_out(target)
        elif name not in _AT_ZERO:
            target.effects[name] = effect
        if "dodging" in target.effects and not applies(
            play.fight, target, play.fight.scene.statuses["dodging"]
        ):
            del target.effects["dodging"]
        if name in _AT_ZERO:  # these follow from hit points, so those are what is changed
            target.values |= {"hp": 0, "death_failures": 3 if name == "dead" else 0}
            target.effects.pop("stable", None)
        self.settle(play, target)
        return True

    def expire(self, play: Play[S, Opt], holder: Creature[S], name: str, effect: Effect) -> None:
        if name == "exhaustion" and effect.amount > 1:
            holder.effects[name] = Effect(amount=effect.amount - 1)
        elif name == "dying" and not holder.values["hp"]:
            health.lay_out(holder)
        if name in _OUT:
            self.settle(play, holder)

    def clear(self, play: Play[S, Opt], target: Creature[S], status: Status) -> None:
        if status.id == "dying":
            health.stabilise(play, target)
        elif status.id in ("unconscious", "dead") and status.id in target.effects:
            target.values["hp"] = max(1, target.values["hp"])
            target.maxima["hp"] = max(1, target.maxima["hp"])
            target.effects.pop("unconscious", None)
        else:
            target.effects.pop(status.id, None)
        self.settle(play, target)
        self.join(play, target)

    # Describing

    def values_of(self, fight: Fight[S, Opt], creature: Creature[S]) -> dict[str, int]:
        return creature.values | {"movement": budget.movement_left(fight, creature)}

    def budget(self, fight: Fight[S, Opt], creature: Creature[S]) -> list[Gauge]:
        return budget.gauges(fight, creature)

    def supplies(self, fight: Fight[S, Opt], creature: Creature[S]) -> list[Gauge]:
        values, most = creature.values, creature.maxima["hit_dice"]
        if "dying" in creature.effects:
            return [
                Gauge(label=f"Death saves {word}", now=values[key], most=3, key=key)
                for word, key in (("made", "death_successes"), ("failed", "death_failures"))
            ]
        if not (most and creature.sheet.death_saves):
            return []
        label = f"Hit Dice (d{creature.sheet.hit_die})"
        return [Gauge(label=label, now=values["hit_dice"], most=most, key="hit_dice")]

    def price(self, cost: Cost) -> str:
        if cost.unit == budget.MOVEMENT:
            return self.measure(cost.amount)
        return budget.NAMES[cost.unit] if cost.amount else "Free"

    def length(self, squares: int) -> str:
        return self.measure(squares * self.per_square)

    def _roll_initiative(self, play: Play[S, Opt], who: Creature[S]) -> Sum:
        roll = check_roll(play.fight, who, self.initiative)
        roll.label = "Initiative"
        return roll.roll(play)
