"""What a story says about the whole game: whose payoffs, in which order, and whether they add up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from storymatrix.reading.cleaning.amounts import SCALES, currency
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.surveying.remarks import Remark
from storymatrix.reading.tokens import Amount

_WRITING = ("choice", "coordinate", "written", "listed", "letter", "entry", "given", "shown")


@dataclass(frozen=True)
class Framing:
    owner: int | None  # who is to have the rows
    measured: int | None  # whose the amounts are, where a sentence does not say
    order: tuple[int, ...] | None  # of the choices or payoffs in a pair
    zero_sum: bool | None  # None where the story does not say
    constant_sum: bool
    symmetric: bool  # what is said of one player holds for the other
    hinted: bool  # the question asks what only a zero-sum game has
    custody: bool  # time is something that the players lose
    unit: Amount | None  # "figures are in Rs. crore"
    explained: frozenset[Line]  # sentences that say these things, and no more


def frame(parts: Parts, players: Sequence[str]) -> Framing:
    count = len(players)
    lines = [*parts.story, *parts.asked]
    general = [line for line in lines if not (line.pays and line.iffy)]
    views = [remark for line, remark in _remarks(general, "viewpoint") if _is_view(line, remark)]
    views.sort(key=lambda remark: (not any("ROWS" in t.tags for t in remark.words), remark.words[0].at))
    measures = {remark.people[0] for line, remark in _remarks(general, "measure") if _is_measure(line, remark)}
    measures |= {player for line in general for player in _maximiser(line)}
    measured = measures.pop() if len(measures) == 1 else None
    owner = views[0].people[0] if views else measured
    orders = [remark.people for _, remark in _remarks(lines, "pair_order") if _is_order(remark)]
    if not orders and all(name[-1].isdigit() for name in players) and list(players) != sorted(players):
        orders = [sorted(range(count), key=players.__getitem__)]
    introduced = [
        list(dict.fromkeys(line.named.values())) for line in parts.story if any(offer.shared for offer in line.offers)
    ]
    orders = orders or [[1, 0]] * (introduced[:1] == [[1, 0]])
    balanced = [line for line, _ in _remarks(general, "balance") if _balances(line)]
    stated = any(line.has("ZEROSUM") and not _doubts(line) for line in lines)
    constant = [line for line in lines if line.has("CONSTANTSUM") or _fixes_total(line)]
    return Framing(
        owner=owner,
        measured=owner if measured is None else measured,
        order=tuple(dict.fromkeys([*orders[0], *range(count)])) if orders else None,
        zero_sum=False if any(map(_denies, lines)) else True if stated or balanced else None,
        constant_sum=bool(constant),
        symmetric=any(line.has("ALIKE") and not (line.iffy or line.has("NOT")) for line in parts.story),
        hinted=any(line.has("ZEROHINT") for line in (*lines, *parts.later)),
        custody=any(line.has("CUSTODY") or line.has("HASTE") and line.has("EACH", "BOTH") for line in lines),
        unit=next((unit for line in general for unit in _units(line)), None),
        explained=frozenset(line for line in (*balanced, *constant) if not line.states_outcome),
    )


def _remarks(lines: Sequence[Line], name: str) -> Iterator[tuple[Line, Remark]]:
    return ((line, remark) for line in lines for remark in line.remarks if remark.name == name)


def _is_view(line: Line, remark: Remark) -> bool:
    following = [token for token in line.tokens if token.at > remark.words[-1].at][:3]
    both = following[:1] and "AND" in following[0].own and any(token in line.named for token in following)
    explicit = any(token.tags & {"ROWS", "VIEW"} for token in remark.words)
    requested = line.sentence.starts("ASK") or any(token.word == "matrix" for token in remark.words)
    of_game = not (explicit or requested) and any(token.word == "game" for token in remark.words)
    first = any("FIRST" in token.own for token in following)
    balances = line.has("HARM") and any(r.name == "balance" and set(r.words) & set(remark.words) for r in line.remarks)
    defines = (
        bool(remark.words[0].own & {"PAYOFF", "TABLE"})
        and any("SHOWS" in token.own for token in remark.words)
        and "GAIN" not in remark.words[0].own
    )
    negative = any(
        (token.word == "negative" or "LOWER" in token.own) and 0 < remark.words[0].at - token.at < 12
        for token in line.tokens
    )
    return bool(remark.people) and not (negative or both or of_game or first or balances and not defines)


def _is_measure(line: Line, remark: Remark) -> bool:
    """Whether the remark defines the payoff, and does not state one."""
    technical = any(token.entry.lemma in ("payoff", "pay") for token in remark.words)
    heading = line.sentence.stop == ":" or line.tokens[0].at + 5 > remark.words[0].at and line.has("ZEROSUM", "HARM")
    return (technical and not line.pays or heading) and _is_view(line, remark) and not line.has("GROSS", "PLUS")


def _maximiser(line: Line) -> Iterator[int]:
    """Like "which Ann wishes to maximise and Bob to minimise"."""
    words = [token.entry.lemma for token in line.tokens]
    top = next((at for at, word in enumerate(words) if word in ("maximise", "maximize")), 0)
    named = [line.named[token] for token in line.tokens[:top] if token in line.named]
    if named and named[-1] is not None and {"minimise", "minimize"}.intersection(words):
        yield named[-1]


def _is_order(remark: Remark) -> bool:
    """Tell "Ann's payoff is written first" from "Ann's move comes first", and players 2 and 1 from payoffs (2, 1)."""
    words = remark.words
    if not remark.people or len(set(remark.people)) < len(remark.people) or not any(t.word.isalpha() for t in words):
        return False
    listed = words[0].word in "([" or "ORDER" in words[0].tags or "POSS" in words[-2].own
    return listed or any(token.own & {"PAYOFF", "NUMBER"} or token.word in _WRITING for token in words)


def _balances(line: Line) -> bool:
    """Whether the sentence sets one player's gain against the other's loss in general."""
    amounts = [
        a for _, _, a in line.sentence.amounts if a.words[-1] not in line.named and a.words[0].word not in ("one", "a")
    ]
    paid = any(0 < amount.words[0].at - start.end < 12 for amount in amounts for start in line.starts)
    mutual = line.has("ONE", "OTHER", "RIVAL", "NEGATIVE") or len(set(line.named.values())) > 1
    return mutual and not (paid or line.iffy or line.has("HEDGE") and not line.has("AIM") or line.sentence.stop == "?")


def _doubts(line: Line) -> bool:
    asks = line.sentence.stop == "?" and line.tokens[0].word in ("is", "why")
    return asks or line.has("WHETHER") and line.sentence.starts("ASK")


def _denies(line: Line) -> bool:
    tokens = line.tokens
    starts = [start for tag, start, _ in line.sentence.tags if tag == "ZEROSUM"]
    negated = any("NOT" in token.own for start in starts for token in tokens[max(0, start - 3) : start])
    return negated or any(a.word == "general" and b.word == "sum" for a, b in pairwise(tokens))


def _fixes_total(line: Line) -> bool:
    return not line.iffy and any(amount.value == 100 and amount.unit == "%" for _, _, amount in line.sentence.amounts)


def _units(line: Line) -> Iterator[Amount]:
    """Like "in Rs. crore", "in thousands of dollars" and "in %"."""
    for at, token in enumerate(line.tokens):
        following = line.tokens[at + 1 : at + 5]
        if token.word == "in" and not any(t.number for t in following[:2]):
            scale = next(filter(None, (SCALES.get(t.word.removesuffix("s")) for t in following[:2])), 1)
            signs = ["%" if t.word == "%" else currency(t.word) for t in following[: 3 if scale > 1 else 1]]
            if (unit := next(filter(None, signs), "")) or scale > 1:
                yield Amount(Fraction(1), (), scale, unit)
