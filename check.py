"""Set up Omnitable in .venv, if need be, and run every check, or those named."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from scripts.bootstrap import PYTHON, ROOT, VENV, program, run, set_up


def lint():
    run(PYTHON, "-m", "ruff", "check")


def formatting():
    run(PYTHON, "-m", "ruff", "format", "--check")


def types():
    run(PYTHON, "-m", "mypy")


def imports():
    run(program(VENV, "lint-imports"), "--no-cache", "--no-logo")


def api():
    try:
        run(PYTHON, "scripts/client.py", "types", "--check")
    except subprocess.CalledProcessError:
        print(f"To bring the client's API types up to date: {PYTHON} scripts/client.py types")
        raise


def client():
    run(PYTHON, "scripts/client.py", "check")


def pytest(*arguments, **environment):
    # The tests start Python many times, and each start would otherwise compile everything again.
    run(PYTHON, "-m", "pytest", "-q", *arguments, PYTHONDONTWRITEBYTECODE="", **environment)


def tests():
    pytest("-n", "auto", "--ignore", "tests/browser")


def browser(installing):
    """Drive what a user gets: a wheel, alone in a new environment outside the checkout."""
    shared_out, naming_skips = ("-n", "2", "--dist", "worksteal"), "-rfEs"
    pytest(*shared_out, naming_skips, "tests/browser", OMNITABLE=installing.result())


def install_for_browser(empty):
    """The browsers and the wheel. It gives the wheel's command, and prints only if it fails."""
    steps = [[PYTHON, "scripts/chromium.py"], [PYTHON, "scripts/webdrivers.py"]]
    command = os.environ.get("OMNITABLE")
    if not command:
        steps.append([PYTHON, "-m", "venv", empty])
        steps.append([program(empty, "python"), "-m", "pip", "install", "--quiet", ROOT])
    for step in steps:
        subprocess.check_output(step, cwd=ROOT, stderr=subprocess.STDOUT)
    return command or str(program(empty, "omnitable"))


CHECKS = {f.__name__: f for f in (lint, formatting, types, imports, api, client, tests, browser)}


def passes(check, *arguments):
    try:
        check(*arguments)
    except subprocess.CalledProcessError as error:
        sys.stdout.buffer.write(error.output or b"")
        return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CHECK", help=", ".join(CHECKS))
    names = parser.parse_args().names or list(CHECKS)
    for name in names:
        if name not in CHECKS:
            parser.error(f"there is no check called {name!r}; choose from {', '.join(CHECKS)}")

    set_up(dev=True)
    summary, failed = [], False
    with tempfile.TemporaryDirectory(prefix="omnitable-") as empty, ThreadPoolExecutor() as aside:
        # The static checks use one core, which leaves another for this.
        installing = [aside.submit(install_for_browser, Path(empty))] if "browser" in names else []
        for name in names:
            print(f"\n== {name}", flush=True)
            started = time.monotonic()
            if name == "tests":
                wait(installing)  # building the wheel replaces the client, which some tests serve
            passed = passes(browser, *installing) if name == "browser" else passes(CHECKS[name])
            verdict, failed = "passed" if passed else "FAILED", failed or not passed
            summary.append(f"{name:<12}{verdict}{time.monotonic() - started:5.0f} s")
    print("", *summary, sep="\n")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
