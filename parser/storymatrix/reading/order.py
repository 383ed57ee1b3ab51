"""Who moves when, and who sees what."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from storymatrix.reading import messages
from storymatrix.reading.parts import Parts, pays
from storymatrix.reading.tag import Parsed, Remark
from storymatrix.reading.terms import Effect, Says
from storymatrix.reading.tokens import Token, Words

_ABOUT_CHOICE = {"OPTIONS", "MOVES", "CHOOSE"}


@dataclass
class Timing:
    ordered: bool = False
    leader: int | None = None
    blind: list[tuple[Parsed, Words]] = field(default_factory=list)  # where a move is said to go unseen
    first: bool = False  # the story says who moves first
    seen: bool = False  # the story says that a move is seen
    words: Words = ()
    contrary: Words = ()  # a remark that would put the leader second


def _outside_rules(parsed: Parsed) -> set[Token]:
    """The tokens that stand in no condition and in no effect."""
    ruled = {
        token
        for clause in parsed.clauses
        if clause.opener == "IF" or isinstance(clause.meaning, Effect) and clause.meaning.sign is not None
        for token in clause.words
    }
    if (
        pays(parsed)
        and any(clause.opener == "IF" for clause in parsed.clauses)
        and not any(offer.cued for offer in parsed.offers)
    ):
        return {token for token in parsed.sentence.tokens if token not in ruled and token.entry.lemma != "see"}
    return set(parsed.sentence.tokens) - ruled


def _cues(parsed: Parsed, strategies: set[str]) -> Iterator[Remark]:
    """The remarks of a sentence that are really about the order of moves."""
    subject = next(iter(parsed.named.values()), None)
    for at, token in enumerate(parsed.sentence.tokens):  # "Lucy leaves early, so she goes to a restaurant first"
        pronouns = [t for t in parsed.sentence.tokens[max(0, at - 6) : at] if t.own & {"HE", "SHE", "IT"}]
        if (
            token.word == "first"
            and pronouns
            and subject is not None
            and not pays(parsed)
            and len({i for t, i in parsed.named.items() if t.at < token.at}) == 1
            and not parsed.sentence.has("PAYOFF")
        ):
            yield Remark("leader", [subject], (pronouns[0], token))
    free = _outside_rules(parsed)
    tokens = parsed.sentence.tokens
    offering = any(offer.cued for offer in parsed.offers)
    for remark in parsed.remarks:
        words = remark.words
        after = [token for token in tokens if token.at > words[-1].at]
        negated = any(token.own & {"NOT", "NEITHER"} for token in tokens if words[0].at - 24 < token.at < words[-1].at)
        if remark.name == "blind":
            yield remark
        elif (
            not remark.people
            or not set(words) <= free
            or words[-1].entry.stem in strategies
            or negated
            and (remark.name == "watcher" or words[0].own & {"SEES", "AFTER"})
        ):
            continue
        elif remark.name == "watcher":
            seen = (
                words[0] not in parsed.named
                and "SEES" in words[0].tags
                or any(t.own & _ABOUT_CHOICE or t.word in ("what", "this", "it", "which", "whether") for t in after[:5])
                or offering
            )
            if (
                seen
                and after[:1] != [t for t in after[:1] if t.word == "that" and len(after) > 3]
                or seen
                and not after
            ):
                yield remark
        elif remark.name == "leader":
            begins = any("BEGINS" in token.tags for token in words) and not any(
                t.own & {"FIRST", "SEES", "AFTER"} for t in words
            )
            listed = any(t.word in ("written", "listed", "named") for t in words) or bool(
                after
                and words[-1].own & {"FIRST"}
                and after[0].entry.noun
                and not after[0].own & {"AND", "BY", "BETWEEN", "WHETHER"}
                and not after[0].entry.verb
            )
            listed = (
                listed
                or "POSS" in words[-3:][0].own
                and "FIRST" in words[-1].own
                or parsed.sentence.tokens[0].word in ("writing", "listing")
            )
            if (
                not listed
                and (
                    not begins
                    or len(words) > 2
                    and "BEGINS" in words[-2].tags
                    or not after
                    or after[0].own & {"BY", "AND"}
                    or after[0].word == ","
                    and offering
                )
                and not ("BEFORE" in words[-1].tags and not any(t in parsed.named for t in after[:2]))
            ):
                yield remark
        elif remark.name == "follower":
            if {token for token in words if "LATER" in token.own} & {
                token for offer in parsed.offers for item in offer.items for token in item.words
            }:
                continue
            conditional = "THEN" in words[0].own and parsed.sentence.has("IF")
            follows = "FOLLOWS" in words[-1].tags and not any(t.own & {"LATER", "SECOND", "AFTER"} for t in words)
            if (
                not conditional
                and not (follows and after and not after[0].own & {"AND"} and after[0].word != ",")
                and (
                    offering
                    or not pays(parsed)
                    and any(t.own & _ABOUT_CHOICE | t.own & {"SEES"} for t in (*words, *after[:3]))
                    or words[0].word == "followed"
                )
            ):
                yield remark


def timing(parts: Parts) -> Timing:
    offers = parts.offers
    strategies = {
        t.entry.stem
        for offer in offers
        if offer.cued
        for item in offer.items
        for t in item.words
        if t.own & {"SEES", "BEGINS"}
    }
    cues = [(parsed, remark) for parsed in parts.base for remark in _cues(parsed, strategies)]
    result = Timing()
    at_once = [
        (p, tuple(p.sentence.tokens[s:e]))
        for p in parts.story
        for tag, s, e in p.sentence.tags
        if tag == "ATONCE"
        and not any(p.sentence.tokens[s] in item.words for offer in p.offers for item in offer.items)
        and not (p.sentence.tokens[e - 1].word == "once" and pays(p))
    ]
    result.blind = [(parsed, remark.words) for parsed, remark in cues if remark.name == "blind"] + at_once
    ordering = [remark for _, remark in cues if remark.name != "blind"]
    named = [
        (tag, tuple(p.sentence.tokens[s:e]))
        for p in parts.base
        for tag, s, e in p.sentence.tags
        if tag in ("SEQUENTIAL", "TREE")
    ]
    guarded = [
        offer
        for p in parts.story
        for offer in p.offers
        if offer.cued
        and offer.owner is not None
        and any(
            c.opener
            and c.words[0].word not in ("suppose", "assume", "say", "assuming", "where")
            and (not pays(p) or offer.inline)
            and isinstance(c.meaning, Says)
            and c.words[-1].at < offer.words[0].at
            for c in p.clauses
        )
    ]
    result.seen = any(remark.name == "watcher" or "SEES" in remark.words[0].tags for remark in ordering)
    guarded += [offer for offer in offers if offer.odds]
    strong = result.seen or any(remark.name == "leader" for remark in ordering) or named or guarded
    drawn = any(parsed.sentence.has("TREE") for parsed in parts.asked)
    result.ordered = bool(strong or ordering and (drawn or not result.blind))
    if not result.ordered:
        for parsed in parts.story:
            _refuse_hints(parsed, bool(ordering))
            if (
                drawn
                and not result.blind
                and (hints := [t for t in parsed.sentence.tokens if t.word in ("first", "before", "after")])
            ):
                raise messages.unread("order", hints[:1])
        return result
    result.words = ordering[0].words if ordering else named[0][1] if named else guarded[0].words
    leaders = [remark.people[0] for remark in ordering if remark.name == "leader"]
    result.leader, result.first = leaders[0] if leaders else None, bool(leaders)
    firsts = [
        remark for remark in ordering if remark.name == "leader" and any("FIRST" in token.own for token in remark.words)
    ]
    if clash := next((remark for remark in firsts if remark.people[0] != firsts[0].people[0]), None):
        raise messages.unread("order", clash.words)
    follower = next((remark.people[0] for remark in ordering if remark.name != "leader"), None)
    if result.leader is None and follower is not None:
        result.leader = next(
            (offer.owner for offer in offers if offer.cued and offer.owner is not None),
            None if follower > 1 else 1 - follower,
        )
        if follower < 2 and not guarded:
            result.leader = 1 - follower
    result.contrary = next(_contrary(parts, cues, result.leader), ())
    return result


def _contrary(parts: Parts, cues: list[tuple[Parsed, Remark]], leader: int | None) -> Iterator[Words]:
    """Remarks that disagree with the order: a leader who watches the other's choice, or a second leader."""
    opening = [remark.people[0] for parsed, remark in cues if remark.name == "leader" and parsed.offers]
    leaders = {leader, *opening[:1]}
    for parsed, remark in cues:
        if remark.name == "blind" or parsed.offers or pays(parsed) or parsed.sentence.has("NOT", "NEITHER"):
            continue
        if remark.name == "leader" and leaders - {remark.people[0]}:
            yield remark.words
        if remark.name != "leader" and remark.people[0] in leaders and len(set(parsed.named.values())) > 1:
            yield remark.words
    for parsed in parts.story if opening else ():
        unexplained = not parsed.offers and not pays(parsed) and all(each is not parsed for each, _ in cues)
        hinted = parsed.sentence.has("ORDERHINT", "SEES") and not parsed.sentence.has("NOT", "NEITHER", "PAYOFF")
        if unexplained and hinted and set(parsed.named.values()) - {leader}:
            yield tuple(parsed.sentence.tokens)


