"""Scripts that must be refused before any large game is built."""

_START = "players A, B\neach chooses 1, 2\n"


def _lets(count, formula):
    lines = "".join(f"let x{k + 1} = {formula.replace('x', f'x{k}')}\n" for k in range(count))
    return f"{_START}let x0 = A + 9\n{lines}each gets x{count}"


OVERSIZED = {
    "huge-range": lambda: "players A, B\neach chooses 1 to 10^90\n0, 0",
    "tiny-step": lambda: "players A, B\neach chooses 0 to 1 step 1/10^50\n0, 0",
    "wide-matrix": lambda: "players A, B\neach chooses 1 to 1000\n0, 0",
    "long-matrix": lambda: "players A, B\nA chooses 1 to 5000\nB chooses 1 to 40\n0, 0",
    "seen-matrix": lambda: "players A, B\nA chooses 1 to 500\nthen B chooses 1 to 500\n0, 0",
    "computed-ranges": lambda: "players A, B\nA chooses 1 to 40000\nthen B chooses 1 to A\n0, 0",
    "conditional-tree": lambda: (
        "players A\n" + "".join(f"then if 1: A chooses x{k} from 1, 2\n" for k in range(40)) + "0"
    ),
    "combinations": lambda: "players A\nA chooses x from 1 to 9000 and y from 1 to 9000\n0",
    "many-ranges": lambda: "players A\n" + "".join(f"A chooses x{k} from 1 to 49000\n" for k in range(60)) + "0",
    "many-players": lambda: f"players {', '.join(f'P{k}' for k in range(900))}\neach chooses 1 to 9\neach gets 0",
    "many-rounds": lambda: "players A, B\nrepeat 1000000 times\neach chooses C, D\nend\n0, 0",
    "rounds-with-an-exit": lambda: "players A, B\nrepeat 30 times until round = 40\neach chooses C, D\nend\n0, 0",
    "deep-path": lambda: "players A\n" + "".join(f"A chooses x{k} from 1\n" for k in range(70)) + "0",
    "tower-of-powers": lambda: f"{_START}each gets 9^9^9^9^9",
    "long-payoff": lambda: f"{_START}each gets 10^100",
    "long-number": lambda: f"{_START}each gets {'9' * 100_000}",
    "deep-brackets": lambda: f"{_START}each gets {'(' * 100_000}1{')' * 100_000}",
    "deep-negation": lambda: f"{_START}each gets {'-(' * 200}A{')' * 200}",
    "long-sum": lambda: f"{_START}each gets {'A + ' * 200_000}1",
    "long-list-of-sums": lambda: f"{_START}each gets max({('A + ' * 50 + '1, ') * 4_000}1)",
    "long-list": lambda: f"players A\nA chooses {', '.join(map(str, range(200_000)))}",
    "doubling-lets": lambda: _lets(60, "x + x"),
    "squaring-lets": lambda: _lets(11, "x * x"),
    "chained-lets": lambda: _lets(2_000, "x + 1"),
    "nested-counts": lambda: f"{_START}each gets {'total(' * 40}me{')' * 40}",
    "many-rules": lambda: "players A, B\neach chooses 1 to 400\n" + "also if A > B: each gets A * B\n" * 200,
    "many-lines": lambda: _START + "0, 0\n" * 300_000,
    "wide-table": lambda: "players A, B\n" + "| 1 " * 200_000,
    "long-table": lambda: "players A, B\n" + ("| 1 " * 900 + "\n") * 900,
}
