"""Find the script in a chat model's reply, among its chatter, its thinking and its code fences."""

import re
from functools import cache
from importlib.resources import files

from storymatrix.game.limits import MAX_TEXT_CHARACTERS
from storymatrix.result import Assumption, Reading, Span
from storymatrix.script import compile_script, is_script

MARK = "# Restated by a language model"  # opens the script, and so stays with it when it is copied or saved
_UNCHECKED = "A language model restated the question as this script. Without the question, nothing was checked."
_START = re.compile(r"(?m)^[ \t\ufeff]*+(?:(?P<fence>`{3,}+|~{3,}+)[ \t]*+\w*+\s*?$|[Pp]layers\b)")
_LINE = re.compile(r".*\n?")
# A line that is surely meant for the script, faulty or not. Leaving one out could change the game unnoticed.
_STATEMENT = re.compile(
    r"\s*+(?:\||#(?!#)|(?:also|then|if|otherwise|let|each|after|chance|repeat|end|unit|zero|constant|lower|as a|rows"
    r"|ranks|unknown)\b|.*(?:\bbecause [\"“]|: ?[-\d?(][-\d?(), /]*+$))"
)
_FENCES = re.compile(r"[\s\ufeff]*+(?:(?:`{3,}+|~{3,}+)[ \t]*+\w*+\s*+){0,2}")
_MOST_SCRIPTS = 40


@cache
def guide() -> str:
    """docs/scripts.md, which is installed with the package."""
    return files("storymatrix.docs").joinpath("scripts.md").read_text(encoding="utf-8")


def read_script(text: str, row_player: str | None) -> Reading | None:
    """The reading of a script, bare or in a reply, which says if a model wrote it. None for any other text."""
    if not is_script(script := without_chatter(text)):
        return None
    reading = compile_script(script, row_player)
    if reading.script is None or (script is text and MARK not in text):
        return reading
    script = reading.script if script is text else f"{MARK}\n" * (MARK not in script) + f"{reading.script.strip()}\n"
    notes = Assumption(code="restated", message=_UNCHECKED), *reading.assumptions
    return reading.model_copy(update={"script": script, "assumptions": notes})


def scripts_in(reply: str) -> list[Span]:
    """Where each different script stands. A reply that repeats the prompt has the guide's examples too."""
    thought = reply.rfind("</think>")
    found = {_words(reply[slice(*span)]): span for span in _scripts(reply, thought + 8 if thought >= 0 else 0)}
    return [span for words, span in found.items() if words not in _examples()] or [*found.values()]


def without_chatter(text: str) -> str:
    """A pasted reply with all but its script blanked out, so that spans still hold. Any other text is unchanged."""
    fenced = "```" in text or "~~~" in text
    if len(text) > MAX_TEXT_CHARACTERS or not (fenced or (re.search(r'\bbecause ["“]', text) and not is_script(text))):
        return text
    if len(found := scripts_in(text)) != 1:
        return text
    start, end = found[0]
    if _FENCES.fullmatch(text[:start] + text[end:]):  # a fence alone does not show that a model wrote it
        return text
    return re.sub(r"[^\r\n]", " ", text[:start]) + text[start:end]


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
