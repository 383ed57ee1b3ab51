"""A multiple choice gets the letter of the one option that states the result, and never another's."""

import pytest
from tests.asking.games import BATTLE, DILEMMA, OPPOSED, answered

LOPSIDED = "players Ann, Bob\n| | Go | Stay |\n| Go | 8, 5 | 20, 9 |\n| Stay | 12, 17 | 14, 13 |"
ONE_DOMINANT = "players Ann, Bob\n| | Left | Right |\n| Up | 3, 2 | 9, 4 |\n| Down | 5, 8 | 11, 6 |"
SADDLE = "players P, Q\nzero-sum\n| | Q1 | Q2 |\n| P1 | 6 | -5 |\n| P2 | 3 | -2 |"

CHOICES = [
    (DILEMMA, "The Nash equilibrium is\nA) (High, High)\nB) (Low, Low)\nC) (Low, High)", "B"),
    (DILEMMA, "The Nash equilibrium is\n  a. High, High   b. Low, High   c. Low, Low", "c"),
    (DILEMMA, "In the Nash equilibrium:\na. both play High.\nb. both play Low.", "b"),
    (DILEMMA, "This game is an example of\nA) chicken\nB) a prisoner's dilemma\nC) a stag hunt", "B"),
    (DILEMMA, "If the game is repeated for ever, the critical discount factor is\nA) 1/4\nB) 1/2\nC) 3/4", "B"),
    (DILEMMA, "If Bob plays High, Ann's best response is\nA) High\nB) Low", "B"),
    (DILEMMA, "Which outcome is not Pareto efficient?\nA) (High, High)\nB) (Low, Low)", None),
    (DILEMMA, "The Nash equilibrium is\nA) (High, High)\nB) (Low, High)", None),
    (ONE_DOMINANT, "Who has a dominant strategy?\nA) Ann only\nB) Bob only\nC) Both\nD) Neither", "A"),
    (ONE_DOMINANT, "Who has a dominant strategy?\nA) Only Ann, and it is Up\nB) Only Ann, and it is Down", "B"),
    (ONE_DOMINANT, "Bob's dominant strategy is\nA) Left\nB) Right\nC) none", "C"),
    (ONE_DOMINANT, "In the Nash equilibrium, Bob's payoff is\nA) 5\nB) 8\nC) 6", "B"),
    (LOPSIDED, "If Bob moves first, his payoff is\nA) 9\nB) 12\nC) 17", "C"),
    (LOPSIDED, "If Bob moves first, Ann's payoff is\nA) 9\nB) 12\nC) 17", "B"),
    (LOPSIDED, "If Bob moves first, the outcome is\nA) (Go, Stay)\nB) (Stay, Go)", "B"),
    (LOPSIDED, "If Ann moves first, the outcome is\nA) (Go, Stay)\nB) (Stay, Go)", "A"),
    (LOPSIDED, "How many pure Nash equilibria are there?\nA) 0\nB) 1\nC) 2\nD) 3", "C"),
    (BATTLE, "In the mixed equilibrium, the probability that Ann plays Opera is\nA) 1/4\nB) 1/2\nC) 3/4", "B"),
    (OPPOSED, "The value of the game is\n(a) -1/2 (b) 0 (c) 1/2 (d) 2", "c"),
    (OPPOSED, "The value of the game to B is\n(a) -1/2 (b) 0 (c) 1/2 (d) 2", "a"),
    (OPPOSED, "The saddle point is at\n(a) (A1, B1) (b) (A2, B2) (c) there is none", "c"),
    (SADDLE, "The maximin strategy of P is\n(a) P1 (b) P2 (c) not unique", "b"),
    (SADDLE, "The saddle point lies in the cell\n(a) (P1, Q1) (b) (P2, Q2) (c) there is none", "b"),
    (SADDLE, "Is the game fair?\n(a) fair (b) unfair, favouring P (c) unfair, favouring Q", "c"),
]


@pytest.mark.parametrize(("script", "words", "letter"), CHOICES, ids=[each[1] for each in CHOICES])
def test_the_letter(script, words, letter):
    (part,) = answered(script, f"1. {words}").parts
    assert part.answered
    assert part.answer.startswith(f"The answer is ({letter}).") if letter else "The answer is" not in part.answer


def test_the_instruction_above_numbered_items_is_no_part():
    parts = answered(DILEMMA, "Use the table to answer questions 1 and 2.\n1. Find the equilibrium.\n2. Name the game.")
    assert [part.label for part in parts.parts] == ["1.", "2."]


def test_a_change_within_one_item_does_not_reach_the_next():
    words = "1. Refer to the table. If Bob moves first, what happens?\n2. Find Ann's maximin strategy."
    assert answered(LOPSIDED, words).parts[1].answer.startswith("For Ann, the maximin strategy is Stay")
