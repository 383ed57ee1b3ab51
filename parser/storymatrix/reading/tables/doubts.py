"""Sentences beside a table that could change its game, and that the table does not bear out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from storymatrix.reading.tables.alterations import alters_the_table
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.incidental import (
    is_about_the_answer,
    is_about_the_exercise,
    is_already_counted,
    without_apologies,
    without_incidental_numbers,
)
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.phrases import Phrase
from storymatrix.reading.tables.players import COLUMN, ROW, Seats
from storymatrix.reading.tables.prose import WORKING, Sentence
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.table import Cell, Payoffs
from storymatrix.reading.tables.words import SOLUTION, pattern
from storymatrix.result import Problem

_DIGITS = r"[0-9]{1,30}(?:,[0-9]{3}){0,9}(?:\.[0-9]{1,30})?(?![0-9])"
_NUMBER = re.compile(rf"(?:(?<![\w.])|(?<=Rs\.)){_DIGITS}")
_NUMBER_WORD = pattern(
    r"\b(?:half|twice|nothing|zero|(?:one|two|three|four|five|six|seven|eight|nine|ten|twenty|fifty|hundred) (?:more"
    r"|less|dollars?|rupees?|points?|units?|years?|million|thousand))\b|(?:<gains>|<loses>) (?:two|three|four|five"
    r"|six|seven|eight|nine|ten)\b"
)
_PAYS = pattern(r"<gains>|<loses>|<gain>|<loss>|<adjustment>|prison|jail|\b(?:entry|cell|charged|gives?|yields?)\b")
_MONEY = pattern(r"<gains>|<loses>|<gain>|<loss>|<charge>")
_OFFERS = pattern(
    r"\b(?:has|have)(?: \w+){0,3} <choice>|\bhas (?:two|three|four):|\b(?:can|may) either\b|<choice> are\b"
)
_CORRECTS = pattern("<correction>")
_ABOUT_CELLS = pattern(r"<table>|<gain>|<choice>|\b(?:rows?|columns?|signs?|labels?)\b|[0-9]")
_DENIES = pattern(
    r"(?:<gain>|entries|figures|numbers) (?:are not|aren't|are never|are no longer)(?: (?:as|shown|given|those"
    r"|these|the))*(?: follows| below)?:?$"
    r"|\bit is (?:not true|false|not the case) that"
)
_RESTRICTS = pattern("<restriction>")
_ADJUSTS = pattern("<adjustment>")
_RESCALES = pattern(
    r"\b(?:entry|entries|pay[- ]?offs?|figures|numbers|winnings|profits?|amounts?)\b(?: \S+){0,6} (?:doubled|halved"
    r"|tripled|multiplied|taxed|negated|shared|split|pooled)|\b(?:double|halve|triple)s? (?:\w+ ){0,2}(?:entr|pay"
    r"|win)|(?:\bpays?|\bcharged|\bexcludes?|\bnot include|\bbefore|\bdeduct|\bsubtract) (?:\w+ ){0,3}(?:fee|tax"
    r"|fine|bonus|levy)"
)
_OUTCOME = pattern(
    r"(?:(?P<who>[①②])|\b(?:each|both)(?: \w+)??) (?:will |would )?(?:<gains>"
    r"|(?P<lost><loses>))(?: [①②])? (?:a \w+ of )?(?P<minus>[-−])?(?:[$£€₹]"
    r"|Rs\.? ?)?"
    rf"(?P<number>{_DIGITS})(?P<time> years?| months?)?"
)
_EITHER = pattern(r"\b(?:both|one|neither|each|they)\b")
_UNNAMED_CHOICE = pattern(r"\b(?:one|neither|others?|otherwise|not|only)\b|n't")
_SUMS_UP = pattern(
    r"\b(?:summari[sz]\w+|result\w*|thus|therefore|hence|net|profits?|(?:this|these) (?:game|situation|information"
    r"|outcomes|pay\w+))\b"
)
_INTRODUCES = pattern("<table>")
_EXAMPLE = pattern(r"\b(?:for (?:example|instance)|e\.g\.|thus|so|that is|i\.e\.|means?|indicat\w+)")
_VARIES = pattern(r"\bwould\b|\bchange\b")
_COMPARES = pattern(r"\b(?:more|less) than\b")
_FORBIDS = pattern(
    r"\b(?:cannot|can't|may not|must not|no longer|(?:unable|not allowed) to)((?: [\w-]+){1,2})(?=[.,;]|$)"
)
_SUB_QUESTION = re.compile(r"\W*\w{1,3}[.)]")
_CONDITION = pattern(r"\b(?:if|after|when|given that|assuming|once)\b")


@dataclass(frozen=True)
class Stated:
    """What the table says, for the prose to agree with."""

    grid: Grid
    cells: list[list[Cell]]
    seats: Seats
    total: Fraction


def doubts(prose: Sequence[Sentence], stated: Stated) -> list[Problem]:
    before = [sentence for sentence in prose if not sentence.after]
    asked = any(sentence.asks for sentence in before)
    # The story before "the resulting profits are shown below" is already in the table.
    summary = max((s.span[0] for s in before if _INTRODUCES.search(s.text) and _SUMS_UP.search(s.text)), default=0)
    doubted = (s for s in prose if not s.what_if and _could_change(s, stated, asked, s.span[0] < summary))
    return [problem("contradicted" if _contradicts(s, stated) else "unapplied", s.span) for s in islice(doubted, 5)]


def _contradicts(sentence: Sentence, stated: Stated) -> bool:
    """Whether the sentence plainly gives a payoff of one cell, which holds another."""
    words = sentence.text[:2000]
    if sentence.later or sentence.asks or _ADJUSTS.search(words) or _CORRECTS.search(words) or stated.grid.problems:
        return False
    at = _one_cell(words, stated)
    return bool(at and _is_misstated(words, [stated.cells[at[0]][at[1]].payoffs], stated.seats))


def _one_cell(words: str, stated: Stated) -> tuple[int, int] | None:
    """The cell of "if Ann plays Up and Bob plays Left", or of "if both play Up"."""
    headings, marked = stated.grid.headings, stated.seats.marked(words)
    if _UNNAMED_CHOICE.search(words):
        return None
    found = []
    for who, labels in ((ROW, headings.rows), (COLUMN, headings.columns)):
        clauses = re.findall(rf"(?:{who}|\b[Bb]oth) ((?:(?! and )[^①②,;.])*)", marked)
        found.append({k for clause in clauses for k in _named(clause, labels)})
    return (min(found[0]), min(found[1])) if len(found[0]) == len(found[1]) == 1 else None


def _could_change(sentence: Sentence, stated: Stated, asked: bool, summed_up: bool) -> bool:
    if _sets_the_game(sentence, asked) and alters_the_table(sentence.text[:2000], stated.grid):
        return not is_about_the_answer(sentence.text[:2000], may_report=False)
    words = _asserted(sentence, asked)
    if not words or _is_harmless(sentence, words, stated):
        return False
    if _DENIES.search(words) and not sentence.later:
        return True
    if _CORRECTS.search(without_apologies(words)) and _ABOUT_CELLS.search(words):
        return True
    if sentence.later and _SUB_QUESTION.match(words):
        return False
    if _RESTRICTS.search(words) or _RESCALES.search(words) or _forbids_a_strategy(words, stated.grid):
        return True
    return _gives_an_amount(sentence, words, stated, summed_up)


def _asserted(sentence: Sentence, asked: bool) -> str:
    """All of a statement; of a question, only a condition under which the first one is put."""
    words = sentence.text[:2000]
    if not sentence.asks:
        return words
    condition = _CONDITION.search(words)
    return words[condition.start() :] if condition and not _asks_of_a_variant(sentence, asked) else ""


def _asks_of_a_variant(question: Sentence, asked: bool) -> bool:
    return question.later or (question.after and (asked or bool(_VARIES.search(question.text[:2000]))))


def _sets_the_game(sentence: Sentence, asked: bool) -> bool:
    """Whether the sentence is the first question, or a statement that is no part of a later one."""
    if sentence.asks:
        return not _asks_of_a_variant(sentence, asked)
    return not (sentence.later and _SUB_QUESTION.match(sentence.text))


def _is_harmless(sentence: Sentence, words: str, stated: Stated) -> bool:
    general = not _names_a_strategy(words, stated.grid)
    if is_about_the_answer(words, sentence.after and general) or is_already_counted(words):
        return True
    if sentence.after and WORKING.search(words) and "add" in words.lower():
        return True
    return general and not _CORRECTS.search(words) and is_about_the_exercise(stated.seats.marked(words))


def _names_a_strategy(words: str, grid: Grid) -> bool:
    return bool(_named(words, grid.headings.rows) or _named(words, grid.headings.columns))


def _forbids_a_strategy(words: str, grid: Grid) -> bool:
    return any(_names_a_strategy(match[1], grid) for match in _FORBIDS.finditer(words))


def _gives_an_amount(sentence: Sentence, words: str, stated: Stated, summed_up: bool) -> bool:
    """Whether the sentence speaks of an amount that is gained or paid, and that the table does not bear out."""
    headings, marked = stated.grid.headings, stated.seats.marked(words)
    labels = sorted({*headings.row_names[:30], *headings.column_names[:30]}, key=len)
    bare = without_incidental_numbers(marked, _names_a_strategy(words, stated.grid))
    for label in reversed(labels):
        bare = re.sub(rf"(?i)(?<![\w.]){re.escape(label)}(?!\w|\.[0-9])", " ", bare) if not label.isdigit() else bare
    numbers = {Fraction(n.replace(",", "")) for n in _NUMBER.findall(bare)} - {stated.total or None}
    amounts = numbers - {Fraction(label) for label in labels if label.isdecimal()}
    if not _PAYS.search(bare) or not (numbers or _NUMBER_WORD.search(bare)):
        return False
    solves = sentence.after and SOLUTION.search(words)
    if not _MONEY.search(bare) and (solves if sentence.after else _OFFERS.search(words)):
        return False
    if _ADJUSTS.search(_COMPARES.sub("", bare) if solves else bare):
        return bool(amounts or not numbers)
    if sentence.later or solves or (summed_up and not _CONDITION.search(words) and not _OUTCOME.search(marked)):
        return False
    return not _borne_out(words, amounts, stated)


def _borne_out(words: str, numbers: set[Fraction], stated: Stated) -> bool:
    """Whether the sentence only repeats what the cells that it names hold."""
    grid = stated.grid
    rows, columns = _named(words, grid.headings.rows), _named(words, grid.headings.columns)
    describes = _EXAMPLE.search(words) or (_CONDITION.search(words) and (rows or columns or _EITHER.search(words)))
    if not (describes or (rows and columns)):
        return False
    if not (rows and columns) or _UNNAMED_CHOICE.search(words):
        rows, columns = range(len(grid.cells))[:30], range(grid.width)[:30]
    elif len(_CONDITION.findall(words)) == 1 and (at := _one_cell(words, stated)):
        rows, columns = [at[0]], [at[1]]
    held = [cell.payoffs for i in rows for j in columns for cell in stated.cells[i][j : j + 1]]
    if not numbers or _is_misstated(words, held, stated.seats):
        return False
    return all(any(_holds(held, sign * n, seat) for sign in (1, -1) for seat in (0, 1)) for n in numbers)


def _holds(held: Sequence[Payoffs], number: Fraction, seat: int) -> bool:
    return not {number, number / 10**3, number / 10**6}.isdisjoint(pair[seat] for pair in held)


def _is_misstated(words: str, held: Sequence[Payoffs], seats: Seats) -> bool:
    for match in _OUTCOME.finditer(seats.marked(words)):
        sign = -1 if match["lost"] or match["minus"] or match["time"] else 1
        players = [int(match["who"] == COLUMN)] if match["who"] else [0, 1]
        if not all(_holds(held, sign * Fraction(match["number"].replace(",", "")), seat) for seat in players):
            return True
    return False


def _named(words: str, labels: Sequence[Phrase]) -> Sequence[int]:
    found = []
    for k, label in enumerate(labels[:30]):
        name = spoken(label)
        form = (
            re.escape(name) + r"\b"
            if len(name) < 3
            else "(?i:" + re.escape(name.split()[0].rstrip("es") if len(label) == 1 else name) + ")"
        )
        if re.search(r"(?<!\w)" + form, words):
            found.append(k)
    return found
