"""The linear programs of a constant-sum game written out, and the simplex method on one, tableau by tableau."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from storymatrix.game.limits import MAX_MINIMAX_WORK
from storymatrix.game.numbers import as_text, show
from storymatrix.solving.base import Cell, Mix, Table
from storymatrix.solving.board import SYMBOLS, Board
from storymatrix.solving.integers import as_mix
from storymatrix.solving.minimax import optimal_pair
from storymatrix.solving.phrases import equals, linear, probabilities, sentence, whose
from storymatrix.solving.steps import LinearProgram, Simplex, Step
from storymatrix.solving.tableau import Tableau
from storymatrix.solving.work import Budget

MOST_TABLEAU_STRATEGIES = 6
Entries = Sequence[tuple[Fraction, ...]]


def linear_programs(board: Board) -> tuple[LinearProgram, LinearProgram]:
    rows, columns = optimal_pair(board.grid(0))
    return _program(board, 0, as_mix(rows)), _program(board, 1, as_mix(columns))


def _program(board: Board, player: int, mix: Mix) -> LinearProgram:
    rival, names = 1 - player, board.names(player)
    symbols = [f"{SYMBOLS[player]}{s + 1}" for s in board.left[player]]
    constraints = [board.entries(rival, t) for t in board.left[rival]]
    value = (max if player else min)(sum(map(mul, entries, mix), Fraction(0)) for entries in constraints)
    lines = [
        f"Let {', '.join(symbols)} be the probabilities of {', '.join(names)}.",
        f"{'Minimise' if player else 'Maximise'} V subject to",
    ]
    for name, entries in zip(board.names(rival), constraints, strict=True):
        lines.append(f"{linear(zip(entries, symbols, strict=True))} {'≥≤'[player]} V (against {name})")
    lines += [f"{' + '.join(symbols)} = 1, and each is ≥ 0.", "The simplex method gives"]
    lines += [f"{symbol} {equals(p)}" for symbol, p in zip(symbols, mix, strict=True)]
    lines.append(f"V {equals(value)}" + ", the same as in the first program, whose dual this is." * player)
    return _step(board, player, lines, mix, value)


def _step(board: Board, player: int, lines: Sequence[str], mix: Mix, value: Fraction) -> LinearProgram:
    title = f"Linear program for {whose(board.game.players[player])} mix"
    return LinearProgram(title=title, lines=lines, player=player, strategies=board.names(player), mix=mix, value=value)


def simplex_working(board: Board) -> tuple[list[Step], tuple[Mix, Mix]]:
    """The steps, and the optimal mixes at which they end."""
    grid, (rows, columns) = board.grid(0), board.shape
    shift = max(0, 1 - min(map(min, grid)))
    tableau = Tableau(grid, range(columns), range(columns, columns + rows), Budget(MAX_MINIMAX_WORK), shift)
    symbols = [*(f"y{k + 1}" for k in range(columns)), *(f"s{k + 1}" for k in range(rows))]
    steps: list[Step] = []
    first = entries = tableau.in_full()
    basis = tableau.basis.copy()
    while (entering := tableau.most_promising()) is not None:
        pivot = basis.index(tableau.enter(entering)), entering
        steps.append(_pivoting(len(steps) + 1, symbols, [symbols[k] for k in basis], entries, pivot))
        entries, basis = tableau.in_full(), tableau.basis.copy()
    mixes = as_mix(tableau.dual()), as_mix(tableau.primal())
    value = (1 / entries[-1][-1] - shift) / board.whole.scales[0]
    names, title = [symbols[k] for k in basis], f"Tableau {len(steps) + 1}: the optimum"
    lines, table = _read_off(board, mixes, entries[-1][-1], shift, value), _table(symbols, names, entries)
    steps.append(Simplex(title=title, lines=lines, table=table, basis=names, entries=entries, pivot=None))
    return [_step(board, 1, _standard_form(board, symbols, first, shift), mixes[1], value), *steps], mixes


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
    table = Table(header=(*plain.header, "Ratio"), rows=rows, marked=[(r, c + 1)])
    lines = (
        f"No entry of the Z row is below {as_text(entries[-1][c])}, so {symbols[c]} enters. The least ratio of "
        f"Value to a positive entry of that column is {ratios[r]}, so {basis[r]} leaves.",
        f"Divide that row by the pivot, {as_text(entries[r][c])}, and use it to clear the rest of the column.",
    )
    return Simplex(title=f"Tableau {number}", lines=lines, table=table, basis=basis, entries=entries, pivot=pivot)


def _read_off(board: Board, mixes: tuple[Mix, Mix], most: Fraction, shift: int, value: Fraction) -> tuple[str, ...]:
    (row_player, column_player), scale = board.game.players, board.whole.scales[0]
    prices, ys = (probabilities(p * most for p in mix) for mix in mixes)
    undone = f"W - {shift}" if shift else "W"
    if scale > 1:
        undone = f"{f'({undone})' if shift else undone}/{show(Fraction(scale))}"
    return (
        f"No entry of the Z row is negative, so the optimum is Z = {as_text(most)}, and W = 1/Z = {show(1 / most)}.",
        sentence(f"{whose(column_player)} mix is W × y = W × {ys} = {probabilities(mixes[1])}."),
        sentence(f"{whose(row_player)} mix solves the dual program: it is W × the Z row under the slacks = ")
        + f"W × {prices} = {probabilities(mixes[0])}.",
        f"V = {undone} {equals(value)}",
    )
