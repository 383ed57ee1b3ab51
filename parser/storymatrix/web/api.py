"""The public routes. Those that compute are plain functions, so each request runs in a thread of its own."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response
from pydantic import BaseModel

from storymatrix import assisting
from storymatrix import reading as reader
from storymatrix.answering import FirstMoverError, checked_against_parts, converted
from storymatrix.asking import Part
from storymatrix.game import TooLargeError
from storymatrix.presenting import FORMATS, Answer, ExportError, export
from storymatrix.result import Reading
from storymatrix.solving import Solution
from storymatrix.web.guards import BoundedRoute, Faults, UploadRoute, rejection, stop_if_dropped
from storymatrix.web.questions import Conversion, Question, Restating, Story, Text, TextOrGame, settled_or_rejected

router = APIRouter(route_class=BoundedRoute, generate_unique_id_function=lambda route: route.name)
uploads = APIRouter(route_class=UploadRoute, generate_unique_id_function=lambda route: route.name)

_REJECTIONS: dict[int | str, dict[str, Any]] = {
    413: {"model": Faults, "description": "The body is past its limit, or nested too deeply to decode."},
    415: {"model": Faults, "description": "The Content-Type is not the one that the route takes."},
    422: {"model": Faults, "description": "The request is malformed, or the format cannot hold this answer."},
}
_NO_MODEL = {"model": Faults, "description": "The server was started without a model."}
_FILE = {"description": "The file.", "content": {each.media_type: {} for each in FORMATS.values()}}


class Result(BaseModel):
    """`solution` is null when the reading has problems. `parts` are the things that the question asks."""

    reading: Reading
    solution: Solution | None
    parts: tuple[Part, ...]


class Told(BaseModel):
    text: str


class Prompt(BaseModel):
    prompt: str


class Destination(BaseModel):
    """Where `/api/v1/restate` sends a text. Both are null unless the server was started with a model."""

    model: str | None
    endpoint: str | None


class Restated(BaseModel):
    """`reply` is the model's script, to send with the text to the other routes; null if there is none to check."""

    reading: Reading
    reply: str | None


class Health(BaseModel):
    status: str


def _json(model: BaseModel) -> Response:
    """Serialised here, since FastAPI would validate the model again and then serialise it on the event loop."""
    return Response(model.model_dump_json(), media_type="application/json")


def attachment(content: bytes, format: str, name: str = "storymatrix") -> Response:
    media_type, suffix = FORMATS[format]
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}{suffix}"'}, media_type)


@router.post("/api/v1/read", response_model=Reading, responses=_REJECTIONS)
def read(story: Story) -> Response:
    """The game in a story with the evidence for it, or the problems that stand in the way."""
    return _json(checked_against_parts(story.reading(), story.text))


@uploads.post("/api/v1/read-file", name="read_file", response_model=Reading, responses=_REJECTIONS)
def upload(
    content: Annotated[bytes, Body(media_type=UploadRoute.media_type)] = b"",
    name: Annotated[str, Query(description="The file's name. Only its suffix matters, as for a .csv.")] = "",
    row_player: str | None = None,
    choose: Annotated[int | None, Query(ge=1)] = None,
) -> Response:
    """The reading of a file, whose bytes are the body, with the `text` that was found in it."""
    stop_if_dropped()
    try:
        reading = assisting.read_file(content, row_player, name=name)
    except ValueError as error:
        raise rejection(422, "value_error", str(error), "body") from None
    return _json(settled_or_rejected(reading, choose, "query"))


@router.post("/api/v1/solve", response_model=Result, responses=_REJECTIONS)
def solve(question: Question) -> Response:
    """The reading of a story or a game, and its solution."""
    answer = question.answer(question.reading())
    return _json(Result.model_construct(reading=answer.reading, solution=answer.solution, parts=answer.parts))


@router.post("/api/v1/export", name="export", response_class=Response, responses={200: _FILE, **_REJECTIONS})
def export_file(question: Question, format: Annotated[str, Query(json_schema_extra={"enum": [*FORMATS]})]) -> Response:
    """The answer as a file."""
    if format not in FORMATS:
        raise rejection(422, "enum", f"the format must be one of {', '.join(FORMATS)}", "query", "format")
    try:
        document = question.document(format)
        restated = isinstance(document, Answer) and assisting.is_restated(document.reading)
        return attachment(export(document, format), format, "storymatrix" + "-restated-by-a-model" * restated)
    except ExportError as error:
        raise rejection(422, "value_error", str(error), "query", "format") from None


@router.post("/api/v1/convert", response_model=Reading, responses=_REJECTIONS)
def convert(conversion: Conversion) -> Response:
    """The reading, with its game as a matrix of plans or as a tree."""
    reading = conversion.reading()
    try:
        return _json(converted(reading, conversion.to, conversion.first))
    except FirstMoverError as error:
        raise rejection(422, "value_error", f'"first" {error}', "body", "first") from None
    except ValueError as error:
        raise rejection(422, "value_error", f"cannot convert to a {conversion.to}: {error}", "body", "to") from None


@router.post("/api/v1/tell", responses=_REJECTIONS)
def tell(telling: TextOrGame) -> Told:
    """Text that is read back as the same game."""
    reading = telling.reading()
    if reading.game is None:
        raise rejection(422, reading.problems[0].code, reading.problems[0].message, "body")
    try:
        return Told(text=reader.tell(reading.game))
    except TooLargeError as error:
        raise rejection(422, "too-large", str(error), "body") from None


@router.post("/api/v1/prompt", responses=_REJECTIONS)
def prompt(question: Text) -> Prompt:
    """What to paste into a chatbot. Its reply goes to the other routes as `reply`, with the same text."""
    try:
        return Prompt(prompt=assisting.prompt(question.text))
    except ValueError as error:
        raise rejection(422, "value_error", str(error), "body", "text") from None


@router.get("/api/v1/model")
async def model(request: Request) -> Destination:
    """The model that whoever started the server chose, if any."""
    chosen: assisting.Model | None = request.app.state.model
    return Destination(model=chosen.name if chosen else None, endpoint=chosen.endpoint if chosen else None)


@router.post("/api/v1/restate", response_model=Restated, responses={409: _NO_MODEL, **_REJECTIONS})
def restate(question: Restating, request: Request) -> Response:
    """Send the text to the server's model, unless the offline reader is sure. No other route sends anything."""
    if request.app.state.model is None:
        raise rejection(409, "no_model", "this server was started without a model; use /api/v1/prompt")
    stop_if_dropped()
    reading, reply = assisting.restate(question.text, request.app.state.model, question.row_player)
    return _json(Restated(reading=checked_against_parts(reading, question.text), reply=reply))


@router.get("/health")
async def health() -> Health:
    """Answers once the server has loaded everything that it needs."""
    return Health(status="ok")
