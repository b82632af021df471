"""`content import`: a spreadsheet as a pack."""

import json
from collections.abc import Sequence
from pathlib import Path

from omnitable.cli.output import complain
from omnitable.cli.packs import packs_in
from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import hint, loosely
from omnitable.engine.text.printable import printable
from omnitable.files.documents import at_place, read_bytes
from omnitable.files.packs.homebrew import HomebrewPack, lay_over
from omnitable.files.spreadsheets.columns import Choice, Column
from omnitable.files.spreadsheets.grids import letters
from omnitable.files.spreadsheets.importing import outcomes_of
from omnitable.files.spreadsheets.keys import IMPORTED
from omnitable.files.spreadsheets.reading import read_spreadsheet
from omnitable.rulesets import ruleset


def print_imported(
    file: Path,
    game: str,
    kind: str,
    sheet_name: str | None,
    choices: Sequence[str],
    keep_bundled: bool,
    pack_files: Sequence[Path],
    as_json: bool,
) -> int:
    rules, kind = ruleset(game), kind.lower()
    if kind not in IMPORTED:
        raise Unusable(f'--kind: "{kind[:80]}" cannot come from a sheet.{hint(kind, IMPORTED)}')
    others = [pack for pack in packs_in(pack_files) if pack.rules is rules]
    data, catalogue = read_bytes(file), lay_over(rules, others).catalogue
    with at_place(str(file)), using_packs(lambda game: catalogue):
        sheet = read_spreadsheet(rules, kind, data, sheet_name).sheet
        if choices:
            chosen = dict(_chosen(choice, sheet.columns) for choice in choices)
            sheet = read_spreadsheet(rules, kind, data, sheet_name, chosen).sheet
        if sheet.problem:
            raise Unusable(sheet.problem)
    pack = HomebrewPack(rules, file.stem.strip()[:80] or "Imported", "", ())
    outcomes = outcomes_of(pack, others, kind, sheet.rows, not keep_bundled)
    pack = pack.with_entries([each.entry for each in outcomes if each.entry])
    remarks = [*(each.remark for each in sheet.columns if each.remark), *sheet.remarks]
    problems = []
    for row, _, problem, said, _ in outcomes:
        place = f'Row {row.number}, "{row.name}"' if row.name else f"Row {row.number}"
        remarks += [f"{place}: {remark}" for remark in said]
        problems += [f"{place}: {problem}"] if problem else []
    if as_json:
        print(
            json.dumps({kind: {}} | pack.as_document() | {"remarks": remarks, "problems": problems})
        )
    else:
        print(printable(pack.as_toml()), end="")
    for line in [*([] if as_json else remarks), *(f"Left out: {each}" for each in problems)]:
        complain(line)
    return 2 if problems else 0


def _chosen(choice: str, columns: Sequence[Column]) -> tuple[int, Choice]:
    """A column is given by its heading, or else by its letter."""
    heading, equals, key = (part.strip() for part in choice.rpartition("="))
    by_heading = [each for each in columns if loosely(each.heading) == loosely(heading)]
    found = by_heading or [each for each in columns if letters(each.place) == heading.upper()]
    if not (equals and found):
        likely = hint(heading, (each.heading for each in columns))
        raise Unusable(f'--column: Give a heading and a key, as in "Dmg=damage".{likely}')
    return found[0].place, Choice(key.lower())
