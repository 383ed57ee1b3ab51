"""JSON laid out for people: a line for each field, and for each row of a matrix."""

import json

from pydantic_core import to_json

_MOST_BYTES_LAID_OUT = 100_000  # nobody reads more, and indenting a deep tree multiplies its size


def _fits_a_line(value: object, levels: int = 2) -> bool:
    if isinstance(value, list):
        return levels > 0 and all(_fits_a_line(item, levels - 1) for item in value[:1])
    return not (isinstance(value, dict) and value)


def _laid_out(value: object, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and value:
        fields = (f"{inner}{_laid_out(key, '')}: {_laid_out(item, inner)}" for key, item in value.items())
        return "{\n" + ",\n".join(fields) + f"\n{indent}}}"
    if isinstance(value, list) and not _fits_a_line(value):
        return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)


def render(data: object) -> bytes:
    """`data` is a model, or a dict of them."""
    compact = to_json(data)
    return (compact if len(compact) > _MOST_BYTES_LAID_OUT else _laid_out(json.loads(compact), "").encode()) + b"\n"
