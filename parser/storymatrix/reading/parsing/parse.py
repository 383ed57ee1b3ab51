"""Lay out every reading of every run of tokens, with its price, and parse each sentence into clauses."""

from collections.abc import Sequence

from lark import Tree

from storymatrix.game import limits
from storymatrix.reading import messages
from storymatrix.reading.chart import Chart, Edge, Tag
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.parsing.closed import link_edges, vocabulary_edges
from storymatrix.reading.parsing.context import Context
from storymatrix.reading.parsing.cues import cue_edges
from storymatrix.reading.parsing.meaning import Meaning
from storymatrix.reading.parsing.numbers import amount_edges, comparing_edges
from storymatrix.reading.parsing.open_words import gap_edges, noun_edges, prize_edges, stake_edges
from storymatrix.reading.parsing.options import listed_edges, option_edges
from storymatrix.reading.parsing.prices import Prices, prices
from storymatrix.reading.parsing.stakes import Stakes
from storymatrix.reading.surveying.edges import player_edges
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Clause

_MEANING = Meaning()
_PASSED_OVER = ("GAP", "UNITS")


def parse(story: Sequence[Line], board: Board, stakes: Stakes) -> dict[Line, list[Clause]]:
    clauses, steps = {}, 0
    for line in story:
        priced = prices(line, board)
        chart = Chart("story", _edges(Context(line, board, stakes), priced), line.tokens)
        if (steps := steps + chart.steps) > (limit := limits.MAX_STORY_PARSE_STEPS):
            raise messages.Refusal(messages.too_large("The story", limit, "steps of parsing", line.sentence.span))
        clauses[line] = [_clause(*chart.derivation(item)) for item in chart.cover(priced.outside)]
    return clauses


def _edges(context: Context, priced: Prices) -> list[Edge]:
    """Inside a list of options, or the terms of what is at stake, there is nothing else to read."""
    listed = list(listed_edges(context))
    taken = {at for _, start, end, _, _ in listed for at in range(start, end)}
    taken |= {context.places[token] for token in context.stakes.taken if token in context.places}
    words = [
        *link_edges(context),
        *vocabulary_edges(context),
        *cue_edges(context),
        *option_edges(context),
        *amount_edges(context),
        *comparing_edges(context),
        *noun_edges(context, priced.inside),
        *stake_edges(context),
        *prize_edges(context),
        *gap_edges(context, priced.inside),
        *player_edges(context.tokens, context.line.mentions),
    ]
    return listed + ([edge for edge in words if taken.isdisjoint(range(edge[1], edge[2]))] if taken else words)


def _clause(tree: Tree[Tag], leaves: list[Tag]) -> Clause:
    phrase = _MEANING.transform(tree)
    said = [token for leaf in leaves if leaf.name not in _PASSED_OVER for token in leaf.tokens]
    return Clause(phrase.value, tuple(phrase.tokens), frozenset(said))
