"""The typed tree of a script. A span within a statement counts from the start of its line."""

from fractions import Fraction
from typing import Literal, NamedTuple

from storymatrix.result import Span

Rational = int | Fraction  # whole numbers stay ints, which are much quicker


class Number(NamedTuple):
    value: Rational
    span: Span
    percent: bool = False


class Name(NamedTuple):
    text: str
    span: Span
    quoted: bool = False


class Owned(NamedTuple):
    """`Ann's bid`. The owner of `my bid` is `me`."""

    owner: Name
    name: Name
    span: Span


class Operation(NamedTuple):
    """An operator or function in its plain spelling. Brackets are "()", and a payoff not yet known is "?"."""

    operator: str
    operands: tuple["Expression", ...]
    span: Span


Expression = Number | Name | Owned | Operation


class Item(NamedTuple):
    """One option: `Dime = 10`, `High 1/4` or `Ace [colour = Red]`."""

    label: Expression
    worth: Expression | None = None
    attributes: tuple[tuple[Name, Expression], ...] = ()
    odds: Expression | None = None


class Range(NamedTuple):
    first: Expression
    last: Expression
    step: Expression | None


class Menu(NamedTuple):
    name: Name | None
    items: tuple[Item | Range, ...]


class Choose(NamedTuple):
    """Several menus make one choice of all their combinations."""

    who: Name
    menus: tuple[Menu, ...]
    secret: bool = False
    infoset: str | None = None
    test: Expression | None = None
    then: bool = False
    after: tuple[Expression, ...] = ()


class Learn(NamedTuple):
    who: Name
    facts: tuple[Expression, ...]
    test: Expression | None = None
    then: bool = False


class Clause(NamedTuple):
    """`payee gets amount` or `payer pays payee amount`. In a plain list, the place of an amount gives its payee."""

    amount: Expression
    payee: Name | None = None
    payer: Name | None = None


class Rule(NamedTuple):
    clauses: tuple[Clause, ...]
    because: str | None = None
    path: tuple[Expression, ...] = ()
    test: Expression | None = None
    kind: Literal["plain", "also", "otherwise"] = "plain"


class Let(NamedTuple):
    name: Name
    owner: Name | None
    value: Expression


class Repeat(NamedTuple):
    times: Number
    until: Expression | None


class Setting(NamedTuple):
    """A line about the whole game, such as `players`, `unit` or `ranks`; also the `end` of a `repeat`."""

    word: str
    names: tuple[Name, ...] = ()
    amount: Expression | None = None


class Header(NamedTuple):
    columns: tuple[Name, ...]


class Row(NamedTuple):
    label: Name
    cells: tuple[tuple[Rule, Span], ...]


Statement = Choose | Learn | Rule | Let | Repeat | Setting | Header | Row


class Place(NamedTuple):
    """Where a line stands in the script, without the space around it."""

    start: int
    end: int

    def of(self, span: Span) -> Span:
        return self.start + span[0], self.start + span[1]


Script = list[tuple[Statement, Place]]
