"""The bodies of requests, and the readings that they lead to."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, model_validator

from storymatrix.answering import Wanted, solved, whole_paper
from storymatrix.asking import Query
from storymatrix.assisting import is_restated, read_first
from storymatrix.game import GameTree, PayoffMatrix, TooLargeError
from storymatrix.game.limits import MAX_QUERIES
from storymatrix.game.loading import validate_game
from storymatrix.presenting import Answer, Paper
from storymatrix.reading.given import read_game, settled
from storymatrix.result import Problem, Reading
from storymatrix.web.guards import rejection, stop_if_dropped

_REPLY = "A chat model's reply to the prompt for this text. Its script is checked against the text, and read instead."


class Text(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(description="The question as it is written, or a script.")


class _Seating(BaseModel):
    model_config = ConfigDict(extra="forbid")

    row_player: str | None = Field(None, description="The player to put on the rows, whatever the story implies.")


class Restating(_Seating, Text):
    """A question for the server's model. No request can name a model or an endpoint."""


class _Options(_Seating):
    reply: str | None = Field(None, description=_REPLY)
    choose: int | None = Field(None, ge=1, description="Which of the reading's choices to take, counted from 1.")

    def _read(self, text: str) -> Reading:
        stop_if_dropped()  # while it waited for a thread
        return settled_or_rejected(read_first(text, self.row_player, reply=self.reply), self.choose, "body")


class Story(_Options, Text):
    def reading(self) -> Reading:
        return self._read(self.text)


class TextOrGame(_Options):
    """Either `game`, or a `text` such as a script."""

    text: str | None = None
    # Validated by `reading`, in the request's own thread, so that a large game does not hold up the event loop.
    game: SkipValidation[PayoffMatrix | GameTree | None] = None

    @model_validator(mode="after")
    def _text_or_game(self) -> Self:
        if (self.text is None) == (self.game is None):
            raise ValueError('give either "text" or "game"')
        for field in ("row_player", "reply"):
            if self.game is not None and getattr(self, field) is not None:
                raise ValueError(f'"{field}" goes with "text", not with "game"')
        return self

    def reading(self) -> Reading:
        """A game past a limit is refused as a story would be. Any other fault in it is a malformed request."""
        if self.text is not None:
            return self._read(self.text)
        stop_if_dropped()
        try:
            return read_game(validate_game(self.game))
        except TooLargeError as error:
            problem = Problem(code="too-large", message=str(error), span=(0, 0), suggestion="Send a smaller game.")
            return Reading(problems=(problem,))
        except ValueError as error:
            reason, *place = error.args
            raise rejection(422, "value_error", reason, "body", "game", *place) from None


class Question(TextOrGame):
    """Either `text`, with or without `row_player`, or `game`."""

    working: bool = Field(True, description="False for the answer alone, with no steps and no evidence.")
    full: bool = Field(False, description="In a document, add the whole working to the replies to the parts.")
    queries: tuple[Query, ...] = Field(
        (), max_length=MAX_QUERIES, description="To answer in place of the text's parts."
    )

    @property
    def _wanted(self) -> Wanted:
        return Wanted(self.queries, self.full, self.working)

    def answer(self, reading: Reading) -> Answer:
        stop_if_dropped()
        return solved(reading, self.text, self._wanted, stop_if_dropped)

    def document(self, format: str) -> Answer | Paper:
        """All the questions of a paper, unless the request has a player, a choice or a reply, which are about one."""
        reading = self.reading()
        if (self.row_player, self.choose, self.reply) != (None, None, None) or is_restated(reading):
            return self.answer(reading)
        paper = whole_paper(Answer(reading, None, self.text), format, self._wanted, stop_if_dropped)
        return paper or self.answer(reading)


class Conversion(TextOrGame):
    """Either `text` or `game`, and the form that is wanted."""

    to: Literal["matrix", "tree"]
    first: str | None = Field(None, description="Who moves first in the tree. By default the row player.")


def settled_or_rejected(reading: Reading, number: int | None, part: str) -> Reading:
    """The reading with its question answered, if it asks one. `part` is where the request has its `choose`."""
    try:
        return settled(reading, number)
    except ValueError as error:
        raise rejection(422, "value_error", str(error), part, "choose") from None
