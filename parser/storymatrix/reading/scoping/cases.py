"""A case is a row of tests that hold together. A condition is a list of such alternatives."""

from collections.abc import Sequence
from dataclasses import replace

from storymatrix.reading.terms import EACH, All, AnyOf, Chose, Compare, Holds, Not, Same, Test, Who, rival

Case = tuple[Test, ...]


def as_test(cases: Sequence[Case]) -> Test:
    return AnyOf(tuple(All(case) for case in cases))


def choosers(case: Case) -> list[Who]:
    return list(dict.fromkeys(test.who for test in case if isinstance(test, Chose)))


def core(test: Test) -> Test:
    while isinstance(test, Not | Holds) or isinstance(test, AnyOf) and test.tests:
        test = test.tests[0] if isinstance(test, AnyOf) else test.test
    return test


def is_match(test: Test) -> bool:
    """Whether the test says that the players chose alike."""
    return isinstance(test.test if isinstance(test, Holds) else test, Same)


def clash(a: Test, b: Test) -> bool:
    """Whether two tests are about the same thing, so that the later one takes the earlier one's place."""
    if isinstance(a, Chose) and isinstance(b, Chose):
        return (a.who == b.who or EACH in (a.who, b.who)) and bool({m for m, _ in a.picks} & {m for m, _ in b.picks})
    if isinstance(a, Holds) and isinstance(b, Holds) and a.who == rival(b.who) and isinstance(core(a), Same):
        return False
    x, y = core(a), core(b)
    parities = [test.operator == "|" for test in (x, y) if isinstance(test, Compare)]
    if len(parities) == 2:
        return parities[0] == parities[1]
    return type(x) is type(y) or {type(x), type(y)} == {Same, Compare} and not parities[0]


def merge(context: Case, case: Case) -> Case:
    """The case, and whatever of the context it does not replace."""
    kept = list(context)
    for test in case:
        for at, old in enumerate(kept):
            if isinstance(old, Chose) and isinstance(test, Chose) and old.who == EACH != test.who and clash(old, test):
                kept[at] = replace(old, who=rival(test.who))
        kept = [old for old in kept if not clash(old, test)]
    return (*kept, *case)
