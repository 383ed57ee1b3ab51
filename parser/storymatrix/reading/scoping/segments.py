"""Group the clauses of a sentence into conditions, results, lists and asides."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import core
from storymatrix.reading.scoping.reference import kind_of
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.stretches import JOINING, OPENERS
from storymatrix.reading.terms import Choice, Clause, Effect, Link, Listed, Named, Relation, Same, Subject, Wins, rival
from storymatrix.reading.tokens import Token, Words

SEPARATORS = JOINING | {"SEMI", "THEN", "EXCEPT", "OTHERWISE"}
_CLOSING = {"THEN", "COLON", "SEMI", "OTHERWISE", "THEREUPON", "EXCEPT", "SINCE", "REGARDLESS", "VICEVERSA"}
_TRAILING = {"DITTO", "MIRROR", "VICEVERSA", "OTHERWISE", "REGARDLESS", "RESPECTIVELY"}
_PREPOSITIONS = {"WITH", "BY", "PLACE", "FOR", "FROM", "TO"}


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
        return "AGAINST" in self.links or any(token.own & _PREPOSITIONS for token in self.passed[-3:])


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
    def words(self) -> Words:
        return tuple(token for atom in self.atoms for token in atom.words)


Segment = Condition | Result | Aside | Listing


def segments(line: Line, clauses: Sequence[Clause], board: Board) -> list[Segment]:
    pieces = _pieces(line, clauses, board)
    grouper = _Grouper()
    for at, piece in enumerate(pieces):
        if isinstance(piece, Atom):
            grouper.atom(piece, pieces[at + 1] if at + 1 < len(pieces) else None)
        elif not (
            isinstance(piece, Aside)
            and (piece.words[0] in line.conditional and piece.subject and line.iffy or grouper.open and not piece.links)
        ):
            grouper.segments.append(piece)
        else:
            grouper.carried |= piece.links
    return grouper.segments


def _pieces(line: Line, clauses: Sequence[Clause], board: Board) -> list[Atom | Result | Aside | Listing]:
    pieces: list[Atom | Result | Aside | Listing] = []
    links: set[str] = set()
    done = -1
    for clause in clauses:
        meaning, words = clause.meaning, clause.words
        passed = tuple(token for token in line.tokens if done < token.at < words[0].at)
        done = words[-1].at
        if isinstance(meaning, Link):
            links.add(meaning.name)
            continue
        common = (words, clause.said, frozenset(links), passed)
        firm = words[-1] in line.conditional
        if isinstance(meaning, Effect) and meaning.kind == "win" and firm and meaning.who and line.iffy:
            meaning = Relation(None, Wins(meaning.who if meaning.sign == 1 else rival(meaning.who)))
        if isinstance(meaning, Choice) and meaning.mention is None and not firm and line.offers:
            meaning = Subject(meaning.who)
        if isinstance(meaning, Choice | Relation):
            atom = Atom(*common, meaning, firm)
            joined = _joined(pieces[-1], atom, board) if pieces and isinstance(pieces[-1], Atom) else None
            pieces[len(pieces) - bool(joined) :] = [joined or atom]
        elif isinstance(meaning, Effect):
            pieces.append(Result(*common, meaning))
        elif isinstance(meaning, Subject):
            pieces.append(Aside(*common, meaning))
        elif not (pieces and isinstance(pieces[-1], Listing) and pieces[-1].listed == meaning):
            pieces.append(Listing(*common, meaning))
        links = set()
    if links & _TRAILING:
        pieces.append(Aside(clauses[-1].words, frozenset(), frozenset(links), (), None))
    return pieces


def _joined(first: Atom, second: Atom, board: Board) -> Atom | None:
    """Two atoms that are halves of one choice: "Ann has | prepared X", "Ann hands out cakes | without"."""
    a, b = first.test, second.test
    if (
        isinstance(b, Relation)
        and isinstance(a, Choice)
        and b.who is None
        and not second.links
        and not isinstance(a.who, Named)
        and kind_of(a.who) != "neither"
        and isinstance(core(b.test), Same)
    ):
        return replace(
            second, words=(*first.words, *second.words), said=first.said | second.said, links=first.links
        )  # "their plans | differ"
    if (
        second.links
        or second.prepositional
        or not isinstance(a, Choice)
        or not isinstance(b, Choice)
        or b.who is not None
    ):
        return None
    if a.mention is None and b.mention:
        test = replace(a, mention=b.mention, negated=a.negated != b.negated, likewise=False)
    elif a.mention and b.mention is None:
        test = replace(a, negated=a.negated != b.negated)
    elif (
        a.mention
        and b.mention
        and a.who
        and {m for m, _ in board.picks(a.mention)} == {m for m, _ in board.picks(b.mention)}
    ):
        if b.negated and not a.negated and board.picks(a.mention) == board.picks(b.mention):
            test = replace(a, negated=True)
        elif a.mention.words[-1].word == "of" or any(token.word == "of" for token in second.passed):
            test = a
        else:
            return None
    else:
        return None
    return Atom(
        (*first.words, *second.passed, *second.words),
        first.said | second.said,
        first.links,
        first.passed,
        test,
        first.firm or second.firm,
    )


@dataclass
class _Grouper:
    segments: list[Segment] = field(default_factory=list)
    carried: frozenset[str] = frozenset()  # the links of asides that were dropped from inside a condition

    @property
    def open(self) -> Condition | None:
        return self.segments[-1] if self.segments and isinstance(self.segments[-1], Condition) else None

    def atom(self, atom: Atom, following: Piece | None) -> None:
        atom = Atom(atom.words, atom.said, atom.links | self.carried, atom.passed, atom.test, atom.firm)
        self.carried = frozenset()
        if (condition := self.open) and self._joins(condition, atom, following):
            condition.atoms.append(atom)
        else:
            opened = atom.firm or "THEN" not in atom.links
            opener = next(
                (name for name in ("UNLESS", "IF") if name in atom.links and opened), "IF" if atom.firm else ""
            )
            self.segments.append(Condition([atom], opener))

    def _joins(self, condition: Condition, atom: Atom, following: Piece | None) -> bool:
        links = atom.links
        trailing = any(isinstance(segment, Result) for segment in self.segments[-2:])
        if links & _CLOSING or "UNLESS" in links:
            return False
        if links & OPENERS:
            return (
                bool(condition.opener)
                and "BUT" not in links
                and not (trailing and "COMMA" in links or trailing and _leads(following))
            )
        if bool(condition.opener) != atom.firm:
            return False
        starts_anew = (
            links & JOINING
            and "COMMA" in links
            or links & {"BUT"}
            or links & {"AND", "COMMA"}
            and following
            and not following.links
        )
        return atom.firm or not (
            trailing and starts_anew and _leads(following) and not condition.links & (SEPARATORS | {"COMMA"})
        )


def _leads(following: Piece | None) -> bool:
    return isinstance(following, Result) and not following.links & SEPARATORS
