"""A player's evening in brief, in the two engines that the other tests do not use."""

import json
import tomllib
import urllib.request

import pytest
from browser.webdrivers import firefox, webkit
from browser.yard import YARD
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait


def ask(table, path, body=None):
    headers = {"Authorization": f"Bearer {table.key}", "Content-Type": "application/json"}
    data = body and json.dumps(body).encode()
    request = urllib.request.Request(f"{table.origin}/api{path}", data, headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
        return json.load(answer)


class Phone:
    def __init__(self, driver):
        self.driver = driver

    def sees(self, selector, words=""):
        def shown(driver):
            for each in driver.find_elements(By.CSS_SELECTOR, selector):
                if each.is_displayed() and words in each.get_property("textContent"):
                    return each
            return None

        wait = WebDriverWait(self.driver, 30, 0.1, [StaleElementReferenceException])
        return wait.until(shown, f"No {selector} says “{words}”.")

    def press(self, selector, words=""):
        self.sees(selector, words).click()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_player_joins_takes_a_turn_is_refused_and_reconnects(launch, table):
    url = f"/campaigns/{ask(table, '/campaigns', tomllib.loads(YARD))['id']}"
    seat = ask(table, f"{url}/seats", {"name": "Sam", "combatants": ["vega"]})
    with launch() as driver:
        phone = Phone(driver)
        driver.get(seat["links"][0]["url"])
        phone.sees("[data-cue]", "Your turn")
        assert seat["key"] not in driver.current_url

        phone.press("[data-group] button", "Old Rifle")
        phone.press("[data-creature=merc]")
        phone.sees("[data-gauge=Ammo]", "5/6")
        phone.press("button", "End turn")
        phone.sees("[data-cue]", "Merc to act")

        phone.press("nav[aria-label=Panels] button", "Story")
        phone.sees("textarea[aria-label=Message]").send_keys("/do vega: end")
        phone.press("button[aria-label='Play the command']")
        phone.sees("[role=alert]", "It is not Vega’s turn")

        table.kill()
        phone.sees("[data-cue]", "Offline")
        table.start()
        ask(table, f"{url}/commands", {"text": "gm: set vega name Lieutenant"})
        phone.sees("[role=region], section", "Lieutenant")

        # What Safari does after a week away.
        driver.execute_script("localStorage.clear(); sessionStorage.clear()")
        driver.refresh()
        phone.sees("[data-cue]", "Merc to act")


def test_with_no_popovers_as_on_ios_16_menus_open_and_refusals_show_over_a_dialog(table):
    id = ask(table, "/campaigns", tomllib.loads(YARD))["id"]
    with webkit("--features=-PopoverAttribute") as driver:
        phone = Phone(driver)
        driver.get(f"{table.link}&campaign={id}")
        phone.press("button[aria-label=Bot]")
        assert "native" not in driver.execute_script("return `${document.body.showPopover}`")
        phone.sees("[popover]", "Who the bot plays")

        phone.press("button[aria-label^=Players]")
        add = phone.sees("dialog button", "Add a television")
        table.kill()
        add.click()
        notice = phone.sees("[role=alert]", "does not answer")
        phone.press("[role=alert] [aria-label=Dismiss]")  # which WebDriver refuses if it is covered
        WebDriverWait(driver, 30).until(staleness_of(notice))
