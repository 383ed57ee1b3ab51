"""Each way of finishing a game on the page: a choice, a yes, the grid, the script and the tree."""

import json
import re
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect
from tests.web.using import (
    CHICKEN,
    ask,
    box,
    download,
    expect_cells,
    expect_grid,
    fill_cells,
    lit,
    paste,
    press,
    script_box,
)

from storymatrix import PayoffMatrix, reading
from storymatrix.result import Problem, Reading
from storymatrix.script import compile_script

WHOLE = CHICKEN + "Straight, Straight: -10, -10\n"
CHICKEN_STORY = """Ann and Bob each choose Swerve or Straight. If both choose Swerve, each gets 0.
If Ann chooses Swerve and Bob chooses Straight, Ann gets -1 and Bob gets 1.
If Ann chooses Straight and Bob chooses Swerve, Ann gets 1 and Bob gets -1."""
GOLF = """Ann and Bob each choose Wood or Iron. If both choose Wood, each gets 5 strokes.
If both choose Iron, each gets 4 strokes. If one chooses Wood and the other chooses Iron,
the one who chooses Wood gets 3 strokes and the other gets 6 strokes."""


@pytest.fixture(scope="module")
def likely_story():
    """Whichever rule story the reader, as it is now fitted, finds likely but not sure."""
    files = sorted((Path(__file__).parents[2] / "corpus/rule").glob("*.yaml"))
    cases = (case for file in files for case in yaml.load(file.read_text("utf-8"), yaml.CSafeLoader))
    for text in sorted((case["text"] for case in cases if case.get("known_gap")), key=len):
        if len((found := reading.read(text)).choices) == 1 and found.draft.form == "matrix":
            return text, compile_script(found.choices[0].script).game
    pytest.fail("no rule story gives a likely draft")


def game_on(page):
    expect(page.locator(".solved")).to_be_visible()
    return PayoffMatrix(**json.loads(download(page, "JSON")[1])["reading"]["game"])


def test_a_choice_is_one_click_and_can_be_taken_back(page):
    ask(page, GOLF)
    press(page, "Less is better")
    expect_cells(page, "−5, −5", "−3, −6", "−6, −3", "−4, −4")
    expect(page.locator(".assumptions")).to_contain_text("You chose: Less is better.")
    page.locator(".cell").last.hover()
    assert "each gets 4" in lit(page)
    press(page, "Undo", "More is better")
    expect_cells(page, "5, 5", "3, 6", "6, 3", "4, 4")


def test_a_likely_draft_shows_its_words_and_is_accepted_or_corrected(page, likely_story):
    text, game = likely_story
    ask(page, text)
    expect(page.locator(".refusal h2")).to_have_text("Is this right?")
    expect(page.locator(".sources td:nth-child(2)")).to_have_text(page.locator(".likely .payoffs").all_inner_texts())
    quotes = page.locator(".sources q").all_text_contents()
    assert len(quotes) == game.shape[0] * game.shape[1]
    assert all(word in text for words in quotes for word in re.findall(r"\w+", words))
    press(page, "Solve")
    expect(page.locator(".solved")).to_have_count(0)
    press(page, "Yes, solve it")
    assert game_on(page) == game
    press(page, "Undo", "No, correct it")
    first = ", ".join(names[0] for names in game.strategies)
    box(page, first).fill("777, 2")
    press(page, "Solve this game")
    mended = game_on(page).payoffs
    assert (mended[0][0], mended[0][1:], mended[1:]) == ((777, 2), game.payoffs[0][1:], game.payoffs[1:])
    expect(page.locator(".cell.edited")).to_have_attribute("data-outcome", f"({first})")


def test_the_guesses_of_an_unlikely_draft_are_filled_in_only_on_a_click(page):
    ask(page, "Ann and Bob each show Heads or Tails. If the coins match, Ann wins about 5. Otherwise Bob wins 2.")
    expect(box(page, "Heads, Heads")).to_have_value("")
    press(page, "Fill them in, to check")
    expect_grid(page, "5", "-2", "-2", "5")
    expect(page.locator("#guesses")).to_be_hidden()
    press(page, "Solve this game")
    expect_cells(page, "5", "−2", "−2", "5")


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
    ask(page, CHICKEN_STORY)
    expect(box(page, "Straight, Straight")).to_have_attribute("placeholder", "?, ?")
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
