"""Counting work, so that no game makes the solver hang."""

from storymatrix.solving.base import Progress

_REPORTS = 50


class OutOfWork(Exception):
    """A stage reached its limit."""


class Budget:
    """The work that one stage may still do. Progress is reported as the share of it that is spent."""

    def __init__(self, limit: int, stage: str = "", progress: Progress | None = None) -> None:
        self._limit, self._stage, self._progress = limit, stage, progress
        self._spent = 0.0
        self._next_report = limit / _REPORTS

    def spend(self, work: float) -> None:
        """Count work that is about to be done, or raise `OutOfWork`."""
        self._spent += work
        if self._spent > self._limit:
            raise OutOfWork
        if self._progress and self._spent >= self._next_report:
            self._next_report = self._spent + self._limit / _REPORTS
            self._progress(self._stage, self._spent / self._limit)


def cost(bits: int) -> float:
    """The work of one multiplication or division of integers of this length."""
    return 1 + float((bits / 300) ** 1.7)
