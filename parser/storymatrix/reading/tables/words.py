"""The closed classes of words that the table reader knows, from `grammars/tables.yaml`."""

import re
from functools import cache
from typing import Any, cast

from storymatrix.reading.resources import data


def pattern(template: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """A regular expression in which `<gain>` stands for any word of the class `gain`."""
    return cast(re.Pattern[str], _Deferred(template, flags))


class _Deferred:
    """Compiles on first use: most texts hold no table, and need few of the patterns."""

    def __init__(self, template: str, flags: int) -> None:
        self._template, self._flags = template, flags

    def __getattr__(self, name: str) -> Any:
        source = re.sub(r"(?<!\?P)<([a-z-]+)>", lambda match: _classes()[match[1]], self._template)
        setattr(self, name, attribute := getattr(re.compile(source, self._flags), name))
        return attribute


@cache
def _classes() -> dict[str, str]:
    listed = data("tables.yaml")
    return {name: rf"\b(?i:{'|'.join(map(str.strip, words.split(',')))})\b" for name, words in listed.items()}


CHOICE = pattern("<choice>")
CUSTODY = pattern("<custody>")
FUNCTION = pattern("<function>")
ROLE = pattern("<role>")
SOLUTION = pattern("<solution>")
STAND_IN = pattern("<stand-in>")
