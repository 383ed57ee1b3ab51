"""The players that the prose introduces, or that the labels repeat."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from storymatrix.reading.tables.words import pattern

_ID = r"(?:[A-Z]|[12]|II|[Oo]ne|[Tt]wo)"
_WORD = (
    r"(?!<function>|<ask>|<table>|<game>|<nobody>)(?!I\b"
    r"|[A-Z] ?=)[^\W\d_a-zß-ÿα-ωа-я][\w&\u0300-\u036f\u0900-\u0dff-]{0,20}"
)
_SHOP = r"(?:'s(?= (?!<choice>|<measure>|<gain>|<loss>)[A-Z][a-z]))?"
NAME = rf"(?:<role> {_ID}\b|{_WORD}(?:{_SHOP} (?:{_WORD}|[12]\b)){{0,2}})"
_GLOSS = r"(?: \([^()]{1,30}\))?"
_BOTH = rf"(?P<a>{NAME}){_GLOSS},? (?:and|&|vs\.?|versus) (?:[Tt]he )?(?P<b>{NAME}){_GLOSS}"
NOUN = r"(?!firms?\b|<adverb>|<function>|<ask>|<table>|<game>|<nobody>|<choice>|<chooses>|<gain>|<loss>)[a-z]{3,15}"
_COMMON = r"[a-z]{3,15}(?: [a-z]{3,15})??"
_ACT = (
    r"(?:are|is|play\w*|compet\w+|each|both|must|have|choose|decide|can|simultaneously|sell|face|[a-z]+ly|set|pick"
    r"|run|own|share|want|will|may)\b"
)
_INTRODUCTIONS = [
    pattern(rf"(?P<role><role>)(?<=[sS]),? \(?(?P<a>{_ID}) (?:and|&) (?P<b>{_ID})\b", 0),
    pattern(rf"(?:\b[Tt]wo (?:[\w-]+ ){{0,3}}?\w+s\b[,:]? \(?-? ?|<role>,? )(?:namely |called |named )?{_BOTH}", 0),
    pattern(rf"(?<![\w-]){_BOTH},? {_ACT}", 0),
    pattern(rf"(?:(?:game|contest|competition|played) by|between) (?:the )?{_BOTH}(?<!\d)", 0),
    pattern(
        rf"(?<![\w-])(?P<a>{NAME}) (?:(?:[a-z-]+ ){{1,5}}(?:against|with)|against|vs\.?|versus) (?:the )?(?P<b>{NAME})",
        0,
    ),
    pattern(
        rf"(?:\bbetween (?:an?|the)|\b(?:An?|The)) (?P<a>{_COMMON}) and (?:an?|the|its|his|her) (?P<b>{_COMMON})"
        rf"(?: {_ACT}|[.,:])",
        0,
    ),
    pattern(
        rf"(?:<gain>|<loss>|<table>|\border|\byears|\bpairs?)[^.()]{{0,40}}[(\[](?P<a>{NAME})(?:'s?(?: [a-z]+)?)?[,;] ?"
        rf"(?P<b>{NAME})(?:'s?(?: [a-z]+)?)?[)\]]",
        0,
    ),
    pattern(rf"(?:<gain>|<loss>) (?:of|for|to) (?:the )?{_BOTH}", 0),
    pattern(rf"(?i:players)(?: are|:| =) [{{\[(]?(?P<a>{NAME})(?:,| and) (?P<b>{_WORD}|{NAME})(?= \w+:|[.;}}\])])", 0),
    pattern(rf"(?i:pay[- ]?offs|profits|entries|order)(?: \w+){{0,3}}:? \((?P<a>{NOUN}), ?(?P<b>{NOUN})\)", 0),
    pattern(
        rf"\b(?:[Tt]he|An?) (?P<a>{NOUN}) (?:can )?<chooses>[^.]{{0,80}}?[.,;]? (?:and |while )?(?:[Tt]he|[Aa]n?) "
        rf"(?!(?P=a))(?P<b>{NOUN}) (?:can )?<chooses>",
        0,
    ),
]
_ANYONE = rf"(?<![\w'-])(?P<who>{NAME}|{NOUN}|(?<=[Tt]he ){NOUN} {NOUN})"
_SEATS = [
    [
        pattern(rf"{_ANYONE} \((?:the |on the |in |choosing )?{side}(?: player| chooser)?\)", 0),
        pattern(
            rf"{_ANYONE},? (?:is |as |on |= )(?:the |on the |on )?{side}(?: player\b(?!')|(?<=s)\b|(?=[,.;]| and))", 0
        ),
        pattern(
            rf"(?:rows?|columns?)(?:,|,? and|;|,? while) (?:the )?(?P<who>{NAME}|{NOUN}) (?:the |an? "
            rf"|(?={side}\.)){side}\b",
            0,
        ),
        pattern(
            rf"{_ANYONE},?(?: who)?(?: <adverb>)? (?:<chooses>|has|controls) (?:the |an? |between |among )*{side}\b"
            rf"(?! [0-9])",
            0,
        ),
        pattern(
            rf"(?:^|(?<=[.,;(] )|(?<=\()|(?<=[Tt]he )|(?<=and )){side}(?: player)?(?: ?[:=] ?| \(|,? (?:(?:is|are"
            rf"|show|represent|belong"
            rf"|correspond|give|list|to|for|of|<choice>) )+)(?:the )?{_ANYONE}(?='|[.,;)]| and | [A-Z]|$)"
            rf"(?!, \w+(?:,| or | and ))",
            0,
        ),
        pattern(
            rf"\b{side} (?:are|show|give|list|is|=) (?:what|where|how|which \w+) (?:the )?(?P<who>{NAME}|{NOUN}) ", 0
        ),
        pattern(rf"{_ANYONE}(?:'s?(?: <choice>)?)? (?:(?:is|are|run|listed|shown) ){{0,2}}{edge}", 0),
        pattern(rf"{side} player,? (?P<who>{NAME})(?=[,.;)]| and\b)", 0),
    ]
    for side, edge in (
        ("(?i:rows?)", r"(?:(?:down|on|along) the (?:left(?:-hand)? )?side|(?:in|on) the rows)\b"),
        ("(?i:col(?:umn)?s?)", r"(?:(?:across|along) the top|(?:in|on) the columns)\b"),
    )
]
_MENTIONS = pattern(
    rf"(?<![\w-])({NAME})(?='s? (?:\w+ )?(?:<gain>|<loss>|<choice>|first|second)|(?:'s)? first[.,)]"
    r"| (?:<gains>|<loses>|<chooses>|wants|moves)(?<=s))"
    rf"|(?:(?:<gain>|<loss>|<gains>|<loses>|matrix|belongs|second) \(?(?:to|for|of|by|from)|against|pays|(?:he"
    rf"|she) plays)"
    rf" (?:the )?({NAME})(?![\w-]|, [A-Z])",
    0,
)
_IN_LABELS = pattern(
    rf"(?m)(?:^|[|\t,]|  ) ?({NAME})(?::| -| =) (?=[^\W\d]|[$£€₹]?[0-9.]+%? ?[|\t\n])"
    rf"|[^\W_] \(({NAME})\)(?= ?[|\t\n]|  )",
    0,
)
_TWICE_ON_A_LINE = re.compile(r"\b([A-Z]\w?): [^:|\t\n]{1,40}[ |\t]{1,40}\1: ")
ROLE_NAME = pattern(rf"<role> {_ID}\b", 0)
_KIND_IN_PROSE = pattern(
    rf"\b(?!<choice>|<caption>|<function>|<ask>|Row|Col|Plan\b)([A-Z][a-z]{{2,15}}) {_ID}(?:'s|\)| [a-z]{{2}}|\.)", 0
)
_FIRST = re.compile(r"(?i)(?:^|\W|(?<=[a-z])(?=1))(?:A|1|I|one|X|P|R|row)$")
_SECOND = re.compile(r"(?i)(?:^|\W|(?<=[a-z])(?=2))(?:B|2|II|two|Y|Q|C|column)$")
_BETWEEN_CELLS = re.compile(r"(\b[A-Z]\w*)(?:\n? {3,}|\n?\t+)(?=[A-Z])")
_REACH = 3000


def named_players(text: str) -> tuple[str, ...]:
    """The two players that the text introduces, in its order; or none."""
    if len(repeated := _in_labels(text[:_REACH])) == 2:
        return repeated
    text = flowed(text[:_REACH])
    if seated := seated_players(text):
        return seated
    for k, introduction in enumerate(_INTRODUCTIONS):
        if k == 3 and (roles := _two_of_a_kind(text)):
            return roles
        match = introduction.search(text)
        if match and match["a"] != match["b"] and not _are_choices(text, match.start()):
            role = "" if k else re.sub(r"(?i)ies$", "y", match["role"]).rstrip("sS") + " "
            first, second = (
                titled(role + _before_captions(_without_verb(match[side], text), match["a"])) for side in "ab"
            )
            role = second.rpartition(" ")[0] + " " if len(first) < 3 and ROLE_NAME.fullmatch(second) else ""
            return role + first, second
    return ()


def flowed(text: str) -> str:
    """On one line, with a bar where a name could otherwise run on into a heading."""
    return " ".join(_BETWEEN_CELLS.sub(r"\1 | ", text).split())


def _before_captions(name: str, rival: str) -> str:
    """In a flattened table "Coke and Pepsi" runs on into the caption "Pepsi"."""
    first, *rest = name.split()
    return " ".join([first, *takewhile(lambda word: word not in (first, rival), rest)])


def _without_verb(name: str, text: str) -> str:
    """The "company" of "The union and the company negotiate", if so called later or the sentence ends there."""
    first, _, last = name.partition(" ")
    if not (name.islower() and last and text.count(last) == 1):
        return name
    verbless = re.search(rf"\b(?:An?|The) {_COMMON} and \w+ {name}\.", text)
    return first if verbless or text.lower().count(f"the {first}") > 1 else name


def _are_choices(text: str, at: int) -> bool:
    return bool(re.search(r"(?i)\b(?:cho[io]|pick|decid|select)\w* $", text[max(at - 12, 0) : at]))


def seated_players(text: str) -> tuple[str, ...]:
    """The row player and the column player, where the prose seats both by name."""
    found = _seated(text)
    return found if all(found) and found[0] != found[1] else ()


def _seated(text: str) -> tuple[str, ...]:
    return tuple(titled(next((match["who"] for form in forms if (match := form.search(text))), "")) for forms in _SEATS)


def mentioned_players(prose: str) -> tuple[str, ...]:
    """One or two names that own a payoff or make a choice, for a table that has no captions."""
    names = distinct(titled(match[1] or match[2]) for match in _MENTIONS.finditer(prose))
    names += filter(None, _seated(prose))
    names = distinct([*names, *(titled(match[0]) for match in ROLE_NAME.finditer(prose))])
    whole = [name for name in names if not any(name != other and is_short_for(name, other) for other in names)]
    return tuple(whole) if len(whole) < 3 else ()


def _in_labels(text: str) -> tuple[str, ...]:
    """The names of "Ann: Up", "Ann: Down", "Bob: Left" and "Bob: Right"."""
    counts = Counter(match[1] or match[2] for match in _IN_LABELS.finditer(text))
    lettered = bool(counts) and _TWICE_ON_A_LINE.search(text)
    return tuple(name for name, count in counts.items() if count > 1 and (len(name) > 2 or lettered))[::-1]


def _two_of_a_kind(text: str) -> tuple[str, ...]:
    """ "Player A" and "Player B"; or "Fleet X" and "Fleet Y", if a sentence speaks of them."""
    roles = distinct(match[0] for match in ROLE_NAME.finditer(text))
    kinds = {match[1] for match in _KIND_IN_PROSE.finditer(text)} if len(roles) != 2 else ()
    for kind in sorted(kinds):
        if len(found := distinct(re.findall(rf"\b{kind} {_ID}\b", text))) == 2:
            roles = found
    return tuple(sorted(map(titled, roles), key=rank)) if len(roles) == 2 else ()


def distinct(names: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name.lower(), name)
    return list(first.values())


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
