"""The table on the page: each cell of a matrix, or leaf of a tree, with its marks and its source."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.game.numbers import show
from storymatrix.presenting.matrices import show_payoffs
from storymatrix.presenting.quoting import shortened
from storymatrix.result import Span
from storymatrix.solving import Solution
from storymatrix.solving.steps import BestReplies, SaddleTest
from storymatrix.web.edits import Source, leaves


@dataclass(frozen=True)
class Provenance:
    spans: Sequence[Span]
    working: str
    edited: bool


@dataclass(frozen=True)
class Cell:
    """`place` is where the cell stands in the game's JSON. `replies` are the players for whom it is a best reply."""

    at: tuple[int, int]
    place: str
    outcome: str
    payoffs: Sequence[str]
    source: Provenance
    best: str = ""
    replies: Sequence[int] = ()


@dataclass(frozen=True)
class Margin:
    amount: str
    is_bound: bool


@dataclass(frozen=True)
class Board:
    cells: Sequence[Sequence[Cell]]
    key: Sequence[str] = ()
    row_minima: Sequence[Margin] = ()
    column_maxima: Sequence[Margin] = ()


def _number(value: Fraction) -> str:
    return show(value).replace("-", "\N{MINUS SIGN}")


def _provenance(
    payoffs: Sequence[Fraction], sources: Mapping[Hashable, Source], at: Hashable, shown: int
) -> Provenance:
    source = sources.get(at)
    if source is None or all(payoff is None for payoff in source.payoffs):
        return Provenance((), "You typed this.", edited=bool(sources))
    spans, working = (source.evidence.spans, source.evidence.working) if source.evidence else ((), "")
    if tuple(payoffs) == source.payoffs:
        return Provenance(spans, working, edited=False)
    same_first = payoffs[0] == source.payoffs[0]
    was = show_payoffs(source.payoffs if same_first else source.payoffs[:shown])
    return Provenance(spans, f"You changed this. The question was read as {was}.", edited=True)


def matrix_board(game: PayoffMatrix, solution: Solution, sources: Mapping[Hashable, Source]) -> Board:
    saddle = next((step for step in solution.steps if isinstance(step, SaddleTest)), None)
    replies = next((step for step in solution.steps if isinstance(step, BestReplies)), None)
    best = set(saddle.saddle_points if saddle else replies.pure_equilibria if replies else ())
    replying = [set(cells) for cells in replies.replies] if replies else []
    shown, star = (2, "equilibrium") if game.constant_sum is None else (1, "saddle point")
    rows, columns = ([*map(shortened, names)] for names in game.strategies)

    def cell(i: int, j: int) -> Cell:
        return Cell(
            at=(i, j),
            place=f"payoffs.{i}.{j}.",
            outcome=f"({rows[i]}, {columns[j]})",
            payoffs=[_number(payoff) for payoff in game.payoffs[i][j][:shown]],
            source=_provenance(game.payoffs[i][j], sources, (i, j), shown),
            best=star if (i, j) in best else "",
            replies=[player for player, cells in enumerate(replying) if (i, j) in cells],
        )

    cells = [[cell(i, j) for j in range(game.shape[1])] for i in range(game.shape[0])]
    if saddle:
        return Board(
            cells,
            ["★ marks a saddle point." if best else "There is no saddle point."],
            [Margin(_number(least), least == saddle.maximin) for least in saddle.row_minima],
            [Margin(_number(most), most == saddle.minimax) for most in saddle.column_maxima],
        )
    key = ["An underlined payoff is that player's best reply."] if replies else []
    return Board(cells, [*key, "★ marks a Nash equilibrium."] if best else key)


def tree_board(game: GameTree, sources: Mapping[Hashable, Source]) -> Board:
    rows = []
    for row, (path, place, leaf) in enumerate(leaves(game.root)):
        payoffs = [payoff for payoff in leaf.payoffs if payoff is not None]
        source = _provenance(payoffs, sources, path, len(payoffs))
        rows.append(
            [Cell((row, 0), f"{place}.payoffs.", shortened(" → ".join(path)), [*map(_number, payoffs)], source)]
        )
    return Board(rows)
