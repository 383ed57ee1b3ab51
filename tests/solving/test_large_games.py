"""Large games, and the limits on work."""

from fractions import Fraction
from random import Random

import pytest
from tests.solving.games import assert_equilibrium, brute_force, matrix, step, steps, text

from storymatrix.game.limits import MAX_EQUILIBRIA
from storymatrix.solving import Solution, equilibria, guessing, minimax, solve
from storymatrix.solving.integers import IntegerGame
from storymatrix.solving.lemke_howson import path_ends
from storymatrix.solving.work import Budget


def drawn(size, cell, seed=0):
    random = Random(seed)
    return matrix([[cell(random) for _ in range(size)] for _ in range(size)])


def gain(random):
    return random.randint(-100, 100)


def two_gains(random):
    return gain(random), gain(random)


@pytest.mark.parametrize(
    ("size", "cell"),
    [
        (100, gain),
        (40, lambda random: random.randint(0, 1)),
        (40, lambda random: 10**30 + gain(random)),
        (25, lambda random: gain(random) * 10 ** random.randint(0, 25)),
    ],
    ids=["plain", "ties", "offset", "magnitudes"],
)
def test_a_large_zero_sum_game_is_exact_and_summarised(size, cell):
    game = drawn(size, cell)
    solution = solve(game)
    assert solution.complete
    assert_equilibrium(game, solution.equilibria[0])
    assert steps(solution, "summary") and not steps(solution, "linear-program")
    assert len(text(*solution.steps)) < 2_000 and len(solution.interpretation) < 500


def test_a_wrong_floating_point_guess_changes_nothing(monkeypatch):
    game = drawn(25, gain)
    expected = solve(game)
    monkeypatch.setattr(guessing, "guessed_supports", lambda grid, budget: [([0], [0]), ([0, 1, 2], [3, 4, 5])])
    assert solve(game) == expected


def test_numbers_too_long_for_int_to_print_still_save_and_reload():
    solution = solve(drawn(90, lambda random: random.randint(-(10**99), 10**99)))
    assert solution.value.denominator > 10**4300
    assert Solution.model_validate_json(solution.model_dump_json()) == solution


def test_enumeration_stops_at_its_limit_with_what_was_found():
    game, reports = drawn(25, two_gains), []
    solution = solve(game, progress=lambda stage, share: reports.append((stage, share)))
    assert not solution.complete and "there may be more" in text(step(solution, "limit"))
    assert any(1 not in equilibrium.mixes[0] for equilibrium in solution.equilibria)
    for equilibrium in solution.equilibria:
        assert_equilibrium(game, equilibrium)
    shares = [share for stage, share in reports if stage == reports[0][0]]
    assert len(shares) > 5 and shares == sorted(shares) and shares[0] > 0 and shares[-1] <= 1


def test_a_small_game_reports_no_progress():
    solve(drawn(3, two_gains), progress=lambda stage, share: pytest.fail(stage))


@pytest.mark.parametrize(
    "game", [matrix([[0] * 40] * 40), matrix([[(int(r == c),) * 2 for c in range(10)] for r in range(10)])]
)
def test_the_list_of_equilibria_is_capped(game):
    solution = solve(game)
    assert (len(solution.equilibria), solution.complete) == (MAX_EQUILIBRIA, False)
    assert "more than 1,000" in text(step(solution, "limit"))


def test_an_unsolved_zero_sum_game_still_has_its_bounds(monkeypatch):
    monkeypatch.setattr(minimax, "MAX_MINIMAX_WORK", 10)
    solution = solve(matrix([[3, -1], [1, 2]]))
    assert (solution.equilibria, solution.complete, solution.value, solution.fair) == ((), False, None, None)
    assert "lies between 1 and 2" in solution.interpretation


def test_a_flood_of_denominators_leaves_the_pure_equilibria():
    random = Random(0)
    cells = [[Fraction(1, random.randint(2, 10**90)) for _ in range(20)] for _ in range(20)]
    game = matrix([[1] + [2] * 19, *cells[1:]])
    solution = solve(game)
    assert (solution.complete, solution.value, len(solution.equilibria)) == (False, 1, 1)
    assert_equilibrium(game, solution.equilibria[0])


@pytest.mark.parametrize("seed", range(15))
def test_lemke_howson_ends_at_extreme_equilibria_despite_ties(seed):
    game = drawn(4, lambda random: (random.randint(0, 2), random.randint(0, 2)), seed)
    whole = IntegerGame.of(game.payoffs)
    ends = list(path_ends(*whole.grids, Budget(10**7)))
    assert len(ends) == 8
    assert {equilibrium.mixes for equilibrium in equilibria.verified(whole, ends)} <= brute_force(game)


def test_a_pair_that_is_no_equilibrium_is_never_returned():
    with pytest.raises(ArithmeticError):
        equilibria.verified(IntegerGame.of(matrix([[3, -1], [1, 2]]).payoffs), [((1, 4), (1, 1))])


def test_a_story_is_not_a_game():
    with pytest.raises(TypeError, match="parse"):
        solve("Two firms bid.")
