"""The stretches of a text that no sentence crosses, through hard line wraps, bullets and numbering."""

import re
from collections.abc import Iterator

from storymatrix.reading.cleaning.lexicon import entry, find_tags
from storymatrix.reading.result import Span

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


def _names(text: str, bullet: re.Match[str]) -> bool:
    """Whether what looks like a bullet in mid-line is a sign or an amount."""
    return bullet[0].strip() in "-–*>" and text[bullet.end() :].lstrip()[:1].isdigit()


def blocks(text: str) -> Iterator[Span]:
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


def after_bullets(text: str, start: int, end: int, opens_line: bool) -> int:
    """Where a sentence starts, past any bullets and numbering."""
    while (bullet := _BULLET.match(text, start, end)) and (opens_line or not _names(text, bullet)):
        start = bullet.end()
    return start
