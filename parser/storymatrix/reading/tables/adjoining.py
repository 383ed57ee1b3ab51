"""Numbers that stand in a run right beside a table are part of it, and the table is not whole without them."""

from collections.abc import Sequence

from storymatrix.reading.tables.amounts import AMOUNT
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.incidental import is_about_the_answer
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.words import pattern

_NUMBER = rf"(?<![\w.])(?>{AMOUNT})(?!\w)"
_SPACED = pattern(rf"{_NUMBER}(?:[ |]+{_NUMBER})+(?=\W*$)", 0)
_LISTED = pattern(
    rf"^(?:\W|\w{{1,9}}\b(?<![0-9]\b)|[A-Za-z]+[0-9]+\b){{0,12}}?{_NUMBER}(?:(?:[ ;|]|,(?![0-9]{{3}}))+{_NUMBER})++"
    rf"(?!,? (?!resp|and\b)[a-z]|,[0-9])",
    0,
)
_ONE = pattern(_NUMBER, 0)
_NO_ROW = pattern(r"\bmarks?\b|<margin>|<solution>|probabilit|\bans(?:wer)?\b")


def check_adjoining(grid: Grid, prose: Sequence[Sentence], text: str) -> None:
    before = [(sentence, _SPACED) for sentence in prose if not sentence.after][-1:]
    after = [(sentence, _LISTED) for sentence in prose if sentence.after][:1]
    after = [each for each in after if "." not in text[grid.end : each[0].span[0]]]
    for sentence, form in () if grid.problems else (*before, *after):
        words = sentence.text[:300] if sentence.after else sentence.text[-300:]
        aside = sentence.after and (sentence.asks or sentence.later or is_about_the_answer(words, may_report=True))
        run = None if aside or _NO_ROW.search(words) else form.search(words)
        if run and len(_ONE.findall(run[0])) >= grid.width * len(grid.cells[0][0].amounts) - sentence.after:
            grid.complain("stray-row", *sentence.span)
