"""Saved games, spreadsheets and case files past a limit, by file name. Each is built when it is asked for."""

import io
from collections.abc import Callable
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

_NODE = '{"player":"A","infoset":"1","moves":[{"action":"Go","node":'


def _matrix(height: int, width: int, payoff: str = "1") -> bytes:
    rows, columns = (",".join(f'"s{k}"' for k in range(count)) for count in (height, width))
    payoffs = ",".join(["[" + ",".join([f"[{payoff},1]"] * width) + "]"] * height)
    return f'{{"players":["A","B"],"strategies":[[{rows}],[{columns}]],"payoffs":[{payoffs}]}}'.encode()


def _chain(moves: int) -> bytes:
    return ('{"players":["A"],"root":' + _NODE * moves + '{"payoffs":[1]}' + "}]}" * moves + "}").encode()


def _fan(moves: int) -> bytes:
    leaves = ",".join(f'{{"action":"a{k}","node":{{"payoffs":[1]}}}}' for k in range(moves))
    return f'{{"players":["A"],"root":{{"player":"A","infoset":"1","moves":[{leaves}]}}}}'.encode()


def _workbook(height: int, width: int) -> bytes:
    """Its sheet is written as XML, which is far quicker than cell by cell."""
    empty, result = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(empty)
    with ZipFile(empty) as source, ZipFile(result, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            with target.open(name, "w") as part:
                if not name.endswith("sheet1.xml"):
                    part.write(source.read(name))
                    continue
                part.write(b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>')
                part.writelines([b"<row>" + b"<c><v>1</v></c>" * width + b"</row>"] * height)
                part.write(b"</sheetData></worksheet>")
    return result.getvalue()


GAMES: dict[str, Callable[[], bytes]] = {
    "1001-strategies.json": lambda: _matrix(1001, 2),
    "a-million-cells.json": lambda: _matrix(1000, 1000),
    "three-million-cells.json": lambda: _matrix(1000, 3000),
    "huge-exponent.json": lambda: _matrix(2, 2, "1e999999999"),
    "5000-digits.json": lambda: _matrix(2, 2, "9" * 5000),
    "100-moves-deep.json": lambda: _chain(100),
    "10000-moves-deep.json": lambda: _chain(10_000),
    "400000-leaves.json": lambda: _fan(400_000),
    "25-megabytes.json": lambda: b"{" + b" " * 25_000_000 + b"}",
}
SHEETS: dict[str, Callable[[], bytes]] = {
    "400-by-400.csv": lambda: (b"1," * 399 + b"1\n") * 400,
    "nine-million-cells.csv": lambda: (b"1," * 2999 + b"1\n") * 3000,
    "nine-million-rows.csv": lambda: b"1\n" * 9_000_000,
    "400-by-400.xlsx": lambda: _workbook(400, 400),
    "a-million-cells.xlsx": lambda: _workbook(1000, 1000),
    "unpacks-to-60-megabytes.xlsx": lambda: _workbook(2000, 2000),
}
CASE_FILES: dict[str, Callable[[], bytes]] = {
    "nested.yaml": lambda: b"[" * 100_000 + b"]" * 100_000,
    "aliases.yaml": lambda: b"- &a0 [x, x]\n" + b"".join(b"- &a%d [*a%d, *a%d]\n" % (k + 1, k, k) for k in range(60)),
    "two-million-values.yaml": lambda: b"- x\n" * 2_000_000,
    "12-megabytes.yaml": lambda: b"# " + b"x" * 12_000_000,
}
