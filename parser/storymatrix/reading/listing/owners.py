"""Which lists of a story offer a choice, and whose choice each one is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_verb
from storymatrix.reading.listing.lists import PRONOUNS, Lister
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.listing.ranges import ranges
from storymatrix.reading.tokens import Names, Token, Words

_PAYING = {"GAIN", "LOSE", "PAYOFF", "HARM", "WORTH", "COST"}
_EMBEDDING = ("what", "whether", "which", "how")


def find_offers(sentences: Sequence[tuple[Sentence, Names]]) -> list[Offer]:
    """The offers of a story, given which tokens of each sentence name players."""
    finder = _Finder()
    for sentence, named in sentences:
        finder.read(sentence, named)
    return finder.offers


@dataclass
class _Finder:
    offers: list[Offer] = field(default_factory=list)
    topic: int | None = None  # the subject of the last main clause
    meant: dict[str, int] = field(default_factory=dict)  # by "he" and "she", where that was clear

    def read(self, sentence: Sentence, named: Names) -> None:
        taken: set[Token] = set()
        for offer in sorted(
            [*ranges(sentence), *Lister(sentence, named).offers()], key=lambda offer: offer.words[0].at
        ):
            if taken.isdisjoint(offer.words) and not (_is_in_condition(offer) or _is_paid(offer) or _is_known(offer)):
                taken |= set(offer.words)
                self.offers.append(self._owned(offer, named))
        subjects = [token for token in _subjects(tuple(sentence.tokens), named) if named.get(token) is not None]
        main = subjects[-1:] if sentence.starts("IF") else subjects[:1]
        self.topic = next((named[token] for token in main), self.topic)

    def _owned(self, offer: Offer, named: Names) -> Offer:
        lead = offer.lead
        subjects = list(_subjects((*lead, offer.words[0]), named))
        subject = subjects[-1] if subjects else next((t for t in reversed(lead) if t in named or "EACH" in t.own), None)
        if subject is None and any(a.word in ("his", "her", "its") and "OPTIONS" in b.own for a, b in pairwise(lead)):
            return replace(offer, owner=self.topic)
        if subject is None:
            return offer
        offer = replace(
            offer, cued=offer.cued or bool(subjects) and offer.alternative and not offer.sentence.has("RESPECTIVELY")
        )
        if subject.own & {"EACH", "BOTH", "THEY"} and subject not in named or self._is_joint(subject, lead, named):
            return replace(offer, shared=True)
        if subject in named or subject.own & {"FORMER", "LATTER"}:
            return replace(offer, owner=named.get(subject, int("LATTER" in subject.own)))
        return replace(offer, owner=self._antecedent(subject, subjects[:-1], offer, named))

    def _is_joint(self, subject: Token, lead: Words, named: Names) -> bool:
        """Like "Ann and Bob choose", but not "Ann picks X or Y and Bob picks"."""
        before = [token for token in lead if token.at < subject.at]
        while before and (named.get(before[-1], -1) == named.get(subject) or before[-1].own & {"THE", "AN", "ITS"}):
            before.pop()
        if len(before) < 2 or "AND" not in before[-1].own or subject not in named:
            return False
        other = before[-2]
        return (other in named or other.word == ")") and not any(
            offer.sentence.tokens[0] is lead[0] for offer in self.offers[-1:]
        )

    def _antecedent(self, pronoun: Token, earlier: Sequence[Token], offer: Offer, named: Names) -> int | None:
        """After a condition, the pronoun is left for the outcomes to settle, unless the condition names a turn."""
        lead = [token for token in offer.lead if token.at < pronoun.at]
        previous = self.offers[-1] if self.offers and self.offers[-1].sentence is offer.sentence else None
        owners = [named[token] for token in lead if token in named]
        if lead and lead[-1].word == ":" and owners:
            return owners[-1]
        if any(token.own & {"IF", "AFTER"} for token in lead) and not any(token.word == ":" for token in lead):
            return self.meant.get(pronoun.word)
        if previous and previous.owner is not None and not any(token.word == pronoun.word for token in previous.lead):
            return 1 - previous.owner if len(set(owners)) != 1 else owners[0]
        owner = next((named[token] for token in reversed(earlier) if token in named), self.topic)
        if owner is not None and pronoun.own & {"HE", "SHE"}:
            self.meant[pronoun.word] = owner
        return owner


def _subjects(tokens: Words, named: Names) -> Iterator[Token]:
    """The names and pronouns that have a verb of their own, outside asides and reported clauses."""
    depth = 0
    for at, token in enumerate(tokens[:-1]):
        depth += (token.word == "(") - (token.word == ")")
        if depth > 0 or not (token in named or token.own & PRONOUNS) or token in named and tokens[at + 1] in named:
            continue
        before = [
            t
            for t in tokens[max(0, at - 5) : at]
            if t not in named and (not t.own & {"THE", "ITS", "AN"} or "WHO" in t.own)
        ][-1:]
        if not any(t.word in _EMBEDDING or t.own & {"SEES", "OF"} for t in before) and _has_verb(
            tokens, at, named, before
        ):
            yield token


def _has_verb(tokens: Words, at: int, named: Names, before: list[Token]) -> bool:
    rest = list(tokens[at + 1 :])
    opens = all(
        not t.word.isalpha() or t.own & {"IF", "AND", "BUT", "THEN", "LATER", "FIRST", "THAT", "SUPPOSE", "AFTER"}
        for t in before
    )
    if rest[0].word in ",(" and (closed := next((k for k in range(1, len(rest) - 1) if rest[k].word in ",)"), 0)):
        return opens or rest[1].own & {"WHO"} != set() or is_verb(rest[closed + 1])
    if "POSS" in rest[0].own:
        return any("OPTIONS" in token.own for token in rest[1:3])
    if tokens[at].word == "it" or "EACH" in tokens[at].own and any(t.own & {"PLACE", "FOR"} for t in before):
        return opens or "EACH" in tokens[at].own
    verb = next((token for token in rest if not token.tags & {"LATER", "FIRST", "ATONCE", "EITHER"}), rest[0])
    return (
        opens
        or tokens[at] not in named
        and bool(tokens[at].own & {"EACH", "HE", "SHE"})
        or is_verb(verb)
        or any(t.own & {"WHO"} for t in rest[:2])
    )


def _is_known(offer: Offer) -> bool:
    """Whether the list is what someone knows or does not know."""
    lead = [*offer.lead, *offer.words[:1]]
    clause = lead[
        max((at for at, token in enumerate(lead) if token.word in ",;:" or token.own & {"AND", "THEN"}), default=0) :
    ]
    return any("SEES" in a.own and b.word in ("whether", "which", "if") for a, b in pairwise(clause)) and not any(
        t.own & {"CAN"} for t in clause[-3:]
    )


def _is_in_condition(offer: Offer) -> bool:
    """Like "if Ann plays X or Y" and "against X or Y", where "or" declares nothing."""
    tokens, first = offer.sentence.tokens, offer.items[0].words[-1:] or offer.words[:1]
    openers = [
        tokens[end - 1]
        for tag, start, end in offer.sentence.tags
        if tag in ("IF", "UNLESS", "REGARDLESS", "AGAINST", "SUPPOSE")
        and tokens[end - 1].at < first[0].at
        and _opens(tag, tokens, start)
        and not (start and tokens[start].capital)
    ]
    inside = [token for token in tokens if openers and max(t.at for t in openers) < token.at < first[0].at]
    if any(token.word == "according" for token in offer.lead[-8:]) and offer.lead[-1].word not in ",;":
        return True
    closed = any(
        token.word in (",", "then", ":", ";") or token.own & {"CAN", "OPTIONS"} or token.word == "must"
        for token in inside
    )
    verbs = sum(is_verb(token) and "CERTAINLY" not in token.own for token in inside)
    return (
        bool(openers)
        and not closed
        and not (verbs > 1 and any(token.own & {"CHOOSE", "WHETHER"} for token in inside[2:]))
    )


def _opens(tag: str, tokens: Sequence[Token], start: int) -> bool:
    word = tokens[start].word
    if tag == "SUPPOSE":
        return word in ("should", "were") and not start
    return word not in (
        "whether",
        "always",
        "where",
        "each",
        "on",
        "in",
        "with",
        "as",
        "face",
        "faces",
        "meet",
        "meets",
    )


def _is_paid(offer: Offer) -> bool:
    """Whether the numbers of a list are payoffs: "gains 3 or 5 according as ..."."""
    if (
        all(any(t.own & {"GAIN", "LOSE", "HARM"} for t in item.words[-1:] + item.words[:1]) for item in offer.items)
        and not offer.cued
    ):
        return True
    if not offer.numeric or not offer.items[0].words:
        return any(
            (a.own & {"GAIN", "LOSE"} or a.word == "earns") and b.number
            for item in offer.items
            for a, b in pairwise(item.words)
        ) and not (offer.cued and offer.alternative)
    near = {tag for token in (*offer.lead[-5:], *offer.words) for tag in token.own}
    ruled = offer.sentence.has("IF", "AGAINST", "RESPECTIVELY", "OTHERWISE")
    if offer.cued or offer.alternative:
        direct = {tag for token in (*offer.lead[-2:], *offer.items[0].words[:-1]) for tag in token.own}
        plain = "PAYOFF" in direct or any(token.entry.lemma in ("win", "lose") for token in offer.lead[-2:])
        return bool(
            plain
            or ruled
            and not any("CAN" in t.own for t in offer.lead[-3:])
            and (direct & {"GET", "PAY", "GIVE", "GAIN", "LOSE"} or not offer.cued and near & _PAYING)
        )
    return bool(near & (_PAYING | {"GIVE"}) or ruled)
