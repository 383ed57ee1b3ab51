"""Matrices written as lists: in brackets, in code, as rows in words, or one outcome at a time."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from storymatrix.reading.tables.amounts import CELL, NUMBER
from storymatrix.reading.tables.page import BREAK, Page, Piece, ruled
from storymatrix.reading.tables.vocabulary import holds

_INSIDE = r"(?:[-+\d\s.,;/⁄?$%]|(?<![a-z])[a-z](?![a-z]))"
_PAIR = rf"[\[({{]{_INSIDE}++[\])}}]"
_ROW = rf"[\[({{](?:{_INSIDE}|{_PAIR})++[\])}}]"
_COMMENT = r"(?: *(?:#|//) *([^\n]*))?"
_MATRIX = r"(?:(?<=matrix is )|(?<=matrix )|(?<=matrix: )|(?<=game )|(?<=\b[A-Z] = ))"
_NESTED = rf"(?:\[|\{{(?=\s*\{{)|{_MATRIX}\()((?:\s*+{_ROW}[ ,;]*+{_COMMENT}){{2,}}+)\s*[\])}}]{_COMMENT}"
_UNNESTED = rf"(?:{_MATRIX}|(?<=: )(?=\[\())(?=\[){_ROW}(?:[,; ]+(?=\[){_ROW})+"
_ITEM = r"[-+]? ?\$?(?:\d+(?:\.\d+)?|\.\d+)(?:[/⁄]\d+)?%?"
_LIST = rf"(?<![\w.$/-])[(\[]? ?{_ITEM}(?: ?, ?{_ITEM})++ ?[)\]]?(?![\w/]|[)\]]?,? *[-($]*\d)"
_TUPLE = rf"[(\[{{] ?{_ITEM}(?: ?,? ?{_ITEM})++ ?[)\]}}]"
_RUN = rf"\(?{_ITEM}(?:, ?{_ITEM}\)|,{_ITEM})?(?: \(?{_ITEM}(?:, ?{_ITEM}\)|,{_ITEM})?)+"
_COUNTED = r"(?i:\brow \d|(?:the )?(?:first|second|third|fourth|fifth|sixth) row(?: of.{9,22}x)?)"
_NAMED = rf"(?:(?i:row )?\b[A-Za-z]\d|(?i:strategy) \d|{_COUNTED})"
_LABEL = rf"{_NAMED}|(?!(?:\w+ ){{3}}{_NAMED})[^\W\d][\w -]{{0,30}}?"
_LISTED = rf"(?m:^[-•* ]*|(?={_NAMED}))(?:({_LABEL}) ?(?::|=|->|→| is| are)? +)?({_LIST})"
_KEY = r"""['"]([^'"]+)['"]"""
_NAMES = r"""\[\s*(?:["'][^\W\d][^"'\n]{0,40}["'],?\s*){2,}+\]"""  # of one player's strategies, in code
_RECORDS = (  # each gives a row, unless that is the same as before, a column and a cell
    rf"\b[a-zA-Z]\(?([1-9]),? ?([1-9])\)? ?= ?({NUMBER})(?:[\s,;]|and)*",
    rf"(?:\(?{_KEY}\s*(?:,|:\s*\{{)\s*)?{_KEY}\)?\s*:\s*({_PAIR}|[-\d.]+)[\s,}}]*",
)
_FIELD, _GAP = r"([^\s|]+(?: [^\s|]+)*+)", r" *(?:\t|\||  ) *"
_OUTCOME = rf"(?m)(?:^|(?<=\f))[ |]*{_FIELD}{_GAP}{_FIELD}{_GAP}{_FIELD}(?:{_GAP}{_FIELD})?[ |]*(?:$|(?=\f))"


def with_lists_as_rows(page: Page) -> Page:
    page = page.sub(rf"\[\s*({_NAMES}),\s*({_NAMES})\s*\]", r"rows \1, columns \2")
    page = page.sub(_UNNESTED, r"[\g<0>]")
    page = page.sub(_NESTED, _nested).sub(r"matrix\(\s*c\(([-\d\s.,/]+)\)((?:\s*,\s*(?:\w+ ?= ?)?\w+)+)\s*\)", _from_r)
    page = page.sub(rf"[\[(](?:{_INSIDE}|{_PAIR})++[\])](?! *[,;]? *[\[(]\W*\d)", _bracketed)
    page = page.sub(rf"\(({_ITEM}) +({_ITEM})\)", r"(\1, \2)")
    for record in _RECORDS:
        page = page.sub(rf"(?:{record}){{4,}}", _records)
    page = page.sub(rf"(?i)\b(row|column)s\b([^.(\[{{\n]{{0,50}}\n?)({_TUPLE}(?:(?:[\s,;]|and)+{_TUPLE})+)", _tuples)
    if holds("tabular", page.text):
        page = page.sub(rf"(?:{_LISTED}(?:[ ,;.]|and)*(?:\n|\Z|(?={_NAMED})|(?<=\. ))){{2,}}", _listed)
    page = page.sub(rf"(?<=[A-Za-z:] ){_RUN}(?: ?(?:;| /+|\\\\) {_RUN})+", _parted)
    sized = page.sub(rf"(?i)(\b(\d) ?[x×] ?(\d)\b[^\n.\d]*)({_ITEM}(?:,? {_ITEM}){{3,}})(?!\s*[-\d])", _sized)
    page = replace(sized, one_run=sized is not page)
    return page.sub(r"(?m)(?:^\f?(?=[^\n\f]*?\S(?: ?[\t|]|  ))[^\n\f]{1,300}+\f?(?:\n|\Z)){5,}+", _outcomes)


def _items(row: str) -> list[str]:
    spaced = r"(?:\d+ (?=\d/\d|\d{3}\b))?" * ("," in row)  # where commas part the items, a space is inside one
    return [item.rstrip(".") for item in re.findall(rf"{_PAIR}|(?:[-+] ?)?{spaced}[^\s,;()\[\]{{}}]+", row)]


def _nested(source: re.Match[str]) -> str:
    """Each inner bracket is a row, and its comment a label, unless they are pairs that lines gather into rows."""
    found = re.findall(rf"({_ROW})[ ,;\])}}]*{_COMMENT}", source[0][1:])
    lines = re.split(r"(?<=[)\]}])\s*;|(?<=\)),? *\n", source[1].strip(" ,;\n"))
    gathered = [re.findall(_ROW, line) for line in lines]
    rows = [_items(row[1:-1]) for row, _ in found]
    if 1 < len(gathered) < len(rows) == sum(map(len, gathered)) and all(len(row) == 2 for row in rows):
        return ruled(gathered)
    if all(re.fullmatch(r"\w[\w:'-]*(?: \S+){0,3} *", comment) for _, comment in found):
        return ruled([comment, *row] for (_, comment), row in zip(found, rows, strict=True))
    return ruled(rows) + source.string[source.end(1) : source.end()].strip()[1:]


def _from_r(call: re.Match[str]) -> str:
    items, options = _items(call[1]), call[2].replace(" ", "")
    if not (size := re.search(r",(?:(nrow|ncol)=)?([1-9]\d*)", options)) or len(items) % int(size[2]):
        return call[0]
    height = len(items) // int(size[2]) if size[1] == "ncol" else int(size[2])
    width = len(items) // height
    by_rows = re.search(r"[=,]T(?:RUE)?\b", options)
    return ruled(items[i * width :][:width] if by_rows else items[i::height] for i in range(height))


def _bracketed(source: re.Match[str]) -> str:
    """MATLAB's `[3 -1; -2 4]`, or brackets round one or more lines of a matrix."""
    inside = source[0][1:-1]
    rows = [_items(row) for row in re.split(r"[;\n]", inside) if row.strip()]
    if len(rows) > 1 and max(map(len, rows)) > 1 and not re.fullmatch(r"[^\s;]+; ?[^\s;]+", inside.strip()):
        return ruled(rows)
    alone = not re.search(r"(?:[)\]]|\b[a-z] ?=) *\Z", source.string[max(0, source.start() - 9) : source.start()])
    return f"  {inside}  " if alone and "," not in inside and re.search(r"\d +\W?\d", inside) else source[0]


