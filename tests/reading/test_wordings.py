"""The wordings that docs/wording.md lists."""

import pytest
from tests.reading.judging import payoffs, reading_of
from tests.reading.wordings import WORDINGS


@pytest.mark.parametrize("name", WORDINGS)
def test_a_wording_is_read(name):
    text, expected = WORDINGS[name]
    reading = reading_of(text)
    assert reading.game, reading.problems
    assert payoffs(reading.game) == expected


@pytest.mark.parametrize(
    ("name", "sets"), [("Ann moves first", 2), ("after seeing what Ann did", 2), ("without seeing her choice", 1)]
)
def test_a_later_mover_tells_the_first_moves_apart_only_if_they_are_seen(name, sets):
    assert len({move.node.infoset for move in reading_of(WORDINGS[name][0]).game.root.moves}) == sets
