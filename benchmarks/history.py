"""An earlier commit, run on this interpreter so that it can be measured beside today's code."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

RELEASE = "ceaac36"
ROOT = Path(__file__).parent.parent

Environment = dict[str, str]


def today() -> Environment:
    """For a process in which `omnitable` is this checkout's."""
    return _importing_from(ROOT / "src")


@contextmanager
def as_of(commit: str) -> Iterator[Environment]:
    """For a process in which `omnitable` is that commit's. The client is not built."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", commit, "src"],
        cwd=ROOT,
        capture_output=True,
        check=False,
    )
    if archive.returncode:
        sys.exit(f"This benchmark needs a clone whose history has commit {commit}.")
    with TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive.stdout)).extractall(folder)
        yield _importing_from(Path(folder, "src"))


def _importing_from(source: Path) -> Environment:
    """The source is compiled first, so that no measured process spends time on that."""
    subprocess.run([sys.executable, "-m", "compileall", "-q", source], check=True)
    return os.environ | {"PYTHONPATH": str(source)}
