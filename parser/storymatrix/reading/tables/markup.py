"""HTML, MathML, BBCode, MediaWiki, Typst and LaTeX as plain text, with tabs between cells."""

import html
import logging
import re
from functools import lru_cache

from storymatrix.reading.tables.page import BREAK, UNKNOWN, Rewrite, ruled

logging.getLogger("pylatexenc").addHandler(logging.NullHandler())  # or it warns on the terminal of a broken macro

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_COLUMNS = rf"\{{(?:[lcrXS|:*\s\d]|[pmb@>!<]?{_GROUP})*+\}}"
_TABLES = r"longtable|(?:Nice)?(?:[tT]abular[x*]?|(?:block)?[aA]rray|game|tblr|\w*[mM]atrix\*?)"
_ENVIRONMENT = rf"(?s)\\begin\s?\{{({_TABLES})\}}((?:(?!\\begin\s?\{{).)*?)\\end\s?\{{\1\}}"
_STRUCK = r"<(?:del|s|strike)\b[^<>]{0,80}>[^<>]{0,80}</(?:del|s|strike)>|\\(?:[bx]?cancel|sout)\{[^{}]{0,80}\}"
_UNSEEN = r"c(?:mid)?(?:line|rule)(?:\(\w+\))?|hhline|label|[hv]?phantom|[hv]space\*?|\w*color|rotatebox(?:\[[^\]]*\])?"
_WRAPPERS = "[mf]box|caption|boxed|boldsymbol|[bx]?cancel|sout"
_FONTS = r"bf|it|rm|sf|em|bm|emph|text[a-z]*|math[a-z]+|(?i:large)|small|[a-z]+size|u(?:l|line|nderline)|hl|circled|num"
_LOOKS = rf"{_WRAPPERS}|{_FONTS}|left|right|[bB]igg?[lr]?|[a-z]*(?:strut|space)"  # macros that change no number
_FACTOR = rf"(?:(?:[-\d./]++|[a-z]\b|\\(?:[dt]?frac|sqrt)(?:{_GROUP}|\d)++|\\cdot|\\times)(?:\\[,;!]| )*+){{1,3}}"


