"""What a power leaves behind: zones, triggers, drones and dominated minds.

A lasting step waits as an effect named after its power, its place in the tree, and its user.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from omnitable.engine import display
from omnitable.engine.errors import Refused
from omnitable.engine.roster import dismiss
from omnitable.engine.secrecy import is_secret
from omnitable.engine.space import Route, has_room, reachable, squares_of, steps_between, walk
from omnitable.engine.state import Effect
from omnitable.grid import Square, distance
from omnitable.mechanics.fifth import budget, health, movement, senses, summons
from omnitable.mechanics.fifth.attacks import strike
from omnitable.mechanics.fifth.rolls import Attack
from omnitable.rulesets.polyhedron import arms
from omnitable.rulesets.polyhedron.afflictions import drop_marks_of
from omnitable.rulesets.polyhedron.aiming import aimed
from omnitable.rulesets.polyhedron.powers import reach, steps
from omnitable.rulesets.polyhedron.powers.running import run
from omnitable.rulesets.polyhedron.powers.uses import Use, power_use, weapon_use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play

TRIGGERED = "triggered"  # an attack with this tag sets off no other trigger


class Waiting(NamedTuple):
    key: str
    effect: Effect
    use: Use
    step: steps.Step


def waiting_on(fight: Fight, holder: Creature) -> list[Waiting]:
    """One whose owner has left the fight, or lost the power, waits for nothing."""
    found = []
    for key, effect in holder.effects.items():
        if "#" not in key:
            continue
        id, place, whose = key.split("#")
        owner = fight.creatures.get(whose)
        if owner and (use := _use_of(owner, id)) and int(place) < len(use.tree):
            use.waited = True
            found.append(Waiting(key, effect, use, use.tree[int(place)]))
    return found


def _use_of(owner: Creature, id: str) -> Use | None:
    for power in owner.sheet.powers:
        if power.id == id:
            return power_use(owner, power)
    return next((weapon_use(owner, each) for each in owner.sheet.weapons if each.id == id), None)


def set_off(play: Play, holder: Creature, moments: Sequence[str], by: Creature | None) -> None:
    """A hit's trigger acts on the attacker, and any other on its holder."""
    for key, effect, use, step in waiting_on(play.fight, holder):
        use = replace(use, near=[by] if by else [], tags=use.tags | {TRIGGERED})
        if isinstance(step, steps.Summon) and "drops" in moments:
            run(play, replace(use, origin=holder), step.destroyed, [holder])
        elif isinstance(step, steps.Trigger) and step.when in moments:
            if effect.amount == 1 or step.when == "drops":
                holder.effects.pop(key, None)
            elif effect.amount:
                holder.effects[key] = effect._replace(amount=effect.amount - 1)
            run(play, use, step.do, [by] if by and step.when.startswith("hit") else [holder])


def after_hit(play: Play, attack: Attack) -> None:
    target = attack.target
    if target.effects and attack.hit and TRIGGERED not in attack.tags and health.conscious(target):
        set_off(play, target, ["hit", "hit-in-melee"][: 1 + attack.melee], attack.who)


def _zones(fight: Fight) -> Iterator[tuple[Waiting, steps.Zone, Sequence[Square]]]:
    for owner in [each for each in fight.creatures.values() if each.effects]:
        for waiting in waiting_on(fight, owner):
            if isinstance(step := waiting.step, steps.Zone):
                centre = owner.at if step.follows else reach.as_square(waiting.effect.amount)
                yield (
                    waiting,
                    step,
                    fight.board.burst(centre, step.zone) if fight.board and centre else (),
                )


def start_in_zones(play: Play, me: Creature) -> None:
    for (_, effect, use, _), step, squares in _zones(play.fight):
        inside = me.id in effect.about.split() or any(each in squares for each in squares_of(me))
        if inside and reach.on_side(use.user, step.affects, [me]):
            play.note("{who} is within {power}.", who=me, power=use.means)
            run(play, use, step.do, [me])


