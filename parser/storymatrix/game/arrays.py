"""Matrices given as bare numbers: nested lists or NumPy arrays."""

from collections.abc import Sequence
from typing import Any

from storymatrix.game.games import PayoffMatrix
from storymatrix.game.loading import validate_game
from storymatrix.game.numbers import exact

_SHAPE = "the payoffs must be rows of equal length, whose cells are all numbers or all pairs"


def from_arrays(first: Any, second: Any = None) -> PayoffMatrix:
    """One array of numbers is a zero-sum game; an array of pairs, or an array for each player, is any game."""
    if second is None and _is_two_arrays(first):
        first, second = first
    rows = _rows(first)
    if second is not None:
        others = _rows(second)
        if (len(rows), len(rows[0])) != (len(others), len(others[0])):
            raise ValueError("the two arrays must have the same shape, each with the first player's strategies as rows")
        rows = [list(zip(*pair, strict=True)) for pair in zip(rows, others, strict=True)]
    pairs = {_is_list(cell) for row in rows for cell in row}
    if len(pairs) > 1:
        raise ValueError(_SHAPE)
    game = validate_game(
        {
            "players": ["Row player", "Column player"],
            "strategies": [[f"R{i + 1}" for i in range(len(rows))], [f"C{j + 1}" for j in range(len(rows[0]))]],
            "payoffs": [[tuple(cell) if True in pairs else (cell, -exact(cell)) for cell in row] for row in rows],
        }
    )
    assert isinstance(game, PayoffMatrix)
    return game


def is_array(value: object) -> bool:
    return isinstance(value, list | tuple) or hasattr(value, "__array__")


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple) or bool(getattr(value, "ndim", 0))


def _items(value: Any) -> Sequence[Any]:
    """NumPy's own scalars are kept, since a float32 prints as it was typed only while it is one."""
    if not _is_list(value):
        raise ValueError(_SHAPE)
    return list(value.__array__() if hasattr(value, "__array__") else value)


def _rows(array: Any) -> list[Sequence[Any]]:
    rows = [_items(row) for row in _items(array)]
    if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
        raise ValueError(_SHAPE)
    return rows


def _is_two_arrays(array: Any) -> bool:
    """Two rows of pairs have the same shape as two arrays of two columns, so there the types must tell."""
    rows = _rows(array)
    if len(rows) != 2 or not _is_list(inner := rows[0][0]):
        return False
    if len(inner) != 2 or (isinstance(array, list | tuple) and hasattr(array[0], "__array__")):
        return True
    if isinstance(array, list) and isinstance(inner, tuple):
        return False
    raise ValueError(
        "this is either two rows of pairs or an array for each player; "
        "write pairs as tuples, as in [[(3, 3), (0, 5)], [(5, 0), (1, 1)]], or call solve(A, B)"
    )
