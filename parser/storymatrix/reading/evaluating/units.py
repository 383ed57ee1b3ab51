"""Put all of a story's amounts on one scale, and name its unit."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.reading import messages
from storymatrix.reading.cleaning.amounts import SCALES, TIMES, factor
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.symbols import leaves
from storymatrix.reading.terms import Picked, Rule, Symbol, Worth
from storymatrix.reading.tokens import Amount


@dataclass(frozen=True)
class Units:
    name: str | None
    unit: str
    divisor: Fraction  # the size of the unit that payoffs are given in
    inheriting: frozenset[Amount]  # bare numbers that are on the scale of the rest
    pot: Amount | None  # what shares are shares of

    @property
    def whole(self) -> Fraction | None:
        """What there is to share, in absolute size."""
        return self.size(self.pot) if self.pot else Fraction(100) if self.unit == "%" else None

    def size(self, amount: Amount | Symbol) -> Fraction:
        if isinstance(amount, Symbol):
            if self.whole is None or amount.name != "whole":
                raise messages.unread("value", amount.words)
            return self.whole
        if amount in self.inheriting:
            return amount.value * self.divisor
        if self.pot and amount is not self.pot and _is_share(amount):
            return amount.value / (100 if amount.unit == "%" else 1) * self.size(self.pot)
        return amount.value * factor(amount)


def _is_share(amount: Amount) -> bool:
    return amount.unit == "%" or (
        not amount.unit
        and amount.scale == 1
        and 0 < amount.value < 1
        and bool(amount.words)
        and not amount.words[0].word.startswith(("0.", "."))
    )


def needs_pot(rules: Sequence[Rule]) -> bool:
    """Whether payoffs are told as parts of something: all of it, an even split, or per cents beside money."""
    symbols = [leaf for rule in rules if rule.value for leaf in leaves(rule.value) if isinstance(leaf, Symbol)]
    amounts = [rule.value for rule in rules if isinstance(rule.value, Amount) and rule.value.value]
    if any(map(_is_share, amounts)) and any(amount.unit not in ("", "%") or amount.scale > 1 for amount in amounts):
        return True
    if any(amount.unit == "%" for amount in amounts):
        return not all("REST" in symbol.words[0].tags for symbol in symbols)
    return bool(symbols) or any(rule.kind == "split" for rule in rules)


def units(rules: Sequence[Rule], board: Board, framing: Framing, pot: Amount | None) -> Units:
    amounts = _amounts(rules, board, pot)
    stated = [amount for amount in amounts if amount.unit or amount.scale > 1]
    _check_kinds(stated)
    _check_commas(amounts)
    unstated = set(amounts) - set(stated)
    plain = [rule.value for rule in rules if isinstance(rule.value, Amount) and rule.value in unstated]
    inheriting = frozenset(amount for amount in plain if abs(amount.value) < 1000)
    factors = {factor(amount) for amount in stated} | {Fraction(1) for amount in plain if amount not in inheriting}
    declared = {Fraction(framing.unit.scale)} - {1} if framing.unit and stated else set()  # "in thousands"
    if inheriting and len(factors | declared) > 1:
        raise messages.unread("unit", min(inheriting, key=lambda amount: amount.words[0].at).words)
    if len(factors) > 1 and max(factors) > 100 and all(isinstance(rule.value, Amount | None) for rule in rules):
        _check_spread([amount for amount in (*stated, *plain) if amount not in inheriting])
    timed = stated and stated[0].unit in TIMES
    divisor = Counter(map(factor, stated)).most_common(1)[0][0] if timed else min(factors, default=Fraction(1))
    named = [amount for amount in stated if amount.unit]
    model = next((amount for amount in named if factor(amount) == divisor), named[0] if named else framing.unit)
    unit = model.unit if model else ""
    scale = int(divisor) if divisor > 1 else framing.unit.scale if framing.unit and not stated else 1
    return Units(_name(unit, scale, amounts), unit, divisor, inheriting, pot)


def _amounts(rules: Sequence[Rule], board: Board, pot: Amount | None) -> list[Amount]:
    """Those that payoffs are made of."""
    values = [leaf for rule in rules if rule.value for leaf in leaves(rule.value)]
    for worth in [leaf for leaf in values if isinstance(leaf, Worth)]:
        values += worth.amounts if worth.menu is None else [o.worth for o in board.menus[worth.menu].options if o.worth]
    amounts = [leaf for leaf in values if isinstance(leaf, Amount) and leaf.value and not (pot and _is_share(leaf))]
    amounts += [pot] if pot else []
    if any(isinstance(leaf, Picked) for leaf in values) and not any(amount.unit for amount in amounts):
        amounts += [option.amount for menu in board.menus for option in menu.options if option.amount]
    return amounts


def _name(unit: str, scale: int, amounts: Sequence[Amount]) -> str | None:
    """Like "₹ lakh", "years" and "thousand votes"."""
    nouns = {amount.noun for amount in amounts if amount.noun.endswith("s") and not amount.unit}
    words = [unit + "s" * (unit in TIMES), *(word for word, size in SCALES.items() if size == scale)]
    words += nouns if len(nouns) == 1 and not unit else ()
    return " ".join(filter(None, words)) or None


def _check_spread(amounts: Sequence[Amount]) -> None:
    """Beside "$5 million", a "$3" has probably lost its scale."""
    sizes = {amount: abs(amount.value) * factor(amount) for amount in amounts}
    if max(sizes.values()) > 20_000 * min(filter(None, sizes.values())):
        raise messages.unread("unit", min(sizes, key=sizes.__getitem__).words)


def _check_commas(amounts: Sequence[Amount]) -> None:
    """Beside "2,5", both "1,500" and "1.500" could be one and a half or fifteen hundred."""
    if any(token.word == "," for amount in amounts for token in amount.words):
        for amount in amounts:
            if any(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", token.word) for token in amount.words):
                raise messages.decimal_comma(amount.words)


def _check_kinds(amounts: Sequence[Amount]) -> None:
    """Dollars, per cents and years do not convert into each other, nor weeks or days into months."""
    times = {amount.unit: amount for amount in amounts if amount.unit in TIMES}
    if (short := times.keys() - {"year", "month"}) and ("month" in times or {"year", "week"} <= times.keys()):
        raise messages.unread("unit", times[min(short)].words)
    small_change = {"cents": "$€", "paise": "₹", "pence": "£"}
    kinds = [
        (amount, "time" if amount.unit in TIMES else small_change.get(amount.unit, amount.unit))
        for amount in amounts
        if amount.unit
    ]
    for amount, kind in kinds:
        if kind not in kinds[0][1] and kinds[0][1] not in kind:
            raise messages.unread("unit", amount.words)
