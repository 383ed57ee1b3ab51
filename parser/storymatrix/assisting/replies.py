"""Find the script in a chat model's reply, among its chatter, its thinking and its code fences."""

import re
from functools import cache

from storymatrix.assisting.prompting import guide
from storymatrix.result import Span
from storymatrix.script import is_script

_START = re.compile(r"(?m)^[ \t\ufeff]*+(?:(?P<fence>`{3,}+|~{3,}+)[ \t]*+\w*+\s*?$|[Pp]layers\b)")
_LINE = re.compile(r".*\n?")
# A line that is surely meant for the script, faulty or not. Leaving one out could change the game unnoticed.
_STATEMENT = re.compile(
    r"\s*+(?:\||#(?!#)|(?:also|then|if|otherwise|let|each|after|chance|repeat|end|unit|zero|constant|lower|as a|rows"
    r"|ranks|unknown)\b|.*(?:\bbecause [\"“]|: ?[-\d?(][-\d?(), /]*+$))"
)
_MOST_SCRIPTS = 40


def scripts_in(reply: str) -> list[Span]:
    """Where each different script stands. A reply that repeats the prompt has the guide's examples too."""
    thought = reply.rfind("</think>")
    found = {_words(reply[slice(*span)]): span for span in _scripts(reply, thought + 8 if thought >= 0 else 0)}
    return [span for words, span in found.items() if words not in _examples()] or [*found.values()]


def pasted_script(text: str) -> Span | None:
    """The script of a text that is plainly a reply, and neither a story nor a bare script."""
    fenced = "```" in text or "~~~" in text
    if not fenced and (not re.search(r'\bbecause ["“]', text) or is_script(text)):
        return None
    found = scripts_in(text)
    return found[0] if len(found) == 1 else None


def _words(script: str) -> str:
    return " ".join(script.split())


@cache
def _examples() -> set[str]:
    return {_words(guide()[slice(*span)]) for span in _scripts(guide(), 0)}


def _scripts(text: str, at: int) -> list[Span]:
    found = []
    for _ in range(_MOST_SCRIPTS):
        if not (start := _START.search(text, at)):
            break
        if start["fence"]:
            close = re.compile(rf"(?m)^[ \t]*+{start['fence']}").search(text, start.end())
            span, at = (start.end(), close.start() if close else len(text)), close.end() if close else len(text)
        else:
            span = start.start(), _end(text, start.start())
            at = start.end()
        if is_script(text[slice(*span)]):
            found.append(span)
            at = max(at, span[1])
    return found


def _end(text: str, start: int) -> int:
    """A script that has lost its fence runs to the end of the last paragraph that has a statement."""
    end, inside = start, True
    for line in _LINE.finditer(text, start):
        if line.start() > start and _START.match(text, line.start()) and not line[0].lstrip().startswith("P"):
            break
        inside = bool(line[0].strip()) and (inside or bool(_STATEMENT.match(line[0].rstrip()[:2_000])))
        end = line.end() if inside else end
    return end
