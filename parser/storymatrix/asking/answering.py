"""A query put to a game: make the changes that it supposes, then reply."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Self

from pydantic import ValidationError

from storymatrix.asking import changes
from storymatrix.asking.case import Case, cell
from storymatrix.asking.normal_form import actions
from storymatrix.asking.query import CannotAnswer, Game, Levy, Part, Query, Reply, working
from storymatrix.asking.ranges import Family
from storymatrix.asking.replies import REPLIES, trees, unknowns
from storymatrix.game import Decision, GameTree, PayoffMatrix, TooLargeError
from storymatrix.game.loading import plain_error
from storymatrix.game.numbers import show
from storymatrix.game.plans import does
from storymatrix.result import Reading
from storymatrix.solving import Solution
from storymatrix.solving.phrases import listing, whom, whose

SINGLE_ROUND = "This covers a single round."
NO_GAME = "The text gave no game to ask about."
WITHOUT_THE_CHANGE = "Without that change,"
_ABOUT_REPETITION = ("solution", "nash", "pure", "subgame-perfect", "threat", "parameter", "repeated")
_BY_RANGES = (*_ABOUT_REPETITION[:3], "subgame-perfect", "saddle", "dominant", "dominated", "game-name", "parameter")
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


def answer(subject: Subject, queries: Sequence[Query]) -> Part:
    """One part for several queries that share their suppositions."""
    try:
        if subject.sample is None:
            raise CannotAnswer(NO_GAME)
        return _answered(subject, [_checked(query, subject) for query in queries])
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


def _leads_already(game: Game, player: str) -> bool:
    opens = isinstance(game, GameTree) and isinstance(game.root, Decision) and game.root.player == player
    return opens and Case(game).sequential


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


def _answered(subject: Subject, queries: Sequence[Query]) -> Part:
    query, base, family = queries[0], subject.case, subject.family
    if family and query.value is not None:
        base = Case(family.at(query.value))
    assert subject.sample is not None
    supposed = listing([*_suppositions(subject, query, (base or Case(subject.sample)).amount)])
    said = [f"Suppose that {supposed}."] * bool(supposed)
    if base and (query.levies or query.payoffs):
        base.require_amounts("The effect of a change in payoffs")
    case = None
    if base and not query.unknowns:
        game = _changed(base.game, query)
        case = base if game is base.game else Case(game, base.ranks)
        replies = [_reply(case, each) for each in queries]
    else:
        replies = [_ranges(_family(base, family, query), each) for each in queries]
    said += [reply.text for reply in replies]
    if base and case and case is not base and not query.repeated and any(q.asks not in _DESCRIPTIONS for q in queries):
        said.append(f"{WITHOUT_THE_CHANGE} {trees.summary(base)}")
    steps = [step for reply in replies for step in reply.steps]
    shown = case if case is not subject.case else None
    if case and not case.sequential and any(each.asks == "tree" for each in queries):
        shown = Case(case.game.to_tree() if isinstance(case.game, PayoffMatrix) else case.game)
    return Part(
        asks=_kind(query),
        answered=True,
        answer=" ".join(dict.fromkeys(re.split(r"(?<=\.) (?=[A-Z(])", " ".join(said))) if replies[1:] else said),
        steps=tuple(step for k, step in enumerate(steps) if step not in steps[:k]),
        game=shown and shown.game,
        solution=shown.solution if shown and not shown.ranks and shown is case else None,
    )


def _reply(case: Case, query: Query) -> Reply:
    if query.repeated and query.asks in _ABOUT_REPETITION:
        return REPLIES["repeated"](case, query)
    if query.asks == "parameter":
        raise CannotAnswer("There is no unknown payoff, fine or subsidy whose range could be found.")
    if query.repeated and query.asks in ("tree", "strategies", "subgames"):
        raise CannotAnswer("That is worked out for a single round, not for the repeated game.")
    if query.asks == "expected-payoff" and (query.rounds or query.discounts):
        return REPLIES["repeated"](case, query)
    reply = REPLIES[query.asks](case, query)
    return Reply(f"{SINGLE_ROUND} " * query.repeated + reply.text, reply.steps)


def _family(base: Case | None, family: Family | None, query: Query) -> Family:
    if base and query.unknowns == 1:
        return Family("x", lambda x: _changed(base.game, query, x), least=Fraction(0) if query.levies else None)
    if not family or query.unknowns:
        raise CannotAnswer("Ranges are worked out for one unknown at a time.")
    return Family(family.symbol, lambda x: _changed(family.at(x), query), probes=family.probes)


def _ranges(family: Family, query: Query) -> Reply:
    if query.asks in ("matrix", "tree"):
        table = unknowns.table(family)
        rows = "; ".join(f"{row[0]} gives {listing([f'({entry})' for entry in row[1:]])}" for row in table.rows)
        return Reply(
            f"For ({', '.join(table.header[1:])}), {rows}.", (working("The payoffs", [], table),) * bool(query.levies)
        )
    if query.asks == "strategies":
        return REPLIES["strategies"](Case(family.at(Fraction(1))), query)
    if query.repeated or query.asks not in _BY_RANGES:
        raise CannotAnswer(f"That needs a value for {family.symbol}.")
    if not set(query.outcomes) <= set(family.lines):
        raise CannotAnswer(f"{cell(next(at for at in query.outcomes if at not in family.lines))} is not an outcome.")
    if query.asks in ("dominant", "dominated", "game-name"):
        query = query.model_copy(update={"sought": query.asks})
    return unknowns.parameter(family, query)
