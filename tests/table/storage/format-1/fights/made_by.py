"""How the files in this folder were made, by the last Omnitable that wrote format 1.

Each is a campaign of several fights, in the one game that leaves the dying behind.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from support.saves import played, started, table_in

SQUAD = ("ann", "bo", "cy")


def encounter(name, column, ours=("ann",), **others):
    squad = {
        id: {"team": "squad", "health": 40, "at": f"{column}{row}"}
        for row, id in enumerate(ours, 1)
    }
    mercs = {id: {"team": "mercs", "health": 40, "at": at} for id, at in others.items()}
    plan = {"grid": "......\n" * 3}
    fight = {"rules": "ute", "name": name, "order": ["squad", "mercs"], "map": plan}
    return fight | {"combatants": squad | mercs}


def go_on(gm, url, *scene, **others):
    played(gm, url, "gm: end-combat")
    gm.post(f"{url}/fights", json=encounter(*scene, **others)).raise_for_status()


def several(gm):
    """Bo is left dying on the dock, and Cy dead. The roof and the vault are undone."""
    url = started(gm, encounter=encounter("Dock", "A", SQUAD, guard="F1", lurker="F3"))
    gm.post(f"{url}/seats", json={"name": "Sam", "combatants": ["ann"]}).raise_for_status()
    played(gm, url, "gm: hide lurker", "ann: move C1", "gm: damage ann 5")
    played(gm, url, "gm: status guard dead", "gm: status cy dead", "gm: status bo dying")
    go_on(gm, url, "Roof", "B", sniper="F2")
    played(gm, url, "gm: damage sniper 3", "gm: undo", "gm: undo", "gm: undo")
    go_on(gm, url, "Lab", "D", chief="F2")
    played(gm, url, "gm: damage chief 7")
    go_on(gm, url, "Dock", "E", mech="A2")
    go_on(gm, url, "Vault", "C", ("ann", "bo"), turret="A1")
    played(gm, url, "gm: damage turret 9", "gm: undo", "gm: undo")
    return url


def again(gm):
    """Nobody goes on, so the second fight has the same squad afresh."""
    url = started(gm, encounter=encounter("Dock", "A", SQUAD, guard="F1"))
    played(gm, url, "gm: status ann dying", "gm: status bo dying", "gm: status cy dead")
    go_on(gm, url, "Lab", "D", SQUAD, chief="F2")
    return url


if __name__ == "__main__":
    with TemporaryDirectory() as folder, table_in(Path(folder)) as gm:
        for make in (several, again):
            file = Path(__file__).with_name(f"{make.__name__}.omnitable")
            file.write_bytes(gm.get(f"{make(gm)}/archive").content)
