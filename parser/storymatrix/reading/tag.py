"""Lay out every reading of every run of tokens, with its price, and parse the sentence into clauses."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from storymatrix.game import limits
from storymatrix.reading import chart, messages
from storymatrix.reading.cast import Cast
from storymatrix.reading.chances import with_chances
from storymatrix.reading.chart import Lattice, Tag
from storymatrix.reading.meaning import Meaning
from storymatrix.reading.offers import Offer, find_offers
from storymatrix.reading.sentences import Sentence
from storymatrix.reading.terms import EACH, Clause, Named, Says
from storymatrix.reading.tokens import Token, Words

_PUNCTUATION = {
    ",": "COMMA",
    ":": "COLON",
    "→": "COLON",
    "=": "COLON",
    "–": "COLON",
    "-": "COLON",
    "|": "SEMI",
    ";": "SEMI",
}
_PUNCTUATION |= {"(": "LP", "[": "LP", "{": "LP", ")": "RP", "]": "RP", "}": "RP", "+": "AND", "/": "COMMA"}
_LINKS = {
    "IF",
    "UNLESS",
    "EXCEPT",
    "OTHERWISE",
    "THEREUPON",
    "AND",
    "BUT",
    "OR",
    "RESPECTIVELY",
    "VICEVERSA",
    "MIRROR",
    "SINCE",
}
SMALL = {"CERTAINLY", "BE", "CAN", "THE", "AN", "ITS", "POSS", "TO", "OF"}
PREPOSITIONS = {"TO", "FROM", "BY", "OF", "FOR", "WITH", "PLACE", "AGAINST", "BETWEEN", "THAN"}
_PERSONS = {
    "BOTH",
    "EACH",
    "NEITHER",
    "ONE",
    "OTHER",
    "RIVAL",
    "HE",
    "SHE",
    "THEY",
    "FORMER",
    "LATTER",
    "WINNER",
    "LOSER",
    "WHOEVER",
}
_STRONG = {"GAIN", "LOSE", "PAY", "HARM", "PAYOFF", "UP", "DOWN", "EXTRA", "NOTHING", "WORTH"}
_RELATIONS = {
    "SAME",
    "DIFFERENT",
    "ODD",
    "EVEN",
    "SUM",
    "PRODUCT",
    "DIFFERENCE",
    "HIGHER",
    "LOWER",
    "WHOLE",
    "FIRST",
    "SECOND",
}
_UNSAFE = {
    "ATLEAST",
    "ATMOST",
    "NOT",
    "HEDGE",
    "TWICE",
    "TIMES",
    "MINUS",
    "PLUS",
    "THAN",
    "AGAINST",
    "REGARDLESS",
    "ODD",
    "LEVEL",
    "FREE",
    "OVER",
}
_ARITHMETIC = {"SUM", "PRODUCT", "DIFFERENCE", "AVERAGE"}
_PAYING = _STRONG | {"GET", "SPLIT", "LEVEL", "TIE", "FREE", "WIN", "DEFEAT", "COST", "GIVE"}
STAKES = {"penny", "coin", "note", "stake", "chip", "token"}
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
    offers: list[Offer]


@dataclass(frozen=True)
class _Known:
    """What is known of a sentence's words before it is parsed."""

    cast: Cast
    named: dict[Token, int | None]
    options: set[Token]  # words of a declared strategy, which say nothing of payoffs however they sound
    numbers: set[str]  # that a player can choose
    stems: set[str]  # of the declared strategies
    staked: bool  # the players put up coins or the like


