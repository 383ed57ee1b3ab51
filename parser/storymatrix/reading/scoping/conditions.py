"""Turn the atoms of a condition into cases: who chose what, with what the context supplies."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from storymatrix.reading import messages
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import Case, choosers, clash, core, merge
from storymatrix.reading.scoping.choosers import Choosers, Place
from storymatrix.reading.scoping.forks import Forks
from storymatrix.reading.scoping.reference import References, is_pronoun, kind_of
from storymatrix.reading.scoping.segments import Atom, Condition
from storymatrix.reading.scoping.symbols import Symbols
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    AnyOf,
    Choice,
    Chose,
    Compare,
    Holds,
    Named,
    Not,
    Pick,
    Relation,
    Same,
    Symbol,
    Test,
    Value,
    Who,
    Wins,
    rival,
)
from storymatrix.reading.tokens import Token


@dataclass
class Conditions:
    board: Board
    choosers: Choosers
    references: References
    symbols: Symbols
    forks: Forks
    used: set[Token] = field(default_factory=set)
    quantity: Value | None = None  # that "it" would stand for
    sole: Who | None = None  # the one player so far who was said to act alone
    chosen: list[Who] = field(default_factory=list)  # the choosers of the last condition's atoms

    def complete(self, case: Case) -> bool:
        """Whether the case speaks of everyone's choice."""
        whos = choosers(case)
        related = any(not isinstance(test, Chose) for test in case)
        return related and not whos or EACH in whos or len(whos) >= len(self.board.players) == len(self.board.menus)

    def cases(self, condition: Condition, context: Case, payee: Who | None, backward: bool) -> list[Case]:
        """The alternatives that a condition lists. `payee` is who the effect beside it is about."""
        cases: list[Case] = [()]
        fresh: Case = ()
        atoms, self.chosen = _distributed(condition.atoms), []
        for at, atom in enumerate(atoms):
            tests = self._tests(Place(atoms, at, cases[-1], fresh, context, payee, backward))
            repeated = any(clash(old, test) for old in fresh for test in tests)
            if not tests or repeated and not _is_alternative(atom, tests, fresh, condition):
                self.used |= atom.said if tests and set(tests) <= set(fresh) else set()
                continue
            self.used |= atom.said
            self.chosen += choosers(tests)[:1]
            if repeated or "OR" in atom.links and fresh:
                inherits = repeated and not (atom.links & {"OR", "LP"} and _restarts(atoms, at, fresh))
                cases.append(merge(cases[-1] if inherits else (), tests))
                fresh = tests
            else:
                cases = [_extended(case, tests, cases[-1]) for case in cases]
                fresh += tests
        cases = [case for case in dict.fromkeys(self._just_one(cases, atoms[0], backward)) if case]
        return [] if not condition.opener and self._declares(cases) else cases

    def _declares(self, cases: list[Case]) -> bool:
        """Whether the words only list what each player can do: "by each calling Sun or Moon"."""
        tests = [test for case in cases for test in case]
        everyone = [test.picks for test in tests if isinstance(test, Chose) and test.who == EACH]
        return len(everyone) == len(tests) > 1 and not self.board.others(frozenset().union(*everyone))

    def _just_one(self, cases: list[Case], first: Atom, backward: bool) -> list[Case]:
        """ "If one cheats" most likely means that the other does not."""
        lone = kind_of(first.test.who) == "one" and len(cases) == 1 and len(cases[0]) == 1 and not backward
        if (
            self.sole
            and not backward
            and len(cases) == len(cases[0]) == 1
            and isinstance(named := cases[0][0], Chose)
            and named.who == rival(self.sole)
        ):
            return [
                (named, Chose(self.sole, self.board.others(self.board.for_all(named.picks))))
            ]  # "if only Ann does ... If Bob does"
        if lone and isinstance(only := cases[0][0], Chose) and not self.forks.second("one or more", first.words):
            return [(only, Chose(rival(FOCAL), self.board.others(only.picks)))]
        return cases

    def _tests(self, place: Place) -> Case:
        atom = place.atom
        try:
            if isinstance(atom.test, Relation):
                return tuple(self._related(atom.test, place))
            return tuple(self._chosen(atom.test, place))
        except messages.Refusal:
            if atom.firm or "AGAINST" in atom.links:
                raise
            return ()

    def _chosen(self, choice: Choice, place: Place) -> Iterator[Test]:
        neither = kind_of(choice.who) == "neither"
        if (
            choice.mention is None
            and self.references.last
            and not isinstance(self.references.last, Chose)
            and not place.case
        ):
            yield Not(self.references.last) if choice.negated != neither else self.references.last
            return
        who = self.choosers.chooser(choice, place)
        player = who.index if isinstance(who, Named) else None
        picks = self.board.picks(choice.mention, player) if choice.mention else self._echoed(choice, who, neither)
        if not picks:
            raise messages.unread("condition", place.atom.words)
        if all(self.board.menus[menu].by_chance for menu, _ in picks):
            who = Named(len(self.board.players))
        picks = self.board.others(picks) if choice.mention and choice.negated != neither else picks
        self.references.last = Chose(who, picks)
        yield self.references.last
        alone = choice.only or kind_of(choice.who) == "only-one"
        if alone and who != EACH and len(place.atoms) == 1 and self.board.twins:
            self.sole = who if isinstance(who, Named) and self.sole is None else None
            yield Chose(rival(who), self.board.others(self.board.for_all(picks)))

    def _echoed(self, choice: Choice, who: Who, neither: bool) -> frozenset[Pick]:
        """What "does", "does too" and "does not" come to."""
        board = self.board
        echoed = (
            self.board.for_all(self.references.last.picks) if isinstance(self.references.last, Chose) else frozenset()
        )
        if not echoed or isinstance(who, Named) and who.index not in board.owners(echoed):
            own = [m for m, menu in enumerate(board.menus) if not isinstance(who, Named) or menu.player == who.index]
            echoed = frozenset((m, 0) for m in own if board.menus[m].options[-1].negated)
        negative = frozenset((m, k) for m, k in echoed if board.menus[m].options[k].negated)
        acting = board.others(negative) if negative else echoed
        denied = choice.negated != neither
        if choice.likewise:
            return board.others(echoed) if denied else echoed
        return board.others(acting) if denied else acting

    def _related(self, relation: Relation, place: Place) -> Iterator[Test]:
        test, neither, last = relation.test, kind_of(relation.who) == "neither", self.references.last
        if isinstance(test, Wins):
            yield Wins(self.choosers.resolve(test.who, place))
        elif (
            kind_of(relation.who) == "it"
            and isinstance(test, Compare)
            and isinstance(last, Holds)
            and isinstance(last.who, Named)
            and isinstance(last.test, Compare)
        ):
            yield Holds(last.who, test)  # "if Ann's number is higher ...; if it is lower"
        elif relation.who is None and not isinstance(core(test), Same):
            yield self._measured(test, place.atom)
        elif self.board.guessing and relation.who is not None:  # being right is not mutual
            who = EACH if neither else self.choosers.resolve(relation.who, place)
            yield Holds(who, Not(test) if neither else test)
            if (relation.only or kind_of(relation.who) in ("one", "only-one")) and len(place.atoms) == 1:
                yield Holds(rival(who), Not(test))
        else:
            mutual = relation.who is None or neither or isinstance(core(test), Same) and is_pronoun(relation.who)
            who = FOCAL if mutual or relation.who is None else self.choosers.resolve(relation.who, place)
            self.references.last = Holds(FOCAL if who == EACH else who, Not(test) if neither else test)
            yield self.references.last

    def _measured(self, test: Test, atom: Atom) -> Test:
        """The test with its letters given their values, and "it" as the quantity of the test before."""
        if isinstance(test, Not):
            return Not(self._measured(test.test, atom))
        if isinstance(test, AnyOf):
            return AnyOf(tuple(self._measured(part, atom) for part in test.tests))
        assert isinstance(test, Compare)
        aforesaid = isinstance(test.left, Symbol) and test.left.name in ("it", "that")
        self.quantity = self.quantity if aforesaid else test.left
        if self.quantity is None:
            raise messages.unread("condition", atom.words)
        return replace(test, left=self.symbols.measure(self.quantity), right=self.symbols.measure(test.right))


