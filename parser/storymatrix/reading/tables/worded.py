"""Cells written in words, such as "X earns $40, Y earns $6", become pairs that know whose each amount is."""

from collections import Counter, deque
from dataclasses import dataclass, replace
from fractions import Fraction

from storymatrix.reading.tables.amounts import AMOUNT, Amount, amount
from storymatrix.reading.tables.tokens import Token
from storymatrix.reading.tables.words import pattern

_NAME = r"(?:<role> )?(?:[A-Z][\w.&-]{0,20}|[12]\b|you\b)"
_THOUSANDS = r"(?:,[0-9]{3}\b)*"
_NOUN = r"(?: (?:in |of )?(?:<gain>|(?P<lost>loss)|prison|jail)\b)?"
_NAME_FIRST = pattern(
    rf"(?<![\w'])(?P<name>{_NAME})(?:'s?)?"
    r"(?:(?: (?:<gain>|(?P<cost><loss>)))? ?[:=] ?| (?:<gains>|<gain>(?: is| of)?|(?P<loses><loses>)) "
    r"| (?=[$£€₹]|goes ))"
    rf"(?:(?P<amount>{AMOUNT}{_THOUSANDS})(?!\w){_NOUN}|(?:goes )?free\b|nothing\b|zero\b)",
    0,
)
_NAME_LAST = pattern(
    rf"(?<![\w.,])(?P<amount>{AMOUNT}{_THOUSANDS}){_NOUN} (?:for |to |(?P<open>\())(?P<name>{_NAME})(?(open)\))", 0
)
_BARE_NAME = pattern(
    rf"(?<![\w'])(?P<name>{_NAME}) (?P<amount>{AMOUNT})(?=[,;/] ?{_NAME} {AMOUNT} ?(?:[|\t\n]|  |$)"
    rf"| ?(?:[|\t\n]|  |$))",
    0,
)
_CELL_OF_NAMES = pattern(rf"[|\t] ?{_NAME} {AMOUNT}[,;/] ?{_NAME} {AMOUNT} ?[|\t] ?{_NAME} {AMOUNT}[,;/]", 0)
_EACH = pattern(rf"(?<![\w.,])(?:(?P<each>{AMOUNT}) each\b|(?:both|each) <gains> (?P<both>{AMOUNT})(?![\w,]))")
_BETWEEN = pattern(r"(?:[\s|,;/()\"]|and\b)*")
_LOSSES = ("lost", "cost", "loses")


@dataclass(frozen=True)
class _Share:
    name: str
    amount: Amount
    start: int
    end: int


def with_worded_cells(tokens: list[Token], text: str) -> list[Token]:
    shares = _shares(text)
    if not shares:
        return tokens
    # The k-th amount of one player goes with the k-th of the other, whether they alternate or come a line each.
    waiting: deque[_Share] = deque()
    result: list[Token] = []
    remaining = deque(tokens)
    for before, share in zip([shares[0], *shares], shares, strict=False):
        filler = _BETWEEN.fullmatch(text, before.end, share.start)
        while remaining and remaining[0].start < share.end:
            token = remaining.popleft()
            if token.end <= share.start and (not filler or (token.kind == "line" and not waiting)):
                result.append(token)
        if waiting and waiting[0].name != share.name:
            first = waiting.popleft()
            amounts, names = (first.amount, share.amount), (first.name, share.name)
            words = ", ".join(dict.fromkeys(text[each.start : each.end] for each in (first, share)))
            result.append(Token("entry", words, first.start, share.end, amounts, names))
        else:
            waiting.append(share)
    return tokens if waiting else [*result, *remaining]


def _shares(text: str) -> list[_Share]:
    """The named amounts of two players, where at least eight stand side by side with no sentence around them."""
    for form in (_NAME_FIRST, _NAME_LAST, *([_BARE_NAME] if _CELL_OF_NAMES.search(text) else [])):
        shares = []
        for match in form.finditer(text):
            parts = match.groupdict()
            value = amount(parts["amount"]) if parts["amount"] else Amount(Fraction(0))
            if value.value and value.suffix not in ("year", "yr", "month") and any(map(parts.get, _LOSSES)):
                value = replace(value, value=-abs(value.value))
            shares.append(_Share(match["name"], value, *match.span()))
        names = [name for name, count in Counter(share.name for share in shares).most_common(2) if count >= 2]
        whole = [share for name in names for share in _with_first_word([s for s in shares if s.name == name], text)]
        last = len(whole) - 1
        for match in _EACH.finditer(text) if len(names) == 2 else ():
            value = amount(match["each"] or match["both"])
            whole += [_Share(name, value, *match.span()) for name in (whole[0].name, whole[last].name)]
        runs = _runs(sorted(whole, key=lambda share: share.start), text) if len(names) == 2 else []
        kept = [share for run in runs if len(run) > 3 or (len(run) > 1 and run[0].name == run[1].name) for share in run]
        if len(kept) >= 8:
            return kept
    return []


def _with_first_word(shares: list[_Share], text: str) -> list[_Share]:
    """ "Red Bus", where "Bus" never stands without "Red"."""
    before = {
        text[max(share.start - 30, 0) : share.start].replace("\n", " ").rpartition(" ")[0].rpartition(" ")[2]
        for share in shares
    }
    word = before.pop()
    if before or not (word.istitle() and word.isalpha()):
        return shares
    return [replace(share, name=f"{word} {share.name}", start=share.start - len(word) - 1) for share in shares]


def _runs(shares: list[_Share], text: str) -> list[list[_Share]]:
    runs: list[list[_Share]] = []
    for share in shares:
        if runs and _BETWEEN.fullmatch(text, min(runs[-1][-1].end, share.start), share.start):
            runs[-1].append(share)
        else:
            runs.append([share])
    return runs