def zones_shown(fight: Fight) -> Iterator[display.Zone]:
    for (_, _, use, _), _, squares in _zones(fight):
        icon, names = getattr(use.means, "icon", None) or "blast", list(map(str, squares))
        yield display.Zone(label=use.means.name, icon=icon, team=use.user.team, squares=names)


def run_summons(play: Play, owner: Creature) -> None:
    fight = play.fight
    for drone in summons.summoned_by(fight, owner):
        for _, _, use, step in waiting_on(fight, drone):
            if isinstance(step, steps.Summon) and not senses.incapacitated(fight, drone):
                _act(play, replace(use, origin=drone), step)


def _act(play: Play, use: Use, step: steps.Summon) -> None:
    fight, drone = play.fight, use.origin
    side = "allies" if "dominated" in drone.effects else step.affects
    wanted = [
        each
        for each in reach.on_side(drone, side, fight.creatures.values())
        if each is not drone
        if step.affects == "allies" or (health.conscious(each) and not is_secret(fight, each))
    ]
    wanted.sort(key=lambda each: steps_between(drone, each))
    if wanted and not any(reach.within(fight, drone, each, step.reach) for each in wanted):
        _close_on(play, drone, wanted[0], step.reach)
    chosen = [each for each in wanted if reach.within(fight, drone, each, step.reach)]
    # With no map, nothing says who is close to a drone that harms all around it.
    most = step.most or (None if fight.board or step.affects == "allies" else 2)
    if chosen and health.conscious(drone):
        run(play, use, step.do, [c for c in fight.creatures.values() if c in chosen[:most]])


def clear_away_summons(play: Play) -> None:
    """A drone goes when it is destroyed, when its time is up, and when its owner falls."""
    fight = play.fight
    for drone in summons.present(fight):
        owner = fight.creatures.get(drone.effects["summoned"].about)
        running = any(isinstance(each.step, steps.Summon) for each in waiting_on(fight, drone))
        if not (running and owner and health.conscious(owner)):
            if "dead" not in drone.effects:
                play.note("{who} shuts down.", "status", who=drone)
            drop_marks_of(play, drone)
            dismiss(play, drone)


def obey(play: Play, me: Creature) -> None:
    """The whole turn of a dominated creature."""
    fight = play.fight
    others = (each for each in fight.team(me.team) if each is not me and not is_secret(fight, each))
    friends = [each for each in others if health.conscious(each)]
    friends.sort(key=lambda each: steps_between(me, each))
    attack = _first_attack(fight, me, friends)
    if friends and not attack:
        _close_on(play, me, friends[0], 1)
        attack = _first_attack(fight, me, friends) if not senses.incapacitated(fight, me) else None
    if attack:
        play.note("{who} is dominated, and turns on {target}.", who=me, target=attack.target)
        strike(play, [attack])
    else:
        play.note("{who} is dominated, and finds no ally to attack.", who=me)
    if "dead" not in me.effects:
        budget.commit(me)


def _first_attack(fight: Fight, me: Creature, targets: Sequence[Creature]) -> Attack | None:
    for weapon in arms.at_hand(me):
        for target in targets if not weapon.shots else ():
            try:
                return aimed(fight, me, target, weapon)
            except Refused:
                continue
    return None


def _close_on(play: Play, me: Creature, target: Creature, spaces: int) -> None:
    """As little as brings the target within `spaces`, or else as near as it can."""
    fight, speed = play.fight, senses.speed(play.fight, me)
    if not (fight.board and me.at and target.at and speed):
        return
    board, goal, sizes = fight.board, target.at, (me.sheet.size, target.sheet.size)
    walked = board.reach(goal, limit=4 * speed + spaces).cost

    def shortfall(at: Square) -> int:
        if distance(at, goal, *sizes) <= spaces and board.line(at, goal, *sizes).effect:
            return 0
        return walked.get(at, len(walked) + distance(at, goal))

    free = (square for square in reachable(fight, me, speed) if has_room(fight, me, square))
    if (best := min([me.at, *free], key=shortfall)) != me.at:
        route: Route = walk(fight, me, best, speed)
        movement.travel(play, me, "moves", route, provokes=False)
