"""The closed classes of words that tell a table's labels from its captions. They are in `grammars/tables.yaml`."""

import re
from functools import cache

from storymatrix.reading.resources import data

_CLASSES = data("tables.yaml")["layout"]


def either(name: str) -> str:
    return "(?i:" + "|".join(_CLASSES[name].split(", ")) + ")"


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){either(name)}(?!\w)")


def is_a(name: str, text: str) -> bool:
    return bool(_pattern(name).fullmatch(text))


def holds(name: str, text: str) -> re.Match[str] | None:
    return _pattern(name).search(text)
