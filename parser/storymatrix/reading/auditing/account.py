"""What the checks on a whole game look at."""

from collections.abc import Sequence
from functools import cached_property

from storymatrix.reading.auditing.leftovers import Leftovers
from storymatrix.reading.evaluating.ledger import Cell
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.messages import Reason
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.terms import Rule
from storymatrix.reading.tokens import Amount, Token, Words

Finding = tuple[Reason, Words]


class Account:
    def __init__(self, parts: Parts, leftovers: Leftovers, cells: Sequence[Cell], unit: str | None) -> None:
        self.parts, self.leftovers, self.cells, self.unit = parts, leftovers, cells, unit
        self.story, self.board, self.rules = parts.story, leftovers.board, leftovers.statements.rules
        self.payoffs = [payoff for cell in cells for payoff in cell.payoffs if payoff is not None]

    def after(self, words: Words) -> Words:
        """The rest of their sentence."""
        line = self._lines.get(words[-1]) if words else None
        return tuple(line.after(words[-1])) if line else ()

    @cached_property
    def _lines(self) -> dict[Token, Line]:
        return {token: line for line in self.story for token in line.tokens}

    @cached_property
    def taken(self) -> set[Offer]:
        """The lists that the game's decisions are made of."""
        return {offer for menu in self.board.menus for offer in (menu.offer, *menu.also) if offer}

    @cached_property
    def stated(self) -> list[tuple[Rule, Amount]]:
        """The rules that pay a number other than zero."""
        return [(rule, rule.value) for rule in self.rules if isinstance(rule.value, Amount) and rule.value.value]

    @cached_property
    def paying(self) -> list[Rule]:
        """The rules that pay anything but a plain zero."""
        return [rule for rule in self.rules if (rule.value.value if isinstance(rule.value, Amount) else rule.value)]

    @cached_property
    def zero_sum(self) -> bool:
        return self.opposed and not sum(self.payoffs)

    @cached_property
    def opposed(self) -> bool:
        """Whether the payoffs have the same sum throughout."""
        return len({sum(filter(None, cell.payoffs)) for cell in self.cells}) == 1
