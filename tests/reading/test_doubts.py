"""Each check of `doubts.py` stops a story, at the words that call for it."""

import pytest
from tests.reading.stories import FINES, GAINS, LEVELS, STROKES, plain_story

from storymatrix import read
from storymatrix.reading.prose import conclude
from storymatrix.reading.prose.doubts import doubts
from storymatrix.reading.prose.result import SURE
from storymatrix.reading.prose.weights import Scorer, fitted
from storymatrix.reading.text import analyse
from storymatrix.reading.text.story import Story

_UNEVEN = [f"Ann gains {gain} and Bob loses {loss}" for gain, loss in ((3, 3), (4, 4), (5, 7), (6, 6))]


def _first(result, others=GAINS):
    return plain_story([result, *others[1:]])


def _numbers(choice):
    return f"Ann and Bob each pick {choice}. If the numbers match, Ann wins 5. Otherwise Bob wins 2."


# The story, the reason, and words that the doubt must point at
DOUBTS = {
    "a-hedge-before": (_first("Ann gains about 3"), "hedge", "about"),
    "a-hedge-after": (_first("Ann gains 3 or more"), "hedge", "or"),
    "a-range-of-amounts": (_first("Ann gains 3–4"), "range", "3–4"),
    "an-accountants-brackets": (_first("Ann gains $(3)"), "brackets", "$(3)"),
    "two-currencies": (plain_story(["Ann gains €3", *(each.replace("s ", "s $") for each in GAINS[1:])]), "unit", "€3"),
    "a-continuum": (_numbers("any real number between 0 and 1"), "open-range", "0 and 1"),
    "a-cost-in-a-zero-sum-game": (
        plain_story(GAINS, "The game is zero-sum.", "Choosing Top costs Ann 2."),
        "amount",
        "2",
    ),
    "a-broken-zero-sum": (plain_story(_UNEVEN, "The game is zero-sum."), "unbalanced", "7"),
    "an-unknown-constant-sum": (plain_story(GAINS, "The game is constant-sum."), "total", "3"),
    "it-after-two-names": (_first("it gains 3").replace("Ann", "Ace").replace("Bob", "Best"), "ambiguous", "it"),
    "one-of-them": (_first("one of them gains 3"), "ambiguous", "one of them"),
    "a-fall-beside-levels": (_first("Ann's profit falls by 3 and Bob earns 2", LEVELS), "footing", "3"),
    "unchanged-beside-levels": (_first("profits are unchanged", LEVELS), "footing", "unchanged"),
    "a-measure-with-no-direction": (plain_story(STROKES), "direction", "strokes"),
    "payments-to-an-outsider": (plain_story(FINES), "sum", "3"),
    "a-tree-is-asked-for": (plain_story(after="Draw the game tree."), "order", ""),
    "in-turn-and-at-once": (
        plain_story(before="Ann moves first, and Bob sees her choice. They choose simultaneously."),
        "unread",
        "simultaneously",
    ),
    "a-later-change": (plain_story(after="Ann's payoffs are then doubled."), "unread", "doubled"),
    "an-unused-outlay": (plain_story(before="Ann has a deposit of 7."), "amount", "7"),
    "an-open-list": (plain_story().replace("Top or Bottom", "a move such as Top or Bottom"), "missing", "as"),
}


def _doubts(text):
    """The reading, and the reason and words of each doubt about the likeliest game."""
    conclusion = conclude(Scorer(fitted(), Story(analyse(text))))
    found, span = conclusion.found, conclusion.found.sketch.span
    raised = doubts(next(iter(found.wholes), found.plain))
    return conclusion.reading(), [(each.reason, text[span(each.first)[0] : span(each.last)[1]]) for each in raised]


@pytest.mark.parametrize("name", DOUBTS)
def test_a_doubt_stops_the_story(name):
    text, reason, words = DOUBTS[name]
    reading, raised = _doubts(text)
    assert reading.game is None
    assert any(each == reason and words in quoted for each, quoted in raised), raised


@pytest.mark.parametrize("text", [plain_story(), plain_story(GAINS)], ids=["levels", "gains"])
def test_a_plain_story_raises_none(text):
    reading, raised = _doubts(text)
    assert reading.game and raised == []


@pytest.mark.parametrize(
    "text",
    [
        "Ann and Bob each bid 1, 2 or 3. The higher bidder gets 10 and the lower bidder gets 0. "
        "If the bids are equal, each gets 5.",
        plain_story(before="The reverse holds too.").replace("Left", "Top"),
        plain_story().replace("Bottom and Bob chooses Right", "Bottom and Bob chooses Left"),
    ],
    ids=["a-bid-that-is-not-paid", "an-unused-mirror", "a-slip-of-the-pen"],
)
def test_the_verdict_stops_the_story(text):
    assert read(text).game is None


@pytest.mark.parametrize(("cost", "given"), [(1.55, True), (1.65, False)])
def test_a_dear_reading_is_not_given_however_sure_the_weights_are(cost, given):
    conclusion = conclude(Scorer(fitted(), Story(analyse(plain_story()))))
    whole = conclusion.found.wholes[0]
    whole.cost = cost
    assert fitted().chance("verdict", conclusion.risks(whole)) > SURE
    assert (conclusion.reading().game is not None) == given


def test_a_listed_option_with_no_payoff_is_named():
    reading = read(plain_story().replace("Left or Right", "Left, Right or Pass"))
    assert reading.game is None and "Pass" in reading.problems[0].message
