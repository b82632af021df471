import gc
import io
import sys
from typing import NamedTuple

import pytest

from omnitable.cli import main

pytest.register_assert_rewrite("support")
gc.set_threshold(50_000)  # as the table and the simulator do; collecting took a sixth of the run


def pytest_collection_finish():
    gc.freeze()  # the tests and all that they import last, so no collection need walk them


@pytest.fixture(scope="session", autouse=True)
def _no_discord():
    """An app that is given no transport would make a real one, if it ever had a webhook."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr("httpx2.AsyncHTTPTransport")
        yield


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def omnitable(monkeypatch, capsys):
    """Runs the command line in this process."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["omnitable", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code, *capsys.readouterr())

    return run
