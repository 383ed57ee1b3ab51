"""Turn a grid's entries into each player's gains."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.game.numbers import show
from storymatrix.reading.result import Span
from storymatrix.reading.tables.meaning import Meaning
from storymatrix.reading.tables.table import Cell
from storymatrix.reading.tables.tokens import Token


@dataclass(frozen=True)
class Convention:
    """How the entries of one table are to be taken."""

    players: tuple[str, str]
    meaning: Meaning
    factors: Mapping[str, int]
    first_names: tuple[str, ...] = ()
    """The names that worded cells use, the row player's first."""

    def cell(self, entry: Token, span: Span) -> Cell:
        sign = -1 if self.meaning.losses else 1
        gains = [a.value and a.value * (sign * self.factors.get(a.suffix, 1)) for a in entry.amounts]
        if len(gains) == 1:
            gains.append(None if gains[0] is None else self.meaning.total - gains[0])
        reverse = entry.names != self.first_names if entry.names else self.meaning.owner == 1
        row, column = reversed(gains) if reverse else gains
        outcome = " and ".join(
            f"{name} gets {_shown(gain)}" for name, gain in zip(self.players, (row, column), strict=True)
        )
        kind = f" ({self.meaning.losses})" if self.meaning.losses else ""
        return Cell((row, column), span, f"The entry is {' '.join(entry.text.split())}{kind}, so {outcome}")


def _shown(gain: Fraction | None) -> str:
    return "?" if gain is None else show(gain)
