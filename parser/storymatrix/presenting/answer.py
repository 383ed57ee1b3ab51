"""A question with its reading, its solution and a reply to each of its parts: what every format shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from storymatrix import asking, solving
from storymatrix.asking import Part, Query
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.reading import read
from storymatrix.reading.given import read_game
from storymatrix.reading.pipeline import CARRIED
from storymatrix.reading.replies import without_chatter
from storymatrix.result import Reading
from storymatrix.script import to_script
from storymatrix.solving import Solution
from storymatrix.solving.base import Progress


class ExportError(ValueError):
    """The format cannot hold this answer. The message says why, and which format can."""


def users_words(text: str, reading: Reading) -> str:
    """Of a chatbot's reply or one of our documents, only the script: what the rest asks is not the user's question."""
    return without_chatter(reading.text if reading.text and CARRIED in text else text)


@dataclass(frozen=True)
class Answer:
    """`solution` is None for a refused or unsolved reading. `text` is the story that the reading's spans point into.

    A document shows the `parts`, if any is answered, in place of the whole working; with `full` it shows both.
    """

    reading: Reading
    solution: Solution | None = None
    text: str | None = None
    parts: tuple[Part, ...] = ()
    full: bool = False

    @classmethod
    def of(
        cls,
        question: str | PayoffMatrix | GameTree,
        row_player: str | None = None,
        progress: Progress | None = None,
        *,
        queries: Sequence[Query] = (),
        full: bool = False,
    ) -> Self:
        """Read a story, or take a game, and solve it unless it is refused. `queries` replace the story's own parts."""
        if not isinstance(question, str):
            return cls.for_reading(read_game(question, row_player), None, progress, queries=queries, full=full)
        is_reply = without_chatter(question) is not question  # whose numbered points are not the questions of a paper
        reading = (read if is_reply else asking.read_first)(question, row_player)
        return cls.for_reading(reading, question, progress, queries=queries, full=full)

    @classmethod
    def for_reading(
        cls,
        reading: Reading,
        text: str | None = None,
        progress: Progress | None = None,
        *,
        queries: Sequence[Query] = (),
        full: bool = False,
    ) -> Self:
        """Solve a game that is already read, or mended by hand, and answer what `text` asks about it."""
        text = text and users_words(text, reading)
        solution = solving.solve(reading.game, progress) if reading.game else None
        if queries:
            return cls(reading, solution, text, tuple(asking.ask(reading, each, solution) for each in queries), full)
        parts = asking.answer_parts(text or "", reading, solution)
        return cls(asking.with_unanswered(reading, parts), solution, text, parts, full)

    @property
    def game(self) -> PayoffMatrix | GameTree:
        """The game, for the formats that hold nothing else. Raises `ExportError` if the story was refused."""
        if self.reading.game is None:
            raise ExportError(f"the story gives no game: {self.reading.problems[0].message}")
        return self.reading.game

    @property
    def notice(self) -> str:
        """What a file without room for the assumptions must still say, in its title or a comment."""
        restated = any(each.code == "restated" for each in self.reading.assumptions)
        return "Restated by a language model" if restated else ""

    @property
    def script(self) -> str:
        """For a refusal, the script to finish. Raises `ExportError` if there is none."""
        script = (self.reading.script or to_script(self.game)).rstrip("\n") + "\n"
        return script if self.notice in script else f"# {self.notice}\n{script}"

    @property
    def refused(self) -> bool:
        """Whether there is no answer. A game with an unknown, or with ranks, has replies but no `reading.game`."""
        return self.reading.game is None and not any(part.answered for part in self.parts)
