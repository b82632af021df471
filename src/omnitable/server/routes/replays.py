"""One simulated fight, played again from its seed to be watched."""

from omnitable.analysis.simulator.batches import fight_seed
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.analysis.simulator.scenarios import Scenario, unpack
from omnitable.engine.combat.objects import is_idle_news
from omnitable.engine.log.narration import narrate
from omnitable.engine.state.aside import people
from omnitable.engine.state.events import Request
from omnitable.engine.text.log_entries import Entry, Shown
from omnitable.table.view_models.creatures import CreatureView, ObjectView
from omnitable.table.view_models.scene import MapView
from omnitable.table.views.campaign import map_view
from omnitable.table.views.creatures import creature_view
from omnitable.table.views.objects import object_views


class Frame(Shown):
    """A replayed fight after one command. It holds only what has changed since the last frame."""

    round: int
    active: list[str]
    combatants: dict[str, CreatureView | None]
    objects: dict[str, ObjectView] | None
    map: MapView | None
    log: list[Entry]


def replay(scenario: Scenario, seed: int, number: int) -> list[Frame]:
    play = start_bot_fight(unpack(scenario), fight_seed(seed, number))
    fight = play.fight
    shown: dict[str, CreatureView] = {}
    shown_map: MapView | None = None
    shown_objects: dict[str, ObjectView] = {}
    read = 0

    def frame() -> Frame:
        nonlocal shown, shown_map, shown_objects, read
        now = {id: creature_view(fight, each) for id, each in people(fight).items()}
        changed = {id: now.get(id) for id in {**shown, **now} if now.get(id) != shown.get(id)}
        board = map_view(fight)
        told = (each for each in play.events[read:] if not isinstance(each, Request))
        log = [narrate(fight, each) for each in told if not is_idle_news(each)]
        for place, entry in enumerate(log, read + 1):
            entry.number = place
        active = [each.id for each in fight.rules.active(fight)]
        redrawn = None if board == shown_map else board
        objects = object_views(fight, None)
        altered = None if objects == shown_objects else objects
        shown, shown_map, shown_objects, read = now, board, objects, len(play.events)
        return Frame(
            round=fight.round,
            active=active,
            combatants=changed,
            objects=altered,
            map=redrawn,
            log=log,
        )

    return [frame(), *(frame() for _ in play_out(play))]
