"""Packs on the command line: `--pack`, `content check` and `content schema`."""

import json
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from omnitable.cli.output import complain
from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import counted
from omnitable.engine.text.printable import printable
from omnitable.files.documents import at_place, parse_document, read_text
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.setup import Setup
from omnitable.files.packs.homebrew import HomebrewPack, LayeredPacks, lay_over, read_pack
from omnitable.files.packs.idle_keys import idle_keys_in
from omnitable.files.schemas.pack import pack_schema
from omnitable.rulesets import ruleset


class _Opened:
    """What can be used of some files, and what cannot."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.packs: dict[Path, HomebrewPack] = {}
        self.problems: dict[Path, list[str]] = {path: [] for path in paths}
        for path, problems in self.problems.items():
            try:
                document = parse_document(str(path), read_text(path))
                with at_place(str(path)):
                    self.packs[path] = read_pack(document)
            except Unusable as error:
                problems.append(str(error))
        self.blends: dict[str, LayeredPacks] = {
            rules.id: lay_over(rules, [pack for pack in self.packs.values() if pack.rules is rules])
            for rules in {pack.rules for pack in self.packs.values()}
        }
        self.idle: dict[Path, list[str]] = {path: [] for path in paths}
        for path, pack in self.packs.items():
            self.idle[path] = [f"{path}: {e.text}" for e in idle_keys_in(pack.rules, pack.entries)]
            faults = self.blends[pack.rules.id].faults
            texts = [text for entry, text in faults if not entry or entry in pack.entries]
            self.problems[path] += [f"{path}: {text}" for text in (*pack.problems, *texts)]

    def usable(self, path: Path) -> int:
        pack = self.packs.get(path)
        return sum(e in pack.entries for e in self.blends[pack.rules.id].entries) if pack else 0


def with_packs(paths: Sequence[Path]) -> AbstractContextManager[None]:
    return using_packs({game: each.catalogue for game, each in _named(paths).blends.items()}.get)


def packs_in(paths: Sequence[Path]) -> list[HomebrewPack]:
    return list(_named(paths).packs.values())


def _named(paths: Sequence[Path]) -> _Opened:
    """Whatever is broken or missing is named, and the rest is used."""
    opened = _Opened(paths)
    for problems in opened.problems.values():
        for problem in problems:
            complain(f"Left out: {problem}")
    for warnings in opened.idle.values():
        for warning in warnings:
            complain(f"Warning: {warning}")
    return opened


def encounter_at(where: str) -> Setup:
    """A key that does nothing is named, and the encounter is played all the same."""
    setup = open_encounter(where)
    for warning in setup.warnings:
        complain(f"Warning: {where}: {warning}")
    return setup._replace(warnings=())


def check_packs(paths: Sequence[Path], as_json: bool) -> int:
    """They are checked together, since one may name another's entries."""
    opened = _Opened(paths)
    for path, warnings in opened.idle.items():
        opened.problems[path] += warnings
    if as_json:
        reports = [
            {"file": str(path), "entries": opened.usable(path), "problems": problems}
            for path, problems in opened.problems.items()
        ]
        print(json.dumps(reports))
    for path, problems in opened.problems.items() if not as_json else ():
        for problem in problems:
            complain(problem)
        if pack := opened.packs.get(path):
            usable = opened.usable(path)
            entries = f"{usable} {'entry' if usable == 1 else 'entries'}"
            verdict = f"{entries} can be used, {counted(len(problems), 'problem')}"
            print(printable(f"{path}: {pack.name}, for {pack.rules.name}: {verdict}."))
    return 2 if any(opened.problems.values()) else 0


def print_schema(game: str) -> None:
    print(json.dumps(pack_schema(ruleset(game)), indent=2, ensure_ascii=False))
