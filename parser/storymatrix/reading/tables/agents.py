"""Players whom the prose never introduces as a pair, found by what they do and what they own."""

from storymatrix.reading.tables.names import NAME, NOUN, distinct, titled
from storymatrix.reading.tables.words import pattern

_NOBODY = pattern(
    r"<role>|<caption>|<measure>|<negation>|<goods>|<nobody>|<neutral>|\b(?:other|same|side|rival|opponent|winner|loser"
    r"|book|answer|solver|code|latter|former|spreadsheet|author|who|zero)\b"
)
_WHO = rf"(?:\b(?i:the|an?) (?P<noun>{NOUN})\b|(?<![\w'-])(?P<name>{NAME}))"
_ROLES = [
    pattern(rf"{_WHO}(?: \([^()]{{1,20}}\))? (?:must |can |then |simultaneously )?(?:<chooses>|<strives>)(?<!ing)", 0),
    pattern(rf"{_WHO}'s? (?:\w+ )?(?:<choice>|<gain>|<loss>)", 0),
    pattern(rf"\b(?:(?:game|plays?|playing|competes?|competing) against|faces) {_WHO}", 0),
    pattern(rf"(?:<table>|<gain>) (?:\w+ )?(?:are|is|gives?|shows?) {_WHO}'s", 0),
]
_PAIR = pattern(
    rf"(?:^|(?<=[.?!] ))(?:The|An?) ({NOUN}) and (?:the |an? |its )?({NOUN}) (?:are|must|each|both|have|play)\b", 0
)


def agents(prose: str) -> tuple[str, ...]:
    """The two who choose, want or own something, in the order of the text; or none."""
    found = sorted((m.start(), m["noun"] or m["name"]) for role in _ROLES for m in role.finditer(prose))
    pair = _PAIR.search(prose)
    names = distinct(map(titled, [*(pair.groups() if pair else ()), *(name for _, name in found)]))
    names = [name for name in names if not _NOBODY.fullmatch(name)]
    return tuple(names) if len(names) == 2 and found else ()
