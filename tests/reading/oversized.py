"""Texts past a limit, or that invite endless work. Each is built when it is asked for."""

_PICK = "Ann picks a number x from {1, 2, 3} and Bob picks a number y from {0, 1, 2}. "
_SIDES = "Ann and Bob each choose Left or Right. "
_OUTLINE = 'Here is a game tree in outline. The only player is "Ann". '
_REST = " Otherwise both get 0."

OVERSIZED = {
    "ten-megabytes": lambda: _SIDES * 270_000,
    "prose-just-under-the-text-limit": lambda: _SIDES * 25_000,
    "one-long-word": lambda: "a" * 900_000,
    "billion-strategies": lambda: "Ann and Bob each pick a number from 1 to 1000000000. Bob pays Ann the sum.",
    "a-range-of-61": lambda: "Ann and Bob each pick a number from 1 to 61. Bob pays Ann the sum.",
    "nested-json": lambda: '{"a": ' * 20_000 + "1" + "}" * 20_000,
    "digits-and-commas": lambda: "1," * 450_000,
    "outline-of-700000-nodes": lambda: _OUTLINE + 'After "a", the payoff is 1. ' * 700_000,
}
NOT_GAMES = {
    "600-or-clauses": lambda: _SIDES + "If " + " or ".join(["Ann chooses Left"] * 600) + ", Ann gets 1.",
    "600-strategies": lambda: "Ann and Bob each choose " + " or ".join(f"S{k}" for k in range(600)) + ". Ann gets 1.",
    "many-long-sentences": lambda: _SIDES + ("If " + " and ".join(["Ann gets 1 or 2"] * 60) + ". ") * 50,
    "5000-brackets": lambda: _PICK + "Bob pays Ann " + "(" * 5000 + "x" + ")" * 5000 + ".",
    "5000-square-brackets": lambda: "[" * 5000 + "1, 2" + "]" * 5000,
    "5000-braces": lambda: "\\text{" * 5000 + "1" + "}" * 5000,
    "power-tower-of-choices": lambda: _PICK + "Bob pays Ann (x+8)^(x+8)^(x+8)^(y+8).",
    "huge-exponent": lambda: _SIDES + "If both choose Left, each gets 1e999999999." + _REST,
    "huge-exponent-in-a-table": lambda: "    L  R\nU  1e999999999  2\nD  3  4\n",
    "5000-digits": lambda: _SIDES + f"If both choose Left, each gets {'9' * 5000}." + _REST,
    "5000-digits-in-a-table": lambda: f"    L  R\nU  {'9' * 5000}  2\nD  3  4\n",
    "blank-lines": lambda: "\n" * 900_000,
    "1000-outcomes": lambda: _SIDES + "If both choose Left, Ann gets 3 and Bob gets 2. " * 1000,
    "3000-amounts": lambda: _SIDES + "Ann gets 1 and " * 3000,
    "power-tower": lambda: _PICK + "Bob pays Ann 9^9^9^9.",
    "division-by-zero": lambda: _PICK + "Bob pays Ann x/y.",
    "fraction-over-zero": lambda: _SIDES + "If both choose Left, each gets 1/0." + _REST,
    "code": lambda: _PICK + "Bob pays Ann __import__('os').getpid().",
    "spaces": lambda: "Ann" + " " * 900_000 + "wins.",
    "long-sum": lambda: _PICK + "Bob pays Ann " + " + ".join(["x - y"] * 90) + " + z.",
    "90-or-clauses": lambda: _SIDES + "If " + " or ".join(["Ann chooses Left"] * 90) + ", Ann gets 1.",
    "many-players": lambda: (
        " ".join(f"Player {k} then chooses Left or Right." for k in range(1, 200)) + " Each gets 1."
    ),
    "outline-with-an-open-quote": lambda: _OUTLINE + 'After "' + "a " * 5_000_000,
}
