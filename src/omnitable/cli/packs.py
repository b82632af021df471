"""Packs on the command line: `--pack` and `content schema`."""

import json
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from omnitable.cli.output import complain
from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.errors import Unusable
from omnitable.files.documents import Document, at_place, parse_document, read_text
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.missions import set_up, set_up_fight
from omnitable.files.encounters.setup import Setup
from omnitable.files.packs.homebrew import HomebrewPack, LayeredPacks, lay_over, read_pack
from omnitable.files.packs.idle_keys import idle_keys_in
from omnitable.files.schemas.pack import pack_schema
from omnitable.rulesets import ruleset


class OpenedPacks:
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

    def in_use(self) -> AbstractContextManager[None]:
        return using_packs({game: each.catalogue for game, each in self.blends.items()}.get)

    def usable(self, path: Path) -> int:
        pack = self.packs.get(path)
        return sum(e in pack.entries for e in self.blends[pack.rules.id].entries) if pack else 0


def with_packs(paths: Sequence[Path]) -> AbstractContextManager[None]:
    return _named(paths).in_use()


def packs_in(paths: Sequence[Path]) -> list[HomebrewPack]:
    return list(_named(paths).packs.values())


def _named(paths: Sequence[Path]) -> OpenedPacks:
    """Whatever is broken or missing is named, and the rest is used."""
    opened = OpenedPacks(paths)
    for problems in opened.problems.values():
        for problem in problems:
            complain(f"Left out: {problem}")
    for warnings in opened.idle.values():
        for warning in warnings:
            complain(f"Warning: {warning}")
    return opened


def fight_at(where: str, scene: str | None) -> Setup:
    return encounter_at(where, partial(set_up_fight, scene=scene))


def encounter_at(where: str, opening: Callable[[Document], Setup] = set_up) -> Setup:
    """A key that does nothing is named, and the encounter is played all the same."""
    setup = open_encounter(where, opening)
    for warning in setup.warnings:
        complain(f"Warning: {where}: {warning}")
    return setup._replace(warnings=())


def print_schema(game: str) -> None:
    print(json.dumps(pack_schema(ruleset(game)), indent=2, ensure_ascii=False))
