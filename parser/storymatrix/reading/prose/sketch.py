"""The story reduced to its spans and function words, in which the links between spans are judged.

"If Ann cuts and Bob does not, she gains 4" is `if P M and P M , she GAIN X`.
"""

from collections.abc import Sequence
from functools import cache

from storymatrix.reading.prose.spans import Found
from storymatrix.reading.prose.story import Story, Token
from storymatrix.reading.prose.weights import Bag, band
from storymatrix.result import Span

_LETTERS = {"player": "P", "option": "M", "amount": "X", "test": "T"}
_SILENT = frozenset(("w", "the", "a", "an", "will", "would", "NUM"))
_JOINTS = frozenset(("M", "X", "T", "if", "when", "BUT", "and", "or", ",", ";", ":", ".", "¶", "(", ")", "against"))
_FAR = 80  # symbols


_POINTERS = frozenset(("one", "other", "former", "latter", "first", "second", "whoever", "who", "rival", "opponent"))


class Piece:
    """A span, or a token outside all spans."""

    __slots__ = (
        "at",
        "cues",
        "end",
        "kind",
        "pointer",
        "sentence",
        "start",
        "stems",
        "sure",
        "symbol",
        "tokens",
        "words",
    )

    def __init__(self, at: int, span: Found, tokens: Sequence[Token]) -> None:
        first = tokens[0]
        self.at, self.kind, self.start, self.end, self.sure = at, span.kind, span.start, span.end, span.sure
        self.tokens, self.sentence = tokens, first.sentence
        self.symbol = _LETTERS[span.kind] if span.kind and span.sure > 0.1 else first.symbol
        self.words = " ".join([token.lemma for token in tokens])
        self.cues = [cue for token in tokens for cue in token.cues]
        self.stems = tuple([token.stem for token in tokens if token.tells])
        self.pointer = "P" if span.kind == "player" else "" if span.kind else _pointer(first)


def _pointer(token: Token) -> str:
    """The kind of word that stands for a player, if it is one."""
    if token.pronoun or token.lower in _POINTERS:
        return token.pronoun or token.lower
    return next((cue for cue in token.cues if cue in ("BOTH", "OTHER", "WINNER", "LOSER")), "")


class Sketch:
    def __init__(self, story: Story, spans: Sequence[Found]) -> None:
        self.story = story
        self.pieces: list[Piece] = []
        starts, at = {span.start: span for span in spans}, 0
        while at < len(story.tokens):
            span = starts.get(at) or Found("", at, at + 1, 1.0)
            self.pieces.append(Piece(len(self.pieces), span, story.tokens[at : span.end]))
            at = span.end
        self._limits: dict[int, tuple[int, int]] = {}  # of each sentence, among the pieces
        for piece in self.pieces:
            self._limits[piece.sentence] = self._limits.get(piece.sentence, (piece.at,))[0], piece.at + 1
        self.path, self.joints, self.opener = cache(self._path), cache(self._joints), cache(self._opener)
        self._bones: list[str] = []  # the symbols that are not silent
        self._places: list[tuple[int, int]] = []  # where each piece starts and ends among them
        for piece in self.pieces:
            if piece.at and piece.sentence != self.pieces[piece.at - 1].sentence and self._bones[-1:] != ["."]:
                self._bones.append("¶")
            self._places.append((len(self._bones), len(self._bones) + (piece.symbol not in _SILENT)))
            self._bones += [piece.symbol] * (piece.symbol not in _SILENT)

    def of(self, *kinds: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind in kinds]

    def span(self, piece: Piece) -> Span:
        return self.story.span(piece.start, piece.end)

    def quote(self, piece: Piece) -> str:
        return self.story.quote(piece.start, piece.end)

    def sentence(self, piece: Piece) -> Sequence[Token]:
        places = self.story.sentences[piece.sentence]
        return self.story.tokens[places.start : places.stop]

    def near(self, piece: Piece, reach: int) -> list[Piece]:
        """The pieces of its sentence after it or, for a negative reach, before it; the nearest first."""
        start, end = self._limits[piece.sentence]
        if reach < 0:
            return self.pieces[max(start, piece.at + reach) : piece.at][::-1]
        return self.pieces[piece.at + 1 : min(end, piece.at + 1 + reach)]

    def subject(self, piece: Piece, reach: int) -> str:
        """The kind of the nearest word before it that stands for a player."""
        return next((each.pointer for each in self.near(piece, -reach) if each.pointer), "")

    def between(self, one: Piece, other: Piece) -> list[str]:
        start, end = self._places[min(one.at, other.at)][1], self._places[max(one.at, other.at)][0]
        return self._bones[max(start, end - _FAR) : end]

    def _path(self, one: Piece, other: Piece, longest: int = 5) -> str:
        """The symbols between two pieces, or those at both ends if they are many."""
        return _shortened(self.between(one, other), longest)

    def _joints(self, one: Piece, other: Piece, longest: int = 7) -> str:
        """The same, with only the spans and what joins clauses."""
        return _shortened([symbol for symbol in self.between(one, other) if symbol in _JOINTS], longest)

    def left(self, piece: Piece, count: int) -> list[str]:
        start = self._places[piece.at][0]
        return self._bones[max(0, start - count) : start]

    def right(self, piece: Piece, count: int) -> list[str]:
        end = self._places[piece.at][1]
        return self._bones[end : end + count]

    def _opener(self, piece: Piece) -> str:
        """What opens the clause that it stands in."""
        found = (each for each in reversed(self.left(piece, 14)) if each in _JOINTS and each not in ("M", "T", "and"))
        return next(found, ".")

    def setting(self, piece: Piece, name: str = "") -> Bag:
        """The features of a piece's surroundings."""
        left, right = self.left(piece, 4), self.right(piece, 3)
        return [
            *(f"{name}left={' '.join(left[-count:])}" for count in (1, 2, 3, 4)),
            *(f"{name}right={' '.join(right[:count])}" for count in (1, 2, 3)),
            f"{name}opener={self.opener(piece)}",
            f"{name}sure={band(piece.sure, 0.05, 0.3, 0.6, 0.9, 0.98)}",
        ]

    def wording(self, piece: Piece, before: int, after: int) -> Bag:
        """The features of its own words and of those around it."""
        left, right = self.near(piece, -before), self.near(piece, after)
        return [
            f"words={piece.words}",
            *(f"has={token.lemma}" for token in piece.tokens[:6]),
            *(f"cue={cue}" for cue in piece.cues[:6]),
            *(f"word-{k + 1}={each.words}" for k, each in enumerate(left[:2])),
            *(f"word+{k + 1}={each.words}" for k, each in enumerate(right[:2])),
            *(f"before={each.words}" for each in left if not each.kind),
            *(f"after={each.words}" for each in right if not each.kind),
            *(f"before={cue}" for each in left for cue in each.cues[:2]),
            *(f"after={cue}" for each in right for cue in each.cues[:2]),
        ]


def _shortened(symbols: list[str], longest: int) -> str:
    return " ".join(symbols if len(symbols) <= longest else [*symbols[:2], "…", *symbols[-2:]])
