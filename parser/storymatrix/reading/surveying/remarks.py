"""Find remarks on the whole game, wherever they stand: whose payoffs are shown, who moves first, who sees what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from storymatrix.reading.chart import Chart, Edge
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.surveying.edges import TELLING, closed_edges, people, player_edges, run_edges
from storymatrix.reading.surveying.links import LINKS
from storymatrix.reading.tokens import Naming, Token, Words

_GRAMMAR = "remarks"
_LONGEST_GAP, _LONGEST_PHRASE = 9, 16


@dataclass(frozen=True)
class Remark:
    name: str  # of its rule in remarks.lark
    people: list[int]  # the players that it names, in order
    words: Words


def find_remarks(sentence: Sentence, mentions: Sequence[Naming]) -> Iterator[Remark]:
    tokens = sentence.tokens
    edges = [*closed_edges(sentence, _GRAMMAR), *player_edges(tokens, mentions), *_open(tokens, mentions)]
    chart = Chart(_GRAMMAR, edges, tokens)
    for start, end, item in chart.islands():
        tree, leaves = chart.derivation(item)
        yield Remark(tree.data, people(leaves), tuple(tokens[start:end]))


def _open(tokens: list[Token], mentions: Sequence[Naming]) -> list[Edge]:
    named = {token for start, end, _, sure in mentions if sure for token in tokens[start:end]}
    inner = [token.word[-1].isalnum() and not token.own & LINKS or "POSS" in token.own for token in tokens]
    harmless = [
        ok and not (token.number or token in named or token.own & TELLING or "NOT" in token.tags)
        for ok, token in zip(inner, tokens, strict=True)
    ]
    return run_edges("GAP", harmless, _LONGEST_GAP) + run_edges("PHRASE", inner, _LONGEST_PHRASE)
