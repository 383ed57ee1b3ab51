"""A question with its reading and its solution: what every format shows."""

from dataclasses import dataclass
from typing import Self

from storymatrix import reading as reader
from storymatrix import solving
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.result import Reading
from storymatrix.solving import Solution
from storymatrix.solving.base import Progress


class ExportError(ValueError):
    """The format cannot hold this answer. The message says why, and which format can."""


@dataclass(frozen=True)
class Answer:
    """`solution` is None for a refused or unsolved reading. `text` is the story that the reading's spans point into."""

    reading: Reading
    solution: Solution | None = None
    text: str | None = None

    @classmethod
    def of(
        cls, question: str | PayoffMatrix | GameTree, row_player: str | None = None, progress: Progress | None = None
    ) -> Self:
        """Read a story, or take a game, and solve it unless it is refused."""
        text = question if isinstance(question, str) else None
        reading = reader.read(question, row_player) if isinstance(question, str) else Reading(game=question)
        return cls(reading, solving.solve(reading.game, progress) if reading.game else None, text)

    @property
    def game(self) -> PayoffMatrix | GameTree:
        """The game, for the formats that hold nothing else. Raises `ExportError` if the story was refused."""
        if self.reading.game is None:
            raise ExportError(f"the story gives no game: {self.reading.problems[0].message}")
        return self.reading.game

    def _repr_html_(self) -> str:
        from storymatrix.presenting.notebook import answer_html

        return answer_html(self)
