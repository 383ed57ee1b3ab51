"""Reading cases and judging them, on all cores when there are many."""

import traceback
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from storymatrix import reading
from storymatrix.checking.cases import Case
from storymatrix.checking.parallel import spread
from storymatrix.checking.verdicts import Verdict, judge


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: Verdict
    differences: list[str]

    @property
    def regression(self) -> bool:
        """A case must be right. A known gap need not be, but must never give a wrong game or a crash."""
        return self.verdict in ("wrong", "crashed") if self.case.known_gap else self.verdict != "right"


def check_case(case: Case) -> Result:
    try:
        found = reading.read(case.text)
    except Exception as error:  # `read` must never raise, so this is a verdict on it
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return Result(case, "crashed", [f"{error!r} at {Path(frame.filename).name}:{frame.lineno}"])
    return Result(case, *judge(case, found))


def check_cases(cases: Sequence[Case], jobs: int | None = None) -> Iterator[Result]:
    """The results in the order of the cases. `jobs` is the number of processes."""
    return spread(check_case, cases, jobs)
