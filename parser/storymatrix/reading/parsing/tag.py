"""Lay out every reading of every run of tokens, with its price, and parse the sentence into clauses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from lark import Tree

from storymatrix.game import limits
from storymatrix.reading import chart, messages
from storymatrix.reading.chart import Edge, Tag
from storymatrix.reading.cleaning.wordclasses import is_finite
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.parsing.meaning import Meaning
from storymatrix.reading.parsing.prices import MATCHING, NUMERIC, Prices, prices
from storymatrix.reading.parsing.stakes import Stakes
from storymatrix.reading.surveying.edges import player_edges
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.links import LINKS, PUNCTUATION
from storymatrix.reading.surveying.paying import CUES, IDIOMS, is_done
from storymatrix.reading.terms import Clause, Listed, Mention
from storymatrix.reading.tokens import Amount, Token

STAKES = {"penny", "coin", "note", "stake", "chip", "token"}
_GRAMMAR = "story"
_MEANING = Meaning()
_PASSED_OVER = ("GAP", "UNITS")
_LONGEST_GAP, _LONGEST_UNITS = 12, 5
_TRAILING = {"PAYOFF", "HARM", "UP", "DOWN", "SHIFT", "EXTRA"}
_MEASURING = {"SUM", "PRODUCT", "DIFFERENCE", "DIFFERENT", "THAN", "ABOVE", "BELOW"}
_NO_PRIZE = NUMERIC | {"WHOLE", "SAME", "FORMER", "LATTER", "WINNER", "LOSER", "RIVAL", "KIND"}
_OUT_OF_PLACE = 12  # the price of a word of payment inside a condition, or of a paid number read as a choice


def parse(story: Sequence[Line], board: Board, stakes: Stakes) -> dict[Line, list[Clause]]:
    clauses, steps = {}, 0
    staked = any(token.entry.lemma in STAKES for line in story for token in line.tokens)
    for line in story:
        tagger = _Tagger(line, board, prices(line, board), staked, stakes)
        parsed = chart.Chart(_GRAMMAR, tagger.edges(), line.tokens)
        if (steps := steps + parsed.steps) > (limit := limits.MAX_STORY_PARSE_STEPS):
            raise messages.Refusal(messages.too_large("The story", limit, "steps of parsing", line.sentence.span))
        clauses[line] = [_clause(*parsed.derivation(item)) for item in parsed.cover(tagger.prices.outside)]
    return clauses


def _clause(tree: Tree[Tag], leaves: list[Tag]) -> Clause:
    phrase = _MEANING.transform(tree)
    said = [token for leaf in leaves if leaf.name not in _PASSED_OVER for token in leaf.tokens]
    return Clause(phrase.value, tuple(phrase.tokens), frozenset(said))


@dataclass
class _Tagger:
    line: Line
    board: Board
    prices: Prices
    staked: bool  # the players put up coins or the like
    stakes: Stakes

    def edge(self, name: str, start: int, end: int, price: int = 0, value: object = None) -> Edge:
        return name, start, end, price, value

    def edges(self) -> list[Edge]:
        """Inside a list of options there is nothing else to read."""
        listed = list(self._listed())
        taken = {at for _, start, end, _, _ in listed for at in range(start, end)}
        taken |= {self._places[token] for token in self.stakes.taken if token in self._places}
        words = [*self._links(), *self._closed(), *self._cues(), *self._options(), *self._numbers(), *self._nouns()]
        words += *self._prizes(), *self._gaps(), *player_edges(self.line.tokens, self.line.mentions)
        return listed + ([edge for edge in words if taken.isdisjoint(range(edge[1], edge[2]))] if taken else words)

    @cached_property
    def _places(self) -> dict[Token, int]:
        return {token: at for at, token in enumerate(self.line.tokens)}

    def _listed(self) -> Iterator[Edge]:
        menus = self.board.menus
        for offer in self.line.offers:
            indexes = [index for index, menu in enumerate(menus) if offer in (menu.offer, *menu.also)]
            if indexes and (offer.cued or not self.line.states_outcome):
                yield from self._items(offer, indexes)

    def _items(self, offer: Offer, menus: list[int]) -> Iterator[Edge]:
        options = {t: k for k, item in enumerate(offer.items) for words in (item.words, *item.names) for t in words}
        odd = [token for token in offer.words if offer.odds or not offer.items[0].words]
        places = sorted(self._places[token] for token in {*options, *odd} if token in self._places)
        for at in places:
            option = options.get(self.line.tokens[at])
            picks = frozenset() if option is None else frozenset((menu, option) for menu in menus)
            yield self.edge("LISTED", at, at + 1, -20, Listed(offer, picks))

    def _links(self) -> Iterator[Edge]:
        line = self.line
        for name, start, end in line.links:
            yield from [self.edge("LINK", start, end, 1, name)] * (not self._is_operator(start))
        for name, start, end in line.sentence.tags:
            if name == "AGAINST" or name == "SUPPOSE" and line.tokens[start].word not in ("should", "were"):
                yield self.edge("LINK", start, end, -1, name)
        for at, token in enumerate(line.tokens):
            if token.word in PUNCTUATION and not token.number and not self._is_operator(at):
                yield self.edge(PUNCTUATION[token.word], at, at + 1, 1)

    def _is_operator(self, at: int) -> bool:
        """Whether "+" or "-" stands inside a formula."""
        tokens = self.line.tokens
        if not self.board.numeric or tokens[at].word not in "+-":
            return False
        beside = [k for k in (at - 1, at + 1) if 0 <= k < len(tokens)]
        return any(tokens[k].word in "()" or _is_letter(tokens, k) for k in beside)

    def _closed(self) -> Iterator[Edge]:
        tokens, terminals = self.line.tokens, chart.terminals(_GRAMMAR)
        for name, start, end in self.line.sentence.tags:
            first = tokens[start]
            if (
                name in terminals
                and name != "KIND"
                and tokens[end - 1] not in self.line.named
                and self._applies(name, start, end)
            ):
                paying = name in IDIOMS | {"SPLIT"} and first in self.line.conditional
                yield self.edge(name, start, end, _OUT_OF_PLACE * paying)
            if name in ("HIGHER", "LOWER") and self.board.numeric:
                yield self.edge("EXTREME", start, end, 0, name)

    def _applies(self, name: str, start: int, end: int) -> bool:
        tokens = self.line.tokens
        first = tokens[start]
        if "ZEROSUM" in first.tags or "MIRROR" in first.tags or name == "AND" and self._is_operator(start):
            return False
        if name == "EQUALS" and first not in self.line.conditional or name == "EQUALS" and not self.line.iffy:
            return first.word == "exactly"
        if name in NUMERIC | {"MANY", "NUMBER", "WHAT", "EQUALS"}:
            if name == "MANY" and any("OPTIONS" in token.own for token in tokens[end : end + 1]):
                return False  # "makes the same choice"
            spelled = name in ("PLUS", "MINUS", "TIMES", "OVER") and first.word != "less" or name == "MANY"
            return self.board.numeric or spelled or name == "ABOVE" and first.word == "over"
        if name == "BOTH" and first.word == "all" and end == start + 1:
            return any(
                token.kind or token.entry.verb and not token.own & {"OF"} for token in tokens[end : end + 1]
            ) or any(t.kind for t in tokens[end : end + 3])
        if name == "EQUALLY" and end > start + 1:
            return self.board.stem(tokens[end - 1]) not in self.board.telling
        if first.word == "like" and name == "SAME":
            return not any(token.own & {"THAT", "LIKEWISE"} for token in tokens[end : end + 1])
        if name == "DOES" and tokens[end : end + 1] and tokens[end].word == "to":
            return False
        if name == "NOTHING":
            return not is_done(tokens, start)
        if name == "EACH" and first.word == "every":
            return end < len(tokens) and (tokens[end].kind or "ONE" in tokens[end].own)
        if name in MATCHING:
            observes = name == "FIND" and any(
                t.word.endswith("ing") for t in tokens[end : end + 3]
            )  # "finds Bob waiting"
            stretch = next((each for each in self.line.stretches if first in each.words), None)
            lone = (
                stretch
                and not stretch.subject
                and is_finite(first)
                and first is stretch.words[-1]
                and not any(t.own & {"OPTIONS", "GUESS", "NUMBER", "ITS"} for t in stretch.words)
            )
            observes = (
                observes or bool(lone) or name == "FIND" and any(token.word == "out" for token in tokens[end : end + 1])
            )
            return (
                bool(self.board.twins or self.board.numeric and name == "DIFFERENT")
                and "ATONCE" not in first.tags
                and not observes
            )
        if name == "REGARDLESS":
            return (
                not (start and tokens[start - 1].own & {"CHOOSE", "UNSURE", "OPTIONS"})
                and first not in self.line.conditional
            )
        if name in ("DOES", "LIKEWISE", "OPPOSITE"):
            return first in self.line.conditional or bool(self.board.twins) and name == "DOES"
        return True

    def _cues(self) -> Iterator[Edge]:
        """A word of payment carries all its senses: "costs" is a verb and a harm."""
        senses: dict[tuple[int, int], set[str]] = {}
        for name, start, end in self.line.sentence.tags:
            if name in CUES or name == "SHIFT" or name == "RATE" and self.board.numeric:
                senses.setdefault((start, end), set()).add(name)
        inner = {(at, at + 1) for start, end in senses if end > start + 1 for at in range(start, end)}
        for (start, end), names in senses.items():
            first = self.line.tokens[start]
            ranks = self.board.numeric and first.own & {"HIGHER", "LOWER"} and self.line.tokens[start - 1].word == "the"
            titled = (
                start and first.capital and not first.text.isupper() and self.board.stem(first) in self.board.telling
            )
            if (start, end) in inner or ranks or titled:  # the "paid" of "is paid", the "lower" of "the lower bid"
                continue
            auxiliary = "CERTAINLY" in first.tags and not self._pays_next(end)  # "has to", "ends up"
            verdict = (
                first.own & {"WIN", "DEFEAT"}
                and not self.line.starts
                and not self.board.numeric
                and not self.line.has("WHOLE", "REST", "MANY")
                and not self.stakes.prize
            )
            if (
                first not in self.line.named
                and "ZEROSUM" not in first.tags
                and not auxiliary
                and not (verdict and not self.staked)
            ):
                optional = self.board.stem(first) in self.board.telling and not self._pays_next(end)
                if self.board.stem(first) in self.board.telling and not names & CUES:
                    continue
                price = 1 + _OUT_OF_PLACE * (first in self.line.conditional or optional)
                yield self.edge("CUE", start, end, price, frozenset(names))
                if names & _TRAILING and not (first.word.endswith("s") and first.entry.verb and self._pays_next(end)):
                    yield self.edge("TRAIL", start, end, price + 1, frozenset(names & _TRAILING))

    def _pays_next(self, at: int) -> bool:
        following = takewhile(lambda token: not token.own & CUES, self.line.tokens[at : at + 2])
        return any(token.number or "NOTHING" in token.own or token in self.line.named for token in following)

    def _options(self) -> Iterator[Edge]:
        line, board = self.line, self.board
        for mention in board.mentions(line):
            start, end = self._places[mention.words[0]], self._places[mention.words[-1]] + 1
            first = mention.words[0]
            if board.numeric and not self._is_chosen_number(start, end):
                continue
            paid = first not in line.conditional and (first.number and self._follows_cue(start) or first.own & IDIOMS)
            yield self.edge("OPTION", start, end, mention.foreign + _OUT_OF_PLACE * bool(paid), mention)
            if self._is_object(end):
                yield self.edge("OPTION", start, end + 1, mention.foreign, mention)
        for at, token in enumerate(line.tokens if board.numeric else ()):
            combined = any(t.own & {"SUM", "PRODUCT", "DIFFERENCE"} and t in line.conditional for t in line.tokens[:at])
            if token.own & {"ODD", "EVEN"} and not board.knows(token) and not combined:
                options = [(m, k, o.amount) for m, menu in enumerate(board.menus) for k, o in enumerate(menu.options)]
                fits = tuple(
                    ((m, k), 1) for m, k, amount in options if amount and amount.value % 2 == ("ODD" in token.own)
                )
                yield self.edge("OPTION", at, at + 1, 3, Mention((token,), fits))

    def _is_chosen_number(self, start: int, end: int) -> bool:
        """Where the strategies are numbers, most numbers in a story are still not strategies."""
        line = self.line
        first, around = line.tokens[start], [*line.tokens[max(0, start - 1) : start], *line.tokens[end : end + 1]]
        stretch = next((s for s in line.stretches if first in s.tokens), None)
        measured = stretch is not None and any(t.own & _MEASURING for t in stretch.tokens if t.at < first.at)
        counts = line.tokens[end - 1].word in ("one", "two") and any(t.word in ("of", "the", "in") for t in around)
        told = (
            first in line.conditional
            or line.pays
            and (line.has("AGAINST", "RESPECTIVELY", "WITH", "BY") or self.board.ordered)
            and bool(line.named)
        )
        return told and not measured and not counts and not (first.amount and self._is_total(start, first.amount))

    def _is_object(self, at: int) -> bool:
        """Like the "one" of "adds one too" and "a low one"."""
        words = self.line.tokens[at : at + 2]
        ends = all(not t.word.isalpha() or t.own & {"LIKEWISE", "AND", "BUT", "THEN", "IF", "GIVE"} for t in words[1:])
        return bool(words) and words[0].word == "one" and ends

    def _follows_cue(self, at: int) -> bool:
        before = self.line.tokens[max(0, at - 3) : at]
        chosen = at > 0 and before[-1].own & {"AGAINST", "CHOOSE"}
        return not chosen and any(
            token in self.line.starts or token.word in ":→=" for token in (*before, self.line.tokens[at])
        )

    def _numbers(self) -> Iterator[Edge]:
        line = self.line
        for start, end, amount in line.sentence.amounts:
            first = line.tokens[start]
            counts = first.word in ("one", "two") and end == start + 1 and not self._follows_cue(start)
            counts = counts and line.tokens[start - 1].word not in ("by", "exactly")
            chosen = first in line.conditional and self.board.knows(amount.words[-1])
            among = first.word.isalpha() and [t.word for t in line.tokens[max(0, start - 2) : start]] in (
                ["one", "of"],
                ["of", "the"],
            )
            among = (
                among
                or first.word.isalpha()
                and line.tokens[start - 1].entry.lemma == "have"
                and any(offer.cued and offer.words[0].at > first.at for offer in line.offers)
            )
            if first not in line.named and not among:
                yield self.edge("NUM", start, end, _OUT_OF_PLACE // 2 * (counts + chosen), amount)
            if self._is_total(start, amount):
                yield self.edge("TOTAL", start, end, -6, amount)
        closing = {stretch.words[-1] for stretch in line.stretches if stretch.conditional and stretch.words}
        for at, token in enumerate(line.tokens):
            if token.word == "it" and self.board.numeric and token in line.conditional:
                yield self.edge("AFORESAID", at, at + 1, 2)
            if token.word == "two":
                yield self.edge("TWO", at, at + 1, 2)
            if (
                "BE" in token.own or token.word == "to" and "SUM" in line.tokens[at - 1].tags
            ) and token in line.conditional:
                yield self.edge("IS", at, at + 1)
            if self.board.twins and token.entry.verb and token in closing:
                yield self.edge("PICKS", at, at + 1, 4)
            if (
                self.board.numeric
                and token.entry.lemma in self._verbs
                and (token.word.endswith("ed") or token.word == "bid")
            ):
                yield self.edge("CHOSEN_BY", at, at + 1)
            if len(token.word) < 3 and token not in line.named and _is_letter(line.tokens, at):
                yield self.edge("VAR", at, at + 1, -3)

    @cached_property
    def _verbs(self) -> set[str]:
        """Those by which numbers are chosen: "quote", "claim"."""
        return {t.entry.lemma for menu in self.board.menus if menu.offer for t in menu.offer.lead[-4:] if t.entry.verb}

    def _is_total(self, start: int, amount: Amount) -> bool:
        """Like "with 3 goats", where each player chooses a number of goats and each goat yields something."""
        before = self.line.tokens[max(0, start - 2) : start]
        opens = bool(before) and (before[-1].word == "with" or before[0].word == "there")
        return (
            opens
            and amount.noun.removesuffix("s") in self.board.counted
            and any(t.word == "each" for t in self.line.tokens[start:])
        )

    def _prizes(self) -> Iterator[Edge]:
        """Like "gets the lamp" and "takes it", where the story says what that is worth."""
        tokens = self.line.tokens
        for at, token in enumerate(tokens[1:] if self.stakes.prize else (), 1):
            following = tokens[at + 1 : at + 2]
            if not tokens[at - 1].tags & {"GET", "GAIN"} or tokens[at - 1].word in ("has", "have"):
                continue
            if token.word in ("it", "everything"):
                yield self.edge("PRIZE", at, at + 1, -6)
            elif token.word == "the" and any(
                _is_noun(t)
                and not t.own & _NO_PRIZE
                and "LEVEL" not in t.tags
                and not t.number
                and t not in self.line.named
                for t in following
            ):
                yield self.edge("PRIZE", at, at + 2, -8)

    def _nouns(self) -> Iterator[Edge]:
        tokens = self.line.tokens
        for at, token in enumerate(tokens):
            price = self.prices.inside[at]
            if token.kind and token not in self.line.named and self.board.stem(token) not in self.board.telling:
                plural = token.word != token.entry.lemma and token.word.endswith(("s", "en")) or token.word == "people"
                yield self.edge("KINDS" if plural else "KIND", at, at + 1)
            if price is not None and _is_noun(token) and token not in self.line.named:
                yield self.edge("NOUN", at, at + 1, price)
                compared = at and tokens[at - 1].own & {"SAME", "DIFFERENT"}
                if compared or self.board.numeric and not token.tags & (CUES - {"GET"}) or token.entry.lemma in STAKES:
                    yield self.edge("CHOSEN", at, at + 1, 2)
            if self.staked and at and tokens[at - 1].own & {"GET", "GAIN"}:
                yield from self._stakes(at)

    def _stakes(self, at: int) -> Iterator[Edge]:
        """Like "keeps both", "takes them" and "wins the coin"."""
        words = [token.word for token in self.line.tokens[at : at + 3]]
        if words[0] in ("both", "them"):
            yield self.edge("STAKE", at, at + (3 if words[1:] == ["of", "them"] else 1), 2, "both")
        elif words[0] == "the" and words[1:2] and words[1] in STAKES and self.board.numeric:
            yield self.edge("STAKE", at, at + 2, 0, "that")

    def _gaps(self) -> Iterator[Edge]:
        tokens, inside = self.line.tokens, self.prices.inside
        stops = [price is None or self._ends_units(token) for token, price in zip(tokens, inside, strict=True)]
        for start in range(len(tokens)):
            total, units = 0, True
            for end, price in enumerate(inside[start : start + _LONGEST_GAP], start + 1):
                if price is None:
                    break
                total += price
                yield "GAP", start, end, total, None
                if units := units and end - start <= _LONGEST_UNITS and not stops[end - 1]:
                    yield "UNITS", start, end, total, None

    def _ends_units(self, token: Token) -> bool:
        personal = (
            token in self.line.named
            or token.own & {"HE", "SHE", "THEY", "WHO", "CHOOSE", "REFLEXIVE"}
            or token.word == "him"
        )
        personal = (
            personal
            or token.word == "her"
            and not any(_is_noun(t) and not t.own & LINKS for t in self.line.tokens[self._places[token] + 1 :][:1])
        )
        return bool(personal) or self.board.stem(token) in self.board.telling and not token.number


def _is_noun(token: Token) -> bool:
    grammatical = token.own & {
        "THE",
        "AN",
        "BE",
        "CAN",
        "WHO",
        "IT",
        "PLACE",
        "OF",
        "TO",
        "ITS",
        "BOTH",
        "EACH",
        "OTHER",
    }
    return (
        len(token.word) > 1 and token.word.isalpha() and not grammatical and (token.entry.noun or not token.entry.verb)
    )


def _is_letter(tokens: list[Token], at: int) -> bool:
    """Whether a token can be a variable. A capital, "a" or "i" needs an operator or a word of payment beside it."""
    token = tokens[at]
    indexed = len(token.text) == 2 and (token.word[1].isdigit() or token.text[1].isupper() and token.text[0].islower())
    if not (token.word[0].isascii() and token.word[0].isalpha() and (len(token.word) == 1 or indexed)):
        return False
    before, after = tokens[max(0, at - 1) : at], tokens[at + 1 : at + 2]
    if any("HEADING" in t.own for t in before):
        return False
    if (
        any(t.number and t.end < token.at for t in before)
        and token.word not in "xyznij"
        and not any(t.word in "+*×^" for t in after)
    ):
        return False  # a unit: "3 u"
    if any(t.word in "+-*×^<>=≤≥" for t in (*before, *after)) or any(t.number and t.end == token.at for t in before):
        return True
    if token.word == "i":
        return any(t.word in ("j", "y") for t in (*before, *after))
    closes = not any(t.word[0].isalnum() and not t.own & {"AND", "FROM", "TO"} for t in after)
    paid = closes and any(t.own & {"GAIN", "LOSE", "GET", "PAY", "BE", "OF", "WORTH"} for t in before)
    return paid or token.text.islower() and token.word not in "as" and not any(t.word in "(," for t in before)
