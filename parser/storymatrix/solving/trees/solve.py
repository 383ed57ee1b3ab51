"""A tree's solution: the answer, its working and what it means."""

from collections.abc import Iterator

from storymatrix.game import GameTree
from storymatrix.game.plans import shape
from storymatrix.solving import phrases
from storymatrix.solving.base import Method, Progress
from storymatrix.solving.methods import not_applied
from storymatrix.solving.solution import Solution
from storymatrix.solving.steps import Remark, Step
from storymatrix.solving.trees import induction_working, nash_working, words
from storymatrix.solving.trees.answer import Answer
from storymatrix.solving.trees.steps import IncredibleThreats
from storymatrix.solving.trees.structure import Structure

_MOST_PLAYS_TOLD = 3


def solve_tree(tree: GameTree, progress: Progress | None = None, method: Method | None = None) -> Solution:
    """The subgame-perfect and Nash equilibria of a tree, with the working."""
    structure = Structure(tree)
    answer = Answer(structure, progress)
    threats = nash_working.incredible_threats(answer)
    limits = tuple(_limits(answer))

    on_the_tree: list[Step] = [induction_working.subgame_perfect(answer)]
    on_the_table: list[Step] = [nash_working.normal_form(answer), nash_working.nash_equilibria(answer)]
    steps: list[Step] = [induction_working.information(structure), induction_working.subgames(structure)]
    if len(structure.subgames) == 1 and not structure.perfect_information:  # the normal form is all the working
        steps += on_the_table + on_the_tree
    else:
        steps += [*induction_working.backwards(answer.induction), *on_the_tree, *on_the_table]
    if method:
        steps.insert(0, not_applied(method, "It works on a payoff matrix, so convert the tree to one to use it."))
    if threats:
        steps.append(threats)
    if limits:
        steps.append(Remark(kind="limit", title="What is not listed", lines=limits))

    meaning = [*_plays(answer), *_threat(answer, threats)]
    value = fair = None
    if answer.nash and (total := answer.constant_sum) is not None:
        value = answer.nash[0].profile.payoffs[0]
        fair = 2 * value == total
        verdict = "is fair" if fair else f"favours {phrases.whom(tree.players[2 * value < total])}"
        worth = phrases.amount(value, tree.unit)
        meaning.append(f"The value to {phrases.whom(tree.players[0])} is {worth}, so the game {verdict}.")
    if structure.forgetful:
        meaning.append(induction_working.forgetting(structure))
    perfect = {id(profile): profile.published(structure) for profile in answer.perfect}
    return Solution(
        strategies=tuple(own.names for own in structure.plans) if answer.listable else None,
        equilibria=tuple(perfect.get(id(each.profile)) or each.profile.published(structure) for each in answer.nash),
        complete=answer.complete,
        subgame_perfect=tuple(perfect.values()),
        value=value,
        fair=fair,
        steps=tuple(steps),
        interpretation=" ".join([*meaning, *limits]),
    )


def _plays(answer: Answer) -> Iterator[str]:
    structure = answer.structure
    told = list(dict.fromkeys(words.result(structure, profile) for profile in answer.perfect))
    if len(told) == 1 and answer.all_perfect_listed:
        if structure.perfect_information:
            yield f"By backward induction, {told[0]}"
        else:
            which = "the" if answer.perfect_count == 1 else "each"
            yield f"In {which} {'pure ' * answer.induction.pure_only}subgame-perfect equilibrium, {told[0]}"
        return
    yield induction_working.how_many(answer)
    for number, text in enumerate(told[:_MOST_PLAYS_TOLD]):
        yield f"In {'another' if number else 'one'}, {text}"
    if len(told) > _MOST_PLAYS_TOLD:
        payoffs = [words.vector(outcome.payoffs) for outcome in answer.induction.result]
        yield f"Taken together, they give {phrases.listing(payoffs, 'or')}."


def _threat(answer: Answer, step: IncredibleThreats | None) -> Iterator[str]:
    """The first Nash outcome that only a threat sustains."""
    for threat in sorted(step.threats if step else (), key=lambda threat: threat.deters is None):
        profile = answer.nash[threat.equilibrium].profile
        if threat.deters or nash_working.unsupported(answer, profile):
            yield (
                f"A Nash equilibrium with {nash_working.outcome(answer.structure, profile)} rests on an incredible "
                f"threat: that {threat.player} would choose {threat.threat} {words.where(threat.path)}."
            )
            return


def _limits(answer: Answer) -> Iterator[str]:
    if answer.induction.limited:
        yield "The work limit was reached, so subgame-perfect equilibria may be missing."
    if len(answer.perfect) < answer.perfect_count:
        yield f"Only {len(answer.perfect):,} of the subgame-perfect equilibria are listed."
    if not answer.table:
        size = shape(answer.structure.plans)
        yield f"The normal form ({size}) is too large to work out, so its other Nash equilibria are not listed."
    elif answer.listing.limited:
        yield "The Nash equilibria of the normal form are too many to list in full."
    if answer.listing.pure_only or answer.induction.pure_only:
        yield "Where three or more players choose, only equilibria in pure plans are sought."
