"""Each way of finishing a game on the page: a choice, a yes, the grid, the script and the tree."""

import json

import pytest
from playwright.sync_api import expect
from tests.web.using import (
    CHICKEN,
    ask,
    box,
    download,
    expect_cells,
    expect_grid,
    fill_cells,
    paste,
    press,
    script_box,
)

from storymatrix import reading
from storymatrix.result import Choice, Problem, Reading
from storymatrix.script import compile_script

WHOLE = CHICKEN + "Straight, Straight: -10, -10\n"


@pytest.fixture
def offering(monkeypatch):
    """Makes the reader offer these scripts for the text WHOLE, with the words of each cell."""

    def offer(**scripts):
        choices = tuple(Choice(label=label, script=script) for label, script in scripts.items())
        doubt = Problem(code="unread", message="In doubt.", span=(0, 7), suggestion="", choices=choices)
        draft = compile_script(CHICKEN).draft
        found = compile_script(WHOLE).model_copy(update={"game": None, "draft": draft, "problems": (doubt,)})
        monkeypatch.setattr(reading, "read", lambda *_: found)

    return offer


def test_a_choice_is_one_click_and_can_be_taken_back(page, offering):
    offering(More=WHOLE, Less=WHOLE + "lower is better")
    ask(page, WHOLE)
    press(page, "Less")
    expect_cells(page, "0, 0", "1, −1", "−1, 1", "10, 10")
    press(page, "Undo", "More")
    expect_cells(page, "0, 0", "−1, 1", "1, −1", "−10, −10")


def test_a_likely_draft_shows_its_words_and_is_accepted_or_corrected(page, offering):
    offering(Yes=WHOLE)
    ask(page, WHOLE)
    expect(page.locator(".refusal h2")).to_have_text("Is this right?")
    expect(page.locator(".sources tbody tr").last.locator("td")).to_contain_text(
        ["−10, −10", "Straight, Straight: -10"]
    )
    press(page, "Solve")
    expect(page.locator(".solved")).to_have_count(0)
    press(page, "Yes, solve it")
    expect_cells(page, "0, 0", "−1, 1", "1, −1", "−10, −10")
    press(page, "Undo", "No, correct it")
    box(page, "Swerve, Swerve").fill("2, 2")
    press(page, "Solve this game")
    expect_cells(page, "2, 2", "−1, 1", "1, −1", "−10, −10")
    expect(page.locator(".cell.edited")).to_have_attribute("data-outcome", "(Swerve, Swerve)")


def test_a_second_press_of_solve_does_not_accept_a_refused_draft(page, monkeypatch):
    doubt = Problem(code="unread", message="In doubt.", span=(0, 7), suggestion="")
    draft = compile_script(WHOLE + "unknown x").draft
    monkeypatch.setattr(reading, "read", lambda *_: Reading(draft=draft, script=WHOLE, problems=(doubt,)))
    ask(page, "A story.")
    expect_grid(page, "0, 0", "-1, 1", "1, -1", "-10, -10")
    press(page, "Solve")
    expect(page.locator("#answer")).to_be_focused()
    expect(page.locator(".refusal")).to_be_visible()
    press(page, "Solve this game")
    expect_cells(page, "0, 0", "−1, 1", "1, −1", "−10, −10")


def test_a_gap_takes_a_pair_unless_the_game_is_said_to_be_zero_sum(page):
    ask(page, CHICKEN)
    press(page, "Table")
    gap = box(page, "Straight, Straight")
    faults = {
        "": "Fill in",
        "-10": "a payoff for Ann and then one for Bob",
        "1,500": "one number or two",
        "5, x": "“x”",
    }
    for typed, fault in {**faults, "1, " + "9" * 200: "at most 100 digits"}.items():
        gap.fill(typed)
        press(page, "Solve")
        expect(page.get_by_role("alert").or_(page.locator("#status .fault")).filter(has_text=fault)).to_be_visible()
    gap.fill(" (−10, −10) ")
    press(page, "Solve")
    expect_cells(page, "0, 0", "−1, 1", "1, −1", "−10, −10")
    assert json.loads(download(page, "JSON")[1])["reading"]["game"]["payoffs"][1][1] == ["-10", "-10"]

    ask(page, CHICKEN + "zero-sum")
    press(page, "Table")
    expect_grid(page, "0", "-1", "1", "")


def test_the_grid_takes_a_block_and_changes_shape_and_mode(page):
    press(page, "Type a table")
    paste(page, box(page, "A1, B1"), "\tLeft\tMid\tRight\r\nUp\t1\t2\t3\r\nDown\t4\t1/2\t6\r\n")
    expect(box(page, "Down, Mid")).to_have_value("1/2")
    box(page, "Remove column 3").click()
    single = page.get_by_label("One payoff a cell")
    single.check()
    single.uncheck()
    expect_grid(page, "1, -1", "2, -2", "4, -4", "0.5, -0.5")
    single.check()
    box(page, "Up, Left").fill("9")
    single.uncheck()
    expect(box(page, "Up, Left")).to_have_value("9, -9")
    press(page, "Add a row")
    page.keyboard.type("Out")
    paste(page, box(page, "Out, Left"), "60, 45   (7,8)")
    press(page, "Solve this game")
    expect_cells(page, "9, −9", "2, −2", "4, −4", "0.5, −0.5", "60, 45", "7, 8")


def test_the_script_and_the_grid_are_one_game(page):
    press(page, "Write a script", "An auction")
    expect(page.locator("#preview .cell")).to_have_count(36)
    expect(page.locator("#script .keyword").first).to_have_text("players")
    script_box(page).fill("# 🚚🚚\n" + CHICKEN + "otherwise: Ann wins 3")
    expect(page.locator("#script .problem")).to_have_text("wins")
    press(page, "Solve this game")
    expect(page.locator("#errors")).to_contain_text("Line 7")
    script_box(page).fill(WHOLE)
    press(page, "Table")
    expect_grid(page, "0, 0", "-1, 1", "1, -1", "-10, -10")
    box(page, "Swerve, Swerve").fill("60, 45")
    press(page, "Script")
    expect(page.locator("#script .copy")).to_contain_text("| Swerve   | 60, 45 |")
    press(page, "Solve this game")
    expect_cells(page, "60, 45", "−1, 1", "1, −1", "−10, −10")


def test_a_tree_is_built_from_nothing(page):
    press(page, "Build a tree", "Add a player")
    page.keyboard.type("Cy")
    box(page, "Remove player 2").click()
    box(page, "At the start: who moves").select_option(label="chance picks")
    for side in ("Left", "Right"):
        box(page, f"{side}: probability").fill("1/3")
        box(page, f"{side}: who moves").select_option(label="Cy chooses")
        box(page, f"{side}: information set").fill("blind")
    press(page, "Left: add a move")
    page.keyboard.type("Wait")
    box(page, "Remove Right → Right").click()
    expect(box(page, "Name of Right → move 2")).to_have_value("Wait")
    fill_cells(page, "1, 9", "2, 0", "3, 0", "4, 3")
    press(page, "Solve this game")
    expect(page.get_by_role("alert")).to_contain_text("2/3")
    box(page, "Right: probability").fill("2/3")
    press(page, "Solve this game")
    expect_cells(page, "1, 9", "2, 0", "3, 0", "4, 3")
    tree = json.loads(download(page, "JSON")[1])["reading"]["game"]
    assert tree["players"] == ["A", "Cy"]
    assert [move["node"]["infoset"] for move in tree["root"]["moves"]] == ["blind", "blind"]
    page.locator(".cell").last.dblclick()
    expect(box(page, "Right → Wait: payoffs")).to_be_focused()
