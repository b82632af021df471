"""The cookie that gives a seat's key back to the table's own page, and does nothing else."""

import pytest
from support.furnished import bearer
from support.saves import started, table_in

ROUTE = "/api/kept-key"


@pytest.fixture
def browser(tmp_path):
    with table_in(tmp_path) as browser:
        browser.url = started(browser)
        browser.seat = browser.post(f"{browser.url}/seats", json={"name": "Sam"}).json()
        browser.gm = {"Authorization": browser.headers.pop("Authorization")}
        yield browser


def kept(browser, **headers):
    answer = browser.put(ROUTE, headers=bearer(browser.seat["key"]) | headers)
    return set(answer.headers["Set-Cookie"].split("; ")[1:])


def test_a_seats_key_comes_back(browser):
    assert browser.get(ROUTE).json() == {"key": None}
    assert kept(browser) == {"HttpOnly", "Max-Age=34560000", f"Path={ROUTE}", "SameSite=strict"}
    answer = browser.get(ROUTE)
    assert answer.json() == {"key": browser.seat["key"]}
    assert answer.headers["Cache-Control"] == "no-store"


def test_over_https_it_is_never_sent_in_the_clear(browser):
    assert "Secure" in kept(browser, Origin="https://testserver")


def test_the_cookie_opens_no_route(browser):
    kept(browser)
    [(name, key)] = browser.cookies.items()
    cookie = {"Cookie": f"{name}={key}"}
    assert browser.get(browser.url, headers=cookie).status_code == 401
    said = browser.post(f"{browser.url}/chat", json={"text": "Hello"}, headers=cookie)
    assert said.status_code == 401


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://testserver:81", "null"])
def test_another_site_is_not_given_it(browser, origin):
    kept(browser)
    answer = browser.get(ROUTE, headers={"Origin": origin})
    assert (answer.status_code, browser.seat["key"] in answer.text) == (403, False)


def test_the_gms_key_is_not_kept_even_through_a_seats_eyes(browser):
    eyes = {"Omnitable-Eyes": f"{browser.url.split('/')[-1]}.{browser.seat['id']}"}
    for headers in (browser.gm, browser.gm | eyes):
        assert "Set-Cookie" not in browser.put(ROUTE, headers=headers).headers
