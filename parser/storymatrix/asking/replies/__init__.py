"""One short reply, with the working that it needs, for each thing that can be asked."""

from collections.abc import Callable, Mapping

from storymatrix.asking.case import Case
from storymatrix.asking.query import Query, Reply
from storymatrix.asking.replies import dominance, equilibria, forms, mixes, repeated, trees, welfare, zero_sum


def solution(case: Case, query: Query) -> Reply:
    """What "solve the game" or "what will happen?" means for this kind of game."""
    if query.mixes:
        return mixes.expected_payoff(case, query) if mixes.all_given(case, query) else mixes.best_reply(case, query)
    if case.sequential:
        return trees.subgame_perfect(case, query)
    if query.method or (not case.ranks and case.solution.value is not None):
        return zero_sum.value(case, query)
    return equilibria.nash(case, query)


def interpretation(case: Case, query: Query) -> Reply:
    return solution(case, query) if case.ranks else iter([case.solution.interpretation])


REPLIES: Mapping[str, Callable[[Case, Query], Reply]] = {
    "solution": solution,
    "interpretation": interpretation,
    "matrix": forms.matrix,
    "tree": forms.tree,
    "strategies": forms.strategies,
    "subgames": forms.subgames,
    "game-name": forms.game_name,
    "dominant": dominance.dominant,
    "dominated": dominance.dominated,
    "iterated-dominance": dominance.iterated,
    "nash": equilibria.nash,
    "pure": equilibria.pure,
    "mixed": equilibria.mixed,
    "best-reply": mixes.best_reply,
    "expected-payoff": mixes.expected_payoff,
    "chances": mixes.chances,
    "value": zero_sum.value,
    "saddle": zero_sum.saddle,
    "maximin": zero_sum.maximin,
    "fair": zero_sum.fair,
    "graphical": zero_sum.graphical,
    "linear-program": zero_sum.linear_program,
    "pareto": welfare.pareto,
    "preferences": welfare.preferences,
    "joint": welfare.joint,
    "subgame-perfect": trees.subgame_perfect,
    "threat": trees.threat,
    "first-mover": trees.first_mover,
    "repeated": repeated.repeated,
}
