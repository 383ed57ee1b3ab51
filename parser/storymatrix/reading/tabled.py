"""Join a pasted table with the prose around it, which may confirm it, contradict it or add an order of moves."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import Any

from storymatrix.game import PayoffMatrix
from storymatrix.reading import messages
from storymatrix.reading.attempt import Attempt
from storymatrix.reading.casting.cast import cast_of
from storymatrix.reading.cleaning.sentences import Sentence, split
from storymatrix.reading.framing.order import Timing, check_plain, timing
from storymatrix.reading.old_prose import read_prose
from storymatrix.reading.seating import seat
from storymatrix.reading.surveying.asides import check_around_table
from storymatrix.reading.surveying.lines import Line, lines
from storymatrix.reading.surveying.parts import Parts, divide, is_question
from storymatrix.reading.tables import Opening, Table, find_table
from storymatrix.result import Assumption, Evidence, Mark, Reading, Span

Data = dict[str, Any]


def read_table(text: str, row_player: str | None) -> Reading | None:
    """The reading of a text that holds a table, or None if it holds none."""
    table = find_table(text)
    return _joined(table, split(table.blanked(text)), row_player)[0] if table else None


def _joined(table: Table, sentences: Sequence[Sentence], row_player: str | None) -> tuple[Reading, Attempt | None]:
    if table.doubts and sentences:
        attempt = read_prose(sentences, row_player)
        told = attempt.reading
        if told.game and (table.problems or _numbers(told.game.model_dump()) == _numbers(_matrix(table, [0, 1]))):
            return told, attempt
        if isinstance(told.game, PayoffMatrix):
            return Reading(problems=(messages.table_disagrees(table.blocks[0]),)), attempt
    parsed = lines(sentences, cast_of(table.players, sentences))
    before = sum(sentence.span[0] < table.blocks[0][0] for sentence in sentences)
    first = _first_question(parsed, before)
    problems = (*table.problems, *table.doubts)
    if not problems:
        check_around_table(first.story, [label for side in table.strategies for label in side])
    seats, assumptions = seat(table.players, table.owner, row_player, is_tree=False)
    if row_player is None and seats[0] == 0:
        assumptions = [messages.assumed("table-row", table.players[0])]
    game = _matrix(table, seats)
    if not problems and (in_turn := _in_turn(table, first)):
        game, seats, assumptions = in_turn
    evidence = _evidence(table, seats)
    parts = divide(parsed, told_at=before)
    parts.later = [each for each in parts.later if not any(each is answered for answered in first.base)]
    reading = {
        "draft" if problems else "game": game if all(table.strategies) else None,
        "evidence": evidence,
        "assumptions": [*assumptions, *table.assumptions],
        "problems": problems,
        "marks": [Mark(kind="amount", span=span) for span in sorted({each.spans[0] for each in evidence})],
        "unanswered": parts.unanswered,
    }
    return Reading.model_validate(reading), None


def _first_question(parsed: Sequence[Line], before: int) -> Parts:
    """The story and its first question, wherever they stand; `before` sentences precede the table."""
    questions = [at for at, line in enumerate(parsed) if is_question(line) and not _points_ahead(line)]
    parts = Parts()
    for at, line in enumerate(parsed):
        if questions and at > questions[0]:
            supposes = line.sentence.starts("SUPPOSING") or questions[0] >= before
            if at in questions or line.sentence.numbered or (supposes and at < questions[-1]):
                break
        if at not in questions:
            parts.story.append(line)
        elif _goes_on_to_a_variant(line):
            continue
        else:
            parts.asked.append(line)
        parts.base.append(line)
    return parts


def _goes_on_to_a_variant(question: Line) -> bool:
    """Like "Find the equilibrium, and say how it would change if ...", whose variant is no part of the game."""
    return any("VARIES" in token.tags for token in dropwhile(lambda token: token.word != "and", question.tokens))


def _points_ahead(line: Line) -> bool:
    return line.sentence.stop != "?" and line.has("POINTSAHEAD")


def _in_turn(table: Table, first: Parts) -> tuple[Data, list[int], list[Assumption]] | None:
    """The tree, its players in their order of moving, and what it assumes; None if they move at once."""
    turns = [turn for turn in table.turns if any(_overlap(turn.span, each.sentence.span) for each in first.base)]
    leaders = {turn.leader for turn in turns} - {None}
    if table.opening:
        if leaders:
            raise messages.unread("order", first.base[0].sentence.tokens)
        return _after_opening(table, table.opening), [0, 1], []
    if not turns:
        return None
    order = _supposed(timing(first))
    if not order.ordered and not leaders:
        return None
    check_plain(order, 2)
    leaders |= {order.leader} - {None}
    if not leaders and order.blind:
        return None
    if len(leaders) != 1 or (leader := leaders.pop()) is None:
        raise messages.unread("order", order.words or first.base[0].sentence.tokens)
    seats = [leader, 1 - leader]
    assumptions = [] if order.seen or order.blind else [messages.assumed("move-seen")]
    return _tree(table, _moves(table, seats, hidden=bool(order.blind))), seats, assumptions


def _overlap(a: Span, b: Span) -> bool:
    return a[0] < b[1] and b[0] < a[1]


def _supposed(order: Timing) -> Timing:
    """ "They choose at once. Suppose that Ann moves first": the later words hold."""
    earlier = [bool(order.words) and parsed.tokens[-1].at < order.words[0].at for parsed, _ in order.blind]
    at_once = all(parsed.sentence.has("ATONCE") for parsed, _ in order.blind)
    return replace(order, blind=[]) if all(earlier) and at_once else order


def _evidence(table: Table, seats: Sequence[int]) -> list[Evidence]:
    cells = [((i, j), cell) for i, row in enumerate(table.cells) for j, cell in enumerate(row) if cell]
    if seats[0]:
        cells.sort(key=lambda pair: pair[0][::-1])
    paths = [(tuple(table.strategies[side][at[side]] for side in seats), cell) for at, cell in cells]
    if (opening := table.opening) and not table.problems and not table.doubts:
        way_in = next(action for action in opening.actions if action != opening.way_out)
        paths = [((opening.way_out,), opening.cell), *(((way_in, *path), cell) for path, cell in paths)]
    return [Evidence(at=path, spans=(cell.span,), working=cell.working) for path, cell in paths]


def _matrix(table: Table, seats: Sequence[int]) -> Data:
    rows = zip(*table.cells, strict=True) if seats[0] else table.cells
    return {
        "form": "matrix",
        "players": [table.players[side] for side in seats],
        "strategies": [table.strategies[side] for side in seats],
        "payoffs": [[[cell.payoffs[side] if cell else None for side in seats] for cell in row] for row in rows],
        "unit": table.unit,
    }


def _tree(table: Table, root: Data) -> Data:
    return {"form": "tree", "players": table.players, "root": root, "unit": table.unit}


def _moves(table: Table, seats: Sequence[int], hidden: bool, infoset: int = 1) -> Data:
    """The table with one player moving first. Payoffs keep the table's order of players."""
    matrix = _matrix(table, seats)
    (first, second), (openings, replies) = matrix["players"], matrix["strategies"]
    moves = []
    for at, (opening, row) in enumerate(zip(openings, matrix["payoffs"], strict=True)):
        leaves = [
            {"action": reply, "node": {"payoffs": [cell[side] for side in seats]}}
            for reply, cell in zip(replies, row, strict=True)
        ]
        node = {"player": second, "infoset": str(infoset + 1 + (0 if hidden else at)), "moves": leaves}
        moves.append({"action": opening, "node": node})
    return {"player": first, "infoset": str(infoset), "moves": moves}


def _after_opening(table: Table, opening: Opening) -> Data:
    way_out, way_in = {"payoffs": opening.cell.payoffs}, _moves(table, [0, 1], hidden=True, infoset=2)
    moves = [{"action": each, "node": way_out if each == opening.way_out else way_in} for each in opening.actions]
    return _tree(table, {"player": table.players[opening.player], "infoset": "1", "moves": moves})


def _numbers(game: Data) -> list[list[str]]:
    """A game's cells, whatever their order and orientation."""
    return sorted(sorted(map(str, cell)) for row in game.get("payoffs", ()) for cell in row)
