"""Who chooses the rows and who the columns: by captions, by the labels' initials, and by the prose."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from storymatrix.reading.result import Span
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.headings import Phrase, is_player
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.words import pattern

ROW, COLUMN = "①", "②"
"""What stands for each player in a sentence once the names are found."""
UNNAMED = ("Row player", "Column player")

_ID = r"(?:[A-Z]|[12]|II|[Oo]ne|[Tt]wo)"
_WORD = r"(?!<function>|<ask>|<table>|<game>|Two\b|Both\b|Suppose\b|Consider\b|Let\b)[A-Z][\w&-]{0,20}"
_NAME = rf"(?:<role> {_ID}\b|{_WORD}(?: (?:{_WORD}|[12]\b)){{0,2}})"
_GLOSS = r"(?: \([^()]{1,30}\))?"
_BOTH = rf"(?P<a>{_NAME}){_GLOSS},? (?:and|&|vs\.?|versus) (?:[Tt]he )?(?P<b>{_NAME}){_GLOSS}"
_COMMON = r"[a-z]{3,15}(?: [a-z]{3,15})??"
_ACT = r"(?:are|is|play\w*|compet\w+|each|both|must|have|choose|decide|can|simultaneously|sell|face|[a-z]+ly)\b"
_INTRODUCTIONS = [
    pattern(rf"(?P<role><role>)(?<=[sS]),? \(?(?P<a>{_ID}) (?:and|&) (?P<b>{_ID})\b", 0),
    pattern(rf"(?:\b[Tt]wo (?:[\w-]+ ){{0,3}}?\w+s\b[,:]? \(?-? ?|<role>,? )(?:namely |called |named )?{_BOTH}", 0),
    pattern(rf"(?<![\w-]){_BOTH},? {_ACT}", 0),
    pattern(rf"(?:game|contest|competition|played) (?:between|by) (?:the )?{_BOTH}", 0),
    pattern(rf"(?<![\w-])(?P<a>{_NAME}) (?:[a-z-]+ ){{1,5}}(?:against|with) (?P<b>{_NAME})", 0),
    pattern(
        rf"(?:\bbetween (?:an?|the)|\b(?:An?|The)) (?P<a>{_COMMON}) and (?:an?|the|its|his|her) (?P<b>{_COMMON})(?: {_ACT}|[.,:])",
        0,
    ),
]
_ROLE_NAME = pattern(rf"<role> {_ID}\b", 0)
_CHOICE = pattern(r"(?:'s?(?: \w+)?| <choice>|^<choice>(?: of| for)?|^the)(?!\S)")
_NOT_A_NAME = pattern(
    r"<function>|<table>|<caption>|<measure>|<ask>(?= )|\b(?:game|dilemma|pay|sum)|^[^A-Za-z]*$|^Q\.?[0-9]"
)
_IN_A_SENTENCE = pattern(r"\b(?:to|for|of|and|by|against|with|between|from|that|what)\s+(?:the )?$")
_FIRST = re.compile(r"(?i)(?:^|\W|(?<=[a-z])(?=1))(?:A|1|I|one|X|P|R|row)$")
_SECOND = re.compile(r"(?i)(?:^|\W|(?<=[a-z])(?=2))(?:B|2|II|two|Y|Q|C|column)$")
_GENERIC = (
    r"row(?:'s)? player|player (?:on|choosing|who (?:chooses|picks)) (?:the |a )?rows?|first player|(?-i:Row)(?! ?(?:[0-9]|min))",
    r"col(?:umn)?(?:'s)? player|player (?:on|choosing|who (?:chooses|picks)) (?:the |a )?columns?|second player|(?-i:Column)(?! ?(?:[0-9]|max))",
)
_UNNAMED_AS = (r"player (?:1|one|(?-i:I|A))|(?-i:P1)", r"player (?:2|two|(?-i:II|B))|(?-i:P2|B)")
_SEATED = pattern(
    r"([①②])(?:'s \w+)?,? \(?(?:(?:is|as|being|are|who|chooses?|picks?|plays?|selects?|controls?|has|takes?|choosing|on|in|"
    r"along|listed|shown|the|a|one|of|between|among) ){0,5}(row|column)(?:s\b| player|\)|(?=[.,;]| and))"
)
_SEAT_OF = pattern(
    r"\b(row|column)(?: player|s),? \(?(?:(?:is|are|represent|show|belong|correspond|to|for|of|the|<choice>) ){0,5}([①②])"
)


@dataclass(frozen=True)
class Seats:
    names: tuple[str, str]
    captions: tuple[Span, ...] = ()
    guessed: bool = False
    """Nothing shows which of the two has the rows."""

    def swapped(self) -> "Seats":
        return Seats((self.names[1], self.names[0]), self.captions, self.guessed)

    def marked(self, sentence: str, generic: bool = True) -> str:
        """The sentence with ROW and COLUMN in place of the players."""
        forms = [_aliases(self.names[k], self.names[1 - k]) for k in (0, 1)]
        for k in (0, 1):
            forms[k] += [_GENERIC[k]] * generic + [_UNNAMED_AS[k]] * (self.names[k] in UNNAMED)
        either = "|".join(f"({'|'.join(aliases) or '(?!)'})" for aliases in forms)
        marked = re.sub(rf"(?i)(?<!\w)(?:the )?(?:{either})(?![\w-])", lambda m: ROW if m[1] else COLUMN, sentence)
        return re.sub(r"([①②])(?:,? \(? ?\1 ?\)?)+", r"\1", marked)


def _aliases(name: str, rival: str) -> list[str]:
    if name in UNNAMED:
        return []
    own = [word for word in name.split() if word.lower() not in rival.lower().split()]
    forms = [re.escape(name)] if len(name) > 2 else []
    for word in own:
        if word.isdigit():
            forms += [rf"(?:player |firm |P){word}"]
        elif len(word) > 2:
            forms += [re.escape(word)]
        else:
            forms += [rf"(?:player|firm|company|team) {re.escape(word)}", rf"(?-i:{re.escape(word)})"]
    return forms


def named_players(text: str) -> tuple[str, ...]:
    """The two players that the prose introduces, in its order; or none."""
    text = " ".join(text[:3000].split())
    for k, introduction in enumerate(_INTRODUCTIONS):
        if k == 4 and len(roles := _distinct(match[0] for match in _ROLE_NAME.finditer(text))) == 2:
            return tuple(sorted(map(_titled, roles), key=lambda name: bool(_SECOND.search(name))))
        if (match := introduction.search(text)) and match["a"] != match["b"]:
            role = "" if k else re.sub(r"(?i)ies$", "y", match["role"]).rstrip("sS") + " "
            return _titled(role + match["a"]), _titled(role + match["b"])
    return ()


def _distinct(names: Iterable[str]) -> list[str]:
    return list({name.lower(): name for name in reversed(list(names))}.values())[::-1]


def _titled(name: str) -> str:
    return name[:1].upper() + name[1:]


def seats(grid: Grid, text: str, named: Sequence[str]) -> Seats:
    found, spans = _captions(grid, text, named)
    row, column, loose = found["row"], found["column"], found["loose"]
    for side, labels in ((row, grid.headings.rows), (column, grid.headings.columns)):
        side[:0] = _common_lead(labels, [*named, *grid.cells[0][0].names])
    names = _distinct([*row[:1], *column[:1], *loose, *column[1:], *row[1:]])
    names = [next((full for full in named if is_short_for(name, full)), name) for name in names]
    for other in (*named, *grid.cells[0][0].names):
        if len(names) < 2 and not any(is_short_for(other, name) or is_short_for(name, other) for name in names):
            names.append(other)
    initials = [_initial(labels) for labels in (grid.headings.rows, grid.headings.columns)]
    if not names and all(initials) and initials[0] != initials[1] and initials != ["R", "C"]:
        return Seats((initials[0], initials[1]))
    names = _distinct(names)[:2]
    if not names:
        return Seats(UNNAMED)
    pair = Seats((names[0], names[1] if len(names) > 1 else UNNAMED[1]), spans)
    captioned = 1 if row else -1 if column and not loose and (len(column) == 1 or not pair.names[1] in column) else 0
    if captioned and not (row and column):
        captioned = captioned if names[0] not in UNNAMED else 0
    ordinal = sum((bool(_FIRST.search(n)) - bool(_SECOND.search(n))) * s for n, s in zip(names, (1, -1), strict=False))
    lean = _by_initials(pair.names, initials) or captioned or _by_prose(pair, grid, text) or ordinal
    if not lean:
        order = [text.lower().find(name.lower()) for name in names]
        pair = Seats(pair.names, spans, guessed=len(names) == 2)
        lean = -1 if len(names) == 2 and 0 <= order[1] < order[0] else 1
    pair = pair.swapped() if lean < 0 else pair
    return Seats(_completed(pair.names, initials), spans, pair.guessed)


def _completed(names: tuple[str, str], initials: list[str]) -> tuple[str, str]:
    """Name the rival of a lone "Player A" by the labels, or by the seat."""
    result = list(names)
    for k in (0, 1):
        if names[k] in UNNAMED:
            role, _, mark = names[1 - k].rpartition(" ")
            rival = initials[k] if initials[1 - k] == mark != initials[k] else _RIVALS[k].get(mark, "")
            result[k] = f"{role} {rival}".strip() if rival else UNNAMED[k]
    return result[0], result[1]


_RIVALS = ({"B": "A", "2": "1", "II": "I", "Y": "X"}, {"A": "B", "1": "2", "I": "II", "X": "Y"})


def is_short_for(short: str, name: str) -> bool:
    """ "X" for "Fleet X", "NZ" for "New Zealand", "Aus" for "Australia", "H1" for "Hunter 1"."""
    words, low = name.lower().split(), short.lower().replace(".", "")
    initials = "".join(word[0] for word in words)
    return low in (name.lower(), initials, *words[-1:]) or (
        len(low) > 2 and name.lower().startswith(low) and " " not in low
    )


def _captions(grid: Grid, text: str, named: Sequence[str]) -> tuple[dict[str, list[str]], tuple[Span, ...]]:
    """Names by the side that their place shows: "row", "column", or "loose" where it shows none."""
    headings = grid.headings
    found: dict[str, list[str]] = {"row": [], "column": [], "loose": []}
    spans: list[Span] = []
    outside = (text[max(grid.start - 3000, 0) : grid.start] + text[grid.end : grid.end + 3000]).lower()

    def names(phrases: Sequence[Phrase], sure: bool) -> list[str]:
        result = []
        for phrase in phrases:
            words = spoken(phrase)
            prose = _IN_A_SENTENCE.search(text[max(phrase[0].start - 16, 0) : phrase[0].start])
            parts = [_name(part) for part in re.split(r" ?(?:[/\\]|\bvs\b\.?) ?", words) if part]
            mentioned = (
                outside.count(parts[0].lower()) > (not grid.start < phrase[0].start < grid.end) if parts else False
            )
            if prose and phrase[0].start < grid.start or not parts or not all(parts):
                trailing = [n for n in named if words.endswith(" " + n) and not _IN_A_SENTENCE.search(words[: -len(n)])]
                result += trailing
                continue
            if len(parts) == 2 or words[-1] in "↓→":
                sides = ("row", "column") if "→" not in words.split("/")[0] else ("column", "row")
                for side, part in zip(sides, parts, strict=False):
                    found[side].append(part)
            elif len(named) == 2 and words in (f"{named[0]} {named[1]}", f"{named[1]} {named[0]}"):
                found["loose"] += named
            elif sure or mentioned or is_player(phrase):
                result.append(parts[0])
            else:
                continue
            spans.append((phrase[0].start, phrase[-1].end))
        return _distinct(result)

    beside = names(headings.beside, sure=True)
    below = names(headings.below, sure=False) if len(headings.below) == 1 and not beside else []
    corner = names(headings.corner[-4:], sure=len(headings.corner) < 3)
    above = names(headings.above[-2:], sure=False)
    if not above and len(beside + corner + below) == 1:
        above = names(headings.above[-1:], sure=True)
    found["row"] += beside or below
    above, corner = ([n for n in side if n.lower() not in map(str.lower, found["row"])] for side in (above, corner))
    if len(above) == len(corner) == 1 and above != corner and not found["row"]:
        found["row"], found["column"] = corner, above
    elif found["row"] or (len(above) == 1 and not corner):
        found["column"] += [*above, *corner][::-1]
    else:
        found["loose"] += [*above, *corner][-2:]
    return found, tuple(spans)


def _name(words: str) -> str:
    name = _CHOICE.sub("", words.strip("↓→ ")).strip(" -*")
    fits = 0 < len(name.split()) < 5 and (
        len(name) == 1 and name.isalpha() or _ROLE_NAME.fullmatch(name) or not _NOT_A_NAME.search(name)
    )
    return _titled(name) if fits else ""


def _common_lead(labels: list[Phrase], names: Sequence[str]) -> list[str]:
    """Take "Fleet X" off "Fleet X waits" and "Fleet X sails"."""
    for size in (3, 2, 1):
        leads = {spoken(label[:size]) if len(label) > size else "" for label in labels}
        if len(leads) == 1 and (lead := leads.pop().removesuffix("'s")):
            counted = all(len(label) == size + 1 and len(label[-1].text) < 3 for label in labels)
            if not counted and any(is_short_for(name, lead) or is_short_for(lead, name) for name in names):
                labels[:] = [label[size:] for label in labels]
                return [lead]
    return []


def _initial(labels: list[Phrase]) -> str:
    """The A of A1, A2, A3."""
    stems = {
        match[1].upper() if (match := re.search(r"(?:^| )([A-Za-z])[ -]?[0-9]+$", spoken(label))) else ""
        for label in labels
    }
    return stems.pop() if len(stems) == 1 else ""


def _by_initials(names: tuple[str, str], initials: list[str]) -> int:
    letters = [name.split()[-1][0].upper() if name not in UNNAMED else "?" for name in names]
    return sum((letters[k] == initials[k]) - (letters[k] == initials[1 - k]) for k in (0, 1))


def _by_prose(pair: Seats, grid: Grid, text: str) -> int:
    """Positive where the prose gives the rows, or their labels, to the first of the pair."""
    prose = text[max(grid.start - 3000, 0) : grid.start] + ". " + text[grid.end : grid.end + 1000]
    prose = pair.marked(" ".join(prose.split()), generic=False)
    seated = [*_SEATED.findall(prose), *((who, side) for side, who in _SEAT_OF.findall(prose))]
    if seated:
        return 1 if (seated[0][0] == ROW) == (seated[0][1].lower() == "row") else -1
    rows, columns = (
        {spoken(label).lower() for label in side[:12]} for side in (grid.headings.rows, grid.headings.columns)
    )
    lean = 0
    for who, clause in re.findall(r"([①②])([^①②.?]*)", prose.lower()):
        for labels, sign in ((rows - columns, 1), (columns - rows, -1)):
            lean += (
                sign
                * (1 if who == ROW else -1)
                * sum(bool(re.search(rf"\b{re.escape(label)}\b", clause)) for label in labels if len(label) > 1)
            )
    return lean
