"""The replies to a question's parts, as blocks."""

from collections.abc import Iterable, Iterator

from storymatrix.asking import Part
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.presenting.document import Block, Figure, Heading, Paragraph
from storymatrix.presenting.matrices import cell_meaning, matrices_of, matrix_block
from storymatrix.presenting.outlines import tree_blocks
from storymatrix.presenting.pictures import pictures, step_pictures
from storymatrix.presenting.quoting import shortened
from storymatrix.presenting.working import step_blocks
from storymatrix.solving import Solution


def game_blocks(game: PayoffMatrix | GameTree, solution: Solution | None) -> list[Block]:
    if isinstance(game, PayoffMatrix):
        return [matrix_block(game), Paragraph(cell_meaning(game))]
    return matrices_of(game) or [*tree_blocks(game, solution), *map(Figure, pictures(game, solution))]


def part_heading(part: Part) -> str:
    return f"{part.label} {shortened(part.text)}".strip() or part.asks.replace("-", " ").capitalize()


def part_blocks(
    parts: Iterable[Part], game: PayoffMatrix | GameTree | None, solution: Solution | None
) -> Iterator[Block]:
    """Each part under its own label. A changed game, or a step, is shown once however many parts need it."""
    shown: list[object] = []
    for part in parts:
        yield Heading(part_heading(part))
        if not part.answered:
            yield Paragraph(f"Not answered. {part.answer}", "note")
            continue
        yield Paragraph(part.answer, "answer")
        if isinstance(part.game, GameTree) and part.asks == "tree" and part.game not in shown:
            yield from (*tree_blocks(part.game), *map(Figure, pictures(part.game, None)))
        elif part.game and part.game not in shown:
            yield from game_blocks(part.game, part.solution)
        steps = [step for step in part.steps if step not in shown]
        about = part.game or game
        drawings = step_pictures(about, steps, part.solution or solution) if about else []
        for title, blocks in step_blocks(steps, drawings):
            yield Paragraph(f"{title}:")
            yield from blocks
        if part.steps and not steps:
            yield Paragraph("The working is above.")
        shown += [part.game, *steps]
