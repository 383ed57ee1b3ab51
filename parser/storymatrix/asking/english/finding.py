"""Where a question's parts are, lettered or not, and which words go with each."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, takewhile

from storymatrix.asking.english import layout
from storymatrix.asking.english.layout import Item
from storymatrix.asking.english.wording import CHANGING, Clause, clauses, word_list
from storymatrix.reading.text import analyse
from storymatrix.reading.text.words import parts_of_speech, stem
from storymatrix.result import Span

Sentence = list[Clause]
_MOST_SENTENCE_WORDS = 150


@dataclass
class Passage:
    """A part: its own `sentences`, and the `shared` ones that set the scene for it and its neighbours."""

    label: str
    span: Span
    sentences: list[Sentence]
    shared: list[Sentence]
    options: dict[str, str] = field(default_factory=dict)  # of a multiple choice, by label
    new_table: bool = False

    @cached_property
    def offered(self) -> dict[str, list[Clause]]:
        """Each option is read apart, or "(b) 0 (c) 1/2" would hold the number 0 1/2."""
        texts = {label: analyse(words) for label, words in self.options.items()}
        return {k: [Clause(text, range(len(text.words)), "statement")] for k, text in texts.items() if text.words}


def _requests(sentence: Sentence) -> bool:
    return any(clause.role == "request" for clause in sentence)


def _asks(sentence: Sentence) -> set[str]:
    return {label for clause in sentence for label in clause.labels("asks")}


def _has_words(sentence: Sentence) -> bool:
    """Not what is left of a table, or the codes in a paper's margin."""
    return any(word.text.isalpha() for clause in sentence for word in clause.words)


def _names_concept(sentence: Sentence) -> bool:
    return any(clause.concepts for clause in sentence)


def _extent(sentences: Sequence[Sentence]) -> Span:
    return sentences[0][0].span[0], sentences[-1][-1].span[1]


def _items(item: Item) -> Iterator[Item]:
    yield item
    for child in item.children:
        yield from _items(child)


def tells_of_repetition(sentence: Sentence) -> bool:
    """By name, or by play that goes on for ever or for a counted number of rounds."""
    if any(clause.signs("repeated", "twice") for clause in sentence):
        return True
    if not any(clause.has("meetings") for clause in sentence):
        return False
    counts = {amount.end for clause in sentence for amount in clause.text.amounts if amount.value > 1}
    counted = any(match.label == "PERIODS" and match.start in counts for each in sentence for match in each.matches)
    return counted or any(clause.signs("endless") for clause in sentence)


