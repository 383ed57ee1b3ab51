"""A first or last line of a table that may be no strategy: a header, a line of working, or a page's footer."""

import re

from storymatrix.reading.tables.labels import follows
from storymatrix.reading.tables.plan import Answers, Grid, Plan
from storymatrix.reading.tables.tokens import Gap, Tokens, words
from storymatrix.reading.tables.vocabulary import holds

_COUNTER = re.compile(r"[A-Za-z]\d+|[IVX]+")


def check_edges(plan: Plan, grid: Grid, prose: str) -> None:
    table, (rows, columns) = plan.tables[0], plan.strategies[:2]
    if plan.size > 1 or plan.rival == "mirror" or plan.questions or plan.problems:
        return
    first, last = grid.cells[0][0], grid.cells[0][-1]
    is_open = not prose.strip() or (first.gap != Gap.BREAK and (last.gap == Gap.BAR or len(rows) > len(columns)))
    if _stands_out(grid.labels[0], grid.cells[-1], prose):
        label, strategies, rest = rows[-1], [rows[:-1], columns], table[:-1]
    elif _stands_out(grid.labels[1], [row[-1] for row in grid.cells], prose):
        label, strategies, rest = columns[-1], [rows, columns[:-1]], [row[:-1] for row in table]
    elif is_open and not any(grid.labels) and table[2:] and words(grid.cells[0]).startswith(("0 1 2", "1 2 3")):
        label, strategies, rest = words(grid.cells[0]), [rows[:-1], columns], table[1:]
    else:
        return
    answers: Answers = {"It is": {}, "Leave it out": {"strategies": strategies, "tables": [rest]}}
    plan.ask("edge", grid.span, answers, label=label)


def _stands_out(labels: list[str], line: Tokens, prose: str) -> bool:
    """Whether the last label, unless the prose knows it, ends a series or is no word for a strategy, or heads a mix."""
    if len(labels) < 3 or re.search(rf"(?i)(?<!\w){re.escape(labels[-1])}(?!\w)", prose):
        return False
    *rest, last = labels
    counted = all(map(_COUNTER.fullmatch, rest)) and all(map(follows, rest, rest[1:]))
    coded = (last[3:] and last.isupper() and not rest[0].isupper()) or holds("about", last)
    mix = all(0 < each.value < 1 for each in line) and abs(sum(each.value for each in line) - 1) < 0.011
    unlike = counted or coded or mix or holds("period", line[0].text)
    return bool(unlike) and not follows(rest[-1], last) and not _COUNTER.fullmatch(last)
