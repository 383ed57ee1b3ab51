"""A query put to a game: make the changes that it supposes, then reply."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Self

from pydantic import ValidationError

from storymatrix.asking import changes
from storymatrix.asking.case import Case, cell
from storymatrix.asking.normal_form import actions
from storymatrix.asking.query import CannotAnswer, Game, Levy, Options, Part, Query, Reply, Result
from storymatrix.asking.ranges import Family
from storymatrix.asking.seating import turned, turned_options
from storymatrix.game import Decision, GameTree, TooLargeError
from storymatrix.game.loading import plain_error
from storymatrix.game.numbers import show
from storymatrix.game.plans import does
from storymatrix.result import Reading
from storymatrix.solving import Solution
from storymatrix.solving.base import BaseStep
from storymatrix.solving.phrases import listing, sentence, whom, whose

NO_GAME = "The text gave no game to ask about."
_ABOUT_REPETITION = ("solution", "nash", "pure", "subgame-perfect", "threat", "parameter", "repeated")
_DESCRIPTIONS = ("matrix", "tree", "strategies", "subgames")


@dataclass(frozen=True)
class Subject:
    """What is asked about: a `case`, or a `family` of games with one unknown, or neither when the text was refused."""

    case: Case | None = None
    family: Family | None = None

    @classmethod
    def of(cls, reading: Reading, solution: Solution | None = None) -> Self:
        if reading.game is not None:
            return cls(Case(reading.game, solved=solution))
        script = reading.script or ""
        declared = re.search(r"(?m)^\s*(?:unknown\s+(\w+)|ranks\b)", script)
        if not declared or any(problem.code != "missing" for problem in reading.problems):
            return cls()
        from storymatrix.script import compile_script

        def at(value: Fraction) -> Game:
            compiled = compile_script(script, row_player, values={symbol: value} if symbol else {})
            if compiled.game is None:
                raise CannotAnswer(compiled.problems[0].message)
            return compiled.game

        symbol, row_player = declared[1], reading.draft.players[0] if reading.draft else None
        try:
            game = at(Fraction(1))
        except CannotAnswer:
            return cls()
        probes = {Fraction(number) for number in re.findall(r"(?<![\w.])\d{1,12}(?:\.\d{1,12})?", script)}
        return cls(family=Family(symbol, at, probes=tuple(sorted(probes))[:30])) if symbol else cls(Case(game, True))

    @cached_property
    def sample(self) -> Game | None:
        """A game with the right players and strategies."""
        return self.case.game if self.case else self.family.at(Fraction(1)) if self.family else None


def answer(subject: Subject, queries: Sequence[Query], options: Options | None = None, compared: bool = True) -> Part:
    """One part for several queries that share their suppositions. It names the option that is a result.

    A changed game is `compared` with the one that was given.
    """
    try:
        if subject.sample is None:
            raise CannotAnswer(NO_GAME)
        return _answered(subject, [_checked(query, subject) for query in queries], options or {}, compared)
    except (CannotAnswer, TooLargeError) as error:
        return Part(asks=_kind(queries[0]), answered=False, answer=str(error))
    except ValidationError as error:  # a changed payoff past the limit on digits
        return Part(asks=_kind(queries[0]), answered=False, answer=str(plain_error(error)))


def _kind(query: Query) -> str:
    if query.asks == "parameter" or query.unknowns:
        return "repeated" if query.repeated else "parameter"
    if query.repeated and query.asks in _ABOUT_REPETITION:
        return "repeated"
    return "what-if" if query.payoffs or query.levies else "first-mover" if query.first else query.asks


def _checked(query: Query, subject: Subject) -> Query:
    """The query with every name as the game spells it."""
    game = subject.sample
    assert game is not None
    offered = actions(game)

    def player(name: str) -> str:
        return changes.named(name, game.players, "a player")

    mixes = {
        player(who): {changes.named(own, offered[player(who)], f"a strategy of {who}"): p for own, p in mix.items()}
        for who, mix in query.mixes.items()
    }
    if any(sum(mix.values()) != 1 or min(mix.values()) < 0 for mix in mixes.values()):
        raise CannotAnswer("The probabilities of a mix must be at least 0 and add up to 1.")
    if query.value is not None and not subject.family:
        raise CannotAnswer("The game has no unknown to give a value to.")
    every = [own for names in offered.values() for own in names]
    return query.model_copy(
        update={
            "players": tuple(map(player, query.players)),
            "strategies": tuple(changes.named(own, every, "a strategy") for own in query.strategies),
            "outcomes": tuple(tuple(changes.named(own, every, "a strategy") for own in at) for at in query.outcomes),
            "mixes": mixes,
            "first": query.first and player(query.first),
            "repeated": bool(
                query.repeated or query.finite or query.rounds or query.discounts or query.asks == "repeated"
            ),
        }
    )


def _opener(game: Game) -> str:
    """The player whose choice is named first in an outcome."""
    return game.root.player if isinstance(game, GameTree) and isinstance(game.root, Decision) else game.players[0]


def _leads_already(game: Game, player: str) -> bool:
    return player == _opener(game) and Case(game).sequential


def _changed(game: Game, query: Query, sought: Fraction = Fraction(0)) -> Game:
    for new in query.payoffs:
        game = changes.with_payoff(game, new.outcome, new.player, sought if new.payoff is None else new.payoff)
    for levy in query.levies:
        change = changes.with_subsidy if levy.subsidy else changes.with_fine
        game = change(game, levy.strategy, sought if levy.amount is None else levy.amount, levy.players)
    if query.first and not _leads_already(game, query.first):
        return changes.moving_first(game, query.first)
    return changes.at_once(game) if query.at_once and Case(game).sequential else game


def _levy(levy: Levy, amount: str) -> str:
    whom_for = f" for {listing([*map(whom, levy.players)])}" * bool(levy.players)
    return f"choosing {levy.strategy} {'earns' if levy.subsidy else 'costs'} an extra {amount}{whom_for}"


def _suppositions(subject: Subject, query: Query, amount: Callable[[Fraction], str]) -> Iterator[str]:
    if subject.family and query.value is not None:
        yield f"{subject.family.symbol} = {show(query.value)}"
    if len(query.payoffs) > 4:
        yield f"{len(query.payoffs):,} payoffs are changed"
    else:
        yield from (
            f"{whose(new.player)} payoff at {cell(new.outcome)} is {'x' if new.payoff is None else amount(new.payoff)}"
            for new in query.payoffs
        )
    yield from (_levy(levy, "x" if levy.amount is None else amount(levy.amount)) for levy in query.levies)
    assert subject.sample is not None
    if query.first and not _leads_already(subject.sample, query.first):
        yield f"{does(query.first, 'moves')} first and the move is seen"
    elif query.at_once and Case(subject.sample).sequential:
        yield "the players choose at once"


def _answered(subject: Subject, queries: Sequence[Query], options: Options, compared: bool) -> Part:
    from storymatrix.asking.replies import trees, unknowns

    query, base, family = queries[0], subject.case, subject.family
    if family and query.value is not None:
        base = Case(family.at(query.value))
    assert subject.sample is not None
    supposed = listing([*_suppositions(subject, query, (base or Case(subject.sample)).amount)])
    said: list[str | BaseStep | Result] = [f"Suppose that {supposed}."] if supposed else []
    if base and (query.levies or query.payoffs):
        base.require_amounts("The effect of a change in payoffs")
    if query.first and query.first != _opener(subject.sample):  # outcomes now start with the other player's move
        queries = [each.model_copy(update={"outcomes": turned(each).outcomes}) for each in queries]
        options = turned_options(options) if len(subject.sample.players) == 2 else {}
    shown = None
    if base and not query.unknowns:
        game = _changed(base.game, query)
        case = base if game is base.game else Case(game, base.ranks)
        said += (each for query in queries for each in _reply(case, query))
        if (
            compared
            and case is not base
            and not query.repeated
            and any(each.asks not in _DESCRIPTIONS for each in queries)
        ):
            said.append(f"Without that change, {trees.summary(base)}")
        shown = case if case is not subject.case else None
        if not case.sequential and any(each.asks == "tree" for each in queries):
            shown = Case(case.as_tree, ranks=True)  # drawn, and not solved
    else:
        said += (each for query in queries for each in unknowns.for_every_value(_family(base, family, query), query))
    matching = [label for label, option in options.items() if option in said]
    sentences = [f"The answer is ({label.strip('()[].')})." for label in matching if not matching[1:]] + [
        s for s in said if isinstance(s, str)
    ]
    steps = [each for each in said if isinstance(each, BaseStep)]
    return Part(
        asks=_kind(query),
        answered=True,
        answer=" ".join(map(sentence, dict.fromkeys(sentences))),
        steps=tuple(step for k, step in enumerate(steps) if step not in steps[:k]),
        repeated=query.repeated,
        game=shown and shown.game,
        solution=shown.solution if shown and not shown.ranks else None,
    )


def _reply(case: Case, query: Query) -> Reply:
    from storymatrix.asking.replies import REPLIES

    totals = query.asks == "expected-payoff" and (query.rounds or query.discounts)
    if query.repeated and (query.asks in _ABOUT_REPETITION or totals):
        return REPLIES["repeated"](case, query)
    if query.asks == "parameter":
        raise CannotAnswer("There is no unknown payoff, fine or subsidy whose range could be found.")
    if query.repeated and query.asks in ("tree", "strategies", "subgames"):
        raise CannotAnswer("That is worked out for a single round, not for the repeated game.")
    return chain(["This covers a single round."] * query.repeated, REPLIES[query.asks](case, query))


def _family(base: Case | None, family: Family | None, query: Query) -> Family:
    if base and query.unknowns == 1:
        return Family("x", lambda x: _changed(base.game, query, x), least=Fraction(0) if query.levies else None)
    if not family or query.unknowns:
        raise CannotAnswer("Ranges are worked out for one unknown at a time.")
    return Family(family.symbol, lambda x: _changed(family.at(x), query), probes=family.probes)
