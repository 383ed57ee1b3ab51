"""An answer as a document, in the order of a full-marks answer: players, outcomes, table, working, interpretation."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from storymatrix.asking import CannotAnswer, Subject
from storymatrix.game import DraftMatrix, DraftTree, GameTree, PayoffMatrix, outcomes
from storymatrix.game.convert import explain
from storymatrix.game.plans import counted, listed, plans
from storymatrix.presenting.answer import Answer
from storymatrix.presenting.document import Block, Figure, Grid, Heading, Lines, Paragraph, Question, plain
from storymatrix.presenting.matrices import cell_meaning, matrices_of, matrix_block, numbers_shown, show_payoffs
from storymatrix.presenting.outlines import tree_blocks
from storymatrix.presenting.parts import game_blocks, part_blocks
from storymatrix.presenting.pictures import pictures
from storymatrix.presenting.quoting import excerpt, quote, shortened
from storymatrix.presenting.working import Section, numbered, step_blocks, step_grid
from storymatrix.result import Reading
from storymatrix.solving.base import BaseStep
from storymatrix.solving.phrases import sentence, whose

_MOST_OUTCOMES_SOLVED, _MOST_OUTCOMES_READ = 25, 400
_MOST_PROBLEMS = 6
_LONGEST_QUESTION = 10_000  # characters that a document repeats
_MOST_NAMES_LISTED = 16
_OPENING_TABLES = ("saddle-test", "best-replies")  # steps whose table is the payoff matrix, annotated
_FAULTS = {
    "missing": "Something is missing",
    "conflict": "Two statements disagree",
    "ambiguous": "It can be read in two ways",
    "no-game": "No game is described",
    "unread": "These words could not be followed",
    "too-large": "It is past a limit",
}


def title(game: PayoffMatrix | GameTree) -> str:
    players = listed(game.players) if len(game.players) <= _MOST_NAMES_LISTED else counted(len(game.players), "player")
    if isinstance(game, GameTree):
        return f"{players}: a game in which all choose at once" if matrices_of(game) else f"{players}: a game tree"
    return f"{players}: a {game.shape[0]} × {game.shape[1]} {game.kind} game"


def _assumptions(reading: Reading) -> list[Block]:
    messages = [assumption.message for assumption in reading.assumptions]
    return [Paragraph("Assumed:", "note"), Lines(messages, bullets=True)] if messages else []


def _cast(game: PayoffMatrix) -> list[Block]:
    lines = []
    for side, player, names in zip(("Rows", "Columns"), game.players, game.strategies, strict=True):
        choices = listed(names, "or") if len(names) <= _MOST_NAMES_LISTED else f"among {len(names)} strategies"
        lines.append(f"{side}: {player}, choosing {choices}.")
    return [Lines([*lines, cell_meaning(game)])]


def _source(words: str, working: str) -> str:
    return "\n".join(filter(None, [words and f"“{words}”", working and f"→ {plain(working)}"]))


def _outcomes(answer: Answer) -> Iterator[Section]:
    """The words and the working behind each payoff."""
    game, evidence, text = answer.game, answer.reading.evidence, answer.text or ""
    most = _MOST_OUTCOMES_SOLVED if answer.solution else _MOST_OUTCOMES_READ
    quotes = [quote(text, each.spans) for each in evidence[:most]]
    if answer.solution and not any(character.isalpha() for words in quotes for character in words):
        return  # a pasted table is its own evidence
    numbers, header = None, ["Moves", "The story says", "Payoffs"]
    if isinstance(game, PayoffMatrix):
        numbers, header[0] = numbers_shown(game), f"({', '.join(game.players)})"
        header[2] = sentence(f"{whose(game.players[0])} payoff") if numbers == 1 else "Payoffs"
    payoffs = outcomes(game)
    table = [
        [f"({', '.join(each.at)})", _source(words, each.working), show_payoffs(payoffs[each.at][:numbers])]
        for each, words in zip(evidence, quotes, strict=False)
        if each.at in payoffs
    ]
    blocks: list[Block] = [Grid(header, table, prose=True)]
    if len(evidence) > most:
        blocks.append(Paragraph(f"The other {len(evidence) - most:,} outcomes are in the json format.", "note"))
    if table:
        yield "Each outcome", blocks


def _plans(tree: GameTree | DraftTree) -> list[Block]:
    blocks: list[Block] = [Lines(explain(tree))]
    for each in plans(tree):
        if each.count <= _MOST_NAMES_LISTED:
            blocks += [Paragraph(sentence(f"{whose(each.player)} plans:")), Lines(each.names, bullets=True)]
    return blocks


def _sections(answer: Answer, origin: GameTree | None) -> Iterator[Section]:
    game, solution = answer.game, answer.solution
    steps: tuple[BaseStep, ...] = solution.steps if solution else ()
    drawings, opening = pictures(game, solution), None
    if isinstance(game, PayoffMatrix) and origin:
        yield "The game tree", tree_blocks(origin) + _assumptions(answer.reading)
        yield "Plans", _plans(origin)
        yield "The payoff matrix", game_blocks(game, None)
    elif isinstance(game, PayoffMatrix):
        yield "Players and strategies", _cast(game) + _assumptions(answer.reading)
        yield from _outcomes(answer)
        opening = steps[0] if steps and steps[0].kind in _OPENING_TABLES else None
        grid = step_grid(opening, opening.table) if opening and opening.table else matrix_block(game)
        yield "The payoff matrix", [grid]
    elif solution and (matrices := matrices_of(game)):
        yield "The payoff matrices", matrices + _assumptions(answer.reading)
        yield from _outcomes(answer)
    else:
        yield "The game tree", [*tree_blocks(game, solution), *map(Figure, drawings), *_assumptions(answer.reading)]
        yield from _outcomes(answer)
        if not solution:
            yield "Plans", _plans(game)
    yield from step_blocks(steps, drawings, opening)
    if solution:
        caveat = [] if solution.complete else [Paragraph("The list of equilibria may be incomplete.", "note")]
        yield "Interpretation", [Paragraph(solution.interpretation, "answer"), *caveat]


def _draft(draft: DraftMatrix | DraftTree) -> Iterator[Block]:
    if isinstance(draft, DraftTree):
        yield from (Heading("The tree so far"), *tree_blocks(draft), *map(Figure, pictures(draft, None)))
        yield from (Heading("Plans"), *_plans(draft))
    elif all(draft.strategies):
        yield Heading("The matrix so far")
        yield matrix_block(draft)
        gaps = any(None in cell for row in draft.payoffs for cell in row)
        yield Paragraph(cell_meaning(draft) + " ? is not known." * gaps)


def _refusal(answer: Answer) -> Iterator[Block]:
    reading = answer.reading
    yield Heading("No game was read", level=1)
    for code, problems in groupby(reading.problems[:_MOST_PROBLEMS], key=lambda problem: problem.code):
        yield Heading(f"{_FAULTS[code]} ({code})")
        for problem in problems:
            yield Paragraph(problem.message, "problem")
            if words := excerpt(answer.text or "", problem.span):
                yield words
            if problem.suggestion:
                yield Paragraph(problem.suggestion, "answer")
    if (more := len(reading.problems) - _MOST_PROBLEMS) > 0:
        yield Paragraph(f"The json format lists {counted(more, 'more problem')}.", "note")
    if reading.draft:
        yield from _draft(reading.draft)
        yield from _assumptions(reading)


def _without_numbers(answer: Answer) -> Iterator[Block]:
    """The opening for a game with an unknown, or with ranks."""
    subject = Subject.of(answer.reading)
    if subject.family:
        players, symbol = listed(subject.sample.players if subject.sample else ()), subject.family.symbol
        yield from (*_opening(answer, f"{players}: a game with the unknown {symbol}"), Heading("The payoffs"))
        with suppress(CannotAnswer):
            payoffs = subject.family.table
            yield Grid(payoffs.header, payoffs.rows)
    elif subject.case:
        yield from _opening(answer, f"{listed(subject.case.game.players)}: a game in ranks")
        yield from (Heading("The ranks"), *game_blocks(subject.case.game, None))
        yield Paragraph("The numbers only put the outcomes in order: the higher, the better.")


def _replies(answer: Answer) -> Iterator[Block]:
    """The game, and then a reply to each part."""
    game = answer.reading.game
    if game is None:
        yield from _without_numbers(answer)
    else:
        name = "payoff matrix" if game.form == "matrix" else "payoff matrices" if matrices_of(game) else "game tree"
        yield from (*_opening(answer, title(game)), Heading(f"The {name}"), *game_blocks(game, answer.solution))
    yield from _assumptions(answer.reading)
    yield from part_blocks(answer, list(_outcomes(answer)) if game and not answer.full else [])


def _opening(answer: Answer, heading: str) -> Iterator[Block]:
    yield Heading(heading, 1, answer.script)
    if 0 < len(text := (answer.text or "").strip("\r\n")) <= _LONGEST_QUESTION:
        yield Question(re.split("\r\n|[\r\n]", text.expandtabs()))


def _unanswered(answer: Answer) -> list[Block]:
    labels = {part.span: part.label for part in answer.parts}
    parts = [f"{labels.get(each.span, '')} {shortened(each.text)}".strip() for each in answer.reading.unanswered]
    return [Heading("Parts of the question not answered here"), Lines(parts, bullets=True)] if parts else []


def compose(answer: Answer, origin: GameTree | None = None) -> list[Block]:
    """`origin` is the tree that the answer's matrix was converted from."""
    if answer.refused:
        return [*_refusal(answer), *_unanswered(answer)]
    replied = any(part.answered for part in answer.parts)
    if replied and not (answer.full and answer.solution):
        return list(_replies(answer))
    sections = list(numbered(_sections(answer, origin)))
    if any(part.asks == "repeated" or part.repeated for part in answer.parts):
        sections.insert(0, Paragraph("This working covers a single round of the repeated game.", "note"))
    if replied:
        return [*_replies(answer), Heading("The full working", level=1), *sections]
    return [*_opening(answer, title(answer.game)), *sections, *_unanswered(answer)]
