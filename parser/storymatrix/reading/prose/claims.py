"""What each amount may be: its role, its conditions, its payee and its sign, as rival senses with costs."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from storymatrix.reading.prose.board import EACH, ME, OTHER
from storymatrix.reading.prose.clauses import Clause, clause
from storymatrix.reading.prose.conditions import Chain, Conditions, run_of, sort
from storymatrix.reading.prose.meanings import Meanings
from storymatrix.reading.prose.menus import told
from storymatrix.reading.prose.sketch import Piece
from storymatrix.reading.prose.subjects import UNRELATED, Subjects, sort_of
from storymatrix.reading.prose.weights import CLASSES, Bag, Judge, band, best

_DEAREST = 8.0
_LEANING = frozenset(("HARM", "FEWER", "MORE", "PAYOFF", "PENALTY"))
_PLAIN = 4.0  # the cost of a sign against the plain sense of the words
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
        self.harms = sorted({f"told={each.words}" for each in self.story[:150] if _LEANING & set(each.cues)})
        self.first_listed = first_listed(subjects)
        self.last: tuple[Piece, Sense] | None = None  # the latest payoff
        self.clauses: dict[Piece, Clause] = {}  # of the payoffs so far
        self.own_option: dict[Piece, object] = {}  # of each unnamed payee
        self.by_place: dict[tuple[int, int], int] = {}  # the latest payee at each place in a list of amounts

    def find(self) -> list[Claim]:
        claims, past = [], 0
        bags = [self._role_features(piece) for piece in self.amounts]
        for piece, bag, costs in zip(self.amounts, bags, self.judge.classify("role", self.amounts, bags), strict=True):
            roles = [
                (cost, role)
                for cost, role in _rivals(costs, CLASSES["role"])
                if role != "none" and cost < _DEAREST - 1.5
            ]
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
        own = clause(self.sketch, piece, self.clauses)
        signs = self._signs(piece, own, roles[0][1]) if meanings[0][1].value else [(0.0, "+")]
        payees: dict[tuple[Chain | None, str], list[tuple[float, int]]] = {}
        senses = []
        for (linking, chain), (signing, sign) in product(self.conditions.chains(piece, roles[0][1]), signs):
            if linking + signing >= _DEAREST:
                continue
            # The payee hangs on the chain only among unnamed players, and on the sign only where one pays the other.
            key = chain if _seats(chain) else None, sign if own.is_two_sided else ""
            if key not in payees:
                payees[key] = self._payees(piece, chain, roles[0][1], own, key[1])
            mirrored = [0.0, _DEAREST]
            if self.sketch.story.cues & {"MIRROR", "SYMMETRIC"}:
                [mirrored] = self.judge.classify("mirrored", [(piece, chain)], [self._mirror_features(piece, chain)])
            rivals = (
                roles,
                payees[key],
                meanings,
                _rivals(halved, CLASSES["half"]),
                _rivals(mirrored, CLASSES["mirrored"]),
            )
            senses += [
                Sense(cost, role, chain, payee, _unsigned(meaning.value), _FACTORS[sign, half], mirror == "yes")
                for (acting, role), (paying, payee), (valuing, meaning), (halving, half), (
                    mirroring,
                    mirror,
                ) in product(*rivals)
                if (cost := acting + linking + paying + valuing + signing + halving + mirroring)
                < roles[0][0] + _DEAREST
            ]
        return sorted(senses, key=lambda sense: sense.cost)[:_MOST_SENSES], meanings[0][1].end

    def _settle(self, piece: Piece, sense: Sense) -> None:
        self.subjects.settle(piece, sense.payee)
        self.conditions.settle(piece, sense.chain)
        self.by_place[run_of(self.sketch, piece)] = sense.payee
        seats = _seats(sense.chain)
        self.own_option[piece] = next(
            (each.label for each in sense.chain if seats.get(each.piece) == sense.payee), None
        )
        self.last = piece, sense
        self.clauses[piece] = clause(self.sketch, piece, self.clauses)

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
            f"clause={clause(sketch, piece, {}).form}",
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

    def _payees(self, piece: Piece, chain: Chain, role: str, own: Clause, sign: str) -> list[tuple[float, int]]:
        if role in ("stake", "forfeit", "odds"):
            return [(0.0, EACH)]
        sketch, subjects, seats = self.sketch, self.subjects, _seats(chain)
        candidates = [*range(subjects.cast.size), EACH, *((ME, OTHER) if seats else ())]
        anonymous = self._anonymous(piece, chain)
        bags = subjects.features(piece, candidates, anonymous)
        place = run_of(sketch, piece)
        head = sketch.subject(piece, 8)
        sorts = " ".join(sorted(map(sort, chain)))
        names = list(
            dict.fromkeys(
                subjects.cast.player[each] for each in sketch.near(piece, -14)[::-1] if each in subjects.cast.player
            )
        )
        paid = [subjects.owners[each] for each, _ in self.conditions.settled[-6:]]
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
                f"{kind}|rows={who == subjects.cast.rows}|{subjects.cast.rows is None}|{own.form}"
                f"|alone={place[1] == 1}",
                f"{kind}|rows={who == subjects.cast.rows}|{subjects.cast.rows is None}|parties={bool(own.parties)}"
                f"|alone={place[1] == 1}",
                f"{kind}|place={place}|listed-first={self.first_listed is not None and who == self.first_listed}"
                f"|{self.first_listed is None}",
                f"last={last}|same-chain={again}|head={head}",
                f"last={last}|same-chain={again}|{sketch.joints(self.last[0], piece, 3) if self.last else ''}",
                f"{kind}|paid={min(paid.count(who), 4)}/{min(len(paid), 4)}|head={head}",
            ]
            bag += [f"{name}|{sign}" for name in self._clause_features(own, who, anonymous)]
            bag += [
                f"{part}={subjects.fit(each, who, anonymous)}|{own.form}|{sketch.path(each, piece, 3)}"
                for part, each in own.mentions.items()
                if each in anonymous
            ]
            bag += [
                f"{part}={subjects.fit(each, who, anonymous)}|head={head}|{sketch.left(each, 1)}"
                for part, each in own.mentions.items()
                if each in anonymous
            ]
            for at, each in enumerate(chain):
                fit = (
                    subjects.fit(each.piece, who, anonymous)
                    if each.piece in subjects.owners or each.piece in seats
                    else kind
                )
                subject = sketch.subject(each.piece, 5)
                bag += [
                    f"link={fit}|{at}/{len(chain)}|head={head}|same-chain={again}",
                    f"link={fit}|subject={subject}|head={head}",
                    f"link={fit}|only={'ONLY' in each.piece.cues}"
                    f"|other={head in ('other', 'OTHER', 'rival', 'latter')}|same-chain={again}",
                    f"link={fit}|{sketch.path(each.piece, piece, 4)}",
                    f"link={fit}|place={place}|{at}/{len(chain)}",
                ]
        costs = self.judge.rank("payee", (piece, chain), candidates, bags)
        return [
            (cost - min(costs), who)
            for cost, who in zip(costs, candidates, strict=True)
            if cost - min(costs) < _DEAREST
        ]

    def _clause_features(self, own: Clause, who: int, anonymous: dict[Piece, int]) -> Bag:
        fits = [f"{part}={self.subjects.fit(each, who, anonymous)}" for part, each in own.parties.items()]
        verb, kind = (own.verb.words, own.verb.symbol) if own.verb else ("", "")
        return [
            f"owned={[self.subjects.owners.get(each) == who for each in own.mentions.values()][:1]}|{sort_of(who)}"
            f"|{[each.pointer for each in own.parties.values()][:1]}",
            f"clause={own.form}|{'|'.join(fits) or sort_of(who)}",
            *(f"clause={own.form}|{fit}" for fit in fits),
            *(f"verb={verb}|{own.passive}|{fit}" for fit in fits),
            *(f"verb={kind}|{fit}" for fit in fits),
            *(f"party:{fit}" for fit in fits),
        ]

    def _signs(self, piece: Piece, own: Clause, role: str) -> list[tuple[float, str]]:
        sketch, verb = self.sketch, own.verb or piece
        literal = piece.tokens[0].kind if piece.tokens[0].amount else "words"
        written = literal[3:4] if literal[3:4] in "+-" else ""
        trailing = next(
            (each.symbol for each in sketch.near(piece, 3) if each.symbol not in ("w", "in", "of", "(")), ""
        )
        bag = [
            f"clause={own.form}",
            f"verb={verb.symbol}|{own.inherited}",
            f"verb={verb.words}|{own.inherited}",
            f"verb={verb.words}|{own.form}",
            f"left={' '.join(sketch.left(piece, 1))}",
            f"left={' '.join(sketch.left(piece, 2))}",
            f"trailing={trailing}",
            f"trailing={trailing}|{verb.symbol}",
            f"kind={literal}",
            f"role={role}",
            *(f"story={mood}|{verb.symbol}|{literal}" for mood in self.moods),
            *(sketch.wording(piece, 4, 3) if not written else ()),
            *(self.harms if verb.symbol not in ("GAIN", "LOSE") or own.inherited else ()),
        ]
        if self.last and self.last[1].value:
            last, sign = self.last[0], "-" if self.last[1].factor < 0 else "+"
            state = f"last={sign}|{last.tokens[0].kind[3:4] == '-'}"
            bag += [
                f"{state}|{verb.symbol}|{own.inherited}",
                f"{state}|{self._unit(last) == self._unit(piece)}|{literal}",
            ]
            bag += [f"{state}|{sketch.joints(last, piece, 2)}"] * own.inherited
        [costs] = self.judge.classify("sign", [piece], [[f"written={written}", *(f"{name}|{written}" for name in bag)]])
        plain = (
            written.strip("+")
            if written or role != "payoff"
            else own.plain_sign() or "-" * (trailing == "LOSE" and not own.is_two_sided)
        )
        return _rivals(
            [cost + _PLAIN * (plain not in ("", sign)) for cost, sign in zip(costs, "+-", strict=True)], CLASSES["sign"]
        )


def first_listed(subjects: Subjects) -> int | None:
    """The player whose payoff is said to come first in a pair: "(Bob, Ann)", "Bob's payoff is written first"."""
    sketch = subjects.sketch
    for piece in subjects.cast.player:
        paired = sketch.left(piece, 1) == ["("] and sketch.right(piece, 2) == [",", "P"]
        if paired or any("LISTED" in token.cues for token in sketch.sentence(piece)):
            return subjects.cast.player[piece]
    return None


def _unsigned(value: Fraction | str) -> Fraction | str:
    return value if isinstance(value, str) else abs(value)


def _seats(chain: Chain) -> dict[Piece, int]:
    """The first unnamed chooser is ME and any later one OTHER. A test that ranks the players speaks of ME."""
    unnamed = [each.piece for each in chain if sort(each) == "unnamed"]
    ranks = {each.piece: ME for each in chain if sort(each) == "ranks"}
    return ranks | {piece: OTHER if at else ME for at, piece in enumerate(unnamed)}
