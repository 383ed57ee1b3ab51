"""The words near an option or an amount that say whose it is, as features of each possible owner."""

from dataclasses import dataclass, field
from itertools import takewhile

from storymatrix.reading.prose.board import EACH
from storymatrix.reading.prose.cast import Cast
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.weights import Bag
from storymatrix.reading.resources import data

UNRELATED = 7  # an unnamed player of some other outcome
SORTS = ("player", "player", "player", "chance", "each", "unnamed", "unnamed", "unrelated")
_NAMES = {
    name: pronoun
    for pronoun, key in (("HE", "MAN"), ("SHE", "WOMAN"))
    for name in data("genders.yaml")[key].split(" | ")
}
_GENDERS = ("HE", "SHE", "IT")


@dataclass
class Subjects:
    """What has been settled, so far, about who is spoken of."""

    sketch: Sketch
    cast: Cast
    owners: dict[Piece, int] = field(default_factory=dict)  # of options and amounts
    called: dict[str, int] = field(default_factory=dict)  # who was last "he", "she" or "it"

    def __post_init__(self) -> None:
        genders = [
            next((_NAMES[token.lower] for piece in names[:2] for token in piece.tokens if token.lower in _NAMES), "")
            for names in self.cast.mentions
        ]
        self.gendered: dict[str, int] = {}  # who must be "he" and who "she", by their names
        if len(genders) == 2 and genders[0] != genders[1]:
            he = genders.index("HE") if "HE" in genders else 1 - genders.index("SHE")
            both = all(genders) or self._uses_both()
            self.gendered = {word: player for word, player in (("HE", he), ("SHE", 1 - he)) if both or genders[player]}

    def _uses_both(self) -> bool:
        return {"HE", "SHE"} <= self.sketch.story.cues

    def referent(self, piece: Piece) -> int | None:
        """The player whom a name, or "he" or "she" where there is one of each, stands for."""
        if (known := self.cast.player.get(piece, self.gendered.get(piece.pointer))) is not None:
            return known
        if piece.pointer in _GENDERS[:2] and self._uses_both() and self.cast.size == 2:
            other = self.called.get("HE" if piece.pointer == "SHE" else "SHE", EACH)
            return self.called.get(piece.pointer, 1 - other if other < 2 else None)
        return None

    def settle(self, piece: Piece, owner: int) -> None:
        self.owners[piece] = owner
        nearest = next((each for each in self.sketch.near(piece, -4) if each.pointer), None)
        if nearest and nearest.pointer in _GENDERS and nearest.head.lower in ("he", "she", "it"):
            is_subject = not {"PAY", "P"} & set(self.sketch.between(nearest, piece))
            self.called |= {nearest.pointer: owner} if is_subject else {}

    def named(self, piece: Piece, reach: int) -> list[int]:
        """The players who are named near it, the nearest first."""
        return [self.cast.player[each] for each in self.sketch.near(piece, reach) if each in self.cast.player]

    def bags(self, piece: Piece, candidates: list[int], anonymous: dict[Piece, int]) -> list[Bag]:
        """`anonymous` says which unnamed choosers count as ME, and which as OTHER."""
        sketch = self.sketch
        before = [each for each in sketch.pieces[max(0, piece.at - 45) : piece.at][::-1] if each.pointer or each.kind]
        after = [each for each in sketch.near(piece, 9) if each.pointer or each.kind]
        known = {each: self.known(each, anonymous) for each in (*before, *after)}
        left = [each for each in before if each.pointer][:3]
        names = [each for each in before if each in self.cast.player]
        rows = {
            "subject-": left,
            "subject+": [each for each in after if each.pointer][:2],
            "name-": names[:1],
            "first-name": [each for each in names if each.sentence == piece.sentence][-1:],
            "option-": [each for each in before if each.kind == "option" and each in self.owners][:2],
            "option+": [each for each in after if each.kind == "option" and each in self.owners][:1],
            "amount-": [each for each in before if each.kind == "amount" and each in self.owners][:2],
        }
        slots = [(f"{name}{at + 1}", each) for name, row in rows.items() for at, each in enumerate(row)]
        bags = []
        for who in candidates:
            last, following = (next((each for each in row if known[each] == who), None) for row in (before, after))
            features = [
                f"who={who}|named={len(self.cast.mentions)}",
                f"has-rows={who == self.cast.rows}|{self.cast.rows is None}",
                f"last={last and last.symbol + ' ' + sketch.joints(last, piece, 3)}",
                f"next={following and following.symbol + ' ' + sketch.joints(piece, following, 2)}",
                *[f"{slot}={self.fit(each, known[each], who)}" for slot, each in slots],
            ]
            named = self.cast.mentions[who][0] if who < len(self.cast.mentions) else None
            bags.append(Bag(features, piece, next(iter(left), None), last, following, named))
        return bags

    def parts(self, amount: Piece, who: int, anonymous: dict[Piece, int]) -> list[str]:
        """How the candidate fits the subject and the object of an amount's verb, and a "to" or "from" after it."""
        sketch, verb = self.sketch, self.sketch.verb(amount)
        if not verb:
            return []
        after = takewhile(
            lambda each: each.symbol not in ("X", "if", "when", ";", "and", "BUT"), sketch.near(amount, 6)
        )
        rows = sketch.near(verb, -20), sketch.pieces[verb.at : amount.at][::-1], after
        found = [next((each for each in row if each.pointer), None) for row in rows]
        subject, held, later = (each and self.fit(each, self.known(each, anonymous), who) for each in found)
        link, again = found[2] and sketch.left(found[2], 1), "X" in sketch.between(verb, amount)
        return [
            f"{verb.symbol}|{subject}|{held}|{again}",
            f"{verb.symbol}|{subject}|{link}={later}",
            f"{verb.words}|{held or subject}|{bool(held)}",
            f"{verb.symbol}|passive={sketch.left(verb, 1) == ['be']}|{held or subject}",
        ]

    def known(self, piece: Piece, anonymous: dict[Piece, int]) -> int | None:
        return self.referent(piece) if piece.pointer else anonymous.get(piece, self.owners.get(piece))

    def fit(self, piece: Piece, known: int | None, who: int) -> str:
        """How a piece, which is known to be this player's, bears on the candidate."""
        if known is not None:
            return f"{SORTS[who]}:{'is' if known == who else SORTS[known]}"
        called = self.called[piece.pointer] == who if piece.pointer in self.called else ""
        return f"{SORTS[who]}:{piece.pointer}{called}"
