"""Trees for the tests, written as in a case file."""

from itertools import count
from pathlib import Path

import yaml

from storymatrix.game import DraftTree, GameTree

HARD_TREES = {case["id"]: case for case in yaml.safe_load(Path(__file__).with_name("hard-trees.yaml").read_text())}


def node(player, moves, infoset=None):
    return {"player": player, "moves": moves, "infoset": infoset}


def chance(**branches):
    """Each branch is (probability, node)."""
    moves = {action: below for action, (_, below) in branches.items()}
    return {"player": "chance", "moves": moves, "probabilities": [p for p, _ in branches.values()]}


def _json(written, numbers):
    if isinstance(written, list):
        return {"payoffs": written}
    name = written.get("infoset") or str(next(numbers))
    odds = written.get("probabilities") or [None] * len(written["moves"])
    moves = [
        {"action": action, "probability": p, "node": _json(below, numbers)}
        for (action, below), p in zip(written["moves"].items(), odds, strict=True)
    ]
    return {"player": written["player"], "infoset": name, "moves": moves}


def tree(players, root, unit=None):
    return GameTree.model_validate({"players": players, "root": _json(root, count(1)), "unit": unit})


def draft(players, root):
    return DraftTree.model_validate({"players": players, "root": _json(root, count(1))})


def hard(name):
    return tree(HARD_TREES[name]["players"], HARD_TREES[name]["tree"])


def battle_in_turn():
    after_opera = node("Blake", {"Opera": [3, 2], "Football": [0, 0]})
    after_football = node("Blake", {"Opera": [0, 0], "Football": [2, 3]})
    return tree(["Alex", "Blake"], node("Alex", {"Opera": after_opera, "Football": after_football}))


def centipede(moves):
    below = [moves + 1, moves + 1]
    for k in reversed(range(moves)):
        take = [k, k + 3] if k % 2 else [k + 3, k]
        below = node(["Ana", "Bo"][k % 2], {"Take": take, "Pass": below})
    return tree(["Ana", "Bo"], below)


def at_once(actions, payoffs, chosen=()):
    """Players who choose from `actions` (by name) without seeing each other. `payoffs` takes their choices."""
    if len(chosen) == len(actions):
        return payoffs(*chosen)
    player = list(actions)[len(chosen)]
    return node(player, {a: at_once(actions, payoffs, (*chosen, a)) for a in actions[player]}, "blind")
