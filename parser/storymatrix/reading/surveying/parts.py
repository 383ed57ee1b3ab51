"""Tell the story from the questions about it, and from the what-ifs that follow."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from storymatrix.reading.cleaning.nearby import has_tag, has_word, peek, spans
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.asides import caveats
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import text_of
from storymatrix.result import Unanswered

_BEARING = ("ALTER", "PAY", "HARM", "FIRST", "SEES", "BEFORE", "AFTER", "SEQUENTIAL", "PAYOFF", "CAN")
_TECHNICAL = ("TABLE", "ZEROHINT", "TREE")
_TELLING_VERBS = {"BE", "WHO", "CHOOSE", "CERTAINLY", "GIVE"}  # after a comma, they ask nothing
_OPENING = 4  # tokens
_FEWEST_ANSWERS = 2  # of a multiple choice
_FULL_CASE = 4  # amounts in a sentence that can only be stating outcomes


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
    return line.sentence.starts("ESSAY") and not line.has("TREE", "ZEROHINT", "EQUILIBRIUM_NOUN")


def divide(lines: Sequence[Line], told_at: int | None = None) -> Parts:
    """Sort the sentences. `told_at` is the place of a table among them."""
    parts = Parts()
    questions = [is_question(line) or _is_stem(lines, at) or _is_musing(lines, at) for at, line in enumerate(lines)]
    last_question = max((at for at, question in enumerate(questions) if question), default=-1)
    told = asking = False  # an outcome has been stated; a question has been asked since
    for at, (line, question) in enumerate(zip(lines, questions, strict=True)):
        told = told or at == told_at
        if told and _opens_what_if(line, question, asking, asked_about=at <= last_question):
            parts.later += lines[at:]
            break
        if question and (told or not _sets_up_game(line)):
            parts.asked.append(line)
            if not asking:
                parts.base.append(line)
            asking = told
        elif asking and not _is_note(line) and _is_aside(line, parts, before_question=at < last_question):
            parts.later.append(line)
        else:
            parts.story.append(line)
            parts.base.append(line)
            told = told or _tells_outcome(line, parts.story)
    return parts


def is_question(line: Line) -> bool:
    sentence, tokens = line.sentence, line.tokens
    if sentence.stop == "?":
        return not all(token in line.conditional or token.own & {"IF", "AND"} for token in tokens)
    starts = [start for start, _ in spans(sentence, "ASK") if tokens[start] not in line.named]
    if 0 in starts:
        return not _only_seems_to_ask(line)
    if sentence.starts("FOLLOW_UP") and 3 in starts:
        return not sentence.amounts
    if not any(tokens[at - 1].word in (",", ":") and not tokens[at].own & _TELLING_VERBS for at in starts):
        return False
    return line.has(*_TECHNICAL) or (sentence.starts("SUPPOSING") and not line.pays)


def _only_seems_to_ask(line: Line) -> bool:
    """Whether a first word that could ask is a strategy or a verb of payment: "Build, Wait: 3", "Give Ann 3"."""
    if line.iffy or not line.pays:
        return False
    if line.conditional:
        return True
    return not line.has(*_TECHNICAL) and line.tokens[0].own != {"ASK"} and peek(line.tokens, 1).word not in ("", "the")


def _is_stem(lines: Sequence[Line], at: int) -> bool:
    """Whether an unfinished sentence after the outcomes leads into the answers of a multiple choice."""
    line = lines[at]
    if line.sentence.stop not in ("", ",") or line.sentence.numbered or line.pays:
        return False
    if sum(each.sentence.numbered for each in lines[at + 1 : at + 1 + _FEWEST_ANSWERS]) < _FEWEST_ANSWERS:
        return False
    return any(each.states_outcome for each in lines[:at]) and not any(each.states_outcome for each in lines[at:])


def _is_musing(lines: Sequence[Line], at: int) -> bool:
    """Whether a sentence after the outcomes is about the solution: "I keep getting two equilibria"."""
    line = lines[at]
    if not line.has("SOLVING") or line.has("ALTER") or line.iffy:
        return False
    if line.states_outcome and line.sentence.stop != ":" and line.tokens[0] in line.conditional:
        return False
    return any(each.pays for each in lines[:at]) and not any(each.states_outcome and each.iffy for each in lines[at:])


def _sets_up_game(question: Line) -> bool:
    """Whether a question also states an outcome, or a player's options."""
    if question.states_outcome:
        return True
    return question.sentence.stop != "?" and any(offer.cued and offer.owner is not None for offer in question.offers)


def _tells_outcome(line: Line, story: Sequence[Line]) -> bool:
    """Whether the story has come to its payoffs with this line, its latest."""
    if line.states_outcome or (line.iffy and len(line.sentence.amounts) >= _FULL_CASE):
        return True
    return line.pays and sum(each.pays or any(offer.cued for offer in each.offers) for each in story) > 1


def _opens_what_if(line: Line, question: bool, asking: bool, asked_about: bool) -> bool:
    if asked_about and _varies(line, asking):
        return True
    if not asking or not (asked_about or line.sentence.numbered):
        return False
    if question:
        return line.iffy and line.pays
    return line.sentence.starts("SUPPOSING") and not _is_note(line)


def _varies(line: Line, asking: bool) -> bool:
    """Like "What if ..." and "Now suppose that ..."."""
    if line.has("WHAT_IF"):
        return True
    opening = line.tokens[:_OPENING]
    if not line.sentence.starts("SUPPOSING") or not has_tag(opening, "REVISING"):
        return False
    changes = line.sentence.numbered or bool(line.sentence.amounts) or line.has("ALTER", "FIRST", "SEES")
    return asking or (changes and has_tag(opening, "IMAGINING"))


def _is_aside(line: Line, parts: Parts, before_question: bool) -> bool:
    """Whether a statement that follows a question belongs to a later one, or has no bearing on the game."""
    is_answer = parts.asked[-1].tokens[0].word == "which" and not line.sentence.stop
    if line.sentence.numbered or is_answer:
        return True
    if before_question and (parts.later or _varies(line, asking=True) or has_word(line.tokens, "now")):
        return True
    if any(caveats(line)) or any(remark.name in ("leader", "follower") for remark in line.remarks):
        return False
    topical = {token.entry.lemma for each in parts.story for token in each.conditional}
    fresh = [token for token in line.tokens if token.entry.lemma not in topical]
    if before_question:
        return not has_tag(fresh, "ALTER", "SEES")
    return not line.pays and not has_tag(fresh, *_BEARING)


def _is_note(line: Line) -> bool:
    """A remark on how to read the figures, wherever it stands."""
    return not line.pays and (line.has("ZEROSUM") or any(remark.name == "viewpoint" for remark in line.remarks))
