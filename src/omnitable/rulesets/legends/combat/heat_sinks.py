"""A gun that has overheated, or whose heat sink is full."""

from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.text.names import counted
from omnitable.rulesets.legends.sheets import Creature
from omnitable.rulesets.legends.weapons import Weapon

COOLING_ROUNDS = 2


def cooling(me: Creature, gun: Weapon) -> Effect | None:
    return me.effects.get(gun.overheated)


def sink_full(me: Creature, gun: Weapon) -> bool:
    return gun.sink_full in me.effects


def rounds_left(wait: Effect) -> int:
    """Of the creature's own turns, after any that is under way."""
    return wait.until.turns if wait.until else 0


def ready_again(wait: Effect) -> str:
    if wait.until is None:
        return "until a save ends it" if wait.ending else "until the GM says"
    left = rounds_left(wait)
    return f"for {counted(left, 'more round')}" if left else "until next round"


def overheat(me: Creature, gun: Weapon, rounds: int = COOLING_ROUNDS) -> None:
    already = cooling(me, gun)
    rounds = max(rounds, rounds_left(already) if already else 0)
    me.effects[gun.overheated] = Effect(Until(me.id, "end", rounds))


def fill_sink(me: Creature, gun: Weapon) -> None:
    me.effects[gun.sink_full] = Effect()


def require_usable(me: Creature, gun: Weapon) -> None:
    if wait := cooling(me, gun):
        raise Refused(f"{gun.name} has overheated, and is cooling {ready_again(wait)}.")
    if sink_full(me, gun):
        raise Refused(f"{gun.name}’s heat sink is full. Reload, as a turn’s first two actions.")
