"""Find the lists of strategies that a story declares: "X, Y or Z", "whether or not to X", "from 1 to 5"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from storymatrix.game import limits
from storymatrix.reading.messages import Refusal, too_large
from storymatrix.reading.tag import Parsed
from storymatrix.reading.terms import Effect, Link
from storymatrix.reading.tokens import Amount, Words
from storymatrix.reading.tokens import Token, span_of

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


@dataclass(eq=False)
class Offer:
    """A list of options. Its first item may begin, and its last may end, with words that belong to all."""

    items: list[Item]
    parsed: Parsed
    words: Words
    cued: bool  # words of choosing lead up to it
    or_not: bool = False
    owner: int | None = None
    shared: bool = False  # each player has it
    lead: Words = field(default=())  # the sentence before it


def find_offers(sentences: Sequence[Parsed]) -> list[Offer]:
    offers: list[Offer] = []
    subject: int | None = None
    for parsed in sentences:
        excluded = _in_rules(parsed)
        found = sorted([*_ranges(parsed), *_lists(parsed)], key=lambda offer: offer.words[0].at)
        taken: set[Token] = set()
        for offer in found:
            if offer.items[0].words[:1] and offer.items[0].words[-1] in excluded or taken & set(offer.words[-1:]):
                continue
            taken |= set(offer.words)
            lead = tuple(token for token in parsed.sentence.tokens if token.at < offer.words[0].at)
            offers.append(_with_owner(replace(offer, lead=lead), subject, offers[-1] if offers else None))
        first = next((index for index in parsed.named.values() if index is not None), None)
        subject = subject if first is None else first
    return offers


def _in_rules(parsed: Parsed) -> set[Token]:
    """The tokens of conditions and of amounts paid, where "or" declares nothing."""
    tokens: set[Token] = set()
    inside = False
    for clause in parsed.clauses:
        if clause.opener in ("IF", "UNLESS") or clause.meaning == Link("REGARDLESS"):
            inside = True
        elif isinstance(clause.meaning, Link) and clause.meaning.name not in ("AND", "OR", "BUT"):
            inside = False
        paid = isinstance(clause.meaning, Effect) and clause.meaning.cues & {"GAIN", "LOSE", "PAYOFF", "HARM"}
        if inside or paid and any(c.opener for c in parsed.clauses):
            tokens |= set(clause.words)
    return tokens


def _with_owner(offer: Offer, previous_subject: int | None, previous: Offer | None) -> Offer:
    """The owner is the last subject before the list."""
    named, lead = offer.parsed.named, offer.lead
    for at in range(len(lead) - 1, -1, -1):
        token = lead[at]
        start = next((k + 1 for k in range(at, -1, -1) if lead[k] not in named), 0)
        start -= start > 0 and "THE" in lead[start - 1].own
        if token in named:
            before = lead[start - 1] if start else None
            possessive = at + 1 < len(lead) and "POSS" in lead[at + 1].own and not any("OPTIONS" in t.own for t in lead[at:]) and not any(t.number for t in offer.words)
            joint = before is not None and "AND" in before.own and start > 1 and (lead[start - 2] in named or lead[start - 2].word == ")") and not (previous and lead[start - 2] in previous.words)
            if joint:
                return replace(offer, shared=True)
            objective = before is not None and before.own & {"SEES", "TO", "WITH", "AGAINST", "FROM", "BY"}
            if not possessive and not (objective and any(t in named or t.own & _SUBJECTS for t in lead[:start])):
                return replace(offer, owner=named[token])
        elif token.own & {"EACH", "BOTH", "THEY"} and not (at and lead[at - 1] in named and not any("AND" in t.own for t in lead)):
            return replace(offer, shared=True)
        elif token.own & {"FORMER", "LATTER"}:
            return replace(offer, owner=int("LATTER" in token.own))
        elif token.own & {"HE", "SHE", "IT"} and not any(t in named for t in lead[:at]) and not any(t.own & {"EACH"} for t in lead):
            second = previous is not None and previous.parsed is offer.parsed and previous.owner is not None and not any(t.word == token.word for t in previous.lead)
            return replace(offer, owner=1 - previous.owner if second and previous and previous.owner is not None else previous_subject)
    return offer


def _segments(parsed: Parsed) -> list[tuple[str, Item]]:
    """The sentence cut at commas and conjunctions, as (separator before, item); brackets become aliases."""
    tokens = parsed.sentence.tokens
    stops = {start for tag, start, end in parsed.sentence.tags if tag in _STOPS and tokens[start].word not in ("that", "where")}
    result: list[tuple[str, Item]] = []
    words: list[Token] = []
    aliases: list[Words] = []
    separator, at = "", 0
    while at <= len(tokens):
        word = tokens[at].word if at < len(tokens) else ";"
        close = next((k for k in range(at + 1, min(at + 7, len(tokens))) if tokens[k].word == ")"), None) if word == "(" else None
        inside = tuple(tokens[at + 1 : close]) if close else ()
        if close and not any(token.word in (",", "or") for token in inside[1:]):
            aliases += [inside] if words and not _is_front_matter(words, parsed) else []
            at = close
        elif word in (",", "or", "and", "/") and not tokens[at].number or word in ";:()[]{}=–∈" or at in stops or word == "-" and not tokens[at].number:
            if words:
                result.append((separator, Item(tuple(words), tuple(aliases))))
                separator = ""
            separator = word if word in ("or", "and") and separator in ("", ",") or not separator else (separator if word == "," else ":" if word in ":({[=" else ";")
            words, aliases = [], []
        else:
            words.append(tokens[at])
        at += 1
    return [(separator if separator in (",", "or", "and", "/") else ":" if separator and separator in ":({[=–-∈" else ";", item) for separator, item in result]


def _is_front_matter(words: Sequence[Token], parsed: Parsed) -> bool:
    return words[-1] in parsed.named or bool(words[-1].own & _CUES and not words[-1].capital and len(words) > 2)


def _opening(item: Item, parsed: Parsed) -> int | None:
    """Where the option starts, if the item begins with a subject or words of choosing."""
    words = item.words
    subjects = [at for at, t in enumerate(words) if (t in parsed.named and (at == 0 or not words[at - 1].own & {"TO", "WITH", "AGAINST", "FROM", "PLACE"})) or (t.own & _SUBJECTS and t.word != "it" or at == 0 and t.word == "it")]
    cues = [at for at, t in enumerate(words) if t.own & {"CAN", "EITHER", "BETWEEN", "WHETHER", "UNSURE"} or (t.own & {"CHOOSE", "OPTIONS"} and subjects and at > subjects[0] and t.word not in ("go", "goes") and not t.capital) or t.word in ("options", "strategies", "choices", "alternatives", "actions", "moves")]
    if not cues and not subjects:
        return None
    return max(cues or [next((at for at in subjects if at + 1 not in subjects), 0)]) + 1


def _lists(parsed: Parsed) -> Iterator[Offer]:
    segments = _segments(parsed)
    done = -1
    for at, (separator, item) in enumerate(segments):
        following = segments[at + 1][0] if at + 1 < len(segments) else ";"
        continued = following == separator in ("or", "/") and not _has_subject(segments[at + 1][1], parsed)
        last = separator in ("or", "and", "/") or (separator == "," and following in (";", ":"))
        if last and not continued and at > done + 1 - (done >= 0) and not _has_subject(item, parsed):
            if offer := _list_ending(segments, at, parsed):
                done = at
                yield offer
                continue
        whether = next((k for k, token in enumerate(item.words) if token.word in ("whether", "if") or "UNSURE" in token.own), None)
        if whether is not None and following not in ("or", ",") and (words := _trim_front(item.words[whether + 1 :])):
            yield Offer([Item(_trim_tail(words), item.aliases)], parsed, words, True, or_not=True)


def _has_subject(item: Item, parsed: Parsed) -> bool:
    first = item.words[1] if len(item.words) > 1 and "THE" in item.words[0].own else item.words[0]
    return len(item.words) > 1 and (first in parsed.named or bool(first.own & (_SUBJECTS - {"BOTH"})) or any("CAN" in t.own for t in item.words[1:]))


def _list_ending(segments: list[tuple[str, Item]], last: int, parsed: Parsed) -> Offer | None:
    conjunction = segments[last][0]
    items = [segments[last][1]]
    at, cued = last, False
    while at > 0 and (segments[at][0] in (",", conjunction) or segments[at][0] == "and" and conjunction == "or"):
        at -= 1
        item = segments[at][1]
        start = _opening(item, parsed)
        words = item.words[start:] if start is None or start < len(item.words) or not _is_verb_option(item) else item.words[-1:]
        if segments[at + 1][0] == "and" and conjunction == "or":
            if start is None or not any(t.own & {"WHETHER", "EITHER"} for t in item.words):
                break
            items[0] = Item((*_trim_front(words), *items[0].words), items[0].aliases)
        elif words := _trim_front(words):
            items.insert(0, Item(words, item.aliases))
        if start is not None:
            cued = any(token.own & (_CUES | {"EACH"}) for token in item.words[:start])
            break
    else:
        cued = segments[at][0] == ":" and at > 0 and any(t.own & (_CUES | {"EACH"}) or t in parsed.named for _, item in segments[:at] for t in item.words)
    if conjunction == "or" and items[-1].words[0].word == "not" and segments[last - 1][1].words[-1].word == "whether":
        words = _trim_tail(_trim_front(items[-1].words[1:]))
        return Offer([Item(words, items[-1].aliases)], parsed, words, True, or_not=True) if words else None
    if len(items) > 2 and len(items[0].words) > 6 > len(items[1].words) and not cued and not items[0].words[-1].number:
        items = items[1:]
    items[-1] = replace(items[-1], words=_trim_tail(items[-1].words))
    lead = [token for _, item in segments[: at + 1] for token in item.words]
    numeric = all(any(token.number or token.entry.lemma in ("penny", "nickel", "dime", "quarter") for token in item.words) for item in items)
    listing = any(t.own & {"BETWEEN", "OPTIONS", "UNSURE"} or t.word == "from" for t in lead) or segments[at][0] == ":" or len(items) > 2
    if len(items) < 2 or (conjunction != "or" and not (numeric or listing or conjunction == "/")) or any(all(t in parsed.named for t in i.words) for i in items):
        return None
    return Offer(items, parsed, tuple(t for t in parsed.sentence.tokens if items[0].words[0].at <= t.at <= items[-1].words[-1].at), cued)


def _is_verb_option(item: Item) -> bool:
    """Whether a closing word of choosing is itself the option: "can play or pass"."""
    return len(item.words) > 1 and bool(item.words[-2].own & {"CAN", "TO", "EITHER"}) and "CHOOSE" in item.words[-1].own


def _trim_front(words: Words) -> Words:
    while len(words) > 1 and (words[0].own & _FRONT or "ATONCE" in words[0].tags and not words[0].entry.verb) and not (words[0].word == "do" and "NOT" in words[1].own):
        words = words[1:]
    return () if len(words) == 1 and words[0].own & {"BE", "TO", "POSS"} else words


def _trim_tail(words: Words) -> Words:
    for at, token in enumerate(words[1:], 1):
        if token.tags & _TAILS and not token.entry.verb or token.word in ("without", "so", "because") and any("SEES" in t.own or t.word == "that" for t in words[at:]):
            return words[:at]
    return words


def _ranges(parsed: Parsed) -> Iterator[Offer]:
    """Whole numbers "from 1 to 5", "between 3 and 6", "1, 2, ..., 9"."""
    tokens, amounts = parsed.sentence.tokens, parsed.sentence.amounts
    for (start, end, low), (second, stop, high) in zip(amounts, amounts[1:], strict=False):
        between = [token.word for token in tokens[end:second]]
        lead = tokens[:start]
        joined = between in (["to"], ["through"], ["-"], ["–"], ["up", "to"], ["and", "at", "most"]) or between == ["and"] and start and lead[-1].word == "between" and any(t.own & {"NUMBER"} or t.word in ("integer", "whole") for t in lead)
        whole = low.value.denominator == high.value.denominator == 1 and high.value > low.value + 1
        cued = any(token.own & (_CUES - {"BETWEEN"} | {"EACH"}) for token in lead)
        stepped = any(token.word in ("multiples", "steps", "increments", "real", "odd", "even") for token in tokens)
        if joined and whole and cued and not stepped and low.scale == high.scale:
            words = tuple(tokens[start:stop])
            if high.value - low.value >= limits.MAX_STORY_STRATEGIES:
                raise Refusal(too_large("The range", limits.MAX_STORY_STRATEGIES, "strategies", span_of(words)))
            members = [replace(high, value=Fraction(n), words=()) for n in range(int(low.value), int(high.value) + 1)]
            yield Offer([Item((), amount=amount) for amount in members], parsed, words, True)
