"""`prompt` and `mcp`, and the flags that bring a chat model's restatement into the other commands."""

import shlex
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from storymatrix import assisting
from storymatrix.answering import Wanted, solved
from storymatrix.assisting import Model
from storymatrix.cli.inputs import InputError, name_of, text_of
from storymatrix.cli.streams import STANDARD_INPUT, leave, note, opened, protect
from storymatrix.presenting import Answer, Paper
from storymatrix.presenting.document import plain
from storymatrix.reading.given import unconfirmed


def model_named(name: str | None) -> Model | None:
    try:
        return None if name is None else Model(name)
    except ValueError as error:
        leave(f"--model: {error}")


def number_and_file(questions: list[str] | None) -> tuple[int | None, Path | None]:
    """Each `--question` is the number of one in a paper, or the file with the question that a reply restates."""
    numbers = [each for each in questions or () if each.isdecimal() and len(each) < 10]
    files = [each for each in questions or () if each not in numbers]
    if len(numbers) > 1 or len(files) > 1 or 0 in map(int, numbers):
        leave("--question takes a number from 1 or a file, and may be given twice for one of each")
    return int(numbers[0]) if numbers else None, Path(files[0]) if files else None


def assisted(answer: Answer, model: Model | None, row_player: str | None = None) -> Answer:
    """The unsolved answer with the model's restatement, if there is a model and the words could not be followed."""
    text = answer.text
    if not (model and text and answer.refused and assisting.needs_help(assisting.read_first(text, row_player), text)):
        return answer
    note(f"sending the question to {model.name} at {model.endpoint}")
    reading = assisting.restate(text, model, row_player).reading.model_copy(update={"text": answer.reading.text})
    return Answer(unconfirmed(reading) if answer.reading.recognised else reading, None, text)


def assisted_paper(paper: Paper, model: Model | None, wanted: Wanted) -> Paper:
    """The paper with the model's restatement of each refused question, if there is a model."""

    answers = (
        solved(assisted(each, model).reading, each.text, wanted) if model and each.refused else each
        for each in paper.answers
    )
    return replace(paper, answers=tuple(answers))


def prompt(file: Path | None, number: int | None, output: Path | None) -> None:
    protect([file := file or STANDARD_INPUT], output)
    try:
        text = assisting.prompt(text_of(file, number))
    except ValueError as error:
        leave(str(error) if isinstance(error, InputError) else f"{name_of(file)}: {error}")
    with opened(output) as stream:  # with the layout kept, and nothing that a terminal would obey
        stream.write("".join(each if each in " \t\n" else plain(each) for each in text.replace("\r\n", "\n")).encode())
    source = "QUESTION" if file == STANDARD_INPUT else shlex.quote(str(file))
    check = f"--question {source}" + (f" --question {number}" if number else "")
    note(f"paste the prompt into any chatbot, save its reply, and run: storymatrix solve REPLY {check}")


def serve_agents() -> None:
    if not find_spec("mcp"):
        leave("this needs an extra: pip install 'storymatrix[mcp]'")
    from storymatrix.assisting.agents import server

    server.run()
