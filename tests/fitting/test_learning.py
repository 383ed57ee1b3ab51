"""A fit on a few tiny stories learns what holds for others, and NumPy reads with its weights as PyTorch does."""

from random import Random

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from storymatrix.fitting.asides import with_aside  # noqa: E402
from storymatrix.fitting.grading import Grade, fit_verdict, is_right  # noqa: E402
from storymatrix.fitting.marks import Marked  # noqa: E402
from storymatrix.fitting.stages import prepare  # noqa: E402
from storymatrix.reading.prose import conclude  # noqa: E402
from storymatrix.reading.prose.weights import Scorer, Weights  # noqa: E402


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


FITTED, LEFT_OUT = [_story(seed) for seed in range(200)], [_story(seed) for seed in range(200, 206)]


def _fit(epochs):
    model, (taught, unmet) = prepare(FITTED, LEFT_OUT)
    model.fit(taught, epochs)
    return model, unmet


@pytest.fixture(scope="module")
def fitted():
    return _fit(15)


def test_the_stored_weights_read_stories_that_were_left_out(fitted, tmp_path):
    fitted[0].weights().save(tmp_path / "weights.npz")
    weights = Weights.load(tmp_path / "weights.npz")
    for marked in LEFT_OUT:
        assert is_right(marked, conclude(Scorer(weights, marked.story)).found.wholes[0])


def test_numpy_encodes_a_story_as_pytorch_does(fitted):
    model, [batch] = fitted
    story = batch.stories[-1].story
    with torch.no_grad():
        due = model.encode(batch)[-len(story.tokens) :].numpy()
    assert np.allclose(Scorer(model.weights(), story).states, due, atol=1e-4)


def test_two_fits_give_the_same_weights():
    one, other = (_fit(2)[0].weights().arrays for _ in range(2))
    assert all(np.array_equal(one[name], other[name]) for name in one)


def test_a_risk_can_only_count_against_a_reading():
    graded = [
        Grade("verdict", ["bias", "harmful" if k % 2 else "helpful"], k % 2 == 0 or k % 3 == 0) for k in range(900)
    ]
    weights = Weights({}, {})
    list(fit_verdict(graded, weights))
    plain, harmful, helpful = (weights.chance("verdict", ["bias", *each]) for each in ([], ["harmful"], ["helpful"]))
    assert harmful < 0.5 < helpful <= plain


def test_an_aside_puts_a_story_beyond_reach_only_if_it_is_marked():
    harmless, harmful = (
        with_aside(FITTED[0], each, Random(0)) for each in ("amount: just {n}", "amount: [over|?] {n}")
    )
    assert " just " in harmless.text and not harmless.is_beyond
    assert " over " in harmful.text and harmful.is_beyond
