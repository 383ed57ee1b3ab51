"""Card games and other trees with too many plans for a table."""

import re
from fractions import Fraction
from random import Random

import pytest
from tests.trees.brute_force import behaviour, is_nash, payoffs
from tests.trees.build import WIDE_TREES, chance, hard, node, poker, tree
from tests.trees.test_solving import pennies, step

from storymatrix.solving import Solution, solve
from storymatrix.solving.trees import induction


@pytest.mark.parametrize("name", WIDE_TREES)
def test_wide_tree(name):
    game, expected = hard(name), tuple(map(Fraction, WIDE_TREES[name]["equilibrium_payoffs"]))
    solution = solve(game)
    assert solution.equilibria == solution.subgame_perfect
    assert {each.payoffs for each in solution.equilibria} == {expected}
    assert payoffs(game.root, behaviour(solution.equilibria[0])) == expected
    assert is_nash(game, game.root, behaviour(solution.equilibria[0]))
    assert Solution.model_validate_json(solution.model_dump_json()) == solution


def test_a_bluff_is_told_in_words_with_the_rivals_beliefs():
    solution = solve(hard("ten-card-bluff"))
    assert re.search(r"Raise if (Card \d, )*Card 8, Card 9 or Card 10", solution.interpretation)
    assert "Jon chooses Call (half the time, else Pass)" in solution.interpretation
    belief = step(solution, "beliefs").beliefs[-1]
    strong = sum(p for path, p in belief.nodes if path[0] in ("Card 8", "Card 9", "Card 10"))
    assert (belief.player, strong, sum(p for _, p in belief.nodes)) == ("Jon", Fraction(2, 3), 1)


def test_kuhn_poker_has_a_continuum_worth_minus_one_eighteenth():
    solution = solve(poker("JQK"))
    assert (solution.value, solution.fair, solution.complete) == (Fraction(-1, 18), False, True)
    assert solution.interpretation.startswith("There are infinitely many subgame-perfect equilibria")
    assert {behaviour(each)["Bo", "J checked"]["Bet"] for each in solution.subgame_perfect} == {Fraction(1, 3)}
    assert sorted(behaviour(each)["Ana", "J"]["Bet"] for each in solution.subgame_perfect) == [0, Fraction(1, 3)]
    assert "Check (2/3 of the time, else Bet) if Bo has J and Check" in solution.interpretation


def test_a_wide_general_sum_game_gets_an_equilibrium():
    random = Random(0)

    def reply(signal):
        return node("Bo", {a: [random.randint(0, 9), random.randint(0, 9)] for a in "xy"}, signal)

    types = {str(k): ("1/10", node("Ana", {signal: reply(signal) for signal in "ab"})) for k in range(10)}
    game = tree(["Ana", "Bo"], chance(**types))
    solution = solve(game)
    assert is_nash(game, game.root, behaviour(solution.subgame_perfect[0])) and not solution.complete
    assert "Lemke's method" in step(solution, "summary").lines[1]


def test_a_wide_subgame_is_solved_inside_a_larger_tree():
    signals = {str(k): ("1/11", node("Ana", {"Up": pennies("blind"), "Down": [-1, 1]})) for k in range(11)}
    solution = solve(tree(["Ana", "Bo"], node("Bo", {"Play": chance(**signals), "Quit": [1, -1]})))
    assert [each.payoffs for each in solution.subgame_perfect] == [(0, 0)]
    assert "on its sequence form" in " ".join(step(solution, "hidden-moves").lines)


def test_a_lone_player_with_many_signals_is_solved():
    def guess(signal, state):
        return node("Ana", {"Up": [state], "Down": [0]}, signal)

    states = {f"{k} {x}": ("1/24", guess(str(k), x)) for k in range(12) for x in (k, -5)}
    assert solve(tree(["Ana"], chance(**states))).equilibria[0].payoffs == (Fraction(21, 24),)


def test_the_sequence_form_stops_at_the_limit_on_work(monkeypatch):
    monkeypatch.setattr(induction, "MAX_SUBGAME_RESERVE", 20_000)
    solution = solve(poker("23456"))
    assert solution.interpretation.startswith("No subgame-perfect equilibrium was found within the work limit.")
