"""What every step of working shares."""

from collections.abc import Callable
from typing import Literal

from storymatrix.game.base import Frozen
from storymatrix.game.numbers import Exact

# Called now and then during long work, with the stage's name and the share of it done (0 to 1).
Progress = Callable[[str, float], None]
Method = Literal["graphical", "dominance", "linear-programming"]
Cell = tuple[int, int]
Mix = tuple[Exact, ...]


class Table(Frozen):
    """Text ready to print. The first entry of each row is its label; `marked` holds (i, j) to stress `rows[i][j]`."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    marked: tuple[Cell, ...] = ()


class BaseStep(Frozen):
    """One step of working. `title`, `table` and `lines` are plain text, enough to show any kind of step."""

    kind: str
    title: str
    lines: tuple[str, ...]
    table: Table | None = None
