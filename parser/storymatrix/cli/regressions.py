"""`check`: the report on case files."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from storymatrix.checking import VERDICTS, CaseFileError, Result, check_cases, load_cases
from storymatrix.cli.streams import DONE, REFUSED, leave, progress, show
from storymatrix.game.plans import counted
from storymatrix.presenting.document import Block, Grid, Heading, Lines, Paragraph

_MOST_DIFFERENCES = 12


def _details(result: Result) -> Iterator[Block]:
    case, differences = result.case, result.differences[:_MOST_DIFFERENCES]
    if more := len(result.differences) - len(differences):
        differences.append(f"and {more} more")
    yield Heading(f"{result.verdict}{' (known gap)' * case.known_gap}: {case.id}")
    yield Lines([f"in {case.file}", *differences])


def _summary(results: Sequence[Result]) -> Grid:
    families: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for result in results:
        families[result.case.family][result.verdict] += 1
    counts = dict(sorted(families.items())) | {"all": sum(families.values(), Counter[str]())}
    return Grid(["family", *VERDICTS], [[name, *(str(count[v]) for v in VERDICTS)] for name, count in counts.items()])


def _report(results: Sequence[Result], verbose: bool) -> Iterator[Block]:
    for result in results:
        if result.regression or (verbose and result.verdict != "right"):
            yield from _details(result)
    if closed := [result.case.id for result in results if result.case.known_gap and result.verdict == "right"]:
        yield Heading("Now right, so known_gap can be removed")
        yield Lines(closed)
    yield Heading("Summary")
    yield _summary(results)
    right = sum(result.verdict == "right" for result in results)
    regressions = sum(result.regression for result in results)
    yield Paragraph(
        f"{right} of {len(results)} right ({right / len(results):.1%}), "
        f"{counted(len(results) - right - regressions, 'known gap')}, {counted(regressions, 'regression')}.",
        "problem" if regressions else "answer",
    )


def check(paths: Sequence[Path], verbose: bool, jobs: int | None) -> int:
    try:
        cases = load_cases(paths)
    except CaseFileError as error:
        leave(str(error))
    if not cases:
        leave(f"no cases in {', '.join(map(str, paths))}; case files end in .yaml")
    results = []
    with progress() as report:
        for result in check_cases(cases, jobs):
            results.append(result)
            report(f"Checked {len(results)} of {len(cases)}", len(results) / len(cases))
    show(list(_report(results, verbose)))
    return REFUSED if any(result.regression for result in results) else DONE
