"""Running from a fight. One who is fleeing still takes turns, until it has got away."""

from collections.abc import Sequence

from omnitable.engine.combat.engaging import give_up, stop_fleeing
from omnitable.engine.map.described import forget_creature
from omnitable.engine.map.space import room_near
from omnitable.engine.map.ways_out import nearest_way_out
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import has_fled, is_fleeing
from omnitable.engine.state.fight import AnyCreature, AnyFight, Aside
from omnitable.engine.state.statuses import forbidding


def is_cornered(fight: AnyFight, me: AnyCreature) -> bool:
    """One who is only held for now may yet get free."""
    if not (fight.rules.has_speed(fight, me) or forbidding(fight, me, "move")):
        return True
    return me.at is not None and nearest_way_out(fight, me) is None


def put_to_flight(play: AnyPlay, creatures: Sequence[AnyCreature]) -> None:
    """Those who have no way out surrender."""
    fight = play.fight
    cornered = [each for each in creatures if is_cornered(fight, each)]
    for each in creatures:
        if each in cornered:
            play.note("{who} has no way out.", who=each, for_gm=True)
        else:
            fight.fleeing = {**fight.fleeing, each.id: fight.round}
            play.note("{who} breaks and runs.", "status", who=each)
    give_up(play, cornered)


def get_clear(play: AnyPlay, creatures: Sequence[AnyCreature]) -> None:
    """They leave the map all at once, so that the turn never passes from one to another."""
    fight = play.fight
    for each in creatures:
        play.note("{who} gets away.", "status", who=each)
        each.aside, each.at = Aside("fled", in_this_fight=True, at=each.at), None
        forget_creature(fight, each)
    for each in () if fight.exploring else creatures:
        fight.rules.leave(play, each)


def end_flights(play: AnyPlay) -> None:
    """As a fight ends, those who are running get away."""
    fight = play.fight
    if runners := [each for each in fight.creatures.values() if is_fleeing(fight, each)]:
        get_clear(play, runners)
    stop_fleeing(fight, (each for each in fight.creatures.values() if not has_fled(each)))


def bring_back_the_party(fight: AnyFight) -> None:
    for each in filter(has_fled, fight.team(fight.scene.party)):
        assert each.aside
        each.at, each.aside = each.aside.at and room_near(fight, each, each.aside.at), None
        stop_fleeing(fight, [each])
