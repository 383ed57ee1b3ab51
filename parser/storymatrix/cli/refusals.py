"""What the terminal adds to a refusal: a script's errors as a compiler shows them, the script, and the choices."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from rich.cells import cell_len
from rich.text import Text

from storymatrix.game.plans import counted
from storymatrix.presenting.document import plain
from storymatrix.result import Problem, Reading
from storymatrix.script.compiler import LOCATION

_LINE_BREAK = re.compile(r"\r\n|[\n\r]")
_MOST_ERRORS, _MOST_LINES = 50, 200
_CONTEXT = 60  # characters on each side of the words at fault


def _verbatim(line: str) -> str:
    """With its spaces kept, and nothing that a terminal would obey."""
    return re.sub(r"[^ ]", lambda character: plain(character[0]), line)


def _listing(heading: str, text: str) -> Iterator[Text]:
    """Never wrapped or indented, so that it can be copied into a file."""
    lines = _LINE_BREAK.split(text.strip("\r\n"))
    yield from (Text(), Text(heading, "bold cyan"), Text())
    yield from (Text(_verbatim(line)) for line in lines[:_MOST_LINES])
    if len(lines) > _MOST_LINES:
        yield Text(f"... and {counted(len(lines) - _MOST_LINES, 'more line')}, which the json format holds", "yellow")


def script_errors(name: str, script: str, problems: Iterable[Problem]) -> Iterator[Text]:
    """Each problem at `name:line:column`, which editors can follow, with its words underlined."""
    starts, problems = [0, *(found.end() for found in _LINE_BREAK.finditer(script))], list(problems)
    for problem in problems[:_MOST_ERRORS]:
        start, end = problem.span
        number = bisect_right(starts, start)
        line, column = _LINE_BREAK.split(script[starts[number - 1] :], maxsplit=1)[0], start - starts[number - 1]
        place = f"{plain(name)}:{number}:{column + 1}: "
        message = plain(LOCATION.sub("", problem.message))
        yield Text.assemble((place, "bold"), (f"error[{problem.code}]", "bold red"), f": {message}")
        gutter = " " * len(f" {number}")
        if end and line.strip():
            stop = column + min(end - start, 2 * _CONTEXT)
            before = "…" * (column > _CONTEXT) + _verbatim(line[max(column - _CONTEXT, 0) : column])
            words = _verbatim(line[column:stop])
            after = _verbatim(line[stop : stop + _CONTEXT]) + "…" * (len(line) > stop + _CONTEXT)
            yield Text.assemble((f" {number} | ", "blue"), before, (words, "red"), after)
            underline = " " * cell_len(before) + "^" * max(cell_len(words), 1)
            yield Text.assemble((f"{gutter} | ", "blue"), (underline, "bold red"))
        if problem.suggestion:
            yield Text.assemble((f"{gutter} = ", "blue"), ("help", "bold"), f": {plain(problem.suggestion)}")
        yield Text()
    shown = f", of which the first {_MOST_ERRORS} are shown" * (len(problems) > _MOST_ERRORS)
    yield Text(f"No game was read: {counted(len(problems), 'error')}{shown}.", "bold")


def extracted(text: str) -> Iterator[Text]:
    return _listing("The text that was found in the file", text)


def script_to_finish(script: str) -> Iterator[Text]:
    yield from _listing("The script so far", script)
    yield Text()
    yield Text("To go on from here, save it with --output draft.game, mend that file, and solve it.")


def offer(reading: Reading, prompting: bool) -> Iterator[Text]:
    """The choices by number. A single one asks for a yes, so what it would accept is shown in full."""
    if len(reading.choices) == 1:
        yield from _listing("The likely game", reading.choices[0].script)
    yield Text()
    yield Text(plain(next(problem.message for problem in reading.problems if problem.choices)), "bold")
    for number, choice in enumerate(reading.choices, 1):
        yield Text.assemble((f"   {number}. ", "bold green"), plain(choice.label))
    if not prompting:
        yield Text(f"To answer, run the same command with --choose {'1' if len(reading.choices) == 1 else 'N'}.")
