"""Strategies as terminals: LISTED in their list, and OPTION wherever else they are mentioned."""

from collections.abc import Iterator

from storymatrix.reading.chart import Edge
from storymatrix.reading.cleaning.nearby import has_own, has_tag, has_word
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.parsing.context import OUT_OF_PLACE, Context
from storymatrix.reading.parsing.numbers import is_total
from storymatrix.reading.surveying.paying import IDIOMS
from storymatrix.reading.terms import Listed, Mention

_COMBINING = ("SUM", "PRODUCT", "DIFFERENCE")
_MEASURING = (*_COMBINING, "AVERAGE", "DIFFERENT", "THAN", "ABOVE", "BELOW")
_AFTER_OBJECT = {"LIKEWISE", "AND", "BUT", "THEN", "IF", "GIVE"}


def listed_edges(context: Context) -> Iterator[Edge]:
    for offer in context.line.offers:
        menus = [index for index, menu in enumerate(context.board.menus) if offer in (menu.offer, *menu.also)]
        if menus and (offer.cued or not context.line.states_outcome):
            yield from _items(context, offer, menus)


def _items(context: Context, offer: Offer, menus: list[int]) -> Iterator[Edge]:
    options = {t: k for k, item in enumerate(offer.items) for words in (item.words, *item.names) for t in words}
    others = offer.words if offer.odds or not offer.items[0].words else ()
    for at in sorted(context.places[token] for token in {*options, *others} if token in context.places):
        option = options.get(context.tokens[at])
        picks = frozenset() if option is None else frozenset((menu, option) for menu in menus)
        yield "LISTED", at, at + 1, -20, Listed(offer, picks)


def option_edges(context: Context) -> Iterator[Edge]:
    for mention in context.board.mentions(context.line):
        start, end = context.places[mention.words[0]], context.places[mention.words[-1]] + 1
        if context.board.numeric and not _is_chosen_number(context, start, end):
            continue
        yield "OPTION", start, end, mention.foreign + OUT_OF_PLACE * _seems_paid(context, start), mention
        if _is_object(context, end):
            yield "OPTION", start, end + 1, mention.foreign, mention
    if context.board.numeric:
        yield from _parities(context)


def _seems_paid(context: Context, at: int) -> bool:
    token = context.tokens[at]
    return not context.in_condition(at) and bool((token.number and context.follows_cue(at)) or token.own & IDIOMS)


def _is_object(context: Context, at: int) -> bool:
    """Like the "one" of "adds one too" and "a low one"."""
    after = context.peek(at + 1)
    return context.peek(at).word == "one" and bool(not after.word.isalpha() or after.own & _AFTER_OBJECT)


def _is_chosen_number(context: Context, start: int, end: int) -> bool:
    """Where the strategies are numbers, most numbers in a story are still not strategies."""
    line, first = context.line, context.tokens[start]
    paired = context.board.ordered or line.has("AGAINST", "RESPECTIVELY", "WITH", "BY")
    if not context.in_condition(start) and not (line.pays and paired and line.named):
        return False
    stretch = next((stretch.tokens for stretch in line.stretches if first in stretch.tokens), ())
    around = context.peek(start - 1), context.peek(end)
    if has_own((token for token in stretch if token.at < first.at), *_MEASURING) or has_tag(around, "DISTANCE"):
        return False
    counts = "ONE_OR_TWO" in context.tokens[end - 1].tags and has_word(around, "of", "the", "in")
    return not counts and not (first.amount and is_total(context, start, first.amount))


def _parities(context: Context) -> Iterator[Edge]:
    """Like "picks an odd number", which names every option that is one."""
    board = context.board
    for at, token in enumerate(context.tokens):
        if token.own.intersection(_COMBINING) and context.in_condition(at):
            return  # "if the sum is odd"
        if token.own & {"ODD", "EVEN"} and not board.knows(token):
            amounts = {(m, k): o.amount for m, menu in enumerate(board.menus) for k, o in enumerate(menu.options)}
            picks = [pick for pick, amount in amounts.items() if amount and amount.value % 2 == ("ODD" in token.own)]
            yield "OPTION", at, at + 1, 3, Mention((token,), tuple((pick, 1) for pick in picks))
