"""YAML as lists, mappings and strings, measured before it is built."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

import yaml

from storymatrix.game.limits import MAX_CASE_FILE_DEPTH, MAX_CASE_FILE_VALUES, TooLargeError

_Base: Any = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


class _Loader(_Base):  # type: ignore[misc]
    """Every scalar stays text, so `No` is a strategy and `0.1` is exact. A repeated key is an error, not a loss."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping: dict[Hashable, Any] = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            ((key, _),) = Counter(key.value for key, _ in node.value).most_common(1)
            raise ValueError(f"line {node.start_mark.line + 1}: the key {key!r} appears more than once")
        return mapping


def _require_size(source: bytes) -> None:
    """Count values and levels on the event stream, an alias as much as what it stands for."""
    anchored: dict[str | None, tuple[int, int]] = {}  # the size and height of each anchored value
    opened: list[tuple[str | None, int]] = []  # each open collection's anchor, and the count where it began
    heights = [0]  # the greatest height so far inside the document and each open collection
    count = 0
    for event in yaml.parse(source, _Loader):
        height = 0
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            heights.append(0)
            count += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            height = heights.pop() + 1
            anchored[anchor] = count - start, height
        elif isinstance(event, yaml.AliasEvent):
            size, height = anchored.get(event.anchor, (1, 0))
            count += size
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 1000  # or an alias of a long text would be free
            anchored[event.anchor] = size, 0
            count += size
        heights[-1] = max(heights[-1], height)
        if len(opened) + height > MAX_CASE_FILE_DEPTH:
            raise TooLargeError(f"it is nested more than {MAX_CASE_FILE_DEPTH} levels deep")
        if count > MAX_CASE_FILE_VALUES:
            raise TooLargeError(f"it has more than {MAX_CASE_FILE_VALUES:,} values, counting what aliases repeat")


def load_yaml(source: bytes) -> object:
    """Raises `ValueError` with a one-line message, a `TooLargeError` past a limit."""
    try:
        _require_size(source)
        return yaml.load(source, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise ValueError(f"{line}not valid YAML: {error.problem}") from None
    except yaml.reader.ReaderError as error:
        raise ValueError(f"not UTF-8 text: {error.reason} at byte {error.position}; save it as UTF-8") from None
