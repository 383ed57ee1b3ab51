"""Join numbers into pairs, and into the labels and names that they are part of."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from storymatrix.reading.tables.amounts import UNKNOWN, Amount, amount
from storymatrix.reading.tables.tokens import EITHER_WAY, Token, as_thousands, as_word, is_single, may_be_thousands
from storymatrix.reading.tables.words import CHOICE, FUNCTION, pattern

_NUMBERED = pattern("<role>|(?P<any><caption>)")
_LABEL_START = pattern(r"(?:[|\t,\n] ?|  )(?!<function>)[A-Z][\w-]* $", 0)
_NUMBERED_CELL = re.compile(r"(?:(?<![^\n|\t])|(?<=[ |] ))([A-Z][A-Za-z]{0,15}\.?) ([0-9]{1,4})(?= ?[|\t\n]|  )")
_WIDE_CELLS = re.compile(r"(?:(?: ?[|\t]|  )[ |\t]*+[-−+($£€₹]*[0-9]\S*(?:(?<=,) \S+)?){2}")


def entries(tokens: list[Token], text: str) -> list[Token]:
    lines = [list(line) for _, line in groupby(_counted_things(tokens), lambda token: token.kind == "line")]
    if _slashes_make_pairs(tokens):
        lines = [[_unslashed(token) for token in line] for line in lines]
    decimal = _has_decimal_commas(text)
    result: list[Token] = []
    for line in lines:
        if sum(token.kind == "entry" for token in line) > 1:
            line = _semicolons(list(_commas(_slashed_rows(line), text, decimal)), text)
        result += (replace(t, amounts=(UNKNOWN,)) if decimal and EITHER_WAY.fullmatch(t.text) else t for t in line)
    return _numbered_names(_numbered_cells(list(_bracketed(result, text)), text))


def _joined(first: Token, last: Token, text: str, amounts: tuple[Amount, ...] = ()) -> Token:
    return Token("entry" if amounts else "word", text[first.start : last.end], first.start, last.end, amounts)


def _counted_things(tokens: list[Token]) -> list[Token]:
    """A word that keeps following numbers is their unit ("5 votes"), or makes labels of them ("2 fingers")."""
    places = defaultdict(list)
    for k, (number, word) in enumerate(pairwise(tokens)):
        if is_single(number) and word.kind == "word" and word.text.islower() and word.start == number.end + 1:
            places[word.text.removesuffix("s")].append(k)
    result: list[Token | None] = list(tokens)
    for thing, found in places.items():
        if len(found) < 4 or FUNCTION.fullmatch(thing):
            continue
        following = [
            next((j for j in range(k + 2, min(k + 5, len(tokens))) if tokens[j].kind not in ("bar", "comma")), k)
            for k in found
        ]
        counted = set(found)
        labels = sum(tokens[j].kind == "entry" and j not in counted for j in following) > 1
        if labels or sum(j in counted and j != k for k, j in zip(found, following, strict=True)) > 1:
            for k in found:
                number, unit = tokens[k : k + 2]
                whole = replace(number, text=f"{number.text} {unit.text}", end=unit.end)
                result[k : k + 2] = as_word(whole) if labels else whole, None
    return [token for token in result if token]


def _slashed_rows(line: list[Token]) -> list[Token]:
    """The slash of "1 2 / 3 4" ends a row."""
    first = next((k for k, token in enumerate(line) if token.text == "/"), 0)
    ends_row = first > 1 and all(map(is_single, line[first - 2 : first])) and line[first - 1].end < line[first].start
    return [replace(token, kind="semi") if token.text == "/" else token for token in line] if ends_row else line


def _has_decimal_commas(text: str) -> bool:
    """Semicolons separate cells such as 1,5 from whole numbers, which a table of pairs would not have."""
    cells = re.findall(r"(?<=;) ?[-−]?[0-9]+(,[0-9]+)? ?(?=[;\n]|$)", text)
    return len(cells) >= 4 and any(cells) and not all(cells)


def _commas(line: list[Token], text: str, decimal: bool) -> Iterator[Token]:
    """Two numbers around a comma are a pair; three or more are a list, of numbers or of tight pairs."""
    k = 0
    while k < len(line):
        chain, end = [line[k]], k + 1
        while is_single(line[k]) and (step := _next_in_chain(line, end)):
            chain.append(line[end + step - 1])
            end += step
        tight = [b.start - a.end == 1 for a, b in pairwise(chain)]
        # In "Up,3,4" the commas separate cells.
        in_csv = k > 0 and line[k - 1].kind == "comma" and text[line[k].start - 1] == ","
        if len(chain) == 2 and not in_csv:
            pair = _joined(chain[0], chain[1], text, chain[0].amounts + chain[1].amounts)
            if decimal and re.fullmatch(r"[-−]?[0-9]+,[0-9]+", pair.text):
                pair.amounts = (amount(pair.text.replace(",", ".")),)
            yield pair
        elif len(chain) > 2 and any(tight) and not all(tight) and not any(map(all, pairwise(tight))):
            yield from _tight_groups(chain, text)
        else:
            yield from chain
        k = end


def _next_in_chain(line: list[Token], k: int) -> int:
    """How many tokens from k lead through a comma or slash to the next number; 0 if none do."""
    ahead = line[k : k + 3]
    if len(ahead) < 2 or not (ahead[0].kind == "comma" or (ahead[0].kind == "word" and ahead[0].text in "/\\")):
        return 0
    if is_single(ahead[1]):
        return 2 if ahead[1].start - line[k - 1].end <= 3 else 0
    return 3 if len(ahead) == 3 and ahead[1].text == "  " and is_single(ahead[2]) else 0


def _tight_groups(chain: list[Token], text: str) -> list[Token]:
    """ "3,3, 0,5" is two pairs, but "1,500, 2,500" and "900, 1,200" are one."""
    groups: list[Token] = []
    for token in chain:
        if groups and token.start - groups[-1].end == 1:
            token = _joined(groups[-1], token, text, groups.pop().amounts + token.amounts)
        groups.append(token)
    if not all(is_single(group) or may_be_thousands(group) for group in groups):
        return groups if not any(map(is_single, groups)) else chain
    groups = [as_thousands(group) for group in groups]
    return [_joined(groups[0], groups[1], text, groups[0].amounts + groups[1].amounts)] if len(groups) == 2 else groups


def _semicolons(line: list[Token], text: str) -> list[Token]:
    """Semicolons join pairs in "3;3 0;5", separate cells in "Up;3;4" and end rows in "1 2; 3 4"."""
    if not any(token.kind == "semi" for token in line):
        return line
    counts = [0]
    for token in line:
        if token.kind == "semi":
            counts.append(0)
        counts[-1] += token.kind == "entry"
    bracketed = re.search(r"\([^();]+;[^();]+\)[^;]+;", text[line[0].start : line[-1].end])
    if len(counts) > 2 and (bracketed or counts == [1, *[2] * (len(counts) - 2), 1]):
        result: list[Token] = []
        for token in line:
            if is_single(token) and len(result) > 1 and result[-1].kind == "semi" and is_single(result[-2]):
                first = result[-2]
                del result[-2:]
                token = _joined(first, token, text, first.amounts + token.amounts)
            result.append(token)
        return result
    return [replace(t, kind="bar") if t.kind == "semi" and max(counts) < 2 else t for t in line]


def _slashes_make_pairs(tokens: list[Token]) -> bool:
    """Nobody writes the fractions 3/3, 0/5 and 5/1."""
    slashed = [token.text for token in tokens if token.kind == "entry" and "/" in token.text]
    return len(slashed) > 1 and any(re.fullmatch(r"[-−]?(?:0/.*|.*/[01]|([0-9]+)/\1)", text) for text in slashed)


def _unslashed(token: Token) -> Token:
    halves = token.text.rstrip("*.").split("/")
    return replace(token, amounts=tuple(map(amount, halves))) if is_single(token) and len(halves) == 2 else token


def _bracketed(tokens: list[Token], text: str) -> Iterator[Token]:
    """A pair takes in its brackets, and a number that is bracketed alone loses them to a word."""
    k = 0
    while k < len(tokens):
        token, ahead = tokens[k], tokens[k + 1 : k + 5]
        size = next((n for n, t in enumerate(ahead) if t.kind == "close"), 0) if token.kind == "open" else 0
        inside = [t for t in ahead[:size] if t.kind not in ("bar", "line", "comma")]
        amounts = tuple(a for t in inside for a in t.amounts)
        if len(amounts) == 2 and all(t.amounts for t in inside) and (len(inside) == 1 or token.text == "("):
            token = _joined(token, ahead[size], text, amounts)
            k += size + 1
        elif size == 1 and len(amounts) == 1:
            token = _joined(token, ahead[size], text)
            k += size + 1
        yield token
        k += 1


def _numbered_cells(tokens: list[Token], text: str) -> list[Token]:
    """ "Gate 7" and "Gate 4" are labels, where each fills a cell and they are neighbours in a line or a column."""
    found = list(_NUMBERED_CELL.finditer(text))
    pairs = [(a, b) for a, b in pairwise(found) if a[1] == b[1] and a[2] != b[2]]
    starts = {each.start(2) for a, b in pairs if _are_neighbours(a, b, text) for each in (a, b)}
    return [as_word(token) if token.start in starts and is_single(token) else token for token in tokens]


def _are_neighbours(a: re.Match[str], b: re.Match[str], text: str) -> bool:
    between = text[a.end() : b.start()]
    return not between.strip(" \t|") or (between.count("\n") == 1 and bool(_WIDE_CELLS.match(between)))


def _numbered_names(tokens: list[Token]) -> list[Token]:
    """The 2 of "Player 2" is no payoff; nor is that of "Plan 2", where there is also a "Plan 1"."""
    numbered = []
    seen = defaultdict(set)
    unnumbered: Counter[str] = Counter()
    for k, (word, number) in enumerate(pairwise(tokens)):
        if word.kind == "word" and word.text.isalpha():
            if number.start == word.end + 1 and number.text.isdigit():
                numbered.append(k)
                seen[word.text].add(number.text)
            elif number.kind != "entry":
                unnumbered[word.text] += 1
    result = list(tokens)
    for k in numbered:
        noun, digits = tokens[k].text, tokens[k + 1].text
        # "High Price" and "Low Price" may happen to lead rows that begin with 1 and 2.
        counts = {"1", "2"} <= seen[noun] and (unnumbered[noun] < 2 or len(noun) < 2 or CHOICE.fullmatch(noun))
        counts = counts and tokens[k + 1].kind == "entry" and (digits == "1" or str(int(digits) - 1) in seen[noun])
        name = _NUMBERED.fullmatch(noun)
        alone = not any(token.kind == "entry" for token in tokens[k + 2 : k + 3])
        if counts or (name and (alone if name["any"] else digits in ("1", "2"))):
            result[k + 1] = as_word(tokens[k + 1])
    return result


def _ends_label(word: Token, text: str) -> bool:
    """Like the "defense" of the column "Run defense", in a game against the Defense."""
    cell = _LABEL_START.search(text, max(word.start - 30, 0), word.start)
    return word.text.islower() and bool(cell) and bool(re.match(r" ?[|\t,\n]|  ", text[word.end : word.end + 2]))


def with_players(tokens: list[Token], text: str, names: Sequence[str]) -> list[Token]:
    """Make each mention of a player's name one word."""
    if not names:
        return tokens
    # A letter may as well be a strategy, except as in "A: Up".
    forms = (f"(?i:{re.escape(name)})" if len(name) > 2 else rf"{re.escape(name)}(?=: [^\W\d])" for name in names)
    ends = dict(match.span() for match in re.finditer(rf"\b(?:{'|'.join(forms)})(?i:'s)?(?![\w-])", text))
    result: list[Token] = []
    for token in tokens:
        if result and result[-1].names and result[-1].kind == "word" and token.end <= result[-1].end:
            continue
        if token.kind == "word" and (end := ends.get(token.start, 0)) >= token.end and not _ends_label(token, text):
            token = Token("word", text[token.start : end], token.start, end, names=(text[token.start : end],))
        elif is_single(token) and len(result) > 1 and result[-2].names and result[-1].kind == "colon":
            # The price in "Ann: $5 |" is a label.
            token = as_word(token) if re.match(r" ?[|\t\n]|  ", text[token.end : token.end + 2]) else token
        result.append(token)
    return result
