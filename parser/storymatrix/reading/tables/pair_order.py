"""Whose payoff comes first in a pair."""

import re

from storymatrix.reading.tables.descriptions import (
    WHO,
    Described,
    Meaning,
    seat_of,
)
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.players import COLUMN, ROW
from storymatrix.reading.tables.words import pattern

_ITEM = (
    r"(?:numbers?|entry|entries|pay[- ]?offs?|figures?|values?|elements?|components?|amounts?|coordinates?|one|digit"
    r"|<gain>|<loss>)"
)
_PLACE = (
    r"(?:(?P<first>first|1st|left(?:-hand)?|before the comma)|second|2nd|last|right(?:-hand)?|after the comma)"
    r"(?! (?:period|round|stage|row|column|year|mover?|time|game|cell))"
)
_ORDERS = [
    pattern(
        rf"{WHO}(?:'s)?(?: {_ITEM})?,? (?:comes |is listed )?(?P<first>before|followed by|precedes)[^①②]{{0,30}}[①②]"
    ),
    pattern(
        rf"{WHO}(?:'s?)?(?: \S+){{0,2}}? (?:{_ITEM}|listed|shown|given|written|<gains>)(?: (?:is|are|always|being"
        rf"|comes?|appears?|listed|shown|given|written|stated|on|to|the))* {_PLACE}\b"
    ),
    pattern(rf"\b{_PLACE}(?: listed)? {_ITEM}[^①②]{{0,90}}{WHO}"),
    pattern(rf"{_ITEM} (?:\w+ ){{0,3}}?{_PLACE}\b[^①②]{{0,60}}{WHO}"),
    pattern(rf"{_ITEM} (?:to|of|for) {WHO}(?: (?:is|are|always|comes?|listed|shown|given|written))* {_PLACE}\b"),
    pattern(rf"(?P<first>\()[^()①②,]{{0,25}}{WHO}[^()①②,]{{0,25}}[,;][^()①②]{{0,25}}[①②][^()①②]{{0,25}}\)"),
    pattern(
        rf"(?P<first>\border\b|{_ITEM}|\bas)[^①②]{{0,25}}{WHO}(?:'s)?(?: \w+)?(?:,|,? then|,? and then"
        r"|,? followed by| first,?(?: and| then)?) (?:\w+ ){0,3}[①②]"
    ),
    pattern(
        rf"{_ITEM}[^①②]{{0,25}}{WHO}(?:'s)?(?P<first> and )(?:\w+ )?[①②][^.]{{0,20}}(?:respectively|in that order)"
    ),
    pattern(rf"{WHO}(?:'s)?(?P<first> first)[,)]"),
]
_ORDER_TALK = pattern(
    rf"\b(?:first|second|left|right) {_ITEM}|\b(?:listed|written|shown|given) (?:first|second)|\breverse order"
)
_SPLIT_CELLS = pattern(
    r"\b(?:upper|lower|top|bottom)[- ](?:left|right)\b(?:-hand)?(?! (?:cell|box|quadrant|square))[^.]*\b(?:each"
    r"|every|<gain>)|<gain>[^.]*\b(?:(?:upper|lower|top|bottom)[- ](?:left|right)\b(?! (?:cell|box|quadrant|square))"
    r"|(?:above|below) the diagonal)"
)
_ROW_FIRST = pattern(r"(?:(?!column).)*?\bfirst\b(?:(?!column).)*?\brows?\b")


def read_order(meaning: Meaning, described: Described) -> None:
    for sentence, described_as in described:
        words = re.sub(r"(?i)\bcolumn(?:'s)?( \w+)?, row\b", f"{COLUMN}, {ROW}", described_as)
        match = next(filter(None, (order.search(words) for order in _ORDERS)), None)
        if _SPLIT_CELLS.search(words) and not (sentence.later or re.search(r"[0-9]", words)):
            meaning.problems.append(problem("order", sentence.span))
        elif match and (not sentence.later or _ORDER_TALK.search(words)):
            first = seat_of(match["who"]) if match["first"] else 1 - seat_of(match["who"])
            if meaning.owner not in (None, first):
                meaning.problems.append(problem("order", sentence.span))
            meaning.owner = first
        elif _ORDER_TALK.search(words) and meaning.owner is None and not (sentence.later or _ROW_FIRST.match(words)):
            meaning.problems.append(problem("order", sentence.span))
