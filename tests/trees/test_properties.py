"""Small random trees, rich in ties, against brute force."""

import random
from fractions import Fraction
from itertools import count, islice, product
from math import prod

import pytest
from tests.solving.games import assert_equilibrium
from tests.trees import brute_force
from tests.trees.brute_force import as_pure, behaviour, is_nash, is_subgame_perfect
from tests.trees.build import node, sequence_solved, tree

from storymatrix.game.plans import plans
from storymatrix.solving import Equilibrium, Solution, solve
from storymatrix.solving.trees import induction
from storymatrix.solving.trees.structure import Structure


def random_tree(seed, size=None, constant_sum=False):
    """One to three players, with chance, and information sets drawn freely, so that some players forget."""
    rng = random.Random(seed)
    players = ["Ana", "Bo", "Cy"][: size or rng.choice([1, 2, 2, 2, 3])]
    hiding, top = rng.choice([0, 0.4, 0.9]), rng.choice([1, 3, 20])

    def grow(depth, mover=None, shared=None):
        if depth == 0 or (depth < 3 and rng.random() < 0.3):
            payoffs = [rng.randint(0, top) for _ in players]
            return [payoffs[0], top - payoffs[0]] if constant_sum else payoffs
        if depth == 2 and len(players) > 1 and rng.random() < 0.3:  # a simultaneous stage, which may need a mix
            first, second = rng.sample(players, 2)
            name = f"stage {rng.random()}"
            return node(first, {a: node(second, {b: grow(0) for b in "ab"}, name) for a in "ab"})
        hidden = rng.random() < hiding
        player = mover if hidden and mover else rng.choice(players)
        size = 2 if hidden else rng.choice([1, 2, 2, 2, 3])
        next_mover, next_set = rng.choice(players), f"set {rng.randrange(3)}"
        moves = {action: grow(depth - 1, next_mover, next_set) for action in "abc"[:size]}
        if rng.random() < 0.15:
            weights = [rng.randint(0, 2) for _ in range(size - 1)] + [1]
            return {"player": "chance", "moves": moves, "probabilities": [Fraction(w, sum(weights)) for w in weights]}
        return node(player, moves, shared if hidden else None)

    while brute_force.profile_count(game := tree(players, grow(rng.choice([3, 3, 4])))) > 72:
        pass
    return game


def frozen(profiles):
    return sorted(sorted(profile.items()) for profile in profiles if profile is not None)


def mixed_payoffs(game, mixes):
    supports = [[(own.plan(n), p) for n, p in enumerate(mix) if p] for own, mix in zip(plans(game), mixes, strict=True)]
    totals = [0] * len(game.players)
    for draw in product(*supports):
        earned = brute_force.payoffs(game.root, {key: a for plan, _ in draw for key, a in plan.items()})
        totals = [total + prod(p for _, p in draw) * x for total, x in zip(totals, earned, strict=True)]
    return tuple(totals)


def check_mixes(game, equilibrium):
    assert all(sum(mix) == 1 and min(mix) >= 0 for mix in equilibrium.mixes)
    assert mixed_payoffs(game, equilibrium.mixes) == equilibrium.payoffs
    for seat, mix in enumerate(equilibrium.mixes):
        for plan in range(len(mix)):
            changed = [*equilibrium.mixes]
            changed[seat] = [int(n == plan) for n in range(len(mix))]
            assert mixed_payoffs(game, changed)[seat] <= equilibrium.payoffs[seat]


@pytest.mark.parametrize("seed", range(70))
def test_against_brute_force(seed):
    game = random_tree(seed)
    solution = solve(game)
    steps = {step.kind: step for step in solution.steps}
    nash = [profile for profile in brute_force.profiles(game) if is_nash(game, game.root, profile)]
    perfect = [profile for profile in nash if is_subgame_perfect(game, profile)]

    assert len(steps["subgames"].roots) == len(list(brute_force.subgames(game)))
    assert frozen(map(as_pure, solution.equilibria)) == frozen(nash)
    assert frozen(map(as_pure, solution.subgame_perfect)) == frozen(perfect)
    assert solution.subgame_perfect or len(game.players) == 3
    assert not (solution.complete and steps["information"].forgetful)

    for equilibrium in (*solution.equilibria[-8:], *solution.subgame_perfect[-8:]):
        check_mixes(game, equilibrium)
    if not steps["information"].forgetful:
        for equilibrium in solution.subgame_perfect:
            assert is_subgame_perfect(game, behaviour(equilibrium))
        verdicts = steps["nash-equilibria"].subgame_perfect
        for equilibrium, verdict in list(zip(solution.equilibria, verdicts, strict=True))[:60]:
            assert brute_force.payoffs(game.root, behaviour(equilibrium)) == equilibrium.payoffs
            assert verdict == is_subgame_perfect(game, behaviour(equilibrium))
    assert ("incredible-threats" in steps) >= (len(perfect) < len(nash) <= 32)
    assert Solution.model_validate_json(solution.model_dump_json()) == solution


@pytest.mark.parametrize("constant_sum", [False, True])
def test_the_sequence_form_against_the_normal_form(constant_sum):
    games = (random_tree(seed, 2, constant_sum) for seed in count())
    for game in islice((game for game in games if not Structure(game).forgetful), 150):
        profile, matrix = sequence_solved(game), game.to_matrix()
        mixes = [
            [prod(profile.odds[key].get(action, 0) for key, action in own.plan(n).items()) for n in range(own.count)]
            for own in plans(game)
        ]
        assert_equilibrium(matrix, Equilibrium(mixes=mixes, payoffs=profile.payoffs))


def test_the_optimal_corners_of_the_sequence_form_span_those_of_the_normal_form(monkeypatch):
    def reach(game, equilibria):
        """The least and the greatest probability of reaching each node."""
        odds = [[likelihood(game.root, behaviour(each), path) for each in equilibria] for path, _ in game.walk()]
        return [(min(each), max(each)) for each in odds]

    games = (random_tree(seed, 2, constant_sum=True) for seed in count())
    structures = (each for each in map(Structure, games) if not each.forgetful and not each.perfect_information)
    for game in [each.tree for each in islice(structures, 40)]:
        by_tables = solve(game)
        with monkeypatch.context() as patch:
            patch.setattr(induction.Induction, "_large_duel", lambda self, subgame: True)
            patch.setattr(induction, "_MOST_CORNERS", 1000)
            by_sequences = solve(game)
        assert by_sequences.value == by_tables.value
        if all(len(top.choosers) == 2 or top.single_move for top in Structure(game).subgames):
            assert reach(game, by_sequences.subgame_perfect) == reach(game, by_tables.subgame_perfect)


def likelihood(at, profile, path):
    if not path:
        return 1
    (move,) = (move for move in at.moves if move.action == path[0])
    odds = move.probability if at.player == "chance" else profile[at.player, at.infoset][move.action]
    return odds * likelihood(move.node, profile, path[1:])


@pytest.mark.parametrize("seed", range(40))
def test_each_cell_of_the_matrix_is_the_play_of_its_plans(seed):
    game = next(game for k in range(99) if len((game := random_tree(seed * 100 + k)).players) == 2)
    matrix, (rows, columns) = game.to_matrix(), plans(game)
    assert matrix.shape == tuple(len(brute_force.plans_of(game.root, player)) for player in game.players)
    for r, c in product(range(rows.count), range(columns.count)):
        assert matrix.payoffs[r][c] == brute_force.payoffs(game.root, rows.plan(r) | columns.plan(c))
    assert all(matrix.to_tree(first).to_matrix() == matrix for first in game.players)
