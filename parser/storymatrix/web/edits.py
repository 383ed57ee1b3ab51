"""Traces the cells of a game on the page back to the reading, which the user may since have edited."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from pydantic import BaseModel

from storymatrix.game import DraftLeaf, DraftMatrix, DraftMove, DraftTree, GameTree, Leaf, Move, PayoffMatrix
from storymatrix.game.plans import AnyNode
from storymatrix.game.tree import Path
from storymatrix.result import Evidence, Reading


class Origin(BaseModel):
    """The name in the reading of each player and strategy of an edited matrix, or None for one that was added."""

    players: tuple[str | None, str | None]
    strategies: tuple[tuple[str | None, ...], tuple[str | None, ...]]


@dataclass(frozen=True)
class Source:
    """What the reading says of one outcome. `payoffs` follow the order of the players in the game on the page."""

    payoffs: tuple[Fraction | None, ...]
    evidence: Evidence | None


def leaves(node: AnyNode, path: Path = (), place: str = "root") -> Iterator[tuple[Path, str, Leaf | DraftLeaf]]:
    """Each leaf, with the actions that lead to it and its place in the game's JSON."""
    if isinstance(node, Leaf | DraftLeaf):
        yield path, place, node
    else:
        moves: Sequence[Move | DraftMove] = node.moves
        for index, move in enumerate(moves):
            yield from leaves(move.node, (*path, move.action), f"{place}.moves.{index}.node")


def _cells(names: Sequence[Sequence[str | None]]) -> Iterator[tuple[tuple[int, int], tuple[str | None, str | None]]]:
    return (((i, j), (row, column)) for i, row in enumerate(names[0]) for j, column in enumerate(names[1]))


def sources(game: PayoffMatrix | GameTree, reading: Reading, origin: Origin | None) -> dict[Hashable, Source]:
    """By (row, column) for a matrix, and by the actions from the root for a tree."""
    read = reading.game or reading.draft
    evidence: dict[Hashable, Evidence] = {each.at: each for each in reading.evidence}
    if isinstance(game, GameTree) and isinstance(read, GameTree | DraftTree):
        return {path: Source(leaf.payoffs, evidence.get(path)) for path, _, leaf in leaves(read.root)}
    if not isinstance(game, PayoffMatrix) or not isinstance(read, PayoffMatrix | DraftMatrix):
        return {}
    origin = origin or Origin(players=game.players, strategies=game.strategies)
    order = -1 if origin.players == read.players[::-1] else 1
    by_names: dict[Hashable, Source] = {
        names[::order]: Source(read.payoffs[i][j][::order], evidence.get(names))
        for (i, j), names in _cells(read.strategies)
    }
    return {at: by_names[names] for at, names in _cells(origin.strategies) if names in by_names}
