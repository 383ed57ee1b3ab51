"""Put a story's amounts on one scale, and name the unit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from storymatrix.reading.prose.outcomes import WIN, Rule
from storymatrix.reading.text import Amount
from storymatrix.reading.text.amounts import HUNDREDTHS, SCALES, TIMES

_BARE = Amount(0, 0, Fraction(0))
_WRITTEN_IN_FULL = 1_000  # beside "$2 million", a number this large has no scale left out


def _size(amount: Amount) -> Fraction:
    """How many whole units one of it is."""
    return SCALES.get(amount.scale, 1) / TIMES.get(amount.unit, Fraction(100 if amount.unit in HUNDREDTHS else 1))


def _family(amount: Amount) -> str:
    return "time" if amount.unit in TIMES else "" if amount.unit in HUNDREDTHS else amount.unit


def one_scale(amounts: Sequence[Amount]) -> tuple[list[Fraction], str] | None:
    """A factor for each amount, and the unit that results. None if they are not on one footing."""
    stated = [amount for amount in amounts if amount.value and (amount.unit or amount.scale)]
    if len({_family(amount) for amount in stated} - {""}) > 1:
        return None
    if not stated:
        return [Fraction(1)] * len(amounts), ""
    counts = Counter(map(_size, stated))
    common = max(counts, key=lambda size: (counts[size], size))
    model = next(amount for amount in stated if _size(amount) == common)
    scaled = any(amount.scale for amount in stated)
    factors, size = [], _size(stated[0])
    for amount in amounts:
        small = scaled and not amount.scale and 0 < abs(amount.value) < _WRITTEN_IN_FULL
        if small and amount.unit and amount.unit not in HUNDREDTHS:
            return None  # "$5 million" beside "$3"
        bare = not amount.unit and not amount.scale and (small or not scaled)
        size = size if bare or not amount.value else _size(amount)
        factors.append(size / common)
    unit = model.unit or next((amount.unit for amount in stated if _family(amount)), "")
    return factors, f"{unit}{'s' * (unit in TIMES)} {model.scale}".strip()


def common_worths(worths: Sequence[Amount | None]) -> tuple[Fraction | None, ...]:
    """The options' numbers, on one scale if they can be."""
    scale = one_scale([worth for worth in worths if worth])
    factors = iter(scale[0] if scale else [Fraction(1)] * len(worths))
    return tuple(worth.value * next(factors) if worth else None for worth in worths)


def scaled(
    rules: Sequence[Rule], written: Sequence[Amount | None], worths: Sequence[Amount | None]
) -> tuple[list[Rule], str | None]:
    """The rules on one scale, and its unit; None if they have none. A computed amount has the unit of the options."""
    numbers = [worth for worth in worths if worth]
    model = max(
        numbers,
        key=lambda worth: sum(_size(worth) == _size(each) for each in numbers) + _size(worth) / 10**15,
        default=_BARE,
    )
    amounts = [
        replace(model, value=Fraction(1)) if isinstance(rule.value, str) and rule.value != WIN else amount or _BARE
        for rule, amount in zip(rules, written, strict=True)
    ]
    rules = [replace(rule, unit=amount.unit) for rule, amount in zip(rules, amounts, strict=True)]
    counted = any(rule.role == "units" for rule in rules)
    sums = [at for at, rule in enumerate(rules) if rule.role not in ("odds", "units")]
    scale = one_scale([amounts[at] for at in sums])
    if not scale:
        return rules, None
    factors = dict(zip(sums, scale[0], strict=True))
    if counted and (
        len(set(scale[0])) > 1
        or any(amount.scale for amount, rule in zip(amounts, rules, strict=True) if rule.role == "units")
    ):
        factors = {at: _size(amount) for at, amount in enumerate(amounts) if amount.unit not in TIMES}
        scale = [], next((_family(amounts[at]) for at in sums), "")
    return [replace(rule, factor=rule.factor * factors.get(at, 1)) for at, rule in enumerate(rules)], scale[1]
