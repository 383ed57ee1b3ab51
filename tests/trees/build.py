"""Trees for the tests, written as in a case file."""

from itertools import count
from pathlib import Path

import yaml

from storymatrix.game import DraftTree, GameTree
from storymatrix.game.convert import ends
from storymatrix.solving.trees.profiles import Profile
from storymatrix.solving.trees.sequence_form import SequenceForm
from storymatrix.solving.trees.structure import Structure
from storymatrix.solving.work import Budget


def _cases(name):
    return {case["id"]: case for case in yaml.load(Path(__file__).with_name(name).read_text(), yaml.CSafeLoader)}


HARD_TREES, WIDE_TREES = _cases("hard-trees.yaml"), _cases("wide-trees.yaml")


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
    case = (HARD_TREES | WIDE_TREES)[name]
    return tree(case["players"], case["tree"])


def poker(cards):
    """Kuhn poker: each antes 1 and sees one card of these, and there is one round of betting."""

    def deal(mine, yours):
        win = 1 if cards.index(mine) > cards.index(yours) else -1
        last = node("Ana", {"Fold": [-1, 1], "Call": [2 * win, -2 * win]}, f"{mine} raised")
        checked = node("Bo", {"Check": [win, -win], "Bet": last}, f"{yours} checked")
        bet = node("Bo", {"Fold": [1, -1], "Call": [2 * win, -2 * win]}, f"{yours} bet")
        return node("Ana", {"Check": checked, "Bet": bet}, mine)

    def second_card(mine):
        return chance(**{f"Bo has {c}": (f"1/{len(cards) - 1}", deal(mine, c)) for c in cards if c != mine})

    return tree(["Ana", "Bo"], chance(**{f"Ana has {c}": (f"1/{len(cards)}", second_card(c)) for c in cards}))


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


def sequence_solved(game):
    """The sequence form's equilibrium of a whole tree, whatever its size."""
    structure, leaves = Structure(game), list(ends(game.root))
    plans = {seat: structure.by_sequences(own) for seat, own in enumerate(structure.plans)}
    form = SequenceForm(plans, leaves, [end.node.payoffs for end in leaves])
    nash = form.played(*form.equilibrium(Budget(10**8)))
    return Profile(structure, nash)
