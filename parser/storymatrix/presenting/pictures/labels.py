"""Names and numbers cut to fit a picture."""

import textwrap
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from storymatrix.game.numbers import as_text, show

_LONGEST_NUMBER = 11


def name(text: str, longest: int = 24) -> str:
    """One line of at most `longest` characters, without those that XML forbids.

    A long name loses its middle, since names that begin alike are told apart by their ends.
    """
    line = " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs", "Cn") else c for c in text).split())
    tail = longest // 3
    return line if len(line) <= longest else f"{line[: longest - tail - 1].rstrip()}…{line[-tail:].lstrip()}"


def name_lines(text: str, longest: int = 20) -> list[str]:
    """A name on one line or two."""
    first, *rest = textwrap.wrap(name(text, 3 * longest), longest) or [""]
    return [first, name(" ".join(rest), longest)] if rest else [first]


def number(value: Fraction | None) -> str:
    """The exact number where it is short, and "?" where it is unknown."""
    if value is None:
        return "?"
    text = show(value)
    if len(text) > _LONGEST_NUMBER:
        text = f"≈{Decimal(value.numerator) / Decimal(value.denominator):.4g}"
    return text.replace("-", "\N{MINUS SIGN}")


def fraction(probability: Fraction) -> str:
    """A probability in a mix, as the working writes it."""
    text = as_text(probability)
    return text if len(text) <= _LONGEST_NUMBER else number(probability)


def spread(wanted: Sequence[float], gap: float, end: float) -> list[float]:
    """Positions from 0 to `end`, in the same order as `wanted` and near them, but at least `gap` apart."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    runs: list[tuple[float, int]] = []  # labels that touch: where the first stands, and how many they are
    for index in order:
        start, count = wanted[index], 1
        while runs and runs[-1][0] + runs[-1][1] * gap > start:
            before, more = runs.pop()
            start, count = (before * more + (start - more * gap) * count) / (more + count), more + count
            start = max(0, min(start, end - (count - 1) * gap))
        runs.append((start, count))
    placed = dict(zip(order, (start + i * gap for start, count in runs for i in range(count)), strict=True))
    return [placed[index] for index in range(len(wanted))]
