"""An answer, or a refusal, as the HTML that the page shows."""

from collections.abc import Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined

from storymatrix.game import DraftMatrix, DraftTree, GameTree, PayoffMatrix
from storymatrix.game.convert import explain
from storymatrix.game.limits import MAX_PAGE_OUTCOMES
from storymatrix.game.plans import counted
from storymatrix.presenting.document import plain
from storymatrix.presenting.matrices import cell_meaning
from storymatrix.presenting.pictures import Picture, pictures
from storymatrix.presenting.quoting import quote
from storymatrix.result import Problem, Reading
from storymatrix.solving import Solution
from storymatrix.solving.base import BaseStep
from storymatrix.web.board import Board, matrix_board, tree_board
from storymatrix.web.edits import Origin, leaves, sources
from storymatrix.web.glossary import explained, explained_together

AnyGame = PayoffMatrix | GameTree | DraftMatrix | DraftTree

_MOST_SOURCES_LISTED = 36
_MOST_PROBLEMS = 10
_ABOUT_THE_WHOLE = ("missing", "no-game", "too-large")
_HEADLINES = {
    "missing": "The question leaves something out",
    "conflict": "The question contradicts itself",
    "ambiguous": "The question can be read in two ways",
    "no-game": "No game was found in this text",
    "unread": "Some of the wording could not be followed",
    "too-large": "The question is past a limit",
}
_DOWNLOADS = {
    "html": "HTML",
    "markdown": "Markdown",
    "latex": "LaTeX",
    "csv": "CSV",
    "json": "JSON",
    "nfg": "Gambit .nfg",
    "efg": "Gambit .efg",
}

templates = Environment(
    loader=PackageLoader("storymatrix.web"),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=lambda value: plain(value) if type(value) is str else value,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(explained=explained, explained_together=explained_together, quote=quote)


def fits(game: AnyGame | None) -> bool:
    """Whether there is a game, and the page has room for every payoff of it."""
    if isinstance(game, GameTree | DraftTree):
        return sum(1 for _ in leaves(game.root)) <= MAX_PAGE_OUTCOMES
    return game is not None and sum(map(len, game.payoffs)) <= MAX_PAGE_OUTCOMES


def points_at_words(problem: Problem, text: str) -> bool:
    """False where the span only says "the question as a whole", which it would not help to underline."""
    start, end = problem.span
    return start < end and not (problem.code in _ABOUT_THE_WHOLE and end - start > len(text) / 2)


def refusal_html(text: str, reading: Reading) -> str:
    tree = reading.draft if isinstance(reading.draft, DraftTree) else None
    return templates.get_template("refusal.html").render(
        text=text,
        reading=reading,
        headline=_HEADLINES[reading.problems[0].code],
        problems=[(problem, points_at_words(problem, text)) for problem in reading.problems[:_MOST_PROBLEMS]],
        draft=reading.draft if fits(reading.draft) else None,
        pictures=pictures(tree, None) if tree else [],
        plans=explain(tree) if tree else [],
    )


def answer_html(
    text: str, reading: Reading, game: PayoffMatrix | GameTree, solution: Solution, origin: Origin | None
) -> str:
    """`game` is the reading's own, or what the user has made of it or of its draft."""
    board = None
    if fits(game):
        found = sources(game, reading, origin)
        board = tree_board(game, found) if isinstance(game, GameTree) else matrix_board(game, solution, found)
    cells = [cell for row in board.cells for cell in row] if board else []
    in_words = any(character.isalpha() for cell in cells for character in quote(text, cell.source.spans))
    drawings = pictures(game, solution)
    return templates.get_template("answer.html").render(
        text=text,
        reading=reading,
        game=game,
        solution=solution,
        board=board,
        caption=cell_meaning(game) if isinstance(game, PayoffMatrix) else "",
        edited=_edit_note(reading, game, board) if text.strip() and game != reading.game else "",
        sources=cells if in_words and len(cells) <= _MOST_SOURCES_LISTED else [],
        pictures=drawings,
        steps=_steps(solution, drawings, on_the_board=board is not None and game.form == "matrix"),
        downloads={name: label for name, label in _DOWNLOADS.items() if name != "nfg" or len(game.players) == 2},
    )


def _edit_note(reading: Reading, game: PayoffMatrix | GameTree, board: Board | None) -> str:
    thing = "tree" if game.form == "tree" else "table"
    if reading.game is None:
        return f"The question gave no complete game, so this answer is for the {thing} as you filled it in."
    changed = sum(cell.source.edited for row in board.cells for cell in row) if board else 0
    extent = f", which differs from the question in {counted(changed, 'outcome')}" if changed else ""
    return f"This answer is for your {thing}{extent}."


def _steps(solution: Solution, drawings: list[Picture], on_the_board: bool) -> Iterator[tuple[BaseStep, int | None]]:
    """Each step with the number of its picture. The table of an opening saddle-point test is the board itself."""
    unused = dict(enumerate(drawings))
    for position, step in enumerate(solution.steps):
        number = next((number for number, picture in unused.items() if picture.kind == step.kind), None)
        if number is not None:
            del unused[number]
        repeats = on_the_board and position == 0 and step.kind == "saddle-test"
        yield step.model_copy(update={"table": None}) if repeats else step, number
