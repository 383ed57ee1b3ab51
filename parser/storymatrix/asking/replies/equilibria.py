"""Replies about Nash equilibria."""

from fractions import Fraction

from storymatrix.asking.case import INEXACT, RANKS_ONLY, Case, capital, cell
from storymatrix.asking.normal_form import Mix
from storymatrix.asking.query import CannotAnswer, Query, Reply, tally
from storymatrix.game import GameTree
from storymatrix.solving.phrases import whom

_MOST_TOLD = 3
_MIXED_WORKING = ("dominance", "reduced-game", "indifference", "continuum")


def _verdict(case: Case, name: str, mixes: list[Mix]) -> str:
    for seat, who in enumerate(case.game.players):
        earned, now = case.form.earnings(seat, mixes), case.form.expected(mixes)[seat]
        if earned[best := max(earned, key=earned.__getitem__)] > now:
            gain = f"{case.amount(earned[best])} instead of {case.amount(now)}"
            return f"{name} is not an equilibrium: switching to {best} gives {whom(who)} {gain}."
    return f"{name} is an equilibrium: no player gains by changing alone."


def _verdicts(case: Case, query: Query) -> Reply:
    """On the profiles that the query names."""
    for each in query.outcomes:
        if each in case.form.payoffs and query.asks != "mixed":
            yield _verdict(case, cell(each), [{own: Fraction(1)} for own in each])
    mixes: list[Mix] = [query.mixes.get(who, {}) for who in case.game.players]
    if all(mixes) and (max(map(len, mixes)) > 1 or not query.outcomes) and not case.sequential:
        yield _verdict(case, f"The profile in which {case.plays(mixes)}", mixes)


def pure_clause(case: Case, kind: str = "pure Nash") -> str:
    found = case.form.equilibria
    if len(found) > 1:
        return f"there are {len(found):,} pure Nash equilibria: {case.paying(found)}."
    return f"the only {kind} equilibrium is {case.paying(found)}." if found else "there is no pure equilibrium."


def pure(case: Case, query: Query, kind: str = "pure Nash") -> Reply:
    yield from _verdicts(case, query)
    yield capital(pure_clause(case, kind))
    yield from case.steps("matrix") or case.steps("normal-form", "best-replies", "saddle-test")
    found, all_told = case.form.equilibria, query.asks == "pure" or kind == "Nash"
    if found or all_told:
        yield frozenset(found)
    if all_told and (query.asks == "pure" or not case.steps("continuum")):
        yield tally(len(found))
    if all_told and len(found) == 1:
        yield from case.results(query, [[own] for own in found[0]])
        yield from case.results(query, [[payoff] for payoff in case.form.payoffs[found[0]]])


def _mixed(case: Case) -> Reply:
    found, complete = case.mixed, case.solution.complete
    if len(found) > 1:
        yield f"There are {'' if complete else 'at least '}{len(found):,} extreme mixed equilibria."
    for k, each in enumerate(found[:_MOST_TOLD]):
        which = "another" if k else "one" if found[1:] else f"{'the' if complete else 'one'} mixed equilibrium"
        yield f"In {which}, {case.plays(case.mixes(each))}. The expected payoffs are {case.gives(each.payoffs)}."
    if case.steps("continuum"):
        yield "Some blends of the equilibria are equilibria too."
    yield from case.inexact
    if not complete:
        yield "The list may be incomplete."
    if isinstance(case.game, GameTree):
        yield from case.steps("nash-equilibria", *INEXACT)
    elif case.steps("indifference") and len(found) == 1:
        yield from case.steps(*_MIXED_WORKING)
    else:
        yield from case.steps(*_MIXED_WORKING, "graphical", "formula", "linear-program", "equilibria", "check")


def mixed(case: Case, query: Query) -> Reply:
    if case.ranks:
        yield from (f"No mixed equilibrium can be found, since {RANKS_ONLY}.", capital(pure_clause(case)))
        return
    yield from _verdicts(case, query)
    if case.mixed or case.inexact:
        yield from _mixed(case)
        if len(case.mixed) == len(query.strategies) == 1:
            yield from case.results(query, [[mix.get(query.strategies[0])] for mix in case.mixes(case.mixed[0])])
    elif not case.solution.complete:
        raise CannotAnswer("The solver found no mixed equilibrium, but could not search for them all.")
    else:
        blends = "Every extreme equilibrium is pure, and the only mixed ones are blends of those."
        yield blends if case.steps("continuum") else "There is no equilibrium in which a player mixes."
        yield capital(pure_clause(case))
        yield from case.steps(*_MIXED_WORKING)


def nash(case: Case, query: Query) -> Reply:
    if case.ranks:
        yield from (*pure(case, query), f"Mixed equilibria cannot be found, since {RANKS_ONLY}.")
    elif case.solution.complete and not case.mixed:
        yield from (*pure(case, query, "Nash"), *case.steps("continuum"))
    elif case.mixed and case.sequential and case.form.equilibria:
        listed = "the mixed ones too" if case.solution.complete else "some mixed ones too, and there may be others"
        yield from (*pure(case, query), f"The working lists {listed}.", *case.inexact)
        yield from case.steps("nash-equilibria", "incredible-threats", *INEXACT)
    else:
        yield from (*pure(case, query), *_mixed(case))
