"""From pasted text to a `Table`: each stage in turn, then the checks on the whole."""

import re
from collections.abc import Sequence
from itertools import islice

from storymatrix.game.limits import MAX_CELLS, MAX_STRATEGIES
from storymatrix.reading.result import Assumption, Problem, Span
from storymatrix.reading.tables import several
from storymatrix.reading.tables.amounts import common_unit
from storymatrix.reading.tables.doubts import doubts
from storymatrix.reading.tables.grid import Grid, grid_of
from storymatrix.reading.tables.headings import Phrase
from storymatrix.reading.tables.markup import Plain, strip_markup
from storymatrix.reading.tables.meaning import Meaning, meaning_of
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.payoffs import Convention
from storymatrix.reading.tables.players import UNNAMED, Seats, is_short_for, named_players, seats
from storymatrix.reading.tables.prose import Sentence, sentences
from storymatrix.reading.tables.rows import blocks, spoken
from storymatrix.reading.tables.table import Cell, Table
from storymatrix.reading.tables.tokens import Token, as_thousands, entries, may_be_thousands, scan
from storymatrix.reading.tables.worded import with_worded_cells
from storymatrix.reading.tables.words import pattern

_MOST_TABLES = 20
_GAME = pattern("<game>")
_TWO_SIDED = pattern("<two-sided>")
_ONE_SIDED = pattern("<one-sided>")
_ZERO_SUM = pattern(
    r"(?P<not>\b(?:non|not(?: an?| necessarily)?|n't(?: an?)?)[- ]?)?(?:zero|constant)[- ]?sum|(?P<general>general[- ]sum)"
)
_SYMMETRIC = pattern(r"(?<![-\w])symmetric")


def find_table(text: str) -> Table | None:
    """The table of payoffs in a pasted question, with what the prose says of it; None if there is none."""
    if len(list(islice(re.finditer(r"\d+", text), 4))) < 4:
        return None
    plain = strip_markup(text)
    tokens = entries(with_worded_cells(scan(plain.text), plain.text), plain.text)
    found = [
        block
        for block in blocks(tokens)
        if any(len(row.cells) > 1 or len(row.cells[0].amounts) > 1 for row in block.rows)
    ]
    names = named_players(plain.text) if found else ()
    grids = list(islice(filter(None, (grid_of(block, plain.text, names) for block in found)), _MOST_TABLES))
    if not grids or several.are_answer_choices(grids, plain.text):
        return None
    return _table(grids, plain, names, text)


