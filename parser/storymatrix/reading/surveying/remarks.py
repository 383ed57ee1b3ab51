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
    before: Words  # the rest of its sentence
    after: Words

    def has(self, *tags: str) -> bool:
        return any(not token.tags.isdisjoint(tags) for token in self.words)

    def just_before(self, characters: int) -> list[Token]:
        return [token for token in self.before if self.words[0].at - token.at < characters]


def find_remarks(sentence: Sentence, mentions: Sequence[Naming]) -> Iterator[Remark]:
    tokens = tuple(sentence.tokens)
    edges = [*closed_edges(sentence, _GRAMMAR), *player_edges(sentence.tokens, mentions)]
    edges += _open_edges(tokens, mentions, starts={edge[2] for edge in edges})
    chart = Chart(_GRAMMAR, edges, tokens)
    for start, end, item in chart.islands():
        tree, leaves = chart.derivation(item)
        yield Remark(tree.data, people(leaves), tokens[start:end], tokens[:start], tokens[end:])


def _open_edges(tokens: Words, mentions: Sequence[Naming], starts: set[int]) -> list[Edge]:
    inner = ["POSS" in t.own or (t.word[-1].isalnum() and t.own.isdisjoint(LINKS)) for t in tokens]
    harmless = [
        allowed and not (token.number or token.own & TELLING or "NOT" in token.tags)
        for allowed, token in zip(inner, tokens, strict=True)
    ]
    for start, end, _, sure in mentions:
        if sure:
            harmless[start:end] = [False] * (end - start)
    return [
        *run_edges("GAP", harmless, _LONGEST_GAP, starts),
        *run_edges("PHRASE", inner, _LONGEST_PHRASE, starts),
        *[("WORD", at, at + 1, 1, None) for at in range(len(tokens))],
    ]
