"""Run the stages on a story, and collect its rival readings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from storymatrix.reading.prose.board import EACH, Board
from storymatrix.reading.prose.cast import Cast, find_cast
from storymatrix.reading.prose.claims import Claim, Claims
from storymatrix.reading.prose.conditions import Conditions
from storymatrix.reading.prose.meanings import UNKNOWN, Meanings
from storymatrix.reading.prose.menus import Order, boards, find_order
from storymatrix.reading.prose.options import Choices, Fork, Governor, find_options
from storymatrix.reading.prose.outcomes import PAYING, WIN, Rule, Table, settle
from storymatrix.reading.prose.search import Path, Pick, search
from storymatrix.reading.prose.sections import asserted
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.subjects import Subjects
from storymatrix.reading.prose.tree import Shape
from storymatrix.reading.prose.units import scaled
from storymatrix.reading.prose.weights import CLASSES, Bag, Judge, Scorer, band
from storymatrix.reading.text.story import Stretch

BOUND = 9.0  # no reading that costs more is looked for
LEAD = 6.0  # nor any that costs this much more than a whole one
_FORKS = 2
_LARGE = 300  # cells; on a larger board only the likeliest senses are tried


@dataclass
class Proposal:
    """What the stages make of a story, given one set of options."""

    subjects: Subjects
    choices: Choices
    order: Order
    governors: list[Governor]
    claims: list[Claim]
    boards: list[tuple[float, Board]]
    sums: dict[str, float]  # the cost of each way to complete a cell


@dataclass
class Candidate:
    """One reading: a sense for each amount, on one board."""

    proposal: Proposal
    path: Path
    cost: float
    shape: Shape
    unit: str | None  # None if the amounts are not on one footing

    @property
    def table(self) -> Table:
        return self.shape.table

    @property
    def sketch(self) -> Sketch:
        return self.subjects.sketch

    @property
    def subjects(self) -> Subjects:
        return self.proposal.subjects

    @property
    def choices(self) -> Choices:
        return self.proposal.choices

    @cached_property
    def picks(self) -> list[Pick]:
        return [pick for pick, _ in self.path.picks]

    @cached_property
    def remarks(self) -> list[list[Piece]]:
        """The statements that give no payoff."""
        paying = {pick.piece.sentence for pick in self.picks}
        rows = ([*row] for at, row in groupby(asserted(self.sketch), lambda piece: piece.sentence) if at not in paying)
        return [row for row in rows if row[-1].symbol != "?"]

    @cached_property
    def notes(self) -> set[Piece]:
        """The words of the remarks that follow the first option, and have no option and no number."""
        later = (row for row in self.remarks if row[0].at > self.choices.options[0].mentions[0].at)
        return {piece for row in later if all(each.kind not in ("option", "amount") for each in row) for piece in row}

    @cached_property
    def said(self) -> set[tuple[int, object]]:
        """Each label that governs an amount, with the sentence that gives it."""
        return {(each.piece.sentence, label) for each, label in self.path.labels.items()}

    @cached_property
    def is_whole(self) -> bool:
        return self.table.is_whole and self.shape.is_sound

    @cached_property
    def game(self) -> object:
        """What two readings have in common if they give the same game."""
        options = self.choices.options
        keys = [(option.mentions[0].at, worth) for option, worth in zip(options, self.table.board.worths, strict=True)]
        routes = {tuple((who, keys[option]) for who, option in route): bit for route, bit in self.shape.leaves.items()}
        return {route: self.table.values[bit] for route, bit in routes.items()}, list(self.table.odds.values())


@dataclass
class Attempt:
    sketch: Sketch
    cast: Cast
    proposal: Proposal
    spent: dict[str, list[float]]  # the cost of each stage's likeliest answers
    plain: Candidate | None = None  # the likeliest sense of each amount, whether or not they make a game
    wholes: list[Candidate] = field(default_factory=list)  # the cheapest reading that is a game, and its closest rival


def propose(sketch: Sketch, cast: Cast, judge: Judge, fork: Fork | None = None) -> Proposal:
    subjects = Subjects(sketch, cast)
    choices = find_options(subjects, judge, fork)
    order = find_order(subjects, choices, judge)
    meanings = Meanings(subjects, choices, judge)
    mentions = [each for each in choices.mentions if each.piece not in choices.ranges]
    governors = sorted([*mentions, *meanings.tests()], key=lambda each: each.piece.at)
    claims = Claims(subjects, meanings, Conditions(sketch, governors, order.kind, judge), judge).find()
    linked = {each for claim in claims if claim.idle for each in claim.senses[0].chain}
    rivals = boards(subjects, choices, order, linked, judge)
    [sums] = judge.classify("sum", [None], [_sum_bag(sketch, claims)])
    return Proposal(subjects, choices, order, governors, claims, rivals, dict(zip(CLASSES["sum"], sums, strict=True)))


def attempt(sketch: Sketch, judge: Scorer) -> Attempt:
    cast = find_cast(sketch, judge)
    proposal = propose(sketch, cast, judge)
    found = Attempt(sketch, cast, proposal, {stage: [*costs] for stage, costs in judge.spent.items()})
    for cost, board in found.proposal.boards[:1]:
        plain = search(board, found.proposal.claims, float("inf"), None)
        found.plain = next((_candidate(found.proposal, board, cost, path, plainly=True) for path in plain), None)
    _add_wholes(found, found.proposal)
    for cost, fork in sorted(found.proposal.choices.forks, key=lambda pair: pair[0])[:_FORKS]:
        if cost < (found.wholes[0].cost if found.wholes else BOUND) - 1 and cost < 4 and len(sketch.pieces) < 600:
            _add_wholes(found, propose(sketch, cast, judge, fork))
    return found


def _add_wholes(found: Attempt, proposal: Proposal) -> None:
    for cost, board in proposal.boards:
        if cost < _bound(found):
            for candidate in _wholes(found, proposal, board, cost):
                first, *others = sorted([*found.wholes, candidate], key=lambda each: each.cost)
                found.wholes = [first, *[each for each in others if each.game != first.game][:1]]


def _bound(found: Attempt) -> float:
    if len(found.wholes) == 2:
        return found.wholes[1].cost
    return min(BOUND + LEAD / 2, found.wholes[0].cost + LEAD) if found.wholes else BOUND


def _wholes(found: Attempt, proposal: Proposal, board: Board, cost: float) -> Iterator[Candidate]:
    bound = _bound(found) - cost if board.size <= _LARGE else 1.0
    for path in search(board, proposal.claims, bound, _excepting(found.sketch))[: 2 + 4 * _LARGE // board.size]:
        extras = any(pick.sense.role not in PAYING or pick.sense.value == WIN for pick, _ in path.picks)
        if cost + path.cost < _bound(found) and (extras or path.reaches == board.every):
            candidate = _candidate(proposal, board, cost, path)
            if candidate.is_whole and candidate.cost < _bound(found):
                yield candidate


def _excepting(sketch: Sketch) -> frozenset[int]:
    pairs = zip(sketch.story.tokens, sketch.story.tokens[1:], strict=False)
    return frozenset(token.sentence for before, token in pairs if "EXCEPT" in token.cues and "NOT" not in before.cues)


def _candidate(proposal: Proposal, board: Board, cost: float, path: Path, plainly: bool = False) -> Candidate:
    sketch, sums = proposal.subjects.sketch, proposal.sums
    excepting = _excepting(sketch)
    rules = [
        Rule(
            pick.sense.role,
            cover,
            pick.sense.value,
            pick.sense.factor,
            excepts=pick.piece.sentence in excepting,
            spans=(sketch.span(pick.piece), *(sketch.span(each.piece) for each in pick.sense.chain)),
        )
        for pick, cover in path.picks
        if pick.sense.value != UNKNOWN
    ]
    written = [pick.piece.head.amount for pick, _ in path.picks if pick.sense.value != UNKNOWN]
    rules, unit = scaled(rules, written, [option.worth for option in proposal.choices.options])
    table = settle(board, rules, "pairs")
    kind = min(sums if plainly else ("zero", "share"), key=sums.__getitem__)
    if not table.is_whole and kind != "pairs":
        table = settle(board, rules, kind)
        cost += sums[kind] - min(sums.values())
    return Candidate(proposal, path, cost + path.cost, Shape(table, proposal.order.kind), unit)


def _sum_bag(sketch: Sketch, claims: Sequence[Claim]) -> Bag:
    paying = [(claim.piece, claim.senses[0]) for claim in claims if claim.idle and claim.senses]
    chains = [frozenset(sense.chain) for _, sense in paying]
    lone = [
        (piece, sense)
        for (piece, sense), chain in zip(paying, chains, strict=True)
        if chains.count(chain) == 1 and sense.payee != EACH and sense.value
    ]
    totals = {
        sum(
            sense.value * sense.factor
            for (_, sense), each in zip(paying, chains, strict=True)
            if each == chain and not isinstance(sense.value, str)
        )
        for chain in chains
        if chains.count(chain) == 2
    }
    bag = {f"lone={band(len(lone) / (len(paying) or 1), 0.01, 0.3, 0.6, 0.99)}", f"lone={min(len(lone), 3)}"}
    adding = "none" if not totals else "zero" if totals == {0} else "whole" if totals <= {1, 100} else "other"
    bag.add(f"pairs-add-to={adding}")
    bag.add(f"payees={sorted({sense.payee for _, sense in lone})}|losses={any(sense.factor < 0 for _, sense in lone)}")
    bag |= {f"each-gets={sense.value == 0}" for _, sense in paying if sense.payee == EACH}
    bag |= {f"lone={piece.head.kind}|{sense.role}" for piece, sense in lone}
    bag |= {f"role={sense.role}" for _, sense in paying}
    bag |= {f"lone={sketch.left(piece, 2)}|{sketch.right(piece, 1)}" for piece, _ in lone}
    whole = Stretch(0, len(sketch.story.tokens))
    return Bag([*sorted(bag), *sketch.story.vocabulary(whole)], whole)
