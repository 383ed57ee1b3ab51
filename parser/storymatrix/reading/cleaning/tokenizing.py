"""Cut cleaned text into sentences of tokens, as yet without looking any of them up."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from storymatrix.reading.cleaning.blocks import after_bullets, blocks
from storymatrix.reading.cleaning.clean import Clean
from storymatrix.reading.cleaning.forms import FORMS
from storymatrix.reading.tokens import Token

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])"
_TOKEN = re.compile(
    rf"""(?ix) [a-z]++(?![^\s,;:)])                       # a plain word: the commonest token, found at once
    | \d{{1,3}}(?:,\d\d)*(?:,\d{{3}})+(?:\.\d+)?(?!\d)    # 12,500 and 1,25,000
    | \d+(?:st|nd|rd|th)\b
    | \d+(?:\.\d+)?(?:e[+-]?\d+)? | (?<![\w.])\.\d+
    | (?:rs|re|inr|usd)(?=\d)
    | (?:{_LETTER}\.){{2,}}                               # a.m.
    | {_LETTER}+?(?=n't\b) | n't\b | (?<=\w)'(?:s|ll|re|d|m|ve)\b
    | {_LETTER}(?:{_LETTER}|\d|&(?=\w)|'(?!(?:s|ll|re|d|m|ve|t)\b)(?=\w))*    # A1, R&D, O'Neil
    | \S"""
)
_PUNCTUATION = frozenset(".?!,-\"'")  # that may not be a token
_LOOKAHEAD = 12  # characters after it that settle what it is

_ABBREVIATIONS = FORMS["abbreviations"]
_CONTRACTIONS: dict[str, str] = FORMS["contractions"]
_NEW_SENTENCE = re.compile(rf"(?i)(?:{'|'.join(_ABBREVIATIONS['before-a-sentence'])}|[a-z]\))\b")
_BEFORE_SUFFIX = re.compile(rf" (?:{'|'.join(_ABBREVIATIONS['after-a-comma'])})\b")
_SAME_CLAUSE = re.compile(r" (?!and|or)[a-z]")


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
    tokens: list[Token] = []
    joined = False
    for match in _TOKEN.finditer(clean.text, start, end):
        piece, (at, past) = match[0], match.span()
        if piece in _PUNCTUATION:
            before = tokens[-1].text if tokens and tokens[-1].end == at else ""
            after = clean.text[past : min(end, past + _LOOKAHEAD)]
            if _is_stop(piece, tokens, before, after):
                return tokens, piece, past
            if piece == "-" and _hyphenates(before, after):
                joined = True
                continue
            if _is_silent(piece, tokens, before, after, clean.text):
                continue
        word = piece.lower()
        capital = not piece[0].islower() and _is_capital(piece[0], cased)
        tokens.append(Token(piece, _CONTRACTIONS.get(word, word), at, clean.span(at, past), joined, capital))
        joined = False
    return tokens, ":" if tokens and tokens[-1].text == ":" else "", end


def _is_capital(initial: str, cased: bool) -> bool:
    """A word in a script without capitals is taken for a name."""
    return cased if initial.isupper() else initial.isalpha()


def _is_stop(mark: str, tokens: list[Token], before: str, after: str) -> bool:
    if mark in "?!":
        return not (before and after[:1].islower())
    return mark == "." and _is_full_stop(tokens, after.lstrip())


def _is_full_stop(tokens: list[Token], following: str) -> bool:
    last = tokens[-1].word if tokens else ""
    if last in _ABBREVIATIONS["trailing"]:
        return following[:1].isupper() or bool(_NEW_SENTENCE.match(following))
    if last not in _ABBREVIATIONS["leading"]:
        return not following.startswith(",")
    if len(last) == 1:  # a name, in "Ann picks P or Q. Bob"
        return tokens[-1].text.isupper() and following[:1].isupper() and len(tokens) > 3
    return last == "no" and not following[:1].isdigit()


def _hyphenates(before: str, after: str) -> bool:
    """Like "zero-sum" and "Firm-1", but not "x-y" or "3-1"."""
    if len(before) == 1 and before.islower() and not re.match(r"[a-z]{2}", after):
        return False
    if after[:1].isdigit():
        return before.isalpha() and before.istitle()
    return before[-1:].isalnum() and after[:1].isalpha()


def _is_silent(mark: str, tokens: list[Token], before: str, after: str, text: str) -> bool:
    """Whether a mark is a quote, an abbreviation's point, or a comma of "Allied Kitchens, Ltd., makes"."""
    if mark == ",":
        suffixed = tokens and tokens[-1].word in _ABBREVIATIONS["before-a-comma"]
        return bool(_BEFORE_SUFFIX.match(after) or (suffixed and _SAME_CLAUSE.match(after)))
    if mark == "'":
        quoting = any(text.endswith("'", 0, token.at) for token in tokens[-3:])
        return quoting or not before.lower().endswith("s")
    return mark in '."'
