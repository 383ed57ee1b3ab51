"""Who moves when, and who sees what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from storymatrix.reading import messages
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.surveying.remarks import Remark
from storymatrix.reading.tokens import Token, Words

_ABOUT_CHOICE = {"OPTIONS", "MOVES", "CHOOSE"}
_DENIALS = {"NOT", "NEITHER"}

Cue = tuple[Line, Remark]


@dataclass
class Timing:
    ordered: bool = False
    leader: int | None = None
    blind: list[tuple[Line, Words]] = field(default_factory=list)  # where a move is said to go unseen
    first: bool = False  # the story says who moves first
    seen: bool = False  # the story says that a move is seen
    inferred: bool = False  # no words say so, but the outcomes make sense in no other way
    words: Words = ()
    contrary: Words = ()  # a remark that would put the leader second


def timing(parts: Parts) -> Timing:
    offers = parts.offers
    listed = [token for offer in offers if offer.cued for item in offer.items for token in item.words]
    strategies = {token.entry.stem for token in listed if token.own & {"SEES", "BEGINS", "FIRST", "LATER"}}
    _check_chance(parts)
    cues = [(line, remark) for line in parts.base for remark in _cues(line, strategies)]
    ordering = [remark for _, remark in cues if remark.name != "blind"]
    blind = [(line, remark.words) for line, remark in cues if remark.name == "blind"] + list(_at_once(parts.story))
    seen = any(remark.name == "watcher" or "SEES" in remark.words[0].tags for remark in ordering)
    seen = seen and not any(
        words[0].word == "not" and any(remark.name == "watcher" for each, remark in cues if each is line)
        for line, words in blind
    )
    told = [line for line in parts.base if not line.states_outcome or line.offers or line.has("TREE")]
    told = [line for line in told if not _is_method(line)]
    named = [words for line in told for words in _tagged(line, "SEQUENTIAL", "TREE") if not words[0].kind]
    guarded = [offer for line in parts.story for offer in _guarded(line)] + [o for o in offers if o.odds]
    leaders = [remark.people[0] for remark in ordering if remark.name == "leader"]
    leader = leaders[0] if leaders else _implied_leader(ordering, offers, bool(guarded))
    if ordering:
        _check_blindness(parts, blind, leader)
    drawn = any(line.has("TREE") for line in parts.asked) or not any(line.pays for line in parts.story)
    if not (seen or leaders or named or guarded or ordering and (drawn or not blind)):
        for line in parts.story:
            if not ordering or line.has("ORDERHINT"):
                _refuse_hints(line, not blind and any(each.has("TREE") for each in parts.asked))
        _refuse_dates([line for line in parts.story if _offering(line) and not blind])
        return Timing(blind=blind)
    _check_firsts(ordering)
    if not blind and (limited := next(filter(_limits_sight, parts.story), None)):
        raise messages.unread("order", tuple(limited.tokens))
    if not leaders and (
        unnamed := next(
            (
                line
                for line in parts.story
                if line.sentence.starts("ONE") and line.has("OTHER") and line.has("SEES", "AFTER") and not line.pays
            ),
            None,
        )
    ):
        raise messages.who_is_first(unnamed.tokens)

    words = ordering[0].words if ordering else named[0] if named else guarded[0].words
    return Timing(
        True, leader, blind, bool(leaders), seen, words=words, contrary=next(_contrary(parts, cues, leader), ())
    )


def _check_blindness(parts: Parts, blind: Sequence[tuple[Line, Words]], leader: int | None) -> None:
    """That the first mover cannot see ahead says nothing of what the second sees."""
    for line, words in blind if len(blind) == 1 and len(parts.offers) == 2 else ():
        before = [token for token in line.tokens if token.at < words[0].at and not token.own & {"DOES", "CAN"}][-1:]
        if (
            any(token in line.named and line.named[token] == leader for token in before)
            and "SEES" in words[-1].own
            and words[-1].entry.lemma not in ("tell", "reveal")
        ):
            raise messages.unread("order", words)


def _limits_sight(line: Line) -> bool:
    """Like "knows only that", "before learning" and "sees it only after he has moved"."""
    tokens = line.tokens
    partly = any("SEES" in a.own and b.word == "only" for a, b in pairwise(tokens))
    triples = list(zip(tokens, tokens[1:], tokens[2:], strict=False))
    early = any(a.word == "before" and "SEES" in b.own and b.word.endswith("ing") for a, b, _ in triples)
    late = any(a.word == "only" and b.word == "after" and "SEES" not in c.own for a, b, c in triples)
    return partly or early or line.has("UNSEEN") or late and line.has("SEES") and not line.offers


def _is_method(line: Line) -> bool:
    """The "method of sub-games" solves a matrix."""
    words = {token.word for token in line.tokens}
    return "method" in words and any(word.startswith("sub") for word in words) and "perfect" not in words


def _check_chance(parts: Parts) -> None:
    """A move of chance needs its probabilities."""
    for line in parts.story if not any(offer.odds for offer in parts.offers) else ():
        for subject, verb in pairwise(line.tokens):
            moves = (
                "CHANCE" in subject.own
                and subject not in line.named
                and verb.word.endswith("s")
                and (verb.own & {"CHOOSE", "MOVES"} or verb.word in ("determines", "settles", "draws"))
            )
            if moves and any(each.has("TREE") for each in (*parts.story, *parts.asked)):
                stated = any(
                    t.word.startswith(("probab", "likel")) and each.sentence.amounts or t.word == "%"
                    for each in parts.story
                    for t in each.tokens
                )
                raise messages.unread("order", (subject, verb)) if stated else messages.no_odds((subject, verb))


def check_plain(order: Timing, decisions: int) -> None:
    """With two decisions, a move cannot be both seen and unseen, and only one of them is first."""
    if decisions == 2 and order.contrary:
        raise messages.unread("order", order.contrary)
    together = any(words[0].word.startswith("simultaneous") or words[0].word == "at" for _, words in order.blind)
    if decisions == 2 and (order.seen and order.blind or together and order.first):
        raise messages.unread("order", order.blind[0][1])


def _tagged(line: Line, *names: str) -> Iterator[Words]:
    return (tuple(line.tokens[start:end]) for tag, start, end in line.sentence.tags if tag in names)


def _at_once(story: Sequence[Line]) -> Iterator[tuple[Line, Words]]:
    for line in story:
        listed = {token for offer in line.offers for item in offer.items for token in item.words}
        for words in _tagged(line, "ATONCE"):
            immediately = words[-1].word == "once" and (line.pays or not line.has("BOTH", "EACH", "THEY"))
            denied = any(a.word == "not" and b is words[0] for a, b in pairwise(line.tokens))
            if words[0] not in listed and not (immediately or denied):
                yield line, words


def _guarded(line: Line) -> Iterator[Offer]:
    """The lists of options that an earlier choice opens: "If she enters, he can fight or yield"."""
    opening = min((token.at for token in line.conditional), default=None) if line.iffy else None
    for offer in line.offers:
        owned = offer.cued and offer.owner is not None and (offer.inline or not line.pays)
        if owned and opening is not None and opening < offer.words[0].at and offer.words[0] not in line.conditional:
            yield offer


def _outside_rules(line: Line) -> list[Token]:
    """The tokens that stand in no condition and in no payment."""
    if line.states_outcome and line.iffy and not line.offers:
        return [t for t in line.tokens if t not in line.conditional and t.entry.lemma != "see" and not t.number]
    paying = {t for stretch in line.stretches if line.starts.intersection(stretch.words) for t in stretch.words}
    ruled = line.conditional if line.iffy else set()
    return [t for t in line.tokens if t not in ruled and not (t in paying and (t.entry.lemma == "see" or t.number))]


def _cues(line: Line, strategies: set[str]) -> Iterator[Remark]:
    """The remarks of a sentence that are really about the order of moves."""
    yield from _pronoun_first(line)
    yield from _pronoun_watches(line)
    yield from _after_seeing(line)
    yield from _staged(line)
    if line.has("SEES") and (denial := _ends_in_denial(line)):
        yield Remark("blind", [], denial)
    free = set(_outside_rules(line)) if line.remarks else set()
    tests = {"watcher": _watches, "leader": _leads, "follower": _follows}
    for remark in line.remarks:
        words = remark.words
        negated = any(token.own & _DENIALS for token in line.tokens if words[0].at - 24 < token.at < words[-1].at)
        unseen = negated and (remark.name == "watcher" or words[0].own & {"SEES", "AFTER"})
        plain = remark.people and free.issuperset(words) and words[-1].entry.stem not in strategies and not unseen
        after = [token for token in line.tokens if token.at > words[-1].at]
        if remark.name == "blind" or plain and remark.name in tests and tests[remark.name](line, words, after):
            yield remark


def _ends_in_denial(line: Line) -> Words:
    """Like "Ann is told the state, but Bob is not" and "Bob sees her choice but not her type"."""
    seen = min(token.at for token in line.tokens if "SEES" in token.tags)
    if denied := next(
        (b for a, b in pairwise(line.tokens) if a.word == "but" and b.word == "not" and a.at > seen), None
    ):
        return (denied,)
    tokens = [token for token in line.tokens if token.word != ";"][-3:]
    return (
        (tokens[2],)
        if len(tokens) == 3 and tokens[0] in line.named and "DOES" in tokens[1].own and "NOT" in tokens[2].own
        else ()
    )


def _pronoun_first(line: Line) -> Iterator[Remark]:
    """Like "Lucy leaves early, so she goes to a restaurant first"."""
    for at, token in enumerate(line.tokens):
        if token.word == "first" and not line.pays and not line.has("PAYOFF"):
            pronouns = [t for t in line.tokens[max(0, at - 6) : at] if t.own & {"HE", "SHE", "IT"}]
            subjects = {index for name, index in line.named.items() if name.at < token.at}
            if pronouns and len(subjects) == 1 and (subject := subjects.pop()) is not None:
                yield Remark("leader", [subject], (pronouns[0], token))


def _pronoun_watches(line: Line) -> Iterator[Remark]:
    """Like "Ann chooses, but only after she has seen what Bob did" and "Ann chooses, knowing Bob's price"."""
    tokens = line.tokens
    for at, token in enumerate(tokens):
        if "SEES" not in token.own:
            continue
        lead = tokens[max(0, at - 4) : at]
        told = (
            any(t.word in ("after", "once", "having") for t in lead)
            or token.word.endswith("ing")
            and lead[-1:]
            and lead[-1].word == ","
        )
        subjects = [line.named[t] for t in tokens[:at] if t in line.named]
        others = {line.named[t] for t in takewhile(lambda t: t.word not in ",;", tokens[at:]) if t in line.named} - {
            None,
            *subjects[:1],
        }
        if (
            told
            and subjects
            and len(others) == 1
            and not any(t.own & _DENIALS for t in lead)
            and _offering(line)
            and line.offers[0].words[0].at < token.at
        ):
            yield Remark("leader", [player for player in others if player is not None], (token,))


def _after_seeing(line: Line) -> Iterator[Remark]:
    """Like "After seeing the plant, Bob chooses": whatever he sees, he moves after it."""
    opening, owners = line.tokens[:3], [offer.owner for offer in line.offers if offer.cued]
    seeing = (
        ("AFTER" in opening[0].own or "SEES" in opening[0].own and opening[0].word.endswith("ing"))
        and any("SEES" in t.own for t in opening)
        and not any(t.own & _DENIALS for t in opening)
    )
    if seeing and owners and owners[0] is not None and not any(remark.name == "leader" for remark in line.remarks):
        yield Remark("follower", [owners[0]], tuple(token for token in opening if "SEES" in token.own))


def _staged(line: Line) -> Iterator[Remark]:
    """Like "Stage 2: Bob chooses"."""
    owners = [offer.owner for offer in line.offers if offer.cued and not offer.shared]
    staged = any(
        a.word in ("stage", "period", "move")
        and b.word in ("2", "two")
        or a.word == "second"
        and b.word in ("stage", "period")
        for a, b in pairwise(line.tokens[:4])
    )
    if staged and owners and owners[0] is not None:
        yield Remark("follower", [owners[0]], tuple(line.tokens[:2]))


def _offering(line: Line) -> bool:
    return any(offer.cued for offer in line.offers)


def _watches(line: Line, words: Words, after: list[Token]) -> bool:
    passive = "SEES" in words[0].tags and words[0] not in line.named
    of_choice = any(t.own & _ABOUT_CHOICE or t.word in ("what", "this", "it", "which", "whether") for t in after[:5])
    of_fact = (
        len(after) > 3
        and after[0].word == "that"
        or any(t.word == "as" and 0 < words[0].at - t.at < 9 for t in line.tokens)
    )
    return (passive or of_choice or _offering(line)) and not of_fact


def _leads(line: Line, words: Words, after: list[Token]) -> bool:
    last = words[-1]
    ordinal = next((token for token in words if "FIRST" in token.own), None)
    following = next((token for token in line.tokens if ordinal and token.at > ordinal.at), None)
    adjective = following is not None and following.entry.noun and not following.entry.verb and not following.own
    written = any(token.word in ("written", "listed", "named") for token in words)
    owned = (
        "POSS" in words[-3:][0].own
        and last is ordinal
        or last.word == "lead"
        and any("POSS" in token.own for token in words)
    )
    resumes = words[0].word == "after" and words[1].word in ("which", "that", "this")
    jointly = any(
        a in line.named and b.word == "and" and c is words[0]
        for a, b, c in zip(line.tokens, line.tokens[1:], line.tokens[2:], strict=False)
    )
    if adjective or written or owned or resumes or jointly or line.tokens[0].word in ("writing", "listing"):
        return False
    if "BEFORE" in last.tags and last is not ordinal:
        return any(token in line.named for token in after[:2])
    if ordinal or any(token.own & {"SEES", "AFTER"} for token in words):
        return True
    if "BEGINS" not in last.tags:
        return "BEGINS" not in words[0].tags or words[0].word == "initially" or line.has("SEQUENTIAL")
    idiom = len(words) > 2 and "BEGINS" in words[-2].tags
    return idiom or not after or bool(after[0].own & {"BY", "AND"}) or after[0].word == "," and _offering(line)


def _follows(line: Line, words: Words, after: list[Token]) -> bool:
    listed = {token for offer in line.offers for item in offer.items for token in item.words}
    if (
        any("FIRST" in token.own or "LATER" in token.own and token in listed for token in words)
        or "THEN" in words[0].own
        and line.iffy
    ):
        return False
    if words[-1].word == "following":
        return False
    verbal = "FOLLOWS" in words[-1].tags and not any(token.own & {"LATER", "SECOND", "AFTER"} for token in words)
    if verbal and after and after[0].word not in (",", "and"):
        return False
    of_choice = any(token.own & (_ABOUT_CHOICE | {"SEES"}) for token in (*words, *after[:3]))
    return _offering(line) or of_choice and not line.pays or words[0].word == "followed"


def _check_firsts(ordering: Sequence[Remark]) -> None:
    firsts = [r for r in ordering if r.name == "leader" and any("FIRST" in token.own for token in r.words)]
    if clash := next((remark for remark in firsts if remark.people[0] != firsts[0].people[0]), None):
        raise messages.unread("order", clash.words)


def _implied_leader(ordering: Sequence[Remark], offers: Sequence[Offer], guarded: bool) -> int | None:
    """Who is first, where the story only says who follows."""
    if not ordering:
        return None
    follower = ordering[0].people[0]
    other = 1 - follower if follower < 2 else None
    first_listed = next((offer.owner for offer in offers if offer.cued and offer.owner is not None), other)
    return first_listed if guarded or other is None else other


def _contrary(parts: Parts, cues: list[Cue], leader: int | None) -> Iterator[Words]:
    """Remarks that disagree with the order: a leader who watches the other's choice, or a second leader."""
    opening = [remark.people[0] for line, remark in cues if remark.name == "leader" and line.offers]
    leaders = {leader, *opening[:1]}
    for line, remark in cues:
        if remark.name == "blind" or line.offers or line.pays or line.has(*_DENIALS):
            continue
        if remark.name == "leader" and leaders - {remark.people[0]}:
            yield remark.words
        if remark.name != "leader" and remark.people[0] in leaders and len(set(line.named.values())) > 1:
            yield remark.words
    for line in parts.story if opening else ():
        unexplained = not line.offers and not line.pays and all(each is not line for each, _ in cues)
        hinted = line.has("ORDERHINT", "SEES") and not line.has("PAYOFF", *_DENIALS)
        if unexplained and hinted and set(line.named.values()) - {leader}:
            yield tuple(line.tokens)


