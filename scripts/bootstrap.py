"""Keeps .venv in step with the checkout, using the standard library alone.

This file, start.py and check.py keep to old syntax, so that an old Python is told what is wrong.
"""

import hashlib
import json
import os
import platform
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
STAMP = VENV / "omnitable.json"  # what the last finished set-up was made from
CLIENT = ROOT / "src" / "omnitable" / "server" / "client" / "index.html"


def program(venv, name):
    return venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name


PYTHON = program(VENV, "python")


def run(*command, **environment):
    subprocess.run(command, cwd=ROOT, env={**os.environ, **environment}, check=True)


def set_up(dev=False):
    """Install and build whatever has changed. With nothing changed, this needs no network."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Omnitable needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    try:
        _set_up(dev)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up stopped. {_why(error.cmd)}")


def _why(command):
    if "venv" in command or "ensurepip" in command:
        package = "python{}.{}-venv".format(*sys.version_info)
        return (
            f"Python could not make an environment in {VENV}, for the reason above. Debian and "
            f"Ubuntu keep that part of Python in a package of its own: run `sudo apt install "
            f"{package}`, and then the same command again."
        )
    if system := _system_without_deno():
        instead = "install Python for x64, which Windows can run, and start with that. Or "
        return (
            f"The browser client is built with Deno, which has no package for {system}. To get "
            f"round that, {instead if system == 'Windows on ARM' else ''}run "
            "`pip wheel --no-deps .` in a clone on another computer, copy the .whl file here, and "
            "install it with `pipx install` or `pip install`. It holds the built client."
        )
    return (
        "The reason is above. It downloads Python and npm packages, so it needs the internet. "
        "Run the same command to try again."
    )


def _system_without_deno():
    """Deno's wheels are for Windows on x64, macOS, and Linux with glibc on x64 and ARM64."""
    if sys.maxsize < 2**32:
        return "32-bit Python"
    if sysconfig.get_platform() == "win-arm64":
        return "Windows on ARM"
    if sysconfig.get_platform().startswith("linux") and platform.libc_ver()[0] != "glibc":
        return "Linux without glibc, such as Alpine"
    return None


def _set_up(dev):
    last = _last_set_up()
    if not PYTHON.exists() or last.get("root", str(ROOT)) != str(ROOT):
        print("Making .venv", flush=True)
        run(sys.executable, "-m", "venv", "--clear", VENV)  # one that was moved no longer works
        last = {}
    now = {
        "root": str(ROOT),
        "dev": dev or last.get("dev", False),
        "project": _fingerprint([ROOT / "pyproject.toml"]),
        "client": _fingerprint(_client_sources()),
    }
    if now == last and CLIENT.exists():
        return

    if now["dev"] and now == {**last, "client": now["client"]}:
        print("Building the client", flush=True)
        run(PYTHON, "scripts/client.py", "build")  # only the dev extra leaves Deno installed
    else:
        print("Installing Omnitable and building the client. This may take a minute.", flush=True)
        if not program(VENV, "pip3").exists():
            run(PYTHON, "-m", "ensurepip")
        run(PYTHON, "-m", "pip", "install", "--quiet", "-e", ".[dev]" if now["dev"] else ".")
    STAMP.write_text(json.dumps(now), encoding="utf-8")


def _last_set_up():
    try:
        return json.loads(STAMP.read_text(encoding="utf-8"))
    except (FileNotFoundError, ValueError):
        return {}


def _client_sources():
    for folder, folders, names in os.walk(ROOT / "web"):
        folders[:] = [name for name in folders if name != "node_modules"]
        for name in names:
            if name != "openapi.json" and not name.startswith("."):
                yield Path(folder, name)


def _fingerprint(paths):
    digest = hashlib.sha256()
    for path in sorted(paths):
        digest.update(os.fsencode(path) + b"\0" + path.read_bytes())
    return digest.hexdigest()
