"""WebKit and Firefox, at about a phone's size, through WebDriver."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from scripts.webdrivers import find, missing


def require(browser):
    if absent := missing(browser):
        why = f"{browser} was not tested, for want of {' and '.join(absent)}."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


@contextmanager
def firefox():
    require("Firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # so it calls none of its makers' hosts
    with webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver"))) as driver:
        driver.set_window_size(390, 900)
        yield driver


@contextmanager
def webkit(*arguments):
    require("WebKit")
    options = webdriver.WebKitGTKOptions()
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    with _display() as display:
        # With no graphics card, compositing is slow.
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(390, 900)
            yield driver


@contextmanager
def _display():
    """WebKitGTK has no headless mode."""
    command = [find("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
