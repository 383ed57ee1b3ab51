"""A game tree as an indented outline, with its information sets and the path of an equilibrium."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.game import CHANCE, Decision, DraftDecision, DraftLeaf, DraftMove, DraftTree, GameTree, Leaf, Move
from storymatrix.game.numbers import as_text
from storymatrix.game.plans import AnyNode, SetKey, listed, plans
from storymatrix.presenting.document import BRANCH, GAP, LAST_BRANCH, TRUNK, Block, Lines, Outline, OutlineRow
from storymatrix.presenting.matrices import UNKNOWN, show_payoffs, unit_phrase
from storymatrix.solving import Solution

_DEEPEST_INDENT = 10  # below it a tree goes on in a part of its own, at the left margin again
_MOST_ROWS = 400
_MOST_SETS_EXPLAINED = 6


@dataclass
class _Drawing:
    play: Mapping[SetKey, Mapping[str, Fraction]]
    hidden: Mapping[SetKey, int]  # the number shown for each information set of several nodes
    parts: deque[tuple[str, AnyNode, bool]]
    part_count: int = 0

    def label(self, node: AnyNode) -> str:
        if isinstance(node, Leaf | DraftLeaf):
            return show_payoffs(node.payoffs)
        number = self.hidden.get((node.player, node.infoset))
        return f"{node.player} [set {number}]" if number else node.player

    def rows_below(self, node: AnyNode, guides: tuple[str, ...], reached: bool) -> Iterator[OutlineRow]:
        if not isinstance(node, Decision | DraftDecision):
            return
        mix = self.play.get((node.player, node.infoset), {})
        moves: Sequence[Move | DraftMove] = node.moves
        for count, move in enumerate(moves, 1):
            last, by_chance = count == len(moves), node.player == CHANCE
            odds = move.probability if by_chance else mix.get(move.action)
            taken = reached and bool(odds)
            action = move.action
            if by_chance or (odds and odds < 1):
                action += f" ({UNKNOWN if odds is None else as_text(odds)})"
            text = f"{action} → {self.label(move.node)}"
            goes_on = len(guides) + 1 == _DEEPEST_INDENT and isinstance(move.node, Decision | DraftDecision)
            if goes_on:
                self.part_count += 1
                self.parts.append((f"#{self.part_count}: ", move.node, taken))
                text += f", see #{self.part_count}"
            yield OutlineRow((*guides, LAST_BRANCH if last else BRANCH), text + " *" * taken, taken)
            if not goes_on:
                yield from self.rows_below(move.node, (*guides, GAP if last else TRUNK), taken)

    def rows(self) -> Iterator[OutlineRow]:
        while self.parts:
            name, node, reached = self.parts.popleft()
            yield OutlineRow((), name + self.label(node), reached)
            yield from self.rows_below(node, (), reached)


def _path_key(solution: Solution) -> str:
    found = solution.subgame_perfect or solution.equilibria
    kind = "subgame-perfect equilibrium" if solution.subgame_perfect else "equilibrium"
    return f"* marks the path of the {'first ' * (len(found) > 1)}{kind}."


def tree_blocks(game: GameTree | DraftTree, solution: Solution | None = None) -> list[Block]:
    found = (solution.subgame_perfect or solution.equilibria) if solution else ()
    play = {(part.player, part.infoset): part.moves for part in found[0].behaviour or ()} if found else {}
    hidden = [each for player in plans(game) for each in player.sets if len(each.paths) > 1]
    numbers = {each.key: number for number, each in enumerate(hidden, 1)}
    rows = _Drawing(play, numbers, deque([("", game.root, bool(play))])).rows()
    shown = [row for _, row in zip(range(_MOST_ROWS), rows, strict=False)]

    whose = f"({', '.join(game.players)})" if len(game.players) > 1 else listed(game.players)
    key = [f"Payoffs are those of {whose}{unit_phrase(game.unit)}."]
    key += [
        f"[set {number}] is one information set: {each.player} cannot tell these {len(each.paths)} nodes apart."
        for number, each in enumerate(hidden[:_MOST_SETS_EXPLAINED], 1)
    ]
    if len(hidden) > _MOST_SETS_EXPLAINED:
        key.append("Likewise for the other sets.")
    if solution and play:
        key.append(_path_key(solution))
    if next(rows, None):
        key.append(f"Only the first {_MOST_ROWS} nodes are shown. The efg and json formats hold the whole tree.")
    return [Outline(shown), Lines(key)]
