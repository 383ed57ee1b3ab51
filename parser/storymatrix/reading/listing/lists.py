"""Find the lists of a sentence. From each "or", walk back over items that are built alike, to the words of choosing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_bare, is_finite, is_gerund, is_plural
from storymatrix.reading.listing.cutting import CLOSES, OPENS, Cut, cuts
from storymatrix.reading.listing.offers import Item, Offer, is_number
from storymatrix.reading.tokens import Amount, Names, Token, Words, text_of

PRONOUNS = {"EACH", "BOTH", "THEY", "IT", "HE", "SHE", "FORMER", "LATTER"}
CHOOSING = {"CAN", "CHOOSE", "EITHER", "BETWEEN", "WHETHER", "OPTIONS", "UNSURE", "MOVES"}
_FRONT = {"TO", "BE", "OF", "CERTAINLY", "FROM", "LATER", "FIRST", "WHO", "AS", "POSS"}
_PREPOSITIONS = {"PLACE", "FOR", "WITH", "BY", "AFTER", "BEFORE", "WITHOUT"}
_DETERMINERS = {"AN", "THE", "ITS"}
_DIRECTIONS = {"PARTICLE", "FOR", "AGAINST"}
_COUNTS = ("two", "three", "four", "five")


@dataclass
class Lister:
    sentence: Sentence
    named: Names

    @cached_property
    def cuts(self) -> list[Cut]:
        return [self._without_modal(cut) for cut in cuts(self.sentence, self.named)]

    def _without_modal(self, cut: Cut) -> Cut:
        """Like "or she may pass"."""
        words = cut.words
        repeats = cut.mark == "or" and len(words) > 2 and words[0].own & PRONOUNS and "CAN" in words[1].own
        return replace(cut, words=words[2:]) if repeats else cut

    def offers(self) -> Iterator[Offer]:
        done = -1
        if cycle := self._cycle():
            yield cycle
            return
        for at in range(len(self.cuts)):
            offer = self._list(at, done) if self._may_end(at) else None
            if not offer and self.sentence.has("WHETHER", "UNSURE"):
                offer = self._weighed(at) or self._whether(at)
            if offer:
                done = at
                yield offer

    def _cycle(self) -> Offer | None:
        """The things in "water beats fire, fire beats sponge and sponge beats water"."""
        clauses = [[t for t in cut.words if not t.own & _DETERMINERS] for cut in self.cuts]
        pairs = [(words[0], words[2]) for words in clauses if len(words) == 3 and words[1].word.endswith("s")]
        if len(pairs) < 3 or {a.word for a, _ in pairs} != {b.word for _, b in pairs}:
            return None
        firsts = tuple({a.word: a for a, _ in reversed(pairs)}.values())[::-1]
        return Offer([Item((token,)) for token in firsts], self.sentence, firsts, cued=False, shared=True)

    def _may_end(self, at: int) -> bool:
        cut, following = self.cuts[at], self.cuts[at + 1] if at + 1 < len(self.cuts) else None
        goes_on = following is not None and not self._is_clause(following.words)
        if not at or self._is_clause(cut.words) or any(token.word == "whether" for token in cut.words[1:]):
            return False
        if cut.mark == ",":
            return not (following and goes_on and following.mark in (",", "or", "and"))
        marks = "".join(each.mark for each in self.cuts[at + 1 :])
        return (
            cut.mark == "and"
            and not marks.lstrip(",").startswith("or")
            or cut.mark in ("or", "/")
            and not (following and goes_on and following.mark == cut.mark)
        )

    def _is_clause(self, words: Words) -> bool:
        first = words[1] if len(words) > 2 and words[0].own & {"THE", "KIND"} else words[0]
        personal = first in self.named or bool(first.own & (PRONOUNS - {"BOTH"}))
        return len(words) > 1 and (personal or any("CAN" in token.own for token in words[1:]))

    def _list(self, last: int, done: int) -> Offer | None:
        joint = self.cuts[last].mark
        found, at = [replace(self.cuts[last], words=_without_tail(self.cuts[last].words))], last
        if joint in (",", "and") and not self._may_be_item(found[0]):
            return None
        lead: Words = ()
        while at - 1 > done and self.cuts[at].mark in (",", joint) and not lead:
            at = self._joined(at - 1, joint)
            cut = self.cuts[at]
            start = self._start(cut.words, found[0].words)
            lead, words = cut.words[:start], _without_front(cut.words[start:])
            further = len(found) > 1 and self.cuts[at + 1].mark == ","
            if not words or further and (words[-1] in self.named or not _belongs(words, found, bool(lead))):
                lead = cut.words
                break
            found.insert(0, replace(cut, words=words))
        opened = self.cuts[at].mark == OPENS and not lead
        heading = tuple(token for cut in self.cuts[:at] for token in cut.words)
        if len(found) < 2 or any(all(token in self.named for token in cut.words) for cut in found):
            return None
        cued = any(t.own & (CHOOSING | {"EACH"}) or opened and t in self.named for t in lead or heading * opened)
        if joint in ("or", "/"):
            return self._offer(found, cued)
        choosing = any(token.own & CHOOSING for token in lead)
        return (
            self._offer(found, cued and (opened or choosing or len(found) > 2))
            if self._is_listing(found, lead or heading, opened, joint)
            else None
        )

    def _joined(self, at: int, joint: str) -> int:
        """Like "whether to stay and fight or flee": the two cuts around "and" become one."""
        cut = self.cuts[at]
        before = self.cuts[at - 1].words if at and cut.mark == "and" and joint == "or" else ()
        offered = any(token.own & {"WHETHER", "EITHER", "CAN"} for token in before)
        if offered and is_bare(cut.words[0]) and not any(token.own & CHOOSING - {"MOVES"} for token in cut.words):
            self.cuts[at - 1] = replace(cut, mark=self.cuts[at - 1].mark, words=(*before, *cut.words))
            return at - 1
        return at

    def _start(self, words: Words, model: Words) -> int:
        """Where the option starts, past a subject and words of choosing. `model` is the item after it."""
        model = _without_front(model) or model
        cues = [at + 1 for at in range(len(words)) if _is_cue(words, at, model)]
        subjects = [at + 1 for at, token in enumerate(words) if self._is_subject(words, at)]
        start = max(cues, default=0)
        if len(words) > start + 1 and len(model) <= 3 and words[-1].own & _DIRECTIONS and model[0].own & _DIRECTIONS:
            return len(words) - 1  # "stand forward or back", "vote for or against"
        if start and (words[start - 1].word != "whether" or any("TO" in t.own for t in words[start : start + 3])):
            return _at_number(words, start, model)
        after = max([start, *subjects[:1]])
        verb = next((k for k in range(after, len(words)) if _is_main_verb(words, k, plural=bool(subjects))), None)
        if verb is not None and (
            _is_like(words[verb], model)
            and (after or not is_plural(words[verb]) or len(model) == 1)
            or after
            and verb == len(words) - 1
        ):
            return verb
        return _at_number(words, verb + 1 if verb is not None and after else after, model)

    def _is_subject(self, words: Words, at: int) -> bool:
        """Whether a subject ends here."""
        token, following = words[at], words[at + 1] if at + 1 < len(words) else None
        start = next((k + 1 for k in range(at, -1, -1) if words[k] not in self.named and "THE" not in words[k].own), 0)
        governed = start and (
            words[start - 1].own & {"TO", "WITH", "AGAINST", "FROM", "PLACE"} or is_bare(words[start - 1])
        )
        personal = token in self.named and not governed or token.own & PRONOUNS and (token.word != "it" or not at)
        personal = personal and not (following and following.word == "other")
        return bool(personal) and following is not None and following not in self.named

    def _may_be_item(self, cut: Cut) -> bool:
        """Without an "or" to show that it is an option, an item has no player and no verb of its own."""
        return self.named.keys().isdisjoint(cut.words) and not any(
            is_finite(token) and not is_plural(token) or "BE" in token.own for token in cut.words[1:-1]
        )

    def _is_listing(self, found: Sequence[Cut], lead: Words, opened: bool, joint: str) -> bool:
        """Whether items that "and" or commas join are there to choose from."""
        if not all(map(self._may_be_item, found)) or len({text_of(cut.words) for cut in found}) < len(found):
            return False
        short = all(len(cut.words) < 6 for cut in found[1:])
        numeric = (
            short
            and all(any(map(is_number, cut.words[:3])) for cut in found[1:])
            and any(map(is_number, found[0].words))
        )
        announced = any(t.own & {"BETWEEN", "OPTIONS", "UNSURE"} for t in lead) or any(
            t.word in ("from", *_COUNTS) for t in lead[-3:]
        )
        held = any(t.entry.lemma in ("hold", "have") for t in lead[-2:]) and all(
            "AN" in cut.words[0].own for cut in found
        )
        if joint == ",":
            braced = any(a.word == "{" and b is found[0].words[0] for a, b in pairwise(self.sentence.tokens))
            counted = len(found) == 2 and any(
                a.word == "two" and "OPTIONS" in b.own or a.word == "two" and is_plural(b)
                for a, b in pairwise(lead[-2:])
            )
            return (
                braced
                or short
                and (len(found) > 2 or counted and len(found[0].words) == len(found[1].words))
                or opened
                and not numeric
                and any(t.own & CHOOSING or t in self.named for t in lead)
            )
        return numeric or announced or opened or held or short and len(found) > 2

    def _offer(self, found: Sequence[Cut], cued: bool) -> Offer:
        items = [Item(cut.words, tuple(cut.aliases)) for cut in found]
        if [found[0].words[-1].word, found[1].words[0].word] == ["one", "both"]:
            items = [replace(item, amount=Amount(Fraction(count))) for count, item in enumerate(items, 1)]
        inline = any(cut.told for cut in found)
        between = (t for t in self.sentence.tokens if items[0].words[0].at <= t.at <= items[-1].words[-1].at)
        words = tuple(token for item in items for token in item.words) if inline else tuple(between)
        return Offer(items, self.sentence, words, cued, inline=inline)

    def _weighed(self, at: int) -> Offer | None:
        """Like "is weighing a price cut against a campaign"."""
        words = self.cuts[at].words
        start = next((k + 1 for k, token in enumerate(words) if "UNSURE" in token.own), len(words))
        middle = next((k for k in range(start + 1, len(words) - 1) if words[k].word == "against"), None)
        halves = [Cut(CLOSES, words[start:middle]), Cut("or", words[middle + 1 :])] if middle else None
        return self._offer(halves, cued=True) if halves else None

    def _whether(self, at: int) -> Offer | None:
        """Like "whether to enter" and "is thinking of entering"."""
        cut = self.cuts[at]
        ends = [
            e
            for tag, s, e in self.sentence.tags
            if tag in ("WHETHER", "UNSURE") and self.sentence.tokens[s] in cut.words
        ]
        words = _without_front(tuple(t for t in cut.words if ends and t.at > self.sentence.tokens[max(ends) - 1].at))
        following = self.cuts[at + 1 :]
        continued = following and (
            following[0].mark == OPENS
            and not is_bare(words[0] if words else cut.words[0])
            or following[0].mark in ("or", ",")
            and any(c.mark == "or" for c in following[:3])
        )
        if ends and words and "WHETHER" not in self.sentence.tokens[max(ends) - 1].tags:
            continued = (
                continued
                or not is_gerund(words[0])
                or any(c.mark == "and" and not self._is_clause(c.words) for c in following[:3])
            )
        if (
            not words
            or words[0].own & {"AN"}
            and cut.words[0].word == "whether"
            or continued
            and not any(self._is_clause(c.words) for c in following[:1])
        ):
            return None
        return Offer([Item(_without_tail(words), tuple(cut.aliases))], self.sentence, words, True, or_not=True)


def _is_cue(words: Words, at: int, model: Words) -> bool:
    """A verb of choosing is itself an option in "can play or pass" and "to go negative or stay positive"."""
    token = words[at]
    if token.capital and at or token.joined:
        return False
    if token.own & {"CAN", "EITHER", "BETWEEN", "UNSURE"} or "WHETHER" in token.tags or token.word == "must":
        return True
    if "OPTIONS" in token.own and (
        is_plural(token) or at + 1 < len(words) and words[at + 1].own & {"BE", "OF", "TO"} and not token.entry.verb
    ):
        return not (is_finite(token) and at and words[at - 1].capital) and bool(at)
    plain = token.entry.lemma in ("choose", "pick", "select", "opt", "decide", "elect")
    parallel = (
        at + 1 == len(words)
        or _is_like(token, model)
        and (len(model) > 1 or not model[0].capital and not model[0].entry.adjective)
    )
    return (
        "CHOOSE" in token.own
        and token.entry.lemma != "go"
        and (plain or bool(at) and not parallel and not words[at - 1].own & _DETERMINERS)
    )


def _is_like(verb: Token, model: Words) -> bool:
    """Whether the next item opens with a verb in the same form."""
    first = next((token for token in model if token.word not in ("not", "n't", "do", "does", "else")), model[0])
    if is_finite(verb):
        return is_finite(first) and not first.capital or model[0].word == "does"
    if len(model) == 1 and first.entry.adjective:
        return False
    return is_bare(verb) and (is_bare(first) or first is not model[0]) or is_gerund(verb) and is_gerund(first)


def _is_main_verb(words: Words, at: int, plural: bool) -> bool:
    token, before = words[at], words[at - 1] if at else None
    if token.own & {"BE"}:
        return at + 1 < len(words)
    nominal = before is not None and (before.own & (_DETERMINERS | {"OF", "PLACE"}) or before.number and not plural)
    bare = (
        plural
        and is_bare(token)
        and not token.own & _FRONT
        and before is not None
        and (before.own & (PRONOUNS | {"ATONCE"}) or before.capital)
    )
    return bool(is_finite(token) or bare) and not nominal and not (token.capital and at)


def _at_number(words: Words, start: int, model: Words) -> int:
    """Before a number, the item starts at its own number."""
    amounts = [token.amount for token in words[start:] if token.amount]
    return (
        next(at for at, token in enumerate(words) if token.amount is amounts[-1])
        if amounts and model[0].amount
        else start
    )


def _belongs(words: Words, found: Sequence[Cut], led: bool) -> bool:
    """Whether what stands before a comma is one more item, and not a heading: "a lane, inside or outside"."""
    others = [_without_front(cut.words) or cut.words for cut in found]
    if all(any(map(is_number, other)) for other in others):
        return any(map(is_number, words)) and not _counts(words, others)
    if _counts(words, others):
        return False
    if all(_is_name(other) for other in others):
        return (
            words[-1].capital
            or _is_name(words)
            and not led
            or any(t.capital for t in words[-2:])
            and len(others[0]) > 1
        )
    if "ATONCE" in words[0].tags or "AFTER" in words[0].own and not led:
        return False
    if (
        found[-1].serial
        and len(found) == 2
        or all(_is_like(words[0], other) for other in others)
        and any(len(o) > 1 for o in others)
    ):
        return True
    if not led:
        opens = (
            words[0].own & (_PREPOSITIONS | {"SUPPOSING", "OTHER"})
            or is_gerund(words[0])
            or words[0].word.endswith("ly")
            and len(words) == 1
        )
        alike = bool(others[0][0].own & _PREPOSITIONS) or is_gerund(others[0][0]) or others[0][0].word.endswith("ly")
        return len(words) <= max(4, *(len(other) + 2 for other in others)) and (not opens or alike)
    determined = any(
        a.word in ("a", "an", "its", "his", "her", "one", "which", "what") and b.word != "of"
        for a, b in zip(words, words[1:], strict=False)
    )
    described = all(other[0].entry.adjective for other in others)
    if described and not words[-1].entry.adjective and all(len(other) == 1 for other in others):
        return False
    bare = not any(token.own & _DETERMINERS for other in others for token in other)
    qualifying = (
        described and words[-1].entry.adjective or len(others[0]) == 1 < len(others[-1])
    )  # "a red, blue or green ball"
    return qualifying or not (
        determined and bare and (all(len(other) == 1 for other in others) or len(words) > max(map(len, others)) + 1)
    )


def _counts(words: Words, others: Sequence[Words]) -> bool:
    """Like "two cards, a circle and a square"."""
    counted = [at for at, token in enumerate(words) if token.word in _COUNTS and token.number == str(len(others))]
    return bool(counted) and any(map(is_plural, words[counted[0] :]))


def _is_name(words: Words) -> bool:
    return any(token.capital for token in words[: 2 if words[0].own & _DETERMINERS else 1])


def _without_front(words: Words) -> Words:
    if [token.word for token in words[:2]] == ["one", "of"] and len(words) > 2:
        words = words[2:]
    if len(words) > 3 and words[0].own & {"THEY", "HE", "SHE", "IT"}:
        words = words[3:] if words[2].word == "to" else words[1:]  # "whether they wish to"
    while len(words) > 1 and (words[0].own & _FRONT or "ATONCE" in words[0].tags and not words[0].entry.verb):
        if words[0].word == "do" and words[1].own & {"NOT", "IT", "NOTHING", "THE"}:
            break
        words = words[1:]
    return (
        ()
        if len(words) == 1 and (words[0].own & {"BE", "TO", "POSS"} or words[0].word in ("first", "whether"))
        else words
    )


def _without_tail(words: Words) -> Words:
    """Without what says when or why: "Low at the same time", "Low without seeing"."""
    for at, token in enumerate(words[1:], 1):
        timed = (
            token.tags & {"ATONCE", "AFTER", "BEFORE", "REGARDLESS", "LATER"}
            and not is_bare(token)
            and (at > 1 or not token.own)
        )
        timed = timed and not words[at - 1].own & _DETERMINERS or token.word == "at" and "ATONCE" in token.tags
        told = "INTERRUPT" in token.own and token.word not in ("making", "for") and (at > 1 or words[0].capital)
        blind = token.word in ("without", "so") and any(t.word.endswith(("that", "ing", "tion")) for t in words[at:])
        everyone = token.own & {"BY", "FOR"} and any(t.own & {"BOTH", "EACH"} for t in words[at + 1 : at + 2])
        if (
            timed
            or told
            or blind
            or everyone
            or token.word in ("where", "made", "during")
            or token.word == "that"
            and words[at + 1 :]
            and "BE" in words[at + 1].own
        ):
            return words[:at]
    return words
