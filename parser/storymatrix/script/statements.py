"""Parse one line with `grammars/script.lark`, into the typed tree."""

import json
import re
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any
from zlib import crc32

import lark
from lark import Lark, Token, Transformer, v_args

from storymatrix.game import TooLargeError, limits
from storymatrix.game.numbers import exact, show
from storymatrix.result import Span
from storymatrix.script import syntax
from storymatrix.script.faults import too_large
from storymatrix.script.syntax import Choose, Clause, Expression, Learn, Name, Number, Operation, Rule, Setting

Expressions = tuple[Expression, ...]
Clauses = tuple[Clause, ...]

_SPELLINGS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "**": "^"}
_SPELLINGS |= {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/"}


@cache
def parser() -> Lark:
    """Working out the LALR table would add a fifth to a cold start, so `script.json` holds it, for one Lark."""
    folder = files("storymatrix.grammars")
    grammar = folder.joinpath("script.lark").read_text(encoding="utf-8")
    table = json.loads(folder.joinpath("script.json").read_bytes(), object_pairs_hook=_with_number_keys)
    if table["made from"] != [lark.__version__, crc32(grammar.encode())]:
        return Lark(grammar, parser="lalr", transformer=_Statements())
    table["data"]["options"]["transformer"] = _Statements()
    return Lark.load(table)


def _with_number_keys(pairs: list[tuple[str, Any]]) -> dict[str | int, Any]:
    return {int(key) if key.isdigit() else key: value for key, value in pairs}


def whole_characters(text: str) -> str:
    """Without any half of a character, which JSON cannot hold."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def whole(number: syntax.Rational) -> syntax.Rational:
    return number.numerator if number.denominator == 1 else number


def written(number: syntax.Rational) -> str:
    return str(number) if type(number) is int else show(Fraction(number))


def number_at(text: str, span: Span) -> Number:
    try:
        return Number(whole(exact(text.strip("$€£₹¥%"))), span, text.endswith("%"))
    except TooLargeError:
        raise too_large("A number", limits.MAX_NUMBER_DIGITS, "digits", span) from None


def unquoted(text: str) -> str:
    """The words between quotes. Escapes are JSON's; in words that are not JSON, such as LaTeX, a backslash stays."""
    text = re.sub("[\u00a0\u202f]", " ", text)  # from pasting, since the printer escapes those of a name
    try:
        inner = json.loads(f'"{text[1:-1]}"', strict=False)
    except ValueError:
        inner = text[1:-1].replace('\\"', '"')
    return whole_characters(inner)


def _span(token: Token) -> Span:
    return token.start_pos or 0, token.end_pos or 0


def _plain(token: Token) -> str:
    return _SPELLINGS.get(token) or " ".join(token.lower().split())


def unbracketed(items: Expressions) -> Expressions:
    only = items[0]
    return only.operands if len(items) == 1 and isinstance(only, Operation) and only.operator == "()" else items


def _operation(operator: str, *operands: Expression) -> Operation:
    return Operation(operator, operands, (operands[0].span[0], operands[-1].span[1]))


def _rule(payoffs: Any, because: Name | None, **rest: Any) -> Rule:
    clauses = payoffs if isinstance(payoffs[0], Clause) else tuple(map(Clause, unbracketed(payoffs)))
    return Rule(clauses, because.text if because else None, **rest)


@v_args(inline=True)
class _Statements(Transformer[Token, syntax.Statement]):
    learn, menu, range = staticmethod(Learn), staticmethod(syntax.Menu), staticmethod(syntax.Range)

    def setting(self, word: Token, *names: Name) -> Setting:
        return Setting(_plain(word).rstrip(": "), names)

    def fixed_sum(self, amount: Expression | None = None) -> Setting:
        return Setting("sum", amount=amount or Number(0, (0, 0)))

    def let(self, first: Name, second: Name | None, _equals: Token, value: Expression) -> syntax.Let:
        return syntax.Let(second, first, value) if second else syntax.Let(first, None, value)

    def repeat(self, times: Token, until: Expression | None) -> syntax.Repeat:
        return syntax.Repeat(self.number(times), until)

    def then(self, step: Choose | Learn) -> Choose | Learn:
        return step._replace(then=True)

    def after(self, path: Expressions, choose: Choose) -> Choose:
        return choose._replace(after=unbracketed(path))

    def guarded(self, test: Expression, step: Choose | Learn) -> Choose | Learn:
        return step._replace(test=test)

    def choose(self, who: Name, secretly: Token | None, menus: Any, infoset: Name | Number | None) -> Choose:
        label = written(infoset.value) if isinstance(infoset, Number) else infoset.text if infoset else None
        return Choose(who, menus, bool(secretly), label)

    def unnamed_menu(self, items: Any) -> syntax.Menu:
        return syntax.Menu(None, items)

    def option(self, label: Expression, _equals: Token | None, worth: Any, attributes: Any, odds: Any) -> syntax.Item:
        return syntax.Item(label, worth, attributes or (), odds)

    def attribute(self, name: Name, _equals: Token, value: Expression) -> tuple[Name, Expression]:
        return name, value

    def amounts(self, *items: Any) -> tuple[Any, ...]:
        return items

    menus = options = attributes = clauses = amounts

    def also(self, rule: Rule) -> Rule:
        return rule._replace(kind="also") if rule.kind == "plain" else rule

    def everywhere(self, payoffs: Any, because: Name | None) -> Rule:
        return _rule(payoffs, because)

    def on_path(self, path: Expressions, payoffs: Any, because: Name | None) -> Rule:
        return _rule(payoffs, because, path=unbracketed(path))

    def on_test(self, test: Expression, payoffs: Any, because: Name | None) -> Rule:
        return _rule(payoffs, because, test=test)

    def otherwise(self, payoffs: Any, because: Name | None) -> Rule:
        return _rule(payoffs, because, kind="otherwise")

    def gets(self, payee: Name, amount: Expression) -> Clause:
        return Clause(amount, payee)

    def pays(self, payer: Name, payee: Name, amount: Expression) -> Clause:
        return Clause(amount, payee, payer)

    def conditional(self, then: Expression, test: Expression, otherwise: Expression) -> Operation:
        return _operation("if", then, test, otherwise)

    def binary(self, left: Expression, sign: Token, right: Expression) -> Expression:
        """A fraction of whole numbers is one number."""
        operation = _operation(_plain(sign), left, right)
        if operation.operator != "/" or not isinstance(left, Number) or not isinstance(right, Number):
            return operation
        if type(left.value) is type(right.value) is int and right.value and not (left.percent or right.percent):
            return Number(whole(Fraction(left.value, right.value)), operation.span)
        return operation

    def unary(self, sign: Token, operand: Expression) -> Expression:
        operator, span = _plain(sign), (_span(sign)[0], operand.span[1])
        if operator == "+":
            return operand
        if operator == "-" and isinstance(operand, Number):
            return Number(-operand.value, span, operand.percent)
        return Operation("negative" if operator == "-" else operator, (operand,), span)

    def parity(self, operand: Expression, words: Token) -> Operation:
        return Operation(_plain(words), (operand,), (operand.span[0], _span(words)[1]))

    def call(self, function: Token, _open: Token, operands: Expressions, close: Token) -> Operation:
        return Operation(_plain(function), operands, (_span(function)[0], _span(close)[1]))

    def group(self, opening: Token, operands: Expressions, close: Token) -> Operation:
        return Operation("()", operands, (_span(opening)[0], _span(close)[1]))

    def hole(self, token: Token) -> Operation:
        return Operation("?", (), _span(token))

    def owned(self, owner: Name, name: Name) -> syntax.Owned:
        return syntax.Owned(owner, name, (owner.span[0], name.span[1]))

    def mine(self, my: Token, name: Name) -> syntax.Owned:
        return self.owned(Name("me", _span(my)), name)

    def number(self, token: Token) -> Number:
        return number_at(str(token), _span(token))

    def name(self, token: Token) -> Name:
        quoted = token.type == "QUOTED"
        return Name(unquoted(token) if quoted else str(token), _span(token), quoted)
