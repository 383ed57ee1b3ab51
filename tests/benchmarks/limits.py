"""How quickly oversized input is refused at each door: python -m tests.benchmarks.limits [-v]

Needs Linux. The HTTP door is a server of its own on loopback. Exits with 1 unless every input is refused in time.
"""

import json
import multiprocessing
import re
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.commands import STORYMATRIX, compile_package, run
from tests.benchmarks.load import connect, server
from tests.benchmarks.oversized_files import CASE_FILES, GAMES, SHEETS
from tests.reading.oversized import NOT_GAMES, OVERSIZED

from storymatrix import load_game, read
from storymatrix.game import TooLargeError

SECONDS, MEGABYTES = 2, 500
TEXTS = OVERSIZED | NOT_GAMES
_CASE_FILE_LIMIT = re.compile(r"it (?:is larger than|is nested more than|has more than)|maximum nesting depth")


class Trial(NamedTuple):
    name: str
    seconds: float
    megabytes: float
    code: str
    """The code of the refusal, or empty if there was none."""

    @property
    def passed(self) -> bool:
        refused = self.code == "too-large" or (self.name in NOT_GAMES and bool(self.code))
        return refused and self.seconds <= SECONDS and self.megabytes <= MEGABYTES


def first_code(reply: str) -> str:
    found = re.search(r'"problems":\s*\[\s*\{\s*"code":\s*"([a-z-]+)"', reply)
    return found[1] if found else ""


def saved(contents: dict[str, Callable[[], bytes]], suffix: str = "") -> Iterator[tuple[str, Path]]:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in contents.items():
            path = Path(folder, name + suffix)
            path.write_bytes(content())
            yield name, path
            path.unlink()


def texts_as(form: Callable[[str], str]) -> dict[str, Callable[[], bytes]]:
    return {name: lambda text=text: form(text()).encode() for name, text in TEXTS.items()}


def command_line() -> Iterator[Trial]:
    for name, path in (each for files in (texts_as(str), GAMES, SHEETS) for each in saved(files)):
        done = run(*STORYMATRIX, "solve", path, "--format", "json")
        yield Trial(name, done.seconds, done.megabytes, first_code(done.output) if done.status == 1 else "")


def case_files() -> Iterator[Trial]:
    """Each story is expected to give a game, so that `check` reports the refusal that it gets instead."""
    case = {"id": "a", "family": "rule", "players": ["A", "B"], "strategies": [["U"], ["L"]], "payoffs": [[0]]}
    stories = texts_as(lambda text: json.dumps([case | {"text": text}]))
    for name, path in (each for files in (stories, CASE_FILES) for each in saved(files)):
        done = run(*STORYMATRIX, "check", path)
        found = re.search(r"\b(too-large|unread|missing|conflict|ambiguous|no-game)\b", done.output)
        code = "too-large" if _CASE_FILE_LIMIT.search(done.output) else found[1] if found else ""
        yield Trial(name, done.seconds, done.megabytes, code)


def http() -> Iterator[Trial]:
    """The memory is the most that the one server has held so far."""
    games = {name: lambda game=game: b'{"game":%s}' % game() for name, game in GAMES.items()}
    with server(workers=1) as (port, pid):
        for name, build in (texts_as(lambda text: json.dumps({"text": text})) | games).items():
            body, began = build(), time.perf_counter()
            with connect(port) as connection:
                with suppress(BrokenPipeError, ConnectionResetError):  # a 413 does not wait for the body
                    connection.request("POST", "/api/v1/solve", body, {"Content-Type": "application/json"})
                response = connection.getresponse()
                code = "too-large" if response.status == 413 else first_code(response.read().decode())
            seconds = time.perf_counter() - began
            (kilobytes,) = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
            yield Trial(name, seconds, int(kilobytes) / 1024, code)


def _call(name: str, results: Connection) -> None:
    text = TEXTS[name]() if name in TEXTS else GAMES[name]().decode()
    began, code = time.perf_counter(), ""
    if name in TEXTS:
        code = "".join(problem.code for problem in read(text).problems[:1])
    else:
        try:
            load_game(text)
        except TooLargeError:
            code = "too-large"
    results.send((time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, code))


def library() -> Iterator[Trial]:
    """Each call is in a copy of a warm process."""
    read("Ann and Bob each choose Left or Right. If both choose Left, each gets 1. Otherwise each gets 0.")
    for name in (*TEXTS, *GAMES):
        results, sender = multiprocessing.Pipe(duplex=False)
        process = multiprocessing.get_context("fork").Process(target=_call, args=(name, sender), daemon=True)
        process.start()
        yield Trial(name, *(results.recv() if results.poll(10 * SECONDS) else (10 * SECONDS, 0, "")))
        process.kill()
        process.join()


def main() -> int:
    compile_package()
    failed = False
    for door in (command_line, case_files, http, library):  # the last makes this process large
        trials = list(door())
        slowest, largest = max(trials, key=lambda t: t.seconds), max(trials, key=lambda t: t.megabytes)
        print(
            f"{door.__name__}: {sum(trial.passed for trial in trials)} of {len(trials)} refused in time; "
            f"at most {slowest.seconds:.2f} s ({slowest.name}) and {largest.megabytes:.0f} MB ({largest.name})"
        )
        for trial in trials:
            if "-v" in sys.argv or not trial.passed:
                print(f"  {trial.name:34} {trial.seconds:5.2f} s {trial.megabytes:4.0f} MB  {trial.code}", flush=True)
            failed |= not trial.passed
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
