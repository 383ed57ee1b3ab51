"""Whether the entries are something of which less is better."""

import re
from collections.abc import Sequence
from fractions import Fraction

from storymatrix.reading.tables.descriptions import (
    ABOUT_TABLE,
    ARE_LOSSES,
    BELOW_ZERO,
    KEEPS,
    LOSS,
    LOW,
    OTHER_GAIN,
    SCORE,
    WHO,
    Described,
    Meaning,
)
from storymatrix.reading.tables.messages import problem
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.words import CUSTODY, pattern

PRISON = "time in prison"
_A_LOSS = pattern("<loss>")
_COUNTS = pattern(
    r"\b(?:(?:table|matrix|grid|cell|entry|entries|numbers?|figures?|values|pairs?)(?: [\w-]+){0,4}? (?:shows?"
    r"|gives?|lists?"
    r"|records?|represents?|denotes?|indicates?|measures?|counts?|reports?)|(?:entries|numbers|figures|values|cells)"
    r"(?: in the \w+| below)? are|(?:entry|number|figure) is) "
    r"(?!(?:an?|given|shown|listed|as|below|written|to|hers|mine|yours)\b)"
    r"(?P<what>[^:;]*[a-z]{4}.*)"
)
_GOOD = pattern(r"<gain>|<gains>|<goods>|<game>|<neutral>|^in [^.]*\.$|[$£€₹]")
_ACHIEVED = pattern(r"<foiled> by\b")
_QUALIFIED = pattern(r"<goods> (?:who|that|which) (?!<gains>|<chooses>|[①②]|each|buy|go\b|vote|watch|visit|will|would)")
_RANKED_FIRST = (
    r"(?:is |= ?|being |means |for |as |\(|(?=the ))"
    r"(?:the |their )?(?:best(?! re)|most preferred|favou?rite|(?:top|first) choice)"
)
_LESS_IS_BETTER = pattern(
    r"\b(?:lower|smaller|fewer|less|shorter)\b(?: \w+){0,3} (?:better|preferred|preferable)|\bprefers? (?:\w+ )?"
    r"(?:lower|smaller|fewer|less|shorter)|\b(?:each|both)\b(?: \w+){0,4} minimi[sz]|\b(?:higher|larger|bigger)"
    r"(?: \w+){0,3} worse"
    rf"|\b1 {_RANKED_FIRST}"
    rf"|\b(?:each|both|they)\b(?: \w+){{0,2}} {KEEPS}as {LOW}\w*(?: \w+){{0,3}} as (?:possible|\w+ can)"
    r"|\b(?:each|both|they)\b(?: \w+){0,5} keep(?:s|ing)? (?:its|his|her|their) (?:own )?\w+ (?:low|down|short|small)\b"
)
_LOW_SCORES = rf"\b(?:low|small)(?:er|est)? {SCORE}"
_WANTED_LOW = pattern(
    rf"\b(?:each|both|they)\b(?: \w+){{0,2}} {KEEPS}{_LOW_SCORES}|{_LOW_SCORES} (?:wins?|(?:is|are) (?:good|best))"
)
_SPEAKS_OF_LOW = pattern(rf"{_LOW_SCORES}|\bas (?:low|small) as (?:poss|\w+ can)")
_MORE_IS_BETTER = pattern(
    r"\b(?:higher|larger|bigger|more|greater)\b(?: \w+){0,3} (?:better|preferred|preferable)|\butilit|\butils\b"
    r"|\b(?:each|both|they)\b(?: \w+){0,4} (?:maximi[sz]|as (?:many|much|high|large)(?: \w+){0,3} as possible)"
    r"|\b(?:each|both|they)(?: \w+)? (?:wants?|prefers?) more(?=[.,;)]| of (?:it|them)| to (?:less|fewer))"
    rf"|\b[2-9] {_RANKED_FIRST}"
)
_OWN_LOSSES = pattern(
    rf"(?<![①②]'s and )(?<![①②] and ){WHO}(?:'s(?: pay[- ]?offs?| numbers?| entry| entries| figures?)? (?:is|are) "
    r"(?:in |an? |(?:its|his|her) )?(?:<loss>|\w+ in <custody>)"
    rf"|(?: {KEEPS}| is (?:the|a) | )minimi[sz](?!\w* (?:\w+ ){{0,2}}(?:<loss>|[①②])))"
)
_ALIKE = pattern(r"\b(?:each(?! <table>| pair)|both|likewise|similarly|too|(?:so|as) (?:is|are|does))\b")


