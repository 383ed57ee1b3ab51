"""The replies to a question's parts, as blocks."""

from collections.abc import Iterable, Iterator, Sequence

from storymatrix.asking import Part
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.presenting.answer import Answer
from storymatrix.presenting.document import Block, Figure, Heading, Paragraph
from storymatrix.presenting.matrices import cell_meaning, matrices_of, matrix_block
from storymatrix.presenting.outlines import tree_blocks
from storymatrix.presenting.pictures import pictures, step_pictures
from storymatrix.presenting.quoting import shortened
from storymatrix.presenting.working import Section, step_blocks
from storymatrix.solving import Solution


def game_blocks(game: PayoffMatrix | GameTree, solution: Solution | None) -> list[Block]:
    if isinstance(game, PayoffMatrix):
        return [matrix_block(game), Paragraph(cell_meaning(game))]
    return matrices_of(game) or [*tree_blocks(game, solution), *map(Figure, pictures(game, solution))]


def _changed_game(part: Part) -> list[Block]:
    if isinstance(part.game, GameTree) and part.asks == "tree":
        return [*tree_blocks(part.game), *map(Figure, pictures(part.game, None))]
    return game_blocks(part.game, part.solution) if part.game else []


def _titled(sections: Iterable[Section]) -> Iterator[Block]:
    for title, blocks in sections:
        name, _, detail = title.partition(": ")
        yield Paragraph(f"{name} ({detail}):" if detail else f"{name}:")
        yield from blocks


def part_blocks(answer: Answer, sources: Sequence[Section]) -> Iterator[Block]:
    """Each part under its own label. A changed game, or a step, is shown once however many parts need it.

    `sources`, the words behind each payoff, are the working of the first part that asks for the matrix or the tree.
    """
    shown: list[object] = []
    said = ""
    for part in answer.parts:
        yield Heading(f"{part.label} {shortened(part.text)}".strip() or part.asks.replace("-", " ").capitalize())
        if not part.answered:
            yield Paragraph(f"Not answered. {part.answer}", "note")
            continue
        yield Paragraph(part.answer, "answer")
        if part.game not in shown:
            yield from _changed_game(part)
        if part.asks in ("matrix", "tree"):
            yield from _titled(sources)
            sources = []
        repeats = part.asks in ("value", "solution") and part.answer in said  # found already, by a named method
        steps = [step for step in part.steps if step not in shown and not repeats]
        about = part.game or answer.reading.game
        drawings = step_pictures(about, steps, part.solution or answer.solution) if about else []
        yield from _titled(step_blocks(steps, drawings))
        if part.steps and not steps:
            yield Paragraph("The working is above.")
        shown += [part.game, *steps]
        said += part.answer * bool(steps)