def _table(grids: list[Grid], plain: Plain, names: Sequence[str], pasted: str) -> Table:
    grid, *others = grids
    text = plain.text
    players = seats(grid, text, names)
    spans = [*((each.start, each.end) for each in grids), *players.captions]
    prose = sentences(text, spans, grid.end)
    first_owner = several.first_owner(grid, others[0], text, players) if others else None
    if first_owner is not None:
        grid.cells = several.combined(grid, others.pop(0))
    for other in others:
        if not several.is_aside(other, grid, prose):
            grid.complain("second-table", other.start, other.end)
    _settle_commas(grid, prose, text)
    rows = _labels(grid.headings.rows, len(grid.cells), "R", players)
    columns = _labels(grid.headings.columns, grid.width, "C", players)
    amounts = [amount for cell in grid.entries for amount in cell.amounts]
    numbers = [amount.value for amount in amounts if amount.value is not None]
    meaning = meaning_of(prose, players, (*rows, *columns), numbers, grid.has_pairs)
    if players.guessed and meaning.owner == 1 and (meaning.named_first or grid.has_pairs):
        players, meaning.owner = players.swapped(), 0
    if first_owner is not None:
        meaning.owner = first_owner
        grid.assumptions.append(
            assumption("two-matrices", first=players.names[first_owner], second=players.names[1 - first_owner])
        )
    factors, unit = common_unit(amounts) or ({}, None)
    if common_unit(amounts) is None:
        grid.complain("units")
    if unit in ("years", "months") and min(numbers) >= 0:
        _as_custody(meaning, text)
    if grid.cells[0][0].names and min(numbers) < 0:
        meaning.losses = ""
    convention = Convention(players.names, meaning, factors, _row_name_first(grid, players))
    cells = [[convention.cell(entry, plain.span(entry.start, entry.end)) for entry in row] for row in grid.cells]
    assumptions = [*grid.assumptions, *_assumptions(grid, players, meaning, first_owner is not None)]
    if any(pasted[cell.span[0]] in "?\ufffd" and cell.payoffs[0] is not None for row in cells for cell in row):
        assumptions.append(assumption("lost-minus"))
    cells = _checked_sums(grid, cells, prose, assumptions)
    problems = [*_whole_text_problems(grid, prose, players), *grid.problems, *meaning.problems]
    return Table(
        players=players.names,
        strategies=(rows, columns),
        cells=tuple(tuple(row) if len(row) == grid.width else (None,) * grid.width for row in cells),
        owner=int(meaning.owner == 1 and meaning.named_first),
        unit=_fuller(unit, meaning.unit),
        blocks=_merged([plain.span(*span) for span in spans], pasted),
        assumptions=tuple(assumptions),
        problems=_relocated(problems, plain),
        doubts=_relocated(doubts(prose, grid, [meaning.total] if meaning.total else []), plain),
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


def _fuller(printed: str | None, stated: str | None) -> str | None:
    return stated if stated and (printed or "") in stated else printed


def _labels(labels: list[Phrase], count: int, letter: str, players: Seats) -> tuple[str, ...]:
    rivals = "|".join(map(re.escape, players.names))
    names = [re.sub(rf" with (?:{rivals})$", "", spoken(label)) for label in labels]
    if len(set(names)) != count:
        return tuple(f"{letter}{k + 1}" for k in range(count))
    names = [re.sub(r"^([A-Za-z]) ([0-9]+)$", r"\1\2", name) for name in names]
    return tuple(
        name.capitalize() if name.islower() and name[:3].isalpha() and name != "iii" else name for name in names
    )


def _as_custody(meaning: Meaning, text: str) -> None:
    """Cells that are lengths of time are sentences, in a text that speaks of prisoners."""
    if re.search(r"(?i)prison|jail|confess|sentenc|suspect|silent|crim|police|arrest", text):
        meaning.losses = "time in prison"
        meaning.problems = [each for each in meaning.problems if "gains or losses" not in each.message]


def _row_name_first(grid: Grid, players: Seats) -> tuple[str, ...]:
    names = grid.cells[0][0].names
    fits = [
        [is_short_for(name, player) or is_short_for(player, name) or name in player.split() for player in players.names]
        for name in names
    ]
    if not names or fits[0][0] + fits[1][1] > fits[0][1] + fits[1][0]:
        return names
    if not (fits[0][1] or fits[1][0]) or fits[0][0] or fits[1][1]:
        grid.complain("order")
    return names[::-1]


def _said_zero_sum(prose: Sequence[Sentence]) -> bool | None:
    for sentence in prose:
        if not sentence.later and not sentence.text.endswith("?") and (match := _ZERO_SUM.search(sentence.text)):
            if not re.search(r"(?i)\b(?:whether|if|why|convert)\b", sentence.text[: match.start()]):
                return not (match["not"] or match["general"])
    return None


def _settle_commas(grid: Grid, prose: Sequence[Sentence], text: str) -> None:
    """Cells that all look like 1,500 or 2,5 are pairs unless the text points to single numbers."""
    cells = grid.entries
    if not all(re.fullmatch(r"[-−+]?[0-9]+,[0-9]+", cell.text) for cell in cells):
        return
    single = _said_zero_sum(prose) or any(re.search(r"(?i)saddle|value of the game", s.text) for s in prose)
    paired = any(re.search(r"(?i)nash|first (?:number|entry|pay)|pair", s.text) for s in prose)
    cancel = len({sum(amount.value or 0 for amount in cell.amounts) for cell in cells}) == 1
    decimals = ";" in text[cells[0].end : cells[1].start] and not any(cell.text.endswith("0") for cell in cells)
    if single and not cancel and all(map(may_be_thousands, cells)):
        grid.cells = [[as_thousands(cell) for cell in row] for row in grid.cells]
    elif not cancel and (single or decimals) and not paired:
        grid.complain("commas", cells[0].start, cells[0].end, cell=cells[0].text)


def _checked_sums(
    grid: Grid, cells: list[list[Cell]], prose: Sequence[Sentence], assumptions: list[Assumption]
) -> list[list[Cell]]:
    if grid.problems:
        return cells
    zero_sum = _said_zero_sum(prose)
    if grid.has_pairs:
        sums = [sum(gain or 0 for gain in cell.payoffs) for row in cells for cell in row]
        if zero_sum and len(set(sums)) > 1:
            odd: Token = next(entry for entry, total in zip(grid.entries, sums, strict=True) if total)
            grid.complain("not-zero-sum", odd.start, odd.end, cell=odd.text)
        return cells
    symmetric = any(_SYMMETRIC.search(s.text) and not s.later and not s.asks for s in prose)
    if symmetric and not zero_sum and len(cells) == grid.width:
        mirrored = [
            [
                Cell((c.payoffs[0], cells[j][i].payoffs[0]), c.span, c.working.partition(" and ")[0])
                for j, c in enumerate(row)
            ]
            for i, row in enumerate(cells)
        ]
        assumptions[:] = [*(each for each in assumptions if each.code != "zero-sum"), assumption("symmetric")]
        return mirrored
    if zero_sum is False:
        grid.complain("one-side")
    return cells


def _assumptions(grid: Grid, players: Seats, meaning: Meaning, two_matrices: bool) -> list[Assumption]:
    row = players.names[0] if players.names[0] not in UNNAMED else "the row player"
    found = [assumption("table-rows", player=row)] if players.guessed else []
    if meaning.owner is None and not grid.cells[0][0].names and not (meaning.losses and not grid.has_pairs):
        found.append(assumption("pair-order" if grid.has_pairs else "table-owner", player=row))
    if meaning.losses:
        found.append(assumption("losses", what=meaning.losses))
    if not grid.has_pairs:
        found.append(assumption("constant-sum", total=meaning.total) if meaning.total else assumption("zero-sum"))
    return found


def _whole_text_problems(grid: Grid, prose: Sequence[Sentence], players: Seats) -> list[Problem]:
    whole = (grid.start, grid.end)
    if max(len(grid.cells), grid.width) > MAX_STRATEGIES:
        return [problem("too-large", whole, limit=MAX_STRATEGIES, what="rows or columns")]
    if len(grid.cells) * grid.width > MAX_CELLS:
        return [problem("too-large", whole, limit=MAX_CELLS, what="cells")]
    words = " ".join(sentence.text for sentence in prose)
    if grid.has_pairs or _TWO_SIDED.search(words):
        return []
    for sentence in prose:
        if match := _ONE_SIDED.search(sentence.text):
            return [problem("one-decider", sentence.span, words=match[0])]
    captioned = len(players.captions) > 1
    return (
        [problem("no-sign-of-game", whole)]
        if len(words.split()) > 12 and not (captioned or _GAME.search(words))
        else []
    )