def _refuse_hints(line: Line, tree_asked: bool) -> None:
    """Words that sound like an order of moves, where none was understood."""
    listed = {token for offer in line.offers for token in offer.words}
    tokens = [token for token in _outside_rules(line) if token not in listed]
    for at, token in enumerate(tokens):
        near = tokens[max(0, at - 2) : at + 5]
        temporal = tree_asked and token.word in ("first", "before", "after")
        if temporal or _is_timed(line, tokens, at) or _is_watched(line, tokens, at):
            raise messages.unread("order", near)


def _refuse_dates(offering: Sequence[Line]) -> None:
    """Like "Before Ann chooses, Bob chooses", and choices on different days."""
    named = [[token for token in line.tokens if token.word.endswith("day") and token.capital] for line in offering]
    days = [tokens[0] for tokens in named if len(tokens) == 1]
    if len({token.word for token in days}) > 1:
        raise messages.unread("order", tuple(days[:1]))
    for line in offering:
        if line.tokens[0].word == "before" and line.tokens[1] in line.named and len(set(line.named.values())) > 1:
            raise messages.unread("order", tuple(line.tokens[:2]))


def _lists_pairs(line: Line) -> bool:
    return any(remark.name == "pair_order" for remark in line.remarks)


def _is_timed(line: Line, tokens: list[Token], at: int) -> bool:
    """Like "moves second" and "decides after the other"."""
    token = tokens[at]
    if "ORDERHINT" in token.tags and line.named and not line.has("ATONCE", *_DENIALS):
        return not any(t.number for t in tokens[at : at + 3])
    if not at or not (tokens[at - 1].own & {"MOVES", "CHOOSE"} or tokens[at - 1].word in ("choice", "decision")):
        return False
    relative = any(t.own & {"OTHER", "RIVAL"} or t in line.named for t in tokens[at + 1 : at + 5])
    timed = (
        token.word in ("first", "second", "last", "earlier", "later") or token.word in ("before", "after") and relative
    )
    return timed and not line.has("ATONCE", "SEES") and not _lists_pairs(line)


def _is_watched(line: Line, tokens: list[Token], at: int) -> bool:
    """Like "observes the choice", "Ann's move" and "what Ann did"."""
    token, near = tokens[at], tokens[max(0, at - 2) : at + 5]
    if token.entry.lemma in ("observe", "see", "watch", "learn") and any(t.own & _ABOUT_CHOICE for t in near):
        return not any(t.own & _DENIALS for t in tokens[:at]) and not line.has("ATONCE", "BEFORE")
    owned = at > 1 and token.word in ("choice", "decision", "move") and tokens[at - 2] in line.named
    reported = token.word == "what" and any(t in line.named for t in tokens[at + 1 : at + 3])
    reported = reported and any(t.own & _ABOUT_CHOICE or t.word == "did" for t in tokens[at + 1 : at + 5])
    if not (owned and "POSS" in tokens[at - 1].own or reported):
        return False
    return not line.has("ATONCE", "REGARDLESS", "PAYOFF", "TABLE", *_DENIALS) and not _lists_pairs(line)
