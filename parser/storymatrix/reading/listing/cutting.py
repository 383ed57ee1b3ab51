"""Cut a sentence where the items of a list could part, setting aside what is said about each of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_gerund
from storymatrix.reading.tokens import Names, Token, Words

OPENS, CLOSES = ":", ";"
_STOPS = {"IF", "UNLESS", "BUT", "OTHERWISE", "RESPECTIVELY", "WHO", "THEN", "SINCE"}
_FIXED_PHRASES = {"ANYONE", "ITS", "ORMORE", "ORLESS", "ATLEAST", "ATMOST", "LEVEL", "WHETHER", "LOOSELY", "EQUALLY"}
_OFFERING = {"CAN", "EITHER", "CHOOSE", "WHETHER", "OPTIONS", "BETWEEN"}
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
    tokens, result, at = sentence.tokens, [Cut(CLOSES)], 0
    marks = _marks(sentence, named)
    while at < len(tokens):
        cut, inside = result[-1], _bracketed(tokens, at) if tokens[at].word == "(" else ()
        if inside and (place := _enumerates(tokens, at)) is not None:
            _begin(result, "," if place else OPENS)
        elif inside and not _holds_list(inside, cut.words):
            owner = cut if cut.words or len(result) < 2 else result[-2]
            owner.aliases += [inside] * (bool(cut.words) and cut.words[-1] not in named)
            owner.told |= _is_outcome(inside, named)
        elif cut.words and _may_open_aside(tokens[at]) and (resumed := _after_aside(sentence, at, cut.words)):
            cut.aliases += filter(None, [tuple(tokens[at + (tokens[at].word == ",") : resumed])])
            cut.told, at = True, resumed
            continue
        elif at in marks:
            if (
                cut.mark == "or"
                and any(each.told for each in result)
                and _opens_aside(sentence, at, cut.words or (tokens[at],))
            ):
                cut.aliases.append(tuple(tokens[at + 1 :]))
            _begin(result, marks[at])
            inside = ()
        else:
            cut.words += (tokens[at],)
        at += len(inside) + 2 if inside else 1
    return [cut for cut in result if cut.words]


def _begin(result: list[Cut], mark: str) -> None:
    """Of several marks in a row, the strongest counts."""
    last = result[-1]
    if last.words:
        result.append(Cut(mark))
    elif last.mark == "," and mark in ("or", "and"):
        last.mark, last.serial = mark, not result[-2].told
    elif mark in (OPENS, CLOSES) or last.mark == CLOSES and mark == "or":
        last.mark = mark


def _marks(sentence: Sentence, named: Names) -> dict[int, str]:
    tokens = sentence.tokens
    fixed = {
        at for tag, start, end in sentence.tags if tag in _FIXED_PHRASES and end > start + 1 for at in range(start, end)
    }
    marks = {
        s: CLOSES for tag, s, _ in sentence.tags if tag in _STOPS and tokens[s].word not in ("that", "where", "as")
    }
    for at, token in enumerate(tokens):
        if token.number or token in named or at in fixed and token.word != "or" and at not in marks:
            marks.pop(at, None)
        elif token.word == "," and _ends_relative(tokens, at, named):
            marks[at] = CLOSES
        elif token.word in ("or", "and", ",", "/"):
            marks |= (
                {} if at in fixed or _is_in_title(tokens, at, named) or _is_denied(tokens, at) else {at: token.word}
            )
        elif token.word == "without" and any("SEES" in t.own for t in tokens[at + 1 : at + 3]):
            marks[at] = CLOSES
        elif token.word in ":({[=∈–-→":
            marks[at] = OPENS
        elif token.word in ";)}]|":
            marks[at] = CLOSES
    return marks


def _ends_relative(tokens: Sequence[Token], at: int, named: Names) -> bool:
    """Like the second comma of "Bob, who has not seen this, guesses left or right"."""
    start = max((k for k in range(at) if tokens[k].word == ","), default=0)
    inside = tokens[start + 1 : at]
    return (
        start > 0
        and tokens[start - 1] in named
        and bool(inside)
        and inside[0].word == "who"
        and not any(t.own & _OFFERING for t in inside)
    )


def _is_denied(tokens: Sequence[Token], at: int) -> bool:
    """Like the "or" of "neither gains or loses"."""
    clause = takewhile(lambda token: token.word not in ",;:", reversed(tokens[:at]))
    return tokens[at].word == "or" and any("NEITHER" in token.own for token in clause)


def _is_in_title(tokens: Sequence[Token], at: int, named: Names) -> bool:
    """Like the "and" of "either Jazz or Books and Beans"."""
    around = [token for token in tokens[max(1, at - 1) : at + 2 : 2] if token.capital and token not in named]
    clause = [token.word for token in tokens[max(0, at - 9) : at + 6]]
    return (
        tokens[at].word == "and" and len(around) == 2 and "or" in clause and not {",", "between"}.intersection(clause)
    )


def _bracketed(tokens: Sequence[Token], at: int) -> Words:
    depth = 0
    for end, token in enumerate(tokens[at : at + _LONGEST_BRACKET], at):
        if not (depth := depth + (token.word == "(") - (token.word == ")")):
            return tuple(tokens[at + 1 : end])
    return ()


def _enumerates(tokens: Sequence[Token], at: int) -> int | None:
    """Which item a bracket such as "(ii)" numbers."""
    alone = [b.text for a, b, c in zip(tokens, tokens[1:], tokens[2:], strict=False) if a.word + c.word == "()"]
    following = tokens[at + 3] if at + 3 < len(tokens) and tokens[at + 2].word == ")" else None
    if following is None or not following.word[0].isalnum() or following.own & {"OR", "AND"}:
        return None
    return next(
        (s.index(tokens[at + 1].text) for s in _SERIES if tokens[at + 1].text in s and len(set(s) & set(alone)) > 1),
        None,
    )


def _holds_list(inside: Words, before: Words) -> bool:
    """Like "a height (high or low)" and "three routes (north, east, south)", but no pair of choices or payoffs."""
    words = [token.word for token in inside]
    announced = any(
        token.own & {"OPTIONS", "NUMBER"} or token.word in ("two", "three", "four") for token in before[-3:]
    )
    return (
        "or" in words[1:-1]
        and "his" not in words
        or announced
        and bool({",", "and"}.intersection(words))
        and "respectively" not in words
    )


def _is_outcome(inside: Words, named: Names) -> bool:
    numbers = {token.amount for token in inside if token.amount and token not in named}
    return len(numbers) > 1 or bool(numbers) and any(token.own & {"EACH", "BOTH", "PAYOFF"} for token in inside)


def _may_open_aside(token: Token) -> bool:
    return token.word == "," or "INTERRUPT" in token.tags


def _after_aside(sentence: Sentence, at: int, item: Words) -> int | None:
    """Where a list goes on after a word on one option: "can stop, giving (6, 3), or continue"."""
    tokens = sentence.tokens
    if not _opens_aside(sentence, at, item) or not any(
        token.own & _OFFERING or token.word == ":" for token in tokens[:at]
    ):
        return None
    depth = 0
    for k in range(at + 1, len(tokens) - 1):
        token = tokens[k]
        depth += (token.word == "(") - (token.word == ")")
        if not depth and (
            token.word == ";"
            or token.own & {"CAN", "EITHER", "WHETHER"}
            or token.word in ("chooses", "picks", "decides")
        ):
            return k + 1 if token.word == ";" and tokens[k + 1].word == "or" else None
        closed = tokens[k - 1].word in ",)" or tokens[k - 1].number and not tokens[k + 1].number
        further = token.word == "," and tokens[k + 1].word not in ("or", "and") and _heads_aside(sentence, k + 1)
        paired = token.word == "and" and tokens[k - 1].word == "," and any(t.word == "between" for t in tokens[:at])
        if not depth and (token.word == "or" and closed or further or paired):
            return k
    return None


def _heads_aside(sentence: Sentence, start: int) -> bool:
    """Whether a short option starts here, with a word of its own after it."""
    tokens = sentence.tokens
    end = next((k for k in range(start + 1, min(start + 6, len(tokens))) if tokens[k].word == ","), None)
    plain = all(token.word.isalpha() and not token.own & {"AND", "BUT"} for token in tokens[start:end])
    return end is not None and plain and _opens_aside(sentence, end, tuple(tokens[start:end]))


def _opens_aside(sentence: Sentence, at: int, item: Words) -> bool:
    tokens = sentence.tokens
    start = at + (tokens[at].word == ",")
    if start + 1 >= len(tokens):
        return False
    word = tokens[start]
    marked = "INTERRUPT" in word.tags and sentence.starts("INTERRUPT", start)
    if start == at and not marked:
        return False
    counted = any(token.number for token in tokens[start : start + 9])
    if start == at:
        return counted and (
            is_gerund(word) and not item[-1].own & (_OFFERING | {"BY", "OF"}) or word.word in ("which", "at")
        )
    pays = word.word == "and" and bool(tokens[start + 1].own & {"PAY", "GET", "GAIN", "LOSE"})
    added = is_gerund(word) and not any(map(is_gerund, item[-4:])) and not word.own & {"SEES", "AFTER", "CHOOSE"}
    return (
        counted
        and pays
        or added
        or marked
        and (counted or word.word not in ("for", "with"))
        and not any(map(is_gerund, item[:1]))
    )
