"""Which mentions and tests govern an amount.

A chain of them is built one at a time, the nearest first, until stopping is the likeliest answer.
"""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import takewhile
from math import exp, log

from storymatrix.reading.prose.board import ELSE, MIRROR
from storymatrix.reading.prose.options import Governor
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.subjects import SORTS
from storymatrix.reading.prose.weights import Bag, Judge, band

Chain = tuple[Governor, ...]
_LONGEST = 5
_RIVALS = 3
_DEAREST = 7.0


def sort(governor: Governor) -> str:
    label = governor.label
    if isinstance(label, str):
        if governor.piece.kind == "option":
            return "listed"
        return label if label in (ELSE, MIRROR) else "ranks" if "me" in label and "= other" not in label else "test"
    return SORTS[label[0]]


def _chooser(governor: Governor) -> int | None:
    return None if isinstance(governor.label, str) else governor.label[0]


def run_of(sketch: Sketch, piece: Piece) -> tuple[int, int]:
    """Its place among the likes that are listed with it, as in "3, 4 and 5", and their number."""
    counts = []
    for symbols in (sketch.left(piece, 24)[::-1], sketch.right(piece, 24)):
        run = takewhile(lambda symbol: symbol in (piece.symbol, ",", "and", "or", "/"), symbols)
        counts.append(list(run).count(piece.symbol))
    return counts[0], sum(counts) + 1


