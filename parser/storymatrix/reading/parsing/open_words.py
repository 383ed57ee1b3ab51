"""Open words as terminals: single nouns, the things that can be won, and runs of words to pass over."""

from collections.abc import Iterator, Sequence

from storymatrix.reading.chart import Edge
from storymatrix.reading.parsing.context import Context
from storymatrix.reading.parsing.prices import NUMERIC
from storymatrix.reading.parsing.stakes import is_one_stake
from storymatrix.reading.surveying.links import LINKS
from storymatrix.reading.surveying.paying import CUES
from storymatrix.reading.tokens import Token

_LONGEST_GAP, _LONGEST_UNITS = 12, 5
_NO_NOUN = {"THE", "AN", "BE", "CAN", "WHO", "IT", "PLACE", "OF", "TO", "ITS", "BOTH", "EACH", "OTHER"}
_NO_PRIZE = NUMERIC | {"WHOLE", "SAME", "FORMER", "LATTER", "WINNER", "LOSER", "RIVAL", "KIND"}
_NOT_CHOSEN = CUES - {"GET"}
_PERSONAL = {"HE", "SHE", "THEY", "WHO", "CHOOSE", "REFLEXIVE"}
_COMBINED = {"SUM", "PRODUCT", "DIFFERENCE", "AVERAGE"}
_GETTING = {"GET", "GAIN"}


def _is_noun(token: Token) -> bool:
    if len(token.word) < 2 or not token.word.isalpha() or token.own & _NO_NOUN:
        return False
    return token.entry.noun or not token.entry.verb


def noun_edges(context: Context, passing: Sequence[int | None]) -> Iterator[Edge]:
    """`passing` is what it costs a clause to pass over each token, or None where none may."""
    for at, (token, price) in enumerate(zip(context.tokens, passing, strict=True)):
        if token in context.line.named:
            continue
        if token.kind and not context.is_telling(token):
            plural = token.word == "people" or (token.word != token.entry.lemma and token.word.endswith(("s", "en")))
            yield "KINDS" if plural else "KIND", at, at + 1, 0, None
        if price is not None and _is_noun(token):
            yield "NOUN", at, at + 1, price, None
            if _may_be_chosen(context, at):
                yield "CHOSEN", at, at + 1, 2, None


def _may_be_chosen(context: Context, at: int) -> bool:
    """Like "the same side", "her bid" and "his coin"."""
    token = context.tokens[at]
    if "PARITY" in token.own or context.peek(at - 1).tags & token.own & _COMBINED:  # "their product"
        return False
    if context.peek(at - 1).own & {"SAME", "DIFFERENT"} or "PUT_UP" in token.tags:
        return True
    return context.board.numeric and not token.tags & _NOT_CHOSEN


def stake_edges(context: Context) -> Iterator[Edge]:
    """Like "keeps both", "takes them" and "wins the coin"."""
    for at, token in enumerate(context.tokens if context.stakes.put_up else ()):
        if not context.peek(at - 1).own & _GETTING:
            continue
        following = [after.word for after in context.tokens[at + 1 : at + 3]]
        if token.word in ("both", "them"):
            yield "STAKE", at, at + (3 if following == ["of", "them"] else 1), 2, "both"
        elif token.word == "the" and is_one_stake(context.peek(at + 1)) and context.board.numeric:
            yield "STAKE", at, at + 2, 0, "that"


def prize_edges(context: Context) -> Iterator[Edge]:
    """Like "gets the lamp" and "takes it", where the story says what that is worth."""
    for at, token in enumerate(context.tokens if context.stakes.prize else ()):
        verb = context.peek(at - 1)
        if not verb.tags & _GETTING or verb.word in ("has", "have"):
            continue
        if token.word in ("it", "everything"):
            yield "PRIZE", at, at + 1, -6, None
        elif token.word == "the" and _may_be_prize(context, context.peek(at + 1)):
            yield "PRIZE", at, at + 2, -8, None


def _may_be_prize(context: Context, token: Token) -> bool:
    closed = token.own & _NO_PRIZE or "LEVEL" in token.tags
    return _is_noun(token) and not (closed or token.number or token in context.line.named)


def gap_edges(context: Context, passing: Sequence[int | None]) -> Iterator[Edge]:
    stops = [price is None or _ends_units(context, at) for at, price in enumerate(passing)]
    for start in range(len(passing)):
        total, units = 0, True
        for end, price in enumerate(passing[start : start + _LONGEST_GAP], start + 1):
            if price is None:
                break
            total += price
            yield "GAP", start, end, total, None
            if units := units and end - start <= _LONGEST_UNITS and not stops[end - 1]:
                yield "UNITS", start, end, total, None


def _ends_units(context: Context, at: int) -> bool:
    """Whether it speaks of a player or an option."""
    token = context.tokens[at]
    if token in context.line.named or not _PERSONAL.isdisjoint(token.own) or token.word == "him":
        return True
    if token.word == "her" and not (_is_noun(after := context.peek(at + 1)) and not after.own & LINKS):
        return True
    return not token.number and context.is_telling(token)
