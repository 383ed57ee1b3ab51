"""The extensive form: who moves when, and who sees what."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Discriminator, Field, Tag, field_validator, model_validator

from storymatrix.game.base import Frozen, Name, require_distinct
from storymatrix.game.limits import MAX_TREE_DEPTH, MAX_TREE_NODES, TooLargeError
from storymatrix.game.numbers import Payoff, show

CHANCE = "chance"
Path = tuple[str, ...]


def _get(item: object, field: str) -> Any:
    """A field of a model or of its JSON form."""
    return item.get(field) if isinstance(item, dict) else getattr(item, field, None)


def _node_tag(node: object) -> str | None:
    ends, continues = _get(node, "payoffs") is not None, _get(node, "moves") is not None
    return None if ends == continues else "leaf" if ends else "decision"


_BY_FIELDS = Discriminator(
    _node_tag, custom_error_type="node", custom_error_message='a node needs either "payoffs" or "moves"'
)


class DraftLeaf(Frozen):
    payoffs: tuple[Payoff | None, ...]


class DraftMove(Frozen):
    action: str
    probability: Payoff | None = Field(default=None, exclude_if=lambda value: value is None)
    node: "DraftNode"


class DraftDecision(Frozen):
    player: str
    infoset: str
    moves: tuple[DraftMove, ...]


class Leaf(DraftLeaf):
    """An end of the game, with one payoff for each player."""

    payoffs: tuple[Payoff, ...]


class Move(DraftMove):
    """An action and where it leads. Only a move of chance has a probability."""

    action: Name
    node: "Node"


class Decision(DraftDecision):
    """A point where a player, or "chance", moves. Nodes with the same player and `infoset` look alike to the player.

    Without an `infoset` the node is alone in its set, and the tree that it is put in gives it a number.
    """

    player: Name
    infoset: Name = ""
    moves: tuple[Move, ...]


DraftNode = Annotated[Annotated[DraftDecision, Tag("decision")] | Annotated[DraftLeaf, Tag("leaf")], _BY_FIELDS]
Node = Annotated[Annotated[Decision, Tag("decision")] | Annotated[Leaf, Tag("leaf")], _BY_FIELDS]
_Node = TypeVar("_Node", bound=DraftDecision | DraftLeaf)


def _walk(root: _Node) -> Iterator[tuple[Path, _Node]]:
    stack: list[tuple[Path, Any]] = [((), root)]
    while stack:
        path, node = stack.pop()
        yield path, node
        if isinstance(node, DraftDecision):
            stack.extend(((*path, move.action), move.node) for move in reversed(node.moves))


def _named(node: Decision | Leaf, free: Iterator[str]) -> Decision | Leaf:
    if isinstance(node, Leaf):
        return node
    infoset = node.infoset or next(free)
    moves = tuple(move.model_copy(update={"node": _named(move.node, free)}) for move in node.moves)
    return node.model_copy(update={"infoset": infoset, "moves": moves})


class _TreeFields(Frozen):
    schema_version: Literal[1] = 1
    form: Literal["tree"] = "tree"
    players: tuple[str, ...]
    root: DraftNode
    unit: str | None = None


class DraftTree(_TreeFields):
    """As much of a tree as a refused text gives, with None for each unknown number."""

    def walk(self) -> Iterator[tuple[Path, DraftDecision | DraftLeaf]]:
        return _walk(self.root)


class Tree(_TreeFields):
    """All of `GameTree` but its conversion."""

    players: tuple[Name, ...]
    root: Node

    @field_validator("root", mode="before")
    @classmethod
    def _refuse_size_first(cls, root: Any) -> Any:
        """Measure a tree level by level, before any recursion over it."""
        level, nodes = [root], 1
        for _ in range(MAX_TREE_DEPTH + 1):
            menus = [moves for node in level if isinstance(moves := _get(node, "moves"), list | tuple)]
            if (nodes := nodes + sum(map(len, menus))) > MAX_TREE_NODES:
                raise TooLargeError(f"a tree may have at most {MAX_TREE_NODES:,} nodes")
            if not (level := [_get(move, "node") for moves in menus for move in moves]):
                return root
        raise TooLargeError(f"a tree may be at most {MAX_TREE_DEPTH} moves deep")

    @field_validator("root")
    @classmethod
    def _name_lone_sets(cls, root: Decision | Leaf) -> Decision | Leaf:
        taken = {node.infoset for _, node in _walk(root) if isinstance(node, Decision)}
        return _named(root, (name for name in map(str, count(1)) if name not in taken)) if "" in taken else root

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not self.players:
            raise ValueError("a game needs at least one player")
        require_distinct(self.players, "the players")
        if CHANCE in self.players:
            raise ValueError(f"{CHANCE!r} stands for random moves, so it cannot be a player's name")
        first_in_set: dict[tuple[str, str], Decision] = {}
        for path, node in self.walk():
            try:
                if isinstance(node, Decision):
                    self._check_decision(node, first_in_set.setdefault((node.player, node.infoset), node))
                elif len(node.payoffs) != len(self.players):
                    raise ValueError(f"there are {len(node.payoffs)} payoffs for {len(self.players)} players")
            except ValueError as error:
                raise ValueError(f"{'after ' + ', '.join(path) if path else 'at the root'}: {error}") from None
        return self

    def _check_decision(self, node: Decision, first_in_set: Decision) -> None:
        if not node.moves:
            raise ValueError(f"{node.player} needs at least one move")
        odds = {move.action: move.probability for move in node.moves}
        if len(odds) < len(node.moves):
            require_distinct((move.action for move in node.moves), f"the moves of {node.player}")
        given = [p for p in odds.values() if p is not None]
        if node.player == CHANCE:
            if len(given) < len(odds) or min(given) < 0:
                raise ValueError("every move of chance needs a probability from 0 to 1")
            if (total := sum(given[1:], given[0])) != 1:
                raise ValueError(f"the probabilities add up to {show(total)}, not 1")
        elif node.player not in self.players:
            raise ValueError(f"{node.player!r} is not one of the players")
        elif given:
            raise ValueError(f"only chance has probabilities, but a move of {node.player} has one")
        if odds != {move.action: move.probability for move in first_in_set.moves}:
            raise ValueError(f"{node.player} must have the same moves throughout information set {node.infoset!r}")

    def walk(self) -> Iterator[tuple[Path, Decision | Leaf]]:
        """Every node with the actions that lead to it, depth first and in the order of the moves."""
        return _walk(self.root)


for _model in (DraftMove, DraftDecision, Move, Decision):
    _model.model_rebuild()
