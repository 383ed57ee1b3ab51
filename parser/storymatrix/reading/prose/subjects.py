"""The words near an option or an amount that say whose it is, as features of each possible owner."""

from dataclasses import dataclass, field

from storymatrix.reading.prose.board import EACH
from storymatrix.reading.prose.cast import Cast
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.weights import Bag
from storymatrix.reading.resources import data

UNRELATED = 7  # an unnamed player of some other outcome
_SORTS = ("player", "player", "player", "chance", "each", "unnamed", "unnamed", "unrelated")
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
        if not any(genders) and self._uses_both():
            genders = [
                "SHE" * (names[0].tokens[-1].shape.startswith("Xx") and names[0].words.endswith("a"))
                for names in self.cast.mentions
            ]
        self.gendered: dict[str, int] = {}  # who must be "he" and who "she", by their names
        if len(genders) == 2 and genders[0] != genders[1]:
            he = genders.index("HE") if "HE" in genders else 1 - genders.index("SHE")
            self.gendered = {"HE": he, "SHE": 1 - he}
            self.gendered = {
                word: player
                for word, player in self.gendered.items()
                if all(genders) or self._uses_both() or genders[player]
            }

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
        if (
            nearest
            and nearest.pointer in _GENDERS
            and nearest.tokens[0].lower in ("he", "she", "it")
            and self._is_subject(nearest, piece)
        ):
            self.called[nearest.pointer] = owner

    def _is_subject(self, pronoun: Piece, piece: Piece) -> bool:
        return not {"PAY", "P"} & set(self.sketch.between(pronoun, piece))

    def features(self, piece: Piece, candidates: list[int], anonymous: dict[Piece, int]) -> list[Bag]:
        """`anonymous` says which unnamed choosers count as ME, and which as OTHER."""
        sketch = self.sketch
        before = sketch.pieces[max(0, piece.at - 45) : piece.at][::-1]
        left = [each for each in before if each.pointer][:3]
        right = [each for each in sketch.near(piece, 9) if each.pointer][:2]
        names = [each for each in before if each in self.cast.player]
        head = left[0].pointer if left else ""
        slots = [
            *((f"subject-{k + 1}", each) for k, each in enumerate(left)),
            *((f"subject+{k + 1}", each) for k, each in enumerate(right)),
            *(("last-name", each) for each in names[:1]),
            *(("first-name", each) for each in [name for name in names if name.sentence == piece.sentence][-1:]),
            *(
                (f"option-{k + 1}", each)
                for k, each in enumerate([one for one in before if one.kind == "option" and one in self.owners][:2])
            ),
            *(
                ("option+1", each)
                for each in [one for one in sketch.near(piece, 6) if one.kind == "option" and one in self.owners][:1]
            ),
            *(
                (f"amount-{k + 1}", each)
                for k, each in enumerate([one for one in before if one.kind == "amount" and one in self.owners][:2])
            ),
        ]
        paths = [(sketch.path(each, piece, 4), sketch.joints(each, piece, 4)) for _, each in slots]
        bags = []
        for who in candidates:
            bag = self._traits(who, head)
            for (slot, each), (path, joints) in zip(slots, paths, strict=True):
                fit = f"{slot}={self.fit(each, who, anonymous)}"
                bag += (f"{fit}|head={head}", f"{fit}|path={path}", f"{fit}|joints={joints}")
                if slot in ("subject-1", "subject+1"):
                    bag += (
                        f"{fit}|left={' '.join(sketch.left(each, 1))}",
                        f"{fit}|right={' '.join(sketch.right(each, 1))}",
                    )
            bags.append(bag)
        return bags

    def fit(self, piece: Piece, who: int, anonymous: dict[Piece, int]) -> str:
        """How a piece bears on the candidate."""
        known = self.referent(piece) if piece.pointer else anonymous.get(piece, self.owners.get(piece))
        if known is not None:
            return f"{sort_of(who)}:{'is' if known == who else sort_of(known)}"
        word = piece.pointer
        called = f":{self.called[word] == who}" if word in self.called else ""
        return f"{sort_of(who)}:{word}{called}"

    def _traits(self, who: int, head: str) -> Bag:
        named = len(self.cast.mentions)
        bag = [f"who={who}|head={head}", f"who={who}|named={named}", f"who={sort_of(who)}|head={head}|named={named}"]
        bag.append(f"has-rows={who == self.cast.rows}|{self.cast.rows is None}|head={head}")
        if head in _GENDERS[:2] and who < named:
            for player, mentions in enumerate(self.cast.mentions):
                name = mentions[0].tokens[0].lower
                bag += (f"{head}|{player == who}|name={name}", f"{head}|{player == who}|ending={name[-1]}")
            bag += [f"{head}|was-{word}" for word, player in self.called.items() if player == who]
        return bag


def sort_of(who: int) -> str:
    return _SORTS[who]
