"""Games and readings built by hand, so that these tests do not depend on the reader."""

from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.presenting import Answer, export
from storymatrix.result import Assumption, Evidence, Problem, Reading, Unanswered
from storymatrix.solving import solve

HOSTILE = ["<b>R&D</b>", "50%_off$", "=1+1", "[red]", '"A" \\ B', "a|b *c* `d` ~e~", "\\input{x}^^41#", "-- <!--"]


def shown(answer, format="text"):
    return export(answer, format).decode()


def words(text):
    return " ".join(text.split())


def zero_sum(rows, players=("A", "B"), strategies=None, unit=None):
    strategies = strategies or [[f"A{i + 1}" for i in range(len(rows))], [f"B{j + 1}" for j in range(len(rows[0]))]]
    return PayoffMatrix(
        players=players, strategies=strategies, payoffs=[[(x, -x) for x in row] for row in rows], unit=unit
    )


def turn(player, infoset, moves, odds=None):
    return {
        "player": player,
        "infoset": infoset,
        "moves": [
            {"action": action, "node": node if isinstance(node, dict) else {"payoffs": node}}
            | ({"probability": odds[action]} if odds else {})
            for action, node in moves.items()
        ],
    }


ENTRY = GameTree(
    players=["Entrant", "Incumbent"],
    root=turn("Entrant", "1", {"Out": [0, 5], "Enter": turn("Incumbent", "2", {"Fight": [-1, 1], "Share": [2, 2]})}),
)


def centipede(length):
    node = [length, length]
    for k in reversed(range(length)):
        node = turn("AB"[k % 2], str(k), {"Take": [k + 2, k - 1][:: -1 if k % 2 else 1], "Pass": node})
    return GameTree(players=["A", "B"], root=node)


def told(game, sentences, working="as stated", **extra):
    """The solved answer for a story of one line an outcome, given as {at: sentence}."""
    text = "\n".join(sentences.values())
    evidence = [
        Evidence(at=at, spans=[(text.index(line), text.index(line) + len(line))], working=working)
        for at, line in sentences.items()
    ]
    return Answer(Reading(game=game, evidence=evidence, **extra), solve(game), text)


def answers_naming(name):
    """A matrix, a tree and a refusal that use the name wherever a user's text can stand."""
    game = zero_sum([[3, -1], [1, 2]], [name, "Q"], [[name, "y"], ["u", name]], unit=name)
    notes = {
        "assumptions": [Assumption(code="x", message=name)],
        "unanswered": [Unanswered(text=name, span=(0, 1))],
    }
    tree = GameTree(players=[name, "Q"], root=turn(name, name, {name: [1, 0], "y": turn("Q", "2", {name: [0, 1]})}))
    problem = Problem(code="unread", message=name, span=(0, len(name)), suggestion=name)
    return [
        told(game, {(name, "u"): f"It says {name} here"}, name, **notes),
        Answer.of(tree),
        Answer(Reading(problems=[problem]), None, f"{name} and {name}"),
    ]
