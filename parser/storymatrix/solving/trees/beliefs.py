"""The play set by set, with what each player believes there by Bayes' rule."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import islice

from storymatrix.game.numbers import as_text
from storymatrix.game.plans import InformationSet
from storymatrix.game.tree import Path
from storymatrix.solving import phrases
from storymatrix.solving.base import Table
from storymatrix.solving.tree_steps import Belief, Beliefs
from storymatrix.solving.trees import words
from storymatrix.solving.trees.answer import Answer

_MOST_PLAYS, _MOST_SETS = 3, 64


def beliefs(answer: Answer) -> Iterator[Beliefs]:
    """A step for each of the first few plays that reach a hidden move, unless the players just move at once."""
    structure, plays = answer.structure, [profile.leaves for profile in answer.perfect]
    if structure.perfect_information or structure.forgetful or structure.at_once:
        return
    for number in islice(map(plays.index, dict.fromkeys(plays)), 1 if answer.induction.sequenced else _MOST_PLAYS):
        odds, reached = answer.perfect[number].odds, answer.perfect[number].reached
        sets = [each for each in structure.sets.values() if any(path in reached for path in each.paths)]
        if all(len(each.paths) == 1 for each in sets):
            continue
        held = [_belief(each, reached) for each in sets]
        rows = [
            (each.player, each.when or "first", _believed(belief, each.paths), words.habit(odds[each.key]))
            for each, belief in zip(sets[:_MOST_SETS], held, strict=False)
        ]
        lines = ["At each information set that play reaches, Bayes' rule gives the probability of each past."]
        lines += [f"The table shows {_MOST_SETS} of the {len(sets):,} sets."] * (len(sets) > _MOST_SETS)
        title = "Play and beliefs" + f" in subgame-perfect equilibrium {number + 1}" * (len(plays) > 1)
        table = Table(header=("Player", "Moving", "Believes", "Chooses"), rows=rows)
        yield Beliefs(title=title, lines=lines, table=table, equilibrium=number, beliefs=held)


def _belief(held: InformationSet, reached: Mapping[Path, Fraction]) -> Belief:
    total = sum(reached.get(path, 0) for path in held.paths)
    nodes = [(path, reached[path] / total) for path in held.paths if path in reached]
    return Belief(player=held.player, infoset=held.name, nodes=nodes)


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
