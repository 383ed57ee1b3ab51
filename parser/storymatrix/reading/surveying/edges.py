"""The terminals that all three grammars share: closed words, punctuation, names, and runs of other words."""

from collections.abc import Iterator, Sequence

from storymatrix.reading import chart
from storymatrix.reading.chart import Edge, Tag
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.surveying.links import LINKS, PUNCTUATION
from storymatrix.reading.tokens import Naming, Token

# Words that a remark or an apposition may not pass over.
TELLING = {"GAIN", "LOSE", "PAY", "HARM", "PAYOFF", "NOTHING", "NEITHER", "OTHER", "RIVAL", "HE", "SHE", "THEY", "ONE"}
TELLING |= {"NOT", "HEDGE", "THAN", "AGAINST", "REGARDLESS", "UP", "DOWN"}
_UNSURE_NAME = 18  # the price of reading a number as a name


def closed_edges(sentence: Sentence, grammar: str) -> Iterator[Edge]:
    tokens, terminals = sentence.tokens, chart.terminals(grammar)
    for name, start, end in sentence.tags:
        if name in terminals and "ZEROSUM" not in tokens[start].tags and not _is_rowing(tokens, end):
            yield name, start, end, 0, None
    for at, token in enumerate(tokens):
        if token.word in PUNCTUATION and not token.number:
            yield PUNCTUATION[token.word], at, at + 1, 0, None


def _is_rowing(tokens: Sequence[Token], end: int) -> bool:
    """Whether "row" is a verb, with an object after it."""
    return tokens[end - 1].word == "row" and any(token.own & {"AN", "THE"} for token in tokens[end : end + 1])


def run_edges(name: str, allowed: Sequence[bool], longest: int) -> list[Edge]:
    """Every run of allowed tokens, at a price of one for each."""
    edges: list[Edge] = []
    last = len(allowed)
    for start in reversed(range(len(allowed))):
        last = min(last, start + longest) if allowed[start] else start
        edges += [(name, start, end, end - start, None) for end in range(start + 1, last + 1)]
    return edges


def player_edges(tokens: list[Token], mentions: Sequence[Naming]) -> Iterator[Edge]:
    """Each name, also with its article and with what explains it: "the Gazette", "Konkan Cement (KCW)"."""
    for start, end, player, sure in mentions:
        before = tokens[start - 1].own if start else set()
        if not sure and before & {"GET", "GAIN", "LOSE"}:
            continue  # "Player 1 gets 2"
        ends = [end, *(_apposition(tokens, end, player, mentions) if sure else ())]
        for first in (start, start - 1) if before & {"THE", "AN", "ITS"} else (start,):
            for last in ends:
                yield "PLAYER", first, last, 0 if sure else _UNSURE_NAME, player


def _apposition(tokens: list[Token], at: int, index: int | None, mentions: Sequence[Naming]) -> Iterator[int]:
    closer = {"(": ")", ",": ","}.get(tokens[at].word) if at + 2 < len(tokens) else None
    close = next((k for k in range(at + 2, min(at + 7, len(tokens))) if tokens[k].word == closer), None)
    if close is not None:
        inside = [(start, end, who) for start, end, who, _ in mentions if at < start < close]
        own = {token for start, end, who in inside if who == index for token in tokens[start:end]}
        rest = [token for token in tokens[at + 1 : close] if token not in own]
        plain = not any(t.number and t.word not in "12" or t.own & (TELLING | LINKS) or t.word == "," for t in rest)
        introduced = closer == ")" and not rest[:1] == [t for t in rest[:1] if t.number] != [] or not rest
        if plain and len(own) >= len(inside) and (introduced or rest[0].own & {"THE", "AN"}):
            yield close + 1


def people(leaves: Sequence[Tag]) -> list[int]:
    """The players that a phrase names, in order."""
    return [leaf.value for leaf in leaves if leaf.name == "PLAYER" and leaf.value is not None]
