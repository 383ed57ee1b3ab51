"""The page, and the routes that only it uses. They are not part of the API, and may change with the page."""

from importlib.resources import files
from typing import Any, Literal

import yaml
from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic_core import to_json

from storymatrix import reading as reader
from storymatrix import solving
from storymatrix.game.loading import validate_game
from storymatrix.presenting.pictures import pictures
from storymatrix.web.api import attachment
from storymatrix.web.edits import Origin
from storymatrix.web.guards import BoundedRoute, rejection
from storymatrix.web.questions import Question, Story, game_rejection
from storymatrix.web.view import answer_html, fits, points_at_words, refusal_html, templates

EXAMPLES: list[dict[str, str]] = yaml.safe_load(files("storymatrix.web").joinpath("examples.yaml").read_text("utf-8"))

router = APIRouter(route_class=BoundedRoute)


class PageQuestion(Story):
    """A story and, once the user has edited its table, the game to solve in its place."""

    game: Any = None
    origin: Origin | None = None


@router.get("/")
async def home() -> HTMLResponse:
    return HTMLResponse(templates.get_template("page.html").render(examples=EXAMPLES))


@router.post("/page/answer")
def answer(question: PageQuestion) -> Response:
    text, reading = question.text, reader.read(question.text, question.row_player)
    try:
        game = reading.game if question.game is None else validate_game(question.game)
    except ValueError as error:
        raise game_rejection(error) from None
    if game is None:
        html = refusal_html(text, reading)
    else:
        html = answer_html(text, reading, game, solving.solve(game), question.origin)
    troubled = [problem.span for problem in reading.problems if points_at_words(problem, text)]
    marks = [*reading.marks, *({"kind": "problem", "span": span} for span in troubled)]
    editable = game or (reading.draft if fits(reading.draft) else None)
    reply = {"html": html, "marks": marks, "refused": game is None, "game": editable}
    return Response(to_json(reply), media_type="application/json")


@router.post("/page/picture")
def picture(question: Question, index: int, format: Literal["svg", "png"]) -> Response:
    found = question.answer()
    drawings = pictures(found.reading.game, found.solution) if found.reading.game else []
    if index not in range(len(drawings)):
        raise rejection(422, "value_error", "there is no such picture", "query", "index")
    chosen = drawings[index]
    return attachment(chosen.png() if format == "png" else chosen.svg().encode(), format, chosen.kind)
