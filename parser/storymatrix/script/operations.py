"""The meaning of each operator and function, and how it is written in the working."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from storymatrix.result import Span
from storymatrix.script.faults import Fault
from storymatrix.script.syntax import Rational
from storymatrix.script.values import CALCULATIONS, TESTS, Chosen, Option, Value, as_operand, calculate, equal, worth

Evaluator = Callable[[Chosen, int], Value]  # of the choices made, and the seat of `me`
_ATOM = 5
_BINDINGS = {"+": 1, "-": 1, "*": 2, "/": 2, "mod": 2, "negative": 1, "^": 4}


class Term(NamedTuple):
    """A compiled expression."""

    value: Evaluator
    shown: Callable[[Chosen, int], str]  # with numbers in place of names
    cost: int = 1
    depth: int = 1
    binding: int = _ATOM  # how tightly what is shown holds together
    fixed: bool = False  # it depends on no choice
    personal: bool = False  # it depends on who asks
    pronoun: bool = False  # it says me, my or other
    labels: frozenset[str] | None = None  # of a choice, those of its options
    label: str | None = None  # of an option that has no worth


def leaf(value: Evaluator) -> Term:
    return Term(value, lambda chosen, me: as_operand(value(chosen, me)))


def constant(value: Value) -> Term:
    label = value.label if isinstance(value, Option) and value.worth is None else None
    return Term(lambda _chosen, _me: value, lambda _chosen, _me: as_operand(value), fixed=True, label=label)


def holds(test: Term, chosen: Chosen, me: int, span: Span) -> bool:
    value = test.value(chosen, me)
    if isinstance(value, Option) and value.worth is None:
        raise Fault("unread", f'"{value.label}" is not a test.', span, f"Say who chose it, as in: Ann = {value.label}")
    return bool(value.worth if isinstance(value, Option) else value)


def combined(operator: str, terms: list[Term], seats: range, span: Span) -> Term:
    single = operator in ("()", "abs", "floor", "ceil", "count", "total")
    if single and len(terms) > 1:
        raise Fault("unread", "These brackets take one value.", span, "Remove the commas.")
    if operator == "()":
        return terms[0]
    over_players = operator in ("count", "total", "min", "max") and len(terms) == 1
    if over_players:
        term = _over_players(operator, terms[0], seats, span)
    elif operator == "if":
        term = _conditional(terms[0], terms[1], terms[2], span)
    elif operator in CALCULATIONS:
        term = _written(operator, terms, _calculation(CALCULATIONS[operator], terms, None, span))
    elif operator in TESTS:
        term = leaf(_calculation(TESTS[operator], terms, False, span))
    else:
        term = leaf(_logic(operator, terms, span))
    return term._replace(
        cost=1 + sum(each.cost for each in terms) * (len(seats) if over_players else 1),
        depth=1 + max(each.depth for each in terms),
        fixed=all(each.fixed for each in terms),
        personal=not over_players and any(each.personal for each in terms),
        pronoun=not over_players and any(each.pronoun for each in terms),
    )


def _calculation(function: Callable[..., Rational], terms: Sequence[Term], unmade: Value, span: Span) -> Evaluator:
    operands = [term.value for term in terms]

    def value(chosen: Chosen, me: int) -> Value:
        numbers = []
        for operand in operands:
            if (number := worth(operand(chosen, me), span)) is None:
                return unmade
            numbers.append(number)
        return calculate(function, numbers, span)

    return value


def _logic(operator: str, terms: Sequence[Term], span: Span) -> Evaluator:
    first, last = terms[0], terms[-1]
    if operator == "not":
        return lambda chosen, me: not holds(first, chosen, me, span)
    if operator == "and":
        return lambda chosen, me: holds(first, chosen, me, span) and holds(last, chosen, me, span)
    if operator == "or":
        return lambda chosen, me: holds(first, chosen, me, span) or holds(last, chosen, me, span)
    wanted, rivals = operator in ("=", "in"), [term.value for term in terms[1:]]

    def among(chosen: Chosen, me: int) -> bool:
        if (left := first.value(chosen, me)) is None:
            return False
        made = False
        for rival in rivals:
            if (right := rival(chosen, me)) is not None:
                if equal(left, right):
                    return wanted
                made = True
        return made and not wanted

    return among


def _conditional(then: Term, test: Term, otherwise: Term, span: Span) -> Term:
    def branch(chosen: Chosen, me: int) -> Term:
        return then if holds(test, chosen, me, span) else otherwise

    return Term(
        lambda chosen, me: branch(chosen, me).value(chosen, me),
        lambda chosen, me: branch(chosen, me).shown(chosen, me),
        binding=min(then.binding, otherwise.binding),
    )


def _over_players(operator: str, term: Term, seats: range, span: Span) -> Term:
    """Players who never made the choice are left out."""
    if operator == "count":
        return leaf(lambda chosen, _me: sum(holds(term, chosen, seat, span) for seat in seats))

    def value(chosen: Chosen, _me: int) -> Value:
        numbers = [number for seat in seats if (number := worth(term.value(chosen, seat), span)) is not None]
        return calculate(CALCULATIONS[operator], numbers, span) if numbers or operator == "total" else None

    return leaf(value)


def _written(operator: str, terms: Sequence[Term], value: Evaluator) -> Term:
    if operator not in _BINDINGS:
        return Term(value, lambda chosen, me: f"{operator}({', '.join(term.shown(chosen, me) for term in terms)})")
    binding = _BINDINGS[operator]
    left = _bracketed(terms[0], binding + (operator == "^"))
    right = _bracketed(terms[-1], binding + (operator != "+"))
    if operator == "negative":
        return Term(value, lambda chosen, me: f"-{right(chosen, me)}", binding=0)
    return Term(value, lambda chosen, me: f"{left(chosen, me)} {operator} {right(chosen, me)}", binding=binding)


def _bracketed(term: Term, binding: int) -> Callable[[Chosen, int], str]:
    def shown(chosen: Chosen, me: int) -> str:
        text = term.shown(chosen, me)
        return f"({text})" if " " in text or text.startswith("-") else text

    return term.shown if term.binding >= binding else shown
