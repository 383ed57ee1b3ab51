"""Some equilibria of a game too large for all of them (Lemke and Howson, 1964)."""

from collections.abc import Iterator

from storymatrix.solving.integers import Grid, Pair
from storymatrix.solving.tableau import Tableau
from storymatrix.solving.work import Budget


def path_ends(first: Grid, second: Grid, budget: Budget) -> Iterator[Pair]:
    """The equilibrium at the end of each label's path. Paths differ greatly in length, so short ones come first."""
    rows, columns = range(len(first)), range(len(first), len(first) + len(second))
    waiting, most_pivots = [*rows, *columns], 16
    while waiting:
        for dropped in list(waiting):
            tableaux = Tableau(second, rows, columns, budget), Tableau(first, columns, rows, budget)
            label, side = dropped, int(dropped in columns)
            for _ in range(most_pivots):
                label, side = tableaux[side].enter(label), 1 - side
                if label == dropped:
                    waiting.remove(dropped)
                    yield tableaux[0].primal(), tableaux[1].primal()
                    break
            else:
                most_pivots += most_pivots // 4
