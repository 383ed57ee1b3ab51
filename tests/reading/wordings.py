"""A small story for each wording that docs/wording.md lists, with the payoffs of its cells or leaves in order."""

from fractions import Fraction
from itertools import product

_LISTS = "Ann chooses Top or Bottom. Bob chooses Left or Right. "
_THREE = (
    "If Ann chooses Top and Bob chooses Right, {}. If Ann chooses Bottom and Bob chooses Left, {}. "
    "If Ann chooses Bottom and Bob chooses Right, {}."
)
_PAIRS = _THREE.format("Ann gets 4 and Bob gets 6", "Ann gets 7 and Bob gets 3", "Ann gets 8 and Bob gets 9")
_GAINS = _THREE.format("Ann pays Bob $4", "Ann pays Bob $7", "Bob pays Ann $8")
_SHARES = _THREE.format(*(f"Ann gets {share}% of the market" for share in (40, 70, 80)))
_FIRST = "If Ann chooses Top and Bob chooses Left, {}. "
_COINS = "Ann and Bob each show Heads or Tails. If the coins match, Ann wins {}. Otherwise Bob wins {}."
_FARMS = (
    "Two farms each decide whether to irrigate. If both irrigate, each earns 3. If neither irrigates, each earns 5. "
)
_LANES = "Ann and Bob each choose Fast or Slow. If both choose Fast, each gets 3. If both choose Slow, each gets 5. "
_MIRRORED = [(3, 3), (7, 1), (1, 7), (5, 5)]
_NUMBERS = "Ann and Bob each pick a number from 1 to 3. "
_TURNS = "{} " + _FIRST.format("Ann gets 2 and Bob gets 1") + _PAIRS


def _zero_sum(*gains):
    return [(Fraction(gain), -Fraction(gain)) for gain in gains]


def _pairs(opening, first=(2, 1)):
    return _LISTS + opening + _PAIRS, [first, (4, 6), (7, 3), (8, 9)]


def _shares(words, first):
    return _LISTS + _FIRST.format(words) + _SHARES, [(share, 100 - share) for share in (first, 40, 70, 80)]


def _coins(match, differ, won, lost):
    return _COINS.format(match, differ), _zero_sum(won, -Fraction(lost), -Fraction(lost), won)


def _rule(words, gain):
    return _NUMBERS + words, _zero_sum(*(gain(a, b) for a, b in product((1, 2, 3), repeat=2)))


def _test(words, holds):
    return _rule(f"If {words}, Bob pays Ann $5. Otherwise Ann pays Bob $4.", lambda a, b: 5 if holds(a, b) else -4)


def _term(words, value):
    rules = f"If the sum is even, Bob pays Ann {words}. Otherwise Ann pays Bob $4."
    return _rule(rules, lambda a, b: -4 if (a + b) % 2 else value(a, b))


def _in_turn(opening):
    return _TURNS.format(opening), [(2, 1), (4, 6), (7, 3), (8, 9)]


