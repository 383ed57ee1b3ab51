"""Tables for Jupyter, which shows an object by its `_repr_html_`."""

from collections.abc import Iterable

from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.presenting.answer import Answer
from storymatrix.presenting.compose import compose, working
from storymatrix.presenting.document import Block, Paragraph
from storymatrix.presenting.formats.html import fragment
from storymatrix.presenting.matrices import cell_meaning, matrices_of, matrix_block
from storymatrix.presenting.outlines import tree_blocks
from storymatrix.presenting.paper import Paper, compose_paper
from storymatrix.result import Reading
from storymatrix.solving import Solution


def _cell(blocks: Iterable[Block]) -> str:
    # The classes keep MathJax from taking the text between two prices in dollars for a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">\n{fragment(blocks, top_level=3)}\n</div>'


def _html(shown: Paper | Answer | PayoffMatrix | GameTree | Reading | Solution) -> str:
    match shown:
        case Paper():
            return _cell(compose_paper(shown))
        case Answer():
            return _cell(compose(shown))
        case PayoffMatrix():
            return _cell([matrix_block(shown), Paragraph(cell_meaning(shown))])
        case GameTree():
            return _cell(matrices_of(shown) or tree_blocks(shown))
        case Reading():
            return _cell(compose(Answer(shown)))
        case Solution():
            return _cell([Paragraph(shown.interpretation, "answer"), *working(shown)])


def show_as_tables() -> None:
    """Give the models their `_repr_html_`. They cannot define it, since this module builds on them."""
    for model in (Paper, Answer, PayoffMatrix, GameTree, Reading, Solution):
        model._repr_html_ = _html  # type: ignore[union-attr]