def _distributed(atoms: list[Atom]) -> list[Atom]:
    """ "Ann and Bob choose X and Y respectively" as one choice for each."""
    if len(atoms) != 2 or "AND" not in atoms[1].links:
        return atoms
    first, second = (atom.test for atom in atoms)
    order = {"each-named": (0, 1), "they": (0, 1), "each-reversed": (1, 0)}.get(kind_of(first.who))
    if not order or not isinstance(first, Choice) or not isinstance(second, Choice) or second.who is not None:
        return atoms
    return [replace(atom, test=replace(atom.test, who=Named(k))) for atom, k in zip(atoms, order, strict=True)]


def _is_alternative(atom: Atom, tests: Case, fresh: Case, condition: Condition) -> bool:
    """Whether a second word on the same choice gives an alternative. Otherwise it only repeats, or is unclear."""
    if "OR" in atom.links or atom.test.who is None and atom.links & {"AND", "COMMA", "LP"}:
        return True
    if condition.opener and not set(tests) <= set(fresh) and isinstance(tests[0], Chose):
        raise messages.unread("condition", atom.words)
    return bool(atom.links) and not set(tests) <= set(fresh)


def _restarts(atoms: list[Atom], at: int, fresh: Case) -> bool:
    """Whether an alternative states both choices anew: "(A, B) or (B, A)"."""
    return len(fresh) > 1 and at + 1 < len(atoms) and "OR" not in atoms[at + 1].links


def _extended(case: Case, tests: Case, latest: Case) -> Case:
    """A further test goes for each alternative that does not speak of it: "if Ann plays A or B and Bob plays C"."""
    if case is latest:
        return merge(case, tests) if isinstance(tests[0], Chose) else (*case, *tests)
    spoken = any(clash(old, test) for old in case for test in tests)
    return case if spoken or choosers(case) != choosers(latest) else (*case, *tests)
