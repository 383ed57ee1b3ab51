"""What can be wrong with a script, and the limits that it must keep."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import islice, takewhile
from typing import TypeVar

from storymatrix.result import ProblemCode, Span

MAX_CHARACTERS = 20_000_000
MAX_LINES = 260_000
MAX_SIGNS = 500  # operators and brackets between two commas, and opening brackets in a line
MAX_OPERATORS = 20_000  # in a whole script, apart from the signs of plain numbers
MAX_NESTING = 100  # operations within operations, those of each `let` included
MAX_TERMS = 20_000  # in one expression, with each `let` written out
MAX_BITS = 2_000  # of a number in the middle of a calculation
MAX_MOVE_WORK = 1_000_000  # terms worked out to find who moves when
MAX_PAYOFF_WORK = 20_000_000  # terms in the rules, times the outcomes
MAX_PROBLEMS = 20  # reported at once

_Line = TypeVar("_Line")


class Fault(Exception):  # noqa: N818
    """A problem at a place in the script."""

    def __init__(self, code: ProblemCode, message: str, span: Span, suggestion: str) -> None:
        super().__init__(message)
        self.code, self.message, self.span, self.suggestion = code, message, span, suggestion


class UnknownName(Fault):
    """A name that no line declares."""


class Faults:
    """The faults found so far, each once."""

    def __init__(self) -> None:
        self.found: dict[tuple[Span, str], Fault] = {}

    @property
    def full(self) -> bool:
        return len(self.found) >= MAX_PROBLEMS

    def add(self, fault: Fault) -> None:
        if fault.code == "too-large":
            raise fault
        if not self.full:
            self.found.setdefault((fault.span, fault.message), fault)

    def until_full(self, lines: Iterable[_Line]) -> Iterator[_Line]:
        return takewhile(lambda _line: not self.full, lines)

    @contextmanager
    def noted(self) -> Iterator[None]:
        """Note a fault and carry on after the block, so that all are reported at once."""
        try:
            yield
        except Fault as fault:
            self.add(fault)


def too_large(what: str, limit: int, units: str, span: Span) -> Fault:
    return Fault("too-large", f"{what} is past the limit of {limit:,} {units}.", span, "Make it smaller.")


def not_one_of(text: str, what: str, known: Iterable[str], span: Span) -> Fault:
    names = {name.casefold(): name for name in islice(known, 2_000)}
    if close := get_close_matches(text.casefold()[:60], names, n=1):
        suggestion = f'Did you mean "{names[close[0]]}"?'
    elif names:
        suggestion = f"Use one of: {', '.join(islice(names.values(), 12))}. A name with signs goes in double quotes."
    else:
        suggestion = "Declare it first."
    return UnknownName("unread", f'"{text}" is not {what}.', span, suggestion)
