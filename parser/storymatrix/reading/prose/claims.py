"""What each amount may be: its role, its conditions, its payee and its sign, as rival senses with costs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import TypeVar

from storymatrix.reading.prose.board import EACH, ME, OTHER
from storymatrix.reading.prose.conditions import Chain, Conditions, run_of, sort
from storymatrix.reading.prose.meanings import Meanings
from storymatrix.reading.prose.outcomes import PAYING
from storymatrix.reading.prose.sketch import Piece
from storymatrix.reading.prose.subjects import SORTS, UNRELATED, Subjects
from storymatrix.reading.prose.weights import CLASSES, Bag, Judge, band, best

T = TypeVar("T", str, tuple[int, str])
_DEAREST = 8.0
_MIRRORS = frozenset(("MIRROR", "SYMMETRIC"))
_MOODS = frozenset(("HARM", "FEWER", "MORE", "PER", "ODDS", "ADJUST", "WINNER", "SPLIT", "ZEROSUM"))
_MOST_SENSES = 12
_FACTORS = {(sign, half): Fraction(f"{sign}1") / (1 + (half == "yes")) for sign in "+-" for half in ("no", "yes")}


@dataclass(frozen=True)
class Sense:
    cost: float
    role: str
    chain: Chain
    payee: int
    value: Fraction | str
    factor: Fraction  # its sign, halved if it is shared
    mirrored: bool


@dataclass
class Claim:
    piece: Piece
    idle: float  # the cost of its having no part in the payoffs
    senses: list[Sense]  # the cheapest first

    @property
    def slack(self) -> float:
        """The cost of the next likeliest way to take it."""
        return min([self.idle, *(sense.cost for sense in self.senses[1:2])])


def _rivals(costs: list[float], answers: Sequence[T]) -> list[tuple[float, T]]:
    least = min(costs)
    return sorted((cost - least, each) for cost, each in zip(costs, answers, strict=True) if cost - least < _DEAREST)


class Claims:
    def __init__(self, subjects: Subjects, meanings: Meanings, conditions: Conditions, judge: Judge) -> None:
        self.subjects, self.meanings, self.conditions, self.judge = subjects, meanings, conditions, judge
        self.sketch = subjects.sketch
        self.amounts = self.sketch.of("amount")
        self.units = Counter(self._unit(piece) for piece in self.amounts if piece.sure > 0.5)
        self.first_listed = first_listed(subjects)
        self.own_option: dict[Piece, object] = {}  # of each unnamed payee
        self.gains: dict[Piece, bool] = {}  # whether each payoff so far is one
        self.by_place: dict[tuple[int, int], int] = {}  # the latest payee at each place in a list of amounts

    def find(self) -> list[Claim]:
        bags = [self._bag(piece) for piece in self.amounts]
        acting, halving = (self.judge.classify(stage, self.amounts, bags) for stage in ("role", "halved"))
        claims, past = [], 0
        for piece, costs, halved in zip(self.amounts, acting, halving, strict=True):
            if piece.start < past:
                continue
            roles = [each for each in _rivals(costs, CLASSES["role"]) if each[1] != "none" and each[0] < _DEAREST - 2]
            senses, end = self._senses(piece, roles, _rivals(halved, CLASSES["halved"])) if roles else ([], 0)
            claims.append(Claim(piece, costs[0] - min(costs), senses))
            if best(costs):
                self._settle(piece, senses[0])
                past = end
        return claims

    def _senses(
        self, piece: Piece, roles: list[tuple[float, str]], halves: list[tuple[float, str]]
    ) -> tuple[list[Sense], int]:
        role = roles[0][1]
        roles = [(cost, each) for cost, each in roles if cost < roles[0][0] + 1 or each == "payoff"]
        roles = [each for each in roles if (each[1] == "rank") == (role == "rank")]
        meanings = self.meanings.rank(piece) if role == "rank" else self.meanings.amount(piece)
        payees: dict[Chain | None, list[tuple[float, tuple[int, str]]]] = {}
        senses, bound = [], roles[0][0] + _DEAREST
        for linking, chain in self.conditions.chains(piece, role):
            key = chain if _seats(chain) else None  # the payee hangs on the chain only among unnamed players
            if key not in payees:
                payees[key] = self._payees(piece, chain, role, signed=bool(meanings[0][1].value) and role != "rank")
            for rivals in product(roles, payees[key], meanings, halves, self._mirrors(piece, chain)):
                if (cost := linking + sum(cost for cost, _ in rivals)) < bound:
                    (_, acts), (_, (payee, sign)), (_, meaning), (_, half), (_, mirror) = rivals
                    value = meaning.value if isinstance(meaning.value, str) else abs(meaning.value)
                    senses.append(Sense(cost, acts, chain, payee, value, _FACTORS[sign, half], mirror == "yes"))
        return sorted(senses, key=lambda sense: sense.cost)[:_MOST_SENSES], meanings[0][1].end

    def _settle(self, piece: Piece, sense: Sense) -> None:
        self.subjects.settle(piece, sense.payee)
        self.conditions.settle(piece, sense.chain)
        self.by_place[run_of(self.sketch, piece)] = sense.payee
        self.gains |= {piece: sense.factor > 0} if sense.value and sense.role in PAYING else {}
        seats = _seats(sense.chain)
        self.own_option[piece] = next(
            (each.label for each in sense.chain if seats.get(each.piece) == sense.payee), None
        )

    def _unit(self, piece: Piece) -> str:
        token, after = piece.head, self.sketch.near(piece, 1)
        noun = after[0].words if after and after[0].symbol == "w" else ""
        return f"{token.amount.unit} {token.amount.scale}".strip() or noun if token.amount else "words"

    def _bag(self, piece: Piece) -> Bag:
        sketch, unit = self.sketch, self._unit(piece)
        verb = sketch.verb(piece)
        names = [
            f"unit-share={band(self.units[unit] / (self.units.total() or 1), 0.01, 0.25, 0.5, 0.9)}|{unit == 'words'}",
            f"numeric={self.meanings.numeric}|{min(self.units.total(), 5)}",
            f"bare-wins={self.units['words'] > 0}",
            f"kind={piece.head.kind}",
            f"unit={unit}",
            f"verb={verb and verb.words}",
            f"verb={verb and (verb.symbol, sketch.between(verb, piece)[:2], sketch.left(verb, 1))}",
            *(f"story={cue}" for cue in sorted(sketch.story.cues & _MOODS)),
            *sketch.wording(piece, 5, 4),
        ]
        return Bag(names, piece, verb, sketch.story.sentences[piece.sentence])

    def _mirrors(self, piece: Piece, chain: Chain) -> list[tuple[float, str]]:
        """Whether the payoff also holds with the players swapped, as "and vice versa" says."""
        if not self.sketch.story.cues & _MIRRORS:
            return [(0.0, "no")]
        mirror = next((each for each in self.sketch.pieces[piece.at :] if _MIRRORS & set(each.cues)), None)
        names = [
            f"chain={' '.join(sorted(map(sort, chain)))}",
            f"mirror={mirror and self.sketch.joints(piece, mirror, 3)}",
        ]
        [costs] = self.judge.classify("mirrored", [(piece, chain)], [Bag(names, piece, mirror)])
        return _rivals(costs, CLASSES["mirrored"])

    def _anonymous(self, piece: Piece, chain: Chain) -> dict[Piece, int]:
        """The seat of each unnamed chooser and payee nearby, by the options that they take."""
        seats = _seats(chain)
        by_label: dict[object, int] = {each.label: seats[each.piece] for each in chain if each.piece in seats}
        owners = self.subjects.owners
        found = {
            each.piece: by_label.get(each.label, UNRELATED)
            for each in self.conditions.around(piece)
            if owners.get(each.piece) == ME
        }
        for last, _ in self.conditions.settled[-3:]:
            if owners[last] in (ME, OTHER):
                same = set(chain) == set(self.conditions.settled[-1][1])
                found[last] = owners[last] if same else by_label.get(self.own_option[last], UNRELATED)
        return found | seats

    def _direction(self, piece: Piece, role: str) -> list[str]:
        """The features of its sign that are the same for every payee."""
        sketch, verb, unit = self.sketch, self.sketch.verb(piece), self._unit(piece)
        names = [f"kind={piece.head.kind}|{role}", f"unit={unit}", f"verb={verb and verb.words}"]
        names += [*piece.cues[:3], *(f"story={cue}" for cue in sorted(sketch.story.cues & _MOODS))]
        names += [f"near={cue}" for each in (*sketch.near(piece, -3), *sketch.near(piece, 3)) for cue in each.cues[:1]]
        written = [each for each in [*self.gains][-6:] if not each.head.kind.startswith("NUM-")]
        for last in written[-1:]:
            other = sketch.verb(last)
            same = "itself" if other is verb else bool(other and verb and other.words == verb.words)
            names.append(f"last-gained={self.gains[last]}|verb={same}|{verb is None}|{piece.head.kind[:4] == 'NUM-'}")
        return [*names, f"gained={sorted({self.gains[each] for each in written})}|{verb and verb.symbol}"]

    def _payees(self, piece: Piece, chain: Chain, role: str, signed: bool) -> list[tuple[float, tuple[int, str]]]:
        """Each with the sign that the amount has for them. A rank, or an amount of 0, is not `signed`."""
        sketch, subjects = self.sketch, self.subjects
        candidates = [*range(subjects.cast.size), EACH, *((ME, OTHER) if _seats(chain) else ())]
        anonymous, run = self._anonymous(piece, chain), run_of(sketch, piece)
        named = [*dict.fromkeys(subjects.named(piece, -14)[::-1])]
        paid = [subjects.owners[each] for each, _ in self.conditions.settled[-6:]]
        last, earlier = self.conditions.settled[-1] if paid else (piece, None)
        again, sorts = earlier is not None and set(earlier) == set(chain), " ".join(sorted(map(sort, chain)))
        bags, direction = subjects.bags(piece, candidates, anonymous), self._direction(piece, role)
        for who, bag in zip(candidates, bags, strict=True):
            kind = SORTS[who]
            bag.names += [
                *(direction if signed else ["zero"]),
                *subjects.parts(piece, who, anonymous),
                f"{kind}|chain={sorts}",
                f"{kind}|{role}",
                f"who={who}|place={run}",
                f"place={run}|named={named.index(who) if who in named else ''}/{len(named)}",
                f"place={run}|as-before={self.by_place.get(run) == who}",
                f"place={run}|listed-first={None if self.first_listed is None else who == self.first_listed}",
                f"paid-last={subjects.fit(last, subjects.known(last, anonymous), who)}|same-chain={again}",
                f"paid={min(paid.count(who), 4)}/{min(len(paid), 4)}",
            ]
            for at, each in enumerate(governor.piece for governor in chain):
                fit = subjects.fit(each, subjects.known(each, anonymous), who)
                bag.names += [
                    f"link={fit}|{at}/{len(chain)}|place={run}",
                    f"link={fit}|subject={sketch.subject(each, 5)}|only={'ONLY' in each.cues}",
                ]
        answers = list(product(candidates, CLASSES["payee"]))
        costs = self.judge.rank("payee", (piece, chain), answers, bags)
        shared = role in ("stake", "forfeit", "odds", "total", "tied")
        kept = [at for at, (who, sign) in enumerate(answers) if (signed or sign == "+") and (who == EACH or not shared)]
        return _rivals([costs[at] for at in kept], [answers[at] for at in kept])


def first_listed(subjects: Subjects) -> int | None:
    """The player whose payoff is said to come first in a pair: "(Bob, Ann)", "Bob's payoff is written first"."""
    sketch = subjects.sketch
    for piece in subjects.cast.player:
        paired = sketch.left(piece, 1) == ["("] and sketch.right(piece, 2) == [",", "P"]
        if paired or any("LISTED" in token.cues for token in sketch.sentence(piece)):
            return subjects.cast.player[piece]
    return None


def _seats(chain: Chain) -> dict[Piece, int]:
    """The first unnamed chooser is ME and any later one OTHER. A test that ranks the players speaks of ME."""
    unnamed = [each.piece for each in chain if sort(each) == "unnamed"]
    ranks = {each.piece: ME for each in chain if sort(each) == "ranks"}
    return ranks | {piece: OTHER if at else ME for at, piece in enumerate(unnamed)}
