"""Numbers, lists and formulas as the working writes them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from storymatrix.game.numbers import as_text, in_prose, rounded, show, with_unit
from storymatrix.game.plans import listed

MOST_LISTED = 12
_LONGEST_EXACT = 10**15
_LONGEST_IN_PROSE = 10**4
_PRONOUNS = {"i": ("me", "my"), "we": ("us", "our"), "you": ("you", "your")}


def listing(items: Sequence[str], joiner: str = "and") -> str:
    """Items as "a, b and c", cut short where there are many."""
    if len(items) > MOST_LISTED:
        items = [*items[: MOST_LISTED - 2], f"{len(items) - MOST_LISTED + 2:,} more"]
    return listed(items, joiner)


def counted(count: int, one: str, many: str) -> str:
    return f"one {one}" if count == 1 else f"{count:,} {many}"


def whom(player: str) -> str:
    return _PRONOUNS.get(player.lower(), (player,))[0]


def whose(player: str) -> str:
    return _PRONOUNS.get(player.lower(), ("", f"{player}'s"))[1]


def sentence(text: str) -> str:
    """Start with a capital where `whose` gave a pronoun. A name keeps its own case."""
    return text[0].upper() + text[1:] if text.startswith(("my ", "our ", "your ", "you ")) else text


def _readable(number: Fraction) -> bool:
    return number.denominator < _LONGEST_EXACT


def number(value: Fraction) -> str:
    """The exact number, or a decimal near it where the fraction is too long to read."""
    return show(value) if _readable(value) else f"about {rounded(value)}"


def equals(value: Fraction) -> str:
    """The end of an equation, with a decimal beside a fraction: "= 5", "= 7/5 = 1.4", "= 17/13 ≈ 1.308"."""
    if value.denominator == 1:
        return f"= {as_text(value)}"
    if "/" not in (decimal := show(value)):
        return f"= {as_text(value)} = {decimal}"
    return f"= {as_text(value)} ≈ {rounded(value)}" if _readable(value) else f"≈ {rounded(value)}"


def amount(value: Fraction, unit: str | None) -> str:
    """A payoff in the story's unit: "₹1.4 lakh", or "17/13 (about 1.308)"."""
    if "/" not in (exact := show(value)):
        return in_prose(exact, unit)
    near = f"about {in_prose(rounded(value), unit)}"
    return f"{with_unit(exact, unit)} ({near})" if value.denominator < _LONGEST_IN_PROSE else near


def percent(probability: Fraction) -> str:
    share = 100 * probability
    if (share * 100).denominator == 1:
        return f"{show(share)}%"
    if not Fraction(1, 100) < share < Fraction(9995, 100):
        return "almost 100%" if share > 50 else "under 0.01%"
    return f"about {rounded(share, 1)}%"


def chance(probability: Fraction) -> str:
    """A probability with its percentage beside it: "1/5 (20%)"."""
    if probability.denominator == 1:
        return as_text(probability)
    if _readable(probability):
        return f"{as_text(probability)} ({percent(probability)})"
    return percent(probability) if probability > Fraction(1, 10_000) else f"about {rounded(probability)}"


def vector(values: Iterable[Fraction]) -> str:
    return f"({', '.join(map(number, values))})"


def probabilities(mix: Iterable[Fraction]) -> str:
    return f"({', '.join(map(as_text, mix))})"


def mixture(names: Sequence[str], mix: Sequence[Fraction]) -> str:
    """What is played: "Left", or "Left with probability 2/5 (40%) and Right with 3/5 (60%)"."""
    used = [(name, p) for name, p in zip(names, mix, strict=True) if p]
    if len(used) == 1:
        return used[0][0]
    return listing([f"{name} with {'' if k else 'probability '}{chance(p)}" for k, (name, p) in enumerate(used)])


def operand(value: Fraction) -> str:
    """A number inside a formula, in brackets if it is negative or a fraction."""
    text = show(value)
    return f"({text})" if value < 0 or "/" in text else text


def linear(terms: Iterable[tuple[Fraction, str]]) -> str:
    """A sum of coefficients times symbols, such as "3p - (1 - p)". A constant has the symbol ""."""
    text = ""
    for coefficient, symbol in terms:
        if coefficient:
            size = abs(coefficient)
            term = (symbol if size == 1 else operand(size) + symbol) if symbol else show(size)
            text += f" {'-' if coefficient < 0 else '+'} {term}" if text else "-" * (coefficient < 0) + term
    return text or "0"
