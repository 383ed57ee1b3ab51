"""Typed work survives in Firefox too, which has its own ideas on restoring forms and on undo."""

import os
import socket

import pytest
from tests.web.using import CHICKEN, installed

if "CI" not in os.environ:
    pytest.importorskip("marionette_driver")

from marionette_driver import By, Wait, errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette


@pytest.fixture
def firefox(address, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"headless": True, "gecko_log": str(tmp_path / "gecko.log"), "workspace": str(tmp_path)}
    firefox = Marionette(port=port, bin=installed("firefox-esr"), **options)
    try:
        firefox.start_session()
        firefox.timeout.implicit = 20
        firefox.navigate(address)
        yield firefox
    finally:
        firefox.cleanup()


def test_typed_work_survives_a_reload_and_comes_back_with_undo(firefox):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def expect(selector, value):
        wait = Wait(firefox, timeout=20, ignored_exceptions=errors.StaleElementException)
        wait.until(lambda _: find(selector).is_displayed() and find(selector).get_property("value") == value)

    gap = '[data-loc="cells.1.1"]'
    find("#text").send_keys(CHICKEN)
    find("[data-do=solve]").click()
    find("#editor:not([hidden]) [data-tab=grid]").click()
    find(gap).send_keys("-10, -1")
    firefox.refresh()
    expect(gap, "-10, -1")
    expect("#text", CHICKEN)

    find("[data-example]").click()
    find(".solved")
    firefox.refresh()
    find("#text").send_keys(Keys.CONTROL, "z")
    expect("#text", CHICKEN)
    expect(gap, "-10, -1")
    find(gap).send_keys(Keys.END, "0", Keys.ENTER)
    assert find(".solved .cell.edited .payoffs").text == "−10, −10"
