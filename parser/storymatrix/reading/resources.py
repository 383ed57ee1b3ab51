"""The files of `grammars/`, which are installed as package data."""

from importlib.resources import files
from typing import Any

import yaml


def text(name: str) -> str:
    return files("storymatrix.grammars").joinpath(name).read_text(encoding="utf-8")


def data(name: str) -> Any:
    return yaml.load(text(name), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
