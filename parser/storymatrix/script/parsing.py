"""Cut a script into lines and parse each by itself, so that every faulty line is reported."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import cast

from lark import UnexpectedCharacters, UnexpectedToken

from storymatrix.game import limits
from storymatrix.result import Span
from storymatrix.script.faults import MAX_LINES, MAX_OPERATORS, MAX_SIGNS, Fault, Faults, too_large
from storymatrix.script.statements import number_at, parser, unquoted
from storymatrix.script.syntax import Choose, Clause, Header, Name, Number, Place, Row, Rule, Script, Setting, Statement

_LINE = re.compile(r"[^\s\ufeff\u200b][^\n\r\v\f\x85\u2028\u2029]*")
_NO_STATEMENT = re.compile(r"#|(?:`{3,}|~{3,})\s*\w*$|\|[\s|:]*+-[\s|:-]*+$")  # a comment, a fence, a table's rule
_QUOTED = r'"(?:[^"\\]|\\.)*+"|[“”„](?:[^"“”\\]|\\.)*+["“”]'
_ROSTER = re.compile(rf"players\s+(?!\w+ \w+$)(?:(?:{_QUOTED}|\w+(?: \w+)?)\s*+(?:,\s*+|(?=#)|$))++(?:#.*)?")
_CELL = re.compile(rf"\|\s*+((?:{_QUOTED})?+[^|]*+)")
_NUMBER = r"-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++|/[1-9][0-9]*+)?"
_LABEL = r'"[^"\\\u00a0\u202f]*+"|(?!(?i:otherwise|also|if|players|zerosum|constantsum)\b)[A-Za-z]\w*+|' + _NUMBER
_PLAIN = re.compile(rf"(?:((?:(?:{_LABEL})(?:, |(?=:)))++): )?((?:{_NUMBER}(?:, (?!$)|$))++)")
_ONE_OR_TWO = re.compile(rf"(?=.{{,40}}$){_NUMBER}(?:, {_NUMBER})?")
_THOUSANDS = re.compile(r"(?<![\w.])[1-9][0-9]{0,2},[1-9][0-9]{2}(?![0-9])")
_ITEM = re.compile(r'"[^"]*"|[^, ]+')
_SIGN = re.compile(r"[-+*/^(−–×·÷]|\b(?:not|and|or|if|mod)\b", re.IGNORECASE)
_OPERATOR = re.compile(r"[+*^×·÷<>]|[-−–/](?![0-9])|\b(?:not|and|or|if|mod)\b", re.IGNORECASE)

_KEYWORDS = "players chooses picks secretly learns gets pays from then also otherwise because unknown repeat zero-sum"
_EXPECTED = {"COLON": "a colon", "CLOSE": "a closing bracket", "_ELSE": '"else"', "WORD": "a name or a number"}
_HINTS = (  # the words before the fault, a line break, and the words from it on
    (r'\n["“”„][^"“”]*$', "Close the quotes."),
    (r"[0-9],\n0[0-9]|gets? .*[0-9],\n[0-9]{3}", "Write numbers without commas between the thousands."),
    (r"^player \n\w+,", 'Did you mean "players"?'),
    (r"\n;", "Put a comma between two payoffs, and each statement on a line of its own."),
    (r"[<>≤≥][^:]*\n[<>≤≥]", "Join two comparisons with `and`, as in: 1 < x and x < 3"),
    (r"[0-9] ?\n(?:\.\.|…)", "Write a range as: 1 to 5"),
    (r"[^\W\d]\n\(", "The functions are abs, floor, ceil, min, max, count and total. Write * to multiply."),
    (r"[0-9)]\n[^\W\d]|[0-9)]\s*\n\(", "Write * to multiply, as in 2 * x."),
    (r"\bif\b[^:]*\n(?:is|chooses?|picks?|plays?)\b", "Test a choice with =, as in: if Ann = Top: 3, 1"),
    (r"[-=]\n>", "Put a colon between an outcome and its payoffs: Top, Left: 3, 1"),
    (r"^then\n$", "Put `then` on the same line as the choice: then Bob chooses Left, Right"),
    (r"\n\.\s*$", "Leave out the full stop."),
    (r"\band \S+ \n(?:get|pay)", "Put a comma, not `and`, between two players' payoffs."),
    (r"^(?:also |then )?if [^:]*\n[^:]*$", "Put a colon after the test: if Ann = Top: 3, 1"),
    (r"\bpays? .*\n(?:[0-9]|$)", "Write a transfer as: Ann pays Bob 3. Write a cost as: Ann gets -3"),
    (r"\n(?:wins?|loses?|earns?|receives?|gains?)\b", "Write a payoff as: Ann gets 3, Bob gets -3"),
    (r"[0-9] \n[0-9]", "Put a comma between two numbers. Write a mixed number as 3/2."),
    (r"[0-9] \n[^\W\d]", 'Write the number alone. A unit has a line of its own: unit "years"'),
    (r"\w ?\n['’&.]?\w", 'A name with spaces or signs goes in double quotes, as in "Firm A".'),
)


def is_script(text: str) -> bool:
    """Whether the text is meant as a script, with or without errors.

    A first line such as `players Ann, Bob` settles it. A story can start `Players: Ann, Bob` too, so after any
    other first line about players, the next lines must show that they are statements.
    """
    lines = (line for line, _ in _lines(text))
    first = next(lines, "")
    if not re.match(r"players\b", first, re.IGNORECASE):
        return False
    if _ROSTER.fullmatch(first):
        return True
    rest = list(islice(lines, 40))
    kinds = {line: _kind(line) for line in rest if not line.startswith("|")}
    choices = [line for line, kind in kinds.items() if kind is Choose]
    faulty = sum(kind is None for kind in kinds.values())
    if not faulty:
        has_table = len(kinds) < len(rest)
        return bool(choices) or (has_table and (Setting in kinds.values() or first.startswith("players")))
    unlike_english = any(" or " not in line and ("," in line or " from " in line) for line in choices)
    return unlike_english and 2 * faulty <= len(kinds) + 1


def _kind(line: str) -> type | None:
    try:
        return type(_statement(line[:2_000]))
    except Fault:
        return None


def parse(text: str, faults: Faults) -> Script:
    lines = list(islice(_lines(text), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise too_large("The script", MAX_LINES, "lines", (0, len(text)))
    if len(text) > MAX_OPERATORS:
        _require_short("\n".join(_bare(line) for line, _ in lines), (0, len(text)))
    script: Script = []
    in_table = False
    for line, place in faults.until_full(lines):
        try:
            script.append((_table_line(line, in_table) if line.startswith("|") else _statement(line), place))
        except Fault as fault:
            faults.add(Fault(fault.code, fault.message, place.of(fault.span), fault.suggestion))
        in_table = line.startswith("|")
    return script


def _bare(line: str) -> str:
    return re.sub(f'{_QUOTED}|[#"“”„].*', "", line)


def _require_short(bare: str, span: Span) -> None:
    if bare.count("|") > limits.MAX_CELLS + 5 * limits.MAX_STRATEGIES:
        raise too_large("The table", limits.MAX_CELLS, "cells", span)
    if next(islice(_OPERATOR.finditer(bare), MAX_OPERATORS, None), None):
        raise too_large("The script", MAX_OPERATORS, "operators", span)


def _lines(text: str) -> Iterator[tuple[str, Place]]:
    for match in _LINE.finditer(text):
        if not _NO_STATEMENT.match(line := match[0].rstrip()):
            yield line, Place(match.start(), match.start() + len(line))


def _statement(line: str) -> Statement:
    if len(line) > MAX_SIGNS:
        _require_simple(line)
    if _THOUSANDS.search(line):
        _require_one_meaning(line)
    if plain := _PLAIN.fullmatch(line):  # most lines of a large script, which need no grammar
        path, payoffs = (tuple(map(_item, _ITEM.finditer(line, *plain.span(part)))) for part in (1, 2))
        return Rule(tuple(map(Clause, payoffs)), path=path)
    return _parsed(line) if len(line) > MAX_SIGNS else _short_statement(line)


def _require_simple(line: str) -> None:
    bare = _bare(line)
    if bare.count(",") > limits.MAX_TREE_NODES:
        raise too_large("A list", limits.MAX_TREE_NODES, "items", (0, len(line)))
    if bare.count("(") > MAX_SIGNS or any(len(_SIGN.findall(part)) > MAX_SIGNS for part in bare.split(",")):
        raise too_large("An expression", MAX_SIGNS, "signs", (0, len(line)))


def _require_one_meaning(line: str) -> None:
    """In a list that is otherwise spaced, 1,500 would silently be two numbers."""
    for part in re.finditer("[^:]+", re.sub(f"{_QUOTED}|#.*", lambda words: "_" * len(words[0]), line)):
        if (found := _THOUSANDS.search(part.string, *part.span())) and re.search(r", | (?:to|or) ", part[0]):
            suggestion = "Write numbers without commas between the thousands, and put a space after a comma in a list."
            raise Fault("ambiguous", f"{found[0]} could be one number or two.", found.span(), suggestion)


def _item(item: re.Match[str]) -> Name | Number:
    text = item[0]
    if text[0] == '"':
        return Name(text[1:-1], item.span(), quoted=True)
    return Name(text, item.span()) if text[0].isalpha() else number_at(text, item.span())


def _parsed(line: str) -> Statement:
    try:
        return cast(Statement, parser().parse(line))
    except (UnexpectedCharacters, UnexpectedToken) as error:
        raise _syntax_fault(line, error) from None


_short_statement = lru_cache(maxsize=4096)(_parsed)  # a reader compiles many scripts that share most of their lines


def _syntax_fault(line: str, error: UnexpectedCharacters | UnexpectedToken) -> Fault:
    ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    at = len(line) if ended else error.pos_in_stream or 0
    around = f"{line[max(at - 200, 0) : at]}\n{line[at : at + 200]}"
    word = re.compile(r"\w{1,40}|.|").match(line, at)
    assert word
    for typed in (word[0], *re.findall(r"^[\w-]{1,40}", line)):
        close = get_close_matches(typed.lower(), _KEYWORDS.split(), n=1, cutoff=0.75)
        if close and typed.lower() not in (close[0], close[0][:-1]):
            start = at if typed == word[0] else 0
            return Fault(
                "unread", f'"{typed}" is not a keyword.', (start, start + len(typed)), f'Did you mean "{close[0]}"?'
            )
    allowed = error.expected if isinstance(error, UnexpectedToken) else error.allowed
    wanted = next((f"Put {words} here." for kind, words in _EXPECTED.items() if kind in (allowed or ())), None)
    hints = (hint for pattern, hint in _HINTS if re.search(pattern, around, re.IGNORECASE))
    suggestion = next(hints, wanted or "Write one statement a line, such as: Top, Left: 3, 1")
    if ended:
        return Fault("unread", "The line ends too soon.", (error.pos_in_stream or 0, at), suggestion)
    return Fault("unread", f'"{word[0]}" does not fit here.', word.span(), suggestion)


def _table_line(line: str, in_table: bool) -> Header | Row:
    if _bare(line).count("|") > limits.MAX_STRATEGIES + 2:
        raise too_large("A row", limits.MAX_STRATEGIES, "cells", (0, len(line)))
    cells = [(cell[1].rstrip(), cell.start(1)) for cell in _CELL.finditer(line)]
    if len(cells) > 1 and cells[-1][0][:1] in ("", "#"):
        cells.pop()
    if not in_table or not cells[0][0]:
        return Header(tuple(_label(*cell) for cell in cells[1:]))
    return Row(_label(*cells[0]), tuple(_cell(*cell) for cell in cells[1:]))


def _label(text: str, start: int) -> Name:
    """The bars end a name, so it needs no quotes."""
    quoted = bool(re.fullmatch(_QUOTED, text))
    return Name(unquoted(text) if quoted else " ".join(text.split()), (start, start + len(text)), quoted)


@lru_cache(maxsize=4096)
def _plain_cell(text: str) -> Rule:
    return Rule(tuple(Clause(number_at(item[0], item.span())) for item in _ITEM.finditer(text)))


def _cell(text: str, start: int) -> tuple[Rule, Span]:
    """A cell's payoffs, with spans that count from the start of the cell."""
    span = start, start + len(text)
    try:
        if _ONE_OR_TWO.fullmatch(text):  # most cells of a large table
            return _plain_cell(text), span
        rule = _statement(text or "?")
    except Fault as fault:
        raise Fault(fault.code, fault.message, Place(*span).of(fault.span), fault.suggestion) from None
    if not isinstance(rule, Rule) or rule.path or rule.test or rule.kind != "plain":
        raise Fault("unread", "A cell holds payoffs only.", span, "Write it like: 3, 1")
    return rule, span
