"""Turn the atoms of a condition into cases: who chose what, with what the context supplies."""

from dataclasses import dataclass, field, replace

from storymatrix.reading import messages
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import Case, choosers, core, lone_choice, merge, overlap
from storymatrix.reading.scoping.choosers import Choosers, Place
from storymatrix.reading.scoping.forks import ONE_OR_MORE, Forks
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

_Resolved = tuple[list[Case], list[Who]]
_AFORESAID = ("it", "that")  # the symbols that stand for the last quantity
_ORDERS = {"each-named": (0, 1), "they": (0, 1), "each-reversed": (1, 0)}  # of the players, by kind of subject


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

    def resolve(self, condition: Condition, context: Case, payee: Who | None, backward: bool) -> _Resolved:
        """The alternatives that a condition lists, and who makes each choice that it names."""
        cases: list[Case] = [()]
        fresh: Case = ()
        chosen: list[Who] = []
        atoms = _distributed(condition.atoms)
        for at, atom in enumerate(atoms):
            place = Place(atoms, at, cases[-1], fresh, context, payee, backward)
            if not (tests := self._tests(place)):
                continue
            repeated = overlap(fresh, tests)
            if repeated and not _is_alternative(place, tests, condition):
                if set(tests) <= set(fresh):
                    self.used |= atom.said
                continue
            self.used |= atom.said
            chosen += choosers(tests)[:1]
            if repeated or (fresh and "OR" in atom.links):
                cases.append(merge(cases[-1], tests) if repeated and not _restarts(place) else tests)
                fresh = tests
            else:
                cases = [_extended(case, tests, cases[-1]) for case in cases]
                fresh += tests
        if not backward and (only := lone_choice(cases)) and (rivals := self._unsaid(only, atoms[0])):
            cases = [(only, rivals)]
        cases = [case for case in dict.fromkeys(cases) if case]
        return (cases if condition.opener or not self._declares(cases) else []), chosen

    def _declares(self, cases: list[Case]) -> bool:
        """Whether the words only list what each player can do: "by each calling Sun or Moon"."""
        tests = [test for case in cases for test in case]
        everyone = [test.picks for test in tests if isinstance(test, Chose) and test.who == EACH]
        return len(everyone) == len(tests) > 1 and not self.board.others(frozenset().union(*everyone))

    def _unsaid(self, only: Chose, atom: Atom) -> Chose | None:
        """The rival's choice, where one player's implies it."""
        if self.sole and only.who == rival(self.sole):  # "If only Ann cheats ... If Bob does"
            return self._abstains(self.sole, only.picks)
        if kind_of(atom.test.who) == "one" and not self.forks.second(ONE_OR_MORE, atom.words):  # "if one cheats"
            return Chose(rival(FOCAL), self.board.others(only.picks))
        return None

    def _abstains(self, who: Who, picks: frozenset[Pick]) -> Chose:
        return Chose(who, self.board.others(self.board.for_all(picks)))

    def _tests(self, place: Place) -> Case:
        atom = place.atom
        try:
            if isinstance(atom.test, Relation):
                return self._related(atom.test, place)
            return self._chosen(atom.test, place)
        except messages.Refusal:
            if atom.firm or "AGAINST" in atom.links:
                raise
            return ()

    def _chosen(self, choice: Choice, place: Place) -> Case:
        board, last, kind = self.board, self.references.last, kind_of(choice.who)
        denied = choice.negated != (kind == "neither")
        if choice.mention is None and last and not isinstance(last, Chose) and not place.case:
            return (Not(last) if denied else last,)  # "if they match ...; if they do not"
        who = self.choosers.chooser(choice, place)
        player = who.index if isinstance(who, Named) else None
        picks = board.picks(choice.mention, player) if choice.mention else self._echoed(choice, player, denied)
        if not picks:
            raise messages.unread("condition", place.atom.words)
        if all(board.menus[menu].by_chance for menu, _ in picks):
            who = Named(len(board.players))
        chose = self.references.last = Chose(who, board.others(picks) if choice.mention and denied else picks)
        alone = choice.only or kind == "only-one"
        if alone and who != EACH and len(place.atoms) == 1 and board.twins:
            self.sole = who if isinstance(who, Named) and self.sole is None else None
            return chose, self._abstains(rival(who), chose.picks)
        return (chose,)

    def _echoed(self, choice: Choice, player: int | None, denied: bool) -> frozenset[Pick]:
        """What "does too" and "does the opposite" come to. "Does" and "does not" are about acting at all."""
        board, last = self.board, self.references.last
        picks = board.for_all(last.picks) if isinstance(last, Chose) else frozenset()
        if not picks or player not in (None, *board.owners(picks)):
            own = [m for m, menu in enumerate(board.menus) if player in (None, menu.player)]
            picks = frozenset((m, 0) for m in own if board.menus[m].options[-1].negated)
        idle = frozenset((m, k) for m, k in picks if board.menus[m].options[k].negated)
        if idle and not choice.likewise:
            picks = board.others(idle)
        return board.others(picks) if denied else picks

    def _related(self, relation: Relation, place: Place) -> Case:
        test, who, kind = relation.test, relation.who, kind_of(relation.who)
        if isinstance(test, Wins):
            return (Wins(self.choosers.resolve(test.who, place)),)
        if kind == "it" and isinstance(test, Compare):
            match self.references.last:
                case Holds(Named() as ranked, Compare()):  # "if Ann's number is higher ...; if it is lower"
                    return (Holds(ranked, test),)
        matching = isinstance(core(test), Same)
        if who is None and not matching:
            return (self._measured(test, place.atom),)
        if who is not None and self.board.guessing:
            return self._guessed(relation, who, place)
        mutual = kind == "neither" or (matching and is_pronoun(who))
        holder = FOCAL if who is None or mutual else self.choosers.resolve(who, place)
        self.references.last = Holds(FOCAL if holder == EACH else holder, Not(test) if kind == "neither" else test)
        return (self.references.last,)

    def _guessed(self, relation: Relation, who: Who, place: Place) -> Case:
        """Where each guesses what the other does, being right is not mutual: "if only Ann guesses correctly"."""
        test, kind = relation.test, kind_of(who)
        held = Holds(EACH, Not(test)) if kind == "neither" else Holds(self.choosers.resolve(who, place), test)
        alone = relation.only or kind in ("one", "only-one")
        return (held, Holds(rival(held.who), Not(test))) if alone and len(place.atoms) == 1 else (held,)

    def _measured(self, test: Test, atom: Atom) -> Test:
        """The test with its letters given their values, and "it" as the quantity of the test before."""
        if isinstance(test, Not):
            return Not(self._measured(test.test, atom))
        if isinstance(test, AnyOf):
            return AnyOf(tuple(self._measured(part, atom) for part in test.tests))
        assert isinstance(test, Compare)
        if not isinstance(test.left, Symbol) or test.left.name not in _AFORESAID:
            self.quantity = test.left
        if self.quantity is None:
            raise messages.unread("condition", atom.words)
        return replace(test, left=self.symbols.measure(self.quantity), right=self.symbols.measure(test.right))


