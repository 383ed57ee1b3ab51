"""What a user does on the page, and the texts that the browser tests give it."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

TABLE = "| Ann / Bob | Left | Right |\n| Up | 3 | -1 |\n| Down | 1 | 2 |"
# The three outcomes that are given all add up to 0, but the game is not zero-sum.
CHICKEN = """players Ann, Bob
each chooses Swerve, Straight
Swerve, Swerve: 0, 0
Swerve, Straight: -1, 1
Straight, Swerve: 1, -1
"""


def installed(program):
    return shutil.which(program) or (pytest.fail if "CI" in os.environ else pytest.skip)(f"{program} is not on PATH")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).first.click()


def box(page, label):
    return page.get_by_label(label, exact=True)


def script_box(page):
    return page.locator("#script textarea")


def ask(page, text):
    page.fill("#text", text)
    press(page, "Solve")
    page.wait_for_selector("#answer[aria-busy=false] :is(.solved, .refusal)")


def paste(page, target, text):
    """Over all that is in the box."""
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    target.press("ControlOrMeta+A")
    target.press("ControlOrMeta+V")


def fill_cells(page, *texts):
    for field, text in zip(page.locator("input.payoffs").all(), texts, strict=True):
        field.fill(text)


def expect_cells(page, *payoffs):
    marked = (re.sub(r",|$", r"( \\(best reply\\))?\g<0>", text) for text in payoffs)
    expect(page.locator(".solved:visible .cell .payoffs")).to_have_text([re.compile(f"^{text}$") for text in marked])
    expect(page.locator("#answer")).to_have_attribute("aria-busy", "false")


def expect_grid(page, *texts):
    expect(page.locator("input.payoffs:visible")).to_have_count(len(texts))
    for field, text in zip(page.locator("input.payoffs").all(), texts, strict=True):
        expect(field).to_have_value(text)


def lit(page):
    return "".join(page.locator("#story .lit").all_text_contents())


def download(page, name):
    with page.expect_download() as started:
        press(page, name)
    return started.value.suggested_filename, started.value.path().read_bytes()
