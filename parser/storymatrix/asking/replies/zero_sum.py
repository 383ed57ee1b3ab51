"""Replies about the value, saddle points, safe play and fairness, and by the graphical or the simplex method."""

from fractions import Fraction

from storymatrix.asking.case import Case, blend, cells
from storymatrix.asking.query import CannotAnswer, Query, Reply, working
from storymatrix.asking.replies.dominance import iterated
from storymatrix.asking.replies.equilibria import nash, pure_summary
from storymatrix.game import PayoffMatrix
from storymatrix.game.limits import MAX_WORKED_STRATEGIES
from storymatrix.game.numbers import as_text, show
from storymatrix.solving import Method, solve
from storymatrix.solving.phrases import equals, listing, sentence, vector, whom
from storymatrix.solving.steps import Graphical, Maximin, SaddleTest

_GENERAL = "The payoffs do not add up to the same total in every outcome, so the game is not zero-sum"


def _total(case: Case) -> object:
    totals = {sum(payoffs) for payoffs in case.form.payoffs.values()}
    return totals.pop() if len(totals) == 1 and len(case.game.players) == 2 else None


def _by(case: Case, method: Method | None) -> Case:
    matrix = case.as_matrix
    return Case(matrix.game, solved=solve(matrix.game, method=method)) if method else matrix


def _optimum(case: Case) -> str:
    solution = case.solution
    if solution.value is None:
        raise CannotAnswer("The solver reached its limit before it found the value.")
    text = f"{case.plays(case.mixes(solution.equilibria[0]))}. The value of the game is V {equals(solution.value)}"
    text += f", which is {case.amount(solution.value)}" * bool(case.game.unit) + f" to {whom(case.game.players[0])}"
    text += f", and so {case.amount(solution.equilibria[0].payoffs[1])} to {whom(case.game.players[1])}."
    return sentence(text).replace(
        "each player", "Each player", text.startswith("each")
    ) + " Other strategies are optimal too." * (len(solution.equilibria) > 1)


def value(case: Case, query: Query) -> Reply:
    if case.ranks or _total(case) is None:
        reply = nash(case, query)
        if query.method == "dominance":
            deleted = iterated(case, query)
            return Reply(f"{deleted.text} {reply.text}", deleted.steps + reply.steps)
        if query.method == "graphical" and (curves := () if case.ranks else case.steps("best-reply-curves")):
            return Reply(reply.text, curves)
        lacks = "that method does not apply" if query.method else "it has no single value"
        return Reply(
            f"{'The payoffs are only ranks' if case.ranks else _GENERAL}, and {lacks}. {reply.text}", reply.steps
        )
    solved = _by(case, query.method)
    before = iterated(solved, query).text + " " if query.method == "dominance" else ""
    unwanted = {"answer", "best-reply-curves", "check", "indifference"}
    return Reply(before + _optimum(solved), tuple(s for s in solved.solution.steps if s.kind not in unwanted))


def graphical(case: Case, query: Query) -> Reply:
    reply = value(case, query.model_copy(update={"method": "graphical"}))
    if not (graph := next((step for step in reply.steps if isinstance(step, Graphical)), None)):
        if _total(case) is None or case.ranks:
            return reply
        return Reply(f"No graph can be drawn, as each player keeps more than two strategies. {reply.text}", reply.steps)
    side = ("lower envelope is highest", "upper envelope is lowest")[graph.player]
    at = f"at probability {as_text(graph.optimum[0])} on {graph.strategies[0]}"
    return Reply(
        f"The {side} {at}, on the {'lines' if graph.active[1:] else 'line'} of {listing(graph.active)}. {reply.text}",
        reply.steps,
    )


def linear_program(case: Case, query: Query) -> Reply:
    """The programs. With the method "dominance" they are those of the reduced game; with their own, tableaux follow."""
    from storymatrix.solving.board import Board
    from storymatrix.solving.dominance import deletions
    from storymatrix.solving.linear_programs import linear_programs

    if case.ranks or _total(case) is None:
        return value(case, query.model_copy(update={"method": "linear-programming"}))
    game = case.as_matrix.game
    assert isinstance(game, PayoffMatrix)
    if max(game.shape) > MAX_WORKED_STRATEGIES:
        raise CannotAnswer("The game is too large for its linear programs to be written out.")
    board = deletions(Board.of(game), "dominance")[1] if query.method == "dominance" else Board.of(game)
    programs = [step for step in linear_programs(board) if step.player in case.seats(query)]
    said = [
        f"For {whom(game.players[step.player])}: {' '.join(step.lines[:2])} "
        + "; ".join(step.lines[2 : 3 + board.shape[1 - step.player]])
        for step in programs
    ]
    solved = _by(case, "linear-programming" if query.method == "linear-programming" else None)
    if tableaux := solved.steps("simplex"):
        return Reply(
            " ".join([*said * bool(query.players), _optimum(solved)]), solved.steps("linear-program") + tableaux
        )
    return Reply(" ".join([*said, f"At the optimum, {_optimum(solved)}"]))


