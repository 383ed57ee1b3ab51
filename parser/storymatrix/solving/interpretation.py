"""The answer in plain words and the story's own names: what each player should do, why, and what it comes to."""

from collections.abc import Sequence
from fractions import Fraction

from storymatrix.game.numbers import as_text
from storymatrix.solving.base import Cell, Mix
from storymatrix.solving.board import Board
from storymatrix.solving.dominance import dominant
from storymatrix.solving.equilibria import Found
from storymatrix.solving.general_sum import improvement
from storymatrix.solving.integers import support
from storymatrix.solving.naming import phrase
from storymatrix.solving.phrases import amount, counted, listing, percent, whom, whose
from storymatrix.solving.steps import Answer, GameName, Pareto, SaddleTest, Step

_MOST_SPELLED_OUT = 5
_LONGEST_SPOKEN = 20  # a denominator beyond which a percentage says more


def zero_sum_interpretation(board: Board, found: Found, steps: Sequence[Step]) -> str:
    if not (answer := next((step for step in steps if isinstance(step, Answer)), None)):
        (test,) = (step for step in steps if isinstance(step, SaddleTest))
        low, high = (amount(bound, board.game.unit) for bound in (test.maximin, test.minimax))
        return (
            "There is no saddle point, and the optimal mixes were not found within the limit on work. "
            f"The value of the game for {whom(board.game.players[0])} lies between {low} and {high}."
        )
    if found.pure:
        cell = support(answer.mixes[0])[0], support(answer.mixes[1])[0]
        cell = cell if cell in found.pure else found.pure[0]  # a named method can end at an optimal mix instead
        fallback = "for each, that makes the worst case as good as it can be, and neither can gain by changing alone"
        sentences = [f"{_advice(board, cell)}: {_dominance_reason(board, cell) or fallback}."]
        opening = f"At the saddle point {board.outcome(cell)}, the value"
    else:
        advice = _mixed_advice(board, answer.mixes)
        sentences = [f"There is no saddle point, so a predictable player can be exploited: {advice}."]
        opening = "The value of the game"
    sentences.append(f"{opening} is {_fairness(board, answer.value)}")
    sides = zip(board.game.players, zip(*found.pairs, strict=True), strict=True)
    if undecided := [whom(who) for who, mixes in sides if len(set(mixes)) > 1]:
        sentences.append(f"For {listing(undecided)}, other strategies are optimal too.")
    elif not found.complete:
        sentences.append("Other strategies may be optimal too.")
    return " ".join(sentences)


def _fairness(board: Board, value: Fraction) -> str:
    players, unit, total = board.game.players, board.game.unit, board.total or Fraction(0)
    size = amount(value, unit if value or total else None)
    worth = f"V ≈ {size.removeprefix('about ')}" if size.startswith("about ") else f"V = {size}"
    if total:
        worth += f" for {whom(players[0])}, which leaves {amount(total - value, unit)} for {whom(players[1])}"
    if 2 * value == total:
        return f"{worth}, so the game is fair: neither player has a built-in advantage."
    return f"{worth}, so the game is not fair: it favours {whom(players[2 * value < total])}."


def _advice(board: Board, cell: Cell) -> str:
    (first, second), (row, column) = board.game.players, (board.name(k, s) for k, s in enumerate(cell))
    if row == column:
        return f"Both {first} and {second} should choose {row}"
    return f"{first} should choose {row} and {second} should choose {column}"


def _dominance_reason(board: Board, cell: Cell) -> str | None:
    """Why the equilibrium `cell` is played, if a player's choice in it is dominant."""
    reasons = {
        player: choice.reason(board, player)
        for player in (0, 1)
        if (choice := dominant(board, player)) and choice.strategy == cell[player]
    }
    if not reasons:
        return None
    if len(reasons) == 2 and reasons[0] == reasons[1]:
        return f"for each, {reasons[0]}, whatever the other does"
    clauses = [f"for {whom(board.game.players[player])}, {reason}" for player, reason in reasons.items()]
    if len(reasons) == 2:
        return f"whatever the other does, {clauses[0]}, and {clauses[1]}"
    other = 1 - next(iter(reasons))
    reply = f"{board.name(other, cell[other])} is {whose(board.game.players[other])} best reply to it"
    return f"{clauses[0]}, and {reply}" if board.shape[other] > 1 else clauses[0]


def _mixed_advice(board: Board, mixes: Sequence[Mix], verb: str = "should") -> str:
    plans = [_habit(names, mix) for names, mix in zip(board.game.strategies, mixes, strict=True)]
    first, second = board.game.players
    if plans[0] == plans[1]:
        return f"{first} and {second} {verb} each {plans[0]}"
    return f"{first} {verb} {plans[0]}, and {second} {verb} {plans[1]}"


