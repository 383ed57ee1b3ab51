"""Nothing typed is lost: undo, reloads, a failing server, files, links and recent questions."""

import re
from base64 import b64encode

from playwright.sync_api import expect
from tests.web.using import CHICKEN, TABLE, ask, box, download, expect_cells, expect_grid, paste, press

from storymatrix.reading.files import picture

# Gives the page a file as a drop or a paste does.
GIVE = """async ([type, name, code]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(code), (character) => character.charCodeAt(0))], name));
    const Kind = type === "drop" ? DragEvent : ClipboardEvent;
    window.dispatchEvent(new Kind(type, { dataTransfer: data, clipboardData: data }));
}"""
HOLD_LONG_TIMERS = """() => {
    const wait = setTimeout;
    window.held = [];
    window.setTimeout = (run, time) => {
        if (time > 1000) return void held.push(run);
        return wait(run, time);
    };
}"""


def type_in_the_gap(page, text):
    ask(page, CHICKEN)
    press(page, "Table")
    box(page, "Straight, Straight").fill(text)


def test_whatever_sets_work_aside_can_be_undone_even_after_a_reload(page):
    type_in_the_gap(page, "7/")
    steps = {
        1: [lambda: press(page, "Cancel"), box(page, "Remove row 2").click, lambda: press(page, "a tree")],
        2: [lambda: [page.locator("[data-example]").nth(number).click() for number in (2, 5)]],
        3: [lambda: [paste(page, page.locator("#text"), TABLE), press(page, "Clear"), page.fill("#text", "new")]],
    }
    for count, actions in steps.items():
        for act in actions:
            act()
            if count == 2:
                page.reload()
            for _ in range(count):
                page.locator("#undo").click()
            expect(page.locator("#text")).to_have_value(CHICKEN)
            expect_grid(page, "0, 0", "-1, 1", "1, -1", "7/")
    page.keyboard.press("Control+Shift+Z")
    expect_cells(page, "3", "−1", "1", "2")


def test_a_hung_or_failing_server_is_put_into_words_and_loses_nothing(page):
    type_in_the_gap(page, "-10, -10")
    page.evaluate(HOLD_LONG_TIMERS)
    page.route("**/page/answer", lambda route: None, times=1)
    press(page, "Solve")
    expect(page.locator("#editor")).to_be_hidden()
    page.fill("#text", "typed while waiting")
    for at, words in {-2: "Still working", -1: "The server has not answered yet"}.items():
        page.evaluate("at => held.at(at)()", at)
        expect(page.locator("#status")).to_contain_text(words)
    press(page, "Stop")
    page.route("**/page/answer", lambda route: route.abort(), times=1)
    press(page, "Try again")
    expect(page.locator("#status")).to_contain_text("The server did not answer")
    press(page, "Try again")
    expect_cells(page, "0, 0", "−1, 1", "1, −1", "−10, −10")
    expect(page.locator("#text")).to_have_value("typed while waiting")
    expect(page.locator("#stale")).to_be_visible()
    expect(page.locator("#status")).to_be_empty()


def test_files_open_and_so_do_our_own_downloads(page):
    page.evaluate(GIVE, ["drop", "game.csv", b64encode(b",Left,Right\r\nUp,3,-1\r\nDown,1,2\r\n").decode()])
    expect_cells(page, "3", "−1", "1", "2")
    labels = "JSON", "CSV", "Script (.game)", "Gambit .nfg", "LaTeX"
    for name, content in [download(page, label) for label in labels]:
        press(page, "Clear")
        page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})
        expect_cells(page, "3", "−1", "1", "2")
    page.set_input_files("#file", {"name": "old.xls", "mimeType": "text/plain", "buffer": b"\xd0\xcf\x11\xe0"})
    expect(page.locator("#status .fault")).to_contain_text("old.xls: This kind of file is not read")
    expect_cells(page, "3", "−1", "1", "2")


def test_the_json_of_a_game_with_an_unknown_opens_again(page):
    ask(page, CHICKEN + "unknown x\nStraight, Straight: x, x\n# (a) For which x is Straight dominant for Ann?")
    name, content = download(page, "JSON")
    press(page, "Clear")
    page.set_input_files("#file", {"name": name, "mimeType": "application/json", "buffer": content})
    expect(page.locator(".solved .verdict")).to_contain_text("x > -1")


def test_a_screenshot_is_shown_beside_its_numbers_and_waits_for_a_yes(page, monkeypatch):
    monkeypatch.setattr(picture, "picture_text", lambda _: TABLE)
    page.evaluate(GIVE, ["paste", "image.png", b64encode(page.locator("h1").screenshot()).decode()])
    expect(page.locator("#picture")).to_be_visible()
    page.reload()
    expect(page.locator(".refusal")).to_contain_text("recognised in a picture")
    press(page, "Yes, solve it")
    expect_cells(page, "3", "−1", "1", "2")


def test_a_link_and_the_recent_list_hold_the_question_and_its_edits(page, address):
    type_in_the_gap(page, "-10, -10")
    press(page, "Solve", "Swap players", "Copy link")
    expect(page.locator("#status")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(re.escape(address) + r"/#q=[\w-]+", link)

    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator("#text")).to_have_value(CHICKEN)
    expect(page.locator(".who.side-0")).to_have_text("Bob ↓")
    page.goto(link[:-20])
    expect(page.locator("#status .fault")).to_contain_text("cut short")

    press(page, "Clear")
    page.get_by_text("Recent questions").click()
    page.locator("#recent li button").click()
    expect_cells(page, "0, 0", "−1, 1", "1, −1", "−10, −10")
    press(page, "Clear the list")
    expect(page.locator("#recent")).to_be_hidden()
    assert page.evaluate("localStorage.length") == 0
