"""A real table, and a real browser pointed at it."""

import re
from contextlib import ExitStack

import pytest
from browser.screen import LAPTOP, Screen
from browser.server import Table
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import launch

expect.set_options(timeout=20_000)  # only a failure or a very busy machine waits this long


def pytest_collection_modifyitems(items):
    # Playwright keeps an event loop running until the end, which would break asyncio.run().
    items.sort(key=lambda item: "browser" in getattr(item, "fixturenames", ()))


@pytest.fixture(scope="session")
def shared_table(tmp_path_factory):
    """Saves a start for each test that does not mind what other campaigns there are."""
    table = Table(tmp_path_factory.mktemp("shared"))
    table.start()
    yield table
    table.kill()


@pytest.fixture
def table(request, tmp_path):
    if "shared_table" in request.fixturenames:
        yield request.getfixturevalue("shared_table")
        return
    table = Table(tmp_path)
    table.start()
    yield table
    table.kill()
    print(table.output())  # pytest shows it if the test failed


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture
def problems():
    """What has gone wrong in the page. A test that provokes an error takes it out of this list."""
    return []


@pytest.fixture
def new_page(browser, table, problems):
    """Opens another device. An error in its console, or a request to elsewhere, fails the test."""

    def elsewhere():
        ours = (
            re.escape(each.partition("://")[2]) for each in (table.origin, table.public_url) if each
        )
        return re.compile(rf"^(http|ws)s?://(?!({'|'.join(ours)})/)")

    def on_console(message):
        # The browser itself logs each attempt to reach a table that the test has killed or cut off.
        if "net::ERR_INTERNET_DISCONNECTED" in message.text:
            return
        cut_off = re.search(
            "net::ERR_(CONNECTION|EMPTY|SOCKET|CONTENT_LENGTH)|before receiving a", message.text
        )
        if message.type == "error" and not (table.was_killed and cut_off):
            problems.append(f"Console: {message.text} ({message.location['url']})")

    def refuse(route):
        problems.append(f"Request to elsewhere: {route.request.url}")
        route.abort()

    def on_socket(connection):
        if elsewhere().match(connection.url):
            problems.append(f"Request to elsewhere: {connection.url}")

    def new_page(**device):
        context = devices.enter_context(browser.new_context(**device))
        context.on("console", on_console)
        context.on("weberror", lambda error: problems.append(f"Uncaught: {error.error}"))
        context.on("page", lambda page: page.on("websocket", on_socket))
        context.route(elsewhere(), refuse)
        return context.new_page()

    with ExitStack() as devices:
        yield new_page
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_page):
    """A blank laptop screen."""
    return new_page(**LAPTOP)


@pytest.fixture
def screen(page, table, new_page):
    return Screen(page, table, new_page)
