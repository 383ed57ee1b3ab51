"""The simplex method as a course shows it: the column player's program in standard form, tableau by tableau."""

from collections.abc import Sequence
from fractions import Fraction

from storymatrix.game.limits import MAX_MINIMAX_WORK
from storymatrix.game.numbers import as_text, show
from storymatrix.solving.base import Cell, Mix, Table
from storymatrix.solving.board import Board
from storymatrix.solving.integers import as_mix
from storymatrix.solving.phrases import equals, linear, operand, probabilities, sentence, whose
from storymatrix.solving.steps import LinearProgram, Simplex, Step
from storymatrix.solving.tableau import Tableau
from storymatrix.solving.work import Budget

MOST_STRATEGIES = 6

Entries = Sequence[tuple[Fraction, ...]]


def simplex_working(board: Board) -> tuple[list[Step], tuple[Mix, Mix]]:
    """The steps, and the optimal mixes at which they end."""
    grid, (rows, columns) = board.grid(0), board.shape
    shift = max(0, 1 - min(map(min, grid)))
    tableau = Tableau(grid, range(columns), range(columns, columns + rows), Budget(MAX_MINIMAX_WORK), shift)
    symbols = [*(f"y{k + 1}" for k in range(columns)), *(f"s{k + 1}" for k in range(rows))]
    steps: list[Step] = []
    first = entries = tableau.in_full()
    basis = tableau.basis
    while (entering := tableau.most_promising()) is not None:
        pivot = basis.index(tableau.enter(entering)), entering
        steps.append(_pivoting(len(steps) + 1, symbols, [symbols[k] for k in basis], entries, pivot))
        entries, basis = tableau.in_full(), tableau.basis
    mixes = as_mix(tableau.dual()), as_mix(tableau.primal())
    value = (1 / entries[-1][-1] - shift) / board.whole.scales[0]
    names = tuple(symbols[k] for k in basis)
    last = Simplex(
        title=f"Tableau {len(steps) + 1}: the optimum",
        lines=_read_off(board, mixes, entries[-1][-1], shift, value),
        table=_table(symbols, names, entries),
        basis=names,
        entries=tuple(entries),
        pivot=None,
    )
    program = LinearProgram(
        title=f"Linear program for {whose(board.game.players[1])} mix",
        lines=_standard_form(board, symbols, first, shift),
        player=1,
        strategies=board.names(1),
        mix=mixes[1],
        value=value,
    )
    return [program, *steps, last], mixes


def _standard_form(board: Board, symbols: Sequence[str], entries: Entries, shift: int) -> tuple[str, ...]:
    columns, scale = board.shape[1], board.whole.scales[0]
    ys, slacks = symbols[:columns], symbols[columns:]
    lines = [f"Multiply every payoff by {scale}, to clear the fractions."] * (scale > 1)
    lines += [f"Add {shift} to every payoff, so that all are positive. The optimal mixes stay the same."] * (shift > 0)
    lines += [
        f"Let W be the value of {'this new' if lines else 'the'} game, and let {', '.join(ys)} be the probabilities "
        f"of {', '.join(board.names(1))}, each divided by W. They add up to 1/W, so to keep W low:",
        f"Maximise Z = {' + '.join(ys)} subject to",
    ]
    for name, row in zip(board.names(0), entries, strict=False):
        lines.append(f"{linear(zip(row, ys, strict=False))} ≤ 1 (against {name})")
    return *lines, f"and each y ≥ 0. Adding the slacks {', '.join(slacks)} turns these into equations."


def _table(symbols: Sequence[str], basis: Sequence[str], entries: Entries) -> Table:
    rows = tuple((name, *map(as_text, row)) for name, row in zip([*basis, "Z"], entries, strict=True))
    return Table(header=("Basis", *symbols, "Value"), rows=rows)


def _pivoting(number: int, symbols: Sequence[str], basis: Sequence[str], entries: Entries, pivot: Cell) -> Simplex:
    (r, c), plain = pivot, _table(symbols, basis, entries)
    ratios = [as_text(row[-1] / row[c]) if row[c] > 0 else "" for row in entries]
    rows = tuple((*row, ratio) for row, ratio in zip(plain.rows, ratios, strict=True))
    return Simplex(
        title=f"Tableau {number}",
        lines=(
            f"No entry of the Z row is below {as_text(entries[-1][c])}, so {symbols[c]} enters. The least ratio of "
            f"Value to a positive entry of that column is {ratios[r]}, so {basis[r]} leaves.",
            f"Divide that row by the pivot, {as_text(entries[r][c])}, and use it to clear the rest of the column.",
        ),
        table=Table(header=(*plain.header, "Ratio"), rows=rows, marked=((r, c + 1),)),
        basis=tuple(basis),
        entries=tuple(entries),
        pivot=pivot,
    )


def _read_off(board: Board, mixes: tuple[Mix, Mix], most: Fraction, shift: int, value: Fraction) -> tuple[str, ...]:
    (row_player, column_player), scale = board.game.players, board.whole.scales[0]
    prices, ys = (probabilities(p * most for p in mix) for mix in mixes)
    undone = f"W - {shift}" if shift else "W"
    if scale > 1:
        undone = f"{f'({undone})' if shift else undone}/{operand(Fraction(scale))}"
    return (
        f"No entry of the Z row is negative, so the optimum is Z = {as_text(most)}, and W = 1/Z = {show(1 / most)}.",
        sentence(f"{whose(column_player)} mix is W × y = W × {ys} = {probabilities(mixes[1])}."),
        sentence(
            f"{whose(row_player)} mix solves the dual program: it is W × the Z row under the slacks = "
            f"W × {prices} = {probabilities(mixes[0])}."
        ),
        f"V = {undone} {equals(value)}",
    )
