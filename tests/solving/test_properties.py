"""Seeded properties, on payoffs from so few values that most games have ties."""

from fractions import Fraction
from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st
from tests.solving.games import assert_equilibrium, brute_force, earnings, matrix, own_grids, step, steps

from storymatrix.solving import solve

seeded = settings(max_examples=40, derandomize=True, deadline=None, database=None)


@st.composite
def games(draw, most, zero_sum=None, least=1):
    random = draw(st.randoms(use_true_random=True))
    rows, columns, top = random.randint(least, most), random.randint(least, most), random.choice([1, 2, 3, 9])
    competitive = random.random() < 0.5 if zero_sum is None else zero_sum
    total = random.choice([0, 0, 5])

    def cell():
        gain = random.randint(-top // 2, top)
        return gain, total - gain if competitive else random.randint(0, top)

    return matrix([[cell() for _ in range(columns)] for _ in range(rows)])


def pairs(game):
    solution = solve(game)
    assert solution.complete
    return sorted(equilibrium.mixes for equilibrium in solution.equilibria)


@seeded
@given(games(7))
def test_every_equilibrium_meets_the_definition(game):
    solution = solve(game)
    assert solution.equilibria
    assert (solution.value is None) == (game.kind == "general-sum")
    for equilibrium in solution.equilibria:
        assert_equilibrium(game, equilibrium)


@seeded
@given(games(4))
def test_agrees_with_brute_force(game):
    assert pairs(game) == sorted(brute_force(game))


@seeded
@given(games(5), st.data())
def test_permuting_strategies_permutes_the_equilibria(game, data):
    rows, columns = (data.draw(st.permutations(range(size))) for size in game.shape)
    shuffled = matrix([[game.payoffs[r][c] for c in columns] for r in rows])
    assert pairs(shuffled) == sorted((tuple(x[r] for r in rows), tuple(y[c] for c in columns)) for x, y in pairs(game))


@seeded
@given(games(5))
def test_swapping_the_players_swaps_the_mixes(game):
    swapped = matrix([[cell[::-1] for cell in column] for column in zip(*game.payoffs, strict=True)])
    assert pairs(swapped) == sorted((y, x) for x, y in pairs(game))


scales = st.sampled_from([1, 3, Fraction(2, 7), 10**15, Fraction(1, 10**12)])
shifts = st.sampled_from([0, -4, Fraction(1, 3), 10**18])


@seeded
@given(games(5), scales, shifts, scales, shifts)
def test_shifting_and_scaling_keep_the_equilibria(game, a, b, c, d):
    """Unlike scales turn a zero-sum game into a general-sum one, so this also holds the two methods together."""
    assert pairs(matrix([[(a * u + b, c * v + d) for u, v in row] for row in game.payoffs])) == pairs(game)


@settings(seeded, max_examples=150)
@given(games(5, zero_sum=True, least=2))
def test_zero_sum_working_ends_at_the_answer(game):
    solution = solve(game)
    answer, test = step(solution, "answer"), step(solution, "saddle-test")
    assert answer.mixes == solution.equilibria[0].mixes
    assert test.maximin <= answer.value == solution.value <= test.minimax
    assert bool(steps(solution, "continuum")) == (len(solution.equilibria) > 1)
    played = [dict(zip(*side, strict=True)) for side in zip(game.strategies, answer.mixes, strict=True)]
    for one in solution.steps:
        if one.kind == "dominance":
            assert played[one.player][one.deleted] == 0
        elif one.kind == "formula":
            assert (played[0][one.strategies[0][0]], played[1][one.strategies[1][0]]) == (one.p, one.q)
            assert one.value == answer.value
        elif one.kind == "indifference":
            assert (played[one.player][one.strategies[0]], answer.value) == (one.probability, one.payoff)
        elif one.kind == "graphical":
            assert (played[one.player][one.strategies[0]], answer.value) == (one.optimum[0], one.value)
            assert {name for name, p in played[1 - one.player].items() if p} == set(one.active)
        elif one.kind == "linear-program":
            assert (tuple(played[one.player][name] for name in one.strategies), answer.value) == (one.mix, one.value)


@seeded
@given(games(5, least=2))
def test_every_deletion_is_justified(game):
    solution, grids = solve(game), own_grids(game)
    left = [{name: s for s, name in enumerate(names)} for names in game.strategies]
    for one in steps(solution, "dominance"):
        grid, own = grids[one.player], left[one.player]
        deleted = own.pop(one.deleted)
        margins = [
            sum(weight * grid[own[name]][t] for name, weight in one.by) - grid[deleted][t]
            for t in left[1 - one.player].values()
        ]
        assert sum(weight for _, weight in one.by) == 1
        assert min(margins) >= 0 and one.strict == (min(margins) > 0)
        assert one.strict or game.kind != "general-sum"


@seeded
@given(games(4, zero_sum=False, least=2).filter(lambda game: game.kind == "general-sum"))
def test_general_sum_steps_meet_their_definitions(game):
    solution = solve(game)
    cells = {(r, c): game.payoffs[r][c] for r, c in product(*map(range, game.shape))}
    efficient = [
        at for at, (u, v) in cells.items() if not any(a >= u and b >= v and a + b > u + v for a, b in cells.values())
    ]
    assert list(step(solution, "pareto").efficient) == efficient
    maximin = step(solution, "maximin")
    for player, grid in enumerate(own_grids(game)):
        assert maximin.guarantees[player] == max(map(min, grid))
        level = min(earnings(list(zip(*grid, strict=True)), maximin.mixes[player]))
        assert maximin.mixed_guarantees[player] == level == solve(matrix(grid)).value
    extreme = {equilibrium.mixes for equilibrium in solution.equilibria}
    blocks = [set(product(*one.corners)) for one in steps(solution, "continuum")]
    assert all(block <= extreme for block in blocks)
    for one, other in product(extreme, repeat=2):
        if one != other and (one[0] == other[0] or one[1] == other[1]) and not steps(solution, "summary"):
            assert any({one, other} <= block for block in blocks)


@seeded
@given(games(2, zero_sum=False, least=2).filter(lambda game: game.kind == "general-sum"))
def test_best_reply_curves_hold_just_the_best_replies(game):
    curves, grids = step(solve(game), "best-reply-curves").curves, own_grids(game)
    for player, curve in enumerate(curves):
        for point in product([Fraction(k, 6) for k in range(7)], repeat=2):
            own, rival = point[player], point[1 - player]
            first, second = earnings(grids[player], (rival, 1 - rival))
            on_curve = not curve or any(
                all(min(a[k], b[k]) <= point[k] <= max(a[k], b[k]) for k in (0, 1)) for a, b in pairwise(curve)
            )
            assert on_curve == (own * first + (1 - own) * second == max(first, second))
