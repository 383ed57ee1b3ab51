"""The meaning of each rule of the grammar."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial, reduce
from itertools import pairwise
from typing import Any, TypeVar

from lark import Transformer, v_args

from storymatrix.reading.chart import Tag
from storymatrix.reading.terms import (
    EACH,
    LOSER,
    SELF,
    WINNER,
    All,
    AnyOf,
    Compare,
    Effect,
    Formula,
    Kind,
    Link,
    Named,
    Not,
    Picked,
    Ref,
    Rival,
    Same,
    Says,
    Symbol,
    Test,
    Value,
    Who,
    Whoever,
)
from storymatrix.reading.tokens import Amount, Words

T = TypeVar("T")
_OPERATORS = {"PLUS": "+", "MINUS": "-", "TIMES": "*", "OVER": "/", "POWER": "^"}
_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
_BOUNDS = {
    "ABOVE": ">",
    "HIGHER": ">",
    "BELOW": "<",
    "LOWER": "<",
    "ATLEAST": ">=",
    "ORMORE": ">=",
    "ATMOST": "<=",
    "ORLESS": "<=",
}
_COMBINED = ("SUM", "PRODUCT", "DIFFERENCE", "AVERAGE", "EXTREME")
_WHO = ("named", "both", "neither", "one", "other", "rival", "pronoun", "ordinal", "described", "winner", "possessor")
_VALUES = ("NUM", "NOTHING", "ANYTHING", "formula", "bracket", "derived", "portion")
_PREDICATES = ("words", "matching", "ranking")
ZERO, TWO = Amount(Fraction(0)), Amount(Fraction(2))


@dataclass(frozen=True)
class Parts:
    """The children of a rule: tags, and phrases that have been given their meaning, under their rule's name."""

    items: Sequence[Tag]

    def has(self, *names: str) -> bool:
        return any(item.name in names for item in self.items)

    def all(self, *names: str) -> list[Tag]:
        return [item for item in self.items if item.name in names]

    def first(self, *names: str) -> Any:
        return next((item.value for item in self.items if item.name in names), None)

    @property
    def values(self) -> list[Value]:
        return [item.value or Amount(Fraction(0), tuple(item.tokens)) for item in self.all(*_VALUES)]

    @property
    def words(self) -> Words:
        return tuple(token for item in self.items for token in item.tokens)

    @property
    def subject(self) -> Who | None:
        who: Who | None = self.items[0].value if self.items[0].name in _WHO else None
        return who

    def negate(self, test: Test, also: bool = False) -> Test:
        return Not(test) if self.has("NOT") != also else test


def _phrase(method: Any, name: str, children: list[Tag], _: object) -> Tag:
    parts = Parts(children)
    return Tag(name, parts.words, method(parts))


def combined(operator: str) -> Formula:
    return Formula(operator, (Picked(Named(0)), Picked(Named(1))))


