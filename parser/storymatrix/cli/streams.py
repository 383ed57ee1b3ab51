"""Where the commands write: the answer to standard output or a file, everything else to standard error."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NoReturn

import typer

if TYPE_CHECKING:
    from storymatrix.presenting.document import Block

DONE, REFUSED, MISUSE = 0, 1, 2
_SECONDS_BEFORE_PROGRESS = 0.4


def replace_closed_streams() -> None:
    """Python gives None for a standard stream that was closed at the start, as by `<&-`."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115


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
    elif err:
        typer.echo(terminal.render(blocks).encode(), nl=False, err=True)
    else:
        with opened(None) as stream:
            stream.write(terminal.render(blocks).encode())


def protect(inputs: Sequence[Path], output: Path | None) -> None:
    if output and os.path.isfile(output) and any(os.path.isfile(path) and output.samefile(path) for path in inputs):
        leave(f"{output} is also the input, which would be lost; choose another --output")


@contextmanager
def opened(output: Path | None) -> Iterator[BinaryIO]:
    try:
        with output.open("wb") if output else nullcontext(sys.stdout.buffer) as stream:
            yield stream
            stream.flush()
    except BrokenPipeError:
        raise  # the reader has had enough, as `head` does, and Typer ends quietly
    except OSError as error:
        if not output:
            with suppress(OSError):
                sys.stdout.close()  # or Python would fail to flush it again at exit
        leave(f"cannot write {output or 'to standard output'}: {error.strerror}")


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
