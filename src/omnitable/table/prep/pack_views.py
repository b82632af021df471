"""What the pages of homebrew are sent."""

from omnitable.engine.content.models import Origin
from omnitable.engine.text.log_entries import Shown
from omnitable.files.documents import Document
from omnitable.table.views.compendium import Article


class PackSummary(Shown):
    id: str
    name: str
    about: str = ""
    rules: str = ""  # none for a pack that cannot be read
    game: str = ""
    enabled: bool = False
    deleted: bool = False
    holds: str = ""  # "2 weapons and 1 enemy"
    problems: list[str] = []


class EntryView(Shown):
    id: str
    name: str
    text: str
    table: Document
    problem: str
    remarks: list[str]  # of keys that do nothing; it is played all the same
    replaces: str  # the name of the entry that it stands in for
    replaced_by: str  # a later pack


class PackSection(Shown):
    kind: str
    label: str
    noun: str  # one of them
    from_sheet: bool
    entries: list[EntryView]


class PackView(PackSummary):
    shelves: list[PackSection]


class Source(Shown):
    """An entry to copy, or to name."""

    id: str
    name: str
    origin: Origin
    text: str
    table: Document


class EntryForm(Shown):
    """What a form for one kind of entry is made from."""

    json_schema: Document
    blank: Document
    sources: dict[str, list[Source]]  # by kind


class Trial(Shown):
    """What an entry would be, if it were saved."""

    article: Article | None = None
    problem: str = ""
    remarks: list[str] = []
    effect: Document | None = None  # the steps that a power's short form stands for


class ValueView(Shown):
    label: str
    text: str
    typed: str  # the cell, if it was converted


class RowView(Shown):
    number: int
    name: str
    values: list[ValueView]
    problem: str
    remarks: list[str]
    replaces_other: bool  # a bundled entry, or another pack's


class KeyView(Shown):
    """What a column can stand for."""

    key: str
    label: str
    unit: str  # the game's own
    units: list[str]


class ColumnView(Shown):
    place: int  # from 0
    heading: str
    example: str
    key: str  # none if it is left out
    unit: str  # none for the game's own
    remark: str


class RowsView(Shown):
    sheet: str
    sheets: list[str]  # none for a CSV file
    keys: list[KeyView]
    columns: list[ColumnView]
    rows: list[RowView]
    remarks: list[str]
    problem: str  # why there are no rows
