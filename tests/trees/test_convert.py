from fractions import Fraction

import pytest
from tests.trees.build import battle_in_turn, centipede, chance, draft, hard, node, tree

from storymatrix.game import PayoffMatrix, TooLargeError, outcomes
from storymatrix.game.convert import explain
from storymatrix.game.plans import plans

MATRIX = PayoffMatrix.model_validate(
    {
        "players": ["Ana", "Bo"],
        "strategies": [["Up", "Down"], ["Left", "Middle", "Right"]],
        "payoffs": [[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], ["1/3", -1]]],
        "unit": "years",
    }
)


def test_the_battle_of_the_sexes_in_turn_is_2_by_4():
    matrix = battle_in_turn().to_matrix()
    assert matrix.strategies == (
        ("Opera", "Football"),
        (
            "Opera if Opera, Opera if Football",
            "Opera if Opera, Football if Football",
            "Football if Opera, Opera if Football",
            "Football if Opera, Football if Football",
        ),
    )
    assert matrix.payoffs == (((3, 2), (3, 2), (0, 0), (0, 0)), ((0, 0), (2, 3), (0, 0), (2, 3)))
    assert explain(battle_in_turn()) == [
        "Alex has 1 information set with 2 actions, which makes 2 plans.",
        "Blake has 2 information sets with 2 actions each, which make 2 x 2 = 4 plans.",
        "So the matrix is 2 x 4.",
    ]


@pytest.mark.parametrize(
    ("name", "player", "first_plan"),
    [
        ("same-player-twice", 0, "Stop, Waste if Continue"),
        ("centipede", 0, "Take at move 1, Take at move 3, Take at move 5"),
        ("chance-with-zero-branch", 1, "Copy if Boom, Copy if Slump, Copy if Ban"),
        ("subgame-below-information-set", 0, "Up, Punish if Up and Resist"),
        ("hidden-chance-move", 1, "Buy"),
    ],
)
def test_plans_read_well(name, player, first_plan):
    assert plans(hard(name))[player].names[0] == first_plan


def reply(infoset):
    return node("Bo", {"Yes": [1, 1], "No": [0, 0]}, infoset)


def test_a_plan_names_only_what_its_player_sees():
    def offers():
        return node("Ana", {"Cheap": reply("cheap"), "Dear": reply("dear")})

    signals = tree(["Ana", "Bo"], chance(Good=("1/2", offers()), Bad=("1/2", offers())))
    assert plans(signals)[1].names[1] == "Yes if Cheap, No if Dear"
    partly = tree(["Ana", "Bo"], node("Ana", {"A": reply("x"), "B": reply("x"), "C": reply("y")}))
    assert plans(partly)[1].names[1] == "Yes if A or B, No if C"


def test_sets_that_no_seen_move_describes_list_their_nodes():
    def second(same, other):
        return node("Ana", {"H": reply(same), "T": reply(other)})

    game = tree(["Ana", "Bo"], chance(H=("1/2", second("match", "differ")), T=("1/2", second("differ", "match"))))
    assert plans(game)[1].names[1] == "Yes if (H and H) or (T and T), No if (H and T) or (T and H)"


def test_actions_that_run_together_still_give_different_plans():
    later = node("Ana", {"b, c": [0, 0], "c": [1, 1]})
    game = tree(["Ana", "Bo"], node("Ana", {"a": later, "a, b": [2, 2]}))
    assert game.to_matrix().shape == (4, 1)
    assert game.to_matrix().strategies[1] == ("No move",)


def test_the_count_is_explained_for_sets_of_different_sizes_and_for_many():
    assert explain(hard("same-player-twice"))[0] == (
        "Ana has 2 information sets, 1 with 2 actions and 1 with 3 actions, which make 2 x 3 = 6 plans."
    )
    assert explain(centipede(50))[0].endswith(
        "25 information sets with 2 actions each, which make 2^25 = 33,554,432 plans."
    )


def test_chance_gives_expected_payoffs():
    assert hard("hidden-chance-move").to_matrix().payoffs[3][0] == (Fraction(23, 4), Fraction(5, 4))


@pytest.mark.parametrize(("first", "leader"), [(None, "Ana"), ("Ana", "Ana"), ("Bo", "Bo"), (" bo", "Bo")])
def test_there_and_back(first, leader):
    game = MATRIX.to_tree(first=first)
    assert game.root.player == leader
    assert len({move.node.infoset for move in game.root.moves}) == 1
    assert game.to_matrix() == MATRIX


def test_there_and_back_with_a_single_strategy():
    matrix = PayoffMatrix(players=("A", "B"), strategies=(("Only",), ("L", "R")), payoffs=(((1, 2), (3, 4)),))
    assert matrix.to_tree().to_matrix() == matrix.to_tree("B").to_matrix() == matrix


def test_what_cannot_be_converted_says_why():
    with pytest.raises(ValueError, match="'Cy' cannot move first: the players are 'Ana' and 'Bo'"):
        MATRIX.to_tree(first="Cy")
    with pytest.raises(ValueError, match="needs two players, but this game has 3"):
        hard("three-players-in-turn").to_matrix()
    with pytest.raises(TooLargeError, match="33,554,432 x 33,554,432"):
        centipede(50).to_matrix()


@pytest.mark.parametrize(("infoset", "columns"), [(None, 4), ("unseen", 2)])
def test_a_draft_without_payoffs_has_plans_and_a_shape(infoset, columns):
    answer = node("Member", {"Accept": [None, None], "Amend": [None, None]}, infoset)
    budget = draft(["Chair", "Member"], node("Chair", {"High": answer, "Low": answer}))
    assert plans(budget)[1].names[1] == ("Amend" if infoset else "Accept if High, Amend if Low")
    assert explain(budget)[-1] == f"So the matrix is 2 x {columns}."


def test_the_outcomes_of_either_form_and_of_a_draft():
    unfinished = draft(["Ana", "Bo"], node("Ana", {"Sure": [1, None], "Later": node("Bo", {})}))
    assert outcomes(unfinished) == {("Sure",): (1, None)}
    assert outcomes(MATRIX) == outcomes(MATRIX.to_tree())
