"""Rewording a generated story keeps its game; changing its facts changes just those."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.reading.games import ACTIONS, PEOPLE, distinct, seeded

from storymatrix.reading import parse, read

_OPENINGS = [
    "{a} chooses {rows}, and {b} chooses {columns}. The game is zero-sum.",
    "{a} and {b} play a zero-sum game. {a} can choose {rows}. {b} can choose {columns}.",
]
_OUTCOMES = [
    "If {a} chooses {row} and {b} chooses {column}, {result}.",
    "When {b} picks {column} and {a} picks {row}, {result}.",
    "{result} if {a} plays {row} while {b} plays {column}.",
]
_RESULTS = ["{winner} gains {x}", "{loser} loses {x}", "{loser} pays {winner} {x}", "{winner} wins {x} from {loser}"]
_amounts = st.integers(-30, 30).filter(bool)


def _names(rows, columns):
    actions = st.sampled_from(ACTIONS)
    return st.tuples(
        distinct(st.sampled_from(PEOPLE), 2, 2), distinct(actions, rows, rows), distinct(actions, columns, columns)
    )


@st.composite
def plots(draw):
    """A zero-sum story: names, an opening, and for each cell its payoff and the wording of its sentence."""
    rows, columns = draw(st.integers(2, 3)), draw(st.integers(2, 3))
    cell = st.tuples(_amounts, st.sampled_from(_OUTCOMES), st.sampled_from(_RESULTS))
    cells = {at: draw(cell) for at in product(range(rows), range(columns))}
    return draw(_names(rows, columns)), draw(st.sampled_from(_OPENINGS)), cells


def written(names, opening, cells):
    (a, b), rows, columns = names
    listed = [f"{', '.join(each[:-1])} or {each[-1]}" for each in (rows, columns)]
    sentences = [opening.format(a=a, b=b, rows=listed[0], columns=listed[1])]
    for (i, j), (x, outcome, result) in cells.items():
        result = result.format(winner=a if x > 0 else b, loser=b if x > 0 else a, x=abs(x))
        sentences.append(outcome.format(a=a, b=b, row=rows[i], column=columns[j], result=result))
    return " ".join(sentences)


def payoffs(names, opening, cells):
    """The row player's payoffs as read, once the names and the zero sum are found right."""
    game = parse(written(names, opening, cells))
    assert (game.players, *game.strategies) == tuple(map(tuple, names))
    assert game.kind == "zero-sum"
    return {(i, j): cell[0] for i, row in enumerate(game.payoffs) for j, cell in enumerate(row)}


def stated(cells):
    return {at: cell[0] for at, cell in cells.items()}


@seeded(20)
@given(plots(), st.data())
def test_renaming_players_and_strategies_keeps_the_game(plot, data):
    names, opening, cells = plot
    renamed = data.draw(_names(len(names[1]), len(names[2])))
    assert payoffs(renamed, opening, cells) == payoffs(*plot) == stated(cells)


@seeded(20)
@given(plots(), st.data())
def test_reordering_the_outcomes_keeps_the_game(plot, data):
    names, opening, cells = plot
    assert payoffs(names, opening, dict(data.draw(st.permutations(list(cells.items()))))) == stated(cells)


@seeded(20)
@given(plots(), st.data())
def test_retelling_an_outcome_from_the_rivals_side_keeps_the_game(plot, data):
    names, opening, cells = plot
    at = data.draw(st.sampled_from(list(cells)))
    x, outcome, result = cells[at]
    retold = x, outcome, _RESULTS[_RESULTS.index(result) ^ 1]
    assert payoffs(names, opening, cells | {at: retold}) == stated(cells)


@seeded(20)
@given(plots(), _amounts, st.data())
def test_changing_one_payoff_changes_just_its_cell(plot, x, data):
    names, opening, cells = plot
    at = data.draw(st.sampled_from(list(cells)))
    assert payoffs(names, opening, cells | {at: (x, *cells[at][1:])}) == payoffs(*plot) | {at: x}


@seeded(20)
@given(plots(), st.data())
def test_deleting_an_outcome_leaves_it_missing(plot, data):
    names, opening, cells = plot
    i, j = data.draw(st.sampled_from(list(cells)))
    reading = read(written(names, opening, {at: cell for at, cell in cells.items() if at != (i, j)}))
    assert [problem.code for problem in reading.problems] == ["missing"]
    assert reading.draft.payoffs[i][j] == (None, None)


@pytest.mark.parametrize("payoffs", list(product([1, 2, 5], repeat=2)))
def test_a_payoff_is_not_taken_for_a_players_number(payoffs):
    game = parse(
        "Player 1 chooses Up or Down. Player 2 chooses Left or Right. If Player 1 chooses Up and Player 2 chooses "
        "Left, Player 1 gains {} and Player 2 gains {}. Otherwise both get 0.".format(*payoffs)
    )
    assert game.payoffs[0][0] == payoffs


@seeded(20)
@given(distinct(st.integers(1, 99), 4, 4))
def test_a_payoff_of_a_symmetric_story_goes_to_both_its_cells(numbers):
    both, neither, cheat, victim = numbers
    game = parse(
        f"Ines and Omar can each cooperate or cheat. If both cooperate, each earns {both}. If both cheat, each earns "
        f"{neither}. If only one cheats, the one who cheats earns {cheat} and the other earns {victim}."
    )
    assert game.payoffs == (((both, both), (victim, cheat)), ((cheat, victim), (neither, neither)))
