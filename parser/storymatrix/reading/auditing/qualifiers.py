"""Words left over in a sentence with rules that could limit, deny or alter them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from storymatrix.reading.auditing.leftovers import Finding, Leftovers
from storymatrix.reading.auditing.reversals import reversals
from storymatrix.reading.cleaning.wordclasses import is_plural
from storymatrix.reading.evaluating.evaluate import depends_on
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.stretches import OPENERS, Stretch
from storymatrix.reading.terms import Effect, Relation, Subject
from storymatrix.reading.tokens import Token

_PLACING = ("over", "between", "about", "under", "around", "above", "below")  # hedges only before a number
_BOUNDING = {"HEDGE", "ABOVE", "BELOW", "ATLEAST", "ATMOST"}


def qualifiers(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    left = leftovers.words(line)
    for check in (
        _unpaid,
        _outsiders,
        _numbers,
        _hedges,
        _conditions,
        _limits,
        _denials,
        _qualified_names,
        _beside_effects,
        _partial_rules,
        _arithmetic,
        _undone,
        reversals,
    ):
        yield from check(line, left, leftovers)


def remainders(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """A number that is chosen may leave a rest, which is then part of the choice."""
    rest = tuple(token for token in leftovers.words(line) if "REST" in token.tags)
    if rest and leftovers.board.numeric and line.offers and not any(t.entry.lemma == "keep" for t in line.tokens):
        yield "word", rest


def _unpaid(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """Where payoffs follow from the numbers chosen, a payment needs no figure, so none may be passed over."""
    for clause in leftovers.clauses[line] if leftovers.board.numeric and not line.offers else ():
        meaning = clause.meaning
        if (
            isinstance(meaning, Subject)
            and meaning.who
            and "PAY" in meaning.cues | {tag for t in clause.words for tag in t.tags}
        ):
            yield "value", clause.words


def _outsiders(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """Something that the story has not heard of, though it is called by a strategy's name: "when demand is high"."""
    for stretch in line.stretches if line.iffy else ():
        words = [token for token in stretch.words if not token.own & {"THE", "AN"}]
        if (
            stretch.conditional
            and not stretch.subject
            and len(words) > 2
            and "BE" in words[1].own
            and words[0] in left
            and not words[0].own
        ):
            elsewhere = (token for other in leftovers.clauses for token in other.tokens if token is not words[0])
            if (
                not leftovers.board.numeric
                and all(token.entry.stem != words[0].entry.stem for token in elsewhere)
                and not is_plural(words[0])
            ):
                yield "condition", stretch.words


