"""Time with no fight on. It stands still, unless someone walks, travels or rests, or the GM waits.

Only waiting is played out round by round, so nobody burns or bleeds unless the GM has asked.
"""

from collections.abc import Iterable
from itertools import filterfalse

from omnitable.engine.combat.durations import count_off, expire, lingering
from omnitable.engine.map.space import thin_smoke
from omnitable.engine.play import AnyPlay
from omnitable.engine.ruleset import PACES
from omnitable.engine.state.aside import is_object, people
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect

ROUNDS_A_MINUTE = 10

_ROUNDS_PLAYED_OUT = 100  # of one wait. The rest of it only runs durations down
_FOR_GOOD = 10**9  # rounds


def pass_rounds(play: AnyPlay, rounds: int) -> None:
    """Everyone lets that many turns go by. It stops when one of the party falls, to be helped."""
    fight, rules = play.fight, play.fight.rules
    standing = [each for each in fight.team(fight.scene.party) if rules.stands(each)]
    passed = 0
    recover_from_fight(play)
    while passed < rounds:
        played_out = passed < _ROUNDS_PLAYED_OUT
        for each in _living(fight) if played_out else ():
            if each.id in fight.creatures:
                rules.idle_turn(play, each)
        step = 1 if played_out else rounds - passed
        _count_off(play, _living(fight), step)
        thin_smoke(play, step)
        passed += step
        fallen = [each for each in standing if not (each.hidden or rules.conscious(each))]
        if fallen and passed < rounds:
            play.note(
                "The wait stops after {n:round}, with {fallen} down.", n=passed, fallen=fallen
            )
            break
    rules.time_passes(play, passed)


def walk_on(play: AnyPlay, me: AnyCreature, squares: int) -> None:
    """Its timed effects, and its summoned creatures', lose a round for each round's walk."""
    fight = play.fight
    if me.team == fight.scene.party and not me.hidden:  # or it would give away one who is unseen
        recover_from_fight(play)
    own = _with_summons(fight, [me])
    rounds, over = divmod(squares + me.effects.pop(PACES, Effect()).amount, fight.rules.pace)
    if rounds:
        _count_off(play, own, rounds)
    if over and any(effect.until for each in own for effect in each.effects.values()):
        me.effects[PACES] = Effect(amount=over)


def long_pause(play: AnyPlay, who: Iterable[AnyCreature] | None = None) -> None:
    """A rest or a journey, for these or the whole scene. What is counted in rounds is over."""
    fight = play.fight
    recover_from_fight(play)
    resting = _living(fight) if who is None else _with_summons(fight, list(who))
    for each in resting:
        each.effects.pop(PACES, None)
        lasting = lingering(fight, each)
        for name in [name for name, effect in each.effects.items() if effect.ending]:
            if name in each.effects and name not in lasting:
                expire(play, each, name)
    _count_off(play, resting, _FOR_GOOD)
    if who is None:
        clear_all_smoke(play)


def clear_all_smoke(play: AnyPlay) -> None:
    thin_smoke(play, _FOR_GOOD)


def recover_from_fight(play: AnyPlay) -> None:
    """Once, as soon as anything takes time. Harm that is done after that still counts."""
    if play.fight.recovering:
        play.fight.recovering = False
        recover(play, play.fight.creatures.values())


def recover(play: AnyPlay, creatures: Iterable[AnyCreature]) -> None:
    """Give each what comes back by itself. The log tells only of the party's."""
    fight, rules = play.fight, play.fight.rules
    for each in filter(rules.takes_room, filterfalse(is_object, creatures)):
        before = each.values.copy()
        rules.recover(each)
        bars = [bar.label.lower() for bar in rules.bars if each.values[bar.key] > before[bar.key]]
        if bars and each.team == fight.scene.party:
            play.note("{who} has full {bars} again.", "heal", who=each, bars=bars)


def _count_off(play: AnyPlay, creatures: Iterable[AnyCreature], rounds: int) -> None:
    for each in creatures:
        count_off(play, each, rounds)
    play.fight.rules.clear_away(play)


def _living(fight: AnyFight) -> list[AnyCreature]:
    return list(filter(fight.rules.takes_room, people(fight).values()))


def _with_summons(fight: AnyFight, owners: list[AnyCreature]) -> list[AnyCreature]:
    ids = {each.id for each in owners}
    return [each for each in _living(fight) if each.id in ids or fight.rules.owner(each) in ids]
