"""A payoff given after its outcome is told in words: "Bob gains, giving a payoff of -7" is no loss for Bob."""

from itertools import pairwise, takewhile

from storymatrix.reading import messages
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Named
from storymatrix.reading.tokens import Amount, Token

_PARTING = (",", "and", "(", "with", "so")


def reframe(payment: Payment, line: Line, measured: int | None) -> None:
    """Give the amount to the `measured` player where its sign agrees with the words, and refuse a clash."""
    values = payment.effect.values
    if len(values) != 1 or not isinstance(amount := values[0], Amount) or not amount.value or not amount.words:
        return
    earlier = (token for token in reversed(line.tokens) if token.at < amount.words[0].at)
    told = list(
        takewhile(lambda token: token not in line.conditional and (token in line.named or not token.amount), earlier)
    )[::-1]
    names = [token for token in told if token in line.named]
    if not names or not _is_gloss([token for token in told if token.at > names[-1].at]):
        return
    tags = {tag for token in told if token.at > names[-1].at for tag in token.own}
    fortune = -1 if tags & {"LOSE", "DEFEAT", "DOWN"} else int(bool(tags & {"GAIN", "WIN", "UP"}))
    if measured is None:
        if fortune > 0 > amount.value:
            payment.refusal = messages.unread("time", payment.words)
        return
    rivals = line.named[names[-1]] != measured
    expected = -fortune if rivals else fortune
    definite = any(a.word == "the" and b.word == "payoff" for a, b in pairwise(told))
    if expected * amount.value > 0 or not fortune and (definite or amount.value < 0):
        payment.who, payment.other, payment.sign = Named(measured), None, 0
    elif not rivals and fortune < 0 and payment.sign != -1:
        payment.refusal = messages.unread("time", payment.words)


def _is_gloss(words: list[Token]) -> bool:
    """Whether the words between a name and an amount end one clause and start another about "the payoff"."""
    parted = [at for at, token in enumerate(words) if at and token.word in _PARTING]
    if not parted or "POSS" in words[0].own:
        return False
    rest = words[parted[0] :]
    owned = any(token.own & {"ITS", "HE", "SHE", "IT"} for token in rest) or any(
        token.word.endswith("s") and "GET" in token.own for token in rest
    )
    return not owned and (words[-1].word == "(" or any(token.word == "payoff" for token in rest))
