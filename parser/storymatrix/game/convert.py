"""From a tree to its normal form, and from a matrix to a tree."""

from collections.abc import Container, Iterable, Iterator, Sequence
from fractions import Fraction
from math import lcm, log10
from operator import add
from typing import Any, NamedTuple

from storymatrix.game.limits import MAX_EXPECTED_DIGITS, MAX_NORMAL_FORM_TERMS, MAX_SCALED_DIGITS, TooLargeError
from storymatrix.game.matrix import SIZE_LIMITS, Matrix, fits
from storymatrix.game.plans import Choices, Plans, counted, plans, shape
from storymatrix.game.tree import CHANCE, Decision, DraftTree, Leaf, Path, Tree

Payoffs = tuple[Fraction, ...]


class End(NamedTuple):
    """A place where play stops, the choices that lead there, and the probability that chance then follows."""

    path: Path
    node: Decision | Leaf
    choices: Choices
    probability: Fraction


def ends(root: Decision | Leaf, path: Path = (), stops: Container[Path] = ()) -> Iterator[End]:
    """The leaves below `root`, or the first nodes at `stops`, that some plans reach with a probability above 0."""
    stack = [End(path, root, {}, Fraction(1))]
    while stack:
        at = stack.pop()
        if isinstance(node := at.node, Leaf) or (node is not root and at.path in stops):
            yield at
            continue
        key = node.player, node.infoset
        for move in node.moves[::-1]:
            below = (*at.path, move.action)
            if move.probability:
                stack.append(End(below, move.node, at.choices, at.probability * move.probability))
            elif node.player != CHANCE and at.choices.get(key, move.action) == move.action:  # alike on each visit
                stack.append(End(below, move.node, {**at.choices, key: move.action}, at.probability))


def listable(all_plans: Iterable[Plans]) -> bool:
    return fits([each.count for each in all_plans])


def cells_reaching(all_plans: Sequence[Plans], places: Iterable[End]) -> list[list[int]]:
    """For each end, the cells of the normal form whose plans lead there, numbered with the last player's fastest."""
    if not listable(all_plans):
        raise TooLargeError(f"the normal form is {shape(all_plans)}; {SIZE_LIMITS.format('plans')}")
    result, terms = [], 0
    for end in places:
        cells = [0]
        for each in all_plans:
            numbers = each.following(end.choices)
            cells = [cell * each.count + number for cell in cells for number in numbers]
        if (terms := terms + len(cells)) > MAX_NORMAL_FORM_TERMS:
            raise TooLargeError(f"the expected payoffs of the normal form need over {MAX_NORMAL_FORM_TERMS:,} terms")
        result.append(cells)
    return result


def require_short(shares: Iterable[Iterable[Fraction]], terms: int) -> None:
    """Refuse to add up so many terms when their unlike denominators would make the sums too long."""
    most_digits, common = min(MAX_EXPECTED_DIGITS, MAX_SCALED_DIGITS / terms), 1
    for denominator in {number.denominator for share in shares for number in share}:
        if log10(common := lcm(common, denominator)) > most_digits:
            raise TooLargeError("the expected payoffs have too many digits")


def expected(reaching: Sequence[Sequence[int]], places: Sequence[End], values: Sequence[Payoffs]) -> list[Payoffs]:
    """The payoffs of each cell, given the cells that reach each end and what that end is worth."""
    cells: list[Payoffs] = [()] * (1 + max(map(max, reaching)))
    if (terms := sum(map(len, reaching))) > len(cells):  # chance moves
        values = [tuple(end.probability * x for x in value) for end, value in zip(places, values, strict=True)]
        require_short(values, terms)
    for share, reached in zip(values, reaching, strict=True):
        for cell in reached:
            cells[cell] = tuple(map(add, cells[cell], share)) if cells[cell] else share
    return cells


def expected_cells(tree: Tree, all_plans: Sequence[Plans]) -> list[Payoffs]:
    """The normal form, for any number of players. Raises `TooLargeError` when the plans are too many to list."""
    leaves = list(ends(tree.root))
    values = [end.node.payoffs for end in leaves if isinstance(end.node, Leaf)]
    return expected(cells_reaching(all_plans, leaves), leaves, values)


def matrix_data(tree: Tree) -> dict[str, Any]:
    """The fields of the normal form. Raises `ValueError` unless there are two players."""
    if len(tree.players) != 2:
        raise ValueError(f"a matrix needs two players, but this game has {counted(len(tree.players), 'player')}")
    rows, columns = plans(tree)
    cells = expected_cells(tree, (rows, columns))
    payoffs = [cells[start : start + columns.count] for start in range(0, len(cells), columns.count)]
    return {"players": tree.players, "strategies": (rows.names, columns.names), "payoffs": payoffs, "unit": tree.unit}


def explain(tree: Tree | DraftTree) -> list[str]:
    """Sentences that give each player's number of plans, the reason for it, and the size of the normal form."""
    all_plans = plans(tree)
    lines = [each.why for each in all_plans]
    if len(all_plans) > 1:
        lines.append(f"So the {'matrix' if len(all_plans) == 2 else 'normal form'} is {shape(all_plans)}.")
    return lines


def _seat(players: Sequence[str], name: str) -> int:
    if name in players:
        return players.index(name)
    alike = [seat for seat, player in enumerate(players) if player.casefold() == name.strip().casefold()]
    if len(alike) != 1:
        raise ValueError(f"{name!r} cannot move first: the players are {players[0]!r} and {players[1]!r}")
    return alike[0]


def tree_data(matrix: Matrix, first: str | None) -> dict[str, Any]:
    """The fields of the tree in which `first` moves, and then the other player does, in one information set."""
    leader = 0 if first is None else _seat(matrix.players, first)

    def decision(seat: int, name: str, nodes: Iterable[dict[str, Any]]) -> dict[str, Any]:
        moves = [{"action": a, "node": node} for a, node in zip(matrix.strategies[seat], nodes, strict=True)]
        return {"player": matrix.players[seat], "infoset": name, "moves": moves}

    lines = zip(*matrix.payoffs, strict=True) if leader else matrix.payoffs
    replies = (decision(1 - leader, "2", ({"payoffs": cell} for cell in line)) for line in lines)
    return {"players": matrix.players, "root": decision(leader, "1", replies), "unit": matrix.unit}
