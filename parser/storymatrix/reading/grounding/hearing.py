"""What the conditions of a story say that each player does. The strategies are found from this and from the lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile, zip_longest

from storymatrix.reading.cleaning.phrases import Phrase, is_echo, phrase
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.links import OPENERS
from storymatrix.reading.surveying.stretches import Stretch
from storymatrix.reading.tokens import Words

_ANYONE = ("BOTH", "EACH", "NEITHER", "ONE", "OTHER", "RIVAL", "THEY")
_RELATING = {"SAME", "DIFFERENT", "ODD", "EVEN", "THAN", "SUM", "PRODUCT", "DIFFERENCE", "FIND"}
_HEADING_REACH = 3  # sentences from a condition to its payment
_NATURE = 1  # its place among the players


@dataclass(frozen=True)
class Heard:
    phrase: Phrase
    player: int | None
    sure: bool  # it is a choice: of that player or, if there is none, of either
    whole: bool = False  # it is all of a condition, though it may have no chooser: "if it fails"

    def of(self, player: int) -> bool:
        return self.sure and self.player in (player, None)


def hear(story: Sequence[Line], nature: bool) -> list[Heard]:
    """Every stretch of the sentences that tell outcomes. In a game against `nature`, its moves have no subject."""
    lines = [line for at, line in enumerate(story) if _tells_outcome(line, story[at : at + _HEADING_REACH])]
    return [item for line in lines for item in _of_line(line, story, nature) if item.phrase.stems]


def _tells_outcome(line: Line, onward: Sequence[Line]) -> bool:
    if line.pays or line.offers:
        return line.pays or bool(line.conditional)
    return bool(line.conditional or line.may_head) and any(each.pays for each in onward)


def _of_line(line: Line, story: Sequence[Line], nature: bool) -> Iterator[Heard]:
    listed = {token for offer in line.offers if offer.cued for token in offer.words}
    stretches = [s for s in line.stretches if s.words and listed.isdisjoint(s.words) and not is_echo(s.words)]
    pair = _bare_pair(line, stretches)
    last: Heard | None = None
    for stretch, following in zip_longest(stretches, stretches[1:]):
        if _is_no_choice(stretch, following):
            continue
        if stretch.subject and "DONE_BY_BOTH" in stretch.subject[0].tags:
            yield _sure(stretch.words[:1], None)  # "mutual defection"
        elif not stretch.conditional:
            yield from _of_consequence(line, stretch)
        elif _is_hyphenated_pair(stretch, story):
            yield from (_sure((token,), None) for token in stretch.words[:2])
        elif stretch in pair:
            yield _sure(stretch.words, pair.index(stretch))
        elif nature and stretch.player is None and not stretch.about("HE", "SHE", "THEY"):
            yield _sure(stretch.words, _NATURE)
        elif last and last.sure and "OR" in stretch.links and not stretch.subject and len(stretch.words) < 3:
            yield _sure(stretch.words, last.player)  # "if Ann bids High or Low"
        else:
            yield (last := _choice(line, stretch))


def _sure(words: Words, player: int | None) -> Heard:
    return Heard(phrase(words), player, sure=True)


def _bare_pair(line: Line, stretches: Sequence[Stretch]) -> list[Stretch]:
    """The halves of a label like "High, Low:", which has a choice of each player."""
    label = [] if line.iffy else [stretch for stretch in stretches if stretch.conditional]
    return label if len(label) == 2 and not any(stretch.subject for stretch in label) else []


def _is_no_choice(stretch: Stretch, following: Stretch | None) -> bool:
    if following and following.conditional and not following.links and following.about("BOTH"):
        return True  # the "coins fall" of "if the coins fall both heads"
    return stretch.conditional and any(_is_relative(each) for each in (stretch, following) if each)


def _is_relative(stretch: Stretch) -> bool:
    """Like "the thief picks" in "if the guard is at the store the thief picks"."""
    lone_verb = len(stretch.words) == 1 and stretch.words[0].entry.verb
    return lone_verb and stretch.conditional and not stretch.links and stretch.player is not None


def _is_hyphenated_pair(stretch: Stretch, story: Sequence[Line]) -> bool:
    """Like "sun-moon", in a story that also has "sun-sun"."""
    words = stretch.words
    if stretch.subject or len(words) < 2 or not words[1].joined or words[0].own:
        return False
    return any(b.joined and a.word == b.word for line in story for a, b in pairwise(line.tokens))


def _choice(line: Line, stretch: Stretch) -> Heard:
    words = stretch.words
    whole = line.iffy and len([each for each in line.stretches if each.conditional]) == 1
    if not stretch.subject and stretch.links & OPENERS and any(token.word == "two" for token in words[-3:-1]):
        return Heard(phrase(words[-1:]), None, True, whole)  # "if there are two heads"
    said = phrase(words)
    if stretch.about("NEITHER"):
        said = replace(said, negated=not said.negated)
    return Heard(said, stretch.player, _is_chosen(stretch), whole)


def _is_chosen(stretch: Stretch) -> bool:
    """Whether the words say what somebody does, and neither how the choices compare nor who wins."""
    words = stretch.words
    if "POSS" in words[0].own or (stretch.player is None and not stretch.about(*_ANYONE)):
        return False
    relates = any(token.own & _RELATING and not token.capital and "LOOSELY_SAME" not in token.tags for token in words)
    return not relates and not all(token.own & {"WIN", "DEFEAT"} for token in words)


def _of_consequence(line: Line, stretch: Stretch) -> list[Heard]:
    words = stretch.words
    offered = len(words) > 1 and "CAN" in words[0].own and "CHOOSE" in words[1].own
    if offered and line.iffy and stretch.player is not None:  # "if she enters, Bob can choose a war, which ..."
        return [_sure(tuple(takewhile(lambda token: "WHO" not in token.own, words)), stretch.player)]
    return [Heard(phrase(run), None, sure=False) for run in _unpaid(words) if run]


def _unpaid(words: Words) -> Iterator[Words]:
    """The words, cut at each amount and each "with"."""
    start = 0
    for at, token in enumerate(words):
        if token.word == "with" or (at and token.number):
            yield words[start:at]
            start = at + 1
    yield words[start:]
