"""What the players compete for, and the terms that go with it: its worth, who gets it in a tie, what trying costs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import takewhile

from storymatrix.reading import messages
from storymatrix.reading.chart import Chart, Edge
from storymatrix.reading.cleaning.amounts import multiplier
from storymatrix.reading.cleaning.nearby import has_own
from storymatrix.reading.cleaning.wordclasses import is_plural
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.surveying.edges import closed_edges, people, player_edges, run_edges
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import SELF, Formula, Picked, Rival, Value, Worth
from storymatrix.reading.tokens import Amount, Token, Words

_GRAMMAR = "stakes"
_LONGEST_GAP, _LONGEST_PHRASE = 5, 16
_SIGNS = ("WORTH", "VALUES", "HIGHER", "LOWER", "TIE", "SAME", "SUNK", "PRICED", "COST")
_SIGNS_OF_A_POOL = ("MULTIPLIES", "TWICE", "ENDOWED", "GIVE")


@dataclass(frozen=True)
class Term:
    name: str  # of its rule in stakes.lark
    line: Line
    words: Words
    amounts: list[Amount]
    people: list[int]

    @property
    def clause(self) -> Words:
        """Its words, out to a semicolon or the ends of the sentence. A tie's clause starts at its "if"."""
        tokens = self.line.tokens
        before = list(takewhile(lambda token: token.word != ";", reversed(tokens[: tokens.index(self.words[0])])))
        opener = next((at + 1 for at, token in enumerate(before) if "IF" in token.own), len(before))
        after = takewhile(lambda token: token.word != ";", tokens[tokens.index(self.words[0]) :])
        return (*reversed(before[:opener]), *after)


@dataclass
class Stakes:
    board: Board
    story: Sequence[Line]
    found: list[Term] = field(init=False)

    def __post_init__(self) -> None:
        signs = (*_SIGNS, *_SIGNS_OF_A_POOL) if self.board.numeric else ()
        lines = [line for line in self.story if line.has(*signs) or _may_name_prize(line)]
        self.found = [term for line in lines for term in _terms(line)]

    def first(self, *names: str) -> Term | None:
        return next((term for term in self.found if term.name in names), None)

    @cached_property
    def put_up(self) -> bool:
        """Whether the players put up coins or the like."""
        return any(line.has("PUT_UP") for line in self.story)

    @cached_property
    def worths(self) -> list[Term]:
        """Where the prize is given its worth: once for all, or once for each player."""
        terms = [t for t in self.found if t.name == "worth" and not t.line.states_outcome and not self._is_option(t)]
        if any(map(_starts_a_list, terms)):
            return []
        valuers = [player for term in terms for player in term.people]
        amounts = [amount for term in terms for amount in term.amounts]
        fits = sorted(valuers) == list(range(len(amounts))) and len(valuers) > 1 if valuers else len(amounts) == 1
        return terms if fits and not self.listed else []

    def _is_option(self, term: Term) -> bool:
        return any(term.amounts[0].words[0] in offer.words for offer in term.line.offers if offer.cued)

    @cached_property
    def listed(self) -> int | None:
        """The decision whose options each have a worth: "the vault (worth 90) or the shed (worth 20)"."""
        for index, menu in enumerate(() if self.board.ordered else self.board.menus):
            if menu.offer and all(option.worth for option in menu.options):
                return None if menu.offer.sentence.has("COST") else index
        return None

    @cached_property
    def prize(self) -> Value | None:
        """What "gets it" comes to."""
        if self.listed is not None:
            offer = self.board.menus[self.listed].offer
            own = (k for k, m in enumerate(self.board.menus) if offer and m.offer is offer and m.player == offer.owner)
            return Worth(menu=next(own, self.listed))
        amounts = [amount for term in self.worths for amount in term.amounts]
        valuers = [player for term in self.worths for player in term.people]
        if valuers:
            return Worth(tuple(amounts[valuers.index(player)] for player in range(len(valuers))))
        return amounts[0] if amounts else None

    @cached_property
    def custom(self) -> Value | None:
        """What it brings in to serve a crowd at one's own price."""
        crowd, cost = self.first("crowd"), self.first("unit_cost")
        priced = all(
            menu.offer and any("RATE" in token.own or "CHARGING" in token.tags for token in menu.offer.lead)
            for menu in self.board.menus
        )
        if not crowd or not priced:
            return None
        others = [token for token in crowd.clause if token.amount is not crowd.amounts[0] and token.word != "two"]
        if any(token.number not in (None, "1") for token in others):
            raise messages.unread("number", crowd.clause)
        margin = Formula("-", (Picked(SELF), cost.amounts[0])) if cost else Picked(SELF)
        return Formula("*", (replace(crowd.amounts[0], noun=""), margin))

    @cached_property
    def pool(self) -> Value | None:
        """Each player's share of what both put in, once it has grown."""
        pooling = self.first("pooling")
        if not pooling:
            return None
        factor = pooling.amounts[0].value if pooling.amounts else multiplier(pooling.words[0])
        return Formula("*", (Amount(factor / 2), Formula("sum", (Picked(SELF), Picked(Rival(SELF))))))

    @cached_property
    def tie(self) -> Term | None:
        """Who gets the prize when the numbers are equal."""
        if not self.board.numeric or not (
            self.custom or self.prize or any(line.has("RATE", "COST") for line in self.story)
        ):
            return None
        return next(
            (term for term in self.found if term.name in ("toss", "privilege") and self._settles_tie(term)), None
        )

    def _settles_tie(self, term: Term) -> bool:
        """Unlike a rule for a tie that pays amounts of its own."""
        clause, prize = term.clause, self.prize.value if isinstance(self.prize, Amount) else None
        if "IF" not in clause[0].own and not any(token.entry.lemma == "tie" for token in clause):
            return False
        amounts = [token.amount for token in clause if token.amount]
        return all(amount.value <= 1 or amount.unit == "%" or amount.value == prize for amount in amounts)

    @cached_property
    def taken(self) -> set[Token]:
        """The words that are accounted for here, and so are not parsed again."""
        clauses = [self.tie, self.first("sunk") if self.prize else None, self.first("crowd") if self.custom else None]
        clauses += [self.first("pooling")]
        phrases = [
            self.first("unit_cost") if self.custom else None,
            *(self.first(name) for name in ("award", "sale") if self.prize),
            self.first("endowment") if self.pool else None,
        ]
        options = self.board.menus[self.listed].offer if self.listed is not None else None
        return {
            *(token for term in clauses if term for token in term.clause),
            *(token for term in phrases if term for token in term.words),
            *(token for item in (options.items if options else ()) for alias in item.aliases for token in alias),
        }


