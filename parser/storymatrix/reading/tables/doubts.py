"""Sentences beside a table that could change its game, and that the table does not bear out."""

import re
from collections.abc import Sequence
from fractions import Fraction

from storymatrix.reading.result import Problem
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.headings import Phrase
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.words import pattern

_NO_AMOUNTS = pattern(
    r"(?:<role>|<caption>|<choice>|\b(?:rows?|columns?|q\.?|no\.?))\s?[0-9]+(?:\.[0-9]+)?(?: (?:and|or) [0-9]\b)?|^\W*[0-9.]+[.)]?\s"
    r"|[0-9]+ ?(?:x|×|by) ?[0-9]+|[0-9]+[- ](?:marks?|pts|person|players?|firms)\b|[(\[] ?[0-9]+ ?(?:points?)? ?[)\]]|\b(?:19|20)[0-9]{2}\b"
    r"|\b(?:in|of) (?:[$£€₹]|Rs\.? ?)?'?1?,?000'?s?\b|\b(?:zero|constant)[- ]?sum|\b(?:add(?:s|ing)? up|sums?) to \S+|\bpay[- ]?off (?:matrix|table)"
)
_NUMBER = re.compile(r"(?<![\w.])[0-9]{1,30}(?:,[0-9]{3})*(?:\.[0-9]{1,30})?(?![0-9])")
_NUMBER_WORD = pattern(
    r"\b(?:half|twice|nothing|zero|(?:one|two|three|four|five|six|seven|eight|nine|ten|twenty|fifty|hundred) (?:more|less|dollars?|rupees?|points?|units?|years?|million|thousand))\b|(?:<gains>|<loses>) (?:two|three|four|five|six|seven|eight|nine|ten)\b"
)
_PAYS = pattern(
    r"<gains>|<loses>|<gain>|<loss>|<adjustment>|<custody>|\b(?:entry|cell|worth|charge[sd]?|gives?|yields?|values)\b"
)
_CORRECTS = pattern("<correction>")
_RESTRICTS = pattern("<restriction>")
_ADJUSTS = pattern("<adjustment>")
_RESCALES = pattern(
    r"\b(?:entry|entries|pay[- ]?offs?|figures|numbers|winnings|profits?|amounts?)\b(?: \S+){0,6} (?:doubled|halved|tripled|multiplied|taxed|negated|shared|split|pooled)|\b(?:double|halve|triple)s? (?:\w+ ){0,2}(?:entr|pay|win)|(?:\bpays?|\bcharged|\bexcludes?|\bnot include|\bbefore|\bdeduct|\bsubtract) (?:\w+ ){0,3}(?:fee|tax|fine|bonus|levy)"
)
_EXAMPLE = pattern(r"\b(?:for (?:example|instance)|e\.g\.|thus|so|that is|i\.e\.|means?|indicat\w+)")
_CHANGES_THEN_ASKS = pattern(r"\b(?:if|after|when|given that|assuming|once)\b")


def doubts(prose: Sequence[Sentence], grid: Grid, explained: Sequence[Fraction]) -> list[Problem]:
    """`explained` are numbers of the prose that were used, such as a constant sum."""
    asked = any(sentence.asks and not sentence.after for sentence in prose)
    return [
        problem("unapplied", sentence.span)
        for sentence in prose
        if not sentence.what_if and _could_change(sentence, grid, explained, asked)
    ][:5]


def _could_change(sentence: Sentence, grid: Grid, explained: Sequence[Fraction], asked: bool) -> bool:
    words = sentence.text[:2000]
    if sentence.asks:
        condition = _CHANGES_THEN_ASKS.search(words)
        if (
            sentence.later
            or not condition
            or (sentence.after and (asked or re.search(r"(?i)\bwould\b|\bchange\b", words)))
        ):
            return False
        words = words[condition.start() :]
    if _CORRECTS.search(words) and not (sentence.later and sentence.asks):
        return True
    if sentence.later and re.match(r"\W*\w{1,3}[.)]", words):
        return False
    if _RESTRICTS.search(words) or _RESCALES.search(words):
        return True
    labels = sorted({spoken(label) for label in (*grid.headings.rows[:30], *grid.headings.columns[:30])}, key=len)
    bare = _NO_AMOUNTS.sub(" ", words)
    for label in reversed(labels):
        bare = re.sub(rf"(?i)(?<![\w.]){re.escape(label)}(?!\w|\.[0-9])", " ", bare) if not label.isdigit() else bare
    numbers = {Fraction(n.replace(",", "")) for n in _NUMBER.findall(bare)} - set(explained)
    if not _PAYS.search(bare) or not (numbers or _NUMBER_WORD.search(bare)):
        return False
    if _ADJUSTS.search(bare):
        return not (numbers <= {Fraction(label) for label in labels if label.isdigit()} and numbers)
    if sentence.later:
        return False
    return not _borne_out(words, numbers - {Fraction(label) for label in labels if label.isdecimal()}, grid)


def _borne_out(words: str, numbers: set[Fraction], grid: Grid) -> bool:
    """Whether the sentence only repeats what the cells that it names hold."""
    rows, columns = _named(words, grid.headings.rows), _named(words, grid.headings.columns)
    if not (rows and columns):
        if not _EXAMPLE.search(words) and numbers:
            return False
        rows, columns = range(len(grid.cells)), range(grid.width)
    cells = [cell for i in rows for j in columns for cell in grid.cells[i][j : j + 1]]
    held = {abs(amount.value) for cell in cells for amount in cell.amounts if amount.value is not None}
    return all(any(number == value * 10**k for value in held for k in (0, 3, 6)) for number in numbers)


def _named(words: str, labels: Sequence[Phrase]) -> Sequence[int]:
    found = []
    for k, label in enumerate(labels[:30]):
        name = spoken(label)
        form = (
            re.escape(name) + r"\b"
            if len(name) < 4
            else "(?i:" + re.escape(name.split()[0].rstrip("es") if len(label) == 1 else name) + ")"
        )
        if re.search(r"(?<!\w)" + form, words):
            found.append(k)
    return found
