"""A linear complementarity problem, by Lemke's method (1965) on sparse rows of whole numbers."""

from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from math import gcd

from storymatrix.solving.integers import least_ratios
from storymatrix.solving.work import Budget, cost

CONSTANT = -1
Linear = Mapping[int, int]  # the coefficient of each variable, and of CONSTANT
Row = dict[int, int]


def complementary(slacks: Sequence[Linear], covered: Container[int], budget: Budget) -> dict[int, Fraction]:
    """Values z ≥ 0 that make every slack ≥ 0, with z[k] or slacks[k] zero for each k. Zeros may be left out.

    The artificial variable is added to the `covered` slacks. The others must bound the variables and hold at z = 0,
    which rules out ending on a ray.
    """
    size = len(slacks)
    artificial = 2 * size  # the slacks are labelled from 0, and the variables from `size`
    rows = [
        {k: 1, **{size + j: -a for j, a in slack.items() if a and j != CONSTANT}, CONSTANT: slack.get(CONSTANT, 0)}
        | ({artificial: -1} if k in covered else {})
        for k, slack in enumerate(slacks)
    ]
    if all(row[CONSTANT] >= 0 for row in rows):
        return {}
    basis, entering = list(range(size)), artificial
    while True:
        column = {r: row[entering] for r, row in enumerate(rows) if entering in row}
        limiting = {r: abs(a) for r, a in column.items() if a > 0 or entering == artificial}
        budget.spend(100 + size + 5 * len(limiting))
        r = _leaving(rows, limiting, budget)
        if column.pop(r) < 0:
            rows[r] = {label: -a for label, a in rows[r].items()}
        each = 1.5 * cost(max(map(abs, rows[r].values())).bit_length())
        for other in column:
            budget.spend(20 + (len(rows[other]) + len(rows[r])) * each)
            rows[other] = _cleared(rows[other], rows[r], entering)
        leaving, basis[r] = basis[r], entering
        if leaving == artificial:
            pairs = zip(basis, rows, strict=True)
            return {k - size: Fraction(row.get(CONSTANT, 0), row[k]) for k, row in pairs if k >= size}
        entering = (leaving + size) % artificial


def _leaving(rows: Sequence[Row], limiting: Mapping[int, int], budget: Budget) -> int:
    """The row of least ratio. Ties go by the columns of the slacks in turn, so that no basis comes twice."""
    tied = least_ratios(list(limiting), (rows[r].get(CONSTANT, 0) for r in limiting), limiting)
    labels = iter(sorted({label for r in tied for label in rows[r]}) if len(tied) > 1 else ())
    while len(tied) > 1:
        budget.spend(10 + 3 * len(tied))
        label = next(labels)
        tied = least_ratios(tied, [rows[r].get(label, 0) for r in tied], limiting)
    return tied[0]


def _cleared(row: Row, pivot_row: Row, label: int) -> Row:
    common = gcd(pivot_row[label], row[label])
    keep, take = pivot_row[label] // common, row[label] // common
    if keep > 1:
        row = {k: a * keep for k, a in row.items()}
    for k, a in pivot_row.items():
        if left := row.get(k, 0) - a * take:
            row[k] = left
        else:
            row.pop(k, None)
    common = gcd(*row.values())
    return row if common == 1 else {k: a // common for k, a in row.items()}
