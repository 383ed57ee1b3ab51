"""A story that is read correctly, once damaged, is read rightly or refused."""

import random

import pytest
from tests.reading.mutations import MUTATIONS, outcomes
from tests.reading.stories import STORIES

from storymatrix.reading import parse, read


@pytest.mark.parametrize("name", STORIES)
def test_the_story_is_read_correctly(name):
    text, payoffs = STORIES[name]
    assert [tuple(each.values()) for each in outcomes(parse(text)).values()] == payoffs


@pytest.mark.parametrize("family", ["outcomes", "symmetric", "rule", "table", "sequential"])
@pytest.mark.parametrize("mutation", MUTATIONS, ids=lambda mutation: mutation.__name__)
def test_damage_is_read_rightly_or_refused(mutation, family):
    """Every wording is tried in every family, in a seeded choice of story and position."""
    texts = [text for name, (text, _) in STORIES.items() if name.startswith(family)]
    mutants = [mutant for text in texts for mutant in mutation(text, read(text))]
    random.Random(0).shuffle(mutants)
    assert mutants
    misread = [mutant for mutant in {mutant.wording: mutant for mutant in mutants}.values() if mutant.misread()]
    assert not misread, "\n".join(f"{mutant.wording!r} in {mutant.text!r}" for mutant in misread)
