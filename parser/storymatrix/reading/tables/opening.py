"""A choice that comes before the table's game: to play it, or to take fixed payoffs."""

import re
from collections.abc import Sequence
from fractions import Fraction

from storymatrix.reading.tables.amounts import AMOUNT, Amount, amount, common_unit
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.messages import working
from storymatrix.reading.tables.payoffs import Convention
from storymatrix.reading.tables.plain import Plain
from storymatrix.reading.tables.players import COLUMN, ROW
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.table import Cell, Opening
from storymatrix.reading.tables.words import pattern

_ON_CONDITION = pattern(
    r"\W*(?:(?:if|after|when|once|following) (?P<entry>[^,]{2,60}),|(?P<action>[\w ]{2,30}?) (?:leads to|starts"
    r"|is followed by)"
    r"|otherwise,?)(?P<rest>.*\b(?:play\w*|game|simultaneous\w*|compete|choose)\b.*)"
)
_LABEL = r"[\w']+(?: (?!or\b|and\b)[\w']+){0,3}?"
_DECIDES = pattern(
    r"(?P<who>[①②])(?: \w+){0,4}? (?:<chooses>|can|may)(?: first)?(?: (?:between|whether|or not|either|to))* "
    rf"(?P<one>{_LABEL})(?: \(\w+\))?(?: (?:or|and) (?:to )?(?P<other>{_LABEL})(?: \(\w+\))?)?[.:;]?$"
)
_ASIDE = pattern(r", (?:which|in which case|giving|ending)\b.{0,100}?[0-9)],?(?= or |\.?$)")
_PAIR = pattern(rf"\(({AMOUNT}), ?({AMOUNT})\)")
_SHARE = pattern(
    rf"(?P<who>[①②]|\bboth|\beach)(?: \w+)?? (?:<gains>|(?P<lost><loses>)) (?:a \w+ of )?(?P<sum>{AMOUNT}|nothing|zero)"
    rf"|(?P<before>{AMOUNT}) (?:(?:to|for) )?(?P<whose>[①②]|each)"
)
_NEGATED = pattern(r"\bnot\b|n't")


def opening(
    grid: Grid, prose: Sequence[Sentence], convention: Convention, plain: Plain
) -> tuple[Opening | None, Sequence[Sentence]]:
    """The choice that comes before the table's game, and the sentences that it leaves over."""
    before = [sentence for sentence in prose if not sentence.after][-6:]
    marked = [convention.players.marked(sentence.text[:1000]) for sentence in before]
    labels = " ".join(word.text for label in (*grid.headings.rows, *grid.headings.columns) for word in label)
    for k, words in enumerate(marked):
        decides = _DECIDES.search(_ASIDE.sub("", words))
        actions = _actions(decides) if decides else ()
        if not decides or any(_names(action, labels) for action in actions):
            continue
        entries = [(j, found) for j in range(k + 1, len(marked)) if (found := _ON_CONDITION.fullmatch(marked[j]))]
        entries = [(j, found) for j, found in entries if not _payoffs(found["rest"], convention)]
        if not entries:
            continue
        at, entry = entries[-1]
        exits = [s for s in prose if s.span[0] >= before[k].span[0] and s is not before[at] and not (s.later or s.asks)]
        for sentence in exits:
            told = convention.players.marked(sentence.text[:1000])
            if sentence is before[k]:
                aside = _ASIDE.search(told)
                told = f"{told[: aside.start()].split()[-1]} {aside[0].strip(', ')}" if aside else ""
            way_out = _way_out(actions, entry["entry"] or entry["action"] or "", told)
            if way_out and (cell := _cell(sentence, told, grid, convention, plain)):
                used = before[k], sentence
                return Opening(int(decides["who"] == COLUMN), actions, way_out, cell), [
                    s for s in prose if s not in used
                ]
        grid.complain("opening", *before[at].span)
        break
    return None, prose


def _actions(decides: re.Match[str]) -> tuple[str, ...]:
    one, other = decides["one"], decides["other"] or "not"
    other = f"Do not {one}" if other.lower() == "not" else other
    return one[0].upper() + one[1:], other[0].upper() + other[1:]


def _names(action: str, words: str) -> bool:
    """Whether the words speak of the action, in any of its forms."""
    wanted = [word for word in action.lower().split() if word not in ("do", "not", "the", "a", "to", "its")][:2]
    stem = re.sub(r"(?<=...)(?:ing|e|y|er)$", "", wanted[0]) if wanted else action
    if len(stem) < 4:
        short = rf"\b{re.escape(stem)}(?:e?s|ing|er|ers|ry)?\b"
        found = re.search(short, words, re.IGNORECASE if len(stem) > 2 else 0) or re.search(
            rf"\b{re.escape(action)}\b", words
        )
    else:
        found = re.search(rf"(?i)\b{re.escape(stem)}", words)
    return bool(found)


def _chosen(actions: Sequence[str], words: str) -> str:
    if actions[1] == f"Do not {actions[0][0].lower()}{actions[0][1:]}" or actions[1] == f"Do not {actions[0]}":
        return actions[1] if _NEGATED.search(words) else actions[0] if _names(actions[0], words) else ""
    named = [action for action in actions if _names(action, words)]
    if len(named) == 2:  # "stay in" and "stay out"
        named = [action for action in actions if re.search(rf"(?i)\b{re.escape(action.split()[-1])}\b", words)]
    return "" if len(named) != 1 else actions[1 - actions.index(named[0])] if _NEGATED.search(words) else named[0]


def _way_out(actions: Sequence[str], entry: str, told: str) -> str:
    """The action that ends the game. One of the two clauses may leave its action to be understood."""
    way_in, way_out = _chosen(actions, entry), _chosen(actions, re.split(r",|[①②] (?:gets|earns)", told)[0])
    if way_in == way_out:
        return ""
    return way_out or (actions[1 - actions.index(way_in)] if re.match(r"(?i)if\b|otherwise", told) else "")


def _payoffs(words: str, convention: Convention) -> list[Amount]:
    """The row player's amount and the column player's, where the words give both and no other."""
    if len(pairs := _PAIR.findall(words)) == 1:
        return [amount(half) for half in pairs[0]][:: -1 if convention.meaning.owner == 1 else 1]
    shares: dict[str, Amount] = {}
    for share in _SHARE.finditer(words):
        text, who = share["sum"] or share["before"], share["who"] or share["whose"]
        value = Amount(Fraction(0)) if text.isalpha() else amount(("-" if share["lost"] else "") + text.lstrip("+"))
        shares |= dict.fromkeys((who,) if len(who) == 1 else (ROW, COLUMN), value)
    return [shares[ROW], shares[COLUMN]] if len(shares) == 2 else []


def _cell(sentence: Sentence, words: str, grid: Grid, convention: Convention, plain: Plain) -> Cell | None:
    amounts = _payoffs(words, convention)
    left = re.search(r"[0-9]", _SHARE.sub("", _PAIR.sub("", words)))
    printed = [each for cell in grid.entries for each in cell.amounts]
    if not amounts or left or not grid.has_pairs or convention.meaning.losses or convention.factors:
        return None
    units = common_unit([*amounts, *printed])
    scaled = any(each.suffix for each in amounts) and not any(each.suffix for each in printed)
    if (
        not units
        or units[0]
        or (scaled and not (units[1] or "").endswith((convention.meaning.unit or "?").split()[-1]))
    ):
        return None
    payoffs = amounts[0].value, amounts[1].value
    return Cell(payoffs, plain.span(*sentence.span), working("", "", convention.players.names, payoffs))
