"""Let the grid choose: find the cheapest senses of the amounts that pay no outcome twice.

A beam takes the amounts in order. A mention keeps the label that it is first given.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from storymatrix.reading.prose.board import ELSE, ME, MIRROR, OTHER, Board, Cover, Move, union
from storymatrix.reading.prose.claims import Claim, Sense
from storymatrix.reading.prose.meanings import UNKNOWN
from storymatrix.reading.prose.menus import fitting
from storymatrix.reading.prose.options import Governor
from storymatrix.reading.prose.outcomes import PAYING
from storymatrix.reading.prose.sketch import Piece

Label = Move | str
_WIDTH = 32
_WORK = 800  # the beam narrows for a story with many amounts, so that width times amounts stays below this
_LABELS = 3  # tried for each mention
_PICKS = 30  # tried for each amount


@dataclass(frozen=True, eq=False)
class Pick:
    """A sense of an amount, with a label for each of its governors."""

    claim: Claim
    sense: Sense
    labels: tuple[tuple[Governor, Label, float], ...]
    cover: Cover  # before "otherwise" or "the opposite case" narrows it

    @property
    def piece(self) -> Piece:
        return self.claim.piece

    @cached_property
    def worth(self) -> int:
        return hash((self.sense.role, self.sense.value, self.sense.factor))

    @cached_property
    def relative(self) -> list[tuple[int, Label]]:
        return [(each.piece.at, label) for each, label, _ in self.labels if label in (ELSE, MIRROR)]


class Path(NamedTuple):
    cost: float
    picks: tuple[tuple[Pick, Cover], ...]
    labels: dict[Governor, Label]
    paid: Cover

    @property
    def reaches(self) -> int:
        return union(self.paid)


@lru_cache(maxsize=2048)
def covered(board: Board, labels: tuple[Label, ...], payee: int, mirrored: bool) -> Cover:
    """`labels` are in the order of the text: the first unnamed chooser is ME, and any later one OTHER."""
    if mirrored and board.menus[-1].options != board.menus[-2].options:
        return (0,) * board.players
    moves = [label for label in labels if not isinstance(label, str)]
    first = next((at for at, (who, _) in enumerate(moves) if who == ME), 0)
    seated = [(OTHER if who == ME and at > first else who, option) for at, (who, option) in enumerate(moves)]
    tests = [label for label in labels if isinstance(label, str) and label not in (ELSE, MIRROR, UNKNOWN)]
    return board.cover(seated, tests, payee, mirrored) if UNKNOWN not in labels else (0,) * board.players


def narrowed(
    board: Board, cover: Cover, relative: Sequence[tuple[int, Label]], earlier: Sequence[tuple[int, int]]
) -> Cover:
    """`earlier` has the place and the cells of each payoff so far. `relative` has the place of each such test."""
    for at, label in relative:
        before = [cells for place, cells in earlier if place < at]
        left = ~union(tuple(before)) if label == ELSE else board.swapped(before[-1]) if before else 0
        cover = tuple(cells & left for cells in cover)
    return cover


def _picks(board: Board, claim: Claim, bound: float, most: int) -> list[Pick]:
    ranked = []
    fits = {each: fitting(board, each)[:_LABELS] for each in {each for sense in claim.senses for each in sense.chain}}
    for sense in (sense for sense in claim.senses if sense.cost < bound):
        rivals = []
        for each in sense.chain:
            labels = fits[each]
            paid = min([each.idle, *(cost for cost, _ in labels)])  # the board's cost holds this much
            rivals.append([(each, label, cost - paid) for cost, label in labels])
        for chosen in product(*rivals):
            if (cost := sense.cost + sum(cost for _, _, cost in chosen)) < bound:
                ranked.append((cost, sense, chosen))
    found = []
    for _, sense, chosen in sorted(ranked, key=lambda each: each[0])[:most]:
        if any(cover := covered(board, tuple(label for _, label, _ in chosen), sense.payee, sense.mirrored)):
            found.append(Pick(claim, sense, chosen, cover))
    return found


def _clashes(path: Path, pick: Pick, cover: Cover, excepting: frozenset[int]) -> bool:
    for other, cells in path.picks:
        if other.sense.role in PAYING and any(a & b for a, b in zip(cover, cells, strict=True)):
            one, two = pick.sense, other.sense
            nested = union(cover) != union(cells) and union(cover) & union(cells) in (union(cover), union(cells))
            excepted = nested and {pick.piece.sentence, other.piece.sentence} & excepting
            if not excepted and (one.value != two.value or (one.value and one.factor != two.factor)):
                return True
    return False


def _extended(board: Board, path: Path, pick: Pick, excepting: frozenset[int] | None) -> Path | None:
    cost = path.cost + pick.sense.cost
    for governor, label, price in pick.labels:
        given = path.labels.get(governor)
        if given is None:
            cost += price
        elif given != label:
            return None
    cover, paid = pick.cover, path.paid
    if pick.relative:
        earlier = [
            (each.piece.at, union(cells))
            for each, cells in path.picks
            if each.sense.role in PAYING and each.relative != pick.relative
        ]
        if not any(cover := narrowed(board, cover, pick.relative, earlier)):
            return None
    if pick.sense.role in PAYING:
        if excepting is not None and any(map(int.__and__, cover, paid)) and _clashes(path, pick, cover, excepting):
            return None
        paid = tuple(map(int.__or__, cover, paid))
    return Path(cost, (*path.picks, (pick, cover)), path.labels | {each: label for each, label, _ in pick.labels}, paid)


def search(board: Board, claims: Sequence[Claim], bound: float, excepting: frozenset[int] | None) -> list[Path]:
    """The paths that cost less than the bound, the cheapest first.

    `excepting` has the sentences in which a narrow rule may overrule a wide one. With None, rules may disagree, and
    only the cheapest path is kept.
    """
    paths = [Path(0.0, (), {}, (0,) * board.players)]
    width = 1 if excepting is None else max(2, min(_WIDTH, _WORK // (len(claims) or 1)))
    for claim in claims:
        picks = _picks(board, claim, bound, 4 if excepting is None else _PICKS)
        longer: dict[object, Path] = {}
        for path in (each for last in paths for each in _successors(board, last, claim, picks, bound, excepting)):
            key = tuple([(cover, pick.worth) for pick, cover in path.picks[-3:]]), path.paid, len(path.picks)
            if key not in longer or path.cost < longer[key].cost:
                longer[key] = path
        paths = sorted(longer.values(), key=lambda path: path.cost)[:width]
    return paths


def _successors(
    board: Board, path: Path, claim: Claim, picks: Sequence[Pick], bound: float, excepting: frozenset[int] | None
) -> Iterator[Path]:
    if path.cost + claim.idle < bound:
        yield path._replace(cost=path.cost + claim.idle)
    for pick in picks:
        if (
            path.cost + pick.sense.cost < bound
            and (longer := _extended(board, path, pick, excepting))
            and longer.cost < bound
        ):
            yield longer
