"""A judge that answers from a story's marks, and keeps each question as an example to fit on."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, combinations, compress, product
from typing import Any

from storymatrix.fitting.lessons import Lesson
from storymatrix.fitting.marks import Mark, Marked
from storymatrix.reading.prose.board import EACH, ELSE, ME, MIRROR, OTHER, Cover, Move, union
from storymatrix.reading.prose.cast import NEW, NOBODY
from storymatrix.reading.prose.conditions import Chain
from storymatrix.reading.prose.meanings import NOTHING, UNKNOWN, Meaning
from storymatrix.reading.prose.options import Governor
from storymatrix.reading.prose.outcomes import PAYING, WIN, Rule
from storymatrix.reading.prose.search import covered, narrowed
from storymatrix.reading.prose.sketch import Piece
from storymatrix.reading.prose.spans import Found
from storymatrix.reading.prose.weights import CLASSES, Bag
from storymatrix.reading.text.story import Stretch

_WRONG = 50.0


def corrected(marked: Marked, found: Sequence[Found]) -> list[Found]:
    """The spans that were found, with the marked ones in place of those that are missed, cut up or run together."""
    marks, spans = list(marked.key.pieces), []
    for span in found:
        hit = [mark for mark in marks if mark.start < span.end and span.start < mark.end]
        alone = (
            len(hit) == 1
            and hit[0].kind == span.kind
            and sum(hit[0].start < each.end and each.start < hit[0].end for each in found) == 1
        )
        tokens = marked.story.tokens[
            min([span.start, *(mark.start for mark in hit)]) : max([span.end, *(mark.end for mark in hit)])
        ]
        if (alone or not hit) and (span.kind != "option" or sum(bool(token.amount) for token in tokens) < 2):
            spans.append(span)
    missed = [mark for mark in marks if not any(mark.start < span.end and span.start < mark.end for span in spans)]
    return [*spans, *(Found(mark.kind, mark.start, mark.end, 0.35) for mark in missed)]


class Teacher:
    """Each method with a stage's name says whether an answer is right."""

    def __init__(self, marked: Marked) -> None:
        self.marked = marked
        self.lessons: dict[str, Lesson] = defaultdict(Lesson)
        self.at = {at: mark for mark in marked.marks for at in range(mark.start, mark.end)}
        self.plans: dict[Piece, tuple[list[Governor], bool] | None] = {}
        self.distances: dict[Governor, float] = {}  # from the amount in hand
        self.unreachable: list[Piece] = []

    def classify(self, stage: str, about: Sequence[Any], bags: Sequence[Bag]) -> list[list[float]]:
        due = (getattr(self, f"_{stage}")(each) for each in about)
        return [
            self._taught(stage, [bag], [name == right for name in CLASSES[stage]])
            for right, bag in zip(due, bags, strict=True)
        ]

    def rank(self, stage: str, about: Any, answers: Sequence[Any], bags: Sequence[Bag]) -> list[float]:
        right: list[bool] = getattr(self, f"_{stage}")(about, answers)
        costs = self._taught(stage, bags, right, self._converse(about[0], answers, right) if stage == "payee" else ())
        if stage in ("condition", "partner"):  # follow one chain alone
            plan = self.plans[about[0]]
            due = plan[0][len(about[1])] if plan and len(about[1]) < len(plan[0]) else None
            return [0.0 if each is due else _WRONG for each in answers]
        return costs

    def _taught(self, stage: str, bags: Sequence[Bag], right: list[bool], allowed: Collection[int] = ()) -> list[float]:
        if any(right) and not all(right):
            self.lessons[stage].add(bags, [each or at in allowed for at, each in enumerate(right)])
        first = right.index(True) if any(right) else 0
        return [0.0 if at == first else _WRONG for at in range(len(right))]

    def _mark(self, piece: Piece) -> Mark | None:
        marks = (self.at.get(at) for at in range(piece.start, piece.end))
        return next((mark for mark in marks if mark and mark.kind == piece.kind), None)

    # Classes

    def _trouble(self, sentence: Stretch) -> str:
        marks = (self.at.get(at) for at in range(*sentence))
        return next((mark.tag[1:] or "unread" for mark in marks if mark and mark.kind == "trouble"), "none")

    def _rows(self, piece: Piece) -> str:
        mark = self._mark(piece)
        return "yes" if mark and mark.tag.endswith("!") else "no"

    def _order(self, _: None) -> str:
        return self.marked.order

    def _sum(self, _: None) -> str:
        return self.marked.sum_kind

    def _menu(self, moves: tuple[tuple[int, int], tuple[int, int]]) -> str:
        (player, one), (_, other) = moves
        menus = [{*menu.options} & {one, other} for menu in self.marked.key.board.menus if menu.player == player]
        return "same" if {one, other} in menus else "new" if {one} in menus and {other} in menus else ""

    def _role(self, piece: Piece) -> str:
        mark = self._mark(piece)
        return self.marked.key.payments[mark].role if mark else "none"

    def _halved(self, piece: Piece) -> str:
        mark = self._mark(piece)
        return "" if not mark else "yes" if self.marked.key.payments[mark].half else "no"

    def _mirrored(self, about: tuple[Piece, Chain]) -> str:
        plan = self.plans[about[0]]
        return "" if not plan else "yes" if plan[1] else "no"

    # Rankings

    def _among(self, due: int | None, answers: Sequence[Any]) -> list[bool]:
        answer = NOBODY if due is None else due if due in answers else NEW
        return [each == answer for each in answers]

    def _cast(self, piece: Piece, answers: Sequence[Any]) -> list[bool]:
        mark = self._mark(piece)
        return self._among(self.marked.key.who[mark.tag[0]] if mark else None, answers)

    def _option(self, piece: Piece, answers: Sequence[Any]) -> list[bool]:
        mark = self._mark(piece)
        return self._among(self.marked.key.mentions[mark][0][1] if mark else None, answers)

    def _chooser(self, piece: Piece, answers: Sequence[int]) -> list[bool]:
        mark = self._mark(piece)
        return [bool(mark and self.marked.key.mentions[mark][0][0] == each) for each in answers]

    def _leader(self, _: None, answers: Sequence[int]) -> list[bool]:
        return [each == self.marked.key.board.menus[0].player for each in answers]

    def _test(self, piece: Piece, answers: Sequence[Meaning]) -> list[bool]:
        key, mark = self.marked.key, self._mark(piece)
        due = key.tests[mark] if mark else NOTHING
        named = (ELSE, MIRROR, NOTHING, UNKNOWN)
        right = [
            each.value == due
            or (
                due not in named
                and each.value not in named
                and key.board.values(due) == key.board.values(str(each.value))
            )
            for each in answers
        ]
        return right if any(right) else self._unknown(piece, answers)

    def _term(self, piece: Piece, answers: Sequence[Meaning]) -> list[bool]:
        key, mark = self.marked.key, self._mark(piece)
        if not mark:
            return [False] * len(answers)
        due = key.rules[mark]
        places = [
            (bit, payee) for payee, cells in enumerate(due.cover) for bit in range(key.board.size) if cells >> bit & 1
        ][:40]

        def agrees(value: Any) -> bool:
            if not isinstance(due.value, str) or not isinstance(value, str) or {value, due.value} & {WIN, UNKNOWN}:
                return bool((value if isinstance(value, str) else abs(value)) == due.value)
            rule = Rule(due.role, due.cover, value, due.factor)
            return all(rule.at(key.board, *place) == due.at(key.board, *place) for place in places)

        right = [agrees(each.value) for each in answers]
        return right if any(right) else self._unknown(piece, answers)

    def _unknown(self, piece: Piece, answers: Sequence[Meaning]) -> list[bool]:
        self.unreachable.append(piece)
        return [each.value == UNKNOWN for each in answers]

    def _condition(self, about: tuple[Piece, Chain], answers: Sequence[Governor | None]) -> list[bool]:
        piece, so_far = about
        if not so_far:
            pool = [each for each in answers if each]
            self.distances = {each: _distance(piece, each, pool) for each in pool}
            self.plans[piece] = min(self._plans(piece), key=lambda plan: self._cost(piece, *plan), default=None)
            self.unreachable += [] if self.plans[piece] else [piece]
        if not (plan := self.plans[piece]):
            return [False] * len(answers)
        if len(so_far) == len(plan[0]):
            return [each is None for each in answers]
        due, far = plan[0][len(so_far)], self.distances
        return [bool(each and each.label == due.label and abs(far[each] - far[due]) < 3) for each in answers]

    _partner = _condition

    def _payee(self, about: tuple[Piece, Chain], answers: Sequence[tuple[int, str]]) -> list[bool]:
        piece, links = about
        plan, mark = self.plans[piece], self._mark(piece)
        if not plan or not mark:
            return [False] * len(answers)
        due, payment = self.marked.key.rules[mark].cover, self.marked.key.payments[mark]
        sign = "-" if payment.sign == "-" and payment.value else "+"
        return [each == sign and self._cover(links, who, plan[1]) == due for who, each in answers]

    def _converse(self, piece: Piece, answers: Sequence[tuple[int, str]], right: list[bool]) -> list[int]:
        """Where the sum is zero, "Ann loses 3 to Bob" may as well be Bob's gain."""
        words = {token.lower for token in self.marked.story.tokens[piece.end : piece.end + 4]}
        if self.marked.sum_kind != "zero" or not words & {"to", "from"} or piece.head.kind[:4] in ("NUM-", "NUM+"):
            return []
        due = [(1 - who, "-" if sign == "+" else "+") for who, sign in compress(answers, right) if who < 2]
        return [at for at, each in enumerate(answers) if each in due]

    def _cover(self, links: Sequence[Governor], payee: int, mirrored: bool) -> Cover:
        key, ordered = self.marked.key, sorted(links, key=lambda each: each.piece.at)
        cover = covered(key.board, tuple(each.label for each in ordered), payee, mirrored)
        relative = [(each.piece.start, each.label) for each in ordered if each.label in (ELSE, MIRROR)]
        earlier = (
            [
                (mark.start, union(rule.cover))
                for mark, rule in key.rules.items()
                if rule.role in PAYING and ELSE not in key.payments[mark].tests
            ]
            if relative
            else []
        )
        return narrowed(key.board, cover, relative, earlier)

    def _plans(self, piece: Piece) -> Iterator[tuple[list[Governor], bool]]:
        """The chains, nearest first, that pay just where the marks do; and whether each must be mirrored."""
        key, mark = self.marked.key, self._mark(piece)
        if not mark:
            return
        due, payee = key.rules[mark].cover, key.payments[mark].payee
        payees = [payee] if payee < EACH else [EACH, ME, OTHER, *range(key.size)]
        for mirrored in (
            (False, True)
            if payee >= EACH and key.size == 2 and self.marked.story.cues & {"MIRROR", "SYMMETRIC"}
            else (False,)
        ):
            for rows in self._fitting(due, key.payments[mark].moves, mirrored):
                sample = [row[min(rows[:at].count(row), len(row) - 1)] for at, row in enumerate(rows)]
                if any(self._cover(sample, each, mirrored) == due for each in payees):
                    chains = (links for links in product(*rows) if len(set(links)) == len(rows))
                    yield from ((sorted(links, key=self.distances.__getitem__), mirrored) for links in chains)

    def _fitting(self, due: Cover, moves: Sequence[Move], mirrored: bool) -> Iterator[tuple[list[Governor], ...]]:
        """Sets of labels that hold wherever an amount is paid, each label with its nearest mentions."""
        fits: dict[object, list[Governor]] = defaultdict(list)
        for each in sorted(self.distances, key=self.distances.__getitem__):
            if each.label in (*fits, *moves) or union(due) & ~union(self._cover([each], EACH, mirrored)) == 0:
                fits[each.label].append(each)
        rows = [row[:2] for row in fits.values()]
        rows += [row for row in rows if len(row) > 1 and row[0].label[0] == ME and len(fits) < 3]
        longest = max(2, len(self.marked.key.board.menus), len(moves))
        return chain.from_iterable(combinations(rows[:7], size) for size in range(longest + 1))

    def _cost(self, amount: Piece, links: list[Governor], mirrored: bool) -> float:
        places = [each.piece.at for each in links]
        straddles = bool(places) and min(places) < amount.at < max(places)
        return sum(self.distances[each] + 1 for each in links) + 5 * straddles + 6 * mirrored


def _chooser_of(governor: Governor) -> object:
    return "test" if isinstance(governor.label, str) else governor.label[0]


def _distance(amount: Piece, governor: Governor, pool: Sequence[Governor | None]) -> float:
    """How unlikely a reader is to take this mention, of several with its label, as the condition."""
    low, high = sorted((amount.at, governor.piece.at))
    contrary = sum(
        low < each.piece.at < high and _chooser_of(each) == _chooser_of(governor) != ME for each in pool if each
    )
    return (
        12 * abs(amount.sentence - governor.piece.sentence)
        + 8 * contrary
        + (high - low) / 4
        + (governor.piece.at > amount.at)
    )
