"""Cut cleaned text into sentences of tokens, as yet without looking any of them up."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from storymatrix.reading.cleaning.blocks import after_bullets, blocks
from storymatrix.reading.cleaning.clean import Clean
from storymatrix.reading.tokens import Token

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])"
_TOKEN = re.compile(
    rf"""(?ix) [a-z]++(?![^\s,;:)])
    | \d{{1,3}}(?:,\d\d)*(?:,\d{{3}})+(?:\.\d+)?(?!\d) | \d+(?:st|nd|rd|th)\b | \d+(?:\.\d+)?(?:e[+-]?\d+)?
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
_SPELLINGS = {"wo": "will", "ca": "can", "doesnt": "not", "dont": "not", "isnt": "not", "wont": "not"}


class Untagged(NamedTuple):
    tokens: list[Token]
    stop: str  # the punctuation that ends it
    numbered: bool  # a bullet or a number opens it


def tokenize(clean: Clean) -> Iterator[Untagged]:
    cased = clean.text.upper() != clean.text
    for opening, end in blocks(clean.text):
        at = opening
        while at < end:
            start = after_bullets(clean.text, at, end, opens_line=at == opening)
            tokens, stop, following = _sentence(clean, start, end, cased)
            if tokens:
                yield Untagged(tokens, stop, numbered=start > at)
            at = following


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
            tokens.append(Token(piece, word, at, clean.span(*match.span()), joined, capital))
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
