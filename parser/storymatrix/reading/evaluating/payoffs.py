"""From what the rules give in each outcome to one payoff a player, with its working."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from storymatrix.game import limits
from storymatrix.game.numbers import show
from storymatrix.reading import messages
from storymatrix.reading.cleaning.amounts import TIMES
from storymatrix.reading.cleaning.phrases import phrase
from storymatrix.reading.evaluating.evaluate import Entry, Outcome, RuleIndex, Scene, entries
from storymatrix.reading.evaluating.units import Units
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.result import Assumption, Problem, Span
from storymatrix.reading.scoping.cases import core
from storymatrix.reading.terms import EACH, All, AnyOf, Chose, Named, Rule, Same, Symbol, Worth, tests_of
from storymatrix.reading.tokens import Amount, Words, span_of, text_of

_ADDED = ("extra", "charge")


@dataclass
class Cell:
    outcome: Outcome
    payoffs: list[Fraction | None]
    entries: list[Entry]
    found: list[Entry]  # those too that yield to others

    @property
    def words(self) -> Words:
        return self.entries[0].rule.words

    @property
    def spans(self) -> tuple[Span, ...]:
        """The words behind the cell, with pieces that all but touch joined."""
        spans = sorted(
            {span_of(words) for entry in self.entries for words in (entry.rule.words, *entry.rule.sources) if words}
        )
        joined = spans[:1]
        for start, end in spans[1:]:
            joined[-1:] = (
                [(joined[-1][0], max(end, joined[-1][1]))] if start - joined[-1][1] < 10 else [joined[-1], (start, end)]
            )
        return tuple(joined)

    def working(self, players: Sequence[str], seats: Sequence[int]) -> str:
        said = dict.fromkeys(text_of(entry.rule.words) for entry in self.entries)
        known = [(players[p], self.payoffs[p]) for p in seats]
        gets = " and ".join(
            f"{name} get{'s' * (name not in ('You', 'I'))} {show(value)}" for name, value in known if value is not None
        )
        return f"{'; '.join(said)}, so {gets}"


@dataclass
class Ledger:
    board: Board
    rules: Sequence[Rule]
    framing: Framing
    units: Units
    spare: Sequence[Amount]  # amounts that no rule uses
    gross: bool  # the story says that costs are still to be deducted
    problems: list[Problem] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    total_from: Amount | None = None

    def assume(self, code: str, *details: str) -> None:
        note = messages.assumed(code, *details)
        self.assumptions += [] if note in self.assumptions else [note]

    def describe(self, outcome: Outcome) -> str:
        menus = self.board.menus
        return " and ".join(
            f"{self.board.name(menus[m].player)} chooses {menus[m].options[k].label}" for m, k in outcome.items()
        )

    def cells(self, outcomes: Sequence[Outcome]) -> list[Cell]:
        index = RuleIndex(self.rules, self.board)
        tried = [index.candidates(outcome) for outcome in outcomes]
        if sum(map(len, tried)) > limits.MAX_STORY_TRIALS:
            raise messages.Refusal(
                messages.too_large(
                    "The story", limits.MAX_STORY_TRIALS, "rules times outcomes", span_of(self.rules[-1].words)
                )
            )
        counted = any(rule.value for rule in self.rules)
        cells = [
            self._cell(outcome, entries(rules, Scene(self.board, outcome, (), self.units.size), self._sign, counted))
            for outcome, rules in zip(outcomes, tried, strict=True)
        ]
        if self.framing.symmetric and not self.framing.zero_sum and not self.board.ordered:
            self._mirror(cells)
        total = self._total(cells) if len(self.board.players) == 2 else None
        wholes = (amount for amount in self.spare if total and self.units.size(amount) == total * self.units.divisor)
        self.total_from = self.total_from or next(wholes, None)
        for cell in cells:
            self._complete(cell, total)
        return cells

    def _mirror(self, cells: list[Cell]) -> None:
        """Where only one player's payoffs are told, give the other the same with the choices swapped."""
        twins = self.board.twins
        silent = [player for player in range(2) if all(cell.payoffs[player] is None for cell in cells)] if twins else []
        if len(silent) == 1 and len(twins) ** 2 == len(cells) and not any(rule.other for rule in self.rules):
            back = {theirs: mine for mine, theirs in twins.items()}
            told = {(cell.outcome[0], back[cell.outcome[1]]): cell.payoffs[1 - silent[0]] for cell in cells}
            for cell in cells:
                cell.payoffs[silent[0]] = told[back[cell.outcome[1]], cell.outcome[0]]
            self.assume("symmetric")

    def _sign(self, rule: Rule) -> int:
        """The rule's own sign, except that time served is a loss however it is worded."""
        value = rule.value
        timed = self.units.unit in TIMES and isinstance(value, Amount) and not value.signed and value.value
        if not timed or rule.sign or "PAYOFF" in rule.cues and not (isinstance(value, Amount) and value.unit):
            if timed and rule.sign > 0 and self.framing.custody:
                raise messages.unread("time", rule.words)
            return rule.sign
        spent = self.units.unit in ("minute", "hour") and any(
            t.entry.lemma in ("take", "need", "wait") for each in self.rules for t in each.words
        )
        if (
            self.framing.custody
            or (spent and self.framing.measured is None or self.units.unit in ("year", "month"))
            and not self.framing.zero_sum
        ):
            self.assume("time-is-loss")
            return -1
        if self.framing.owner is None and not any(token.word == "of" for token in rule.words):
            raise messages.unread("time", rule.words)
        return 1

    def _cell(self, outcome: Outcome, found: list[Entry]) -> Cell:
        counted = [entry for entry in found if entry.amount is not None]
        stated = [entry for entry in counted if entry.rule.kind not in _ADDED]
        worded = [entry for entry in found if entry.amount is None]
        cell = Cell(outcome, [None] * len(self.board.players), counted + worded * (not stated), found)
        paid = next((entry.rule for entry in stated if entry.amount and entry.rule.other), None)
        for rule in (entry.rule for entry in worded if entry.rule.kind == "level" and entry.rule.who == EACH):
            if paid and rule.sources and paid.sources and not set(rule.sources) & set(paid.sources):
                self._conflict(outcome, paid, rule)
        for player in range(len(cell.payoffs)):
            own = [entry for entry in stated if entry.player == player]
            added = [entry for entry in counted if entry.player == player and entry.rule.kind in _ADDED]
            if disagreeing := next((entry for entry in own if entry.amount != own[0].amount), None):
                self._conflict(outcome, own[0].rule, disagreeing.rule)
                continue
            base = own[0].amount if own else self._worded(player, worded, bool(stated))
            if added and own:
                self._check_addition(own[0].rule, added[0].rule)
            elif (
                added
                and base is None
                and not self._is_addition(added[0].rule)
                or base is None
                and any(_is_everything(entry.rule) for entry in stated)
            ):
                base = Fraction(0)
            elif not found and self._are_changes:
                self.assume("no-change")
                base = Fraction(0)
            if base is not None:
                cell.payoffs[player] = (base + sum(entry.amount or 0 for entry in added)) / self.units.divisor
        return cell

    @cached_property
    def _are_changes(self) -> bool:
        """Whether the story only tells what acting costs and what it adds, so that not acting changes nothing."""
        gains = [rule for rule in self.rules if rule.kind != "charge"]
        added = all(
            rule.kind == "extra" or any("IDLY" in token.own for token in rule.words) and rule.who == EACH
            for rule in gains
        )
        return 0 < len(gains) < len(self.rules) and added and not self.board.numeric and not self.board.ordered

    def _is_addition(self, rule: Rule) -> bool:
        """A cost or an extra is the whole payoff only where the story has nothing to add it to."""
        return (
            "REGARDLESS" not in rule.cues
            and not (self.board.ordered and "AGENT" in rule.cues)
            and any(r.value and r.kind not in _ADDED for r in self.rules)
            and (
                rule.kind == "charge"
                or self.board.numeric
                or _breadth(rule) < len(self.board.menus)
                and _breadth(rule) > 0
            )
        )

    def _check_addition(self, base: Rule, added: Rule) -> None:
        net = any(token.word.startswith(("profit", "payoff", "net")) for token in base.words)
        net = net and not (self.board.numeric and "RATE" in base.cues)
        one_sided = self.framing.zero_sum or base.other is not None
        if (
            added.kind == "charge"
            and (net and not self.gross or one_sided)
            or added.kind == "extra"
            and added.other is None
            and one_sided
            and base.who != added.who
        ):
            raise messages.unread("overlap", added.words)
        if added.kind == "charge":
            self.assume("cost-deducted")

    def _worded(self, player: int, worded: list[Entry], rival_stated: bool) -> Fraction | None:
        """A payoff that is told without a number, where its value does not hang on the kind of game."""
        own = [entry for entry in worded if entry.player == player]
        wins = {(entry.player == player) == (entry.rule.sign > 0) for entry in worded if entry.rule.kind == "win"}
        if len(wins) == 1:
            self.assume("win-is-one")
            return Fraction(1 if wins.pop() else -1)
        if self.units.pot and any(entry.rule.kind == "split" for entry in own) and not rival_stated:
            return self.units.size(self.units.pot) / len(self.board.players)
        return (
            Fraction(0)
            if any(entry.rule.kind == "level" and entry.rule.who != EACH for entry in own) and rival_stated
            else None
        )

    def _conflict(self, outcome: Outcome, first: Rule, second: Rule) -> None:
        alike = _breadth(first) == _breadth(second) or "REGARDLESS" in first.cues | second.cues
        guessed = (
            not all(menu.offer for menu in self.board.menus)
            and _stems(first) != _stems(second)
            and not (first.other or second.other)
        )
        if (
            not alike
            or guessed
            or first is second
            or (first.sources == second.sources and not (first.other or second.other))
            or not (first.sources and second.sources)
        ):
            raise messages.unread("overlap", second.words)
        self.problems.append(messages.conflict(self.describe(outcome), first.words, second.words))

    def _total(self, cells: list[Cell]) -> Fraction | None:
        """What the two payoffs add up to throughout, if the story says or shows it."""
        framing = self.framing
        sums = [a + b for a, b in (cell.payoffs for cell in cells) if a is not None and b is not None]
        halves = [cell for cell in cells if cell.payoffs.count(None) == 1]
        rules = [entry.rule for cell in halves for entry in cell.entries]
        shared, stated = self._shared(halves), framing.zero_sum or framing.constant_sum
        if framing.zero_sum is False or any(rule.cues & {"UP", "DOWN"} and not rule.sign for rule in rules):
            return None
        if len(set(sums)) == 1 and (stated or sums[0] in (0, shared) or not halves) and (sums[0] or shared is None):
            shown = not halves or sums[0] == shared or len(sums) > 1 or framing.constant_sum
            return sums[0] if shown else Fraction(0)
        if shared is not None and (stated or not sums):
            return shared
        if stated and self.units.unit == "%" and 100 in sums:
            return Fraction(100)
        return Fraction(0) if framing.zero_sum or not stated and not sums and self._is_opposed(halves, rules) else None

    def _is_opposed(self, halves: list[Cell], rules: list[Rule]) -> bool:
        """Whether a story that gives one payoff an outcome means the other to be its opposite."""
        if self.framing.hinted or self.framing.owner is not None or not halves:
            return True
        addressed = all(
            isinstance(rule.who, Named) and self.board.name(rule.who.index) in ("You", "I") for rule in rules
        )
        if addressed and all((payoff or 0) >= 0 for cell in halves for payoff in cell.payoffs):
            return False  # "you" may be either player
        moves = any(rule.sign for rule in rules) or any((payoff or 0) < 0 for cell in halves for payoff in cell.payoffs)
        matching = any(isinstance(core(test), Same) for rule in rules for test in tests_of(rule.condition))
        wins = any("GAIN" in rule.cues and any(t.entry.lemma == "win" for t in rule.words) for rule in rules)
        named = wins or all(isinstance(rule.who, Named) for rule in rules)
        return named and (moves or matching or len({rule.who for rule in rules}) == 1)

    def _shared(self, halves: list[Cell]) -> Fraction | None:
        """The whole, where the stated payoffs are shares of it rather than changes."""
        stated = [
            (entry, payoff)
            for cell in halves
            for payoff in cell.payoffs
            if payoff is not None
            for entry in cell.entries[:1]
        ]
        if not stated or any(
            payoff < 0 or entry.rule.other or entry.rule.cues & {"UP", "SHIFT"} for entry, payoff in stated
        ):
            return None
        lemmas = {token.entry.lemma for entry, _ in stated for token in entry.rule.words}
        values = [payoff for _, payoff in stated]
        large = sum(values) / len(values)
        if self.units.unit == "%":
            changes = "gain" in lemmas and not self.framing.constant_sum or large < 20
            return None if changes or max(values) > 100 else Fraction(100)
        if max(values) <= 1 and lemmas & {"chance", "probability"}:
            return Fraction(1)
        for amount in self.spare:
            whole = self.units.size(amount) / self.units.divisor
            if (
                max(values) <= whole <= 4 * large
                and ("gain" not in lemmas or self.framing.constant_sum)
                and amount.unit != "%"
                and whole > 3
            ):
                self.total_from = amount
                return whole
        return None

    def _complete(self, cell: Cell, total: Fraction | None) -> None:
        payoffs = cell.payoffs
        kinds = {entry.rule.kind for entry in cell.entries}
        if total is not None and (
            added := next((e for e in cell.entries if e.rule.kind in _ADDED and payoffs[e.player] is None), None)
        ):
            raise messages.unread("overlap", added.rule.words)

        if payoffs.count(None) == len(payoffs) and kinds and kinds <= {"level", "tie", "split"}:
            shares = total is not None and (kinds != {"level"} or total == 0)
            if shares and total is not None:
                cell.payoffs = [total / 2, total / 2]
            elif "level" in kinds and not total:
                cell.payoffs = [
                    Fraction(0) if any(e.player == p for e in cell.entries) else None for p in range(len(payoffs))
                ]
        elif total is not None and payoffs.count(None) == 1:
            cell.payoffs = [total - sum(filter(None, payoffs)) if payoff is None else payoff for payoff in payoffs]
            self.assume("constant-sum", show(total)) if total else self.assume("zero-sum")
        elif total is not None and None not in payoffs and (found := sum(filter(None, payoffs), Fraction(0))) != total:
            first, last = cell.entries[0].rule, cell.entries[-1].rule
            if first.sources == last.sources:
                self.problems.append(
                    messages.unbalanced(self.describe(cell.outcome), show(found), show(total), last.words)
                )
            else:
                self._conflict(cell.outcome, first, last)


def _stems(rule: Rule) -> frozenset[str]:
    return phrase([token for words in rule.sources for token in words]).strong


def _is_everything(rule: Rule) -> bool:
    """Whether the rule gives one player all that there is, and so leaves nothing for the other."""
    return rule.sign >= 0 and (
        isinstance(rule.value, Symbol)
        and rule.value.name == "whole"
        or "PRIZE" in rule.cues
        and not isinstance(rule.value, Worth)
    )


def _breadth(rule: Rule) -> int:
    """How many players' choices the rule's condition names; 0 if it goes by a relation."""
    condition = rule.condition
    case = condition.tests[0] if isinstance(condition, AnyOf) else condition
    tests = case.tests if isinstance(case, All) else (case,)
    return sum(1 + (test.who == EACH) for test in tests if isinstance(test, Chose))
