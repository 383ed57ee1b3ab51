"""Words that make the game another than the one printed, without giving an amount."""

import re

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.words import pattern

_LINE = (
    r"(?:\b(?:first|second|third|fourth|fifth|last|middle|top|bottom|left\w*|right\w*)(?: two| three)? "
    r"(?:rows?|columns?|strateg(?:y|ies))\b|\b(?:rows?|columns?|strateg(?:y|ies)) (?:[0-9]+\b|§)|§)"
)
"""A row or a column. § stands for any of the table's labels."""
_REMOVES = pattern(
    rf"(?:<removing>|\bwithout|^\W*<remove>) (?:the |its |his |her |\w+'s )?{_LINE}"
    rf"|{_LINE}(?: \w+){{0,4}}? (?:is|are|was|were|been|(?:must|to|should) be)(?: now| then)? <removed>"
    rf"|\b(?:restricted|limited|confined) to (?:the )?{_LINE}|\b(?:only (?:\w+ )?|(?:using|with) only )(?:the )?"
    r"(?:first|last) (?:two|three) (?:rows|columns)"
)
_BY_DOMINANCE = pattern(r"domina|\b(?:never|worse|(?:better|less|greater|smaller|larger) than)\b")
_PART = rf"(?:{_LINE}|(?:off-)?diagonal|<typeface>|\b(?:some|certain) (?:of the )?<table>)"
_PART_DIFFERS = pattern(
    rf"{_PART}(?: <table>| ones)? (?:are|is(?! an? )|shows?|gives?|denotes?|represents?|means?|indicates?|marks?)"
    r"(?: given| shown| measured)?(?: in| an?)?(?: \w+'s)? "
    r"(?:<loss>|(?:thousand|lakh|million|crore|billion|hundred)s\b)"
    r"|<typeface>(?: <table>| ones)? (?:are|is|means?) negative|<loss> (?:are|is) (?:\w+ )?(?:in )?<typeface>"
)
_TRANSFORMS = pattern(
    r"\b(?:matrix|the game) (?-i:(?:[-−] ?|[0-9]{1,3})[A-Z]\b|[A-Z](?: ?\^|ᵀ| [+*×] [0-9A-Z]))"
    r"|\btranspose of\b|\b(?:is|are) the (?:squares?|square roots?|log(?:arithm)?s?|reciprocals?) of\b"
    r"|\bsigns? (?:\w+ ){0,3}(?:left off|dropped|lost|missing|removed|suppressed)"
    r"|\broles\b[^.]{0,30}\b(?:exchanged|switched|swapped|reversed|interchanged)"
)


def alters_the_table(words: str, grid: Grid) -> bool:
    """Whether the words strike out a strategy, give some cells a meaning of their own, or work on every entry."""
    if _TRANSFORMS.search(words):
        return True
    labels = sorted({*grid.headings.row_names[:30], *grid.headings.column_names[:30]}, key=len)
    if named := [re.escape(label) for label in reversed(labels) if not label.isdigit()]:
        words = re.sub(rf"(?<!\w)(?:{'|'.join(named)})(?![\w'])", "§", words)
    return bool(_PART_DIFFERS.search(words) or (_REMOVES.search(words) and not _BY_DOMINANCE.search(words)))
