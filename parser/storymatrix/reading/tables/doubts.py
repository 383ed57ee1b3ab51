"""Sentences beside a table that could change its game, and that the table does not bear out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from storymatrix.reading.result import Problem
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.headings import Phrase
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.players import COLUMN, Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.table import Cell
from storymatrix.reading.tables.words import pattern

_NO_AMOUNTS = pattern(
    r"(?:<role>|<caption>|<choice>|\b(?:rows?|columns?|q\.?|no\.?))\s?[0-9]+(?:\.[0-9]+)?(?: (?:and|or) [0-9]\b)?"
    r"|^\W*[0-9.]+[.)]?\s"
    r"|[0-9]+ ?(?:x|×|by) ?[0-9]+|[0-9]+[- ](?:marks?|pts|person|players?|firms)\b|[(\[] ?[0-9]+ ?"
    r"(?:points?)? ?[)\]]|\b(?:19|20)[0-9]{2}\b"
    r"|\([^()]{0,12}\bpoints?\b[^()]{0,12}\)|^\W*[0-9]+ points|[0-9]+ (?:\w+ )?(?:<choice>|<role>|rounds|times|periods)"
    r"|\b(?:with probability|discount (?:factor|rate))(?: \S+){0,2}? [0-9./]+|[0-9] (?:is |= |being |means |\()"
    r"(?:the )?"
    r"(?:best|worst)"
    r"|\b(?:in|of|x) ?(?:[$£€₹]|Rs\.? ?)?'?(?:10?0?,?)?000?'?s?\b|\b(?:zero|constant)[- ]?sum|\b(?:add(?:s|ing)? up"
    r"|sums?) to \S+|\bpay[- ]?off (?:matrix|table)"
)
_DIGITS = r"[0-9]{1,30}(?:,[0-9]{3}){0,9}(?:\.[0-9]{1,30})?(?![0-9])"
_NUMBER = re.compile(rf"(?:(?<![\w.])|(?<=Rs\.)){_DIGITS}")
_NUMBER_WORD = pattern(
    r"\b(?:half|twice|nothing|zero|(?:one|two|three|four|five|six|seven|eight|nine|ten|twenty|fifty|hundred) (?:more"
    r"|less|dollars?|rupees?|points?|units?|years?|million|thousand))\b|(?:<gains>|<loses>) (?:two|three|four|five"
    r"|six|seven|eight|nine|ten)\b"
)
_PAYS = pattern(r"<gains>|<loses>|<gain>|<loss>|<adjustment>|prison|jail|\b(?:entry|cell|charged|gives?|yields?)\b")
_CORRECTS = pattern("<correction>")
_ABOUT_CELLS = pattern(r"<table>|<gain>|<choice>|\b(?:rows?|columns?|signs?|labels?)\b|[0-9]")
_OWN_WORKING = pattern(
    r"\b(?:I (?:got|found|tried|calculated|computed|solved)|my (?:answer|solution|attempt|working))\b(?! (?:a|that) )"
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
    r"(?P<who>[①②]) (?:will |would )?(?:<gains>|(?P<lost><loses>))(?: [①②])? (?:a \w+ of )?(?P<minus>[-−])?(?:[$£€₹]"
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
    return [problem("unapplied", sentence.span) for sentence in islice(doubted, 5)]


def _could_change(sentence: Sentence, stated: Stated, asked: bool, summed_up: bool) -> bool:
    grid = stated.grid
    words = sentence.text[:2000]
    if sentence.asks:
        condition = _CONDITION.search(words)
        if (
            sentence.later
            or not condition
            or (sentence.after and (asked or re.search(r"(?i)\bwould\b|\bchange\b", words)))
        ):
            return False
        words = words[condition.start() :]
    if _OWN_WORKING.search(words):
        return False
    if _CORRECTS.search(words) and _ABOUT_CELLS.search(words):
        return True
    if sentence.later and re.match(r"\W*\w{1,3}[.)]", words):
        return False
    if _RESTRICTS.search(words) or _RESCALES.search(words):
        return True
    labels = sorted({spoken(label) for label in (*grid.headings.rows[:30], *grid.headings.columns[:30])}, key=len)
    bare = _NO_AMOUNTS.sub(" ", stated.seats.marked(words))
    for label in reversed(labels):
        bare = re.sub(rf"(?i)(?<![\w.]){re.escape(label)}(?!\w|\.[0-9])", " ", bare) if not label.isdigit() else bare
    numbers = {Fraction(n.replace(",", "")) for n in _NUMBER.findall(bare)} - {stated.total or None}
    if not _PAYS.search(bare) or not (numbers or _NUMBER_WORD.search(bare)):
        return False
    if _ADJUSTS.search(bare):
        return not (numbers <= {Fraction(label) for label in labels if label.isdecimal()} and numbers)
    if sentence.later or (
        summed_up and not _CONDITION.search(words) and not _OUTCOME.search(stated.seats.marked(words))
    ):
        return False
    return not _borne_out(words, numbers - {Fraction(label) for label in labels if label.isdecimal()}, stated)


def _borne_out(words: str, numbers: set[Fraction], stated: Stated) -> bool:
    """Whether the sentence only repeats what the cells that it names hold."""
    grid = stated.grid
    rows, columns = _named(words, grid.headings.rows), _named(words, grid.headings.columns)
    describes = _EXAMPLE.search(words) or (_CONDITION.search(words) and (rows or columns or _EITHER.search(words)))
    if not (describes or (rows and columns)):
        return False
    if not (rows and columns) or _UNNAMED_CHOICE.search(words):
        rows, columns = range(len(grid.cells)), range(grid.width)
    held = [cell.payoffs for i in rows for j in columns for cell in stated.cells[i][j : j + 1]]

    def holds(number: Fraction, seat: int) -> bool:
        return any(number == (pair[seat] or 0) * 10**k for pair in held for k in (0, 3, 6))

    for match in _OUTCOME.finditer(stated.seats.marked(words)):
        number = Fraction(match["number"].replace(",", "")) * (
            -1 if match["lost"] or match["minus"] or match["time"] else 1
        )
        if not holds(number, int(match["who"] == COLUMN)):
            return False
    return bool(numbers) and all(any(holds(sign * n, seat) for sign in (1, -1) for seat in (0, 1)) for n in numbers)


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
