"""Give values to "that amount", "the whole market" and "both coins", and tell an amount per unit from a lump sum."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import dropwhile, pairwise, takewhile

from storymatrix.reading import messages
from storymatrix.reading.cleaning.amounts import TIMES
from storymatrix.reading.cleaning.nearby import has_own, has_tag, has_word, hinted
from storymatrix.reading.cleaning.phrases import is_empty
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.parsing.meaning import combined
from storymatrix.reading.parsing.stakes import Stakes, is_one_stake
from storymatrix.reading.scoping.cases import Case
from storymatrix.reading.scoping.genders import PRONOUN_TAGS
from storymatrix.reading.scoping.letters import define
from storymatrix.reading.scoping.reference import References
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.links import LINKS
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
_SINGLING = ("HE", "SHE", "IT", "ITS", "OTHER", "RIVAL", "WINNER", "LOSER", "HIGHER", "LOWER", "NOT")
_CONTEXTUAL = ("that", "own", "both", "gloss", *PORTIONS)


def leaves(value: Value | Vector) -> Iterator[Value]:
    if isinstance(value, Formula | Vector):
        for operand in value.operands if isinstance(value, Formula) else value.items:
            yield from leaves(operand)
    else:
        yield value


def is_computed(value: Value | Vector) -> bool:
    """Whether it depends on the numbers chosen."""
    return any(isinstance(leaf, Picked | Symbol) and not _is_symbol(leaf, *PORTIONS) for leaf in leaves(value))


def is_vague(value: Value | Vector, board: Board) -> bool:
    """Whether it only looks like a number: "the larger share", "its customers", where no numbers are chosen."""
    if board.numeric or (isinstance(value, Picked | Symbol) and _names_stake(value.words)):
        return False
    return any(isinstance(leaf, Picked) or _is_symbol(leaf, "own", "both") for leaf in leaves(value))


def _is_symbol(value: Value | Vector, *names: str) -> bool:
    return isinstance(value, Symbol) and value.name in names


def _is_agreed(case: Case) -> bool:
    return any(isinstance(test, Same) for part in case for test in tests_of(part))


def _names_stake(words: Words) -> bool:
    return has_tag(words, "POOLED_STAKES", "PUT_UP")


@dataclass
class Symbols:
    board: Board
    story: Sequence[Line]
    references: References
    stakes: Stakes
    used: set[Token] = field(default_factory=set)
    quantity: Value | None = None  # the last one that a condition spoke of

    def resolve(self, value: Value, effect: Effect, words: Words, who: Who, case: Case, rules: Sequence[Rule]) -> Value:
        """A value that is paid to `who` in a case, after the given rules."""
        if self.board.numeric:
            compared = (test.left for part in case for test in tests_of(part) if isinstance(test, Compare))
            self.quantity = next((v for v in compared if isinstance(v, Formula) and v.operator != "-"), self.quantity)
        settled = self._settled(value, who, case, rules)
        if self._is_unclear_rate(effect):
            raise messages.unread("value", words)
        return Formula("*", (settled, Picked(who))) if self.is_rate(effect, words) else settled

    def _is_unclear_rate(self, effect: Effect) -> bool:
        """In "Bob pays Ann $1 per finger" and "Ann wins $1 per finger", the fingers may be anybody's."""
        if not (self.board.numeric and effect.rate) or effect.rate[-1].kind:
            return False
        if (period := effect.rate[-1].entry.lemma) in TIMES:  # "2 an hour", where hours are chosen
            return any(o.amount and o.amount.unit == period for menu in self.board.menus for o in menu.options)
        return "CONTEST" not in effect.rate[-1].own and bool(effect.other or "GAIN" in effect.cues)

    def _settled(self, value: Value, who: Who, case: Case, rules: Sequence[Rule]) -> Value:
        match value:
            case Amount() | Worth():
                return value
            case Formula(operator, operands):
                return Formula(operator, tuple(self._settled(operand, who, case, rules) for operand in operands))
            case Picked() | Symbol("own" | "both") if not self.board.numeric:
                return self._stake
            case Picked(words=words) | Symbol("own", words) if isinstance(who, Named) and (one := self._meant(words)):
                return Picked(one)
            case Picked(chooser):
                return Picked(self.references.resolve(chooser, [who], who))
            case Symbol("own" | "both"):
                return Picked(who if value.name == "own" else rival(who))
            case Symbol("that"):
                return self._that(value, case, rules)
            case Symbol("gloss"):
                raise messages.unread("value", value.words)
            case _:
                return self._portion(value, who, rules) if value.name in PORTIONS else self._letter(value)

    def _meant(self, words: Words) -> Who | None:
        """Whose "his number" is, where the players' names tell."""
        tags = {tag for token in words for tag in token.tags}
        kinds = [kind for tag, kind in PRONOUN_TAGS.items() if tag in tags]
        return self.references.genders.by_name_alone(kinds[0]) if len(kinds) == 1 else None

    def measure(self, value: Value) -> Value:
        """A value in a condition."""
        if isinstance(value, Formula):
            return Formula(value.operator, tuple(self.measure(operand) for operand in value.operands))
        if isinstance(value, Picked):
            return Picked(FOCAL if isinstance(value.who, Someone) else self.references.resolve(value.who, [], FOCAL))
        if isinstance(value, Symbol) and value.name in _CONTEXTUAL:
            raise messages.unread("condition", value.words)
        return self._letter(value) if isinstance(value, Symbol) else value

    def source(self, effect: Effect, who: Who) -> Who | None:
        """Who pays, where the value itself says: "takes both coins"."""
        return rival(who) if any(_is_symbol(value, "both") for value in effect.values) else None

    def is_rate(self, effect: Effect, words: Words) -> bool:
        """Whether the amount is for each of the things that the players choose a number of."""
        if not self.board.numeric:
            return False
        if "RATE" in effect.cues:  # "the price is 10 - Q"
            return True
        if effect.rate and effect.cues & {"COST", "HARM"} and effect.rate[-1].word not in TIMES:  # "costs 2 a unit"
            return True
        return bool(self.board.counted) and self._is_per_thing_counted(effect, words)

    def _is_per_thing_counted(self, effect: Effect, words: Words) -> bool:
        """Where boats are counted: "each yields 5", "boats cost 2", "each boat earns 5", "earns 5 per boat"."""
        if words[0].word == "each" and "GIVE" in effect.cues and not words[1].kind:
            return True
        counted, tokens = self.board.counted, self._line_of(words).tokens
        subject = tokens[max(0, tokens.index(words[0]) - 2) :][:3]
        if "COST" in effect.cues and any(token.word.removesuffix("s") in counted for token in subject):
            return True
        each = [noun for before, noun in pairwise([*subject, *words]) if before.word == "each"]
        return any(token.word in counted for token in (*effect.rate, *each))

    def _line_of(self, words: Words) -> Line:
        return next(line for line in self.story if words[0] in line.tokens)

    def _letter(self, symbol: Symbol) -> Value:
        value, words = define(symbol, self.board, self.story)
        self.used.update(words)
        return value

    def _portion(self, symbol: Symbol, who: Who, rules: Sequence[Rule]) -> Value:
        """What "the rest" or "the prize" comes to, where that is known before the payoffs are."""
        if symbol.name == "rest" and rules and rules[-1].value and rules[-1].who != who:
            return Formula("-", (Symbol("whole", symbol.words), rules[-1].value))
        if symbol.name == "prize" and self.stakes.prize:
            return self.stakes.prize
        return symbol

    @cached_property
    def _stake(self) -> Value:
        """What a coin or note is worth where its side, not its value, is chosen."""
        plain = (line for line in self.story if not line.iffy)
        stakes = [amount for line in plain for _, _, amount in line.sentence.amounts if amount.unit]
        if len({amount.value for amount in stakes}) > 1:
            raise messages.unread("value", stakes[1].words)
        if coins := hinted([token for line in self.story for token in line.tokens], "DENOMINATED_COIN"):
            raise messages.unread("value", coins[:1])
        self.used.update(token for amount in stakes for token in amount.words)
        return stakes[0] if stakes else Amount(Fraction(1))

    def _that(self, symbol: Symbol, case: Case, rules: Sequence[Rule]) -> Value:
        """What "that amount" is: the quantity that the condition speaks of, or else the last one paid."""
        words = symbol.words
        if self.board.guessing:
            if has_own((token for token in self._line_of(words).tokens if token.at > words[0].at), "SUM"):
                return combined("sum")  # "as many dollars as the total shown"
            raise messages.unread("value", words)
        if self.board.numeric and has_tag(words, "AS_MANY") and (likened := self._likened(words, case)):
            return likened
        earlier = next((rule.value for rule in reversed(rules) if rule.value), None)
        if earlier and has_word(words, "same"):
            return earlier
        if self.board.numeric and (quantity := self._spoken_of(words, case)):
            if earlier not in (None, quantity) and has_word(words[-1:], "amount", "much"):
                raise messages.unread("value", words)  # it may be either
            return quantity
        the_number = words[0].word == "the" and "MANY" not in words[0].tags and has_own(words, "NUMBER")
        if earlier is None or the_number:
            raise messages.unread("value", words)
        return earlier

    def _likened(self, words: Words, case: Case) -> Value | None:
        """What follows the second "as" of "as many dollars as Bob shows" and "as many as the total"."""
        line = self._line_of(words)
        after = dropwhile(lambda token: token.at <= words[-1].at or token.word != "as", line.tokens)
        clause = list(takewhile(lambda token: token.word not in ",;" and not token.own & LINKS, after))[1:]
        if not clause:
            return None
        for operation in ("SUM", "PRODUCT", "DIFFERENCE"):
            if has_own(clause, operation):
                return combined(operation.lower())
        if _is_agreed(case):
            return None
        players = {line.named[token] for token in clause if token in line.named}
        others = {token.entry.stem for token in clause if token not in line.named and not is_empty(token)}
        if others <= self._of_choosing:
            if len(players) == 1 and (player := line.named.get(clause[0])) is not None:
                return Picked(Named(player))
            if not players and not has_own(clause, *_SINGLING) and self.quantity == combined("sum"):
                return self.quantity
        raise messages.unread("value", (*words, *clause))

    @cached_property
    def _of_choosing(self) -> set[str]:
        """The stems of the words by which the story offers its numbers: "show", "fingers"."""
        offers = filter(None, (menu.offer for menu in self.board.menus))
        return {token.entry.stem for offer in offers for token in (*offer.lead, *offer.words)}

    def _spoken_of(self, words: Words, case: Case) -> Value | None:
        """Like "if the sum is odd, Ann wins that amount" and "if they match, Ann wins the common number"."""
        if not _is_agreed(case):
            return self.quantity
        agreed = has_tag(words, "AGREED_NUMBER") or any(map(is_one_stake, words))
        return Picked(Named(0)) if agreed or any(line.has("FORETELLS") for line in self.story) else None
