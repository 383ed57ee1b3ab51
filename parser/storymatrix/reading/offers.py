"""Find the lists of strategies that a story declares: "X, Y or Z", "whether or not to X", "from 1 to 5"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise

from storymatrix.game import limits
from storymatrix.reading.amounts import COINS
from storymatrix.reading.messages import Refusal, too_large
from storymatrix.reading.sentences import Sentence
from storymatrix.reading.tokens import Amount, Token, Words, span_of

_CUES = {"CAN", "CHOOSE", "EITHER", "BETWEEN", "WHETHER", "OPTIONS", "UNSURE", "MOVES"}
_FRONT = {"TO", "BE", "OF", "CERTAINLY", "FROM", "ATONCE", "LATER", "FIRST", "WHO", "AS", "POSS"}
_SUBJECTS = {"EACH", "BOTH", "THEY", "IT", "HE", "SHE", "FORMER", "LATTER"}
_STOPS = {"IF", "UNLESS", "BUT", "OTHERWISE", "RESPECTIVELY", "WHO", "THEN"}
_TAILS = {"ATONCE", "AFTER", "BEFORE", "REGARDLESS"}


@dataclass(frozen=True)
class Item:
    words: Words
    aliases: tuple[Words, ...] = ()
    amount: Amount | None = None  # of a member of a range, which has no words of its own

    @property
    def names(self) -> list[Words]:
        """The aliases that name it, unlike "(costing $5)"."""
        paid = [alias for alias in self.aliases if any(t.amount and (t.amount.unit or len(alias) > 1) for t in alias)]
        return [alias for alias in self.aliases if alias not in paid]


@dataclass(eq=False)
class Offer:
    """A list of options. Its first item may begin, and its last may end, with words that belong to all."""

    items: list[Item]
    sentence: Sentence
    words: Words
    cued: bool  # words of choosing lead up to it
    or_not: bool = False
    owner: int | None = None
    shared: bool = False  # each player has it
    inline: bool = False  # what an option leads to is told right after it
    odds: list[Fraction] = field(default_factory=list)  # if chance picks the option

    @property
    def lead(self) -> Words:
        return tuple(token for token in self.sentence.tokens if token.at < self.words[0].at)

    @property
    def numbers(self) -> set[str]:
        """The numbers on offer, if every option has one."""
        found = [
            [str(item.amount.value)] if item.amount else [_value(t) for t in item.words if _value(t)]
            for item in self.items
        ]
        return {number for numbers in found for number in numbers} if all(found) and len(found) > 1 else set()


def _value(token: Token) -> str:
    return token.number or str(COINS.get(token.entry.lemma, ""))


@dataclass(frozen=True)
class _Line:
    sentence: Sentence
    named: dict[Token, int | None]


def find_offers(sentences: Sequence[tuple[Sentence, dict[Token, int | None]]]) -> list[Offer]:
    """The offers of each sentence, given which of its tokens name players."""
    offers: list[Offer] = []
    subject: int | None = None
    for sentence, named in sentences:
        line = _Line(sentence, named)
        taken: set[Token] = set()
        for offer in sorted([*_ranges(line), *_lists(line)], key=lambda offer: offer.words[0].at):
            if (
                not _in_rule(offer)
                and not _is_known(offer)
                and offer.words[-1] not in taken
                and offer.words[0] not in taken
            ):
                taken |= set(offer.words)
                offers.append(_with_owner(offer, named, subject, offers[-1] if offers else None))
        main = [
            index
            for token, index in named.items()
            if index is not None
            and not sentence.starts("IF")
            or any(t.word == "," and t.at < token.at for t in sentence.tokens)
        ]
        subject = next(iter(main), subject)
    return offers


def _is_known(offer: Offer) -> bool:
    """Whether the list is what someone knows or does not know, or a tuple of payoffs."""
    before = [*offer.lead[-6:], *offer.words[:1]]
    knowledge = any("SEES" in a.own and b.word in ("whether", "which", "if") for a, b in pairwise(before))
    bracketed = (
        bool(offer.numbers)
        and offer.lead[-1:] != ()
        and offer.lead[-1].word == "("
        and not any(t.word == "or" for t in offer.words)
    )
    return knowledge or bracketed


def _in_rule(offer: Offer) -> bool:
    """Whether the list is part of a condition, or of what is paid, where "or" declares nothing."""
    before = [*offer.lead, *offer.items[0].words[:-1]]
    opener = max(
        (
            at
            for at, t in enumerate(before)
            if t.tags & {"IF", "UNLESS", "REGARDLESS", "AGAINST"}
            and t.word
            not in (
                "whether",
                "or",
                "not",
                "the",
                "in",
                "of",
                "that",
                "to",
                "on",
                "each",
                "time",
                "always",
                "where",
                "as",
            )
        ),
        default=None,
    )
    closed = opener is not None and any(
        t.word in (",", "then", ":", ";") or t.own & {"CAN", "OPTIONS"} for t in before[opener:]
    )
    paying = [
        b
        for a, b in pairwise([*before[-4:], *offer.words])
        if a.own & {"GAIN", "LOSE", "PAYOFF"}
        and b.number
        and b not in offer.words[-1:]
        or a.own & {"GAIN", "LOSE"}
        and b.number
    ]
    conditional = offer.sentence.has("IF", "AGAINST", "RESPECTIVELY", "OTHERWISE")
    collected = conditional and any(
        a.own & {"GET", "PAY"} and b.amount and b.amount.unit for a, b in pairwise([*before[-2:], *offer.words])
    )
    paying += [
        token
        for token in offer.words
        if token.own & {"RATE", "COST"} and offer.numbers and "BE" in {tag for t in offer.words for tag in t.own}
    ]
    paying = [
        token
        for token in paying
        if conditional or not token.amount or token.amount and token.amount.unit or offer.sentence.has("PAYOFF")
    ]
    measured = (
        bool(offer.numbers)
        and any(t.own & {"GAIN", "LOSE", "PAYOFF", "HARM", "GET"} for t in before[-5:])
        and offer.sentence.has("IF", "AGAINST", "RESPECTIVELY", "PAYOFF", "GAIN")
    )
    measured = (
        measured
        or not offer.cued
        and any(t.amount for t in offer.words)
        and any(
            t.own & {"GAIN", "LOSE", "PAYOFF", "HARM", "GIVE", "COST"}
            or t.word in ("they",)
            and offer.sentence.has("RESPECTIVELY")
            for t in before
        )
    )
    return (opener is not None and not closed) or bool(paying) or collected or (measured and not offer.cued)


def _with_owner(
    offer: Offer, named: dict[Token, int | None], previous_subject: int | None, previous: Offer | None
) -> Offer:
    """The owner is the last subject before the list."""
    lead = offer.lead
    for at in range(len(lead) - 1, -1, -1):
        token = lead[at]
        start = next((k + 1 for k in range(at, -1, -1) if lead[k] not in named), 0)
        start -= start > 0 and "THE" in lead[start - 1].own
        if token in named:
            before = lead[start - 1] if start else None
            possessive = (
                at + 1 < len(lead)
                and "POSS" in lead[at + 1].own
                and not any(t.own & {"OPTIONS", "CAN"} for t in lead[at:])
                and not (at + 2 < len(lead) and lead[at + 2].word.endswith("s") and lead[at + 2].entry.verb)
                and not any(t.number for t in offer.words)
            )
            joint = (
                before is not None
                and "AND" in before.own
                and start > 1
                and (lead[start - 2] in named or lead[start - 2].word == ")")
                and not (previous and lead[start - 2] in previous.words)
            )
            if joint:
                return replace(offer, shared=True)
            objective = before is not None and (
                before.own & {"SEES", "TO", "WITH", "AGAINST", "FROM", "BY"}
                or before.entry.verb
                and start > 1
                and lead[start - 2].word == "to"
            )
            if not possessive and not (objective and any(t in named or t.own & _SUBJECTS for t in lead[:start])):
                return replace(offer, owner=named[token])
        elif token.own & {"EACH", "BOTH", "THEY"} and not (
            at and lead[at - 1] in named and not any("AND" in t.own for t in lead)
        ):
            return replace(offer, shared=True)
        elif token.own & {"FORMER", "LATTER"}:
            return replace(offer, owner=int("LATTER" in token.own))
        elif (
            token.own & {"HE", "SHE", "IT"}
            and any(t.own & {"IF", "AFTER"} for t in lead[:at])
            and not any(t in named for t in lead[at:])
            and not any(t.word == ":" for t in lead)
        ):
            return offer
        elif (
            token.own & {"HE", "SHE", "IT"}
            and not any(t in named for t in lead[:at])
            and not any(t.own & {"EACH"} for t in lead)
        ):
            second = (
                previous is not None
                and previous.sentence is offer.sentence
                and previous.owner is not None
                and not any(t.word == token.word for t in previous.lead)
            )
            return replace(
                offer,
                owner=1 - previous.owner if second and previous and previous.owner is not None else previous_subject,
            )
    return offer


def _segments(line: _Line) -> list[tuple[str, Item]]:
    """The sentence cut at commas and conjunctions, as (separator before, item); brackets become aliases."""
    tokens = line.sentence.tokens
    stops = {
        start for tag, start, end in line.sentence.tags if tag in _STOPS and tokens[start].word not in ("that", "where")
    }
    stops |= {
        at
        for at, (token, following) in enumerate(pairwise(tokens))
        if token.word == "without" and "SEES" in following.own
    }
    result: list[tuple[str, Item]] = []
    words: list[Token] = []
    aliases: list[Words] = []
    separator, at = "", 0
    while at <= len(tokens):
        word = tokens[at].word if at < len(tokens) else ";"
        close = (
            next((k for k in range(at + 1, min(at + 7, len(tokens))) if tokens[k].word == ")"), None)
            if word == "("
            else None
        )
        inside = tuple(tokens[at + 1 : close]) if close else ()
        if close and not any(token.word in (",", "or") for token in inside[1:]):
            numbering = (
                len(inside) == 1
                and inside[0].word in ("i", "1", "a")
                and at + 3 < len(tokens)
                and tokens[close + 1].word.isalpha()
                and not tokens[close + 1].own & {"OR", "AND"}
                and any(t.word in ("ii", "2", "b") for t in tokens[close:])
            )
            if numbering and words and not words[-1].capital:
                result.append((separator, Item(tuple(words))))
                words, separator = [], ":"
            if (
                len(inside) == 1
                and inside[0].word in ("ii", "iii", "iv", "2", "3", "4")
                and any(t.word in ("i", "1") and u.word == ")" for t, u in pairwise(tokens[:at]))
                and words
            ):
                result.append((separator, Item(tuple(words))))
                words, separator = [], ","
            aliases += [inside] if words and not _is_front_matter(words, line) else []
            at = close
        elif (resumed := _interruption(line, at) or _insertion(tokens, at)) and words:
            at = resumed - 1
        elif (
            word in (",", "or", "and", "/")
            and not tokens[at].number
            or word in ";:()[]{}=∈"
            or word == "–"
            and not (words and words[-1].end == tokens[at].at)
            or at in stops
            or word == "-"
            and not tokens[at].number
        ):
            if words:
                result.append((separator, Item(tuple(words), tuple(aliases))))
                separator = ""
            separator = (
                word
                if word in ("or", "and") and separator in ("", ",") or not separator
                else (separator if word == "," else ":" if word in ":({[=" else ";")
            )
            words, aliases = [], []
        else:
            words.append(tokens[at])
        at += 1
    return [
        (
            separator
            if separator in (",", "or", "and", "/")
            else ":"
            if separator and separator in ":({[=–-∈"
            else ";",
            item,
        )
        for separator, item in result
    ]


def _insertion(tokens: Sequence[Token], at: int) -> int | None:
    """The end of an aside between two commas: "decides, at the same time, to", "Hana, who has not seen it, says"."""
    if (
        at + 2 >= len(tokens)
        or tokens[at].word != ","
        or not (tokens[at + 1].word == "who" or "ATONCE" in tokens[at + 1].tags)
    ):
        return None
    return next((k + 1 for k in range(at + 2, len(tokens)) if tokens[k].word == ","), None)


def _interruption(line: _Line, at: int) -> int | None:
    """Where a list goes on after an aside on one option: "can stop, giving (6, 3), or continue"."""
    tokens = line.sentence.tokens
    if (
        at >= len(tokens)
        or tokens[at].word not in ",("
        or not any(tag == "INTERRUPT" and start == at + 1 for tag, start, _ in line.sentence.tags)
    ):
        return None
    if (
        not any(token.own & {"CAN", "EITHER", "CHOOSE", "WHETHER"} for token in tokens[:at])
        or tokens[at + 1].word == "for"
        and not any(t.number for t in tokens[at : at + 7])
    ):
        return None
    depth = int(tokens[at].word == "(")
    for k in range(at + 1, len(tokens) - 1):
        depth += (tokens[k].word == "(") - (tokens[k].word == ")")
        further = (
            tokens[k].word == ","
            and any(
                tag == "INTERRUPT" and k + 1 < start < k + 5 and tokens[start - 1].word == ","
                for tag, start, _ in line.sentence.tags
            )
            and tokens[k + 1].word.isalpha()
        )
        if not depth and (tokens[k].word == "or" or further) or tokens[k].word == ";":
            return k if tokens[k].word != ";" else None
    return None


def _is_front_matter(words: Sequence[Token], line: _Line) -> bool:
    return words[-1] in line.named or bool(words[-1].own & _CUES and not words[-1].capital and len(words) > 2)


def _opening(item: Item, last: Item, line: _Line) -> int | None:
    """Where the option starts, if the item begins with a subject or words of choosing."""
    words = item.words
    subjects = [
        at
        for at, t in enumerate(words)
        if (t in line.named and (at == 0 or not words[at - 1].own & {"TO", "WITH", "AGAINST", "FROM", "PLACE"}))
        or (t.own & _SUBJECTS and t.word != "it" or at == 0 and t.word == "it")
    ]
    cues = [
        at
        for at, t in enumerate(words)
        if t.own & {"CAN", "EITHER", "BETWEEN", "WHETHER", "UNSURE"}
        or (
            t.own & {"CHOOSE", "OPTIONS"}
            and (subjects and at > subjects[0] or at and words[at - 1].word == "must")
            and t.word not in ("go", "goes")
            and not t.capital
        )
        or t.word in ("options", "strategies", "choices", "alternatives", "actions", "moves")
    ]
    if not cues and not subjects:
        return None
    start = max(cues or [next((at for at in subjects if at + 1 not in subjects), 0)]) + 1
    verb = next((at for at in range(start, len(words) - 1) if not words[at].own & _FRONT), None)
    inflected = (
        verb is not None
        and not cues
        and words[verb].entry.verb
        and not (last.words[0].entry.verb and last.words[0].word.endswith("s") and len(last.words) > 1)
    )
    return (
        verb + 1
        if verb is not None and inflected and words[verb].word.endswith("s") and not last.words[0].word.endswith("s")
        else start
    )


def _lists(line: _Line) -> Iterator[Offer]:
    segments = _segments(line)
    done = -1
    for at, (separator, item) in enumerate(segments):
        if (
            separator == "or" and len(item.words) > 2 and item.words[0].own & _SUBJECTS and "CAN" in item.words[1].own
        ):  # "or she may pass"
            segments[at] = separator, (item := replace(item, words=item.words[2:]))
        following = segments[at + 1][0] if at + 1 < len(segments) else ";"
        continued = following == separator in ("or", "/") and not _has_subject(segments[at + 1][1], line)
        last = (
            separator in ("or", "and")
            or separator == "/"
            and not item.words[0].number
            or (
                separator == ","
                and (following in (";", ":") or following == "and" and _has_subject(segments[at + 1][1], line))
            )
        )
        last = (
            last
            and not (separator == "and" and any(t.word == "whether" for t in item.words[1:]))
            and not (
                separator == "and"
                and at
                and segments[at - 1][0] in ("and", "or")
                and not _value(item.words[0])
                and done == at - 1
            )
        )
        if last and not continued and at > done + 1 - (done >= 0) and not _has_subject(item, line):
            if offer := _list_ending(segments, at, line):
                done = at
                yield offer
                if item.words[-1] in offer.words or offer.or_not or separator == "or":
                    continue
        weighed = [
            k
            for k, token in enumerate(item.words)
            if token.word == "against" and any("UNSURE" in t.own for t in item.words[:k])
        ]
        if weighed:
            first = item.words[max(k for k, t in enumerate(item.words) if "UNSURE" in t.own) + 1 : weighed[0]]
            if first and (second := item.words[weighed[0] + 1 :]):
                yield Offer([Item(first), Item(second)], line.sentence, (*first, *second), True)
                continue
        whether = max(
            (k for k, token in enumerate(item.words) if token.word in ("whether", "wether") or "UNSURE" in token.own),
            default=None,
        )
        if whether is not None and following not in ("or", ",") and (words := _trim_front(item.words[whether + 1 :])):
            yield Offer([Item(_trim_tail(words), item.aliases)], line.sentence, words, True, or_not=True)


def _has_subject(item: Item, line: _Line) -> bool:
    first = item.words[1] if len(item.words) > 1 and item.words[0].own & {"THE", "KIND"} else item.words[0]
    return len(item.words) > 1 and (
        first in line.named or bool(first.own & (_SUBJECTS - {"BOTH"})) or any("CAN" in t.own for t in item.words[1:])
    )


def _list_ending(segments: list[tuple[str, Item]], last: int, line: _Line) -> Offer | None:
    conjunction = segments[last][0]
    items = [segments[last][1]]
    at, cued = last, False
    while at > 0 and (segments[at][0] in (",", conjunction) or segments[at][0] == "and" and conjunction == "or"):
        at -= 1
        item = segments[at][1]
        start = _opening(item, items[-1], line)
        words = (
            item.words[start:]
            if start is None or start < len(item.words) or not _is_verb_option(item)
            else item.words[-1:]
        )
        if segments[at + 1][0] == "and" and conjunction == "or":
            if start is None or not any(t.own & {"WHETHER", "EITHER"} for t in item.words):
                break
            items[0] = Item((*_trim_front(words), *items[0].words), items[0].aliases)
        elif words := _trim_front(words):
            if (
                all(_value(i.words[-1]) or _value(i.words[0]) for i in items)
                and len(items) > 1
                and not any(map(_value, words))
            ):
                break
            if (
                start is None
                and len(items) > 1
                and (
                    words[0].own & {"PLACE", "FOR", "WITH", "OTHER", "SUPPOSING", "AFTER"}
                    and not items[0].words[0].own & {"PLACE", "FOR", "WITH"}
                    or words[0].word.endswith("ly")
                    and at == 0
                )
            ):
                break
            items.insert(0, Item(words, item.aliases))
            if start is None and len(words) > max(len(other.words) for other in items[1:]) + 2 and len(words) > 4:
                break
        if (
            start is None
            and words
            and item.words[0].own & {"CHOOSE"}
            and item.words[0].word not in ("go", "use", "play", "follow")
            and len(item.words) > 1
            and (item.words[0].word.endswith(("s", "ing")) or item.words[1].word == "to")
        ):
            items[0], cued = Item(_trim_front(item.words[1:]), item.aliases), True
            break
        if start is not None:
            cued = any(token.own & (_CUES | {"EACH"}) for token in item.words[:start])
            break
    else:
        cued = (
            segments[at][0] == ":"
            and at > 0
            and any(t.own & (_CUES | {"EACH"}) or t in line.named for _, item in segments[:at] for t in item.words)
        )
    if conjunction == "or" and items[-1].words[0].word == "not" and segments[last - 1][1].words[-1].word == "whether":
        words = _trim_tail(_trim_front(items[-1].words[1:]))
        return Offer([Item(words, items[-1].aliases)], line.sentence, words, True, or_not=True) if words else None
    if len(items) > 2 and segments[last - len(items) + 2][0] == "," and _is_heading(items):
        items, cued = items[1:], True
    if (
        len(items) > 2
        and len(items[0].words) > 6 > len(items[1].words)
        and not cued
        and not (items[0].words[-1].number or items[0].words[-1].capital)
    ):
        items = items[1:]
    items[-1] = replace(items[-1], words=_trim_tail(items[-1].words))
    if len(items) > 1 and items[1].words[0].amount and (amounts := [t.amount for t in items[0].words if t.amount]):
        items[0] = replace(
            items[0],
            words=items[0].words[items[0].words.index(next(t for t in items[0].words if t.amount is amounts[-1])) :],
        )
    lead = [token for _, item in segments[: at + 1] for token in item.words]
    numeric = all(any(_value(token) for token in item.words) for item in items)
    listing = (
        any(
            t.own & {"BETWEEN", "OPTIONS", "UNSURE"} or t.word == "from" and b.own & {"CHOOSE", "NUMBER"}
            for b, t in pairwise([*lead[:1], *lead])
        )
        or segments[at][0] == ":"
        or len(items) > 2
        or any(t.word in ("holds", "has") for t in lead[1:3])
        and all(i.words[0].own & {"AN"} for i in items)
    )
    if (
        len(items)
        < 2 + (conjunction == "," and not (segments[at][0] == ":" and cued and not _bracketed(items[0], line)))
        or not items[-1].words
        or any(
            "INTERRUPT" in item.words[0].own and item.words[0].word.endswith("ing")
            for item in items[1:]
            if not items[0].words[0].word.endswith("ing")
        )
        or (conjunction != "or" and not (numeric or listing or conjunction == "/"))
        or any(all(t in line.named for t in i.words) for i in items)
    ):
        return None
    words = tuple(t for t in line.sentence.tokens if items[0].words[0].at <= t.at <= items[-1].words[-1].at)
    inline = any(_interruption(line, line.sentence.tokens.index(token)) for token in words)
    return Offer(
        items, line.sentence, tuple(t for item in items for t in item.words) if inline else words, cued, inline=inline
    )


def _bracketed(item: Item, line: _Line) -> bool:
    tokens = line.sentence.tokens
    return tokens[tokens.index(item.words[0]) - 1].word == "("


def _is_heading(items: list[Item]) -> bool:
    """Whether the first item only announces the others: "two cards, a circle and a square", "a lane, inside or outside"."""
    first, *rest = (item.words for item in items)
    counted = any(
        t.word in ("two", "three", "four") and t.amount and t.amount.value == len(rest) for t in first
    ) and not any(t.number for words in rest for t in words)
    article = (
        any(a.word in ("a", "an", "its", "one") and b.word != "of" for a, b in pairwise(first))
        and not first[-1].capital
        and not first[-1].number
        and not any(t.own & {"AN", "THE", "ITS"} for words in rest for t in words)
    )
    return (
        counted
        or article
        and (all(len(words) == 1 for words in rest) or len(first) > max(map(len, rest)) + 1)
        and not all(w[0].entry.verb and not w[0].capital for w in (first, *rest))
    )


def _is_verb_option(item: Item) -> bool:
    """Whether a closing word of choosing is itself the option: "can play or pass"."""
    return len(item.words) > 1 and bool(item.words[-2].own & {"CAN", "TO", "EITHER"}) and "CHOOSE" in item.words[-1].own


def _trim_front(words: Words) -> Words:
    if [token.word for token in words[:2]] == ["one", "of"] and len(words) > 2:
        words = words[2:]
    if len(words) > 3 and words[0].own & {"THEY", "HE", "SHE", "IT"}:
        words = words[3:] if words[2].word == "to" else words[1:]  # "whether they wish to"
    while (
        len(words) > 1
        and (words[0].own & _FRONT or "ATONCE" in words[0].tags and not words[0].entry.verb)
        and not (words[0].word == "do" and "NOT" in words[1].own)
    ):
        words = words[1:]
    return (
        ()
        if len(words) == 1 and (words[0].own & {"BE", "TO", "POSS"} or words[0].word in ("first", "whether"))
        else words
    )


def _trim_tail(words: Words) -> Words:
    for at, token in enumerate(words[1:], 1):
        if (
            token.word in ("where", "when", "made")
            or "INTERRUPT" in token.own
            and token.word not in ("making", "for")
            and at > 1
            or token.tags & _TAILS
            and not token.entry.verb
            and at > 1
            or token.word == "during"
            or token.word in ("without", "so", "because")
            and any("SEES" in t.own or t.word == "that" or t.word.endswith(("ing", "tion")) for t in words[at:])
        ):
            return words[:at]
    return words


def _ranges(line: _Line) -> Iterator[Offer]:
    """Whole numbers "from 1 to 5", "between 3 and 6", "1, 2, ..., 9"."""
    tokens, amounts = line.sentence.tokens, line.sentence.amounts
    for (start, end, low), (second, stop, high) in zip(amounts, amounts[1:], strict=False):
        between = [token.word for token in tokens[end:second]]
        lead = tokens[:start]
        joined = (
            between in (["to"], ["through"], ["-"], ["–"], ["up", "to"], ["and", "at", "most"])
            or between == ["and"]
            and start
            and lead[-1].word == "between"
            and any(t.own & {"NUMBER"} or t.word in ("integer", "whole") for t in lead)
        )
        whole = low.value.denominator == high.value.denominator == 1 and high.value > low.value + 1
        cued = any(
            token.own & (_CUES - {"BETWEEN"} | {"EACH"}) or token.word in ("number", "integer") for token in lead
        )
        stepped = any(token.word in ("multiples", "steps", "increments", "real", "odd", "even") for token in tokens)
        if joined and whole and cued and not stepped and low.scale == high.scale:
            words = tuple(tokens[start:stop])
            if high.value - low.value >= limits.MAX_STORY_STRATEGIES:
                raise Refusal(too_large("The range", limits.MAX_STORY_STRATEGIES, "strategies", span_of(words)))
            members = [replace(high, value=Fraction(n), words=()) for n in range(int(low.value), int(high.value) + 1)]
            yield Offer([Item((), amount=amount) for amount in members], line.sentence, words, True)