@v_args(wrapper=_phrase)
class Meaning(Transformer[Tag, Tag]):
    def link(self, parts: Parts) -> Link:
        return Link(parts.items[0].name)

    def opening(self, parts: Parts) -> tuple[str, Test]:
        return parts.items[0].name, parts.items[-1].value

    def regardless(self, parts: Parts) -> Link:
        return Link("REGARDLESS")

    def loose(self, parts: Parts) -> None:
        return None

    # Who

    def named(self, parts: Parts) -> Who:
        index = parts.first("PLAYER")
        return Ref("unclear", parts.words) if index is None else Named(index)

    def both(self, parts: Parts) -> Who:
        names = [item.value for item in parts.all("named")]
        return Ref("each-reversed") if names == [Named(1), Named(0)] else EACH

    def neither(self, parts: Parts) -> Who:
        return Ref("neither", parts.words)

    def one(self, parts: Parts) -> Who:
        return Ref("only-one" if parts.has("ONLY") else "any" if parts.has("ATLEAST", "AN") else "one", parts.words)

    def other(self, parts: Parts) -> Who:
        return Ref("other", parts.words)

    def rival(self, parts: Parts) -> Who:
        return Rival(parts.subject) if parts.subject else Ref("other", parts.words)

    def pronoun(self, parts: Parts) -> Who:
        word = parts.words[0].word
        kinds = {"he": "he", "him": "he", "she": "she", "her": "she", "they": "they", "them": "they", "we": "they"}
        return Ref("it" if parts.has("ANYONE") else kinds.get(word, "it"), parts.words)

    def possessor(self, parts: Parts) -> Who:
        kinds = {"his": "he", "her": "she", "hers": "she", "their": "they"}
        return Ref(kinds.get(parts.words[0].word, "it") if len(parts.words) < 3 else "it", parts.words)

    def ordinal(self, parts: Parts) -> Who:
        return Ref(parts.all("FORMER", "LATTER", "FIRST", "SECOND")[0].name.lower(), parts.words)

    def described(self, parts: Parts) -> Who:
        says: Says | None = parts.first(*_PREDICATES)
        if says is None:
            words = tuple(token for item in parts.all("NOT", "NOUN", "HIGHER", "LOWER") for token in item.tokens)
            says = Says(None, words, self._rank(parts) if parts.has("HIGHER", "LOWER") else None)
        if len(predicates := parts.all(*_PREDICATES)) > 1:
            return Whoever(All((replace(says, who=SELF), replace(predicates[1].value, who=Rival(SELF)))), unique=False)
        return Whoever(replace(says, who=SELF), unique=parts.has("THE"))

    def winner(self, parts: Parts) -> Who:
        return WINNER if parts.has("WINNER") else LOSER

    # Conditions

    def choice(self, parts: Parts) -> Says:
        words = tuple(token for item in parts.all("PHRASE", "LIKEWISE", "NOUN") for token in item.tokens)
        says: Says = parts.first(*_PREDICATES) or Says(None, words)
        alone = parts.has("ONLY") or any(
            token.word in ("alone", "unilaterally")
            or token.word == "own"
            and token is says.words[-1]
            and "ONLY" in token.tags
            for token in says.words
        )
        return replace(says, who=parts.first(*_WHO) or EACH, only=alone)

    def unattributed(self, parts: Parts) -> Says:
        says: Says = parts.items[0].value
        return says

    def words(self, parts: Parts) -> Says:
        return Says(None, parts.words)

    def matching(self, parts: Parts) -> Says:
        return Says(None, parts.words, parts.negate(Same(), also=parts.has("DIFFERENT")))

    def ranking(self, parts: Parts) -> Says:
        return Says(None, parts.words, parts.negate(self._rank(parts)))

    @staticmethod
    def _rank(parts: Parts) -> Test:
        ahead, behind = Picked(SELF), Picked(Rival(SELF))
        lead = Formula("-", (ahead, behind) if parts.has("HIGHER", "ABOVE") else (behind, ahead))
        operator, margin = parts.first("bound") or (">", ZERO)
        return Compare(operator if operator[0] != "<" else "0" + operator, lead, margin)

    def parity(self, parts: Parts) -> Test:
        quantity = parts.first("derived", "formula", "aforesaid") or combined(parts.items[-1].name.lower())
        return parts.negate(Compare("|", quantity, parts.first("NUM") or TWO), also=parts.has("ODD"))

    def comparison(self, parts: Parts) -> Test:
        quantity = parts.first("derived", "formula", "aforesaid") or combined("difference")
        return parts.negate(AnyOf(tuple(Compare(b.value[0], quantity, b.value[1]) for b in parts.all("bound"))))

    def aforesaid(self, parts: Parts) -> Value:
        return Symbol("it", parts.words)

    def bound(self, parts: Parts) -> tuple[str, Value]:
        return next((_BOUNDS[item.name] for item in parts.all(*_BOUNDS)), "="), parts.values[0]

    # Effects

    def payoff(self, parts: Parts) -> Effect:
        return _effect("amount", parts, _sign(parts))

    def handed(self, parts: Parts) -> Effect:
        effect = _effect("amount", parts, -1 if parts.has("COST") else _sign(parts))
        if len(people := parts.all(*_WHO)) > bool(parts.subject):
            return replace(effect, who=people[-1].value, other=None, cues=effect.cues | {"DATIVE"})
        return effect

    def figures(self, parts: Parts) -> Effect:
        effect = _effect("amount", parts, _sign(parts) if parts.has("HARM", "UP", "DOWN", "PAYOFF", "SHIFT") else None)
        return replace(effect, who=effect.who or parts.first(*_WHO), cues=effect.cues | {"VERBLESS"})

    def level(self, parts: Parts) -> Effect:
        who = EACH if parts.has("neither") else parts.first(*_WHO)
        if parts.has("FREE", "ANYTHING"):
            return _effect("amount", parts, 0, who=who, values=(Amount(Fraction(0), parts.words),))
        return _effect(
            "tie"
            if parts.has("TIE") or parts.has("neither") and "advantage" in [t.word for t in parts.words]
            else "level",
            parts,
            0,
            who=who,
        )

    def split(self, parts: Parts) -> Effect:
        amounts = parts.values
        if parts.has("COLON", "MINUS"):
            shares = tuple(replace(value, unit="%") for value in amounts[-2:] if isinstance(value, Amount))
            return _effect("amount", parts, 0, who=EACH, values=shares)
        if amounts:
            return _effect("amount", parts, 0, who=EACH, values=(Formula("/", (amounts[0], TWO)),))
        return _effect("split", parts, 0, who=EACH)

    def victory(self, parts: Parts) -> Effect:
        return _effect("win", parts, 1 if parts.has("WIN") else -1)

    def rate(self, parts: Parts) -> Words:
        return tuple(parts.items[1].tokens)

    def party(self, parts: Parts) -> tuple[str, Who]:
        return "FROM" if parts.has("HARM") else parts.items[0].name, parts.items[1].value

    # Values

    def values(self, parts: Parts) -> tuple[Value, ...]:
        if parts.items[0].name in ("NUM", "NOTHING") and parts.has("LP"):
            first, gloss = parts.values
            same = isinstance(first, Amount) and isinstance(gloss, Amount) and abs(first.value) == abs(gloss.value)
            return (
                (gloss if same and isinstance(gloss, Amount) and gloss.signed else first,)
                if same
                else (Symbol("gloss", parts.words),)
            )
        *earlier, last = parts.values
        if isinstance(last, Amount):  # "$14 and $19 million"
            earlier = [
                replace(value, scale=last.scale, unit=value.unit or last.unit)
                if isinstance(value, Amount) and value.scale == 1 and abs(value.value) < 1000
                else value
                for value in earlier
            ]
        return (*earlier, last)

    def formula(self, parts: Parts) -> Value:
        operands = [*_operands(parts)]
        if parts.has("TWICE"):
            return Formula("*", (Amount(Fraction(2 if parts.words[0].word in ("twice", "double") else 3)), *operands))
        if parts.has("SQUARE"):
            return Formula("^", (*operands, TWO))
        if len(operands) == 1:
            return Formula("-", (ZERO, *operands)) if parts.has("MINUS") else operands[0]
        written = parts.all(*_OPERATORS)
        return reduce(partial(_joined, _OPERATORS[written[0].name] if written else "*"), operands)

    def bracket(self, parts: Parts) -> Value:
        return Formula("sum", tuple(parts.values))

    def derived(self, parts: Parts) -> Value:
        if inner := parts.first("derived"):
            value: Value = inner
            return value
        if operation := parts.all(*_COMBINED):
            return combined((operation[0].value or operation[0].name).lower())
        if who := parts.first(*_WHO):
            if any(token.word in ("in", "corresponding") for token in parts.words):
                return Symbol("gloss", parts.words)
            return Picked(who, parts.words)
        return Symbol(
            "own"
            if parts.has("ITS")
            else "both"
            if parts.has("BOTH") or parts.has("STAKE") and len(parts.words) == 1
            else "that",
            parts.words,
        )

    def portion(self, parts: Parts) -> Value:
        return Symbol("rest" if parts.has("REST") else "whole", parts.words)

    # Remarks

    def viewpoint(self, parts: Parts) -> list[Who]:
        return [item.value for item in parts.all(*_WHO)]

    pair_order = balance = leader = follower = watcher = blind = viewpoint


