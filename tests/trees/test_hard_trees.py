from fractions import Fraction

import pytest
from tests.trees.brute_force import as_pure, behaviour, is_subgame_perfect
from tests.trees.build import HARD_TREES, hard

from storymatrix.solving import solve


def exact(vectors):
    return {tuple(map(Fraction, vector)) for vector in vectors}


@pytest.mark.parametrize("name", HARD_TREES)
def test_hard_tree(name):
    case, game = HARD_TREES[name], hard(name)
    solution = solve(game)
    assert [len(names) for names in solution.strategies] == case["strategy_counts"]
    assert {each.payoffs for each in solution.equilibria if as_pure(each)} == exact(case["pure_nash_payoffs"])
    pure = [each for each in solution.subgame_perfect if as_pure(each)]
    assert {each.payoffs for each in pure or solution.subgame_perfect} == exact(case["spe_payoffs"])
    assert all(is_subgame_perfect(game, behaviour(each)) for each in solution.subgame_perfect)
    assert solution.complete == (len(game.players) == 2)


def test_the_subgame_that_needs_a_mix_gets_it():
    (equilibrium,) = solve(hard("mixed-only-subgame")).subgame_perfect
    assert [each.moves for each in equilibrium.behaviour] == [
        {"Quit": 0, "Play": 1},
        {"Left": Fraction(2, 5), "Right": Fraction(3, 5)},
        {"Left": Fraction(5, 11), "Right": Fraction(6, 11)},
    ]
    assert equilibrium.mixes[0] == (0, 0, Fraction(2, 5), Fraction(3, 5))