def _numbers(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """Only a gloss of an amount that is paid, "(i.e. 8)", may go unused, or what precedes a list of options."""
    tokens, used = line.tokens, leftovers.statements.used
    paid = {abs(amount.value) for _, _, amount in line.sentence.amounts if amount.words[-1] in used}
    listed = min((token.at for token in tokens if token in leftovers.listed), default=-1)
    for amount in leftovers.amounts(line):
        before = tokens[: tokens.index(amount.words[0])][-2:]
        gloss = abs(amount.value) in paid and any(token.word in ("(", "i.e.") for token in before)
        if not gloss and not (amount.words[0].at < listed and not line.starts.intersection(before)):
            yield "number", amount.words


def _hedges(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """The words that touch an amount: "under 5", "2 (or more)"."""
    tokens = line.tokens
    compared = {
        token for clause in leftovers.clauses[line] if isinstance(clause.meaning, Relation) for token in clause.words
    }
    for start, end, amount in line.sentence.amounts:
        if amount.words[-1] not in leftovers.statements.used or amount.words[0] in compared:
            continue
        before = [token for token in tokens[max(0, start - 3) : start] if token.word != "("][-2:]
        if any(
            t in left and t.tags & _BOUNDING and "GAIN" not in t.own and not leftovers.board.knows(t)
            for t in before[-1:]
        ):
            yield "word", tuple(before[-1:])
        if (
            [token.word for token in before] == ["anything", "but"]
            or before
            and before[-1].word == "over"
            and "PAY" not in before[0].own
        ):
            yield "word", tuple(before)
        after = [token for token in tokens[end : end + 4] if token.word not in "(,"][:2]
        if len(after) == 2 and all(
            token.tags & {"ORMORE", "ORLESS", "ATMOST", "ATLEAST", "LOOSELY"} for token in after
        ):
            yield "word", tuple(after)


def _conjuncts(line: Line) -> Iterator[list[Stretch]]:
    conjunct: list[Stretch] = []
    for stretch in line.stretches:
        if conjunct and (stretch.links - {"AGAINST", "LP", "RP"} or not stretch.conditional):
            yield conjunct
            conjunct = []
        conjunct += [stretch] * stretch.conditional
    yield from [conjunct] * bool(conjunct)


def _conditions(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """Each part of a condition must have been understood: "if it rains and ..."."""
    used = leftovers.statements.used
    for conjunct in _conjuncts(line) if line.iffy else ():
        first, words = conjunct[0], tuple(token for stretch in conjunct for token in stretch.tokens)
        verb = first.words[0] if first.words and not first.subject and not first.links & OPENERS else None
        continues = verb is not None and (
            verb.entry.verb
            and verb.word == verb.entry.lemma
            and not verb.entry.noun
            or len(words) == 1
            and not leftovers.board.numeric
        )
        swaps = first.links & {"VICEVERSA", "MIRROR"} or any(t.tags & {"VICEVERSA"} for t in line.tokens)
        acts = verb is not None and leftovers.board.ordered and "AND" in first.links and verb.entry.verb
        empty = (
            all(t.own & {"CERTAINLY", "AN", "PAYOFF", "OF"} for s in conjunct for t in s.words)
            and not first.links & OPENERS
        )
        continues = (
            continues
            or acts
            or empty
            and (not first.subject or "COMMA" in first.links)
            or first.about("BOTH")
            and len(words) < 3
            and any(token in line.named for token in line.tokens[line.tokens.index(words[-1]) :][:3])
        )
        turn = (
            leftovers.board.ordered and any("TURN" in token.tags for token in words) and first.links.isdisjoint(OPENERS)
        )
        if not any(token in used or token in leftovers.listed for token in words) and not (continues or swaps or turn):
            yield "condition", words


def _limits(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    modifying = {
        a for a, b in pairwise(line.tokens) if b in left and b.entry.noun and not b.own and not b.number
    }  # "tax fraud"
    last = next(
        (s for s in reversed(line.stretches) if leftovers.statements.used.intersection(line.starts, s.tokens)), None
    )
    narrated = {token for token in left if last and token.at < last.tokens[0].at and token not in line.conditional}
    if changes := leftovers.alterations([token for token in left if token not in modifying | narrated]):
        yield "word", changes
    for token, following in pairwise([*line.tokens, line.tokens[-1]]):
        if token not in left:
            continue
        restricts = token.word == "only" and following.own & {"PLACE", "FOR"} and following in left
        if "LOOSELY" in token.tags or restricts or "VICEVERSA" in token.tags and token.word != "symmetric":
            yield "word", (token,)
        if "OCCASION" in token.own and not leftovers.board.knows(token):
            lead = [t.word for t in left if token.at - 16 < t.at < token.at]
            if {"in", "on", "during"}.intersection(lead) and not {"the", "next", "each"}.intersection(lead):
                yield "word", (token,)
    last_used = max((token.at for token in line.tokens if token in leftovers.statements.used), default=-1)
    for token in line.tokens:
        if token.at > last_used and (token.own & {"UNLESS", "EXCEPT"} or token.word in ("assuming", "supposing")):
            yield "word", (token,)


def _denials(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """A "not" that was not understood, before the rule, inside its condition, or just before a word that it uses."""
    used = leftovers.statements.used
    begins = min((token.at for token in line.tokens if token in used), default=0)
    for token, following in pairwise(line.tokens):
        unused = token in left or token.word == "not" and "OTHERWISE" in token.tags and (following in used)
        denies = token.own & {"NOT", "UNTRUE"} and "SEES" not in following.own and "REGARDLESS" not in token.tags
        if unused and denies and (token.at < begins or token in line.conditional or following in used):
            yield "word", (token,)


def _qualified_names(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """A strategy that describes a payee shows that the noun is no player's name: "the hall supporter"."""
    for word, name in pairwise(line.tokens):
        if (
            (name in line.named and not name.capital or "RIVAL" in name.own and name in leftovers.statements.used)
            and word in left
            and leftovers.board.stem(word) in leftovers.board.telling
        ):
            yield "payee", (word, name)


def _beside_effects(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """Unused words in and next to an effect, as far as the next comma or link."""
    tokens = line.tokens

    def reach(side: Sequence[Token]) -> list[Token]:
        return [token for token in takewhile(lambda token: token in left or token in line.named, side) if token in left]

    for clause in leftovers.clauses[line]:
        if not isinstance(clause.meaning, Effect) or not clause.said <= leftovers.statements.used:
            continue
        inside = [token for token in clause.words if token in left and token.word not in _PLACING]
        for token in (*reach(tokens[: tokens.index(clause.words[0])][::-1]), *inside):
            expected = token.word == "likely" and any("PAYOFF" in t.own for t in tokens[tokens.index(token) + 1 :][:1])
            if (
                token.tags & {"HEDGE", "TWICE", "NOT"}
                and "REGARDLESS" not in token.tags
                and not expected
                or token.word in (*"+*×/^", "plus", "less")
                or token.word in ("minus", "negative")
                and not any(t.amount and t.amount.signed for t in clause.words)
            ):
                yield "word", (token,)
        after = tokens[tokens.index(clause.words[-1]) + 1 :]
        for token in reach(after):
            hedges = token.tags & {"HEDGE", "TWICE"} and token.word not in _PLACING
            if hedges or token.own & {"THAN", "MINUS", "TIMES", "PLUS"} and token.word != "-":
                yield "word", (token,)
        for token in after if leftovers.board.numeric else ():
            if token in left and (token.word in "+*×^" or token.own & {"MINUS", "TIMES"}):
                yield "word", (token,)


def _partial_rules(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """A rule that ignores one player's choice must be stated as such, with no strategy left unread beside it."""
    board = leftovers.board
    for rule in leftovers.rules_in(line):
        whole = all(depends_on(rule, menu, board) for menu in range(len(board.menus)))
        if whole or rule.kind != "amount" or "REGARDLESS" in rule.cues:
            continue
        if "STATED" not in rule.cues and not board.ordered:
            yield "overlap", rule.words
        for mention in board.mentions(line) if len(board.menus) == 2 else ():
            if all(token in left for token in mention.words) and any(
                board.stem(t) in board.telling for t in mention.words
            ):
                yield "condition", mention.words


def _arithmetic(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """An operation on the chosen numbers that the grammar does not know."""
    if leftovers.board.numeric and not line.offers:
        yield from (
            ("word", (token,))
            for token in line.tokens
            if "ARITHMETIC" in token.own and "SQUARE" not in token.tags and not leftovers.board.knows(token)
        )


def _undone(line: Line, left: list[Token], leftovers: Leftovers) -> Iterator[Finding]:
    """A strategy that is denied by a prefix: "an unguarded gate"."""
    for token in left:
        if (
            token.word.startswith("un")
            and not leftovers.board.knows(token)
            and token.entry.stem[2:] in leftovers.board.telling
        ):
            yield "word", (token,)
