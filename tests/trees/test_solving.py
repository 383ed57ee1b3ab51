from fractions import Fraction
from itertools import permutations

import pytest
from tests.trees.brute_force import as_pure, behaviour, is_subgame_perfect
from tests.trees.build import at_once, battle_in_turn, centipede, chance, hard, node, tree

from storymatrix.game import load_game
from storymatrix.solving import Solution, solve
from storymatrix.solving.trees import induction


def step(solution, kind):
    (found,) = (each for each in solution.steps if each.kind == kind)
    return found


def payoffs(equilibria):
    return {each.payoffs for each in equilibria}


def pennies(infoset, stake=1):
    heads = node("Bo", {"H": [stake, -stake], "T": [-stake, stake]}, infoset)
    tails = node("Bo", {"H": [-stake, stake], "T": [stake, -stake]}, infoset)
    return node("Ana", {"H": heads, "T": tails})


def test_the_battle_of_the_sexes_in_turn():
    solution = solve(battle_in_turn())
    (perfect,) = solution.subgame_perfect
    assert perfect.mixes == ((1, 0), (0, 1, 0, 0))
    assert [(each.path, each.actions) for each in step(solution, "backward-induction").nodes] == [
        (("Opera",), ("Opera",)),
        (("Football",), ("Football",)),
        ((), ("Opera",)),
    ]
    assert step(solution, "subgame-perfect").plays == ((("Opera", "Opera"),),)
    assert step(solution, "normal-form").table.marked == ((0, 1), (0, 2), (1, 4))
    assert step(solution, "nash-equilibria").subgame_perfect == (False, True, False, False)
    assert step(solution, "incredible-threats").lines[1] == (
        "Equilibrium 3, with outcome (Football, Football), rests on an incredible threat. Blake threatens Football "
        "after Opera, where Opera would give Blake 2 instead of 0. Without that threat Alex would choose Opera."
    )
    assert "The outcome is (Opera, Opera): Alex gets 3 and Blake gets 2." in solution.interpretation
    assert "(Football, Football) rests on an incredible threat" in solution.interpretation
    assert solution.complete and solution.value is None


def test_a_bad_plan_that_changes_no_outcome_is_not_called_a_threat():
    lines = step(solve(hard("outside-option-then-coordination")), "incredible-threats").lines
    assert "is not subgame perfect" in lines[1]
    assert not any("rests on" in line for line in lines)


def test_the_threat_that_deters_is_told_from_those_that_do_not():
    offers = {f"Offer {k}": node("Bo", {"Accept": [4 - k, k], "Reject": [0, 0]}) for k in (1, 2, 3)}
    solution = solve(tree(["Ana", "Bo"], node("Ana", offers)))
    only_two = solution.strategies[1].index("Reject if Offer 1, Accept if Offer 2, Reject if Offer 3")
    number = next(n for n, each in enumerate(solution.equilibria) if each.mixes[1][only_two] == 1)
    threats = {t.path: t.deters for t in step(solution, "incredible-threats").threats if t.equilibrium == number}
    assert threats == {("Offer 1",): ("Ana", "Offer 1"), ("Offer 3",): None}


def test_a_long_centipede_is_solved_on_the_tree_and_reloads():
    game = load_game(centipede(50).model_dump_json())
    solution = solve(game)
    (perfect,) = solution.subgame_perfect
    assert (solution.strategies, perfect.mixes, perfect.payoffs) == (None, None, (3, 0))
    assert list(as_pure(perfect).values()) == ["Take"] * 50
    assert solution.equilibria == (perfect,) and not solution.complete
    assert len(step(solution, "backward-induction").nodes) == 50
    assert Solution.model_validate_json(solution.model_dump_json()) == solution


def test_countless_ties_still_give_every_outcome():
    offers = {str(k): node("Bo", {"Kind": [100 + k % 3, 0], "Cold": [0, 0]}) for k in range(40)}
    solution = solve(tree(["Ana", "Bo"], node("Ana", offers)))
    assert payoffs(solution.subgame_perfect) == {(0, 0), (100, 0), (101, 0), (102, 0)}
    assert not solution.complete
    assert "of the subgame-perfect equilibria are listed" in step(solution, "limit").lines[0]


def test_one_player_against_chance():
    drill = chance(Oil=("1/4", node("You", {"Sell": [90], "Keep": [100]})), Dry=("3/4", [-20]))
    solution = solve(tree(["You"], node("You", {"Drill": drill, "Wait": [5]}), unit="$"))
    assert (
        solution.interpretation == "By backward induction, You choose Drill, and Keep if Drill and Oil. You expect $10."
    )
    assert payoffs(solution.equilibria) == {(10,)} and solution.complete