def parse(sentences: Sequence[Sentence], cast: Cast) -> list[Parsed]:
    mentions = [list(cast.mentions(sentence.tokens)) for sentence in sentences]
    names = [
        {token: index for start, end, index, sure in found if sure for token in sentence.tokens[start:end]}
        for sentence, found in zip(sentences, mentions, strict=True)
    ]
    offers = find_offers(list(zip(sentences, names, strict=True)))
    if any(
        sentence.has("TREE", "SEQUENTIAL") or any(t.word in ("nature", "first") for t in sentence.tokens)
        for sentence in sentences
    ) or any(offer.lead[:1] and "IF" in offer.lead[0].own and offer.cued for offer in offers):
        offers = with_chances(sentences, offers)
    arithmetic = any(
        sentence.has("SUM", "PRODUCT", "DIFFERENCE", "HIGHER", "LOWER", "SAME", "ODD") for sentence in sentences
    )
    numbers = {
        number
        for offer in offers
        if offer.cued or arithmetic or offer.owner is not None or offer.shared
        for number in offer.numbers
    }
    declared = {
        tuple(t.word for t in pair)
        for offer in offers
        if offer.cued
        for item in offer.items
        for pair in pairwise(item.words)
        if not any(t.own & SMALL for t in pair)
    }
    stems = {t.entry.stem for offer in offers if offer.cued for item in offer.items for t in item.words if not t.number}
    staked = any(token.entry.lemma in STAKES for sentence in sentences for token in sentence.tokens)
    result = []
    steps = 0
    for sentence, found, named in zip(sentences, mentions, names, strict=True):
        tokens = sentence.tokens
        own = [offer for offer in offers if not set(offer.words).isdisjoint(tokens)]
        options = {
            t
            for offer in own
            if offer.cued
            for t in (offer.words if offer.odds else (t for item in offer.items for t in item.words))
        }
        options |= {
            t
            for a, b in pairwise(tokens)
            if (a.word, b.word) in declared and not (a.number and b.amount is a.amount)
            for t in (*(a.amount.words if a.amount else ()), a, b)
        }
        options |= {
            token
            for token in _in_conditions(tokens)
            if token.entry.stem in stems
            or token.tags & {"SPLIT", "TIE", "LEVEL"}
            or token.word == "two"
            and not numbers
        }
        options |= {
            t
            for at, t in enumerate(tokens)
            if t.entry.stem in stems
            and t.own & {"HARM", "PAYOFF"}
            and not any(u.number or u.word in ("of", "is") and u.at > t.at for u in tokens[max(0, at - 1) : at + 2])
            and not own
        }
        options |= {
            token
            for token in tokens
            if token.word.endswith("ing") and token.entry.stem in stems and "INTERRUPT" not in token.own
        }
        options |= {
            a
            for a, b in pairwise(tokens)
            if a.entry.stem in stems
            and "GIVE" in b.own
            and b.word.endswith("s")
            or a.word == "two"
            and b.entry.stem in stems
            and not numbers
        }
        options |= {b for a, b in pairwise(tokens) if b.number in numbers and "CHOOSE" in a.own}
        known = _Known(cast, named, options, numbers, stems, staked)
        lattice: Lattice = [{} for _ in range(len(tokens) + 1)]
        players = [
            (s, e, 0 if sure else 12, Tag("PLAYER", tokens[s:e], index))
            for s, e, index, sure in found
            if sure or not (s and tokens[s - 1].own & {"GET", "GAIN", "LOSE"})  # "Player 1 gets 2": an amount
        ]
        for start, end, price, tag in [*_closed(sentence, known), *players, *_opaque(sentence, known)]:
            lattice[start].setdefault(tag.name, {})[end] = (price, tag, ())
        spent = chart.fill(lattice, limits.MAX_PARSE_STEPS)
        steps += spent
        for what, used, limit in (
            ("A sentence", spent, limits.MAX_PARSE_STEPS),
            ("The story", steps, limits.MAX_STORY_PARSE_STEPS),
        ):
            if used > limit:
                raise messages.Refusal(messages.too_large(what, limit, "steps of parsing", sentence.span))
        result.append(Parsed(sentence, list(_clauses(lattice, tokens)), list(_remarks(lattice)), named, own))
    return result


