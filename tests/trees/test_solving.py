from fractions import Fraction

from tests.trees.brute_force import as_pure, behaviour, is_subgame_perfect
from tests.trees.build import at_once, battle_in_turn, centipede, chance, hard, node, tree

from storymatrix.game import load_game
from storymatrix.solving import Solution, solve
from storymatrix.solving.trees import answer, induction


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


def test_countless_ties_still_give_every_outcome(monkeypatch):
    monkeypatch.setattr(answer, "MAX_EQUILIBRIA", 20)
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
    assert not solution.complete  # going on with probability 2/3 is worth 4/3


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


def test_a_limit_on_size_is_not_called_a_limit_on_work():
    last = node("Ana", {"Up": [1], "Down": [0]}, "forgotten")
    signals = {str(k): ("1/11", node("Ana", {"Left": last, "Right": last})) for k in range(11)}
    solution = solve(tree(["Ana"], chance(**signals)))
    assert solution.equilibria == solution.subgame_perfect == () and not solution.complete
    assert "past the limit on size" in solution.interpretation and "work limit" not in solution.interpretation


def test_tables_show_reduced_plans_and_the_answer_has_the_complete_ones():
    solution = solve(hard("outside-option-then-coordination"))
    assert [row[0] for row in step(solution, "normal-form").table.rows] == [
        "Stay home",
        "Go out, Concert if Go out",
        "Go out, Match if Go out",
    ]
    assert len(solution.strategies[0]) == 4 and sum(bool(as_pure(each)) for each in solution.equilibria) == 3
    assert solve(centipede(8)).complete


def test_the_list_keeps_to_its_limit_when_subgame_perfect_ones_are_added(monkeypatch):
    monkeypatch.setattr(answer, "MAX_EQUILIBRIA", 3)
    solution = solve(centipede(8))
    assert len(solution.equilibria) == 3 and solution.subgame_perfect[0] in solution.equilibria
