"""Group the clauses of a sentence into conditions, effects and asides."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from storymatrix.reading.ground import Board, is_echo
from storymatrix.reading.meaning import TWO, combined
from storymatrix.reading.menus import phrase
from storymatrix.reading.offers import Offer
from storymatrix.reading.tag import PREPOSITIONS, Parsed
from storymatrix.reading.terms import (
    EACH,
    Clause,
    Compare,
    Effect,
    Link,
    Named,
    Not,
    Ref,
    Same,
    Says,
    Symbol,
    Test,
    Who,
    Whoever,
)
from storymatrix.reading.tokens import Amount, Token, Words

_JOINING = {"AND", "BUT", "OR"}
_CLOSING = {"THEN", "COLON", "SEMI", "OTHERWISE", "THEREUPON", "EXCEPT"}


@dataclass(frozen=True)
class Atom:
    """One test of a condition. A firm one has to be understood; any other may be mere narration."""

    test: Test
    words: Words
    links: frozenset[str]
    firm: bool


@dataclass
class Condition:
    atoms: list[Atom]
    opener: str
    links: frozenset[str]  # between it and what came before

    @property
    def words(self) -> Words:
        return tuple(token for atom in self.atoms for token in atom.words)


@dataclass(frozen=True)
class Result:
    effect: Effect
    words: Words
    links: frozenset[str]


@dataclass(frozen=True)
class Aside:
    """Words that state no rule. Their subject may still own a later amount; they may hold a list of options."""

    subject: Who | None
    words: Words
    links: frozenset[str]
    offer: Offer | None = None


Segment = Condition | Result | Aside


@dataclass
class _Grouper:
    board: Board
    offers: list[Offer]
    named: dict[Token, int | None]
    segments: list[Segment] = field(default_factory=list)
    links: set[str] = field(default_factory=set)
    coming: object = None  # the meaning of the clause in hand
    listing: bool = False  # the clause in hand is nothing but an option

    @property
    def open(self) -> Condition | None:
        last = self.segments[-1] if self.segments else None
        if not isinstance(last, Condition) or self.links & _CLOSING or last.opener == "OPTION":
            return None
        whos = [atom.test.who for atom in last.atoms if isinstance(atom.test, Says) and atom.test.who and atom.firm]
        everyone = len(whos) > 1 or any(
            who == EACH or isinstance(who, Ref) and who.kind in ("neither", "they") for who in whos
        )
        listing = isinstance(self.coming, Says) or self.coming is None and not self.listing
        return None if everyone and len(self.board.menus) == 2 and self.links == {"COMMA"} and listing else last

    def add(self, segment: Segment) -> None:
        self.segments.append(segment)
        self.links = set()

    def test(self, test: Test, words: Words, firm: bool, opener: str = "") -> None:
        if (
            isinstance(test, Says)
            and isinstance(test.who, Named)
            and (cut := self.rival_part(test.words, test.who.index))
        ):
            self.test(replace(test, words=test.words[:cut]), words[: words.index(test.words[cut])], firm, opener)
            test, words, opener = Says(None, test.words[cut:]), test.words[cut:], ""
        links = frozenset(self.links)
        condition = self.open
        if condition and opener != "UNLESS" and not (opener and "BUT" in links):
            condition.atoms.append(Atom(test, words, links, firm))
            condition.opener = condition.opener or opener
            self.links = set()
        else:
            self.add(Condition([Atom(test, words, frozenset(), firm)], opener, links))

    def rival_part(self, words: Words, player: int) -> int | None:
        """Where one player's choice goes on to name another's: "ships by air with no rebate"."""
        own = {stem for menu in self.board.of(player) for stem in self.board.menus[menu].vocabulary}
        cuts = [
            at for at, token in enumerate(words) if at and (token.own & {"WITH", "AGAINST"} or token.word == "without")
        ]
        return next(
            (
                at
                for at in cuts
                if self.board.picks(words[at:])
                and not phrase(words[at:]).strong & own
                and phrase(words[:at]).strong & own
            ),
            None,
        )

    def clause(self, clause: Clause) -> None:
        meaning, words, links = clause.meaning, clause.words, frozenset(self.links)
        self.coming, self.listing = meaning, bool(self.board.picks(words)) and not self.board.unknown(words)
        condition = self.open
        joined = (
            bool(condition and condition.opener and links & _JOINING)
            or not self.segments
            and links == {"AND"}
            and isinstance(meaning, Says)
            and self.names_option(meaning)
            or bool(links & {"IF", "UNLESS"})
        )
        offer = next((offer for offer in self.offers if set(offer.words) & set(words)), None)
        if isinstance(meaning, Link):
            self.links.add(meaning.name)
        elif (
            clause.opener in ("IF", "UNLESS")
            and isinstance(meaning, Says)
            and meaning.who is None
            and not meaning.relation
            and sum(is_option for _, is_option in self.pieces(meaning.words)) > 1
        ):
            for piece, is_option in self.pieces(meaning.words):
                self.test(Says(None, piece), piece, is_option, clause.opener)
        elif clause.opener in ("IF", "UNLESS") and meaning and not isinstance(meaning, Effect):
            self.test(meaning, words[1:] if len(words) > 1 else words, True, clause.opener)
        elif offer:
            self.offered(offer, meaning.who if isinstance(meaning, Says) else None, words)
        elif isinstance(meaning, Effect):
            self.effect(meaning, words, joined)
        elif (
            isinstance(meaning, Says)
            and meaning.who is None
            and not self.board.picks(meaning.words)
            and not meaning.relation
        ):
            self.loose(words, joined)
        elif isinstance(meaning, Says):
            if (
                joined
                or self.names_option(meaning)
                or meaning.relation
                and clause.opener
                and meaning.who
                and self.board.alike
                or meaning.relation
                and meaning.who == EACH
                and not condition
                and not self.segments
            ):
                self.test(meaning, words, joined, "IF" if clause.opener or "IF" in links else "")
            else:
                self.add(Aside(meaning.who, words, links))
        elif meaning is not None:
            self.test(meaning, words, joined)
        elif (
            all(token in self.named or token.own & {"THE", "AN"} for token in words)
            and (index := self.named.get(words[-1])) is not None
            and not joined
        ):
            self.add(Aside(Named(index), words, links))
        else:
            self.loose(words, joined)

    def offered(self, offer: Offer, subject: Who | None, words: Words) -> None:
        """A piece of a list of options. Where each option's outcome is told on the spot, the option is its condition."""
        self.add(Aside(subject, words, frozenset(self.links - {"OTHERWISE"} if offer.odds else self.links), offer))
        item = next((item for item in offer.items if item.words and item.words[-1] in words), None)
        if offer.inline and item:
            self.add(
                Condition([Atom(Says(None, item.words), item.words, frozenset(), True)], "OPTION", frozenset({"SEMI"}))
            )

    def names_option(self, says: Says) -> bool:
        player = says.who.index if isinstance(says.who, Named) else None
        echoes = (
            is_echo(says.words)
            and self.open is not None
            and bool(self.links & _JOINING)
            and not isinstance(says.who, Whoever)
        )
        return echoes or bool(self.board.picks(says.words, player)) and len(self.board.unknown(says.words)) <= 2

    def effect(self, effect: Effect, words: Words, joined: bool) -> None:
        """An effect, unless it is a choice that looks like one: "and Bob takes 2", "(1, 2):"."""
        condition = self.open
        player = effect.who.index if isinstance(effect.who, Named) else None
        continues = condition is not None and (
            joined or effect.sign is None and self.links & {"COMMA", "OR"} and not condition.opener
        )
        if continues and effect.who and not effect.other and self.board.picks(effect.predicate, player):
            self.test(Says(effect.who, effect.predicate), words, joined)
        elif effect.sign is None and effect.who is None and self.are_options(effect, joined):
            for value in effect.values:
                assert isinstance(value, Amount | Symbol)
                self.test(Says(None, value.words), value.words, False)
                self.links = {"COMMA"}
            self.links = set()
        else:
            self.add(Result(self.without_lead(effect), words, frozenset(self.links)))

    def without_lead(self, effect: Effect) -> Effect:
        """Make a condition of a subject that is a strategy ("a low shot scores") or a relation ("equal numbers pay")."""
        lead, last = effect.lead, self.segments[-1] if self.segments else None
        if lead and isinstance(last, Aside) and not self.links and all("NOT" in token.own for token in last.words):
            lead, self.links = (*last.words, *lead), set(self.segments.pop().links)  # "not complaining gives"
        settled = any(
            isinstance(s, Condition)
            and (len(s.atoms) > 1 or s.opener and not isinstance(getattr(s.atoms[0].test, "who", None), Named))
            for s in self.segments
        )
        implicit = not any(isinstance(s, Condition) and s.opener for s in self.segments)
        if (self.board.ordered or implicit and any(isinstance(s, Result) for s in self.segments)) and (
            not self.segments
            or self.links & {"SEMI", "BUT", "AND"}
            or isinstance(self.segments[-1], Aside)
            or self.links == {"COMMA"}
            and not self.open
        ):
            settled = False
        if (
            not lead
            or settled
            or any(t.own & {"KIND", "ONE", "WHO", "WHOEVER"} for t in lead)
            or "COST" in effect.cues
            and not effect.cues & {"DATIVE"}
        ):
            return effect
        if (
            (relation := relation_in(lead))
            and self.board.alike | isinstance(relation, Compare | Not)
            and not self.board.knows(lead[-1:])
        ):
            self.test(relation, lead, False)
        elif len(halves := [piece for piece, is_option in self.pieces(lead) if is_option]) > 1:
            for half in halves:
                self.test(Says(None, half), half, False)
        elif (
            self.board.picks(lead)
            and len(self.board.unknown(lead)) < 2
            and (effect.who is None or not self.board.alike or lead[0].word != "the")
        ):
            self.test(Says(None, lead), lead, False)
        else:
            return effect
        if effect.cues & {"PAY", "LOSE", "GAIN"} and effect.other and "FROM-WHO" not in effect.cues:
            return replace(
                effect,
                who=effect.other,
                other=None,
                sign=0 if "PAY" in effect.cues else effect.sign,
                cues=effect.cues | {"DATIVE", "AGENT"},
            )  # "a match pays Ann 3"
        return replace(
            effect,
            who=None if isinstance(effect.who, Whoever) else effect.who,
            sign=0 if "PAY" in effect.cues else effect.sign,
            cues=effect.cues | {"AGENT"},
        )

    def are_options(self, effect: Effect, joined: bool) -> bool:
        options = all(isinstance(value, Amount | Symbol) and self.board.picks(value.words) for value in effect.values)
        last = self.segments[-1] if self.segments else None
        after_preposition = (
            isinstance(last, Aside) and not self.links and bool(last.words[-1].own & {"AGAINST", "WITH"})
        )
        return options and (
            joined or last is None or after_preposition or self.links == {"OR"} and self.open is not None
        )

    def loose(self, words: Words, joined: bool) -> None:
        if (
            not self.segments
            and len(words) < 5
            and self.board.alike
            and not self.board.picks(words)
            and (relation := relation_in(words))
        ):
            return self.test(relation, words, False)
        if words[0].word == "without" and is_echo(words) and self.segments and not self.links:
            return self.test(Says(None, words), words, False)
        pieces = list(self.pieces(words))
        for piece, is_option in pieces:
            if is_option:
                self.test(Says(None, piece), piece, joined)
            elif (
                (joined or self.open and self.open.opener and piece[0].capital and self.board.picks(piece))
                and len(pieces) == 1
                and self.board.unknown(piece)
            ):
                self.test(Says(None, piece), piece, True)
            elif not self.open or self.board.unknown(piece) and not any(option for _, option in pieces):
                self.add(Aside(None, piece, frozenset(self.links)))
        return None

    def pieces(self, words: Words) -> Iterator[tuple[Words, bool]]:
        """Loose words, cut before prepositions unless they are one option as a whole."""
        whole = (
            not self.pair(words[:2] if len(words) > 1 and words[1].joined else words)
            and self.board.picks(words)
            and not self.board.unknown(words)
            and not any("AGAINST" in t.tags for t in words[1:])
        )
        cuts = [
            k
            for k, t in enumerate(words)
            if k and not whole and (t.own & PREPOSITIONS or t.word == "without") and not words[k - 1].own & PREPOSITIONS
        ]
        for start, end in zip([0, *cuts], [*cuts, len(words)], strict=True):
            piece = words[start:end]
            led = (
                bool(piece[0].own & {"AGAINST", "WITH", "BY"} or piece[0].own & PREPOSITIONS and not self.segments)
                or self.open is not None
                and bool(self.links & _JOINING)
            )
            if (
                not self.pair(piece)
                and self.board.picks(piece)
                and len(self.board.unknown(piece)) <= led
                and (phrase(piece).stems or piece[0].word == "without")
            ):
                yield piece, True
            elif halves := self.pair(piece):
                yield from ((half, True) for half in halves)
            else:
                yield piece, False

    def pair(self, words: Words) -> tuple[Words, Words] | None:
        """Two options side by side: "sun-moon"."""
        if (
            len(words) >= 2
            and words[1].joined | (len(words) == 2)
            and all(
                self.board.picks((token,)) and (token.capital or not token.own & PREPOSITIONS) for token in words[:2]
            )
            and (words[0].word == words[1].word or not self.board.picks(words[:1]) & self.board.picks(words[1:2]))
        ):
            return words[:1], words[1:2]
        return None


def relation_in(words: Words) -> Test | None:
    """ "a match", "in a tie", "different colours", "an odd total"."""
    tags = {tag for token in words for tag in token.own if "ATONCE" not in token.tags}
    if tags & {"ODD", "EVEN"} and tags & {"SUM", "PRODUCT"}:
        even = Compare("|", combined("sum" if "SUM" in tags else "product"), TWO)
        return Not(even) if "ODD" in tags else even
    if tags & {"SAME", "DIFFERENT"} and not any(token.word in ("like", "together") for token in words):
        return Says(EACH, words, Not(Same()) if ("DIFFERENT" in tags) != ("NOT" in tags) else Same())
    return None


def segment(parsed: Parsed, board: Board) -> list[Segment]:
    offers = [offer for menu in board.menus for offer in (menu.offer, *menu.also) if offer and offer in parsed.offers]
    grouper = _Grouper(board, offers, parsed.named)
    for clause in parsed.clauses:
        grouper.clause(clause)
    if grouper.links & {"MIRROR", "VICEVERSA", "OTHERWISE", "REGARDLESS", "RESPECTIVELY"}:
        grouper.add(Aside(None, parsed.clauses[-1].words, frozenset(grouper.links)))
    return grouper.segments
