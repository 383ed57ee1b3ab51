"""Compile the payoff rules and tables, and find those that bear on an outcome."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from storymatrix.result import ProblemCode
from storymatrix.script import syntax
from storymatrix.script.expressions import Terms
from storymatrix.script.faults import Fault, Faults
from storymatrix.script.names import EACH, PERSONAL, Names, require_names
from storymatrix.script.operations import Term
from storymatrix.script.playing import Play
from storymatrix.script.syntax import Header, Item, Name, Number, Place, Rational, Repeat, Row, Script, Setting

Path = tuple[str, ...]


class Clause(NamedTuple):
    amount: Term
    payee: int
    payer: int | None


class Rule(NamedTuple):
    clauses: list[Clause]
    test: Term | None
    kind: str
    in_turn: bool  # it is tried with each player as `me`; otherwise `me` is whoever is paid
    because: str | None
    place: Place

    @property
    def cost(self) -> int:
        return sum(clause.amount.cost + 2 for clause in self.clauses) + (self.test.cost if self.test else 0)


@dataclass
class Book:
    """The rules of the whole game, or those of each round of a `repeat`."""

    row: int
    general: list[Rule] = field(default_factory=list)
    paths: dict[Path, list[Rule]] = field(default_factory=dict)
    cells: dict[Path, list[Rule]] = field(default_factory=dict)
    only_also: bool = True
    numbers: dict[Place, tuple[Rational, ...]] = field(default_factory=dict)  # of each cell that holds nothing else
    used: set[Place] = field(default_factory=set)

    @property
    def empty(self) -> bool:
        return not (self.general or self.paths or self.cells)

    def bearing_on(self, play: Play) -> list[Rule]:
        found: list[Rule] = []
        if self.paths:
            for length in range(1, len(play.path) + 1):
                found += self.paths.get(play.path[:length], ())
        if self.cells:
            last = {pick.seat: label for pick, label in zip(play.picks, play.path, strict=True)}
            found += self.cells.get((last.get(self.row, ""), last.get(1 - self.row, "")), ())
        self.used.update(rule.place for rule in found)
        return found + self.general

    def idle(self) -> Iterator[Fault]:
        for path, rules in (*self.paths.items(), *self.cells.items()):
            if rules[0].place not in self.used:
                yield astray(path, rules[0].place)

    def take_in_either_order(self, ends: Sequence[Play]) -> None:
        """In a matrix, paths may name the two choices the other way round, if they all do."""
        outcomes = {play.path for play in ends}
        if not outcomes.issuperset(self.paths) and outcomes.issuperset(path[::-1] for path in self.paths):
            self.paths = {path[::-1]: rules for path, rules in self.paths.items()}


def astray(path: Path, place: Place) -> Fault:
    suggestion = "List the choices in the order in which they are made, or delete the line."
    return Fault("conflict", f"The game never reaches {', '.join(path)}.", place, suggestion)


def row_seat(names: Names) -> int:
    rows = names.settings.get("rows")
    return names.who(rows[0].names[0], rows[1]) if rows else 0


def table_choices(script: Script, names: Names) -> Script:
    """The script, with the `chooses` lines that its first table implies if it has none."""
    start = next((k for k, (statement, _) in enumerate(script) if isinstance(statement, Header)), None)
    if start is None:
        return script
    header, place = script[start]
    if len(names.players) != 2:
        raise Fault("conflict", "A table is for two players.", place, "Write a rule for each outcome instead.")
    if names.choices:
        return script
    assert isinstance(header, Header)
    rows = []
    for row, at in script[start + 1 :]:
        if not isinstance(row, Row):
            break
        shift = at.start - place.start
        rows.append(row.label._replace(span=(row.label.span[0] + shift, row.label.span[1] + shift)))
    if not rows or not header.columns:
        raise Fault("missing", "The table needs a line of column names, then rows.", place, "Add: | Up | 3, 1 | 0, 0 |")
    menus = (header.columns, rows) if row_seat(names) else (rows, header.columns)
    implied: Script = []
    for player, labels in zip(names.players, menus, strict=True):
        choose = syntax.Choose(Name(player, (0, 0), quoted=True), (syntax.Menu(None, tuple(map(Item, labels))),))
        names.declare(choose, place)
        implied.append((choose, place))
    return script[:start] + implied + script[start:]


def books_of(script: Script, terms: Terms, faults: Faults) -> dict[Place | None, Book]:
    """The books by the place of their `repeat`. That of the whole game is under None."""
    names = terms.names
    book = Book(row_seat(names))
    books: dict[Place | None, Book] = {None: book}
    columns: list[str] | None = None
    for statement, place in faults.until_full(script):
        with faults.noted():
            if isinstance(statement, Repeat):
                book = books[place] = Book(book.row)
            elif isinstance(statement, Setting) and statement.word == "end":
                book = books[None]
            elif isinstance(statement, Header):
                columns = None  # a faulty header is reported once, not for each row
                require_names(statement.columns, place)
                columns = [names.label(name, place) for name in statement.columns]
            elif isinstance(statement, Row) and columns is not None:
                _add_row(book, statement, columns, place, terms)
            elif isinstance(statement, syntax.Rule):
                path = tuple(names.label(part, place) for part in statement.path)
                (book.paths.setdefault(path, []) if path else book.general).append(_rule(statement, place, terms))
                book.only_also &= statement.kind == "also"
    return books


def _add_row(book: Book, row: Row, columns: list[str], place: Place, terms: Terms) -> None:
    if len(row.cells) != len(columns):
        message = f"This row has {len(row.cells)} of the table's {len(columns)} columns."
        code: ProblemCode = "missing" if len(row.cells) < len(columns) else "conflict"
        raise Fault(code, message, place, "Give one cell a column, with ? where the payoff is not known.")
    label, book.only_also = terms.names.label(row.label, place), False
    for column, (cell, span) in zip(columns, row.cells, strict=True):
        at = Place(*place.of(span))
        book.cells.setdefault((label, column), []).append(_rule(cell, at, terms))
        numbers = [x.value for x, payee, _ in cell.clauses if isinstance(x, Number) and not (payee or x.percent)]
        if len(numbers) == len(cell.clauses) and not cell.because:
            book.numbers[at] = tuple(numbers)


def _rule(rule: syntax.Rule, place: Place, terms: Terms) -> Rule:
    names = terms.names
    test = terms.term(rule.test, place) if rule.test else None
    amounts = [terms.term(clause.amount, place) for clause in rule.clauses]
    pronoun = any(term.pronoun for term in amounts) or bool(test and test.pronoun)
    if rule.clauses[0].payee is None:
        if len(amounts) > len(names.players):
            message = f"There are {len(amounts)} payoffs, but the players are {', '.join(names.players)}."
            raise Fault("conflict", message, place, "Give one payoff a player, with no commas inside a number.")
        clauses = [Clause(amount, seat, None) for seat, amount in enumerate(amounts)]
        return Rule(clauses, test, rule.kind, bool(test and test.personal), rule.because, place)
    clauses = []
    for amount, (_, payee, payer) in zip(amounts, rule.clauses, strict=True):
        assert payee
        source = names.who(payer, place, PERSONAL, pronoun) if payer else None
        target = names.who(payee, place, PERSONAL if payer else (*PERSONAL, EACH), pronoun)
        clauses.append(Clause(amount, target, source))
    in_turn = bool(test and test.personal) or any({*PERSONAL} & {clause.payee, clause.payer} for clause in clauses)
    return Rule(clauses, test, rule.kind, in_turn, rule.because, place)