def saddle(case: Case, query: Query) -> Reply:
    if _total(case) is None:
        return Reply(f"{_GENERAL}, and a saddle point does not apply. {pure_summary(case)}")
    test = next((step for step in case.as_matrix.solution.steps if isinstance(step, SaddleTest)), None)
    if test is None:
        return Reply(pure_summary(case))
    low, high, points = show(test.maximin), show(test.minimax), case.form.equilibria
    if not points:
        text = f"There is no saddle point, so no pair of pure strategies is stable: the maximin is {low} and the "
        return Reply(f"{text}minimax is {high}. The value lies between them.", (test,))
    there = "There is a saddle point" if len(points) == 1 else f"There are {len(points):,} saddle points,"
    text = f"{there} at {cells(points)}, so the game is strictly determined: maximin = minimax = {low}"
    return Reply(f"{text}, which is the value.", (test,))


def maximin(case: Case, query: Query) -> Reply:
    form, said, lines, safest = case.form, [], [], []
    opposed = not case.ranks and _total(case) is not None
    for seat, who in enumerate(form.players):
        worst = {own: min(form.line(seat, own)) for own in form.strategies[seat]}
        safest.append([own for own, payoff in worst.items() if payoff == max(worst.values())])
        name = "minimax" if opposed and seat else "maximin"
        sure = f"makes sure of {case.amount(max(worst.values()))}"
        if opposed and seat:
            most = min(max(form.payoffs[at][0] for at in form.profiles_with(1, own)) for own in worst)
            sure = f"holds {whom(form.players[0])} to {case.amount(most)}"
        said.append(f"For {whom(who)}, the {name} strategy is {listing(safest[-1], 'or')}, which {sure}.")
        lines.append(f"For {whom(who)}, the worst payoffs of ({', '.join(worst)}) are {vector(worst.values())}.")
    if opposed:
        test = saddle(case, query)
        mixing = "" if form.equilibria else f" With mixing, {_optimum(case.as_matrix)}"
        return Reply(" ".join([*said, test.text]) + mixing, test.steps)
    if all(len(own) == 1 for own in safest):
        said.append(f"Together they lead to {case.paying([tuple(own[0] for own in safest)])}.")
    if isinstance(case.game, PayoffMatrix) and not case.ranks:
        lines += _safer_mixes(case)
    return Reply(" ".join(said), (working("The worst that can happen", lines),) if len(form.payoffs) <= 144 else ())


def _safer_mixes(case: Case) -> list[str]:
    step = next((step for step in case.solution.steps if isinstance(step, Maximin)), None)
    if not step or not step.mixes or not step.mixed_guarantees:
        return []
    found = zip(
        case.game.players, case.form.strategies, step.mixes, step.mixed_guarantees, step.guarantees, strict=True
    )
    return [
        f"Playing {blend(dict(zip(names, mix, strict=True)))} makes sure of {case.amount(level)} for {whom(who)}, "
        "on average."
        for who, names, mix, level, pure in found
        if level > pure
    ]


def fair(case: Case, query: Query) -> Reply:
    case.require_amounts("Whether the game is fair")
    if _total(case) is None:
        return Reply(f"Fairness, in the sense of a value of zero, does not apply. {_GENERAL}. {pure_summary(case)}")
    if (worth := case.solution.value) is None:
        raise CannotAnswer("The solver reached its limit before it found the value.")
    even = sum(case.solution.equilibria[0].payoffs, Fraction(0)) / 2
    half = ", half of the constant sum" * bool(even)
    if worth == even:
        return Reply(f"The game is fair: its value is {show(worth)}{half}.")
    favoured = whom(case.game.players[worth < even])
    return Reply(
        f"The game is not fair: it favours {favoured}, since V {equals(worth)} rather than {show(even)}{half}. "
        f"A payment of {case.amount(abs(worth - even))} from {favoured} to the other at each play would even it."
    )
