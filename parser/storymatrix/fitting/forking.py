"""Share work between two processes."""

from collections.abc import Callable, Sequence
from multiprocessing import get_context
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
_work: list[Callable[[int], Any]] = []  # a forked process inherits it, so it need not be pickled


def _do(at: int) -> Any:
    return _work[0](at)


def shared_out(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    _work[:] = [lambda at: work(items[at])]
    with get_context("fork").Pool(2) as pool:
        return pool.map(_do, range(len(items)), chunksize=50)
