"""Steps of working as blocks."""

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from storymatrix.presenting.document import Block, Figure, Grid, Heading, Lines
from storymatrix.presenting.pictures import Picture
from storymatrix.solving.base import BaseStep, Table
from storymatrix.solving.steps import SaddleTest

Section = tuple[str, list[Block]]


def step_grid(step: BaseStep, table: Table) -> Grid:
    header, rows = table.header, [row + ("",) * (len(table.header) - len(row)) for row in table.rows]
    if isinstance(step, SaddleTest):  # point at the two margins that the test compares
        arrows = ["← maximin" * (least == step.maximin) for least in step.row_minima]
        header, rows = (*header, ""), [(*row, arrow) for row, arrow in zip_longest(rows, arrows, fillvalue="")]
        rows.append(("", *("↑ minimax" * (most == step.minimax) for most in step.column_maxima), "", ""))
    return Grid(header, rows, frozenset(table.marked))


def step_blocks(steps: Iterable[BaseStep], drawings: list[Picture], shown: BaseStep | None = None) -> Iterator[Section]:
    """A section for each run of steps with one title. The table of the step `shown` is already on the page."""
    for heading, run in groupby(steps, key=lambda step: step.title):
        blocks: list[Block] = []
        for step in run:
            blocks += [step_grid(step, step.table)] if step.table and step is not shown else []
            blocks += [Lines(step.lines)] if step.lines else []
            if drawing := next((each for each in drawings if each.kind == step.kind), None):
                drawings.remove(drawing)
                blocks.append(Figure(drawing))
        yield heading, blocks


def numbered(sections: Iterable[Section]) -> Iterator[Block]:
    for number, (heading, blocks) in enumerate(sections, 1):
        yield Heading(f"{number}. {heading}")
        yield from blocks
