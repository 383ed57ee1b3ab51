"""From a tree to its normal form, and from a matrix to a tree."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm, log10, prod
from typing import Any

from storymatrix.game.base import validated
from storymatrix.game.limits import (
    MAX_CELLS,
    MAX_EXPECTED_DIGITS,
    MAX_NORMAL_FORM_TERMS,
    MAX_SCALED_DIGITS,
    MAX_STRATEGIES,
    TooLargeError,
)
from storymatrix.game.matrix import DraftMatrix, Matrix
from storymatrix.game.plans import AnyNode, Choices, Plans, counted, plans, shape
from storymatrix.game.tree import CHANCE, Decision, DraftDecision, DraftTree, Path, Tree


@dataclass(frozen=True)
class End:
    """A place where play stops, the choices that lead there, and the probability that chance then follows."""

    path: Path
    node: AnyNode
    choices: Choices
    probability: Fraction | None  # None where a draft lacks it


def ends(root: AnyNode, path: Path = (), stops: Container[Path] = ()) -> Iterator[End]:
    """The leaves below `root`, or the first nodes at `stops`, that some plans reach with a probability above 0."""
    stack = [End(path, root, {}, Fraction(1))]
    while stack:
        at = stack.pop()
        node = at.node
        if not isinstance(node, Decision | DraftDecision) or not node.moves or (node is not root and at.path in stops):
            yield at
            continue
        key = node.player, node.infoset
        for move in node.moves[::-1]:
            below = (*at.path, move.action)
            if node.player != CHANCE:
                if at.choices.get(key, move.action) == move.action:  # a plan acts alike on each visit to a set
                    stack.append(End(below, move.node, {**at.choices, key: move.action}, at.probability))
            elif move.probability != 0:
                stack.append(End(below, move.node, at.choices, _times(at.probability, move.probability)))


def _times(a: Fraction | None, b: Fraction | None) -> Fraction | None:
    return None if a is None or b is None else a * b


def require_listable(all_plans: Sequence[Plans]) -> None:
    counts = [each.count for each in all_plans]
    if max(counts, default=1) > MAX_STRATEGIES or prod(counts) > MAX_CELLS:
        raise TooLargeError(
            f"the normal form is {shape(all_plans)}; the limits are {MAX_STRATEGIES:,} plans a player "
            f"and {MAX_CELLS:,} cells"
        )


def cells_reaching(all_plans: Sequence[Plans], places: Iterable[End]) -> list[list[int]]:
    """For each end, the cells of the normal form whose plans lead there, numbered with the last player's fastest."""
    require_listable(all_plans)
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


def require_short(shares: Iterable[Iterable[Fraction | None]], terms: int) -> None:
    """Refuse to add up so many terms when their unlike denominators would make the sums too long."""
    most_digits, common = min(MAX_EXPECTED_DIGITS, MAX_SCALED_DIGITS / terms), 1
    for denominator in {number.denominator for share in shares for number in share if number is not None}:
        if log10(common := lcm(common, denominator)) > most_digits:
            raise TooLargeError("the expected payoffs have too many digits")


def _cells(tree: Tree | DraftTree, rows: Plans, columns: Plans) -> list[tuple[Fraction | None, ...]]:
    unknown = (None, None)
    sums: dict[int, tuple[Fraction | None, ...]] = {}  # the probability met so far, then the two payoffs
    leaves = list(ends(tree.root))
    reaching = cells_reaching((rows, columns), leaves)
    shares = [
        tuple(
            _times(end.probability, number) for number in (Fraction(1), *getattr(end.node, "payoffs", ()), *unknown)[:3]
        )
        for end in leaves
    ]
    if (terms := sum(map(len, reaching))) > rows.count * columns.count:
        require_short(shares, terms)
    for share, reached in zip(shares, reaching, strict=True):
        for cell in reached:
            if cell in sums:
                pairs = zip(sums[cell], share, strict=True)
                sums[cell] = tuple(None if a is None or b is None else a + b for a, b in pairs)
            else:
                sums[cell] = share
    # In a draft, a cell's leaves may not make up a whole play.
    totals = (sums.get(cell, unknown) for cell in range(rows.count * columns.count))
    return [total[1:] if total[0] == 1 else unknown for total in totals]


def matrix_data(tree: Tree | DraftTree) -> dict[str, Any]:
    """The fields of the normal form, with expected payoffs where chance moves, and None where a draft has none.

    Raises `ValueError` unless there are two players, and `TooLargeError` when the plans are too many to list.
    """
    if len(tree.players) != 2:
        raise ValueError(f"a matrix needs two players, but this game has {counted(len(tree.players), 'player')}")
    rows, columns = plans(tree)
    cells = _cells(tree, rows, columns)
    return {
        "players": tree.players,
        "strategies": (rows.names, columns.names),
        "payoffs": [cells[start : start + columns.count] for start in range(0, len(cells), columns.count)],
        "unit": tree.unit,
    }


def to_matrix(draft: DraftTree) -> DraftMatrix:
    """As much of the normal form as a draft gives."""
    return validated(DraftMatrix, matrix_data(draft))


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
