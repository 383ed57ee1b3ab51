"""Replies about Nash equilibria."""

from fractions import Fraction

from storymatrix.asking.case import INEXACT, RANKS_ONLY, Case, capital, cell
from storymatrix.asking.normal_form import Mix
from storymatrix.asking.query import CannotAnswer, Query, Reply
from storymatrix.game import GameTree
from storymatrix.solving.base import BaseStep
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


def _verdicts(case: Case, query: Query) -> list[str]:
    """On the profiles that the query names."""
    named = [each for each in query.outcomes if each in case.form.payoffs and query.asks != "mixed"]
    said = [_verdict(case, cell(each), [{own: Fraction(1)} for own in each]) for each in named]
    if (
        len(query.mixes) == len(case.game.players)
        and not case.sequential
        and any(len(mix) > 1 for mix in query.mixes.values())
    ):
        mixes: list[Mix] = [query.mixes[who] for who in case.game.players]
        said.append(_verdict(case, f"The profile in which {case.plays(mixes)}", mixes))
    return said


def pure_clause(case: Case, kind: str = "pure Nash") -> str:
    found = case.form.equilibria
    if len(found) > 1:
        return f"there are {len(found):,} pure Nash equilibria: {case.paying(found)}."
    return f"the only {kind} equilibrium is {case.paying(found)}." if found else "there is no pure equilibrium."


def pure_summary(case: Case, kind: str = "pure Nash") -> str:
    return capital(pure_clause(case, kind))


def _pure_working(case: Case) -> tuple[BaseStep, ...]:
    return case.steps("matrix") or case.steps("normal-form", "best-replies", "saddle-test")


def pure(case: Case, query: Query) -> Reply:
    return Reply(" ".join([*_verdicts(case, query), pure_summary(case)]), _pure_working(case))


def _mixed_summary(case: Case) -> str:
    found, least = case.mixed, "" if case.solution.complete else "at least "
    told = [f"{case.plays(case.mixes(each))}. They expect {case.gives(each.payoffs)}." for each in found[:_MOST_TOLD]]
    if len(found) == 1:
        text = f"In {'the' if case.solution.complete else 'one'} mixed equilibrium, {told[0]}"
    else:
        text = " ".join(
            [f"There are {least}{len(found):,} extreme mixed equilibria.", *(f"In one, {each}" for each in told)]
        )
    if case.steps("continuum"):
        text += " Some blends of the equilibria are equilibria too."
    return " ".join([text, *case.inexact]) + " The list may be incomplete." * (not case.solution.complete)


def _mixed_working(case: Case) -> tuple[BaseStep, ...]:
    if isinstance(case.game, GameTree):
        return case.steps("nash-equilibria", *INEXACT)
    if case.steps("indifference") and len(case.mixed) == 1:
        return case.steps(*_MIXED_WORKING)
    return case.steps(*_MIXED_WORKING, "graphical", "formula", "linear-program", "equilibria", "check")


def mixed(case: Case, query: Query) -> Reply:
    if case.ranks:
        return Reply(f"No mixed equilibrium can be found, since {RANKS_ONLY}. {pure_summary(case)}")
    if case.mixed:
        return Reply(" ".join([*_verdicts(case, query), _mixed_summary(case)]), _mixed_working(case))
    if case.inexact:
        return Reply(" ".join(case.inexact), case.steps(*INEXACT))
    if not case.solution.complete:
        raise CannotAnswer("The solver found no mixed equilibrium, but could not search for them all.")
    if case.steps("continuum"):
        text = "Every extreme equilibrium is pure, and the only mixed ones are blends of those."
    else:
        text = "There is no equilibrium in which a player mixes."
    return Reply(" ".join([*_verdicts(case, query), text, pure_summary(case)]), case.steps(*_MIXED_WORKING))


def nash(case: Case, query: Query) -> Reply:
    reply = pure(case, query)
    if case.ranks:
        return Reply(f"{reply.text} Mixed equilibria cannot be found, since {RANKS_ONLY}.", reply.steps)
    if not case.mixed:
        if not case.solution.complete:
            return Reply(
                " ".join([reply.text, *case.inexact, "The list may be incomplete."]), reply.steps + case.steps(*INEXACT)
            )
        text = " ".join([*_verdicts(case, query), pure_summary(case, "Nash")])
        return Reply(text, reply.steps + case.steps("continuum"))
    if case.sequential and case.form.equilibria:
        listed = "the mixed ones too" if case.solution.complete else "some mixed ones too, and there may be others"
        return Reply(
            " ".join([reply.text, f"The working lists {listed}.", *case.inexact]), reply.steps + _mixed_working(case)
        )
    return Reply(f"{reply.text} {_mixed_summary(case)}", reply.steps + _mixed_working(case))