class Finder:
    """`evidence` is where the game's payoffs were read, and `names` are the words of its players and strategies."""

    def __init__(self, text: str, evidence: Sequence[Span], names: frozenset[str]) -> None:
        self.tables = layout.tables(text)
        self.bare = bare = layout.without_marks(layout.blanked(text, self.tables))
        self.root = layout.outline(bare)
        labels = [(item.start, item.body) for item in _items(self.root)]
        analysed = analyse(layout.blanked(bare, labels))
        self.game = [*evidence, *self.tables[:1]]
        self.game_end = max((end for _, end in self.game), default=0)
        found = (clauses(analysed, each, names) for each in analysed.sentences if len(each) <= _MOST_SENTENCE_WORDS)
        self.sentences = [self._settled(each) for each in found if _has_words(each)]
        self.starts = [each[0].span[0] for each in self.sentences]
        self.passages = list(self._passages(self.root, "", []))
        first = min((each.span[0] for each in self.passages), default=len(text))
        told = (word.lower for word in analysed.words if word.span[0] < max(first, self.game_end))
        self.story = frozenset(stem(word.lower()) for word in (*told, *names))
        self.repetition = [
            each
            for each in self.sentences
            if each[0].span[0] < max(first, self.game_end) and not _requests(each) and tells_of_repetition(each)
        ]

    def _in_game(self, sentence: Sentence) -> bool:
        start, end = _extent([sentence])
        return any(start < high and low < end for low, high in self.game)

    def _settled(self, sentence: Sentence) -> Sentence:
        """What looks like an order, in the story or in mid-sentence, is none unless it names something to do."""
        after = not _requests(sentence) and sentence[0].span[0] >= self.game_end > 0
        pointed = after and (_asks(sentence) or any(each.labels("terms") & CHANGING for each in sentence))
        if pointed and any(each.signs("indirect") for each in sentence):
            return _as_request(sentence)
        if after and _asks(sentence) and _orders(sentence[0]):
            return _as_request(sentence)
        asking = sentence[-1].words[-1].text == "?"
        plain = (asking or sentence[0].role == "request") and not self._in_game(sentence)
        plain |= asking and any(clause.has("questions") for clause in sentence)
        if plain or any(c.role == "request" and (c.concepts or c.has("sure-orders")) for c in sentence):
            return sentence
        return [replace(clause, role="statement") if clause.role == "request" else clause for clause in sentence]

    def _within(self, start: int, end: int) -> list[Sentence]:
        return self.sentences[bisect_left(self.starts, start) : bisect_left(self.starts, end)]

    def _are_options(self, item: Item, own: list[Sentence]) -> bool:
        """Whether the item's children are the answers offered by a multiple-choice question."""
        if len(item.children) < 2 or not own or any(child.children for child in item.children):
            return False
        each = [self._within(child.body, child.end) for child in item.children]
        if any(_requests(sentence) or self._in_game(sentence) for option in each for sentence in option):
            return False
        lead = own[-1]
        ordered = any(clause.role == "request" and clause.has("sure-orders") for clause in lead)
        if lead[-1].words[-1].text == "?" or (item.label and not ordered):
            return True
        return not all(option and _asks(option[0]) for option in each) and bool(_asks(lead)) and not ordered

    def _passages(self, item: Item, label: str, shared: list[Sentence]) -> Iterator[Passage]:
        own = self._within(item.body, item.end)
        if self._are_options(item, own):
            options = {each.label: self.bare[each.body : each.end] for each in item.children}
            own[-1] = own[-1] if _requests(own[-1]) else _as_request(own[-1])
            *found, last = self._own(item, label, own, shared)
            yield from (*found, replace(last, span=(last.span[0], item.last), options=options))
            return
        told = [each for each in own if not _requests(each)]
        if item.children and own and _is_lead_in(own[-1]):
            own = own[:-1]
        if any(map(_requests, own)):
            yield from self._own(item, label, own, shared)
            told = list(takewhile(lambda each: not _requests(each), own[::-1]))[::-1]
        shared = [*shared, *(each for each in told if each[0].span[0] >= self.game_end)]
        listing = any(_requests(s) or _asks(s) - {"solution", "matrix"} for s in self._within(item.end, item.last))
        for child in item.children:
            words = self._within(child.body, child.end)
            below = self._within(child.end, child.last)
            heads = any(_requests(each) or _names_concept(each) for each in below) or not _names_concept(
                [*chain(*words)]
            )
            silent = listing and words and not (child.children and heads) and not any(map(_requests, words))
            if silent and child.start >= self.game_end and self._reads_as_part(item, words):
                self.sentences[bisect_left(self.starts, words[-1][0].span[0])] = _as_request(words[-1])
            heading = child.start < self.game_end and bool(child.children or len(item.children) == 1)
            yield from self._passages(child, "" if heading else f"{label}{child.label}", shared)
            if not child.children:
                shared = [*shared, *self._afterword(self._within(child.body, child.end))]

    def _reads_as_part(self, parent: Item, words: list[Sentence]) -> bool:
        """An item that requests nothing is a part if it names a concept, or stands among parts."""
        siblings = self._within(parent.end, parent.last)
        return _names_concept(words[-1]) or 2 * sum(
            _requests(each) or _names_concept(each) for each in siblings
        ) >= len(parent.children)

    def _afterword(self, sentences: list[Sentence]) -> list[Sentence]:
        """A paragraph after an item's last request, which introduces the items that follow."""
        trailing = list(takewhile(lambda each: not _requests(each), sentences[::-1]))[::-1]
        for k, each in enumerate(trailing if len(trailing) < len(sentences) else ()):
            if each[0].words[0].opens_line and each[0].words[0].text.istitle():
                return trailing[k:]
        return []

    def _own(self, item: Item, label: str, own: list[Sentence], shared: list[Sentence]) -> Iterator[Passage]:
        if label and item.start >= self.game_end:
            kept = own if item.children else own[: len(own) - len(self._afterword(own))]
            span = item.start, _extent(kept)[1]
            new_table = any(item.start <= start < item.end for start, _ in self.tables[1:])
            yield Passage(label, span, kept, shared, new_table=new_table)
            return
        yield from self._unlettered(label, own, shared)

    def _unlettered(self, label: str, own: list[Sentence], shared: list[Sentence]) -> list[Passage]:
        """A part for each request, with the statements that lead up to it. The last takes any closing supposition."""
        found: list[Passage] = []
        waiting: list[Sentence] = []
        for sentence in own:
            after_story = bool(found) and found[-1].span[0] >= self.game_end
            if _requests(sentence):
                if not after_story:  # the story runs into this request, so only what it plainly supposes counts
                    shared, waiting = [*shared, *waiting], []
                span = _extent([*waiting, sentence])
                new_table = any(self.game_end <= start < span[1] for start, _ in self.tables[1:])
                found.append(Passage(label, span, [*waiting, sentence], shared, new_table=new_table))
                waiting = []
            elif (after_story or sentence[0].span[0] >= self.game_end > 0) and (waiting or _sets_a_scene(sentence)):
                waiting.append(sentence)
        if waiting and self.game_end and not self.root.children and waiting[0][0].has("suppositions"):
            found[-1].sentences.append(waiting[0])
            found[-1].span = found[-1].span[0], waiting[0][-1].span[1]
        return found


def _sets_a_scene(sentence: Sentence) -> bool:
    """Whether a statement among unlettered requests brings something new, rather than going on with the story."""
    return tells_of_repetition(sentence) or any(
        each.has("suppositions") or each.concepts or each.signs("odds", "beyond") or each.labels("terms") & CHANGING
        for each in sentence
    )


def _orders(clause: Clause) -> bool:
    """Whether it opens with a bare verb and its object, as an order does: "Pinpoint the saddle point"."""
    verb, *rest = clause.words
    bare = "verb" in parts_of_speech(verb.lower) and verb.lemma == verb.lower and not clause.has("suppositions")
    return bare and verb.lower not in word_list("remarks") and bool(rest) and rest[0].lower in word_list("objects")


def _is_lead_in(sentence: Sentence) -> bool:
    """Such as "Find:" or "Choose the right answer:", which belongs to the items under it."""
    unfinished = sentence[-1].words[-1].text not in ".?"
    return unfinished and _requests(sentence) and not _asks(sentence) - {"solution", "matrix"}


def _as_request(sentence: Sentence) -> Sentence:
    """A sentence to be completed, or a noun under "Find:". Its main clause is what it asks."""
    if main := next((clause for clause in sentence if clause.role == "statement"), None):
        return [replace(clause, role="request") if clause is main else clause for clause in sentence]
    *others, last = sentence
    cut = max((at + 1 for at in last.at[:-1] if last.text.words[at].text == ","), default=last.at.start)
    condition = [replace(last, at=range(last.at.start, cut))] * (cut > last.at.start)
    return [*others, *condition, replace(last, at=range(cut, last.at.stop), role="request")]
