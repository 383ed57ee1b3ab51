"""One function over many stories, in order, on as many cores as pay for themselves."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_STORIES_A_PROCESS = 50  # fewer are read in less time than a process takes to import spaCy
_CHUNK = 8


def spread(work: Callable[[Item], Outcome], items: Sequence[Item], jobs: int | None = None) -> Iterator[Outcome]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(jobs, len(items)) if jobs else min(cores, len(items) // _STORIES_A_PROCESS)
    if jobs <= 1:
        yield from map(work, items)
        return
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(work, items, chunksize=_CHUNK)
    finally:
        pool.shutdown(cancel_futures=True)