def _refuse_hints(parsed: Parsed, settled: bool) -> None:
    """Words that sound like an order of moves, where none was understood."""
    free = _outside_rules(parsed)
    tokens = [token for token in parsed.sentence.tokens if token in free]
    for at, token in enumerate(tokens):
        near = tokens[max(0, at - 2) : at + 5]
        negated = any(t.own & {"NOT", "NEITHER"} for t in tokens[:at])
        moves = at > 0 and bool(
            tokens[at - 1].own & {"MOVES", "CHOOSE"} or tokens[at - 1].word in ("choice", "decision")
        )
        timed = (
            moves
            and token.word in ("first", "second", "last", "earlier", "later", "after", "before")
            and not any(r.name == "pair_order" for r in parsed.remarks)
            and (
                token.word not in ("before", "after")
                or any(t.own & {"OTHER", "RIVAL"} or t in parsed.named for t in near[3:])
            )
            and not parsed.sentence.has("ATONCE", "SEES")
        )
        watched = (
            token.entry.lemma in ("observe", "see", "watch", "learn")
            and not negated
            and any(t.own & _ABOUT_CHOICE for t in near)
            and not parsed.sentence.has("ATONCE", "BEFORE")
        )
        owned = (
            at > 1
            and "POSS" in tokens[at - 1].own
            and token.word in ("choice", "decision", "move")
            and tokens[at - 2] in parsed.named
        )
        reported = (
            token.word == "what"
            and any(t in parsed.named for t in near[2:4])
            and any(t.own & _ABOUT_CHOICE or t.word == "did" for t in near[3:])
        )
        unseen = parsed.sentence.has("ATONCE", "REGARDLESS", "NOT", "NEITHER", "PAYOFF", "TABLE") or any(
            r.name == "pair_order" for r in parsed.remarks
        )
        blind = parsed.sentence.has("ATONCE", "NOT", "NEITHER")
        hinted = (owned or reported) and not unseen or "ORDERHINT" in token.tags and bool(parsed.named) and not blind
        if (timed or watched or hinted) and not settled and not any(token in offer.words for offer in parsed.offers):
            raise messages.unread("order", near)


def check_plain(result: Timing, decisions: int) -> None:
    """With two decisions, a move cannot be both seen and unseen, and only one of them is first."""
    if decisions == 2 and result.contrary:
        raise messages.unread("order", result.contrary)
    together = [words for _, words in result.blind if words[0].word.startswith("simultaneous") or words[0].word == "at"]
    if decisions == 2 and (result.seen and result.blind or together and result.leader is not None and result.first):
        raise messages.unread("order", result.blind[0][1])
