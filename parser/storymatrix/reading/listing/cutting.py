"""Cut a sentence where the items of a list could part, setting aside what is said about each of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.listing.interruptions import after_aside, opens_aside
from storymatrix.reading.listing.words import OFFERING, PRONOUNS, depths, has
from storymatrix.reading.tokens import Names, Token, Words

OPENS, CLOSES = ":", ";"
_MARKS = {
    **{joint: joint for joint in (",", "/", "or", "and")},
    **dict.fromkeys(":({[=∈–-→", OPENS),
    **dict.fromkeys(";)}]|", CLOSES),
    "without": CLOSES,
}
_STOPS = {"IF", "UNLESS", "BUT", "OTHERWISE", "RESPECTIVELY", "WHO", "THEN", "SINCE"}
_FIXED_PHRASES = {"ANYONE", "ITS", "ORMORE", "ORLESS", "ATLEAST", "ATMOST", "LEVEL", "WHETHER", "LOOSELY", "EQUALLY"}
_SERIES = (("i", "ii", "iii", "iv"), ("1", "2", "3", "4"), ("a", "b", "c", "d"))
_LONGEST_BRACKET = 18


@dataclass
class Cut:
    mark: str  # what stands before it: a comma, "or", "and", "/", or something that opens or closes any list
    words: Words = ()
    aliases: list[Words] = field(default_factory=list)
    told: bool = False  # what it leads to is told right after it
    serial: bool = False  # a comma stands before its "or"


def cuts(sentence: Sentence, named: Names) -> list[Cut]:
    found = [cut for cut in _Cutter(sentence, named).run() if cut.words]
    for cut in found:
        if cut.mark == "or" and _repeats_modal(cut.words):
            cut.words = cut.words[2:]
    return found


def _repeats_modal(words: Words) -> bool:
    """Like "or she may pass"."""
    return len(words) > 2 and bool(words[0].own & PRONOUNS) and "CAN" in words[1].own


class _Cutter:
    """Each `_take` method deals with what starts at a token, if it can, and returns where that ends."""

    def __init__(self, sentence: Sentence, named: Names) -> None:
        self.sentence, self.named = sentence, named
        self.tokens = tuple(sentence.tokens)
        self.marks = _find_marks(sentence, named)
        self.cuts = [Cut(CLOSES)]

    def run(self) -> list[Cut]:
        done = 0
        for at, token in enumerate(self.tokens):
            may_part = at in self.marks or token.word in "(," or "INTERRUPT" in token.tags
            if may_part and at >= done:
                self.cuts[-1].words += self.tokens[done:at]
                done = self._take_bracket(at) or self._take_aside(at) or self._take_mark(at) or at
        self.cuts[-1].words += self.tokens[done:]
        return self.cuts

    def _take_bracket(self, at: int) -> int | None:
        if self.tokens[at].word != "(" or not (inside := _bracketed(self.tokens, at)):
            return None
        cut = self.cuts[-1]
        if (place := _place_in_series(self.tokens, at)) is not None:
            self._begin("," if place else OPENS)
        elif _holds_list(inside, cut.words):
            return None
        else:
            if cut.words and cut.words[-1] not in self.named:
                cut.aliases.append(inside)
            glossed = cut if cut.words or len(self.cuts) == 1 else self.cuts[-2]
            glossed.told |= _is_outcome(inside, self.named)
        return at + len(inside) + 2

    def _take_aside(self, at: int) -> int | None:
        cut = self.cuts[-1]
        if not cut.words or not (end := after_aside(self.sentence, at, cut.words)):
            return None
        start = at + 1 if self.tokens[at].word == "," else at
        if start < end:
            cut.aliases.append(self.tokens[start:end])
        cut.told = True
        return end

    def _take_mark(self, at: int) -> int | None:
        if at not in self.marks:
            return None
        if self._opens_last_aside(at):
            self.cuts[-1].aliases.append(self.tokens[at + 1 :])
        self._begin(self.marks[at])
        return at + 1

    def _opens_last_aside(self, at: int) -> bool:
        """Where earlier options have their asides, the last one's runs to the end of the sentence."""
        last = self.cuts[-1]
        if last.mark != "or" or not any(cut.told for cut in self.cuts):
            return False
        return opens_aside(self.sentence, at, last.words or (self.tokens[at],))

    def _begin(self, mark: str) -> None:
        """Of several marks in a row, the strongest counts."""
        last = self.cuts[-1]
        if last.words:
            self.cuts.append(Cut(mark))
        elif last.mark == "," and mark in ("or", "and"):
            last.mark, last.serial = mark, not self.cuts[-2].told
        elif mark in (OPENS, CLOSES) or (last.mark, mark) == (CLOSES, "or"):
            last.mark = mark


