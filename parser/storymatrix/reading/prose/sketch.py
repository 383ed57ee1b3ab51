"""The story reduced to its spans and function words, in which the links between spans are judged.

"If Ann cuts and Bob does not, she gains 4" is `if P M and P M , she GAIN X`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from storymatrix.reading.prose.spans import Found
from storymatrix.reading.prose.story import Story, Token
from storymatrix.reading.prose.weights import Bag, band
from storymatrix.result import Span

_LETTERS = {"player": "P", "option": "M", "amount": "X", "test": "T"}
_SILENT = frozenset(("w", "the", "a", "an", "will", "would", "NUM"))
_JOINTS = frozenset(("M", "X", "T", "if", "when", "BUT", "and", "or", ",", ";", ":", ".", "¶", "(", ")", "against"))
_FAR = 80  # symbols


@dataclass(eq=False, slots=True)
class Piece:
    """A span, or a token outside all spans."""

    at: int
    kind: str  # of span, or ""
    tokens: Sequence[Token]
    start: int
    sure: float
    symbol: str
    sentence: int

    @property
    def end(self) -> int:
        return self.start + len(self.tokens)

    @property
    def words(self) -> str:
        return " ".join(token.lemma for token in self.tokens)

    @property
    def cues(self) -> list[str]:
        return [cue for token in self.tokens for cue in token.cues]

    @property
    def stems(self) -> tuple[str, ...]:
        return tuple(token.stem for token in self.tokens if token.tells)


class Sketch:
    def __init__(self, story: Story, spans: Sequence[Found]) -> None:
        self.story = story
        self.pieces: list[Piece] = []
        starts, at = {span.start: span for span in spans}, 0
        while at < len(story.tokens):
            span = starts.get(at) or Found("", at, at + 1, 1.0)
            tokens = story.tokens[at : span.end]
            symbol = _LETTERS.get(span.kind) if span.sure > 0.1 else None
            piece = Piece(
                len(self.pieces), span.kind, tokens, at, span.sure, symbol or tokens[0].symbol, tokens[0].sentence
            )
            self.pieces.append(piece)
            at = span.end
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
        row = (
            self.pieces[max(0, piece.at + reach) : piece.at][::-1]
            if reach < 0
            else self.pieces[piece.at + 1 : piece.at + 1 + reach]
        )
        return [each for each in row if each.sentence == piece.sentence]

    def between(self, one: Piece, other: Piece) -> list[str]:
        start, end = self._places[min(one.at, other.at)][1], self._places[max(one.at, other.at)][0]
        return self._bones[max(start, end - _FAR) : end]

    def path(self, one: Piece, other: Piece, longest: int = 5) -> str:
        """The symbols between two pieces, or those at both ends if they are many."""
        return _shortened(self.between(one, other), longest)

    def joints(self, one: Piece, other: Piece, longest: int = 7) -> str:
        """The same, with only the spans and what joins clauses."""
        return _shortened([symbol for symbol in self.between(one, other) if symbol in _JOINTS], longest)

    def left(self, piece: Piece, count: int) -> list[str]:
        start = self._places[piece.at][0]
        return self._bones[max(0, start - count) : start]

    def right(self, piece: Piece, count: int) -> list[str]:
        end = self._places[piece.at][1]
        return self._bones[end : end + count]

    def opener(self, piece: Piece) -> str:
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
