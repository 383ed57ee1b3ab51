"""The classic games, told by the order of their payoffs. No name depends on the order of the strategies."""

from collections.abc import Sequence

from storymatrix.solving.base import Cell
from storymatrix.solving.board import Board
from storymatrix.solving.dominance import dominant
from storymatrix.solving.integers import best
from storymatrix.solving.phrases import whom
from storymatrix.solving.steps import ClassicName, GameName


def game_name(board: Board, pure: Sequence[Cell]) -> GameName | None:
    rows, columns = board.shape
    if rows != columns or rows == 1:
        return None
    if rows == 2 and len(pure) == 1:
        return _dilemma(board, pure[0])
    if len(pure) != rows or not all(_strict(board, cell) for cell in pure):
        return None
    if rows == 2 and (named := _two_equilibria(board, *pure) or _two_equilibria(board, *pure[::-1])):
        return named
    if set(board.names(0)) == set(board.names(1)) and any(board.name(0, r) != board.name(1, c) for r, c in pure):
        return None  # the players want to choose differently, which is not what anyone means by coordinating
    why = f"Each strategy has one best reply, and each such pair is an equilibrium: {board.outcomes(pure)}."
    return _named("coordination game", f"{why} The players' problem is to settle on the same one.")


def phrase(name: ClassicName) -> str:
    return "a game of chicken" if name == "chicken" else f"a {name}"


def _named(name: ClassicName, reason: str) -> GameName:
    return GameName(title=f"This is {phrase(name)}", lines=(reason,), name=name)


def _strict(board: Board, cell: Cell) -> bool:
    return all(len(best([row[cell[1 - k]] for row in grid])) == 1 for k, grid in enumerate(board.whole.grids))


def _dilemma(board: Board, cell: Cell) -> GameName | None:
    opposite = 1 - cell[0], 1 - cell[1]
    played, missed = board.payoffs(cell), board.payoffs(opposite)
    if all((choice := dominant(board, k)) and choice.strict and missed[k] > played[k] for k in (0, 1)):
        why = f"Each player has a strictly dominant strategy, which leads to {board.outcome(cell)}"
        return _named("prisoner's dilemma", f"{why}, yet both would be better off at {board.outcome(opposite)}.")
    return None


def _two_equilibria(board: Board, first: Cell, second: Cell) -> GameName | None:
    """The name, if the row player prefers the strict equilibrium `first` to the strict equilibrium `second`."""
    row_player, column_player = board.game.players
    upper, lower = (first[0], second[1]), (second[0], first[1])
    (a, e), (b, f), (c, g), (d, h) = map(board.payoffs, (first, upper, lower, second))
    one, other = board.outcome(first), board.outcome(second)
    if a > d and e > h and c > b and f > g:
        risk = "aiming for it is the riskier choice: whoever does so alone gets the worst payoff"
        return _named("stag hunt", f"Both players prefer the equilibrium {one} to the equilibrium {other}, but {risk}.")
    rivalry = f"{one} is the better equilibrium for {whom(row_player)}, and {other} for {whom(column_player)}."
    if a > c > d > b and h > g > e > f:
        worst = f"If both hold out, {board.outcome(upper)} is the worst outcome for both"
        return _named("chicken", f"{rivalry} {worst}; if both give way, {board.outcome(lower)} is the second best.")
    if a > d > max(b, c) and h > e > max(f, g):
        return _named("battle of the sexes", f"{rivalry} Both would rather have either than miss each other.")
    return None