def _operands(parts: Parts) -> Iterator[Value]:
    for item in parts.items:
        if item.name == "VAR":
            yield Symbol(item.tokens[0].word, tuple(item.tokens))
        else:
            yield from Parts([item]).values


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


def _sign(parts: Parts) -> int:
    """Gain or loss, from the verbs and nouns: "suffers a loss" is a loss, but "its costs fall" is a gain."""
    before = next((a for a, b in pairwise(parts.items) if b.name == "values"), None)
    if before and before.tokens[-1].word == "to" and parts.has("UP", "DOWN"):  # "falls to", not "falls by"
        return -parts.has("HARM")
    if parts.has("HARM") and parts.has("DOWN"):
        return 1
    if parts.has("LOSE", "PAY", "HARM", "DOWN"):
        return -1
    return int(parts.has("GAIN", "UP"))


def _effect(kind: Kind, parts: Parts, sign: int | None, **given: Any) -> Effect:
    """Sort out who gets the amount, and from whom."""
    who = parts.subject
    other = None
    parties: list[tuple[str, Who]] = [item.value for item in parts.all("party")]
    for before, item in zip(parts.items, parts.items[1:], strict=False):
        if item.name in _WHO and (before.name not in ("GET", "GAP") or not parts.has("PAYOFF")):
            parties.append(
                (before.name if before.name in ("TO", "FOR", "OF", "FROM", "BY", "ABOVE") else "TO", item.value)
            )
    for preposition, party in sorted(parties, key=lambda pair: pair[0] in ("FROM", "ABOVE")):
        if preposition == "FAVOUR":
            who, sign = party, sign if sign is None else 1
        elif (
            preposition in ("FROM", "ABOVE")
            or (who and preposition in ("TO", "BY"))
            or preposition == "TO"
            and parts.has("PAY", "LOSE")
            and not parts.has("HARM", "PAYOFF")
        ):
            other = party
        else:
            who = party
    jointly = (
        parts.subject
        and parts.words[0].word == "you"
        and any(t.word in ("each", "both") for gap in parts.all("GAP")[:1] for t in gap.tokens)
    )
    if (parts.has("EACH") or jointly) and kind == "amount":
        who = EACH
    cues = frozenset(item.name for item in parts.items) | {f"{name}-WHO" for name, _ in parties}
    effect = Effect(
        "extra" if parts.has("EXTRA") and kind == "amount" else kind,
        who,
        parts.first("values") or (),
        sign,
        other,
        cues,
        parts.first("rate") or (),
        Parts(parts.items[bool(parts.subject) :]).words,
        tuple(parts.items[0].tokens)
        if parts.items[0].name in ("GAP", "described")
        else Parts(parts.items[:2]).words
        if parts.words[0].word == "mutual"
        else (),
    )
    return replace(effect, **given)
