"""Where the commands write: the answer to standard output or a file, everything else to standard error."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NoReturn

import typer

if TYPE_CHECKING:
    from rich.text import Text

    from storymatrix.presenting.document import Block

DONE, REFUSED, MISUSE = 0, 1, 2
STANDARD_INPUT = Path("-")
_DEVICES = Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd")
_SECONDS_BEFORE_PROGRESS = 0.4


def replace_closed_streams() -> None:
    """Python gives None for a standard stream that was closed at the start, as by `<&-`."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115


def note(message: str) -> None:
    from storymatrix.presenting.document import plain

    typer.echo(f"storymatrix: {plain(message)}", err=True)


def leave(message: str, status: int = MISUSE) -> NoReturn:
    note(message)
    raise typer.Exit(status)


def show(blocks: "Sequence[Block]", err: bool = False) -> None:
    """In colour and at full width on a terminal; otherwise as plain UTF-8 text."""
    from rich.console import Console

    from storymatrix.presenting.formats import terminal

    if (sys.stderr if err else sys.stdout).isatty():
        terminal.show(blocks, Console(stderr=err))
    else:
        _write(terminal.render(blocks), err)


def show_lines(lines: "Iterable[Text]", err: bool) -> None:
    """As `show`, for lines that must not be wrapped."""
    from rich.console import Console

    if (sys.stderr if err else sys.stdout).isatty():
        Console(stderr=err).print(*lines, sep="\n", soft_wrap=True)
    else:
        _write("".join(f"{line.plain}\n" for line in lines), err)


def _write(text: str, err: bool) -> None:
    if err:
        typer.echo(text.encode(), nl=False, err=True)
    else:
        with opened(None) as stream:
            stream.write(text.encode())


@cache
def piped(stream: BinaryIO) -> bytes:
    """What came through a pipe. It can be read only once, and is wanted twice."""
    from storymatrix.reading.filed import content_of

    return content_of(stream)


def protect(inputs: Sequence[Path], output: Path | None) -> None:
    """Refuse an output that is one of the inputs. A pipe does not name its source, so its bytes are compared."""
    if not (output and os.path.isfile(output)):
        return
    same = any(os.path.isfile(path) and output.samefile(path) for path in inputs)
    if STANDARD_INPUT in inputs and not sys.stdin.isatty():
        with suppress(OSError), output.open("rb") as old:
            same |= bool(content := piped(sys.stdin.buffer)) and old.read(len(content) + 1) == content
    if same:
        leave(f"{output} is also the input, which would be lost; choose another --output")


class Unwanted(Exception):
    """Raised within `opened` to keep the old file after all."""


def holds_work(output: Path | None) -> bool:
    """Whether writing here would replace something."""
    return bool(output and _is_replaceable(output) and os.path.isfile(output) and os.path.getsize(output))


def _is_replaceable(output: Path) -> bool:
    """A device, a pipe or a name such as /dev/stdout can only be written to."""
    return output.absolute().parent not in _DEVICES and (os.path.isfile(output) or not os.path.exists(output))


@contextmanager
def _replacing(output: Path) -> Iterator[BinaryIO]:
    """Write beside the file and then take its place, so that a failure at any point leaves it as it was."""
    target = Path(os.path.realpath(output))
    if exists := target.exists():
        target.open("ab").close()  # a file that may not be written may not be replaced either
    beside = target.with_name(f".storymatrix-{os.urandom(6).hex()}")
    try:
        with beside.open("xb") as stream:
            if exists:
                beside.chmod(target.stat().st_mode & 0o777)
            yield stream
            os.fsync(stream.fileno())
        beside.replace(target)
    finally:
        with suppress(OSError):
            beside.unlink()


@contextmanager
def opened(output: Path | None) -> Iterator[BinaryIO]:
    try:
        with ExitStack() as stack:
            stream = sys.stdout.buffer
            if output:
                stream = stack.enter_context(_replacing(output) if _is_replaceable(output) else output.open("ab"))
            yield stream
            stream.flush()
    except Unwanted:
        note(f"nothing was solved, so {output} is left as it was")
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
