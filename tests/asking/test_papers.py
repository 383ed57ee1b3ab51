"""Several questions in one text."""

import pytest
from tests.asking.scoring import cases

from storymatrix import Answer, read
from storymatrix.asking.papers import questions
from storymatrix.presenting import Paper

FIRST = (
    "The payoffs to A are:\n\n     B1  B2\nA1   3   1\nA2   0   2\n\n(a) Is there a saddle point?\n(b) Find the value."
)
SECOND = "The payoffs to A are:\n\n     B1  B2\nA1   4   5\nA2   1   2\n\nFind the value of the game."


@pytest.mark.parametrize("heading", ["Question {}\n", "Q{}. ", "{}. ", "**Problem {}.** ", ""])
def test_each_question_gets_its_own_answer(heading):
    paper = Paper.of(f"{heading.format(1)}{FIRST}\n\n{heading.format(2)}{SECOND}")
    assert [str(answer.solution.value) for answer in paper.answers] == ["3/2", "4"]
    assert [[part.label for part in answer.parts] for answer in paper.answers] == [["(a)", "(b)"], [""]]
    assert "2" in paper.labels[1]


def test_games_under_one_instruction_share_it():
    paper = Paper.of("Solve these games:\n(a)\n  B1 B2\nA1 3 1\nA2 0 2\n(b)\n  B1 B2\nA1 4 5\nA2 1 2")
    assert paper.labels == ("(a)", "(b)")
    assert "V = 4" in paper.answers[1].parts[0].answer


def test_a_question_without_a_game_is_not_answered_from_its_neighbour():
    paper = Paper.of(f"Question 1\n{FIRST}\n\nQuestion 2\nWhat is the value of a fair game?\n\nQuestion 3\n{SECOND}")
    assert [answer.refused for answer in paper.answers] == [False, True, False]


def test_one_answer_to_a_paper_lists_the_other_questions():
    text = f"1. {FIRST}\n\n2. {SECOND}"
    answer = Answer.of(text)
    assert [(part.label, part.answered) for part in answer.parts] == [("(a)", True), ("(b)", True), ("2.", False)]
    assert [text[slice(*each.span)].strip() for each in read(text).unanswered] == [SECOND]


def test_no_single_question_is_cut_in_two():
    assert [case["id"] for case in cases() if questions(case["text"])] == []


@pytest.mark.parametrize("heading", ["{}. ", ""])
@pytest.mark.parametrize(
    "rows",
    [
        "U 5 ?\nD 2 4",
        "U 5,1 2,2\nD 2,4 ?",
        "U ? ?\nD 2 4",
        "U 5 __\nD 2 4",
        "U 5 x\nD 2 4",
        "| U | x | ? |\n| D | 2 | 4 |",
    ],
)
def test_a_table_with_a_gap_is_not_answered_from_its_neighbour(heading, rows):
    paper = Paper.of(f"{heading.format(1)}{SECOND}\n\n{heading.format(2)}Solve the game.\n   L  R\n{rows}")
    assert [answer.reading.game is None for answer in paper.answers] == [False, True]


def test_a_table_with_a_short_row_is_not_answered_from_its_neighbour():
    paper = Paper.of(f"1. {SECOND}\n\n2. Solve the game.\n   L  R\nU  5  1\nD  2")
    assert [answer.refused for answer in paper.answers] == [False, True]


@pytest.mark.parametrize("labels", [("P", "Q", "R"), ("Q1", "Q2", "Q3")])
def test_a_row_named_q_is_no_heading(labels):
    text = "Q3 Find the saddle point\nW X Y Z\n{} 8 10 9 14\n{} 10 11 8 12\n{} 13 12 14 13\n".format(*labels)
    assert not questions(text)
    assert read(text).game.strategies[0] == labels


def test_a_short_question_on_another_matter_is_listed_and_the_game_is_read():
    answer = Answer.of(f"7. A monopolist faces demand P = 120 - 2Q and has cost 20. Find its output.\n8. {SECOND}")
    assert (answer.solution.value, [part.answered for part in answer.parts]) == (4, [False, True])
