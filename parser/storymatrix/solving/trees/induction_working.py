"""The working on the tree itself: information, subgames, backward induction and where it ends."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from storymatrix.game import CHANCE, Decision
from storymatrix.game.numbers import as_text
from storymatrix.game.plans import counted, does
from storymatrix.solving import phrases
from storymatrix.solving.base import Table
from storymatrix.solving.phrases import listing
from storymatrix.solving.tree_steps import BackwardInduction, HiddenMoves, Information, Solved, SubgamePerfect, Subgames
from storymatrix.solving.trees import words
from storymatrix.solving.trees.answer import Answer
from storymatrix.solving.trees.induction import Induction, Outcome, Way
from storymatrix.solving.trees.normal_form import varied
from storymatrix.solving.trees.profiles import odds_of
from storymatrix.solving.trees.structure import Structure, Subgame
from storymatrix.solving.trees.words import MOST_ITEMS, MOST_ROWS, vector, where

_MOST_SUBGAMES_WORKED = 64


def forgetting(structure: Structure) -> str:
    return (
        f"{listing(structure.forgetful)} can forget an earlier choice (imperfect recall), so only plans fixed at the "
        "start, and mixes of them, were considered. Randomising afresh at each set could do better."
    )


def information(structure: Structure) -> Information:
    hidden = [each for each in structure.sets.values() if len(each.paths) > 1]
    if hidden:
        lines = ["Information is imperfect: some information set holds more than one node."]
        for each in hidden[:MOST_ITEMS]:
            lines.append(f"{each.player} cannot tell apart {listing([*map(words.node_name, each.paths)])}.")
        if len(hidden) > MOST_ITEMS:
            lines.append(f"There are {len(hidden):,} such sets in all.")
    else:
        lines = ["Information is perfect: each information set is a single node, so every earlier move is seen."]
    if structure.forgetful:
        lines.append(forgetting(structure))
    return Information(title="Information", lines=lines, perfect=not hidden, forgetful=structure.forgetful)


def subgames(structure: Structure) -> Subgames:
    roots = tuple(subgame.path for subgame in structure.subgames)
    lines = ["A subgame starts at a node and holds all that follows, without cutting any information set."]
    if len(roots) == 1:
        lines.append("The only subgame is the whole game, so every Nash equilibrium is subgame perfect.")
    else:
        starts = listing([*map(words.node_name, roots[1:])])
        lines.append(f"There are {len(roots):,} subgames: the whole game, and what follows {starts}.")
    return Subgames(title="Subgames", lines=lines, roots=roots)


def backwards(induction: Induction) -> Iterator[BackwardInduction | HiddenMoves]:
    """The subgames from the last to the first: runs of single moves in one step, and each other top in its own."""
    solved = [subgame for subgame in induction.outcomes if isinstance(subgame.node, Decision)]
    shown = solved[-_MOST_SUBGAMES_WORKED:]
    players = induction.structure.tree.players
    intro = [f"Work back from the ends. Payoffs are written ({', '.join(players)})."] * (len(players) > 1)
    if len(shown) < len(solved):
        intro.append(f"The first {counted(len(solved) - len(shown), 'subgame')} are solved likewise, and not shown.")
    for single, group in groupby(shown, lambda subgame: subgame.single_move):
        run = list(group)
        if single:
            lines = (*intro, *(_move(induction, subgame) for subgame in run))
            nodes = tuple(_solved(induction, subgame) for subgame in run)
            yield BackwardInduction(title="Backward induction", lines=lines, nodes=nodes)
            intro = []
        else:
            for subgame in run:
                yield _hidden(induction, subgame, intro)
                intro = []


def _solved(induction: Induction, subgame: Subgame) -> Solved:
    node, outcomes = subgame.node, induction.outcomes[subgame]
    assert isinstance(node, Decision)
    key = node.player, node.infoset
    used = {
        plans.plan(number)[key]
        for outcome in outcomes
        for way in outcome.ways
        for plans, weights in way.parts
        if plans.player == node.player
        for number in weights
    }
    actions = tuple(move.action for move in node.moves if move.action in used or move.probability)
    return Solved(path=subgame.path, player=node.player, actions=actions, payoffs=tuple(o.payoffs for o in outcomes))


def _either(outcomes: Sequence[Outcome]) -> str:
    return listing([vector(outcome.payoffs) for outcome in outcomes], "or")


def _move(induction: Induction, subgame: Subgame) -> str:
    node, outcomes, options = subgame.node, induction.outcomes[subgame], induction.options(subgame)
    assert isinstance(node, Decision)
    place = f"After {words.node_name(subgame.path)}" if subgame.path else "At the start"
    if not outcomes:
        return f"{place}, a limit was reached."
    if node.player == CHANCE:
        terms = [
            f"{as_text(move.probability)} x {_either(after) if len(after) == 1 else f'[{_either(after)}]'}"
            for move, after in zip(node.moves, options, strict=True)
            if move.probability
        ]
        total = " + ".join(terms[:MOST_ITEMS]) + " + ..." * (len(terms) > MOST_ITEMS)
        return f"{place}, chance moves, so the expected payoffs are {total} = {_either(outcomes)}."
    (seat,) = subgame.plans
    earned = [sorted({outcome.payoffs[seat] for outcome in after}) for after in options]
    amounts = (listing([*map(phrases.number, own)], "or") for own in earned)
    gets = listing([f"{amount} from {move.action}" for move, amount in zip(node.moves, amounts, strict=True)])
    best = _solved(induction, subgame).actions
    if len(best) == 1:
        choice = f"so the choice is {best[0]}"
    elif all(len(own) == 1 for own in earned):
        choice = f"so {listing(best)} tie and {'both' if len(best) == 2 else 'all'} are kept"
    else:
        choice = f"so the choice is {listing(best, 'or')}, according to the play that follows"
    return f"{place}, {does(node.player, 'gets')} {gets}, {choice}. That gives {_either(outcomes)}."


def _hidden(induction: Induction, subgame: Subgame, intro: list[str]) -> HiddenMoves:
    outcomes = induction.outcomes[subgame]
    how = "on its sequence form" if subgame in induction.sequenced else "as a table of plans"
    lines = [*intro, f"A move is not seen here, so this part is solved as a whole, {how}."]
    if subgame.below:
        lines.append("Each smaller subgame is replaced by its equilibrium payoffs.")
    table, key = words.grid(induction.tables[subgame]) if subgame in induction.tables else (None, [])
    ways = [(outcome, way) for outcome in outcomes for way in outcome.ways]
    lines += key
    lines += [_equilibrium(induction, subgame, *each) for each in ways[:MOST_ITEMS]]
    if len(ways) > MOST_ITEMS:
        lines.append(f"In all, {len(ways):,} equilibria were found, which give {_either(outcomes)}.")
    if not ways:
        lines.append("It is too large to solve." if induction.limited else "No exact equilibrium of it was found.")
    title = f"The subgame {where(subgame.path)}" if subgame.path else "The whole game"
    return HiddenMoves(title=title, lines=lines, table=table, subgame=_solved(induction, subgame))


def _equilibrium(induction: Induction, subgame: Subgame, outcome: Outcome, way: Way) -> str:
    told = []
    for player, group in groupby(way.parts, lambda part: part[0].player):
        parts = list(group)
        odds = {key: moves for part in parts for key, moves in odds_of(induction.structure, part).items()}
        play = words.mixture(*parts[0]) if len(parts) == 1 else words.conduct([own.sets[0] for own, _ in parts], odds)
        told.append(f"{does(player, 'plays')} {play}")
    settled = [
        f"{vector(after[0].payoffs)} {where(after[0].path)}"
        for after in way.below
        if len(after) == 1 and len(induction.outcomes[subgame.below[after[0].path]]) > 1
    ]
    given = f", with {listing(settled)}" if settled else ""
    return f"Equilibrium{given}: {'; '.join(told)}. That gives {vector(outcome.payoffs)}."


def subgame_perfect(answer: Answer) -> SubgamePerfect:
    structure, found = answer.structure, answer.perfect
    plays = [profile.leaves for profile in found]
    shown = varied(range(len(found)), plays.__getitem__, MOST_ROWS)
    same_play: dict[object, list[int]] = {}
    for number in shown:
        same_play.setdefault((plays[number], words.result(found[number])), []).append(number)
    lines = [how_many(answer)]
    for numbers in same_play.values():
        label = f"In {listing([str(number + 1) for number in numbers])}" if len(found) > 1 else "In it"
        lines.append(f"{label}, {words.result(found[numbers[0]])}")
    if len(shown) < len(found):
        lines.append(f"The table shows {len(shown)} of them.")
    rows = tuple(
        (str(number + 1), *words.strategies(found[number], as_plans=False), vector(found[number].payoffs))
        for number in shown
    )
    table = Table(header=("", *structure.tree.players, "Payoffs"), rows=rows) if rows else None
    complete = answer.all_perfect_listed and not (answer.induction.partial or structure.forgetful)
    return SubgamePerfect(title="Subgame-perfect equilibria", lines=lines, table=table, plays=plays, complete=complete)


def how_many(answer: Answer, kind: str = "subgame-perfect") -> str:
    count, induction = answer.perfect_count, answer.induction
    if not count:
        if induction.out_of_work:
            return f"No {kind} equilibrium was found within the work limit."
        if induction.too_large:
            return f"No {kind} equilibrium was found, as a part with an unseen move is past the limit on size."
        return f"No {kind} equilibrium in exact fractions was found."
    if induction.continuum and count > 1:
        return f"There are infinitely many {kind} equilibria, of which {count:,} extreme ones were found."
    amount = counted(count, f"{kind} equilibrium", f"{kind} equilibria")
    if induction.limited or induction.partial or answer.structure.forgetful:
        return f"The search found {amount}."
    there = "Leaving aside mixes of moves that tie, there" if induction.ties else "There"
    return f"{there} {'is' if count == 1 else 'are'} {amount}."
