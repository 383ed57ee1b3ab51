"""Whose gains or losses a table of single numbers shows."""

from storymatrix.reading.tables.descriptions import (
    ABOUT_TABLE,
    ARE_LOSSES,
    BELOW_ZERO,
    KEEPS,
    LOW,
    OTHER_GAIN,
    SCORE,
    WHO,
    Described,
    Meaning,
    seat_of,
)
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.players import Seats
from storymatrix.reading.tables.words import CUSTODY, pattern

_SIGNS = pattern(r"\b(?:positive|plus) (?:sign|number|entr|value|figure|pay)")
_OF_COLUMNS = pattern(
    r"^[^①]*<table> (?:\w+ ){0,4}(?:shows?|gives?|lists?|are|is|represents?) (?:the|how|what) (?:[^\s①]+ ){0,8}②[^①]*$"
    # "the wage that Ann offers Bob", "the price at which Ann buys"
    r"|<table> (?:\w+ ){0,4}(?:shows?|gives?|lists?|are|is|represents?) (?:the|how|what) "
    r"(?:(?!<gain>|when|if|between|game)[^\s①②]+ ){0,8}① "
    r"(?:(?!<function>|<chooses>|over\b|off\b)\w+ |has to |to |for ){1,5}②(?!')"
    r"|\bprices?\b[^①②]*① (?:\w+ )?buys"
)
_PARTS_WITH = pattern("[①②] <parts-with>")
_SETBACK = pattern("<setback>")
_FILLER = r"(?: (?!and\b|but\b|while\b|against\b)[^\s①②]+)"
_VERB_LEAD = r"(?: (?:will|must|would|can|has to|then|expects? to|stands to))?"
_TRANSFERS = [
    pattern(rf"{WHO}{_VERB_LEAD} (?:<loses>|gives?|hands?){_FILLER}{{0,4}}? [①②]"),
    pattern(rf"\b(?:from|by) {WHO} to [①②]"),
    pattern(rf"\bto [①②] (?:from|by) {WHO}"),
    pattern(rf"{WHO}'s payments?\b"),
    pattern(rf"\b(?:out of(?= [①②]'s pocket)|scored against|(?:leaves?|deserts?|abandons?)(?= [①②] for [①②])) {WHO}"),
]
_PASSIVE = r"(?:is|are|gets?|being|will be) <foiled>"
_FOILINGS = [
    pattern(rf"(?:<loss> )?in (?:favou?r of |(?=[①②]'s? favou?r)){WHO}(?:'s? favou?r)?"),
    pattern(rf"{WHO} (?P<loss>{_PASSIVE})(?: by [①②])?"),
    pattern(rf"<foiled> by {WHO}(?!')"),
    pattern(rf"<loss> (?:that |which )?{WHO} (?:can |will )?<inflicts>(?: (?:on|to|upon) [①②])?"),
    pattern(rf"<loss> <inflicts> (?:(?:on|to|upon) (?:\S+ ){{1,2}})?by {WHO}"),
]
_IS_THE_PAYOFF = pattern(
    r"(?:i\.e\.|that is|which is|this is|=),? (?:[①②]'s? pay-?off|the pay-?off (?:to|of|for) [①②])"
)
_POSSESSIONS = [
    pattern(rf"(?:<table>|<gain>)(?: \w+){{0,3}} (?:are|belong to|favou?rs?) {WHO}(?:'s)?(?=[.,;)]|$| and (?![①②]))"),
    pattern(rf"{WHO}'s?{_FILLER}{{0,2}}? (?:(?P<loss><loss>|years)|<gain>)"),
    pattern(
        rf"(?:\b(?:paid|owed|conceded|lost|payments?)(?=(?: out)? to)|(?P<loss><loss>|<loses>)|<gain>|<gains>)(?:"
        rf"(?!<loss>){_FILLER}){{0,5}}? (?:to|for|of"
        rf"|by|favou?rs?) (?:the (?:[^\s①②]+ )?[^\s①②]+,? \(?)?{WHO}(?!'s| and [①②])"
    ),
    pattern(rf"{WHO}{_VERB_LEAD} (?:(?P<loss><loses>|<parts-with>)|<gains>|<gain>|(?:is|ends up) (?:ahead|in front))"),
    pattern(rf"(?<=that ){WHO} <succeeds>"),
    pattern(rf"{WHO}(?:'s (?:lead|edge|(?:winning )?margin)\b| (?:beats|leads|outscores|outsells) [①②])"),
    pattern(rf"(?:<table>|<money>|money)(?: \w+){{0,3}} (?:goes|go|accrues?) to {WHO}"),
    pattern(rf"{WHO}'s? (?:table\b|matrix|point of view|perspective|viewpoint|side|favou?r)"),
    pattern(
        rf"\b(?:view|perspective|viewpoint|standpoint|terms|matrix|table|respect|favou?r) (?:of|for|to) {WHO}"
        r"(?! and [①②])"
    ),
]
_AIM = pattern(
    rf"{WHO},? \(?(?:(?:is|as|the|a|who|wants?|wishes|tries|seeks|aims|hopes|would|like|trying|to) ){{0,4}}"
    rf"(?:(?P<loss>minimi[sz]|{KEEPS}{LOW}(?:ly)?(?= as (?:poss|\w+ can)| number| value|[.,;)]| and\b))"
    rf"|{KEEPS}(?:large|high|many"
    rf"|big)(?= as (?:poss|\w+ can)|[.,;)]| and\b)"
    r"|maximi[sz])(?!\w* (?:\w+ ){0,2}(?:<loss>|[①②]))|(?:(?P<low>minimi[sz])|maximi[sz])(?:er|ing player),? \(?"
    r"(?:is )?(?P<named>[①②])"
)
_SIZE = r"\b(?:(?P<low>low|small)|high|bigg?|large?|great)(?:e?r|e?st)?\b"
_SUITS = [
    pattern(
        rf"{_SIZE}(?: (?!and\b|but\b)[a-z]+,?){{0,5}} "
        rf"(?:(?P<bad>bad|worse|hurts?|unhappier)|good|better|happier|suits?|helps?)(?: it is| off)?(?: for)? {WHO}"
    ),
    pattern(rf"{WHO} (?:{KEEPS}|(?:is after|(?P<bad>dislikes)) (?:the |an? )?){_SIZE} {SCORE}"),
]
_UNKNOWN_OWNER = pattern(
    r"(?:<gain>|<loss>)(?: matrix| table)? (?:to|for|of) (?:<role> \w{1,2}\b|(?-i:[A-Z][a-z]+))|(?-i:[A-Z]\w*)'s "
    r"(?:<gain>|<loss>)"
)


