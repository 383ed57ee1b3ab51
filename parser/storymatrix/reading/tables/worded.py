"""Cells in words, rewritten as plain numbers: "X earns $40, Y loses $6", "1 year each", "Bob pays Ann 2", "Draw"."""

import re
from collections import Counter
from dataclasses import replace
from itertools import zip_longest

from storymatrix.reading.tables.amounts import NUMBER
from storymatrix.reading.tables.page import Page, Piece, Rewrite
from storymatrix.reading.tables.vocabulary import either, holds, is_a
from storymatrix.result import Span

_VERB = rf"(?:{either('gains')}|{either('loses')})"
_LINK = rf"(?:'s?(?: [a-z]+){{0,2}}| [a-z]+(?= ?[:=]))?(?: ?[:=] ?| {_VERB} (?:an? \w+ of )?| (?=-?[$£€₹]|\d+[KM]\b))"
_AMOUNT = rf"(?:{NUMBER}(?: {either('kind-of-amount')})?|nothing)"
_FREE = r":? (?:(?:goes|walks|is set) )?free"
_NAME = r"(?:[A-Z][\w.&']* ){0,2}(?:[A-Z][\w.&-]*?(?:'s(?=:))?|you|[πu][12]|(?<=[a-z] )[12])"
_BETWEEN = r"(?:[\s,;|/()]|and\b)*"
_OPENS, _CLOSES = r"(?:(?<=[\t|])|(?<=  )) ?", r"(?= *(?:[\t|\n\f]|  |\Z))"
_NO_NUMBER = r" *(?:[|\t]|_{2,}|\( *_*,| \?|\[\w*\]|  \(?[a-z], ?[a-z]\b)"
_ROW_START = rf"^[ \t|]*(?:\w[\w :'$-]{{0,40}}?[ \t|]+)?\w[\w :'$-]{{0,40}}?(?=(?:{_NO_NUMBER}[^\n]*?){{2}})"
_TWO_NAMES = r"([^\W\d][\w' ]*?)(?: ?[\t|] ?|  +)(\w[\w' ]*?)"
_HALVES = rf"(?m)^(?:[^\n\t|]*[\t|])?[ \t|]*{_TWO_NAMES}(?:[ \t|]+\1[ \t|]+\2)+[ \t|]*\n"
_KEYS: dict[str, tuple[str, Rewrite]] = {  # marks that mean a number only where the text says so
    "results-key": (rf"{_OPENS}([WDL]){_CLOSES}", lambda m: {"W": "Win", "D": "Draw", "L": "Loss"}[m[1]]),
    "dash-key": (rf"{_OPENS}-{_CLOSES}", "0"),
    "brackets": (rf"\(({NUMBER})\)(?= ?[/,] ?\W?\d)|(?<=[\d)] / )\(({NUMBER})\)", r"-\1\2"),
}


def with_plain_cells(page: Page) -> Page:
    for key, (pattern, rewrite) in _KEYS.items():
        page = page.sub(pattern, rewrite) if holds(key, page.text) else page
    page = page.sub(rf"({_OPENS}{_NAME}) ({NUMBER}, {_NAME}) (?={NUMBER}{_CLOSES})", r"\1: \2: ")
    halves = re.search(_HALVES, page.text)
    if halves and not re.search(rf"(?m)^\W*{halves[1]}[ \t|]+\W?\d", page.text):
        return replace(page.sub(_HALVES, ""), payees=(halves[1], halves[2]))  # each player has a column under a label
    if len(names := _payees(page.text)) == 2:
        name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        named_first = rf"({name}|(?i:both|each))(?:{_LINK}({_AMOUNT})|{_FREE})"
        clause = re.compile(rf"(?<!\w)(?:{named_first}|({_AMOUNT}) (?:(?:for|to) ({name})|each))")
        run = rf"\(?{clause.pattern}(?:{_BETWEEN}{clause.pattern})+\)?"
        if (paired := page.sub(run, lambda found: _pairs(found, clause, names))) is not page:
            return replace(paired, payees=tuple(name.lstrip("πu") for name in names))
    return _results(page)


def without_numbers(page: Page) -> tuple[Span, bool] | None:
    """Where a table was pasted whose cells have no numbers, and whether they are all blank."""
    header, rows = r"(?:^(?:.*[|\t]|  ).*\n){1,2}", rf"(?:{_ROW_START}[^\d\n]*(?:\n|\Z)){{2,}}"
    found = re.search(rf"(?m){header}({rows})(?!.*[|\t])", page.text)
    cells = re.sub(rf"(?m){_ROW_START}|\[\w*\]", "", found[1]) if found else ""
    return found and (page.pasted(found.span()), not re.search(r"[^\W_]", cells))


def _payees(text: str) -> list[str]:
    """The two names that most often stand with an amount."""
    found = re.findall(rf"(?<![\w.])({_NAME})(?:{_LINK}{_AMOUNT}|{_FREE})", text)
    found += re.findall(r"[\dn] (?:for|to) ([A-Z]\w*(?: [A-Z\d]\w*)?)(?= *[,;|\t\n]|  | and|\Z)", text)
    counts = Counter(" ".join(name.split()[at:]) for name in found for at in range(name.count(" ") + 1))
    last = [name for name, count in counts.most_common() if " " not in name and count > 1]
    last = [name for name in last if name.lower() not in ("both", "each")][:2]
    common = [[name for name in counts if name.split()[-1] == end and counts[name] > 0.7 * counts[end]] for end in last]
    return [max(names, key=len) for names in common]


def _signed(amount: str, words: str) -> str:
    number = [*re.findall(NUMBER, amount), "0"][0]
    return f"-{number}" if holds("loses", words) and "-" not in number else number


def _pairs(run: re.Match[str], clause: re.Pattern[str], names: list[str]) -> str | list[Piece]:
    """A row's clauses, whether each cell has its two side by side or one above the other."""
    sides: list[list[Piece]] = [[], []]
    for found in clause.finditer(run.string, *run.span()):
        amount = (_signed(found[2] or found[3] or "", found[0]), found.start(2 if found[2] else 0))
        for name, side in zip(names, sides, strict=True):
            if (found[1] or found[4]) != names[name == names[0]]:
                side.append(amount)
    if min(map(len, sides)) < 2:
        return run[0]
    cells = zip_longest(*sides, fillvalue=("?", run.start()))
    return [piece for a, b in cells for piece in (("\t", a[1]), ("(", a[1]), a, ("; ", a[1]), b, (")", b[1]))]


def _results(page: Page) -> Page:
    """Cells between separators that give one side's result."""
    name = r"[A-Z]\w*(?: [A-Z\d]\w*?)?"
    amount = rf" (?:of )?(?:{name} )??({NUMBER})(?: (?:to|from) {name})?"
    result = rf"{_OPENS}(?:({name}) )??({_VERB})(?:{amount}|(?![ \t|]+\W?[1-9])){_CLOSES}"  # before numbers, a label
    found, draws = re.findall(result, page.text), rf"{_OPENS}{either('draw')}{_CLOSES}"
    names = list(dict.fromkeys(each[0] for each in found if each[0]))
    if len(found) + len(re.findall(draws, page.text)) < 4 or len(found) < 2 or len(names) > 2:
        return page

    def gain(cell: re.Match[str]) -> str:
        loss = is_a("loses", cell[2]) != (cell[1] in names[1:])
        return "-" * loss + (cell[3] or "1").lstrip("+-")

    return replace(page.sub(result, gain).sub(draws, "0"), payees=tuple(names[:1]))
