import gc
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

from omnitable.files.encounters.finding import open_encounter
from omnitable.files.snapshots import PARTS_IN_MEMORY, Snapshots
from omnitable.grid import Board
from omnitable.rulesets import ruleset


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


def test_threads_can_read_parts_while_others_are_pushed_out(monkeypatch):
    """A view reads the scenes that are off the table in a thread, while play goes on."""
    monkeypatch.setattr("omnitable.files.snapshots.PARTS_IN_MEMORY", 2)
    snapshots = Snapshots(ruleset("ute"), lambda digest: f"[{digest}]")
    numbers = [0, 1, 0, 2, 1, 3] * 1000

    def read(_):
        return [snapshots.fetch_part(str(each), tuple)[0] for each in numbers]

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(read, range(4))) == [numbers] * 4
    finally:
        sys.setswitchinterval(usual)
