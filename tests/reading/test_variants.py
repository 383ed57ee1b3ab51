"""Text as people paste and type it gives the clean result."""

import unicodedata

import pytest
from tests.reading.judging import check_most_are_read, check_right_or_refused, reading_of
from tests.reading.stories import STORIES
from tests.reading.variants import RENAMINGS, VARIANTS

TEXT, PAYOFFS = STORIES["outcomes-pairs"]
_RELAID = ["crlf", "title", "upper-case", "lower-case"]  # the stages see these, and none of the others


def _renamed(script):
    return TEXT.replace("Ann", RENAMINGS[script][0]).replace("Bob", RENAMINGS[script][1])


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name not in _RELAID])
def test_other_characters_give_the_clean_game(variant):
    assert reading_of(VARIANTS[variant](TEXT)).game == reading_of(TEXT).game is not None


@pytest.mark.parametrize("variant", _RELAID)
def test_another_layout_is_right_or_refused(variant):
    check_right_or_refused(VARIANTS[variant](TEXT), PAYOFFS)


@pytest.mark.parametrize("script", RENAMINGS)
def test_players_may_be_named_in_any_script(script):
    check_right_or_refused(_renamed(script), PAYOFFS)
    if game := reading_of(_renamed(script)).game:
        assert [unicodedata.normalize("NFD", name) for name in game.players] == [
            unicodedata.normalize("NFD", name) for name in RENAMINGS[script]
        ]


def test_most_layouts_and_names_are_read():
    check_most_are_read([*(VARIANTS[name](TEXT) for name in _RELAID), *map(_renamed, RENAMINGS)], share=0.7)
