"""Ways to lay a game that was read over the expected one, each with what then differs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from storymatrix.checking.cases import Branch, Case, Turn
from storymatrix.checking.names import UNNAMED, Order, candidate_orders, first_name, match
from storymatrix.game import CHANCE, Decision, GameTree, Leaf, PayoffMatrix
from storymatrix.game.numbers import show

# Words by which a story offers a choice of unit, and words by which its payoffs may add up to more than zero.
_SHARE_WORDS = ("%", "cent", "probab", "chance")
_UNIT_WORDS = ("share", "hundred", "thousand", "000", "illion", "lakh", "crore", "pais", "penc", "penn", "dime")
_UNIT_CHOICE = re.compile("|".join([*_SHARE_WORDS, *_UNIT_WORDS, r"nickel|¢|\blac|\d ?([bckmp]|bn|cr|mn|mil)\b"]), re.I)
_WHOLE_WORDS = (*_SHARE_WORDS, "shar", "split", "divid", "total", "constant", "worth", "between them")
_SCALES = frozenset(Fraction(10) ** power for power in range(-9, 13))

Numbers = Sequence[Fraction]
Outcome = tuple[str, Numbers, Numbers]  # a place, the payoffs expected there, and those read


class Overlay(NamedTuple):
    """With no `faults` it is the expected game; with no `labels` either, under the expected names."""

    faults: list[str]
    labels: list[str]


def _listed(items: Sequence[str]) -> str:
    return f"({', '.join(items)})"


def _numbers(numbers: Numbers) -> str:
    return show(numbers[0]) if len(numbers) == 1 else _listed([show(number) for number in numbers])


def _unlike(what: str, expected: Sequence[str], found: Sequence[str]) -> str:
    return f"{what}: expected {_listed(expected)}, read {_listed(found)}"


def _payoff_faults(outcomes: list[Outcome], text: str) -> list[str]:
    """The outcomes that differ, after any one power of ten that the story's units allow."""
    scale = Fraction(1)
    if _UNIT_CHOICE.search(text):
        ratios = Counter(b / a for _, due, found in outcomes for a, b in zip(due, found, strict=True) if a)
        scale = max(_SCALES.intersection(ratios), key=ratios.__getitem__, default=scale)
    return [
        f"{place}: expected {_numbers(scaled)}, read {_numbers(found)}"
        for place, due, found in outcomes
        if (scaled := [number * scale for number in due]) != list(found)
    ]


def _sum_faults(game: PayoffMatrix, text: str) -> list[str]:
    """One number a cell stands for a zero-sum game, or a constant-sum one where the story speaks of a whole."""
    total = game.constant_sum
    if total is None:
        return ["expected one constant sum in every cell, read a general-sum game"]
    if not total or str(total) in text.replace(",", "") or any(word in text.lower() for word in _WHOLE_WORDS):
        return []
    return [f"expected a zero-sum game, read payoffs that add up to {show(total)}"]


def _cells(case: Case, game: PayoffMatrix, swapped: bool, rows: Order, columns: Order) -> Iterator[Outcome]:
    for row_name, i, due_row in zip(case.strategies[0], rows, case.payoffs or (), strict=True):
        for column_name, j, due in zip(case.strategies[1], columns, due_row, strict=True):
            found = game.payoffs[j][i][::-1] if swapped else game.payoffs[i][j]
            labels = [
                game.strategies[seat ^ swapped][k] if name == UNNAMED else first_name(name)
                for seat, (name, k) in enumerate([(row_name, i), (column_name, j)])
            ]
            yield (_listed(labels), due, found) if isinstance(due, tuple) else (_listed(labels), [due], found[:1])


