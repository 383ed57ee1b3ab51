"""A sentence without rules may hold figures and talk of gains, unless they could change what is paid."""

from collections.abc import Iterator

from storymatrix.reading.auditing.leftovers import COSTLY, PAYING, Finding, Leftovers
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import Amount

_NEAR = 36  # characters between a word of payment and its amount


def background(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    late = line.tokens[0].at > leftovers.first_rule
    if not line.has("NET") or line.has("NOT", "GROSS"):
        yield from (
            ("number", amount.words) for amount in leftovers.amounts(line) if _matters(amount, line, leftovers, late)
        )
        yield from _words(line, leftovers, late)


def _matters(amount: Amount, line: Line, leftovers: Leftovers, late: bool) -> bool:
    board, left, explained = leftovers.board, leftovers.words(line), line in leftovers.framing.explained
    if explained and amount.value == 1:
        return False
    near = [token for token in left if abs(token.at - amount.words[0].at) < _NEAR and "ZEROSUM" not in token.tags]
    tags = {tag for token in near if not board.knows(token) for tag in token.tags}
    personal = bool(line.named) or line.has("EACH", "BOTH")
    computed = any(rule.kind == "charge" for rule in leftovers.statements.rules)
    listed = (
        board.numeric
        and personal
        and any(0 < abs(o.words[0].at - amount.words[0].at) < 9 for o in leftovers.amounts(line))
    )
    if leftovers.alterations(left) or listed or computed and line.has("CHOOSE", "CAN", "WORTH", "PAYOFF"):
        return True
    if (
        explained
        or line.has("AIM")
        and line.has("ONLY")
        or "RATE" in tags
        and not (late or tags & COSTLY or board.numeric)
    ):
        return False
    strategic = not line.offers and any(board.stem(t) in board.telling and not t.number for t in left)
    costly = tags & (COSTLY | {"WINNER", "LOSER"}) and (amount.unit or amount.words[0].word != "two")
    return bool(costly or late and (personal or tags & (PAYING | {"GET", "UP", "DOWN"})) or personal and strategic)


def _words(line: Line, leftovers: Leftovers, late: bool) -> Iterator[Finding]:
    framing, left = leftovers.framing, leftovers.words(line)
    unknown = [token for token in left if not leftovers.board.knows(token)]
    receives = any(token.entry.lemma in ("receive", "earn", "get") for token in left)
    about_payoffs = receives or line.has("PAY", "WINNER", "LOSER", "PAYOFF", "NUMBER", "TABLE", "GAIN")
    personal = bool(line.named) or line.has("EACH", "BOTH", "WHOEVER")
    changes = leftovers.alterations([t for t in left if t.entry.lemma != "deduct" or line not in framing.explained])
    if changes and (late and personal or about_payoffs and (late or not line.has("CAN", "OR"))):
        yield "word", changes
    compares = (
        line.has("THAN")
        and line.has("HIGHER", "LOWER")
        and (receives or line.has("GAIN", "LOSE"))
        and not line.has("AIM")
    )
    if (
        late
        and line.named
        and compares
        and len({stem for t in left if (stem := leftovers.board.stem(t)) in leftovers.board.telling}) > 1
    ):
        yield "word", tuple(line.tokens)  # a claim about the payoffs that may contradict them
    if line in framing.explained:
        return
    if (
        line.iffy
        and line.pays
        and (late or line.sentence.starts("IF") and any(token.own & {"GET", "GAIN", "LOSE"} for token in line.starts))
    ):
        yield "condition", tuple(token for token in line.tokens if token in line.conditional) or tuple(line.tokens)
    harms = [token for token in unknown if "HARM" in token.own and "FROM" not in token.tags and not framing.custody]
    of_figures = line.has("NUMBER", "TABLE") and line.has("SHOWS") and not line.has("GAIN")
    if harms and (of_figures or line.has("PAYOFF") and _is_viewpoint(line)):
        yield "word", tuple(harms[:1])
    gross = [
        token
        for token in unknown
        if "GROSS" in token.tags and token.word not in ("before", "net") and "PAYOFF" not in token.own
    ]
    paying = [
        t
        for t in unknown
        if t.own & {"PAY", "COST"} and ("GET" not in t.tags or t.word != "paid" or line.sentence.amounts)
    ] + gross
    charged = {
        t.entry.stem
        for rule in leftovers.statements.rules
        if rule.kind == "charge"
        for words in (rule.words, *rule.sources)
        for t in words
    }
    deducted = [
        line.tokens[at + 1 : at + 5]
        for at, token in enumerate(line.tokens)
        if "MINUS" in token.own and token.word != "-"
    ]
    restates = (
        line.has("GROSS")
        and bool(charged)
        and all(
            any(t.entry.stem in charged or t.tags & {"HARM", "SPENDS"} for t in words if t.entry.noun)
            for words in deducted
        )
    )
    if paying and late and (personal or about_payoffs) and not (line.offers or restates or line.has("NOTHING", "AIM")):
        yield "word", tuple(paying[:1])


def _is_viewpoint(line: Line) -> bool:
    return len(set(line.named.values())) < 2 and any(remark.name == "viewpoint" for remark in line.remarks)
