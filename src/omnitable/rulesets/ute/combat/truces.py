"""Ending a fight because every side is willing to stop."""

from omnitable.engine.combat.goals import end_fight, verdict
from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.commands.verbs import Doing, Plan, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect, Outcome
from omnitable.rulesets.ute.combat import budget
from omnitable.rulesets.ute.combat.endings import stands
from omnitable.rulesets.ute.sheets import Creature, Fight, Play

_TRUCE = Outcome("truce", None)


@verb
def truce(fight: Fight, me: Creature) -> Doing:
    """Speak, to offer or accept a truce. The offer stands until your side is hostile again."""
    if me.team in offering(fight) and not _agreed(fight):  # those who held out may have fallen
        raise Refused(f"{me.name}’s side has already offered a truce.")
    if fight.outcome:
        raise Refused("There is no fighting left to stop.")
    play = yield Plan(budget.BONUS)
    play.note("{who} accepts the truce." if offering(fight) else "{who} offers a truce.", who=me)
    me.effects["truce"] = Effect()
    if _agreed(fight):
        _conclude(play)


@special_verb("truce")
def call_truce(fight: Fight) -> Doing:
    """End the fight, because every side is willing to stop."""
    play = yield Plan()
    _conclude(play)
    end_fight(play)


def break_truce(play: Play, attacker: Creature) -> None:
    fight = play.fight
    everyone, agreed = fight.creatures.values(), fight.outcome == _TRUCE
    broken = [c for c in everyone if "truce" in c.effects and (agreed or c.team == attacker.team)]
    for each in broken:
        del each.effects["truce"]
    if broken:
        play.note("{who} ends all talk of a truce.", who=attacker)
    if agreed:
        fight.outcome = None


def holds_fire(fight: Fight, team: str) -> bool:
    return fight.outcome == _TRUCE or team in offering(fight)


def offering(fight: Fight) -> set[str]:
    return {each.team for each in fight.creatures.values() if "truce" in each.effects}


def _conclude(play: Play) -> None:
    if play.fight.outcome != _TRUCE:
        play.fight.outcome = _TRUCE
        play.emit(verdict(play.fight, _TRUCE))


def _agreed(fight: Fight) -> bool:
    """A team that is wholly secret has no say, since its silence would give it away."""
    present = (c for c in fight.creatures.values() if stands(c) and not is_secret(fight, c))
    return offering(fight).issuperset(each.team for each in present)
