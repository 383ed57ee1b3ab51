"""Parse an exact notation with its grammar, or say where the text departs from it."""

from functools import cache
from typing import Any

from lark import Lark, Tree, UnexpectedInput

from storymatrix.reading import resources
from storymatrix.reading.faults import Unreadable
from storymatrix.result import Span

Part = Any  # a tree or a token, as only its grammar can tell


@cache
def _parser(grammar: str) -> Lark:
    return Lark(resources.text(grammar), parser="lalr", propagate_positions=True)


def parsed(text: str, grammar: str, what: str, suggestion: str) -> Part:
    try:
        return _parser(grammar).parse(text)
    except UnexpectedInput as error:
        at, end = error.pos_in_stream or 0, len(text.rstrip())
        if getattr(error, "token", None) == "":
            raise Unreadable(f"The {what} breaks off here.", "Paste all of it.", span=(end - 1, end)) from None
        words = text[at : at + 40].splitlines()[0]
        message = f"We could not follow the {what} from {words!r}."
        raise Unreadable(message, suggestion, span=(at, at + len(words))) from None


def span_of(part: Part) -> Span:
    place = part.meta if isinstance(part, Tree) else part
    return place.start_pos or 0, place.end_pos or 0