def _tuples(source: re.Match[str]) -> str:
    rows = [_items(row[1:-1]) for row in re.findall(_TUPLE, source[3])]
    if not re.fullmatch(r"(?: of .*)?(?: are| being| is)?:?\s*", source[2]) or len(set(map(len, rows))) > 1:
        return source[0]
    return f"matrix{source[2]}" + ruled(zip(*rows, strict=True) if source[1].lower() == "column" else rows)


def _listed(source: re.Match[str]) -> str:
    """Lists with commas. Two numbers after a word are a pair, unless the text speaks of rows."""
    labels, lists = zip(*re.findall(_LISTED, source[0]), strict=True)
    rows = [_items(each.strip("()[] ")) for each in lists]
    before = source.string[max(0, source.start() - 300) : source.start()]
    spoken_of = re.search(r"(?i)\b(?:columns|rows|row-wise)\b", before) or all(re.fullmatch(_NAMED, x) for x in labels)
    labelled = all(labels) and (rows[0][2:] or spoken_of) and len(set(labels)) == len(labels)
    bare = not any(labels) and ("[" in source[0] or re.search(r"(?:[:.]|matrix|is)\s*$", before))
    if not (labelled or bare) or any(holds("role", each) or re.search(r"\d \D*\d", each) for each in labels):
        return source[0]
    return "\n" + ruled([re.sub(rf"{_COUNTED}|^[Rr]ow ", "", x), *row] for x, row in zip(labels, rows, strict=True))


