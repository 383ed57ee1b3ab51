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
    heard: list[Heard] = []
    doubled = any(b.joined and a.word == b.word for line in story for a, b in pairwise(line.tokens))  # "sun-sun"

    for at, line in enumerate(story):
        leads = any(each.pays for each in story[at : at + 3]) and (
            line.conditional or line.may_head and not line.offers
        )
        if line.pays or leads or line.conditional and line.offers:
            heard += _of_line(line, nature, doubled)
    return [item for item in heard if item.phrase.stems]


def _of_line(line: Line, nature: bool, doubled: bool) -> Iterator[Heard]:
    listed = {token for offer in line.offers if offer.cued for token in offer.words}
    stretches = [s for s in line.stretches if s.words and listed.isdisjoint(s.words) and not is_echo(s.words)]
    label = [stretch for stretch in stretches if stretch.conditional and not line.iffy]
    paired = len(label) == 2 and not any(stretch.subject for stretch in label)
    last: Heard | None = None
    for stretch, following in zip_longest(stretches, stretches[1:]):
        first, *rest = stretch.words
        if following and following.conditional and following.about("BOTH") and not following.links:
            continue  # "if the coins fall both heads"
        if stretch.conditional and (following and _is_relative(following) or _is_relative(stretch)):
            continue  # "if the guard is at the store the thief picks"
        if stretch.conditional and not stretch.subject and rest and rest[0].joined and not first.own and doubled:
            yield from (Heard(phrase([token]), None, True) for token in (first, rest[0]))
        elif stretch.subject and stretch.subject[0].word == "mutual":
            yield Heard(phrase(stretch.words[:1]), None, True)
        elif (
            not stretch.conditional
            and line.iffy
            and stretch.player is not None
            and any("CAN" in a.own and "CHOOSE" in b.own for a, b in pairwise(stretch.words[:2]))
        ):
            yield Heard(
                phrase(tuple(takewhile(lambda token: "WHO" not in token.own, stretch.words))), stretch.player, True
            )
        elif not stretch.conditional:
            yield from (Heard(phrase(words), None, False) for words in _unpaid(stretch))
        elif paired:
            yield Heard(phrase(stretch.words), label.index(stretch), True)
        elif nature and stretch.player is None and not stretch.about("HE", "SHE", "THEY"):
            yield Heard(phrase(stretch.words), 1, True)
        elif "OR" in stretch.links and not stretch.subject and last and last.sure and len(stretch.words) < 3:
            yield Heard(phrase(stretch.words), last.player, True)
        else:
            yield (
                last := replace(
                    _choice(stretch), whole=line.iffy and sum(each.conditional for each in line.stretches) == 1
                )
            )


def _is_relative(stretch: Stretch) -> bool:
    """Like "the thief picks" in "... the store the thief picks"."""
    return (
        stretch.conditional
        and not stretch.links
        and stretch.player is not None
        and len(stretch.words) == 1
        and stretch.words[0].entry.verb
    )


def _choice(stretch: Stretch) -> Heard:
    said = phrase(stretch.words)
    if stretch.about("NEITHER"):
        said = replace(said, negated=not said.negated)
    first = stretch.words[0]
    related = any(t.own & _RELATING and not t.capital and t.word not in ("together", "like") for t in stretch.words)
    wins = all(token.own & {"WIN", "DEFEAT"} for token in stretch.words)
    counted = not stretch.subject and stretch.links & OPENERS and any(t.word == "two" for t in stretch.words[-3:-1])
    if counted:  # "there are two heads"
        return Heard(phrase(stretch.words[-1:]), None, True)
    owned = (stretch.player is not None or stretch.about(*_ANYONE)) and "POSS" not in first.own
    return Heard(said, stretch.player, owned and not related and not wins)


def _unpaid(stretch: Stretch) -> Iterator[Words]:
    """The words of a stretch, cut at each amount."""
    run: Words = ()
    for token in stretch.words:
        if token.number and stretch.words[0] is not token or token.word == "with":
            yield run
            run = ()
        else:
            run += (token,)
    yield run
