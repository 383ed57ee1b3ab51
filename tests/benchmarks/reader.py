"""The reader's cold start, warm speed and growth, from the project's root: python -m tests.benchmarks.reader

Needs Linux. Exits with 1 if a target is missed.
With --quick, each figure is from one run, which shows only that it works.
"""

import random
import resource
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from tests.benchmarks.commands import STORYMATRIX, compile_package, run

ROOT = Path(__file__).parents[2]
EXAM, SAVED = ROOT / "corpus/examples/speedex.txt", ROOT / "tests/fixtures/format-1-matrix.json"
WARM_RATIO, COLD_RATIO, COLD_MB, GROWTH = 1 / 50, 1.5, 250, 12
COLD_RUNS, WARM_RUNS, GROWTH_RUNS = (1, 1, 1) if "--quick" in sys.argv else (7, 200, 5)
SPACY = (sys.executable, "-c", "import spacy; spacy.blank('en')")

Figure = tuple[str, bool]
"""A line of the report, and whether it meets its target."""


def cold() -> Iterator[Figure]:
    """The commands take turns, so that other work on the machine slows them alike."""
    light = {"--help": (*STORYMATRIX, "--help"), "solve, a saved game": (*STORYMATRIX, "solve", SAVED)}
    commands = {
        "spaCy alone": SPACY,
        "solve, a story": (*STORYMATRIX, "solve", EXAM),
        **light,
    }
    rounds = [{name: run(*command) for name, command in commands.items()} for _ in range(COLD_RUNS + 1)][1:]
    seconds = {name: statistics.median(each[name].seconds for each in rounds) for name in commands}
    for name in commands:
        megabytes, ratio = max(each[name].megabytes for each in rounds), seconds[name] / seconds["spaCy alone"]
        met = ratio <= COLD_RATIO and megabytes < COLD_MB and not any(each[name].status for each in rounds)
        yield f"cold {name}: {seconds[name]:.2f} s, {ratio:.2f} of spaCy alone, {megabytes:.0f} MB", met
    for name, (python, *arguments) in light.items():
        log = run(python, "-X", "importtime", *arguments).output
        imported = any(line.endswith(" spacy") for line in log.splitlines())
        yield f"{name} {'imports' if imported else 'does not import'} spaCy", not imported


def forget_texts() -> None:
    """The reader keeps its analysis of the last few texts, which a new story would not find."""
    from storymatrix.reading.text import analyse

    analyse.cache_clear()


def spacy_milliseconds() -> float:
    """The processor time of spaCy's start."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(*SPACY)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def milliseconds(job: Callable[[str], object], text: str, runs: int) -> float:
    """The median processor time, after one call to warm up."""
    times = []
    for _ in range(runs + 1):
        forget_texts()
        began = time.process_time()
        job(text)
        times.append(1000 * (time.process_time() - began))
    return statistics.median(times[1:])


def peak_megabytes(job: Callable[[str], object], text: str) -> float:
    forget_texts()
    tracemalloc.start()
    job(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def warm() -> Iterator[Figure]:
    from storymatrix import parse, solve

    took = milliseconds(lambda text: solve(parse(text)), EXAM.read_text("utf-8"), WARM_RUNS)
    start = statistics.median(spacy_milliseconds() for _ in range(COLD_RUNS))
    line = f"warm exam story, read and solved: {took:.1f} ms, 1/{start / took:.0f} of spaCy's start ({start:.0f} ms)"
    yield line, took <= WARM_RATIO * start


def with_background(sentences: int) -> str:
    return "The town lies on a river, and its streets are old and narrow. " * sentences + EXAM.read_text("utf-8")


def outcomes(height: int, width: int) -> str:
    rng = random.Random(1)
    rows, columns = [f"A{k + 1}" for k in range(height)], [f"B{k + 1}" for k in range(width)]
    lines = [f"Ann chooses one of {', '.join(rows)}. Bob chooses one of {', '.join(columns)}."]
    for row, column in product(rows, columns):
        ann, bob = rng.randint(1, 99), rng.randint(1, 99)
        lines.append(f"If Ann chooses {row} and Bob chooses {column}, Ann gets {ann} and Bob gets {bob}.")
    return "\n".join(lines)


def rule(height: int, width: int) -> str:
    return (
        f"Ann picks a number from 1 to {height}. Bob picks a number from 1 to {width}. "
        "If the sum is even, Bob pays Ann the sum. Otherwise Ann pays Bob the sum."
    )


def table(height: int, width: int) -> str:
    rng = random.Random(1)
    rows = ([f"A{i + 1}", *(str(rng.randint(-99, 99)) for _ in range(width))] for i in range(height))
    return "\n".join(map("\t".join, [["", *(f"B{j + 1}" for j in range(width))], *rows]))


def growth() -> Iterator[Figure]:
    from storymatrix import read

    pairs = {
        "background, 40 to 400 sentences": (with_background(40), with_background(400)),
        "a sentence a cell, 30 to 300 cells": (outcomes(5, 6), outcomes(15, 20)),
        "a rule, 200 to 2,000 cells": (rule(10, 20), rule(40, 50)),
        "a table, 2,000 to 20,000 cells": (table(40, 50), table(125, 160)),
    }
    for name, texts in pairs.items():
        results = [next((problem.code for problem in read(text).problems), "a game") for text in texts]
        rounds = [[milliseconds(read, text, runs=1) for text in texts] for _ in range(GROWTH_RUNS)]
        fast, slow = map(statistics.median, zip(*rounds, strict=True))
        small, large = (peak_megabytes(read, text) for text in texts)
        yield (
            f"{name}: {fast:.0f} to {slow:.0f} ms ({slow / fast:.1f} times), "
            f"{small:.2f} to {large:.2f} MB ({large / small:.1f} times); {' and '.join(results)}",
            max(slow / fast, large / small) <= GROWTH and "too-large" not in results,
        )


def main() -> int:
    compile_package()
    missed = False
    for figures in (cold, warm, growth):
        for line, met in figures():
            print(line if met else f"{line}  MISSED", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
