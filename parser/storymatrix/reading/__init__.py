"""Text to `Reading`, one module a stage. spaCy is imported by the first read, not by importing this."""

from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.result import Reading

__all__ = ["read", "tell", "trace"]


def read(text: str, row_player: str | None = None) -> Reading:
    """The game in a pasted question with its evidence, or the located reasons why there is none.

    No story makes it raise. `row_player` names the player who is to have the rows.
    """
    from storymatrix.reading.pipeline import run

    return run(text, row_player)


def tell(game: PayoffMatrix | GameTree) -> str:
    """English that `parse` reads back as an equal game: an exam-style story if possible, otherwise an exact outline.

    Raises `TooLargeError` if that takes more characters than an outline may have.
    """
    from storymatrix.reading.telling import outline, story

    return story(game) or outline(game)


def trace(text: str) -> list[tuple[str, list[str]]]:
    """What each stage of reading made of the text, so that a failure names its stage."""
    from storymatrix.reading.pipeline import run, without_prose
    from storymatrix.script import whole_characters

    reading = run(text, None)
    found: list[tuple[str, list[str]]] = []
    if without_prose(text, None) is None and text.strip() and reading.script:
        from storymatrix.reading.tracing import stages

        found += stages(whole_characters(text))
    found.append(("script", (reading.script or "").splitlines()))
    return [*found, ("result", [f"{each.code}: {each.message}" for each in reading.problems] or ["a game"])]
