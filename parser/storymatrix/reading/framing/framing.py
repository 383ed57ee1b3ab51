"""What a story says about the whole game: whose payoffs, in which order, and whether they add up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from storymatrix.reading.cleaning.amounts import SCALES, currency
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.surveying.remarks import Remark
from storymatrix.reading.tokens import Amount

_NEAR, _OPENING = 12, 5  # in characters


@dataclass(frozen=True)
class Framing:
    owner: int | None  # who is to have the rows
    measured: int | None  # whose the amounts are, where a sentence does not say
    order: tuple[int, ...] | None  # of the choices or payoffs in a pair
    order_stated: bool
    zero_sum: bool | None  # None where the story does not say
    constant_sum: bool
    symmetric: bool  # what is said of one player holds for the other
    hinted: bool  # the question asks what only a zero-sum game has
    custody: bool  # time is something that the players lose
    unit: Amount | None  # "figures are in Rs. crore"
    explained: frozenset[Line]  # sentences that say these things, and no more


def frame(parts: Parts, players: Sequence[str]) -> Framing:
    lines = [*parts.story, *parts.asked]
    general = [line for line in lines if not (line.pays and line.iffy)]
    viewer, measured = _viewer(general), _measured(general)
    orders = [remark.people for _, remark in _remarks(lines, "pair_order") if _is_order(remark)]
    order = orders[0] if orders else _implied_order(parts.story, players)
    balanced = [line for line, _ in _remarks(general, "balance") if _balances(line)]
    constant = [line for line in lines if line.has("CONSTANTSUM") or _fixes_total(line)]
    return Framing(
        owner=measured if viewer is None else viewer,
        measured=viewer if measured is None else measured,
        order=tuple(dict.fromkeys([*order, *range(len(players))])) if order else None,
        order_stated=bool(orders),
        zero_sum=_zero_sum(lines, bool(balanced)),
        constant_sum=bool(constant),
        symmetric=any(line.has("ALIKE") and not (line.iffy or line.has("NOT")) for line in parts.story),
        hinted=any(line.has("ZEROHINT") for line in (*lines, *parts.later)),
        custody=any(line.has("CUSTODY") or (line.has("HASTE") and line.has("EACH", "BOTH")) for line in lines),
        unit=next((unit for line in general for unit in _units(line)), None),
        explained=frozenset(line for line in (*balanced, *constant) if not line.states_outcome),
    )


def _remarks(lines: Sequence[Line], name: str) -> list[tuple[Line, Remark]]:
    return [(line, remark) for line in lines for remark in line.remarks if remark.name == name]


def _viewer(lines: Sequence[Line]) -> int | None:
    """From whose side the game is to be written. A word on the rows outranks the rest."""
    views = [remark for line, remark in _remarks(lines, "viewpoint") if _is_view(line, remark)]
    views.sort(key=lambda remark: (not remark.has("ROWS"), remark.words[0].at))
    return views[0].people[0] if views else None


def _measured(lines: Sequence[Line]) -> int | None:
    players = {remark.people[0] for line, remark in _remarks(lines, "measure") if _is_measure(line, remark)}
    players.update(player for line in lines if line.has("AIMS_LOW") for player in _maximiser(line))
    return players.pop() if len(players) == 1 else None


def _is_view(line: Line, remark: Remark) -> bool:
    following = remark.after[:3]
    if not remark.people or any("FIRST" in token.own for token in following):
        return False  # "Ann's payoff comes first"
    if following and "AND" in following[0].own and any(token in line.named for token in following):
        return False  # "the matrix for Ann and Bob"
    if any("SIGN_TURNED" in token.tags or "LOWER" in token.own for token in remark.just_before(_NEAR)):
        return False  # "the negative of Ann's payoff"
    if remark.has("GAME_ITSELF") and not (remark.has("ROWS", "VIEW", "MATRIX_ITSELF") or line.sentence.starts("ASK")):
        return False  # "a good game for Ann"
    balance = {token for _, other in _remarks([line], "balance") for token in other.words if line.has("HARM")}
    return balance.isdisjoint(remark.words) or _defines_entries(remark)  # not "Bob's loss is Ann's gain"


def _defines_entries(remark: Remark) -> bool:
    """Like "the table shows Ann's gain"."""
    subject = remark.words[0].own
    return bool(subject & {"PAYOFF", "TABLE"}) and "GAIN" not in subject and any("SHOWS" in t.own for t in remark.words)


def _is_measure(line: Line, remark: Remark) -> bool:
    """Whether the remark defines the payoff, and does not state one."""
    if line.has("GROSS", "PLUS") or not _is_view(line, remark):
        return False
    if line.sentence.stop == ":" or (remark.has("PAYOFF_TERM") and not line.pays):
        return True
    return remark.words[0].at - line.tokens[0].at < _OPENING and line.has("ZEROSUM", "HARM")


def _maximiser(line: Line) -> list[int]:
    """Like "which Ann wishes to maximise and Bob to minimise"."""
    verb = next((at for at, token in enumerate(line.tokens) if "AIMS_HIGH" in token.tags), 0)
    named = [line.named[token] for token in line.tokens[:verb] if token in line.named]
    return [player for player in named[-1:] if player is not None]


def _is_order(remark: Remark) -> bool:
    """Tell "Ann's payoff is written first" from "Ann's move comes first", and players 2 and 1 from payoffs (2, 1)."""
    words = remark.words
    if not remark.people or len(set(remark.people)) < len(remark.people) or not any(t.word.isalpha() for t in words):
        return False
    listed = words[0].word in "([" or "ORDER" in words[0].tags or "POSS" in words[-2].own
    return listed or remark.has("PAIR_NOTATION") or any(token.own & {"PAYOFF", "NUMBER"} for token in words)


def _implied_order(story: Sequence[Line], players: Sequence[str]) -> list[int]:
    """Numbered players go by their numbers, and others as they are named beside the list that they share."""
    if all(name[-1].isdigit() for name in players) and list(players) != sorted(players):
        return sorted(range(len(players)), key=players.__getitem__)
    sharing = next((line for line in story for offer in line.offers if offer.shared), None)
    return [1, 0] if sharing and list(dict.fromkeys(sharing.named.values())) == [1, 0] else []


def _zero_sum(lines: Sequence[Line], balanced: bool) -> bool | None:
    naming = [line for line in lines if line.has("ZEROSUM", "SUM_NOT_FIXED")]
    if any(map(_denies_zero_sum, naming)):
        return False
    return True if balanced or not all(map(_asks_whether, naming)) else None


def _denies_zero_sum(line: Line) -> bool:
    starts = [start for tag, start, _ in line.sentence.tags if tag == "ZEROSUM"]
    leads = [token for start in starts for token in line.tokens[max(0, start - 3) : start]]
    return line.has("SUM_NOT_FIXED") or any("NOT" in token.own for token in leads)


def _asks_whether(line: Line) -> bool:
    opens = line.sentence.starts
    return (line.sentence.stop == "?" and opens("QUERIES_FACT")) or (opens("ASK") and line.has("WHETHER"))


def _balances(line: Line) -> bool:
    """Whether the sentence sets one player's gain against the other's loss in general."""
    hedged = line.has("HEDGE") and not line.has("AIM")
    if hedged or line.iffy or line.sentence.stop == "?" or _pays_an_amount(line):
        return False
    return line.has("ONE", "OTHER", "RIVAL", "NEGATIVE") or len(set(line.named.values())) > 1


def _pays_an_amount(line: Line) -> bool:
    """Like "gains 3", but not "gains a point" or "pays Player 2"."""
    amounts = [amount.words for _, _, amount in line.sentence.amounts]
    firsts = [words[0] for words in amounts if words[-1] not in line.named and not words[0].own & {"ONE", "AN"}]
    return any(0 < first.at - start.end < _NEAR for first in firsts for start in line.starts)


def _fixes_total(line: Line) -> bool:
    return not line.iffy and any(amount.unit == "%" and amount.value == 100 for _, _, amount in line.sentence.amounts)


def _units(line: Line) -> Iterator[Amount]:
    """Like "in Rs. crore", "in thousands of dollars" and "in %"."""
    for at, token in enumerate(line.tokens):
        if token.word == "in" and not any(each.number for each in line.tokens[at + 1 : at + 3]):
            words = [each.word for each in line.tokens[at + 1 : at + 4]]
            scale = next(filter(None, (SCALES.get(word.removesuffix("s")) for word in words[:2])), 1)
            signs = ["%" if word == "%" else currency(word) for word in (words if scale > 1 else words[:1])]
            if (sign := next(filter(None, signs), "")) or scale > 1:
                yield Amount(Fraction(1), (), scale, sign)
