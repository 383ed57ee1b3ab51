"""`storymatrix mcp`: read, solve and export for an agent. It opens no file, and asks no model."""

from importlib.metadata import version
from typing import Annotated, Literal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field

from storymatrix import assisting, presenting
from storymatrix.answering import Wanted, solved
from storymatrix.reading.given import settled
from storymatrix.reading.replies import guide
from storymatrix.result import ProblemCode, Reading
from storymatrix.script import to_script

_MOST_CHARACTERS, _MOST_EXPORTED, _MOST_ITEMS = 6_000, 200_000, 12
_INSTRUCTIONS = (
    "Exact, worked answers to finite games. Give `solve` the question word for word. If it is refused as unread, call "
    "`prompt`, restate the question as that says, and give `solve` the same text with your `script`, which is checked."
)

Text = Annotated[str, Field(description="The question word for word, a payoff table, or a game script.")]
Script = Annotated[str | None, Field(description="Your restatement of the text. It is checked against the text.")]
RowPlayer = Annotated[str | None, Field(description="The player to put on the rows.")]
Choose = Annotated[int | None, Field(ge=1, description="Which of a problem's choices the user takes, from 1.")]
Format = Literal["text", "markdown", "json", "latex", "html", "csv", "svg", "nfg", "efg", "script"]


class Reason(BaseModel):
    code: ProblemCode
    message: str
    words: str = Field(description="Those of the text that are at fault.")
    suggestion: str
    choices: list[str]


class Read(BaseModel):
    """With `problems`, `game` is only a draft, in which ? is not known."""

    game: str | None = Field(description="As a script: a table for a matrix, or a line a node for a tree.")
    assumptions: list[str]
    problems: list[Reason]


class Reply(BaseModel):
    question: str
    answered: bool
    answer: str


class Solved(Read):
    """The working, and every equilibrium of a game that has many, come from `export`."""

    answer: str | None = Field(description="The equilibria and their payoffs, in words and exact numbers.")
    value: str | None = Field(description="Of a zero-sum or constant-sum game, to the row player.")
    complete: bool | None = Field(description="Whether every equilibrium was found.")
    parts: list[Reply]


server = MCPServer("storymatrix", instructions=_INSTRUCTIONS, version=version("storymatrix"), log_level="WARNING")
_HARMLESS = ToolAnnotations(read_only_hint=True, open_world_hint=False)


@server.resource("storymatrix://guide", name="guide", mime_type="text/markdown")
def _guide() -> str:
    """How to write a game script."""
    return guide()


@server.tool(annotations=_HARMLESS)
def read(text: Text, script: Script = None, row_player: RowPlayer = None, choose: Choose = None) -> Read:
    """The game in a question, or the reasons why there is none."""
    return _summary(_reading(text, script, row_player, choose), text)


@server.tool(annotations=_HARMLESS)
def solve(text: Text, script: Script = None, row_player: RowPlayer = None, choose: Choose = None) -> Solved:
    """The game in a question, its exact equilibria, and a reply to each thing that the question asks."""
    answer = solved(_reading(text, script, row_player, choose), text, Wanted(working=False))
    found, parts = answer.solution, [] if answer.refused else answer.parts
    return Solved(
        **dict(_summary(answer.reading, text)),
        answer=_short(found.interpretation) if found else None,
        value=str(found.value) if found and found.value is not None else None,
        complete=found.complete if found else None,
        parts=[Reply(question=part.text, answered=part.answered, answer=_short(part.answer)) for part in parts],
    )


@server.tool(annotations=_HARMLESS, structured_output=False)
def export(
    text: Text, format: Format, script: Script = None, row_player: RowPlayer = None, choose: Choose = None
) -> str:
    """The worked answer as a document, or the game as a file's content."""
    reading = _reading(text, script, row_player, choose)
    try:
        content = presenting.export(solved(reading, text, Wanted()), format)
    except ValueError as error:
        raise ToolError(str(error)) from None
    if len(content) > _MOST_EXPORTED:
        raise ToolError(f"this is longer than {_MOST_EXPORTED:,} bytes; write it to a file with `storymatrix solve -o`")
    return content.decode("utf-8-sig")


@server.tool(annotations=_HARMLESS, structured_output=False)
def prompt(text: Text) -> str:
    """How to restate a question that was refused as unread: the guide to scripts, and what is checked."""
    try:
        return assisting.prompt(text)
    except ValueError as error:
        raise ToolError(str(error)) from None


def _reading(text: str, script: str | None, row_player: str | None, number: int | None) -> Reading:
    reading = assisting.read_first(text, row_player, reply=script or None)
    try:
        return settled(reading, number)
    except ValueError as error:
        raise ToolError(str(error)) from None


def _short(text: str) -> str:
    return text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}\n[cut short; `export` gives it all]"


def _summary(reading: Reading, text: str) -> Read:
    problems = [
        Reason(
            code=problem.code,
            message=problem.message,
            words=text[slice(*problem.span)][:300],
            suggestion=problem.suggestion,
            choices=[choice.label for choice in problem.choices],
        )
        for problem in reading.problems[:_MOST_ITEMS]
    ]
    game = _short(to_script(known)) if (known := reading.game or reading.draft) else None
    return Read(game=game, assumptions=[each.message for each in reading.assumptions], problems=problems)
