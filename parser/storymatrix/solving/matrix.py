"""Solving a matrix game: the answer by a general method, the working by a course's, and the two held together."""

from storymatrix.game import PayoffMatrix
from storymatrix.game.limits import MAX_EQUILIBRIA
from storymatrix.solving.base import Method, Progress
from storymatrix.solving.board import Board
from storymatrix.solving.equilibria import Found, find_equilibria, pure_equilibria
from storymatrix.solving.general_sum import general_sum_working
from storymatrix.solving.integers import as_mix, pure_pair
from storymatrix.solving.interpretation import general_sum_interpretation, zero_sum_interpretation
from storymatrix.solving.phrases import counted
from storymatrix.solving.solution import Equilibrium, Solution
from storymatrix.solving.steps import Answer, Remark, Step
from storymatrix.solving.work import OutOfWork
from storymatrix.solving.zero_sum import zero_sum_working


def solve_matrix(game: PayoffMatrix, progress: Progress | None = None, method: Method | None = None) -> Solution:
    try:
        board = Board.of(game)
    except OutOfWork:
        return _pure_only(game)
    found = find_equilibria(board.whole, board.total is not None, progress)
    equilibria = list(found.equilibria)
    if board.total is None:
        steps = general_sum_working(board, found, method)
        interpretation = general_sum_interpretation(board, found, steps)
    else:
        steps = zero_sum_working(board, found, method)
        interpretation = zero_sum_interpretation(board, found, steps)
    if answer := next((step for step in steps if isinstance(step, Answer)), None):
        equilibria.sort(key=lambda equilibrium: equilibrium.mixes != answer.mixes)
        if found.complete and equilibria[0].mixes != answer.mixes:
            raise ArithmeticError("the working does not end at the answer; this is a bug in storymatrix")
    return Solution(
        strategies=game.strategies,
        equilibria=equilibria,
        complete=found.complete,
        value=answer and answer.value,
        fair=answer and 2 * answer.value == board.total,
        steps=[*steps, *_limit(found)],
        interpretation=interpretation,
    )


def _limit(found: Found) -> list[Step]:
    if found.complete:
        return []
    if len(found.pairs) == MAX_EQUILIBRIA:
        line = f"The game has more than {MAX_EQUILIBRIA:,} extreme equilibria, and only that many are listed."
    elif found.pairs:
        line = "The solver reached its limit on work. Every equilibrium listed is exact, but there may be more."
    else:
        line = "The solver reached its limit on work before it found an equilibrium."
    return [Remark(kind="limit", title="The list of equilibria is not complete", lines=(line,))]


def _pure_only(game: PayoffMatrix) -> Solution:
    """What comparisons alone give, where the payoffs are too unlike to compute with."""
    first = [[cell[0] for cell in row] for row in game.payoffs]
    second = [[cell[1] for cell in column] for column in zip(*game.payoffs, strict=True)]
    cells = pure_equilibria(first, second)
    equilibria = tuple(
        Equilibrium.model_construct(mixes=tuple(map(as_mix, pure_pair((r, c), game.shape))), payoffs=game.payoffs[r][c])
        for r, c in cells[:MAX_EQUILIBRIA]
    )
    line = "The payoffs have too many different denominators for mixed strategies to be computed; round them."
    count = counted(len(cells), "pure equilibrium", "pure equilibria") if cells else "no pure equilibrium"
    value = equilibria[0].payoffs[0] if (total := game.constant_sum) is not None and equilibria else None
    return Solution(
        strategies=game.strategies,
        equilibria=equilibria,
        complete=False,
        value=value,
        fair=None if value is None else 2 * value == total,
        steps=(Remark(kind="limit", title="Only pure strategies were considered", lines=(line,)),),
        interpretation=f"The game has {count}. {line}",
    )