def test_a_game_without_choices():
    for root in ([1, 2], chance(Up=("1/2", [2, 2]), Down=("1/2", [0, 2]))):
        solution = solve(tree(["Ana", "Bo"], root))
        assert payoffs(solution.subgame_perfect) == payoffs(solution.equilibria) == {(1, 2)}


def three_at_once(rule):
    return tree(["Ana", "Bo", "Cy"], at_once(dict.fromkeys(["Ana", "Bo", "Cy"], ("In", "Out")), rule))


def test_three_players_with_dominant_moves_have_a_complete_answer():
    solution = solve(three_at_once(lambda *moves: [2 * moves.count("In") - 3 * (own == "In") for own in moves]))
    assert [set(as_pure(each).values()) for each in solution.equilibria] == [{"Out"}]
    assert solution.complete


def test_three_players_without_a_pure_equilibrium_are_told_so():
    solution = solve(three_at_once(lambda a, b, c: [int(a == b), int(b == c), int(c != a)]))
    assert solution.equilibria == solution.subgame_perfect == () and not solution.complete
    assert "only equilibria in pure plans are sought" in solution.interpretation


def test_two_of_three_players_can_mix_in_a_subgame():
    duel = at_once({"Bo": "HT", "Cy": "HT"}, lambda b, c: [8 * (b == c == "H"), int(b == c), int(b != c)])
    solution = solve(tree(["Ana", "Bo", "Cy"], node("Ana", {"Host": duel, "Cancel": [1, 0, 0]})))
    assert payoffs(solution.subgame_perfect) == {(2, Fraction(1, 2), Fraction(1, 2))}


def test_a_player_who_forgets_is_solved_in_plans_and_told_so():
    second = node("Driver", {"Exit": [4], "Go on": [1]}, "junction")
    solution = solve(tree(["Driver"], node("Driver", {"Exit": [0], "Go on": second}, "junction")))
    assert payoffs(solution.subgame_perfect) == {(1,)}
    assert step(solution, "information").forgetful == ("Driver",)
    assert "only plans" in solution.interpretation


def test_kuhn_poker_is_worth_minus_one_eighteenth():
    def deal(mine, yours):
        win = 1 if "JQK".index(mine) > "JQK".index(yours) else -1
        last = node("Ana", {"Fold": [-1, 1], "Call": [2 * win, -2 * win]}, f"{mine} raised")
        checked = node("Bo", {"Check": [win, -win], "Bet": last}, f"{yours} checked")
        bet = node("Bo", {"Fold": [1, -1], "Call": [2 * win, -2 * win]}, f"{yours} bet")
        return node("Ana", {"Check": checked, "Bet": bet}, mine)

    game = tree(["Ana", "Bo"], chance(**{a + b: ("1/6", deal(a, b)) for a, b in permutations("JQK", 2)}))
    solution = solve(game)
    assert (solution.value, solution.fair) == (Fraction(-1, 18), False)
    assert "favours Bo" in solution.interpretation
    assert behaviour(solution.subgame_perfect[0])["Bo", "J checked"]["Bet"] == Fraction(1, 3)


def test_when_the_work_runs_out_one_true_equilibrium_is_still_given(monkeypatch):
    ties = {"Tie": node("Bo", {"Kind": [5, 0], "Cold": [-5, 0]})}
    game = tree(["Ana", "Bo"], node("Ana", {"Small": pennies("a"), "Large": pennies("b", 2), **ties}))
    in_full = solve(game)
    monkeypatch.setattr(induction, "MAX_SUBGAME_WORK", 4_000)
    cut_short = solve(game)
    assert in_full.complete and not cut_short.complete
    assert 0 < len(cut_short.subgame_perfect) < len(in_full.subgame_perfect)
    assert all(is_subgame_perfect(game, behaviour(each)) for each in cut_short.subgame_perfect)
    assert "work limit" in cut_short.interpretation


@pytest.mark.parametrize("before", [False, True])
def test_a_hidden_part_with_too_many_plans_gives_no_equilibrium_and_says_why(before):
    signals = {str(k): ("1/11", node("Ana", {"Up": pennies("blind"), "Down": [0, 0]})) for k in range(11)}
    root = chance(**signals)
    solution = solve(tree(["Ana", "Bo"], node("Bo", {"Play": root, "Quit": [0, 0]}) if before else root))
    assert solution.equilibria == solution.subgame_perfect == () and not solution.complete
    assert solution.interpretation.startswith("No subgame-perfect equilibrium was found within the work limit.")
