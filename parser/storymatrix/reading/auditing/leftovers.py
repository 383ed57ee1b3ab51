"""The words and amounts of a story that are in no rule, no name and no list of options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from storymatrix.reading.cleaning.nearby import has_tag
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.parsing.meaning import combined
from storymatrix.reading.scoping.discourse import Statements
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Clause, Compare, Link, Rule, tests_of
from storymatrix.reading.tokens import Amount, Token, Words

LOSING = {"LOSE", "PAY", "HARM", "COST", "EXTRA"}
PAYING = LOSING | {"GAIN", "PAYOFF"}
MOST_PLAYERS_COUNTED = 3  # a larger number is an amount
_QUESTION_NUMBER = 3  # characters into the text
_MOST_COUNTED, _YEARS = 9, (1800, 2100)


@dataclass
class Leftovers:
    clauses: Mapping[Line, Sequence[Clause]]
    board: Board
    framing: Framing
    statements: Statements
    explained: list[Amount] = field(default_factory=list)  # what shares turned out to be shares of

    @cached_property
    def listed(self) -> set[Token]:
        offers = [offer for menu in self.board.menus for offer in (menu.offer, *menu.also) if offer]
        items = {
            token for offer in offers for item in offer.items for words in (item.words, *item.names) for token in words
        }
        return items.union(*(offer.words for offer in offers if offer.odds or not offer.items[0].words))

    @cached_property
    def first_rule(self) -> int:
        return min((line.tokens[0].at for line in self.statements.ruled if line.pays), default=0)

    @cached_property
    def _rules_at(self) -> dict[Token, list[Rule]]:
        found: dict[Token, list[Rule]] = {}
        for rule in self.statements.rules:
            found.setdefault(rule.words[0], []).append(rule)
        return found

    def rules_in(self, line: Line) -> list[Rule]:
        return [rule for token in line.tokens for rule in self._rules_at.get(token, ())]

    def words(self, line: Line) -> list[Token]:
        return self._words[line]

    @cached_property
    def _words(self) -> dict[Line, list[Token]]:
        meanings = ((clause.meaning, clause.said) for clauses in self.clauses.values() for clause in clauses)
        links = [said for meaning, said in meanings if isinstance(meaning, Link) and meaning.name != "VICEVERSA"]
        taken = self.statements.used.union(self.listed, *links)
        return {line: [t for t in line.tokens if t not in taken and t not in line.named] for line in self.clauses}

    def amounts(self, line: Line) -> list[Amount]:
        totals = [(amount.value, amount.scale) for amount in self.explained]
        return [amount for amount in self._amounts[line] if (amount.value, amount.scale) not in totals]

    @cached_property
    def _amounts(self) -> dict[Line, list[Amount]]:
        return {
            line: [
                amount
                for start, end, amount in line.sentence.amounts
                if all(token in left for token in amount.words) and not self._is_label(line, start, end, amount)
            ]
            for line, left in self._words.items()
        }

    @property
    def spare(self) -> list[Amount]:
        return [
            amount for line in self.clauses if line not in self.statements.examples for amount in self.amounts(line)
        ]

    def names_option(self, token: Token) -> bool:
        return self.board.stem(token) in self.board.telling

    def _is_label(self, line: Line, start: int, end: int, amount: Amount) -> bool:
        """Whether a number counts players or options, dates something, or repeats the name of a strategy."""
        first = line.tokens[start]
        before, after = line.tokens[max(0, start - 3) : start], line.tokens[end : end + 2]
        paid = any(token.own & PAYING for token in before)
        if has_tag((*before[-1:], *after[:1]), "DISTANCE") and first in line.conditional:
            return False
        if (not paid and self.board.knows(line.tokens[end - 1])) or any("BENIGN" in token.tags for token in before):
            return True
        if amount.unit or amount.scale > 1 or amount.signed:
            return False
        if first.at < _QUESTION_NUMBER and any(token.capital for token in after[:1]):
            return True
        if first.word.isalpha() and amount.value in range(4):
            verbs = {"GAIN", "LOSE", "PAY", "COST"} | ({"BY"} if amount.value > 1 else set())
            return not any(token.own & verbs for token in before[-1:])
        if amount.value > _MOST_COUNTED:
            return _YEARS[0] < amount.value < _YEARS[1] and "," not in first.word
        if first.word.isalpha() and line.offers and not paid:
            return True  # "one of four routes"
        return any(t.own & {"KIND", "OPTIONS", "TABLE", "HEADING"} or t.word in "x×" for t in (*before[-1:], *after))

    @cached_property
    def _multiplied(self) -> bool:
        return any(
            isinstance(test, Compare) and test.left == combined("product")
            for rule in self.statements.rules
            for test in tests_of(rule.condition)
        )

    def alterations(self, words: Sequence[Token]) -> Words:
        """The first of the words that could change an amount, such as "fee" or "doubled"."""
        return tuple(token for token in words if "ALTER" in token.tags and not self._is_harmless(token))[:1]

    def _is_harmless(self, token: Token) -> bool:
        return (
            self.board.knows(token) or "BENIGN" in token.tags or (token.entry.lemma == "multiply" and self._multiplied)
        )
