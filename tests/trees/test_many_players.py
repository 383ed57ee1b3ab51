"""Three or more players who move at once."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from tests.trees.brute_force import as_pure, behaviour, is_nash, payoffs
from tests.trees.build import at_once, hard, tree
from tests.trees.test_solving import step

from storymatrix.solving import Solution, solve

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed"]


def game_of(size, rule, actions=("In", "Out")):
    return tree(NAMES[:size], at_once(dict.fromkeys(NAMES[:size], actions), rule))


def volunteers(size, cost):
    return game_of(size, lambda *moves: [8 * ("In" in moves) - cost * (own == "In") for own in moves])


def entering(equilibrium):
    return tuple(each.moves["In"] for each in equilibrium.behaviour)


def profile(chances):
    return {(name, "blind"): {"In": p, "Out": 1 - p} for name, p in zip(NAMES, chances, strict=False)}


def regret(game, odds):
    earned = payoffs(game.root, odds)
    return max(
        payoffs(game.root, odds | {key: action})[seat] - earned[seat]
        for seat, key in enumerate(odds)
        for action in odds[key]
    )


def irrational(solution):
    return [each.roots for each in solution.steps if each.kind == "irrational"]


def test_a_dilemma_is_shown_as_matrices_and_solved_by_dominance():
    solution = solve(game_of(3, lambda *moves: [2 * moves.count("In") - 3 * (own == "In") for own in moves]))
    assert [set(as_pure(each).values()) for each in solution.equilibria] == [{"Out"}] and solution.complete
    assert solution.interpretation.startswith("In the Nash equilibrium, Ana chooses Out;")
    first, second = (each for each in solution.steps if each.kind == "matrix")
    assert (first.title, first.table.rows[1]) == ("If Cy chooses In", ("Out", "4*, 1, 1", "2*, 2*, -1"))
    assert second.table.marked == ((1, 2),)
    lines = step(solution, "dominance-of-plans").lines
    assert lines[0] == "For Ana, Out is strictly dominant." and lines[-1].startswith("One cell is left")


def test_a_cycle_has_one_equilibrium():
    solution = solve(hard("three-player-cycle"))
    assert [mix[0] for mix in solution.equilibria[0].mixes] == [Fraction(1, 5), Fraction(1, 3), Fraction(1, 4)]
    assert len(solution.equilibria) == 1 and solution.complete


def test_volunteers_mix_by_a_fraction_or_by_a_root():
    assert (Fraction(1, 2),) * 4 in map(entering, solve(volunteers(4, cost=1)).equilibria)
    solution = solve(volunteers(5, cost=3))
    ((root, *_),) = irrational(solution)
    assert root.polynomial == (8, -32, 48, -32, 5) and root.high - root.low == Fraction(1, 10**6)
    assert 8 * (1 - root.low) ** 4 > 3 > 8 * (1 - root.high) ** 4
    assert "Di and Ed each choose In with probability about 0.217457" in solution.interpretation
    assert Solution.model_validate_json(solution.model_dump_json()) == solution


def test_symmetry_is_found_whatever_the_order_of_the_actions():
    actions = {"Ana": ("In", "Out"), "Bo": ("Out", "In"), "Cy": ("In", "Out"), "Di": ("Out", "In")}
    game = tree(list(actions), at_once(actions, lambda *moves: [27 * ("In" in moves) - (m == "In") for m in moves]))
    assert (Fraction(2, 3),) * 4 in map(entering, solve(game).equilibria)


def test_a_complete_answer_to_a_random_game_has_an_odd_number_of_true_equilibria():
    """Wilson's oddness theorem holds for all but degenerate games, so a missing equilibrium would show."""
    random, roots_seen = Random(0), 0
    for _ in range(60):
        signs = [random.choice([1, -1]) for _ in range(3)]

        def rule(*moves, signs=signs):  # leans towards games that need mixing
            return [random.randint(0, 10**6) + 10**6 * signs[k] * (moves[k] == moves[k - 1]) for k in range(3)]

        solution = solve(game := game_of(3, rule))
        assert (len(solution.equilibria) + len(irrational(solution))) % 2 == 1
        assert solution.complete == (not irrational(solution))
        assert all(is_nash(game, game.root, behaviour(each)) for each in solution.equilibria)
        for roots in irrational(solution):
            roots_seen += 1
            assert regret(game, profile([root.low for root in roots])) < 20
    assert roots_seen > 10


def test_in_games_full_of_ties_no_lone_equilibrium_on_a_grid_is_missed():
    random, grid = Random(0), [Fraction(k, 6) for k in (0, 2, 3, 4, 6)]
    for _ in range(12):
        solution = solve(game := game_of(3, lambda *_: [random.randint(0, 2) for _ in range(3)]))
        listed = set(map(entering, solution.equilibria))
        for point in product(grid, repeat=3):
            if point not in listed and not regret(game, profile(point)):
                assert not solution.complete
                nearby = ([p + (q - p) / 1000 for p, q in zip(point, end, strict=True)] for end in listed)
                assert any(regret(game, profile(other)) < Fraction(1, 10**5) for other in nearby)


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_a_larger_game_without_a_pure_equilibrium_gets_an_approximate_one(seed):
    random = Random(seed)

    def rule(a, b, c):
        return [random.randint(0, 99) + 300 * wins for wins in (a == b, b == c, (c - a) % 3 == 1)]

    solution = solve(game := game_of(3, rule, range(3)))
    near = step(solution, "approximate")
    odds = {(name, "blind"): dict.fromkeys("012", 0) | mix for name, mix in zip(NAMES, near.mixes, strict=False)}
    assert 0 < near.regret == regret(game, odds) < Fraction(1, 1000)
    assert solution.equilibria == () and "In an approximate equilibrium" in solution.interpretation


def test_an_approximation_that_rounds_to_an_exact_equilibrium_is_listed():
    solution = solve(game_of(3, lambda a, b, c: [int(a == b), int(b == c), int((c - a) % 3 == 1)], range(3)))
    assert [each.mixes for each in solution.equilibria] == [((Fraction(1, 3),) * 3,) * 3] and not solution.complete
