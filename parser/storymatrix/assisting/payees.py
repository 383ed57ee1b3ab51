"""Hold the signs and payees of a rule against what the question says of each amount that it quotes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from storymatrix.assisting.credits import Credit, Credits
from storymatrix.assisting.quotations import Source
from storymatrix.reading.text import Amount
from storymatrix.reading.text.amounts import TIMES
from storymatrix.result import Span
from storymatrix.script.statements import written
from storymatrix.script.syntax import Expression, Let, Name, Number, Operation, Owned, Rule

_HARMS = {"LOSE", "PAY", "FALL", "HARM", "ADJUST", "MINUS", "LOSER"}


class Term(NamedTuple):
    """A number's part in a payoff. A payee of None is `I`, `other` or `each`, who may be any player."""

    size: Fraction
    sign: int
    payee: str | None
    spans: tuple[Span, ...]
    minus: bool  # whether it is typed with a minus of its own, and not subtracted
    implied: bool = False  # the other side of a payment, or of a fixed sum


def _polarity(node: Expression) -> int:
    match node:
        case Number(value):
            return -1 if value < 0 else 1
        case Operation("negative", (only,)):
            return -_polarity(only)
        case Operation("*" | "/", (left, right)):
            return _polarity(left) * _polarity(right)
    return 1


def _addends(node: Expression, sign: int) -> Iterator[tuple[Number | Name | Owned, int]]:
    """The numbers and names that make up a payoff, each with the sign that its place gives it."""
    parts: Sequence[tuple[Expression, int]] = ()
    match node:
        case Operation("+" | "-" as operator, (left, right)):
            parts = (left, 1), (right, 1 if operator == "+" else -1)
        case Operation("*" | "/", (left, right)):
            parts = (left, _polarity(right)), (right, _polarity(left))
        case Operation("if", (then, _, otherwise)):
            parts = (then, 1), (otherwise, 1)
        case Operation("()" | "total" | "negative" as operator, (only,)):
            parts = ((only, -1 if operator == "negative" else 1),)
        case Number() | Name() | Owned():
            yield node, sign
    for part, turn in parts:
        yield from _addends(part, sign * turn)


