"""Reinforcements: those who come into a scene as a round starts, or when the GM calls them."""

from collections import Counter
from collections.abc import Sequence

from omnitable.engine.combat.arrivals import admit, names_in_use, require_places, unused
from omnitable.engine.combat.durations import as_given
from omnitable.engine.combat.goals import has_held_out
from omnitable.engine.combat.renaming import follow_id
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import has_room, room_near
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight, Latecomer
from omnitable.engine.state.order import rest_of_round


def bring_due(play: AnyPlay) -> None:
    """Those whose round has come, unless the fight has been decided without them."""
    fight = play.fight
    if not (fight.outcome or has_held_out(fight)):
        bring_in(play, [each for each in fight.late if 0 < each.round <= max(fight.round, 1)])


def bring_in(play: AnyPlay, wave: Sequence[Latecomer]) -> None:
    """In a fight they act in this round, wherever the order puts them."""
    if not wave:
        return
    fight = play.fight
    statuses: dict[AnyCreature, Sequence[str]] = {}
    for each, creature in zip(wave, as_they_come(fight, wave), strict=True):
        fight.late = tuple(other for other in fight.late if other is not each)
        try:
            _seat(fight, creature)
        except Refused as refused:  # which must not keep the round from starting
            fight.late += (each._replace(round=0),)
            text = "{name} cannot arrive, and waits to be called. {why}"
            play.note(text, name=each.creature.name, why=str(refused), for_gm=True)
            continue
        statuses[creature] = each.statuses
        if creature.id != each.creature.id:
            follow_id(fight, each.creature.id, creature.id)
    if statuses:
        play.note("Arriving: {who}.", "status", who=list(statuses))
    done = tuple(id for id in fight.order if id not in rest_of_round(fight))
    for creature, ids in statuses.items():
        admit(play, creature)
        for status in (fight.scene.statuses[id] for id in ids):
            fight.rules.inflict(play, creature, status, as_given(fight, creature, status))
    if fight.turn and {*fight.order} - {*done, *rest_of_round(fight)}:
        fight.acted = done  # one has been put ahead of whoever is acting, and has yet to act


def as_they_come(fight: AnyFight, wave: Sequence[Latecomer]) -> list[AnyCreature]:
    """Copies, with ids and numbers that are free now. Any held for them would give them away."""
    creatures = [each.creature.copy() for each in wave]
    names, ids = names_in_use(fight), {*fight.creatures, *fight.objects}
    waiting = {each.creature.id for each in fight.late}
    in_the_open = Counter(each.name for each in creatures if not each.hidden)
    names |= {name for name, count in in_the_open.items() if count > 1}
    alone = {each.name for each in fight.creatures.values()}
    for each in sorted(creatures, key=lambda each: each.hidden):
        if each.id in ids:
            each.id = unused(each.id, ids | waiting)
        each.name = unused(each.name, names, " ", 2 if each.name in alone else 1)
        ids.add(each.id)
        names.add(each.name)
        alone.add(each.name)
    return creatures


def with_everyone(fight: AnyFight) -> AnyFight:
    """A copy in which the late are among the creatures, for listing them and not for play."""
    whole = fight.copy()
    whole.creatures |= {each.id: each for each in as_they_come(fight, fight.late)}
    whole.late = ()
    return whole


def _seat(fight: AnyFight, creature: AnyCreature) -> None:
    require_places(len(fight.creatures) + 1)
    if creature.at and not has_room(fight, creature, creature.at):
        creature.at = room_near(fight, creature, creature.at)
    fight.creatures[creature.id] = creature
