"""Marks game-theory terms in plain text, so that the page can explain them in place."""

import re
from collections.abc import Iterable
from importlib.resources import files

import yaml
from markupsafe import Markup

from storymatrix.presenting.document import plain

_MEANINGS: dict[str, str] = yaml.safe_load(files("storymatrix.web").joinpath("glossary.yaml").read_text("utf-8"))
_TERMS = re.compile("|".join(rf"\b({pattern})\b" for pattern in _MEANINGS), re.IGNORECASE)
_MARKED = Markup('<span class="term" tabindex="0" data-meaning="{}">{}</span>')


def explained_together(lines: Iterable[str]) -> list[Markup]:
    """Each line as HTML, with each term marked where it first appears."""
    unmarked = dict(enumerate(_MEANINGS.values(), start=1))
    result = []
    for line in map(plain, lines):
        pieces, done = [], 0
        for match in _TERMS.finditer(line):
            if meaning := unmarked.pop(match.lastindex or 0, None):
                pieces += [line[done : match.start()], _MARKED.format(meaning, match[0])]
                done = match.end()
        result.append(Markup().join([*pieces, line[done:]]))
    return result


def explained(text: str) -> Markup:
    return explained_together([text])[0]
