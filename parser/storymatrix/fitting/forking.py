"""Share work between two processes. The number is fixed, so that the weights do not depend on the machine."""

from collections.abc import Callable
from multiprocessing import get_context
from typing import Any, TypeVar

T = TypeVar("T")
_PARTS = 2
_work: list[Callable[[range], Any]] = []  # a forked process inherits it, so it need not be pickled


def _do(places: range) -> Any:
    return _work[0](places)


def in_parts(work: Callable[[range], T], count: int) -> list[T]:
    """The results of the work on each part of `range(count)`."""
    _work[:] = [work]
    with get_context("fork").Pool(_PARTS, maxtasksperchild=1) as pool:
        return pool.map(_do, [range(first, count, _PARTS) for first in range(_PARTS)], chunksize=1)
