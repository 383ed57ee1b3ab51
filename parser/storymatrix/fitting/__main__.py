"""Fit the story reader's weights, measure its stages, or check marked stories."""

import argparse
import gc
import sys
import zlib
from pathlib import Path
from random import Random

from storymatrix.checking import load_cases
from storymatrix.fitting import report
from storymatrix.fitting.damage import damaged
from storymatrix.fitting.forking import in_parts
from storymatrix.fitting.grading import Grader
from storymatrix.fitting.lint import fault, lint
from storymatrix.fitting.marks import stories
from storymatrix.fitting.stages import Course
from storymatrix.reading.prose.weights import Weights

_LEFT_OUT = 5  # one story in this many
_FAMILIES = ("outcomes", "symmetric", "rule", "sequential", "refuse", "rounds", "traps")
_TEMPLATED = "short-and-plain"  # its stories are too much alike for any to count as left out


def _key(text: str) -> str:
    return " ".join(text.split())


def fit(corpus: Path, output: Path | None) -> None:
    """The verdict is fitted on what the stages make of stories that they have not met. Then they meet them all."""
    gc.disable()  # millions of small objects, and no cycles worth the time
    course = Course([marked for marked in stories(corpus / "marked") if not fault(marked)])
    everything = range(len(course.stories))
    left = {
        at
        for at, marked in enumerate(course.stories)
        if zlib.crc32(marked.text.encode()) % _LEFT_OUT == 0 and _TEMPLATED not in marked.place
    }
    rest, unmet = set(everything) - left, [course.stories[at] for at in sorted(left)]
    print(f"Fitting on {len(rest)} stories, with {len(left)} left out", flush=True)
    course.ask_spans()
    network, final = in_parts(
        lambda part: course.fit_spans((rest, everything)[part.start]) if output or not part.start else None, 2
    )
    assert network
    course.ask_links(network, rest)
    weights = Weights(network, course.fit_links(rest))
    print(*report.spans(unmet, weights), *report.stages(course, left, weights), sep="\n", flush=True)
    gc.enable()

    random, grader, texts = Random(0), Grader(), {_key(marked.text) for marked in course.stories}
    broken = [each for marked in unmet[::2] if marked.order != "beyond" and (each := damaged(marked, random))]
    cases = [case for case in load_cases([corpus / family for family in _FAMILIES]) if _key(case.text) not in texts]
    grader.grade_all([*unmet, *broken, *cases], weights)
    print(f"Verdicts on those, {len(broken)} damaged ones and {len(cases)} unmarked cases, each fitted without it:")
    print(*grader.thresholds(), sep="\n", flush=True)
    if output and final:
        Weights(final, course.fit_links(everything) | grader.fit()).save(output)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m storymatrix.fitting", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("fit", help="write grammars/weights.npz, from corpus/")
    commands.add_parser("measure", help="report each stage's accuracy on stories that are left out")
    linting = commands.add_parser("lint", help="check marked stories")
    linting.add_argument("paths", nargs="+", type=Path)
    linting.add_argument("--games", action="store_true", help="print each story's game")
    arguments = parser.parse_args()
    if arguments.command == "lint":
        findings = list(lint(arguments.paths, arguments.games))
        print(*findings, sep="\n")
        return int(any(": error: " in each for each in findings))
    if not Path("corpus/marked").is_dir():
        parser.error("run this at the top of a clone, beside corpus/")
    fit(Path("corpus"), Path("grammars/weights.npz") if arguments.command == "fit" else None)
    return 0


if __name__ == "__main__":
    sys.exit(main())
