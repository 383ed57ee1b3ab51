"""Lay out every reading of every run of tokens, with its price, and parse the sentence into clauses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from storymatrix.reading import chart
from storymatrix.reading.cast import Cast
from storymatrix.reading.chart import Lattice, Tag
from storymatrix.reading.meaning import Meaning
from storymatrix.reading.sentences import Sentence
from storymatrix.reading.tokens import Token
from storymatrix.reading.terms import Clause, Named
from storymatrix.reading.tokens import Words

_PUNCTUATION = {",": "COMMA", ":": "COLON", "→": "COLON", "=": "COLON", "–": "COLON", "-": "COLON", "|": "SEMI", ";": "SEMI"}
_PUNCTUATION |= {"(": "LP", "[": "LP", "{": "LP", ")": "RP", "]": "RP", "}": "RP", "+": "AND", "/": "COMMA"}
_LINKS = {"IF", "UNLESS", "EXCEPT", "OTHERWISE", "THEREUPON", "AND", "BUT", "OR", "RESPECTIVELY", "VICEVERSA"}
SMALL = {"CERTAINLY", "BE", "CAN", "THE", "AN", "ITS", "POSS", "TO", "OF"}
PREPOSITIONS = {"TO", "FROM", "BY", "OF", "FOR", "WITH", "PLACE", "AGAINST", "BETWEEN", "THAN"}
_PERSONS = {"BOTH", "EACH", "NEITHER", "ONE", "OTHER", "RIVAL", "HE", "SHE", "THEY", "FORMER", "LATTER", "WINNER", "LOSER", "WHOEVER"}
_STRONG = {"GAIN", "LOSE", "PAY", "HARM", "PAYOFF", "UP", "DOWN", "EXTRA", "NOTHING", "WORTH"}
_RELATIONS = {"SAME", "DIFFERENT", "ODD", "EVEN", "SUM", "PRODUCT", "DIFFERENCE", "HIGHER", "LOWER", "WHOLE", "FIRST", "SECOND"}
_UNSAFE = {"NOT", "HEDGE", "TWICE", "TIMES", "MINUS", "PLUS", "THAN", "AGAINST", "REGARDLESS", "ODD", "LEVEL", "FREE", "OVER"}
_MEANING = Meaning()


@dataclass(frozen=True)
class Remark:
    name: str
    people: list[int]  # the players that it names, in order
    words: Words


@dataclass(eq=False)
class Parsed:
    sentence: Sentence
    clauses: list[Clause]
    remarks: list[Remark]
    named: dict[Token, int | None]  # the tokens of players' names


def parse(sentence: Sentence, cast: Cast) -> Parsed:
    tokens = sentence.tokens
    lattice: Lattice = [{} for _ in range(len(tokens) + 1)]
    mentions = list(cast.mentions(tokens))
    named = {token: index for start, end, index, sure in mentions if sure for token in tokens[start:end]}
    for start, end, price, tag in [
        *_closed(sentence, cast, named),
        *((s, e, 0 if sure else 12, Tag("PLAYER", tokens[s:e], index)) for s, e, index, sure in mentions),
        *_opaque(sentence, cast, named),
    ]:
        lattice[start].setdefault(tag.name, {})[end] = (price, tag, ())
    chart.fill(lattice)
    return Parsed(sentence, list(_clauses(lattice, tokens)), list(_remarks(lattice)), named)


def _clauses(lattice: Lattice, tokens: list[Token]) -> Iterator[Clause]:
    for start, end, item in chart.cover(lattice):
        words = tuple(tokens[start:end])
        phrase = _MEANING.transform(chart.tree(item)) if item else Tag("loose", words)
        yield Clause(phrase.value[1], words, phrase.value[0]) if phrase.name == "opening" else Clause(phrase.value, words)


def _remarks(lattice: Lattice) -> Iterator[Remark]:
    for symbols in lattice:
        for item in symbols.get("remark", {}).values():
            phrase = _MEANING.transform(chart.tree(item))
            yield Remark(phrase.name, [who.index for who in phrase.value if isinstance(who, Named)], tuple(phrase.tokens))


@cache
def _terminals() -> frozenset[str]:
    return frozenset(str(symbol.name) for rule in chart.grammar().rules for symbol in rule.expansion if symbol.is_term)


def _closed(sentence: Sentence, cast: Cast, named: dict[Token, int | None]) -> Iterator[tuple[int, int, int, Tag]]:
    tokens = sentence.tokens
    for name, start, end in sentence.tags:
        if name in _terminals() and name != "KIND":
            in_name = tokens[start] in named or (start > 0 and tokens[start].capital and name in _STRONG)
            yield start, end, 25 * in_name + _reluctance(name, tokens[start:end]), Tag(name, tokens[start:end])
    for start, end, amount in sentence.amounts:
        yield start, end, 2 + 60 * (tokens[start] in named), Tag("NUM", tokens[start:end], amount)
    for at, token in enumerate(tokens):
        if token.word in _PUNCTUATION:
            yield at, at + 1, 1, Tag(_PUNCTUATION[token.word], [token])
        if cast.is_kind(token):
            plural = token.word != token.entry.lemma and token.word.endswith(("s", "en")) or token.word == "people"
            yield at, at + 1, 3, Tag("KINDS" if plural else "KIND", [token])
        if _is_letter(token, tokens[at + 1 : at + 2]) and token not in named:
            yield at, at + 1, 24, Tag("VAR", [token])


def _reluctance(name: str, tokens: list[Token]) -> int:
    """A small price that settles which of a word's tags is meant when either would do."""
    if name in ("GIVE", "SHIFT", "SUPPOSE", "ANYTHING", "PER"):
        return 4
    if name in ("GET", "UP") or (name == "PAYOFF" and "GAIN" in tokens[0].own and tokens[0].word != "profit"):
        return 1
    return 0


