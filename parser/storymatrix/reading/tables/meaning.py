"""What the prose says that the entries are: whose, gains or losses, in which order and in what unit."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from storymatrix.reading.result import Problem
from storymatrix.reading.tables.amounts import SCALES
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.players import COLUMN, ROW, Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.words import pattern

_PRISON = "time in prison"
_WHO = "(?P<who>[①②])"
_REST = r"the (?:rest|remainder|balance)\b"
_ABOUT_TABLE = pattern(
    r"\bpairs?\b|\([^()]{0,40}<gain>|"
    r"<table>|\bpay[- ]?off|\b(?:positive|negative|plus|minus)\b|\b(?:point of view|perspective)|<gain> (?:are|is)\b"
    r"|<loss> (?:are|is)\b|<gain>[^.]*:$|(?:<loss>|<custody>)[^.]*:$"
)
_USES_TABLE = pattern(
    r"\W*(?:\w{1,3}\W+)?(?:use|using|solve|reduce|analy[sz]e)\b(?!.*\b(?:find|determine|calculate|compute)\b)"
)
_SETS_A_TASK = pattern(r"\(?\w{1,3}[.)] (?!the\b|in each|each\b|note\b|pay|entries)")
_GIVEN = pattern(
    r"\b(?:following|given|whose|where|below|above|if|with|in which|when|that|game)\b|\(|\b(?:matrix|table) (?:shows"
    r"|gives)"
    r"|\b(?:of|from|for|in|using) (?:\S+ ){1,4}(?:matrix|table)"
)
_IDLE = pattern(
    r"\S+ (?:\w+ )?gains? (?:is|are|equals?|means?) (?:\w+ ){0,3}?\S+ loss(?:es)?|\bwhat(?:ever)? \S+ "
    r"(?:\w+ )?<gains>,? (?:the )?\S+ (?:\w+ )?<loses>"
    r"|\bvalue of the game (?:to|for) \S+|<gain> (?:or|and|/) loss(?:es)?|/loss(?:es)?|\(loss(?:es)?\)|\b(?:net of"
    r"|after|minus|less) (?:\w+ )?<loss>"
    r"|(?:(?! and )[^;,]){0,120}\b(?:(?:negatives?|opposites?) of|the negatives|signs? (?:is |are )?reversed)[^;]*"
    r"|[①②] (?:makes?|takes?|gets? to|shares|returns) "
    r"(?:the|a|its|his|her|choose|move|pick)\b"
    r"|\b(?:given|shown|described|represented|played|chosen) by|(?:<gains>|<loses>)(?: [①②])? (?:\S+ )?[-$£€₹]*[0-9]\S*"
    rf"|[①②] (?:\w+ ){{1,2}}{_REST}|{_REST} (?:\w+ ){{1,2}}[①②]"
    r"|\bprisoner'?s'? dilemma|\b(?:strateg\w+|play\w*|mix\w*|options?|choices?|moves?|responses?) (?:for|of) [①②]"
    r"(?: and [①②])?"
)
_BELOW_ZERO = pattern(r"\b(?:negative|minus)\b[^.;]*?(?=\b(?:positive|plus)\b|[.;]|$)")
_SIGNS = pattern(r"\b(?:positive|plus) (?:sign|number|entr|value|figure|pay)")
_OF_COLUMNS = pattern(
    r"^[^①]*<table> (?:\w+ ){0,4}(?:shows?|gives?|lists?|are|is|represents?) (?:the|how|what) (?:[^\s①]+ ){0,8}②[^①]*$"
)
_SETBACK = pattern("<setback>")
_FILLER = r"(?: (?!and\b|but\b|while\b|against\b)[^\s①②]+)"
_VERB_LEAD = r"(?: (?:will|must|would|can|has to|then|expects? to|stands to))?"
_TRANSFERS = [
    pattern(rf"{_WHO}{_VERB_LEAD} (?:<loses>|gives?|hands?){_FILLER}{{0,4}}? [①②]"),
    pattern(rf"\b(?:from|by) {_WHO} to [①②]"),
    pattern(rf"\bto [①②] (?:from|by) {_WHO}"),
    pattern(rf"{_WHO}'s payments?\b"),
]
_POSSESSIONS = [
    pattern(rf"(?:<table>|<gain>)(?: \w+){{0,3}} (?:are|belong to|favou?r) {_WHO}(?:'s)?(?=[.,;)]|$)"),
    pattern(rf"{_WHO}'s?{_FILLER}{{0,2}}? (?:(?P<loss><loss>|years)|<gain>)"),
    pattern(
        rf"(?:\b(?:paid|owed|conceded|lost|payments?)(?=(?: out)? to)|(?P<loss><loss>|<loses>)|<gain>|<gains>)(?:"
        rf"(?!<loss>){_FILLER}){{0,5}}? (?:to|for|of"
        rf"|by|favou?rs?) {_WHO}(?!'s| and [①②])"
    ),
    pattern(rf"{_WHO}{_VERB_LEAD} (?:(?P<loss><loses>)|<gains>|<gain>)"),
    pattern(rf"(?<=that ){_WHO} <succeeds>"),
    pattern(rf"{_WHO}'s? (?:point of view|perspective|viewpoint|side|favou?r)"),
    pattern(
        rf"\b(?:view|perspective|viewpoint|standpoint|terms|matrix|table|respect|favou?r) (?:of|for|to) {_WHO}"
        r"(?! and [①②])"
    ),
]
_KEEPS = r"(?:wants?|wishes|tries|seeks|aims|likes?|prefers?)(?: [^\s①②]+){0,6}? "
_LOW = r"(?:small|low|few|little|short|quick|fast|soon)"
_AIM = pattern(
    rf"{_WHO},? \(?(?:(?:is|as|the|a|who|wants?|wishes|tries|seeks|aims|trying|to) ){{0,4}}"
    rf"(?:(?P<loss>minimi[sz]|{_KEEPS}{_LOW}(?:ly)?(?= as poss|[.,;)]| and\b))|{_KEEPS}(?:large|high|many"
    rf"|big)(?= as poss|[.,;)]| and\b)"
    r"|maximi[sz])(?!\w* (?:\w+ ){0,2}(?:<loss>|[①②]))|(?:(?P<low>minimi[sz])|maximi[sz])(?:er|ing player),? \(?"
    r"(?:is )?(?P<named>[①②])"
)
_LOSS = pattern(
    r"(?P<custody><custody>|\byears\b(?! ago))|<loss>(?!(?: \w+){0,3} game\b)|<setback>|\b(?:each|they)"
    r"(?: \w+){0,2}? <loses>"
)
_ACCUSED = pattern("<custody>|<accused>")
_CUSTODY = pattern("<custody>")
_ARE_LOSSES = pattern(
    r"\b(?:how much|what|amounts?) (?:that )?(?:each|they)(?: \w+){0,2}? <loses>|"
    r"<loss> (?:matrix|table|pairs?)|(?:\b(?:shows?|showing|gives?|giving|lists?|are|is|represents?|denotes?"
    r"|indicates?|of|in|as|contains?|records?|measures?)|\() ?"
    r"(?:(?!<gain>)\S+ ){0,4}?<loss>|<loss>(?: \S+){0,6}? (?:are|is|appear) (?:\w+ )?(?:shown|given|listed|below"
    r"|follows|in the)"
)
_COUNTS = pattern(
    r"\b(?:(?:table|matrix|grid|cell|entry|entries|numbers?|figures?|values|pairs?)(?: [\w-]+){0,4}? (?:shows?"
    r"|gives?|lists?"
    r"|records?|represents?|denotes?|indicates?|measures?|counts?|reports?)|(?:entries|numbers|figures|values|cells)"
    r"(?: in the \w+| below)? are|(?:entry|number|figure) is) (?!(?:an?|given|shown|listed|as|below|written|to)\b)"
    r"(?P<what>[^:;]*[a-z]{4}.*)"
)
_GOOD = pattern(r"<gain>|<gains>|<goods>|<game>|<neutral>|^in [^.]*\.$|[$£€₹]")
_QUALIFIED = pattern(r"<goods> (?:who|that|which) (?!<gains>|<chooses>|[①②]|each|buy|go\b|vote|watch|visit|will|would)")
_OTHER_GAIN = pattern(r"(?!pay)<gain>")
_LESS_IS_BETTER = pattern(
    r"\b(?:lower|smaller|fewer|less|shorter)\b(?: \w+){0,3} (?:better|preferred|preferable)|\bprefers? (?:\w+ )?"
    r"(?:lower|smaller|fewer|less|shorter)|\b(?:each|both)\b(?: \w+){0,4} minimi[sz]|\b(?:higher|larger|bigger)"
    r"(?: \w+){0,3} worse|\b1 (?:is |= |being |means |\()(?:the )?(?:best|most preferred)"
    rf"|\b(?:each|both|they)\b(?: \w+){{0,2}} {_KEEPS}as {_LOW}\w*(?: \w+){{0,3}} as possible"
)
_MORE_IS_BETTER = pattern(
    r"\b(?:higher|larger|bigger|more|greater)\b(?: \w+){0,3} (?:better|preferred|preferable)|\butilit|\butils\b"
    r"|\b(?:each|both|they)\b(?: \w+){0,4} (?:maximi[sz]|as (?:many|much|high|large)(?: \w+){0,3} as possible)"
    r"|\b[2-9] (?:is |= |being |means |\()(?:the )?(?:best|most preferred)"
)
_ITEM = (
    r"(?:numbers?|entry|entries|pay[- ]?offs?|figures?|values?|elements?|components?|amounts?|coordinates?|one|digit"
    r"|<gain>|<loss>)"
)
_PLACE = (
    r"(?:(?P<first>first|1st|left(?:-hand)?|before the comma)|second|2nd|last|right(?:-hand)?|after the comma)"
    r"(?! (?:period|round|stage|row|column|year|mover?|time|game|cell))"
)
_ORDERS = [
    pattern(
        rf"{_WHO}(?:'s)?(?: {_ITEM})?,? (?:comes |is listed )?(?P<first>before|followed by|precedes)[^①②]{{0,30}}[①②]"
    ),
    pattern(
        rf"{_WHO}(?:'s?)?(?: \S+){{0,2}}? (?:{_ITEM}|listed|shown|given|written|<gains>)(?: (?:is|are|always|being"
        rf"|comes?|appears?|listed|shown|given|written|stated|on|to|the))* {_PLACE}\b"
    ),
    pattern(rf"\b{_PLACE}(?: listed)? {_ITEM}[^①②]{{0,90}}{_WHO}"),
    pattern(rf"{_ITEM} (?:\w+ ){{0,3}}?{_PLACE}\b[^①②]{{0,60}}{_WHO}"),
    pattern(rf"{_ITEM} (?:to|of|for) {_WHO}(?: (?:is|are|always|comes?|listed|shown|given|written))* {_PLACE}\b"),
    pattern(rf"(?P<first>\()[^()①②,]{{0,25}}{_WHO}[^()①②,]{{0,25}}[,;][^()①②]{{0,25}}[①②][^()①②]{{0,25}}\)"),
    pattern(
        rf"(?P<first>\border\b|{_ITEM}|\bas)[^①②]{{0,25}}{_WHO}(?:'s)?(?: \w+)?(?:,|,? then|,? and then"
        r"|,? followed by| first,?(?: and| then)?) (?:\w+ ){0,3}[①②]"
    ),
    pattern(
        rf"{_ITEM}[^①②]{{0,25}}{_WHO}(?:'s)?(?P<first> and )(?:\w+ )?[①②][^.]{{0,20}}(?:respectively|in that order)"
    ),
    pattern(rf"{_WHO}(?:'s)?(?P<first> first)[,)]"),
]
_ORDER_TALK = pattern(
    rf"\b(?:first|second|left|right) {_ITEM}|\b(?:listed|written|shown|given) (?:first|second)|\breverse order"
)
_SPLIT_CELLS = pattern(
    r"\b(?:upper|lower|top|bottom)[- ](?:left|right)\b(?:-hand)?(?! (?:cell|box|quadrant|square))[^.]*\b(?:each"
    r"|every|<gain>)|<gain>[^.]*\b(?:(?:upper|lower|top|bottom)[- ](?:left|right)\b(?! (?:cell|box|quadrant|square))"
    r"|(?:above|below) the diagonal)"
)
_ROW_FIRST = pattern(r"(?:(?!column).)*?\bfirst\b(?:(?!column).)*?\brows?\b")
_UNKNOWN_OWNER = pattern(
    r"(?:<gain>|<loss>)(?: matrix| table)? (?:to|for|of) (?:<role> \w{1,2}\b|(?-i:[A-Z][a-z]+))|(?-i:[A-Z]\w*)'s "
    r"(?:<gain>|<loss>)"
)
_TOTAL = pattern(
    r"(?:\b(?:add(?:s|ing)? up to|sums? to|constant[- ]sum(?: game)?(?: \w+){0,3}?|total(?:s|ling)?(?: of"
    r"| is)?) \(?\$?)([0-9]{1,30}(?:\.[0-9]{1,30})?)\b"
)
_HAS_THE_REST = pattern(
    rf"(?:<gains>|keeps|has) {_REST}(?! of the (?:time|question))|{_REST} (?:go(?:es)?|watch|buy|vote)"
)
_SHARED = pattern(
    r"\b(?:split|share|divide|out of|(?:audience|market|total|pot|pie|prize|town|pool) of|(?:compet|vy"
    r"|fight)\w* (?:for|over))\w*"
    r"(?: the)? [$£€₹]?([0-9]{1,9}(?:,[0-9]{3}){0,4})\b"
)
_CONSTANT = pattern("constant|always|add|sum")
_PART = pattern(r"\b(?:market shares?|shares? of|percentages? of|probabilit|chances?|success rate|proportion)")
_CHANGE = pattern(r"\b(?:gain|increase|change|movement|loss|shift|rise|swing|zero[- ]?sum)")
_UNIT = pattern(
    r"(?:\bin |\()(?:units of )?(?P<before>[$£€₹]|Rs\.? ?)? ?(?P<scale>thousand|lakh|million|crore|billion|'?000|m\b"
    r"|bn\b|k\b)?s?"
    r"(?: of)? ?(?P<what>dollars|rupees|euros|pounds|years|months|points|minutes|hours|percent(?:age points)?\b|%"
    r"|[$£€₹]|Rs\b)?"
)
_UNIT_NAMES = {"dollars": "$", "rupees": "₹", "rs": "₹", "euros": "€", "pounds": "£", "percent": "%"}


@dataclass(frozen=True)
class Printed:
    """What the table itself shows."""

    labels: Sequence[str]
    numbers: Sequence[Fraction]
    pairs: bool
    unit: str | None


@dataclass
class Meaning:
    owner: int | None = None
    """Whose payoffs a table of single numbers shows, where the text says; in a pair, whose comes first."""
    losses: str = ""
    """What the entries are, where less is better."""
    named_first: bool = False
    """The entries are said to be the gains of `owner`, not what `owner` pays or loses."""
    aimed: bool = False
    """A player is said to want the entries large, or small."""
    unit: str | None = None
    total: Fraction = Fraction(0)
    problems: list[Problem] = field(default_factory=list)


def _descriptions(prose: Sequence[Sentence], seats: Seats, labels: Sequence[str]) -> Iterator[tuple[Sentence, str]]:
    """The words that describe the table, with the players marked. What a question asks for describes nothing."""
    spoken = [re.escape(label) for label in labels if _LOSS.search(label)]
    for k, sentence in enumerate(prose):
        words = sentence.text
        introduces = not sentence.after and (k + 1 == len(prose) or prose[k + 1].after)
        if sentence.what_if or not (
            introduces
            or _ABOUT_TABLE.search(words)
            or re.search(r"(?i)m..imi[sz]|better|worse|prefer|\brank|as possible|\bwants? (?:it|them|high|low)", words)
        ):
            continue
        if sentence.later and _SETS_A_TASK.match(words):
            continue
        if sentence.asks and (sentence.after or not _USES_TABLE.match(words)):
            given = _GIVEN.search(words)
            if sentence.after and not re.search(
                r"(?i)\b(?:whose|where|given that|if the (?:table|entries))\b|\((?:pay|entr)", words
            ):
                continue
            words = words[given.start() :] if given else "" if sentence.after else words
        if spoken:
            words = re.sub("(?i)" + "|".join(spoken), "", words)
        yield sentence, _IDLE.sub("", seats.marked(words[:1000]))


def meaning_of(prose: Sequence[Sentence], seats: Seats, printed: Printed) -> Meaning:
    described = list(_descriptions(prose, seats, printed.labels))
    stated = next(filter(None, (_unit(words) for _, words in described)), None)
    meaning = Meaning(unit=stated if stated and (printed.unit or "") in stated else printed.unit)
    numbers = printed.numbers
    if printed.pairs:
        _read_order(meaning, described)
    else:
        described = _read_owner(meaning, described, seats)
        meaning.total = _total(prose, described, numbers) or _whole(meaning, prose, numbers)
    context = " ".join([*printed.labels, *seats.names, *(sentence.text for sentence in prose)])
    if max(numbers, default=0) <= 0:
        # Losses that are printed with a minus sign are not reversed again.
        meaning.losses = meaning.losses if meaning.owner == 1 else ""
    elif printed.unit in ("years", "months") and min(numbers) >= 0 and _ACCUSED.search(context):
        meaning.losses = _PRISON
    else:
        _read_losses(meaning, described, prose, numbers)
    if meaning.losses == _PRISON and not meaning.unit:
        meaning.unit = next((unit for unit in ("years", "months") if unit in context.lower()), None)
    return meaning


def _seat(mark: str) -> int:
    return 0 if mark == ROW else 1


def _read_order(meaning: Meaning, described: list[tuple[Sentence, str]]) -> None:
    for sentence, described_as in described:
        words = re.sub(r"(?i)\bcolumn(?:'s)?( \w+)?, row\b", f"{COLUMN}, {ROW}", described_as)
        match = next(filter(None, (order.search(words) for order in _ORDERS)), None)
        if _SPLIT_CELLS.search(words) and not (sentence.later or re.search(r"[0-9]", words)):
            meaning.problems.append(problem("order", sentence.span))
        elif match and (not sentence.later or _ORDER_TALK.search(words)):
            first = _seat(match["who"]) if match["first"] else 1 - _seat(match["who"])
            if meaning.owner not in (None, first):
                meaning.problems.append(problem("order", sentence.span))
            meaning.owner = first
        elif _ORDER_TALK.search(words) and meaning.owner is None and not (sentence.later or _ROW_FIRST.match(words)):
            meaning.problems.append(problem("order", sentence.span))


def _claims(words: str) -> tuple[list[tuple[int, bool]], str]:
    """Each (player, whether the entries are that player's losses), and the words that are left."""
    claims = []
    for form in (*_TRANSFERS, *_POSSESSIONS):
        for match in form.finditer(words):
            neutral = form in _POSSESSIONS[-2:] and bool(_ARE_LOSSES.search(words))
            claims.append((_seat(match["who"]), form in _TRANSFERS or neutral or bool(match.groupdict().get("loss"))))
        words = form.sub(lambda match: " ".join(["", *_CUSTODY.findall(match[0]), ""]), words)
    return claims, words


def _read_owner(meaning: Meaning, described: list[tuple[Sentence, str]], seats: Seats) -> list[tuple[Sentence, str]]:
    left = []
    claims: list[tuple[int, bool]] = []
    meaning.aimed = any(_AIM.search(words) for _, words in described)
    for sentence, words in described:
        new, rest = _claims(_BELOW_ZERO.sub("", words))
        for clause in _BELOW_ZERO.findall(words):
            new += [(1 - who, lost) for who, lost in _claims(clause)[0][:1]] if not new and not claims else []
        for aim in _AIM.finditer(words):
            who, low = _seat(aim["who"] or aim["named"]), bool(aim["loss"] or aim["low"])
            new.append((who, True) if low else (1 - who, True) if who else (0, False))
        claims += new
        unknown = _UNKNOWN_OWNER.search(rest) and seats.names[0] != "Row player" and not claims
        unexplained = not claims and (
            _SIGNS.search(words) and not _OTHER_GAIN.search(words) or _OF_COLUMNS.search(words)
        )
        unexplained = unexplained or (_SETBACK.search(words) and _ABOUT_TABLE.search(words))
        if len({who == lost for who, lost in claims}) > 1 or unknown or (unexplained and not meaning.aimed):
            meaning.problems.append(problem("meaning", sentence.span))
            claims = claims[:1]
        left.append((sentence, words if not new else rest))
    if claims:
        gainers = [who for who, lost in claims if not lost]
        meaning.owner, meaning.named_first = (gainers[0], True) if gainers else (claims[0][0], False)
        meaning.losses = "" if gainers else "losses"
    return left


def _read_losses(
    meaning: Meaning, described: list[tuple[Sentence, str]], prose: Sequence[Sentence], numbers: Sequence[Fraction]
) -> None:
    if meaning.losses or meaning.aimed or any(_MORE_IS_BETTER.search(words) for _, words in described):
        return
    story = [sentence for sentence in prose if not sentence.later]
    jailed = any(_CUSTODY.search(sentence.text) for sentence in story)
    unsure = None
    for sentence, words in described:
        words = _BELOW_ZERO.sub("", words)
        loss = next(
            (m for m in _LOSS.finditer(words) if m[0].lower() != "years" or jailed or meaning.unit == "years"), None
        )
        about = _ABOUT_TABLE.search(sentence.text)
        if _LESS_IS_BETTER.search(words):
            meaning.losses = "costs"
        elif loss and loss["custody"] and about and min(numbers) >= 0 and not _OTHER_GAIN.search(words):
            meaning.losses = _PRISON
        elif loss and about and not meaning.named_first and _ARE_LOSSES.search(words) and not _OTHER_GAIN.search(words):
            meaning.losses = "costs or losses"
        elif loss and not sentence.later and not (_OTHER_GAIN.search(words) and not _ARE_LOSSES.search(words)):
            unsure = unsure or sentence
        elif not sentence.later and (meaning.owner is None or not _GOOD.search(sentence.text)):
            unsure = unsure or (sentence if min(numbers) >= 0 and _counts_unknown_things(words) else None)
    if meaning.losses:
        return
    terms = [s for s in story if jailed and re.search(r"(?i)\b(?:years?|months?)\b", s.text) and min(numbers) >= 0]
    stated = {Fraction(n) for s in terms for n in re.findall(r"(?i)\b([0-9]{1,3})[- ](?:year|month)", s.text)}
    if len(stated) > 1 and stated <= set(numbers):
        meaning.losses = _PRISON
    elif unsure := unsure or next(iter(terms), None):
        meaning.problems.append(problem("meaning", unsure.span))


def _counts_unknown_things(words: str) -> bool:
    """Whether the entries are said to be something that is not known to be wanted, such as tonnes of waste."""
    counted = _COUNTS.search(words)
    return bool(counted and (not _GOOD.search(words, counted.start("what")) or _QUALIFIED.search(counted["what"])))


def _total(prose: Sequence[Sentence], described: list[tuple[Sentence, str]], numbers: Sequence[Fraction]) -> Fraction:
    if min(numbers, default=-1) < 0:
        return Fraction(0)
    for sentence in prose:
        match = not sentence.later and _CONSTANT.search(sentence.text) and _TOTAL.search(sentence.text)
        if match and max(numbers) <= Fraction(match[1]):
            return Fraction(match[1])
    for sentence, _ in described:
        if not sentence.asks and _PART.search(sentence.text) and not _CHANGE.search(sentence.text):
            percent = re.search(r"(?i)%|per ?cent|probabilit|chance|share", sentence.text)
            if max(numbers) <= 1 or (max(numbers) <= 100 and percent):
                return Fraction(1 if max(numbers) <= 1 else 100)
    return Fraction(0)


def _whole(meaning: Meaning, prose: Sequence[Sentence], numbers: Sequence[Fraction]) -> Fraction:
    """What is shared out, where the rival is said to have the rest."""
    story = [sentence for sentence in prose if not sentence.later]
    if not (rest := next((sentence for sentence in story if _HAS_THE_REST.search(sentence.text)), None)):
        return Fraction(0)
    wholes = {Fraction(n.replace(",", "")) for sentence in story for n in _SHARED.findall(sentence.text)}
    if len(wholes) == 1 and min(numbers, default=0) >= 0 and max(wholes) / 100 < max(numbers, default=0) <= max(wholes):
        return wholes.pop()
    if meaning.unit == "%":
        return Fraction(100)
    meaning.problems.append(problem("whole", rest.span))
    return Fraction(0)


def _unit(words: str) -> str | None:
    for match in _UNIT.finditer(words):
        scale = (match["scale"] or "").lower().replace("'", "").replace("000", "k")
        what = (match["what"] or match["before"] or "").lower().strip(". ")
        if (scale or what) and not words[match.end() : match.end() + 1].isalnum():
            what, scale = _UNIT_NAMES.get(what, what), SCALES[scale][1] if scale else ""
            return " ".join(filter(None, (what, scale) if len(what) == 1 else (scale, what)))
    return None
