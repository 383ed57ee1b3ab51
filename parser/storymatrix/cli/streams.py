"""Where the commands write: the answer to standard output or a file, everything else to standard error."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NoReturn

import typer

if TYPE_CHECKING:
    from storymatrix.presenting.document import Block

DONE, REFUSED, MISUSE = 0, 1, 2
_SECONDS_BEFORE_PROGRESS = 0.4


def leave(message: str, status: int = MISUSE) -> NoReturn:
    from storymatrix.presenting.document import plain

    typer.echo(f"storymatrix: {plain(message)}", err=True)
    raise typer.Exit(status)


def show(blocks: "Sequence[Block]", err: bool = False) -> None:
    """In colour and at full width on a terminal; otherwise as plain UTF-8 text."""
    from rich.console import Console

    from storymatrix.presenting.formats import terminal

    if (sys.stderr if err else sys.stdout).isatty():
        terminal.show(blocks, Console(stderr=err))
    else:
        typer.echo(terminal.render(blocks).encode(), nl=False, err=err)


def protect(inputs: Sequence[Path], output: Path | None) -> None:
    if output and output.is_file() and any(path.is_file() and output.samefile(path) for path in inputs):
        leave(f"{output} is also the input, which would be lost; choose another --output")


@contextmanager
def opened(output: Path | None) -> Iterator[BinaryIO]:
    if output is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    try:
        with output.open("wb") as stream:
            yield stream
    except OSError as error:
        leave(f"cannot write {output}: {error.strerror}")


@contextmanager
def progress(wanted: bool = True) -> Iterator[Callable[[str, float], None]]:
    """A function to call with a stage and the share of it done. The bar shows only on a terminal, during long work."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda stage, share: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task, start = bar.add_task("", total=1), time.monotonic()

    def report(stage: str, share: float) -> None:
        bar.update(task, description=stage, completed=share)
        if not bar.live.is_started and time.monotonic() - start > _SECONDS_BEFORE_PROGRESS:
            bar.start()

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