def matrix_overlays(case: Case, game: PayoffMatrix) -> Iterator[Overlay]:
    seats = match(case.players, game.players)
    one_sided = case.payoffs and not isinstance(case.payoffs[0][0], tuple)
    sum_faults = _sum_faults(game, case.text) if one_sided else []
    for swapped in (False, True):
        if seats and seats[0] != swapped and not (swapped and UNNAMED in case.players):
            continue
        found = game.strategies[::-1] if swapped else game.strategies
        axes = list(zip(("rows", "columns"), case.strategies, found, strict=True))
        labels = [_unlike(*axis) for axis in axes if not match(*axis[1:])]
        if tuple(map(len, found)) != tuple(map(len, case.strategies)):
            yield Overlay(labels, [])
            continue
        if swapped or seats != [0, 1]:
            labels.insert(0, _unlike("players", case.players, game.players))
        # Unlabelled strategies have a fixed order only where the story prints a table.
        orders = [candidate_orders(due, names, case.family == "table" or UNNAMED not in due) for _, due, names in axes]
        for rows, columns in product(*orders):
            outcomes = list(_cells(case, game, swapped, rows, columns))
            yield Overlay(_payoff_faults(outcomes, case.text) + sum_faults, labels)


class _TreeWalk:
    """Both trees in step. `seats` says which player of the reading each expected player is."""

    def __init__(self, case: Case, game: GameTree, seats: Order) -> None:
        self.seats = seats
        self.cast = {first_name(name): game.players[seat] for name, seat in zip(case.players, seats, strict=True)}
        self.overlay = Overlay([], [])
        self.outcomes: list[Outcome] = []
        self.counterparts: dict[tuple[str, object], object] = {}  # of each information set, on the other side

    def visit(self, due: Branch, found: Decision | Leaf, path: tuple[str, ...]) -> None:
        while isinstance(due, Turn) and len(due.moves) == 1:
            due = next(iter(due.moves.values()))
        while isinstance(found, Decision) and len(found.moves) == 1:
            found = found.moves[0].node
        place = "after " + _listed(path) if path else "at the start"
        if isinstance(due, Turn) and isinstance(found, Decision):
            self._visit_moves(due, found, path, place)
        elif isinstance(due, Turn):
            self.overlay.faults.append(f"{place}: expected a move by {first_name(due.player)}, read an end")
        elif isinstance(found, Decision):
            self.overlay.faults.append(f"{place}: expected an end, read a move by {found.player}")
        else:
            self.outcomes.append((place, due, [found.payoffs[seat] for seat in self.seats]))

    def _visit_moves(self, due: Turn, found: Decision, path: tuple[str, ...], place: str) -> None:
        faults, actions = self.overlay.faults, [move.action for move in found.moves]
        order = match(list(due.moves), actions)
        if not order:
            same_count = len(actions) == len(due.moves)
            (self.overlay.labels if same_count else faults).append(_unlike(f"moves {place}", list(due.moves), actions))
            if not same_count:
                return
        moves = [found.moves[k] for k in order] if order else found.moves
        odds = tuple(move.probability or Fraction(0) for move in moves)
        if due.player == CHANCE:
            if odds != due.probabilities:
                faults.append(f"probabilities {place}: expected {_numbers(due.probabilities)}, read {_numbers(odds)}")
        elif found.player != self.cast[first_name(due.player)]:
            faults.append(f"{place}: expected a move by {first_name(due.player)}, read one by {found.player}")
        else:
            ours, theirs = due.infoset or path, (found.player, found.infoset)
            if self.counterparts.setdefault(("expected", ours), theirs) != theirs:
                faults.append(f"{place}: {found.player} is read as seeing a move that is hidden")
            if self.counterparts.setdefault(("read", theirs), ours) != ours:
                faults.append(f"{place}: {found.player} is read as not seeing a move that is seen")
        for (action, child), move in zip(due.moves.items(), moves, strict=True):
            self.visit(child, move.node, (*path, first_name(action)))


def tree_overlays(case: Case, tree: Turn, game: GameTree) -> Iterator[Overlay]:
    players = [] if match(case.players, game.players) else [_unlike("players", case.players, game.players)]
    if len(case.players) != len(game.players):
        yield Overlay(players, [])
    for seats in candidate_orders(case.players, game.players):
        walk = _TreeWalk(case, game, seats)
        walk.visit(tree, game.root, ())
        yield Overlay(walk.overlay.faults + _payoff_faults(walk.outcomes, case.text), players + walk.overlay.labels)
