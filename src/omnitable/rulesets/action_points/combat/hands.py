"""What a combatant holds: swapping, reloading, aiming and the free hand."""

from functools import lru_cache

from omnitable.engine.commands.targets import require_other
from omnitable.engine.commands.verbs import Cost, Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import line_between
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.text.names import counted
from omnitable.mechanics.hands import held_or
from omnitable.rulesets.action_points.combat.cover import through_smoke
from omnitable.rulesets.action_points.combat.strikes import require_sight
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.statuses import AIMS
from omnitable.rulesets.action_points.weapons import MOST_SHOTS, UNARMED, Weapon

AIM_AP = 4
SWAP_AP = 3


@lru_cache(maxsize=256)
def ap(amount: int) -> Cost:
    return Cost(amount, "AP")


in_hand = held_or(lambda me: UNARMED)


def gun_in_hand(me: Creature) -> Weapon:
    weapon = in_hand(me)
    if not weapon.is_gun:
        raise Refused(f"{me.name} has no gun in hand.")
    return weapon


def hands_full(me: Creature) -> bool:
    """Whether the hand that would steady a gun, or use a power, holds something else."""
    return "two-guns" in me.effects or "hand-occupied" in me.effects


def fires_one_handed(me: Creature, gun: Weapon) -> bool:
    """A swap puts the second of two guns away, so the one that it draws gets both hands."""
    return "hand-occupied" in me.effects or ("two-guns" in me.effects and not swap_cost(me, gun))


def swap_cost(me: Creature, weapon: Weapon) -> int:
    return 0 if weapon.id == me.holding or "at-hand" in weapon.properties else SWAP_AP


def pair_cost(me: Creature) -> int:
    """To fire its first two weapons, one of them must be in hand."""
    return min(swap_cost(me, each) for each in me.sheet.weapons[:2])


def draw(play: Play, me: Creature, weapon: Weapon) -> None:
    if swap_cost(me, weapon):
        me.holding = weapon.id
        drop_aim(me)
        for status in ("readied", "two-guns"):
            me.effects.pop(status, None)
        play.note("{who} swaps to {weapon}.", who=me, weapon=weapon)


def require_rounds(me: Creature, gun: Weapon, shots: int) -> None:
    left = me.values[gun.ammo]
    if not 1 <= shots <= MOST_SHOTS:
        raise Refused(f"A volley has from 1 to {MOST_SHOTS} shots.")
    if not left:
        raise Refused(f"{gun.name} is empty. Reload it ({gun.reload} AP).")
    if shots > left:
        raise Refused(f"{gun.name} has only {counted(left, 'shot')} left.")


def aim_on(me: Creature, target: Creature | None) -> str | None:
    """The kind of aim that it has on this target."""
    for kind in AIMS:
        if kind in me.effects and target and me.effects[kind].about == target.id:
            return kind
    return None


def drop_aim(me: Creature) -> None:
    for kind in AIMS:
        me.effects.pop(kind, None)


@special_verb(on_objects=True)
def aim(
    fight: Fight,
    me: Creature,
    target: Creature,
    *,
    head: bool = False,
    stated: Described = UNSTATED,
) -> Doing:
    """Gain +3 accuracy on one target, or a wider headshot range, while you attack only it."""
    gun_in_hand(me)
    if hands_full(me):
        raise Refused(f"{me.name} cannot aim with one hand.")
    require_other(fight, me, target)
    line = line_between(fight, me, target, stated)
    require_sight(me, target.name, through_smoke(fight, line, target))
    play = yield Plan(ap(AIM_AP), target, line)
    me.effects[AIMS[head]] = Effect(Until(me.id, "start"), about=target.id)
    play.note("{who} aims at {target}{part}.", who=me, target=target, part="’s head" * head)


@special_verb(exploring=True)
def swap(fight: Fight, me: Creature, weapon: Weapon) -> Doing:
    """Take another weapon in hand."""
    if not swap_cost(me, weapon):
        raise Refused(f"{weapon.name} is already at hand.")
    play = yield Plan(ap(SWAP_AP))
    draw(play, me, weapon)


@special_verb(exploring=True)
def reload(fight: Fight, me: Creature, weapon: Weapon | None = None) -> Doing:
    """Fill a magazine, for one thermal clip."""
    gun = weapon or gun_in_hand(me)
    if not gun.is_gun:
        raise Refused(f"{gun.name} has no magazine.")
    if not me.values["clips"]:
        raise Refused(f"{me.name} has no thermal clip left.")
    play = yield Plan(ap(gun.reload + swap_cost(me, gun)))
    if not fight.exploring:
        draw(play, me, gun)
    me.values["clips"] -= 1
    me.values[gun.ammo] = me.maxima[gun.ammo]
    play.note(
        "{who} reloads {gun} ({n:clip} left).",
        who=me,
        gun=gun,
        n=me.values["clips"],
        vaguely="{who} reloads {gun}.",
    )
