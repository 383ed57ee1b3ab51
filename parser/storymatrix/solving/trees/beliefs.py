"""The play set by set, with what each player believes there by Bayes' rule."""

from collections.abc import Iterator
from fractions import Fraction

from storymatrix.game import CHANCE, Decision, Leaf
from storymatrix.game.numbers import as_text
from storymatrix.game.plans import SetKey
from storymatrix.game.tree import Path
from storymatrix.solving import phrases
from storymatrix.solving.base import Table
from storymatrix.solving.tree_steps import Belief, Beliefs
from storymatrix.solving.trees import words
from storymatrix.solving.trees.answer import Answer
from storymatrix.solving.trees.profiles import ONE, ZERO, Odds

_MOST_PLAYS, _MOST_SETS = 3, 64


def beliefs(answer: Answer) -> Iterator[Beliefs]:
    """A step for each of the first few plays that reach a hidden move, unless the players just move at once."""
    structure, plays = answer.structure, answer.perfect_plays
    if structure.perfect_information or structure.forgetful or structure.at_once:
        return
    for number in [plays.index(play) for play in dict.fromkeys(plays)][
        : 1 if answer.induction.sequenced else _MOST_PLAYS
    ]:
        odds = answer.perfect[number].odds
        reached: dict[SetKey, dict[Path, Fraction]] = {}
        _visit((), structure.tree.root, ONE, odds, reached)
        sets = [each for key, each in structure.sets.items() if key in reached]
        if all(len(each.paths) == 1 for each in sets):
            continue
        held = []
        for each in sets:
            total = sum(reached[each.key].values())
            nodes = tuple((path, p / total) for path, p in reached[each.key].items())
            held.append(Belief(player=each.player, infoset=each.name, nodes=nodes))
        rows = tuple(
            (each.player, each.when or "first", _believed(belief, each.paths), words.habit(odds[each.key]))
            for each, belief in zip(sets[:_MOST_SETS], held, strict=False)
        )
        lines = ["At each information set that play reaches, Bayes' rule gives the probability of each past."]
        lines += [f"The table shows {_MOST_SETS} of the {len(sets):,} sets."] * (len(sets) > _MOST_SETS)
        yield Beliefs(
            title="Play and beliefs" + f" in subgame-perfect equilibrium {number + 1}" * (len(plays) > 1),
            lines=tuple(lines),
            table=Table(header=("Player", "Moving", "Believes", "Chooses"), rows=rows),
            equilibrium=number,
            beliefs=tuple(held),
        )


def _visit(
    path: Path, node: Decision | Leaf, p: Fraction, odds: Odds, reached: dict[SetKey, dict[Path, Fraction]]
) -> None:
    if isinstance(node, Decision):
        key = node.player, node.infoset
        reached.setdefault(key, {})[path] = p
        for move in node.moves:
            if share := move.probability if node.player == CHANCE else odds[key].get(move.action, ZERO):
                _visit((*path, move.action), move.node, p if share == 1 else p * share, odds, reached)


def _believed(belief: Belief, paths: tuple[Path, ...]) -> str:
    """The pasts, named by the moves that tell them apart, with equally likely ones together."""
    if len(paths) == 1:
        return "sees all"
    known = {depth for depth, actions in enumerate(zip(*paths, strict=False)) if len(set(actions)) == 1}
    alike: dict[Fraction, list[str]] = {}
    for path, p in belief.nodes:
        alike.setdefault(p, []).append(words.node_name(tuple(a for d, a in enumerate(path) if d not in known) or path))
    said = [f"{phrases.listing(names)}: {as_text(p)}{' each' * (len(names) > 1)}" for p, names in alike.items()]
    return "; ".join(said[: words.MOST_ITEMS]) + "; ..." * (len(said) > words.MOST_ITEMS)
