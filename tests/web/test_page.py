"""The page in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

HOSTILE = ["<b>R&D</b>", "50%_off$", "=1+1", "[red]", '"A" \\ B', "<img src=x onerror=alert(1)>"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box(page, label):
    return page.get_by_label(label, exact=True)


def ask(page, text):
    page.fill("#text", text)
    button(page, "Solve").click()
    page.wait_for_selector(".solved, .refusal")


def expect_cells(page, *payoffs):
    expect(page.locator(".cell .payoffs")).to_have_text(list(payoffs))


def lit(page):
    return "".join(page.locator("#story .lit").all_text_contents())


def download(page, target):
    with page.expect_download() as started:
        target.click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def test_pasting_a_question_answers_it(page, examples):
    page.evaluate("text => navigator.clipboard.writeText(text)", examples["Rival couriers"].replace("\n", "\r\n"))
    page.press("#text", "ControlOrMeta+V")
    expect_cells(page, "0", "8", "−8", "0")
    expect(page.locator(".cell.best")).to_have_attribute("data-outcome", "(Aggressive, Aggressive)")
    expect(page.locator(".board .bound")).to_have_text(["0 maximin", "0 minimax"])
    expect(page.locator(".verdict")).to_contain_text("fair")
    expect(page.locator(".assumptions")).to_be_in_viewport()
    for kind, words in {"player": "FastMove", "strategy": "conservatively", "amount": "8"}.items():
        expect(page.locator(f"#story .{kind}", has_text=words).first).to_be_attached()


def test_a_cell_lights_up_its_words_even_after_an_emoji(page, examples):
    ask(page, examples["Rival couriers"].replace("Two courier", "Two " + "🚚" * 30 + " courier"))
    page.locator(".cell").nth(2).hover()
    assert re.fullmatch(r"(If )?SpeedEx bids conservatively and .* SpeedEx loses 8\.?", lit(page))
    expect(page.locator("#source")).to_contain_text("(Conservative, Aggressive)")
    expect(page.locator("#source p").last).to_contain_text("-8")


def test_the_keyboard_alone_solves_explores_and_corrects(page, examples):
    page.keyboard.press("Tab")
    page.keyboard.insert_text(examples["Rival couriers"])
    page.keyboard.press("Control+Enter")
    expect(page.locator("#answer")).to_be_focused()
    for _ in range(12):
        if not page.locator(".cell:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    assert "SpeedEx wins +8" in lit(page)
    page.keyboard.press("Enter")
    page.keyboard.type("-2.5\n")
    expect_cells(page, "0", "−2.5", "−8", "0")
    expect(page.locator(".cell.edited")).to_have_text(re.compile(r"−2.5\s+edited"))
    page.locator(".cell.edited").focus()
    expect(page.locator("#source")).to_contain_text("The question was read as 8.")
    button(page, "Go back to the question’s version").click()
    expect_cells(page, "0", "8", "−8", "0")


def test_swapping_the_players_keeps_edits_and_sources(page, examples):
    ask(page, examples["Penalty kick"])
    button(page, "Swap players").click()
    expect_cells(page, "70", "20", "10", "60")
    button(page, "Edit table").click()
    box(page, "Name of row 1").fill("Near post")
    page.fill('[data-loc="payoffs.0.1.0"]', "25")
    button(page, "Solve this table").click()
    expect_cells(page, "70", "25", "10", "60")
    button(page, "Swap players").click()
    expect_cells(page, "30", "90", "75", "40")
    expect(page.locator(".cell.edited .payoffs")).to_have_text("75")
    page.locator(".cell").first.hover()
    expect(page.locator("#source")).to_contain_text("(Left, Near post)")
    assert "30%" in lit(page)


def test_a_refusal_is_mended_in_the_grid(page, examples):
    ask(page, examples["A missing outcome"])
    expect(page.locator(".problems")).to_contain_text("Posters")
    gap = box(page, "Sampling, Posters: payoff of ABL")
    for typed, fault in (("", "Type a number"), ("1,500", "without commas"), ("9" * 200, "at most 100 digits")):
        gap.fill(typed)
        button(page, "Solve this table").click()
        expect(page.get_by_role("alert")).to_contain_text(fault)
        expect(gap).to_be_focused()
    gap.fill(" −1 ")
    button(page, "Add a row").click()
    page.keyboard.type("Coupons")
    box(page, "Coupons, Radio: payoff of ABL").fill("5")
    box(page, "Coupons, Posters: payoff of ABL").fill("1/2")
    button(page, "Add a column").click()
    box(page, "Remove column 3").click()
    button(page, "Solve this table").click()
    expect_cells(page, "4", "−6", "3", "−1", "5", "0.5")
    expect(page.locator(".cell.edited .payoffs")).to_have_text(["−1", "5", "0.5"])
    expect(page.locator(".verdict")).to_contain_text("Coupons")
    assert json.loads(download(page, button(page, "JSON"))[1])["solution"]["value"] == "1/2"


def test_troublesome_words_are_underlined_and_can_be_selected(page, examples):
    ask(page, examples["A missing outcome"] + "\nWhen ABL uses Discounts and TBL uses Radio, ABL's payoff is 9.")
    expect(page.locator(".refusal h2").first).to_have_text("The question contradicts itself")
    assert "payoff is 9" in "".join(page.locator("#story .problem").all_text_contents())
    page.locator(".problems .quote").first.click()
    selected = page.locator("#text").evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert "payoff is 9" in selected
    assert "soft drink" not in selected


def test_a_reload_loses_nothing_typed(page, examples):
    ask(page, examples["A missing outcome"])
    box(page, "Sampling, Posters: payoff of ABL").fill("7/")
    page.fill("#text", "half a new thought")
    page.reload()
    expect(page.locator(".problems")).to_be_visible()
    expect(box(page, "Sampling, Posters: payoff of ABL")).to_have_value("7/")
    expect(page.locator("#text")).to_have_value("half a new thought")
    expect(page.locator("#stale")).to_be_visible()


def test_a_failed_request_loses_nothing_typed(page, examples):
    page.route("**/page/answer", lambda route: route.abort(), times=1)
    page.fill("#text", examples["A missing outcome"])
    button(page, "Solve").click()
    button(page, "Try again").click()
    box(page, "Sampling, Posters: payoff of ABL").fill("-1")
    page.route("**/page/answer", lambda route: route.fulfill(status=502, body="Bad Gateway"), times=1)
    button(page, "Solve this table").click()
    expect(page.get_by_role("alert")).to_contain_text("502")
    button(page, "Solve this table").click()
    expect_cells(page, "4", "−6", "3", "−1")


def test_an_example_can_be_undone(page):
    page.fill("#text", "my own question")
    page.get_by_role("button", name="A pasted table").click()
    expect(page.locator("figure.graphical svg")).to_contain_text("p = 3/11")
    button(page, "Undo").click()
    expect(page.locator("#text")).to_have_value("my own question")


def test_a_tree_is_drawn_traced_and_corrected(page, examples):
    ask(page, examples["Taking turns"])
    expect(page.locator("figure.tree svg")).to_contain_text("Equilibrium path")
    expect(page.locator("figure.tree figcaption")).to_contain_text("Opera, then Opera")
    page.locator(".cell").last.hover()
    assert "(2, 3)" in lit(page)
    button(page, "Correct this").click()
    page.keyboard.type("9\n")
    expect(page.locator("figure.tree figcaption")).to_contain_text("Football, then Football")
    expect(page.locator(".cell.edited .payoffs")).to_have_text("9, 3")


def test_a_tree_without_payoffs_can_be_finished_or_given_up_for_a_table(page, examples):
    ask(page, examples["Taking turns"].split(" If both")[0])
    expect(page.locator("figure.tree svg")).to_contain_text("(?, ?)")
    expect(page.locator(".refusal")).to_contain_text(re.compile("2 [x×] 4"))
    for field, number in zip(page.locator("td input").all(), "32000023", strict=True):
        field.fill(number)
    button(page, "Solve this tree").click()
    expect(page.locator("figure.tree figcaption")).to_contain_text("Opera, then Opera")
    button(page, "Edit payoffs").click()
    button(page, "Type a table instead").click()
    for field, number in zip(page.locator("td input").all(), "1234", strict=True):
        field.fill(number)
    button(page, "Solve this table").click()
    expect(page.locator(".cell.best .payoffs")).to_have_text("3")


def test_downloads(page, examples):
    ask(page, examples["Opera or football"])
    name, content = download(page, button(page, "Markdown"))
    assert name == "storymatrix.md"
    assert "both choose Opera, Alex gets 3" in content.decode()
    name, content = download(page, button(page, "Best-reply curves as PNG"))
    assert (name, content[:4]) == ("best-reply-curves.png", b"\x89PNG")


def test_a_term_explains_itself(page, examples):
    ask(page, examples["Rival couriers"])
    page.locator(".key .term").focus()
    expect(page.get_by_role("tooltip")).to_contain_text("smallest in its row")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()


def test_names_stay_text(page):
    button(page, "Type a table instead").click()
    page.get_by_label("two payoffs").check()
    for field, name in zip(page.locator("input.name").all(), HOSTILE, strict=True):
        field.fill(name)
    for field, number in zip(page.locator("td input").all(), "32000023", strict=True):
        field.fill(number)
    button(page, "Solve this table").click()
    page.locator(".cell").last.hover()
    for name in HOSTILE:
        expect(page.locator(".board")).to_contain_text(name)
    expect(page.locator("#source b")).to_have_text(f"({HOSTILE[5]}, {HOSTILE[3]})")
    expect(page.locator("figure svg")).to_contain_text(f"Best replies of {HOSTILE[0]}")
    expect(page.locator("#answer img, #answer b:text-is('R&D')")).to_have_count(0)


def test_the_words_of_a_refusal_stay_text(page):
    ask(page, " ".join(HOSTILE))
    expect(page.locator("#story .copy")).to_have_text(" ".join(HOSTILE))
    expect(page.locator("main img, main b:text-is('R&D')")).to_have_count(0)


def test_every_example_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    for example in page.locator("[data-example]").all():
        example.click()
        expect(page.locator(".refusal" if "missing" in example.inner_text() else ".solved")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(("media", "ink"), [("screen", "rgb(231, 233, 236)"), ("print", "rgb(31, 35, 40)")])
def test_dark_colours_reach_the_pictures_but_not_the_paper(page, examples, media, ink):
    ask(page, examples["Penalty kick"])
    page.emulate_media(media=media, color_scheme="dark")
    expect(page.locator(".verdict")).to_have_css("color", ink)
    expect(page.locator("figure text").last).to_have_css("fill", ink)
    expect(page.locator("button:visible:not(.cell)").first).to_be_visible(visible=media == "screen")
