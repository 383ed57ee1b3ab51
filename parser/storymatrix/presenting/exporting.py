"""Every format by name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.presenting.answer import Answer, ExportError
from storymatrix.presenting.compose import compose
from storymatrix.presenting.formats import gambit, html, json_text, latex, markdown, spreadsheet, terminal
from storymatrix.presenting.formats.carrying import carrier
from storymatrix.presenting.paper import Paper, compose_paper
from storymatrix.presenting.pictures import Picture, pictures
from storymatrix.reading.given import read_game
from storymatrix.result import Reading

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Format(NamedTuple):
    media_type: str
    suffix: str


FORMATS: Mapping[str, Format] = {
    "text": Format("text/plain; charset=utf-8", ".txt"),
    "markdown": Format("text/markdown; charset=utf-8", ".md"),
    "json": Format("application/json", ".json"),
    "latex": Format("application/x-tex", ".tex"),
    "html": Format("text/html; charset=utf-8", ".html"),
    "csv": Format("text/csv; charset=utf-8", ".csv"),
    "svg": Format("image/svg+xml", ".svg"),
    "png": Format("image/png", ".png"),
    "nfg": Format("text/plain; charset=utf-8", ".nfg"),
    "efg": Format("text/plain; charset=utf-8", ".efg"),
    "script": Format("text/plain; charset=utf-8", ".game"),
}
GAME_FILES = ("csv", "nfg", "efg", "script")  # the formats that hold a game and no solution
DOCUMENTS = {
    "text": terminal.render,
    "markdown": carrier(markdown.render, "\n[script]: ", "\n"),
    "latex": carrier(latex.render, "% ", "\n"),
    "html": carrier(html.render, "<!-- ", " -->\n"),
}


def _picture(answer: Answer) -> Picture:
    draft = answer.reading.draft
    found = pictures(draft if draft and draft.form == "tree" else answer.game, answer.solution)
    if not found:
        raise ExportError(
            "there is no picture of this answer: only a tree, the graphical method and best-reply curves are drawn"
        )
    return replace(found[0], notice=answer.notice)


def _game_file(game: PayoffMatrix | GameTree, format: str, notice: str) -> str:
    try:
        if format == "nfg":
            return gambit.nfg(game if isinstance(game, PayoffMatrix) else game.to_matrix(), notice)
        return gambit.efg(game if isinstance(game, GameTree) else game.to_tree(), notice)
    except ValueError as error:
        raise ExportError(f"{error}; the {'efg' if format == 'nfg' else 'nfg'} format can hold it") from None


def answer_data(answer: Answer) -> dict[str, object]:
    return {"reading": answer.reading, "solution": answer.solution, "parts": answer.parts}


def _key(paper: Paper, format: str) -> bytes:
    if format == "json":
        pairs = zip(paper.labels, paper.answers, strict=True)
        return json_text.render({"questions": [{"label": n, "text": a.text, **answer_data(a)} for n, a in pairs]})
    if format not in DOCUMENTS:
        raise ExportError(f"a paper can be written as json or {', '.join(DOCUMENTS)}; for {format}, take one answer")
    return DOCUMENTS[format](compose_paper(paper)).encode()


def export(answer: Answer | Paper | PayoffMatrix | GameTree, format: str) -> bytes:
    """The file's content. A bare game is shown unsolved. Raises `ValueError` if the format cannot hold the answer."""
    if isinstance(answer, Paper):
        return _key(answer, format)
    if not isinstance(answer, Answer):
        answer = Answer(read_game(answer) if format == "json" else Reading(game=answer))
    match format:
        case "json":
            return json_text.render(answer_data(answer))
        case "csv":
            return spreadsheet.render(answer.game)
        case "script":
            return answer.script.encode()
        case "svg":
            return _picture(answer).svg().encode()
        case "png":
            return _picture(answer).png()
        case "nfg" | "efg":
            return _game_file(answer.game, format, answer.notice).encode()
        case _ if format in DOCUMENTS:
            return DOCUMENTS[format](compose(answer)).encode()
    raise ExportError(f"{format!r} is not a format; choose from {', '.join(FORMATS)}")


def to_arrays(game: PayoffMatrix | GameTree) -> "tuple[NDArray[np.float64], NDArray[np.float64]]":
    """The two players' payoffs as floats, for `nashpy.Game(*to_arrays(game))`. A tree gives its normal form."""
    import numpy as np

    cells = np.array((game if isinstance(game, PayoffMatrix) else game.to_matrix()).payoffs, dtype=np.float64)
    return cells[:, :, 0].copy(), cells[:, :, 1].copy()
