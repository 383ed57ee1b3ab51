"""The sentences that describe a table's entries, and the words that they share."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from storymatrix.reading.tables.incidental import is_already_counted
from storymatrix.reading.tables.players import ROW, Seats
from storymatrix.reading.tables.prose import Sentence
from storymatrix.reading.tables.words import pattern
from storymatrix.result import Problem

WHO = "(?P<who>[①②])"
REST = r"the (?:rest|remainder|balance|others(?=[.,;]|$)|remaining \w+)\b"
_TITLE_OF_LOSSES = r"<loss>(?: per \w+)?,? (?:\((?:in )?|in )(?:[$£€₹]|Rs\b|'?000|<money>)[^.?]*$"
"""Like "Annual costs (£000)"."""
ABOUT_TABLE = pattern(
    r"\bpairs?\b|\([^()]{0,40}<gain>|"
    r"<table>|\bspreadsheet|\bpay[- ]?off|\b(?:positive|negative|plus|minus)\b|\b(?:point of view|perspective)"
    r"|<gain> (?:are|is)\b"
    rf"|<loss> (?:are|is)\b|<gain>[^.]*:$|(?:<loss>|<custody>)[^.]*:$|{_TITLE_OF_LOSSES}"
)
SCORE = r"(?:<table>|scores?|totals?|results?)"
_ORDERS_OR_AIMS = pattern(
    rf"\b(?:low|small|high|large|big)(?:g?e?r|g?e?st)? {SCORE}|\bas (?:low|small) as|<money> (?:\w+ )?from|\bmoney\b"
    r"|^(?:they|these) are (?:\w+ )?<loss>|"
    r"m..imi[sz]|better|worse|prefer|\brank|as possible|\bwants? (?:it|them|this|high|low|more|less|fewer|to keep)"
    r"|\b(?:is|are) (?:written|quoted)\b|(?:<gain>|'s) (?:comes?|goes|first|second"
    r"|is (?:the )?(?:first|second|former|latter))\b"
    r"|\b(?:format|key|legend|notation):|(?-i:\([a-z]\w?, ?[a-z]\w?\))|\b(?:happier|good for|bad for)\b"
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
    r"|\bwhat(?:ever)? \S+ (?:\w+ )?<loses>,? (?:the )?\S+ (?:\w+ )?<gains>(?=[.;,]|$)"
    r"|\bvalue of the game (?:to|for) \S+|<gain> (?:or|and|/) loss(?:es)?|/loss(?:es)?|\(loss(?:es)?\)|\b(?:net of"
    r"|after|minus|less) (?:(?:the |an? )?[$£€₹]?[0-9]\S* )?(?:\w+ )?<loss>"
    r"|(?:(?! and )[^;,]){0,120}\b(?:(?:negatives?|opposites?) of|the negatives|signs? (?:is |are )?reversed)[^;]*"
    r"|[①②] (?:makes?|takes?|gets? to|shares|returns) "
    r"(?:the|a|its|his|her|choose|move|pick)\b"
    r"|\b(?:given|shown|described|represented|played|chosen) by|(?:<gains>|<loses>)(?: [①②])? (?!per )"
    r"(?:\S+ )?[-$£€₹]*[0-9]\S*"
    rf"|[①②] (?:\w+ ){{1,2}}{REST}|{REST} (?:\w+ ){{1,2}}[①②]"
    r"|\bminimi[sz]\w* (?:\w+ )?(?:maximum|greatest|largest|worst) (?:possible |expected )?loss(?:es)?"
    r"|\(<loss> (?:are )?(?:shown )?in (?:brackets|parentheses)\)"
    r"|\bprisoner'?s'? dilemma|\b(?:strateg\w+|play\w*|mix\w*|options?|choices?|moves?|responses?) (?:for|of) [①②]"
    r"(?: and [①②])?"
)
BELOW_ZERO = pattern(r"\b(?:negative|minus)\b[^.;]*?(?=\b(?:positive|plus)\b|[.;]|$)")
KEEPS = r"(?:wants?|wishes|tries|seeks|aims|hopes|(?:is|are) trying|(?:would )?(?:likes?|prefers?))(?: [^\s①②]+){0,6}? "
LOW = r"(?:small|low|few|little|short|quick|fast|soon|down)"
LOSS = pattern(
    r"(?P<custody><custody>|\byears\b(?! ago))|<loss>(?!(?: \w+){0,3} game\b)|<setback>|\b(?:each|they)"
    r"(?: \w+){0,2}? <loses>"
)
ARE_LOSSES = pattern(
    rf"{_TITLE_OF_LOSSES}|"
    r"\b(?:how much|what|amounts?) (?:that )?(?:each|they)(?: \w+){0,2}? <loses>|"
    r"<loss> (?:matrix|table|pairs?)|(?:\b(?:shows?|showing|gives?|giving|lists?|are|is|represents?|denotes?"
    r"|indicates?|of|in|as|contains?|records?|measures?)|\() ?"
    r"(?:(?!<gain>)\S+ ){0,4}?<loss>|<loss>(?: \S+){0,6}? (?:are|is|appear) (?:\w+ )?(?:shown|given|listed|below"
    r"|follows|in the)"
)
_FALL_IN = r"<fall> in (?P<whose>[①②]'s? |each(?: \w+)?'s )?(?:(?!and\b)\w+ ){0,2}?"
_AS_NEGATIVE = r"(?: (?:as|with|by|an?)){0,2} (?:negative\b(?! of)|minus signs?)(?: <table>)?"
_WRITTEN = r"(?:shown|written|entered|given|recorded|marked|indicated|denoted|represented|counted)"
_OF_WHOM = r"(?P<whose> (?:to|for|of|by) [①②])?"
_TURNED = (
    (pattern(rf"<loss>{_OF_WHOM} (?:(?:are|is)(?: {_WRITTEN})?|appear|have|carry){_AS_NEGATIVE}"), r"gain\g<whose>"),
    (
        pattern(rf"(?:<gain>{_OF_WHOM} (?:(?:are|is) {_WRITTEN}|appear)|(?<='s )(?:gains|winnings) are){_AS_NEGATIVE}"),
        r"loss\g<whose> is shown",
    ),
    (pattern(rf"(?<!or )(?<!/){_FALL_IN}(?:<gain>|<goods>)(?<!percent)(?<!percentage)"), r"\g<whose>loss"),
    (pattern(rf"(?:{_FALL_IN}|savings? (?:in|on) )<loss>(?<!loss)"), r"\g<whose>gain"),
    (pattern(r"<loss> (?:savings?|reductions?|avoided|prevented|averted|saved)"), "gain"),
    (pattern(r"<loss> (?:that )?([①②]) (?:avoids|prevents|averts|saves)"), r"\1's gain"),
    (pattern(r"(?:<gain>|<goods>) (?:deducted|docked|forfeited)|penalty points"), "penalty"),
)
_PRONOUN = pattern(
    r"(^[^①②]*([①②])(?:(?!\b(?:rival|opponent|other|another|against|competitor|him|them)\b|(?:\band|while|but|[,;]) "
    r"(?:the |an? |(?-i:[A-Z])))[^①②])*? )"
    r"(?:(?P<own>(?:its|his|her)(?= (?:own |net )?(?:<gain>|<loss>|numbers?\b))|hers\b"
    r"|his\b(?=[.,;)]|$| (?:is|comes)\b))"
    r"|(?:it|he|she)(?= (?:must |will |has to )?(?:<gains>|<loses>)))"
)
OTHER_GAIN = pattern(r"(?!pay)<gain>")

Described = list[tuple[Sentence, str]]
"""Sentences about the table, each with its words that describe the entries."""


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


def descriptions(prose: Sequence[Sentence], seats: Seats, labels: Sequence[str]) -> Iterator[tuple[Sentence, str]]:
    """The words that describe the table, with the players marked. What a question asks for describes nothing."""
    spoken = [re.escape(label) for label in labels if LOSS.search(label)]
    for k, sentence in enumerate(prose):
        words = sentence.text
        introduces = not sentence.after and (k + 1 == len(prose) or prose[k + 1].after)
        if sentence.what_if or not (introduces or ABOUT_TABLE.search(words) or _ORDERS_OR_AIMS.search(words)):
            continue
        if (sentence.later and _SETS_A_TASK.match(words)) or is_already_counted(words):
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
        yield sentence, _IDLE.sub("", _straight(_with_antecedents(seats.marked(words[:1000]))))


def _with_antecedents(marked: str) -> str:
    """With a mark for each pronoun that follows one player, in a sentence that has named no other."""
    return _PRONOUN.sub(lambda match: match[1] + match[2] + ("'s" if match["own"] else ""), marked, count=1)


def _straight(marked: str) -> str:
    """A gain that falls, or is written as a negative number, is a loss; and the other way round."""
    for form, plainly in _TURNED:
        marked = form.sub(plainly, marked)
    return marked


def seat_of(mark: str) -> int:
    return 0 if mark == ROW else 1