def _is_letter(token: Token, following: list[Token]) -> bool:
    if token.word in ("a", "i"):
        return not following or not following[0].word[0].isalnum() or "AND" in following[0].own
    return token.word[0].isalpha() and (len(token.word) == 1 or (len(token.word) == 2 and token.word[1].isdigit()))


def _opaque(sentence: Sentence, cast: Cast, named: dict[Token, int | None]) -> Iterator[tuple[int, int, int, Tag]]:
    tokens = sentence.tokens
    linking = {t for name, start, end in sentence.tags if name in _LINKS for t in tokens[start:end] if t not in named}

    def phrase(token: Token) -> int | None:
        if (token.word in _PUNCTUATION and not token.number) or (token in linking and not token.joined):
            return None
        if token in named or token.own & _PERSONS and not token.number:
            return 65
        if token.number:
            return 50
        return 4 if token.own & SMALL else 30 if token.own & (_STRONG | {"GET", "IT"}) or token.tags & {"LEVEL", "TIE", "FREE", "REGARDLESS"} else 20

    def gap(token: Token) -> int | None:
        if phrase(token) is None or token.number or token in named or not token.word[-1].isalnum() and "POSS" not in token.own:
            return None
        if token.own & (_STRONG | _PERSONS - {"EACH", "BOTH"}) or token.tags & _UNSAFE:
            return None
        return 3 if token.own & SMALL else 26 if token.own & _RELATIONS else 21

    def noun(token: Token) -> int | None:
        plain = token.word[0].isalpha() and not token.own & (SMALL | PREPOSITIONS | _PERSONS | {"NOT", "WHO", "IT", "THEN"})
        if not plain or token in linking or token in named or token.number:
            return None
        return 45 if token.own & (_STRONG | {"GET"}) else 20

    def units(token: Token) -> int | None:
        if token.own & {"OF", "THE", "AN", "ITS"}:
            return 4
        return None if noun(token) is None or gap(token) is None or token.own & {"CHOOSE"} else 19

    runs: list[tuple[str, Callable[[Token], int | None], int]]
    runs = [("PHRASE", phrase, 16), ("GAP", gap, 9), ("NOUN", noun, 3), ("UNITS", units, 6)]
    for name, price_of, longest in runs:
        prices = [price_of(token) for token in tokens]
        for start in range(len(tokens)):
            total = 0
            if tokens[start].joined and not tokens[start - 1].number and "NOT" not in tokens[start - 1].own:
                continue
            for end in range(start + 1, min(len(tokens), start + longest) + 1):
                price, last = prices[end - 1], tokens[end - 1]
                if price is None:
                    break
                total += price
                whole = end == len(tokens) or not (tokens[end].joined or (last.number and last.number == tokens[end].number))
                if whole and (name != "UNITS" or price > 4):
                    yield start, end, total, Tag(name, tokens[start:end])
