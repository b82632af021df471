"""Finds WebKit and Firefox, with their WebDrivers. Run as a script, it installs them where it can.

Debian's packages need root. conda-forge's go inside this environment, and need a conda client.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

FROM_CONDA = Path(sys.prefix, "webdrivers")
NEEDS = {"WebKit": ("WebKitWebDriver", "Xvfb"), "Firefox": ("firefox", "geckodriver")}
DEBIAN = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb", "firefox": "firefox-esr"}


def find(program: str) -> str | None:
    path = os.pathsep.join([os.environ.get("PATH", ""), str(FROM_CONDA / "bin")])
    return shutil.which(f"{program}-esr", path=path) or shutil.which(program, path=path)


def missing(*browsers: str) -> list[str]:
    return [program for browser in browsers for program in NEEDS[browser] if not find(program)]


def install() -> None:
    """Whether it worked shows in what is still missing."""
    packages = [DEBIAN[each] for each in missing(*NEEDS) if each in DEBIAN]
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        _run("apt-get", "update", "-qq")
        _run("apt-get", "install", "-qq", "--no-install-recommends", *packages)
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if (packages := missing("Firefox")) and conda:
        verb = "install" if FROM_CONDA.exists() else "create"
        channel = ("--override-channels", "-c", "conda-forge")
        _run(conda, verb, "-qy", "-p", str(FROM_CONDA), *channel, *packages)


def _run(*command: str) -> None:
    print("Installing browsers:", Path(command[0]).name, *command[1:], flush=True)
    subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    install()
    if (absent := missing(*NEEDS)) and os.environ.get("CI"):
        sys.exit(f"These could not be installed, and CI skips no browser: {', '.join(absent)}.")
