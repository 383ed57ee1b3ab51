"""The verdict on one reading of one case."""

from typing import Literal, get_args

from storymatrix.checking.cases import STORY_FAULTS, Case
from storymatrix.checking.comparing import matrix_overlays, tree_overlays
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