def _in_conditions(tokens: list[Token]) -> Iterator[Token]:
    """The tokens from "if" to a comma that comes before any amount is gained or lost."""
    for start, token in enumerate(tokens):
        end = (
            next((at for at in range(start, len(tokens)) if tokens[at].word == ","), start)
            if "IF" in token.own
            else start
        )
        if not any(b.number and a.own & _PAYING for a, b in pairwise(tokens[start:end])) and any(
            t.number or t.tags & _PAYING for t in tokens[end:]
        ):
            yield from (t for t in tokens[start:end] if not t.own & (_PERSONS | {"WIN", "DEFEAT"}))


def _opener(name: str, test: object, words: Words) -> str:
    """ "Where" opens a condition only before a player's choice; elsewhere it explains."""
    players = (
        isinstance(test, Says)
        and (isinstance(test.who, Named) or test.who == EACH)
        and not any(t.own & {"FIRST", "SECOND"} for t in words)
    )
    return "SUPPOSE" if words[0].word == "where" and not players else name


def _clauses(lattice: Lattice, tokens: list[Token]) -> Iterator[Clause]:
    for start, end, item in chart.cover(lattice):
        words = tuple(tokens[start:end])
        phrase = _MEANING.transform(chart.tree(item)) if item else Tag("loose", words)
        yield (
            Clause(phrase.value[1], words, _opener(*phrase.value, words))
            if phrase.name == "opening"
            else Clause(phrase.value, words)
        )


def _remarks(lattice: Lattice) -> Iterator[Remark]:
    for symbols in lattice:
        for item in symbols.get("remark", {}).values():
            phrase = _MEANING.transform(chart.tree(item))
            yield Remark(
                phrase.name, [who.index for who in phrase.value if isinstance(who, Named)], tuple(phrase.tokens)
            )


@cache
def _terminals() -> frozenset[str]:
    return frozenset(str(symbol.name) for rule in chart.grammar().rules for symbol in rule.expansion if symbol.is_term)


def _closed(sentence: Sentence, known: _Known) -> Iterator[tuple[int, int, int, Tag]]:
    tokens, cast, named = sentence.tokens, known.cast, known.named
    for name, start, end in sentence.tags:
        if name != "MIRROR" and "MIRROR" in tokens[start].tags:
            continue
        if name in ("WINNER", "LOSER") and tokens[start] in named:
            continue
        if name in ("HIGHER", "LOWER") and known.numbers:
            yield start, end, 0, Tag("EXTREME", tokens[start:end], name)
        silent = (
            name in _ARITHMETIC and not known.numbers or name in _PAYING and known.options >= set(tokens[start:end])
        )
        silent = (
            silent
            or "ZEROSUM" in tokens[start].tags
            or name == "THE"
            and tokens[start].word in ("that", "this")
            and end < len(tokens)
            and "RIVAL" in tokens[end].own
            or name == "REGARDLESS"
            and start > 0
            and bool(tokens[start - 1].own & {"CHOOSE", "UNSURE", "OPTIONS"})
            or name == "RATE"
            and not known.numbers
            or name == "SAME"
            and "ATONCE" in tokens[start].tags
        )
        if name in _terminals() and name != "KIND" and not silent:
            in_name = (
                tokens[start] in named and end == start + 1 or (start > 0 and tokens[start].capital and name in _STRONG)
            )
            yield start, end, 25 * in_name + _reluctance(name, tokens[start:end]), Tag(name, tokens[start:end])
    for start, end, amount in sentence.amounts:
        doubtful = (
            tokens[start] in named
            or tokens[start] in known.options
            or (end == start + 1 and tokens[start].word == "one" and not amount.noun)
        )
        if tokens[start].word == "one" and start and tokens[start - 1].entry.stem in known.stems and not known.numbers:
            continue
        yield start, end, 2 + 45 * doubtful, Tag("NUM", tokens[start:end], amount)
    for at, token in enumerate(tokens):
        if token.word in _PUNCTUATION:
            yield at, at + 1, 12 if token.word == "+" else 1, Tag(_PUNCTUATION[token.word], [token])
        if token.word in ("both", "them") and at and tokens[at - 1].own & {"GET", "GAIN"} and known.staked:
            yield (
                at,
                at + 3 if [t.word for t in tokens[at + 1 : at + 3]] == ["of", "them"] else at + 1,
                20,
                Tag("STAKE", [token]),
            )
        if (
            token.word == "the"
            and at
            and at + 1 < len(tokens)
            and tokens[at - 1].own & {"GET", "GAIN"}
            and tokens[at + 1].word in STAKES
            and known.numbers
        ):
            yield at, at + 2, 20, Tag("STAKE", tokens[at : at + 2])
        if cast.is_kind(token):
            plural = token.word != token.entry.lemma and token.word.endswith(("s", "en")) or token.word == "people"
            yield at, at + 1, 3, Tag("KINDS" if plural else "KIND", [token])
        if _is_letter(tokens, at) and token not in named:
            yield at, at + 1, 24, Tag("VAR", [token])


