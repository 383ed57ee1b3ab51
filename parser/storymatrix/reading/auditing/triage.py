"""Where no game could be read: tell a text that is no game, or has no payoffs, from one that we could not follow."""

from collections.abc import Sequence

from storymatrix.reading import messages
from storymatrix.reading.auditing.leftovers import MOST_PLAYERS_COUNTED
from storymatrix.reading.cleaning.amounts import currency
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.tokens import Amount, Token, Words
from storymatrix.result import Problem

_SETTLING = ("WIN", "PAY", "BEATS", "WINNER", "SUM", "DIFFERENCE", "PRODUCT", "NOTHING")
_MOST_NUMBERED = 10  # a larger number is no number of a question
_NEAR = 12  # characters between "table" and its number


def triage(parts: Parts, has_strategies: bool) -> Problem | None:
    """The story's own fault, if it has one that is plain without reading it."""
    story, lines = parts.story, [*parts.story, *parts.asked, *parts.later]
    span = min(line.sentence.span[0] for line in lines), max(line.sentence.span[1] for line in lines)
    other_subject = _any_has(lines, "NOTGAME")
    gamelike = _any_has(lines, "GAMEWORD", "TREE") or (not other_subject and _is_joint(parts, has_strategies))
    if gamelike and _lacks_payoffs(story, lines):
        return messages.no_payoffs(span)
    if letter := parameter(parts):
        return messages.no_value(letter).problem
    if story and not parts.asked and _breaks_off(story[-1]):
        return messages.cut_off(story[-1].tokens)
    topical = gamelike or (not other_subject and _any_has(lines, "TABLE", "PAYOFF"))
    return None if topical and _tells_something(story) and not _is_news(story) else messages.no_game(span)


def _any_has(lines: Sequence[Line], *tags: str) -> bool:
    return any(line.has(*tags) for line in lines)


def _offers(story: Sequence[Line]) -> bool:
    return any(offer.cued for line in story for offer in line.offers)


def _tells_something(story: Sequence[Line]) -> bool:
    """Whether it has choices, conditions, payments or enough figures to be worth reading."""
    if _offers(story) or any(line.pays or line.iffy for line in story):
        return True
    amounts = [amount for line in story for _, _, amount in line.sentence.amounts]
    large = any(amount.words[0].word[0].isdigit() and amount.value > _MOST_NUMBERED for amount in amounts)
    return large or sum(len(line.sentence.amounts) > 1 for line in story) > 3


def _breaks_off(line: Line) -> bool:
    return not line.sentence.stop and line.sentence.starts("IF") and not line.pays


def _lacks_payoffs(story: Sequence[Line], lines: Sequence[Line]) -> bool:
    if _offers(story):
        return not any(map(_may_pay, story)) or _has_lost_table(story, lines)
    players = {player for line in story for player in line.named.values()}
    return (len(players) > 1 or _any_has(story, "EACH")) and _has_lost_table(story, lines)


def _has_lost_table(story: Sequence[Line], lines: Sequence[Line]) -> bool:
    """Like "The payoffs are in the table below:", with nothing below."""
    if not _any_has(lines, "LOSTTABLE"):
        return False
    if story[-1].has("LOSTTABLE") and story[-1].has("TABLE") and story[-1].sentence.stop == ":":
        return True
    paying = [line for line in story if line.pays and line.sentence.amounts]
    return len(paying) < 3 and not any(line.states_outcome for line in story)


def _may_pay(line: Line) -> bool:
    if line.has(*_SETTLING) or (line.iffy and line.has("HIGHER", "LOWER", "SAME", "DIFFERENT")):
        return True
    return any(
        amount.value > MOST_PLAYERS_COUNTED or amount.unit or (line.pays and amount.words[0].word[0].isdigit())
        for _, _, amount in line.sentence.amounts
        if amount.words[-1] not in line.named and not _is_reference(amount, line.tokens)
    )


def _is_reference(amount: Amount, tokens: list[Token]) -> bool:
    """Whether a number points at a table or a figure that is not there."""
    return any("EXHIBIT" in token.tags and 0 < amount.words[0].at - token.at < _NEAR for token in tokens)


def parameter(parts: Parts) -> Words:
    """A letter that stands for an amount, and that no sentence gives a value or a meaning."""
    letters = [
        token
        for line in parts.story
        for at, token in enumerate(line.tokens)
        if len(token.word) == 1 and token.word.isalpha() and _is_paid_letter(line, at)
    ]
    if not letters or any(offer.numeric for offer in parts.offers):
        return ()
    defined = {
        line.tokens[start - 1].text
        for line in (*parts.story, *parts.asked, *parts.later)
        for tag, start, _ in line.sentence.tags
        if tag == "DEFINES" and start
    }
    return tuple(letter for letter in letters if letter.text not in defined)[:1]


def _is_paid_letter(line: Line, at: int) -> bool:
    tokens = line.tokens
    letter, before = tokens[at], tokens[at - 1]
    if not at or letter.word in "ai" or letter in line.named:
        return False
    if letter.word in "mk" and at > 1 and tokens[at - 2].word == "in":
        return False  # "in $m"
    if any(currency(token.word) for token in (before, *tokens[at + 1 : at + 2])):
        return True
    measured = before.word == "of" and line.has("HARM", "PAYOFF", "COST")
    return letter.text.islower() and (measured or bool(before.own & {"GAIN", "LOSE", "COST", "GET", "MINUS"}))


def _is_news(story: Sequence[Line]) -> bool:
    """Whether every gain and loss lies in the past, and none hangs on a choice."""
    verbs = [token for line in story for token in line.starts if token.own & {"GAIN", "LOSE"}]
    past = all(token.word != token.entry.lemma and not token.word.endswith(("s", "ing")) for token in verbs)
    chosen = _offers(story) or any(line.states_outcome and line.sentence.amounts for line in story)
    return len(verbs) > 1 and past and not chosen


def _is_joint(parts: Parts, has_strategies: bool) -> bool:
    """Whether something hangs on what several people do."""
    conditions = [line for line in parts.story if line.conditional]
    offers = [offer for offer in parts.offers if offer.cued]
    if len(offers) > 1 or len(conditions) > (0 if has_strategies else 1):
        return True
    if any(offer.shared for offer in offers) and any(line.pays or line.has("PAY") for line in parts.story):
        return True
    if any(line.pays for line in conditions) and any(line.pays and line.has("OTHERWISE") for line in parts.story):
        return True
    several = _any_has(conditions, "BOTH", "EACH", "OTHER", "NEITHER", "THEY", "OTHERWISE")
    return several or any(len(set(line.named.values())) > 1 for line in conditions)
