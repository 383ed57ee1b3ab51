"""Lay the outcomes out as a matrix or a tree, with the evidence for each."""

from collections.abc import Iterator, Sequence
from typing import Any

from storymatrix.game import CHANCE, limits
from storymatrix.result import Evidence
from storymatrix.script.faults import too_large
from storymatrix.script.paying import Paid
from storymatrix.script.playing import Course, Play, Turn
from storymatrix.script.statements import written
from storymatrix.script.syntax import Rational
from storymatrix.script.values import NATURE, as_operand

Layout = tuple[dict[str, Any], list[Evidence]]
_Weighted = list[tuple[Rational | None, Paid]]


def chooses_once_each(course: Course) -> bool:
    """Whether two players each make one choice in every play, knowing nothing."""
    if len(course.seats) != 2 or course.informed or course.order.after:
        return False
    if sorted(turn.pick.seat for turn in course.turns if turn.pick.seat != NATURE) != [0, 1]:
        return False
    return all(sorted(pick.seat for pick in end.picks if pick.seat != NATURE) == [0, 1] for end in course.ends)


def strategies(course: Course) -> list[tuple[str, ...]]:
    turns = sorted((turn for turn in course.turns if turn.pick.seat != NATURE), key=lambda turn: turn.pick.seat)
    for turn in turns:
        if len(turn.offer.labels) > limits.MAX_STRATEGIES:
            raise too_large("A player", limits.MAX_STRATEGIES, "strategies", turn.pick.place)
    return [turn.offer.labels for turn in turns]


def matrix(course: Course, paid: Sequence[Paid], players: Sequence[str], seats: Sequence[int]) -> Layout:
    cells: dict[tuple[str, str], _Weighted] = {}
    for end, odds, outcome in zip(course.ends, _odds(course.root, 1), paid, strict=True):
        made = {pick.seat: label for pick, label in zip(end.picks, end.path, strict=True)}
        cells.setdefault((made[seats[0]], made[seats[1]]), []).append((odds, outcome))
    rows, columns = (strategies(course)[seat] for seat in seats)
    grid = [[_expected(cells[row, column], players) for column in columns] for row in rows]
    evidence = [
        Evidence(at=(row, column), spans=cell.places, working=cell.working)
        for row, line in zip(rows, grid, strict=True)
        for column, cell in zip(columns, line, strict=True)
        if cell.working
    ]
    payoffs = [[(cell.payoffs[seats[0]], cell.payoffs[seats[1]]) for cell in line] for line in grid]
    return {"strategies": (rows, columns), "payoffs": payoffs}, evidence


def _odds(node: Turn | Play, odds: Rational | None) -> Iterator[Rational | None]:
    """The probability that chance gives each leaf."""
    if isinstance(node, Play):
        yield odds
        return
    for child, share in zip(node.nodes, node.offer.odds or [1] * len(node.nodes), strict=True):
        yield from _odds(child, None if odds is None or share is None else odds * share)


def _expected(outcomes: _Weighted, players: Sequence[str]) -> Paid:
    if len(outcomes) == 1:
        return outcomes[0][1]
    payoffs: list[Rational | None] = []
    sums = []
    for seat, player in enumerate(players):
        terms = [(odds, x) for odds, paid in outcomes if odds is not None and (x := paid.payoffs[seat]) is not None]
        total = sum(odds * x for odds, x in terms)
        payoffs.append(total if len(terms) == len(outcomes) else None)
        if len(terms) == len(outcomes):
            products = " + ".join(f"{as_operand(odds)} * {as_operand(x)}" for odds, x in terms)
            sums.append(f"{player} expects {products} = {written(total)}")
    return Paid(payoffs, tuple(sorted({place for _, paid in outcomes for place in paid.places})), ", ".join(sums))


def tree(course: Course, paid: Sequence[Paid], players: Sequence[str], seats: Sequence[int]) -> Layout:
    leaves = iter(paid)

    def laid_out(node: Turn | Play) -> dict[str, Any]:
        if isinstance(node, Play):
            payoffs = next(leaves).payoffs
            return {"payoffs": [payoffs[seat] for seat in seats]}
        branches = zip(node.offer.labels, node.offer.odds or [None] * len(node.nodes), node.nodes, strict=True)
        moves = [{"action": label, "probability": odds, "node": laid_out(child)} for label, odds, child in branches]
        player = CHANCE if node.pick.seat == NATURE else players[node.pick.seat]
        return {"player": player, "infoset": node.infoset, "moves": moves}

    ends = zip(course.ends, paid, strict=True)
    evidence = [Evidence(at=end.path, spans=leaf.places, working=leaf.working) for end, leaf in ends if leaf.working]
    return {"root": laid_out(course.root)}, evidence