def _parted(source: re.Match[str]) -> str:
    return ruled(re.split(r"(?<![,-]) ", row.strip()) for row in re.split(r";| /+ |\\\\", source[0]))


def _sized(source: re.Match[str]) -> str:
    items, width = _items(source[4]), int(source[3])
    if len(items) != int(source[2]) * width or "column" in source[1]:
        return source[0]
    return source[1] + ruled(items[at : at + width] for at in range(0, len(items), width))


def _pivot(records: Iterable[re.Match[str]], corner: str, at: int, gaps: int) -> list[Piece]:
    """The records as a table; nothing if one is given twice, or if they leave more than so many gaps."""
    cells, row = dict[tuple[str, str], list[Piece]](), ""
    for record in records:
        if (key := (row := record[1] or row, record[2])) in cells or not row:
            return []
        second = [("; ", record.end(3)), (record[4], record.start(4))] if record.lastindex == 4 else []
        cells[key] = [(record[3], record.start(3)), *second]
    rows, columns = (list(dict.fromkeys(side)) for side in zip(*cells, strict=True))
    pieces = [(each, at) for each in BREAK + "\t".join([corner, *columns])]
    for row, column in product(rows, columns):
        pieces += [(f"\n{row}\t" if column == columns[0] else "\t", at), *cells.get((row, column), [("?", at)])]
    whole = rows[1:] and columns[1:] and len(rows) * len(columns) <= len(cells) + gaps
    return [*pieces, (BREAK + "\n", at)] if whole else []


def _records(source: re.Match[str]) -> str | list[Piece]:
    """Indexed elements, a dictionary keyed by two choices, or one of dictionaries."""
    record = re.compile(source.re.pattern.removesuffix("{4,}"))
    return _pivot(record.finditer(source.string, *source.span()), "", source.start(), gaps=9) or source[0]


def _outcomes(source: re.Match[str]) -> str | list[Piece]:
    """A header that names the players and their payoffs, then the two choices and their payoffs on each line."""
    lines = list(re.compile(_OUTCOME).finditer(source.string, *source.span()))
    if len(lines) < max(5, source[0].strip().count("\n") + 1) or CELL.fullmatch((head := lines[0])[3]):
        return source[0]
    owners = [re.sub(r"^[uπU]([12])$", lambda u: head[int(u[1])], each or "") for each in head.groups()[2:]]
    said = f"The payoffs are ({', '.join(owners)})." if head[4] else f"The table shows the {head[3]}."
    table = _pivot(lines[1:], f"{head[1]} \\ {head[2]}", head.start(), gaps=1)
    return [*((each, head.start(3)) for each in f"\n{said}\n"), *table] if table else source[0]
