"""From pasted text to a `Table`: each stage in turn, then the checks on the whole."""

import re
from collections.abc import Sequence
from itertools import groupby, islice

from storymatrix.game.limits import MAX_TABLES
from storymatrix.reading.messages import Refusal
from storymatrix.reading.tables import kind, several, size
from storymatrix.reading.tables.adjoining import check_adjoining
from storymatrix.reading.tables.broken import beside_lone_row
from storymatrix.reading.tables.declared import check_declared
from storymatrix.reading.tables.doubts import Stated, doubts
from storymatrix.reading.tables.entries import entries, with_players
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.layout import grid_of, unread_grid
from storymatrix.reading.tables.markup import strip_markup
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.names import named_players
from storymatrix.reading.tables.opening import opening
from storymatrix.reading.tables.payoffs import convention_of
from storymatrix.reading.tables.plain import Plain
from storymatrix.reading.tables.players import seats
from storymatrix.reading.tables.prose import sentences
from storymatrix.reading.tables.questions import own_question
from storymatrix.reading.tables.results import with_result_cells
from storymatrix.reading.tables.rows import Block, blocks
from storymatrix.reading.tables.ruled import odd_cell, with_ruled_cells
from storymatrix.reading.tables.strategies import strategies
from storymatrix.reading.tables.table import Table
from storymatrix.reading.tables.tokens import Token, is_single, scan
from storymatrix.reading.tables.turns import turns
from storymatrix.reading.tables.worded import with_worded_cells
from storymatrix.reading.tables.words import pattern
from storymatrix.result import Problem, Span

_SAVED_GAME = re.compile(r'"(?:players|strategies)"\s{0,9}:\s{0,9}\[|"payoffs"\s{0,9}:[\s\[]{0,60}"')
_FIGURE_OR_LINK = pattern(r"\d+|\b(?:wins?|loses?|draw|tie)\b|(?P<link><link>)")
_FEWEST_FIGURES = 3


def find_table(text: str) -> Table | None:
    """The table of payoffs in a pasted question, with what the prose says of it; None if there is none."""
    if not _has_figures(text):
        return None
    size.check_text(text)
    plain = strip_markup(text)
    if key := _SAVED_GAME.search(plain.text):
        raise Refusal(problem("saved-game", plain.span(*key.span())))
    tokens = entries(_with_cells_in_words(scan(plain.text), plain.text), plain.text)
    found = list(filter(_may_be_table, blocks(tokens)))
    names = named_players(plain.text) if found else ()
    # Two names that each lead a row of numbers are strategies, or the subjects of a table of data.
    if not all(re.search(rf"(?m)^\W{{0,20}}{re.escape(name)}[ |\t\n]+[-−($]*[0-9]", plain.text) for name in names):
        found = list(filter(_may_be_table, blocks(with_players(tokens, plain.text, names))))
    grids = list(islice(filter(None, (grid_of(block, plain.text, names) for block in found)), MAX_TABLES + 1))
    if not grids and "\n" in plain.text:
        grids = _unread_grids(tokens, plain.text)
    if not grids or several.are_answer_choices(grids, plain.text):
        return None
    size.check_grids(grids, len(text))
    headings = grids[0].headings
    are_labels = any(set(labels) >= set(names) for labels in (headings.row_names, headings.column_names))
    return _table(grids, plain, () if are_labels else names, text)


def _unread_grids(tokens: list[Token], text: str) -> list[Grid]:
    """A table in which no rows were found, because a cell or a row broke them up."""
    if cell := odd_cell(text):
        return [unread_grid("odd-cell", cell, text)]
    row = beside_lone_row(tokens, text)
    return [unread_grid("odd-row", row, text)] if row else []


def _has_figures(text: str) -> bool:
    """Whether enough figures follow each other for a table, which never runs across an "if" or a "while"."""
    runs = groupby(_FIGURE_OR_LINK.finditer(text), lambda match: not match["link"])
    return any(figures and len(list(islice(run, _FEWEST_FIGURES))) == _FEWEST_FIGURES for figures, run in runs)


def _with_cells_in_words(tokens: list[Token], text: str) -> list[Token]:
    results = with_result_cells(tokens, text)
    return with_ruled_cells(with_worded_cells(tokens, text), text) if results is tokens else results


def _may_be_table(block: Block) -> bool:
    return len(block.rows) > 3 or any(len(row.cells) > 1 or not is_single(row.cells[0]) for row in block.rows)


def _table(grids: list[Grid], plain: Plain, names: Sequence[str], pasted: str) -> Table:
    grid, text = grids[0], plain.text
    players = seats(grid, text, names)
    spans = [*((each.start, each.end) for each in grids), *players.captions]
    prose = sentences(text, spans, grid.end)
    several.combine(grids, text, players, prose)
    check_adjoining(grid, prose, text)
    prose = own_question(prose, players)
    kind.settle_commas(grid, prose, text)
    rows, columns = strategies(grid, players, prose)
    convention = convention_of(grid, prose, players, (*rows, *columns))
    players, meaning = convention.players, convention.meaning
    cells = convention.cells(grid, plain)
    check_declared(grid, (rows, columns), players, prose)
    first_choice, rest = opening(grid, prose, convention, plain)
    kind.check_sums(grid, cells, prose)
    assumptions = [*grid.assumptions, *convention.assumptions(grid)]
    if any(pasted[cell.span[0]] in "?\ufffd" and cell.payoffs[0] is not None for row in cells for cell in row):
        assumptions.append(assumption("lost-minus"))
    return Table(
        players=players.names,
        strategies=(rows, columns),
        cells=tuple(tuple(row) if len(row) == len(columns) else (None,) * len(columns) for row in cells),
        owner=int(meaning.owner == 1 and meaning.named_first),
        unit=meaning.unit,
        blocks=_merged([plain.span(*span) for span in spans], pasted),
        assumptions=tuple(assumptions),
        problems=_relocated([*kind.not_a_game(grid, prose, players), *grid.problems, *meaning.problems], plain),
        doubts=_relocated(doubts(rest, Stated(grid, cells, players, meaning.total)), plain),
        turns=turns(prose, players, plain),
        opening=first_choice,
    )


def _relocated(problems: Sequence[Problem], plain: Plain) -> tuple[Problem, ...]:
    return tuple(each.model_copy(update={"span": plain.span(*each.span)}) for each in problems)


def _merged(spans: list[Span], pasted: str) -> tuple[Span, ...]:
    """The spans, grown over the rules, brackets and markup beside them, and joined where they then meet."""
    markup = r"(?:[\s|&\[\]{}$`]|\\(?:begin|end)\{\w+\*?\}(?: ?\{[ lcr|]*\})?|\\[a-z]+|\\\\|[-=+:]{2,}|</?\w+>)"
    result: list[Span] = []
    for start, end in sorted(spans):
        window = max(start - 120, 0)
        start = next(k for k in range(window, start + 1) if re.fullmatch(markup + "*+", pasted[k:start]))
        end += len(next(re.finditer(markup + "*+", pasted[end : end + 120]))[0].rstrip())
        if result and start <= result[-1][1]:
            start, end = result[-1][0], max(end, result.pop()[1])
        result.append((start, end))
    return tuple(result)
