"""The options that a `chooses` line offers at a point of the game, and their probabilities."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from storymatrix.game import limits
from storymatrix.result import Span
from storymatrix.script.expressions import Terms
from storymatrix.script.faults import Fault, too_large
from storymatrix.script.operations import Term, constant
from storymatrix.script.statements import whole, written
from storymatrix.script.syntax import Choose, Expression, Item, Name, Number, Operation, Place, Range, Rational
from storymatrix.script.values import NATURE, Chosen, Option, Unknown, Value, labelled, worth


class Offer(NamedTuple):
    options: Sequence[Option]
    labels: tuple[str, ...]
    odds: Sequence[Rational | None]  # empty for a player; None where not known


class Menus:
    """The compiled menus of one line, for one chooser."""

    def __init__(self, choose: Choose, seat: int, place: Place, terms: Terms) -> None:
        self.seat, self.place, self._terms = seat, place, terms
        self._used: list[Term] = []
        self.names = [menu.name.text if menu.name else "" for menu in choose.menus]
        if len(self.names) > 1 and (seat == NATURE or "" in self.names or len(set(self.names)) < len(self.names)):
            suggestion = "Put commas between options, or write: each chooses show from 1, 2 and guess from 1, 2"
            raise Fault("unread", "`and` joins a player's choices that have names of their own.", place, suggestion)
        self._menus = [[self._item(item) for item in menu.items] for menu in choose.menus]
        items = [item for menu in choose.menus for item in menu.items]
        self._odds = [self._probability(item.odds) for item in items if isinstance(item, Item) and item.odds]
        if self._odds and seat != NATURE:
            suggestion = 'A name with spaces goes in double quotes, as in "Plan 1".'
            raise Fault("unread", "Only chance has a number after an option, as its probability.", place, suggestion)
        if 0 < len(self._odds) < len(items):
            raise Fault("missing", "Some options have no probability.", place, "Give one for all of them, or for none.")
        self.attributes = {name.text for item in items if isinstance(item, Item) for name, _ in item.attributes}
        self.fixed = all(term.fixed for term in self._used)
        self.cost = sum(term.cost for term in self._used)
        self._offer: Offer | None = None

    def offer(self, chosen: Chosen) -> Offer:
        if self._offer is None or not self.fixed:
            menus = [self._options(menu, chosen) for menu in self._menus]
            options = menus[0] if len(menus) == 1 else self._combinations(menus)
            labels = tuple(option.label for option in options)
            if len(set(labels)) < len(labels):
                raise Fault("conflict", "An option is listed twice.", self.place, "Rename or delete one.")
            self._offer = Offer(options, labels, self._chances(len(labels), chosen))
        return self._offer

    def _options(self, menu: Sequence[Callable[[Chosen], list[Option]]], chosen: Chosen) -> list[Option]:
        options: list[Option] = []
        for item in menu:
            options += item(chosen)
            self._require_few(len(options))
        return options

    def _require_few(self, count: int) -> None:
        if count > limits.MAX_TREE_NODES:
            raise too_large("The choice", limits.MAX_TREE_NODES, "options", self.place)

    def _combinations(self, menus: list[list[Option]]) -> list[Option]:
        self._require_few(prod(map(len, menus)))
        options = []
        for picks in product(*menus):
            parts = list(zip(self.names, picks, strict=True))
            inner = [attribute for pick in picks for attribute in pick.attributes]
            options.append(Option(", ".join(f"{name} {pick.label}" for name, pick in parts), None, (*parts, *inner)))
        return options

    def _chances(self, count: int, chosen: Chosen) -> list[Rational | None]:
        if not self._odds:
            return [Fraction(1, count) for _ in range(count)] if self.seat == NATURE else []
        odds: list[Rational | None] = []
        for term in self._odds:
            try:
                odds.append(worth(term.value(chosen, 0), self.place))
            except Unknown:
                odds.append(None)
        known = [each for each in odds if each is not None]
        if min(known, default=0) < 0:
            raise Fault("conflict", "A probability cannot be negative.", self.place, "Correct it.")
        if len(known) == count and (total := sum(known)) != 1:
            message = f"The probabilities add up to {written(total)}, not 1."
            raise Fault("conflict", message, self.place, "Correct them. Write a third as 1/3.")
        return odds

    def _term(self, node: Expression) -> Term:
        self._used.append(self._terms.term(node, self.place))
        if self.seat == NATURE and self._used[-1].pronoun:
            raise Fault("unread", "Chance has no `me` or `other`.", self.place.of(node.span), "Name the player.")
        return self._used[-1]

    def _probability(self, node: Expression) -> Term:
        return constant(Fraction(node.value, 100)) if isinstance(node, Number) and node.percent else self._term(node)

    def _number(self, node: Expression) -> Callable[[Chosen], Rational]:
        term, span = self._term(node), self.place.of(node.span)
        return lambda chosen: _made(term.value(chosen, max(self.seat, 0)), span)

    def _item(self, item: Item | Range) -> Callable[[Chosen], list[Option]]:
        if isinstance(item, Range):
            first, last, step = (self._number(node) for node in (item.first, item.last, item.step or Number(1, (0, 0))))
            return lambda chosen: self._range(first(chosen), last(chosen), step(chosen))
        match item.label:
            case Operation("-", (Number(), Number()), span):
                suggestion = 'Write a range as 1 to 5, and a name with signs in double quotes, as in "1-5".'
                raise Fault("ambiguous", "This could be a range or a difference.", self.place.of(span), suggestion)
        label = item.label.text if isinstance(item.label, Name) else self._number(item.label)
        stated = self._number(item.worth) if item.worth else None
        attributes = [(name.text, self._attribute(value)) for name, value in item.attributes]

        def options(chosen: Chosen) -> list[Option]:
            option = labelled(label) if isinstance(label, str) else _numbered(label(chosen))
            has = tuple((name, value(chosen)) for name, value in attributes)
            return [Option(option.label, stated(chosen) if stated else option.worth, has)]

        return options

    def _attribute(self, node: Expression) -> Callable[[Chosen], Value]:
        return (lambda _chosen: labelled(node.text)) if isinstance(node, Name) else self._number(node)

    def _range(self, first: Rational, last: Rational, step: Rational) -> list[Option]:
        if not step:
            raise Fault("conflict", "A step of 0 never reaches the end of the range.", self.place, "Correct the step.")
        count = (last - first) // step + 1
        self._require_few(count)
        return [_numbered(first + k * step) for k in range(max(count, 0))]


def _numbered(number: Rational) -> Option:
    return Option(written(whole(number)), whole(number))


def _made(value: Value, span: Span) -> Rational:
    if (number := worth(value, span)) is None:
        message = "This depends on a choice that has not been made."
        raise Fault("missing", message, span, "Put that choice first, or guard this line with `if`.")
    return number + 0
