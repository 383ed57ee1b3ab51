"""The verdict on how each case is read."""

import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from storymatrix import reading as reader
from storymatrix.checking.cases import STORY_FAULTS, Case
from storymatrix.checking.comparing import matrix_overlays, tree_overlays
from storymatrix.checking.parallel import spread
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.result import Problem, Reading

Verdict = Literal["right", "mislabelled", "declined", "misblamed", "wrong", "crashed"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
_LONGEST_QUOTE = 200


def _judge_refusal(case: Case, problem: Problem) -> tuple[Verdict, list[str]]:
    if case.refuse and problem.code in case.refuse.split("|"):
        return "right", []
    details = [f"expected {case.refuse or 'a game'}, refused as {problem.code}: {problem.message}"]
    if words := " ".join(case.text[slice(*problem.span)].split()):
        details.append(f"at: {words[:_LONGEST_QUOTE]}")
    return "misblamed" if problem.code in STORY_FAULTS else "declined", details


def judge(case: Case, reading: Reading) -> tuple[Verdict, list[str]]:
    """The verdict, and one line for each cell, name or move that is not as expected."""
    game = reading.game
    if game is None:
        return _judge_refusal(case, reading.problems[0])
    if case.tree and isinstance(game, GameTree):
        overlays = tree_overlays(case, case.tree, game)
    elif case.payoffs and isinstance(game, PayoffMatrix):
        overlays = matrix_overlays(case, game)
    else:
        due = f"a refusal as {case.refuse}" if case.refuse else "a tree" if case.tree else "a matrix"
        return "wrong", [f"expected {due}, read a {game.form}"]
    closest = min(overlays, key=lambda overlay: len(overlay.faults))
    if closest.faults:
        return "wrong", closest.labels + closest.faults
    return "mislabelled" if closest.labels else "right", closest.labels


class Result(NamedTuple):
    case: Case
    verdict: Verdict
    differences: list[str]

    @property
    def regression(self) -> bool:
        """A case must be right. A known gap need not be, but must never give a wrong game or a crash."""
        return self.verdict in ("wrong", "crashed") if self.case.known_gap else self.verdict != "right"


def check_case(case: Case) -> Result:
    try:
        found = reader.read(case.text)
    except Exception as error:  # `read` must never raise, so this is a verdict on it
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return Result(case, "crashed", [f"{error!r} at {Path(frame.filename).name}:{frame.lineno}"])
    return Result(case, *judge(case, found))


def check_cases(cases: Sequence[Case], jobs: int | None = None) -> Iterator[Result]:
    """The results in the order of the cases. `jobs` is the number of processes."""
    return spread(check_case, cases, jobs)
