"""Put cells together as a matrix or a tree, or as the draft of one."""

from collections.abc import Sequence
from typing import Any

from storymatrix.reading.evaluating.layout import Branch
from storymatrix.reading.evaluating.ledger import Cell
from storymatrix.reading.grounding.board import Board
from storymatrix.result import Evidence

Data = dict[str, Any]


def matrix(board: Board, cells: Sequence[Cell], row: int, unit: str | None) -> Data:
    seats = [row, 1 - row]
    payoffs = {(cell.outcome[row], cell.outcome[1 - row]): [cell.payoffs[seat] for seat in seats] for cell in cells}
    rows, columns = ([option.label for option in board.menus[seat].options] for seat in seats)
    return {
        "form": "matrix",
        "players": [board.players[seat] for seat in seats],
        "strategies": [rows, columns],
        "payoffs": [[payoffs[i, j] for j in range(len(columns))] for i in range(len(rows))],
        "unit": unit,
    }


def tree(board: Board, root: Branch, cells: Sequence[Cell], seats: Sequence[int], unit: str | None) -> Data:
    leaves = iter(cells)

    def node(branch: Branch) -> Data:
        if branch.menu is None:
            payoffs = next(leaves).payoffs
            return {"payoffs": [payoffs[seat] for seat in seats]}
        menu = board.menus[branch.menu]
        moves: list[Data] = [
            {"action": menu.options[option].label, "node": node(below)} for option, below in branch.moves
        ]
        for move, odds in zip(moves, menu.offer.odds if menu.offer else (), strict=False):
            move["probability"] = odds
        return {"player": board.name(menu.player), "infoset": branch.infoset, "moves": moves}

    return {"form": "tree", "players": [board.players[seat] for seat in seats], "root": node(root), "unit": unit}


def evidence(board: Board, cells: Sequence[Cell], seats: Sequence[int], by_seat: bool) -> list[Evidence]:
    """One entry for each cell with a payoff: by row and column, or by the moves that lead to it."""
    known = [cell for cell in cells if cell.entries and any(payoff is not None for payoff in cell.payoffs)]
    if by_seat:
        known.sort(key=lambda cell: [cell.outcome[seat] for seat in seats])
    return [
        Evidence(
            at=tuple(
                board.menus[menu].options[cell.outcome[menu]].label for menu in (seats if by_seat else cell.outcome)
            ),
            spans=cell.spans,
            working=cell.working(board.players, seats),
        )
        for cell in known
    ]
