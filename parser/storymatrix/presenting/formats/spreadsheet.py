"""CSV: a matrix as its labelled table, and a tree as one row an outcome."""

import csv
import io
import re
from collections.abc import Iterator

from storymatrix.game import GameTree, PayoffMatrix, outcomes
from storymatrix.presenting.document import plain
from storymatrix.presenting.matrices import matrix_grid, show_payoffs

_FORMULA = re.compile(r"'*(?:[=@]|[-+](?![\d./]*$))")  # also after apostrophes, so that reading can take one off


def _name(name: str) -> str:
    """A spreadsheet takes a leading apostrophe to mean that what follows is text, not a formula."""
    name = plain(name).strip()
    return f"'{name}" if _FORMULA.match(name) else name


def _rows(game: PayoffMatrix | GameTree) -> Iterator[list[str]]:
    if isinstance(game, GameTree):
        depth = max(map(len, ends := outcomes(game)))
        yield [*(f"Move {number + 1}" for number in range(depth)), *map(_name, game.players)]
        for path, payoffs in ends.items():
            yield [*map(_name, path), *[""] * (depth - len(path)), *(show_payoffs([x]) for x in payoffs)]
    else:
        grid = matrix_grid(game, 1 if game.kind == "zero-sum" else 2)
        yield [*map(_name, grid.header)]
        for label, *cells in grid.rows:
            yield [_name(label), *cells]


def render(game: PayoffMatrix | GameTree) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel misreads accents and currency signs."""
    page = io.StringIO()
    csv.writer(page).writerows(_rows(game))
    return page.getvalue().encode("utf-8-sig")
