import pytest
from tests.solving.games import matrix

from storymatrix.solving import solve


def interpret(payoffs, players, names, unit=None):
    return solve(matrix(payoffs, players, [names, names], unit)).interpretation


def test_dominant_strategies_give_the_reason():
    assert interpret([[0, 8], [-8, 0]], ("SpeedEx", "FastMove"), ["Aggressive", "Conservative"], "₹ lakh") == (
        "Both SpeedEx and FastMove should choose Aggressive: for each, Aggressive is always better than Conservative, "
        "whatever the other does. At the saddle point (Aggressive, Aggressive), the value is V = 0, so the game is "
        "fair: neither player has a built-in advantage."
    )


def test_of_tied_saddle_points_the_dominant_strategy_is_advised():
    said = interpret([[2, 2], [2, 5]], ("Ana", "Bo"), ["Low", "High"])
    assert said.startswith("Ana should choose High and Bo should choose Low")
    assert "High is never worse than Low" in said and "other strategies are optimal too" in said


@pytest.mark.parametrize(
    ("unit", "value"), [("₹ lakh", "-₹1.5 lakh"), ("$", "-$1.5"), ("%", "-1.5%"), ("points", "-1.5 points")]
)
def test_the_value_is_in_the_storys_unit(unit, value):
    said = interpret([["-1.5", 3], [-4, 0]], ("Green", "Solar"), ["Low", "Premium"], unit)
    assert f"V = {value}, so the game is not fair: it favours Solar." in said


def test_a_constant_sum_game_is_fair_at_half_the_sum():
    kick = matrix([[(30, 70), (90, 10)], [(80, 20), (40, 60)]], ("Kicker", "Keeper"), [["Left", "Right"]] * 2, "%")
    said = solve(kick).interpretation
    assert "Kicker should mix Left (40% of the time) and Right (60%), and Keeper should mix Left (50%" in said
    assert "V = 60% for Kicker, which leaves 40% for Keeper, so the game is not fair: it favours Kicker" in said
    assert solve(matrix([[(50, 50), (70, 30)], [(30, 70), (50, 50)]])).fair
    assert solve(matrix([[(0, 100), (70, 30)], [(-5, 105), (50, 50)]])).fair is False


def test_an_even_mix():
    said = interpret([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], ("Ana", "Bo"), ["Rock", "Paper", "Scissors"])
    assert "Ana and Bo should each choose Rock, Paper and Scissors equally often" in said


def test_a_dilemma_names_what_is_lost():
    said = interpret([[(-1, -1), (-9, 0)], [(0, -9), (-6, -6)]], ("Ana", "Bo"), ["Silent", "Confess"], "years")
    assert said.startswith("This is a prisoner's dilemma. Both Ana and Bo should choose Confess")
    assert (
        "losses of 6 years each, although both would be better off at (Silent, Silent), with losses of 1 year each"
        in said
    )


def test_several_equilibria_give_no_false_advice():
    said = interpret([[(2, 1), (0, 0)], [(0, 0), (1, 2)]], ("Ana", "Bo"), ["Opera", "Football"])
    assert "should" not in said and "do not say which will be played" in said
    assert "Ana would mix Opera (2/3 of the time) and Football (1/3)" in said


def test_players_called_i_and_you():
    solution = solve(matrix([[2, -3], [-3, 4]], ("I", "You")))
    said = " ".join([solution.interpretation, *(line for step in solution.steps for line in (step.title, *step.lines))])
    assert "it favours you" in said and "my expected payoff" in said
    assert "I's" not in said and "You's" not in said
