"""Sentences that state no outcome, yet deny, restrict or charge for what the rest of the text states."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import Words

_FIGURES = {"numbers", "payoffs", "amounts", "figures", "entries", "values"}
_POINTING = {"the", "these", "those", "stated", "given", "above", "higher", "larger", "bigger"}
_DENYING = {"not", "neither", "never", "different", "worse"}
_HOLDING = {"hold", "holds", "apply", "applies", "valid", "true"}


def check_around_table(story: Sequence[Line], labels: Iterable[str]) -> None:
    """Refuse prose that qualifies a pasted table with these strategies."""
    strategies = {word for label in labels for word in label.lower().split()}
    for line in story:
        for words in (*caveats(line), *_riders(line, strategies)):
            raise messages.unread("word", words)


def caveats(line: Line) -> Iterator[Words]:
    """Like "The numbers are not gains but losses" and "All this holds only in winter"."""
    words = [token.word for token in line.tokens]
    if any(a in _HOLDING and b == "only" or a == "only" and b in _HOLDING for a, b in pairwise(words)):
        yield tuple(line.tokens)
    if line.sentence.amounts and "payoffs" in words and not line.iffy:
        yield from ((token,) for token in line.tokens if token.entry.lemma in ("subtract", "deduct"))
    about_figures = any(a in _POINTING and b in _FIGURES for a, b in pairwise(words))
    if about_figures and line.has("LOOSELY", "HEDGE") and "only" in words:
        yield tuple(line.tokens)
    about_play = line.has("IF", "ZEROSUM", "SEES", "SUM", "ATONCE") or line.offers
    numberless = not any(word[0].isdigit() for word in words)
    denying = {
        word
        for before, word in pairwise(["", *words])
        if not (word == "different" and before in ("for", "of", "under"))
    }
    if about_figures and numberless and not about_play and _DENYING & denying:
        yield tuple(line.tokens)


def _riders(line: Line, strategies: set[str]) -> Iterator[Words]:
    """A price on a strategy, or an outcome that hangs on something other than the players' choices."""
    words = {token.word for token in line.tokens}
    if "priced" in words and line.sentence.amounts and words & strategies:
        yield tuple(line.tokens)
    about_players = line.named or words & strategies or line.has("BOTH", "EACH", "THEY", "ONE", "OTHER", "KIND")
    if line.sentence.starts("IF") and line.has("GET", "GAIN", "LOSE", "PAY") and not about_players:
        yield tuple(line.tokens)
