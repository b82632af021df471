import gc
import weakref

from omnitable.files.encounters.finding import open_encounter
from omnitable.files.snapshots import PARTS_IN_MEMORY, Snapshots
from omnitable.grid import Board


def test_an_old_chart_is_let_go_and_read_again_when_it_is_asked_for():
    def chart(number):
        return Board((f"{number:016b}".translate({48: ".", 49: "#"}),))

    fight, stored = open_encounter("action-points/demo").fight.copy(), {}
    snapshots = Snapshots(fight.rules, stored.__getitem__)
    fight.known = fight.known._replace(chart=chart(0))
    first, held = snapshots.dump(fight), weakref.ref(fight.known.chart)
    for number in range(1, PARTS_IN_MEMORY + 1):
        fight.known = fight.known._replace(chart=chart(number))
        snapshots.dump(fight)
    stored |= snapshots.unsaved
    snapshots.unsaved.clear()
    gc.collect()
    assert held() is None
    assert snapshots.load(first).known.chart.rows == ("." * 16,)
