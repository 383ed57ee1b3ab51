"""The branches of a tree under one equilibrium; which of them a picture has room for, and on which row each stands."""

import heapq
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count

from storymatrix.game import DraftDecision
from storymatrix.game.plans import AnyNode
from storymatrix.solving import Solution

MOST_ROWS, MOST_MOVES = 66, 12
# The probability of each action, by player and information set.
Play = Mapping[tuple[str, str], Mapping[str, Fraction]]


@dataclass(eq=False)
class Branch:
    """A node with the move that leads to it. Without a node, it stands for moves that were left out.

    `chosen` says that the equilibrium makes the move if play gets there, and `reached` that play does.
    """

    node: AnyNode | None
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

    def moves(self, play: Play) -> Iterator["Branch"]:
        if isinstance(node := self.node, DraftDecision):
            for move in node.moves:
                share = play.get((node.player, node.infoset), {}).get(move.action)
                odds = share if share and share < 1 else move.probability
                reached = self.reached and bool(share or move.probability)
                yield Branch(move.node, self.depth + 1, move.action, odds, bool(share), reached)


def shown_play(solution: Solution | None) -> tuple[Play, str, bool]:
    """The play of the first equilibrium, what to call that, and whether there are others."""
    if not solution or not (found := solution.subgame_perfect or solution.equilibria):
        return {}, "", False
    name = f"the {'first ' * (len(found) > 1)}{'subgame-perfect ' * bool(solution.subgame_perfect)}equilibrium"
    return {(part.player, part.infoset): part.moves for part in found[0].behaviour or ()}, name, len(found) > 1


def lay_out(root: AnyNode, play: Play) -> Branch:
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
    children = list(parent.moves(play))
    if len(children) <= MOST_MOVES:
        return children
    kept = set(sorted(children, key=lambda child: not child.chosen)[: MOST_MOVES - 1])
    rest = Branch(None, parent.depth + 1, f"{len(children) - len(kept):,} more moves")
    return [*(child for child in children if child in kept), rest]


def _assign_rows(branch: Branch, free_rows: Iterator[int]) -> None:
    for child in branch.children:
        _assign_rows(child, free_rows)
    branch.row = (branch.children[0].row + branch.children[-1].row) / 2 if branch.children else next(free_rows)
