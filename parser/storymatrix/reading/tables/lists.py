"""Matrices written as lists: in brackets, in code, as indexed elements, as rows in words, or one outcome a row."""

import re
from collections.abc import Sequence
from dataclasses import replace

from storymatrix.reading.tables.amounts import CELL, NUMBER
from storymatrix.reading.tables.page import BREAK, Page, Piece, ruled
from storymatrix.reading.tables.vocabulary import either, holds

_INSIDE = r"(?:[-+\d\s.,;/⁄?$%]|(?<![a-z])[a-z](?![a-z]))"
_PAIR = rf"[\[({{]{_INSIDE}++[\])}}]"
_ROW = rf"[\[({{](?:{_INSIDE}|{_PAIR})++[\])}}]"
_MATRIX = r"(?:(?<=matrix is )|(?<=matrix )|(?<=matrix: )|(?<=game )|(?<=\b[A-Z] = ))"
_NESTED = rf"(?:\[|\{{(?=\s*\{{)|{_MATRIX}\()\s*+{_ROW}(?:[\s,;]*+{_ROW})++[\s,]*[\])}}]"
_ITEM = r"[-+]? ?\$?(?:\d+(?:\.\d+)?|\.\d+)(?:[/⁄]\d+)?%?"
_LIST = rf"(?<![\w.$/-])[(\[{{]? ?{_ITEM}(?: ?, ?{_ITEM})++ ?[)\]}}]?(?![\w/]|[)\]]?,? *[-($]*\d)"
_TUPLE = rf"[(\[{{] ?{_ITEM}(?: ?,? ?{_ITEM})++ ?[)\]}}]"
_RUN = rf"\(?{_ITEM}(?:, ?{_ITEM}\)|,{_ITEM})?(?: \(?{_ITEM}(?:, ?{_ITEM}\)|,{_ITEM})?)+"
_KEY, _VALUE = r"""['"]([^'"]+)['"]""", r"([(\[][^()\[\]]*[)\]]|[-\d.]+)"
_CORNER = rf"(?: cell)?(?::| is) ({_TUPLE}|{_ITEM}(?:, ?{_ITEM})?)"
_CORNERS = r"[\s.,;]+(?:and )?(?:the )?".join(
    f"(?i:{place}){_CORNER}" for place in ("top.left", "top.right", "bottom.left", "bottom.right")
)
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
_NAMED = (
    rf"(?:(?i:row )?\b[A-Za-z]\d|(?i:\b(?:row|strategy) \d|(?:the )?(?:{'|'.join(_ORDINALS)}) row(?: of.{{9,22}}x)?))"
)
_LEADS = r" ?(?::|=|->|→| is| are)? +"
_FIELD = r"([^\s|]+(?: [^\s|]+)*+)"
_GAP = r" *(?:\t|\||  ) *"
_OUTCOME = rf"(?m)(?:^|(?<=\f))[ |]*{_FIELD}{_GAP}{_FIELD}{_GAP}{_FIELD}(?:{_GAP}{_FIELD})?[ |]*(?:$|(?=\f))"
_Record = tuple[str, str, list[Piece]]


