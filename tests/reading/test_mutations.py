"""A story that is read correctly, once damaged, is read rightly or refused."""

import random
from functools import cache

import pytest
from tests.reading.judging import check_most_are_read, check_right_or_refused, reading_of
from tests.reading.mutations import MUTATIONS
from tests.reading.stories import STORIES

_DAMAGED = [
    STORIES[name][0] for name in ("outcomes-zero-sum", "symmetric-one-other", "rule-parity", "sequential-tuples")
]
_MUTATION_OF = {wording: mutation for mutation, wordings in MUTATIONS.items() for wording in wordings}


@pytest.mark.parametrize("name", STORIES)
def test_the_story_is_right_or_refused(name):
    check_right_or_refused(*STORIES[name])


def test_most_of_the_stories_are_read():
    check_most_are_read((text for text, _ in STORIES.values()), share=0.75)


@cache
def _mutants(mutation):
    return [mutant for text in _DAMAGED if reading_of(text).game for mutant in mutation(text, reading_of(text))]


@pytest.mark.parametrize("wording", _MUTATION_OF)
def test_damage_is_read_rightly_or_refused(wording):
    """In a seeded choice of story and position."""
    mutants = [each for each in _mutants(_MUTATION_OF[wording]) if each.wording == wording]
    if not mutants:
        pytest.skip("no story that it fits is read")
    mutant = random.Random(wording).choice(mutants)
    assert not mutant.misread(), mutant.text
