"""`omnitable content check`, of packs, encounters and missions."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from omnitable.cli.output import complain
from omnitable.cli.packs import OpenedPacks
from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import counted
from omnitable.engine.text.printable import printable
from omnitable.files.characters import key_in
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.large_files import read_encounter

_OF_A_SCENE = ("scenes", "combatants", "map", "start")  # no pack has these


class _Checked(NamedTuple):
    usable: int  # a pack's entries, or a mission's scenes
    problems: list[str]
    summary: str = ""  # none if it could not be read at all


def check_files(paths: Sequence[Path], as_json: bool) -> int:
    """The exit status. They are checked together, since one may name a pack's entries."""
    packs = OpenedPacks([path for path in paths if not _is_encounter(path)])
    with packs.in_use():
        checked = {
            path: _pack(packs, path) if path in packs.problems else _encounter(path)
            for path in paths
        }
    if as_json:
        reports = [
            {"file": str(path), "entries": each.usable, "problems": each.problems}
            for path, each in checked.items()
        ]
        print(json.dumps(reports))
    for path, (_, problems, summary) in checked.items() if not as_json else ():
        for problem in problems:
            complain(problem)
        if summary:
            print(printable(f"{path}: {summary} can be used, {counted(len(problems), 'problem')}."))
    return 2 if any(each.problems for each in checked.values()) else 0


def _is_encounter(path: Path) -> bool:
    try:
        document = read_encounter(path)
    except Unusable:
        return False  # the packs' reader says why
    return any(key_in(document, key) for key in _OF_A_SCENE)


def _pack(packs: OpenedPacks, path: Path) -> _Checked:
    usable, problems = packs.usable(path), packs.problems[path] + packs.idle[path]
    if not (pack := packs.packs.get(path)):
        return _Checked(usable, problems)
    entries = f"{usable} {'entry' if usable == 1 else 'entries'}"
    return _Checked(usable, problems, f"{pack.name}, for {pack.rules.name}: {entries}")


def _encounter(path: Path) -> _Checked:
    try:
        setup = open_encounter(str(path))
    except Unusable as error:
        return _Checked(0, [str(error)])
    scenes, fight = 1 + len(setup.later), setup.fight
    summary = (
        f"{setup.title or fight.scene.name}, for {fight.rules.name}: {counted(scenes, 'scene')}"
    )
    return _Checked(scenes, [f"{path}: {each}" for each in setup.warnings], summary)
