"""Hold each line of a restatement against the words that it quotes."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from storymatrix.assisting.payees import Payees
from storymatrix.assisting.quotations import Source, overlaps
from storymatrix.reading.text import Amount
from storymatrix.reading.text.amounts import TIMES
from storymatrix.result import Span
from storymatrix.script.faults import Faults
from storymatrix.script.parsing import parse
from storymatrix.script.statements import written
from storymatrix.script.syntax import Item, Let, Name, Number, Operation, Row, Rule, Setting, Statement

_COMMENT = r'#\s*{}\b:?\s*["“](.*)["”]'
_RATIO = re.compile(r'"[^"]*"|“[^”]*”|#.*|\b([0-9]{1,99})\s*[/÷]\s*([0-9]{1,99})')  # outside quotations
_IN_FORMULAS = {0, 1, 2, 100}  # as in 1 - p, a half share, and the rest of a percentage
_GIVING = {"GAIN", "GET", "PAYOFF", "LOSE", "PAY", "HARM"}


class Doubt(NamedTuple):
    """A failed check. `line` counts from 0, and is None where the whole game is in doubt."""

    message: str
    spans: tuple[Span, ...]
    line: int | None = None


class Stated(NamedTuple):
    """A line of the script, and where its quotation stands in the question."""

    number: int
    statement: Statement
    quotation: str
    spans: tuple[Span, ...]
    ratios: list[tuple[Fraction, Fraction]]  # as written: the statement holds 50 / 2 as 25


def constant(node: object) -> Fraction | None:
    """The value of 3, -3 or 1/3."""
    match node:
        case Number():
            return Fraction(node.value)
        case Operation("negative" | "()" as sign, (only,)) if (value := constant(only)) is not None:
            return -value if sign == "negative" else value
    return None


def within(node: object) -> Iterator[object]:
    """A part of a statement, and all the parts of that."""
    yield node
    if isinstance(node, tuple):
        for part in node:
            yield from within(part)


def _strays(node: object, known: set[Fraction], free: set[int], inside: bool = False) -> Iterator[Fraction]:
    value = constant(node)
    if value is not None and (not value or abs(value) in known or (inside and abs(value) in free)):
        return
    if isinstance(node, Number):
        yield abs(Fraction(node.value))
    elif isinstance(node, Item) and (odds := constant(node.odds)) is not None and 1 - odds in known:
        yield from _strays(node._replace(odds=None), known, free)
    elif isinstance(node, tuple):
        formula = isinstance(node, Operation) and len(node.operands) > 1
        for part in node:
            yield from _strays(part, known, free, inside or formula)


class Audit:
    """The checks of a script that parses."""

    def __init__(self, script: str, source: Source) -> None:
        self.script, self.source, self.lines = script, source, list[Stated]()
        for statement, place in parse(script, Faults()):
            comment = re.search(_COMMENT.format("because"), script[slice(*place)])
            quotation = getattr(statement, "because", None) or (comment[1] if comment else "")
            ratios = [(Fraction(a), Fraction(b)) for a, b in _RATIO.findall(script, *place) if a]
            number = script.count("\n", 0, place.start)
            self.lines.append(Stated(number, statement, quotation, source.find(quotation), ratios))
        settings = {line.statement.word: line.statement for line in self.lines if isinstance(line.statement, Setting)}
        self.players = [name.text for name in settings["players"].names] if "players" in settings else []
        self.rules = [(line, line.statement) for line in self.lines if isinstance(line.statement, Rule)]
        lets = {line.statement: line.spans for line in self.lines if isinstance(line.statement, Let)}
        self._payees = Payees(source, self.players, lets, fixed_sum="sum" in settings)
        terms = [term for line, rule in self.rules for term in self._payees.terms(rule, line.spans) if term.size]
        negated = sum(term.minus for term in terms) > 1 and all(term.sign < 0 for term in terms)
        self._negated, self._lower = negated, "lower is better" in settings
        self._anywhere = source.numbers(source.whole) | set(map(Fraction, re.findall(r"[0-9]{1,40}", source.question)))

    def doubts(self) -> Iterator[Doubt]:
        for line in self.lines:
            pays = isinstance(line.statement, Rule | Row)
            if fault := next(self._faults(line, pays), None):
                yield Doubt(f"Line {line.number + 1} {fault}.", line.spans, line.number if pays else None)
        yield from self._reordered()
        excused = [
            span for each in re.findall(_COMMENT.format("unused"), self.script) for span in self.source.find(each)
        ]
        words = self.source.text.words
        listed = {each for run in self._lists(self.source.whole) if words[run[0].start - 1].text == "(" for each in run}
        for amount in self.unused():
            place = self.source.place(amount)
            if (amount in listed or self._like_a_payoff(amount)) and not overlaps(place, excused):
                yield Doubt(f"No rule uses {self.source.text.quote(amount.start, amount.end)}.", (place,))

    def unused(self) -> list[Amount]:
        """The amounts whose size is nowhere in the script. Bare words such as "two" count players, and are left out."""
        parts = list(within(tuple(line.statement for line in self.lines)))
        used = {abs(value) for part in parts if (value := constant(part)) is not None}
        used |= {part for line in self.lines for ratio in line.ratios for part in ratio}
        if any(1 in self.source.numbers(line.spans) for line, _ in self.rules):  # a true test counts 1
            used.add(Fraction(1))
        names = " ".join(part.text for part in parts if isinstance(part, Name))
        used |= set(map(Fraction, re.findall(r"[0-9]{1,40}(?:\.[0-9]{1,40})?", names)))
        unused = (each for each in self.source.text.amounts if each.value and not self.source.sizes(each) & used)
        return [each for each in unused if each.unit or not self.source.text.words[each.start].text.isalpha()]

    def _like_a_payoff(self, amount: Amount) -> bool:
        words = self.source.text.words
        before = words[max(amount.start - 2, 0) : amount.start]
        given = any(_GIVING.intersection(word.cues) for word in before if word.sentence == words[amount.start].sentence)
        return given or bool(amount.signed or amount.scale or (amount.unit and amount.unit not in TIMES))

    def _faults(self, line: Stated, pays: bool) -> Iterator[str]:
        statement = line.statement
        if line.quotation and not line.spans:
            yield f'quotes words that are not in the question: "{line.quotation[:200]}"'
        if pays and not line.spans:
            yield "quotes no words of the question"
        known = self.source.numbers(line.spans) if line.spans else self._anywhere
        amounts = statement.clauses if isinstance(statement, Rule) else statement
        if not pays and not isinstance(statement, Let):  # the options may be named far from their odds
            known = self._anywhere | {Fraction(1), Fraction(100)}
            for menu in getattr(statement, "menus", ()):  # equal odds, and places in a row: Left = 0, Centre = 1
                worths = [constant(getattr(item, "worth", None)) for item in menu.items]
                places = [list(map(Fraction, range(first, first + len(worths)))) for first in (0, 1)]
                known |= {Fraction(1, len(menu.items)), *(each for row in places if row == worths for each in row)}
        known = known | {a / b for a, b in line.ratios if b and not {a, b} - known - _IN_FORMULAS}
        where = "the words that it quotes" if line.spans else "the question"
        for number in _strays(amounts, known, _IN_FORMULAS):
            yield f"has {written(number)}, which is not in {where}"
        if isinstance(statement, Rule):
            for number in _strays(statement.test, self._anywhere, _IN_FORMULAS | {len(self.players)}):
                yield f"tests for {written(number)}, which is not in the question"
            yield from self._payees.faults(statement, line.spans, signs=not (self._negated or self._lower))
            if self._lower:
                yield from self._payees.negated_twice(statement, line.spans)

    def _plain(self, rule: Rule) -> dict[str, Fraction]:
        """Each payoff that is a bare number, by its payee."""
        payees = (c.payee.text if c.payee else "".join(self.players[k : k + 1]) for k, c in enumerate(rule.clauses))
        values = (None if clause.payer else constant(clause.amount) for clause in rule.clauses)
        return {payee: value for payee, value in zip(payees, values, strict=True) if value is not None}

    def _lists(self, spans: Sequence[Span]) -> list[list[Amount]]:
        """The runs of one amount a player, with only a comma or "and" between them."""
        runs, words = list[list[Amount]](), self.source.text.words
        for amount in self.source.amounts(spans):
            if runs and runs[-1][-1].end == amount.start - 1 and words[amount.start - 1].text in (",", "and"):
                runs[-1].append(amount)
            else:
                runs.append([amount])
        return [run for run in runs if len(run) == len(self.players)]

    def _reordered(self) -> Iterator[Doubt]:
        """Lists such as (3, 1) may be in any order of the players, but all in the same one."""
        kept, changed = list[Stated](), list[Stated]()
        for line, rule in self.rules:
            plain = self._plain(rule)
            payoffs = [plain[player] for player in self.players if player in plain]
            lists = [[each.value for each in run] for run in self._lists(line.spans)]
            if len(set(payoffs)) > 1 and sorted(payoffs) in map(sorted, lists):
                (kept if payoffs in lists else changed).append(line)
        for line in changed if kept else ():
            yield Doubt(
                f"Line {line.number + 1} has its payoffs in another order than it quotes.", line.spans, line.number
            )