def with_lists_as_rows(page: Page) -> Page:
    page = page.sub(_NESTED, _nested)
    page = page.sub(r"matrix\(\s*c\(([-\d\s.,/]+)\)((?:\s*,\s*(?:\w+ ?= ?)?\w+)+)\s*\)", _from_r)
    page = page.sub(rf"[\[(](?:{_INSIDE}|{_PAIR})++[\])](?! *[,;]? *[\[(]\W*\d)", _bracketed)
    page = page.sub(rf"\(({_ITEM}) +({_ITEM})\)", r"(\1, \2)")
    page = page.sub(rf"(?:\b[a-zA-Z]\(?[1-9],? ?[1-9]\)? ?= ?{NUMBER}(?:[\s,;]|and)*){{4,}}", _indexed)
    page = page.sub(r"""\{(?:\s*\(['"][^()]*['"]\)\s*:\s*(?:[(\[][^()\[\]]*[)\]]|[-\d.]+),?){4,}\s*\}""", _keyed)
    page = page.sub(rf"\{{(?:\s*{_KEY}\s*:\s*\{{(?:\s*{_KEY}\s*:\s*{_VALUE},?)+\s*\}},?){{2,}}\s*\}}", _keyed)
    page = page.sub(rf"(?i)\b(row|column)s\b([^.(\[{{\n]{{0,50}}\n?)({_TUPLE}(?:(?:[\s,;]|and)+{_TUPLE})+)", _tuples)
    page = page.sub(_CORNERS, lambda m: ruled([m.group(1, 2), m.group(3, 4)]))
    if holds("tabular", page.text):
        page = page.sub(rf"(?:{_NAMED}{_LEADS}{_LIST}(?:[\s,;.]|and|[-•*](?= ))*){{2,}}", _named)
        page = page.sub(rf"(?m)(?:^[-•* ]*(?:[^\W\d][\w -]{{0,30}}?{_LEADS})?{_LIST}[.;,]? *$\n?){{2,}}", _lines)
    page = page.sub(rf"(?<=[A-Za-z:] ){_RUN}(?: ?(?:;| /+|\\\\) {_RUN})+", _parted)
    sized = page.sub(rf"(?i)(\b(\d) ?[x×] ?(\d)\b[^\n.\d]*)({_ITEM}(?:,? {_ITEM}){{3,}})(?!\s*[-\d])", _sized)
    page = replace(sized, one_run=sized is not page)
    return page.sub(r"(?m)(?:^\f?(?=[^\n\f]*?\S(?: ?[\t|]|  ))[^\n\f]{1,300}+\f?(?:\n|\Z)){5,}+", _outcomes)


def _items(row: str) -> list[str]:
    return [item.rstrip(".") for item in re.findall(rf"{_PAIR}|(?:[-+] ?)?[^\s,;()\[\]{{}}]+", row)]


def _nested(source: re.Match[str]) -> str:
    """Each inner bracket is a row, unless they are pairs that semicolons or line ends gather into rows."""
    inside = source[0][1:-1]
    gathered = [re.findall(_ROW, part) for part in re.split(r"(?<=[)\]}])\s*;|(?<=\)),? *\n", inside) if part.strip()]
    rows = [_items(row[1:-1]) for row in re.findall(_ROW, inside)]
    paired = 1 < len(gathered) < len(rows) == sum(map(len, gathered)) and all(len(row) == 2 for row in rows)
    return ruled(gathered if paired else rows)


def _from_r(call: re.Match[str]) -> str:
    items, options = _items(call[1]), call[2].replace(" ", "")
    if not (size := re.search(r",(?:(nrow|ncol)=)?([1-9]\d*)", options)) or len(items) % int(size[2]):
        return call[0]
    height = len(items) // int(size[2]) if size[1] == "ncol" else int(size[2])
    width = len(items) // height
    return ruled(items[i * width :][:width] if "byrow=T" in options else items[i::height] for i in range(height))


def _bracketed(source: re.Match[str]) -> str:
    """MATLAB's `[3 -1; -2 4]`, or brackets round one or more lines of a matrix."""
    inside = source[0][1:-1]
    rows = [_items(row) for row in re.split(r"[;\n]", inside) if row.strip()]
    if len(rows) > 1 and max(map(len, rows)) > 1 and not re.fullmatch(r"[^\s;]+; ?[^\s;]+", inside.strip()):
        return ruled(rows)
    alone = not re.search(r"[)\]] *\Z", source.string[max(0, source.start() - 9) : source.start()])
    return f"  {inside}  " if alone and "," not in inside and re.search(r"\d +\W?\d", inside) else source[0]


def _pivot(records: Sequence[_Record], corner: str, at: int) -> list[Piece]:
    cells = {(row, column): cell for row, column, cell in records}
    rows, columns = (list(dict.fromkeys(record[side] for record in records)) for side in (0, 1))
    pieces = [(each, at) for each in BREAK + "\t".join([corner, *map(str, columns)])]
    for row in rows:
        pieces.append((f"\n{row}", at))
        for column in columns:
            pieces += [("\t", at), *cells.get((str(row), str(column)), [("?", at)])]
    return [*pieces, (BREAK + "\n", at)]


def _indexed(source: re.Match[str]) -> str | list[Piece]:
    found = re.compile(rf"(\w)\(?(\d),? ?(\d)\)? ?= ?({NUMBER})").finditer(source.string, *source.span())
    records = [(f"R{m[2]}", f"C{m[3]}", [(m[4], m.start(4))]) for m in found]
    return _pivot(sorted(records), "", source.start()) if _distinct(records) else source[0]


