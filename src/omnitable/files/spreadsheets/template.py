"""A CSV file to start from."""

import csv
import io
from itertools import islice

from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.documents import Document
from omnitable.files.model_keys import label
from omnitable.files.packs.catalogue import bundled_catalogue, bundled_tables
from omnitable.files.spreadsheets.keys import vocabulary


def template(rules: AnyRuleset, kind: str) -> str:
    """Every column, with two bundled entries under new names to show how they are filled in."""
    paths = [path for path, each in vocabulary(rules, kind).targets.items() if each.in_template]
    items = getattr(bundled_catalogue(rules), kind)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(label(path.replace(".", " ")) for path in paths)
    for id, table in islice(bundled_tables(rules)[kind].items(), 2):
        cells = table | {"name": f"Example {items[id].name}"}
        writer.writerow(_cell(cells, path) for path in paths)
    return f"\ufeff{text.getvalue()}"  # without the mark, Excel spoils accents


def _cell(table: Document, path: str) -> str:
    outer, _, inner = path.partition(".")
    value = table.get(outer, "")
    if inner or isinstance(value, dict):
        value = value.get(inner, "") if isinstance(value, dict) else ""
    if isinstance(value, list):  # a spreadsheet would make a date of 10/30
        return ", ".join(map(str, value))
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
