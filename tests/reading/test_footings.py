"""Amounts, lists and orders of moves that are not what they seem."""

import pytest
from tests.reading.spoiling import check_spoiled

from storymatrix import parse, read

PAVING = """Two towns each decide whether to pave. Paving costs 3.
If both pave, each earns 8. If neither does, each earns 4. If only one paves, it earns 9 and the other earns 2."""
DUEL = """Two fleets each choose Sail or Anchor. If both sail, each gets 7. If both anchor, each gets 6.
If only one sails, it gets 9 and the other gets 2."""
CARDS = "Rita and Carl each show Red or Black. If the cards match, Rita wins 4. Otherwise Carl wins 3."
SUMS = """Rita and Carl each pick a number from 1 to 4.
If the sum is even, Carl pays Rita the sum. Otherwise Rita pays Carl $3."""
ONE_SIDE = """Rita and Carl each choose Hill or Shore.
If both choose Hill, Rita gets 5. If both choose Shore, Rita gets 3. Otherwise Rita gets 1."""
TURNS = """Rita moves first and chooses Hill or Shore. Then Carl chooses Walk or Ride.
Hill and Walk gives (4, 1). Hill and Ride gives (0, 2). Shore and Walk gives (1, 0). Shore and Ride gives (2, 5)."""
MEET = "Two cousins each choose Tea or Cake. If they make the same choice, each gets 6. Otherwise each gets 2."
FUND = "Rita and Carl each put in 0 or 6. The fund is tripled and shared equally. Each starts with 9."
SPLIT_UP = """Rita and Carl each show Red or Black. If both show Red, Rita wins 5. If both show Black, Rita wins 4.
If Rita shows Red and Carl shows Black, Rita loses 2. The result is the same if the choices are reversed."""

SPOILED = {
    "after-costs": (PAVING, "earns 8", "earns 8 after expenses", "after"),
    "a-net-amount": (PAVING, "earns 8", "makes a net gain of 8", "costs 3"),
    "what-is-left": (PAVING, "earns 8", "is left with 8", "costs 3"),
    "a-cost-off-the-stated-scale": (PAVING, "costs 3.", "costs $800. Earnings are in thousands.", "8"),
    "a-sentence-with-no-unit": (DUEL, "each gets 7", "each is sentenced to 7", "6"),
    "a-harm-that-is-counted": (DUEL, "it gets 9", "it takes 9 casualties", "7"),
    "no-change-from-the-present": (
        DUEL.replace("Anchor.", "Anchor. Each currently gets 6."),
        "anchor, each gets 6",
        "anchor, nothing changes",
        "nothing",
    ),
    "a-swing-beside-levels": (DUEL, "gets 9 and the other gets 2", "gains 4 and the other loses 4", "gains"),
    "a-ceased-option-as-a-new-one": (DUEL, "only one sails", "only one stops sailing", "stops"),
    "the-sum-in-another-unit": (SUMS, "Rita the sum", "Rita the sum in cents", "$3"),
    "the-sum-on-another-scale": (SUMS, "Rita the sum", "Rita the sum in hundreds", "$3"),
    "a-gap-in-a-range": (SUMS, "1 to 4", "1 to 4, other than 2", "other"),
    "a-number-that-is-barred": (SUMS, "1 to 4.", "1 to 4. Carl cannot pick 4.", "cannot"),
    "a-draw-within-a-win": (CARDS, "wins 3.", "wins 3. If both show Red, the game is a draw.", "draw"),
    "a-payer-from-outside": (CARDS, "wins 4", "wins 4 from the house", "house"),
    "odds-that-were-not-read": (CARDS, "Rita and Carl", "Rain falls with probability 0.3. Rita and Carl", "0.3"),
    "interests-alike": (ONE_SIDE, "Shore.\n", "Shore. Their interests are aligned.\n", "Rita gets 5"),
    "a-worth-to-one-player": (TURNS, "(2, 5).", "(2, 5). The view is worth 6 to Carl.", "6"),
    "a-guess": (TURNS, "Carl chooses", "Carl guesses", "guesses"),
    "a-sealed-move": (TURNS, " Then", " She puts it in an envelope. Then", "envelope"),
    "an-unsure-mover": (TURNS, "Carl chooses", "Carl, unsure of her choice, chooses", "unsure"),
    "an-option-added-for-both": (MEET, "Cake.", "Cake. They may also choose Soup.", "Soup"),
    "an-extra-option": (CARDS, "Black.", "Black. Carl has an extra option, Green.", "extra"),
    "mere-examples": (MEET, "Tea or Cake", "a snack, such as Tea or Cake", "such"),
    "items-of-two-parts": (MEET, "Tea or Cake", "bread and jam, ham and eggs, or soup", "eggs"),
    "items-with-commas": (MEET, "Tea or Cake", "Leeds, England or Perth, Scotland", "Scotland"),
    "fewer-options-than-announced": (
        MEET,
        MEET,
        "Rita and Carl each pick one of four lanes. If both pick lane 1, each gets 5. "
        "If both pick lane 2, each gets 4. Otherwise each gets 0.",
        "four",
    ),
    "a-gift-that-is-no-endowment": (FUND, "Each starts with 9", "A clerk gives them 2 forms each", "2"),
    "as-many-as-are-not-chosen": (SUMS, "Rita the sum", "Rita as many dollars as there are cards left", "left"),
    "a-sum-off-the-scale-of-the-bids": (
        SUMS.replace("a number from 1 to 4", "$2 thousand or $4 thousand").replace("sum is even", "bids match"),
        "Rita the sum",
        "Rita $10 minus her bid",
        "$10",
    ),
    "the-same-either-way-round": (
        SPLIT_UP,
        "The result is the same if the choices are reversed",
        "The same holds if it is the other way round",
        "other way",
    ),
    "one-players-endowment": (FUND, "Each starts", "Carl starts", "9"),
}


@pytest.mark.parametrize(("story", "old", "new", "blamed"), SPOILED.values(), ids=SPOILED)
def test_a_spoiled_story_is_refused_at_the_words_that_spoil_it(story, old, new, blamed):
    check_spoiled(story, old, new, blamed)


def test_an_amount_before_costs_is_no_cost():
    assert parse(PAVING.replace("earns 8", "earns 8 before costs")).payoffs[0][0] == (5, 5)


def test_a_per_cent_of_a_computed_amount():
    assert parse(SUMS.replace("Rita the sum", "Rita 50% of the sum").replace("$", "")).payoffs[0][2] == (2, -2)


def test_a_pronoun_beats_its_object():
    assert parse(CARDS.replace("Carl wins 3", "he beats her by 3")).payoffs[0][1] == (-3, 3)


def test_the_same_result_with_the_choices_reversed_is_not_turned_round():
    assert parse(SPLIT_UP).payoffs[1][0] == (-2, 2)


def test_a_surname_does_not_outrank_a_title():
    story = "Mrs Henry and Mr Grace each show Red or Black. If the cards match, she wins 4. Otherwise he wins 3."
    assert parse(story).payoffs[0] == ((4, -4), (-3, 3))


@pytest.mark.parametrize(("words", "amount"), [("Carl pays the other player 1 250", 1250), ("Rita wins\n6 marks", 6)])
def test_an_amount_is_kept_whole(words, amount):
    assert parse(CARDS.replace("Rita wins 4. ", f"{words}.\n")).payoffs[0][0] == (amount, -amount)


def test_from_zero_to_one_is_not_taken_for_two_numbers():
    assert read(SUMS.replace("1 to 4", "0 to 1")).game is None
