"""Turn the atoms of a condition into cases: who chose what, with what the context supplies."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from storymatrix.reading import messages
from storymatrix.reading.forks import Forks
from storymatrix.reading.ground import Board, is_echo
from storymatrix.reading.menus import phrase
from storymatrix.reading.reference import References, is_pronoun
from storymatrix.reading.segments import Atom, Condition
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    All,
    AnyOf,
    Chose,
    Compare,
    Holds,
    Named,
    Not,
    Pick,
    Ref,
    Same,
    Says,
    Symbol,
    Test,
    Value,
    Who,
    Whoever,
    Wins,
    rival,
)
from storymatrix.reading.tokens import Token, Words

_LOOSELY_ALIKE = {"together", "equal", "like", "agree", "agrees", "tie", "separate", "apart", "coordinate"}
Case = tuple[Test, ...]  # tests that hold together


def as_test(cases: Sequence[Case]) -> Test:
    return AnyOf(tuple(All(case) for case in cases))


def choosers(case: Case) -> list[Who]:
    return list(dict.fromkeys(test.who for test in case if isinstance(test, Chose)))


def _core(test: Test) -> Test:
    while isinstance(test, Not | Holds) or isinstance(test, AnyOf) and test.tests:
        test = test.tests[0] if isinstance(test, AnyOf) else test.test
    return test


def clash(a: Test, b: Test) -> bool:
    """Whether two tests are about the same thing, so that the later one takes the earlier one's place."""
    if isinstance(a, Chose) and isinstance(b, Chose):
        return (a.who == b.who or EACH in (a.who, b.who)) and bool({m for m, _ in a.picks} & {m for m, _ in b.picks})
    if isinstance(a, Holds) and isinstance(b, Holds) and a.who == rival(b.who):
        return False
    x, y = _core(a), _core(b)
    if isinstance(x, Compare) and isinstance(y, Compare):
        return (x.operator == "|") == (y.operator == "|")
    return (
        type(x) is type(y)
        or {type(x), type(y)} == {Same, Compare}
        and "|" not in (getattr(x, "operator", ""), getattr(y, "operator", ""))
    )


def merge(context: Case, case: Case) -> Case:
    """The case, and whatever of the context it does not replace."""
    kept = list(context)
    for test in case:
        for at, old in enumerate(kept):
            if isinstance(old, Chose) and isinstance(test, Chose) and old.who == EACH != test.who and clash(old, test):
                kept[at] = replace(old, who=rival(test.who))
        kept = [old for old in kept if not clash(old, test)]
    return (*kept, *case)


