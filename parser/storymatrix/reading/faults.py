"""The ways in which a file can fail to give a text."""

from storymatrix.game import TooLargeError
from storymatrix.result import ProblemCode

DAMAGED = "the file is damaged or cut short. Save or download it again."
ENCRYPTED = "the file is encrypted. Save a copy without its password."


class FileError(ValueError):
    """The file cannot be opened: it is damaged, encrypted, or of a kind that is not read."""


class Unreadable(ValueError):
    """The file opens, but what it holds cannot be trusted as text. This is a refusal, like that of a story."""

    def __init__(self, message: str, suggestion: str, code: ProblemCode = "unread") -> None:
        super().__init__(message)
        self.suggestion = suggestion
        self.code: ProblemCode = code


def require(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise TooLargeError(f"The file has more than {limit:,} {what}.")
