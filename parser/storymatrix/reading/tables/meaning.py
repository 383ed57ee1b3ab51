"""What the prose says that the entries are: whose, gains or losses, in which order and in what unit."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.reading.tables.amounts import SCALES
from storymatrix.reading.tables.descriptions import Meaning, descriptions
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.losses import PRISON, check_both_lose, read_losses
from storymatrix.reading.tables.owner import read_owner
from storymatrix.reading.tables.pair_order import check_singles, read_corners, read_order
from storymatrix.reading.tables.players import Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.totals import shared_whole, stated_total
from storymatrix.reading.tables.turns import first_mover
from storymatrix.reading.tables.words import pattern

_ACCUSED = pattern("<custody>|<accused>")
_UNIT = pattern(
    r"(?:\bin |\()(?:units of )?(?P<before>[$£€₹]|Rs\.? ?)? ?(?P<scale>thousand|lakh|million|crore|billion|'?000|m\b"
    r"|bn\b|k\b)?s?"
    r"(?: of)? ?(?P<what>dollars|rupees|euros|pounds|years|months|points|minutes|hours|percent(?:age points)?\b|%"
    r"|[$£€₹]|Rs\b)?"
)
_UNIT_NAMES = {"dollars": "$", "rupees": "₹", "rs": "₹", "euros": "€", "pounds": "£", "percent": "%"}


@dataclass(frozen=True)
class Printed:
    """What the table itself shows."""

    grid: Grid
    labels: Sequence[str]
    numbers: Sequence[Fraction]
    unit: str | None
    losses: str
    """What the entries are, where their headings show that less is better."""


def meaning_of(prose: Sequence[Sentence], seats: Seats, printed: Printed) -> Meaning:
    described = list(descriptions(prose, seats, printed.labels))
    stated = next(filter(None, (_unit(words) for _, words in described)), None)
    meaning = Meaning(unit=stated if stated and (printed.unit or "") in stated else printed.unit)
    grid, numbers = printed.grid, printed.numbers
    if grid.first_owner is not None:
        meaning.owner = grid.first_owner
    elif grid.upper_side is not None and not grid.cell_names:
        read_corners(meaning, described, grid.upper_side, (grid.start, grid.end))
    elif grid.has_pairs:
        read_order(meaning, described, first_mover(prose, seats))
    else:
        check_singles(meaning, described)
        described = read_owner(meaning, described, seats)
        meaning.total = stated_total(prose, described, numbers) or shared_whole(meaning, prose, numbers)
    if grid.has_pairs and not grid.has_constant_sum:
        check_both_lose(meaning, described)
    context = " ".join([*printed.labels, *seats.names, *(sentence.text for sentence in prose)])
    if max(numbers, default=0) <= 0:
        # Losses that are printed with a minus sign are not reversed again.
        meaning.losses = meaning.losses if meaning.owner == 1 else ""
    elif printed.losses:
        meaning.losses = printed.losses
    elif printed.unit in ("years", "months") and min(numbers) >= 0 and _ACCUSED.search(context):
        meaning.losses = PRISON
    else:
        read_losses(meaning, described, prose, numbers)
    if meaning.losses and meaning.total:
        # Parts of a burden add up to its negative; a chance of loss is the rival's chance of gain.
        meaning.total = -meaning.total if stated_total(prose, [], numbers) else Fraction(0)
    if meaning.losses == PRISON and not meaning.unit:
        meaning.unit = next((unit for unit in ("years", "months") if unit in context.lower()), None)
    return meaning


def _unit(words: str) -> str | None:
    for match in _UNIT.finditer(words):
        scale = (match["scale"] or "").lower().replace("'", "").replace("000", "k")
        what = (match["what"] or match["before"] or "").lower().strip(". ")
        if (scale or what) and not words[match.end() : match.end() + 1].isalnum():
            what, scale = _UNIT_NAMES.get(what, what), SCALES[scale][1] if scale else ""
            return " ".join(filter(None, (what, scale) if len(what) == 1 else (scale, what)))
    return None
