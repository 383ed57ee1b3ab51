"""The stretches of a text that no sentence crosses, through hard line wraps, bullets and numbering."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from storymatrix.reading.cleaning.forms import FORMS
from storymatrix.reading.cleaning.lexicon import entry, find_tags
from storymatrix.result import Span

_WORDS = FORMS["bullets"]
_NUMBERING = r"(?:[a-z]|[ivx]{1,4}|\d{1,2})"
_HEADING = f"(?:{'|'.join(_WORDS['headings'])})"
_OPENER = rf"(?:{'|'.join(_WORDS['openers'])})\b"
_BULLET = re.compile(
    rf"""(?ix) \s*(?: [•*>#☐□]+ | [-–](?=\s|[^\d$£€₹]) | \({_NUMBERING}\)\.?(?!\s*[:→]) | {_NUMBERING}\)
    | (?:[a-z]|[ivx]{{1,4}}|\d{{1,2}}(?:\.\d+)*)\.(?=\s) | t\ ?=\ ?\d: | \d{{1,2}}[a-z]\) | \[\d{{1,2}}\]
    | \(\d+\ points?\) | {_HEADING}[\s.-]*(?:\d+(?:\.\d+)*[a-z]?|[ivx]+)\b[.:)]?
    )"""
)
_INLINE_BULLET = re.compile(
    rf"""(?ix) (?<!\s) (?: (?:(?<=[.;:?])|(?<=[.;:?]\ and)) \s+ (?=\(?{_NUMBERING}\)\s+[^\W\d])
    | \s+ (?= • | \(?{_NUMBERING}\)\s*{_OPENER} | Q\d\ {_OPENER} ) )"""
)
_ALIAS = re.compile(r"\([A-Z]\)")  # "High (H)"
_PROFILE = re.compile(r"\([^()]+,[^()]+\)( and \(.*\))? *[:→=–-]")  # "(High, Low):"
_LABELLED = re.compile("[:→]")

_NEVER_LAST = {f"{word}." for word in FORMS["abbreviations"]["never-last"]}
_UNFINISHED = {"THE", "AN", "OF", "TO", "AND", "OR", "IF", "GAIN", "LOSE", "GET", "BE", "BY"}
_OPENING = {"IF", "ASK", "OTHERWISE", "BOTH", "EACH"}

# A line with more characters than this was probably wrapped:
_FULL_LINE = 45  # whatever follows it
_FULL_BEFORE_LOWER_CASE = 25
_FULL_BEFORE_GAP = 40  # before an empty line, and then lower case


def blocks(text: str) -> Iterator[Span]:
    """Lines, joined again where they were only wrapped, and cut before any bullets inside them."""
    lines = [match for match in re.finditer(r"[^\n]+", text) if match[0].strip()]
    start = 0
    for line, following in zip_longest(lines, lines[1:]):
        if following and _is_wrapped(line[0].strip(), following[0].strip(), following.start() > line.end() + 1):
            continue
        for space in _INLINE_BULLET.finditer(text, start, line.end()):
            if _parts_items(text, start, space):
                yield start, space.start()
                start = space.end()
        yield start, line.end()
        start = line.end()


def after_bullets(text: str, start: int, end: int, opens_line: bool) -> int:
    """Where a sentence starts, past any bullets and numbering."""
    while (bullet := _BULLET.match(text, start, end)) and (opens_line or not _is_sign(text, bullet)):
        start = bullet.end()
    return start


def _is_sign(text: str, bullet: re.Match[str]) -> bool:
    return bullet[0].strip() in "-–*>" and text[bullet.end() :].lstrip()[:1].isdigit()


def _parts_items(text: str, start: int, space: re.Match[str]) -> bool:
    """Whether a bullet follows this space, and not an alias or the end of a bracket."""
    if text.count("(", start, space.start()) > text.count(")", start, space.start()):
        return False
    return text[space.start() - 1] in ".?" or not _ALIAS.match(text, space.end())


def _is_wrapped(line: str, following: str, gap: bool) -> bool:
    last = line.split()[-1].lower()
    if last in _NEVER_LAST:
        return True
    unfinished = last.isalpha() and _has_tag(last, _UNFINISHED)
    if _BULLET.match(following):  # or the amount that ends the sentence: "gets\n5."
        return unfinished and last not in _WORDS["before-a-list"] and bool(re.match(r"\d+\.", following))
    if line[-1] in ".?!:" or _is_next_item(line, following, unfinished):
        return False
    if _opens_sentence(following) and (not unfinished or entry(last).verb):
        return False
    if gap:
        conditional = following.startswith(tuple(f"{word} " for word in _WORDS["conditions"]))
        return following[0].islower() and len(line) > _FULL_BEFORE_GAP and not conditional
    full = _FULL_BEFORE_LOWER_CASE if following[0].islower() else _FULL_LINE
    return unfinished or line[-1] == "," or len(line) > full


def _is_next_item(line: str, following: str, unfinished: bool) -> bool:
    """Whether the lines are items of a list with no full stops: "Both high: 5", then "Both low: 2"."""
    if _PROFILE.match(following):
        return True
    if not unfinished and _LABELLED.search(line) and _LABELLED.search(following):
        return True
    if not (line[-1].isdigit() and following[0].isupper()):
        return False
    return bool(_BULLET.match(line)) or entry(following.split()[0].lower()).known


def _opens_sentence(line: str) -> bool:
    first = line.split()[0]
    return first.istitle() and _has_tag(first.lower(), _OPENING)


def _has_tag(word: str, tags: set[str]) -> bool:
    return any(tag in tags for tag, _, _ in find_tags([word]))