def _keyed(source: re.Match[str]) -> str | list[Piece]:
    """A dictionary keyed by two choices, or a dictionary of dictionaries."""
    records, row = [], ""
    for item in re.compile(rf"(?:{_KEY}\s*(?:,|:\s*\{{)\s*)?{_KEY}\)?\s*:\s*{_VALUE}").finditer(
        source.string, *source.span()
    ):
        row = item[1] or row
        records.append((row, item[2], [(item[3], item.start(3))]))
    return _pivot(records, "", source.start()) if records and _distinct(records) else source[0]


def _distinct(records: Sequence[_Record]) -> bool:
    return len({record[:2] for record in records}) == len(records)


def _tuples(source: re.Match[str]) -> str:
    rows = [_items(row[1:-1]) for row in re.findall(_TUPLE, source[3])]
    if not re.fullmatch(r"(?: of .*)?(?: are| being| is)?:?\s*", source[2]) or len(set(map(len, rows))) > 1:
        return source[0]
    return f"matrix{source[2]}" + ruled(zip(*rows, strict=True) if source[1].lower() == "column" else rows)


def _named(source: re.Match[str]) -> str:
    found = re.findall(rf"({_NAMED}){_LEADS}({_LIST})", source[0])
    if "{" in source[0] or len({name for name, _ in found}) < len(found):
        return source[0]
    labels = ["" if re.search(r"(?i)[a-z] row|^row \d", name) else re.sub(r"(?i)^row ", "", name) for name, _ in found]
    return "\n" + ruled([label, *_items(row.strip("()[] "))] for label, (_, row) in zip(labels, found, strict=True))


def _lines(source: re.Match[str]) -> str:
    found = re.findall(rf"(?m)^[-•* ]*?(?:([^\W\d][\w -]*?){_LEADS})?({_LIST})[.;,]? *$", source[0])
    rows = [[label, *_items(row.strip("()[] "))] for label, row in found]
    before, labels = source.string[max(0, source.start() - 300) : source.start()], [row[0] for row in rows]
    if len(rows) < source[0].count("\n") or any(re.search(rf"\b{either('role')}\b|\d \D*\d", each) for each in labels):
        return source[0]
    if all(labels):
        listed = len(rows[0]) > 3 or bool(re.search(r"(?i)\b(?:columns|rows|row-wise)\b", before))
    else:
        listed = not any(labels) and bool("[" in source[0] or re.search(r"(?:[:.]|matrix|is)\s*$", before))
    return "\n" + ruled(rows) if listed else source[0]


def _parted(source: re.Match[str]) -> str:
    return ruled(re.split(r"(?<![,-]) ", row.strip()) for row in re.split(r";| /+ |\\\\", source[0]))


def _sized(source: re.Match[str]) -> str:
    items, width = _items(source[4]), int(source[3])
    if len(items) != int(source[2]) * width or "column" in source[1]:
        return source[0]
    return source[1] + ruled(items[at : at + width] for at in range(0, len(items), width))


def _outcomes(source: re.Match[str]) -> str | list[Piece]:
    """A header that names the players and their payoffs, then the two choices and their payoffs on each line."""
    lines = list(re.compile(_OUTCOME).finditer(source.string, *source.span()))
    if len(lines) < 5 or CELL.fullmatch(lines[0][3]) or len(lines) < source[0].strip().count("\n") + 1:
        return source[0]
    head, records = lines[0], [(m[1], m[2], _payoffs(m)) for m in lines[1:]]
    rows, columns = ({record[side] for record in records} for side in (0, 1))
    if not _distinct(records) or len(rows) * len(columns) > len(records) + 1 or min(len(rows), len(columns)) < 2:
        return source[0]
    said = f"The payoffs are ({head[3]}, {head[4]})." if head[4] else f"The table shows the {head[3]}."
    return [
        *((each, head.start(3)) for each in f"\n{said}\n"),
        *_pivot(records, f"{head[1]} \\ {head[2]}", head.start()),
    ]


def _payoffs(line: re.Match[str]) -> list[Piece]:
    first = [(line[3], line.start(3))]
    return [*first, ("; ", line.end(3)), (line[4], line.start(4))] if line[4] else first
