"""A story with moves but no payoffs is refused, and its draft still has the tree."""

import pytest

from storymatrix import read
from storymatrix.game.convert import to_matrix

MOVES = """The chair first proposes a High or a Low budget.
The member {} and then decides to Accept or Amend it. Draw the game tree."""


@pytest.mark.parametrize(("sight", "plans"), [("sees the proposal", 4), ("cannot see the proposal", 2)])
def test_the_draft_has_the_shape_of_the_matrix(sight, plans):
    reading = read(MOVES.format(sight))
    assert [problem.code for problem in reading.problems] == ["missing"]
    assert [len(strategies) for strategies in to_matrix(reading.draft).strategies] == [2, plans]
