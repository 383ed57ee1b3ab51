"""The speed of scripts, and what it costs to refuse one that is too large: `python -m tests.benchmarks.scripts`."""

import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.commands import compile_package, run
from tests.script.oversized import OVERSIZED

AUCTION = Path(__file__).parents[2] / "corpus" / "examples" / "auction.game"
ONE_RULE = "players A, B\neach chooses q from 1 to 100\neach gets (200 - total(my q)) * my q\n"
SMALL = "players Ann, Bob\nzero-sum\neach chooses Up, Down\nUp, Up: {}\nUp, Down: -1\nDown, Up: 0\nDown, Down: 2\n"
COMPILE = """
import sys, time
from storymatrix.script import compile_script
text, began = open(sys.argv[1], encoding="utf-8").read(), time.process_time()
codes = [problem.code for problem in compile_script(text).problems]
print(codes[0] if codes else "game", f"{time.process_time() - began:.2f}")
"""


def cpu_seconds(*command):
    began = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert not run(*command).status
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    return ended.ru_utime + ended.ru_stime - began.ru_utime - began.ru_stime


def cold_start():
    """The two take turns. With -B no run leaves anything for the next, so each is like the first after installing."""
    solve = sys.executable, "-B", "-m", "storymatrix", "solve", AUCTION
    spacy = sys.executable, "-c", "import spacy; spacy.blank('en')"
    pairs = [(cpu_seconds(*solve), cpu_seconds(*spacy)) for _ in range(7)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    ratios = sorted(a / b for a, b in pairs)
    print(f"cold solve auction.game {ours:.2f} s of CPU, spaCy's start {theirs:.2f} s", end=", ")
    print(f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f}), at most 0.5 wanted")
    return statistics.median(ratios) <= 0.5


def refusals():
    met = True
    with tempfile.TemporaryDirectory() as folder:
        for name, script in OVERSIZED.items():
            (file := Path(folder, "script.game")).write_text(script(), encoding="utf-8")
            done = run(sys.executable, "-c", COMPILE, file)
            print(f"{name:32} {done.output.strip()} s of CPU, {done.megabytes:.0f} MB")
            code, seconds = done.output.split()
            met &= code == "too-large" and float(seconds) <= 2 and done.megabytes <= 500
    return met


def warm():
    from storymatrix.script import compile_script, to_script

    def seconds(text):
        began = time.process_time()
        assert compile_script(text).game
        return time.process_time() - began

    print(f"first compile, with loading the parser: {1000 * seconds(SMALL.format(0)):.0f} ms of CPU")
    print(f"a 2 x 2, one line new: {1000 * statistics.median(seconds(SMALL.format(k)) for k in range(200)):.2f} ms")
    print(f"100 x 100 from one rule: {(quickest := min(seconds(ONE_RULE) for _ in range(3))):.2f} s")
    print(f"100 x 100 from a table: {seconds(to_script(compile_script(ONE_RULE).game)):.2f} s")
    return quickest <= 1.25


if __name__ == "__main__":
    compile_package()
    parts = [part for part in (cold_start, refusals, warm) if len(sys.argv) == 1 or part.__name__ in sys.argv]
    sys.exit(False in [part() for part in parts])
