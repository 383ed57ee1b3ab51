"""The cost of a command in a new process. Needs Linux."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

STORYMATRIX = (sys.executable, "-m", "storymatrix")
_MOST_SECONDS = 60


class Run(NamedTuple):
    seconds: float
    megabytes: float
    status: int
    output: str


def compile_package() -> None:
    """As an installation does. With PYTHONDONTWRITEBYTECODE set, a checkout would be compiled on every run."""
    compileall.compile_dir(Path(__file__).parents[2] / "parser", quiet=1)


def run(*command: object) -> Run:
    """Elapsed time and peak memory. Linux counts this process's own peak in the child's, so keep this one small."""
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(["timeout", str(_MOST_SECONDS), *map(str, command)], stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, process.returncode, output.read().decode(errors="replace"))
