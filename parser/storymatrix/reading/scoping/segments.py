"""Group the clauses of a sentence into conditions, results, lists and asides."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import core
from storymatrix.reading.scoping.reference import kind_of
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.links import JOINING
from storymatrix.reading.terms import Choice, Clause, Effect, Link, Listed, Named, Relation, Same, Subject, Wins, rival
from storymatrix.reading.tokens import Token, Words

SEPARATORS = JOINING | {"SEMI", "THEN", "EXCEPT", "OTHERWISE"}
PAUSES = SEPARATORS | {"COMMA"}
_CLOSING = {"UNLESS", "THEN", "COLON", "SEMI", "OTHERWISE", "THEREUPON", "EXCEPT", "SINCE", "REGARDLESS", "VICEVERSA"}
_FINAL = {"DITTO", "MIRROR", "VICEVERSA", "OTHERWISE", "REGARDLESS", "RESPECTIVELY"}  # may end a sentence
_PREPOSITIONS = {"WITH", "BY", "PLACE", "FOR", "FROM", "TO"}
_PREPOSITION_REACH = 3  # words before the strategy


@dataclass(frozen=True)
class Piece:
    """A clause with what stands between it and the one before."""

    words: Words
    said: frozenset[Token]
    links: frozenset[str]
    passed: Words  # the words before it that are in no clause


@dataclass(frozen=True)
class Atom(Piece):
    """One test of a condition. A firm one has to be understood; any other may be mere narration."""

    test: Choice | Relation
    firm: bool

    @property
    def prepositional(self) -> bool:
        """Like "with High" and "against Low", where "High gives 3" is a subject."""
        return "AGAINST" in self.links or any(token.own & _PREPOSITIONS for token in self.passed[-_PREPOSITION_REACH:])


@dataclass(frozen=True)
class Result(Piece):
    effect: Effect


@dataclass(frozen=True)
class Aside(Piece):
    subject: Subject | None


@dataclass(frozen=True)
class Listing(Piece):
    listed: Listed


@dataclass
class Condition:
    atoms: list[Atom]
    opener: str  # IF, UNLESS, or nothing

    @property
    def links(self) -> frozenset[str]:
        return self.atoms[0].links

    @property
    def test(self) -> Choice | Relation:
        """The first, which shows what the condition is for."""
        return self.atoms[0].test

    @property
    def words(self) -> Words:
        return tuple(token for atom in self.atoms for token in atom.words)


Segment = Condition | Result | Aside | Listing
_AnyPiece = Atom | Result | Aside | Listing


def is_stated(segment: Segment) -> bool:
    return isinstance(segment, Condition) and bool(segment.opener)


def pays(segment: Segment) -> bool:
    return isinstance(segment, Result) and bool(segment.effect.values)


def segments(line: Line, clauses: Sequence[Clause], board: Board) -> list[Segment]:
    pieces = _pieces(line, clauses, board)
    found: list[Segment] = []
    carried: frozenset[str] = frozenset()  # the links of asides that were dropped from inside a condition
    for piece, following in zip_longest(pieces, pieces[1:]):
        if isinstance(piece, Atom):
            _add_atom(found, replace(piece, links=piece.links | carried) if carried else piece, following)
            carried = frozenset()
        elif isinstance(piece, Aside) and _is_inside_condition(piece, found, line):
            carried |= piece.links
        else:
            found.append(piece)
    return found


def _pieces(line: Line, clauses: Sequence[Clause], board: Board) -> list[_AnyPiece]:
    pieces: list[_AnyPiece] = []
    links: set[str] = set()
    for at, clause in enumerate(clauses):
        if isinstance(clause.meaning, Link):
            links.add(clause.meaning.name)
            continue
        start = line.tokens.index(clauses[at - 1].words[-1]) + 1 if at else 0
        passed = tuple(line.tokens[start : line.tokens.index(clause.words[0])])
        piece, links = _piece(clause, frozenset(links), passed, line), set()
        if pieces and (whole := _joined(pieces[-1], piece, board)):
            pieces[-1] = whole
        else:
            pieces.append(piece)
    if links & _FINAL:
        pieces.append(Aside(clauses[-1].words, frozenset(), frozenset(links), (), None))
    return pieces


def _piece(clause: Clause, links: frozenset[str], passed: Words, line: Line) -> _AnyPiece:
    common = (clause.words, clause.said, links, passed)
    firm = clause.words[-1] in line.conditional
    match clause.meaning:
        case Effect(kind="win", who=who, sign=sign) if firm and who and line.iffy:  # "if Ann wins"
            return Atom(*common, Relation(None, Wins(who if sign == 1 else rival(who))), firm)
        case Effect() as effect:
            return Result(*common, effect)
        case Choice(mention=None, who=who) if not firm and line.offers:  # "Ann does so by playing High or Low"
            return Aside(*common, Subject(who))
        case Choice() | Relation() as test:
            return Atom(*common, test, firm)
        case Subject() as subject:
            return Aside(*common, subject)
    assert isinstance(clause.meaning, Listed)
    return Listing(*common, clause.meaning)


def _joined(first: _AnyPiece, second: _AnyPiece, board: Board) -> _AnyPiece | None:
    """The whole, if two pieces are halves of one option or one test."""
    if isinstance(first, Listing) and isinstance(second, Listing):
        return first if first.listed == second.listed else None
    if not isinstance(first, Atom) or not isinstance(second, Atom):
        return None
    if second.links or second.test.who is not None or not isinstance(first.test, Choice):
        return None
    said = first.said | second.said
    if isinstance(second.test, Relation):  # "their plans | differ"
        shared = not isinstance(first.test.who, Named) and kind_of(first.test.who) != "neither"
        if shared and isinstance(core(second.test.test), Same):
            return replace(second, words=(*first.words, *second.words), said=said, links=first.links)
    elif not second.prepositional and (test := _one_choice(first.test, second.test, second.passed, board)):
        words = (*first.words, *second.passed, *second.words)
        return replace(first, words=words, said=said, test=test, firm=first.firm or second.firm)
    return None


def _one_choice(a: Choice, b: Choice, between: Words, board: Board) -> Choice | None:
    if not a.mention:  # "Ann has | prepared X"
        return replace(a, mention=b.mention, negated=a.negated != b.negated, likewise=False) if b.mention else None
    if not b.mention:  # "Ann hands out cakes | without"
        return replace(a, negated=a.negated != b.negated)
    first, second = board.picks(a.mention), board.picks(b.mention)
    if not a.who or {menu for menu, _ in first} != {menu for menu, _ in second}:
        return None
    if b.negated and not a.negated and first == second:  # "Ann has a guard | not guarding"
        return replace(a, negated=True)
    return a if any(token.word == "of" for token in (a.mention.words[-1], *between)) else None  # "a cut | of the price"


def _is_inside_condition(aside: Aside, found: list[Segment], line: Line) -> bool:
    if aside.subject and aside.words[0] in line.conditional and line.iffy:
        return True
    return bool(found) and isinstance(found[-1], Condition) and not aside.links


def _add_atom(found: list[Segment], atom: Atom, following: Piece | None) -> None:
    last = found[-1] if found else None
    after_result = len(found) > 1 and isinstance(found[-2], Result)
    if isinstance(last, Condition) and _continues(last, atom, following, after_result):
        last.atoms.append(atom)
    else:
        found.append(Condition([atom], _opener(atom)))


def _opener(atom: Atom) -> str:
    if "THEN" in atom.links and not atom.firm:
        return ""
    if "UNLESS" in atom.links:
        return "UNLESS"
    return "IF" if atom.firm or "IF" in atom.links else ""


def _continues(condition: Condition, atom: Atom, following: Piece | None, after_result: bool) -> bool:
    """A condition that comes after a result may be that result's, and the atom may open the next one's."""
    links = atom.links
    if links & _CLOSING:
        return False
    leads = isinstance(following, Result) and not following.links & SEPARATORS
    if "IF" in links:
        opens_next = after_result and ("COMMA" in links or leads)  # "gets 3 if Bob waits, and if he goes"
        return bool(condition.opener) and "BUT" not in links and not opens_next
    if condition.opener or atom.firm:
        return bool(condition.opener) and atom.firm
    if following is None or not leads or not after_result or condition.links & PAUSES:
        return True
    parted = "BUT" in links or ("COMMA" in links and links & JOINING)  # "gains 3 against Low, and High gains 2"
    return not parted and not (links & {"AND", "COMMA"} and not following.links)
