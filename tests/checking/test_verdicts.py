import pytest
from tests.presenting.samples import ENTRY, turn, zero_sum

from storymatrix import reading
from storymatrix.checking import Case, Result, check_case, judge
from storymatrix.checking.names import match
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.result import Problem, Reading

PLAYERS, STRATEGIES = ["Ann", "Bo"], [["Cut prices", "Hold"], ["Radio", "Print"]]
MATRIX = {"players": PLAYERS, "strategies": STRATEGIES, "payoffs": [[1, 2], [3, 4]]}
ENTRY_TREE = {
    "player": "Entrant",
    "moves": {"Stay out|Out": [0, 5], "Enter": {"player": "Incumbent", "moves": {"Share": [2, 2], "Fight": [-1, 1]}}},
}


def case(text="A story.", family="outcomes", **expected):
    return Case(id="x", family=family, text=text, **expected)


def verdict(game, **fields):
    return judge(case(**MATRIX | fields), Reading(game=game))


def tree_verdict(game, tree=ENTRY_TREE):
    return judge(case(players=["Entrant", "Incumbent"], tree=tree), Reading(game=game))


def refusal(code):
    return Reading(problems=[Problem(code=code, message="Why.", span=(2, 7), suggestion="")])


@pytest.mark.parametrize(
    ("expected", "found", "order"),
    [
        (["Cut prices", "Hold"], ["Holding", "cutting the price"], [1, 0]),
        (["Advertise", "Don't advertise"], ["No advertising", "Advertising"], [1, 0]),
        (["Hide 2, call 5", "Hide 5, call 2"], ["hide 5 call 2", "hide 2 call 5"], [1, 0]),
        (["Heads|H", "1,000"], ["1000", "H"], [1, 0]),
        (["*", "*"], ["Row 1", "Row 2"], [0, 1]),
        (["Red", "Blue"], ["Red", "Green"], None),
        (["Red"], ["Red is what she picks when the other one has not picked"], None),
    ],
)
def test_names_match_by_meaning(expected, found, order):
    assert match(expected, found) == order


def test_the_order_of_strategies_does_not_matter():
    assert verdict(zero_sum([[4, 3], [2, 1]], PLAYERS, [names[::-1] for names in STRATEGIES])) == ("right", [])


def test_a_wrong_cell_is_named():
    assert verdict(zero_sum([[1, 2], [-3, 4]], PLAYERS, STRATEGIES)) == (
        "wrong",
        ["(Hold, Radio): expected 3, read -3"],
    )


def test_right_numbers_under_the_wrong_strategies_are_wrong():
    assert verdict(zero_sum([[3, 4], [1, 2]], PLAYERS, STRATEGIES))[0] == "wrong"


def test_a_missing_strategy_is_named():
    game = zero_sum([[1, 2]], PLAYERS, [["Hold"], STRATEGIES[1]])
    assert verdict(game) == ("wrong", ["rows: expected (Cut prices, Hold), read (Hold)"])


def test_other_names_or_the_other_row_player_are_mislabelled():
    assert verdict(zero_sum([[3, 4], [1, 2]], PLAYERS, [["X", "Y"], STRATEGIES[1]]))[0] == "mislabelled"
    swapped = zero_sum([[-1, -3], [-2, -4]], PLAYERS[::-1], STRATEGIES[::-1])
    assert verdict(swapped) == ("mislabelled", ["players: expected (Ann, Bo), read (Bo, Ann)"])


@pytest.mark.parametrize(("family", "expected"), [("table", "wrong"), ("rule", "right")])
def test_only_a_table_fixes_the_order_of_unlabelled_strategies(family, expected):
    assert verdict(zero_sum([[3, 4], [1, 2]], PLAYERS), family=family, strategies=[["*"] * 2] * 2)[0] == expected


@pytest.mark.parametrize(
    ("text", "factor", "expected"),
    [("2 million", 1000, "right"), ("2 points", 1000, "wrong"), ("2 million", 2, "wrong")],
)
def test_a_power_of_ten_is_allowed_only_where_the_story_has_a_choice_of_unit(text, factor, expected):
    game = zero_sum([[factor, 2 * factor], [3 * factor, 4 * factor]], PLAYERS, STRATEGIES)
    assert verdict(game, text=text)[0] == expected


