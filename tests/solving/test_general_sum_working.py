from itertools import product

import pytest
from tests.solving.games import matrix, mix, step, steps, text

from storymatrix.solving import solve

DILEMMA = [[(3, 3), (0, 5)], [(5, 0), (1, 1)]]
BATTLE = [[(2, 1), (0, 0)], [(0, 0), (1, 2)]]


def test_best_replies_are_starred():
    solution = solve(matrix(DILEMMA))
    replies = step(solution, "best-replies")
    assert replies.table.rows == (("A1", "3, 3", "0, 5*"), ("A2", "5*, 0", "1*, 1*"))
    assert (replies.pure_equilibria, replies.table.marked) == (((1, 1),), ((1, 2),))
    assert (solution.value, solution.fair) == (None, None)


def test_dominant_strategies():
    strict = step(solve(matrix(DILEMMA)), "dominant-strategies")
    assert (strict.strategies, strict.strict) == (("A2", "B2"), (True, True))
    weak = step(solve(matrix([[(4, 1), (1, 9)], [(4, 5), (6, 2)]])), "dominant-strategies")
    assert (weak.strategies, weak.strict) == (("A2", None), (False, False))


def test_iterated_strict_dominance():
    solution = solve(matrix([[(1, 0), (1, 2), (0, 1)], [(0, 3), (0, 1), (2, 0)]]))
    assert [one.deleted for one in steps(solution, "dominance")] == ["B3", "A2", "B1"]
    assert "Only (A1, B2) is left" in text(step(solution, "reduced-game"))


def test_strict_dominance_by_a_mixture():
    solution = solve(matrix([[(3, 1), (0, 0)], [(0, 0), (3, 2)], [(1, 5), (1, 4)]]))
    assert [(one.deleted, len(one.by)) for one in steps(solution, "dominance")] == [("A3", 2)]


def test_each_mix_comes_from_the_rivals_payoffs():
    row, column = steps(solve(matrix(BATTLE)), "indifference")
    assert (row.probability, column.probability) == mix("2/3 1/3")
    assert "B's expected payoff is 2(1 - p)" in text(row)


def test_a_continuum_is_explained():
    continuum = step(solve(matrix([[(4, 1), (1, 9)], [(4, 5), (6, 2)]])), "continuum")
    assert continuum.corners == ((mix("0 1"), mix("3/11 8/11")), (mix("1 0"),))
    assert "infinitely many" in text(continuum) and "A can play any blend of: (1) A2; (2) A1 with" in text(continuum)


def test_maximin_and_pareto():
    maximin = step(solve(matrix(BATTLE)), "maximin")
    assert (maximin.guarantees, maximin.mixed_guarantees) == ((0, 0), mix("2/3 2/3"))
    pareto = step(solve(matrix(DILEMMA)), "pareto")
    assert pareto.efficient == ((0, 0), (0, 1), (1, 0))
    assert "(A2, B2) is not efficient" in text(pareto)


@pytest.mark.parametrize(
    ("payoffs", "name"),
    [
        (DILEMMA, "prisoner's dilemma"),
        ([[(-1, -10), (-9, 0)], [(0, -70), (-6, -50)]], "prisoner's dilemma"),
        ([[(4, 4), (0, 3)], [(3, 0), (3, 3)]], "stag hunt"),
        ([[(4, 4), (1, 3)], [(3, 1), (2, 2)]], "stag hunt"),
        ([[(0, 0), (-1, 1)], [(1, -1), (-10, -10)]], "chicken"),
        (BATTLE, "battle of the sexes"),
        ([[(3, 2), (1, 1)], [(0, 0), (2, 3)]], "battle of the sexes"),
        ([[(1, 1), (0, 0)], [(0, 0), (1, 1)]], "coordination game"),
        ([[(2, 2), (0, 0)], [(0, 0), (1, 1)]], "coordination game"),
        ([[(int(r == c),) * 2 for c in range(3)] for r in range(3)], "coordination game"),
        ([[(1, 1), (0, 3)], [(3, 0), (2, 2)]], None),
        ([[(3, 3), (0, 3)], [(3, 0), (0, 0)]], None),
        ([[(2, 0), (0, 1)], [(0, 1), (1, 0)]], None),
    ],
)
def test_the_name_does_not_depend_on_the_order_of_strategies_or_players(payoffs, name):
    swapped = [[cell[::-1] for cell in column] for column in zip(*payoffs, strict=True)]
    for cells, down, across in product((payoffs, swapped), (1, -1), (1, -1)):
        solution = solve(matrix([row[::across] for row in cells[::down]]))
        assert [one.name for one in steps(solution, "game-name")] == ([name] if name else [])


def test_wanting_to_differ_is_not_called_coordination():
    game = matrix([[(0, 0), (1, 1)], [(1, 1), (0, 0)]], strategies=[["North", "South"]] * 2)
    assert not steps(solve(game), "game-name")