def _reluctance(name: str, tokens: list[Token]) -> int:
    """A small price that settles which of a word's tags is meant when either would do."""
    if name == "SPLIT" and tokens[0].word == "share":
        return 10
    if name in ("GIVE", "SHIFT", "SUPPOSE", "ANYTHING", "PER"):
        return 4
    if name in ("GET", "UP") or (name == "PAYOFF" and "GAIN" in tokens[0].own and tokens[0].word != "profit"):
        return 1
    return 0


def _is_letter(tokens: list[Token], at: int) -> bool:
    """Whether a token can be a variable. A capital or "a" needs an operator beside it, or to end the clause."""
    token = tokens[at]
    if (
        not token.word[0].isascii()
        or not token.word[0].isalpha()
        or not (
            len(token.word) == 1
            or (
                len(token.text) == 2
                and (token.word[1].isdigit() or token.text[1].isupper() and token.text[0].islower())
            )
        )
    ):
        return False
    before, after = (tokens[k] if 0 <= k < len(tokens) else None for k in (at - 1, at + 1))
    operated = any(t and t.word in "+-*×^<>=≤≥" for t in (before, after)) or bool(
        before and before.number and before.end == token.at
    )
    paid = bool(before and before.own & {"GAIN", "LOSE", "GET", "PAY", "BE", "OF"}) and not (
        after and after.word[0].isalnum() and not after.own & {"AND", "FROM", "TO"}
    )
    operated = operated or any(t and t.word in "jy" for t in (before, after)) and token.word == "i"
    return (
        operated
        or paid
        and token.word != "i"
        or (
            token.text.islower()
            and token.word not in ("a", "i", "s")
            and not (before and before.number)
            and not (before and before.word in "(,")
        )
    )


