"""Cut the words of a line into phrases, and tell which name a player or a margin."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from storymatrix.reading.tables.rows import lines
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import CHOICE, FUNCTION, ROLE, pattern

Phrase = list[Token]
_ID = re.compile(r"(?:[A-Za-z]|[12]|II|[Oo]ne|[Tt]wo|ONE|TWO)(?:'[sS])?")
NEGATION = pattern("<negation>")
_MARGIN = pattern(r"<margin>\.?|row-?min\w*|col-?max\w*")
_MARGIN_PART = pattern(r"rows?|col(?:umn)?s?\.?|of|values?|outcome|case|←|↑")
MARKS = ("/", "\\", "→", "↓")


def is_margin(words: Sequence[Token]) -> bool:
    return any(_MARGIN.fullmatch(word.text) for word in words)


def _name_length(words: Phrase) -> int:
    """How many words at the front name a player."""
    if words[:1] and words[0].names:
        return 1
    return 2 if len(words) > 1 and ROLE.fullmatch(words[0].text) and _ID.fullmatch(words[1].text) else 0


def is_player(phrase: Phrase) -> bool:
    return bool(_name_length(phrase))


def is_caption(phrase: Phrase) -> bool:
    """Whether a phrase can only be about a player: "Firm A", "Ann's strategies", "Ann ↓ / Bob →"."""
    owned = len(phrase) > 1 and CHOICE.fullmatch(phrase[-1].text) and phrase[-2].text.lower().endswith(("'s", "s'"))
    return is_player(phrase) or bool(owned) or any(word.text in MARKS[1:] for word in phrase)


def head_lines(lead: list[Token]) -> list[list[Phrase]]:
    """The lines of phrases between the end of the last sentence and the first entry."""
    start = max((k + 1 for k, token in enumerate(lead) if token.kind in ("stop", "wall")), default=0)
    found = [phrases(line) for line in lines(lead[start:])]
    return [*filter(None, found[:-1]), found[-1]]


def phrases(line: list[Token]) -> list[Phrase]:
    """Words between separators, without margin headings and bracketed glosses, and with players set apart."""
    result: list[Phrase] = [[]]
    closes = max((k for k, token in enumerate(line) if token.kind == "close"), default=-1)
    glossing = False
    owners: list[Phrase] = []
    for k, token in enumerate(line):
        if token.kind in ("open", "close"):
            glossing = token.kind == "open" and k < closes and k > 0 and line[k - 1].kind == "word"
        elif glossing:
            owners += [[token]] if token.names and line[k - 1].kind == "open" and _closes(line, k + 1) else []
        elif token.kind != "word":
            result.append([])
        elif token.text.strip("-*>+") and not re.fullmatch(r"[(\[][^,]*", token.text):
            result[-1].append(token)
    return [part for phrase in (*owners[:1], *result) for part in _players_apart(_without_margins(phrase)) if part]


def _closes(line: list[Token], k: int) -> bool:
    return k < len(line) and line[k].kind == "close"


def _without_margins(phrase: Phrase) -> Phrase:
    if not is_margin(phrase):
        return phrase
    return [word for word in phrase if not (_MARGIN.fullmatch(word.text) or _MARGIN_PART.fullmatch(word.text))]


def _players_apart(phrase: Phrase) -> Iterator[Phrase]:
    start = k = 0
    while k < len(phrase):
        if is_player(phrase[k : k + 2]) and not (k and phrase[k - 1].text in ("with", "to", "for", "of", "from")):
            end = k + _name_length(phrase[k : k + 2])
            if (
                end < len(phrase)
                and "'" in phrase[end - 1].text
                and (phrase[end].text.islower() or end + 1 == len(phrase))
            ):
                end += 1
            while end < len(phrase) and (phrase[end].text in MARKS or _is_choice_heading(phrase, end)):
                end += 1
            yield phrase[start:k]
            yield phrase[k:end]
            start = k = end
            continue
        k += 1
        if phrase[k - 1].text in MARKS[2:] or (_is_choice_heading(phrase, k - 1) and is_caption(phrase[start:k])):
            yield phrase[start:k]
            start = k
    yield phrase[start:]


def _is_choice_heading(phrase: Phrase, k: int) -> bool:
    """The "strategies" of "Firm A's strategies", but not the "Strategy" of "Firm A Strategy 1"."""
    word = phrase[k].text
    labels = k + 1 < len(phrase) and word[0].isupper() and not word.endswith("s") and "'" not in phrase[k - 1].text
    return bool(CHOICE.fullmatch(word)) and not labels


def opens_label(words: Phrase, k: int) -> bool:
    return not (k and words[k - 1].text.islower() and FUNCTION.fullmatch(words[k - 1].text))


def same_words(a: Sequence[Token], b: Sequence[Token]) -> bool:
    return [word.text.lower() for word in a] == [word.text.lower() for word in b]


def places_of(part: Phrase, words: Phrase) -> list[int]:
    return [k for k in range(len(words) - len(part) + 1) if same_words(words[k : k + len(part)], part)]


def at_capitals(words: Phrase) -> list[Phrase]:
    groups = [words[:1]]
    for before, word in pairwise(words):
        bound = NEGATION.fullmatch(before.text) or (before.text.islower() and FUNCTION.fullmatch(before.text))
        if word.text[0].islower() or (bound and not (before.text.lower() == "no" and word.text.lower() == "yes")):
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups
