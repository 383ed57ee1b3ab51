"""The working for a zero-sum or constant-sum game, by the method that a course would use on it."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from storymatrix.game.numbers import show
from storymatrix.game.plans import does
from storymatrix.solving.base import Cell, Method, Mix, Table
from storymatrix.solving.board import SIDES, Board
from storymatrix.solving.continua import other_optima
from storymatrix.solving.dominance import deletions
from storymatrix.solving.equilibria import Found
from storymatrix.solving.graphical import graphical
from storymatrix.solving.integers import as_mix, best, pure_pair, support
from storymatrix.solving.linear_programs import MOST_TABLEAU_STRATEGIES, linear_programs, simplex_working
from storymatrix.solving.phrases import chance, equals, listing, mixture, number, probabilities, vector, whom, whose
from storymatrix.solving.steps import Answer, Remark, SaddleTest, Step, not_applied
from storymatrix.solving.two_by_two import best_reply_curves, formula, indifference

Mixes = tuple[Mix, Mix]


def zero_sum_working(board: Board, found: Found, method: Method | None = None) -> list[Step]:
    """The steps. They end at an `Answer`, unless the solver's limit came first."""
    test = _saddle_test(board, found)
    steps: list[Step] = [test]
    if not found.pairs:
        return steps
    if method and (reason := _obstacle(board, method)):
        steps.append(not_applied(method, reason))
        method = None
    if method == "linear-programming":
        tableaux, mixes = simplex_working(board)
        steps += tableaux
    elif method or (board.worked and not found.pure):
        mixes = _reduce_and_solve(board, found, method, steps)
    elif found.pure:
        mixes = _best_saddle(board, found.pure)
    else:
        mixes = as_mix(found.pairs[0][0]), as_mix(found.pairs[0][1])
        rows, columns = board.shape
        line = f"This {rows} × {columns} game is too much to work by hand. Its two linear programs were solved exactly."
        steps.append(Remark(kind="summary", title="Linear programming", lines=(line,)))
    answer = _answer(board, mixes, found.equilibria[0].payoffs[0])
    others = [other_optima(board, found)] if len(found.pairs) > 1 else []
    return [*steps, answer, *others, _check(board, test, answer)]


def _saddle_test(board: Board, found: Found) -> SaddleTest:
    grid, scale = board.whole.grids[0], board.whole.scales[0]
    minima = [Fraction(min(row), scale) for row in grid]
    maxima = [Fraction(max(column), scale) for column in zip(*grid, strict=True)]
    maximin, minimax = max(minima), min(maxima)
    row_player, column_player = board.game.players
    lines = []
    if board.total:
        lines.append(
            f"The payoffs always add up to {show(board.total)}, so what {row_player} can gain, {column_player} must "
            f"lose. The numbers are {whose(row_player)} payoffs."
        )
    safest = best(minima), best([-most for most in maxima])
    for player, (title, pick, whole, margins, chosen) in enumerate(
        [
            ("Maximin", "max", "the largest row minimum", minima, maximin),
            ("Minimax", "min", "the smallest column maximum", maxima, minimax),
        ]
    ):
        where = listing([board.name(player, s) for s in safest[player]])
        how = f"{whole} = {pick}{vector(margins)}" if board.worked else whole
        lines.append(f"{title} = {how} = {show(chosen)} ({SIDES[player]}{'s' * (len(safest[player]) > 1)} {where})")
    if found.pure:
        points = "there is a saddle point" if len(found.pure) == 1 else f"there are {len(found.pure):,} saddle points,"
        lines.append(f"Maximin = minimax = {show(maximin)}, so {points} at {board.outcomes(found.pure)}.")
    else:
        low, high = show(maximin), show(minimax)
        lines.append(f"{low} ≠ {high}, so there is no saddle point, and {low} ≤ V ≤ {high}.")
    table = None
    if board.worked:
        inner = board.table(found.pure)
        rows = [(*row, show(least)) for row, least in zip(inner.rows, minima, strict=True)]
        rows.append(("Column max", *map(show, maxima), ""))
        table = Table(header=(*inner.header, "Row min"), rows=rows, marked=inner.marked)
    return SaddleTest(
        title="Saddle-point test",
        lines=lines,
        table=table,
        row_minima=minima,
        column_maxima=maxima,
        maximin=maximin,
        minimax=minimax,
        saddle_points=found.pure,
    )


def _best_saddle(board: Board, saddles: Sequence[Cell]) -> Mixes:
    """Of several saddle points, the one that does best against a rival's mistakes; so a dominant strategy is chosen."""
    row, column = (
        max(sorted({cell[player] for cell in saddles}), key=lambda s: sum(grid[s]))
        for player, grid in enumerate(board.whole.grids)
    )
    x, y = pure_pair((row, column), board.shape)
    return as_mix(x), as_mix(y)


