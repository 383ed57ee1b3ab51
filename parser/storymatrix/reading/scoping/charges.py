"""Tell an amount that comes on top of a player's payoff, as a cost or a benefit, from the payoff itself."""

from collections.abc import Sequence

from storymatrix.reading.cleaning.nearby import has_tag
from storymatrix.reading.scoping.cases import Case, as_test
from storymatrix.reading.scoping.payment import COSTLY, Payment
from storymatrix.reading.terms import EACH, FOCAL, LOSER, WINNER, Chose, Rule, Who, Whoever

_RECENT = 4  # rules that a cost may be an addition to


def is_shared_benefit(payment: Payment, cases: list[Case], who: Who) -> bool:
    """Like "if a firm invests, both gain an increase of 3", which each one who acts adds for both."""
    if "UP" not in payment.cues or "AGENT" in payment.cues or who != EACH:
        return False
    return all(len(case) == 1 and isinstance(case[0], Chose) and case[0].who == FOCAL for case in cases)


def is_charge(payment: Payment, cases: list[Case], who: Who, earlier: Sequence[Rule]) -> bool:
    if payment.sign != -1 or payment.other or payment.default or not _is_worded_as_cost(payment):
        return False
    recent = [rule for rule in earlier[-_RECENT:] if rule.value]
    return any(sign(payment, cases, who, recent) for sign in _ON_TOP)


def _is_worded_as_cost(payment: Payment) -> bool:
    if has_tag(payment.words, "OUTLAY_VERB"):
        return True
    return bool(payment.cues & COSTLY) and not has_tag(payment.words, "NET_LOSS_NOUN")


def _for_own_choice(payment: Payment, cases: list[Case], who: Who, recent: list[Rule]) -> bool:
    """Like "advertising costs 12", whatever the rival does."""
    if isinstance(who, Whoever) or who in (WINNER, LOSER):
        return False
    return all(isinstance(test, Chose) and test.who == who != EACH for case in cases for test in case)


def _after_gain(payment: Payment, cases: list[Case], who: Who, recent: list[Rule]) -> bool:
    """Like "Ann gets 10 but pays 3"."""
    return any(rule.who == who and rule.sign >= 0 and rule.condition == as_test(cases) for rule in recent)


def _penalty(payment: Payment, cases: list[Case], who: Who, recent: list[Rule]) -> bool:
    """Like "each gets the lower claim, and the higher claimant pays a penalty of 2"."""
    all_paid = any(rule.who == EACH and rule.sources[:1] == payment.sources[:1] for rule in recent)
    return all_paid and has_tag(payment.words, "SURCHARGE_NOUN")


_ON_TOP = (_for_own_choice, _after_gain, _penalty)
