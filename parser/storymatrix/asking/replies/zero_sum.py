"""Replies about the value, saddle points, safe play and fairness, and by the graphical or the simplex method."""

from fractions import Fraction

from storymatrix.asking.case import Case, bracketed, capital, cells
from storymatrix.asking.normal_form import NormalForm
from storymatrix.asking.query import CannotAnswer, Query, Reply, working
from storymatrix.asking.replies.dominance import deletions, iterated
from storymatrix.asking.replies.equilibria import nash, pure_clause
from storymatrix.game.limits import MAX_WORKED_STRATEGIES
from storymatrix.game.numbers import as_text, show
from storymatrix.solving import Method, solve
from storymatrix.solving.phrases import equals, linear, listing, vector, whom
from storymatrix.solving.steps import Graphical, SaddleTest

_GENERAL = "The payoffs do not add up to the same total in every outcome, so the game is not zero-sum"
_BESIDE_THE_VALUE = ("answer", "best-reply-curves", "check", "indifference")


def _by(case: Case, method: Method | None) -> Case:
    matrix = case.as_matrix
    return Case(matrix.game, solved=solve(matrix.game, method=method)) if method else matrix


def _worth(case: Case) -> Fraction:
    if case.solution.value is None:
        raise CannotAnswer("The solver reached its limit before it found the value.")
    return case.solution.value


def _optimum(case: Case, query: Query, opening: str = "With optimal play") -> Reply:
    worth, (best, *others) = _worth(case), case.solution.equilibria
    plain = not (case.total or case.game.unit) and case.game.players[1] not in query.players
    means = f" to {whom(case.game.players[0])}" if plain else f", which means {case.gives(best.payoffs)}"
    yield f"The value of the game is V {equals(worth)}{means}. {opening}, {case.plays(case.mixes(best))}."
    if others:
        yield "Other strategies are optimal too."


def value(case: Case, query: Query) -> Reply:
    if query.method == "dominance":
        yield from iterated(case, query)
    if case.total is not None and not case.ranks:
        solved = _by(case, query.method)
        yield from _optimum(solved, query)
        yield from (step for step in solved.solution.steps if step.kind not in _BESIDE_THE_VALUE)
        yield frozenset([solved.solution.equilibria[0].payoffs[case.seats(query)[0]]])
        return
    curves = case.steps("best-reply-curves") if query.method == "graphical" and not case.ranks else ()
    if not curves and query.method != "dominance":
        lacks = "that method does not apply" if query.method else "it has no single value"
        yield f"{'The payoffs are only ranks' if case.ranks else _GENERAL}, and {lacks}."
    yield from (*curves, *nash(case, query))


def graphical(case: Case, query: Query) -> Reply:
    reply = list(value(case, query.model_copy(update={"method": "graphical"})))
    if graph := next((step for step in reply if isinstance(step, Graphical)), None):
        side = ("lower envelope is highest", "upper envelope is lowest")[graph.player]
        at = f"where {graph.strategies[0]} has probability {as_text(graph.optimum[0])}"
        yield f"The {side} {at}, on the {'lines' if graph.active[1:] else 'line'} of {listing(graph.active)}."
    elif case.total is not None and not case.ranks:
        yield "No graph can be drawn, as each player keeps more than two strategies."
    yield from reply


def linear_program(case: Case, query: Query) -> Reply:
    """The programs. With the method "dominance" they are those of the reduced game; with their own, tableaux follow."""
    if case.ranks or case.total is None:
        yield from value(case, query.model_copy(update={"method": "linear-programming"}))
        return
    if max(map(len, case.form.strategies)) > MAX_WORKED_STRATEGIES:
        raise CannotAnswer("The game is too large for its linear programs to be written out.")
    form = deletions(case, query)[0] if query.method == "dominance" else case.form
    solved = _by(case, query.method)
    if query.players or not solved.steps("simplex"):
        yield from (_program(form, seat) for seat in case.seats(query))
    yield from _optimum(solved, query, "At the optimum")
    yield from solved.steps("linear-program", "simplex") if solved.steps("simplex") else ()


