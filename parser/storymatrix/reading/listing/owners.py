"""Which lists of a story offer a choice, and whose choice each one is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from storymatrix.reading.cleaning.nearby import DETERMINERS
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_verb
from storymatrix.reading.listing.lists import Lister
from storymatrix.reading.listing.lookalikes import is_lookalike
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.listing.ranges import ranges
from storymatrix.reading.listing.words import PRONOUNS, depths, has
from storymatrix.reading.tokens import Names, Token

_BEFORE_CLAUSE = {"IF", "AND", "BUT", "THEN", "LATER", "FIRST", "THAT", "SUPPOSE", "AFTER"}
_BEFORE_VERB = {"LATER", "FIRST", "ATONCE", "EITHER"}
_LONGEST_NAME = 5


def find_offers(sentences: Sequence[tuple[Sentence, Names]]) -> list[Offer]:
    """The offers of a story, given which tokens of each sentence name players."""
    finder = _Finder()
    for sentence, named in sentences:
        finder.read(sentence, named)
    return finder.offers


@dataclass
class _Finder:
    offers: list[Offer] = field(default_factory=list)
    passed: list[tuple[Sentence, Names]] = field(default_factory=list)  # the sentences that may set the topic
    meant: dict[str, int] = field(default_factory=dict)  # by "he" and "she", where that was clear

    def read(self, sentence: Sentence, named: Names) -> None:
        taken: set[Token] = set()
        found = [*ranges(sentence), *Lister(sentence, named).offers()]
        for offer in sorted(found, key=lambda offer: offer.words[0].at):
            if taken.isdisjoint(offer.words) and not is_lookalike(offer):
                taken.update(offer.words)
                self._assign(offer, named)
                self.offers.append(offer)
        self.passed.append((sentence, named))

    def _assign(self, offer: Offer, named: Names) -> None:
        """Give an offer to the last subject before it, or else to the last player who is mentioned."""
        found = list(_subjects((*offer.lead, offer.words[0]), named))
        if found and not offer.cued:
            offer.cued = offer.alternative and not offer.sentence.has("RESPECTIVELY")
        if not (mentions := found or [token for token in offer.lead if token in named or "EACH" in token.own]):
            if any("SOLE_OWNER" in a.tags and "OPTIONS" in b.own for a, b in pairwise(offer.lead)):
                offer.owner = self._topic()
        elif self._is_plural(subject := mentions[-1], offer, named):
            offer.shared = True
        elif subject in named:
            offer.owner = named[subject]
        elif subject.own & {"FORMER", "LATTER"}:
            offer.owner = int("LATTER" in subject.own)
        else:
            offer.owner = self._antecedent(subject, found[:-1], offer, named)

    def _is_plural(self, subject: Token, offer: Offer, named: Names) -> bool:
        """Like "each chooses" and "Ann and Bob choose", but not "Ann picks X or Y and Bob picks"."""
        if subject not in named:
            return bool(subject.own & {"EACH", "BOTH", "THEY"})
        before = [token for token in offer.lead if token.at < subject.at]
        while before and (named.get(before[-1], -1) == named[subject] or before[-1].own & DETERMINERS):
            before.pop()
        if len(before) < 2 or "AND" not in before[-1].own or self._previous(offer):
            return False
        return before[-2] in named or before[-2].word == ")"

    def _antecedent(self, pronoun: Token, earlier: Sequence[Token], offer: Offer, named: Names) -> int | None:
        """After a condition, the pronoun is left for the outcomes to settle, unless the condition names a turn."""
        lead = [token for token in offer.lead if token.at < pronoun.at]
        players = [named[token] for token in lead if token in named]
        if players and lead[-1].word == ":":
            return players[-1]
        if has(lead, {"IF", "AFTER"}) and not any(token.word == ":" for token in lead):
            return self.meant.get(pronoun.word)
        previous = self._previous(offer)
        if previous and previous.owner is not None and not any(token.word == pronoun.word for token in previous.lead):
            return players[0] if len(set(players)) == 1 else 1 - previous.owner
        names = [token for token in earlier if token in named]
        owner = named[names[-1]] if names else self._topic()
        if owner is not None and pronoun.own & {"HE", "SHE"}:
            self.meant[pronoun.word] = owner
        return owner

    def _previous(self, offer: Offer) -> Offer | None:
        """The offer before it in its sentence."""
        return self.offers[-1] if self.offers and self.offers[-1].sentence is offer.sentence else None

    def _topic(self) -> int | None:
        """The last player to be the subject of a main clause."""
        while self.passed:
            if (player := _main_subject(*self.passed[-1])) is not None:
                return player
            self.passed.pop()
        return None


def _main_subject(sentence: Sentence, named: Names) -> int | None:
    players = [player for token in _subjects(sentence.tokens, named) if (player := named.get(token)) is not None]
    return next(reversed(players) if sentence.starts("IF") else iter(players), None)


def _subjects(tokens: Sequence[Token], named: Names) -> Iterator[Token]:
    """The names and pronouns that have a verb of their own, outside brackets and reported clauses."""
    for at, depth in enumerate(depths(tokens[:-1])):
        token = tokens[at]
        personal = tokens[at + 1] not in named if token in named else token.own & PRONOUNS
        if personal and depth <= 0 and _is_subject(tokens, at, named):
            yield token


def _is_subject(tokens: Sequence[Token], at: int, named: Names) -> bool:
    token, rest, before = tokens[at], tokens[at + 1 :], _word_before(tokens, at, named)
    if before and ("REPORTED_CLAUSE" in before.tags or before.own & {"SEES", "OF"}):
        return False
    opens = before is None or not before.word.isalpha() or bool(before.own & _BEFORE_CLAUSE)
    if resumed := _after_apposition(rest):
        return opens or "WHO" in rest[1].own or is_verb(resumed)
    if "POSS" in rest[0].own:  # "Ann's options are"
        return has(rest[1:3], {"OPTIONS"})
    if opens or (token not in named and token.own & {"EACH", "HE", "SHE"}):
        return True
    verb = next((word for word in rest if not word.tags & _BEFORE_VERB), rest[0])
    return token.word != "it" and (is_verb(verb) or has(rest[:2], {"WHO"}))


def _word_before(tokens: Sequence[Token], at: int, named: Names) -> Token | None:
    """The word before a name and its article. "That" may be no article."""
    for token in reversed(tokens[max(0, at - _LONGEST_NAME) : at]):
        if token not in named and ("WHO" in token.own or not token.own & DETERMINERS):
            return token
    return None


def _after_apposition(rest: Sequence[Token]) -> Token | None:
    """Like "picks" in "Ann, the buyer, picks"."""
    if rest[0].word not in ",(":
        return None
    return next((rest[at + 1] for at in range(1, len(rest) - 1) if rest[at].word in ",)"), None)
