"""An answer on the page, in a real browser."""

import json
import re

from playwright.sync_api import expect
from tests.web.using import TABLE, ask, box, button, download, expect_cells, fill_cells, lit, paste, press

HOSTILE = ["<b>R&D</b>", "50%_off$", "=1+1", "[red]", '"A" \\ B', "<img src=x onerror=alert(1)>"]


def test_a_pasted_question_is_answered_and_each_cell_lights_up_its_words(page, examples):
    text = examples["Rival couriers"].replace("Two courier", "Two " + "🚚" * 30 + " courier")
    paste(page, page.locator("#text"), text.replace("\n", "\r\n"))
    expect_cells(page, "0", "8", "−8", "0")
    expect(page.locator(".cell.best")).to_have_attribute("data-outcome", "(Aggressive, Aggressive)")
    expect(page.locator(".board .bound")).to_have_text(["0 maximin", "0 minimax"])
    expect(page.locator(".verdict")).to_contain_text("fair")
    expect(page.locator("#story .player", has_text="FastMove").first).to_be_attached()
    page.locator(".cell").nth(2).hover()
    assert "FastMove wins +8" in lit(page)
    assert "SpeedEx wins" not in lit(page)
    expect(page.locator("#source")).to_contain_text("(Conservative, Aggressive)")

    page.locator(".key .term").focus()
    expect(page.get_by_role("tooltip")).to_contain_text("smallest in its row")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()


def test_the_keyboard_alone_solves_explores_and_corrects(page):
    page.keyboard.press("Tab")
    page.keyboard.insert_text(TABLE)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#answer")).to_be_focused()
    expect(page.locator(".assumptions")).to_contain_text("Ann")
    for _ in range(15):
        if not page.locator(".cell:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    assert lit(page) == "-1"
    page.keyboard.press("Enter")
    page.keyboard.type("-2.5")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("7\n")
    expect_cells(page, "3", "−2.5", "1", "7")
    expect(page.locator(".cell.edited .payoffs")).to_have_text(["−2.5", "7"])
    expect(page.locator(".assumptions")).to_have_count(0)
    page.locator(".cell.edited").first.focus()
    expect(page.locator("#source")).to_contain_text("The question was read as (-1, 1).")

    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator("#editor")).to_be_hidden()
    press(page, "Go back to the question’s version")
    expect_cells(page, "3", "−1", "1", "2")
    press(page, "Edit table")
    box(page, "The row player").fill("Cy")
    press(page, "Solve this game")
    expect(page.locator(".who.side-0")).to_have_text("Cy ↓")
    expect(page.locator(".solved")).not_to_contain_text("Ann")


def test_a_swap_gives_sensible_names_and_stays(page):
    ask(page, "3 -1\n1 2")
    press(page, "Swap players")
    expect_cells(page, "−3", "−1", "1", "−2")
    expect(page.locator(".who.side-0")).to_have_text("Player C ↓")
    expect(page.locator(".solved")).not_to_contain_text("Column player")
    press(page, "Solve", "Edit table")
    box(page, "Name of row 1").fill("Near")
    box(page, "Near, R2").fill("-9")
    press(page, "Solve this game", "Swap players")
    expect_cells(page, "3", "−1", "9", "2")
    press(page, "Edit table")
    box(page, "R2, C2").fill("4")
    press(page, "Solve this game")
    expect(page.locator(".cell.edited .payoffs")).to_have_text(["9", "4"])
    page.locator(".cell").first.hover()
    expect(page.locator("#source b")).to_have_text("(R1, Near)")
    assert lit(page) == "3"


def test_each_part_has_its_reply_and_the_working_is_a_click_away(page):
    ask(page, TABLE + "\n(a) Is there a saddle point?\n(b) Find the value of the game.")
    expect(page.locator(".replies h3")).to_have_text([re.compile(r"^\(a\)"), re.compile(r"^\(b\)")])
    expect(page.locator(".replies .verdict").last).to_contain_text(re.compile(r"7/5|1\.4"))
    expect(page.locator(".steps")).to_be_hidden()
    page.get_by_text("The full solution and its working").click()
    expect(page.locator(".steps")).to_be_visible()


