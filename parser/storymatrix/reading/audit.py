"""Account for every number, hedge, negation and word of payment. What is left over is `unread`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.evaluate import depends_on, mentions
from storymatrix.reading.framing import Framing
from storymatrix.reading.ground import Board
from storymatrix.reading.menus import phrase
from storymatrix.reading.parts import Parts
from storymatrix.reading.payoffs import Cell
from storymatrix.reading.scope import Statements
from storymatrix.reading.tag import Parsed
from storymatrix.reading.terms import Effect
from storymatrix.reading.tokens import Amount, Token, Words

_PAYING = {"GAIN", "LOSE", "PAY", "HARM", "COST", "PAYOFF", "EXTRA"}
_COSTLY = {"LOSE", "PAY", "HARM", "COST", "EXTRA"}


def spare_amounts(parts: Parts, board: Board, statements: Statements) -> list[Amount]:
    """The amounts of the story that are in no rule, no name and no list of options."""
    offered = {token for menu in board.menus if menu.offer for token in menu.offer.words}
    return [
        amount
        for parsed in parts.story
        for start, end, amount in parsed.sentence.amounts
        if not set(amount.words) & (statements.used | offered | parsed.named.keys()) and not _is_label(amount, parsed, start, end, board)
    ]


def _is_label(amount: Amount, parsed: Parsed, start: int, end: int, board: Board) -> bool:
    """Whether a number counts players or options, dates something, or repeats the name of a strategy."""
    tokens = parsed.sentence.tokens
    plain = not amount.unit and amount.scale == 1 and not amount.signed
    spelled = plain and amount.words[0].word in ("one", "two", "three", "zero") and not (start and tokens[start - 1].own & {"GAIN", "LOSE", "PAY", "COST"} or start and "BY" in tokens[start - 1].own and amount.value > 1)
    following = tokens[end : end + 3]
    counts = plain and amount.value <= 9 and any(t.own & {"KIND", "OPTIONS", "TABLE"} or t.word in ("x", "×", "by", "person") for t in following[:2] + tokens[max(0, start - 1) : start] if t.word != "by" or t in following)
    year = bool(following) and following[0].word in ("am", "pm", "a.m.", "p.m.") or plain and 1800 < amount.value < 2100 and "," not in amount.words[0].word
    return spelled or counts or year or board.knows(amount.words[-1:]) and not any(t.own & _PAYING for t in tokens[max(0, start - 3) : start])


def audit(parts: Parts, board: Board, framing: Framing, statements: Statements, spare: Sequence[Amount]) -> None:
    first_rule = min(parsed.sentence.tokens[0].at for parsed in statements.ruled) if statements.ruled else 0
    offered = {token for menu in board.menus if menu.offer for token in menu.offer.words}
    for parsed in parts.story:
        tokens = parsed.sentence.tokens
        left = [token for token in tokens if token not in statements.used and token not in parsed.named and token not in offered]
        numbers = [amount for amount in spare if amount.words[0] in tokens]
        if parsed in statements.ruled:
            found = _beside_rules(parsed, left, numbers, board, statements)
        else:
            found = _background(parsed, left, numbers, board, framing, late=tokens[0].at > first_rule, charged=any(rule.kind == "charge" for rule in statements.rules))
        for reason, words in found:
            raise messages.unread(reason, words)
    _each_choice_counts(board, statements)
    taken = [offer for menu in board.menus for offer in (menu.offer, *menu.also)]
    for offer in parts.offers:  # a player who borrows the rival's list must not have one of their own
        if offer.cued and offer not in taken and any(menu.player == offer.owner and menu.offer and menu.offer.owner not in (None, offer.owner) for menu in board.menus) and not board.knows(offer.words[-1:]):
            raise messages.unread("gap", offer.words)
    for parsed in [parsed for parsed in parts.asked[:1] if not parsed.sentence.starts("SUPPOSING")]:
        changes = [token for token in parsed.sentence.tokens if token.tags & {"ALTER", "COST"} and not board.knows((token,))]
        if changes and any(amount.unit or amount.value > 3 for _, _, amount in parsed.sentence.amounts):
            raise messages.unread("word", changes[:1])


def _each_choice_counts(board: Board, statements: Statements) -> None:
    """A list of options that no rule depends on was probably never a player's."""
    for index, menu in enumerate(board.menus):
        if statements.rules and not any(depends_on(rule, index, board) for rule in statements.rules) and not any(mentions(guard, index, board) for guard in statements.guards.values()):
            raise messages.unread("gap", menu.offer.words if menu.offer else statements.rules[0].words)


def audit_outcomes(board: Board, statements: Statements, cells: Sequence[Cell]) -> None:
    """A rule that applies nowhere was misread. So was one that a tree runs on past, unless it says "regardless"."""
    applied = {id(entry.rule) for cell in cells for entry in cell.found}
    for rule in statements.rules:
        if id(rule) not in applied and rule.value and not rule.default:
            raise messages.unread("overlap", rule.words)
    for cell in cells if board.ordered else ():
        last = list(cell.outcome)[-1]
        rules = [entry.rule for entry in cell.entries]
        if rules and not any(depends_on(rule, last, board) or "REGARDLESS" in rule.cues for rule in rules):
            raise messages.unread("order", cell.words)