def _distributed(atoms: list[Atom]) -> list[Atom]:
    """Make "Ann and Bob choose X and Y respectively" one choice for each."""
    if len(atoms) != 2 or "AND" not in atoms[1].links:
        return atoms
    first, second = atoms[0].test, atoms[1].test
    order = _ORDERS.get(kind_of(first.who))
    if not order or not isinstance(first, Choice) or not isinstance(second, Choice) or second.who is not None:
        return atoms
    return [replace(atom, test=replace(atom.test, who=Named(k))) for atom, k in zip(atoms, order, strict=True)]


def _is_alternative(place: Place, tests: Case, condition: Condition) -> bool:
    """Whether a second word on the same choice gives an alternative. Otherwise it only repeats, or is unclear."""
    atom = place.atom
    if "OR" in atom.links or (atom.test.who is None and atom.links & {"AND", "COMMA", "LP"}):
        return True
    if set(tests) <= set(place.fresh):
        return False
    if condition.opener and isinstance(tests[0], Chose):
        raise messages.unread("condition", atom.words)
    return bool(atom.links)


def _restarts(place: Place) -> bool:
    """Whether an alternative states both choices anew: "(A, B) or (B, A)"."""
    goes_on = any("OR" not in atom.links for atom in place.atoms[place.at + 1 :][:1])
    return bool(place.atom.links & {"OR", "LP"}) and len(place.fresh) > 1 and goes_on


def _extended(case: Case, tests: Case, latest: Case) -> Case:
    """A further test goes for each alternative that does not speak of it: "if Ann plays A or B and Bob plays C"."""
    if case is latest:
        return merge(case, tests) if isinstance(tests[0], Chose) else (*case, *tests)
    return case if overlap(case, tests) or choosers(case) != choosers(latest) else (*case, *tests)