def is_one_stake(token: Token) -> bool:
    return "PUT_UP" in token.tags and not is_plural(token)


def _starts_a_list(term: Term) -> bool:
    """Like "worth 20, 35 and 60", where there is no one prize."""
    after = term.line.after(term.words[-1])
    return len(after) > 1 and (after[0].word == "," or has_own(after[:1], "AND", "OR")) and bool(after[1].amount)


def _may_name_prize(line: Line) -> bool:
    return not line.iffy and any(amount.unit or line.has("WORTH", "VALUES") for _, _, amount in line.sentence.amounts)


def _terms(line: Line) -> Iterator[Term]:
    """Of each kind, the longest that do not overlap."""
    tokens = line.tokens
    edges = [
        *closed_edges(line.sentence, _GRAMMAR),
        *player_edges(tokens, line.mentions),
        *_amounts(line),
        *_open(line),
    ]
    chart = Chart(_GRAMMAR, edges, tokens)
    done: dict[str, int] = {}
    for start, end, item in sorted(chart.islands(), key=lambda island: (island[0], -island[1])):
        tree, leaves = chart.derivation(item)
        if start >= done.get(tree.data, 0):
            done[tree.data] = end
            amounts = [leaf.value for leaf in leaves if isinstance(leaf.value, Amount)]
            yield Term(tree.data, line, tuple(tokens[start:end]), amounts, people(leaves))


def _amounts(line: Line) -> Iterator[Edge]:
    tokens = line.tokens
    for start, end, amount in line.sentence.amounts:
        many = not amount.unit and amount.value > 9 and any(map(is_plural, tokens[end : end + 2]))
        names = {"NUM": True, "MONEY": amount.unit not in ("", "%"), "CROWD": many}
        if amount.value == (50 if amount.unit == "%" else Fraction(1, 2)):
            yield "HALF", start, end, 0, None
        if tokens[start] not in line.named:
            yield from ((name, start, end, 0, amount) for name, fits in names.items() if fits)


def _open(line: Line) -> Iterator[Edge]:
    tokens = line.tokens
    for at, token in enumerate(tokens):
        if token.word == "prize" or (token.entry.noun and token.own <= {"PAYOFF", "ALTER", "CONTEST"}):
            yield "NOUN", at, at + 1, 0, None
    inner = [t.word != ";" and (not t.number or t.word in ("zero", "one", "two")) for t in tokens]
    plain = [
        ok and t.word.isalpha() and t not in line.named and "NOT" not in t.own
        for ok, t in zip(inner, tokens, strict=True)
    ]
    yield from run_edges("PHRASE", inner, _LONGEST_PHRASE)
    yield from run_edges("GAP", plain, _LONGEST_GAP)
