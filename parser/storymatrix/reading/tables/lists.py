"""Lists of strategies in the prose, and whose each list is."""

import re
from collections.abc import Iterator

from storymatrix.reading.tables.words import pattern

Listed = tuple[str, tuple[str, ...]]
"""A player's mark, "rows", "columns", "each" or "both"; and the strategies."""

_WORD = r"(?!(?:and|or|while|the|which|whose)\b)[^\W①②][\w-]{0,20}"
_OWNER = r"(?P<who>[①②]|\b(?:rows|columns|each|both)\b)(?:'s)?(?: \w+)??"
_LINK = (
    r"can|may|must|has|have|are|is|being|choose|pick|select|use|either|between|from|among|the|two|three|four|five"
    r"|possible|pure|columns?|rows?|chooses|picks|labell?ed|represent|correspond|to|<choice>"
)
_WORDS = pattern(
    rf"{_OWNER}(?:[ :(]+(?:{_LINK})\b,?)*[ :({{]+"
    rf"(?P<labels>{_WORD}(?:(?:,? (?:and|or) |, ?){_WORD}(?! (?:has|have|can|chooses|are)\b)\b){{1,11}})"
)
_ENDS_PHRASE = r"(?:has|have|can|each|both|is|are|with|in that|respectively|<chooses>(?<=s))\b"
_PHRASE = rf"(?:an? |the |to )?{_WORD}(?: (?!{_ENDS_PHRASE}){_WORD}){{0,3}}"
_PHRASES = pattern(
    r"(?P<who>[①②]|\b(?:rows|col(?:umn)?s|each|both)\b)(?:'s)?(?:_\w+| (?:player|firm|side)\b)?"
    rf"(?P<link>(?:[ :(),]+(?:{_LINK}|<chooses>|whether|namely|in order|[①②](?:'s)?)(?!\w))*[ ,:=(\[{{)]+)"
    rf"(?P<labels>{_PHRASE}(?:, ?{_PHRASE}){{0,10}}(?:,? (?:and|or) {_PHRASE})?)"
    r"(?= ?(?:[.;)\]}]|$|,? (?:and|while|whereas) (?:the )?(?:[①②]|col|row)"
    r"|, (?:[①②]|col|row|in that order|respectively)))"
)
_OFFERS = pattern(r"[:=(\[{]|<choice>|<chooses>|\b(?:between|among|either|labell?ed|two|three|four|five)\b")
_SEAT = pattern(r"\b(?:rows?|columns?)\b")


_BEFORE_OWNER = pattern(rf"<choice> (?P<labels>{_WORD}(?:(?:,? and |, ?){_WORD}){{1,11}}) (?:of|for) (?P<who>[①②])")


def lists(marked: str) -> Iterator[Listed]:
    """Each list of one-word strategies in a sentence."""
    for match in (*_WORDS.finditer(marked), *_BEFORE_OWNER.finditer(marked)):
        who, labels = match["who"].lower(), match["labels"]
        if " or " in labels or who in ("rows", "columns") or not labels.islower():
            yield who, _items(labels)


def lists_of_phrases(marked: str) -> Iterator[Listed]:
    """Each list that is announced as one and ends its clause, so that its items may have several words."""
    for match in _PHRASES.finditer(re.sub(r"\"|(?<!\w)'(?!s\b)|'(?=[,\]])", "", marked)):
        who, labels = match["who"].lower().replace("cols", "columns"), match["labels"]
        announced = who in ("rows", "columns") or " or " in labels or _OFFERS.search(match["link"])
        if announced and not _SEAT.search(labels):
            yield who, _items(labels)


def _items(labels: str) -> tuple[str, ...]:
    first, *others = (re.sub(r"^(?:an?|the|to) ", "", item) for item in re.split(r",? (?:and|or) |, ?", labels))
    if not any(item[0].islower() for item in others):
        first = re.sub(r"^(?:[a-z]+ )+(?=[A-Z0-9])", "", first)  # the verb of "grow Rice or Maize"
    return tuple(map(tidied, (first, *others)))


def tidied(label: str) -> str:
    label = re.sub(r"^([A-Za-z]) ([0-9]+)$", r"\1\2", label)
    return label.capitalize() if label.islower() and re.match(r"(?![ivx]+$)[a-z]{3}|[a-z]{2} ", label) else label
