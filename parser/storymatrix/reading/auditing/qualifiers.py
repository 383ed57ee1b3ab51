"""Words left over in a sentence with rules that could alter its amounts."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from storymatrix.reading.auditing.account import Finding
from storymatrix.reading.auditing.leftovers import Leftovers
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Clause, Effect, Relation, Subject
from storymatrix.reading.tokens import Token

_BOUNDS_BEFORE = {"HEDGE", "ABOVE", "BELOW", "ATLEAST", "ATMOST"}
_BOUNDS_AFTER = {"ORMORE", "ORLESS", "ATMOST", "ATLEAST", "LOOSELY"}


def remainders(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """A number that is chosen may leave a rest, which is then part of the choice."""
    if not line.offers or not leftovers.board.numeric or any(token.entry.lemma == "keep" for token in line.tokens):
        return
    if rest := tuple(token for token in leftovers.words(line) if "REST" in token.tags):
        yield "word", rest


def unpaid(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """Where payoffs follow from the numbers chosen, a payment needs no figure, so none may be passed over."""
    if line.offers or not leftovers.board.numeric:
        return
    for clause in leftovers.clauses[line]:
        if isinstance(clause.meaning, Subject) and clause.meaning.who and any("PAY" in t.tags for t in clause.words):
            yield "value", clause.words


def numbers(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """Only a gloss of an amount that is paid, "(i.e. 8)", may go unused, or what precedes a list of options."""
    tokens, used = line.tokens, leftovers.statements.used
    for amount in leftovers.amounts(line):
        at = tokens.index(amount.words[0])
        before = tokens[max(0, at - 2) : at]
        paid = (abs(other.value) for _, _, other in line.sentence.amounts if other.words[-1] in used)
        gloss = any(token.word in ("(", "i.e.") for token in before) and abs(amount.value) in paid
        listed = next((k for k, token in enumerate(tokens) if token in leftovers.listed), -1)
        if not gloss and (at >= listed or not line.starts.isdisjoint(before)):
            yield "number", amount.words


def hedges(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """The words that touch an amount: "under 5", "anything but 5", "2 (or more)"."""
    if not line.has(*_BOUNDS_BEFORE, *_BOUNDS_AFTER, "ANYTHINGBUT"):
        return
    tokens = line.tokens
    compared = {token for c in leftovers.clauses[line] if isinstance(c.meaning, Relation) for token in c.words}
    for start, end, amount in line.sentence.amounts:
        if amount.words[-1] not in leftovers.statements.used or amount.words[0] in compared:
            continue
        before = tuple(token for token in tokens[max(0, start - 3) : start] if token.word != "(")[-2:]
        if before and before[-1] in leftovers.words(line) and _bounds(before[-1], leftovers):
            yield "word", before[-1:]
        if before and ("ANYTHINGBUT" in before[-1].tags or (before[-1].word == "over" and "PAY" not in before[0].own)):
            yield "word", before
        after = tuple(token for token in tokens[end : end + 4] if token.word not in "(,")[:2]
        if len(after) == 2 and all(token.tags & _BOUNDS_AFTER for token in after):
            yield "word", after


def _bounds(token: Token, leftovers: Leftovers) -> bool:
    return bool(token.tags & _BOUNDS_BEFORE) and "GAIN" not in token.own and not leftovers.board.knows(token)


def alterations(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """A fee or the like. It may describe a noun ("tax fraud"), or be narration before the last payment."""
    if not line.has("ALTER"):
        return
    left, paying = leftovers.words(line), leftovers.statements.used & line.starts
    last = max((stretch.tokens[0].at for stretch in line.stretches if paying.intersection(stretch.tokens)), default=0)
    modifying = {a for a, b in pairwise(line.tokens) if b in left and b.entry.noun and not b.own and not b.number}
    words = [token for token in left if token not in modifying and (token.at >= last or token in line.conditional)]
    if changes := leftovers.alterations(words):
        yield "word", changes


def beside_effects(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """Unused words in and next to an effect, as far as the next comma or link."""
    tokens, left = line.tokens, leftovers.words(line)

    def reach(side: Iterable[Token]) -> list[Token]:
        return [token for token in takewhile(lambda token: token in left or token in line.named, side) if token in left]

    for clause in leftovers.clauses[line]:
        if not isinstance(clause.meaning, Effect) or not clause.said <= leftovers.statements.used:
            continue
        start = tokens.index(clause.words[0])
        after = tokens[start + len(clause.words) :]
        inside = [token for token in clause.words if token in left and "PLACING" not in token.tags]
        suspects = [token for token in (*reach(reversed(tokens[:start])), *inside) if _changes(token, clause, line)]
        suspects += filter(_goes_on, reach(after))
        if leftovers.board.numeric:
            suspects += (token for token in after if token in left and _is_operator(token))
        yield from (("word", (token,)) for token in suspects)


def _changes(token: Token, effect: Clause, line: Line) -> bool:
    """Like "almost gains 5" and "gains 5 less 2", but not "its likely profit is 5"."""
    if "OPERATOR" in token.tags:
        return True
    if "NEGATES" in token.tags:
        return not any(word.amount and word.amount.signed for word in effect.words)
    if token.word == "likely" and "PAYOFF" in line.tokens[line.tokens.index(token) + 1].own:
        return False
    return bool(token.tags & {"HEDGE", "TWICE", "NOT"}) and "REGARDLESS" not in token.tags


def _goes_on(token: Token) -> bool:
    """Like "gains 5 at most" and "gains 5 times as much"."""
    if token.tags & {"HEDGE", "TWICE"} and "PLACING" not in token.tags:
        return True
    return bool(token.own & {"THAN", "MINUS", "TIMES", "PLUS"}) and token.word != "-"


def _is_operator(token: Token) -> bool:
    return token.word in ("+", "^", "per") or bool(token.own & {"MINUS", "TIMES"})


def arithmetic(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """An operation on the chosen numbers that the grammar does not know, or that no rule has used."""
    if leftovers.board.numeric and not line.offers:
        left = leftovers.words(line)
        for token in line.tokens:
            understood = token.tags & {"SQUARE", "REST", "PARITY"} and token not in left
            if "ARITHMETIC" in token.own and not understood and not leftovers.board.knows(token):
                yield "word", (token,)