def _habit(names: Sequence[str], mix: Mix) -> str:
    used = support(mix)
    if len(used) == 1:
        return f"always choose {names[used[0]]}"
    if len(used) > 2 and len({mix[s] for s in used}) == 1:
        return f"choose {listing([names[s] for s in used])} equally often"
    if len(used) > _MOST_SPELLED_OUT:
        top = max(used, key=mix.__getitem__)
        return f"mix {len(used)} strategies, with {names[top]} the most often ({percent(mix[top])})"
    simple = all(mix[s].denominator < _LONGEST_SPOKEN for s in used) and any(1000 % mix[s].denominator for s in used)
    often = as_text if simple else percent
    return "mix " + listing([f"{names[s]} ({often(mix[s])}{' of the time' * (s == used[0])})" for s in used])


def general_sum_interpretation(board: Board, found: Found, steps: Sequence[Step]) -> str:
    if not found.pairs:
        return "There is no equilibrium in pure strategies, and no mixed one was found within the limit on work."
    name = next((step.name for step in steps if isinstance(step, GameName)), None)
    sentences = [f"This is {phrase(name)}."] if name else []
    choices = [dominant(board, player) for player in (0, 1)]
    compelling = [cell for cell in found.pure if all(c.strategy == cell[k] for k, c in enumerate(choices) if c)]
    if len(compelling) == 1 and (any(choices) or found.unique):
        sentences += _one_outcome(board, found, compelling[0], steps)
    elif found.pure:
        sentences += _several_outcomes(board, found)
    else:
        sentences += _only_mixes(board, found)
    if found.continuum:
        sentences.append("Because of ties, there are also infinitely many mixed equilibria.")
    if not found.complete:
        sentences.append("The search stopped at its limit, so there may be more equilibria.")
    return " ".join(sentences)


def _shares(board: Board, payoffs: Sequence[Fraction], opening: str = "payoffs of ") -> str:
    """Such as "payoffs of 3 each" or, where both lose something that has a unit, "losses of 6 years each"."""
    if board.game.unit and max(payoffs) < 0:
        payoffs, opening = [-payoff for payoff in payoffs], opening.removesuffix("payoffs of ") + "losses of "
    first, second = (amount(payoff, board.game.unit) for payoff in payoffs)
    if payoffs[0] == payoffs[1]:
        return f"{opening}{first} each"
    return f"{opening}{first} for {whom(board.game.players[0])} and {second} for {whom(board.game.players[1])}"


def _one_outcome(board: Board, found: Found, cell: Cell, steps: Sequence[Step]) -> list[str]:
    payoffs = board.payoffs(cell)
    reason = _dominance_reason(board, cell) or "each choice is the best reply to the other"
    which = "the only" if found.unique else "a"
    result = f"{board.outcome(cell)} is {which} Nash equilibrium, with {_shares(board, payoffs)}"
    if better := improvement(board, cell, next(step.efficient for step in steps if isinstance(step, Pareto))):
        missed = board.payoffs(better)
        if all(more > less for more, less in zip(missed, payoffs, strict=True)):
            shares = _shares(board, missed, "")
            result += f", although both would be better off at {board.outcome(better)}, with {shares}"
    sentences = [f"{_advice(board, cell)}: {reason}.", f"{result}."]
    if others := [other for other in found.pure if other != cell]:
        verb = "is an equilibrium" if len(others) == 1 else "are equilibria"
        sentences.append(f"{board.outcomes(others)} {verb} too, but only with a weakly dominated strategy.")
    return sentences


def _several_outcomes(board: Board, found: Found) -> list[str]:
    payoffs = {cell: board.payoffs(cell) for cell in found.pure}
    count = counted(len(found.pure), "pure Nash equilibrium", "pure Nash equilibria")
    cells = board.outcomes(found.pure)
    if len(found.pure) <= 3:
        cells = "; ".join(f"{board.outcome(cell)}, with {_shares(board, payoffs[cell])}" for cell in found.pure)
    sentences = [f"The game has {count}, where neither player can do better by changing alone: {cells}."]
    top = tuple(max(side) for side in zip(*payoffs.values(), strict=True))
    favourites = [cell for cell in found.pure if payoffs[cell] == top]
    if len(found.pure) > 1 and len(favourites) == 1:
        sentences.append(f"Of these, {board.outcome(favourites[0])} is best for both, if each can count on the other.")
    elif len(found.pure) > 1:
        sentences.append("The payoffs alone do not say which will be played.")
    mixed = len(found.pairs) - len(found.pure)
    if mixed == 1 and not found.continuum:
        advice = _mixed_advice(board, found.equilibria[-1].mixes or (), "would")
        sentences.append(f"There is also a mixed equilibrium, in which {advice}.")
    elif mixed > 1 and not found.continuum:
        sentences.append(f"There are also {mixed:,} mixed equilibria.")
    return sentences


def _only_mixes(board: Board, found: Found) -> list[str]:
    which = "the only equilibrium" if found.unique else "one equilibrium"
    if len(found.pairs) > 1 and not found.continuum:
        which = f"one of {len(found.pairs):,} mixed equilibria"
    advice = _mixed_advice(board, found.equilibria[0].mixes or (), "should" if found.unique else "would")
    return [
        "There is no equilibrium in pure strategies: in every outcome, someone would rather change.",
        f"In {which}, {advice}, with {_shares(board, found.equilibria[0].payoffs, 'expected payoffs of ')}.",
    ]
