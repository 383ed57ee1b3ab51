"""The ways in which a file or a text can fail to be read at all."""

import re

from storymatrix.game import TooLargeError
from storymatrix.result import Problem, ProblemCode, Reading, Span

DAMAGED = "the file is damaged or cut short. Save or download it again."
ENCRYPTED = "the file is encrypted. Save a copy without its password."


class FileError(ValueError):
    """The file cannot be opened: it is damaged, encrypted, or of a kind that is not read."""


class Unreadable(ValueError):
    """The file opens, but what it holds cannot be trusted as text. This is a refusal, like that of a story."""

    def __init__(self, message: str, suggestion: str, code: ProblemCode = "unread", span: Span = (0, 0)) -> None:
        super().__init__(message)
        self.problem = Problem(code=code, message=message, span=span, suggestion=suggestion)


def refusal(error: Unreadable | TooLargeError, length: int = 0) -> Reading:
    if isinstance(error, TooLargeError):
        error = Unreadable(
            str(error), "Give one question, or the game as a script or as JSON.", "too-large", (0, length)
        )
    return Reading(problems=(error.problem,))


def require(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise TooLargeError(f"This is past the limit of {limit:,} {what}.")


def require_matches(pattern: re.Pattern[str], text: str, limit: int, what: str) -> None:
    """It stops counting once past the limit."""
    require(pattern.subn("", text, limit + 1)[1], limit, what)
