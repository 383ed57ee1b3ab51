"""Spot what could be a player's name, and weigh the evidence of where it stands."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from storymatrix.reading.sentences import Sentence
from storymatrix.reading.tokens import Token

Name = tuple[str, ...]
PERSONS = {"you": "you", "your": "you", "yourself": "you", "yours": "you", "i": "i", "me": "i", "my": "i", "mine": "i"}
_OPENERS = {"IF", "UNLESS", "SUPPOSE", "AND", "BUT", "OR", "THEN", "OTHERWISE", "THEREUPON", "WHO", "LATER", "FIRST"}
_GRAMMATICAL = (_OPENERS - {"FIRST"}) | {
    *("THE", "AN", "ITS", "POSS", "TO", "BY", "OF", "FOR", "WITH", "FROM", "PLACE", "BETWEEN", "AGAINST", "THAN"),
    *("BOTH", "EACH", "NEITHER", "OTHER", "IT", "HE", "SHE", "THEY", "HIM", "FORMER", "LATTER", "WHOEVER", "ONE"),
    *("BE", "CAN", "CERTAINLY", "WINNER", "LOSER", "WHETHER", "ONLY", "REGARDLESS", "RESPECTIVELY", "LIKEWISE"),
}
_TECHNICAL = {
    *("PAYOFF", "HARM", "TABLE", "SUM", "PRODUCT", "DIFFERENCE", "NUMBER", "OPTIONS", "CONTEST", "SAME", "NOTHING"),
    *("HIGHER", "LOWER", "FIRST", "SECOND", "CHOOSE", "LOSE", "GAIN", "PAY", "HEDGE", "ODD", "NOT", "DIFFERENT"),
}
_PAYING = {"GET", "GAIN", "LOSE", "PAY", "FREE", "UP", "DOWN"}
_IDENTIFIER = re.compile(r"[1-9]|[a-z]|i{2,3}|one|two")


@dataclass
class Candidate:
    tokens: Sequence[Token]  # as first met
    proper: bool
    score: float = 0
    roles: set[str] = field(default_factory=set)  # pay, choose, if, pair, object, acts, described
    partners: set[Name] = field(default_factory=set)  # named in one breath with it


def key(tokens: Sequence[Token], at: int) -> str:
    """The word by which a token is looked up. "I" after a noun is a numeral."""
    word = tokens[at].word
    numeral = (
        word == "i" and at > 0 and ("KIND" in tokens[at - 1].own or tokens[at - 1].capital and not tokens[at - 1].own)
    )
    return word if numeral else PERSONS.get(word, word)


def is_plural(token: Token) -> bool:
    if token.word in ("children", "men", "women", "people"):
        return True
    return token.word.endswith("s") and token.entry.lemma != token.word and (token.entry.noun or not token.entry.known)


def is_verb(token: Token, bare: bool = False) -> bool:
    """Whether a token can be the verb after a subject; `bare` allows it to have no ending."""
    if token.own & {"BE", "CAN", "CERTAINLY"} or token.word in ("has", "cannot"):
        return True
    if token.own & _GRAMMATICAL:
        return False
    inflected = token.word.endswith(("s", "ed")) and token.entry.lemma != token.word
    return token.entry.verb and (inflected or bare) or inflected and not token.entry.known


def is_article(tokens: Sequence[Token], at: int) -> bool:
    """Whether "a" here is the article rather than a name."""
    following = tokens[at + 1] if at + 1 < len(tokens) else None
    if tokens[at].capital and at > 0 and tokens[at - 1].word not in ":;":
        return False
    return (
        following is not None
        and following.word[0].isalnum()
        and not is_verb(following)
        and not following.own & _GRAMMATICAL - {"ONE"}
        and not (following.number and tokens[at].capital)
    )


def _is_common(token: Token) -> bool:
    return (
        token.word.isalpha()
        and not token.number
        and (token.word == "non" or not token.own & (_GRAMMATICAL | _TECHNICAL))
        and token.word not in PERSONS
    )


def kinds(sentences: Sequence[Sentence]) -> list[str]:
    """The nouns that stand for the players, likeliest first: "two rival bakeries", "each bakery"."""
    found: Counter[str] = Counter()
    for tokens in (sentence.tokens for sentence in sentences):
        for at, (token, noun, after) in enumerate(zip(tokens, tokens[1:], [*tokens[2:], tokens[0]], strict=False)):
            counting = token.word in ("two", "three") or token.word == "2" and not at
            if (
                counting
                and not (at and tokens[at - 1].own & _PAYING)
                and not (any("IF" in t.own for t in tokens[:at]) and tokens[at - 1].word != "the")
            ):
                run = tokens[at + 1 : at + 5]
                head = next((t for t in run if is_plural(t) or not (_is_common(t) or t.own & {"SAME", "NUMBER"})), None)
                if head and is_plural(head) and not head.own & (_TECHNICAL - {"NUMBER"}):
                    found[head.entry.lemma] += 1 if found else 2
            elif token.word == "both" and noun.word == "the" and is_plural(after) and _is_common(after):
                found[after.entry.lemma] += 1
            elif (
                token.word == "both"
                and is_plural(noun)
                and (_is_common(noun) or "NUMBER" in noun.own)
                and is_verb(after, bare=True)
            ):
                found[noun.entry.lemma] += 1
            elif token.word in ("each", "neither", "one", "other") and _is_common(noun) and not noun.word.endswith("s"):
                if (
                    (noun.entry.noun or not noun.entry.known)
                    and is_verb(after)
                    and not noun.own & _PAYING
                    and not (noun.entry.verb and is_plural(after) and token.word == "each")
                ):
                    found[noun.word] += 1
    return [kind for kind, _ in found.most_common()]


@dataclass
class _Spotter:
    nouns: list[str]  # for the players
    lowered: set[str]  # words seen in lower case
    raised: set[str]  # words seen with a capital inside a sentence
    definite: set[str]  # words seen after "the"
    found: dict[Name, Candidate] = field(default_factory=dict)
    topic: tuple[Sequence[Token], tuple[int, int, bool]] | None = None  # the last sentence's subject

    def is_proper(self, tokens: Sequence[Token], at: int) -> bool:
        token = tokens[at]
        if not token.capital or token.number or token.word in PERSONS:
            return False
        if len(token.word) == 1:
            if token.word == "a" and at == 1 and "b" not in self.raised:
                return False
            return token.word != "a" or not is_article(tokens, at) and bool({"a", "b"} & self.raised)
        if token.own & _GRAMMATICAL and not token.text.isupper():
            return False
        opens = at == 0 or tokens[at - 1].word in ":;("
        return (
            not opens
            or token.word in self.raised
            or not (
                token.word in self.lowered
                or token.own & (_TECHNICAL | {"ASK", "SUPPOSING"})
                or token.word.endswith(("ing", "ly"))
                and token.entry.known
            )
        )

    def proper_end(self, tokens: Sequence[Token], start: int) -> int:
        end = start + 1
        while end < len(tokens):
            linked = (
                tokens[end].word in ("'s", "&")
                and end + 1 < len(tokens)
                and self.is_proper(tokens, end + 1)
                and tokens[end + 1].entry.known
            )
            if not (linked or tokens[end].joined or self.is_proper(tokens, end)) or (
                len(tokens[end - 1].word) == 1 and end > start + 1 and tokens[end - 1].word != "&"
            ):
                break
            end += 1
        return end

    def spots(self, tokens: Sequence[Token], at: int) -> Iterator[tuple[int, int, bool]]:
        """(start, end, proper) of each name that a noun phrase starting here could hold."""
        if at >= len(tokens):
            return
        token = tokens[at]
        determined = (
            bool(token.own & {"THE", "ITS"})
            or token.word in ("your", "my", "an")
            or token.word == "a"
            and not self.is_proper(tokens, at)
            and (token.capital or is_article(tokens, at))
        )
        start = at + determined
        if start == len(tokens):
            return
        first = tokens[start]
        if key(tokens, start) in ("you", "i") and first.word not in ("your", "my"):
            yield start, start + 1, False
        elif not determined and self.is_numbered(tokens, start):
            yield start, start + 2, False
        elif self.is_proper(tokens, start):
            yield start, self.proper_end(tokens, start), True
        elif (
            determined
            or not self.raised
            or first.word in self.definite
            or (first.entry.noun and at and "IF" in tokens[at - 1].own)
            or first.capital
            and first.entry.noun
        ):
            for end in range(start + 1, min(len(tokens), start + (5 if determined else 3)) + 1):
                last = tokens[end - 1]
                modifier = (
                    determined
                    and end == start + 1
                    and end < len(tokens)
                    and _is_common(tokens[end])
                    and last.entry.noun
                    and not last.own & _GRAMMATICAL
                    and not is_verb(tokens[end])
                )
                if modifier and not _is_common(last):  # "a game studio"
                    continue
                if not (_is_common(last) or len(last.word) == 1 and last.word.isalpha() and not self.raised) or (
                    last.capital and end > start + 1 and self.raised
                ):
                    break
                if (last.entry.noun or not last.entry.known or not self.raised) and not (
                    end < len(tokens) and tokens[end].joined
                ):
                    yield start, end, False

    def is_numbered(self, tokens: Sequence[Token], at: int) -> bool:
        """ "firm 1", "Player B"."""
        if (
            at + 1 >= len(tokens)
            or not (
                _IDENTIFIER.fullmatch(tokens[at + 1].word)
                or tokens[at].capital
                and tokens[at + 1].word.isdigit()
                and len(tokens[at + 1].word) == 2
            )
            or not _is_common(tokens[at])
        ):
            return False
        noun, mark = tokens[at : at + 2]
        if at and tokens[at - 1].word in ("the", "each", "a", "an"):
            return False
        if (
            mark.word.isalpha()
            and self.raised
            and not mark.capital
            or mark.word == "a"
            and is_article(tokens, at + 1)
            or mark.amount
            and len(mark.amount.words) > 1
        ):
            return False
        return (
            "KIND" in noun.own
            or noun.word in self.nouns
            or noun.entry.noun
            and not is_plural(noun)
            and not noun.own & _PAYING
        )

    def credit(self, tokens: Sequence[Token], spot: tuple[int, int, bool], role: str, score: float) -> Name:
        start, end, proper = spot
        head = tokens[end - 1]
        generic = end == start + 1 and (
            head.entry.lemma in self.nouns or not proper and "KIND" in head.own and role == "acts"
        )
        if (
            generic
            or (end == start + 1 and head.own & {"TITLE", "SUFFIX"})
            or (is_plural(head) and head.entry.lemma in self.nouns and not (proper and end > start + 1))
        ):
            return ()
        if (
            proper
            and is_plural(tokens[start])
            and end > start + 1
            and (len(head.word) == 1 or head.text.isupper() or start == 0 and role == "pair")
        ):
            start += 1  # "Players A and B"
        name = tuple(key(tokens, at) for at in range(start, end))
        candidate = self.found.setdefault(name, Candidate(tokens[start:end], proper))
        candidate.score += score
        candidate.roles.add(role)
        return name

    def read(self, sentence: Sentence, early: bool, closing: bool) -> None:
        tokens = sentence.tokens
        weight = 0.3 if sentence.stop == "?" or sentence.starts("ASK") or closing else 1
        symmetric = any(token.word in ("one", "either", "whoever") for token in tokens) and sentence.has("IF")
        for at, token in enumerate(tokens):
            before = tokens[at - 1] if at else None
            if token.word == "you" and before and before.own & {"BOTH", "OF"} and sentence.has("IF"):
                self.credit(tokens, (at, at + 1, False), "if", 2 * weight)
            if token.own & {"HE", "SHE"} and self.topic and before and "IF" in before.own:
                self.credit(*self.topic, "if", 1)
            if at == 1 and token.text == "A" and not self.is_proper(tokens, 1):
                before = None  # a title runs into the first sentence
            if before and (
                before.own & {"THE", "ITS"}
                and "WHO" not in before.own
                or before.word in ("a", "an", "your", "my")
                and not before.capital
                or token.joined
                or self.is_proper(tokens, at - 1)
                and self.is_proper(tokens, at)
            ):
                continue
            opens = before is None or bool(before.tags & _OPENERS) or before.word in ",;:(→-–+="
            for spot in self.spots(tokens, at):
                start, end, proper = spot
                definite = proper or start == at or token.word in ("your", "my")
                inflected = end < len(tokens) and (
                    is_verb(tokens[end]) or "POSS" in tokens[end].own or bool(tokens[end].number)
                )
                if self.is_numbered(tokens, start) and (
                    "KIND" in tokens[start].own or tokens[start].word in self.nouns
                ):
                    self.credit(tokens, spot, "pair", 2 * weight)
                if at == 0 and inflected and weight == 1:
                    self.topic = tokens, spot
                if opens or (
                    inflected
                    and not (
                        before
                        and before.own & {"WITH", "OF", "CHOOSE", "PLACE"}
                        and not proper
                        or before
                        and "CHOOSE" in before.own
                    )
                    and (proper or self.is_numbered(tokens, start) or token.own & {"THE", "AN"})
                ):
                    for role, score in _as_subject(sentence, before if opens else token, start, end):
                        self.credit(
                            tokens,
                            spot,
                            role if definite or not symmetric else "described",
                            score
                            * weight
                            * (
                                0.5 if start == at == 0 and not proper and end == 1 and token.word not in PERSONS else 1
                            ),
                        )
                if (
                    before
                    and (
                        before.own & {"FROM", "TO", "FOR", "PAY", "GIVE", "COST"}
                        and any(t.number for t in tokens[max(0, at - 5) : end + 2])
                        or "AND" in before.own
                        and end < len(tokens)
                        and tokens[end].number
                    )
                    and (proper or start > at or tokens[start].word in PERSONS)
                ):
                    self.credit(tokens, spot, "object", weight)
                if proper and "TITLE" in tokens[start].own:
                    self.credit(tokens, spot, "pair", 2)
                for partner in self.partners(tokens, at, spot):
                    again = any(
                        c.partners and tuple(key(tokens, k) for k in range(*spot[:2])) == name
                        for name, c in self.found.items()
                    )
                    first, second = (
                        self.credit(tokens, one, "pair", 0.2 if again else 2.1 if early else 1)
                        for one in (spot, partner)
                    )
                    if first and second and early:
                        self.found[first].partners.add(second)

    def partners(
        self, tokens: Sequence[Token], at: int, spot: tuple[int, int, bool]
    ) -> Iterator[tuple[int, int, bool]]:
        """The second name of "Ann and Bob", "a buyer and a seller", "Inkwell v. Folio"."""
        start, end, proper = spot
        if end < len(tokens) and tokens[end].word == "(":
            end = next((k + 1 for k in range(end, len(tokens)) if tokens[k].word == ")"), end)
        if (
            proper
            and end + 3 < len(tokens)
            and tokens[end].word == ","
            and self.is_proper(tokens, end + 1)
            and tokens[self.proper_end(tokens, end + 1) :][:1]
            and tokens[self.proper_end(tokens, end + 1)].word == "and"
            and any(t.word == "three" for t in tokens[:at])
        ):
            yield end + 1, self.proper_end(tokens, end + 1), True  # "three firms, A, B and C"
        end += end < len(tokens) and tokens[end].word == ","
        end += (
            proper
            and [t.word for t in tokens[end + 1 : end + 2]] in (["with"], ["against"])
            and tokens[end].entry.lemma in ("compete", "play", "vie", "bid")
        )
        if (
            end >= len(tokens)
            or tokens[end].word not in ("and", "vs", "v", "versus", "with", "against")
            or tokens[end].word in ("with", "against")
            and not tokens[end - 1].entry.verb
        ):
            return
        lead = tokens[max(0, at - 7) : at]
        listing = any(t.own & {"CHOOSE", "OPTIONS", "EITHER"} for t in lead) and not any(
            t.entry.lemma in self.nouns or "KIND" in t.own for t in lead[-3:]
        )
        named = (
            proper
            or self.is_numbered(tokens, start)
            or tokens[start].word in PERSONS
            or tokens[at].word in ("my", "your")
        )
        listing = listing or proper and start > at and tokens[at].word != "the"
        if (
            listing
            or not named
            and any("IF" in t.own for t in tokens)
            or not (
                named
                or at == 0
                or (tokens[at - 1].word in (",", "between", "consider", ":") and (start > at or not self.raised))
            )
        ):
            return
        for other in reversed(list(self.spots(tokens, end + 1))):
            after = tokens[other[1]] if other[1] < len(tokens) else None
            alike = (
                other[2] == proper
                or tokens[other[0]].word in PERSONS
                or self.is_numbered(tokens, other[0])
                or tokens[start].word in PERSONS
            )
            if (
                alike
                and (
                    other[2]
                    or after is None
                    or not after.word.isalpha()
                    or after.own & _GRAMMATICAL
                    or is_verb(after, bare=True)
                )
                and not (
                    tokens[other[1] - 1].entry.verb
                    and after
                    and after.own & {"THE", "AN", "BETWEEN", "WHETHER", "TO"}
                    and other[1] - other[0] > 1
                    and not other[2]
                )
            ):
                yield other
                return


def _as_subject(sentence: Sentence, opener: Token | None, start: int, end: int) -> Iterator[tuple[str, float]]:
    """What the words around a possible subject say for it."""
    tokens = sentence.tokens
    if end < len(tokens) and tokens[end].word == "(":
        end = next((k + 1 for k in range(end, len(tokens)) if tokens[k].word == ")"), end)
    if start < 3 and end + 3 < len(tokens) and "OF" in tokens[end].own and tokens[end + 1].own & {"AN", "THE"}:
        end += 3  # "the management of a port"
    if (
        end + 1 < len(tokens)
        and "POSS" in tokens[end].own
        and tokens[end - 1].capital
        and is_verb(tokens[end + 1])
        and not tokens[end + 1].own & {"PAYOFF", "HARM"}
    ):
        end += 1  # a shop called "Hendry's"
    if (
        end + 1 < len(tokens)
        and tokens[end].word == ","
        and (
            tokens[end + 1].own & {"WHO", "NOT", "AFTER"}
            or tokens[end + 1].word == "the"
            and start < 2
            or tokens[end + 1].word.endswith("ing")
        )
    ):
        end = next((k + 1 for k in range(end + 1, len(tokens)) if tokens[k].word == ","), end)
    rest = tokens[end : end + 9]
    if not rest:
        return
    verb = next((k for k in range(end, len(tokens)) if not tokens[k].tags & {"CERTAINLY", "FIRST", "LATER"}), end)
    verbs = {name for name, first, _ in sentence.tags if first in (end, verb)}
    last = tokens[end - 1]
    acts = verb > end or is_verb(
        rest[0],
        bare=is_plural(last) or last.word in PERSONS or last.capital or bool(opener and "SUPPOSE" in opener.own),
    )
    counted = any(token.number or token.own & {"NOTHING", "SUM", "DIFFERENCE"} for token in rest)
    conditional = sentence.has("IF")
    if "POSS" in rest[0].own:
        if any(token.own & {"PAYOFF", "HARM", "OPTIONS"} for token in rest[1:4]):
            yield "pay", 2.5
    elif acts and _PAYING & verbs and (counted or verbs & {"WIN", "FREE"}):
        yield "pay", 3
    elif acts and (
        verbs & {"CAN", "CHOOSE", "UNSURE", "SEES"}
        or not conditional
        and any(
            t.own & {"OR", "WHETHER", "OPTIONS", "FIRST", "CAN"} or t.entry.lemma == "guess"
            for t in tokens[end : end + 16 + 20 * (start < 2)]
        )
    ):
        yield "if" if conditional and "CAN" not in verbs else "choose", 2.5
    elif rest[0].number and (last.capital or opener and opener.word in ":,"):
        yield "pay", 1
    elif acts:
        yield "acts", 1.5 if last.capital and start else 0.5
    if acts and opener and (opener.tags & {"IF", "SUPPOSE"} or (opener.own & {"AND", "BUT"} and conditional)):
        yield "if", 2 if "IF" in opener.tags else 1


def candidates(sentences: Sequence[Sentence], nouns: list[str]) -> dict[Name, Candidate]:
    lowered = {token.word for sentence in sentences for token in sentence.tokens if not token.capital}
    raised = {
        b.word
        for s in sentences
        for a, b in zip(s.tokens, s.tokens[1:], strict=False)
        if b.capital and a.word not in ":;(" and b.word != "i"
    }
    definite = {
        b.word for s in sentences for a, b in zip(s.tokens, s.tokens[1:], strict=False) if a.word in ("the", "a", "an")
    }
    spotter = _Spotter(
        nouns, lowered, raised or ({""} if any(s.tokens[0].capital for s in sentences) else set()), definite
    )
    last = max((at for at, s in enumerate(sentences) if s.stop == "?" and at > 2), default=len(sentences))
    for number, sentence in enumerate(sentences):
        spotter.read(sentence, early=number < 5, closing=number > last)
    return spotter.found
