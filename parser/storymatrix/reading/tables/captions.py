"""Players' names that are printed around a table, and the side that their place shows."""

import re
from collections.abc import Sequence
from itertools import takewhile

from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.names import ROLE_NAME, distinct, is_short_for, titled
from storymatrix.reading.tables.phrases import Phrase, is_caption, is_player
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.words import CHOICE, pattern
from storymatrix.result import Span

_ENDS_A_CLAUSE = pattern(
    r"\b(?:to|for|of|and|(?<!given )(?<!ented )(?<!ibed )(?<!shown )by|against|with|between|from|that|what)"
    r"\s+(?:the )?$"
)
_OPENS_A_CLAUSE = pattern(
    r"(?:'s)? (?:<gains>|<loses>|<function>|(?-i:[a-z]+ [a-z]+ [a-z])|(?:<chooses>|is) (?:the|a|first)\b"
    r"|(?:\w+ )?(?:<gain>|<loss>))"
)
_SEAT = pattern(r"\b(?:rows?|columns?|key|format|legend)(?: player)? ?[:=] ?$")
_TITLE = pattern(r"(?:<gain>|<loss>)(?: (?:is|are|being|below))?$")
_AROUND_A_NAME = pattern(r"(?: <choice>|^<choice>(?: of| for)?|^the)(?!\S)")
_POSSESSIVE = re.compile(r"'[sS]?(?: \w+){0,2}$")
_ACTS = re.compile(r"([A-Z]\w*(?: [A-Z0-9]\w*)?) ([a-z]+s)(?: [a-z]+){0,2}")
"""Like "Ann throws"."""
_SHOP = pattern(r"\b(\w{1,20})'s (?!<choice>|<measure>|<gain>|<loss>|<setting>)(?-i:([A-Z][a-z]\w*))")
_NOT_A_NAME = pattern(
    r"<function>|<table>|<caption>|<measure>|<ask>(?= (?![AB12]$))|\b(?:games?|dilemma|zero-sum)\b"
    r"|^(?:[\W\d]*|<kind>|<money>)$|^Q\.?[0-9]"
    r"|^(?:row|col(?:umn)?) (?:[0-9]|head|label|name)"
)


class Captions:
    def __init__(self, grid: Grid, text: str, named: Sequence[str]) -> None:
        self._grid, self._text = grid, text
        self.spans: list[Span] = []
        self.row, self.column = _taken_off_labels(grid.headings.rows, grid.headings.columns, text, named)
        self.loose: list[str] = []
        """Names whose place shows no side."""
        headings = grid.headings
        downwards = len(headings.beside) > 2 and all(len(spoken(phrase)) == 1 for phrase in headings.beside)
        beside = [] if downwards else self._names(headings.beside, sure=True)
        alone = len(headings.below) == 1 and not (beside or downwards)
        below = self._names(headings.below, sure=False) if alone else []
        corner = self._names(headings.corner[-4:], sure=len(headings.corner) < 3)
        above = self._names(headings.above[-2:], sure=False)
        if not above and (len(beside + corner + below) == 1 or self._is_centred(headings.above[-1:])):
            above = self._names(headings.above[-1:], sure=True)
        self.row += beside or below
        taken = {name.lower() for name in self.row}
        above, corner = ([name for name in side if name.lower() not in taken] for side in (above, corner))
        if len(above) == len(corner) == 1 and above != corner and not self.row:
            self.row, self.column = corner, above
        elif self.row or (len(above) == 1 and not corner):
            self.column += [*above, *corner][::-1]
        elif len(above) == 2 and not corner and _are_side_by_side(headings.above[-2:], text):
            self.row, self.column = above[:1], above[1:]
        else:
            self.loose = [*above, *corner][-2:]

    def _names(self, phrases: Sequence[Phrase], sure: bool) -> list[str]:
        """Where it is not `sure` that only a caption would stand, a name must also occur in the prose."""
        found = []
        named = [phrase for phrase in phrases if not spoken(phrase).islower()]
        for phrase in [phrase for phrase in phrases if is_caption(phrase)] or named or phrases:
            words = spoken(phrase).strip("/\\ ") or "/"
            parts = [_name(part, self._text) for part in re.split(r" ?(?:[/\\]|\bvs\b\.?) ?", words) if part]
            parts = [titled(words)] if parts == [""] and len(phrase) == 1 and phrase[0].names else parts
            if not parts or not all(parts) or self._is_prose(phrase):
                continue
            once = sum(spoken(other) == words for other in phrases[:9]) < 2 or self._is_merged_cell(words)
            if len(parts) == 2 or words[-1] in "↓→":
                sides = (self.column, self.row) if "→" in words.split("/")[0] else (self.row, self.column)
                for side, part in zip(sides, parts, strict=False):
                    side.append(part)
            elif phrase[-1].text in "/\\" and phrase is not phrases[-1]:
                self.row.append(parts[0])
            elif is_player(phrase) or (once and (sure or self._is_mentioned(parts[0], phrase))):
                found.append(parts[0])
            else:
                continue
            self.spans.append((phrase[0].start, phrase[-1].end))
        return distinct(found)

    def _is_centred(self, phrases: Sequence[Phrase]) -> bool:
        """Whether a short phrase stands alone and indented, as a name over the columns does."""
        lines = (self._text[max(p[0].start - 6, 0) : p[-1].end + 1] for p in phrases if len(p) < 3)
        return any(re.fullmatch(r"[ \t]{6}[A-Z].*\n", line) for line in lines)

    def _is_merged_cell(self, words: str) -> bool:
        """A name over several columns or beside several rows is repeated when its cell is unmerged."""
        headings = self._grid.headings
        sides = headings.above, headings.beside
        return words[0].isupper() and all(len(side) > 1 and spoken(side[-1]) == spoken(side[-2]) for side in sides)

    def _is_prose(self, phrase: Phrase) -> bool:
        start, end, table = phrase[0].start, phrase[-1].end, self._grid.start
        before = self._text[max(start - 16, 0) : start]
        in_sentence = start < table and (_ENDS_A_CLAUSE.search(before) or _OPENS_A_CLAUSE.match(self._text, end, table))
        in_sentence = in_sentence or _SEAT.search(before)
        return bool(in_sentence or _TITLE.search(spoken(phrase)))

    def _is_mentioned(self, name: str, phrase: Phrase) -> bool:
        start, end = min(self._grid.start, phrase[0].start), max(self._grid.end, phrase[-1].end)
        return name.lower() in (self._text[max(start - 3000, 0) : start] + self._text[end : end + 3000]).lower()


