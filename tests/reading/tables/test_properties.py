"""Any game in any layout is read back, and a damaged table is never read as a smaller game."""

from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from storymatrix.reading.tabled import read_table

LABELS = [
    (["A1", "A2", "A3", "A4"], ["B1", "B2", "B3", "B4"]),
    (["I", "II", "III", "IV"], ["I", "II", "III", "IV"]),
    (["1", "2", "3", "4"], ["1", "2", "3", "4"]),
    (["Up", "Down", "Stay", "Wait"], ["Left", "Right", "Near", "Far"]),
    (["Low bid", "High bid", "No bid", "Late bid"], ["Low bid", "High bid", "No bid", "Late bid"]),
    (["Plan 1", "Plan 2", "Plan 3", "Plan 4"], ["Plan 1", "Plan 2", "Plan 3", "Plan 4"]),
]
LAYOUTS = {
    "spaces": lambda rows: "\n".join(" ".join(row).strip() for row in rows),
    "aligned": lambda rows: "\n".join("  ".join(cell.rjust(10) for cell in row) for row in rows),
    "tabs": lambda rows: "\r\n".join("\t".join(row) for row in rows),
    "pipes": lambda rows: "\n".join(f"| {' | '.join(row)} |" for row in rows),
    "latex": lambda rows: r"\begin{array}{c|cc}" + r" \\ ".join(" & ".join(row) for row in rows) + r"\end{array}",
    "flat": lambda rows: " ".join(cell for row in rows for cell in row if cell),
    "stacked": lambda rows: "\n".join(cell for row in rows for cell in row if cell),
}
quick = settings(max_examples=80, phases=[Phase.generate], derandomize=True, deadline=None)


@st.composite
def games(draw):
    height, width = draw(st.integers(2, 4)), draw(st.integers(2, 4))
    number = st.integers(-12, 120)
    cell = draw(st.sampled_from([number.map(lambda n: (n, -n)), st.tuples(number, number)]))
    payoffs = [[draw(cell) for _ in range(width)] for _ in range(height)]
    zero_sum = all(sum(pair) == 0 for row in payoffs for pair in row)
    form = "{0}" if zero_sum else draw(st.sampled_from(["({0}, {1})", "{0},{1}", "{0}, {1}"]))
    rows, columns = draw(st.sampled_from(LABELS))
    printed = [[label, *(form.format(*pair) for pair in row)] for label, row in zip(rows, payoffs, strict=False)]
    return payoffs, [["", *columns[:width]], *printed]


def question(printed, layout):
    return f"3. Consider the game below.\n{LAYOUTS[layout](printed)}\nFind an equilibrium. (6 marks)"


@quick
@given(games(), st.sampled_from(sorted(LAYOUTS)))
def test_read_back(game, layout):
    payoffs, printed = game
    text = question(printed, layout)
    reading = read_table(text)
    assert [list(row) for row in reading.game.payoffs] == payoffs
    assert reading.game.strategies == (tuple(row[0] for row in printed[1:]), tuple(printed[0][1:]))
    assert [text[slice(*each.spans[0])] for each in reading.evidence] == [c for row in printed[1:] for c in row[1:]]


@quick
@given(games(), st.sampled_from(sorted(LAYOUTS)), st.sampled_from(["", "x", "?", "n/a", "2k+1", "high"]), st.data())
def test_a_lost_entry_gives_no_game(game, layout, instead, data):
    _, printed = game
    assume(printed[0][1] != "1")  # with numbers for labels, what is left may be another whole table
    row = data.draw(st.sampled_from(printed[1:]))
    row[data.draw(st.integers(1, len(row) - 1))] = instead
    reading = read_table(question(printed, layout))
    assert reading is None or reading.problems


@quick
@given(games(), st.sampled_from(sorted(LAYOUTS)), st.data())
def test_noise_raises_nothing_and_spans_lie_in_the_text(game, layout, data):
    text = question(game[1], layout)
    for _ in range(3):
        at = data.draw(st.integers(0, len(text)))
        text = (
            text[:at] + data.draw(st.text("\n\t |,;:()[]{}$\\/-?.0²½x=&")) + text[at + data.draw(st.integers(0, 3)) :]
        )
    reading = read_table(text)
    spans = [*(each.span for each in (*reading.problems, *reading.marks))] if reading else []
    assert all(0 <= start < end <= len(text) for start, end in spans)


@quick
@given(
    games(),
    st.sampled_from(sorted(LAYOUTS)),
    st.sampled_from(["up to {}", "over {}", "> {}", "{} or less", "{} at most", "{} to 77", "{} less costs"]),
    st.data(),
)
def test_a_hedged_entry_gives_no_game(game, layout, hedge, data):
    _, printed = game
    row = data.draw(st.sampled_from(printed[1:]))
    at = data.draw(st.integers(1, len(row) - 1))
    row[at] = hedge.format(row[at])
    reading = read_table(question(printed, layout))
    assert reading is None or reading.problems
