"""Give a condition to the effects that it follows: "Ann gets 3 if Bob waits"."""

from storymatrix.reading.scoping.cases import Case, as_test, choosers, is_complete, merge_all
from storymatrix.reading.scoping.forks import STANDS_ALONE
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.progress import Progress
from storymatrix.reading.scoping.reference import is_pronoun, kind_of
from storymatrix.reading.scoping.segments import Condition, Result, Segment
from storymatrix.reading.terms import EACH, FOCAL, Not, Someone


def attach(cases: list[Case], condition: Condition, progress: Progress) -> None:
    run, progress.run = progress.run, []
    if condition.opener == "UNLESS":
        _exclude(cases, run, progress)
        return
    cases = _completed(cases, condition, progress)
    if len(cases) == len(run) > 1 and _are_alternatives(run):
        progress.attached = run
        for payment, case in zip(run, cases, strict=True):
            _restrict(payment, [case], condition, progress)
        return
    varied = _is_last_variant(progress.later)
    start = len(run) - 1 if varied and progress.premise.cases else _joint_start(run)
    progress.attached = run[start:]
    for payment in progress.attached:
        _restrict(payment, cases, condition, progress)
    if not progress.complete:
        for payment in run[:start]:  # "gets 10, but only 3 if the rival does too"
            payment.default |= not varied or payment.who == run[-1].who


def _exclude(cases: list[Case], run: list[Payment], progress: Progress) -> None:
    """Like "Ann gets 3 unless Bob waits", perhaps "in which case she gets 1"."""
    for payment in run:
        payment.unless = Not(as_test(merge_all(payment.forward[:1], cases)))
    if any("THEREUPON" in segment.links for segment in progress.later[:1]):
        progress.premise.cases = merge_all(progress.premise.cases[:1], cases)


def _completed(cases: list[Case], condition: Condition, progress: Progress) -> list[Case]:
    """In "3 if Ann goes and Bob waits, and 1 if he goes", Ann most likely still goes."""
    discourse = progress.discourse
    earlier = next((payment.backward[0] for payment in reversed(progress.payments) if payment.backward), ())
    partial = len(earlier) > 1 and not progress.premise.cases and not is_complete(cases[0], discourse.board)
    if partial and not discourse.forks.second(STANDS_ALONE, condition.words):
        return merge_all([earlier], cases)
    return cases


def _are_alternatives(run: list[Payment]) -> bool:
    """Like "gains 3 or loses 2 according as Bob plays High or Low"."""
    return len({payment.who for payment in run}) < len(run) or "OR" in run[-1].links


def _is_last_variant(later: list[Segment]) -> bool:
    """Whether all that follows is one more amount for the same payee, with its condition: "and 2 if he goes"."""
    if len(later) != 2 or not isinstance(result := later[0], Result):
        return False
    return result.effect.who is None and len(result.effect.values) == 1


def _joint_start(run: list[Payment]) -> int:
    """Where the effects begin that a trailing condition governs together: one for each player."""
    for start in range(len(run) - 1, 0, -1):
        earlier, paid = run[start - 1], {payment.who for payment in run[start:] if payment.effect.values}
        paid_twice = earlier.who == EACH or earlier.who in paid or EACH in paid
        if run[start].links & {"BUT", "SEMI"} or (earlier.effect.values and paid_twice):
            return start
    return 0


def _restrict(payment: Payment, cases: list[Case], condition: Condition, progress: Progress) -> None:
    payment.backward = merge_all(payment.backward, cases)
    payment.sources += (condition.words,)
    if payment.who == EACH and _is_own_choice(condition) and all(FOCAL in choosers(case) for case in payment.cases):
        payment.who = FOCAL
    if condition.opener:
        payment.cues |= {"STATED"}
    elif not progress.premise.cases:
        payment.cues -= {"STATED"}


def _is_own_choice(condition: Condition) -> bool:
    """In "each earns 3 if it waits" and "each earns 3 by waiting", it is the one who waits that earns."""
    whos, first = [atom.test.who for atom in condition.atoms], condition.atoms[0]
    if any(isinstance(who, Someone) or kind_of(who) in ("one", "any", "only-one") for who in whos):
        return False
    return is_pronoun(whos[0]) or (first.prepositional and any(token.word == "by" for token in first.passed))
