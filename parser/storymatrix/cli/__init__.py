"""The command line. Each command imports what it needs when it runs, so that `--help` answers at once."""

import gc
import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from storymatrix.cli.streams import leave, replace_closed_streams

app = typer.Typer(
    help="Read a game-theory question; get its payoff matrix or tree and the worked answer.",
    epilog="Exit status: 0 when done, 1 when a story is refused or a case regresses, 2 on misuse.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)

_OBJECTS_BETWEEN_COLLECTIONS = 400_000  # about twice as many as solving a story makes
_FORMATS = "text markdown json latex html csv svg png nfg efg script".split()  # noqa: SIM905
FormatName = StrEnum("FormatName", _FORMATS)  # type: ignore[misc]
SolveFormatName = StrEnum("SolveFormatName", [*_FORMATS, "jsonl"])  # type: ignore[misc]


class Form(StrEnum):
    matrix = "matrix"
    tree = "tree"


class Method(StrEnum):
    graphical = "graphical"
    dominance = "dominance"
    linear_programming = "linear-programming"


_ASK_HELP = "What to answer, in place of the question's own parts: a kind such as pareto, or a query in JSON."
_LEVY_HELP = "a strategy. Without an amount, find the amounts that change the result."
_FILE_HELP = (
    "A story, script (.game), table (.csv, .xlsx), document (.pdf, .docx), picture or saved game (.json, .nfg, .efg). "
    "Without one, or with -, standard input."
)
_QUESTION_HELP = "Of a paper, take only the Nth question. Or, for a chatbot's reply, the question to check it against."
_MODEL_HELP = "A chat model at OPENAI_BASE_URL, to restate a question that cannot be followed offline."
_FORMAT_HELP = f"{', '.join(_FORMATS)}. By default the suffix of --output decides, or else it is text."


def _file_or_none(output: Path | None) -> Path | None:
    return None if output == Path("-") else output


def _whole_characters(name: str | None) -> str | None:
    """Bytes that the locale cannot decode arrive as halves of characters, which no format can hold."""
    return name and name.encode(errors="replace").decode()


File = Annotated[Path | None, typer.Argument(help=_FILE_HELP, metavar="FILE", show_default=False)]
Format = Annotated[FormatName | None, typer.Option("--format", "-f", help=_FORMAT_HELP, metavar="F")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", callback=_file_or_none, help="Write to this file.", metavar="PATH")
]
RowPlayer = Annotated[
    str | None, typer.Option(callback=_whole_characters, help="The player to put on the rows.", metavar="NAME")
]
Choose = Annotated[
    int | None, typer.Option(min=1, help="If the reader asks a question, give its Nth answer.", metavar="N")
]
Question = Annotated[list[str] | None, typer.Option(help=_QUESTION_HELP, metavar="N|FILE")]
ModelName = Annotated[str | None, typer.Option("--model", help=_MODEL_HELP, metavar="NAME")]
Jobs = Annotated[
    int | None, typer.Option(min=1, help="Processes to use. By default every core, given enough stories.", metavar="N")
]


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"storymatrix {version('storymatrix')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


@app.command()
def solve(
    files: Annotated[list[Path] | None, typer.Argument(help=_FILE_HELP, metavar="FILE", show_default=False)] = None,
    format: Annotated[
        SolveFormatName | None,
        typer.Option("--format", "-f", help=f"{_FORMAT_HELP} Several files give jsonl, a line each.", metavar="F"),
    ] = None,
    row_player: RowPlayer = None,
    output: Output = None,
    jobs: Jobs = None,
    choose: Choose = None,
    question: Question = None,
    model: ModelName = None,
    no_working: Annotated[bool, typer.Option("--no-working", help="Give the answer without the steps.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Add the whole working to the replies to the parts.")] = False,
    ask: Annotated[list[str] | None, typer.Option(help=_ASK_HELP, metavar="KIND")] = None,
    method: Annotated[Method | None, typer.Option(help="Work it by this method.")] = None,
    first: Annotated[str | None, typer.Option(help="Suppose that this player moves first.", metavar="NAME")] = None,
    at_once: Annotated[bool, typer.Option("--at-once", help="Suppose that nobody sees another's move.")] = False,
    fine: Annotated[list[str] | None, typer.Option(help=f"Fine {_LEVY_HELP}", metavar="STRATEGY[=N]")] = None,
    subsidy: Annotated[list[str] | None, typer.Option(help=f"Subsidise {_LEVY_HELP}", metavar="STRATEGY[=N]")] = None,
    value: Annotated[str | None, typer.Option(help="The value of the game's unknown.", metavar="N")] = None,
    repeated: Annotated[bool, typer.Option("--repeated", help="Suppose that it is repeated for ever.")] = False,
    rounds: Annotated[int | None, typer.Option(min=1, help="Suppose that it is played N times.", metavar="N")] = None,
    discount: Annotated[list[str] | None, typer.Option(help="A discount factor to try.", metavar="D")] = None,
) -> None:
    """Give the game and its worked answer."""
    from storymatrix.answering import Wanted
    from storymatrix.cli.queries import levies, queries

    changes = {"first": first, "at_once": at_once, "levies": levies(fine, False) + levies(subsidy, True)}
    repetition = {"repeated": repeated, "rounds": rounds, "discounts": discount}
    asked = Wanted(
        queries(ask, method=method and method.value, value=value, **changes, **repetition), full, not no_working
    )
    files = files or [Path("-")]
    wanted = format or (output.suffix.lower().removeprefix(".") if output else "")
    if len(files) > 1 and wanted not in ("", "json", "jsonl"):
        leave(f"several files can only be written as JSON Lines; for {wanted}, solve one at a time")
    if len(files) > 1 or wanted == "jsonl":
        from storymatrix.cli import batch

        if question:
            leave("--question takes one file, and a format other than jsonl")

        raise typer.Exit(batch.solve_all(files, row_player, output, jobs, choose, asked, model))
    from storymatrix.cli import one_question

    request = one_question.Request(files[0], row_player, format, output, choose, question, model)
    raise typer.Exit(one_question.solve(request, asked))


@app.command()
def read(
    file: File = None,
    format: Format = None,
    row_player: RowPlayer = None,
    output: Output = None,
    choose: Choose = None,
    question: Question = None,
    model: ModelName = None,
    trace: Annotated[bool, typer.Option("--trace", help="First show what each stage of the reader gives.")] = False,
) -> None:
    """Give only the game and the words behind each payoff."""
    from storymatrix.cli import one_question

    request = one_question.Request(file, row_player, format, output, choose, question, model)
    raise typer.Exit(one_question.read(request, trace))


@app.command()
def convert(
    to: Annotated[Form, typer.Option(help="The form wanted.", show_default=False)],
    file: File = None,
    first: Annotated[
        str | None, typer.Option(help="Who moves first in the tree. By default the row player.", metavar="NAME")
    ] = None,
    format: Format = None,
    output: Output = None,
    choose: Choose = None,
    question: Question = None,
) -> None:
    """Turn a tree into its matrix of plans, or a matrix into a tree."""
    from storymatrix.cli import one_question

    if first is not None and to == "matrix":
        leave("--first goes with --to tree: nobody moves first in a matrix")
    request = one_question.Request(file, None, format, output, choose, question)
    raise typer.Exit(one_question.convert(request, to, first))


@app.command()
def prompt(
    file: File = None,
    question: Annotated[int | None, typer.Option(min=1, help="Of a paper, the Nth question.", metavar="N")] = None,
    output: Output = None,
) -> None:
    """Print what to paste into a chatbot, to have it restate a question."""
    from storymatrix.cli import assisting

    assisting.prompt(file, question, output)


@app.command()
def check(
    paths: Annotated[list[Path], typer.Argument(help="Case files, or folders of them.", metavar="PATH")],
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Also show each known gap.")] = False,
    jobs: Jobs = None,
) -> None:
    """Check that the stories in case files give their games."""
    from storymatrix.cli import regressions

    raise typer.Exit(regressions.check(paths, verbose, jobs))


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.", metavar="H")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.", metavar="N")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Server processes.", metavar="N")] = 1,
    model: ModelName = None,
) -> None:
    """Serve the page to paste into, and the HTTP API."""
    from storymatrix import web

    if model is not None:
        from storymatrix.cli.assisting import model_named

        model_named(model)
        os.environ["STORYMATRIX_MODEL"] = model
    web.serve(host, port, workers)


@app.command()
def mcp() -> None:
    """Serve an agent over standard input and output, by the Model Context Protocol."""
    from storymatrix.cli import assisting

    assisting.serve_agents()


def main() -> None:
    # Most of a short run is imports, which make many objects and no garbage: collect seldom, and not at exit.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    replace_closed_streams()
    try:
        app(prog_name="storymatrix")
    finally:
        gc.freeze()