def _program(form: NormalForm, seat: int) -> str:
    own, rival = form.strategies[seat], 1 - seat
    symbols = [f"{'pq'[seat]}{k}" for k in range(1, len(own) + 1)]
    sums = {s: [form.payoffs[at][0] for at in form.profiles_with(rival, s)] for s in form.strategies[rival]}
    bounds = [f"{linear(zip(each, symbols, strict=True))} {'≥≤'[seat]} V (against {s})" for s, each in sums.items()]
    return (
        f"For {whom(form.players[seat])}, let {', '.join(symbols)} ≥ 0 be the probabilities of {', '.join(own)}. "
        f"{('Maximise', 'Minimise')[seat]} V subject to {'; '.join(bounds)}; and {' + '.join(symbols)} = 1."
    )


def saddle(case: Case, query: Query) -> Reply:
    steps = case.as_matrix.solution.steps if case.total is not None else ()
    test, points = next((step for step in steps if isinstance(step, SaddleTest)), None), case.form.equilibria
    if case.total is None:
        yield f"{_GENERAL}, and a saddle point does not apply."
    if not test:
        yield capital(pure_clause(case))
        return
    if points:
        there = "There is a saddle point" if len(points) == 1 else f"There are {len(points):,} saddle points,"
        yield f"{there} at {cells(points)}: maximin = minimax = {show(test.maximin)}."
        yield "So the game is strictly determined, and that is its value."
    else:
        yield f"There is no saddle point: the maximin is {show(test.maximin)} and the minimax is {show(test.minimax)}."
        yield "So no pair of pure strategies is stable, and the value lies between the two."
    yield from (test, frozenset(points))


def maximin(case: Case, query: Query) -> Reply:
    form, lines, safest = case.form, [], []
    total = None if case.ranks else case.total
    for seat, who in enumerate(form.players):
        worst = {own: min(form.line(seat, own)) for own in form.strategies[seat]}
        level = max(worst.values())
        safest.append([own for own, payoff in worst.items() if payoff == level])
        name, sure = "maximin", f"makes sure of {case.amount(level)}"
        if seat and total is not None:
            name, sure = "minimax", f"holds {whom(form.players[0])} to {case.amount(total - level)}"
        yield f"For {whom(who)}, the {name} strategy is {listing([*map(bracketed, safest[-1])], 'or')}, which {sure}."
        lines.append(f"For {whom(who)}, the worst payoffs of ({', '.join(worst)}) are {vector(worst.values())}.")
    yield from case.results(query, safest)
    if total is not None:
        yield from saddle(case, query)
        yield from () if form.equilibria else _optimum(case.as_matrix, query, "With mixing")
        return
    if all(len(own) == 1 for own in safest):
        yield f"Together they lead to {case.paying([tuple(own[0] for own in safest)])}."
    if len(form.payoffs) <= 144:
        yield from (not case.ranks and case.steps("maximin")) or [working("The worst that can happen", lines)]


def fair(case: Case, query: Query) -> Reply:
    case.require_amounts("Whether the game is fair")
    if case.total is None:
        yield f"Fairness, in the sense of a value of zero, does not apply. {_GENERAL}. {capital(pure_clause(case))}"
        return
    worth, even, half = _worth(case), case.total / 2, ", half of the constant sum" * bool(case.total)
    if worth == even:
        yield f"The game is fair: its value is {show(worth)}{half}."
        yield frozenset()
        return
    ranked = case.game.players[:: 1 if worth > even else -1]
    favoured, other = map(whom, ranked)
    yield frozenset(ranked[:1])
    yield f"The game is not fair: it favours {favoured}, since V {equals(worth)} rather than {show(even)}{half}."
    yield f"A payment of {case.amount(abs(worth - even))} from {favoured} to {other} at each play would make it fair."
