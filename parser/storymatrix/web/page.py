"""The page, and the routes that only it uses. They are not part of the API, and may change with the page."""

from dataclasses import replace
from importlib.resources import files
from typing import Annotated, Literal, Self

import yaml
from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from pydantic import BaseModel, Field
from pydantic_core import to_json

from storymatrix import presenting
from storymatrix.answering import Wanted, solved
from storymatrix.asking import Subject
from storymatrix.asking.papers import questions
from storymatrix.assisting import needs_help
from storymatrix.game import DraftMatrix, DraftTree
from storymatrix.presenting.formats.carrying import carrying
from storymatrix.reading.given import unconfirmed
from storymatrix.reading.replies import guide, without_chatter
from storymatrix.result import Reading
from storymatrix.script import compile_script, to_script
from storymatrix.web import edits
from storymatrix.web.api import attachment
from storymatrix.web.board import board_of
from storymatrix.web.guards import BoundedRoute, rejection, stop_if_dropped
from storymatrix.web.guesses import guessed, with_their_words
from storymatrix.web.questions import Story
from storymatrix.web.view import Sheet, answer_html, points_at_words, preview_html, templates

_OFFERED = yaml.safe_load(files("storymatrix.web").joinpath("examples.yaml").read_text("utf-8"))
EXAMPLES: list[dict[str, str]] = _OFFERED["questions"]
STARTERS: list[dict[str, str]] = _OFFERED["scripts"]

router = APIRouter(route_class=BoundedRoute)


class Edit(BaseModel):
    """The user's own game: the `game` of the grid, with null for what is not typed yet, or else a `script`."""

    game: Annotated[DraftMatrix | DraftTree, Field(discriminator="form")] | None = None
    script: str = ""
    swapped: bool = False

    def as_script(self) -> str:
        return to_script(self.game) if self.game else self.script


class PageQuestion(BaseModel):
    """A question, and what the user has done to it, in the order in which that is applied."""

    text: str
    number: int = Field(1, ge=1)  # of the question, in a paper that has several
    reply: str | None = None  # of a chat model
    pictured: bool = False
    choose: int | None = Field(None, ge=1)
    swapped: bool = False
    edit: Edit | None = None

    def alone(self, in_place: bool = False) -> Self:
        """Without the rest of its paper. `in_place` blanks that out, so that spans still point into the paper."""
        if not (several := questions(without_chatter(self.text))):
            return self
        own = several[min(self.number, len(several)) - 1]
        return self.model_copy(update={"text": own.alone_in(self.text) if in_place else own.text_in(self.text)})

    def reading(self) -> Reading:
        reading = with_their_words(Story(text=self.text, reply=self.reply).reading(), self.text)
        reading = edits.chosen(unconfirmed(reading) if self.pictured else reading, self.choose)
        if self.edit is None:
            return edits.swapped(reading) if self.swapped and reading.game else reading
        reading = edits.edited(reading, self.edit.as_script(), self.swapped, has_question=bool(self.text.strip()))
        return edits.swapped(reading) if self.edit.swapped else reading

    def answer(self, full: bool = False) -> presenting.Answer:
        """With no question, the parts are those in the comments of the user's script."""
        text = self.text if self.text.strip() or not self.edit else self.edit.script
        return solved(self.reading(), text, Wanted(full=full), stop_if_dropped)


def _reply(reading: Reading, **fields: object) -> Response:
    """With the reading's script and, if it fits the grid, its game or draft."""
    board = board_of(reading)
    fields |= {"script": reading.script, "game": board and board.game}
    return Response(to_json(fields), media_type="application/json")


@router.get("/")
async def home() -> HTMLResponse:
    return HTMLResponse(templates.get_template("page.html").render(examples=EXAMPLES, starters=STARTERS))


@router.get("/page/guide")
def script_guide() -> PlainTextResponse:
    return PlainTextResponse(guide())


@router.post("/page/answer")
def answer(question: PageQuestion) -> Response:
    found, text = question.alone(in_place=True).answer(), question.text
    reading = found.reading
    troubled = [problem.span for problem in reading.problems if found.refused and points_at_words(problem, text)]
    marks = [*reading.marks, *({"kind": "problem", "span": span} for span in troubled)]
    of_the_words = reading.model_copy(update={"problems": reading.problems[reading.recognised :]})
    is_unread = found.refused and (question.reply is not None or needs_help(of_the_words, text))
    return _reply(
        edits.likely(reading) or reading,
        html=answer_html(found, text),
        marks=marks,
        refused=found.refused,
        guessed=guessed(reading),
        asks=bool(reading.choices),
        unread=question.alone().text if is_unread else None,
        labels=[each.label for each in questions(without_chatter(text))],
    )


@router.post("/page/draft")
def draft(edit: Edit) -> Response:
    """A game as it is being typed: in both its forms, drawn, and with what keeps it from being solved."""
    stop_if_dropped()
    reading = compile_script(script := edit.as_script()).model_copy(update={"script": script})
    problems = reading.problems if Subject.of(reading).sample is None else ()
    return _reply(reading, html=preview_html(reading), problems=problems)


@router.post("/page/export")
def export(question: PageQuestion, format: str) -> Response:
    try:
        found = question.alone().answer(full=True)
        content = presenting.export(found, format)
    except presenting.ExportError as error:
        raise rejection(422, "value_error", str(error), "query", "format") from None
    if format == "csv" and found.game.form == "tree":  # its rows do not say who moves
        content = carrying(content.decode("utf-8-sig") + "\r\n", found.script).encode("utf-8-sig")
    return attachment(content, format)


@router.post("/page/picture")
def picture(question: PageQuestion, index: int, format: Literal["svg", "png"]) -> Response:
    drawings = Sheet.of(found := question.alone().answer()).pictures
    if index not in range(len(drawings)):
        raise rejection(422, "value_error", "there is no such picture", "query", "index")
    chosen = replace(drawings[index], notice=found.notice)
    return attachment(chosen.png() if format == "png" else chosen.svg().encode(), format, chosen.kind)
