"""Each example in `phrases.lark` gives a script expression with its meaning."""

import re
from fractions import Fraction
from itertools import product

import pytest

from storymatrix.reading.prose.phrases import IMPLIED, meaning, said_of, terminals
from storymatrix.reading.resources import text
from storymatrix.reading.text import analyse
from storymatrix.reading.text.story import Story
from storymatrix.script import compile_script

NUMBERS = range(1, 8)
# Ann picks a, or x, and is the one spoken of. Bob picks b, or y.
TESTS = {
    "the sum is odd": lambda a, b: (a + b) % 2 == 1,
    "an even total": lambda a, b: (a + b) % 2 == 0,
    "Ann's number is not even": lambda a, b: a % 2 == 1,
    "both are even": lambda a, b: a % 2 == b % 2 == 0,
    "both are odd or both are even": lambda a, b: a % 2 == b % 2,
    "one is odd and the other is even": lambda a, b: a % 2 != b % 2,
    "the sum is between 5 and 7": lambda a, b: 5 <= a + b <= 7,
    "the same parity": lambda a, b: a % 2 == b % 2,
    "the total is a multiple of 3": lambda a, b: (a + b) % 3 == 0,
    "the sum is at least 5": lambda a, b: a + b >= 5,
    "x + y < 6": lambda a, b: a + b < 6,
    "hers is higher than his": lambda a, b: a > b,
    "the total is 3 or less": lambda a, b: a + b <= 3,
    "it is 8 or less": lambda a, b: a + b <= 8,
    "they exceed 10": lambda a, b: a + b > 10,
    "it's odd": lambda a, b: (a + b) % 2 == 1,
    "the total is 7 or 11": lambda a, b: a + b in (7, 11),
    "Ann bids more": lambda a, b: a > b,
    "his number is lower by 2 or more": lambda a, b: a - b >= 2,
    "she picks exactly one less than Bob": lambda a, b: a == b - 1,
    "the numbers differ by 1": lambda a, b: abs(a - b) == 1,
    "they are consecutive": lambda a, b: abs(a - b) == 1,
    "within 2 of each other": lambda a, b: abs(a - b) <= 2,
}
TERMS = {
    "10 minus her bid": lambda a, b: 10 - a,
    "2x - y": lambda a, b: 2 * a - b,
    "3 times the sum": lambda a, b: 3 * (a + b),
    "half her bid": lambda a, b: Fraction(a, 2),
    "$2 for each finger that Bob shows": lambda a, b: 2 * b,
    "2xy": lambda a, b: 2 * a * b,
    "(x - y)^2": lambda a, b: (a - b) ** 2,
    "the sum of the two numbers": lambda a, b: a + b,
    "the larger number": max,
    "Bob's number": lambda a, b: b,
    "the number that Bob picks": lambda a, b: b,
    "hers": lambda a, b: a,
    "the bid": lambda a, b: a,
}
_WHO = {"Ann": "A", "Bob": "B", "his": "B"}


def parsed(start, words):
    tokens = Story(analyse(words)).tokens
    return meaning(start, tuple(terminal for _, terminal in terminals(tokens, _WHO, {"x": "A", "y": "B"})))


def values(rules):
    """What the script's compiler makes of them, for each pair of numbers."""
    rules = said_of("A", rules).replace(IMPLIED, "(A + B)")
    reading = compile_script(f"players A, B\nzero-sum\neach chooses {', '.join(map(str, NUMBERS))}\n{rules}")
    assert reading.game, (rules, reading.problems)
    return [own for row in reading.game.payoffs for own, _ in row]


@pytest.mark.parametrize("words", TESTS)
def test_a_test(words):
    found = values(f"if {parsed('test', words)}: A gets 1\notherwise: A gets 0")
    assert found == [TESTS[words](a, b) for a, b in product(NUMBERS, repeat=2)]


@pytest.mark.parametrize("words", TERMS)
def test_a_term(words):
    found = values(f"otherwise: A gets {parsed('term', words)}")
    assert found == [TERMS[words](a, b) for a, b in product(NUMBERS, repeat=2)]


def test_every_example_of_the_grammar_is_here():
    comments = "".join(line for line in text("phrases.lark").splitlines() if line.startswith("//"))
    assert set(re.findall(r'"([^"]+)"', comments)) <= TESTS.keys() | TERMS.keys()


@pytest.mark.parametrize(
    ("start", "words"),
    [("test", "it rains"), ("test", "the sum is"), ("term", "x + + ("), ("term", " + ".join("x" * 40))],
)
def test_other_words_are_no_phrase(start, words):
    assert parsed(start, words) is None
