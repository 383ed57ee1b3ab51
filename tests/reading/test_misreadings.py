"""Wordings that invite a plausible wrong game. Each is read rightly or refused."""

import pytest

from storymatrix import parse, read

RIVALS = """Two mills, Arden and Birch, each choose Coal or Gas. {}
If both choose Coal, {}. If Arden chooses Coal and Birch chooses Gas, {}.
If Arden chooses Gas and Birch chooses Coal, {}. If both choose Gas, {}."""
DILEMMA = """Two cafes, Ivy and Oak, can each collude or cheat. If both collude, {}. If both cheat, {}.
If one cheats and the other colludes, the cheater earns 9 and the other earns 1. {}"""
IN_TURN = """Ann chooses Red or Blue. Then Bob chooses Red or Blue. {}
If both choose Red, each gets 3. If both choose Blue, each gets 1. Otherwise each gets 0."""
ENTRY = """Firm A can enter or stay out. If A stays out, A earns 0 and B earns 9.
If A enters, firm B can fight or yield. If B yields, both earn 4. If B fights, {}"""
NUMBERS = "Ann and Bob each pick a number from 1 to 3. If {}, Ann wins 2 from Bob. Otherwise Bob wins 1 from Ann."


def with_gloss(words):
    return RIVALS.format(
        "The payoff represents Arden's advantage.", "Arden gains 4", words, "Arden loses 2", "Arden gains 1"
    )


def with_remark(words):
    return RIVALS.format(f"The game is zero-sum. {words}", *(f"the payoff is {payoff}" for payoff in (4, 7, -2, 1)))


@pytest.mark.parametrize(
    ("words", "payoff"),
    [
        ("Birch gains, giving a payoff of -6", -6),
        ("Birch wins and the payoff is -6", -6),
        ("Birch gains an advantage (-6)", -6),
        ("Birch loses, with a payoff of 6", 6),
        ("Birch gains 6", -6),
        ("Arden outsells Birch by 6", 6),
        ("Arden is poorer by 6", -6),
    ],
)
def test_a_payoff_after_a_narration_is_the_measured_players(words, payoff):
    assert parse(with_gloss(words)).payoffs[0][1] == (payoff, -payoff)


@pytest.mark.parametrize(
    "words", ["The payoff shows how much Birch gains.", "The payoff represents Birch's gain, which is Arden's loss."]
)
def test_the_stated_player_gets_the_amounts(words):
    game = parse(with_remark(words))
    assert (game.players[0], game.payoffs[0][0]) == ("Birch", (4, -4))


@pytest.mark.parametrize(
    ("plain", "tricky"),
    [
        (with_gloss("the payoff is 6"), with_gloss("the payoff is 6 against Arden")),
        (with_gloss("the payoff is 6"), with_gloss("the payoff is 6 (loss)")),
        (with_gloss("Arden gains 6"), with_gloss("Arden's payment to Birch is 6")),
        (with_gloss("Arden gains 6"), with_gloss("Arden collects a fine of 6 from Birch")),
        (with_gloss("Arden gains 6"), with_gloss("Arden leads Birch by 6")),
        (with_remark(""), with_remark("") + " Find the value of the game if Birch cannot choose Gas."),
        (with_remark(""), with_remark("Payoffs are for the column player.")),
        (with_remark(""), with_remark("A negative payoff means a gain for Arden.")),
        (with_remark(""), with_remark("Lower numbers are better for Arden.")),
        (
            DILEMMA.format("they earn 6", "each earns 2", ""),
            DILEMMA.format("they earn 6 between them", "each earns 2", ""),
        ),
        (
            DILEMMA.format("each earns 6", "each earns 2", ""),
            DILEMMA.format("each earns 6", "profits fall by 2 each", ""),
        ),
        (
            DILEMMA.format("each gets 6", "each gets 2", ""),
            DILEMMA.format("each gets 6", "each gets 2", "Lower is better."),
        ),
        (IN_TURN.format(""), IN_TURN.format("Ann's move is unobservable.")),
        (IN_TURN.format(""), IN_TURN.format("Bob knows only that Ann has moved.")),
        (IN_TURN.format(""), IN_TURN.format("Ann cannot see what Bob will do.")),
        (ENTRY.format("both earn 1."), ENTRY.format("both earn 1, but A can then exit.")),
        (ENTRY.format("both earn 1."), ENTRY.format("both earn 1. These figures already include A's entry cost of 2.")),
        (NUMBERS.format("the sum is at least 5"), NUMBERS.format("the sum of the squares is at least 5")),
    ],
)
def test_words_that_change_the_game_are_not_passed_over(plain, tricky):
    assert read(plain).game
    assert [problem.code for problem in read(tricky).problems] == ["unread"]
