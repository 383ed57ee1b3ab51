"""Give values to "that amount", "the whole market", "both coins" and the letters of a formula."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.cleaning.amounts import TIMES
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.parsing.meaning import combined
from storymatrix.reading.parsing.stakes import Stakes
from storymatrix.reading.parsing.tag import STAKES
from storymatrix.reading.scoping.cases import Case
from storymatrix.reading.scoping.reference import References
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import (
    FOCAL,
    Compare,
    Effect,
    Formula,
    Named,
    Picked,
    Rule,
    Same,
    Someone,
    Symbol,
    Value,
    Vector,
    Who,
    Worth,
    rival,
    tests_of,
)
from storymatrix.reading.tokens import Amount, Token, Words

PORTIONS = ("whole", "rest", "prize")
_CONTEXTUAL = ("that", "own", "both", "gloss", *PORTIONS)


def leaves(value: Value | Vector) -> Iterator[Value]:
    if isinstance(value, Formula | Vector):
        for operand in value.operands if isinstance(value, Formula) else value.items:
            yield from leaves(operand)
    else:
        yield value


def is_computed(value: Value | Vector) -> bool:
    """Whether it depends on the numbers chosen."""
    return any(
        isinstance(leaf, Picked) or isinstance(leaf, Symbol) and leaf.name not in PORTIONS for leaf in leaves(value)
    )


def is_vague(value: Value | Vector, board: Board) -> bool:
    """Whether it only looks like a number: "the larger share", "its customers", where no numbers are chosen."""
    if isinstance(value, Picked | Symbol) and _names_stake(value):
        return False
    loose = any(
        isinstance(leaf, Picked) or isinstance(leaf, Symbol) and leaf.name in ("own", "both") for leaf in leaves(value)
    )
    return loose and not board.numeric


def _names_stake(value: Picked | Symbol) -> bool:
    return any(token.entry.lemma in STAKES or token.word in ("them", "both") for token in value.words)


@dataclass
class Symbols:
    board: Board
    story: Sequence[Line]
    references: References
    stakes: Stakes
    used: set[Token] = field(default_factory=set)
    quantity: Value | None = None  # the last one that a condition spoke of

    def resolve(self, value: Value, effect: Effect, words: Words, who: Who, case: Case, rules: Sequence[Rule]) -> Value:
        compared = [test.left for part in case for test in tests_of(part) if isinstance(test, Compare)]
        self.quantity = next(
            (left for left in compared if isinstance(left, Formula) and left.operator not in "-"), self.quantity
        )

        def settle(value: Value) -> Value:
            if isinstance(value, Formula):
                return Formula(value.operator, tuple(settle(operand) for operand in value.operands))
            if isinstance(value, Picked):
                return Picked(self.references.resolve(value.who, [who], who)) if self.board.numeric else self._stake()
            if (
                isinstance(value, Symbol)
                and value.name == "rest"
                and rules
                and rules[-1].value
                and rules[-1].who != who
            ):
                return Formula("-", (Symbol("whole", value.words), rules[-1].value))
            if isinstance(value, Symbol) and value.name == "prize" and self.stakes.prize:
                return self.stakes.prize
            if isinstance(value, Amount | Worth) or value.name in PORTIONS:
                return value
            if value.name == "own":
                return Picked(who) if self.board.numeric else self._stake()
            if value.name == "both":
                return Picked(rival(who)) if self.board.numeric else self._stake()
            if value.name == "that":
                return self._that(value, case, rules, who)
            if value.name == "gloss":
                raise messages.unread("value", value.words)
            return self.letter(value)

        settled = settle(value)
        return Formula("*", (settled, Picked(who))) if self.is_rate(effect, words) else settled

    def measure(self, value: Value) -> Value:
        """A value in a condition."""
        if isinstance(value, Formula):
            return Formula(value.operator, tuple(self.measure(operand) for operand in value.operands))
        if isinstance(value, Picked):
            return Picked(FOCAL if isinstance(value.who, Someone) else self.references.resolve(value.who, [], FOCAL))
        if isinstance(value, Symbol) and value.name in _CONTEXTUAL:
            raise messages.unread("condition", value.words)
        return self.letter(value) if isinstance(value, Symbol) else value

    def source(self, effect: Effect, who: Who) -> Who | None:
        """Who pays, where the value itself says: "takes both coins"."""
        return rival(who) if any(isinstance(v, Symbol) and v.name == "both" for v in effect.values) else None

    def is_rate(self, effect: Effect, words: Words) -> bool:
        """Whether the amount is for each of the things that the players choose a number of."""
        if not self.board.numeric:
            return False
        counted, line = self.board.counted, next(line for line in self.story if words[0] in line.tokens)
        subject = line.tokens[max(0, line.tokens.index(words[0]) - 2) :][:3]
        each = [b for a, b in pairwise([*subject, *words]) if a.word == "each"]
        costs = effect.cues & {"COST"} and (
            any(t.word.removesuffix("s") in counted for t in subject)
            or effect.rate
            and effect.rate[-1].word not in TIMES
        )
        costs = costs or effect.cues & {"HARM"} and effect.rate and effect.rate[-1].word not in TIMES
        yields = words[0].word == "each" and effect.cues & {"GIVE"} and counted and not words[1].kind
        return bool(costs or yields or "RATE" in effect.cues or any(t.word in counted for t in (*effect.rate, *each)))

    def _stake(self) -> Value:
        """What a coin or note is worth where its side, not its value, is chosen."""
        stakes = [
            amount for line in self.story for _, _, amount in line.sentence.amounts if amount.unit and not line.iffy
        ]
        if len({amount.value for amount in stakes}) > 1:
            raise messages.unread("value", stakes[1].words)
        self.used |= {token for amount in stakes for token in amount.words}
        coins = [
            token for line in self.story for token in line.tokens if token.entry.lemma in ("nickel", "dime", "quarter")
        ]
        if coins:
            raise messages.unread("value", coins[:1])
        return stakes[0] if stakes else Amount(Fraction(1))

    def _that(self, symbol: Symbol, case: Case, rules: Sequence[Rule], who: Who) -> Value:
        alike = any(isinstance(test, Same) for part in case for test in tests_of(part))
        guessed = any(token.entry.lemma == "guess" for line in self.story for token in line.tokens)
        if self.board.guessing:
            line = next(line for line in self.story if symbol.words[0] in line.tokens)
            if any("SUM" in token.own and token.at > symbol.words[0].at for token in line.tokens):
                return combined("sum")
            raise messages.unread("value", symbol.words)
        if (
            self.board.numeric
            and alike
            and (guessed or any(t.word in ("that", "this", "common", *STAKES) for t in symbol.words))
        ):
            return Picked(Named(0))
        if self.board.numeric and self.quantity and not alike:
            return self.quantity
        earlier = next((rule.value for rule in reversed(rules) if rule.value), None)
        if (
            earlier is None
            or any("NUMBER" in t.own for t in symbol.words)
            and symbol.words[0].word == "the"
            and "MANY" not in symbol.words[0].tags
        ):
            raise messages.unread("value", symbol.words)
        return earlier

    def letter(self, symbol: Symbol) -> Value:
        """A letter is a constant ("let c = 3") or a player's number ("Ann picks x", "x is Ann's number")."""
        for line in self.story:
            tokens = line.tokens
            for at, token in enumerate(tokens[:-2]):
                if (
                    token.text == symbol.words[0].text
                    and tokens[at + 1].word == "="
                    and (amount := tokens[at + 2].amount)
                    and not line.iffy
                    and not (at and tokens[at - 1].word in "+-*")
                ):
                    self.used |= {token, *amount.words}
                    return amount
        if not self.board.numeric:
            raise messages.unread("value", symbol.words)
        for line in self.story:
            tokens = line.tokens
            for at, token in enumerate(tokens):
                if (
                    token.text == symbol.words[0].text
                    and any("SUM" in t.own for t in tokens[at + 1 : at + 4] + tokens[max(0, at - 3) : at])
                    and not any(t.word in "+-*" for t in tokens[at + 1 : at + 2])
                ):
                    self.used |= set(tokens[at : at + 6])
                    return combined("sum")
        for line in self.story:
            if (player := self._chooser(symbol.words[0], line)) is not None:
                return Picked(Named(player))
        for index, name in enumerate(self.board.players):
            if symbol.name[1:] in (str(index + 1), name.split()[-1].lower()):
                return Picked(Named(index))
        raise messages.unread("value", symbol.words)

    @staticmethod
    def _chooser(letter: Token, line: Line) -> int | None:
        tokens = line.tokens
        for first, joint, second in zip(tokens, tokens[1:], tokens[2:], strict=False):
            players = list(dict.fromkeys(line.named[t] for t in tokens if t in line.named and t.at < first.at))
            if (
                joint.word == "and"
                and len(first.word) == len(second.word) == 1
                and letter.text in (first.text, second.text)
                and len(players) == 2
                and first not in line.named
            ):
                return players[letter.text == second.text]  # "Ann and Bob choose x and y"
        for at, token in enumerate(tokens):
            neighbours = tokens[max(0, at - 1) : at + 2]
            if (
                token.text != letter.text
                or token in line.named
                or any(t.word in "+-*×/^<>=≤≥" or t.number and t.end == token.at for t in neighbours)
            ):
                continue
            after, before = tokens[at + 1 : at + 9], tokens[max(0, at - 7) : at]
            if (
                after
                and after[0].own & {"BE", "SHOWS"}
                and not any(t.own & {"ODD", "EVEN", "HIGHER", "LOWER"} for t in after[:2])
            ):
                return next((line.named[t] for t in after if t in line.named), None)
            if not any(t.own & {"GAIN", "LOSE", "PAY", "PAYOFF"} for t in before[-3:]) and not any(
                "AND" in t.own for t in neighbours[:1]
            ):
                found = next((line.named[t] for t in reversed(before) if t in line.named), None)
                if found is not None:
                    return found
        return None
