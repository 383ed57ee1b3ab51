"""The working for a general-sum game."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from storymatrix.solving import phrases
from storymatrix.solving.base import Cell, Method, Mix, Table
from storymatrix.solving.board import Board
from storymatrix.solving.continua import continua
from storymatrix.solving.dominance import deletions, dominant
from storymatrix.solving.equilibria import Found
from storymatrix.solving.integers import against, as_mix, best, support, transposed
from storymatrix.solving.minimax import optimal_pair
from storymatrix.solving.naming import game_name
from storymatrix.solving.phrases import MOST_LISTED, amount, chance, counted, listing, mixture, vector, whom, whose
from storymatrix.solving.steps import BestReplies, DominantStrategies, Maximin, Pareto, Remark, Step, not_applied
from storymatrix.solving.two_by_two import best_reply_curves, indifference

_MOST_TABULATED = 100


def general_sum_working(board: Board, found: Found, method: Method | None = None) -> list[Step]:
    steps: list[Step] = [_best_replies(board, found), _dominant_strategies(board)]
    deleted, reduced = deletions(board) if board.worked else ([], board)
    if method and (reason := _obstacle(board, method, bool(deleted))):
        steps.insert(1, not_applied(method, reason))
    if board.worked:
        steps += deleted
        if reduced.shape == (2, 2) and any(len(support(x)) == len(support(y)) == 2 for x, y in found.pairs):
            steps += [indifference(reduced, 0), indifference(reduced, 1)]
    else:
        rows, columns = board.shape
        line = f"This {rows} × {columns} game is too much to work by hand, so its tables and deletions are left out."
        steps.append(Remark(kind="summary", title="Working left out", lines=(line,)))
    if board.shape == (2, 2):
        steps.append(best_reply_curves(board))
    if found.pairs:
        steps.append(_equilibria(board, found))
        steps += continua(board, found.pairs)
        if board.worked and len(found.pairs) > len(found.pure):
            steps.append(_check(board, found))
    steps += [_maximin(board), _pareto(board, found)]
    if name := game_name(board, found.pure):
        steps.append(name)
    return steps


def _obstacle(board: Board, method: Method, deleted: bool) -> str | None:
    """Why the method cannot be shown on this game. The graph of a 2 x 2 game is that of its best replies."""
    if method != "dominance":
        if method == "graphical" and board.shape == (2, 2):
            return None
        return "It is for games in which one player's gain is the other's loss, and here the sum of the payoffs varies."
    if not board.worked:
        return "The game is too much to work by hand in that way."
    if not deleted:
        return "No strategy is strictly dominated, and deleting one that is only weakly dominated can lose equilibria."
    return None


def _best_replies(board: Board, found: Found) -> BestReplies:
    to_columns, to_rows = ([best(earnings) for earnings in zip(*grid, strict=True)] for grid in board.whole.grids)
    replies = (
        sorted((row, column) for column, rows in enumerate(to_columns) for row in rows),
        [(row, column) for row, columns in enumerate(to_rows) for column in columns],
    )

    lines = []
    if board.worked:
        lines.append("A star marks the best that a player can get against the other's choice.")
        for player, answers in enumerate((to_columns, to_rows)):
            cases = [
                f"{listing([board.name(player, s) for s in own], 'or')} against {name}"
                for name, own in zip(board.names(1 - player), answers, strict=True)
            ]
            lines.append(phrases.sentence(f"{whose(board.game.players[player])} best reply is {'; '.join(cases)}."))
    if found.pure:
        count = counted(len(found.pure), "pure Nash equilibrium", "pure Nash equilibria")
        lines.append(f"Both choices are best replies at {board.outcomes(found.pure)}, which makes {count}.")
    else:
        lines.append("No cell is a best reply for both players, so there is no Nash equilibrium in pure strategies.")
    table = board.table(found.pure, replies) if board.worked else None
    return BestReplies(title="Best replies", lines=lines, table=table, replies=replies, pure_equilibria=found.pure)


def _dominant_strategies(board: Board) -> DominantStrategies:
    choices, lines = [dominant(board, player) for player in (0, 1)], []
    for player, (who, choice) in enumerate(zip(board.game.players, choices, strict=True)):
        if choice:
            grade = "strictly" if choice.strict else "weakly"
            lines.append(f"For {whom(who)}, {choice.reason(board, player)}, so it is {grade} dominant.")
        elif board.shape[player] == 1:
            lines.append(f"For {whom(who)}, {board.name(player, 0)} is the only strategy.")
        else:
            lines.append(f"For {whom(who)}, no strategy is dominant.")
    names = [choice and board.name(player, choice.strategy) for player, choice in enumerate(choices)]
    strict = [bool(choice and choice.strict) for choice in choices]
    return DominantStrategies(title="Dominant strategies", lines=lines, strategies=names, strict=strict)


def _equilibria(board: Board, found: Found) -> Remark:
    rows = [
        (str(k), *map(_short, board.game.strategies, each.mixes or ()), vector(each.payoffs))
        for k, each in enumerate(found.equilibria[:_MOST_TABULATED], 1)
    ]
    count = len(found.pairs)
    pure = min(len(found.pure), count)
    noun = "extreme" if found.continuum else "Nash"
    total = counted(count, f"{noun} equilibrium", f"{noun} equilibria")
    kinds = f": {pure:,} pure and {count - pure:,} mixed" if 0 < pure < count else ""
    lines = [f"The game has {'' if found.complete else 'at least '}{total}{kinds}."]
    if count > pure:
        lines.append("In a mixed equilibrium, each mix makes every strategy that the other player uses a best reply.")
    if count > _MOST_TABULATED:
        lines.append(f"The first {_MOST_TABULATED} are shown; the solution's data has them all.")
    table = Table(header=("No.", *board.game.players, "Payoffs"), rows=rows)
    return Remark(kind="equilibria", title="Nash equilibria", lines=lines, table=table)


def _short(names: Sequence[str], mix: Mix) -> str:
    used = support(mix)
    return names[used[0]] if len(used) == 1 else listing([f"{names[s]}: {chance(mix[s])}" for s in used])


def _check(board: Board, found: Found) -> Remark:
    lines, first = [], len(found.pure)
    for k, pair in enumerate(found.pairs[first : first + MOST_LISTED], first + 1):
        earnings = [
            f"({', '.join(board.names(player))}) give {whom(who)} "
            + vector(board.whole.earnings(player, pair[1 - player]))
            for player, who in enumerate(board.game.players)
        ]
        lines.append(f"In equilibrium {k}, {earnings[0]}, and {earnings[1]}.")
    lines.append("Only strategies with the highest payoff are used, so neither player can do better by changing alone.")
    return Remark(kind="check", title="Check", lines=lines)


def _maximin(board: Board) -> Maximin:
    lines, strategies, guarantees, mixes, levels = [], [], [], [], []
    unit = board.game.unit
    for player, who in enumerate(board.game.players):
        grid, scale, names = board.whole.grids[player], board.whole.scales[player], board.names(player)
        worst = [Fraction(min(row), scale) for row in grid]
        strategies.append([names[s] for s in best(worst)])
        guarantees.append(sure := max(worst))
        why = f", since the worst payoffs of ({', '.join(names)}) are {vector(worst)}" if board.worked else ""
        lines.append(f"{who} can make sure of {amount(sure, unit)} with {listing(strategies[-1], 'or')}{why}.")
        if board.worked:
            weights, _ = optimal_pair(grid)
            mixes.append(mix := as_mix(weights))
            levels.append(level := Fraction(min(against(transposed(grid), weights)), sum(weights) * scale))
            if level > sure:
                lines.append(f"Playing {mixture(names, mix)} raises that to {amount(level, unit)} on average.")
    return Maximin(
        title="Maximin strategies",
        lines=lines,
        strategies=strategies,
        guarantees=guarantees,
        mixes=mixes or None,
        mixed_guarantees=levels or None,
    )


def _pareto(board: Board, found: Found) -> Pareto:
    first, second = board.whole.grids
    cells = sorted([(first[r][c], second[c][r], r, c) for r in board.left[0] for c in board.left[1]], reverse=True)
    efficient: list[Cell] = []
    most = cells[0][1] - 1
    for (_, other), alike in groupby(cells, key=lambda cell: cell[:2]):
        if other > most:
            most = other
            efficient += [(r, c) for _, _, r, c in alike]
    efficient.sort()
    lines = [
        "An outcome is Pareto-efficient if no other is better for one player without being worse for the other.",
        f"Here that holds for {board.outcomes(efficient)}.",
    ]
    for cell in found.pure[:MOST_LISTED]:
        if better := improvement(board, cell, efficient):
            lines.append(
                f"The equilibrium {board.outcome(cell)} is not efficient: it gives {vector(board.payoffs(cell))}, "
                f"and {board.outcome(better)} gives {vector(board.payoffs(better))}."
            )
    return Pareto(title="Pareto-efficient outcomes", lines=lines, efficient=efficient)


def improvement(board: Board, cell: Cell, efficient: Sequence[Cell]) -> Cell | None:
    """An efficient outcome that Pareto-dominates `cell`: if there is one, one that is better for both players."""
    (first, second), (row, column) = board.whole.grids, cell
    gains = {
        (r, c): sorted((first[r][c] - first[row][column], second[c][r] - second[column][row])) for r, c in efficient
    }
    better = max(gains, key=gains.__getitem__)
    return better if gains[better][0] >= 0 and gains[better][1] > 0 else None
