"""The constant sum of which each entry is one player's part."""

import re
from collections.abc import Sequence
from fractions import Fraction

from storymatrix.reading.tables.descriptions import REST, Described, Meaning
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.words import pattern

_TOTAL = pattern(
    r"(?:\b(?:add(?:s|ing)? up to|sums? to|constant[- ]sum(?: game)?(?: \w+){0,3}?|total(?:s|ling)?(?: of"
    r"| is)?) \(?\$?)([0-9]{1,30}(?:\.[0-9]{1,30})?)\b"
)
_HAS_THE_REST = pattern(
    rf"(?:<gains>|keeps|has) {REST}(?! of the (?:time|question))|{REST} (?:go(?:es)?|watch|buy|vote)"
)
_SHARED = pattern(
    r"\b(?:split|share|divide|out of|there are|(?:audience|market|total|pot|pie|prize|town|pool) of|(?:compet|vy"
    r"|fight)\w* (?:for|over))\w*"
    r"(?: the)? [$£€₹]?([0-9]{1,9}(?:,[0-9]{3}){0,4})\b"
)
_PERCENTAGE = pattern(r"\bper ?cent(?:age)? (?:of|share)")
_CONSTANT = pattern("constant|always|add|sum")
_PART = pattern(r"\b(?:market shares?|shares? of|percentages? of|probabilit|chances?|success rate|proportion)")
_CHANGE = pattern(r"\b(?:gain|increase|change|movement|loss|shift|rise|swing|zero[- ]?sum)")


def stated_total(prose: Sequence[Sentence], described: Described, numbers: Sequence[Fraction]) -> Fraction:
    if min(numbers, default=-1) < 0:
        return Fraction(0)
    for sentence in prose:
        match = not sentence.later and _CONSTANT.search(sentence.text) and _TOTAL.search(sentence.text)
        if match and max(numbers) <= Fraction(match[1]):
            return Fraction(match[1])
    for sentence, _ in described:
        if not sentence.asks and _PART.search(sentence.text) and not _CHANGE.search(sentence.text):
            percent = re.search(r"(?i)%|per ?cent|probabilit|chance|share", sentence.text)
            if max(numbers) <= 1 or (max(numbers) <= 100 and percent):
                return Fraction(1 if max(numbers) <= 1 else 100)
    return Fraction(0)


def shared_whole(meaning: Meaning, prose: Sequence[Sentence], numbers: Sequence[Fraction]) -> Fraction:
    """What is shared out, where the rival is said to have the rest."""
    story = [sentence for sentence in prose if not sentence.later]
    if not (rest := next((sentence for sentence in story if _HAS_THE_REST.search(sentence.text)), None)):
        return Fraction(0)
    wholes = {Fraction(n.replace(",", "")) for sentence in story for n in _SHARED.findall(sentence.text)}
    if len(wholes) == 1 and min(numbers, default=0) >= 0 and max(wholes) / 100 < max(numbers, default=0) <= max(wholes):
        return wholes.pop()
    said_in_percent = _PERCENTAGE.search(rest.text) and max(numbers, default=0) <= 100
    if meaning.unit == "%" or said_in_percent:
        return Fraction(100)
    meaning.problems.append(problem("whole", rest.span))
    return Fraction(0)
