"""Account for every number, hedge, negation and word of payment. What is left over is `unread`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from storymatrix.reading import messages
from storymatrix.reading.evaluate import choices, depends_on, mentions
from storymatrix.reading.framing import Framing
from storymatrix.reading.ground import Board
from storymatrix.reading.menus import phrase
from storymatrix.reading.parts import Parts
from storymatrix.reading.payoffs import Cell
from storymatrix.reading.scope import Statements
from storymatrix.reading.tag import Parsed
from storymatrix.reading.terms import Clause, Effect, Link, Rule, Says
from storymatrix.reading.tokens import Amount, Token, Words

Finding = tuple[str, Words]
_COSTLY = {"LOSE", "PAY", "HARM", "COST", "EXTRA"}
_PAYING = _COSTLY | {"GAIN", "PAYOFF"}
_PLACING = ("over", "between", "about", "under", "around", "above", "below")  # hedges only before a number


def spare_amounts(parts: Parts, board: Board, statements: Statements) -> list[Amount]:
    """The amounts of the story that are in no rule, no name and no list of options."""
    offered = _offered(board)
    spare = []
    for parsed in parts.story:
        own = set(parsed.sentence.tokens)
        accounted = own & offered | parsed.named.keys() | (own & statements.used) - _described(parsed)
        for start, end, amount in parsed.sentence.amounts:
            if accounted.isdisjoint(amount.words) and not _is_label(amount, parsed.sentence.tokens, start, end, board):
                spare.append(amount)
    return spare


def _offered(board: Board) -> set[Token]:
    return {token for menu in board.menus for offer in (menu.offer, *menu.also) if offer for token in offer.words}


def _described(parsed: Parsed) -> set[Token]:
    """Words that describe a payee. A number among them is not paid, although its clause is used."""
    leads = [c.meaning.lead for c in parsed.clauses if isinstance(c.meaning, Effect)]
    return {token for lead in leads if not any(t.own & {"HIGHER", "LOWER"} for t in lead) for token in lead}


def _is_label(amount: Amount, tokens: list[Token], start: int, end: int, board: Board) -> bool:
    """Whether a number counts players or options, dates something, or repeats the name of a strategy."""
    before, after = tokens[max(0, start - 3) : start], tokens[end : end + 2]
    first = amount.words[0].word
    if board.knows(amount.words[-1:]) and not any(token.own & _PAYING for token in before):
        return True
    if any("BENIGN" in token.tags for token in before):
        return True
    if after and after[0].word in ("am", "pm", "a.m.", "p.m."):
        return True
    if amount.unit or amount.scale > 1 or amount.signed:
        return False
    if first in ("zero", "one", "two", "three"):
        paid = {"GAIN", "LOSE", "PAY", "COST"} | ({"BY"} if amount.value > 1 else set())
        return not (before and before[-1].own & paid)
    counts = any(t.own & {"KIND", "OPTIONS", "TABLE"} or t.word in ("x", "×") for t in (*before[-1:], *after))
    return (counts and amount.value <= 9) or (1800 < amount.value < 2100 and "," not in first)


def _only_choices(rule: Rule) -> bool:
    return not rule.default and "REGARDLESS" not in rule.cues and any(choices(rule.condition))


def _never_named(rules: Sequence[Rule], menu: int) -> list[int]:
    """The options that get their payoffs only as some of those that "does not ..." leaves."""
    among = [{k for m, k in test.picks if m == menu} for rule in rules for test in choices(rule.condition)]
    return sorted(set().union(*among) - set().union(*(options for options in among if len(options) == 1)))


@dataclass
class Audit:
    parts: Parts
    board: Board
    framing: Framing
    statements: Statements
    spare: Sequence[Amount]

    def run(self, cells: Sequence[Cell]) -> None:
        self._rules_at: dict[Token, list[Rule]] = {}
        for rule in self.statements.rules:
            self._rules_at.setdefault(rule.words[0], []).append(rule)
        for reason, words in self._findings(cells):
            raise messages.unread(reason, words)

    def _findings(self, cells: Sequence[Cell]) -> Iterator[Finding]:
        statements = self.statements
        first_rule = min((parsed.sentence.tokens[0].at for parsed in statements.ruled), default=0)
        accounted = statements.used | _offered(self.board)
        for parsed in self.parts.story:
            tokens = parsed.sentence.tokens
            left = [token for token in tokens if token not in accounted and token not in parsed.named]
            numbers = [amount for amount in self.spare if amount.words[0] in tokens]
            if parsed in statements.ruled:
                yield from self._stray_numbers(parsed, numbers)
                yield from self._hedges(parsed)
                yield from self._qualifiers(parsed, left)
                yield from self._beside_effects(parsed, left)
                yield from self._partial_rules(parsed, left)
            else:
                late = tokens[0].at > first_rule
                yield from self._background_numbers(parsed, left, numbers, late)
                yield from self._background_words(parsed, left, late)
        yield from self._first_question()
        yield from self._unused_lists()
        yield from self._cut_lists()
        yield from self._strangers()
        yield from self._unused_rules(cells)

    def _alterations(self, left: Sequence[Token]) -> Words:
        found = [token for token in left if "ALTER" in token.tags]
        return () if self.board.knows(tuple(found)) else tuple(found[:1])

    # Sentences with rules

    def _stray_numbers(self, parsed: Parsed, numbers: list[Amount]) -> Iterator[Finding]:
        """Only a gloss of an amount that is paid, "(i.e. 8)", may go unused."""
        tokens = parsed.sentence.tokens
        paid = {abs(a.value) for _, _, a in parsed.sentence.amounts if a.words[-1] in self.statements.used}
        for amount in numbers:
            at = tokens.index(amount.words[0])
            if abs(amount.value) not in paid or not any(t.word in ("(", "i.e.") for t in tokens[max(0, at - 2) : at]):
                yield "number", amount.words

    def _hedges(self, parsed: Parsed) -> Iterator[Finding]:
        """The words that touch an amount, unless a condition compares with it: "under 5", "2 (or more)"."""
        tokens = parsed.sentence.tokens
        plain = [c for c in parsed.clauses if isinstance(c.meaning, Effect | Link | Says | None)]
        comparing = {
            t for c in parsed.clauses if c not in plain or getattr(c.meaning, "relation", None) for t in c.words
        }
        exempt = comparing | _offered(self.board) | parsed.named.keys()
        for start, end, amount in parsed.sentence.amounts:
            if amount.words[0] in exempt or amount.words[0].word in ("one", "two") and not amount.noun:
                continue
            before = tokens[max(0, start - 2) : start]
            after = [token for token in tokens[end : end + 4] if token.word not in "(,"][:2]
            hedged = any(
                t.tags & {"HEDGE", "ABOVE", "BELOW", "ATLEAST", "ATMOST"} and "GAIN" not in t.own for t in before[-1:]
            )
            if hedged and not self.board.knows(tuple(before[-1:])) or [t.word for t in before] == ["anything", "but"]:
                yield "word", tuple(before[-1:])
            if len(after) == 2 and all(
                token.tags & {"ORMORE", "ORLESS", "ATMOST", "ATLEAST", "LOOSELY"} for token in after
            ):
                yield "word", tuple(after)
        for denial, verb, number in zip(tokens, tokens[1:], tokens[2:], strict=False):
            bare = verb.word == verb.entry.lemma and verb.own & (_PAYING | {"GET"})
            if "NOT" in denial.tags and bare and number.number and not self.board.knows((verb,)):
                yield "word", (denial, verb)

    def _qualifiers(self, parsed: Parsed, left: list[Token]) -> Iterator[Finding]:
        """Unused words anywhere in the sentence that could limit, deny or alter its rule."""
        tokens, used = parsed.sentence.tokens, self.statements.used
        begins = min((token.at for token in tokens if token in used), default=0)
        modifying = {
            a for a, b in pairwise(tokens) if b in left and b.entry.noun and not b.own and not b.number
        }  # "tax fraud"
        if changes := self._alterations([token for token in left if token not in modifying]):
            yield "word", changes
        for token, following in pairwise([*tokens, tokens[-1]]):
            ends = not any(later in used for later in tokens if later.at > token.at)
            if token not in left:
                continue
            if (
                "LOOSELY" in token.tags
                or token.word == "only"
                and following.own & {"PLACE", "FOR", "IF"}
                and following in left
            ):
                yield "word", (token,)
            if (
                token.at < begins
                and token.tags & {"NOT", "UNTRUE"}
                and not token.tags & {"OTHERWISE", "REGARDLESS"}
                and "SEES" not in following.own
            ):
                yield "word", (token,)
            if (
                token.word == "not"
                and "OTHERWISE" in token.tags
                and (following.own & {"BOTH", "EACH"} or following in parsed.named)
            ):
                yield "word", (token, following)
            if token.word == "provided" and token is tokens[0]:
                yield "word", (token,)
            if ends and (token.own & {"UNLESS", "EXCEPT"} or token.word in ("provided", "assuming", "supposing")):
                yield "word", (token,)
            if "VICEVERSA" in token.tags and token.word != "symmetric":
                yield "word", (token,)
            if "OCCASION" in token.own and not self.board.knows((token,)):
                lead = [t for t in tokens if token.at - 16 < t.at < token.at and t in left]
                if any(t.word in ("in", "on", "during") for t in lead) and not any(
                    t.word in ("the", "next", "each") for t in lead
                ):
                    yield "word", (*lead, token)
        for clause in parsed.clauses:
            if clause.opener == "IF" and self._is_foreign(clause, parsed):
                yield "condition", clause.words
            if clause.opener == "IF" and not isinstance(clause.meaning, Says):  # "if on a Monday the sum is odd"
                dated = [token for token in clause.words if "OCCASION" in token.own and not self.board.knows((token,))]
                if dated and clause.words[1].word in ("in", "on", "during"):
                    yield "condition", clause.words
            if (clause.opener in ("IF", "UNLESS") or clause.words[0].word in ("provided", "assuming")) and clause.words[
                -1
            ] not in used:
                yield "condition", clause.words

    def _is_foreign(self, clause: Clause, parsed: Parsed) -> bool:
        """Whether a condition names no player and no strategy: "provided that the economy grows"."""
        words = clause.words[1:]
        if not isinstance(clause.meaning, Says) or not any("THE" in token.own for token in words[:2]):
            return False
        known = any(t in parsed.named or t.number or t.own - {"THE", "IF", "WHO", "UP"} for t in words)
        return not known and not any(self.board.picks((token,)) for token in words if not token.own)

    def _beside_effects(self, parsed: Parsed, left: list[Token]) -> Iterator[Finding]:
        """Unused words next to an effect, as far as the next comma or link."""
        tokens = parsed.sentence.tokens

        def reach(side: Sequence[Token]) -> list[Token]:
            near = takewhile(
                lambda t: (
                    (t in left or t.capital) and t.word not in ",;:()" and not t.own & {"AND", "BUT", "IF", "THEN"}
                ),
                side,
            )
            return [token for token in near if token in left]

        for clause in parsed.clauses:
            if not isinstance(clause.meaning, Effect) or clause.words[-1] not in self.statements.used:
                continue
            for token in reach(tokens[: tokens.index(clause.words[0])][::-1]):
                if token.tags & {"HEDGE", "TWICE", "NOT"} or token.word in "+*×/^":
                    yield "word", (token,)
            after = tokens[tokens.index(clause.words[-1]) + 1 :]
            for token in reach(after):
                if (
                    token.tags & {"HEDGE", "TWICE"}
                    and token.word not in _PLACING
                    or token.own & {"THAN", "MINUS", "TIMES"}
                    and token.word != "-"
                ):
                    yield "word", (token,)
            for token in after if self.board.numeric else ():
                if token in left and (token.word in "+*×^" or token.own & {"MINUS", "TIMES"}):
                    yield "word", (token,)

    def _partial_rules(self, parsed: Parsed, left: list[Token]) -> Iterator[Finding]:
        """A rule that ignores one player's choice must be stated as such, with no strategy left unread beside it."""
        board = self.board
        for rule in (rule for token in parsed.sentence.tokens for rule in self._rules_at.get(token, ())):
            if (
                all(depends_on(rule, menu, board) for menu in range(len(board.menus)))
                or rule.kind != "amount"
                or "REGARDLESS" in rule.cues
            ):
                continue
            if "STATED" not in rule.cues and not board.ordered:
                yield "overlap", rule.words
            for token in left if len(board.menus) == 2 else ():
                if phrase((token,)).strong and board.picks((token,)):
                    yield "condition", (token,)

    # Sentences without rules, which may hold figures and talk of gains unless they could change what is paid

    def _background_numbers(
        self, parsed: Parsed, left: list[Token], numbers: list[Amount], late: bool
    ) -> Iterator[Finding]:
        sentence, explained = parsed.sentence, parsed in self.framing.explained
        tags = {
            tag
            for token in left
            if not self.board.knows((token,)) and "ZEROSUM" not in token.tags
            for tag in token.tags
        }
        personal = bool(parsed.named) or sentence.has("EACH", "BOTH")
        strategic = not parsed.offers and any(
            phrase((t,)).strong and not t.number and self.board.picks((t,)) for t in left
        )
        computed = any(rule.kind == "charge" for rule in self.statements.rules)
        listed = self.board.numeric and any(b.words[0].at - a.words[-1].end < 7 for a, b in pairwise(numbers))
        dangers = [
            self._alterations(left),
            not explained and tags & (_COSTLY | {"WINNER", "LOSER"}),
            not explained and late and (personal or tags & (_PAYING | {"GET", "UP", "DOWN"})),
            not explained and personal and strategic,
            computed and sentence.has("CHOOSE", "CAN", "WORTH", "PAYOFF"),
            listed and personal,
        ]
        if any(dangers):
            yield from (("number", amount.words) for amount in numbers if amount.value != 1 or not explained)

    def _background_words(self, parsed: Parsed, left: list[Token], late: bool) -> Iterator[Finding]:
        sentence = parsed.sentence
        unknown = [token for token in left if not self.board.knows((token,))]
        about_payoffs = sentence.has("PAY", "WINNER", "LOSER", "PAYOFF", "NUMBER", "TABLE", "GAIN")
        about_payoffs |= any(token.entry.lemma in ("receive", "earn", "get") for token in left)
        personal = bool(parsed.named) or sentence.has("EACH", "BOTH", "WHOEVER")
        changes = self._alterations(
            [token for token in left if token.entry.lemma != "deduct" or parsed not in self.framing.explained]
        )
        if changes and (late and personal or about_payoffs and (late or not sentence.has("CAN", "OR"))):
            yield "word", changes
        if parsed in self.framing.explained:
            return
        harms = [token for token in unknown if "HARM" in token.own and not self.framing.custody]
        of_figures = sentence.has("NUMBER", "TABLE") and sentence.has("SHOWS") and not sentence.has("GAIN")
        if harms and (
            of_figures
            or sentence.has("PAYOFF")
            and len(set(parsed.named.values())) < 2
            and any(remark.name == "viewpoint" for remark in parsed.remarks)
        ):
            yield "word", tuple(harms[:1])
        paying = [
            token
            for token in unknown
            if token.own & {"PAY", "COST"} or "GROSS" in token.tags and token.word != "before"
        ]
        restates = sentence.has("GROSS") and any(rule.kind == "charge" for rule in self.statements.rules)
        if (
            paying
            and late
            and (personal or about_payoffs)
            and not (parsed.offers or restates or sentence.has("NOTHING", "AIM"))
        ):
            yield "word", tuple(paying[:1])

    # The story as a whole

    def _first_question(self) -> Iterator[Finding]:
        """ "Write the matrix, given a fee of 5" changes the game as much as a statement does."""
        for parsed in self.parts.asked[:1]:
            sentence = parsed.sentence
            changes = [t for t in sentence.tokens if t.tags & {"ALTER", "COST"} and not self.board.knows((t,))]
            if (
                changes
                and not sentence.starts("SUPPOSING")
                and any(a.unit or a.value > 3 for _, _, a in sentence.amounts)
            ):
                yield "word", tuple(changes[:1])

    def _unused_lists(self) -> Iterator[Finding]:
        """A list that no rule depends on was probably never a player's; a borrowed one must not hide a player's own."""
        board, rules = self.board, self.statements.rules
        for index, menu in enumerate(board.menus):
            guarded = any(mentions(guard, index, board) for guard in self.statements.guards.values())
            if rules and not guarded and not any(depends_on(rule, index, board) for rule in rules):
                yield "gap", menu.offer.words if menu.offer else rules[0].words
            if (
                len(menu.options) > 2
                and menu.offer
                and not board.numeric
                and all(_only_choices(rule) for rule in rules)
            ):
                yield from (("gap", menu.options[k].words or menu.offer.words) for k in _never_named(rules, index))
        borrowers = {menu.player for menu in board.menus if menu.offer and menu.offer.owner not in (None, menu.player)}
        for offer in self.parts.offers:
            if offer.cued and offer.owner in borrowers and not board.knows(offer.words[-1:]):
                yield "gap", offer.words

    def _cut_lists(self) -> Iterator[Finding]:
        """A list of numbers that begins after "2," has lost its first item."""
        firsts = {token for menu in self.board.menus if menu.offer for token in menu.offer.items[0].words[:1]}
        for parsed in self.parts.story if self.board.numeric else ():
            tokens = parsed.sentence.tokens
            for lost, comma, first in zip(tokens, tokens[1:], tokens[2:], strict=False):
                if first in firsts and first.word.isdigit() and comma.word == "," and lost.word.isdigit():
                    yield "number", (lost,)

    def _strangers(self) -> Iterator[Finding]:
        """Somebody who is named again and again, and gains or pays, but is not in the cast."""
        pairs = [
            (a, b)
            for parsed in self.parts.story
            for a, b in pairwise(parsed.sentence.tokens)
            if a.text.istitle() and a not in parsed.named and not a.own and not self.board.knows((a,))
        ]
        for name, verb in pairs:
            paid = verb.own & {"GAIN", "LOSE", "PAY"} and verb.word.endswith("s") and verb in self.statements.used
            if paid and not name.entry.known and sum(other.word == name.word for other, _ in pairs) > 1:
                yield "payee", (name, verb)

    def _unused_rules(self, cells: Sequence[Cell]) -> Iterator[Finding]:
        """A rule that applies nowhere was misread. So was one that a tree runs on past, unless it says "regardless"."""
        applied = {id(entry.rule) for cell in cells for entry in cell.found}
        for rule in self.statements.rules:
            if id(rule) not in applied and rule.value and not rule.default:
                yield "overlap", rule.words
            if rule.kind == "extra" and rule.words[0].word.endswith("ing"):  # "Choosing High costs Ann an extra 7"
                yield "overlap", rule.words
        for cell in cells if self.board.ordered else ():
            last = list(cell.outcome)[-1]
            rules = [entry.rule for entry in cell.entries]
            if rules and not any(depends_on(rule, last, self.board) or "REGARDLESS" in rule.cues for rule in rules):
                yield "order", cell.words