WORDINGS = {
    # Outcomes one at a time
    "Top or Bottom": _pairs(_FIRST.format("Ann gets 2 and Bob gets 1")),
    "no list": (_FIRST.format("Ann gets 2 and Bob gets 1") + _PAIRS, [(2, 1), (4, 6), (7, 3), (8, 9)]),
    "if after the payoff": _pairs("Ann gets 2 and Bob gets 1 if Ann chooses Top and Bob chooses Left. "),
    "a heading over bullets": (
        _LISTS + "\nIf Ann chooses Top:\n- if Bob chooses Left, Ann gets 2 and Bob gets 1\n"
        "- if Bob chooses Right, Ann gets 4 and Bob gets 6\nIf Ann chooses Bottom:\n"
        "- if Bob chooses Left, Ann gets 7 and Bob gets 3\n- if Bob chooses Right, Ann gets 8 and Bob gets 9",
        [(2, 1), (4, 6), (7, 3), (8, 9)],
    ),
    "(High, Low): 0, 5": (
        "Ann and Bob each choose High or Low. The payoffs are:\n"
        "(High, High): 3, 4\n(High, Low): 0, 5\n(Low, High): 6, 1\n(Low, Low): 2, 2",
        [(3, 4), (0, 5), (6, 1), (2, 2)],
    ),
    "whatever Bob does": (
        _LISTS + "If Ann chooses Top, she gets 2 and Bob gets 1, whatever Bob does. " + _PAIRS.partition(". ")[2],
        [(2, 1), (2, 1), (7, 3), (8, 9)],
    ),
    "Bob pays Ann $3": (_LISTS + _FIRST.format("Bob pays Ann $3") + _GAINS, _zero_sum(3, -4, -7, 8)),
    "Ann's payment to Bob is 4": (
        _LISTS + _FIRST.format("Ann's payment to Bob is $4") + _GAINS,
        _zero_sum(-4, -4, -7, 8),
    ),
    "the payoffs are (2, 1)": _pairs(_FIRST.format("the payoffs are (2, 1)")),
    "there is no change": (_LISTS + _FIRST.format("there is no change") + _GAINS, _zero_sum(0, -4, -7, 8)),
    "they split $10 equally": _pairs(_FIRST.format("they split $10 equally"), (5, 5)),
    "they split the market 3:1": _shares("they split the market 3:1", 75),
    "30% of the market": _shares("Ann gets 30% of the market", 30),
    "1/2": _coins("1/2", "2", "1/2", 2),
    "2.5": _coins("2.5", "2", "5/2", 2),
    "two dollars": _coins("two dollars", "three dollars", 2, 3),
    "50 cents": _coins("50 cents", "$2", "1/2", 2),
    "Rs. 2 lakh": _coins("Rs. 2 lakh", "Rs. 50,000", 2, "1/2"),
    "otherwise": _coins(5, 2, 5, 2),
    "except that": (
        _LISTS + "Each gets 1, except that if Ann chooses Top and Bob chooses Left, Ann gets 4 and Bob gets 6.",
        [(4, 6), (1, 1), (1, 1), (1, 1)],
    ),
    "unless": (
        "Ann and Bob each show Heads or Tails. Bob pays Ann $2 unless both show Tails, in which case Ann pays Bob $5.",
        _zero_sum(2, 2, 2, -5),
    ),
    # Symmetric wording
    "one ... the other": (
        _FARMS + "If one irrigates and the other does not, the one that irrigates earns 7 and the other earns 1.",
        _MIRRORED,
    ),
    "only one": (_FARMS + "If only one irrigates, it earns 7 and the other earns 1.", _MIRRORED),
    "the former ... the latter": (
        _LANES + "If one chooses Fast and the other chooses Slow, the former gets 7 and the latter gets 1.",
        _MIRRORED,
    ),
    "and vice versa": (
        _LANES + "If Ann chooses Fast and Bob chooses Slow, Ann gets 7 and Bob gets 1, and vice versa.",
        _MIRRORED,
    ),
    "the confessor": (
        "Two suspects can each confess or deny. If both confess, each gets 5 years in prison. If both deny, each gets "
        "2 years. If one confesses and the other denies, the confessor gets 1 year and the other gets 8 years.",
        [(-5, -5), (-1, -8), (-8, -1), (-2, -2)],
    ),
    # Rules
    "if Bob guesses correctly": (
        "Ann hides a coin in her Left or Right hand, and Bob guesses Left or Right. "
        "If Bob guesses correctly, Ann pays Bob $3. Otherwise Bob pays Ann $2.",
        _zero_sum(-3, 2, 2, -3),
    ),
    "the sum is at least 5": _test("the sum is at least 5", lambda a, b: a + b >= 5),
    "a multiple of 3": _test("the sum is a multiple of 3", lambda a, b: (a + b) % 3 == 0),
    "the numbers differ by 1": _test("the numbers differ by 1", lambda a, b: abs(a - b) == 1),
    "the numbers are consecutive": _test("the numbers are consecutive", lambda a, b: abs(a - b) == 1),
    "the same parity": _test("the numbers have the same parity", lambda a, b: (a + b) % 2 == 0),
    "at least as high as Bob's": _test("Ann's number is at least as high as Bob's", lambda a, b: a >= b),
    "whoever picks the higher number": _rule(
        "Whoever picks the higher number wins $2 from the other. If the numbers are equal, nobody pays anything.",
        lambda a, b: 2 * ((a > b) - (a < b)),
    ),
    "the difference": _term("the difference", lambda a, b: abs(a - b)),
    "twice the sum": _term("twice the sum", lambda a, b: 2 * (a + b)),
    "the larger number": _term("the larger number", max),
    "as many dollars as Bob picks": _term("as many dollars as Bob picks", lambda a, b: b),
    "2x - y": (
        "Ann picks a number x from 1 to 3 and Bob picks a number y from 1 to 3. Bob pays Ann 2x - y.",
        _rule("", lambda x, y: 2 * x - y)[1],
    ),
    "what beats what": (
        "Ann and Bob each choose water, fire or wood. Water beats fire, fire beats wood, and wood beats water. "
        "The loser pays the winner $2.",
        _zero_sum(0, 2, -2, -2, 0, 2, 2, -2, 0),
    ),
    "Advertising costs 2": (
        "Two shops each decide whether to advertise. Advertising costs 2. If both advertise, each earns 5. "
        "If neither does, each earns 6. If only one advertises, it earns 9 and the other earns 1.",
        [(3, 3), (7, 1), (1, 7), (6, 6)],
    ),
    "the fund is multiplied by 1.6": (
        "Ann and Bob each start with 10 tokens. Each puts 0 or 10 tokens into a fund and keeps the rest. "
        "The fund is multiplied by 1.6 and shared equally.",
        [(10, 10), (18, 8), (8, 18), (16, 16)],
    ),
    # Orders of moves
    "Ann moves first": _in_turn("Ann moves first and chooses Top or Bottom. Bob then chooses Left or Right."),
    "after seeing what Ann did": _in_turn(
        "Ann chooses Top or Bottom. After seeing what Ann did, Bob chooses Left or Right."
    ),
    "without seeing her choice": _in_turn(
        "Ann moves first and chooses Top or Bottom. Bob then chooses Left or Right without seeing her choice."
    ),
    "nature chooses": (
        "First nature chooses Boom with probability 0.3 or Slump with probability 0.7. "
        "Ann sees this and chooses Build or Wait. If she waits, Ann gets 0 and Bob gets 5. "
        "If she builds in a Boom, Ann gets 6 and Bob gets 2. If she builds in a Slump, Ann gets -3 and Bob gets 1.",
        [(6, 2), (0, 5), (-3, 1), (0, 5)],
    ),
    "three players": (
        "Three players, Ann, Bob and Cara, each choose Row or Rest. If all three row, each gets 30. "
        "Otherwise each gets 0.",
        [(30, 30, 30), *[(0, 0, 0)] * 7],
    ),
}