def test_each_question_of_a_paper_has_a_button(page):
    ask(page, f"Question 1. Solve this game.\n{TABLE}\n\nQuestion 2. Solve this game.\n{TABLE.replace('3', '77')}")
    expect_cells(page, "3", "−1", "1", "2")
    page.locator("#paper button").last.click()
    expect_cells(page, "77", "−1", "1", "2")
    page.locator(".cell").first.hover()
    assert lit(page) == "77"
    assert json.loads(download(page, "JSON")[1])["reading"]["game"]["payoffs"][0][0] == ["77", "-77"]


def test_a_failed_download_says_so_until_one_succeeds(page):
    ask(page, "3,2 0,0\n0,0 2,3")
    page.route("**/page/export*", lambda route: route.fulfill(status=502, body="Bad Gateway"), times=1)
    press(page, "Markdown")
    expect(page.locator("#status .fault")).to_contain_text("502")
    expect(page.locator("#status .fault")).to_be_in_viewport()
    name, content = download(page, "Markdown")
    assert name == "storymatrix.md"
    assert "3,2 0,0" in content.decode()
    expect(page.locator("#status")).to_be_empty()
    name, content = download(page, "Best-reply curves as PNG")
    assert (name, content[:4]) == ("best-reply-curves.png", b"\x89PNG")

    for media, ink in (("screen", "rgb(231, 233, 236)"), ("print", "rgb(31, 35, 40)")):
        page.emulate_media(media=media, color_scheme="dark")
        expect(page.locator("figure text").last).to_have_css("fill", ink)
        expect(page.locator("button:visible:not(.cell)").first).to_be_visible(visible=media == "screen")


def test_names_stay_text(page):
    ask(page, " ".join(HOSTILE))
    expect(page.locator("#story .copy")).to_have_text(" ".join(HOSTILE))
    press(page, "a table")
    for field, name in zip(page.locator("input.name").all(), HOSTILE, strict=True):
        field.fill(name)
    fill_cells(page, "3, 2", "0, 0", "0, 0", "2, 3")
    press(page, "Solve this game")
    page.locator(".cell").last.hover()
    for name in HOSTILE:
        expect(page.locator(".board")).to_contain_text(name)
    expect(page.locator("#source b")).to_have_text(f"({HOSTILE[5]}, {HOSTILE[3]})")
    expect(page.locator("figure svg")).to_contain_text(f"Best replies of {HOSTILE[0]}")
    press(page, "Script")
    expect(page.locator("#preview")).to_contain_text(HOSTILE[5])
    expect(page.locator("main img, main b:text-is('R&D')")).to_have_count(0)


def test_what_matters_is_in_view(page):
    names = ["Aggressive", "Conservative", "Wait"]
    rows = "".join(f"\n| {name} | -100, 250 | 60, 45 | 12.5, 3 |" for name in names)
    ask(page, "players Ann, Bob\n" + "# a long question\n" * 80 + f"| | {' | '.join(names)} |" + rows)
    page.evaluate("scrollTo(0, 0)")
    expect(button(page, "Solve")).to_be_in_viewport(ratio=1)
    press(page, "Edit table")
    assert page.locator("#grid .scroll").evaluate("box => box.scrollWidth <= box.clientWidth")

    ask(page, TABLE)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator(".board")).not_to_be_in_viewport()
    paste(
        page,
        page.locator("#text"),
        "| A / B | Aggressive | Conservative | B3 |\n| A1 | 1 | 3 | 11 |\n| A2 | 8 | 5 | 2 |",
    )
    expect_cells(page, "1", "3", "11", "8", "5", "2")
    expect(page.locator(".board")).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for part in (page.locator(".board").get_by_text("Row min"), page.locator("figure.graphical svg").first):
        edges = part.bounding_box()
        assert edges["x"] + edges["width"] <= 360
