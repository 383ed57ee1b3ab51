"""HTML, BBCode, MediaWiki and LaTeX as plain text, with tabs between cells."""

import html
import re
from functools import lru_cache

from storymatrix.reading.tables.page import BREAK, Page, ruled

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_COLUMNS = r"\{(?:[lcrXS|:*\s\d]|[pmb@>!<]?" + _GROUP + r")*+\}"
_ENVIRONMENT = (
    r"(?s)\\begin\s?\{((?:Nice)?(?:[tT]abular[x*]?|(?:block)?[aA]rray|game|tblr|\w*[mM]atrix\*?))\}"
    r"((?:(?!\\begin\s?\{).)*?)\\end\s?\{\1\}"
)
_LATEX = [
    (r"\\[dt]?frac\s?(?:\{\s*(-?\d+)\s*\}|(\d))\s*(?:\{\s*(\d+)\s*\}|(\d))", r"⌊\1\2⁄\3\4"),
    (
        r"\\(?:c(?:mid)?(?:line|rule)(?:\(\w+\))?|hhline|label|[hv]?phantom|[hv]space\*?|\w*color|rotatebox(?:\[[^\]]*\])?)\s*"
        + _GROUP,
        " ",
    ),
    (r"\\[hv]?phantom ?[-+\d]|\\(?:hline|(?:top|mid|bottom)rule|centering|hfill|noindent|q?quad|displaystyle)\b", " "),
    (
        r"\\(?:begin\{block\}\{[^{}]*\}|end\{block\})|\\(?:setlength|renewcommand)\s*(?:\\\w+|" + _GROUP + ")" + _GROUP,
        " ",
    ),
    (r"\\multi(?:column|row)\s*\{[^{}]*\}\s*(?:\*|" + _GROUP + ")", ""),
    (r"\\(?:diagbox|backslashbox|slashbox)(?:\[[^\]]*\])?\{([^{}]*)\}\{([^{}]*)\}", r"\1 ⧵ \2"),
    (r"\\(?:text)?backslash\b|\\setminus\b", "⧵"),
    (r"\\(?:left|right)\s?(?:\\?[(){}\[\]|.])(?=\s*\\begin)|\\right\s?[)\]|.](?<=\}.{7})", ""),
    (r"(?<=\\end\{array\})\s*\\right\s?[)\]|.]", ""),
    (r"\\bordermatrix\s*(" + _GROUP + ")", lambda m: rf"\begin{{matrix}}{m[1][1:-1]}\end{{matrix}}"),
    (r"\\begin\{game\}\{\d+\}\{\d+\}\[([^\]]*)\]\[([^\]]*)\](?:\[[^\]]*\])?\s*", r"\\begin{game}\1 ⧵ \2"),
    (r"\{\s*\}\s*\^\s*\{\s*-\s*\}\s*", "-"),
]
_MATHEMATICS = (
    r"(?s)\\\((.{1,200}?)\\\)|(?<![\\\w$])\$(?=[^\s$])((?:\\\$|[^$\n\t|]){1,80}?)(?<=[^\s\\(,/;-])\$(?![\d$])"
)


def without_markup(page: Page) -> Page:
    page = page.sub(r"(?i)\[(/?(?:table|t[rdh]))\]", r"<\1>")
    page = page.sub(r"(?is)<table\b.*?(?:</table>|\Z)", _html)
    page = page.sub(r"(?i)<br ?/?>|\[/?[biu]\]|</?(?:[biu]|em|strong|span|su[bp])\b[^<>]{0,80}>", _inline_tag)
    page = page.sub(r"(?i)</?(?:p|div|h\d|li|[uo]l|pre|code|body|html)\b[^<>]{0,80}>", "\n")
    page = page.sub(r"&#?\w{2,8};", lambda m: html.unescape(m[0]))
    page = page.sub(r"(?ms)^ *\{\|.*?^ *\|\}", _wiki)
    if "\\" in page.text:
        for pattern, rewrite in _LATEX:
            page = page.sub(pattern, rewrite)  # type: ignore[arg-type]
        page = page.sub(_ENVIRONMENT, _latex_table).sub(_ENVIRONMENT, _latex_table)
        page = page.sub(r"\\(?:begin|end)\{\w+\*?\}(?:\[.{0,30}?\])?|\\item\b|\\[\[\]]|\$\$", "\n")
        page = page.sub(rf"\$\s*({BREAK}[^$]*{BREAK})[\s.,]*\$", r"\1")
    page = page.sub(_MATHEMATICS, lambda m: _latex_text(m[1] or m[2]))
    return page.sub(r"(?:\\(?:text\w*|caption|emph|mbox)|(?<=\| ))" + _GROUP + r"|\\[$%&]", lambda m: _latex_text(m[0]))


def _inline_tag(tag: re.Match[str]) -> str:
    return " " if tag[0].lower().startswith("<br") else ""


def _html(source: re.Match[str]) -> str:
    from lxml.html import fragment_fromstring

    spaced = re.sub(r"(?i)<(?:br|/p|/div)\b", r" \g<0>", re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", source[0]))
    table = fragment_fromstring(spaced, create_parent=True)
    caption = "".join(f"\n{each.text_content()}\n" for each in table.iter("caption"))
    return caption + ruled([cell.text_content() for cell in row.iter("td", "th")] for row in table.iter("tr"))


def _wiki(source: re.Match[str]) -> str:
    caption, rows = "", list[list[str]]([[]])
    for line in map(str.strip, source[0].splitlines()[1:-1]):
        if line.startswith("|+"):
            caption = line[2:]
        elif line.startswith("|-"):
            rows.append([])
        else:
            rows[-1] += (cell.rpartition("|")[2].replace("''", "") for cell in re.split(r"\|\||!!", line[1:]))
    return caption + ruled(rows)


def _latex_table(source: re.Match[str]) -> str:
    name, body = source[1], source[2]
    if "atrix" not in name:
        body = re.sub(rf"\A\s*(?:\[\w\])?(?:\{{[^{{}}]*width\}})?(?:\s*{_COLUMNS}){{1,2}}", "", body)
    if BREAK in body:  # an outer array only sets captions around the inner one
        captions, _, inner = body.partition(BREAK)
        names = [name for cell in re.split(r"\\\\|&", captions) if (name := _latex_text(cell).strip())]
        return f"\n{' ⧵ '.join(names[::-1])}{BREAK}{inner}"
    rows = re.split(r"\\\\(?:\[[^\]]*\])?|\\cr\b", body)
    rows = rows if len(rows) > 1 else re.split(r"\n|\\ ", body)
    return ruled(map(_latex_text, re.split(r"(?<!\\)&", row)) for row in rows)


@lru_cache(maxsize=1000)
def _latex_text(source: str) -> str:
    source = re.sub(r"(?<!\\)\$|(?<=\{),(?=\})\b|\\[,;!]|\^\s*\{?(?:\*|\\ast|\\star)\}?", "", source)
    source = re.sub(r"\s*_\s*", "", re.sub(r"\\(\w+)_", r"\\\1{}", source))
    if not re.search(r"[\\{]", source) or source.count("{") > 40:
        return source.strip(" ")
    from pylatexenc.latex2text import LatexNodes2Text

    source = re.sub(r"(?<!\\)%", r"\\%", re.sub(r"\\(?:mbox|caption|boxed|boldsymbol)\b", "", source))
    source = re.sub(r"\\math(?:bf|it|sf|cal)\b", r"\\textrm", re.sub(r"\s*(\{)\s*|\s+(?=\})", r"\1", source))
    return str(LatexNodes2Text().latex_to_text(source)).strip(" ")
