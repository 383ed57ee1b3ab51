"""Sentences that state no outcome, yet deny, restrict or charge for what the rest of the text states."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.tag import Parsed
from storymatrix.reading.tokens import Words

_FIGURES = {"numbers", "payoffs", "amounts", "figures", "entries", "values"}
_POINTING = {"the", "these", "those", "stated", "given", "above", "higher", "larger", "bigger"}
_DENYING = {"not", "neither", "never", "different", "worse"}
_HOLDING = {"hold", "holds", "apply", "applies", "valid", "true"}


def check_asides(story: Sequence[Parsed], table_labels: Iterable[str] = ()) -> None:
    """Refuse a story with such a sentence. `table_labels` are the strategies of its pasted table, if it has one."""
    strategies = {word for label in table_labels for word in label.lower().split()}
    for parsed in story:
        for words in (*_caveats(parsed), *(_table_riders(parsed, strategies) if strategies else ())):
            raise messages.unread("word", words)


def _caveats(parsed: Parsed) -> Iterator[Words]:
    """Like "The numbers are not gains but losses" and "All this holds only in winter"."""
    sentence = parsed.sentence
    words = [token.word for token in sentence.tokens]
    if any(a in _HOLDING and b == "only" or a == "only" and b in _HOLDING for a, b in pairwise(words)):
        yield tuple(sentence.tokens)
    if sentence.has("MINUS") and sentence.amounts and "payoffs" in words and not sentence.has("IF"):
        yield from ((token,) for token in sentence.tokens if "ALTER" in token.own)
    about_figures = any(a in _POINTING and b in _FIGURES for a, b in pairwise(words))
    about_play = sentence.has("IF", "ZEROSUM", "SEES", "SUM", "ATONCE") or parsed.offers
    numberless = not any(word[0].isdigit() for word in words)
    if about_figures and numberless and not about_play and _DENYING.intersection(words):
        yield tuple(sentence.tokens)


def _table_riders(parsed: Parsed, strategies: set[str]) -> Iterator[Words]:
    """A price on a strategy, or an outcome that hangs on something other than the players' choices."""
    sentence = parsed.sentence
    words = {token.word for token in sentence.tokens}
    if "priced" in words and sentence.amounts and words & strategies:
        yield tuple(sentence.tokens)
    pays = sentence.has("GET", "GAIN", "LOSE", "PAY")
    about_players = parsed.named or words & strategies or sentence.has("BOTH", "EACH", "THEY", "ONE", "OTHER", "KIND")
    if sentence.starts("IF") and pays and not about_players:
        yield tuple(sentence.tokens)
