"""The public routes. Those that compute are plain functions, so each request runs in a thread of its own."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from storymatrix import reading as reader
from storymatrix.presenting import FORMATS, ExportError, export
from storymatrix.result import Reading
from storymatrix.solving import Solution
from storymatrix.web.guards import BoundedRoute, Faults, rejection
from storymatrix.web.questions import Question, Story

router = APIRouter(route_class=BoundedRoute, generate_unique_id_function=lambda route: route.name)

_REJECTIONS: dict[int | str, dict[str, Any]] = {
    413: {"model": Faults, "description": "The body is over 1 MB, or nested too deeply to decode."},
    415: {"model": Faults, "description": "The Content-Type is not application/json."},
    422: {"model": Faults, "description": "The request is malformed, or the format cannot hold this answer."},
}
_FILE = {"description": "The file.", "content": {each.media_type: {} for each in FORMATS.values()}}


class Result(BaseModel):
    """`solution` is null when the reading has problems."""

    reading: Reading
    solution: Solution | None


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
    return _json(reader.read(story.text, story.row_player))


@router.post("/api/v1/solve", response_model=Result, responses=_REJECTIONS)
def solve(question: Question) -> Response:
    """The reading of a story or a game, and its solution."""
    answer = question.answer()
    return _json(Result.model_construct(reading=answer.reading, solution=answer.solution))


@router.post("/api/v1/export", name="export", response_class=Response, responses={200: _FILE, **_REJECTIONS})
def export_file(question: Question, format: Annotated[str, Query(json_schema_extra={"enum": [*FORMATS]})]) -> Response:
    """The answer as a file."""
    if format not in FORMATS:
        raise rejection(422, "enum", f"the format must be one of {', '.join(FORMATS)}", "query", "format")
    try:
        return attachment(export(question.answer(), format), format)
    except ExportError as error:
        raise rejection(422, "value_error", str(error), "query", "format") from None


@router.get("/health")
async def health() -> Health:
    """Answers once the server has loaded everything that it needs."""
    return Health(status="ok")
