"""The parts of a question, its answers to choose from and its tables to fill in never cost the game."""

import pytest

from storymatrix import read


@pytest.mark.parametrize(
    "later",
    [
        "(a) Find the equilibria. (b) Suppose that Ann pays a fee of 2 to play U. What changes?",
        "(a) Find the equilibria. (b) The game is now played twice. (c) What if Bob moves first?",
        "Fill in the best replies:\n| | L | R |\n| U | | |\n| D | | |",
        "Which is the equilibrium?\nA) 4, 1\nB) 2, 7\nC) 9, 3\nD) 5, 6",
        "Ann's payoff in equilibrium is\n(1) 5\n(2) 7\n(3) 9\n(4) 28/3",
        "Ann's payoff in equilibrium is\n(1) 5   (2) 7\n(3) 9   (4) 8",
        "Find the equilibrium. Now suppose that the payoffs are\n  L R\nU 0,0 1,1\nD 2,2 3,3",
    ],
)
def test_a_later_part_never_costs_the_game(later):
    table = "Ann \\ Bob | L | R\nU | 4, 1 | 2, 7\nD | 9, 3 | 5, 6\n\n"
    assert read(table + later).game == read(table).game is not None


PENNIES = "Ann and Bob each choose Heads or Tails. If they match, Ann wins 1 from Bob. Otherwise Bob wins 1 from Ann."


@pytest.mark.parametrize(
    "rest",
    [
        "Complete the matrix.\n        Bob\n     Heads  Tails\nAnn Heads  ___  ___\n    Tails  ___  ___",
        "Complete the matrix.\nAnn \\ Bob | Heads | Tails\nHeads | 1, -1 | ?\nTails | ? | ?",
        "Which table shows this game?\n\n  H T\nH 2,2 0,0\nT 0,0 2,2\n\n  H T\nH 1,-1 -1,1\nT -1,1 1,-1",
    ],
)
def test_a_table_to_finish_or_choose_leaves_the_story_its_game(rest):
    assert read(f"{PENNIES} {rest}").game == read(PENNIES).game is not None


def test_a_table_to_finish_that_disagrees_with_the_story_is_not_passed_over():
    assert read(f"{PENNIES} Complete it.\nAnn \\ Bob | Heads | Tails\nHeads | 7, -7 | ?\nTails | ? | ?").game is None


@pytest.mark.parametrize(
    "text",
    [
        "(a) Find the equilibria. (b) If Bob moves first, what happens?\n#",
        "#(a) If Bob moves first, what happens? (b) Find the equilibria.",
        "#I need the mixed equilibrium. I also need to know what happens if Bob goes first.",
        "#a) Dominant strategies\nb) Outcome when Bob moves first",
        "#Find the Nash equilibrium, and the outcome if Bob moves first.",
        "#21. Ann's dominant strategy is:\na. U. b. D.\n22. Were Bob able to move first, he would earn:\na. 1. b. 2.",
        "#Part 1: Solve the game.\nPart 2: Describe the subgame-perfect outcome of five rounds.",
    ],
)
def test_a_part_sets_no_order_of_moves(text):
    table = "Ann \\ Bob | L | R\nU | 4, 1 | 2, 7\nD | 9, 3 | 5, 6\n\n"
    assert read(text.replace("#", table)).game == read(table).game is not None


def test_an_order_that_is_told_after_a_question_holds():
    text = "Can someone help? Bob moves first and Ann would then respond.\nAnn / Bob  L  R\nU  3,1  0,2\nD  0,4  1,3"
    assert read(text).game.root.player == "Bob"


@pytest.mark.parametrize(
    "parts",
    [
        "(a) Find the value. (b) A regulator can charge 2. What does the regulator choose?",
        "(a) Trace A's payoff against each of B's strategies.",
        "(a) Solve the above 2 x 2 game graphically. (10)",
    ],
)
def test_a_part_brings_no_player_and_no_row(parts):
    table = "In this game the entries are paid by B to A.\n   B1  B2\nA1  5  -1\nA2  -2  3\n\n"
    assert read(table + parts).game == read(table).game is not None


@pytest.mark.xfail(strict=True, reason="a table that follows a part is taken for the next question's")
def test_a_reprint_that_differs_is_a_conflict():
    table = "\n\n      Cans   Bottles\nCans    6, 4   9, 8\nBottles {}, 10  3, 2\n\n"
    first = f"Oak and Pike choose Cans or Bottles.{table.format(7)}(a) Find the pure equilibria.\n\n"
    second = f"The same matrix is repeated here.{table.format(1)}(b) Find the mixed equilibrium."
    assert [problem.code for problem in read(first + second).problems] == ["conflict"]
