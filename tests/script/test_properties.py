"""Printing and compiling undo each other, and no damage makes the compiler raise."""

import random
import re
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from storymatrix.game import CHANCE, DraftMatrix, DraftTree, GameTree, PayoffMatrix
from storymatrix.script import compile_script, is_script, to_script
from storymatrix.script.faults import Faults
from storymatrix.script.parsing import parse

ROOT = Path(__file__).parents[2]
SCRIPTS = re.findall(r"```game\n(.*?)```", (ROOT / "docs" / "scripts.md").read_text("utf-8"), re.DOTALL)
for file in sorted((ROOT / "corpus" / "scripts").glob("*.yaml")):
    SCRIPTS += [case["text"] for case in yaml.load(file.read_text("utf-8"), yaml.CSafeLoader)]

WORDS = re.findall(r"[a-z]+", (ROOT / "grammars" / "script.lark").read_text("utf-8").replace(r"\b", " "))
NAMES = ["Ann", "ann", "Firm A", "I", "me", "other", "each", "Chance", "1", "01", "1.50", "0.5", "1/2", "-3", "-", "?"]
NAMES += ['"', "\\", "“x”", " a", "a\nb", "a|b", "#", "```", "a, b", "it's", "\x7f", "\x1b[2J", "\u2028x", "\U000e0001"]
NAMES += ["२", "x²", "½", "ſtep", "İf", "क्रिकेट", "$5", "5%", "1e3", "_", "a\u00a0b", "1'", "9" * 120]
SIGNS = [*"()[],:|?\"'#=<-+*/^%\\\n", "0", "1/0", "99999", "0.5", "\ud800", "\x00", "'s", "I", "me", "other", "chance"]


def names(rng, count):
    pool = NAMES if rng.random() < 0.6 else [word.title() for word in WORDS]
    return rng.sample(sorted(set(pool)), count)


def number(rng, holes):
    if holes and rng.random() < 0.3:
        return None
    return rng.choice([rng.randint(-3, 3), Fraction(rng.randint(-99, 99), 8), Fraction(-(10**99), 10**99 + 1)])


def matrix(rng, holes):
    rows, columns = (names(rng, rng.randint(1, 3)) for _ in range(2))
    zero_sum = not holes and rng.random() < 0.3
    cells = [[(x := number(rng, holes), -x if zero_sum else number(rng, holes)) for _ in columns] for _ in rows]
    if holes:
        cells[0][0] = (None, 1)
    data = {"players": names(rng, 2), "strategies": (rows, columns), "payoffs": cells}
    return (DraftMatrix if holes else PayoffMatrix)(**data, unit=rng.choice([None, "", *NAMES]))


def tree(rng, holes):
    """One to four players, with chance, and with information sets that may join any nodes."""
    players, sets = names(rng, rng.randint(1, 4)), {}

    def grow(depth):
        if not depth or rng.random() < 0.2:
            return {"payoffs": [None if holes and not k else number(rng, holes) for k in range(len(players))]}
        player, infoset = rng.choice([*players, CHANCE]), rng.choice([*"12345", *names(rng, 1)])
        if (player, infoset) not in sets:
            weights = {action: rng.randint(0, 3) + (not k) for k, action in enumerate(names(rng, rng.randint(1, 3)))}
            known = player == CHANCE and not (holes and rng.random() < 0.5)
            sets[player, infoset] = [
                (a, Fraction(w, sum(weights.values())) if known else None) for a, w in weights.items()
            ]
        shuffled = rng.sample(sets[player, infoset], len(sets[player, infoset]))
        moves = [{"action": action, "probability": odds, "node": grow(depth - 1)} for action, odds in shuffled]
        return {"player": player, "infoset": infoset, "moves": moves}

    return (DraftTree if holes else GameTree)(players=players, root=grow(3), unit=rng.choice([None, *NAMES]))


@pytest.mark.parametrize("holes", [False, True], ids=["game", "draft"])
@pytest.mark.parametrize("make", [matrix, tree])
def test_print_then_compile_is_the_identity(make, holes):
    for seed in range(80):
        game = make(random.Random(seed), holes)
        text = to_script(game)
        reading = compile_script(text)
        assert (reading.draft if holes else reading.game) == game, (seed, text, reading.problems)
        assert is_script(text) and text.replace("\n", "").isprintable()


def test_the_quick_way_with_plain_lines_agrees_with_the_grammar():
    lines = {line for seed in range(30) for line in to_script(tree(random.Random(seed), False)).splitlines()}
    lines |= {f"{word}{rest}: 1/2, -0.5" for word in WORDS for rest in ("", ", A")}
    for line in lines:
        found = []
        for text in (line, f"{line} # a comment, which makes it no plain line"):
            script = parse(text, Faults())
            found.append(script and script[0][0])
        assert found[0] == found[1], line


def test_two_moves_at_once_stay_a_tree():
    game = matrix(random.Random(0), holes=False).to_tree()
    assert compile_script(to_script(game)).game == game


def damaged(rng):
    pieces = re.findall(r"\w+ ?|.|\n", rng.choice(SCRIPTS))
    for _ in range(rng.randint(1, 2)):
        at, new = rng.randrange(len(pieces)), rng.choice([rng.choice(pool) + " " for pool in (SIGNS, WORDS, pieces)])
        pieces[at : at + rng.randint(0, 1)] = [new] * rng.randint(0, 1)
    lines = "".join(pieces).splitlines()
    if rng.random() < 0.5:
        lines.insert(rng.randint(1, len(lines)), rng.choice(rng.choice([lines, rng.choice(SCRIPTS).splitlines()])))
    return "\n".join(lines)


def test_a_damaged_script_never_raises():
    games = 0
    for seed in range(500):
        text = damaged(random.Random(seed))
        reading = compile_script(text)
        assert all(0 <= problem.span[0] <= problem.span[1] <= len(text) for problem in reading.problems), text
        assert reading.model_dump_json()
        games += reading.game is not None
    assert 30 < games < 330
