"""The vocabulary's tags as terminals, less those that their context rules out."""

from collections.abc import Callable, Iterator

from storymatrix.reading.chart import Edge, terminals
from storymatrix.reading.cleaning.nearby import has_own
from storymatrix.reading.cleaning.wordclasses import is_finite
from storymatrix.reading.parsing.context import OUT_OF_PLACE, Context
from storymatrix.reading.parsing.letters import is_operator
from storymatrix.reading.parsing.prices import NUMERIC
from storymatrix.reading.surveying.links import PUNCTUATION
from storymatrix.reading.surveying.paying import IDIOMS, is_done

_PAYING = IDIOMS | {"SPLIT"}


def link_edges(context: Context) -> Iterator[Edge]:
    line = context.line
    for name, start, end in line.links:
        if not is_operator(context, start):
            yield "LINK", start, end, 1, name
    for name, start, end in line.sentence.tags:
        if name == "AGAINST" or (name == "SUPPOSE" and "INVERTED_CONDITION" not in line.tokens[start].tags):
            yield "LINK", start, end, -1, name
    for at, token in enumerate(line.tokens):
        if token.word in PUNCTUATION and not token.number and not is_operator(context, at):
            yield PUNCTUATION[token.word], at, at + 1, 1, None


def vocabulary_edges(context: Context) -> Iterator[Edge]:
    tokens, named, known = context.tokens, context.line.named, terminals("story")
    for name, start, end in context.line.sentence.tags:
        if name in known and tokens[end - 1] not in named and _applies(context, name, start, end):
            yield name, start, end, OUT_OF_PLACE * (name in _PAYING and context.in_condition(start)), None
        if name in ("HIGHER", "LOWER") and context.board.numeric:
            yield "EXTREME", start, end, 0, name


def _applies(context: Context, name: str, start: int, end: int) -> bool:
    tags = context.tokens[start].tags
    if "ZEROSUM" in tags or "MIRROR" in tags:
        return False
    return name not in _TESTS or _TESTS[name](context, start, end)


def _among_numbers(context: Context, start: int, end: int) -> bool:
    return context.board.numeric


def _in_condition(context: Context, start: int, end: int) -> bool:
    return context.in_condition(start)


def _arithmetic(context: Context, start: int, end: int) -> bool:
    return context.board.numeric or context.tokens[start].word != "less"


def _ranks(context: Context, start: int, end: int) -> bool:
    """Unlike the "least" of "at least" and the "greater" of "greater than or equal to"."""
    return context.board.numeric and not context.tokens[start].tags & {"ATLEAST", "ATMOST"}


def _above(context: Context, start: int, end: int) -> bool:
    """Like "a gain over Bob", whatever the strategies are."""
    return context.board.numeric or context.tokens[start].word == "over"


def _equals(context: Context, start: int, end: int) -> bool:
    tested = context.in_condition(start) and context.line.iffy
    return context.board.numeric if tested else context.tokens[start].word == "exactly"


def _both(context: Context, start: int, end: int) -> bool:
    """Like "all cheat" and "all three firms", and unlike "all of it"."""
    if context.tokens[start].word != "all" or end > start + 1:
        return True
    after = context.peek(end)
    return (after.entry.verb and "OF" not in after.own) or any(token.kind for token in context.tokens[end : end + 3])


def _each(context: Context, start: int, end: int) -> bool:
    """Like "every firm", and unlike "every year"."""
    return context.tokens[start].word != "every" or context.peek(end).kind or "ONE" in context.peek(end).own


def _equally(context: Context, start: int, end: int) -> bool:
    return end == start + 1 or not context.is_telling(context.tokens[end - 1])


def _does(context: Context, start: int, end: int) -> bool:
    return context.peek(end).word != "to" and (context.in_condition(start) or bool(context.board.twins))


def _regardless(context: Context, start: int, end: int) -> bool:
    """Unlike "decides whether or not"."""
    return not context.peek(start - 1).own & {"CHOOSE", "UNSURE", "OPTIONS"} and not context.in_condition(start)


def _same(context: Context, start: int, end: int) -> bool:
    """Unlike "like this"."""
    if context.tokens[start].word == "like":
        return not context.peek(end).own & {"THAT", "LIKEWISE"}
    return bool(context.board.twins) and _relates(context, start)


def _different(context: Context, start: int, end: int) -> bool:
    return bool(context.board.twins or context.board.numeric) and _relates(context, start)


def _find(context: Context, start: int, end: int) -> bool:
    """Unlike "finds Bob waiting" and "finds out"."""
    observes = context.peek(end).word == "out" or any(t.word.endswith("ing") for t in context.tokens[end : end + 3])
    return bool(context.board.twins) and not observes and _relates(context, start)


def _relates(context: Context, at: int) -> bool:
    """Unlike "at the same time", and "and matches" with nothing that could match."""
    token = context.tokens[at]
    if "ATONCE" in token.tags:
        return False
    stretch = next((each for each in context.line.stretches if token in each.words), None)
    if not stretch or stretch.subject or not is_finite(token) or token is not stretch.words[-1]:
        return True
    return has_own(stretch.words, "OPTIONS", "GUESS", "NUMBER", "ITS")


_TESTS: dict[str, Callable[[Context, int, int], bool]] = {
    **dict.fromkeys((*NUMERIC, "NUMBER", "WHAT"), _among_numbers),
    **dict.fromkeys(("PLUS", "MINUS", "TIMES", "OVER"), _arithmetic),
    **dict.fromkeys(("LIKEWISE", "OPPOSITE"), _in_condition),
    **dict.fromkeys(("HIGHER", "LOWER"), _ranks),
    "ABOVE": _above,
    "AND": lambda context, start, end: not is_operator(context, start),
    "BOTH": _both,
    "DIFFERENT": _different,
    "DOES": _does,
    "EACH": _each,
    "EQUALLY": _equally,
    "EQUALS": _equals,
    "FIND": _find,
    "KIND": lambda context, start, end: False,  # the cast says which nouns are
    "MANY": lambda context, start, end: "OPTIONS" not in context.peek(end).own,  # "makes the same choice"
    "NOTHING": lambda context, start, end: not is_done(context.tokens, start),
    "REGARDLESS": _regardless,
    "SAME": _same,
}
