"""The meaning of each rule of the grammar."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce
from typing import TypeVar

from lark import Transformer

from storymatrix.reading import terms
from storymatrix.reading.chart import Tag
from storymatrix.reading.cleaning.amounts import multiplier
from storymatrix.reading.cleaning.nearby import has_tag, has_word
from storymatrix.reading.parsing import effects
from storymatrix.reading.parsing.children import WHO, Children
from storymatrix.reading.terms import (
    EACH,
    SELF,
    Choice,
    Compare,
    Effect,
    Formula,
    Named,
    Picked,
    Ref,
    Relation,
    Symbol,
    Test,
    Value,
    Who,
)
from storymatrix.reading.tokens import Amount, Words

_OPERATORS = {"PLUS": "+", "MINUS": "-", "TIMES": "*", "OVER": "/", "POWER": "^"}
_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
_BOUNDS = {"ABOVE": ">", "HIGHER": ">", "BELOW": "<", "LOWER": "<"}
_BOUNDS |= {"ATLEAST": ">=", "ORMORE": ">=", "ATMOST": "<=", "ORLESS": "<="}
_COMBINED = ("SUM", "PRODUCT", "DIFFERENCE", "AVERAGE", "EXTREME")
_QUANTITIES = ("derived", "formula", "aforesaid")
_PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "hers": "she"}
_PRONOUNS |= dict.fromkeys(("they", "them", "their", "we"), "they")
ZERO, TWO = Amount(Fraction(0)), Amount(Fraction(2))
_T = TypeVar("_T")


def _phrases(transformer: type[_T]) -> type[_T]:
    """Give each method its rule's `Children`, and tag what it returns. Lark's `v_args` would wrap it at every call."""

    def tagged(name: str, method: Callable[[_T, Children], object]) -> Callable[[_T, list[Tag]], Tag]:
        return lambda self, children: Tag(name, (parts := Children(children)).words, method(self, parts))

    for name, method in list(vars(transformer).items()):
        if not name.startswith("_"):
            setattr(transformer, name, tagged(name, method))
    return transformer


def combined(operator: str) -> Formula:
    return Formula(operator, (Picked(Named(0)), Picked(Named(1))))


@_phrases
class Meaning(Transformer[Tag, Tag]):
    def link(self, parts: Children) -> terms.Link:
        return terms.Link(parts.items[0].value)

    def regardless(self, parts: Children) -> terms.Link:
        return terms.Link("REGARDLESS")

    def listed(self, parts: Children) -> object:
        return parts.items[0].value

    def subject(self, parts: Children) -> terms.Subject:
        people = parts.all(*WHO)
        sign = effects.sign(parts) if parts.has("CUE") else None
        return terms.Subject(people[0].value if people else None, sign, effects.cues(parts))

    # Who

    def named(self, parts: Children) -> Who:
        index = parts.first("PLAYER")
        return Ref("unclear", parts.words) if index is None else Named(index)

    def both(self, parts: Children) -> Who:
        names = [] if parts.has("HE", "SHE") else [item.value for item in parts.all("named")]
        return Ref("each-reversed") if names == [Named(1), Named(0)] else Ref("each-named") if names else EACH

    def neither(self, parts: Children) -> Who:
        return Ref("neither", parts.words)

    def one(self, parts: Children) -> Who:
        return Ref("only-one" if parts.has("ONLY") else "any" if parts.has("ATLEAST") else "one", parts.words)

    def other(self, parts: Children) -> Who:
        return Ref("other", parts.words)

    def rival(self, parts: Children) -> Who:
        return terms.Rival(parts.subject) if parts.subject else Ref("other", parts.words)

    def pronoun(self, parts: Children) -> Who:
        return Ref(_PRONOUNS.get(parts.words[0].word, "it") if len(parts.words) < 3 else "it", parts.words)

    possessor = pronoun

    def reflexive(self, parts: Children) -> Who:
        return Ref("itself", parts.words)

    def ordinal(self, parts: Children) -> Who:
        return Ref(parts.all("FORMER", "LATTER", "FIRST", "SECOND")[0].name.lower(), parts.words)

    def someone(self, parts: Children) -> Who:
        return terms.Someone(None, parts.has("THE"), parts.words)

    def ranked(self, parts: Children) -> Who:
        return terms.Whoever(_rank(parts), unique=True)

    def correct(self, parts: Children) -> Who:
        return terms.Whoever(terms.Same(), unique=parts.has("ALONE", "ONLY"))

    def winner(self, parts: Children) -> Who:
        return terms.WINNER if parts.has("WINNER") else terms.LOSER

    # Conditions

    def choice(self, parts: Children) -> Choice:
        who = EACH if parts.has("TWO") else Ref("other", parts.words) if parts.has("RIVAL") else parts.first(*WHO)
        if parts.has("KIND", "ONE") and not parts.has("ONLY"):
            who = terms.Someone(None, parts.has("THE"), parts.words)
        return Choice(who, parts.first("OPTION"), parts.has("NOT"), parts.has("ONLY", "ALONE"))

    def echo(self, parts: Children) -> Choice:
        denied = parts.has("NOT", "OPPOSITE", "WITHOUT")
        return Choice(parts.first(*WHO), None, denied, parts.has("ONLY"), parts.has("LIKEWISE", "OPPOSITE"))

    def matching(self, parts: Children) -> Relation:
        alone = parts.has("ONLY") or any("ALONE" in token.own for token in parts.words)
        actor = None if parts.has("OR") else parts.actor
        return Relation(actor, parts.negate(terms.Same(), also=parts.has("DIFFERENT")), alone)

    def ranking(self, parts: Children) -> Relation:
        return Relation(parts.subject, parts.negate(_rank(parts)))

    def parity(self, parts: Children) -> Relation:
        quantity = parts.first(*_QUANTITIES) or combined("sum" if parts.has("PARITY") else parts.items[-1].name.lower())
        even = Compare("|", quantity, parts.first("NUM") or TWO)
        return Relation(None, parts.negate(even, also=parts.has("ODD", "DIFFERENT")))

    def comparison(self, parts: Children) -> Relation:
        quantity = parts.first(*_QUANTITIES) or combined("difference")
        if parts.has("TOTAL"):
            return Relation(None, Compare("=", combined("sum"), parts.first("TOTAL")))
        bounds = [Compare(bound.value[0], quantity, bound.value[1]) for bound in parts.all("bound", "limit")]
        return Relation(None, parts.negate(terms.AnyOf(tuple(bounds))))

    def aforesaid(self, parts: Children) -> Value:
        return Symbol("it", parts.words)

    def bound(self, parts: Children) -> tuple[str, Value]:
        return next((_BOUNDS[item.name] for item in parts.all(*_BOUNDS)), "="), parts.values[0]

    limit = margin = bound

    # Effects

    def payoff(self, parts: Children) -> Effect:
        return effects.stated(parts)

    def figures(self, parts: Children) -> Effect:
        return effects.verbless(parts)

    def level(self, parts: Children) -> Effect:
        who = EACH if parts.has("neither") else parts.first(*WHO)
        if parts.has("FREE", "ANYTHING", "PRIZE"):
            return Effect("amount", who, (Amount(Fraction(0), parts.words),), cues=effects.cues(parts))
        tied = parts.has("TIE") or (parts.has("neither") and has_word(parts.words, "advantage"))
        return Effect("tie" if tied else "level", who, cues=effects.cues(parts))

    def split(self, parts: Children) -> Effect:
        amounts = [value for value in parts.values if isinstance(value, Amount)]
        if parts.has("COLON", "MINUS"):
            shares = _in_proportion(*amounts[-2:], is_ratio=parts.has("COLON"))
            return Effect("amount", EACH, shares, cues=frozenset({"RATIO"}))
        return Effect("amount", EACH, (Formula("/", (amounts[0], TWO)),)) if amounts else Effect("split", EACH)

    def proposal(self, parts: Children) -> Effect:
        return Effect("proposal", None)

    def victory(self, parts: Children) -> Effect:
        return Effect("win", parts.subject, sign=-1 if parts.has("DEFEAT") else 1)

    def rate(self, parts: Children) -> Words:
        return tuple(parts.items[1].tokens)

    def party(self, parts: Children) -> tuple[str, Who]:
        at_cost = parts.has("TRAIL") and "HARM" in parts.first("TRAIL")
        return "FROM" if at_cost else "FAVOUR" if parts.has("TRAIL") else parts.items[0].name, parts.items[1].value

    # Values

    def values(self, parts: Children) -> tuple[Value | terms.Vector, ...]:
        if parts.has("vector"):
            return tuple(item.value for item in parts.all("vector"))
        if parts.has("LP") and len(parts.values) > 1:
            first, gloss = parts.values
            if isinstance(first, Amount) and isinstance(gloss, Amount) and abs(first.value) == abs(gloss.value):
                return (gloss if gloss.signed else first,)
            return (Symbol("gloss", parts.words),)
        return _on_one_scale(parts.values)

    def vector(self, parts: Children) -> terms.Vector:
        return terms.Vector(_on_one_scale(parts.values))

    def formula(self, parts: Children) -> Value:
        operands = [*_operands(parts)]
        if parts.has("TWICE"):
            return _joined("*", Amount(multiplier(parts.words[0])), *operands)
        if parts.has("OF") and (share := parts.first("NUM")).unit == "%":
            operands[0] = replace(share, value=share.value / 100, unit="")
        if parts.has("SQUARE"):
            return Formula("^", (*operands, TWO))
        if len(operands) == 1:
            return Formula("*", (Amount(Fraction(-1)), *operands)) if parts.has("MINUS") else operands[0]
        if parts.has("OVER", "POWER") and _reach_is_unclear(parts):
            return Symbol("gloss", parts.words)
        written = parts.all(*_OPERATORS)
        return reduce(partial(_joined, _OPERATORS[written[0].name] if written else "*"), operands)

    def bracket(self, parts: Children) -> Value:
        return Formula("sum", tuple(parts.values))

    def derived(self, parts: Children) -> Value:
        if operation := parts.all(*_COMBINED):
            return combined((operation[0].value or operation[0].name).lower())
        if parts.has("ITS", "WHAT", "CHOSEN_BY"):
            return Symbol("own", parts.words)
        if who := parts.first(*WHO):
            return Symbol("gloss", parts.words) if has_tag(parts.words, "ECHOES_LIST") else Picked(who, parts.words)
        return Symbol("both" if parts.has("BOTH") else parts.first("STAKE") or "that", parts.words)

    def portion(self, parts: Children) -> Value:
        return Symbol("rest" if parts.has("REST") else "prize" if parts.has("PRIZE") else "whole", parts.words)


def halved(value: Value | None) -> Value | None:
    """The whole, if the value is the half of one that an even split gives."""
    return value.operands[0] if isinstance(value, Formula) and value.operands[1:] == (TWO,) else None


def lead(higher: bool) -> Formula:
    """By how much a player's own number is the higher, or the lower."""
    own, rivals = Picked(SELF), Picked(terms.Rival(SELF))
    return Formula("-", (own, rivals) if higher else (rivals, own))


