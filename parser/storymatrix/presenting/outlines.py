"""A game tree as an indented outline, with its information sets and the path of an equilibrium."""

from collections.abc import Iterator, Mapping
from itertools import islice

from storymatrix.game import CHANCE, DraftDecision, DraftTree, GameTree
from storymatrix.game.numbers import as_text
from storymatrix.game.plans import SetKey, listed, plans
from storymatrix.presenting.document import BRANCH, GAP, LAST_BRANCH, TRUNK, Block, Lines, Outline, OutlineRow
from storymatrix.presenting.matrices import UNKNOWN, show_payoffs, unit_phrase
from storymatrix.presenting.pictures.tree_layout import Branch, Play, shown_play
from storymatrix.solving import Solution

_DEEPEST_INDENT = 10  # below it a tree goes on in a part of its own, at the left margin again
_MOST_ROWS, _MOST_SETS_EXPLAINED = 400, 6


def _rows(top: Branch, play: Play, hidden: Mapping[SetKey, int]) -> Iterator[OutlineRow]:
    """`hidden` has the number shown for each information set of several nodes."""
    parts = [top]

    def label(branch: Branch) -> str:
        if not isinstance(node := branch.node, DraftDecision):
            return show_payoffs(node.payoffs if node else ())
        number = hidden.get((node.player, node.infoset))
        return f"{node.player} [set {number}]" if number else node.player

    def below(parent: Branch, guides: tuple[str, ...]) -> Iterator[OutlineRow]:
        children = list(parent.moves(play))
        for child in children:
            last, text = child is children[-1], child.action
            if child.probability is not None or getattr(parent.node, "player", "") == CHANCE:
                text += f" ({UNKNOWN if child.probability is None else as_text(child.probability)})"
            text += f" → {label(child)}"
            if goes_on := len(guides) + 1 == _DEEPEST_INDENT and isinstance(child.node, DraftDecision):
                text += f", see #{len(parts)}"
                parts.append(child)
            yield OutlineRow((*guides, LAST_BRANCH if last else BRANCH), text + " *" * child.reached, child.reached)
            if not goes_on:
                yield from below(child, (*guides, GAP if last else TRUNK))

    for number, part in enumerate(parts):  # which grow meanwhile
        yield OutlineRow((), f"#{number}: " * bool(number) + label(part), part.reached)
        yield from below(part, ())


def tree_blocks(game: GameTree | DraftTree, solution: Solution | None = None) -> list[Block]:
    play, which, _ = shown_play(solution)
    hidden = [each for player in plans(game) for each in player.sets if len(each.paths) > 1]
    rows = _rows(Branch(game.root, reached=bool(play)), play, {each.key: n for n, each in enumerate(hidden, 1)})
    shown = list(islice(rows, _MOST_ROWS))
    whose = f"({', '.join(game.players)})" if len(game.players) > 1 else listed(game.players)
    key = [f"Payoffs are those of {whose}{unit_phrase(game.unit)}."]
    key += [
        f"[set {number}] is one information set: {each.player} cannot tell these {len(each.paths)} nodes apart."
        for number, each in enumerate(hidden[:_MOST_SETS_EXPLAINED], 1)
    ]
    if len(hidden) > _MOST_SETS_EXPLAINED:
        key.append("Likewise for the other sets.")
    if play:
        key.append(f"* marks the path of {which}.")
    if next(rows, None):
        key.append(f"Only the first {_MOST_ROWS} nodes are shown. The efg and json formats hold the whole tree.")
    return [Outline(shown), Lines(key)]
