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


LANES = """Ines and Omar each take Fast or Slow. If both take Fast, each gets 1. If both take Slow, each gets 4.
If Ines takes Fast and Omar takes Slow, Ines gets 7 and Omar gets 2. {}"""


@pytest.mark.parametrize(
    "words",
    [
        "If Omar takes Fast and Ines takes Slow, the former gets 7 and the latter gets 2.",
        "If Ines takes Slow and Omar takes Fast, the former gets 2 and the latter gets 7.",
        "The same holds if the roles are swapped.",
    ],
)
def test_the_mirror_outcome_pays_whoever_its_words_mean(words):
    assert parse(LANES.format(words)).payoffs[1][0] == (2, 7)


def test_the_former_is_nobody_in_an_outcome_that_is_told_both_ways():
    story = LANES.replace(", Ines gets 7 and Omar", ", or vice versa, the former gets 7 and the latter").format("")
    assert story[slice(*read(story).problems[0].span)] == "the former"


@pytest.mark.parametrize(("order", "payoffs"), [("Fast and Slow", (8, 3)), ("Slow and Fast", (3, 8))])
def test_a_pair_goes_to_the_players_as_they_are_described_after_it(order, payoffs):
    game = parse(f"""Two firms each choose Fast or Slow.
    If both choose Fast, each gets 1. If both choose Slow, each gets 4.
    If one chooses Fast and the other Slow, profits are 8 and 3 for the {order} firms respectively.""")
    assert game.payoffs[0][1] == payoffs


def test_a_ratio_splits_the_whole():
    even, uneven = "they split the market equally", "they split the market {}"
    game = parse(RIVALS.format("", even, uneven.format("4:1"), uneven.format("2:3"), even))
    assert game.payoffs == (((50, 50), (80, 20)), ((40, 60), (50, 50)))


@pytest.mark.parametrize(
    ("verb", "payoff"),
    [("routs", 2), ("frightened", 2), ("is scared of", -2), ("succumbs to", -2), ("fears", -2), ("is weaker than", -2)],
)
def test_which_of_two_options_wins(verb, payoff):
    game = parse(f"""Ann and Bob each choose pike, horse or bow.
    Pike {verb} horse, horse {verb} bow, and bow {verb} pike. The loser pays the winner $2.""")
    assert game.payoffs[0][1][0] == payoff


def test_a_share_beside_a_loss_of_share_is_refused():
    story = RIVALS.format("", "Arden gets 50% of the market", "Arden gains 9%", "Arden loses 6%", "Arden gains 2%")
    assert "50%" in story[slice(*read(story).problems[0].span)]


def test_staying_is_not_leaving():
    game = parse("""Ann and Bob each choose Stay or Leave. If both stay, each gets 5. If both leave, each gets 2.
    If Ann stays and Bob leaves, Ann gets 0 and Bob gets 3. If Ann leaves and Bob stays, Ann gets 4 and Bob gets 1.""")
    assert game.payoffs == (((5, 5), (0, 3)), ((4, 1), (2, 2)))


@pytest.mark.parametrize("words", ["If Carl matches Rita, she wins 4.", "If the cards match Rita wins 4."])
def test_the_winner_of_a_match(words):
    assert parse(f"Rita and Carl each show Red or Black. {words} Otherwise Carl wins 1.").payoffs[0][0] == (4, -4)