@pytest.mark.parametrize(
    ("text", "last", "expected"),
    [("They split a pie.", 6, "right"), ("A game.", 6, "wrong"), ("They split it.", 0, "wrong")],
)
def test_single_numbers_promise_a_constant_sum_that_the_story_supports(text, last, expected):
    game = PayoffMatrix(players=PLAYERS, strategies=STRATEGIES, payoffs=[[(1, 9), (2, 8)], [(3, 7), (4, last)]])
    assert verdict(game, text=text)[0] == expected


def test_pairs_compare_both_payoffs():
    cells = [[[1, -1], [2, -2]], [[3, -3], [4, 4]]]
    found = verdict(zero_sum([[1, 2], [3, 4]], PLAYERS, STRATEGIES), payoffs=cells)
    assert found == ("wrong", ["(Hold, Print): expected (4, 4), read (4, -4)"])


def test_trees():
    assert tree_verdict(ENTRY) == ("right", [])
    changed = GameTree.model_validate_json(ENTRY.model_dump_json().replace('"-1"', '"-2"'))
    assert tree_verdict(changed) == ("wrong", ["after (Enter, Fight): expected (-1, 1), read (-2, 1)"])
    assert tree_verdict(ENTRY.to_matrix()) == ("wrong", ["expected a tree, read a matrix"])


@pytest.mark.parametrize("hidden", [True, False])
@pytest.mark.parametrize("sets", ["22", "23"])
def test_information_sets_must_agree(hidden, sets):
    ends = {"Fight": [0, 1], "Share": [2, 3]}
    reply = {"player": "Incumbent", "moves": ends} | ({"infoset": "blind"} if hidden else {})
    root = turn("Entrant", "1", {"Big": turn("Incumbent", sets[0], ends), "Small": turn("Incumbent", sets[1], ends)})
    game = GameTree(players=ENTRY.players, root=root)
    found, _ = tree_verdict(game, {"player": "Entrant", "moves": {"Big": reply, "Small": reply}})
    assert found == ("right" if hidden == (sets == "22") else "wrong")


@pytest.mark.parametrize(("odds", "expected"), [(["1/4", "0.75"], "right"), (["3/4", "1/4"], "wrong")])
def test_probabilities_must_agree(odds, expected):
    ends = {"Boom": [1, 1], "Slump": [0, 0]}
    game = GameTree(players=ENTRY.players, root=turn("chance", "1", ends, {"Boom": "1/4", "Slump": "3/4"}))
    assert tree_verdict(game, {"player": "chance", "moves": ends, "probabilities": odds})[0] == expected


@pytest.mark.parametrize(
    ("code", "expected"), [("conflict", "right"), ("ambiguous", "misblamed"), ("unread", "declined")]
)
def test_refusals(code, expected):
    assert judge(case(refuse="missing|conflict"), refusal(code))[0] == expected


def test_a_game_where_a_refusal_is_due_and_the_reverse():
    assert judge(case(refuse="missing"), Reading(game=ENTRY))[0] == "wrong"
    found = judge(case(**MATRIX), refusal("missing"))
    assert found == ("misblamed", ["expected a game, refused as missing: Why.", "at: story"])


@pytest.mark.parametrize(
    ("found", "fails", "fails_as_gap"),
    [("right", False, False), ("declined", True, False), ("wrong", True, True), ("crashed", True, True)],
)
def test_a_known_gap_may_be_refused_but_never_wrong(found, fails, fails_as_gap):
    assert Result(case(**MATRIX), found, []).regression == fails
    assert Result(case(**MATRIX, known_gap=True), found, []).regression == fails_as_gap


def test_a_crash_is_a_verdict(monkeypatch):
    monkeypatch.setattr(reading, "read", lambda text: 1 / 0, raising=False)
    result = check_case(case(**MATRIX))
    assert result.verdict == "crashed" and "ZeroDivisionError" in result.differences[0]
