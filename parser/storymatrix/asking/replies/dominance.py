"""Replies about dominant and dominated strategies, and their deletion in turn."""

from collections.abc import Sequence

from storymatrix.asking.case import Case, bracketed, opposite
from storymatrix.asking.normal_form import NormalForm
from storymatrix.asking.query import CannotAnswer, Query, Reply, working
from storymatrix.game import PayoffMatrix
from storymatrix.game.numbers import show
from storymatrix.game.plans import does
from storymatrix.solving import solve
from storymatrix.solving.base import BaseStep
from storymatrix.solving.phrases import listing, whom, whose
from storymatrix.solving.steps import Dominance

_MOST_COMPARED = 900  # cells, since every strategy is held against every other
_MOST_SHOWN = 12
_Deletion = tuple[int, str, str, bool]  # a seat, its strategy, what dominates that, and whether strictly


def _small(case: Case) -> NormalForm:
    if len(case.form.payoffs) > _MOST_COMPARED:
        raise CannotAnswer(f"Strategies are compared one by one only in games of up to {_MOST_COMPARED} cells.")
    return case.form


def _comparison(form: NormalForm, seat: int, worse: str, better: str) -> str:
    pairs = zip(form.line(seat, better), form.line(seat, worse), form.profiles_with(seat, better), strict=True)
    facts = [f"{show(a)} {'>' if a > b else '='} {show(b)} {opposite(at, seat)}" for a, b, at in pairs]
    return f"For {whom(form.players[seat])}, {better} beats {worse}: {listing(facts)}."


def _reasons(case: Case, seat: int) -> list[str]:
    if own := case.form.dominant(seat, weak=True):
        return [_comparison(case.form, seat, other, own) for other in case.form.strategies[seat] if other != own]
    return [case.best_replies(seat)]


def dominant(case: Case, query: Query) -> Reply:
    form, seats = case.form, range(len(case.game.players))
    found = [(form.dominant(seat, weak=True), bool(form.dominant(seat))) for seat in seats]
    for own, strict in dict.fromkeys(found[seat] for seat in (*case.seats(query), *seats)):
        having = [who for who, each in zip(form.players, found, strict=True) if each == (own, strict)]
        grade, pays = ("strictly", "pays more") if strict else ("weakly, but not strictly,", "never pays less")
        if own:
            whom_for = listing([*map(whom, having)])
            yield f"{bracketed(own)} is {grade} dominant for {whom_for}: it {pays} whatever the other side does."
        elif len(having) == len(seats):
            yield "No player has a dominant strategy."
        else:
            yield from (f"{does(who, 'has')} no dominant strategy." for who in having)
    chosen = tuple(own for own, _ in found if own)
    if len(chosen) == len(seats):
        yield f"That leads to {case.paying([chosen])}."
    if all(strict or not own for own, strict in found):
        yield from case.results(query, [[own] if own else [] for own, _ in found])
        if not query.players:
            having = [who for who, (own, _) in zip(form.players, found, strict=True) if own]
            yield from map(frozenset, [having, [chosen] if having[1:] else [*having, *chosen]])
    if max(map(len, form.strategies)) <= _MOST_SHOWN and len(form.payoffs) <= _MOST_SHOWN**2:
        yield working("The payoffs compared", (line for seat in case.seats(query) for line in _reasons(case, seat)))


def dominated(case: Case, query: Query) -> Reply:
    form = _small(case)
    found = {(seat, worse): better for weak in (True, False) for seat, worse, better in form.dominated(weak)}
    said = [
        f"{whose(form.players[seat])} {bracketed(worse)} is "
        f"{'strictly' if form.dominates(seat, better, worse) else 'weakly'} dominated by {bracketed(better)}"
        for (seat, worse), better in found.items()
    ]
    yield f"{listing(said)}." if said else "No strategy is dominated by another pure strategy, strictly or weakly."
    if len(deletions(case, Query())[1]) > len(said):
        yield from iterated(case, Query())
    elif found:
        yield working("The payoffs compared", [_comparison(form, *at, found[at]) for at in [*found][:_MOST_SHOWN]])


def deletions(case: Case, query: Query) -> tuple[NormalForm, list[_Deletion], Sequence[BaseStep]]:
    """What is left, what went, and the working.

    The solver deletes by mixtures too. Comparisons alone serve for ranks, for trees and for weak dominance.
    """
    form, game, deleted, lines = _small(case), case.game, [], []
    if isinstance(game, PayoffMatrix) and not case.ranks and (case.total is not None or not query.weak):
        steps = Case(game, solved=solve(game, method="dominance")).steps("dominance", "reduced-game")
        for step in (step for step in steps if isinstance(step, Dominance)):
            by = f"{'a mixture of ' * (len(step.by) > 1)}{listing([name for name, _ in step.by])}"
            deleted.append((step.player, step.deleted, by, step.strict))
            form = form.without(step.player, step.deleted)
        return form, deleted, steps
    while found := next(form.dominated(), None) or (query.weak and next(form.dominated(weak=True), None)):
        seat, worse, better = found
        deleted.append((*found, form.dominates(seat, better, worse)))
        lines.append(f"{_comparison(form, *found)} Delete {worse}.")
        form = form.without(seat, worse)
    return form, deleted, [working("Deletions", lines)] if lines else []


def iterated(case: Case, query: Query) -> Reply:
    form, deleted, steps = deletions(case, query)
    yield from steps
    if not deleted:
        grade = "strictly " * any(form.dominated(weak=True))
        yield f"No strategy is {grade}dominated, so nothing is deleted and every strategy survives."
        return
    order = (
        f"{whose(form.players[seat])} {worse} ({'' if strict else 'weakly '}dominated by {better})"
        for seat, worse, better, strict in deleted
    )
    yield f"Delete {', then '.join(order)}."
    if len(form.payoffs) == 1:
        yield from (f"That leaves only {case.paying(list(form.payoffs))}.", frozenset(form.payoffs))
    else:
        left = [f"{{{', '.join(own)}}} for {whom(who)}" for who, own in zip(form.players, form.strategies, strict=True)]
        yield f"That leaves {listing(left)}."
    if case.total is None and not all(strict for *_, strict in deleted):
        yield "With weak dominance, another order of deletion may leave something else."