def _obstacle(board: Board, method: Method) -> str | None:
    """Why the method cannot be shown on this game."""
    size = "{} × {}".format(*board.shape)
    if method == "graphical" and 2 in board.shape:
        return None
    if not board.worked or (method == "linear-programming" and max(board.shape) > MOST_TABLEAU_STRATEGIES):
        return f"This {size} game is too much to work by hand in that way."
    if method == "graphical" and 2 not in deletions(board, method)[1].shape:
        needs = "It needs a player with just two strategies."
        return f"{needs} This game is {size}, and dominance does not bring it to that."
    if method == "dominance" and not deletions(board, method)[0]:
        return "No row or column is dominated, by another or by a mixture, so there is nothing to delete."
    return None


def _reduce_and_solve(full: Board, found: Found, method: Method | None, steps: list[Step]) -> Mixes:
    """Append the deletions and the steps that solve what is left, and return their mixes over the full game."""
    deleted, board = deletions(full, method)
    steps += deleted
    if saddles := [(r, c) for r, c in found.pure if r in board.left[0] and c in board.left[1]]:
        if method == "graphical":
            steps.append(graphical(board, board.shape.index(2)))
        return _best_saddle(full, saddles)
    if min(board.shape) > 2:
        programs = linear_programs(board)
        steps += programs
        return _over_all(board, programs[0].mix, programs[1].mix)
    if max(board.shape) > 2 or method == "graphical":
        player = board.shape.index(2)
        steps.append(graph := graphical(board, player))
        board = board.keeping(1 - player, [full.game.strategies[1 - player].index(name) for name in graph.active])
        if len(graph.active) == 1:
            own, rival = (graph.optimum[0], 1 - graph.optimum[0]), (Fraction(1),)
            return _over_all(board, rival, own) if player else _over_all(board, own, rival)
        steps.append(solved := formula(board))
    else:
        steps += [solved := formula(board), indifference(board, 0), indifference(board, 1)]
        if not deleted:
            steps.append(best_reply_curves(board))
    return _over_all(board, (solved.p, 1 - solved.p), (solved.q, 1 - solved.q))


def _over_all(board: Board, *mixes: Mix) -> Mixes:
    given = [dict(zip(left, mix, strict=True)) for left, mix in zip(board.left, mixes, strict=True)]
    x, y = (tuple(given[k].get(s, Fraction(0)) for s in range(size)) for k, size in enumerate(board.game.shape))
    return x, y


def _answer(board: Board, mixes: Mixes, value: Fraction) -> Answer:
    lines, rows = [], []
    mixed = any(len(support(mix)) > 1 for mix in mixes)
    for who, names, mix in zip(board.game.players, board.game.strategies, mixes, strict=True):
        if len(support(mix)) == 1:
            lines.append(f"{who} should always play {mixture(names, mix)}.")
        elif board.worked:
            lines.append(f"{who} should play ({', '.join(names)}) with probabilities {probabilities(mix)}.")
        else:
            lines.append(f"{who} should mix {len(support(mix))} of {len(mix)} strategies; the rest get probability 0.")
        rows += [(who, name, chance(p)) for name, p in zip(names, mix, strict=True) if p or board.worked]
    lines.append(f"The value of the game is V {equals(value)}.")
    if board.total:
        rest = f"{show(board.total)} - V {equals(board.total - value)}"
        lines.append(f"That is for {whom(board.game.players[0])}; {board.game.players[1]} can expect {rest}.")
    table = Table(header=("Player", "Strategy", "Probability"), rows=rows) if mixed else None
    return Answer(title="The answer", lines=lines, table=table, mixes=mixes, value=value)


def _check(board: Board, test: SaddleTest, answer: Answer) -> Remark:
    row_player, value = board.game.players[0], number(answer.value)
    lines = []
    for player, mix in enumerate(answer.mixes):
        rival, used = 1 - player, support(mix)
        played = does(board.game.players[player], "plays")
        played += f" {board.name(player, used[0])}" if len(used) == 1 else " that mix"
        bound = f"never {'more' if player else 'less'} than {value}"
        if board.worked:
            results = [sum(map(mul, mix, board.entries(rival, t))) for t in board.left[rival]]
            bound = f"{vector(map(Fraction, results))} against ({', '.join(board.names(rival))}): {bound}"
        lines.append(f"When {played}, {whose(row_player)} {'expected ' * (len(used) > 1)}payoff is {bound}.")
    if not test.saddle_points:
        bounds = f"{show(test.maximin)} ≤ {value} ≤ {show(test.minimax)}"
        lines.append(f"V lies between the maximin and the minimax: {bounds}.")
    lines.append("So neither player can do better by changing alone.")
    return Remark(kind="check", title="Check", lines=lines)
