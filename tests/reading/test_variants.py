"""Text as people paste and type it gives the clean result, or a message that names the cause."""

import unicodedata
from fractions import Fraction

import pytest
from tests.reading.mutations import outcomes
from tests.reading.stories import STORIES
from tests.reading.variants import RENAMINGS, VARIANTS

from storymatrix.reading import parse, read

AMOUNTS = (
    "Ann and Bob each choose Left or Right. If both choose Left, each gets {}. If both choose Right, each gets {}. "
    "Otherwise both get 0."
)


def _cells(game):
    return [(sorted(action.lower() for _, action in at), *each.values()) for at, each in outcomes(game).items()]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_gives_the_clean_game(variant):
    for text, _ in STORIES.values():
        clean, game = parse(text), parse(VARIANTS[variant](text))
        assert _cells(game) == _cells(clean), text
        assert [name.lower() for name in game.players] == [name.lower() for name in clean.players]


@pytest.mark.parametrize("script", RENAMINGS)
def test_players_may_be_named_in_any_script(script):
    for text, _ in STORIES.values():
        clean, (first, second) = parse(text), RENAMINGS[script]
        game = parse(text.replace(clean.players[0], first).replace(clean.players[1], second))
        assert _cells(game) == _cells(clean), text
        assert [unicodedata.normalize("NFD", name) for name in game.players] == [
            unicodedata.normalize("NFD", name) for name in (first, second)
        ]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (("1,500", "2"), ("1500", "2")),
        (("1,500", "2.5"), ("1500", "2.5")),
        (("1,5", "2,25"), ("1.5", "2.25")),
        (("1,50,000", "1 500"), ("150000", "1500")),
        (("0,500", "2"), ("0.5", "2")),
    ],
)
def test_commas_in_numbers(written, meant):
    payoffs = parse(AMOUNTS.format(*written)).payoffs
    assert (payoffs[0][0][0], payoffs[1][1][0]) == tuple(map(Fraction, meant))


@pytest.mark.parametrize("number", ["1,500", "1.500"])
def test_three_digits_are_ambiguous_beside_a_decimal_comma(number):
    text = AMOUNTS.format(number, "2,5")
    problems = read(text).problems
    assert [(problem.code, text[slice(*problem.span)]) for problem in problems] == [("ambiguous", number)]
    assert "comma" in problems[0].message