@dataclass
class Conditions:
    sketch: Sketch
    governors: list[Governor]  # in order
    order: str
    judge: Judge
    settled: list[tuple[Piece, Chain]] = field(default_factory=list)  # the likeliest chain of each payoff so far

    used: set[Governor] = field(default_factory=set)  # by those chains
    together: set[tuple[object, object]] = field(default_factory=set)  # pairs of labels in one of them
    ends: set[object] = field(default_factory=set)  # the labels that are the last move of one

    def __post_init__(self) -> None:
        """In a tree, a move is likely to follow the last one by another player that is named before its list."""
        self.listed = [each.piece for each in self.governors if sort(each) == "listed"]
        self.parents: dict[object, object] = {}
        mentions = [each for each in self.governors if each.idle and not isinstance(each.label, str)]
        for at, each in enumerate(mentions):
            before = (one for one in reversed(mentions[max(0, at - 8) : at]) if _chooser(one) != _chooser(each))
            self.parents.setdefault(each.label, next(before, each).label)

    def settle(self, amount: Piece, chain: Chain) -> None:
        self.settled.append((amount, chain))
        self.used.update(chain)
        self.together.update((one.label, other.label) for one in chain for other in chain)
        self.ends.update(
            sorted((each.label for each in chain if not isinstance(each.label, str)), key=lambda move: move[1])[-1:]
        )

    def chains(self, amount: Piece, role: str) -> list[tuple[float, Chain]]:
        """The cheapest first."""
        pool = self._pool(amount)
        run = run_of(self.sketch, amount)
        links = {each: self._link_features(amount, each, pool, run) for each in pool}
        done: dict[frozenset[Governor], float] = {}
        open_chains: list[tuple[float, Chain]] = [(0.0, ())]
        while open_chains:
            longer = []
            for spent, chain in open_chains:
                rest = [each for each in pool if each not in chain and len(chain) < _LONGEST]
                sorts = " ".join(sorted(map(sort, chain)))
                last = chain[-1].piece if chain else None
                bags = [
                    Bag(links[each] + self._chain_features(chain, sorts, each), amount, each.piece, last)
                    for each in rest
                ]
                bags.append(Bag(self._stop_features(amount, chain, sorts, role), amount, None, last))
                costs = self.judge.rank("partner" if chain else "condition", (amount, chain), [*rest, None], bags)
                done[frozenset(chain)] = done.get(frozenset(chain), 0.0) + exp(-spent - costs[-1])
                longer += [(spent + cost, (*chain, each)) for cost, each in zip(costs, rest, strict=False)]
            longer.sort(key=lambda pair: pair[0])
            floor = min(-log(max(done.values()) or 1e-99), *(cost for cost, _ in longer[:1]), 99)
            open_chains = [(cost, chain) for cost, chain in longer[:_RIVALS] if cost < floor + _DEAREST - 1.5]
        likeliest = max(done.values())
        found = [
            (log(likeliest / chance), tuple(sorted(chain, key=lambda each: each.piece.at)))
            for chain, chance in done.items()
            if chance > likeliest * exp(-_DEAREST)
        ]
        return sorted(found, key=lambda pair: pair[0])[: _RIVALS + 1]

    def around(self, amount: Piece) -> list[Governor]:
        at = bisect_left(self.governors, amount.at, key=lambda each: each.piece.at)
        return self.governors[max(0, at - 30) : at + 10]

    def _pool(self, amount: Piece) -> list[Governor]:
        """Those nearby, and the latest mention of each option further back."""
        at = bisect_left(self.governors, amount.at, key=lambda each: each.piece.at)
        far = {each.label: each for each in self.governors[max(0, at - 60) : max(0, at - 7)] if each.idle}
        near = self.governors[max(0, at - 7) : at]
        after = [each for each in self.governors[at : at + 7] if each.piece.sentence == amount.sentence]
        tests = [each for each in self.governors[at : at + 12] if isinstance(each.label, str) and each not in after]
        ungoverned = not any(chain for _, chain in self.settled[-1:])
        after += tests[:3] if ungoverned or not near or near[-1].founds else []
        labels = {each.label for each in near}
        return [
            *sorted((each for each in far.values() if each.label not in labels), key=lambda each: each.piece.at)[-8:],
            *near,
            *after,
        ]

    def _link_features(
        self, amount: Piece, governor: Governor, pool: list[Governor], run: tuple[int, int]
    ) -> list[str]:
        sketch, piece = self.sketch, governor.piece
        side = "before" if piece.at < amount.at else "after"
        low, high = sorted((piece.at, amount.at))
        passed = [each for each in pool if low < each.piece.at < high and each.idle]
        rivals = min(sum(_chooser(each) == _chooser(governor) for each in passed), 2)
        between, sentences = sketch.between(piece, amount), min(abs(amount.sentence - piece.sentence), 3)
        names = [
            f"{side}|joints={sketch.joints(piece, amount, 6)}",
            f"{side}|mentions={min(len(passed), 4)}|amounts={min(between.count('X'), 3)}",
            f"{side}|rivals={rivals}|same={any(each.label == governor.label for each in passed)}",
            f"{side}|ifs={min(between.count('if') + between.count('when'), 2)}|breaks={';' in between}|{sentences}",
            f"governed-last={bool(self.settled) and governor in self.settled[-1][1]}|used={governor in self.used}",
            f"{sort(governor)}|founds={governor.founds}|{self.order}",
            f"idle={band(governor.idle, 0.01, 2, 5)}",
        ]
        if run[1] > 1:
            place, count = run_of(sketch, piece)
            names += [
                f"runs={run[1] == count}|{run[0] == place}|{min(run[1], 3)}|{min(count, 3)}",
                f"pairs={run[1] == 2 * count}|{run[0] // 2 == place}|{count > 1}",
            ]
        if any("X" not in sketch.between(each, amount) for each in self.listed if each.sentence == amount.sentence):
            names.append(f"listed|{sort(governor)}")
        return names

    def _chain_features(self, chain: Chain, sorts: str, governor: Governor) -> list[str]:
        if not chain:
            return []
        last, who = chain[-1], _chooser(governor)
        side = "before" if governor.piece.at < last.piece.at else "after"
        again = any(_chooser(each) == who for each in chain)
        names = [
            f"chain={sorts}|adds={sort(governor)}|again={again}",
            f"repeats={any(each.label == governor.label for each in chain)}|again={again}|{self.order}",
            f"from-last={side}|{self.sketch.joints(last.piece, governor.piece, 4)}",
            f"together={(last.label, governor.label) in self.together}|{self.order}",
        ]
        if self.order != "sim" and not isinstance(governor.label, str):
            first = min((each.label[1] for each in chain if not isinstance(each.label, str)), default=0)
            leads = any(self.parents.get(each.label) == governor.label for each in chain)
            names += [
                f"chain={len(chain)}|again={again}|option={band(governor.label[1] - first, -2, 0, 1, 2)}",
                f"leads-to={leads}|ended={governor.label in self.ends}|again={again}",
            ]
        return names

    def _stop_features(self, amount: Piece, chain: Chain, sorts: str, role: str) -> list[str]:
        labels = {each.label for each in chain}
        first = min((each.label[1] for each in chain if not isinstance(each.label, str)), default=-1)
        return [
            f"stop:{sorts}|choosers={len({_chooser(each) for each in chain})}|{self.order}",
            f"stop:{len(chain)}|{role}",
            f"stop:rooted={all(self.parents.get(label, label) in labels for label in labels)}|{self.order}",
            f"stop:{len(chain)}|lowest={first}|{self.order}",
            f"stop:as-last={bool(self.settled) and set(chain) == set(self.settled[-1][1])}",
        ]
