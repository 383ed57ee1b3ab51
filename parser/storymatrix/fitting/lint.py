"""Check marked stories: that the marks give a whole game, and that the stages could reach it."""

from collections.abc import Iterator
from pathlib import Path

from storymatrix.fitting.marks import Marked, MarkError, stories
from storymatrix.fitting.teacher import Teacher
from storymatrix.game.limits import TooLargeError
from storymatrix.reading.prose.attempt import propose
from storymatrix.reading.prose.cast import gathered
from storymatrix.reading.prose.weights import CLASSES


def fault(marked: Marked) -> str:
    """What is wrong with the marks, if anything is."""
    try:
        kinds = {mark.kind for mark in marked.marks}
        if marked.order == "beyond":
            due = set() if marked.sum_kind == "none" else {"trouble"}
            return "" if kinds == due else "a story that is beyond needs a ? mark, and may have no others"
        if marked.order not in CLASSES["order"] or marked.sum_kind not in CLASSES["sum"]:
            return "the header is not in the format"
        return "" if marked.key.shape else "no game"
    except (MarkError, TooLargeError) as error:
        return str(error)


def _out_of_reach(marked: Marked) -> str:
    teacher, sketch = Teacher(marked), marked.key.sketch
    propose(sketch, gathered(sketch, teacher), teacher)
    return ", ".join(repr(sketch.quote(piece)) for piece in teacher.unreachable)


def _game(marked: Marked) -> str:
    key = marked.key
    labels = {option: letter for letter, option in key.letters.items()}
    cells = []
    for route, bit in list(key.shape.leaves.items())[:16]:
        moves = " ".join(labels.get(option) or str(key.board.worths[option]) for _, option in route)
        cells.append(f"{moves}: {', '.join(map(str, key.shape.table.values[bit]))}")
    return "; ".join(cells)


def lint(paths: list[Path], games: bool) -> Iterator[str]:
    for marked in (marked for path in paths for marked in stories(path)):
        if found := fault(marked):
            yield f"{marked.place}: error: {found}"
        elif marked.order != "beyond":
            if found := _out_of_reach(marked):
                yield f"{marked.place}: note: no marked mention or test, or no phrase of the grammar, gives {found}"
            if games:
                yield f"{marked.place}: {_game(marked)}"
