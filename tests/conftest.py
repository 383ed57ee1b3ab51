"""What keeps the suite quick."""

import compileall
import gc
import os
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin in every process
gc.set_threshold(100_000)  # or spaCy, matplotlib and every test's parameters are searched for cycles again and again


def pytest_sessionstart(session):
    """As an installation does. With PYTHONDONTWRITEBYTECODE set, each command that a test starts would compile anew."""
    if not hasattr(session.config, "workerinput"):
        compileall.compile_dir(Path(__file__).parents[1] / "parser", quiet=2)