class Payees:
    """`lets` has the quotation of each `let`. With a `fixed_sum`, what one of two players gets the other loses."""

    def __init__(
        self, source: Source, players: Sequence[str], lets: Mapping[Let, tuple[Span, ...]], fixed_sum: bool
    ) -> None:
        self._source, self._players, self._lets, self._fixed_sum = source, players, lets, fixed_sum
        self._credits = Credits(source.text, players)

    def terms(self, rule: Rule, spans: tuple[Span, ...]) -> Iterator[Term]:
        for k, clause in enumerate(rule.clauses):
            payee = self._player(clause.payee) if clause.payee else next(iter(self._players[k:]), None)
            rest = [each for each in self._players if each != payee]
            for term in self._terms(clause.amount, payee, spans):
                yield term
                if clause.payer or (self._fixed_sum and len(rule.clauses) == 1):
                    payer = self._player(clause.payer) if clause.payer else rest[0] if len(rest) == 1 else None
                    yield term._replace(sign=-term.sign, payee=payer, minus=False, implied=True)

    def _player(self, name: Name) -> str | None:
        return name.text if name.text in self._players else None

    def _terms(self, amount: Expression, payee: str | None, spans: tuple[Span, ...]) -> Iterator[Term]:
        for part, sign in _addends(amount, 1):
            if isinstance(part, Number):
                yield Term(abs(Fraction(part.value)), sign * _polarity(part), payee, spans, part.value < 0)
                continue
            owner, name = (self._player(part.owner), part.name) if isinstance(part, Owned) else (payee, part)
            for let, quoted in self._lets.items():
                if let.name.text == name.text and (not let.owner or owner in (None, let.owner.text)):
                    numbers = [(each, turn) for each, turn in _addends(let.value, sign) if isinstance(each, Number)]
                    for number, turn in numbers:  # a named quantity may pass to anyone, so only its sign is checked
                        yield Term(abs(Fraction(number.value)), turn * _polarity(number), None, quoted, False)

    def faults(self, rule: Rule, spans: tuple[Span, ...], signs: bool) -> Iterator[str]:
        """Without `signs`, the payoffs are all costs, whose signs the words do not give."""
        terms = [term for term in self.terms(rule, spans) if term.size]
        own = [term for term in terms if not term.implied]
        alone = len(own) == 1 and not rule.clauses[0].payer  # then "he loses 3" is about the one who is named
        for term in own:
            alike = [each for each in terms if each.size == term.size]
            said = [each for each in self._source.amounts(term.spans) if term.size in self._source.sizes(each)]
            credits = [self._credits.of(each) for each in said]
            value = written(term.size * term.sign)
            if said and all(credit and _is_another_s(credit, alike) for credit in credits):
                yield f"gives {term.payee} {value}, which the words that it quotes give to another player"
            stated = [term] if alone else alike
            turns = [credit and _is_turned(credit, alike if credit.player else stated) for credit in credits]
            turned = any(turns) and (all(turns) or len(alike) >= len(said))
            if signs and (turned or self._lacks_minus(said, alike) or self._has_idle_minus(term, said, alike, rule)):
                yield f"has {value}, but the words that it quotes give it the other sign"
        yield from self._borrowed(rule)
        quoted = " ".join(word.lower for word in self._source.words(spans))
        for payer, payee in ((each.payer.text, each.payee.text) for each in rule.clauses if each.payer and each.payee):
            if _pays(payee, quoted) and not _pays(payer, quoted):
                yield f"has {payer} pay {payee}, but quotes that {payee} pays"

    def negated_twice(self, rule: Rule, spans: tuple[Span, ...]) -> Iterator[str]:
        """Under `lower is better` a cost is typed as it is printed, so a minus needs a minus or a gain in the words."""
        for term in (term for term in self.terms(rule, spans) if term.minus):
            said = [each for each in self._source.amounts(term.spans) if term.size in self._source.sizes(each)]
            if not any(each.value < 0 or (self._credits.of(each) or Credit(None, 0)).sign > 0 for each in said):
                yield f"has -{written(term.size)}, though `lower is better` already makes it a loss"

    def _lacks_minus(self, said: Sequence[Amount], alike: Sequence[Term]) -> bool:
        signed = [self._credits.of(each) for each in said if each.value < 0]
        named = any(credit and credit.player for credit in signed)
        return bool(signed) and all(each.sign > 0 for each in alike if named or not each.implied)

    def _has_idle_minus(self, term: Term, said: Sequence[Amount], alike: Sequence[Term], rule: Rule) -> bool:
        """A minus needs a reason: a minus or a harm in the words, or another player who gains that much."""
        if not term.minus or any(each.value < 0 for each in said):
            return False
        if term.sign > 0 or (not said and term.size > 1) or any(clause.payer for clause in rule.clauses):
            return True  # two minuses, a negative half, or a negative payment
        if len(said) < 2 and any(each.sign > 0 and not each.implied for each in alike):
            return False
        named = {player for each in said for step in (-1, 1) for _, player in self._credits.beside(each, step)}
        if any(each.implied for each in alike) and (not rule.clauses[0].payee or named - {None, term.payee}):
            return False
        return not any(self._may_be_harm(each, term.spans) for each in said) if said else False

    def _may_be_harm(self, amount: Amount, spans: Sequence[Span]) -> bool:
        """Words of harm count if they are beside the amount, or in a quoted passage that has no amount."""
        credit = self._credits.of(amount)
        words = self._source.words([span for span in spans if not self._source.amounts([span])])
        if not credit:
            words += [word for step in (-1, 1) for word, _ in self._credits.beside(amount, step)]
        harms = {"LOSE"} if credit else _HARMS
        harm = any(harms.intersection(word.cues) or word.lemma == "negative" for word in words)
        return harm or amount.unit in TIMES or bool(credit and credit.sign < 0)

    def _borrowed(self, rule: Rule) -> Iterator[str]:
        """A player's own value or choice counts in another's payoff, and not in their own."""
        constants = {let.name.text for let in self._lets if let.owner}
        owned = {}
        for k, clause in enumerate(rule.clauses):
            payee = clause.payee.text if clause.payee else "".join(self._players[k : k + 1])
            parts = (part for part, _ in _addends(clause.amount, 1) if isinstance(part, Owned))
            owned["me" if payee == "I" else payee] = {(part.owner.text, part.name.text) for part in parts}
        for payee, used in owned.items():
            for owner, name in sorted(used):
                personal = name in constants or owner == "me"
                if personal and owner in owned and not any(who == owner for who, _ in owned[owner]):
                    whose = "my" if owner == "me" else f"{owner}'s"
                    yield f"counts {whose} {name} in {payee}'s payoff, and not in its owner's"


def _pays(player: str, words: str) -> bool:
    name = re.escape(player.lower())
    return bool(re.search(rf"\b{name} (?:pays|loses|owes)\b|\b(?:wins|collects|takes) from {name}\b", words))


def _is_another_s(credit: Credit, terms: Sequence[Term]) -> bool:
    """Whether the amount goes to others as the words give it, and not at all to its holder."""
    held = any(None in (credit.player, each.payee) or each.payee == credit.player for each in terms)
    return not held and any(each.sign == (credit.sign or 1) for each in terms)


def _is_turned(credit: Credit, terms: Sequence[Term]) -> bool:
    held = [each for each in terms if None in (credit.player, each.payee) or each.payee == credit.player]
    return bool(held) and all(each.sign == -credit.sign for each in held)
