"""The closed classes of words that the table reader knows, from `grammars/tables.yaml`."""

import re
from importlib.resources import files

import yaml

_CLASSES: dict[str, str] = yaml.safe_load(files("storymatrix.grammars").joinpath("tables.yaml").read_text("utf-8"))


def pattern(template: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """Compile a regular expression in which `<gain>` stands for any word of the class `gain`."""
    return re.compile(re.sub(r"(?<!\?P)<([a-z-]+)>", lambda name: _any_of(name[1]), template), flags)


def _any_of(name: str) -> str:
    return r"\b(?i:" + "|".join(word.strip() for word in _CLASSES[name].split(",")) + r")\b"


NUMBERED = pattern("<role>|(?P<any><caption>)")
