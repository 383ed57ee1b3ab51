"""`solve`, `read` and `convert` for one question. Each returns the exit status."""

import sys
from pathlib import Path

from pydantic import BaseModel

from storymatrix import reading as reader
from storymatrix.answering import FirstMoverError, Wanted, checked_against_parts, converted, solved, whole_paper
from storymatrix.assisting import is_restated
from storymatrix.cli import refusals
from storymatrix.cli.assisting import assisted, assisted_paper, model_named, number_and_file
from storymatrix.cli.inputs import InputError, name_of, read_question, text_of
from storymatrix.cli.keyboard import can_ask, picked
from storymatrix.cli.streams import (
    DONE,
    REFUSED,
    STANDARD_INPUT,
    holds_work,
    leave,
    note,
    opened,
    progress,
    protect,
    show,
    show_lines,
)
from storymatrix.game import GameTree
from storymatrix.presenting import FORMATS, Answer, ExportError, Paper, export
from storymatrix.presenting.compose import compose
from storymatrix.presenting.document import Block, Heading, Lines
from storymatrix.presenting.exporting import DOCUMENTS, GAME_FILES
from storymatrix.presenting.formats import json_text
from storymatrix.presenting.paper import compose_paper
from storymatrix.reading.given import settled
from storymatrix.script import is_script


class Request:
    """The question, and where and how its answer is wanted."""

    def __init__(
        self,
        file: Path | None,
        row_player: str | None,
        format: str | None,
        output: Path | None,
        choice: int | None,
        questions: list[str] | None,
        model: str | None = None,
    ) -> None:
        self.file, self.row_player, self.output, self.choice = file or STANDARD_INPUT, row_player, output, choice
        suffix = output.suffix.lower() if output else ""
        self.format = format or next((name for name, each in FORMATS.items() if each.suffix == suffix), None) or "text"
        if not format and suffix not in ("", FORMATS[self.format].suffix):
            leave(f"no format has the suffix {suffix}; choose one with --format")
        if self.format == "png" and not output and sys.stdout.isatty():
            leave("a PNG cannot be shown in a terminal; add --output picture.png")
        self.question, self.restates = number_and_file(questions)
        if self.restates and model is not None:
            leave("--question FILE checks a reply that you have, and --model asks for one; give one or the other")
        if self.restates == self.file:
            leave("the reply and its question must come from two files")
        protect([self.file, self.restates or self.file], output)
        self.is_about_one = any(each is not None for each in (self.question, choice, row_player, self.restates))
        self.model, self._explained = model_named(model), False

    def open(self) -> Answer:
        try:
            if self.restates:
                return read_question(self.restates, self.row_player, self.question, reply=text_of(self.file))
            return read_question(self.file, self.row_player, self.question)
        except InputError as error:
            leave(str(error))

    def settle(self, answer: Answer) -> Answer:
        """Restated if need be, and with the question that it asks answered, if the command or the person says how."""
        answer = assisted(answer, self.model, self.row_player)
        reading, choice = answer.reading, self.choice
        if choice is None and reading.choices and self.format != "json" and can_ask():
            self._explain(answer, err=True, prompting=True)
            choice = picked(len(reading.choices))
            self._explained = choice is None
        try:
            return Answer(settled(reading, choice), None, answer.text)
        except ValueError as error:
            leave(str(error))

    def deliver(self, answer: Answer, as_json: BaseModel | None = None, origin: GameTree | None = None) -> int:
        """Write the answer, with `as_json` in place of its JSON."""
        if answer.refused:
            self._refuse(answer, as_json)
            return REFUSED
        if self.format == "text" and not self.output:
            show(compose(answer, origin))
            return DONE
        try:
            self._write(answer, as_json, origin)
        except ExportError as error:
            leave(str(error), REFUSED)
        if self.format not in (*DOCUMENTS, "json"):  # the other formats have no room for assumptions
            for each in answer.reading.assumptions if is_restated(answer.reading) else ():
                note(each.message)
        return DONE

    def deliver_key(self, paper: Paper) -> int:
        refused = [number for number, answer in enumerate(paper.answers, 1) if answer.refused]
        if self.format == "text" and not self.output:
            show(compose_paper(paper))
        elif len(refused) == len(paper.answers) and holds_work(self.output):
            note(f"there is no answer, so {self.output} is left as it was")
        else:
            with opened(self.output) as stream:
                stream.write(export(paper, self.format))
        if refused:
            note(f"{len(refused)} of {len(paper.answers)} questions gave no game; go on with --question {refused[0]}")
        return REFUSED if refused else DONE

    def _refuse(self, answer: Answer, as_json: BaseModel | None) -> None:
        """A refusal never takes the place of a file, and goes to standard error where it would go unseen."""
        if self.format == "text" and not self.output:
            return self._explain(answer, err=False)
        unseen, kept = bool(self.output) or self.format in ("svg", "png", "script"), holds_work(self.output)
        try:
            if not kept:
                self._write(answer, as_json, None)
        except ExportError:
            unseen = True
        if unseen:
            self._explain(answer, err=True)
        if kept:
            note(f"there is no answer, so {self.output} is left as it was")
        return None

    def _explain(self, answer: Answer, err: bool, prompting: bool = False) -> None:
        if self._explained:
            return
        reading, text = answer.reading, answer.text
        if text and (is_script(text) or reading.script == text):
            show_lines(refusals.script_errors(name_of(self.file), text, reading.problems), err)
        else:
            show(compose(answer), err)
            if reading.text and reading.text.strip():
                show_lines(refusals.extracted(reading.text), err)
            if reading.script and not reading.choices and self.format != "script":
                show_lines(refusals.script_to_finish(reading.script), err)
        if reading.choices:
            show_lines(refusals.offer(reading, prompting), err)

    def _write(self, answer: Answer, as_json: BaseModel | None, origin: GameTree | None) -> None:
        if self.format == "json" and as_json:
            content = json_text.render(as_json)
        elif self.format in DOCUMENTS:
            content = DOCUMENTS[self.format](compose(answer, origin)).encode()
        else:
            content = export(answer, self.format)
        with opened(self.output) as stream:
            stream.write(content)