def _opaque(sentence: Sentence, known: _Known) -> Iterator[tuple[int, int, int, Tag]]:
    tokens, named = sentence.tokens, known.named
    linking = {
        t
        for name, start, end in sentence.tags
        if name in _LINKS
        for t in tokens[start:end]
        if t not in named and not t.tags & {"ANYONE", "ATLEAST", "ATMOST"} and not (t.word == "or" and "ITS" in t.tags)
    }

    previous = {b: a for a, b in pairwise(tokens)}
    subjects = {
        a for a, b in pairwise(tokens) if b.own & _PAYING and b.word.endswith("s") or b.word in ("will", "would")
    } - {tokens[0]}
    idioms = {tokens[end - 1] for name, _, end in sentence.tags if name in ("LEVEL", "TIE", "FREE", "NOTHING")}

    def phrase(token: Token) -> int | None:
        if (token.word in _PUNCTUATION and not token.number) or (token in linking and not token.joined):
            return None
        if token in named or token.own & _PERSONS and not token.number:
            return 65
        if token in known.options and not token.own & SMALL:
            return 16
        if token.number:
            return 24 if token.number in known.numbers else 45 // len(token.amount.words if token.amount else "-") + 15
        if token in idioms:
            return 55
        return (
            4
            if token.own & SMALL
            else 30
            if token.own & (_STRONG | {"GET", "IT"}) or "REGARDLESS" in token.tags
            else 20
        )

    def gap(token: Token) -> int | None:
        if (
            phrase(token) is None
            or token.number
            or token in named
            or not token.word[-1].isalnum()
            and "POSS" not in token.own
        ):
            return None
        before = previous.get(token)
        if token.word == "it" and token in subjects:
            return None
        if token.word == "up" and "CERTAINLY" in token.tags:
            return 3
        if (
            token.own & {"EACH", "BOTH"}
            and before
            and not (
                before.own & (SMALL | _PERSONS | PREPOSITIONS | _PAYING)
                or before in named
                or known.cast.is_kind(before)
            )
        ):
            return None
        if (
            token.word in ("same", "different", "match", "differ")
            and "ATONCE" not in token.tags
            or len(token.text) == 1
            and token.text.islower()
            and token.word != "a"
            or token.own & (_STRONG | _PERSONS - {"EACH", "BOTH"})
            or token.tags & _UNSAFE
        ):
            return None
        return (
            45
            if "WHO" in token.own and token.word != "that" or token.word == "that" and not token.at == tokens[0].at
            else 3
            if token.own & SMALL
            else 26
            if token.own & _RELATIONS
            else 21
        )

    def noun(token: Token) -> int | None:
        plain = token.word[0].isalpha() and not token.own & (
            SMALL | PREPOSITIONS | _PERSONS | {"NOT", "WHO", "IT", "THEN"}
        )
        if (
            not plain
            or token in idioms
            or token.text.islower()
            and len(token.text) == 1
            or token in linking
            or token in named
            or token.number
        ):
            return None
        return 45 if token.own & (_STRONG | {"GET"}) else 20

    def units(token: Token) -> int | None:
        if token.own & {"OF", "THE", "AN", "ITS"}:
            return 4
        return None if noun(token) is None or gap(token) is None or token.own & {"CHOOSE", "AFTER"} else 19

    def chosen(token: Token) -> int | None:
        if token in previous and previous[token].word == "both" and not token.word.endswith("s"):
            return None
        return (
            noun(token)
            if (known.numbers and not token.own & (_STRONG | {"SPLIT"})) or token.entry.lemma in STAKES
            else None
        )

    runs: list[tuple[str, Callable[[Token], int | None], int]]
    runs = [("PHRASE", phrase, 16), ("GAP", gap, 9), ("NOUN", noun, 3), ("UNITS", units, 6), ("CHOSEN", chosen, 2)]
    for name, price_of, longest in runs:
        prices = [price_of(token) for token in tokens]
        for start in range(len(tokens)):
            stray = tokens[start].number and tokens[start] not in known.options and tokens[start].word != "one"
            total = 35 if stray and (tokens[start].number not in known.numbers or tokens[start].word in "$£€₹") else 0
            if tokens[start].joined and not tokens[start - 1].number and "NOT" not in tokens[start - 1].own:
                continue
            for end in range(start + 1, min(len(tokens), start + longest) + 1):
                price, last = prices[end - 1], tokens[end - 1]
                if price is None:
                    break
                total += price
                whole = end == len(tokens) or not (
                    tokens[end].joined or (last.number and last.number == tokens[end].number)
                )
                dangles = (
                    last.own & {"THE", "AN"}
                    and end < len(tokens)
                    and prices[end] is not None
                    and last.word != "a"
                    and name == "PHRASE"
                )
                if whole and not dangles and (name != "UNITS" or price > 4):
                    yield start, end, total, Tag(name, tokens[start:end])
