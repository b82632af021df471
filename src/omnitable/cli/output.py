"""People's text on its way to a terminal."""

import sys

from omnitable.engine.text.printable import printable


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)