def solve(request: Request, wanted: Wanted) -> int:
    answer = request.open()
    if not request.is_about_one:
        with progress() as report:
            paper = whole_paper(answer, request.format, wanted, report)
        if paper:
            return request.deliver_key(assisted_paper(paper, request.model, wanted))
    answer = request.settle(answer)
    if request.format not in GAME_FILES:
        with progress() as report:
            answer = solved(answer.reading, answer.text, wanted, report)
    elif wanted.queries:
        leave(f"the {request.format} format holds only the game, and not the answer to what the flags ask")
    failed = [part.answer for part in answer.parts if wanted.queries and not part.answered]
    if failed and not answer.refused:
        leave(" ".join(dict.fromkeys(failed)), REFUSED)
    return request.deliver(answer)


def read(request: Request, trace: bool) -> int:
    answer = request.settle(request.open())
    if trace and answer.text is not None:
        blocks: list[Block] = []
        for stage, lines in reader.trace(answer.text):
            blocks += [Heading(stage), Lines(lines or ["(nothing)"])]
        show([*blocks, Heading("")], err=request.format != "text")
    as_json = checked_against_parts(answer.reading, answer.text) if request.format == "json" else None
    return request.deliver(answer, as_json)


def convert(request: Request, form: str, first: str | None) -> int:
    answer = request.settle(request.open())
    given = answer.reading
    try:
        reading = converted(given, form, first)
    except FirstMoverError as error:
        leave(f"--first {error}")
    except ValueError as error:
        leave(f"cannot convert to a {form}: {error}", REFUSED)
    origin = given.game if isinstance(given.game, GameTree) and form == "matrix" else None
    return request.deliver(Answer(reading, None, answer.text), reading.game or reading, origin)
