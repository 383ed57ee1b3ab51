"""Who chooses the rows and who the columns: by captions, by the labels' initials, and by the prose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from storymatrix.reading.tables.agents import agents
from storymatrix.reading.tables.captions import Captions
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.names import distinct, flowed, is_short_for, mentioned_players, rank, seated_players
from storymatrix.reading.tables.phrases import Phrase
from storymatrix.reading.tables.rows import spoken
from storymatrix.reading.tables.words import pattern
from storymatrix.result import Span

ROW, COLUMN = "①", "②"
"""What stands for each player in a sentence once the names are found."""
UNNAMED = ("Row player", "Column player")

_RIVALS = ({"B": "A", "2": "1", "II": "I", "Y": "X", "C": "R"}, {"A": "B", "1": "2", "I": "II", "X": "Y", "R": "C"})
_GENERIC = (
    r"row(?:'s)? player|player (?:on|choosing|who (?:chooses|picks)) (?:the |a )?rows?|first player|(?-i:Row)"
    r"(?! ?(?:[0-9]|min))",
    r"col(?:umn)?(?:'s)? player|player (?:on|choosing|who (?:chooses|picks)) (?:the |a )?columns?|second player"
    r"|(?-i:Column)(?! ?(?:[0-9]|max))",
)
_UNNAMED_AS = (r"player (?:1|one|(?-i:I|A))|(?-i:P1)", r"player (?:2|two|(?-i:II|B))|(?-i:P2|B)")
_SEATED = pattern(
    r"([①②])(?:'s? \w+)?,? \(?(?:(?:<adverb>|is|as|being|are|who|chooses?|picks?|plays?|selects?|controls?|has|takes?"
    r"|choosing"
    r"|on|in|"
    r"along|listed|shown|the|a|one|of|between|among) ){0,5}(row|column)(?:s\b(?! of)| player|\)|(?=[.,;:]| and))"
)
_BY_SEAT = pattern(r"\b(?:rows?|columns?|second|last|right)\b")
_SEAT_OF = pattern(
    r"\b(row|column)(?: player|s),? \(?(?:(?:is|are|represent|show|belong|correspond|to|for|of|the|<choice>) ){0,5}"
    r"([①②])"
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
        names = "|".join(map(re.escape, self.names))
        marked = re.sub(
            rf"(?i)(?<!\w)(?:the )?(?:{either})(?!\w|-(?!{names}))", lambda m: ROW if m[1] else COLUMN, sentence
        )
        if "You" in self.names:
            marked = re.sub(
                r"(?i)\byour (?!①|②|rival|opponent|compet)", (ROW, COLUMN)[self.names.index("You")] + "'s ", marked
            )
        return re.sub(r"([①②])(?:,? \(? ?\1 ?\)?)+", r"\1", marked)


def _aliases(name: str, rival: str) -> list[str]:
    if name in UNNAMED:
        return []
    own = [word.removesuffix("'s") for word in name.split() if word.lower() not in rival.lower().split()]
    forms = [re.escape(name)] if len(name) > 2 else []
    for word in own:
        if word.isdigit():
            forms += [rf"(?:player |firm |P){word}"]
        elif len(word) > 2:
            forms += [re.escape(word)]
        else:
            forms += [rf"(?:player|firm|company|team) {re.escape(word)}", rf"(?-i:{re.escape(word)})"]
    return forms


def seats(grid: Grid, text: str, named: Sequence[str]) -> Seats:
    """`named` are the players that the prose introduces."""
    captions = Captions(grid, text, named)
    prose = text[max(grid.start - 3000, 0) : grid.start].rstrip() + ". " + text[grid.end : grid.end + 1000]
    prose = flowed(prose)
    labels = {*grid.headings.row_names, *grid.headings.column_names}
    mentioned = [name for name in mentioned_players(prose) if name not in labels]
    names = _two_names(captions, named, grid.cell_names)
    names = names if len(names) == 2 else _two_names(captions, named or mentioned, grid.cell_names)
    if len(names) < 2 and not grid.cell_names:
        names = _with_agents(names, [name for name in agents(prose) if name not in labels])
    initials = [_initial(labels) for labels in (grid.headings.rows, grid.headings.columns)]
    if not names:
        # R1, C1 and S1 stand for row, column and strategy.
        telling = len(set(initials) - {"", "S"}) == 2 and initials != ["R", "C"]
        return Seats((initials[0], initials[1]) if telling else UNNAMED)
    pair = Seats((names[0], names[1] if len(names) > 1 else UNNAMED[1]), tuple(captions.spans))
    stated, by_labels = _by_prose(pair, grid, prose)
    over_columns = bool(captions.column) and not captions.loose and pair.names[1] not in captions.column
    # Each sign is positive where the first name has the rows, and the most telling comes first.
    lean = (
        _by_initials(pair.names, initials)
        or bool(captions.row)
        or stated
        or -over_columns
        or by_labels
        or sum(map(rank, names[1:])) - rank(names[0])
    )
    if not lean and len(names) == 1 and not captions.spans and _BY_SEAT.search(prose):
        return Seats(UNNAMED)
    guessed = not lean and len(names) == 2
    if guessed:
        first, second = (
            (" ".join(grid.cells[0][0].names[1:] and grid.cell_names) or text).lower().find(name.lower())
            for name in names
        )
        lean = -(0 <= second < first)
    return Seats(_completed((pair.swapped() if lean < 0 else pair).names, initials), pair.captions, guessed)


def _two_names(captions: Captions, named: Sequence[str], in_cells: Sequence[str]) -> list[str]:
    printed = [*captions.row[:1], *captions.column[:1], *captions.loose, *captions.column[1:], *captions.row[1:]]
    names = distinct(next((full for full in named if is_short_for(name, full)), name) for name in printed)
    for other in (*named, *in_cells):
        if not any(is_short_for(other, name) or is_short_for(name, other) for name in names):
            names.append(other)
    return names[:2]


def _with_agents(names: list[str], acting: list[str]) -> list[str]:
    """The names completed from the two who act in the prose, unless those are other people."""
    others = [name for name in acting if name not in names]
    return [*names, *others] if len(acting) == len(names) + len(others) == 2 else names


def _completed(names: tuple[str, str], initials: list[str]) -> tuple[str, str]:
    """Name the rival of a lone "Player A" by the labels, or by the seat."""
    result = list(names)
    for k in (0, 1):
        if names[k] in UNNAMED and names[1 - k] not in UNNAMED:
            role, _, mark = names[1 - k].rpartition(" ")
            lettered = initials[1 - k] == mark != initials[k] and initials[k]
            rival = initials[k] if lettered else _RIVALS[k].get(mark, "")
            result[k] = f"{role} {rival}".strip() if rival else UNNAMED[k]
    return result[0], result[1]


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


def _by_prose(pair: Seats, grid: Grid, prose: str) -> tuple[int, int]:
    """Positive where the prose gives the first of the pair the rows, and where it gives that player their labels."""
    if (stated := seated_players(prose)) and stated[0] in pair.names:
        return (1 if stated[0] == pair.names[0] else -1), 0
    prose = pair.marked(prose, generic=False)
    seated = [*_SEATED.findall(prose), *((who, side) for side, who in _SEAT_OF.findall(prose))]
    if seated:
        return (1 if (seated[0][0] == ROW) == (seated[0][1].lower() == "row") else -1), 0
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
    return 0, lean