def check_both_lose(meaning: Meaning, described: Described) -> None:
    """Of a pair, one number cannot be turned round without the other."""
    said = [(sentence, words) for sentence, words in described if not sentence.later and _OWN_LOSSES.search(words)]
    losers = {match["who"] for _, words in said for match in _OWN_LOSSES.finditer(words)}
    if len(losers) == 1 and not any(_ALIKE.search(words) for _, words in said):
        meaning.problems.append(problem("unlike-titles", said[0][0].span))


def losses_in(title: str) -> str:
    """What the numbers under a heading such as "Ann's cost" are, if less of them is better."""
    if OTHER_GAIN.search(title) or re.search(r"(?i)pay[- ]?off", title):
        return ""
    return PRISON if CUSTODY.search(title) else "costs or losses" if _A_LOSS.search(title) else ""


def read_losses(meaning: Meaning, described: Described, prose: Sequence[Sentence], numbers: Sequence[Fraction]) -> None:
    if meaning.losses or meaning.aimed or any(_MORE_IS_BETTER.search(words) for _, words in described):
        return
    story = [sentence for sentence in prose if not sentence.later]
    jailed = any(CUSTODY.search(sentence.text) for sentence in story)
    unsure = None
    for sentence, words in described:
        words = BELOW_ZERO.sub("", words)
        loss = next(
            (m for m in LOSS.finditer(words) if m[0].lower() != "years" or jailed or meaning.unit == "years"), None
        )
        about = ABOUT_TABLE.search(sentence.text)
        if _LESS_IS_BETTER.search(words) or _WANTED_LOW.search(words):
            meaning.losses = "costs"
        elif _SPEAKS_OF_LOW.search(words) and meaning.owner is None and not (sentence.later or sentence.asks):
            unsure = unsure or sentence
        elif loss and loss["custody"] and about and min(numbers) >= 0 and not OTHER_GAIN.search(words):
            meaning.losses = PRISON
        elif loss and about and not meaning.named_first and ARE_LOSSES.search(words) and not OTHER_GAIN.search(words):
            meaning.losses = "costs or losses"
        elif loss and not sentence.later and not (OTHER_GAIN.search(words) and not ARE_LOSSES.search(words)):
            unsure = unsure or sentence
        elif not sentence.later and (meaning.owner is None or not _is_wanted(sentence.text)):
            unsure = unsure or (sentence if min(numbers) >= 0 and _counts_unknown_things(words) else None)
    if meaning.losses:
        return
    terms = [s for s in story if jailed and re.search(r"(?i)\b(?:years?|months?)\b", s.text) and min(numbers) >= 0]
    stated = {Fraction(n) for s in terms for n in re.findall(r"(?i)\b([0-9]{1,3})[- ](?:year|month)", s.text)}
    if len(stated) > 1 and stated <= set(numbers):
        meaning.losses = PRISON
    elif unsure := unsure or next(iter(terms), None):
        meaning.problems.append(problem("meaning", unsure.span))


def _is_wanted(words: str) -> bool:
    return bool(_GOOD.search(words) or _ACHIEVED.search(words))


def _counts_unknown_things(words: str) -> bool:
    """Whether the entries are said to be something that is not known to be wanted, such as tonnes of waste."""
    counted = _COUNTS.search(words)
    return bool(counted and (not _GOOD.search(words, counted.start("what")) or _QUALIFIED.search(counted["what"])))
