"""Tell the story from the questions about it, and from the what-ifs that follow."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.result import Unanswered
from storymatrix.reading.surveying.asides import caveats
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import text_of

_BEARING = ("ALTER", "PAY", "HARM", "FIRST", "SEES", "BEFORE", "AFTER", "SEQUENTIAL", "PAYOFF", "CAN")


@dataclass
class Parts:
    story: list[Line] = field(default_factory=list)
    asked: list[Line] = field(default_factory=list)  # questions about the story as it stands
    later: list[Line] = field(default_factory=list)  # what-ifs, with their questions; answer choices
    base: list[Line] = field(default_factory=list)  # the story and its first question, in order

    @property
    def offers(self) -> list[Offer]:
        told = [offer for line in self.story for offer in line.offers]
        declared = any(offer.cued for offer in told)
        asked = [o for line in self.base for o in line.offers if o.cued and (o.shared or not declared)]
        return sorted({*told, *asked}, key=lambda offer: offer.words[0].at)

    @property
    def unanswered(self) -> list[Unanswered]:
        essays = [line for line in self.asked if _is_essay(line)]
        sentences = sorted((line.sentence for line in (*essays, *self.later)), key=lambda sentence: sentence.span)
        return [
            Unanswered(text=text_of(s.tokens) + s.stop.strip(":"), span=s.span) for s in sentences if len(s.tokens) > 3
        ]


def _is_essay(line: Line) -> bool:
    solved = line.has("TREE", "ZEROHINT") or any(token.word.startswith("equilibri") for token in line.tokens)
    return line.sentence.starts("ESSAY") and not solved


def is_question(line: Line) -> bool:
    sentence, tokens = line.sentence, line.tokens
    if sentence.stop == "?":
        return not all(token in line.conditional or token.own & {"IF", "AND"} for token in tokens)
    starts = [start for tag, start, _ in sentence.tags if tag == "ASK" and tokens[start] not in line.named]
    technical = line.has("TABLE", "ZEROHINT", "TREE")
    if 0 in starts:
        labelled = line.states_outcome and not line.iffy
        return not (
            labelled
            or line.pays
            and not technical
            and tokens[0].own != {"ASK"}
            and not line.iffy
            and tokens[1:]
            and tokens[1].word != "the"
        )
    if [token.word for token in tokens[:3]] in (
        ["if", "yes", ","],
        ["if", "so", ","],
        ["if", "not", ","],
    ) and 3 in starts:
        return not sentence.amounts
    verbs = {"BE", "WHO", "CHOOSE", "CERTAINLY", "GIVE"}
    after_comma = any(tokens[at - 1].word in (",", ":") and not tokens[at].own & verbs for at in starts)
    return after_comma and (technical or sentence.starts("SUPPOSING") and not line.pays)


def divide(lines: Sequence[Line], told_at: int | None = None) -> Parts:
    """Sort the sentences. `told_at` is the place of a table among them."""
    parts = Parts()
    questions = [is_question(line) or _is_stem(lines, at) or _is_musing(lines, at) for at, line in enumerate(lines)]
    last_question = max((at for at, question in enumerate(questions) if question), default=-1)
    asking = supposing = told = False
    for at, (line, question) in enumerate(zip(lines, questions, strict=True)):
        told = told or at == told_at
        asked_about = at <= last_question
        varies = _varies(line, asking)
        opens = asking and (asked_about or line.sentence.numbered) and _supposes(line, question)
        supposing = supposing or told and (varies and asked_about or opens)
        if supposing:
            parts.later.append(line)
        elif question and (
            told
            or not (
                line.states_outcome
                or any(o.cued and o.owner is not None for o in line.offers)
                and line.sentence.stop != "?"
            )
        ):
            parts.asked.append(line)
            parts.base += [line] * (not asking)
            asking = told
        elif asking and not _is_note(line) and _is_aside(line, at < last_question, bool(parts.later) or varies, parts):
            parts.later.append(line)
        else:
            parts.story.append(line)
            parts.base.append(line)
            ruled = sum(each.pays or any(offer.cued for offer in each.offers) for each in parts.story) > 1
            told = told or line.states_outcome or line.iffy and len(line.sentence.amounts) > 3 or ruled and line.pays
    return parts


def _is_musing(lines: Sequence[Line], at: int) -> bool:
    """Whether a sentence after the outcomes is about the solution: "I keep getting two equilibria"."""
    line = lines[at]
    return (
        line.has("SOLVING")
        and not (
            line.iffy or line.states_outcome and ":" not in line.sentence.stop and line.tokens[0] in line.conditional
        )
        and not line.has("ALTER")
        and any(each.pays for each in lines[:at])
        and not any(e.states_outcome and e.iffy for e in lines[at:])
    )


def _is_stem(lines: Sequence[Line], at: int) -> bool:
    """Whether an unfinished sentence after the outcomes leads into the answers of a multiple choice."""
    line = lines[at]
    if line.sentence.stop not in ("", ",") or line.sentence.numbered or line.pays or len(lines) < at + 3:
        return False
    lettered = all(each.sentence.numbered for each in lines[at + 1 : at + 3])
    return lettered and any(e.states_outcome for e in lines[:at]) and not any(e.states_outcome for e in lines[at:])


def _varies(line: Line, asking: bool) -> bool:
    """Like "Now suppose that ..." and "What if ..."."""
    opening = {token.word for token in line.tokens[:4]}
    changes = line.sentence.numbered or line.sentence.amounts or line.has("ALTER", "FIRST", "SEES")
    supposes = asking or opening & {"suppose", "assume", "imagine", "consider"} and changes
    return any(a.word == "what" and b.word == "if" for a, b in pairwise(line.tokens)) or bool(
        opening & {"now", "instead"} and line.sentence.starts("SUPPOSING") and supposes
    )


def _supposes(line: Line, question: bool) -> bool:
    return line.iffy and line.pays if question else line.sentence.starts("SUPPOSING") and not _is_note(line)


def _is_aside(line: Line, before_question: bool, varied: bool, parts: Parts) -> bool:
    """Whether a statement that follows a question belongs to a later one, or has no bearing on the game."""
    changed = any(a.word == "now" or b.word == "now" for a, b in pairwise(line.tokens))
    topical = {token.entry.lemma for each in parts.story for token in each.conditional}
    tags = {tag for token in line.tokens if token.entry.lemma not in topical for tag in token.tags}
    remarks = any(caveats(line)) or any(remark.name in ("leader", "follower") for remark in line.remarks)
    if before_question and (varied or changed or not (remarks or tags & {"ALTER", "SEES"})):
        return True
    answer = parts.asked[-1].tokens[0].word == "which" and not line.sentence.stop
    bears = line.pays or tags.intersection(_BEARING) or remarks
    return line.sentence.numbered or answer or not bears


def _is_note(line: Line) -> bool:
    """A remark on how to read the figures, wherever it stands."""
    return not line.pays and (line.has("ZEROSUM") or any(remark.name == "viewpoint" for remark in line.remarks))
