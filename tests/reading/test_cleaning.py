"""Amounts however they are written, and the limits on a sentence."""

import subprocess
import sys
from fractions import Fraction

import pytest

from storymatrix import parse, read
from storymatrix.game import limits

SIDES = "Ann and Bob each choose Left or Right. "
STORY = SIDES + "If both choose Left, Ann wins {} from Bob. Otherwise Bob wins {} from Ann."


@pytest.mark.parametrize(
    ("words", "other", "payoff"),
    [
        ("Rs. 2 50 paise", "Rs. 1", "5/2"),
        ("2 rupees 50 paise", "1 rupee", "5/2"),
        ("€2,50", "€1", "5/2"),
        ("2,5 euros", "1 euro", "5/2"),
        ("0,125", "1", "1/8"),
        ("12 000", "1", "12000"),
        ("1,25,000", "1", "125000"),
        ("2 1/2", "1", "5/2"),
        ("two and a half", "one", "5/2"),
        ("three quarters", "one", "3/4"),
        ("twenty five", "one", "25"),
        ("two hundred and five", "one", "205"),
        ("three thousand two hundred", "one", "3200"),
        ("a dollar", "two dollars", "1"),
    ],
)
def test_an_amount_is_read_however_it_is_written(words, other, payoff):
    assert parse(STORY.format(words, other)).payoffs[0][0] == (Fraction(payoff), -Fraction(payoff))


@pytest.mark.parametrize(
    ("text", "units"),
    [
        (SIDES * (limits.MAX_STORY_CHARACTERS // 30), "characters"),
        (STORY.format("1 and " * limits.MAX_SENTENCE_TOKENS, 1), "words and signs"),
        (STORY.format("(" * (limits.MAX_STORY_NESTING + 1) + "1", 1), "nested brackets"),
        (STORY.format("2 × " * (limits.MAX_STORY_OPERATORS + 1) + "2", 1), "multiplications"),
        (STORY.format("9" * (limits.MAX_STORY_DIGITS + 1), 1), "digits"),
        (("Ann waits" + " and waits" * limits.LONG_SENTENCE_TOKENS + ". ") * 11, "sentences of over"),
    ],
    ids=lambda value: value[:20],
)
def test_the_limit_that_is_passed_is_named(text, units):
    (problem,) = read(text).problems
    assert problem.code == "too-large"
    assert units in problem.message


def test_a_sentence_is_measured_before_spacy_is_imported():
    code = (
        "import storymatrix, sys; print(storymatrix.read('Ann waits ' * 500).problems[0].code, 'spacy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["too-large", "False"]