def _claims(words: str) -> tuple[list[tuple[int, bool]], str]:
    """Each (player, whether the entries are that player's losses), and the words that are left."""
    claims = []
    for form in (*_FOILINGS, *_TRANSFERS, *_POSSESSIONS):
        for match in form.finditer(words):
            neutral = form in _POSSESSIONS[-2:] and bool(ARE_LOSSES.search(words))
            claims.append((seat_of(match["who"]), form in _TRANSFERS or neutral or bool(match.groupdict().get("loss"))))
        words = form.sub(lambda match: " ".join(["", *CUSTODY.findall(match[0]), ""]), words)
    return claims, words


def _aims(words: str) -> list[tuple[int, bool]]:
    """Each (player, whether that player wants the entries small)."""
    aims = [(seat_of(aim["who"] or aim["named"]), bool(aim["loss"] or aim["low"])) for aim in _AIM.finditer(words)]
    suited = (match for form in _SUITS for match in form.finditer(words))
    return aims + [(seat_of(match["who"]), bool(match["low"]) != bool(match["bad"])) for match in suited]


def _counts_setbacks(words: str) -> bool:
    """Whether the entries count events that either player might be the one to want."""
    for form in (*_FOILINGS, _PARTS_WITH):
        words = form.sub("", words)
    return bool(_SETBACK.search(words) and ABOUT_TABLE.search(words)) and not _IS_THE_PAYOFF.search(words)


def _hints_at_an_owner(words: str) -> bool:
    explains_signs = _SIGNS.search(words) and not OTHER_GAIN.search(words)
    return bool(explains_signs or _OF_COLUMNS.search(words))


def read_owner(meaning: Meaning, described: Described, seats: Seats) -> Described:
    left = []
    claims: list[tuple[int, bool]] = []
    meaning.aimed = any(_aims(words) for _, words in described)
    for sentence, words in described:
        new, rest = _claims(BELOW_ZERO.sub("", words))
        for clause in BELOW_ZERO.findall(words):
            new += [(1 - who, lost) for who, lost in _claims(clause)[0][:1]] if not new and not claims else []
        new += [(who, True) if low else (1 - who, True) if who else (0, False) for who, low in _aims(words)]
        claims += new
        unknown = _UNKNOWN_OWNER.search(rest) and seats.names[0] != "Row player" and not claims
        unexplained = (not claims and _hints_at_an_owner(words)) or _counts_setbacks(words)
        if len({who == lost for who, lost in claims}) > 1 or unknown or (unexplained and not meaning.aimed):
            meaning.problems.append(problem("meaning", sentence.span))
            claims = claims[:1]
        settled = any(form.search(words) for form in (_IS_THE_PAYOFF, *_FOILINGS))
        left.append((sentence, "" if settled else rest if new else words))
    if claims:
        gainers = [who for who, lost in claims if not lost]
        meaning.owner, meaning.named_first = (gainers[0], True) if gainers else (claims[0][0], False)
        meaning.losses = "" if gainers else "losses"
    return left
