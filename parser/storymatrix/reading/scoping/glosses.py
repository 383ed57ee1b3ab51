"""A payoff given after its outcome is told in words: "Bob gains, giving a payoff of -7" is no loss for Bob."""

from itertools import takewhile

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own, has_tag
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Named
from storymatrix.reading.tokens import Amount, Token


def reframe(payment: Payment, line: Line, measured: int | None) -> None:
    """Give the amount to the `measured` player where its sign agrees with the words, and refuse a clash."""
    values = payment.effect.values
    if len(values) != 1 or not isinstance(amount := values[0], Amount) or not amount.value or not amount.words:
        return
    told = _told_before(amount, line)
    name = next((token for token in reversed(told) if token in line.named), None)
    if name is None or not _is_gloss(gloss := told[told.index(name) + 1 :]):
        return
    fortune = _fortune(gloss)
    if measured is None:
        clash = fortune > 0 > amount.value
    else:
        own = line.named[name] == measured
        if _is_measured(amount, fortune if own else -fortune, told):
            payment.who, payment.other, payment.sign = Named(measured), None, 0
            return
        clash = own and fortune < 0 and payment.sign != -1
    if clash:
        payment.refusal = messages.unread("time", payment.words)


def _told_before(amount: Amount, line: Line) -> list[Token]:
    """The words before an amount, back to a condition or to another amount."""
    earlier = (token for token in reversed(line.tokens) if token.at < amount.words[0].at)
    return list(takewhile(lambda t: t not in line.conditional and (t in line.named or not t.amount), earlier))[::-1]


def _is_gloss(words: list[Token]) -> bool:
    """Whether the words between a name and an amount end one clause and start another about "the payoff"."""
    start = next((at for at, token in enumerate(words) if at and "GLOSS_OPENER" in token.tags), None)
    if start is None or "POSS" in words[0].own:
        return False
    rest = words[start:]
    if has_own(rest, "ITS", "HE", "SHE", "IT") or any(t.word.endswith("s") and "GET" in t.own for t in rest):
        return False  # "Bob wins and gets a payoff of 7"
    return words[-1].word == "(" or has_tag(rest, "GLOSS_NOUN")


def _fortune(words: list[Token]) -> int:
    """The sign of what the words say happens to their subject."""
    return -1 if has_own(words, "LOSE", "DEFEAT", "DOWN") else int(has_own(words, "GAIN", "WIN", "UP"))


def _is_measured(amount: Amount, expected_sign: int, told: list[Token]) -> bool:
    if expected_sign:
        return expected_sign * amount.value > 0
    return amount.value < 0 or has_tag(told, "DEFINED_PAYOFF")