def _are_side_by_side(phrases: Sequence[Phrase], text: str) -> bool:
    """Whether two headings have a line to themselves, one over the row labels and one over the entries."""
    line = text[text.rfind("\n", 0, phrases[0][0].start) + 1 :].partition("\n")[0]
    cells = re.split(r" *[|\t][ |\t]*| {2,}", line.strip(" |\t"))
    return len(cells) == 2 and cells == [spoken(phrase) for phrase in phrases]


def _name(words: str, text: str) -> str:
    """ "Ann's Location" is about Ann, who is spoken of elsewhere; "Marco's Pizza" is a name."""
    name = _AROUND_A_NAME.sub("", words.strip("↓→ ")).strip(" -*")
    shop = _SHOP.search(name)
    if not shop or ROLE_NAME.match(name) or re.search(rf"\b{shop[1]}\b(?!'s)", text[:3000]):
        name = _POSSESSIVE.sub("", name)
    if (acts := _ACTS.fullmatch(name)) and re.search(
        rf"\b{re.escape(acts[1])}\b(?! {acts[2]}|  | ?[|\t\n])", text[:3000]
    ):
        name = acts[1]
    name = _unspaced(name, text)
    plain = (len(name) == 1 and name.isalpha()) or ROLE_NAME.fullmatch(name) or not _NOT_A_NAME.search(name)
    return titled(name) if plain and len(name.split()) < 5 else ""


def _unspaced(name: str, text: str) -> str:
    """The "A N N" of a heading is the Ann of the prose."""
    spelled = re.fullmatch(r"\w(?: \w){2,}", name) and re.search(rf"(?i)\b{name.replace(' ', '')}\b", text[:3000])
    return spelled[0] if spelled else name


def _taken_off_labels(
    rows: list[Phrase], columns: list[Phrase], text: str, named: Sequence[str]
) -> tuple[list[str], list[str]]:
    """Take "A plays" off the rows and "B plays" off the columns, and give the names."""
    leads = [_shared_words(labels) for labels in (rows, columns)]
    names = [_name(spoken([word for word in lead if not word.text.islower()]), text) for lead in leads]
    strangers = named and not any(is_short_for(a, b) or is_short_for(b, a) for a in names for b in named)
    if not all(names) or names[0] == names[1] or strangers:
        return [], []
    # "Route 1", "Route 2" against "Plan 1", "Plan 2" name no player.
    if (
        all(len(label[-1].text) < 3 and len(label) == len(leads[0]) + 1 for label in rows)
        and not leads[0][-1].text.islower()
    ):
        return [], []
    for labels, lead in zip((rows, columns), leads, strict=True):
        size = len(list(takewhile(lambda word: not word.text.islower() or CHOICE.fullmatch(word.text), lead)))
        labels[:] = [label[size:] for label in labels]
    return names[:1], names[1:]


def _shared_words(labels: list[Phrase]) -> Phrase:
    size = 0
    while labels and all(len(label) > size + 1 and label[size].text == labels[0][size].text for label in labels):
        size += 1
    return labels[0][:size] if labels else []
