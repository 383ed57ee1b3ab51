"""Wordings that invite a plausible wrong game. Each is read rightly or refused."""

import pytest
from tests.reading.judging import check_most_are_read, check_right_or_refused, reading_of
from tests.reading.kinds import FORMS, HARMLESS, KINDS

_MILLS = """Two mills, Arden and Birch, each choose Coal or Gas. The payoff represents Arden's advantage.
If both choose Coal, Arden gains 4. If Arden chooses Coal and Birch chooses Gas, {}.
If Arden chooses Gas and Birch chooses Coal, Arden loses 2. If both choose Gas, Arden gains 1."""
_LANES = """Ines and Omar each take Fast or Slow. If both take Fast, each gets 1. If both take Slow, each gets 4.
If Ines takes Fast and Omar takes Slow, Ines gets 7 and Omar gets 2. {}"""
_CARDS = "Rita and Carl each show Red or Black. {} Otherwise Carl wins 1."
_BEATS = "Ann and Bob each choose pike, horse or bow. Pike {0} horse, horse {0} bow, and bow {0} pike. {1}"


def _mills(words, gain):
    return _MILLS.format(words), [(each, -each) for each in (4, gain, -2, 1)]


def _lanes(words):
    return _LANES.format(words), [(1, 1), (7, 2), (2, 7), (4, 4)]


def _cards(words, gain=4):
    return _CARDS.format(words), [(each, -each) for each in (gain, -1, -1, gain)]


def _amount(words, gain):
    return _cards(f"If the cards match, Rita wins {words}.", gain)


def _beats(verb, stake):
    gains = (0, 1, -1, -1, 0, 1, 1, -1, 0)
    return _BEATS.format(verb, "The loser pays the winner $2."), [(stake * each, -stake * each) for each in gains]


TRICKY = {
    "a-signed-payoff-after-a-narration": _mills("Birch gains, giving a payoff of -6", -6),
    "a-payoff-in-brackets": _mills("Birch gains an advantage (-6)", -6),
    "a-payoff-after-the-rivals-loss": _mills("Birch loses, with a payoff of 6", 6),
    "the-rivals-gain": _mills("Birch gains 6", -6),
    "a-lead": _mills("Arden outsells Birch by 6", 6),
    "poorer-by": _mills("Arden is poorer by 6", -6),
    "a-payment-as-a-noun": _mills("Arden's payment to Birch is 6", -6),
    "a-fine-that-is-collected": _mills("Arden collects a fine of 6 from Birch", 6),
    "a-loss-in-brackets": _mills("the payoff is 6 (loss)", -6),
    "the-former-is-the-second-player": _lanes(
        "If Omar takes Fast and Ines takes Slow, the former gets 7 and the latter gets 2."
    ),
    "the-former-is-the-first-player": _lanes(
        "If Ines takes Slow and Omar takes Fast, the former gets 2 and the latter gets 7."
    ),
    "roles-swapped": _lanes("The same holds if the roles are swapped."),
    "a-pronoun-after-both-names": _cards("If Carl matches Rita, she wins 4."),
    "no-comma": _cards("If the cards match Rita wins 4."),
    "marks-as-a-prize": _amount("6 marks", 6),
    "a-decimal-comma": _amount("2,5", 2.5),
    "a-decimal-comma-before-three-digits": _amount("0,125", 0.125),
    "a-space-in-a-number": _amount("12 000", 12_000),
    "a-long-numeral": _amount("three thousand two hundred", 3200),
    "routs": _beats("routs", 2),
    "fears": _beats("fears", -2),
    "succumbs-to": _beats("succumbs to", -2),
    "a-players-number-before-an-amount": (
        "Player 1 and Player 2 each show Red or Black. If they match, Player 1 pays Player 2 300 euros. "
        "Otherwise Player 2 pays Player 1 150 euros.",
        [(-300, 300), (150, -150), (150, -150), (-300, 300)],
    ),
    "the-cheated-firm": (
        "Two firms can each cheat or collude. If both cheat, each gets 3. If both collude, each gets 5. "
        "If only one cheats, the cheated firm gets 1 and the other gets 7.",
        [(3, 3), (7, 1), (1, 7), (5, 5)],
    ),
    "staying-is-not-leaving": (
        "Ann and Bob each choose Stay or Leave. If both stay, each gets 5. If both leave, each gets 2. If Ann stays "
        "and Bob leaves, Ann gets 0 and Bob gets 3. If Ann leaves and Bob stays, Ann gets 4 and Bob gets 1.",
        [(5, 5), (0, 3), (4, 1), (2, 2)],
    ),
}


@pytest.mark.parametrize("name", TRICKY)
def test_a_tricky_wording_is_right_or_refused(name):
    check_right_or_refused(*TRICKY[name])


@pytest.mark.parametrize("kind", KINDS)
def test_every_wording_of_a_kind_is_right_or_refused(kind):
    for text, expected in KINDS[kind]:
        check_right_or_refused(text, expected)


@pytest.mark.parametrize(("text", "form"), FORMS)
def test_a_game_is_not_given_in_the_wrong_form(text, form):
    game = reading_of(text).game
    assert game is None or game.form == form


@pytest.mark.parametrize("text", HARMLESS)
def test_a_harmless_remark_does_not_stop_the_story(text):
    assert reading_of(text).game


def test_many_tricky_wordings_are_read():
    check_most_are_read((text for text, _ in TRICKY.values()), share=0.3)