def _rank(parts: Children) -> Test:
    """To be higher "by less than 3" is still to be higher."""
    if parts.has("ATLEAST", "ATMOST"):
        return Compare(">=", lead(parts.has("ATLEAST")), ZERO)
    operator, margin = parts.first("margin") or (">", ZERO)
    return Compare("0" + operator if operator[0] == "<" else operator, lead(parts.has("HIGHER", "ABOVE")), margin)


def _in_proportion(first: Amount, second: Amount, *, is_ratio: bool) -> tuple[Amount, ...]:
    """Both "3:1" and "75-25" are per cents, and "6-4" is the amounts themselves."""
    total = first.value + second.value
    if total != 100 and not (is_ratio and total):
        return first, second
    return tuple(replace(amount, value=100 * amount.value / total, unit="%") for amount in (first, second))


def _on_one_scale(values: list[Value]) -> tuple[Value, ...]:
    """Like "$14 and $19 million"."""
    *earlier, last = values
    for at, value in enumerate(earlier):
        if isinstance(last, Amount) and isinstance(value, Amount) and value.scale == 1 and abs(value.value) < 1000:
            earlier[at] = replace(value, scale=last.scale, unit=value.unit or last.unit)
    return (*earlier, last)


def _reach_is_unclear(parts: Children) -> bool:
    """Like "6 / xy" and "2 ^ -x", where the operator may take one factor or both."""
    first, *rest = parts.items[-1].tokens
    if parts.items[-1].name != "formula" or not rest:
        return False
    side_by_side = rest[0].word == "(" or (rest[0].word.isalpha() and len(rest[0].word) == 1)
    return first.word == "-" or (parts.has("OVER") and side_by_side)


def _operands(parts: Children) -> Iterator[Value]:
    for item in parts.items:
        if item.name == "VAR":
            yield Symbol(item.tokens[0].word, tuple(item.tokens))
        else:
            yield from Children([item]).values


def _joined(operator: str, left: Value, right: Value) -> Value:
    """Join two values with the usual precedence, however the parse happened to nest them."""
    rank = _PRECEDENCE[operator]
    if isinstance(left, Formula) and _PRECEDENCE.get(left.operator, 9) < rank:
        return _joined(left.operator, left.operands[0], _joined(operator, left.operands[1], right))
    if (
        isinstance(right, Formula)
        and _PRECEDENCE.get(right.operator, 9) <= rank
        and (right.operator, operator) != ("^", "^")
    ):
        return _joined(right.operator, _joined(operator, left, right.operands[0]), right.operands[1])
    return Formula(operator, (left, right))
