"""Every threshold and range is checked by solving the game on either side of each boundary."""

from fractions import Fraction
from itertools import product
from typing import get_args

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from tests.asking.games import DILEMMA, ENTRY, OPPOSED, RANKS, THREE, UNKNOWN, game

from storymatrix import PayoffMatrix, Query, ask, solve
from storymatrix.asking import CannotAnswer, at_once, critical_discounts, moving_first, with_fine, with_payoff
from storymatrix.asking.case import Case
from storymatrix.asking.normal_form import NormalForm, efficient, outcomes
from storymatrix.asking.query import Ask
from storymatrix.asking.ranges import Family, pure_outcomes
from storymatrix.asking.replies.trees import plays
from storymatrix.script import compile_script

HAIR = Fraction(1, 10**6)
quick = settings(max_examples=20, deadline=None)


@st.composite
def grids(draw, entry=st.integers(-6, 6)):  # noqa: B008
    rows, columns = draw(st.integers(2, 3)), draw(st.integers(2, 3))
    return [[(draw(entry), draw(entry)) for _ in range(columns)] for _ in range(rows)]


def matrix(cells):
    names = [f"r{k}" for k in range(len(cells))], [f"c{k}" for k in range(len(cells[0]))]
    return PayoffMatrix(players=("A", "B"), strategies=names, payoffs=cells)


def solved_pure(game):
    """By the solver, which shares no code with the ranges."""
    found = (each.mixes for each in solve(game).equilibria if all(1 in mix for mix in each.mixes))
    return {tuple(names[mix.index(1)] for names, mix in zip(game.strategies, mixes, strict=True)) for mixes in found}


def near_the_ends(ranges):
    ends = {end for each in ranges for end in (each.low, each.high) if end is not None}
    return [end + step for end in ends or {Fraction(0)} for step in (-HAIR, 0, HAIR)]


def linear_family(cells):
    return Family("x", lambda x: matrix([[[a + b * x for a, b in cell] for cell in row] for row in cells]))


LINES = grids(st.tuples(st.integers(-6, 6), st.sampled_from([0, 0, 0, 1, -1, 2])))


@quick
@given(LINES)
def test_the_range_of_an_equilibrium(cells):
    family = linear_family(cells)
    ranges = family.where(lambda game: ("r0", "c0") in pure_outcomes(game))
    for x in near_the_ends(ranges):
        assert any(x in each for each in ranges) == (("r0", "c0") in solved_pure(family.at(x)))


@quick
@given(LINES)
def test_the_range_of_dominance(cells):
    family = linear_family(cells)
    ranges = family.where(lambda game: NormalForm.of(game).dominant(0) == "r0")
    for x in near_the_ends(ranges):
        top, *others = family.at(x).payoffs
        beats_all = all(a[0] > b[0] for row in others for a, b in zip(top, row, strict=True))
        assert any(x in each for each in ranges) == beats_all


@settings(max_examples=8, deadline=None)
@given(LINES)
def test_the_ranges_of_backward_induction(cells):
    matrices = linear_family(cells)
    family = Family("x", lambda x: moving_first(matrices.at(x), "B"))
    regimes = family.regimes(pure_outcomes)
    for x in near_the_ends(each for each, _ in regimes):
        tree = family.at(x)
        solved = zip(solve(tree).subgame_perfect, plays(Case(tree)), strict=True)
        pure = {play for each, play in solved if all(1 in part.moves.values() for part in each.behaviour)}
        assert [set(played) for each, played in regimes if x in each] == [pure]


@quick
@given(grids())
def test_the_least_fine(cells):
    game = matrix(cells)
    family = Family("x", lambda x: with_fine(game, "r1", x), least=Fraction(0))
    ranges = family.where(lambda game: ("r0", "c0") in pure_outcomes(game))
    for x in (x for x in near_the_ends(ranges) if x >= 0):
        assert any(x in each for each in ranges) == (("r0", "c0") in solved_pure(with_fine(game, "r1", x)))


@quick
@given(
    st.lists(st.lists(st.integers(-20, 20), min_size=4, max_size=4, unique=True).map(sorted), min_size=2, max_size=2)
)
def test_the_critical_discount_factor(ladders):
    """Grim trigger against itself is an equilibrium of the game in which each either keeps to it or cheats at once."""
    (s, p, r, t), (s2, p2, r2, t2) = ladders
    stage = matrix([[(r, r2), (s, t2)], [(t, s2), (p, p2)]])
    least = max(critical_discounts(stage, ("r0", "c0"), ("r1", "c1")).values())
    for δ in (least - HAIR, least, least + HAIR):
        after = [x * δ / (1 - δ) for x in (p, p2)]
        keeping = (r / (1 - δ), r2 / (1 - δ))
        cells = [[keeping, (s + after[0], t2 + after[1])], [(t + after[0], s2 + after[1]), (p / (1 - δ), p2 / (1 - δ))]]
        assert (("r0", "c0") in solved_pure(matrix(cells))) == (δ >= least)


@quick
@given(grids(), st.sampled_from("AB"))
def test_one_moving_first_and_then_at_once_is_the_same_game(cells, first):
    assert at_once(moving_first(matrix(cells), first)) == matrix(cells)


@quick
@given(grids())
def test_efficiency_by_its_definition(cells):
    paid = outcomes(matrix(cells))
    beaten = {
        at
        for at, other in product(paid, paid.values())
        if other != paid[at] and min(a - b for a, b in zip(other, paid[at], strict=True)) >= 0
    }
    assume(beaten)
    assert set(efficient(paid)) == set(paid) - beaten


def test_a_payoff_that_is_not_linear_is_refused():
    for payoff in ("x * x", "min(x, 500)", "(9 if x = 7 else x)"):
        part = ask(compile_script(UNKNOWN.replace("x, x", f"{payoff}, x")), Query(asks="parameter"))
        assert not part.answered and "linear in x" in part.answer


def test_a_change_touches_only_what_it_names():
    before, after = outcomes(game(ENTRY)), outcomes(with_payoff(game(ENTRY), ["enter", "fight"], "incumbent", "7/2"))
    assert {at: after[at] for at in after if after[at] != before[at]} == {("Enter", "Fight"): (-2, Fraction(7, 2))}


def test_a_wrong_name_is_refused_with_the_right_ones():
    with pytest.raises(CannotAnswer, match="choose from Ann or Bob"):
        moving_first(game(DILEMMA), "Cy")


@pytest.mark.parametrize("script", [DILEMMA, OPPOSED, ENTRY, UNKNOWN, RANKS, THREE])
@pytest.mark.parametrize(
    "supposed", [{}, {"repeated": True}, {"rounds": 3}, {"method": "graphical"}, {"at_once": True}]
)
def test_every_query_is_answered_or_says_why_not(script, supposed):
    reading = compile_script(script)
    solution = reading.game and solve(reading.game)
    for kind in get_args(Ask):
        part = ask(reading, Query(asks=kind, **supposed), solution)
        assert part.answer.endswith(".")


@pytest.mark.parametrize(
    ("method", "kind"), [("graphical", "graphical"), ("dominance", "dominance"), ("linear-programming", "simplex")]
)
def test_the_method_named_is_the_working_even_with_a_saddle_point(method, kind):
    saddled = matrix([[(x, -x) for x in row] for row in ([4, 5, 6], [1, 2, 7])])
    assert kind in {step.kind for step in ask(saddled, Query(method=method)).steps}
