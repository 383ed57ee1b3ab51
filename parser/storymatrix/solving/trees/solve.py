"""A tree's solution: the answer, its working and what it means."""

from collections.abc import Iterator

from storymatrix.game import GameTree
from storymatrix.game.plans import shape
from storymatrix.solving import phrases
from storymatrix.solving.base import Method, Progress
from storymatrix.solving.solution import Solution
from storymatrix.solving.steps import Remark, Step, not_applied
from storymatrix.solving.tree_steps import IncredibleThreats
from storymatrix.solving.trees import induction_working, many_players, nash_working, words
from storymatrix.solving.trees.answer import Answer
from storymatrix.solving.trees.beliefs import beliefs
from storymatrix.solving.trees.structure import Structure

_MOST_PLAYS_TOLD = 3


def solve_tree(tree: GameTree, progress: Progress | None = None, method: Method | None = None) -> Solution:
    """The subgame-perfect and Nash equilibria of a tree, with the working."""
    structure = Structure(tree)
    answer = Answer(structure, progress)
    threats = nash_working.incredible_threats(answer)
    limits = tuple(_limits(answer))

    on_the_tree: list[Step] = [induction_working.subgame_perfect(answer), *beliefs(answer)]
    on_the_table: list[Step] = [nash_working.normal_form(answer)]
    inexact: list[Step] = []
    if table := answer.table:
        on_the_table += many_players.matrices(table) if many_players.as_matrices(table) else ()
        on_the_table += many_players.dominance(table)
        inexact += many_players.inexact(table, answer.listing)
    if table or len(structure.subgames) > 1 or not answer.induction.sequenced:
        on_the_table += [nash_working.nash_equilibria(answer), *inexact]
    else:
        on_the_table.append(_sequence_form(answer))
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

    meaning = [*_plays(answer), *(step.lines[0] for step in inexact), *_threat(answer, threats)]
    value = fair = None
    if answer.nash and (total := answer.constant_sum) is not None:
        value = answer.nash[0].payoffs[0]
        fair = 2 * value == total
        verdict = "is fair" if fair else f"favours {phrases.whom(tree.players[2 * value < total])}"
        worth = phrases.amount(value, tree.unit)
        meaning.append(f"The value to {phrases.whom(tree.players[0])} is {worth}, so the game {verdict}.")
    if structure.forgetful:
        meaning.append(induction_working.forgetting(structure))
    return Solution(
        strategies=tuple(own.names for own in structure.plans) if structure.listable else None,
        equilibria=[profile.published for profile in answer.nash],
        complete=answer.complete,
        subgame_perfect=[profile.published for profile in answer.perfect],
        value=value,
        fair=fair,
        steps=steps,
        interpretation=" ".join([*meaning, *limits]),
    )


def _sequence_form(answer: Answer) -> Remark:
    counts = [
        f"{1 + sum(len(each.actions) for each in own.open_sets):,} for {phrases.whom(own.player)}"
        for own in answer.structure.plans
        if own.open_sets
    ]
    method = "Lemke's method" if answer.constant_sum is None else "As the sum is constant, a linear program"
    lines = (
        f"No player forgets, so a strategy need only give the probability of each sequence of that player's own "
        f"choices. There are far fewer of those: {phrases.listing(counts)}.",
        f"{method} over the sequences gives an exact equilibrium, and each player's best reply to it gains nothing.",
    )
    return Remark(kind="summary", title="The sequence form", lines=lines)


def _plays(answer: Answer) -> Iterator[str]:
    told = list(dict.fromkeys(words.result(profile) for profile in answer.perfect))
    if len(told) == 1 and answer.all_perfect_listed and not answer.induction.partial:
        which = f"In {'the' if answer.perfect_count == 1 else 'each'} {answer.concept} equilibrium"
        yield f"{'By backward induction' if answer.structure.perfect_information else which}, {told[0]}"
        return
    if answer.induction.sampled and answer.perfect_count == 1:
        yield f"In one subgame-perfect equilibrium, {told[0]}"
        return
    yield induction_working.how_many(answer, answer.concept)
    room = 1 if answer.induction.sequenced else _MOST_PLAYS_TOLD
    for number, text in enumerate(told[:room]):
        yield f"In {'another' if number else 'one' if answer.perfect_count > 1 else 'it'}, {text}"
    if len(told) > room and len(answer.induction.result) > 1:
        payoffs = [words.vector(outcome.payoffs) for outcome in answer.induction.result]
        yield f"Taken together, they give {phrases.listing(payoffs, 'or')}."


def _threat(answer: Answer, step: IncredibleThreats | None) -> Iterator[str]:
    """The first Nash outcome that only a threat sustains."""
    for threat in sorted(step.threats if step else (), key=lambda threat: threat.deters is None):
        profile = answer.nash[threat.equilibrium]
        if threat.deters or nash_working.unsupported(answer, profile):
            yield (
                f"A Nash equilibrium with {nash_working.outcome(profile)} rests on an incredible "
                f"threat: that {threat.player} would choose {threat.threat} {words.where(threat.path)}."
            )
            return


def _limits(answer: Answer) -> Iterator[str]:
    induction = answer.induction
    if induction.out_of_work:
        yield "The work limit was reached, so subgame-perfect equilibria may be missing."
    if induction.too_many:
        yield "A part with an unseen move has too many equilibria, or too many plans, to list them all."
    if len(answer.perfect) < answer.perfect_count:
        yield f"Only {len(answer.perfect):,} of the subgame-perfect equilibria are listed."
    if induction.sampled:
        same = ", all with the same payoffs" * (answer.constant_sum is not None)
        yield f"The sequence form was not searched in full, so there may be other equilibria{same}."
    elif answer.cut and not answer.table:
        size = shape(answer.plans.values())
        yield f"The normal form ({size}) is too large to work out, so its other Nash equilibria are not listed."
    elif answer.cut:
        yield "The normal form is too large, or its Nash equilibria too many, for them to be listed in full."
    if answer.listing.irrational:
        yield "The list of equilibria leaves out the irrational ones."
    if answer.listing.partial or (induction.partial and len(answer.structure.subgames) > 1):
        yield "Where three or more players choose, there may be other mixed equilibria."
