import json
from fractions import Fraction

import pytest
from pydantic import ValidationError

from storymatrix.game import DraftMatrix, DraftTree, GameTree, PayoffMatrix, TooLargeError, load_game
from storymatrix.game.limits import MAX_GAME_FILE_BRACKETS, MAX_TREE_DEPTH

MATRIX = {
    "schema_version": 1,
    "form": "matrix",
    "players": ["SpeedEx", "FastMove"],
    "strategies": [["Aggressive", "Conservative"], ["Aggressive", "Conservative"]],
    "payoffs": [[["0", "0"], ["8", "-8"]], [["-7/5", "7/5"], ["0", "0"]]],
    "unit": None,
    "kind": "zero-sum",
}
END = {"payoffs": ["0", "5"]}


def choice(player, infoset="1", **moves):
    return {"player": player, "infoset": infoset, "moves": [{"action": a, "node": node} for a, node in moves.items()]}


def lottery(*odds, player="chance"):
    moves = [{"action": str(k), "probability": p, "node": END} for k, p in enumerate(odds)]
    return {"player": player, "infoset": "2", "moves": moves}


def tree(root, players=("Ana", "Bo")):
    return {"schema_version": 1, "form": "tree", "players": list(players), "root": root, "unit": None}


def centipede(moves):
    node = END
    for k in range(moves):
        node = choice(("Ana", "Bo")[k % 2], str(k), Take=END, Pass=node)
    return tree(node)


@pytest.mark.parametrize(
    "data", [MATRIX, tree(choice("Ana", Out=END, In=lottery("1/4", "3/4"))), centipede(MAX_TREE_DEPTH)]
)
def test_games_save_and_reload(data):
    game = load_game(json.dumps(data))
    assert game.model_dump(mode="json") == data
    assert (
        type(game).model_validate_json(game.model_dump_json()) == game == type(game).model_validate(game.model_dump())
    )
    assert load_game(json.dumps({"reading": {"game": data}, "solution": None})) in {game}


def test_games_are_frozen_and_hold_fractions():
    game = PayoffMatrix.model_validate(MATRIX)
    assert game.payoffs[1][0] == (Fraction(-7, 5), Fraction(7, 5))
    with pytest.raises(ValidationError):
        game.unit = "%"


@pytest.mark.parametrize(("last", "kind"), [(["1/3", "2/3"], "constant-sum"), ([1, 1], "general-sum")])
def test_kind_is_derived(last, kind):
    assert PayoffMatrix.model_validate(MATRIX | {"payoffs": [[[1, 0], [0.5, 0.5]], [[3, -2], last]]}).kind == kind


def test_decimals_in_a_file_never_pass_through_a_float():
    saved = json.dumps(MATRIX).replace('"8"', "0.12345678901234567890123")
    assert load_game("\ufeff" + saved).payoffs[0][1][0] == Fraction("0.12345678901234567890123")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (MATRIX | {"players": ["A", "A"]}, "'A' appears 2 times"),
        (MATRIX | {"players": ["A", " "]}, "players.1: a name cannot be blank"),
        (MATRIX | {"strategies": [["x", "x"], ["y", "z"]]}, "strategies of SpeedEx must have different names"),
        (MATRIX | {"strategies": [[], []], "payoffs": []}, "at least one strategy"),
        (MATRIX | {"payoffs": MATRIX["payoffs"][:1]}, "2 strategies, but there are 1 rows"),
        (MATRIX | {"payoffs": [[[0, 0]], [[0, 0]]]}, "row 'Aggressive' has 1 cells"),
        (MATRIX | {"payoffs": [[[0, None]]]}, "payoffs.0.0.1: a number is needed, not null"),
        (MATRIX | {"schema_version": 2}, "only format 1"),
        (MATRIX | {"form": "cube"}, "form"),
        ([1, 2], "holds no game"),
        (tree({}), 'either "payoffs" or "moves"'),
        (tree(choice("Cy", Go=END)), "'Cy' is not one of the players"),
        (tree(choice("Ana")), "at least one move"),
        (tree(choice("Ana", Go={"payoffs": [1]})), "after Go: there are 1 payoffs for 2 players"),
        (tree(choice("Ana", L=choice("Bo", x=END), R=choice("Bo", y=END))), "after R: Bo must have the same moves"),
        (tree(lottery("1/2", "1/3")), "add up to 5/6"),
        (tree(lottery(2, -1)), "from 0 to 1"),
        (tree(lottery(1, None)), "needs a probability"),
        (tree(lottery(1, player="Ana")), "only chance has probabilities"),
        (tree(END, ("Ana", "chance")), "cannot be a player's name"),
    ],
)
def test_a_fault_is_named(data, message):
    with pytest.raises(ValueError, match=message) as caught:
        load_game(json.dumps(data))
    assert not isinstance(caught.value, TooLargeError) and "\n" not in str(caught.value)


def test_broken_json_is_located():
    with pytest.raises(ValueError, match="not valid JSON.*line 2"):
        load_game('{"players":\n[')


def test_a_player_may_forget_their_own_move():
    forgetful = choice("Ana", L=choice("Ana", "2", x=END, y=END), R=choice("Ana", "2", y=END, x=END))
    assert len(list(GameTree.model_validate(tree(forgetful)).walk())) == 7


@pytest.mark.parametrize(
    "saved",
    [
        "[" * 100_000,
        json.dumps(MATRIX).replace('"8"', "1e999999999"),
        json.dumps(MATRIX).replace('"8"', "9" * 10_000),
        json.dumps(MATRIX | {"payoffs": [[[0, 0]]] * 1_001}),
        json.dumps(centipede(MAX_TREE_DEPTH + 1)),
    ],
    ids=["nesting", "exponent", "digits", "strategies", "depth"],
)
def test_past_a_limit(saved):
    with pytest.raises(TooLargeError):
        load_game(saved)


def test_shared_subtrees_count_each_time():
    node = END
    for k in range(60):
        node = choice("Ana", str(k), L=node, R=node)
    with pytest.raises(ValidationError, match="at most 50,000 nodes"):
        GameTree.model_validate(tree(node))


def test_drafts_hold_unknown_numbers():
    def draft(last):
        return DraftMatrix.model_validate(MATRIX | {"payoffs": [[[0, 0], [None, None]], [[None, 1], last]]})

    assert (draft([2, -2]).kind, draft([2, 2]).kind) == (None, "general-sum")
    data = tree(choice("Ana", Go={"payoffs": [None, "1"]}))
    assert DraftTree.model_validate(data).model_dump(mode="json") == data


@pytest.mark.parametrize("version", [1.0, "1"])
def test_format_1_however_another_program_writes_the_number(version):
    assert load_game(json.dumps(MATRIX | {"schema_version": version})) == load_game(json.dumps(MATRIX))


def test_brackets_are_counted_before_the_json_is_decoded():
    with pytest.raises(TooLargeError, match="lists and objects"):
        load_game("[]," * (MAX_GAME_FILE_BRACKETS + 1))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (MATRIX | {"payoffs": [[1]]}, "payoffs.0.0: a list is needed"),
        (MATRIX | {"payoffs": [[[1, 2, 3]]]}, "payoffs.0.0: at most 2 items are allowed, not 3"),
        (tree(choice("Ana") | {"moves": ["Out"]}), "root.moves.0: an object with named fields is needed"),
    ],
)
def test_a_wrong_shape_is_explained_without_python_types(data, message):
    with pytest.raises(ValueError, match=f"^{message}$"):
        load_game(json.dumps(data))
