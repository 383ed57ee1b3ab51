"""Words of payment as terminals: CUE before an amount, and TRAIL after one."""

from collections.abc import Iterator
from itertools import takewhile

from storymatrix.reading.chart import Edge
from storymatrix.reading.cleaning.nearby import has_own
from storymatrix.reading.parsing.context import OUT_OF_PLACE, Context
from storymatrix.reading.surveying.paying import CUES

_TRAILING = {"PAYOFF", "HARM", "UP", "DOWN", "SHIFT", "EXTRA"}


def cue_edges(context: Context) -> Iterator[Edge]:
    """A word of payment carries all its senses: "costs" is a verb and a harm."""
    for (start, end), names in _senses(context).items():
        first = context.tokens[start]
        telling, pays = context.is_telling(first), _pays_next(context, end)
        auxiliary = "CERTAINLY" in first.tags and not pays  # "has to", "ends up"
        if auxiliary or (telling and not names & CUES) or _is_other_sense(context, start):
            continue
        price = 1 + OUT_OF_PLACE * (context.in_condition(start) or (telling and not pays))
        yield "CUE", start, end, price, frozenset(names)
        if has_own(context.tokens[max(0, start - 3) : start], "BEFORE", "AFTER") and "HARM" in names:
            continue  # "earns 3 before costs"
        if names & _TRAILING and not (pays and first.word.endswith("s") and first.entry.verb):
            yield "TRAIL", start, end, price + 1, frozenset(names & _TRAILING)


def _senses(context: Context) -> dict[tuple[int, int], set[str]]:
    """A phrase hides the words inside it: the "paid" of "is paid"."""
    senses: dict[tuple[int, int], set[str]] = {}
    for name, start, end in context.line.sentence.tags:
        if name in CUES or name == "SHIFT" or (name == "RATE" and context.board.numeric):
            senses.setdefault((start, end), set()).add(name)
    inner = {(at, at + 1) for start, end in senses if end > start + 1 for at in range(start, end)}
    return {span: names for span, names in senses.items() if span not in inner}


def _is_other_sense(context: Context, at: int) -> bool:
    token = context.tokens[at]
    if token in context.line.named or "ZEROSUM" in token.tags:
        return True
    if context.board.numeric and token.own & {"HIGHER", "LOWER"} and context.peek(at - 1).word == "the":
        return True  # "the lower bid"
    if at and token.capital and not token.text.isupper() and context.is_telling(token):
        return True  # "chooses Share"
    return bool(token.own & {"WIN", "DEFEAT"}) and _has_only_verdicts(context)


def _has_only_verdicts(context: Context) -> bool:
    """Whether there is nothing here to win but the game."""
    line, stakes = context.line, context.stakes
    return not (
        line.starts or context.board.numeric or line.has("WHOLE", "REST", "MANY") or stakes.prize or stakes.put_up
    )


def _pays_next(context: Context, at: int) -> bool:
    following = takewhile(lambda token: not token.own & CUES, context.tokens[at : at + 2])
    return any(token.number or "NOTHING" in token.own or token in context.line.named for token in following)
