"""A payoff matrix as blocks."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import prod

from storymatrix.game import CHANCE, DraftMatrix, GameTree, PayoffMatrix
from storymatrix.game.convert import expected_cells
from storymatrix.game.numbers import in_prose, show
from storymatrix.game.plans import does, listed, plans
from storymatrix.presenting.document import Block, Grid, Paragraph
from storymatrix.solving.phrases import whose

UNKNOWN = "?"
_MOST_CELLS_SHOWN = 900
_MOST_MATRICES = 9


def show_payoffs(payoffs: Sequence[Fraction | None]) -> str:
    """One payoff as a number and several as a tuple; "?" for what a draft lacks."""
    shown = [UNKNOWN if payoff is None else show(payoff) for payoff in payoffs]
    if set(shown) <= {UNKNOWN}:
        return UNKNOWN
    return shown[0] if len(shown) == 1 else f"({', '.join(shown)})"


def numbers_shown(game: PayoffMatrix | DraftMatrix) -> int:
    """1 where the row player's payoff says it all, otherwise 2."""
    cells = [cell for row in game.payoffs for cell in row]
    if isinstance(game, DraftMatrix):
        return 1 if all(b is None or (a is not None and a + b == 0) for a, b in cells) else 2
    return 2 if game.constant_sum is None else 1


def unit_phrase(unit: str | None) -> str:
    return f", in {unit}" if unit else ""


def cell_meaning(game: PayoffMatrix | DraftMatrix) -> str:
    first, second = game.players
    unit = unit_phrase(game.unit)
    if numbers_shown(game) == 2:
        return f"Each cell is ({whose(first)} payoff, {whose(second)} payoff){unit}."
    meaning = f"Each cell is {whose(first)} payoff{unit}."
    if isinstance(game, DraftMatrix):
        return meaning
    if total := game.constant_sum:
        return f"{meaning} The rest of {in_prose(show(total), game.unit)} goes to {second}."
    return f"{meaning} For {second}, flip the sign."


def matrix_grid(game: PayoffMatrix | DraftMatrix, numbers: int) -> Grid:
    rows, columns = game.strategies
    body = [[row, *(show_payoffs(cell[:numbers]) for cell in game.payoffs[i])] for i, row in enumerate(rows)]
    return Grid([f"{game.players[0]} ↓ / {game.players[1]} →", *columns], body)


def matrix_block(game: PayoffMatrix | DraftMatrix) -> Block:
    rows, columns = game.shape
    if rows * columns > _MOST_CELLS_SHOWN:
        why = f"The {rows} × {columns} matrix is too large to show. The csv and json formats hold it."
        return Paragraph(why, "note")
    return matrix_grid(game, numbers_shown(game))


def matrices_of(game: GameTree) -> list[Block]:
    """For three or more players who choose at once, a matrix for each choice of those after the first two.

    For any other tree, and for too many matrices, nothing.
    """
    if len(game.players) < 3 or any(getattr(node, "player", "") == CHANCE for _, node in game.walk()):
        return []
    rows, columns, *rest = all_plans = plans(game)
    counts = [own.count for own in all_plans]
    at_once = all(len(own.sets) == 1 and not own.sets[0].when for own in all_plans)
    if not at_once or prod(counts) > _MOST_CELLS_SHOWN or prod(counts[2:]) > _MOST_MATRICES:
        return []
    cells = dict(zip(product(*(own.names for own in all_plans)), expected_cells(game, all_plans), strict=True))
    blocks: list[Block] = []
    for choices in product(*(own.names for own in rest)):
        body = [[row, *(show_payoffs(cells[row, each, *choices]) for each in columns.names)] for row in rows.names]
        given = listed([f"{does(own.player, 'chooses')} {choice}" for own, choice in zip(rest, choices, strict=True)])
        blocks += [Paragraph(f"If {given}:"), Grid([f"{rows.player} ↓ / {columns.player} →", *columns.names], body)]
    return [*blocks, Paragraph(f"Each cell holds the payoffs of ({', '.join(game.players)}){unit_phrase(game.unit)}.")]
