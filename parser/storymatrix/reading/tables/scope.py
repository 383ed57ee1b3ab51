"""Which sentences are about the table's own game, and which belong to a later question or a what-if."""

import re
from dataclasses import dataclass, field

from storymatrix.reading.text.captions import Sentence

_QUESTION = re.compile(r"\?|^(?:what|which|how)\b.*[^.]$")  # typed in haste, it has no mark


@dataclass
class Scope:
    whole: list[Sentence]
    before: list[Sentence]  # the table
    story: list[Sentence] = field(default_factory=list)  # with the first question
    first_part: list[Sentence] = field(default_factory=list)  # a lettered first question and what it supposes
    notes: list[Sentence] = field(default_factory=list)  # statements after the first question that suppose nothing
    describing: list[Sentence] = field(default_factory=list)  # those of the above that say what the entries are

    @property
    def told(self) -> list[Sentence]:
        return self.story + self.notes

    @property
    def opening(self) -> list[Sentence]:
        """All but the later parts."""
        return self.told + self.first_part

    @property
    def statements(self) -> list[Sentence]:
        """With a first question that states something: "Solve the game, given that ..."."""
        stating = [each for each in self.story if each.find("GIVEN") and not each.find("VARIES")]
        return [each for each in self.told if not each.asks or each in stating]

    @property
    def stating(self) -> list[Sentence]:
        """Whatever may say something about the table, as an order can, but no plain question."""
        own = [each for each in self.told if not _QUESTION.search(each.text) and not each.find("VARIES")]
        return sorted({*own, *self.describing, *self.statements}, key=lambda each: each.span)

    @property
    def lasting(self) -> list[Sentence]:
        """What holds whatever is asked: no part among several, and no what-if once something else is asked."""
        labels = [each.span for each in self.whole[len(self.before) :] if each.numbered]
        own = [each.span for each in self.first_part if each.numbered]
        kept, raised = [], False
        for each in self.story + [each for each in self.first_part if own == labels or each.span < own[-1]]:
            after = each not in self.before
            listed = after and (each in self.first_part or not each.text[0].isalnum())
            moves = [cue.span[1] for cue in each.find("LEADS", "FOLLOWS", "INTURN")]
            supposed = any(cue.span[0] < end for cue in each.find("WOULD") for end in moves[:1])
            later = raised and (listed or each.asks or supposed)
            if not later and not (each.asks and each.find("VARIES", "REPEATS")):
                kept.append(each)
            raised |= (each.asks and not each.find("AHEAD")) or bool(after and each.find("TOPIC"))
        return kept


def divide(sentences: list[Sentence], table_start: int) -> Scope:
    before = [each for each in sentences if each.span[0] < table_start]
    scope = Scope(sentences, before, story=list(before))
    asked = any(each.asks and not each.find("AHEAD") for each in before[-2:])
    lettered = supposing = answered = False
    for each in sentences[len(before) :]:
        lettered |= bool(each.numbered)
        supposing |= bool(each.find("SUPPOSES")) and (asked or answered or lettered)
        if not answered and not (asked and (supposing or lettered or each.asks)):
            (scope.first_part if lettered else scope.story).append(each)
        elif not (supposing or each.asks or lettered) or each.text.lower().startswith(("note", "(note", "n.b")):
            scope.notes.append(each)
        answered |= each.asks
    for each in sorted(scope.opening, key=lambda each: each.span):
        title = each.text[-1] not in ".?!" or len(each.terms) < 9
        defines = each.find("SHOWS") and each.find("HARM", "GAINS", "LOSES") and not each.find("VARIES")
        presents = defines or (each in scope.told and (not each.asks or (each in before and "?" not in each.text)))
        worked = each.find("PAYS", "SUPPOSES") or (each not in before and each.find("CHATS", "ANSWERS"))
        note = each not in scope.notes or each.find("SHOWS", "FIRST", "SECOND", "NEGATIVE")
        about = (title and each in before[-1:]) or each.find("TABLE", "SHOWN", "NEGATIVE", "LEADERS", "UNITS")
        scope.describing += [each] if about and presents and note and not (each.amounts and worked) else []
    return scope
