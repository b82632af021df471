"""The moments at which statuses and waiting steps act. A game calls each where its rules say."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from omnitable.engine.content import display
from omnitable.engine.map.space import squares_of
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Harm
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Sum
from omnitable.mechanics.effects.kinds import Summon, Trigger, Zone
from omnitable.mechanics.effects.kinds.lasting import TRIGGERED, Waiting
from omnitable.mechanics.effects.kinds.rolls import is_against_damage
from omnitable.mechanics.effects.kinds.summons import SUMMONED, summoned, summoned_by
from omnitable.mechanics.effects.power import Power
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.status import Status
from omnitable.mechanics.effects.step import Step, every_step, run

K = TypeVar("K", bound=Step)

ONGOING = "ongoing"  # the tag of what a status does


def start_turn(play: AnyPlay, me: AnyCreature) -> None:
    """Its statuses take their steps, in the order of the game's list, and then zones do."""
    fight = play.fight
    clear_away_summons(play)
    if not fight.scene.ticking.keys().isdisjoint(me.effects):
        for id, status in fight.scene.ticking.items():
            if id in me.effects and isinstance(status, Status):
                use = powers_of(fight).use_of(fight, me, status)
                use.tags = frozenset([ONGOING])
                run(play, use, status.each_turn, [me])
    for (_, _, _, lasting, use), zone in _zones(fight):
        squares = zone.squares(use, lasting.centre)
        inside = me.id in lasting.members or any(each in squares for each in squares_of(fight, me))
        if inside and use.on_side(zone.affects, [me]):
            play.note("{who} is within {power}.", who=me, power=use.means)
            run(play, use, zone.do, [me])


def end_turn(play: AnyPlay, me: AnyCreature) -> None:
    roll_to_end(play, me)
    run_summons(play, me)


def roll_to_end(play: AnyPlay, me: AnyCreature) -> None:
    """One save for each status that a save ends."""
    for id in [*me.effects]:
        if not ((effect := me.effects.get(id)) and (ending := effect.ending)):
            continue
        fight, game = play.fight, powers_of(play.fight)
        if ending.delayed:
            me.effects[id] = replace(effect, ending=replace(ending, delayed=False))
            continue
        use = game.use_of(fight, me, fight.scene.statuses[ending.status or id])
        with game.saving(play, use, [me], ending.save, Sum("DC", ending.difficulty)) as passed:
            if passed[me]:
                if not ending.status:
                    game.relieve(play, me, use.means)
                elif me.effects.pop(id, None):
                    play.note("{status} ends for {who}.", "status", status=use.means, who=me)
                    fight.rules.expire(play, me, id, effect)
                if is_against_damage(fight, getattr(use.means, "each_turn", ())):
                    game.damage_avoided(play, me)


def run_summons(play: AnyPlay, owner: AnyCreature) -> None:
    fight = play.fight
    if (drones := summoned(fight) and summoned_by(fight, owner)) and _commands(fight, owner):
        for waiting, step in _waiting(fight, drones, Summon):
            stands_by = fight.exploring and step.affects != "allies"
            if not stands_by and waiting.use.game.can_act(fight, waiting.holder):
                step.act(play, waiting.use, waiting.holder)


def clear_away_summons(play: AnyPlay) -> None:
    """After each command. One goes when it is destroyed, its time is up, or its owner falls."""
    fight = play.fight
    for drone in summoned(fight):
        owner = fight.creatures.get(drone.effects[SUMMONED].about)
        if not (_waiting(fight, [drone], Summon) and owner and _commands(fight, owner)):
            if fight.rules.takes_room(drone):
                play.note("{who} shuts down.", "status", who=drone)
            powers_of(fight).dismiss(play, drone)


def _commands(fight: AnyFight, owner: AnyCreature) -> bool:
    return fight.rules.conscious(owner) and not owner.aside


def dismiss_summons(play: AnyPlay) -> None:
    """As the fight ends."""
    for drone in summoned(play.fight):
        powers_of(play.fight).dismiss(play, drone)


def after_hit(
    play: AnyPlay, attacker: AnyCreature, target: AnyCreature, melee: bool, tags: Iterable[str] = ()
) -> None:
    """An attack has hit, and its damage has been dealt."""
    if target.effects and TRIGGERED not in tags and play.fight.rules.conscious(target):
        set_off(play, target, ["hit", "hit-in-melee"][: 1 + melee], attacker)


def after_harm(play: AnyPlay, target: AnyCreature, harm: Harm, by: AnyCreature | None) -> None:
    """Its bars are down, and it has not yet fallen."""
    if not (target.effects and harm.changes):
        return
    last = harm.changes[-1]
    if last.bar == play.fight.rules.bars[-1].key:
        if last.before > 0 >= last.after:
            set_off(play, target, ["drops"], by)
        elif last.before > target.maxima[last.bar] // 2 >= last.after:
            set_off(play, target, ["bloodied"], by)


def set_off(
    play: AnyPlay, holder: AnyCreature, moments: Sequence[str], by: AnyCreature | None
) -> None:
    for waiting, step in _waiting(play.fight, [holder], Step):
        if isinstance(step, Summon) and "drops" in moments:
            use, near = waiting.use, [by] if by else []
            use = replace(use, origin=holder, near=near, tags=use.tags | {TRIGGERED})
            run(play, use, step.destroyed, [holder])
        elif isinstance(step, Trigger) and step.when in moments:
            step.go_off(play, waiting, by)


def zones_shown(fight: AnyFight) -> Iterator[display.Zone]:
    for (_, _, _, lasting, use), zone in _zones(fight):
        icon = getattr(use.means, "icon", None) or "blast"
        names = list(map(str, zone.squares(use, lasting.centre)))
        yield display.Zone(label=use.means.name, icon=icon, team=use.user.team, squares=names)


def _zones(fight: AnyFight) -> list[tuple[Waiting, Zone]]:
    """It is asked as each turn starts, and seldom is any step waiting."""
    found = []
    for holder in fight.creatures.values():
        for effect in holder.effects.values():
            if effect.lasting is not None:
                found += _waiting(fight, [holder], Zone)
                break
    return found


def _waiting(
    fight: AnyFight, holders: Iterable[AnyCreature], kind: type[K]
) -> list[tuple[Waiting, K]]:
    """A step whose owner has left the fight, or lost the power, waits for nothing."""
    found = []
    for holder in holders:
        for key, effect in holder.effects.items():
            if (lasting := effect.lasting) is None or lasting.owner not in fight.creatures:
                continue
            owner = fight.creatures[lasting.owner]
            means = owner.sheet.carried_by_id.get(lasting.means)
            if isinstance(step := _step_of(means, lasting.place), kind):
                use = powers_of(fight).use_of(fight, owner, means)
                use.waited = True
                found.append((Waiting(holder, key, effect, lasting, use), step))
    return found


def _step_of(means: object, place: int) -> Step | None:
    if isinstance(means, Power):
        steps = means.form.every_step
    else:
        steps = tuple(every_step(getattr(means, "steps", ())))
    return steps[place] if place < len(steps) else None
