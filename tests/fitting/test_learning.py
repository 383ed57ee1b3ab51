"""A fit on a few tiny stories learns what holds for others, and its weights can be stored."""

from collections import defaultdict
from random import Random

import numpy as np
import pytest

from storymatrix.fitting.descent import Plan, accuracy, fit
from storymatrix.fitting.marks import Marked
from storymatrix.fitting.stages import Course
from storymatrix.fitting.teacher import Examples, Teacher
from storymatrix.reading.prose.attempt import propose
from storymatrix.reading.prose.cast import gathered
from storymatrix.reading.prose.spans import find_spans
from storymatrix.reading.prose.weights import Weights

FITTED, LEFT_OUT = range(24), range(24, 30)
PLAN = Plan(hidden=4, frequent=50)


def _story(seed):
    random = Random(seed)
    a, b = random.sample(["Ann", "Bob", "Chen", "Dora", "Emil", "Fay"], 2)
    (won, plus), (lost, minus) = random.sample([("wins", "+"), ("loses", "-")], 2)
    source = (
        f"[{a}|A] and [{b}|B] show [Red|Ea] or [Blue|Eb]. If they [match|=same], [{a}|A] {won} "
        f"[{random.randint(3, 99)}|A{plus} same]. "
        f"[Otherwise|=else] [{a}|A] {lost} [{random.randint(3, 99)}|A{minus} else]."
    )
    return Marked(str(seed), "sim", "zero", source)


@pytest.fixture(scope="module")
def stories():
    return [_story(seed) for seed in (*FITTED, *LEFT_OUT)]


@pytest.fixture(scope="module")
def signs(stories):
    lessons = defaultdict(Examples)
    for at, marked in enumerate(stories):
        teacher = Teacher(marked, at, lessons)
        propose(marked.key.sketch, gathered(marked.key.sketch, teacher), teacher)
    return lessons["sign"]


@pytest.fixture(scope="module")
def network(stories):
    course = Course(stories)
    course.ask_spans()
    return course.fit_spans(FITTED)


def test_a_stage_learns_the_sign_that_a_verb_gives(signs):
    count, right, cost = accuracy(signs, LEFT_OUT, fit(signs, FITTED, PLAN))
    assert (count, right) == (2 * len(LEFT_OUT), 1.0)
    assert cost < 0.2  # a guess costs 0.69


def test_the_network_learns_to_find_the_marked_words(stories, network):
    marked = stories[-1]
    found = {(span.kind, span.start) for span in find_spans(marked.story, Weights(network, {})) if span.sure > 0.5}
    assert found == {(mark.kind, mark.start) for mark in marked.marks}


def test_a_second_fit_gives_the_weights_that_the_first_stored(signs, network, tmp_path):
    Weights(network, {"sign": fit(signs, FITTED, PLAN)}).save(tmp_path / "weights.npz")
    stored, again = Weights.load(tmp_path / "weights.npz"), fit(signs, FITTED, PLAN)
    assert (stored.network.names, stored.layers["sign"].names) == (network.names, again.names)
    for part in ("direct", "into", "out"):
        assert np.allclose(getattr(stored.layers["sign"], part), getattr(again, part), atol=0.002)
