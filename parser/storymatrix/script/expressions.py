"""Turn an expression into functions that give its value, and its working, for an outcome and a player."""

from collections.abc import Callable, Mapping, Sequence

from storymatrix.result import Span
from storymatrix.script.faults import MAX_NESTING, MAX_TERMS, Fault, not_one_of, too_large
from storymatrix.script.names import ME, PERSONAL, Names, seat_of, spelled
from storymatrix.script.operations import Term, combined, constant, leaf
from storymatrix.script.statements import unbracketed
from storymatrix.script.syntax import Expression, Name, Number, Operation, Owned, Place, Rational
from storymatrix.script.values import NATURE, SEVERAL, Chosen, Slot, Unknown, Value


def _unknown(_chosen: Chosen, _me: int) -> Value:
    raise Unknown


class Terms:
    """The compiler of one script's expressions."""

    def __init__(self, names: Names, values: Mapping[str, Rational]) -> None:
        self.names, self.values = names, values
        self.seats = range(len(names.players))
        self.slot_names = {name for _, name in names.slots if name}
        self._lets: dict[tuple[str, int | None], Term | None] = {}  # None while it is being compiled

    def term(self, node: Expression, place: Place, depth: int = 0) -> Term:
        span = place.of(node.span)
        if depth > MAX_NESTING:
            raise too_large("An expression", MAX_NESTING, "levels", span)
        if isinstance(node, Number):
            if node.percent and depth:
                raise Fault("ambiguous", "In a formula, 30% could be 30 or 0.3.", span, "Write the number without %.")
            return constant(node.value)
        if isinstance(node, Name):
            term = self._named(node, place, depth)
        else:
            term = self._owned(node, place, depth) if isinstance(node, Owned) else self._operation(node, place, depth)
        if term.cost > MAX_TERMS:
            raise too_large("An expression", MAX_TERMS, "terms", span)
        if term.depth > MAX_NESTING:
            raise too_large("An expression", MAX_NESTING, "levels", span)
        return term

    def let(self, name: str, owner: int | None, span: Span) -> Term:
        return self._let(name, ME if owner is None else owner, span, 0)

    def _operation(self, node: Operation, place: Place, depth: int) -> Term:
        if node.operator == "?":
            return leaf(_unknown)
        operands = node.operands
        if node.operator in ("in", "not in"):
            operands = (operands[0], *unbracketed(operands[1:]))
        terms = [self.term(operand, place, depth + 1) for operand in operands]
        if node.operator in ("=", "!=", "in", "not in"):
            for operand, term in zip(operands[1:], terms[1:], strict=True):
                _require_open(terms[0], term, place.of(operand.span))
        return combined(node.operator, terms, self.seats, place.of(node.span))

    def _named(self, name: Name, place: Place, depth: int) -> Term:
        """A `let`, a named choice, a player or an option, in that order; failing all, one in another letter case."""
        names, text = self.names, name.text
        known: list[Mapping[str, object] | set[str] | list[str]]
        known = [names.lets, names.unknowns, self.slot_names, names.players, names.options]
        pronoun = not name.quoted and text in ("me", "other")
        if not any(text in kind for kind in known) and names.seat(name) is None:
            every = list(dict.fromkeys(each for kind in known for each in kind))
            if (meant := spelled(text, every)) is None:
                raise not_one_of(text, "a quantity, a choice, a player or an option", every, place.of(name.span))
            text = meant
        if text in names.lets:
            return self._let(text, ME, place.of(name.span), depth)
        if text in names.unknowns:
            return constant(self.values[text]) if text in self.values else leaf(_unknown)
        if text in self.slot_names:
            return self._anyones(text)
        if text in names.options and text not in names.players and not pronoun:
            return constant(names.options[text])
        return self._choice_of(names.who(name, place, (*PERSONAL, NATURE)), name, place.of(name.span))

    def _owned(self, node: Owned, place: Place, depth: int) -> Term:
        owner = self.names.who(node.owner, place, (*PERSONAL, NATURE))
        slots = [slot for slot in self.names.slots if slot[1] and (owner in PERSONAL or slot[0] == owner)]
        known = dict.fromkeys([*self.names.lets, *(name for _, name in slots)])
        text = spelled(node.name.text, known)
        if text is None and node.name.text.lower() == "choice":
            return self._choice_of(owner, node.owner, place.of(node.span))
        if text is None:
            raise not_one_of(
                node.name.text, f"a choice or quantity of {node.owner.text}", known, place.of(node.name.span)
            )
        if text in self.names.lets:
            term = self._let(text, owner, place.of(node.span), depth)
        else:
            slots = [slot for slot in slots if slot[1] == text]
            term = self._slot(lambda chosen, me: chosen.get((seat_of(owner, me), text)), slots)
        return term._replace(personal=owner in PERSONAL, pronoun=owner in PERSONAL)

    def _slot(self, value: Callable[[Chosen, int], Value], slots: Sequence[Slot]) -> Term:
        return leaf(value)._replace(labels=frozenset().union(*(self.names.slots.get(slot, ()) for slot in slots)))

    def _anyones(self, name: str) -> Term:
        """A named choice with no owner given: that of the only one who made it, and otherwise mine."""
        slots = [slot for slot in self.names.slots if slot[1] == name]
        if len(slots) == 1:
            return self._slot(lambda chosen, _me: chosen.get(slots[0]), slots)
        shared = name in self.names.shared

        def value(chosen: Chosen, me: int) -> Value:
            made = [] if shared else [slot for slot in slots if slot in chosen]
            return chosen.get(made[0] if len(made) == 1 else (me, name))

        return self._slot(value, slots)._replace(personal=True)

    def _choice_of(self, owner: int, name: Name, span: Span) -> Term:
        """A player's name stands for their unnamed choice, or else for the only choice that they made."""
        slots: dict[int, list[Slot]] = {}
        for seat in self.seats if owner in PERSONAL else [owner]:
            choices = self.names.choices.get(seat, set())
            slots[seat] = [(seat, choice) for choice in ([""] if "" in choices else choices)]
        if not any(slots.values()):
            raise Fault("unread", f"{name.text} makes no choice.", span, f"Add: {name.text} chooses ...")

        def value(chosen: Chosen, me: int) -> Value:
            made = [chosen[slot] for slot in slots[seat_of(owner, me)] if slot in chosen]
            if len(made) > 1 or (made and made[0] is SEVERAL):
                suggestion = "Name each choice, as in `Ann chooses offer from ...`, and use that name."
                raise Fault("ambiguous", f'"{name.text}" could be any of several choices.', span, suggestion)
            return made[0] if made else None

        term = self._slot(value, [slot for each in slots.values() for slot in each])
        return term._replace(personal=owner in PERSONAL, pronoun=owner in PERSONAL)

    def _let(self, name: str, owner: int, span: Span, depth: int) -> Term:
        definitions = self.names.lets[name]
        terms: dict[int, Term] = {}
        for seat in self.seats if owner in PERSONAL else [owner]:
            key = name, seat if seat in definitions else None
            if key[1] not in definitions or seat == NATURE:
                continue
            if key not in self._lets:
                self._lets[key] = None
                try:
                    self._lets[key] = self.term(*definitions[key[1]], depth + 1)
                finally:
                    if self._lets[key] is None:
                        del self._lets[key]
            if (term := self._lets[key]) is None:
                raise Fault("conflict", f'"{name}" is defined by means of itself.', span, "Define it from the choices.")
            terms[seat] = term
        if not terms:
            raise Fault("missing", f'This player has no "{name}".', span, f"Add a line like: let Ann's {name} = 10")

        def value(chosen: Chosen, me: int) -> Value:
            seat = seat_of(owner, me)
            return terms[seat].value(chosen, seat) if seat in terms else None

        def shown(chosen: Chosen, me: int) -> str:
            seat = seat_of(owner, me)
            return terms[seat].shown(chosen, seat) if seat in terms else "nothing"

        largest = max(terms.values(), key=lambda term: term.cost)
        return Term(
            value,
            shown,
            cost=largest.cost + 1,
            depth=max(term.depth for term in terms.values()) + 1,
            binding=min(term.binding for term in terms.values()),
            fixed=all(term.fixed for term in terms.values()),
            personal=largest.personal or set(definitions) != {None},
        )


def _require_open(choice: Term, option: Term, span: Span) -> None:
    """A test against an option that the choice never has would be false everywhere, and is a slip."""
    if choice.labels is not None and option.label is not None and option.label not in choice.labels:
        raise not_one_of(option.label, "an option of that choice", sorted(choice.labels), span)
