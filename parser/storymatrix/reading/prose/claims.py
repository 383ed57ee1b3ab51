"""What each amount may be: its role, its conditions, its payee and its sign, as rival senses with costs."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.reading.prose.board import EACH, ME, OTHER
from storymatrix.reading.prose.conditions import Chain, Conditions, run_of, sort
from storymatrix.reading.prose.meanings import Meanings
from storymatrix.reading.prose.menus import told
from storymatrix.reading.prose.sketch import Piece
from storymatrix.reading.prose.subjects import UNRELATED, Subjects, pointer, sort_of
from storymatrix.reading.prose.weights import CLASSES, Bag, Judge, band, best

_DEAREST = 8.0
_MOST_SENSES = 14
_VERBS = ("PAY", "LOSE", "GAIN", "GET", "HARM", "RISE", "FALL", "PAYOFF")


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


def _rivals(costs: list[float], answers: list[str] | tuple[str, ...]) -> list[tuple[float, str]]:
    return sorted(
        (cost - min(costs), each) for cost, each in zip(costs, answers, strict=True) if cost - min(costs) < _DEAREST
    )


class Claims:
    def __init__(self, subjects: Subjects, meanings: Meanings, conditions: Conditions, judge: Judge) -> None:
        self.subjects, self.meanings, self.conditions, self.judge = subjects, meanings, conditions, judge
        self.sketch = sketch = subjects.sketch
        self.story = told(sketch)
        self.amounts = sketch.of("amount")
        self.units = Counter(self._unit(piece) for piece in self.amounts if piece.sure > 0.5)
        self.moods = sorted(
            {
                cue
                for piece in self.story
                for cue in piece.cues
                if cue in ("HARM", "FEWER", "MORE", "MIRROR", "SYMMETRIC", "PAYOFF")
            }
        )
        self.last: tuple[Piece, Sense] | None = None  # the latest payoff
        self.own_option: dict[Piece, object] = {}  # of each unnamed payee
        self.by_place: dict[tuple[int, int], int] = {}  # the latest payee at each place in a list of amounts

    def find(self) -> list[Claim]:
        claims, past = [], 0
        bags = [self._role_features(piece) for piece in self.amounts]
        for piece, bag, costs in zip(self.amounts, bags, self.judge.classify("role", self.amounts, bags), strict=True):
            roles = [(cost, role) for cost, role in _rivals(costs, CLASSES["role"]) if role != "none"]
            if piece.start < past:
                continue
            senses, end = self._senses(piece, bag, roles) if roles else ([], 0)
            claims.append(Claim(piece, costs[0] - min(costs), senses))
            if best(costs):
                self._settle(piece, senses[0])
                past = end
        return claims

    def _senses(self, piece: Piece, bag: Bag, roles: list[tuple[float, str]]) -> tuple[list[Sense], int]:
        meanings = self.meanings.amount(piece)
        [halved] = self.judge.classify("half", [piece], [bag])
        signs: dict[int, list[tuple[float, str]]] = {}
        senses = []
        for linking, chain in self.conditions.chains(piece, roles[0][1]):
            [mirrored] = self.judge.classify("mirrored", [(piece, chain)], [self._mirror_features(piece, chain)])
            for paying, payee in self._payees(piece, chain, roles[0][1]):
                if payee not in signs:
                    signs[payee] = (
                        self._signs(piece, chain, payee, roles[0][1]) if meanings[0][1].value else [(0.0, "+")]
                    )
                senses += [
                    Sense(
                        cost,
                        role,
                        chain,
                        payee,
                        _unsigned(meaning.value),
                        Fraction(f"{sign}1") / (1 + (half == "yes")),
                        mirror == "yes",
                    )
                    for acting, role in roles
                    for valuing, meaning in meanings
                    for signing, sign in signs[payee]
                    for halving, half in _rivals(halved, CLASSES["half"])
                    for mirroring, mirror in _rivals(mirrored, CLASSES["mirrored"])
                    if (cost := acting + linking + paying + valuing + signing + halving + mirroring)
                    < roles[0][0] + _DEAREST
                ]
        return sorted(senses, key=lambda sense: sense.cost)[:_MOST_SENSES], meanings[0][1].end

    def _settle(self, piece: Piece, sense: Sense) -> None:
        self.subjects.settle(piece, sense.payee)
        self.conditions.settled.append((piece, sense.chain))
        self.by_place[run_of(self.sketch, piece)] = sense.payee
        seats = _seats(sense.chain)
        self.own_option[piece] = next(
            (each.label for each in sense.chain if seats.get(each.piece) == sense.payee), None
        )
        self.last = piece, sense

    def _unit(self, piece: Piece) -> str:
        token, after = piece.tokens[0], self.sketch.near(piece, 1)
        noun = after[0].words if after and after[0].symbol == "w" else ""
        return f"{token.amount.unit} {token.amount.scale}".strip() or noun if token.amount else "words"

    def _role_features(self, piece: Piece) -> Bag:
        sketch, unit = self.sketch, self._unit(piece)
        near = [*sketch.near(piece, -40), *sketch.near(piece, 40)]
        counts = Counter(each.symbol for each in near)
        share = self.units[unit] / (self.units.total() or 1)
        return [
            *sketch.setting(piece),
            *sketch.wording(piece, 6, 5),
            f"kind={piece.tokens[0].kind}|sure={band(piece.sure, 0.1, 0.5, 0.9)}",
            f"sure={band(piece.sure, 0.003, 0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.995)}",
            f"unit-share={band(share, 0.01, 0.25, 0.5, 0.9)}|{unit == 'words'}",
            f"sentence={min(counts['M'] + counts['T'], 3)}|{min(counts['X'], 3)}",
            f"after-story={piece.at >= len(self.story)}|first={not self.story or piece.sentence == 0}",
            f"numeric={self.meanings.numeric}|{min(self.units.total(), 5)}",
            f"bare-wins={self.units['words'] > 0}|{counts['M'] + counts['T'] > 0}",
            *sorted({f"in-sentence={cue}" for each in near for cue in each.cues[:1]}),
            *sorted(
                {f"in-story={cue}" for cue in ("PER", "ODDS", "ADJUST", "WINNER", "SPLIT") if cue in sketch.story.cues}
            ),
        ]

    def _mirror_features(self, piece: Piece, chain: Chain) -> Bag:
        sorts = " ".join(sorted(map(sort, chain)))
        ahead = self.sketch.pieces[piece.at : piece.at + 40]
        mirror = next((each for each in ahead if "MIRROR" in each.cues or "SYMMETRIC" in each.cues), None)
        bag = [f"chain={sorts}", *(f"story={mood}|{sorts}" for mood in self.moods)]
        if mirror:
            follows = "X" in self.sketch.right(mirror, 8) and "." not in self.sketch.right(mirror, 2)
            bag += [
                f"mirror={mirror.words}|{follows}",
                f"mirror|{sorts}|{follows}",
                f"mirror={self.sketch.joints(piece, mirror, 3)}",
            ]
        return bag

    def _anonymous(self, chain: Chain) -> dict[Piece, int]:
        """The seat of each unnamed chooser and payee nearby, by the options that they take."""
        seats = _seats(chain)
        by_label = {each.label: seats[each.piece] for each in chain if each.piece in seats}
        owners = self.subjects.owners
        found = {
            each.piece: by_label.get(each.label, UNRELATED)
            for each in self.conditions.governors
            if owners.get(each.piece) == ME
        }
        for piece, _ in self.conditions.settled[-3:]:
            if owners[piece] in (ME, OTHER):
                same = set(chain) == set(self.conditions.settled[-1][1])
                found[piece] = owners[piece] if same else by_label.get(self.own_option[piece], UNRELATED)  # type: ignore[arg-type]
        return found | seats

    def _payees(self, piece: Piece, chain: Chain, role: str) -> list[tuple[float, int]]:
        if role in ("stake", "forfeit", "odds"):
            return [(0.0, EACH)]
        sketch, subjects, seats = self.sketch, self.subjects, _seats(chain)
        candidates = [*range(subjects.cast.size), EACH, *((ME, OTHER) if seats else ())]
        anonymous = self._anonymous(chain)
        bags = subjects.features(piece, candidates, anonymous)
        place = run_of(sketch, piece)
        head = next(filter(None, map(pointer, sketch.near(piece, -8))), "")
        verb = next((each.words for each in sketch.near(piece, -6) if each.symbol in _VERBS), "")
        sorts = " ".join(sorted(map(sort, chain)))
        names = list(
            dict.fromkeys(
                subjects.cast.player[each] for each in sketch.near(piece, -14)[::-1] if each in subjects.cast.player
            )
        )
        again = bool(self.last and set(self.last[1].chain) == set(chain))
        shared = [
            *sketch.setting(piece)[:-1],
            f"chain={sorts}|head={head}",
            f"words={piece.words}|{role}",
            f"place={place}|{self.conditions.order}",
        ]
        shared += [f"after={each.words}" for each in sketch.near(piece, 3) if not each.kind]
        shared += [f"before={each.words}" for each in sketch.near(piece, -4) if not each.kind]
        for who, bag in zip(candidates, bags, strict=True):
            kind = sort_of(who)
            last = subjects.fit(self.last[0], who, anonymous) if self.last else ""
            bag += [
                *(f"{kind}:{name}" for name in shared),
                f"who={who}|place={place}|{sketch.left(piece, 1)}",
                f"{kind}|place={place}|named={names.index(who) if who in names else ''}/{len(names)}",
                f"{kind}|place={place}|as-before={self.by_place.get(place) == who}",
                f"last={last}|same-chain={again}|head={head}",
                f"last={last}|same-chain={again}|{sketch.joints(self.last[0], piece, 3) if self.last else ''}",
                f"{kind}|paid={min(sum(subjects.owners[each] == who for each, _ in self.conditions.settled[-6:]), 4)}/{min(len(self.conditions.settled), 4)}|head={head}",
            ]
            for each in [each for each in sketch.near(piece, -6) if pointer(each)][:2]:
                bag.append(f"verb={verb}|{subjects.fit(each, who, anonymous)}|{sketch.path(each, piece, 3)}")
            for at, each in enumerate(chain):
                fit = (
                    subjects.fit(each.piece, who, anonymous)
                    if each.piece in subjects.owners or each.piece in seats
                    else kind
                )
                subject = next(filter(None, map(pointer, sketch.near(each.piece, -5))), "")
                bag += [
                    f"link={fit}|{at}/{len(chain)}|head={head}|same-chain={again}",
                    f"link={fit}|subject={subject}|head={head}",
                    f"link={fit}|{sketch.path(each.piece, piece, 4)}",
                    f"link={fit}|place={place}|{at}/{len(chain)}",
                ]
        costs = self.judge.rank("payee", (piece, chain), candidates, bags)
        return [
            (cost - min(costs), who)
            for cost, who in zip(costs, candidates, strict=True)
            if cost - min(costs) < _DEAREST
        ]

    def _signs(self, piece: Piece, chain: Chain, payee: int, role: str) -> list[tuple[float, str]]:
        sketch, anonymous = self.sketch, self._anonymous(chain)
        literal = piece.tokens[0].kind if piece.tokens[0].amount else "words"
        written = literal[3:4] if literal[3:4] in "+-" else ""
        before = sketch.pieces[max(0, piece.at - 30) : piece.at][::-1]
        verb = next((each for each in before if each.symbol in _VERBS), piece)
        bag = [
            *sketch.wording(piece, 7, 4),
            f"written={written}",
            f"kind={literal}",
            f"role={role}",
            f"verb={verb.symbol}|{written}|{band(piece.at - verb.at, 3, 6, 12)}",
            f"verb={verb.words}|{written}",
            f"left={' '.join(sketch.left(piece, 2))}",
            f"right={' '.join(sketch.right(piece, 2))}",
            *(f"story={mood}|{verb.symbol}|{literal}" for mood in self.moods),
            *sorted(
                {
                    f"told={each.words}|{written}"
                    for each in self.story[:150]
                    if set(each.cues) & {"HARM", "FEWER", "MORE", "PAYOFF", "LOSE"}
                }
            ),
        ]
        for each in [each for each in sketch.near(piece, -7) if pointer(each)][:2] + [
            each for each in sketch.near(piece, 4) if pointer(each)
        ][:1]:
            fit = self.subjects.fit(each, payee, anonymous)
            bag += [
                f"payee={fit}|{each.at < piece.at}|{sketch.path(each, piece, 3)}",
                f"payee={fit}|{each.at < verb.at}|{verb.words}",
            ]
        if self.last and self.last[1].value:
            last, sign = self.last[0], "-" if self.last[1].factor < 0 else "+"
            state = f"last={sign}|{last.tokens[0].kind[3:4] == '-'}|{written}"
            bag += [
                f"{state}|{verb.symbol}|{verb.at > last.at}",
                f"{state}|{self._unit(last) == self._unit(piece)}|{literal}",
            ]
        [costs] = self.judge.classify("sign", [piece], [bag])
        return _rivals(costs, CLASSES["sign"])


def _unsigned(value: Fraction | str) -> Fraction | str:
    return value if isinstance(value, str) else abs(value)


def _seats(chain: Chain) -> dict[Piece, int]:
    """The first unnamed chooser is ME and any later one OTHER. A test that ranks the players speaks of ME."""
    unnamed = [each.piece for each in chain if sort(each) == "unnamed"]
    ranks = {each.piece: ME for each in chain if sort(each) == "ranks"}
    return ranks | {piece: OTHER if at else ME for at, piece in enumerate(unnamed)}
