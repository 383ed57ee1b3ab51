"""Tables for Jupyter, which shows an object by its `_repr_html_`."""

from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.presenting.answer import Answer
from storymatrix.presenting.compose import compose
from storymatrix.presenting.document import Block, Figure, Paragraph
from storymatrix.presenting.formats.html import fragment
from storymatrix.presenting.paper import Paper, compose_paper
from storymatrix.presenting.parts import game_blocks
from storymatrix.presenting.working import numbered, step_blocks
from storymatrix.result import Reading
from storymatrix.solving import Solution

# The classes keep MathJax from taking the text between two prices in dollars for a formula.
_CELL = '<div class="tex2jax_ignore mathjax_ignore">\n{}\n</div>'


def _blocks(shown: Paper | Answer | PayoffMatrix | GameTree | Reading | Solution) -> list[Block]:
    match shown:
        case Paper():
            return compose_paper(shown)
        case Answer() | Reading():
            return compose(shown if isinstance(shown, Answer) else Answer(shown))
        case PayoffMatrix() | GameTree():
            return [block for block in game_blocks(shown, None) if not isinstance(block, Figure)]
        case Solution():
            return [Paragraph(shown.interpretation, "answer"), *numbered(step_blocks(shown.steps, []))]


def show_as_tables() -> None:
    """Give the models their `_repr_html_`. They cannot define it, since this module builds on them."""
    for model in (Paper, Answer, PayoffMatrix, GameTree, Reading, Solution):
        model._repr_html_ = lambda shown: _CELL.format(fragment(_blocks(shown), top_level=3))  # type: ignore[union-attr]
