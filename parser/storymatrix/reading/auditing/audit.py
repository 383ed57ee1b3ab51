"""Account for every number, hedge, negation and word of payment. What is left over is `unread`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.auditing.background import background
from storymatrix.reading.auditing.leftovers import Finding, Leftovers
from storymatrix.reading.auditing.measures import mixed_measures
from storymatrix.reading.auditing.qualifiers import qualifiers, remainders
from storymatrix.reading.casting.cast import RIVAL
from storymatrix.reading.cleaning.phrases import phrase
from storymatrix.reading.evaluating.evaluate import depends_on, mentions
from storymatrix.reading.evaluating.payoffs import Cell
from storymatrix.reading.scoping.symbols import is_computed
from storymatrix.reading.surveying.asides import caveats
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.terms import LOSER, WINNER, Named, Rule, Value, choices
from storymatrix.reading.tokens import Amount


def audit(parts: Parts, leftovers: Leftovers, cells: Sequence[Cell]) -> None:
    """Raise a refusal for the first thing that the rules leave unexplained."""
    for reason, words in _Audit(parts, leftovers, cells).findings():
        raise messages.unread(reason, words)


@dataclass
class _Audit:
    parts: Parts
    leftovers: Leftovers
    cells: Sequence[Cell]

    @cached_property
    def rules(self) -> list[Rule]:
        return self.leftovers.statements.rules

    def findings(self) -> Iterator[Finding]:
        for line in self.parts.story:
            if line in self.leftovers.statements.examples:
                yield from self._example(line)
                continue
            yield from (("word", words) for words in caveats(line))
            yield from remainders(line, self.leftovers)
            ruled = line in self.leftovers.statements.ruled
            yield from qualifiers(line, self.leftovers) if ruled else background(line, self.leftovers)
        for check in (
            self._first_question,
            self._idle_lists,
            self._unused_lists,
            self._strangers,
            self._crowds,
            self._endless_lists,
            self._further_moves,
            self._idle_rules,
            self._flat_game,
        ):
            yield from check()
        yield from mixed_measures(self.parts, self.leftovers, self.cells)

    def _example(self, line: Line) -> Iterator[Finding]:
        """A worked example must end with an amount that the rules pay somewhere."""
        paid = {abs(payoff) for cell in self.cells for payoff in cell.payoffs if payoff is not None}
        for _, _, amount in line.sentence.amounts[-1:]:
            if abs(amount.value) not in paid:
                yield "number", amount.words

    def _first_question(self) -> Iterator[Finding]:
        """ "Write the matrix, given a fee of 5" changes the game as much as a statement does."""
        for line in self.parts.asked[:1]:
            changes = [t for t in line.tokens if t.tags & {"ALTER", "COST"} and not self.leftovers.board.knows(t)]
            counted = any(amount.unit or amount.value > 3 for _, _, amount in line.sentence.amounts)
            barred = [t for t in line.tokens if t.word == "cannot" and t in line.conditional and not line.has("SEES")]
            changes, counted = changes or barred, counted or not line.conditional.isdisjoint(changes or barred)
            if changes and counted and not line.sentence.starts("SUPPOSING"):
                yield "word", tuple(changes[:1])
            totals = tuple(token for token in line.tokens if token.word in ("total", "resulting", "final"))
            started = any(each.has("CURRENTLY") and each.sentence.amounts for each in self.parts.story)
            if totals and started and any(rule.cues & {"UP", "DOWN"} and rule.sign for rule in self.rules):
                yield "word", totals  # levels are asked for, and the rules give changes

    def _idle_lists(self) -> Iterator[Finding]:
        """A list that no rule depends on may be nobody's, and an option that no rule names may be no option."""
        board, guards = self.leftovers.board, self.leftovers.statements.guards.values()
        for index, menu in enumerate(board.menus):
            guarded = any(mentions(guard, index, board) for guard in guards)
            if self.rules and not guarded and not any(depends_on(rule, index, board) for rule in self.rules):
                yield "gap", menu.offer.words if menu.offer else self.rules[0].words
            if len(menu.options) > 2 and menu.offer and not board.numeric and all(map(_only_choices, self.rules)):
                yield from (("gap", menu.options[k].words or menu.offer.words) for k in _never_named(self.rules, index))

    def _unused_lists(self) -> Iterator[Finding]:
        """No list of a player's own may be passed over for a borrowed one, or be used only in part."""
        board = self.leftovers.board
        taken = {offer for menu in board.menus for offer in (menu.offer, *menu.also)}
        foreign = [
            menu.offer
            for menu in board.menus
            if menu.offer and menu.offer.cued and menu.offer.owner not in (None, menu.player)
        ]
        if len(foreign) > 1 and len({offer.owner for offer in foreign}) > 1:
            yield "gap", foreign[0].words  # the players have swapped lists
        for menu in board.menus:
            if (
                menu.offer
                and menu.offer.shared
                and any(not other.offer and other.player != menu.player for other in board.menus)
            ):
                yield "gap", menu.offer.words
        borrowers = {menu.player for menu in board.menus if menu.offer and menu.offer.owner not in (None, menu.player)}
        for offer in self.parts.offers:
            if offer in taken or not offer.cued or offer.or_not or not offer.items[0].words:
                continue
            said = [phrase(item.words) for item in offer.items]
            for menu in (menu for menu in board.menus if offer.owner in (None, menu.player)):
                known = [bool(menu.allowed(each)) for each in said]
                partial = sum(known) > 1 and not all(known) or any(known) and len(known) > len(menu.options)
                guessed = offer.owner is not None and menu.offer is None and len(said) > 2
                if partial or (offer.owner in borrowers or guessed) and not any(known):
                    yield "gap", offer.words
        for line in self.parts.story if board.ordered else ():
            free = [token.word for token in line.tokens if token not in line.conditional]
            offering = {"chooses", "picks", "decides", "either"}.intersection(free) and {"or", "between"}.intersection(
                free
            )
            if (
                offering
                and taken.isdisjoint(line.offers)
                or any(
                    o.cued and o.owner is not None and (o.alternative or o.or_not) and o not in taken
                    for o in line.offers
                )
            ):
                yield "order", tuple(line.tokens)
        for menu in board.menus if board.numeric else ():
            before = [token.word for token in menu.offer.lead[-2:]] if menu.offer else []
            if before[1:] == [","] and before[0].isdigit() and menu.offer and menu.offer.words[0].word.isdigit():
                yield "number", menu.offer.lead[-2:-1]  # the list has lost its first item

    def _strangers(self) -> Iterator[Finding]:
        """Somebody who is named again and again, and gains or pays, but is not in the cast."""
        board, used = self.leftovers.board, self.leftovers.statements.used
        pairs = [
            (a, b)
            for line in self.parts.story
            for a, b in pairwise(line.tokens)
            if a.text.istitle() and a not in line.named
        ]
        pairs = [(a, b) for a, b in pairs if not a.own and not board.knows(a)]
        for name, verb in pairs:
            paid = verb.own & {"GAIN", "LOSE", "PAY"} and verb.word.endswith("s") and verb in used
            proper = not name.entry.known or name.tags & {"MAN", "WOMAN"}
            again = sum(other.word == name.word for other, _ in pairs) > 1
            if proper and (paid and again or RIVAL in board.players and verb.own & {"GAIN", "LOSE", "PAY", "GET"}):
                yield "payee", (name, verb)

    def _crowds(self) -> Iterator[Finding]:
        """More choosers than the cast has: "Ann, Bob and Cara each", "three firms each", "nature chooses"."""
        players = len(self.leftovers.board.players)
        for line in self.parts.story:
            for a, b, c in zip(line.tokens, line.tokens[1:], line.tokens[2:], strict=False):
                counted = (
                    a.amount
                    and a.word.isalpha()
                    and a.amount.value > players
                    and a is line.tokens[0]
                    and (b.kind or c.kind)
                )
                listed = (
                    a.capital
                    and a not in line.named
                    and (not a.entry.known or a.tags & {"MAN", "WOMAN"})
                    and b.word == ","
                    and c in line.named
                    and not any(t.own & {"PLACE", "OF"} for t in line.tokens if t.at < a.at)
                )
                if (
                    counted
                    and line.has("EACH")
                    or listed
                    and len(set(line.named.values())) > 1
                    and any(offer.shared for offer in line.offers)
                ):
                    yield "payee", (a, b, c)
                if (
                    a.word == "all"
                    and b.amount
                    and b.amount.value > players
                    and b in line.conditional
                    and not self.leftovers.board.ordered
                ):
                    yield "payee", (a, b)
                if (
                    "CHANCE" in a.own
                    and a not in line.named
                    and "CHOOSE" in b.own
                    and not any(offer.odds for offer in self.parts.offers)
                ):
                    yield "order", (a, b)

    def _further_moves(self) -> Iterator[Finding]:
        """Something that a player "can" do, in a tree that has no such move."""
        for line in self.parts.story if self.leftovers.board.ordered else ():
            for a, b, c in zip(line.tokens, line.tokens[1:], line.tokens[2:], strict=False):
                if a not in line.named or b.word != "can" or line.offers:
                    continue
                narrated = any(token.word == "before" for token in line.tokens[: line.tokens.index(a)][-1:])
                if not (narrated or c.tags & {"SEES", "NOT", "GET", "GAIN"} or self.leftovers.board.knows(c)):
                    yield "order", (a, b, c)

    def _endless_lists(self) -> Iterator[Finding]:
        for line in self.parts.story if self.leftovers.board.numeric else ():
            if line.offers and (endless := tuple(token for token in line.tokens if "CONTINUOUS" in token.tags)):
                yield "word", endless

    def _flat_game(self) -> Iterator[Finding]:
        """Nobody sets a game in which nothing matters, or one that holds only the costs of playing."""
        flat = len({tuple(cell.payoffs) for cell in self.cells}) == 1 and len(self.rules) < len(self.cells)
        costs = self.leftovers.board.numeric and all(
            rule.kind == "charge" or rule.sign < 0 and rule.other is None
            for rule in self.rules
            if rule.value and not _is_nothing(rule.value)
        )
        apart = len(self.leftovers.board.menus) == 2 and not any(
            depends_on(r, 0, self.leftovers.board) and depends_on(r, 1, self.leftovers.board) for r in self.rules
        )
        flat = (
            flat
            or apart
            and not any("REGARDLESS" in rule.cues for rule in self.rules)
            and not self.leftovers.board.ordered
            and any(line.has("NOTGAME") for line in self.parts.base)
        )
        if (
            self.rules
            and None not in self.cells[0].payoffs
            and (flat or costs and any(is_computed(rule.value) for rule in self.rules if rule.value))
        ):
            yield "gap", self.rules[0].words

    def _idle_rules(self) -> Iterator[Finding]:
        """A rule that applies nowhere was misread. So was one that a tree runs on past, unless it says "regardless"."""
        board = self.leftovers.board
        applied = {id(entry.rule) for cell in self.cells for entry in cell.found}
        yield from (("overlap", r.words) for r in self.rules if id(r) not in applied and r.value and not r.default)
        valued = [rule for rule in self.rules if rule.value]
        yield from (
            ("payee", rule.words) for rule in valued if rule.who == Named(len(board.players))
        )  # chance is never paid
        levels = {token for line in self.parts.story if line.has("CURRENTLY") for token in line.tokens}
        if any(rule.words[0] in levels and rule.value and not _is_nothing(rule.value) for rule in valued):
            yield from (
                ("overlap", rule.words) for rule in valued if rule.cues & {"UP", "DOWN"} and rule.sign
            )  # a change beside a level
        for rule in (
            self.rules if valued and not any(r.who in (WINNER, LOSER) or "PRIZE" in r.cues for r in valued) else ()
        ):
            if (
                rule.kind == "win"
                and any(r.default for r in valued)
                and not any(r.sources == rule.sources for r in valued)
            ):
                yield "value", rule.words
        for cell in self.cells if board.ordered else ():
            last = list(cell.outcome)[-1]
            rules = [entry.rule for entry in cell.entries]
            if rules and not any(depends_on(rule, last, board) or "REGARDLESS" in rule.cues for rule in rules):
                yield "order", cell.words


def _is_nothing(value: Value) -> bool:
    return isinstance(value, Amount) and not value.value


def _only_choices(rule: Rule) -> bool:
    return not rule.default and "REGARDLESS" not in rule.cues and any(choices(rule.condition))


def _never_named(rules: Sequence[Rule], menu: int) -> list[int]:
    """The options that get their payoffs only as some of those that "does not ..." leaves."""
    among = [{k for m, k in test.picks if m == menu} for rule in rules for test in choices(rule.condition)]
    return sorted(set().union(*among) - set().union(*(options for options in among if len(options) == 1)))
