"""The wordings that docs/wording.md lists."""

import pytest
from tests.reading.judging import cases, check_most_are_read, check_right_or_refused, reading_of
from tests.reading.wordings import WORDINGS


@pytest.mark.parametrize("name", cases("wording", WORDINGS))
def test_a_wording_is_right_or_refused(name):
    check_right_or_refused(*WORDINGS[name])


def test_most_wordings_are_read():
    check_most_are_read(text for text, _ in WORDINGS.values())


def test_a_later_mover_tells_the_first_moves_apart_only_if_they_are_seen():
    sets = {"Ann moves first": 2, "after seeing what Ann did": 2, "without seeing her choice": 1}
    games = {name: game for name in sets if (game := reading_of(WORDINGS[name][0]).game)}
    found = {name: len({move.node.infoset for move in game.root.moves}) for name, game in games.items()}
    assert len(found) >= 2 and found.items() <= sets.items()
