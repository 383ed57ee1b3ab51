"""Exact pivoting without fractions (Edmonds's integer pivoting), with the lexicographic rule against cycling."""

from collections.abc import Sequence
from fractions import Fraction

from flint import fmpz, fmpz_mat

from storymatrix.solving.integers import Grid, Weights, least_ratios, lowest_terms
from storymatrix.solving.work import Budget, cost

_ONE_WORD = 31  # bits, below which FLINT multiplies without allocating


class Tableau:
    """A vertex of {z ≥ 0: grid z ≤ 1}, with a last row for the objective sum(z).

    The grid is first made positive by adding `shift`, which by default takes its least entry to 1. `variables` and
    `slacks` give a label to each column and row.
    """

    def __init__(
        self, grid: Grid, variables: Sequence[int], slacks: Sequence[int], budget: Budget, shift: int | None = None
    ) -> None:
        self._height, self._width = len(slacks), len(variables)
        budget.spend(3 * self._height * self._width)
        shift = 1 - min(map(min, grid)) if shift is None else shift
        rows = [[entry + shift for entry in row] + [1] for row in grid]
        self._entries = fmpz_mat([*rows, [-1] * self._width + [0]])
        self._divisor = fmpz(1)
        self._variables, self._slacks, self._budget = variables, slacks, budget
        self.basis, self._nonbasic = list(slacks), list(variables)

    def most_promising(self) -> int | None:
        """The label whose entry raises the objective fastest, or None at the optimum."""
        gain, label = min((self._entries[self._height, c], label) for c, label in enumerate(self._nonbasic))
        return label if gain < 0 else None

    def enter(self, label: int) -> int:
        """Pivot `label` into the basis, and return the label that leaves."""
        c = self._nonbasic.index(label)
        column = [self._entries[i, c] for i in range(self._height + 1)]
        r = self._leaving_row(column)
        row = [self._entries[r, j] for j in range(self._width + 1)]
        pivot = column[r]
        bits = max(entry.bit_length() for entry in column)
        each = 0.7 if bits < _ONE_WORD else 1.5 + 1.8 * cost(bits)
        self._budget.spend(200 + (len(column) + 8) * (len(row) + 8) * each)
        # With these two entries altered, one rank-one update also gives the right pivot row and column.
        column[r], row[c] = pivot - self._divisor, pivot + self._divisor
        update = fmpz_mat(len(column), 1, column) * fmpz_mat(1, len(row), row)
        self._entries = (self._entries * pivot - update) / self._divisor
        self._divisor = pivot
        self.basis[r], self._nonbasic[c] = label, self.basis[r]
        return self._nonbasic[c]

    def _leaving_row(self, column: list[fmpz]) -> int:
        rows = [i for i in range(self._height) if column[i] > 0]
        rows = least_ratios(rows, [self._entries[i, self._width] for i in rows], column)
        for slack in self._slacks:
            if len(rows) == 1:
                break
            self._budget.spend(self._height + 10 * len(rows))
            if slack in self._nonbasic:
                j = self._nonbasic.index(slack)
                rows = least_ratios(rows, [self._entries[i, j] for i in rows], column)
            else:
                rows = [i for i in rows if self.basis[i] != slack]
        return rows[0]

    def in_full(self) -> list[tuple[Fraction, ...]]:
        """The rows as a textbook writes them, with a column for every variable and slack, and then the value."""
        rows = []
        for entries, basic in zip(self._entries.tolist(), [*self.basis, None], strict=True):
            *numbers, value = (Fraction(int(entry), int(self._divisor)) for entry in entries)
            given = dict(zip(self._nonbasic, numbers, strict=True))
            rows.append((*(given.get(k, Fraction(k == basic)) for k in (*self._variables, *self._slacks)), value))
        return rows

    def primal(self) -> Weights:
        """The vertex, as weights on the grid's columns."""
        values = {label: int(self._entries[r, self._width]) for r, label in enumerate(self.basis)}
        return lowest_terms([values.get(label, 0) for label in self._variables])

    def dual(self) -> Weights:
        """At the optimum, the shadow prices, as weights on the grid's rows."""
        prices = {label: int(self._entries[self._height, c]) for c, label in enumerate(self._nonbasic)}
        return lowest_terms([prices.get(label, 0) for label in self._slacks])
