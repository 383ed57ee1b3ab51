from fractions import Fraction

import numpy as np
import pytest

import storymatrix
from storymatrix import Decision, GameTree, Leaf, Move
from storymatrix.game.arrays import from_arrays

A, B = [[3, 0], [5, 1]], [[3, 5], [0, 1]]
DILEMMA = (((3, 3), (0, 5)), ((5, 0), (1, 1)))


@pytest.mark.parametrize("kind", [list, tuple, np.array, np.float32])
def test_one_array_is_a_zero_sum_game(kind):
    assert storymatrix.solve(kind([[3, -1], [1, 2]])).value == Fraction(7, 5)


def test_floats_are_taken_as_they_print():
    assert from_arrays(np.float32([[0.1]])).payoffs == (((Fraction(1, 10), Fraction(-1, 10)),),)


@pytest.mark.parametrize(
    "arguments", [(A, B), (np.array(A), np.array(B)), ((np.array(A), np.array(B)),), ([list(row) for row in DILEMMA],)]
)
def test_two_arrays_or_pairs(arguments):
    assert from_arrays(*arguments).payoffs == DILEMMA
    assert storymatrix.solve(*arguments).equilibria[0].payoffs == (1, 1)


def test_the_shape_tells_where_it_can():
    assert from_arrays([[[1, 2, 3]], [[4, 5, 6]]]).payoffs == (((1, 4), (2, 5), (3, 6)),)
    assert from_arrays(np.arange(6).reshape(3, 1, 2)).payoffs == (((0, 1),), ((2, 3),), ((4, 5),))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([A, B],), "either two rows of pairs"),
        ((np.array([A, B]),), "either two rows of pairs"),
        (([],), "rows of equal length"),
        (([1, 2],), "rows of equal length"),
        (([[1, 2], [3]],), "rows of equal length"),
        (([[1, (2, 3)]],), "all numbers or all pairs"),
        ((A, [[1, 2]]), "same shape"),
        ((np.array([[np.nan]]),), "not a number"),
    ],
)
def test_other_arrays_are_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        storymatrix.solve(*arguments)


def test_a_node_without_an_infoset_is_alone_in_its_set():
    lone = Decision(player="B", moves=[Move(action="x", node=Leaf(payoffs=[0, 0]))])
    named = {"player": "B", "infoset": "2", "moves": [{"action": "x", "node": {"payoffs": [1, 1]}}]}
    moves = [{"action": action, "node": node} for action, node in zip("abc", [lone, lone, named], strict=True)]
    tree = GameTree(players=["A", "B"], root={"player": "A", "moves": moves})
    assert [tree.root.infoset, *(move.node.infoset for move in tree.root.moves)] == ["1", "3", "4", "2"]
    assert storymatrix.load_game(tree.model_dump_json()) == tree
