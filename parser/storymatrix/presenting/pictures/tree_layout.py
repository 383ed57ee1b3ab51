"""Which nodes of a tree a picture has room for, and on which row each stands."""

import heapq
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count

from storymatrix.game import CHANCE, Decision, DraftDecision, DraftLeaf, Leaf

MOST_ROWS = 66
MOST_MOVES = 12

Node = Decision | Leaf | DraftDecision | DraftLeaf
# The probability of each action, by player and information set.
Play = Mapping[tuple[str, str], Mapping[str, Fraction]]


@dataclass(eq=False)
class Branch:
    """A node with the move that leads to it. Without a node, it stands for moves that were left out.

    `chosen` says that the equilibrium makes the move if play gets there, and `reached` that play does.
    """

    node: Node | None
    depth: int = 0
    action: str = ""
    probability: Fraction | None = None
    chosen: bool = False
    reached: bool = False
    row: float = 0
    children: list["Branch"] = field(default_factory=list)

    def walk(self) -> Iterator["Branch"]:
        yield self
        for child in self.children:
            yield from child.walk()


def lay_out(root: Node, play: Play) -> Branch:
    """Open nodes while there are rows to spare: those on the equilibrium path first, then the shallowest."""
    top = Branch(root, reached=bool(play))
    rows, tickets = 1, count()
    waiting = [(False, 0, next(tickets), top)]
    while waiting:
        branch = heapq.heappop(waiting)[-1]
        children = _children(branch, play)
        if children and rows + len(children) - 1 <= MOST_ROWS:
            branch.children = children
            rows += len(children) - 1
            for child in children:
                heapq.heappush(waiting, (not child.reached, child.depth, next(tickets), child))
    _assign_rows(top, count())
    return top


def _children(parent: Branch, play: Play) -> list[Branch]:
    node = parent.node
    if not isinstance(node, Decision | DraftDecision):
        return []
    children = []
    for move in node.moves:
        child = Branch(move.node, parent.depth + 1, move.action, move.probability)
        weight = (
            move.probability if node.player == CHANCE else play.get((node.player, node.infoset), {}).get(move.action)
        )
        child.reached = parent.reached and bool(weight)
        if weight and node.player != CHANCE:
            child.chosen, child.probability = True, weight if weight < 1 else None
        children.append(child)
    if len(children) <= MOST_MOVES:
        return children
    kept = set(sorted(children, key=lambda child: not child.chosen)[: MOST_MOVES - 1])
    rest = Branch(None, parent.depth + 1, f"{len(children) - len(kept):,} more moves")
    return [*(child for child in children if child in kept), rest]


def _assign_rows(branch: Branch, free_rows: Iterator[int]) -> None:
    for child in branch.children:
        _assign_rows(child, free_rows)
    branch.row = (branch.children[0].row + branch.children[-1].row) / 2 if branch.children else next(free_rows)
