"""The terminals that all three grammars share: closed words, punctuation, names, and runs of other words."""

from collections.abc import Iterable, Iterator, Sequence

from storymatrix.reading import chart
from storymatrix.reading.chart import Edge, Tag
from storymatrix.reading.cleaning.nearby import DETERMINERS
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_bare
from storymatrix.reading.surveying.links import LINKS, PUNCTUATION
from storymatrix.reading.tokens import Naming, Token

# Words that a remark or an apposition may not pass over.
TELLING = {"GAIN", "LOSE", "PAY", "HARM", "PAYOFF", "NOTHING", "NEITHER", "OTHER", "RIVAL", "HE", "SHE", "THEY", "ONE"}
TELLING |= {"NOT", "HEDGE", "THAN", "AGAINST", "REGARDLESS", "UP", "DOWN"}
_ARTICLES = {"THE", "AN"}
_BEFORE_AMOUNT = {"GET", "GAIN", "LOSE"}
_CLOSERS = {"(": ")", ",": ","}
_LONGEST_APPOSITION = 5
_UNSURE_NAME = 18  # the price of reading a number as a name


def closed_edges(sentence: Sentence, grammar: str) -> Iterator[Edge]:
    tokens, terminals = sentence.tokens, chart.terminals(grammar)
    for name, start, end in sentence.tags:
        if name in terminals and "ZEROSUM" not in tokens[start].tags and not (name == "ROWS" and _is_verb(tokens, end)):
            yield name, start, end, 0, None
    for at, token in enumerate(tokens):
        if token.word in PUNCTUATION and not token.number:
            yield PUNCTUATION[token.word], at, at + 1, 0, None


def _is_verb(tokens: Sequence[Token], end: int) -> bool:
    """Whether the word before `end` has an object, as in "row the boat"."""
    return end < len(tokens) and is_bare(tokens[end - 1]) and bool(tokens[end].own & _ARTICLES)


def run_edges(name: str, allowed: Sequence[bool], longest: int, starts: Iterable[int] | None = None) -> list[Edge]:
    """Every run of allowed tokens, or only those from `starts`, at a price of one for each token."""
    flags = [*map(bool, allowed), False]
    return [
        (name, start, end, end - start, None)
        for start in (range(len(allowed)) if starts is None else starts)
        if flags[start]
        for end in range(start + 1, min(flags.index(False, start), start + longest) + 1)
    ]


def player_edges(tokens: list[Token], mentions: Sequence[Naming]) -> Iterator[Edge]:
    """Each name, also with its article and with what explains it: "the Gazette", "Konkan Cement (KCW)"."""
    for start, end, player, sure in mentions:
        before = tokens[start - 1].own if start else set()
        if not sure and before & _BEFORE_AMOUNT:
            continue  # "Player 1 gets 2"
        price = 0 if sure else _UNSURE_NAME
        explained = _apposition_end(tokens, end, player, mentions) if sure else None
        for first in (start, start - 1) if before & DETERMINERS else (start,):
            yield "PLAYER", first, end, price, player
            if explained:
                yield "PLAYER", first, explained, price, player


def _apposition_end(tokens: list[Token], at: int, player: int | None, mentions: Sequence[Naming]) -> int | None:
    """The end of the brackets or commas that open `at`, if they only say who the player is."""
    closer = _CLOSERS.get(tokens[at].word) if at < len(tokens) else None
    reach = range(at + 2, min(at + 2 + _LONGEST_APPOSITION, len(tokens)))
    if not closer or not (close := next((k for k in reach if tokens[k].word == closer), None)):
        return None
    inside = [mention for mention in mentions if at < mention.start < close]
    aliases = {token for start, end, who, _ in inside if who == player for token in tokens[start:end]}
    rest = [token for token in tokens[at + 1 : close] if token not in aliases]
    return close + 1 if len(aliases) >= len(inside) and _describes(rest, bracketed=closer == ")") else None


def _describes(words: Sequence[Token], bracketed: bool) -> bool:
    """Like ", the incumbent," and "(firm 1)"."""
    if any(token.word == "," or token.own & TELLING or token.own & LINKS for token in words):
        return False
    if any(token.number and token.word not in ("1", "2") for token in words):
        return False
    return not words or bool(words[0].own & _ARTICLES) or (bracketed and not words[0].number)


def people(leaves: Sequence[Tag]) -> list[int]:
    """The players that a phrase names, in order."""
    return [leaf.value for leaf in leaves if leaf.name == "PLAYER" and leaf.value is not None]
