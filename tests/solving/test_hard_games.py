from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from tests.solving.games import assert_equilibrium, matrix

from storymatrix.solving import Solution, solve

CASES = yaml.load(Path(__file__).with_name("hard-games.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_exactly_the_listed_value_and_equilibria(case):
    game = matrix(case["payoffs"])
    solution = solve(game)
    expected = [tuple(tuple(map(Fraction, side)) for side in pair) for pair in case["equilibria"]]
    assert solution.complete
    assert sorted(equilibrium.mixes for equilibrium in solution.equilibria) == sorted(expected)
    if "value" in case:
        assert solution.value == Fraction(case["value"])
    for equilibrium in solution.equilibria:
        assert_equilibrium(game, equilibrium)
    assert Solution.model_validate_json(solution.model_dump_json()) == solution
