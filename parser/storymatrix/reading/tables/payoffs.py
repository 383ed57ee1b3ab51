"""Turn a grid's entries into each player's gains."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.reading.tables.amounts import common_unit
from storymatrix.reading.tables.descriptions import Meaning
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.kind import is_symmetric
from storymatrix.reading.tables.losses import losses_in
from storymatrix.reading.tables.meaning import Printed, meaning_of
from storymatrix.reading.tables.messages import assumption, working
from storymatrix.reading.tables.names import is_short_for
from storymatrix.reading.tables.plain import Plain
from storymatrix.reading.tables.players import UNNAMED, Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.table import Cell
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import pattern
from storymatrix.result import Assumption

_SIGNED_IN_WORDS = pattern("<loses>|<loss>|<gains>|<gain>")


@dataclass(frozen=True)
class Convention:
    """How the entries of one table are to be taken."""

    players: Seats
    meaning: Meaning
    factors: Mapping[str, int]
    """By suffix, what brings an amount to the table's unit."""
    cell_names: tuple[str, ...]
    """The names that worded cells use, the row player's first."""
    symmetric: bool

    def cells(self, grid: Grid, plain: Plain) -> list[list[Cell]]:
        gains = [[self._gains(entry) for entry in row] for row in grid.cells]
        return [
            [
                self._cell(entry, gains[i][j] + gains[j][i] if self.symmetric else gains[i][j], plain)
                for j, entry in enumerate(row)
            ]
            for i, row in enumerate(grid.cells)
        ]

    def _gains(self, entry: Token) -> list[Fraction | None]:
        gains = [
            a.value * self.factors[a.suffix] if a.value and a.suffix in self.factors else a.value for a in entry.amounts
        ]
        return [gain and -gain for gain in gains] if self.meaning.losses else gains

    def _cell(self, entry: Token, gains: list[Fraction | None], plain: Plain) -> Cell:
        first = gains[0]
        second = gains[1] if len(gains) > 1 else None if first is None else self.meaning.total - first
        reverse = entry.names[0] != self.cell_names[0] if entry.names else self.meaning.owner == 1
        payoffs = (second, first) if reverse else (first, second)
        return Cell(
            payoffs,
            plain.span(entry.start, entry.end),
            working(entry.text, self.meaning.losses, self.players.names, payoffs),
        )

    def assumptions(self, grid: Grid) -> list[Assumption]:
        meaning, row = self.meaning, self.players.names[0]
        row = "the row player" if row in UNNAMED else row
        found = [assumption("table-rows", player=row)] if self.players.guessed else []
        if meaning.owner is None and not self.cell_names:
            found.append(assumption("pair-order" if grid.has_pairs else "table-owner", player=row))
        if meaning.losses:
            found.append(assumption("losses", what=meaning.losses))
        if not grid.has_pairs:
            code = "symmetric" if self.symmetric else "constant-sum" if meaning.total else "zero-sum"
            found.append(assumption(code, total=meaning.total))
        return found


def convention_of(grid: Grid, prose: Sequence[Sentence], players: Seats, labels: Sequence[str]) -> Convention:
    amounts = [amount for cell in grid.entries for amount in cell.amounts]
    numbers = [amount.value for amount in amounts if amount.value is not None]
    units = common_unit(amounts)
    if units is None:
        grid.complain("units")
    factors, unit = units or ({}, None)
    titled = {losses_in(title) for title in grid.titles}
    if len(titled) > 1:
        grid.complain("unlike-titles")
    printed = Printed(grid, labels, numbers, unit, max(titled, default=""))
    meaning = meaning_of(prose, players, printed)
    if grid.first_owner is None and players.guessed and _has_columns_against_custom(grid, meaning):
        players, meaning.owner = players.swapped(), int(not meaning.owner)
    if grid.cell_names and not grid.has_pairs:
        meaning = Meaning(unit=meaning.unit)
    elif min(numbers, default=0) < 0 and (
        grid.cell_names or any(_SIGNED_IN_WORDS.search(c.text) for c in grid.entries[:99])
    ):
        meaning.losses = ""
    return Convention(players, meaning, factors, _row_name_first(grid, players, prose), is_symmetric(grid, prose))


def _has_columns_against_custom(grid: Grid, meaning: Meaning) -> bool:
    """By custom the rows go to the player whose payoff is shown, or shown first, or shown at the lower left."""
    if grid.upper_side == "right":
        return meaning.owner == 0
    return meaning.owner == 1 and (meaning.named_first or grid.has_pairs)


def _row_name_first(grid: Grid, players: Seats, prose: Sequence[Sentence]) -> tuple[str, ...]:
    names = (*grid.cell_names, "")[:2] if grid.cell_names else ()
    story = " ".join(sentence.text for sentence in prose[:40]) if names else ""

    def fit(order: Sequence[str]) -> tuple[int, ...]:
        """How many of the names are glossed as their player's, are short for it, and are its initial."""
        pairs = [(a, b) for a, b in zip(order, players.names, strict=False) if a]
        return (
            sum(f"{b} ({a})" in story for a, b in pairs),
            sum(is_short_for(a, b) or is_short_for(b, a) or a in b.split() for a, b in pairs),
            sum(a == b[0] for a, b in pairs) == 2,
        )

    fits_either_way = names and fit(names) == fit(names[::-1])
    if fits_either_way or len(grid.cell_names) > 2:
        grid.complain("order")
    return max(names, names[::-1], key=fit)
