"""A case is a row of tests that hold together. A condition is a list of such alternatives."""

from collections.abc import Sequence
from dataclasses import replace

from storymatrix.reading.grounding.board import Board
from storymatrix.reading.terms import EACH, All, AnyOf, Chose, Compare, Holds, Not, Same, Test, Who, rival

Case = tuple[Test, ...]


def as_test(cases: Sequence[Case]) -> Test:
    return AnyOf(tuple(All(case) for case in cases))


def choosers(case: Case) -> list[Who]:
    return list(dict.fromkeys([test.who for test in case if isinstance(test, Chose)]))


def is_complete(case: Case, board: Board) -> bool:
    """Whether the case speaks of everyone's choice, one by one or all together: "the sum is odd"."""
    whos = choosers(case)
    if not whos:
        return bool(case)
    return EACH in whos or len(whos) >= len(board.players) == len(board.menus)


def lone_choice(cases: Sequence[Case]) -> Chose | None:
    """The choice that is the whole of a condition, if there is one."""
    return cases[0][0] if len(cases) == 1 == len(cases[0]) and isinstance(cases[0][0], Chose) else None


def core(test: Test) -> Test:
    if isinstance(test, Not | Holds):
        return core(test.test)
    return core(test.tests[0]) if isinstance(test, AnyOf) and test.tests else test


def is_match(test: Test) -> bool:
    """Whether the test says that the players chose alike."""
    return isinstance(test.test if isinstance(test, Holds) else test, Same)


def clash(a: Test, b: Test) -> bool:
    """Whether two tests are about the same thing, so that the later one takes the earlier one's place."""
    if isinstance(a, Chose) and isinstance(b, Chose):
        one_chooser = a.who == b.who or EACH in (a.who, b.who)
        return one_chooser and bool({menu for menu, _ in a.picks} & {menu for menu, _ in b.picks})
    if isinstance(a, Holds) and isinstance(b, Holds) and a.who == rival(b.who) and isinstance(core(a), Same):
        return False
    return _topic(core(a)) == _topic(core(b))


def _topic(test: Test) -> object:
    """Being equal is a matter of size, like being higher. Being odd is not."""
    if isinstance(test, Compare) and test.operator == "|":
        return "parity"
    return "size" if isinstance(test, Same | Compare) else type(test)


def overlap(earlier: Case, later: Case) -> bool:
    return any(clash(old, new) for old in earlier for new in later)


def merge(context: Case, case: Case) -> Case:
    """The case, and whatever of the context it does not replace."""
    for test in case:
        context = tuple(rest for old in context if not clash(rest := _left_to_rival(old, test), test))
    return (*context, *case)


def _left_to_rival(old: Test, new: Test) -> Test:
    """After "both wait", "Ann goes" leaves Bob waiting."""
    if isinstance(old, Chose) and isinstance(new, Chose) and old.who == EACH != new.who and clash(old, new):
        return replace(old, who=rival(new.who))
    return old


def merge_all(contexts: Sequence[Case] | None, cases: Sequence[Case]) -> list[Case]:
    return [merge(context, case) for context in contexts or [()] for case in cases]
