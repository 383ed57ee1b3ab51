"""Split cleaned text into sentences of tokens, through hard line wraps, bullets and numbering."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from storymatrix.reading.cleaning.amounts import find_amounts
from storymatrix.reading.cleaning.clean import Clean
from storymatrix.reading.cleaning.lexicon import entry, find_tags
from storymatrix.reading.result import Span
from storymatrix.reading.tokens import Amount, Token, span_of

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])"
_TOKEN = re.compile(
    rf"""(?ix) \d{{1,3}}(?:,\d\d)*(?:,\d{{3}})+(?:\.\d+)?(?!\d) | \d+(?:st|nd|rd|th)\b | \d+(?:\.\d+)?(?:e[+-]?\d+)?
    | (?<![\w.])\.\d+ | (?:rs|re|inr|usd)(?=\d) | (?:{_LETTER}\.){{2,}} | {_LETTER}+?(?=n't\b) | n't\b
    | (?<=\w)'(?:s|ll|re|d|m|ve)\b | {_LETTER}(?:{_LETTER}|\d|&(?=\w)|'(?!(?:s|ll|re|d|m|ve|t)\b)(?=\w))* | \S"""
)
_ABBREVIATIONS = {
    "rs",
    "re",
    "mr",
    "mrs",
    "ms",
    "dr",
    "st",
    "vs",
    "v",
    "pvt",
    "prof",
    "approx",
    "prob",
    "resp",
    "ex",
    "q",
    "no",
}
_CLOSING_ABBREVIATIONS = {"ltd", "co", "inc", "corp", "bros", "etc", "cr"}
_NUMBERING = r"(?:[a-z]|[ivx]{1,4}|\d{1,2})"
_HEADED = r"(?:q|question|problem|exercise|ex|example|case|part|scenario|outcome|situation)"
_BULLET = re.compile(
    rf"""(?ix) \s*(?: [•*>#☐□]+ | [-–](?=\s|[^\d$£€₹]) | \({_NUMBERING}\)\.?(?!\s*[:→]) | {_NUMBERING}\)
    | (?:[a-z]|[ivx]{{1,4}}|\d{{1,2}}(?:\.\d+)*)\.(?=\s) | t\ ?=\ ?\d: | \d{{1,2}}[a-z]\) | \[\d{{1,2}}\]
    | \(\d+\ points?\) | {_HEADED}[\s.-]*(?:\d+(?:\.\d+)*[a-z]?|[ivx]+)\b[.:)]?
    )"""
)
_ASKING = r"(?:if|when|find|what|is|does|how|which|suppose|write|solve|draw)\b"
_INLINE_BULLET = re.compile(
    rf"""(?ix) (?<!\s) (?: (?:(?<=[.;:?])|(?<=[.;:?]\ and)) \s+ (?=\(?{_NUMBERING}\)\s+[^\W\d])
    | \s+ (?= • | \(?{_NUMBERING}\)\s*{_ASKING} | Q\d\ {_ASKING} ) )"""
)
# With a capital in mid-sentence, such a word is a name: May, Go, Out, Share.
_LOWER_CASE_ONLY = {
    "CAN",
    "CHOOSE",
    "GET",
    "PAY",
    "GIVE",
    "SHIFT",
    "SPLIT",
    "PLACE",
    "HEDGE",
    "ALTER",
    "SEES",
    "MOVES",
    "UP",
    "DOWN",
}
_SPELLINGS = {"wo": "will", "ca": "can", "doesnt": "not", "dont": "not", "isnt": "not", "wont": "not"}


@dataclass(eq=False)
class Sentence:
    tokens: list[Token]
    tags: list[tuple[str, int, int]]
    amounts: list[tuple[int, int, Amount]]
    stop: str  # the punctuation that ends it
    numbered: bool  # a bullet or a number opens it
    opens_line: bool

    @property
    def span(self) -> Span:
        return span_of(self.tokens)

    @cached_property
    def _tag_names(self) -> frozenset[str]:
        return frozenset(tag for tag, _, _ in self.tags)

    def has(self, *tags: str) -> bool:
        return not self._tag_names.isdisjoint(tags)

    def starts(self, tag: str) -> bool:
        return any(found == tag and start == 0 for found, start, _ in self.tags)


def split(clean: Clean) -> list[Sentence]:
    cased = clean.text.upper() != clean.text
    sentences = []
    for start, end in _blocks(clean.text):
        opens_line = True
        while start < end:
            numbered = False
            while (bullet := _BULLET.match(clean.text, start, end)) and (opens_line or not _names(clean.text, bullet)):
                start, numbered = bullet.end(), True
            tokens, stop, start = _sentence(clean, start, end, cased)
            if tokens:
                tags, amounts = _tag(tokens), list(find_amounts(tokens))
                tags = [
                    (tag, s, e)
                    for tag, s, e in tags
                    if not (tag == "NOTHING" and tokens[s].word == "zero" and not tokens[s].amount)
                ]
                sentences.append(Sentence(tokens, tags, amounts, stop, numbered, opens_line))
            opens_line = False
    return sentences


def _names(text: str, bullet: re.Match[str]) -> bool:
    """Whether what looks like a bullet in mid-line is a sign or an amount."""
    return bullet[0].strip() in "-–*>" and text[bullet.end() :].lstrip()[:1].isdigit()


def _blocks(text: str) -> Iterator[Span]:
    """Stretches that no sentence crosses: lines, joined again where they were only wrapped."""
    lines = [match for match in re.finditer(r"[^\n]+", text) if match[0].strip()]
    start = 0
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if following is None or not _wrapped(line[0].strip(), following[0].strip(), following.start() - line.end()):
            for bullet in _INLINE_BULLET.finditer(text, start, line.end()):
                if text.count("(", start, bullet.start()) > text.count(")", start, bullet.start()):
                    continue
                if (
                    not re.match(r"\s*\([A-Z]\)", text[bullet.start() : bullet.end() + 3])
                    or text[bullet.start() - 1] in ".?"
                ):
                    yield start, bullet.start()
                    start = bullet.end()
            yield start, line.end()
            start = line.end()


def _wrapped(line: str, following: str, breaks: int) -> bool:
    last = line.split()[-1].lower()
    if last in ("rs.", "re.", "mr.", "ms.", "mrs.", "dr.", "pvt.", "st."):
        return True
    unfinished = last.isalpha() and any(
        tag in ("THE", "AN", "OF", "TO", "AND", "OR", "IF", "GAIN", "LOSE", "GET", "BE", "BY")
        for tag, _, _ in find_tags([last])
    )
    if _BULLET.match(following):
        return unfinished and last not in ("and", "or", "are", "is") and bool(re.match(r"\d+\.", following))
    if (
        line[-1] in ".?!:"
        or re.match(r"\([^()]+,[^()]+\)( and \(.*\))? *[:→=–-]", following)
        or _opens_sentence(following)
        and not (unfinished and not entry(last).verb)
    ):
        return False
    if (
        line[-1].isdigit()
        and following[0].isupper()
        and (_BULLET.match(line) or entry(following.split()[0].lower()).known)
    ):
        return False
    if re.search("[:→]", following) and re.search("[:→]", line) and not unfinished:
        return False
    if breaks > 1:
        return following[0].islower() and len(line) > 40 and not re.match("if |when ", following)
    return unfinished or last[-1] == "," or len(line) > 45 or (following[0].islower() and len(line) > 25)


def _opens_sentence(line: str) -> bool:
    first = line.split()[0]
    return first.istitle() and any(
        tag in ("IF", "ASK", "OTHERWISE", "BOTH", "EACH") for tag, _, _ in find_tags([first.lower()])
    )


def _sentence(clean: Clean, start: int, end: int, cased: bool) -> tuple[list[Token], str, int]:
    """The tokens up to the next full stop, that stop, and where the text goes on."""
    text = clean.text
    tokens: list[Token] = []
    joined = False
    for match in _TOKEN.finditer(text, start, end):
        piece, at = match[0], match.start()
        before = tokens[-1] if tokens and tokens[-1].end == at else None
        after = text[match.end() : min(end, match.end() + 12)]
        if piece in "?!" and not (before and after[:1].islower()):
            return tokens, piece, match.end()
        if piece == ".":
            if _ends_sentence(tokens, after):
                return tokens, piece, match.end()
        elif piece == "," and _around_suffix(tokens, after):
            continue
        elif piece == "-" and before and _hyphenates(before.text, after):
            joined = True
        elif piece != '"' and (piece != "'" or (before and before.word.endswith("s") and not _quoting(text, tokens))):
            word = _SPELLINGS.get(piece.lower(), piece.lower())
            capital = cased and piece[0].isupper() or piece[0].isalpha() and piece[0].upper() == piece[0].lower()
            tokens.append(Token(piece, word, at, clean.span(*match.span()), entry(word), joined, capital))
            joined = False
    return tokens, ":" if tokens and tokens[-1].text == ":" else "", end


def _around_suffix(tokens: list[Token], after: str) -> bool:
    """Whether a comma is one of the two in "Allied Kitchens, Ltd., makes"."""
    return bool(
        re.match(r" (Ltd|Inc|LLC)\b", after)
        or tokens
        and tokens[-1].word in ("ltd", "inc")
        and re.match(r" (?!and|or)[a-z]", after)
    )


def _quoting(text: str, tokens: list[Token]) -> bool:
    return any(text[token.at - 1 : token.at] == "'" and token.at for token in tokens[-3:])


def _hyphenates(before: str, after: str) -> bool:
    if len(before) == 1 and before.islower() and not re.match(r"[a-z]{2}", after):
        return False  # x-y
    return before[-1].isalnum() and (
        after[:1].isalpha() or (after[:1].isdigit() and before.isalpha() and before.istitle())
    )


def _ends_sentence(tokens: list[Token], after: str) -> bool:
    last = tokens[-1].word if tokens else ""
    following = after.lstrip()
    if last in _ABBREVIATIONS:
        return (last == "no" and not following[:1].isdigit()) or (
            last in "qv" and following[:1].isupper() and len(tokens) > 3 and tokens[-1].text.isupper()
        )
    if last in _CLOSING_ABBREVIATIONS:
        return (
            bool(re.match(r"(?i)(?:if|when|each|the|both|they|find|write|in|[a-z]\))\b", following))
            or following[:1].isupper()
        )
    return not following.startswith(",")


def _tag(tokens: list[Token]) -> list[tuple[str, int, int]]:
    """Tag the tokens. Half of a hyphenated compound ("loss-leader") is no closed word."""
    joined = [token.joined and not tokens[k - 1].word[0].isdigit() for k, token in enumerate(tokens)] + [False]
    tags = [
        (tag, start, end)
        for tag, start, end in find_tags([token.word for token in tokens])
        if not (joined[start] or joined[end]) or (tag == "NOT" and not joined[start]) or tag in ("SAME", "CUSTODY")
    ]
    raised = {
        at
        for at, token in enumerate(tokens)
        if at and token.capital and not token.text.isupper() and tokens[at - 1].word not in ":;→-–)"
    }
    tags = [
        (tag, start, end)
        for tag, start, end in tags
        if not (start in raised and end == start + 1 and tag in _LOWER_CASE_ONLY)
    ]
    iffy = [at for at, token in enumerate(tokens) if token.word in ("if", "when", "unless")]
    tags = [
        (tag, s, e)
        for tag, s, e in tags
        if not (tag == "TIE" and tokens[e - 1].word == "equal" and any(0 < s - at < 5 for at in iffy))
    ]
    adding = {end - 1 for tag, start, end in tags if tag == "SUM" and end - start > 1}  # the "up" of "add up to"
    tags = [
        (tag, start, end)
        for tag, start, end in tags
        if start not in adding and not (tag == "UP" and start + 1 in adding)
    ]
    for tag, start, end in tags:
        for token in tokens[start:end]:
            token.tags.add(tag)
        if end - start == 1 and tag not in ("MAN", "WOMAN"):
            tokens[start].own.add(tag)
    return tags
