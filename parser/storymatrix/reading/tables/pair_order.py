"""Whose payoff comes first in a pair."""

import re
from collections.abc import Iterator

from storymatrix.reading.tables.descriptions import WHO, Described, Meaning, seat_of
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.players import COLUMN, ROW
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.words import pattern
from storymatrix.result import Span

_ITEM = (
    r"(?:numbers?|entry|entries|pay[- ]?offs?|figures?|values?|elements?|components?|amounts?|coordinates?|one|digit"
    r"|<gain>|<loss>)"
)
_PLACE = (
    r"(?:(?P<first>first|1st|former|left(?:-hand)?|before the comma)|second|latter|2nd|last|right(?:-hand)?"
    r"|after the comma)"
    r"(?! (?:period|round|stage|row|column|year|mover?|time|game|cell))"
)
_LETTERS = pattern(r"\((?P<a>[a-z]\w?), ?(?P<b>[a-z]\w?)\)(?=.*[①②])", 0)
_RECEIVES = pattern(r"<gains>|<gain>|<loss>|\b(?:to|for) [①②]|[①②]'s(?! <choice>)")
_ORDERS = [
    pattern(rf"{WHO}'s(?: {_ITEM})? (?:follows|comes after|is (?:listed |written |shown )?after) [①②]"),
    pattern(rf"{WHO}'s?(?: (?:is|are|always|comes?|goes|the))+ {_PLACE}\b(?! [a-z]+\b(?<! in)(?<! of)(?<! and))"),
    pattern(rf"{WHO} (?:is|comes) (?:listed|named|written|shown|given) {_PLACE}\b"),
    pattern(rf"\b(?:format|key|legend|notation|cells?|pairs?)[ :=]+{WHO}(?P<first> ?[,/;|] ?)[①②]"),
    pattern(
        rf"{WHO}(?:'s)?(?: {_ITEM})?,? (?:comes |is listed )?(?P<first>before|followed by|precedes)[^①②]{{0,30}}[①②]"
    ),
    pattern(
        rf"{WHO}(?:'s?)?(?: (?!(?:and|but|while) (?:the|that)\b)\S+){{0,2}}? (?:{_ITEM}|listed|shown|given|written"
        rf"|<gains>)(?: (?:is|are|always|being|comes?|appears?|listed|shown|given|written|stated|on|to|the))*"
        rf" {_PLACE}\b"
    ),
    pattern(rf"\b{_PLACE}(?: listed)? {_ITEM}[^①②]{{0,90}}{WHO}"),
    pattern(rf"{_ITEM} (?:\w+ ){{0,3}}?{_PLACE}\b[^①②]{{0,60}}{WHO}"),
    pattern(rf"{_ITEM} (?:to|of|for) {WHO}(?: (?:is|are|always|comes?|listed|shown|given|written))* {_PLACE}\b"),
    pattern(rf"(?P<first>[(\[])[^()①②,]{{0,25}}{WHO}[^()①②,]{{0,25}}[,;][^()①②]{{0,25}}[①②][^()①②]{{0,25}}[)\]]"),
    pattern(
        rf"(?P<first>\border\b|{_ITEM}|\bas)[^①②]{{0,25}}{WHO}(?:'s)?(?: \w+)?(?:,|,? then|,? and then"
        r"|,? followed by| first,?(?: and| then)?) (?:\w+ ){0,3}[①②]"
    ),
    pattern(
        rf"{_ITEM}[^①②]{{0,25}}{WHO}(?:'s)?(?P<first> and )(?:\w+ )?[①②][^.]{{0,20}}(?:respectively|in that order)"
    ),
    pattern(rf"{WHO}(?:'s)?(?P<first> first)(?:[,.)]|$)"),
    pattern(rf"(?:{_ITEM}|written|quoted)[^①②]{{0,25}}{WHO}(?P<first> ?[-/:] ?)[①②]"),
    pattern(rf"{WHO}'s(?: \w+)? {_ITEM}(?P<first>,?(?: and)? then|,) [①②]'s"),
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
_TWO_IN_A_CELL = pattern(
    rf"\b(?:first|second|top|bottom|upper|lower|left|right|two) {_ITEM} (?:in|of) (?:each|every|a) "
    rf"(?:cell|box|pair|square)"
)
_COLUMN_FIRST = pattern(
    rf"^[^①]*②'s(?: \w+)? {_ITEM}[^①]*①'s|\b(?:reversed?|opposite|unusual|inverted) order"
    rf"|\border is (?:reversed|inverted)"
    r"|\bother way (?:a?round|about)|\bback to front|[⑴⑵]'s|\([⑴⑵]"
    r"|\b(?:each|every) (?:cell|pair|entry|box)\b[^①]*② and ①"
)
_SEATS = (
    (pattern(r"\bcol(?:umn)?(?:'s)?(?: \w+)?(?:[,;]|,? then| before) (?:the )?row\b"), f"{COLUMN}, {ROW}"),
    (pattern(rf"\b(?:the )?col(?:umn)?(?:'s|(?= {_ITEM}| first\b))"), f"{COLUMN}'s"),
    (pattern(rf"\b(?:the )?row(?:'s|(?= {_ITEM}| first\b))"), f"{ROW}'s"),
    # ⑴ and ⑵ stand for the players in the order of their moves.
    (
        pattern(
            r"\b(?:the )?(?:first[- ]mover|leader|(?:player|firm|one) (?:who|that) moves first|whoever moves first)"
        ),
        "⑴",
    ),
    (pattern(r"\b(?:the )?(?:second[- ]mover|follower|(?:player|firm|one) (?:who|that) moves (?:second|last))"), "⑵"),
    (
        pattern(
            r"\border (?:of (?:play|(?:the |their )?moves?|moving)|(?:in which )?(?:they|the \w+) move)\b"
            r"(?! is|:| matters)"
        ),
        "(⑴, ⑵)",
    ),
)
_BY_NUMBER = pattern(r"\b(?:first|second) player")
"""Could be the one on the rows, or the one who moves first."""
_CORNER = pattern(
    r"(?P<who>[①②])|\b(?:(?P<upper>upper|top|north|above(?= [①②]| the diagonal))|lower|bottom|south|underneath"
    r"|(?:below|under|beneath)(?= [①②]| the diagonal))(?:[- ]?(?P<side>left|right|east|west))?\b"
)


def read_order(meaning: Meaning, described: Described, leader: int | None) -> None:
    for sentence, described_as in described:
        words = _by_letters(_seated(described_as, leader))
        match = next(filter(None, (order.search(words) for order in _ORDERS)), None)
        if _speaks_of_corners(sentence, words) or (match and leader == 1 and _BY_NUMBER.search(sentence.text)):
            meaning.problems.append(problem("order", sentence.span))
        elif match and (not sentence.later or _ORDER_TALK.search(words)):
            first = seat_of(match["who"]) if match.groupdict().get("first") else 1 - seat_of(match["who"])
            if meaning.owner not in (None, first):
                meaning.problems.append(problem("order", sentence.span))
            meaning.owner = first
        elif meaning.owner is None and not sentence.later and _may_give_order(words):
            meaning.problems.append(problem("order", sentence.span))


def read_corners(meaning: Meaning, described: Described, side: str, table: Span) -> None:
    """Whose is the upper number of a cell of two lines. It stands to that `side` of the lower, if to either."""
    owners = {owner for sentence, words in described if not sentence.later for owner in _upper_owners(words, side)}
    meaning.owner = owners.pop() if len(owners) == 1 else None
    if meaning.owner is None:
        meaning.problems.append(problem("corners", table))


def check_singles(meaning: Meaning, described: Described) -> None:
    """Cells that are said to hold two numbers were misread, if each came out as one."""
    for sentence, words in described:
        if _speaks_of_corners(sentence, words) or (_TWO_IN_A_CELL.search(words) and not sentence.later):
            meaning.problems.append(problem("two-said", sentence.span))


def _seated(words: str, leader: int | None) -> str:
    """With a mark for each player who is called after a seat or a turn."""
    for form, marks in _SEATS:
        words = form.sub(marks, words)
    if leader is None:
        return words
    return words.replace("⑴", (ROW, COLUMN)[leader]).replace("⑵", (COLUMN, ROW)[leader])


def _by_letters(words: str) -> str:
    """ "(x, y) gives x to Bob and y to Ann" as "(Bob, Ann)"."""
    if not (pair := _LETTERS.search(words)):
        return words
    rest = words[pair.end() :]
    marks = re.findall("[①②]", rest)
    letters = re.findall(rf"\b(?:{pair['a']}|{pair['b']})\b(?! pay)", rest)
    if len(marks) != len(letters) or len(marks) > 2 or not _RECEIVES.search(rest):
        return words
    return f"({ROW}, {COLUMN})" if (marks[0] == ROW) == (letters[0] == pair["a"]) else f"({COLUMN}, {ROW})"


def _speaks_of_corners(sentence: Sentence, words: str) -> bool:
    return bool(_SPLIT_CELLS.search(words)) and not (sentence.later or re.search(r"[0-9]", words))


def _may_give_order(words: str) -> bool:
    return bool(_COLUMN_FIRST.search(words) or (_ORDER_TALK.search(words) and not _ROW_FIRST.match(words)))


def _upper_owners(words: str, side: str) -> Iterator[int | None]:
    """One for each player who is named with a place; None where the table has no number in that place."""
    for clause in _seated(words, None).split(";"):
        found = list(_CORNER.finditer(clause))
        for a, b in zip(found[::2], found[1::2], strict=False):
            who, place = (a, b) if a["who"] else (b, a)
            if not who["who"] or place["who"]:
                break
            upper, left = bool(place["upper"]), (place["side"] or "").lower() in ("left", "west")
            fits = not (side and place["side"]) or (left == upper) == (side == "left")
            yield (seat_of(who["who"]) if upper else 1 - seat_of(who["who"])) if fits else None
