"""Join a pasted table with the prose around it, which may confirm it, contradict it or add an order of moves."""

from collections.abc import Sequence
from typing import Any

from storymatrix.game import PayoffMatrix
from storymatrix.reading import messages
from storymatrix.reading.cast import cast_of
from storymatrix.reading.order import Timing, check_plain, timing
from storymatrix.reading.parts import divide
from storymatrix.reading.prose import Attempt, read_prose, unanswered
from storymatrix.reading.result import Evidence, Mark, Reading
from storymatrix.reading.seating import seat
from storymatrix.reading.sentences import Sentence
from storymatrix.reading.tables import Table
from storymatrix.reading.tag import parse


def without(table: Table, text: str) -> str:
    """The text with the table blanked, every other character in its place."""
    for start, end in table.blocks:
        text = text[:start] + ".\n".ljust(end - start)[: end - start] + text[end:]
    return text


def read_table(table: Table, sentences: Sequence[Sentence], row_player: str | None) -> tuple[Reading, Attempt | None]:
    if table.doubts and sentences:
        told, attempt = read_prose(sentences, row_player)
        if told.game and (table.problems or _numbers(told.game.model_dump()) == _numbers(_matrix(table, [0, 1]))):
            return told, attempt
        if isinstance(told.game, PayoffMatrix):
            return Reading(problems=(messages.table_disagrees(table.blocks[0]),)), attempt
    cast = cast_of(table.players, sentences)
    parsed = parse(sentences, cast)
    before = sum(sentence.span[0] < table.blocks[0][0] for sentence in sentences)
    parts = divide(parsed, told_at=before)
    order = timing(parts)
    problems = (*table.problems, *table.doubts)
    seats, seating = seat(table.players, table.owner, row_player, is_tree=False)
    if row_player is None and seats[0] == 0:
        seating = [messages.assumed("table-row", table.players[0])]
    game: dict[str, Any] = _matrix(table, seats)
    if order.ordered and not problems:
        seats, seating = _in_turn(order), [messages.assumed("move-seen")] * (not order.seen and not order.blind)
        game = _tree(table, seats, hidden=bool(order.blind))
    cells = [((i, j), cell) for i, row in enumerate(table.cells) for j, cell in enumerate(row) if cell]
    cells.sort(key=lambda pair: [pair[0][side] for side in seats])
    evidence = [
        Evidence(at=tuple(table.strategies[side][at[side]] for side in seats), spans=(cell.span,), working=cell.working)
        for at, cell in cells
    ]
    reading = {
        "draft" if problems else "game": game if all(table.strategies) else None,
        "evidence": evidence,
        "assumptions": [*seating, *table.assumptions],
        "problems": problems,
        "marks": [Mark(kind="amount", span=span) for span in sorted({cell.span for _, cell in cells})],
        "unanswered": unanswered(parts),
    }
    return Reading.model_validate(reading), None


def _in_turn(order: Timing) -> list[int]:
    check_plain(order, 2)
    if order.leader is None:
        raise messages.unread("order", order.words)
    return [order.leader, 1 - order.leader]


def _matrix(table: Table, seats: Sequence[int]) -> dict[str, Any]:
    rows = zip(*table.cells, strict=True) if seats[0] else table.cells
    return {
        "form": "matrix",
        "players": [table.players[side] for side in seats],
        "strategies": [table.strategies[side] for side in seats],
        "payoffs": [[[cell.payoffs[side] if cell else None for side in seats] for cell in row] for row in rows],
        "unit": table.unit,
    }


def _tree(table: Table, seats: Sequence[int], hidden: bool) -> dict[str, Any]:
    """The table with one player moving first. Payoffs keep the table's order of players."""
    matrix = _matrix(table, seats)
    (first, second), (openings, replies) = matrix["players"], matrix["strategies"]
    moves = []
    for at, (opening, row) in enumerate(zip(openings, matrix["payoffs"], strict=True)):
        leaves = [{"action": reply, "node": {"payoffs": [cell[side] for side in seats]}} for reply, cell in zip(replies, row, strict=True)]
        moves.append({"action": opening, "node": {"player": second, "infoset": str(2 if hidden else 2 + at), "moves": leaves}})
    return {"form": "tree", "players": table.players, "root": {"player": first, "infoset": "1", "moves": moves}, "unit": table.unit}


def _numbers(game: dict[str, Any]) -> list[list[str]]:
    """A game's cells, whatever their order and orientation."""
    return sorted(sorted(map(str, cell)) for row in game.get("payoffs", ()) for cell in row)
