"""A fit on a few remarks learns what holds for others, and NumPy hears with its weights as PyTorch does."""

from itertools import product

import pytest

torch = pytest.importorskip("torch")

from storymatrix.fitting.remarks import example, fitted  # noqa: E402
from storymatrix.reading.tables.remarks import KINDS, chances  # noqa: E402

FORMS = ["rose Rose wins the {} {}.", "colin Rose loses the {} {}.", "plain Rose counts the {} {}."]
THINGS = list(product(["coins", "points", "chips", "apples", "votes"], ["shown", "below", "listed", "here"]))


@pytest.fixture(scope="module")
def network():
    return fitted([example(form.format(*thing)) for form in FORMS for thing in THINGS], epochs=120)


def heard(network, line):
    weights = {name: each.astype("float32") for name, each in network.weights().items()}
    return chances(example(line).words, network.known, weights)


@pytest.mark.parametrize("line", ["colin Rose loses the tokens above.", "rose Colin loses the tokens above."])
def test_what_is_learnt_of_one_player_holds_for_the_other(network, line):
    assert [chance > 0.5 for chance in heard(network, line)] == example(line).kinds


def test_numpy_agrees_with_pytorch_on_a_padded_sentence(network):
    short, long = "plain Colin wins.", "plain Rose counts the votes that Colin loses at Left."
    ((inputs, _),) = network.batches([example(short), example(long)])
    assert heard(network, short) == pytest.approx(network(*inputs)[0].sigmoid().tolist(), abs=0.03)


def test_a_label_is_one_of_the_kinds():
    assert example("less,turns Colin waits.").kinds == [kind in ("less", "turns") for kind in KINDS]
    with pytest.raises(ValueError, match="no such label"):
        example("fewer Colin waits.")
