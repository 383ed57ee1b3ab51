"""Amounts as terminals, with the letters and small words that stand for one or compare it."""

from collections.abc import Iterator

from storymatrix.reading.chart import Edge
from storymatrix.reading.cleaning.nearby import has_word
from storymatrix.reading.parsing.context import OUT_OF_PLACE, Context
from storymatrix.reading.parsing.letters import is_letter
from storymatrix.reading.tokens import Amount


def amount_edges(context: Context) -> Iterator[Edge]:
    for start, end, amount in context.line.sentence.amounts:
        if context.tokens[start] not in context.line.named and not _counts_options(context, start):
            chosen = context.in_condition(start) and context.board.knows(amount.words[-1])
            yield "NUM", start, end, OUT_OF_PLACE // 2 * (_may_count(context, start, end) + chosen), amount
        if is_total(context, start, amount):
            yield "TOTAL", start, end, -6, amount


def _may_count(context: Context, start: int, end: int) -> bool:
    """Like a "one" or "two" that is neither paid nor a margin."""
    if end > start + 1 or context.tokens[start].word not in ("one", "two"):
        return False
    return not context.follows_cue(start) and context.peek(start - 1).word not in ("by", "exactly")


def _counts_options(context: Context, at: int) -> bool:
    """Like "one of three" and "has three plans"."""
    token, before = context.tokens[at], context.peek(at - 1)
    if not token.word.isalpha():
        return False
    if (context.peek(at - 2).word, before.word) in (("one", "of"), ("of", "the")):
        return True
    return before.entry.lemma == "have" and any(o.cued and o.words[0].at > token.at for o in context.line.offers)


def is_total(context: Context, at: int, amount: Amount) -> bool:
    """Like "with 3 goats", where each player chooses a number of goats and each goat yields something."""
    if amount.noun.removesuffix("s") not in context.board.counted:
        return False
    opens = context.peek(at - 1).word == "with" or context.peek(at - 2).word == "there"
    return opens and has_word(context.tokens[at:], "each")


def comparing_edges(context: Context) -> Iterator[Edge]:
    line, board = context.line, context.board
    closing = {stretch.words[-1] for stretch in line.stretches if stretch.conditional and stretch.words}
    verbs = _verbs_of_choosing(context) if board.numeric else set()
    for at, token in enumerate(line.tokens):
        if token.word == "two":
            yield "TWO", at, at + 1, 2, None
        if token in line.conditional:
            if token.word == "it" and board.numeric:
                yield "AFORESAID", at, at + 1, 2, None
            if "BE" in token.own or (token.word == "to" and "SUM" in context.peek(at - 1).tags):
                yield "IS", at, at + 1, 0, None
        if token in closing and token.entry.verb and board.twins:
            yield "PICKS", at, at + 1, 4, None
        if token.entry.lemma in verbs and token.word.endswith(("ed", "bid")):
            yield "CHOSEN_BY", at, at + 1, 0, None
        if len(token.word) < 3 and token not in line.named and is_letter(line.tokens, at):
            yield "VAR", at, at + 1, -3, None


def _verbs_of_choosing(context: Context) -> set[str]:
    """Those by which numbers are chosen: "quote", "claim"."""
    leads = [menu.offer.lead[-4:] for menu in context.board.menus if menu.offer]
    return {token.entry.lemma for lead in leads for token in lead if token.entry.verb}