@dataclass
class Conditions:
    board: Board
    references: References
    forks: Forks
    order: tuple[int, ...]
    measure: Callable[[Value], Value]  # gives letters and the like their values
    quantity: Value | None = None
    used: set[Token] = field(default_factory=set)
    relation: Test | None = None  # that "if they do not" would deny
    last: Chose | None = None  # the choice that "does too" would echo

    def complete(self, case: Case) -> bool:
        """Whether the case speaks of everyone's choice."""
        whos = choosers(case)
        related = any(not isinstance(test, Chose) for test in case)
        return related and not whos or EACH in whos or len(whos) >= len(self.board.players) == len(self.board.menus)

    def cases(self, condition: Condition, context: Case, payee: Who | None, backward: bool) -> list[Case]:
        """The alternatives that a condition lists. `payee` is who the effect beside it is about."""
        cases: list[Case] = [()]
        fresh: list[Test] = []
        lone: Atom | None = None
        atoms = self._distributed(condition.atoms)
        for at, atom in enumerate(atoms):
            setting = _Setting(atoms, at, cases[-1], tuple(fresh), context, payee, backward)
            tests = list(self._tests(atom, setting))
            repeated = any(clash(old, test) for old in fresh for test in tests)
            listed = "OR" in atom.links or isinstance(atom.test, Says) and atom.test.who is None
            if not tests or (repeated and not atom.firm and not listed and condition.opener):
                continue
            self.used |= set(atom.words)
            kind = atom.test.who.kind if isinstance(atom.test, Says) and isinstance(atom.test.who, Ref) else ""
            lone = atom if kind == "one" and not fresh else lone
            if repeated and not listed and all(isinstance(test, Chose) for test in tests):
                if any(test not in fresh for test in tests) and condition.opener:
                    raise messages.unread("condition", atom.words)
                repeated = any(test not in fresh for test in tests)
            if repeated and (listed or isinstance(tests[0], Chose)) or "OR" in atom.links and fresh:
                if not any(merge(cases[-1], tuple(tests)) == case for case in cases) or "LP" in atom.links:
                    cases.append(merge(cases[-1] if repeated else (), tuple(tests)))
                fresh = list(tests)
            else:
                cases = [
                    merge(c, tuple(tests))
                    if c is cases[-1] and isinstance(tests[0], Chose)
                    else c
                    if any(clash(o, t) and isinstance(t, Chose) for o in c for t in tests)
                    or "OR" in {l for a in condition.atoms[: at + 1] for l in a.links}
                    and c is not cases[-1]
                    and not self._alternatives(c, cases[-1])
                    else (*c, *tests)
                    for c in cases
                ]
                fresh += tests
        if (
            lone
            and len(cases) == 1
            and len(cases[0]) == 1
            and isinstance(only := cases[0][0], Chose)
            and not backward
            and not self.forks.second("one or more", lone.words)
        ):
            cases = [(only, Chose(rival(FOCAL), self.board.others(only.picks)))]
        return [case for case in cases if case]

    def _distributed(self, atoms: list[Atom]) -> list[Atom]:
        """ "Ann and Bob choose X and Y respectively" as one choice for each."""
        if len(atoms) != 2 or "AND" not in atoms[1].links:
            return atoms
        first, second = (atom.test for atom in atoms)
        if not (isinstance(first, Says) and isinstance(second, Says) and second.who is None):
            return atoms
        kind = first.who.kind if isinstance(first.who, Ref) else ""
        if (
            kind not in ("each", "they", "each-reversed")
            or self.board.picks(first.words) & self.board.picks(second.words)
            or not self.board.picks(second.words)
            or atoms[0].words[0].own & {"BOTH", "EACH"}
        ):
            return atoms
        order = (1, 0) if kind == "each-reversed" else (0, 1)
        return [
            replace(atom, test=replace(says, who=Named(k)))
            for atom, says, k in zip(atoms, (first, second), order, strict=True)
        ]

    @staticmethod
    def _alternatives(a: Case, b: Case) -> bool:
        return choosers(a) == choosers(b)

    def _tests(self, atom: Atom, setting: "_Setting") -> Iterator[Test]:
        says = atom.test
        if not isinstance(says, Says):
            if self.board.numeric or atom.firm:
                yield self._aforesaid(says, atom)
            return
        try:
            yield from list(self._said(says, atom, setting))
        except messages.Refusal:
            if (
                atom.firm
                or says.who is None
                and self.board.picks(says.words)
                and not setting.case
                and atom.words[0].own & {"AGAINST"}
            ):
                raise

    def _aforesaid(self, test: Test, atom: Atom) -> Test:
        """The test with "it" as the quantity of the test before."""
        if isinstance(test, Not):
            return Not(self._aforesaid(test.test, atom))
        if isinstance(test, AnyOf):
            return AnyOf(tuple(self._aforesaid(part, atom) for part in test.tests))
        if not isinstance(test, Compare):
            return test
        if isinstance(test.left, Symbol):
            if test.left.name == "it" and self.quantity is None:
                raise messages.unread("condition", atom.words)
            test = replace(test, left=self.quantity) if test.left.name == "it" and self.quantity else test
        self.quantity = test.left
        return replace(test, left=self.measure(test.left), right=self.measure(test.right))

    def _said(self, says: Says, atom: Atom, setting: "_Setting") -> Iterator[Test]:
        who, words = says.who, says.words
        if says.relation and self.board.guessing and who is not None and isinstance(_core(says.relation), Same):
            yield from self._guessed(says, who, setting)
            return
        if says.relation and (is_pronoun(who) or isinstance(who, Whoever)) and isinstance(_core(says.relation), Same):
            who = None
        if isinstance(who, Whoever) and isinstance(
            who.test, Says
        ):  # "if the offer is accepted", "if the colours differ"
            who, words = None, (words if says.relation or not self.board.picks(atom.words) else atom.words)
        negated = isinstance(who, Ref) and who.kind == "neither"
        if (
            says.relation
            and any("FIND" in token.own for token in words)
            and (negated or who is None and not is_pronoun(says.who))
        ):
            says = replace(says, relation=None)
        if (
            who is None
            and words[0].capital
            and len(words) > 1
            and self.board.unknown(words[:1])
            and not words[0].entry.known
        ):
            raise messages.unread("chooser", atom.words)
        if (who is None or self.board.ordered and len(self.board.menus) > 2) and len(
            parts := self._parts(words)
        ) > 1:  # "buying a good bike"
            yield from (Chose(Named(self.board.menus[min(picks)[0]].player), picks) for picks in parts)
            return
        if (found := self.board.picks(words)) and all(self.board.menus[menu].by_chance for menu, _ in found):
            who = None
        if getattr(who, "kind", "") == "it" and any(
            isinstance(test, Holds) and isinstance(test.test, Same) for test in setting.context
        ):
            who = None  # "if he finds the ring, she pays 6 if it was in the red box"
        subject = EACH if negated else self._subject(who, setting) if who else None
        player = subject.index if isinstance(subject, Named) else None
        picks = (
            self.board.picks(words, player)
            or self._numbers(words)
            or self.board.others(self.board.picks(words, player, denied=negated))
        )
        if is_echo(words) and self.relation and subject in (None, EACH) and not setting.case:
            yield Not(self.relation) if phrase(words).negated else self.relation
            return
        if is_echo(words) and not (picks and (phrase(words).strong or words[-1].word == "no")):
            picks = self._echo(words, setting)
        ranked = says.relation is not None and (
            not picks or self.board.numeric and not any(t.number for t in words) or any("THAN" in t.own for t in words)
        )
        compares = [t for t in words if t.own & {"SAME", "DIFFERENT"} and t.word not in _LOOSELY_ALIKE]
        echoes = (
            is_echo(words)
            and bool(picks)
            and bool(choosers(setting.case) or setting.backward and choosers(setting.context))
            and subject != EACH
        )
        if says.relation and not echoes and (ranked or compares and not self.board.knows(tuple(compares))):
            test: Test = Holds(subject if subject and subject != EACH else FOCAL, says.relation)
            self.relation = Not(test) if negated else test
            yield self.relation
            return
        if not picks and subject and all(token.own & {"WIN", "DEFEAT"} for token in words):
            yield Wins(subject if "WIN" in words[0].own else rival(subject))
            return
        if not picks:
            raise messages.unread("condition", atom.words)
        subject = subject or self._unnamed(says, atom, picks, setting)
        picks = self.board.others(picks) if negated else picks
        self.last, self.relation = Chose(subject, picks), None
        yield self.last
        if says.only or isinstance(who, Ref) and who.kind == "only-one":
            everyone = self.board.picks(words) or picks
            if not any(isinstance(a.test, Says) and a.test.who and a is not atom for a in setting.atoms):
                yield Chose(rival(subject), self.board.others(everyone))

    def _guessed(self, says: Says, who: Who, setting: "_Setting") -> Iterator[Test]:
        """Where each player guesses the other's number, being right is not mutual."""
        assert says.relation
        kind = who.kind if isinstance(who, Ref) else ""
        subject = EACH if kind == "neither" else self._subject(who, setting)
        yield Holds(subject, Not(says.relation) if kind == "neither" else says.relation)
        if (says.only or kind in ("one", "only-one")) and len(setting.atoms) == 1:
            yield Holds(rival(subject), Not(says.relation))

    def _parts(self, words: Words) -> list[frozenset[Pick]]:
        """The options of different decisions that separate words of one phrase name."""
        found = dict.fromkeys(
            picks for token in words if phrase((token,)).strong and (picks := self.board.picks((token,)))
        )
        single = [picks for picks in found if len(picks) == 1]
        distinct = len({min(picks)[0] for picks in single}) == len(single) == len(found)
        return single if distinct and not phrase(words).negated else []

    def _subject(self, who: Who, setting: "_Setting") -> Who:
        taken = choosers(setting.case)
        fresh = choosers(setting.fresh)
        if isinstance(who, Ref) and who.kind in ("one", "any") and fresh == [FOCAL] and "OR" not in setting.atom.links:
            return rival(FOCAL)
        near: list[Who] = []
        if is_pronoun(who):
            named = [a.test.who for a in setting.atoms if isinstance(a.test, Says) and isinstance(a.test.who, Named)]
            outer = choosers(setting.context)
            repeats = any(isinstance(a.test, Says) and is_pronoun(a.test.who) and a.test.who.kind == who.kind for a in setting.atoms[: setting.at] if isinstance(a.test, Says) and isinstance(a.test.who, Ref)) if isinstance(who, Ref) else False  # fmt: skip
            if len(own := self._owners(setting.atom)) == 1:
                near = own
            elif (named or fresh) and not repeats and "OR" not in setting.atom.links:
                near = [rival((named or fresh)[0])]
            elif (
                setting.backward
                and len(outer) == 1
                and outer != [EACH]
                and not getattr(setting.atom.test, "only", False)
            ):
                near = [rival(outer[0])]
            else:
                near = (
                    [FOCAL if setting.payee == EACH else setting.payee]
                    if setting.backward and setting.payee
                    else taken[:1]
                )
        anchor = (
            fresh
            or [setting.payee] * bool(setting.backward and setting.payee)
            or taken
            or choosers(setting.context)
            or [self.references.topic or FOCAL]
        )[0]
        return self.references.resolve(who, near, anchor)

    def _owners(self, atom: Atom) -> list[Who]:
        picks = self.board.picks(atom.test.words) if isinstance(atom.test, Says) else frozenset()
        return [Named(player) for player in sorted({self.board.menus[menu].player for menu, _ in picks})]

    def _echo(self, words: Words, setting: "_Setting") -> frozenset[Pick]:
        if self.last is None:
            self.last = Chose(
                EACH, frozenset((m, 0) for m, menu in enumerate(self.board.menus) if menu.options[-1].negated)
            )
        options = [self.board.menus[menu].options[option] for menu, option in self.last.picks]
        picks = frozenset(
            (m, k)
            for m, menu in enumerate(self.board.menus)
            for k, o in enumerate(menu.options)
            if any(o.label == echoed.label for echoed in options)
        )
        negative = frozenset((m, k) for m, k in picks if self.board.menus[m].options[k].negated)
        if any("OPPOSITE" in token.tags for token in words):
            return self.board.others(picks)
        if phrase(words).negated:
            return negative or self.board.others(picks)
        return (
            self.board.others(negative)
            if negative
            and not any(t.word in ("too", "likewise", "same", "also", "well", "suit", "either") for t in words)
            else picks
        )

    def _numbers(self, words: Words) -> frozenset[Pick]:
        """The numeric options that are "odd" or "even"."""
        parities = {token.word == "odd" for token in words if token.own & {"ODD", "EVEN"}}
        if (
            len(parities) != 1
            or not self.board.numeric
            or any(token.own & {"SUM", "PRODUCT", "DIFFERENCE"} for token in words)
        ):
            return frozenset()
        odd = parities.pop() != phrase(words).negated
        return frozenset(
            (m, k)
            for m, menu in enumerate(self.board.menus)
            for k, o in enumerate(menu.options)
            if o.amount and o.amount.value % 2 == odd
        )

    def _unnamed(self, says: Says, atom: Atom, picks: frozenset[Pick], setting: "_Setting") -> Who:
        """Whose choice it is when no subject says."""
        owners = sorted({self.board.menus[menu].player for menu, _ in picks})
        if len(owners) == 1:
            return Named(owners[0])
        if len(self.board.menus) > 2 and len(setting.atoms) == 1:
            return Named(
                self.board.menus[
                    max((menu for menu, _ in picks), key=lambda menu: self.board.menus[menu].position)
                ].player
            )
        fresh, outer = choosers(setting.fresh), choosers(setting.context)
        first = atom.words[0]
        bare = [a for a in setting.atoms if isinstance(a.test, Says) and a.test.who is None]
        previous = setting.atoms[setting.at - 1] if setting.at else None
        against = any("AGAINST" in token.tags for a in setting.atoms for token in a.words[:1])
        if (
            any(token.word in ("two", "both", "mutual") for token in atom.words)
            and not self.board.numeric
            or any(isinstance(t, Holds) and isinstance(t.test, Same) for t in (*setting.case, *setting.context))
        ):
            return EACH
        if (
            previous
            and fresh
            and "AGAINST" not in first.tags
            and (
                setting.atoms[0] not in bare
                or previous not in bare
                or "OR" in atom.links
                and "LP" not in atom.links
                and len(fresh) == 1
                or "AGAINST" in setting.atoms[0].words[0].tags
                or len(outer) == 1
            )
        ):
            return fresh[-1]
        if len(outer) == 1 and outer != [EACH] and (setting.backward or len(bare) == len(setting.atoms) != 2):
            return rival(outer[0])
        if "AGAINST" in first.tags and (fresh or setting.payee):
            return rival(fresh[0] if fresh else setting.payee or FOCAL)
        if len(bare) == len(setting.atoms) and len(bare) % len(self.order) == 0:
            if against and setting.payee is None:
                return FOCAL
            return Named(self.order[bare.index(atom) % len(self.order)])
        if len(setting.atoms) == 1 or first.own & {"WITH", "BY"}:
            return FOCAL if setting.payee in (None, EACH) else setting.payee or FOCAL
        raise messages.unread("chooser", atom.words)


@dataclass(frozen=True)
class _Setting:
    """Where an atom stands."""

    atoms: list[Atom]
    at: int
    case: Case  # so far
    fresh: Case  # the part of it stated since the last alternative began
    context: Case
    payee: Who | None
    backward: bool

    @property
    def atom(self) -> Atom:
        return self.atoms[self.at]
