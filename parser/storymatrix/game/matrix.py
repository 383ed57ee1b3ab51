"""The normal form of a two-player game."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import Any, Literal, Self

from pydantic import computed_field, field_validator, model_validator

from storymatrix.game.base import Frozen, Name, require_distinct
from storymatrix.game.limits import MAX_CELLS, MAX_STRATEGIES, TooLargeError
from storymatrix.game.numbers import Payoff

Kind = Literal["zero-sum", "constant-sum", "general-sum"]
SIZE_LIMITS = f"the limits are {MAX_STRATEGIES:,} {{}} a player and {MAX_CELLS:,} cells"


def fits(shape: Sequence[int]) -> bool:
    return max(shape, default=1) <= MAX_STRATEGIES and prod(shape) <= MAX_CELLS


def _require_size(rows: int, columns: int) -> None:
    if not fits((rows, columns)):
        raise TooLargeError(f"the matrix is {rows} x {columns}; {SIZE_LIMITS.format('strategies')}")


def constant_sum(payoffs: Sequence[Sequence[Sequence[Fraction]]]) -> Fraction | None:
    total = payoffs[0][0][0] + payoffs[0][0][1]
    top, bottom = total.as_integer_ratio()
    for row in payoffs:
        for first, second in row:
            (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
            if (a * d + c * b) * bottom != top * b * d:  # several times quicker than adding Fractions
                return None
    return total


def _kind(total: Fraction | None) -> Kind:
    return "general-sum" if total is None else "constant-sum" if total else "zero-sum"


class _MatrixFields(Frozen):
    schema_version: Literal[1] = 1
    form: Literal["matrix"] = "matrix"
    players: tuple[str, str]
    strategies: tuple[tuple[str, ...], tuple[str, ...]]
    payoffs: tuple[tuple[tuple[Payoff | None, Payoff | None], ...], ...]
    unit: str | None = None

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.strategies[0]), len(self.strategies[1])

    def transposed(self) -> Self:
        """The same game with the other player on the rows."""
        payoffs = tuple(tuple(cell[::-1] for cell in column) for column in zip(*self.payoffs, strict=True))
        turned = {"players": self.players[::-1], "strategies": self.strategies[::-1], "payoffs": payoffs}
        return self.model_copy(update=turned)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        self._check_names()
        rows, columns = self.shape
        if len(self.payoffs) != rows:
            raise ValueError(f"the row player has {rows} strategies, but there are {len(self.payoffs)} rows of payoffs")
        for name, row in zip(self.strategies[0], self.payoffs, strict=True):
            if len(row) != columns:
                raise ValueError(f"row {name!r} has {len(row)} cells, but the column player has {columns} strategies")
        return self

    def _check_names(self) -> None:
        """A draft may have any."""


class DraftMatrix(_MatrixFields):
    """As much of a matrix as a refused text gives, with None for each unknown number."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def kind(self) -> Kind | None:
        """The kind, where the known cells settle it."""
        known = [(a, b) for row in self.payoffs for a, b in row if a is not None and b is not None]
        if not known:
            return None
        total = constant_sum([known])
        return _kind(total) if total is None or len(known) == sum(map(len, self.payoffs)) else None


class Matrix(_MatrixFields):
    """All of `PayoffMatrix` but its conversion."""

    players: tuple[Name, Name]
    strategies: tuple[tuple[Name, ...], tuple[Name, ...]]
    payoffs: tuple[tuple[tuple[Payoff, Payoff], ...], ...]

    @field_validator("payoffs", mode="before")
    @classmethod
    def _refuse_size_first(cls, rows: Any) -> Any:
        if isinstance(rows, list | tuple):
            _require_size(len(rows), max((len(row) for row in rows if isinstance(row, list | tuple)), default=0))
        return rows

    def _check_names(self) -> None:
        _require_size(*self.shape)
        require_distinct(self.players, "the players")
        for player, names in zip(self.players, self.strategies, strict=True):
            if not names:
                raise ValueError(f"{player} needs at least one strategy")
            require_distinct(names, f"the strategies of {player}")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def kind(self) -> Kind:
        return _kind(self.constant_sum)

    @property
    def constant_sum(self) -> Fraction | None:
        """What the two payoffs add up to in every cell, or None in a general-sum game."""
        return constant_sum(self.payoffs)
