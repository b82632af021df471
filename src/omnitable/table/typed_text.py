"""What people type for each other to read. It holds nothing that a terminal would obey."""

from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from omnitable.engine.text.printable import on_one_line, printable

LONGEST_POST = 10_000
LONGEST_NOTE = 20_000

Caption = Annotated[str, StringConstraints(max_length=80), AfterValidator(on_one_line)]
Speech = Annotated[
    str,
    StringConstraints(max_length=LONGEST_POST),
    AfterValidator(lambda text: "\n".join(map(printable, text.splitlines())).strip()),
]
Page = Annotated[str, StringConstraints(max_length=LONGEST_NOTE), AfterValidator(printable)]
