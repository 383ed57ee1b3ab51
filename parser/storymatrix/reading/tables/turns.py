"""What the prose says of an order of moves, and of who leads."""

from collections.abc import Sequence

from storymatrix.reading.tables.plain import Plain
from storymatrix.reading.tables.players import COLUMN, ROW, Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.table import Turn
from storymatrix.reading.tables.words import pattern

_ORDER = pattern("<order>")
_NOT_ORDER = pattern(
    r"\b(?:listed|written|shown|given|named|comes?|appears?|(?:'s|s')(?: \w+)?(?: is)?|<gain>|<loss>) "
    r"(?:first|second)\b"
    r"|[①②] first,?(?: and)? [①②] second(?=.*\b(?:cell|pair|box))"
    r"|\b(?:market|industry|world|party|team|union) leaders?|\b(?:next|first|second) <period>|\b(?:after|before) tax"
    r"|\b(?:first|second) (?:<table>|<gain>|<role>|<choice>|rows?|columns?|value|component|element|to|is"
    r"|belongs)\b(?<!move)"
)
_MOVES = r"(?:(?:gets? to|got to|can|could|will|must|is able to|were to|is to|now) )?(?:<moves>)(?: [^\s①②,]+){0,4}? "
_LEADERS = pattern(
    rf"(?P<first>[①②]),? (?:who )?(?:{_MOVES}(?:first(?=[.,;:?)]|$| and| then| in| while| but)|before ②|before ①)"
    r"|(?:is|as|acts as|being) (?:the |a )?(?:\w+ )?(?:leader|first[- ]mover)|leads\b(?! to)|has the first move)"
    rf"|(?P<second>[①②]) (?:{_MOVES}(?:second(?=[.,;:?)]|$)|after ②|after ①)|is the (?:follower|second[- ]mover)"
    r"|(?:can |first )?(?:sees?|observes?|learns?) (?:which|what|whether|this|that choice|it|[①②]'s)\b"
    r"(?:(?! not | no )[^①②.;])*?"
    r"(?:and then|and only then|, then|before) <moves>)"
)
_NEGATED = pattern(r"\bnot\b|n't")


def turns(prose: Sequence[Sentence], seats: Seats, plain: Plain) -> tuple[Turn, ...]:
    said = ((sentence, _of_order(sentence, seats)) for sentence in prose[:200])
    return tuple(
        Turn(plain.span(*sentence.span), _leader(words))
        for sentence, words in said
        if _LEADERS.search(words) or _ORDER.search(words)
    )


def first_mover(prose: Sequence[Sentence], seats: Seats) -> int | None:
    leaders = {_leader(_of_order(sentence, seats)) for sentence in prose[:200] if not sentence.what_if} - {None}
    return leaders.pop() if len(leaders) == 1 else None


def _of_order(sentence: Sentence, seats: Seats) -> str:
    return _NOT_ORDER.sub("", seats.marked(sentence.text[:1000]))


def _leader(words: str) -> int | None:
    said = _LEADERS.search(words)
    if not said or _NEGATED.search(words, 0, said.end()):
        return None
    return int(said["first"] == COLUMN or said["second"] == ROW)