def _html(source: re.Match[str]) -> str:
    from lxml.html import fragment_fromstring

    spaced = re.sub(r"(?i)<(?:br|/p|/div)\b", r" \g<0>", re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", source[0]))
    table = fragment_fromstring(spaced, create_parent=True)
    caption = "".join(f"\n{each.text_content()}\n" for each in table.iter("caption"))
    return caption + ruled([cell.text_content() for cell in row.iter("td", "th")] for row in table.iter("tr"))


def _wiki(source: re.Match[str]) -> str:
    rows = (re.split(r"\|\||!!|\n *[|!]", row)[1:] for row in re.split(r"\n *\|-.*", source[2]))
    return (source[1] or "") + ruled((cell.rpartition("|")[2].replace("''", "") for cell in row) for row in rows)


def _typst(source: re.Match[str]) -> str:
    return ruled(re.findall(r"\[\*?([^][]*?)\*?\]", line) for line in source[1].split("\n"))


def _latex_table(source: re.Match[str]) -> str:
    name, body = source[1], source[2]
    if "atrix" not in name:
        body = re.sub(rf"\A\s*(?:\[\w\])?(?:\{{[^{{}}]*width\}})?(?:\s*{_COLUMNS}){{1,2}}", "", body)
    if BREAK in body:  # an outer array only sets captions around the inner one
        captions, _, inner = body.partition(BREAK)
        names = [name for cell in re.split(r"\\\\|&", captions) if (name := _latex_text(cell).strip())]
        return f"\n{' ⧵ '.join(names[::-1])}{BREAK}{inner}"
    rows = re.split(r"\\\\(?:\[[^\]]*\])?|\\cr\b", re.sub(r"\A\[[a-z][^\]]*\]", "", body))
    rows = rows if len(rows) > 1 else re.split(r"\n|\\ ", body)
    return ruled(map(_latex_cell, re.split(r"(?<!\\)&", row)) for row in rows)


def _latex_cell(source: str) -> str:
    """The library drops a macro that it does not know, and would make 42 of a binomial."""

    def marked(macro: re.Match[str]) -> str:
        return macro[0] if _latex_text(rf"\{macro[1]}{{}}{{}}") else UNKNOWN

    if re.search(r"\d", source) and not re.search(r"(?<![\\\w])[A-Za-z]{2}", source):
        source = re.sub(rf"\\(?!(?:{_LOOKS})(?![a-z]))([A-Za-z]+) *", marked, source)
    return _latex_text(source)


@lru_cache(maxsize=1000)
def _latex_text(source: str) -> str:
    source = re.sub(r"(?<!\\)\$|(?<=\{),(?=\})\b|\\[,;!]|\^\s*\{?(?:\*|\\ast|\\star)\}?", "", source)
    source = re.sub(r"\s*_\s*", "", re.sub(r"\\(\w+)_", r"\\\1{}", source))
    if not re.search(r"[\\{]", source) or source.count("{") > 40:
        return source.strip(" ")
    from pylatexenc.latex2text import LatexNodes2Text

    source = re.sub(r"(?<!\\)%", r"\\%", re.sub(rf"\\(?:{_WRAPPERS})\b", "", source))
    source = re.sub(r"\\math(?:bf|it|sf|cal)\b", r"\\textrm", re.sub(r"\s*(\{)\s*|\s+(?=\})", r"\1", source))
    return str(LatexNodes2Text().latex_to_text(source)).strip(" ")


MARKUP: list[tuple[str, Rewrite]] = [
    (r"(?i)\[(/?(?:table|t[rdh]))\]|<(/?)m(table|t[rd])\b[^<>]*>", r"<\1\2\3>"),
    (r"(?:<mfrac>\s*<mn>|<sup>)(\d+)(?:</mn>\s*<mn>|</sup>(?:[/⁄]|&frasl;)<sub>)(\d+)</\w+>", r"⌊\1⁄\2"),
    (rf"(?i)(?:{_STRUCK})(?= ?(?:<ins>)?-?\d)|(?<=\d) ?(?:{_STRUCK})", ""),  # beside its correction
    (r"(?i)(?<=\d)(?:(?:</?(?:su[bp]|a|span|small|mn)\b[^<>]{0,80}>)+|_\{?)(?=\d)|(?<=\d)<sup>(?=\W\d)", "^"),
    (r"(?<=[\d.])\\(?:overline|bar|dot)\b|\\cancelto", "^"),
    (r"(?is)<table\b.*?(?:</table>|\Z)", _html),
    (r"(?i)\[/?[biu]\]|</?(?:[biu]|em|strong|span|su[bp]|m[a-z]+)\b[^<>]{0,80}>", ""),
    (r"(?i)<br ?/?>", " "),
    (r"(?i)</?(?:p|div|h\d|li|[uo]l|pre|code|body|html)\b[^<>]{0,80}>", "\n"),
    (r"&#?\w{2,8};", lambda m: html.unescape(m[0])),
    (r"(?m)^ *\{\|.*(?:\n *\|\+(.*))?((?:\n.*)*?)\n *\|\}", _wiki),
    (r"#?\btable\((?:[^][\n]*\n)*((?:.*\[.*\n)+) *\)", _typst),
    (r"\\(textminus|pounds|euro)(?![a-z]) ?(?:\{\})?", lambda m: {"textminus": "-", "pounds": "£", "euro": "€"}[m[1]]),
    (r"\[?■\(([^()]*@[^()]*)\)\]?", lambda m: ruled(row.split("&") for row in m[1].split("@"))),  # Word's equations
    (r"\\textcolor\{\w+\}", r"\\text"),
    (r"\\(?:mathrm|text)\{([-=]|\\times|\\cdot)\}", r"\1"),
    (r"(?<![\w.+*^])(?<!\w-)(\d+) *\\over *(\d+)(?![-\w.+*^])", r"⌊\1⁄\2"),
    (rf"(?:(?<=[=$])|(?<=\\[\[(]))\s*+{_FACTOR}(?=\\left|\\begin\{{[pbB]matrix)", " 1×"),  # any factor is refused
    (r"\\(?:[cdst]|nice)?frac\s?(?:\{\s*(-?\d+)\s*\}|(\d))\s*(?:\{\s*(\d+)\s*\}|(\d))", r"⌊\1\2⁄\3\4"),
    (rf"\\(?:{_UNSEEN})\s*{_GROUP}|\\(?:setlength|renewcommand)\s*(?:\\\w+|{_GROUP}){_GROUP}", " "),
    (r"\\[hv]?phantom ?[-+\d]|\\(?:hline|(?:top|mid|bottom)rule|centering|hfill|noindent|q?quad|displaystyle)\b", " "),
    (rf"\\(?:begin\{{block\}}{_GROUP}|end\{{block\}})|\\multi(?:column|row)\s*\{{[^{{}}]*\}}\s*(?:\*|{_GROUP})", ""),
    (r"\\(?:diagbox|backslashbox|slashbox)(?:\[[^\]]*\])?\{([^{}]*)\}\{([^{}]*)\}", r"\1 ⧵ \2"),
    (r"\\(?:text)?backslash\b|\\setminus\b", "⧵"),
    (r"\\(?:left|right)\s?(?:\\?[(){}\[\]|.])(?=\s*\\begin)|(?<=array\}|atrix\})\s*\\right\s?[)\]|.]", ""),
    (rf"\\k?bordermatrix\s*({_GROUP})", lambda m: rf"\begin{{matrix}}{m[1][1:-1]}\end{{matrix}}"),
    (r"\\begin\{game\}\{\d+\}\{\d+\}\[([^\]]*)\]\[([^\]]*)\](?:\[[^\]]*\])?\s*", r"\\begin{game}\1 ⧵ \2"),
    (r"\{\s*\}\s*\^\s*\{\s*-\s*\}\s*", "-"),
    (_ENVIRONMENT, _latex_table),
    (_ENVIRONMENT, _latex_table),  # one that held another
    (r"\\(?:begin|end)\{\w+\*?\}(?:\[.{0,30}?\])?|\\item\b|\\[\[\]]|\$\$", "\n"),
    (rf"\$\s*({BREAK}[^$]*{BREAK})[\s.,]*\$", r"\1"),
    (r"(?s)\\\((.{1,200}?)\\\)", lambda m: _latex_text(m[1])),
    (r"(?<![\\\w$])\$(?=[^\s$])((?:\\\$|[^$\n\t|]){1,80}?)(?<=[^\s\\(,/;-])\$(?![\d$])", lambda m: _latex_text(m[1])),
    (rf"(?:\\(?:text\w*|caption|emph|mbox)|(?<=\| )){_GROUP}|\\[$%&]", lambda m: _latex_text(m[0])),
]
