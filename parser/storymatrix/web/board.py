"""The table on the page: each cell of a matrix, or leaf of a tree, with its marks and its source."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from storymatrix.game import AnyGame, DraftMatrix, PayoffMatrix, outcomes
from storymatrix.game.limits import MAX_PAGE_OUTCOMES
from storymatrix.presenting.matrices import cell_meaning, numbers_shown, show_payoffs
from storymatrix.presenting.quoting import shortened
from storymatrix.result import Evidence, Reading
from storymatrix.solving import Solution
from storymatrix.solving.steps import BestReplies, SaddleTest
from storymatrix.web.edits import Typed


@dataclass(frozen=True)
class Cell:
    """`replies` are the players for whom the cell is a best reply."""

    outcome: str
    payoffs: Sequence[str]
    source: Evidence
    best: str = ""
    replies: Sequence[int] = ()

    @property
    def edited(self) -> bool:
        return isinstance(self.source, Typed)


@dataclass(frozen=True)
class Board:
    """`cells` go row by row. The `saddle` test fills the margins."""

    game: AnyGame
    cells: Sequence[Cell]
    caption: str = ""
    saddle: SaddleTest | None = None


def number(value: Fraction | None) -> str:
    return show_payoffs([value]).replace("-", "\N{MINUS SIGN}")


def board_of(reading: Reading, solution: Solution | None = None) -> Board | None:
    """None if there is no game or draft, or if the page has no room for every payoff of it."""
    game = reading.game or reading.draft
    if game is None or not 0 < len(found := outcomes(game)) <= MAX_PAGE_OUTCOMES:
        return None
    shown = numbers_shown(game) if isinstance(game, PayoffMatrix) else len(game.players)
    evidence = {each.at: each for each in reading.evidence}
    cells = [
        Cell(
            outcome=shortened(" → ".join(at)) if game.form == "tree" else f"({', '.join(map(shortened, at))})",
            payoffs=[*map(number, payoffs[:shown])],
            source=evidence.get(at) or Evidence(at=at, spans=(), working=""),
        )
        for at, payoffs in found.items()
    ]
    if isinstance(game, PayoffMatrix):
        board = Board(game, cells, cell_meaning(game))
        return _marked(board, game, solution) if solution else board
    return Board(game, cells, "Each cell has the row player's payoff first." * isinstance(game, DraftMatrix))


def _marked(board: Board, game: PayoffMatrix, solution: Solution) -> Board:
    saddle = next((step for step in solution.steps if isinstance(step, SaddleTest)), None)
    replies = next((step for step in solution.steps if isinstance(step, BestReplies)), None)
    best = set(saddle.saddle_points if saddle else replies.pure_equilibria if replies else ())
    replying = [set(cells) for cells in replies.replies] if replies else []
    star = "Nash equilibrium" if game.constant_sum is None else "saddle point"
    places = (divmod(index, game.shape[1]) for index in range(len(board.cells)))
    cells = [
        replace(cell, best=star * (at in best), replies=[k for k, found in enumerate(replying) if at in found])
        for at, cell in zip(places, board.cells, strict=True)
    ]
    return replace(board, cells=cells, saddle=saddle)
