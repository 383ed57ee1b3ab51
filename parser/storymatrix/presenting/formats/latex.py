"""The document as a LaTeX article, for pdflatex, xelatex or lualatex with standard packages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from importlib.resources import files

from storymatrix.presenting import document
from storymatrix.presenting.document import BRANCH, GAP, LAST_BRANCH, TRUNK, Block, Grid, plain
from storymatrix.presenting.pictures.marks import COLOURS

_PREAMBLE = files("storymatrix.presenting").joinpath("templates/preamble.tex").read_text("utf-8").rstrip()
_FOR_PICTURES = [
    r"\usepackage{tikz}",
    *(rf"\definecolor{{{name}}}{{HTML}}{{{code[1:].upper()}}}" for name, code in COLOURS.items()),
]

_MATH = {
    "→": "rightarrow", "←": "leftarrow", "↓": "downarrow", "↑": "uparrow", "⇒": "Rightarrow", "⟹": "Longrightarrow",
    "≤": "le", "≥": "ge", "≠": "ne", "≈": "approx", "×": "times", "·": "cdot", "±": "pm", "∞": "infty", "∈": "in",
    "✓": "checkmark", "∑": "sum", "α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "varepsilon",
    "θ": "theta", "λ": "lambda", "μ": "mu", "π": "pi", "σ": "sigma", "Δ": "Delta", "Σ": "Sigma", "Ω": "Omega",
}  # fmt: skip
_ESCAPES = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    **{character: f"{{{character}}}" for character in "[]*-,"},  # else an argument of \\ or \item, or a ligature
    **{character: f"$\\{name}$" for character, name in _MATH.items()},
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}",
    "<": r"\textless{}", ">": r"\textgreater{}", '"': r"\textquotedbl{}", "`": r"\textasciigrave{}",
    "\N{MINUS SIGN}": "$-$", "₹": "Rs.", "“": "``", "”": "''", "…": r"\dots{}",
}  # fmt: skip
_SPECIAL = re.compile(r"(?P<minus>(?<![\w-])-(?=[\d .]))|-(?=-)|,(?=,)|[^ \w!'()+,\-./:;=?@]|[_\x80-\U0010ffff]")
_GUIDES = {BRANCH: r"\branch", LAST_BRANCH: r"\lastbranch", TRUNK: r"\trunk", GAP: r"\gap"}
_LINE_CHARACTERS = 84  # about as many as fit across the page
_WIDEST_ENTRY = 24
_MOST_ROWS_KEPT_TOGETHER = 12


def _escape(found: re.Match[str]) -> str:
    if found["minus"]:
        return "$-$"
    return _ESCAPES.get(found[0]) or f"\\uni{{{ord(found[0]):04X}}}{{{found[0]}}}"


def _text(text: str) -> str:
    return _SPECIAL.sub(_escape, unicodedata.normalize("NFC", plain(text)))


def _width(text: str) -> int:
    """In characters, allowing for letters of other scripts that may be printed as code points."""
    return len(text) + len("U+0000]") * sum(letter > "ſ" and letter.isalpha() for letter in text)


def _column(share: float, left: bool) -> str:
    return rf">{{\ragged{'right' if left else 'left'}\arraybackslash}}p{{{share:.2f}\linewidth}}"


def _layouts(grid: Grid) -> Iterator[dict[int, str]]:
    """The columns of each piece of the table, with their specifications. Every piece repeats the row labels."""
    if grid.prose:
        yield {0: _column(0.22, True), 1: _column(0.56, True), 2: _column(0.13, False)}
        return
    widths = [max(map(_width, column)) for column in zip(grid.header, *grid.rows, strict=True)]
    wrapped = _WIDEST_ENTRY / _LINE_CHARACTERS
    for piece in grid.pieces([min(width, _WIDEST_ENTRY) for width in widths], _LINE_CHARACTERS):
        yield {
            j: _column(wrapped, grid.wordy(j)) if widths[j] > _WIDEST_ENTRY else "l" if grid.wordy(j) else "r"
            for j in piece
        }


def _tables(grid: Grid) -> Iterator[str]:
    long = grid.prose or len(grid.rows) > _MOST_ROWS_KEPT_TOGETHER
    environment = "longtable" if long else "tabular"
    for columns in _layouts(grid):
        yield rf"\begin{{{environment}}}{{{''.join(columns.values())}}}\toprule"
        yield "{}" + " & ".join(_text(grid.header[j]) for j in columns) + r" \\ \midrule" + r"\endhead" * long
        for i in range(len(grid.rows)):
            entries = {j: r"\newline ".join(map(_text, grid.lines(i, j))) for j in columns}
            cells = (rf"\fbox{{{entry}}}" if (i, j) in grid.marked else entry for j, entry in entries.items())
            yield "{}" + " & ".join(cells) + r" \\" + r" \addlinespace" * grid.prose
        yield rf"\bottomrule\end{{{environment}}}\par\smallskip"


def _outline(outline: document.Outline) -> Iterator[str]:
    yield r"\begingroup\setlength\parskip{0pt}\setlength\lineskip{0pt}\medskip"
    for row in outline.rows:
        text = rf"\textbf{{{_text(row.text)}}}" if row.stressed else _text(row.text)
        guides = "".join(_GUIDES[guide] for guide in row.guides)
        yield rf"\hangindent={1.5 * len(row.guides) + 1}em\strut{guides}{{}}{text}\par"
    yield r"\endgroup"


def _block(block: Block) -> str:
    match block:
        case document.Heading(text, level):
            return rf"\{'section' if level == 1 else 'subsection'}*{{{_text(text)}}}"
        case document.Paragraph(text, role):
            return {"answer": r"\textbf{%s}", "note": r"\textit{%s}"}.get(role, "%s") % _text(text)
        case document.Lines(lines, bullets=True):
            return "\n".join([r"\begin{itemize}", *(rf"\item {_text(line)}" for line in lines), r"\end{itemize}"])
        case document.Lines(lines):
            return "\\\\\n".join(_text(line) for line in lines if line.strip())
        case Grid():
            return "\n".join(_tables(block))
        case document.Excerpt(place, before, words, after):
            return rf"\begin{{quote}}{place}: {_text(before)}\textbf{{{_text(words)}}}{_text(after)}\end{{quote}}"
        case document.Outline():
            return "\n".join(_outline(block))
        case document.Question():
            typed = ("~".join(map(_text, line.split(" "))) for line in block.laid_out(_LINE_CHARACTERS))
            body = "\n".join(rf"\strut{{}}{line}\par" for line in typed)
            return rf"\begingroup\small\ttfamily\setlength\parskip{{0pt}}{body}\endgroup"
        case document.Figure(picture):
            return picture.tikz(_text)


def render(blocks: Iterable[Block]) -> str:
    blocks = list(blocks)
    drawn = any(isinstance(block, document.Figure) for block in blocks)
    preamble = "\n".join([_PREAMBLE, *_FOR_PICTURES * drawn, r"\begin{document}"])
    return "\n\n".join([preamble, *filter(None, map(_block, blocks)), r"\end{document}"]) + "\n"
