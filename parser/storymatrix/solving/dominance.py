"""Dominance: which strategies can be deleted, one at a time and with the reason, and which beat all the others."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product
from operator import ge, gt, mul
from typing import NamedTuple

from storymatrix.game.numbers import as_text
from storymatrix.solving.base import Method, Mix
from storymatrix.solving.board import SIDES, Board
from storymatrix.solving.integers import Grid, Weights, against, as_mix, best, spread, support, transposed
from storymatrix.solving.minimax import optimal_pair
from storymatrix.solving.phrases import listing, vector, whom
from storymatrix.solving.steps import Dominance, ReducedGame, Step


class Dominant(NamedTuple):
    strategy: int
    strict: bool

    def reason(self, board: Board, player: int) -> str:
        """Such as "Aggressive is never worse than Conservative"."""
        others = [board.name(player, s) for s in board.left[player] if s != self.strategy]
        rest = listing(others, "or") if len(others) <= 3 else "any other strategy"
        return f"{board.name(player, self.strategy)} is {'always better' if self.strict else 'never worse'} than {rest}"


def dominant(board: Board, player: int) -> Dominant | None:
    return dominant_row(board.whole.grids[player])


def dominant_row(grid: Sequence[Sequence[int | Fraction]]) -> Dominant | None:
    """The strategy that is never worse than any other, and sometimes better than each."""
    always, strict = set(range(len(grid))), True
    for earnings in zip(*grid, strict=True):
        replies = best(earnings)
        always.intersection_update(replies)
        strict &= len(replies) == 1
        if not always:
            break
    return Dominant(always.pop(), strict) if len(always) == 1 < len(grid) else None


def deletions(board: Board, method: Method | None = None) -> tuple[list[Step], Board]:
    """Delete dominated strategies until none is left, and show the game that remains.

    A general-sum game loses equilibria to weak dominance, so only strict dominance is used there. A constant-sum game
    keeps its value either way, and once a player is down to two strategies its graph shows what mixtures dominate.
    The graphical method stops deleting there, and the method of dominance goes on to the end.
    """
    steps: list[Step] = []
    while not (method == "graphical" and 2 in board.shape) and (found := next(_deletable(board, method), None)):
        player, deleted, weights = found
        steps.append(_step(board, player, deleted, as_mix(weights)))
        board = board.keeping(player, [s for k, s in enumerate(board.left[player]) if k != deleted])
    if steps:
        rows, columns = board.shape
        line = f"That leaves a {rows} × {columns} game."
        if (rows, columns) == (1, 1):
            line = f"Only {board.outcome((board.left[0][0], board.left[1][0]))} is left: dominance solves the game."
        names = board.names(0), board.names(1)
        steps.append(ReducedGame(title="The reduced game", lines=(line,), table=board.table(), strategies=names))
    return steps, board


def _deletable(board: Board, method: Method | None) -> Iterator[tuple[int, int, Weights]]:
    """A player, a position among that player's strategies left, and what dominates it; the plainest cases first."""
    grids, weak = (board.grid(0), board.grid(1)), board.total is not None
    for beats, player in product((gt, ge) if weak else (gt,), (0, 1)):
        grid = grids[player]
        for deleted in reversed(range(len(grid))):
            for other, row in enumerate(grid):
                if other != deleted and all(map(beats, row, grid[deleted])):
                    yield player, deleted, spread([1], [other], len(grid))
    if not weak or min(board.shape) > 2 or method == "dominance":
        for player, grid in enumerate(grids):
            for deleted in reversed(range(len(grid))):
                if weights := dominating_mixture(grid, deleted, strict=not weak):
                    yield player, deleted, weights


def dominating_mixture(grid: Grid, target: int, strict: bool) -> Weights | None:
    """A mix of the other strategies that is never worse than `target`, or always better. Simple weights come first."""
    others = [s for s in range(len(grid)) if s != target]
    leads = [[a - b for a, b in zip(grid[s], grid[target], strict=True)] for s in others]
    least = int(strict)
    if not others or min(map(max, transposed(leads))) < least:
        return None
    for other, lead in zip(others, leads, strict=True):
        if min(lead) >= least:
            return spread([1], [other], len(grid))
    for a, b in combinations(range(len(others)), 2):
        if all(x + y >= least for x, y in zip(leads[a], leads[b], strict=True)):
            return spread([1, 1], [others[a], others[b]], len(grid))
    safest, _ = optimal_pair(leads)
    margins, total = transposed(leads), sum(safest)
    if min(against(margins, safest)) < least:
        return None
    coarse = (tuple((2 * weight * parts + total) // (2 * total) for weight in safest) for parts in range(3, 21))
    simplest = next((weights for weights in coarse if any(weights) and min(against(margins, weights)) >= least), safest)
    return spread(simplest, others, len(grid))


def compared(board: Board, player: int, target: int, mix: Mix) -> tuple[str, bool]:
    """The comparison of a strategy with the mix that dominates it, and whether every entry differs."""
    names, used = board.names(player), support(mix)
    entries = [board.entries(player, s) for s in board.left[player]]
    blend = [sum(map(mul, mix, column), Fraction(0)) for column in zip(*entries, strict=True)]
    strict = all(a != b for a, b in zip(entries[target], blend, strict=True))
    by = f"{names[used[0]]} {vector(blend)}"
    if len(used) > 1:
        by = f"the mixture {' + '.join(f'{as_text(mix[k])} × {names[k]}' for k in used)} = {vector(blend)}"
    if board.total is None:
        relation = "smaller"
    else:
        relation = f"{'≤≥'[player]} the corresponding entry" + f", in fact {'larger' if player else 'smaller'}" * strict
    return f"{names[target]} {vector(entries[target])} with {by}: every entry of {names[target]} is {relation}", strict


def _step(board: Board, player: int, deleted: int, mix: Mix) -> Dominance:
    names, who = board.names(player), board.game.players[player]
    comparison, strict = compared(board, player, deleted, mix)
    if board.total is None:
        lines = [f"In the payoffs to {whom(who)}, compare {comparison}.", f"{who} would never choose it, so delete it."]
    else:
        aim = "The column player wants small numbers" if player else "The row player wants large numbers"
        lines = [f"Compare {comparison}.", f"{aim}, so delete {SIDES[player]} {names[deleted]}."]
    if not strict:
        lines.append("Some entries tie, so this keeps the value but may set aside other optimal strategies.")
    by = tuple((names[k], mix[k]) for k in support(mix))
    title = f"Dominance{' by a mixture' * (len(by) > 1)}: delete {SIDES[player]} {names[deleted]}"
    return Dominance(title=title, lines=lines, player=player, deleted=names[deleted], by=by, strict=strict)
