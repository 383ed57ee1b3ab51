"""The working by a method that is asked for."""

from fractions import Fraction
from random import Random

import pytest
from tests.solving.games import matrix, step, steps, text
from tests.trees.build import battle_in_turn

from storymatrix.solving import Solution, solve
from storymatrix.solving.phrases import amount

METHODS = ("graphical", "dominance", "linear-programming")
DILEMMA = [[(3, 3), (0, 5)], [(5, 0), (1, 1)]]
ROCK_PAPER_SCISSORS = [[0, -1, 1], [1, 0, -1], [-1, 1, 0]]


@pytest.mark.parametrize("method", METHODS)
def test_a_method_changes_the_working_and_not_the_equilibria(method):
    random = Random(method)
    for _ in range(70):
        rows, columns, top = random.randint(1, 4), random.randint(1, 4), random.choice([1, 2, 9])
        game = matrix([[Fraction(random.randint(-top, top), 2) for _ in range(columns)] for _ in range(rows)])
        usual, named = solve(game), solve(game, method=method)
        assert set(named.equilibria) == set(usual.equilibria)
        assert step(named, "answer").mixes == named.equilibria[0].mixes
        shown = steps(named, {"linear-programming": "simplex"}.get(method, method))
        assert bool(shown) != bool(steps(named, "method"))
        for one in steps(named, "graphical") + steps(named, "linear-program"):
            assert one.value == usual.value
        if method == "graphical" and 2 in game.shape:
            assert len(shown[0].payoff_lines) == rows * columns // 2


def test_the_graph_keeps_dominated_lines_and_finds_a_saddle_point_at_an_end():
    graph = step(solve(matrix([[4, 2, 5, 7], [1, 0, 6, 3]]), method="graphical"), "graphical")
    assert (len(graph.payoff_lines), graph.optimum, graph.active) == (4, (1, 1), ("B2",))
    assert "So A should play A1, and B should play B2." in text(graph)


def test_a_long_game_is_drawn_too():
    game = matrix([[k * k for k in range(200)], [(200 - k) ** 2 for k in range(200)]])
    assert len(step(solve(game, method="graphical"), "graphical").payoff_lines) == 200


def test_dominance_deletes_in_spite_of_a_saddle_point():
    solution = solve(matrix([[4, 2, 5], [1, 0, 6]]), method="dominance")
    assert [one.deleted for one in steps(solution, "dominance")] == ["B3", "A2", "B1"]


def test_the_tableaux_of_a_textbook_game():
    solution = solve(matrix([[3, -1, -3], [-3, 3, -1], [-4, -3, 3]]), method="linear-programming")
    first, *_, last = steps(solution, "simplex")
    assert (first.entries[0], first.pivot) == ((8, 4, 2, 1, 0, 0, 1), (0, 0))
    assert last.table.rows[-1] == ("Z", "0", "0", "0", "5/49", "11/196", "1/14", "45/196")
    assert "V = W - 5 = -29/45" in text(last)
    assert Solution.model_validate_json(solution.model_dump_json()) == solution


@pytest.mark.parametrize(
    ("game", "method", "reason"),
    [
        (matrix(ROCK_PAPER_SCISSORS), "graphical", "just two strategies"),
        (matrix(ROCK_PAPER_SCISSORS), "dominance", "nothing to delete"),
        (matrix([[int(r == c) for c in range(7)] for r in range(7)]), "linear-programming", "too much"),
        (matrix(DILEMMA), "linear-programming", "the sum of the payoffs varies"),
        (matrix([[(2, 1), (0, 0)], [(0, 0), (1, 2)]]), "dominance", "No strategy is strictly dominated"),
        (battle_in_turn(), "graphical", "convert the tree"),
    ],
)
def test_a_method_that_does_not_apply_says_why(game, method, reason):
    solution = solve(game, method=method)
    assert reason in text(step(solution, "method"))
    assert solution.equilibria == solve(game).equilibria


def test_an_unknown_method_is_an_error():
    with pytest.raises(ValueError, match="graphical, dominance, linear-programming"):
        solve(matrix(DILEMMA), method="simplex")


@pytest.mark.parametrize(
    ("number", "unit", "said"),
    [
        (1_200_000, "$", "$1,200,000"),
        (0, "₹ crore", "₹0"),
        (-1, "years in prison", "-1 year in prison"),
        (1, "pennies", "1 penny"),
        (Fraction(123456, 10**6), "%", "0.123456%"),
    ],
)
def test_amounts_read_as_prose(number, unit, said):
    assert amount(Fraction(number), unit) == said
