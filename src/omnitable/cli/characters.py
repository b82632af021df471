"""`omnitable character show`."""

import json
from pathlib import Path

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from omnitable.cli.output import complain
from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.content.forms import Figure, Review, Section
from omnitable.engine.text.printable import printable
from omnitable.files.characters import Character, read_character
from omnitable.files.documents import at_place, parse_document, read_text
from omnitable.files.packs.catalogue import catalogue_of, own_entries, with_own_homebrew
from omnitable.files.packs.idle_keys import idle_keys_in
from omnitable.files.sheets.editor import creator_of


def print_character(file: Path, as_json: bool) -> int:
    """Gives the exit status."""
    document = parse_document(str(file), read_text(file))
    with at_place(str(file)):
        character = read_character(document)
        catalogue = with_own_homebrew(character.rules, catalogue_of(character.rules), document)
        with using_packs(lambda game: catalogue):
            review = creator_of(character.rules).review(character.choices)
    for idle in idle_keys_in(character.rules, own_entries(character.rules, document)):
        complain(f"Warning: {file}: homebrew.{idle.text}")
    if as_json:
        remarks = {
            kind: [each.text for each in getattr(review, kind)]
            for kind in ("todo", "problems", "warnings")
        }
        heading = {"rules": character.rules.id, "name": character.name}
        print(json.dumps({**heading, **review.report, **remarks}))
    else:
        _print_sheet(character, review)
    for problem in review.problems:
        complain(f"Not allowed: {problem.text}")
    return 1 if review.problems else 0


def _print_sheet(character: Character, review: Review) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(printable(character.name), style="bold")
    console.print(printable(" · ".join(filter(None, [review.tagline, character.rules.name]))))
    parts = [(each.title, _drawn(each)) for each in review.sections if each.figures]
    for title, lines in (
        ("Notes", [character.notes]),
        ("Still to choose", [f"- {each.text}" for each in review.todo]),
        ("Take care", [f"- {each.text}" for each in review.warnings]),
    ):
        if any(lines):
            parts.append((title, printable("\n".join(lines))))
    for title, part in parts:
        console.print()
        console.rule(Text(title, "bold"), align="left", style="dim")
        console.print(part)


def _drawn(section: Section) -> RenderableType:
    if section.look != "cards":
        return Columns(map(_headline, section.figures), padding=(0, 3), column_first=True)
    table = Table.grid(padding=(0, 2))
    table.add_column(max_width=34)
    for figure in section.figures:
        table.add_row(_headline(figure), printable(figure.text))
    return table


def _headline(figure: Figure) -> Text:
    marks = " (set by the GM)" * figure.overridden + " (house)" * (figure.origin == "house")
    value = printable(f" {figure.value}".rstrip())
    return Text.assemble(printable(figure.label), (value, "bold"), (marks, "dim"))
