"""An answer, a refusal or a game being typed, as the HTML that the page shows."""

from dataclasses import dataclass
from typing import Self

from jinja2 import Environment, PackageLoader, StrictUndefined

from storymatrix.asking.way_out import WAY_OUT
from storymatrix.game import DraftTree, GameTree
from storymatrix.presenting import Answer
from storymatrix.presenting.compose import compose
from storymatrix.presenting.document import Block, Figure, Outline, plain
from storymatrix.presenting.formats.html import fragment
from storymatrix.presenting.matrices import matrices_of
from storymatrix.presenting.parts import part_blocks
from storymatrix.presenting.pictures import Picture, pictures
from storymatrix.presenting.quoting import excerpt, quote
from storymatrix.presenting.working import Section, step_blocks
from storymatrix.result import Problem, Reading
from storymatrix.web.board import board_of, number
from storymatrix.web.edits import likely
from storymatrix.web.glossary import explained, explained_together
from storymatrix.web.guesses import guessed

_ABOUT_THE_WHOLE = ("missing", "no-game", "too-large")
_LONGEST_CLAUSE = 120  # characters


def points_at_words(problem: Problem, text: str) -> bool:
    """False where the span only says "somewhere in all this", which it would not help to underline."""
    start, end = problem.span
    return start < end and not (problem.code in _ABOUT_THE_WHOLE and end - start > min(len(text) / 2, _LONGEST_CLAUSE))


templates = Environment(
    loader=PackageLoader("storymatrix.web"),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=lambda value: plain(value) if type(value) is str else value,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(explained=explained, explained_together=explained_together)
templates.filters.update(quote=quote, excerpt=excerpt, number=number, fragment=fragment)
templates.globals.update(WAY_OUT=WAY_OUT)  # a sentence that the page has buttons for
templates.tests.update(
    pointing=points_at_words,
    worded=lambda cell, text: any(map(str.isalpha, quote(text, cell.source.spans))),
    a=lambda block, kind: type(block).__name__ == kind,
)


def _tree(reading: Reading) -> list[Picture]:
    game = reading.game or reading.draft
    return pictures(game, None) if isinstance(game, GameTree | DraftTree) else []


def _without_outlines(blocks: list[Block]) -> list[Block]:
    """A tree's picture takes the place of its outline, and of the key that follows that."""
    pairs = zip([None, *blocks], blocks, strict=False)
    return [block for before, block in pairs if Outline not in (type(before), type(block))]


@dataclass(frozen=True)
class Sheet:
    """What follows the board. `pictures` are all that the page draws, so that one can be asked for by its number."""

    replies: list[Block]
    steps: list[Section]
    pictures: list[Picture]

    @classmethod
    def of(cls, answer: Answer) -> Self:
        game, solution = answer.reading.game, answer.solution
        drawings = pictures(game, solution) if game else []
        replies = _without_outlines(list(part_blocks(answer, [])) if game else compose(answer))
        steps = solution.steps if solution else ()
        on_the_board = steps[0] if steps and steps[0].kind == "saddle-test" and not isinstance(game, GameTree) else None
        sections = list(step_blocks(steps, list(drawings), on_the_board))
        return cls(replies, sections, [*drawings, *(block.picture for block in replies if isinstance(block, Figure))])


def answer_html(answer: Answer, text: str) -> str:
    reading = answer.reading
    if answer.refused:
        guess = likely(reading)
        return templates.get_template("refusal.html").render(
            text=text,
            reading=reading,
            guessed=guessed(reading),
            board=guess and board_of(guess),
            pictures=_tree(guess) if guess else [],
        )
    form = reading.game and reading.game.form  # a part that asks only for this has the board for its reply
    return templates.get_template("answer.html").render(
        text=text,
        reading=reading,
        solution=answer.solution,
        replied=any(part.answered and (part.game or part.asks != form) for part in answer.parts),
        matrices=matrices_of(reading.game) if isinstance(reading.game, GameTree) else [],
        board=board_of(reading, answer.solution) if reading.game else None,
        part_count=len(answer.parts),
        sheet=Sheet.of(answer),
    )


def preview_html(reading: Reading) -> str:
    return templates.get_template("preview.html").render(board=board_of(reading), pictures=_tree(reading))
