"""What a creature's conditions leave it able to do, and whom it can see."""

from collections.abc import Iterator, Mapping
from typing import Any

from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.map.space import line_between
from omnitable.engine.state.aside import on_no_side
from omnitable.engine.state.fight import AnyCreature, AnyFight, Until
from omnitable.engine.state.order import coming_turns
from omnitable.engine.state.statuses import Status, factors, forbidding, is_changed, total
from omnitable.grid import Line
from omnitable.mechanics.fifth.conditions import Condition
from omnitable.mechanics.fifth.hooks import rules_of


def conditions_of(fight: AnyFight, who: AnyCreature) -> list[Condition]:
    if not who.effects:
        return []
    known: Mapping[str, Any] = fight.scene.statuses
    return [known[name] for name in who.effects if name in known]


def outlasts(fight: AnyFight, one: Until, other: Until | None) -> bool:
    """Whether the first ends later, so that a second copy of a condition must not replace it."""
    order = fight.order
    if not (other and fight.turn in order and one.who in order and other.who in order):
        return False
    coming = coming_turns(fight)

    def moment(until: Until) -> tuple[int, int, bool]:
        return until.turns, coming.index(until.who), until.edge == "end"

    return moment(one) > moment(other)


def exhaustion(who: AnyCreature) -> int:
    effect = who.effects.get("exhaustion")
    return effect.amount if effect else 0


def incapacitated(fight: AnyFight, who: AnyCreature) -> Status | None:
    """The condition that keeps it from acting, if any."""
    return forbidding(fight, who, "action") if who.effects else None


def speed(fight: AnyFight, who: AnyCreature) -> int:
    """In the game's own unit."""
    rules = rules_of(fight)
    if not who.effects:
        return max(0, rules.speed(fight, who))
    tired = exhaustion(who)
    if tired >= 5 or forbidding(fight, who, "move"):
        return 0
    full = rules.speed(fight, who)
    if is_changed(fight, who, "speed"):
        full += total(fight, who, "speed") * rules.per_square
        for times in factors(fight, who, "speed"):
            full = int(full * times.factor)
    full = max(0, full)
    return full // 2 if tired >= 2 else full


def unseen(fight: AnyFight, who: AnyCreature) -> bool:
    known: Mapping[str, Any] = fight.scene.statuses
    for name in who.effects:  # noqa: SIM110 (a bot asks this several times for each target)
        if name in known and known[name].unseen:
            return True
    return False


def sees(fight: AnyFight, who: AnyCreature, other: AnyCreature, line: Line) -> bool:
    return line.sight and "blinded" not in who.effects and not unseen(fight, other)


def alert_enemies(fight: AnyFight, me: AnyCreature) -> Iterator[AnyCreature]:
    """Those that can act. Nothing that a player is shown may depend on a secret one."""
    for each in fight.creatures.values():
        hostile = each.team != me.team and not on_no_side(each)
        if hostile and not is_secret(fight, each) and not incapacitated(fight, each):
            yield each


def in_plain_view_of(fight: AnyFight, me: AnyCreature) -> AnyCreature | None:
    """An enemy from whom it has no cover. With no map, the player's word is taken."""
    cloaked = (each.unseen and each.id != "hiding" for each in conditions_of(fight, me))
    if fight.board is None or any(cloaked):
        return None
    for enemy in alert_enemies(fight, me):
        line = line_between(fight, enemy, me)
        if line.sight and not line.cover and "blinded" not in enemy.effects:
            return enemy
    return None


def applies(fight: AnyFight, who: AnyCreature, condition: Status) -> bool:
    """Fear needs its source in sight, and dodging needs the freedom to move."""
    if condition.id == "frightened":
        source = fight.creatures.get(who.effects["frightened"].about)
        return source is None or line_between(fight, who, source).sight
    if condition.id == "dodging":
        return speed(fight, who) > 0 and not incapacitated(fight, who)
    return True
