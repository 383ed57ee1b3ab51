"""The story reduced to its spans and function words, in which the links between spans are judged.

"If Ann cuts and Bob does not, she gains 4" is `if P M and P M , she GAIN X`.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from storymatrix.reading.prose.network import Array
from storymatrix.reading.prose.spans import Found
from storymatrix.reading.text.story import Story, Token
from storymatrix.result import Span

_LETTERS = {"player": "P", "option": "M", "amount": "X", "test": "T"}
_SILENT = frozenset(("w", "the", "a", "an", "will", "would", "NUM"))
_JOINTS = frozenset(("M", "X", "T", "if", "when", "BUT", "and", "or", ",", ";", ":", ".", "¶", "(", ")", "against"))
_VERBS = frozenset(("PAY", "LOSE", "GAIN", "GET", "HARM", "RISE", "FALL", "PAYOFF"))
_FAR = 80  # symbols
_POINTERS = frozenset(("one", "other", "former", "latter", "first", "second", "whoever", "who", "rival", "opponent"))


class Piece:
    """A span, or a token outside all spans."""

    def __init__(self, at: int, span: Found, tokens: Sequence[Token]) -> None:
        first = tokens[0]
        self.at, self.kind, self.start, self.end, self.sure = at, span.kind, span.start, span.end, span.sure
        self.tokens, self.head, self.sentence = tokens, first, first.sentence
        self.symbol = _LETTERS[span.kind] if span.kind and span.sure > 0.1 else first.symbol
        self.words = " ".join([token.lemma for token in tokens])
        self.cues = [cue for token in tokens for cue in token.cues]
        self.negated = "NOT" in self.cues
        self.stems = tuple([token.stem for token in tokens if token.tells])
        self.pointer = "P" if span.kind == "player" else "" if span.kind else _pointer(first)

    def has(self, *cues: str) -> bool:
        return any(cue in self.cues for cue in cues)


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
        self.joints, self.context, self.meaning = cache(self._joints), cache(self._context), cache(self._meaning)
        self.verb = cache(self._verb)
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
        return self.story.tokens[slice(*self.story.sentences[piece.sentence])]

    def near(self, piece: Piece, reach: int) -> list[Piece]:
        """The pieces of its sentence after it or, for a negative reach, before it; the nearest first."""
        start, end = self._limits[piece.sentence]
        if reach < 0:
            return self.pieces[max(start, piece.at + reach) : piece.at][::-1]
        return self.pieces[piece.at + 1 : min(end, piece.at + 1 + reach)]

    def last_word(self, piece: Piece) -> str:
        return "".join(each.words for each in self.near(piece, -1))

    def _verb(self, piece: Piece) -> Piece | None:
        """The last word before it that gives or takes, in its own sentence or one just before."""
        before = self.pieces[max(0, piece.at - 25) : piece.at]
        return next((each for each in reversed(before) if not each.kind and each.symbol in _VERBS), None)

    def subject(self, piece: Piece, reach: int) -> str:
        """The kind of the nearest word before it that stands for a player."""
        return next((each.pointer for each in self.near(piece, -reach) if each.pointer), "")

    def between(self, one: Piece, other: Piece) -> list[str]:
        start, end = self._places[min(one.at, other.at)][1], self._places[max(one.at, other.at)][0]
        return self._bones[max(start, end - _FAR) : end]

    def _joints(self, one: Piece, other: Piece, longest: int = 5) -> str:
        """The spans between two pieces, and what joins clauses; those at both ends if they are many."""
        symbols = [symbol for symbol in self.between(one, other) if symbol in _JOINTS]
        return " ".join(symbols if len(symbols) <= longest else [*symbols[:2], "…", *symbols[-2:]])

    def _context(self, piece: Piece) -> set[str]:
        """Its own telling words, and those around it."""
        around = [each for each in (*self.near(piece, -2), *self.near(piece, 3)) if each.symbol == "w"]
        return {root for each in (piece, *around) for root in each.stems}

    def _meaning(self, piece: Piece) -> Array:
        """The direction of its telling words' vectors."""
        telling = [piece.start + at for at, token in enumerate(piece.tokens) if token.tells]
        total = self.story.vectors[telling].sum(axis=0)
        return total / (np.linalg.norm(total) or 1)  # type: ignore[no-any-return]

    def wording(self, piece: Piece, before: int, after: int) -> list[str]:
        """The features of its own words, and of the words and symbols around it."""
        left, right = self.near(piece, -before), self.near(piece, after)
        names = [f"has={name}" for token in piece.tokens[:6] for name in (token.lemma, *token.cues)]
        for side, row, bones in (("before", left, self.left(piece, 3)[::-1]), ("after", right, self.right(piece, 3))):
            names += [f"{side}={name}" for each in row if not each.kind for name in (each.words, *each.cues[:2])]
            names += [f"just-{side}={row[0].words if row else ''}", f"{side}={bones[:2]}", f"{side}={bones}"]
        return names

    def left(self, piece: Piece, count: int) -> list[str]:
        start = self._places[piece.at][0]
        return self._bones[max(0, start - count) : start]

    def right(self, piece: Piece, count: int) -> list[str]:
        end = self._places[piece.at][1]
        return self._bones[end : end + count]
