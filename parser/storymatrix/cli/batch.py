"""`solve` for many files: one line of JSON each, so that a bad file costs only its own line."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pydantic_core import to_json

from storymatrix.answering import Wanted, solved
from storymatrix.assisting import Model
from storymatrix.checking.parallel import spread
from storymatrix.cli.assisting import assisted, model_named
from storymatrix.cli.inputs import InputError, name_of, read_question
from storymatrix.cli.streams import (
    DONE,
    MISUSE,
    REFUSED,
    STANDARD_INPUT,
    Unwanted,
    holds_work,
    opened,
    progress,
    protect,
)
from storymatrix.presenting.document import plain
from storymatrix.presenting.exporting import answer_data
from storymatrix.reading.given import settled


def _line(
    row_player: str | None, choice: int | None, wanted: Wanted, model: Model | None, file: Path
) -> tuple[int, bytes]:
    name = {"file": str(file).encode(errors="replace").decode()}
    try:
        question = assisted(read_question(file, row_player), model, row_player)
        try:
            reading = settled(question.reading, choice)
        except ValueError as error:
            raise InputError(f"{name_of(file)}: {error}") from None
        answer = solved(reading, question.text, wanted)
        return REFUSED if answer.refused else DONE, to_json(name | answer_data(answer))
    except Exception as error:  # even a fault of ours must not end the batch
        reason = str(error) if isinstance(error, InputError) else f"internal error: {error!r}"
        return MISUSE, to_json(name | {"reading": None, "solution": None, "parts": [], "error": plain(reason)})


def solve_all(
    files: Sequence[Path],
    row_player: str | None,
    output: Path | None,
    jobs: int | None,
    choice: int | None,
    wanted: Wanted,
    model: str | None,
) -> int:
    """Returns the highest of the files' exit statuses."""
    protect(files, output)
    statuses = set()
    line_of = partial(_line, row_player, choice, wanted, model_named(model))
    lines = spread(line_of, files, 1 if STANDARD_INPUT in files else jobs)
    with opened(output) as stream, progress(wanted=bool(output) or not sys.stdout.isatty()) as report:
        for done, (status, line) in enumerate(lines, 1):
            stream.write(line + b"\n")
            stream.flush()
            report(f"Solved {done} of {len(files)}", done / len(files))
            statuses.add(status)
        if DONE not in statuses and holds_work(output):
            raise Unwanted
    return max(statuses)