def _alterations(left: Sequence[Token], board: Board) -> list[Token]:
    return [token for token in left if "ALTER" in token.tags and not all(board.knows((t,)) for t in left if "ALTER" in t.tags and abs(t.at - token.at) < 12)]


def _beside_rules(parsed: Parsed, left: list[Token], numbers: list[Amount], board: Board, statements: Statements) -> Iterator[tuple[str, Words]]:
    tokens = parsed.sentence.tokens
    paid = {abs(amount.value) for _, _, amount in parsed.sentence.amounts if amount.words[-1] in statements.used}
    for amount in numbers:
        before = tokens[max(0, tokens.index(amount.words[0]) - 2) : tokens.index(amount.words[0])]
        if abs(amount.value) not in paid or not any(token.word in ("(", "i.e.") for token in before):
            yield "number", amount.words
    for token in _alterations(left, board):
        yield "word", (token,)
    effects = [clause.words for clause in parsed.clauses if isinstance(clause.meaning, Effect) and clause.words[-1] in statements.used]
    for words in effects:
        for token in (*_reach(tokens, words[0], -1, left), *_reach(tokens, words[-1], 1, left)):
            ahead = token.at < words[0].at
            if token.tags & {"HEDGE", "TWICE"} and not (token.word in ("over", "between", "about", "under", "around") and not ahead and token is not tokens[-1]) or ahead and "NOT" in token.tags or token.word in "+*×/^" or not ahead and token.own & {"THAN", "MINUS", "TIMES"} and token.word != "-":
                yield "word", (token,)
    for token in left:
        if token.own & {"UNLESS", "EXCEPT"} and not any(c.words[0] is token for c in parsed.clauses) or "VICEVERSA" in token.tags and token.word != "symmetric":
            yield "word", (token,)
    partial = [rule for rule in statements.rules if rule.words[0] in tokens and rule.kind == "amount" and "REGARDLESS" not in rule.cues and not all(depends_on(rule, m, board) for m in range(len(board.menus)))]
    for rule in partial if not board.ordered else ():
        if "STATED" not in rule.cues:
            yield "overlap", rule.words
    for token in left if partial and len(board.menus) == 2 else ():
        if phrase((token,)).strong and board.picks((token,)):
            yield "condition", (token,)
    for clause in parsed.clauses:
        if clause.opener in ("IF", "UNLESS") and clause.words[-1] not in statements.used:
            yield "condition", clause.words


def _reach(tokens: list[Token], edge: Token, step: int, left: list[Token]) -> Iterator[Token]:
    """The unused words next to an effect, as far as the next comma or link."""
    at = tokens.index(edge) + step
    while 0 <= at < len(tokens) and (tokens[at] in left or tokens[at].capital) and tokens[at].word not in ",;:()" and not tokens[at].own & {"AND", "BUT", "IF", "THEN"}:
        if tokens[at] in left:
            yield tokens[at]
        at += step


def _background(parsed: Parsed, left: list[Token], numbers: list[Amount], board: Board, framing: Framing, late: bool, charged: bool) -> Iterator[tuple[str, Words]]:
    """A sentence without a rule may hold figures and talk of gains, unless it could change what is paid."""
    sentence = parsed.sentence
    unknown = [token for token in left if not board.knows((token,))]
    costly = [token for token in unknown if token.own & _COSTLY and "ZEROSUM" not in token.tags]
    changes = _alterations(left, board)
    numbers = [a for a in numbers if a.value != 1 or parsed not in framing.explained]
    if numbers and (costly or changes or charged and any(amount.value > 3 for amount in numbers) and sentence.has("CHOOSE", "CAN", "WORTH", "PAYOFF") or late and any(token.own & (_PAYING | {"GET", "UP", "DOWN"}) for token in unknown)) and not (parsed in framing.explained and not changes):
        yield "number", numbers[0].words
    listed = [a for a, b in pairwise(numbers) if b.words[0].at - a.words[-1].end < 7]
    if board.numeric and listed and parsed.named:
        yield "number", listed[0].words
    obliged = bool(parsed.named) or sentence.has("EACH", "BOTH", "WINNER", "LOSER", "WHOEVER", "PAYOFF", "NUMBER", "TABLE")
    if changes and obliged and (late or sentence.has("PAY", "WINNER", "LOSER", "PAYOFF", "NUMBER", "TABLE") and not sentence.has("CAN", "OR")):
        yield "word", tuple(changes[:1])
    if parsed not in framing.explained:
        harms = [token for token in unknown if "HARM" in token.own and not framing.custody]
        if harms and sentence.has("NUMBER", "TABLE") and sentence.has("SHOWS") and not sentence.has("GAIN") or harms and sentence.has("PAYOFF") and any(r.name == "viewpoint" for r in parsed.remarks):
            yield "word", tuple(harms[:1])
        if late and obliged and any(token.own & {"PAY", "COST"} for token in unknown) and not parsed.offers and not (sentence.has("GROSS") and charged) and not sentence.has("NOTHING"):
            yield "word", tuple(token for token in unknown if token.own & {"PAY", "COST"})[:1]
