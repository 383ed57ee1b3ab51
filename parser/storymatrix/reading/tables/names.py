"""The players that the prose introduces."""

import re
from collections.abc import Iterable

from storymatrix.reading.tables.words import pattern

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
        rf"(?:\bbetween (?:an?|the)|\b(?:An?|The)) (?P<a>{_COMMON}) and (?:an?|the|its|his|her) (?P<b>{_COMMON})"
        rf"(?: {_ACT}|[.,:])",
        0,
    ),
]
ROLE_NAME = pattern(rf"<role> {_ID}\b", 0)
_KIND_IN_PROSE = pattern(
    rf"\b(?!<choice>|<caption>|<function>|<ask>|Row|Col|Plan\b)([A-Z][a-z]{{2,15}}) {_ID}(?:'s|\)| [a-z]{{2}}|\.)", 0
)
_FIRST = re.compile(r"(?i)(?:^|\W|(?<=[a-z])(?=1))(?:A|1|I|one|X|P|R|row)$")
_SECOND = re.compile(r"(?i)(?:^|\W|(?<=[a-z])(?=2))(?:B|2|II|two|Y|Q|C|column)$")


def named_players(text: str) -> tuple[str, ...]:
    """The two players that the prose introduces, in its order; or none."""
    text = " ".join(text[:3000].split())
    for k, introduction in enumerate(_INTRODUCTIONS):
        if k == 4 and (roles := _two_of_a_kind(text)):
            return roles
        if (match := introduction.search(text)) and match["a"] != match["b"]:
            role = "" if k else re.sub(r"(?i)ies$", "y", match["role"]).rstrip("sS") + " "
            return titled(role + match["a"]), titled(role + match["b"])
    return ()


def _two_of_a_kind(text: str) -> tuple[str, ...]:
    """ "Player A" and "Player B"; or "Fleet X" and "Fleet Y", if a sentence speaks of them."""
    roles = distinct(match[0] for match in ROLE_NAME.finditer(text))
    kinds = {match[1] for match in _KIND_IN_PROSE.finditer(text)} if len(roles) != 2 else ()
    for kind in sorted(kinds):
        if len(found := distinct(re.findall(rf"\b{kind} {_ID}\b", text))) == 2:
            roles = found
    return tuple(sorted(map(titled, roles), key=rank)) if len(roles) == 2 else ()


def distinct(names: Iterable[str]) -> list[str]:
    return list({name.lower(): name for name in reversed(list(names))}.values())[::-1]


def titled(name: str) -> str:
    return name[:1].upper() + name[1:]


def rank(name: str) -> int:
    """-1 for a name like "Firm A" or "Player 1", 1 for one like "Firm B" or "Player 2", else 0."""
    return bool(_SECOND.search(name)) - bool(_FIRST.search(name))


def is_short_for(short: str, name: str) -> bool:
    """ "X" for "Fleet X", "NZ" for "New Zealand", "Aus" for "Australia", "H1" for "Hunter 1"."""
    words, low = name.lower().split(), short.lower().replace(".", "")
    initials = "".join(word[0] for word in words)
    return low in (name.lower(), initials, *words[-1:]) or (
        len(low) > 2 and name.lower().startswith(low) and " " not in low
    )