def _bracketed(tokens: Words, at: int) -> Words:
    ends = (end for end, depth in enumerate(depths(tokens[at : at + _LONGEST_BRACKET]), at) if not depth)
    return tokens[at + 1 : next(ends, at)]


def _place_in_series(tokens: Sequence[Token], at: int) -> int | None:
    """Which item a bracket such as "(ii)" numbers."""
    if at + 3 >= len(tokens):
        return None
    label, closing, following = tokens[at + 1 : at + 4]
    if closing.word != ")" or not following.word[0].isalnum() or following.own & {"OR", "AND"}:
        return None
    labels = {b.text for a, b, c in zip(tokens, tokens[1:], tokens[2:], strict=False) if a.word + c.word == "()"}
    series = next((series for series in _SERIES if label.text in series), ())
    return series.index(label.text) if len(labels.intersection(series)) > 1 else None


def _holds_list(inside: Words, before: Words) -> bool:
    """Like "a height (high or low)" and "three routes (north, east, south)", but no pair of choices or payoffs."""
    words = [token.word for token in inside]
    if "or" in words[1:-1] and "his" not in words:
        return True
    if "respectively" in words or {",", "and"}.isdisjoint(words):
        return False
    return any(token.own & {"OPTIONS", "NUMBER"} or "OPTION_COUNT" in token.tags for token in before[-3:])


def _is_outcome(inside: Words, named: Names) -> bool:
    """Like "(6, 3)" and "(2 each)"."""
    amounts = {token.amount for token in inside if token.amount and token not in named}
    return has(inside, {"EACH", "BOTH", "PAYOFF"}) if len(amounts) == 1 else bool(amounts)


def _find_marks(sentence: Sentence, named: Names) -> dict[int, str]:
    """The mark at each place that has one. There is none inside an amount, a name or a phrase like "his or her"."""
    tokens = sentence.tokens
    marks: dict[int, str] = {}
    fixed: set[int] = set()
    for tag, start, end in sentence.tags:
        if tag in _STOPS and "WITHIN_LIST" not in tokens[start].tags:
            marks[start] = CLOSES
        elif tag in _FIXED_PHRASES and end > start + 1:
            fixed.update(range(start, end))
    for at, token in enumerate(tokens):
        if token.word in _MARKS and at not in fixed and (mark := _mark(sentence, at, named)):
            marks[at] = mark
    return {at: mark for at, mark in marks.items() if not tokens[at].number and tokens[at] not in named}


def _mark(sentence: Sentence, at: int, named: Names) -> str | None:
    tokens = sentence.tokens
    match word := tokens[at].word:
        case "," if sentence.has("WHO") and _ends_relative(tokens, at, named):
            return CLOSES
        case "and" if _is_in_title(tokens, at, named):
            return None
        case "or" if _is_denied(tokens, at):
            return None
        case "without" if not has(tokens[at + 1 : at + 3], {"SEES"}):
            return None
    return _MARKS[word]


def _ends_relative(tokens: Sequence[Token], at: int, named: Names) -> bool:
    """Like the second comma of "Bob, who has not seen this, guesses left or right"."""
    comma = next((k for k in reversed(range(at)) if tokens[k].word == ","), 0)
    if not comma or tokens[comma + 1].word != "who":
        return False
    return tokens[comma - 1] in named and not has(tokens[comma + 1 : at], OFFERING)


def _is_in_title(tokens: Sequence[Token], at: int, named: Names) -> bool:
    """Like the "and" of "either Jazz or Books and Beans"."""
    if not 1 < at < len(tokens) - 1:
        return False
    if not all(token.capital and token not in named for token in (tokens[at - 1], tokens[at + 1])):
        return False
    near = {token.word for token in tokens[max(0, at - 9) : at + 6]}
    return "or" in near and near.isdisjoint((",", "between"))


def _is_denied(tokens: Sequence[Token], at: int) -> bool:
    """Like the "or" of "neither gains or loses"."""
    return has(takewhile(lambda token: token.word not in ",;:", reversed(tokens[:at])), {"NEITHER"})
