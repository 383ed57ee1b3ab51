"""Find remarks on the whole game, wherever they stand: whose payoffs are shown, who moves first, who sees what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from storymatrix.reading import chart
from storymatrix.reading.chart import Edge, Tag
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.surveying.stretches import LINKS, PUNCTUATION
from storymatrix.reading.tokens import Naming, Token, Words

_GRAMMAR = "remarks"
_TELLING = {"GAIN", "LOSE", "PAY", "HARM", "PAYOFF", "NOTHING", "NEITHER", "OTHER", "RIVAL", "HE", "SHE", "THEY", "ONE"}
_TELLING |= {"NOT", "HEDGE", "THAN", "AGAINST", "REGARDLESS", "UP", "DOWN"}
_LONGEST_GAP, _LONGEST_PHRASE = 9, 16


@dataclass(frozen=True)
class Remark:
    name: str  # of its rule in remarks.lark
    people: list[int]  # the players that it names, in order
    words: Words


def find_remarks(sentence: Sentence, mentions: Sequence[Naming]) -> Iterator[Remark]:
    tokens = sentence.tokens
    edges = [*closed_edges(sentence, _GRAMMAR), *player_edges(tokens, mentions), *_open(sentence, mentions)]
    for symbols in chart.parsed(_GRAMMAR, edges, sentence)[0]:
        for item in symbols.get("remark", {}).values():
            leaves = list(chart.leaves(item))
            people = [leaf.value for leaf in leaves if leaf.name == "PLAYER" and leaf.value is not None]
            yield Remark(chart.tree(item).data, people, tuple(token for leaf in leaves for token in leaf.tokens))


def player_edges(tokens: list[Token], mentions: Sequence[Naming]) -> Iterator[Edge]:
    """Each name, also with its article and with what explains it: "the Gazette", "Konkan Cement (KCW)"."""
    for start, end, index, sure in mentions:
        if not sure and start and tokens[start - 1].own & {"GET", "GAIN", "LOSE"}:
            continue  # "Player 1 gets 2"
        starts = [start, *[start - 1] * (start > 0 and bool(tokens[start - 1].own & {"THE", "AN", "ITS"}))]
        ends = [end, *(_apposition(tokens, end, index, mentions) if sure else ())]
        for first in starts:
            yield from ((first, last, 0 if sure else 18, Tag("PLAYER", tokens[first:last], index)) for last in ends)


def _apposition(tokens: list[Token], at: int, index: int | None, mentions: Sequence[Naming]) -> Iterator[int]:
    closer = {"(": ")", ",": ","}.get(tokens[at].word) if at + 2 < len(tokens) else None
    close = next((k for k in range(at + 2, min(at + 7, len(tokens))) if tokens[k].word == closer), None)
    if close is not None:
        inside = [(start, end, who) for start, end, who, _ in mentions if at < start < close]
        own = {token for start, end, who in inside if who == index for token in tokens[start:end]}
        rest = [token for token in tokens[at + 1 : close] if token not in own]
        plain = not any(t.number and t.word not in "12" or t.own & (_TELLING | LINKS) or t.word == "," for t in rest)
        introduced = closer == ")" and not rest[:1] == [t for t in rest[:1] if t.number] != [] or not rest
        if plain and len(own) >= len(inside) and (introduced or rest[0].own & {"THE", "AN"}):
            yield close + 1


def closed_edges(sentence: Sentence, grammar: str) -> Iterator[Edge]:
    tokens, terminals = sentence.tokens, chart.terminals(grammar)
    for name, start, end in sentence.tags:
        verbal = tokens[end - 1].word == "row" and any(token.own & {"AN", "THE"} for token in tokens[end : end + 1])
        if name in terminals and "ZEROSUM" not in tokens[start].tags and not verbal:
            yield start, end, 0, Tag(name, tokens[start:end])
    for at, token in enumerate(tokens):
        if token.word in PUNCTUATION and not token.number:
            yield at, at + 1, 0, Tag(PUNCTUATION[token.word], [token])


def _open(sentence: Sentence, mentions: Sequence[Naming]) -> Iterator[Edge]:
    tokens = sentence.tokens
    named = {token for start, end, _, sure in mentions if sure for token in tokens[start:end]}
    inner = [token.word[-1].isalnum() and not token.own & LINKS or "POSS" in token.own for token in tokens]
    harmless = [
        ok and not (token.number or token in named or token.own & _TELLING or "NOT" in token.tags)
        for ok, token in zip(inner, tokens, strict=True)
    ]
    for name, allowed, longest in (("GAP", harmless, _LONGEST_GAP), ("PHRASE", inner, _LONGEST_PHRASE)):
        for start in range(len(tokens)):
            for end in range(start + 1, min(len(tokens), start + longest) + 1):
                if not allowed[end - 1]:
                    break
                yield start, end, end - start, Tag(name, tokens[start:end])
