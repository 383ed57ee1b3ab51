"""Where no game could be read: tell a text that is no game, or has no payoffs, from one that we could not follow."""

from collections.abc import Sequence
from itertools import pairwise

from storymatrix.reading import messages
from storymatrix.reading.cleaning.amounts import currency
from storymatrix.reading.result import Problem
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.tokens import Amount, Token, Words, span_of

_SETTLING = ("WIN", "PAY", "BEATS", "WINNER", "SUM", "DIFFERENCE", "PRODUCT", "NOTHING")


def triage(parts: Parts, has_strategies: bool) -> Problem | None:
    story, lines = parts.story, [*parts.story, *parts.asked, *parts.later]
    span = min(line.sentence.span for line in lines)[0], max(span_of(line.tokens)[1] for line in lines)
    figures = any(a.words[0].word[0].isdigit() and a.value > 10 for line in story for _, _, a in line.sentence.amounts)
    offering = any(offer.cued for line in story for offer in line.offers)
    figures = figures or sum(len(line.sentence.amounts) > 1 for line in story) > 3
    told = figures or offering or any(line.pays or line.iffy for line in story)
    other_problem = any(line.has("NOTGAME") for line in lines)
    gamelike = (
        any(line.has("GAMEWORD", "TREE") for line in lines) or _is_joint(parts, has_strategies) and not other_problem
    )
    players = len({index for line in story for index in line.named.values()})
    lost = (
        any(line.has("LOSTTABLE") for line in lines)
        and not any(line.states_outcome for line in story)
        and sum(line.pays and bool(line.sentence.amounts) for line in story) < 3
    )

    lost = lost or any(line.has("LOSTTABLE") and line.has("TABLE") and line.sentence.stop == ":" for line in story[-1:])
    if gamelike and (
        offering
        and not _has_payoffs(story)
        or lost
        and (players > 1 or offering or any(line.has("EACH") for line in story))
    ):
        return messages.no_payoffs(span)
    if letter := parameter(parts):
        return messages.no_value(letter).problem
    if (
        story
        and not (parts.asked or story[-1].sentence.stop)
        and story[-1].sentence.starts("IF")
        and not story[-1].pays
    ):
        return messages.cut_off(story[-1].tokens)
    if _is_news(story):
        return messages.no_game(span)
    if told and (gamelike or not other_problem and any(line.has("TABLE", "PAYOFF") for line in lines)):
        return None
    return messages.no_game(span)


def parameter(parts: Parts) -> Words:
    """A letter that stands for an amount, and that no sentence gives a value or a meaning."""
    story, lines = parts.story, [*parts.story, *parts.asked, *parts.later]
    pairs = [(a, b) for line in lines for a, b in pairwise(line.tokens)]
    defined = {
        a.text
        for (a, b), (_, c) in pairwise(pairs)
        if b.word in ("=", "∈") or b.word in ("is", "denotes") and c.word == "the"
    }
    numeric = any(offer.numeric for offer in parts.offers)
    for line in () if numeric else story:
        for before, letter, after in zip(
            line.tokens, line.tokens[1:], [*line.tokens[2:], line.tokens[0]], strict=False
        ):
            single = (
                len(letter.word) == 1 and letter.word.isalpha() and letter.word not in "ai" and letter not in line.named
            )
            paid = (
                before.own & {"GAIN", "LOSE", "COST", "GET", "MINUS"}
                or before.word == "of"
                and line.has("HARM", "PAYOFF", "COST")
            )
            unit = letter.word in "mk" and any(a.word == "in" and b is before for a, b in pairs)  # "in $m"
            if (
                single
                and not unit
                and letter.text not in defined
                and (currency(before.word) or currency(after.word) or paid and letter.text.islower())
            ):
                return (letter,)
    return ()


def _is_news(story: Sequence[Line]) -> bool:
    """Whether every gain and loss lies in the past, and none hangs on a choice."""
    verbs = [token for line in story for token in line.starts if token.own & {"GAIN", "LOSE"}]
    past = all(token.word.endswith("ed") or token.word in ("lost", "won") for token in verbs)
    chosen = any(
        line.states_outcome and line.sentence.amounts or any(offer.cued for offer in line.offers) for line in story
    )
    return len(verbs) > 1 and past and not chosen


def _is_joint(parts: Parts, has_strategies: bool) -> bool:
    """Whether something hangs on what several people do."""
    conditions = [line for line in parts.story if line.conditional]
    together = any(
        line.has("BOTH", "EACH", "OTHER", "NEITHER", "THEY", "OTHERWISE") or len(set(line.named.values())) > 1
        for line in conditions
    )
    together = (
        together
        or any(offer.cued and offer.shared for offer in parts.offers)
        and any(line.pays for line in parts.story)
    )
    return together or sum(offer.cued for offer in parts.offers) > 1 or len(conditions) > (not has_strategies)


def _has_payoffs(story: Sequence[Line]) -> bool:
    for line in story:
        amounts = [amount for _, _, amount in line.sentence.amounts if not _is_reference(amount, line.tokens)]
        counted = any(
            a.value > 3 or a.unit or line.pays and a.words[0].word[0].isdigit()
            for a in amounts
            if a.words[-1] not in line.named
        )
        if counted or line.has(*_SETTLING) or line.iffy and line.has("HIGHER", "LOWER", "SAME", "DIFFERENT"):
            return True
    return False


def _is_reference(amount: Amount, tokens: list[Token]) -> bool:
    """Whether a number points at a table or a figure that is not there."""
    return any(t.word in ("table", "figure", "fig", "exhibit") and 0 < amount.words[0].at - t.at < 12 for t in tokens)
