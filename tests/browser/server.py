"""A real table in its own process.

Set OMNITABLE to the path of an installed `omnitable` to run that instead of this checkout,
and OMNITABLE_DICE_SEED to roll other dice than the usual ones.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

SEED = os.environ.get("OMNITABLE_DICE_SEED", "1")


def installed():
    command = os.environ.get("OMNITABLE")
    return command and Path(shutil.which(command) or command).absolute()


class Table:
    """`omnitable serve`, which keeps its port, key and data from one start to the next."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.key = secrets.token_urlsafe()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.link = f"{self.origin}/#key={self.key}"
        self.data = folder / "data"
        self.log = folder / "table.log"
        self.public_url = None
        self.was_killed = False
        self._process = None

    def command(self):
        program = [installed()] if installed() else [sys.executable, "-m", "omnitable"]
        return [*program, "serve", "--port", str(self.port), "--data", self.data, "--no-browser"]

    def start(self, public_url=None):
        """Return once the table takes connections."""
        assert self._process is None, "The table is already running."
        command = self.command()
        if public_url:
            command += ["--public-url", public_url]
        self.public_url = public_url
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                command,
                cwd=self.log.parent,
                env={**os.environ, "OMNITABLE_GM_KEY": self.key, "OMNITABLE_DICE_SEED": SEED},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port), timeout=1).close()
                return
            except OSError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The table did not start:\n{self.output()}")

    def kill(self):
        """Stop it with no chance to tidy up."""
        if self._process is None:
            return
        self.was_killed = True
        if os.name == "nt":  # the process is only a launcher there, and the table is its child
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)])
        self._process.kill()
        self._process.wait()
        self._process = None

    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")
