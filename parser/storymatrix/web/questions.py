"""The bodies of requests, and the readings that they lead to."""

import re
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, model_validator

from storymatrix.game import GameTree, PayoffMatrix, TooLargeError
from storymatrix.game.loading import validate_game
from storymatrix.presenting import Answer
from storymatrix.result import Problem, Reading
from storymatrix.web.guards import rejection

_PLACE = re.compile(r"((?:schema_version|form|players|strategies|payoffs|root|unit)(?:\.\w+)*): ")
_ROW_PLAYER = "The player to put on the rows, in place of the one that the story implies."


class Story(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(description="The question, as it is written.")
    row_player: str | None = Field(None, description=_ROW_PLAYER)


class Question(BaseModel):
    """Either `text`, with or without `row_player`, or `game`."""

    model_config = ConfigDict(extra="forbid")

    text: str | None = None
    row_player: str | None = Field(None, description=_ROW_PLAYER)
    # Validated by `answer`, in the request's own thread, so that a large game does not hold up the event loop.
    game: SkipValidation[PayoffMatrix | GameTree | None] = None

    @model_validator(mode="after")
    def _text_or_game(self) -> Self:
        if (self.text is None) == (self.game is None):
            raise ValueError('give either "text" or "game"')
        if self.game is not None and self.row_player is not None:
            raise ValueError('"row_player" goes with "text", not with "game"')
        return self

    def answer(self) -> Answer:
        """A game past a limit is refused as a story would be. Any other fault in it is a malformed request."""
        if self.text is not None:
            return Answer.of(self.text, self.row_player)
        try:
            game = validate_game(self.game)
        except TooLargeError as error:
            problem = Problem(code="too-large", message=str(error), span=(0, 0), suggestion="Send a smaller game.")
            return Answer(Reading(problems=(problem,)))
        except ValueError as error:
            raise game_rejection(error) from None
        return Answer.of(game)


def game_rejection(error: ValueError) -> Exception:
    """A 422 whose `loc` is the place that the message of `validate_game` begins with."""
    place = _PLACE.match(str(error))
    path = [int(part) if part.isdigit() else part for part in place[1].split(".")] if place else []
    return rejection(422, "value_error", str(error)[place.end() if place else 0 :], "body", "game", *path)
