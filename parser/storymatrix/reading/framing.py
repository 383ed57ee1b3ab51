"""What a story says about the whole game: whose payoffs, in which order, and whether they add up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.reading.amounts import SCALES
from storymatrix.reading.parts import Parts, pays
from storymatrix.reading.tag import Parsed, Remark
from storymatrix.reading.terms import Effect
from storymatrix.reading.tokens import Amount, Token


@dataclass(frozen=True)
class Framing:
    owner: int | None  # whose payoffs the table is to show
    order: tuple[int, ...] | None  # of the choices or payoffs in a pair
    zero_sum: bool | None  # None where the story does not say
    constant_sum: bool
    hinted: bool  # the question asks what only a zero-sum game has
    custody: bool  # time is something that the players lose
    unit: Amount | None  # "figures are in Rs. crore"
    explained: frozenset[Parsed]  # sentences that say these things


def frame(parts: Parts, count: int) -> Framing:
    sentences = [*parts.story, *parts.asked]
    general = [parsed for parsed in sentences if not (pays(parsed) and any(c.opener for c in parsed.clauses))]
    views = [
        (parsed, remark)
        for parsed, remark in _remarks(general, "viewpoint")
        if _is_view(parsed, remark, parts)
        and not any(
            r.name == "balance" and set(r.words) & set(remark.words) and parsed.sentence.has("HARM")
            for r in parsed.remarks
        )
    ]
    views.sort(key=lambda pair: (not any("ROWS" in t.tags for t in pair[1].words), pair[1].words[0].at))
    orders = [
        remark.people
        for _, remark in _remarks(sentences, "pair_order")
        if len(set(remark.people)) == len(remark.people) and _is_order(remark)
    ]
    orders = [order + [k for k in range(count) if k not in order] for order in orders if order]
    balanced = [
        parsed
        for parsed, _ in _remarks(general, "balance")
        if not any(
            (a.value != 1 or a.words[-1].word.isdigit()) and a.words[-1] in _paid(parsed)
            for _, _, a in parsed.sentence.amounts
        )
        and not any(c.opener == "IF" for c in parsed.clauses)
        and (parsed.sentence.has("ONE", "OTHER", "RIVAL") or len(set(parsed.named.values())) > 1)
        and parsed.sentence.stop != "?"
        and not parsed.sentence.has("HEDGE")
    ]
    stated = [parsed for parsed in sentences if parsed.sentence.has("ZEROSUM") and not _doubts(parsed)]
    denied = [parsed for parsed in sentences if _denies(parsed)]
    constant = [parsed for parsed in sentences if parsed.sentence.has("CONSTANTSUM") or _fixes_total(parsed)]
    units = [(parsed, unit) for parsed in general for unit in _units(parsed)]
    return Framing(
        owner=views[0][1].people[0] if views else None,
        order=tuple(orders[0]) if orders else None,
        zero_sum=False if denied else True if stated or balanced else None,
        constant_sum=bool(constant),
        hinted=any(parsed.sentence.has("ZEROHINT") for parsed in (*sentences, *parts.later)),
        custody=any(
            parsed.sentence.has("CUSTODY") or parsed.sentence.has("HASTE") and parsed.sentence.has("EACH", "BOTH")
            for parsed in sentences
        ),
        unit=units[0][1] if units else None,
        explained=frozenset([*balanced, *constant]),
    )


def _paid(parsed: Parsed) -> set[Token]:
    return {
        token
        for clause in parsed.clauses
        if isinstance(clause.meaning, Effect) and clause.meaning.sign is not None
        for token in clause.words
    }


def _remarks(sentences: Sequence[Parsed], name: str) -> Iterator[tuple[Parsed, Remark]]:
    return ((parsed, remark) for parsed in sentences for remark in parsed.remarks if remark.name == name)


def _is_view(parsed: Parsed, remark: Remark, parts: Parts) -> bool:
    following = [token for token in parsed.sentence.tokens if token.at > remark.words[-1].at][:3]
    both = bool(following) and "AND" in following[0].own and any(token in parsed.named for token in following)
    of_game = any(token.word == "game" for token in remark.words) and not any(
        "ROWS" in t.tags or "VIEW" in t.tags for t in remark.words
    )
    return bool(remark.people) and not both and not of_game and not any("FIRST" in t.own for t in following)


def _is_order(remark: Remark) -> bool:
    """Tell "Ann's payoff is written first" from "Ann's move comes first"."""
    if all(token.number or not token.word.isalpha() for token in remark.words):
        return False  # the payoffs (2, 1), not players 2 and 1
    return (
        remark.words[0].word in "(["
        or "ORDER" in remark.words[0].tags
        or "POSS" in remark.words[-2].own
        or any(
            t.own & {"PAYOFF", "NUMBER"}
            or t.word in ("choice", "coordinate", "written", "listed", "letter", "entry", "given", "shown")
            for t in remark.words
        )
    )


def _doubts(parsed: Parsed) -> bool:
    return (
        parsed.sentence.stop == "?"
        and parsed.sentence.tokens[0].word in ("is", "why")
        or parsed.sentence.has("WHETHER")
        and parsed.sentence.starts("ASK")
    )


def _denies(parsed: Parsed) -> bool:
    tokens = parsed.sentence.tokens
    return any(
        tag == "ZEROSUM" and any("NOT" in t.own for t in tokens[max(0, start - 3) : start])
        for tag, start, _ in parsed.sentence.tags
    ) or any(a.word == "general" and b.word == "sum" for a, b in zip(tokens, tokens[1:], strict=False))


def _fixes_total(parsed: Parsed) -> bool:
    hundred = any(amount.value == 100 and amount.unit == "%" for _, _, amount in parsed.sentence.amounts)
    return hundred and not any(clause.opener for clause in parsed.clauses)


def _units(parsed: Parsed) -> Iterator[Amount]:
    """ "in Rs. crore", "in thousands of dollars", "in per cent"."""
    tokens = parsed.sentence.tokens
    for at, token in enumerate(tokens):
        following = [t for t in tokens[at + 1 : at + 5]]
        if token.word == "in" and following and not any(t.number for t in following[:2]):
            words = [t.word.removesuffix("s") for t in following]
            scale = next((SCALES[word] for word in words[:2] if word in SCALES), 1)
            signs = {
                "r": "₹",
                "₹": "₹",
                "rupee": "₹",
                "$": "$",
                "dollar": "$",
                "£": "£",
                "pound": "£",
                "€": "€",
                "euro": "€",
                "%": "%",
            }
            unit = next((signs[word] for word in words[: 3 if scale > 1 else 1] if word in signs), "")
            if scale > 1 or unit:
                yield Amount(Fraction(1), (), scale, unit)
