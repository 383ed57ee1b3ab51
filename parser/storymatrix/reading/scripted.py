"""Where every reader ends: compile the lines that it wrote, and point the result back at the question."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from storymatrix.result import Evidence, Problem, Reading, Span
from storymatrix.script import compile_script
from storymatrix.script.compiler import LOCATION


class Line(NamedTuple):
    """A line of script, the words of the question behind it, and any working that the script does not show."""

    text: str
    spans: tuple[Span, ...] = ()
    working: str = ""


def compiled(lines: Sequence[Line], question: str, row_player: str | None = None) -> Reading:
    """The reading of the lines' script, with spans in `question`. Marks are left to the reader."""
    reading = compile_script("".join(f"{line.text}\n" for line in lines), row_player, quotes=False)
    starts = [0, *accumulate(len(line.text) + 1 for line in lines[:-1])]

    def line_at(span: Span) -> Line:
        return lines[bisect_right(starts, span[0]) - 1]

    def evidence(item: Evidence) -> Evidence:
        behind = [line_at(span) for span in item.spans]
        notes = dict.fromkeys(line.working for line in behind if line.working)
        spans = sorted({span for line in behind for span in line.spans})
        return Evidence(at=item.at, spans=tuple(spans), working="; ".join([*notes, item.working]))

    def problem(item: Problem) -> Problem:
        spans = line_at(item.span).spans if item.span[1] else [item.span]
        span = (min(start for start, _ in spans), max(end for _, end in spans)) if spans else (0, len(question))
        return item.model_copy(update={"span": span, "message": LOCATION.sub("", item.message)})

    pointed = {"evidence": tuple(map(evidence, reading.evidence)), "problems": tuple(map(problem, reading.problems))}
    return reading.model_copy(update=pointed | {"marks": ()})
