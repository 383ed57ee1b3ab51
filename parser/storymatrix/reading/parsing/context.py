"""A sentence under one board, as the taggers see it."""

from dataclasses import dataclass
from functools import cached_property

from storymatrix.reading.cleaning.nearby import peek
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.parsing.stakes import Stakes
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import Token

OUT_OF_PLACE = 12  # the price of a word of payment inside a condition, or of a paid number read as a choice


@dataclass
class Context:
    line: Line
    board: Board
    stakes: Stakes

    def __post_init__(self) -> None:
        self.tokens = self.line.tokens

    @cached_property
    def places(self) -> dict[Token, int]:
        return {token: at for at, token in enumerate(self.tokens)}

    def peek(self, at: int) -> Token:
        return peek(self.tokens, at)

    def in_condition(self, at: int) -> bool:
        return self.tokens[at] in self.line.conditional

    def is_telling(self, token: Token) -> bool:
        """Whether it surely speaks of some option."""
        return self.board.stem(token) in self.board.telling

    def follows_cue(self, at: int) -> bool:
        """Whether a word or a sign of payment leads to this place."""
        if self.peek(at - 1).own & {"AGAINST", "CHOOSE"}:
            return False
        return any(t in self.line.starts or t.word in ":→=" for t in self.tokens[max(0, at - 3) : at + 1])
