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

    @property
    def outer(self) -> Who | None:
        """The one player whose choice the context gives."""
        whos = choosers(self.context)
        return whos[0] if len(whos) == 1 and whos[0] != EACH else None


@dataclass
class Choosers:
    board: Board
    framing: Framing
    references: References

    def chooser(self, choice: Choice, place: Place) -> Who:
        who, kind, last = choice.who, kind_of(choice.who), self.references.last
        if kind == "neither":
            return EACH
        if who is None and choice.mention is None and isinstance(last, Chose):  # "and 3 without"
            return last.who
        vague = who is None or is_pronoun(who) or isinstance(who, Someone) or kind in ("they", "other")
        if vague and choice.mention and len(owners := self.board.owners(self.board.picks(choice.mention))) == 1:
            self.references.genders.note(kind, Named(owners[0]))
            return Named(owners[0])
        if (who is None or kind == "it") and any(map(is_match, (*place.case, *place.context))):
            return EACH  # "if he finds it, she pays 6 if it was in the red box"
        return self._unnamed(choice, place) if who is None else self.resolve(who, place)

    def resolve(self, who: Who, place: Place) -> Who:
        fresh, kind = choosers(place.fresh), kind_of(who)
        if isinstance(who, Someone) or kind in ("one", "any"):
            if place.backward and place.outer:
                return rival(place.outer)
            return rival(FOCAL) if fresh == [FOCAL] and "OR" not in place.atom.links else FOCAL
        payee = [place.payee] if place.backward and place.payee else []
        anchors = fresh or payee or choosers(place.case) or choosers(place.context) or [self.references.topic or FOCAL]
        near = _near(who, place) if is_pronoun(who) or kind == "they" else []
        return self.references.resolve(who, near, anchors[0])

    def _unnamed(self, choice: Choice, place: Place) -> Who:
        atom, atoms, menus = place.atom, place.atoms, self.board.menus
        if len(menus) > 2 and len(atoms) == 1 and choice.mention:
            offering = (menus[menu] for menu, _ in self.board.picks(choice.mention))
            return Named(max(offering, key=lambda menu: menu.position).player)
        if self._is_pair(place):
            return self._in_pair(place)
        fresh, outer = choosers(place.fresh), place.outer
        if "AGAINST" in atom.links and not (fresh and "AGAINST" in atoms[place.at - 1].links):
            return rival(fresh[0] if fresh else outer or self._actor(place))
        if fresh:  # "Ann answers High with Low", or "Ann plays High or Low"
            return rival(fresh[-1]) if atom.prepositional and not atom.links and len(fresh) == 1 else fresh[-1]
        if outer and (place.backward or atom.prepositional):
            return rival(outer)
        if place.at == 0:
            return self._actor(place)
        raise messages.unread("chooser", atom.words)

    def _actor(self, place: Place) -> Who:
        """Whose choice a lone strategy is: the payee's."""
        if place.payee is not None and place.payee != EACH:
            return place.payee
        return FOCAL if self.framing.measured is None else Named(self.framing.measured)

    def _is_pair(self, place: Place) -> bool:
        """Like "(High, Low)" and "sun-moon or moon-sun", and not the list "against High and Low"."""
        atoms = place.atoms
        bare = all(isinstance(atom.test, Choice) and atom.test.who is None for atom in atoms)
        if not bare or len(atoms) % len(self.board.players):
            return False
        listed = "AGAINST" in atoms[0].links or any("OR" in atom.links for atom in atoms[1:2])
        return len(atoms) == 1 or not (listed or (place.backward and place.outer))

    def _in_pair(self, place: Place) -> Who:
        count = len(self.board.players)
        at = place.at % count
        if count != 2 or self.framing.order is not None or "AGAINST" not in place.atoms[1].links:
            return Named((self.framing.order or range(count))[at])
        labelled = isinstance(place.payee, Named) and "COLON" in place.atoms[0].links  # "...: High vs Low, Bob gets 3"
        first = Named(0) if labelled or place.payee == EACH else self._actor(place)
        return rival(first) if at else first


def _near(pronoun: Who, place: Place) -> list[Who]:
    """The players that a pronoun could stand for."""
    spoken = [atom.test.who for atom in place.atoms if isinstance(atom.test.who, Named)] or choosers(place.fresh)
    repeats = any(kind_of(atom.test.who) == kind_of(pronoun) for atom in place.atoms[: place.at])
    if spoken and not repeats and "OR" not in place.atom.links:
        return [rival(spoken[0])]
    if place.backward and place.outer and not place.atom.test.only:
        return [rival(place.outer)]
    if place.backward and place.payee:
        return [FOCAL if place.payee == EACH else place.payee]
    return choosers(place.case)[:1]
