"""Whose choice an atom of a condition is, where it has only a pronoun or no subject at all."""

from dataclasses import dataclass

from storymatrix.reading import messages
from storymatrix.reading.framing.framing import Framing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import Case, choosers, is_match
from storymatrix.reading.scoping.reference import References, is_pronoun, kind_of
from storymatrix.reading.scoping.segments import Atom
from storymatrix.reading.terms import EACH, FOCAL, Choice, Chose, Named, Someone, Who, rival


@dataclass(frozen=True)
class Place:
    """Where an atom stands."""

    atoms: list[Atom]
    at: int
    case: Case  # so far
    fresh: Case  # the part of it stated since the last alternative began
    context: Case
    payee: Who | None  # of the effect beside the condition
    backward: bool

    @property
    def atom(self) -> Atom:
        return self.atoms[self.at]


@dataclass
class Choosers:
    board: Board
    framing: Framing
    references: References

    def chooser(self, choice: Choice, place: Place) -> Who:
        who = choice.who
        owners = self.board.owners(self.board.picks(choice.mention)) if choice.mention else []
        if kind_of(who) == "neither":
            return EACH
        if (
            who is None and choice.mention is None and isinstance(last := self.references.last, Chose)
        ):  # "and 3 without"
            return last.who
        if len(owners) == 1 and (
            who is None or is_pronoun(who) or isinstance(who, Someone) or kind_of(who) in ("they", "other")
        ):
            self.references.note(who, Named(owners[0]))
            return Named(owners[0])
        matched = any(map(is_match, (*place.case, *place.context)))
        if matched and (who is None or kind_of(who) == "it"):  # "if he finds it, she pays 6 if it was in the red box"
            return EACH
        return self._unnamed(choice, place) if who is None else self.resolve(who, place)

    def resolve(self, who: Who, place: Place) -> Who:
        fresh, outer = choosers(place.fresh), choosers(place.context)
        if isinstance(who, Someone) or kind_of(who) in ("one", "any"):
            if place.backward and len(outer) == 1 and outer != [EACH]:
                return rival(outer[0])
            return rival(FOCAL) if fresh == [FOCAL] and "OR" not in place.atom.links else FOCAL
        payee = [place.payee] if place.backward and place.payee else []
        anchor = (fresh or payee or choosers(place.case) or outer or [self.references.topic or FOCAL])[0]
        return self.references.resolve(
            who, self._near(who, place) if is_pronoun(who) or kind_of(who) == "they" else [], anchor
        )

    def _near(self, pronoun: Who, place: Place) -> list[Who]:
        """The players that a pronoun could stand for."""
        named = [atom.test.who for atom in place.atoms if isinstance(atom.test.who, Named)]
        spoken, outer = named or choosers(place.fresh), choosers(place.context)
        repeats = any(kind_of(atom.test.who) == kind_of(pronoun) for atom in place.atoms[: place.at])
        if spoken and not repeats and "OR" not in place.atom.links:
            return [rival(spoken[0])]
        if place.backward and len(outer) == 1 and outer != [EACH] and not place.atom.test.only:
            return [rival(outer[0])]
        if place.backward and place.payee:
            return [FOCAL if place.payee == EACH else place.payee]
        return choosers(place.case)[:1]

    def _unnamed(self, choice: Choice, place: Place) -> Who:
        atom, atoms = place.atom, place.atoms
        fresh, outer = choosers(place.fresh), choosers(place.context)
        outer = [] if EACH in outer or len(outer) > 1 else outer
        if len(self.board.menus) > 2 and len(atoms) == 1 and choice.mention:
            latest = max(self.board.picks(choice.mention), key=lambda pick: self.board.menus[pick[0]].position)
            return Named(self.board.menus[latest[0]].player)
        if self._is_pair(place, outer):
            return self._in_pair(place)
        if "AGAINST" in atom.links and not (fresh and "AGAINST" in atoms[place.at - 1].links):
            return rival((fresh or outer or [self._actor(place)])[0])
        if fresh:
            return rival(fresh[-1]) if atom.prepositional and not atom.links and len(fresh) == 1 else fresh[-1]
        if outer and (place.backward or atom.prepositional):
            return rival(outer[0])
        if place.at == 0:
            return self._actor(place)
        raise messages.unread("chooser", atom.words)

    def _actor(self, place: Place) -> Who:
        """Whose choice a lone strategy is: the payee's."""
        if place.payee is not None and place.payee != EACH:
            return place.payee
        return FOCAL if self.framing.measured is None else Named(self.framing.measured)

    def _is_pair(self, place: Place, outer: list[Who]) -> bool:
        """Like "(High, Low)" and "sun-moon or moon-sun", and not the list "against High and Low"."""
        atoms, count = place.atoms, len(self.board.players)
        bare = all(isinstance(atom.test, Choice) and atom.test.who is None for atom in atoms)
        listed = len(atoms) > 1 and ("OR" in atoms[1].links or "AGAINST" in atoms[0].links or outer and place.backward)
        return bare and len(atoms) % count == 0 and not listed

    def _in_pair(self, place: Place) -> Who:
        count = len(self.board.players)
        at = place.at % count
        if count == 2 and "AGAINST" in place.atoms[1].links and self.framing.order is None:
            first = (
                Named(0)
                if place.payee == EACH or isinstance(place.payee, Named) and "COLON" in place.atoms[0].links
                else self._actor(place)
            )
            return rival(first) if at else first
        return Named((self.framing.order or range(count))[at])
