"""Play through every course of the game, to find its nodes and what each player knows at them."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from storymatrix.game import limits
from storymatrix.script.faults import MAX_MOVE_WORK, Fault, too_large
from storymatrix.script.menus import Offer
from storymatrix.script.operations import Term, holds
from storymatrix.script.order import Order, Pick, RoundEnd, RoundStart, Sight, Stage
from storymatrix.script.syntax import Place
from storymatrix.script.values import NATURE, ROUND, SEVERAL, Chosen, Option, Unknown


class Play(NamedTuple):
    """What has happened so far."""

    path: tuple[str, ...]
    picks: tuple[Pick, ...]
    chosen: Chosen
    public: int = 0  # how many of the moves were made in earlier stages
    learned: tuple[tuple[int, Hashable], ...] = ()
    rounds: tuple[tuple[Place, "Play"], ...] = ()  # each with its own moves only
    round_start: int = 0

    def after(self, pick: Pick, option: Option, twice: bool) -> "Play":
        chosen = {**self.chosen, (pick.seat, pick.name): SEVERAL if twice else option}
        for name, value in option.attributes:
            chosen[pick.seat, name] = value
        return Play((*self.path, option.label), (*self.picks, pick), chosen, *self[3:])

    def known_to(self, seat: int) -> tuple[Hashable, ...]:
        moves = enumerate(zip(self.picks, self.path, strict=True))
        seen = [
            (p.seat, p.name, label) for k, (p, label) in moves if p.seat == seat or (k < self.public and not p.secret)
        ]
        return *seen, *(fact for learner, fact in self.learned if learner == seat)


@dataclass(slots=True)
class Turn:
    pick: Pick
    offer: Offer
    nodes: list["Turn | Play"]
    infoset: str = ""


class Course:
    """The whole tree of play. Its leaves are in `ends`, depth first."""

    def __init__(self, order: Order, seats: range, whole: Place) -> None:
        self.order, self.seats, self.whole = order, seats, whole
        self.ends: list[Play] = []
        self.turns: list[Turn] = []  # the first node of each information set
        self.informed = False  # whether anyone knows anything when they choose
        self.unreached = dict(order.after)
        self._met: list[tuple[Turn, Play, bool]] = []
        self._work, self._nodes, self._most = 0, 1, limits.MAX_TREE_NODES
        picks = [step for step in order.steps if isinstance(step, Pick)]
        if not any(isinstance(step, Stage) and step.until for step in order.steps):
            self._refuse_early(picks)
        self.root = self._node(Play((), (), {}), 0)
        self._form_sets({(pick.seat, pick.infoset) for pick in (*picks, *order.after.values())})

    def _refuse_early(self, picks: list[Pick]) -> None:
        """The choices that are always made give a least size. A matrix may be larger than a tree."""
        certain = [pick for pick in picks if not pick.test and pick.menus.fixed]
        if len(certain) == len(picks) == len(self.seats) == 2 and not self.order.after:
            unseen = picks[0].secret or not any(isinstance(step, Stage) for step in self.order.steps)
            if unseen and all(len(pick.menus.offer({}).labels) <= limits.MAX_STRATEGIES for pick in picks):
                self._most = limits.MAX_CELLS + limits.MAX_STRATEGIES + 1
        outcomes = 1
        for pick in certain:
            outcomes *= len(pick.menus.offer({}).labels)
            self._require_few(outcomes)

    def _require_few(self, nodes: int) -> None:
        if nodes > self._most:
            if self._most > limits.MAX_TREE_NODES:
                raise too_large("The game", limits.MAX_CELLS, "outcomes", self.whole)
            raise too_large("The tree", limits.MAX_TREE_NODES, "nodes", self.whole)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_MOVE_WORK:
            raise too_large("Finding who moves when", MAX_MOVE_WORK, "steps", self.whole)

    def _holds(self, test: Term | None, play: Play, seat: int, place: Place) -> bool:
        self._spend(test.cost + 1 if test else 1)
        return test is None or holds(test, play.chosen, max(seat, 0), place)

    def _node(self, play: Play, index: int) -> Turn | Play:
        if self.unreached and (pick := self.unreached.pop(play.path, None)):
            return self._turn(pick, play, index, alone=True)
        steps = self.order.steps
        while index < len(steps):
            step, index = steps[index], index + 1
            if isinstance(step, RoundStart | RoundEnd):
                self._spend(3)
                play = _round(step, play)
                continue
            try:
                if isinstance(step, Stage):
                    self._spend(1)
                    play = play._replace(public=len(play.path))
                    if step.until and any(self._holds(step.until, play, seat, step.place) for seat in self.seats):
                        index += step.skip
                elif self._holds(step.test, play, step.seat, step.place):
                    if isinstance(step, Pick):
                        return self._turn(step, play, index, alone=step.seat == NATURE)
                    play = self._shown(step, play)
            except Unknown:
                message = "The moves depend on a number that is not known."
                raise Fault("missing", message, step.place, "Give the number.") from None
        self.ends.append(play)
        return play

    def _shown(self, sight: Sight, play: Play) -> Play:
        self._spend(sum(fact.cost for fact in sight.facts) + len(play.learned))
        facts = tuple(fact.value(play.chosen, max(sight.seat, 0)) for fact in sight.facts)
        return play._replace(learned=(*play.learned, (sight.seat, facts)))

    def _turn(self, pick: Pick, play: Play, index: int, alone: bool) -> Turn:
        if len(play.path) >= limits.MAX_TREE_DEPTH:
            raise too_large("A path", limits.MAX_TREE_DEPTH, "moves", pick.place)
        try:
            offer = pick.menus.offer(play.chosen)
        except Unknown:
            raise Fault("missing", "The options depend on an unknown number.", pick.place, "Give the number.") from None
        if not offer.labels:
            suggestion = "Start a range at its lower end, or guard the line with `if`."
            raise Fault("missing", f"There is nothing to choose from{_where(play)}.", pick.place, suggestion)
        twice = (pick.seat, pick.name) in play.chosen
        if twice and pick.name:
            message = f'"{pick.name}" is chosen a second time{_where(play)}.'
            raise Fault("conflict", message, pick.place, "Give this choice another name, or narrow its `if`.")
        self._spend(0 if pick.menus.fixed else pick.menus.cost)
        self._nodes += len(offer.labels)
        self._require_few(self._nodes)
        turn = Turn(pick, offer, [])
        self._met.append((turn, play, alone))
        turn.nodes = [self._node(play.after(pick, option, twice), index) for option in offer.options]
        return turn

    def _form_sets(self, named: set[tuple[int, str | None]]) -> None:
        """Nodes are alike where the player knows the same and has the same options. Sets are numbered as met."""
        sets: dict[Hashable, Turn] = {}
        for turn, play, alone in self._met:
            pick, offer = turn.pick, turn.offer
            known = () if alone else play.known_to(pick.seat)
            self.informed |= bool(known)
            key: Hashable = (pick.seat, pick.infoset)
            if pick.infoset is None:
                key = play.path if alone else (pick.seat, pick.name, frozenset(offer.labels), known)
            first = sets.setdefault(key, turn)
            if first is turn:
                self.turns.append(turn)
                turn.infoset = str(len(self.turns)) if pick.infoset is None else pick.infoset
                while pick.infoset is None and (pick.seat, turn.infoset) in named:
                    turn.infoset += "'"
            elif offer is not first.offer and _moves(offer) != _moves(first.offer):
                message = f'Information set "{first.infoset}" has other moves elsewhere.'
                raise Fault("conflict", message, pick.place, "Give all its nodes the same moves.")
            turn.infoset = first.infoset


def _where(play: Play) -> str:
    return f" after {', '.join(play.path)}" if play.path else ""


def _moves(offer: Offer) -> dict[str, object]:
    return dict(zip(offer.labels, offer.odds, strict=True)) if offer.odds else dict.fromkeys(offer.labels)


def _round(step: RoundStart | RoundEnd, play: Play) -> Play:
    if isinstance(step, RoundStart):
        chosen = {slot: value for slot, value in play.chosen.items() if slot not in step.slots}
        return play._replace(chosen={**chosen, ROUND: step.number}, round_start=len(play.path))
    this = Play(play.path[play.round_start :], play.picks[play.round_start :], play.chosen)
    return play._replace(rounds=(*play.rounds, (step.repeat, this)))
