from fractions import Fraction

from tests.solving.games import matrix, mix, step, steps, text

from storymatrix.solving import solve


def test_saddle_point():
    solution = solve(matrix([[6, 2, 4], [7, 5, 6], [3, 1, 8]]))
    test = step(solution, "saddle-test")
    assert (test.row_minima, test.column_maxima, test.saddle_points) == ((2, 5, 1), (7, 5, 8), ((1, 1),))
    assert "max(2, 5, 1) = 5 (row A2)" in text(test) and "min(7, 5, 8) = 5 (column B2)" in text(test)
    assert "saddle point at (A2, B2)" in text(test)
    assert test.table.rows[1] == ("A2", "7", "5", "6", "5") and test.table.marked == ((1, 2),)
    assert (solution.value, solution.fair) == (5, False)
    assert [one.kind for one in solution.steps] == ["saddle-test", "answer", "check"]


def test_every_saddle_point_is_named():
    solution = solve(matrix([[4, 9, 4, 6], [1, 7, 2, 0], [4, 5, 4, 8]]))
    assert "(A1, B1), (A1, B3), (A3, B1) and (A3, B3)" in text(step(solution, "saddle-test"))


def test_dominance_and_then_the_formula():
    solution = solve(matrix([[3, -1, 4], [1, 2, 3], [-2, 0, 1]]))
    assert "no saddle point, and 1 ≤ V ≤ 2" in text(solution.steps[0])
    row, column = steps(solution, "dominance")
    assert "A3 (-2, 0, 1) with A2 (1, 2, 3): every entry of A3 is ≤" in text(row)
    assert "B3 (4, 3) with B1 (3, 1): every entry of B3 is ≥" in text(column)
    assert step(solution, "reduced-game").table.rows == (("A1", "3", "-1"), ("A2", "1", "2"))
    assert step(solution, "formula").lines[1:5] == (
        "D = (a + d) - (b + c) = (3 + 2) - (-1 + 1) = 5",
        "p = (d - c)/D = (2 - 1)/5 = 1/5 = 0.2",
        "q = (d - b)/D = (2 - (-1))/5 = 3/5 = 0.6",
        "V = (ad - bc)/D = (3 × 2 - (-1) × 1)/5 = 7/5 = 1.4",
    )
    answer = step(solution, "answer")
    assert "(1/5, 4/5, 0)" in text(answer) and "(3/5, 2/5, 0)" in text(answer)
    assert ("A", "A1", "1/5 (20%)") in answer.table.rows and ("A", "A3", "0") in answer.table.rows
    assert "1 ≤ 1.4 ≤ 2" in text(step(solution, "check"))
    dumped = solution.model_dump(mode="json")
    assert dumped["equilibria"] == [{"mixes": [["1/5", "4/5", "0"], ["3/5", "2/5", "0"]], "payoffs": ["7/5", "-7/5"]}]
    assert (dumped["value"], dumped["fair"], dumped["complete"], dumped["subgame_perfect"]) == (
        "7/5",
        False,
        True,
        None,
    )


def test_indifference_equations_of_a_penalty_kick():
    payoffs = [[("0.3", "0.7"), ("0.9", "0.1")], [("0.8", "0.2"), ("0.4", "0.6")]]
    kicker, keeper = steps(solve(matrix(payoffs, ("Kicker", "Keeper"), [["Left", "Right"]] * 2)), "indifference")
    assert "0.3p + 0.8(1 - p)" in text(kicker) and "0.9p + 0.4(1 - p)" in text(kicker)
    assert "0.8 - 0.5p = 0.5p + 0.4, so p = 2/5 = 0.4" in text(kicker)
    assert "0.9 - 0.6q = 0.4q + 0.4, so q = 1/2 = 0.5" in text(keeper)


def test_graphical_method_where_three_lines_meet():
    solution = solve(matrix([[7, 5, -1, 10], [1, 2, 5, 0]]))
    graph = step(solution, "graphical")
    assert [(line.at_0, line.at_1) for line in graph.payoff_lines] == [(1, 7), (2, 5), (5, -1), (0, 10)]
    assert graph.envelope == (mix("0 0"), mix("1/4 5/2"), mix("1/3 3"), mix("1 -1"))
    assert graph.active == step(solution, "formula").strategies[1] == ("B1", "B3")
    assert "one that rises and one that falls" in text(graph)


def test_flat_top_gives_both_ends_of_the_range():
    solution = solve(matrix([[9, 3, 0], [1, 3, 8]]))
    graph = step(solution, "graphical")
    assert (graph.optimum, graph.active) == (mix("1/4 5/8"), ("B2",))
    assert "flat top" in text(graph) and not steps(solution, "formula")
    assert step(solution, "continuum").corners == ((mix("1/4 3/4"), mix("5/8 3/8")), (mix("0 1 0"),))


def test_two_columns_use_the_upper_envelope():
    graph = step(solve(matrix([[10, 0], [0, 5], [7, 1]])), "graphical")
    assert (graph.player, graph.envelope) == (1, (mix("0 5"), mix("1/3 10/3"), mix("1 10")))
    assert "lowest point of the upper envelope" in text(graph)
    assert "A3 (7, 1) with the mixture 3/4 × A1 + 1/4 × A2" in text(graph)


def test_weak_dominance_hides_no_optimal_strategy():
    solution = solve(matrix([[7, 1, 6], [2, 5, 8], [7, 1, 5]]))
    assert [(one.deleted, one.strict) for one in steps(solution, "dominance")] == [("B3", True), ("A3", False)]
    assert mix("0 2/3 1/3") in step(solution, "continuum").corners[0]


def test_dominance_by_the_plain_average():
    deletion = step(solve(matrix([[6, 0, 2], [0, 6, 4], [2, 2, 2]])), "dominance")
    assert (deletion.deleted, deletion.by) == ("A3", (("A1", Fraction(1, 2)), ("A2", Fraction(1, 2))))


def test_dominance_by_a_mixture_and_then_the_linear_programs():
    solution = solve(matrix([[9, 0, 1, 4], [0, 8, 0, 3], [0, 1, 7, 3]]))
    deletion = step(solution, "dominance")
    assert (deletion.deleted, [name for name, _ in deletion.by]) == ("B4", ["B1", "B2", "B3"])
    rows, columns = steps(solution, "linear-program")
    assert {"Maximise V subject to", "8p2 + p3 ≥ V (against B2)", "p2 = 11/35 ≈ 0.314"} <= set(rows.lines)
    assert {"Minimise V subject to", "9q1 + q3 ≤ V (against A1)", "q1 = 7/25 = 0.28"} <= set(columns.lines)
