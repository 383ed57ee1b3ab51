"""`solve`, `read` and `convert` for one question. Each returns the exit status."""

import sys
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from storymatrix import reading, solving
from storymatrix.cli.questions import STANDARD_INPUT, InputError, read_question
from storymatrix.cli.streams import DONE, REFUSED, leave, opened, progress, protect, show
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.presenting import FORMATS, Answer, ExportError, export
from storymatrix.presenting.compose import compose
from storymatrix.presenting.document import Block, Heading, Lines
from storymatrix.presenting.exporting import DOCUMENTS
from storymatrix.presenting.formats import json_text


class Request:
    """The question, and where and how its answer is wanted."""

    def __init__(self, file: Path | None, row_player: str | None, format: str | None, output: Path | None) -> None:
        self.file, self.row_player, self.output = file or STANDARD_INPUT, row_player, output
        suffix = output.suffix.lower() if output else ""
        self.format = format or next((name for name, each in FORMATS.items() if each.suffix == suffix), None) or "text"
        if not format and suffix not in ("", FORMATS[self.format].suffix):
            leave(f"no format has the suffix {suffix}; choose one with --format")
        if self.format == "png" and not output and sys.stdout.isatty():
            leave("a PNG cannot be shown in a terminal; add --output picture.png")
        protect([self.file], output)

    def read(self) -> Answer:
        try:
            return read_question(self.file, self.row_player)
        except InputError as error:
            leave(str(error))

    def deliver(self, answer: Answer, as_json: BaseModel | None = None, origin: GameTree | None = None) -> int:
        """Write the answer, with `as_json` in place of its JSON. A refusal that would go unseen goes to stderr."""
        refused = answer.reading.game is None
        if self.format == "text" and not self.output:
            show(compose(answer, origin))
            return REFUSED if refused else DONE
        try:
            content = self._content(answer, as_json, origin)
        except ExportError as error:
            if not refused:
                leave(str(error), REFUSED)
            show(compose(answer), err=True)
            return REFUSED
        with opened(self.output) as stream:
            stream.write(content)
        if refused and (self.output or self.format in ("svg", "png")):
            show(compose(answer), err=True)
        return REFUSED if refused else DONE

    def _content(self, answer: Answer, as_json: BaseModel | None, origin: GameTree | None) -> bytes:
        if self.format == "json" and as_json:
            return json_text.render(as_json)
        if self.format in DOCUMENTS:
            return DOCUMENTS[self.format](compose(answer, origin)).encode()
        return export(answer, self.format)


def solve(request: Request) -> int:
    answer = request.read()
    if answer.reading.game and request.format not in ("csv", "nfg", "efg"):  # those hold only the game
        with progress() as report:
            answer = replace(answer, solution=solving.solve(answer.game, report))
    return request.deliver(answer)


def read(request: Request, trace: bool) -> int:
    answer = request.read()
    if trace and answer.text is not None:
        blocks: list[Block] = []
        for stage, lines in reading.trace(answer.text):
            blocks += [Heading(stage), Lines(lines or ["(nothing)"])]
        show([*blocks, Heading("")], err=request.format != "text")
    return request.deliver(answer, as_json=answer.reading)


def convert(request: Request, form: str, first: str | None) -> int:
    answer = request.read()
    game = answer.reading.game
    if game is None:
        return request.deliver(answer, as_json=answer.reading)
    if first is not None and isinstance(game, GameTree):
        leave("--first is for a matrix; this game is a tree already, with its own order of moves")
    if first is not None and first.strip().casefold() not in map(str.casefold, game.players):
        leave(f"--first must be {' or '.join(game.players)}, not {first!r}")
    if game.form == form:
        return request.deliver(answer, as_json=game)
    try:
        converted = game.to_tree(first) if isinstance(game, PayoffMatrix) else game.to_matrix()
    except ValueError as error:
        leave(f"cannot convert to a {form}: {error}", REFUSED)
    answer = replace(answer, reading=answer.reading.model_copy(update={"game": converted, "evidence": ()}))
    return request.deliver(answer, as_json=converted, origin=game if isinstance(game, GameTree) else None)
