"""The words near an option or an amount that say whose it is, as features of each possible owner."""

from dataclasses import dataclass, field

from storymatrix.reading.prose.board import EACH, ME, OTHER
from storymatrix.reading.prose.cast import Cast
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.weights import Bag

UNRELATED = 7  # an unnamed player of some other outcome
_POINTERS = frozenset(("one", "other", "former", "latter", "first", "second", "whoever", "who", "rival", "opponent"))
_GENDERS = ("HE", "SHE", "IT")


def pointer(piece: Piece) -> str:
    """The kind of word that stands for a player, if it is one."""
    token = piece.tokens[0]
    if piece.kind:
        return "P" if piece.kind == "player" else ""
    if token.pronoun or token.lower in _POINTERS:
        return token.pronoun or token.lower
    return next((cue for cue in ("BOTH", "OTHER", "WINNER", "LOSER") if cue in token.cues), "")


@dataclass
class Subjects:
    """What has been settled, so far, about who is spoken of."""

    sketch: Sketch
    cast: Cast
    owners: dict[Piece, int] = field(default_factory=dict)  # of options and amounts
    called: dict[str, int] = field(default_factory=dict)  # who was last "he", "she" or "it"

    def settle(self, piece: Piece, owner: int) -> None:
        self.owners[piece] = owner
        nearest = next(filter(pointer, self.sketch.near(piece, -4)), None)
        if nearest and pointer(nearest) in _GENDERS and nearest.tokens[0].lower in ("he", "she", "it"):
            self.called[pointer(nearest)] = owner

    def features(self, piece: Piece, candidates: list[int], anonymous: dict[Piece, int]) -> list[Bag]:
        """`anonymous` says which unnamed choosers count as ME, and which as OTHER."""
        sketch = self.sketch
        before = sketch.pieces[max(0, piece.at - 60) : piece.at][::-1]
        left = [each for each in before if pointer(each)][:3]
        right = [each for each in sketch.near(piece, 9) if pointer(each)][:2]
        names = [each for each in before if each in self.cast.player]
        head = pointer(left[0]) if left else ""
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
        known = self.cast.player.get(piece, anonymous.get(piece, self.owners.get(piece)))
        if known is not None:
            return f"{sort_of(who)}:{'is' if known == who else sort_of(known)}"
        word = pointer(piece)
        called = f":{self.called[word] == who}" if word in self.called else ""
        return f"{sort_of(who)}:{word}{called}"

    def _traits(self, who: int, head: str) -> Bag:
        named = len(self.cast.mentions)
        bag = [f"who={who}|head={head}", f"who={who}|named={named}", f"who={sort_of(who)}|head={head}|named={named}"]
        if head in _GENDERS[:2] and who < named:
            for player, mentions in enumerate(self.cast.mentions):
                name = mentions[0].tokens[0].lower
                bag += (f"{head}|{player == who}|name={name}", f"{head}|{player == who}|ending={name[-1]}")
            bag += [f"{head}|was-{word}" for word, player in self.called.items() if player == who]
        return bag


def sort_of(who: int) -> str:
    return {EACH: "each", ME: "unnamed", OTHER: "unnamed", UNRELATED: "unrelated"}.get(
        who, "player" if who < 3 else "chance"
    )
