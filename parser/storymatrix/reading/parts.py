"""Tell the story from the questions about it, and from the what-ifs that follow."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from storymatrix.reading.offers import Offer
from storymatrix.reading.tag import Parsed
from storymatrix.reading.terms import Effect


@dataclass
class Parts:
    story: list[Parsed] = field(default_factory=list)
    asked: list[Parsed] = field(default_factory=list)  # questions about the story as it stands
    later: list[Parsed] = field(default_factory=list)  # what-ifs, with their questions; answer choices
    base: list[Parsed] = field(default_factory=list)  # the story and its first question, in order

    @property
    def offers(self) -> list[Offer]:
        told = [offer for parsed in self.story for offer in parsed.offers]
        asked = [
            offer
            for parsed in self.base
            for offer in parsed.offers
            if offer.cued and (offer.shared or not any(other.cued for other in told))
        ]
        return sorted({*told, *asked}, key=lambda offer: offer.words[0].at)


def pays(parsed: Parsed) -> bool:
    effects = [clause.meaning for clause in parsed.clauses if isinstance(clause.meaning, Effect)]
    return any(
        "VERBLESS" not in effect.cues or len(effect.values) > 1 and effect.predicate[0].word == "("
        for effect in effects
    )


def _states_outcome(parsed: Parsed) -> bool:
    conditional = any(
        clause.opener == "IF"
        or clause.words[0].word in ("should", "were")
        and clause.opener
        or clause.words[0].word in (":", "→")
        for clause in parsed.clauses
    )
    return conditional and any(isinstance(clause.meaning, Effect) for clause in parsed.clauses)


def is_question(parsed: Parsed) -> bool:
    sentence = parsed.sentence
    tokens = sentence.tokens
    if sentence.stop == "?":
        return True
    starts = [start for tag, start, _ in sentence.tags if tag == "ASK" and tokens[start] not in parsed.named]
    if 0 in starts:
        return not (
            pays(parsed)
            and not sentence.has("TABLE", "ZEROHINT", "TREE", "IF")
            and len(tokens) > 1
            and tokens[1].word != "the"
        )
    after_comma = [
        at
        for at in starts
        if tokens[at - 1].word in (",", ":") and not tokens[at].own & {"BE", "WHO", "CHOOSE", "CERTAINLY", "GIVE"}
    ]
    return bool(after_comma) and (
        sentence.has("TABLE", "ZEROHINT", "TREE") or sentence.starts("SUPPOSING") and not pays(parsed)
    )


def divide(sentences: Sequence[Parsed], told_at: int | None = None) -> Parts:
    """Sort the sentences. `told_at` is the place of a table among them."""
    parts = Parts()
    questions = [is_question(parsed) for parsed in sentences]
    for at, (first, second) in enumerate(pairwise(sentences[1:])):  # the stem of a multiple choice
        lettered = first.sentence.numbered and second.sentence.numbered and not sentences[at].sentence.numbered
        questions[at] |= (
            lettered
            and sentences[at].sentence.stop == ""
            and not pays(sentences[at])
            and any(map(_states_outcome, sentences[:at]))
            and not any(map(_states_outcome, sentences[at:]))
        )
    last_question = max((at for at, question in enumerate(questions) if question), default=-1)
    asking = supposing = told = False
    for at, (parsed, question) in enumerate(zip(sentences, questions, strict=True)):
        sentence = parsed.sentence
        told = told or at == told_at
        opening = {token.word for token in sentence.tokens[:4]}
        varies = (
            bool(opening & {"now", "instead"})
            and sentence.starts("SUPPOSING")
            and (
                asking
                or bool(opening & {"suppose", "assume", "imagine", "consider"})
                and (sentence.numbered or bool(sentence.amounts) or sentence.has("ALTER", "FIRST", "SEES"))
            )
            or opening >= {"what", "if"}
        )
        if told and (
            varies
            and at <= last_question
            or asking
            and (at <= last_question or sentence.numbered)
            and _supposes(parsed, question)
        ):
            supposing = True
        if supposing:
            parts.later.append(parsed)
        elif question and (told or not _states_outcome(parsed) or not pays(parsed)):
            parts.asked.append(parsed)
            parts.base += [parsed] if not asking else []
            asking = told
        elif (
            asking
            and not _is_note(parsed)
            and (
                at < last_question
                and (
                    parts.later
                    or varies
                    or not sentence.has("ALTER", "SEES")
                    or "now" in {t.word for t in sentence.tokens}
                )
                or sentence.numbered
                or not _matters(parsed)
            )
        ):
            parts.later.append(parsed)
        else:
            parts.story.append(parsed)
            parts.base.append(parsed)
            told = told or _states_outcome(parsed) or sum(map(pays, parts.story)) > 2
    return parts


def _matters(parsed: Parsed) -> bool:
    """Whether a statement after the last question could still bear on the game."""
    return pays(parsed) or parsed.sentence.has(
        "ALTER", "PAY", "HARM", "FIRST", "SEES", "BEFORE", "AFTER", "SEQUENTIAL", "PAYOFF", "CAN"
    )


def _supposes(parsed: Parsed, question: bool) -> bool:
    if question:
        return parsed.sentence.has("IF") and pays(parsed)
    return parsed.sentence.starts("SUPPOSING") and not _is_note(parsed)


def _is_note(parsed: Parsed) -> bool:
    """A remark on how to read the figures, wherever it stands."""
    return (
        parsed.sentence.has("ZEROSUM")
        and not pays(parsed)
        or any(r.name == "viewpoint" for r in parsed.remarks)
        and not pays(parsed)
    )
