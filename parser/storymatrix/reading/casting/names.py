"""Spot the noun phrases that could name a player, and the nouns that stand for the players together."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import (
    GRAMMATICAL,
    PERSONS,
    TECHNICAL,
    is_article,
    is_common,
    is_plural,
    is_verb,
)
from storymatrix.reading.tokens import Token, Words

Name = tuple[str, ...]
_IDENTIFIER = re.compile(r"[1-9]|[a-z]|i{2,3}|one|two")
_PAYING = {"GET", "GAIN", "LOSE", "PAY"}
_LONGEST_ROLE = 4


@dataclass(frozen=True)
class Spot:
    sentence: Sentence
    start: int
    end: int
    form: str  # proper ("Ann"), numbered ("firm 1"), person ("you") or role ("the goalkeeper")

    @cached_property
    def tokens(self) -> Words:
        return tuple(self.sentence.tokens[self.start : self.end])

    @cached_property
    def name(self) -> Name:
        return tuple(key(self.sentence.tokens, at) for at in range(self.start, self.end))

    @cached_property
    def opening(self) -> int:
        """Where it starts, counting its article."""
        before = self.sentence.tokens[self.start - 1] if self.start else None
        return self.start - bool(before and (before.own & {"THE", "AN", "ITS"} and "WHO" not in before.own))


def key(tokens: Sequence[Token], at: int) -> str:
    """The word by which a token is looked up. "I" after a noun is a numeral."""
    word = tokens[at].word
    before = tokens[at - 1] if at else None
    numeral = word == "i" and before is not None and ("KIND" in before.own or before.capital and not before.own)
    return word if numeral else PERSONS.get(word, word)


def kinds(sentences: Sequence[Sentence]) -> list[str]:
    """The nouns that stand for the players, likeliest first: "two rival bakeries", "each bakery"."""
    found: Counter[str] = Counter()
    for tokens in (sentence.tokens for sentence in sentences):
        for at in range(len(tokens) - 2):
            if noun := _counted(tokens, at):
                found[noun.entry.lemma] += 1 if found else 2
            elif tokens[at + 2].word == "and" and _is_numbered_pair(tokens[at : at + 5]):
                found[tokens[at].word] += 1
            elif noun := _quantified(*tokens[at : at + 3]):
                found[noun.entry.lemma if is_plural(noun) else noun.word] += 1
    return [kind for kind, _ in found.most_common()]


def _is_numbered_pair(tokens: list[Token]) -> bool:
    """Like "Bank X and Bank Y"."""
    return len(tokens) == 5 and tokens[0].word == tokens[3].word and is_common(tokens[0]) and len(tokens[1].word) == 1


def _counted(tokens: list[Token], at: int) -> Token | None:
    """The noun of "two rival bakeries", unless it is paid or chosen."""
    if not (tokens[at].word in ("two", "three") or tokens[at].word == "2" and not at):
        return None
    if at and (
        tokens[at - 1].own & (_PAYING | {"OF", "UNSURE", "CHOOSE"})
        or any("IF" in t.own for t in tokens[:at])
        and tokens[at - 1].word != "the"
    ):
        return None
    run = tokens[at + 1 : at + 6]
    head = next(
        (t for t in run if is_plural(t) or not (is_common(t) or t.own & {"SAME", "NUMBER"} or t.joined or t.number)),
        None,
    )
    return head if head and is_plural(head) and not head.own & (TECHNICAL - {"NUMBER"}) else None


def _quantified(word: Token, noun: Token, after: Token) -> Token | None:
    """The noun of "both bakeries cut" and "each bakery cuts"."""
    if word.word == "both" and noun.word == "the":
        return after if is_plural(after) and is_common(after) else None
    if word.word == "both":
        return (
            noun
            if is_plural(noun) and (is_common(noun) or "NUMBER" in noun.own) and is_verb(after, bare=True)
            else None
        )
    singular = is_common(noun) and not noun.word.endswith("s") and (noun.entry.noun or not noun.entry.known)
    verbal = noun.own & _PAYING or word.word == "each" and noun.entry.verb and is_plural(after)
    return (
        noun
        if word.word in ("each", "neither", "one", "other") and singular and is_verb(after) and not verbal
        else None
    )


class Spotter:
    def __init__(self, sentences: Sequence[Sentence], nouns: Sequence[str]) -> None:
        pairs = [pair for sentence in sentences for pair in zip(sentence.tokens, sentence.tokens[1:], strict=False)]
        self._nouns = nouns
        self._lowered = {token.word for sentence in sentences for token in sentence.tokens if not token.capital}
        self._raised = {b.word for a, b in pairs if b.capital and a.word not in ":;(" and b.word != "i"}
        self._cased = any(token.capital for sentence in sentences for token in sentence.tokens)

    def spots(self, sentence: Sentence) -> Iterator[Spot]:
        """From left to right, without overlaps."""
        tokens, at = sentence.tokens, 0
        while at < len(tokens):
            form, end = self._spot(tokens, at)
            if form:
                yield Spot(sentence, at + self._plural_prefix(tokens, at, end), end, form)
            at = max(end, at + 1)

    def _plural_prefix(self, tokens: list[Token], start: int, end: int) -> bool:
        """Like the first word of "Players A and B"."""
        listed = end == start + 2 < len(tokens) and tokens[end].word == "and" and is_plural(tokens[start])
        return listed and (not start or len(tokens[end - 1].word) == 1)

    def _spot(self, tokens: list[Token], at: int) -> tuple[str, int]:
        token = tokens[at]
        if token.joined:
            return "", at
        if token.word == "i" and "ii" in self._raised:
            return "proper", at + 1
        if key(tokens, at) in ("you", "i") and token.word not in ("your", "my"):
            return "person", at + 1
        if self._is_numbered(tokens, at):
            return "numbered", at + 2
        if self._is_proper(tokens, at):
            return "proper", self._proper_end(tokens, at)
        sided = at + (token.word == "non")  # "the non-matching player"
        if (
            sided + 1 < len(tokens)
            and tokens[sided].own & {"SAME", "DIFFERENT"}
            and tokens[sided].word.endswith("ing")
            and tokens[sided + 1].word == "player"
        ):
            return "role", sided + 2
        end = self._role_end(tokens, at)
        return "role" * (end > at), end

    def _is_proper(self, tokens: list[Token], at: int) -> bool:
        token = tokens[at]
        if (
            token.text.isupper()
            and len(token.text) > 2
            and token.own & {"FIRST", "SECOND", "NOT", "OTHER", "BOTH", "EACH", "HARM"}
        ):
            return False  # capitals for emphasis
        if token.number or token.word in PERSONS or not token.word[0].isalpha():
            return False
        if len(token.word) == 1:
            lettered = token.word != "a" or not is_article(tokens, at) and bool({"a", "b"} & self._raised)
            return token.capital and lettered
        if not token.capital:
            given = (
                token.tags & {"MAN", "WOMAN"}
                and not token.own
                and not (at and tokens[at - 1].own & {"THE", "AN", "ITS"})
            )
            return (
                not token.entry.known
                and not token.own
                and token.word in self._raised
                or bool(given)
                and not (self._cased and token.entry.known)
            )
        if (
            token.own & GRAMMATICAL
            and not token.text.isupper()
            or token.word.endswith("day")
            and "OCCASION" in token.own
        ):
            return False
        if at and tokens[at - 1].word not in ":;(" or token.word in self._raised:
            return True
        return (
            not token.entry.known
            and not token.own
            and token.word not in self._lowered
            or bool(token.tags & {"MAN", "WOMAN", "TITLE"})
            or self._leads_name(tokens, at)
        )

    def _leads_name(self, tokens: list[Token], at: int) -> bool:
        """Like the "Iron" of "Iron Loft" at the start of a sentence."""
        opens = tokens[at].own & (TECHNICAL | {"ASK", "SUPPOSING", "DOES"}) or tokens[at].word.endswith(("ing", "ly"))
        return not opens and at + 1 < len(tokens) and tokens[at + 1].capital and tokens[at + 1].word not in PERSONS

    def _proper_end(self, tokens: list[Token], start: int) -> int:
        end = start + 1
        while end < len(tokens):
            following = tokens[end + 1] if end + 1 < len(tokens) and self._is_proper(tokens, end + 1) else None
            linked = (
                tokens[end].word in ("'s", "&")
                and following is not None
                and (following.entry.known or "SUFFIX" in following.own)
            )
            lettered = end > start + 1 and len(tokens[end - 1].word) == 1 and tokens[end - 1].word != "&"
            if (
                lettered
                and not tokens[end].joined
                or not (linked or tokens[end].joined or tokens[end].capital and self._is_proper(tokens, end))
            ):
                break
            end += 1
        return end

    def _is_numbered(self, tokens: list[Token], at: int) -> bool:
        """Like "firm 1" and "Player B"."""
        if (
            at + 1 == len(tokens)
            or not is_common(tokens[at])
            or at
            and tokens[at - 1].word in ("the", "each", "a", "an")
        ):
            return False
        noun, mark = tokens[at : at + 2]
        if not (
            _IDENTIFIER.fullmatch(mark.word)
            or noun.capital
            and re.fullmatch(r"\d\d", mark.word)
            and not any("EACH" in t.own for t in tokens[at + 2 : at + 3])
        ):
            return False
        lower = mark.word.isalpha() and self._raised and not mark.capital
        if lower or mark.word == "a" and is_article(tokens, at + 1) or mark.amount and len(mark.amount.words) > 1:
            return False
        known = "KIND" in noun.own or noun.word in self._nouns
        follows_verb = at + 2 < len(tokens) and (is_verb(tokens[at + 2]) or tokens[at + 2].word in ("'s", "and"))
        plain = noun.entry.noun and not is_plural(noun) and not noun.own & _PAYING
        return (
            known
            and not is_plural(noun)
            or plain
            and follows_verb
            and not (mark.number and tokens[at + 2].word == "and" and at > 1)
        )

    def _role_end(self, tokens: list[Token], start: int) -> int:
        """The end of the common nouns that start here: "bus drivers", in "the bus drivers strike"."""
        before = tokens[start - 1] if start else None
        determined = before is not None and bool(before.own & {"THE", "AN", "ITS"} or before.word in ("your", "my"))
        opens = before is None or not before.word.isalpha() or bool(before.own & GRAMMATICAL)
        for end in range(start + 1, min(len(tokens), start + (_LONGEST_ROLE if determined else 1 + opens)) + 1):
            last, after = tokens[end - 1], tokens[end] if end < len(tokens) else None
            modifier = determined and end == start + 1 and last.entry.noun and not last.own & GRAMMATICAL
            if end == start + 1 and not determined and is_verb(last) and before is not None and before.word.isalpha():
                break
            if (
                not (is_common(last) or modifier or "TITLE" in last.own)
                or end > start + 1
                and self._is_proper(tokens, end - 1)
            ):
                break
            nominal = (
                is_common(last)
                and last.word != "what"
                and (last.entry.noun or not last.entry.known)
                and (determined or not is_verb(last) or opens)
            )
            if nominal and (after is None or self._ends_role(tokens, end)):
                return end
        return start

    def _ends_role(self, tokens: list[Token], end: int) -> bool:
        last, after = tokens[end - 1], tokens[end]
        if after.joined:
            return False
        beyond = tokens[end + 1] if end + 1 < len(tokens) else None
        compound = is_plural(after) and beyond is not None and beyond.word in ("have", "are", "can", "must", "may", "'")
        verb = is_verb(after, bare=is_plural(last)) and not compound or after.word.endswith("ing") and after.entry.verb
        if (
            after.kind
            and not is_plural(after)
            and not is_plural(last)
            or last.entry.adjective
            and after.entry.adjective
            and is_common(after)
        ):
            return False
        return (
            verb
            or not is_common(after)
            or self._is_proper(tokens, end)
            or not (after.entry.noun or not after.entry.known)
        )
