"""A rough cut of a sentence at its links and subjects, which says where its conditions and its payments lie.

It needs no knowledge of the strategies, so they can be found from it; the parse then uses it to settle close calls.
"""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.tokens import Names, Tagged, Token, Words

PUNCTUATION = {
    **dict.fromkeys(",/", "COMMA"),
    **dict.fromkeys(":→=–-", "COLON"),
    **dict.fromkeys(";|", "SEMI"),
    **dict.fromkeys("([{", "LP"),
    **dict.fromkeys(")]}", "RP"),
}
OPENERS = {"IF", "UNLESS"}
JOINING = {"AND", "BUT", "OR"}
LINKS = OPENERS | JOINING | {"EXCEPT", "OTHERWISE", "THEREUPON", "THEN", "RESPECTIVELY", "VICEVERSA", "MIRROR", "SINCE"}
LINKS |= {"DITTO"}
CUES = {"GET", "GAIN", "LOSE", "PAY", "GIVE", "COST", "WORTH", "PAYOFF", "HARM", "UP", "DOWN", "EXTRA"}
IDIOMS = {"LEVEL", "TIE", "FREE", "NOTHING"}
_SUBJECTS = {"BOTH", "EACH", "NEITHER", "ONE", "OTHER", "RIVAL", "HE", "SHE", "THEY", "IT", "FORMER", "LATTER"}
_SUBJECTS |= {"WHOEVER", "WINNER", "LOSER"}
_ENDING = {"THEN", "COLON", "SEMI", "THEREUPON", "OTHERWISE", "SINCE", "EXCEPT", "DITTO"}
_BEFORE_OBJECT = {"TO", "FROM", "BY", "OF", "FOR", "WITH", "PLACE", "AGAINST", "THAN"}
# Phrases whose "and" or "or" joins nothing: "he or she", "3 or more".
_FIXED_PHRASES = {"ANYONE", "ATLEAST", "ATMOST", "LEVEL", "ORMORE", "ORLESS", "WHETHER", "REGARDLESS", "ITS", "SAME"}
_LONGEST_ITEM = 4
_CUE_REACH = 7  # tokens from a word of payment to its amount


@dataclass(slots=True)
class Stretch:
    """A subject, if there is one, and the words that follow it as far as the next link or subject."""

    links: frozenset[str]
    subject: Words
    words: Words
    player: int | None
    conditional: bool = False  # it stands in an "if", or in a label before a colon

    tokens: Words = field(init=False)

    def __post_init__(self) -> None:
        self.tokens = self.subject + self.words

    def about(self, *tags: str) -> bool:
        return any(token.own.intersection(tags) for token in self.subject)


def links(sentence: Sentence, named: Names) -> Iterator[Tagged]:
    """Each word or mark that joins clauses."""
    tokens = sentence.tokens
    for name, start, end in sentence.tags:
        if name == "SUPPOSE" and _inverts(tokens, start):
            yield "IF", start, end
        elif name in LINKS and _joins(name, tokens, start, end, named):
            yield name, start, end
    for at, token in enumerate(tokens):
        if token.word in PUNCTUATION and not token.number and not _equates(tokens, at):
            yield PUNCTUATION[token.word], at, at + 1
        elif token.word == "is" and _ranks(tokens, at):
            yield "IF", at, at + 2


def _joins(name: str, tokens: list[Token], start: int, end: int, named: Names) -> bool:
    first = tokens[start]
    if name == "IF" and "OTHERWISE" in first.tags:
        return [token.word for token in tokens[end : end + 2]] not in (["not", ","], ["not", "then"])
    if first.word == "else" and start and tokens[start - 1].word.endswith(("body", "one", "where")):
        return False
    if name == "IF" and first.word == "where":
        return _has_chooser(tokens[end:], named) and not _is_relative(tokens, start)
    return first not in named and not first.number and not (name in JOINING and first.tags & _FIXED_PHRASES)


def _equates(tokens: list[Token], at: int) -> bool:
    """Like the sign in "if x = y, ...", which elsewhere leads to an outcome."""
    if tokens[at].word != "=":
        return False
    clause = takewhile(lambda token: token.word not in ",;:", reversed(tokens[:at]))
    return any("IF" in token.own for token in clause) and any(token.word == "," for token in tokens[at:])


def _ranks(tokens: list[Token], at: int) -> bool:
    """Like the "is to" of "the best outcome (4) is to wait while the other goes"."""
    scored = 1 < at < len(tokens) - 2 and tokens[at - 1].word == ")" and bool(tokens[at - 2].number)
    return scored and tokens[at + 1].word in ("to", "that", "for")


def _inverts(tokens: list[Token], at: int) -> bool:
    """Like "Should both wait" and "; were Ann to wait"."""
    opens = not at or tokens[at - 1].word in (",", ";", "but", "and")
    named = at + 1 < len(tokens) and (tokens[at + 1].capital or bool(tokens[at + 1].own & {"BOTH", "NEITHER", "THE"}))
    return tokens[at].word == "were" and opens or tokens[at].word == "should" and (opens or named)


def _is_relative(tokens: list[Token], at: int) -> bool:
    """Like "at a fair where you must choose"."""
    return at > 0 and tokens[at - 1].word.isalpha() and not any(token.number for token in tokens[max(0, at - 5) : at])


def _has_chooser(rest: list[Token], named: Names) -> bool:
    """ "Where" opens a condition only before a player's choice; elsewhere it explains."""
    personal = any(token in named or token.own & {"BOTH", "NEITHER"} for token in rest[:2])
    return personal and not any(token.own & {"FIRST", "SECOND", "POSS"} for token in rest[:9])


def payment_starts(sentence: Sentence, unpaid: Set[Token]) -> set[Token]:
    """The words that lead to an amount, or stand for one. `unpaid` are the tokens of names and of lists of options."""
    tokens = sentence.tokens
    ends = {start: end for start, end, amount in sentence.amounts if amount.words[-1] not in unpaid}
    ends |= {start: end for name, start, end in sentence.tags if name in ("NOTHING", "MANY", "ANYTHING")}
    found = {
        tokens[start]
        for name, start, _ in sentence.tags
        if name in IDIOMS and tokens[start] not in unpaid and not is_done(tokens, start)
    }
    found |= {
        a for a, _, c in zip(tokens, tokens[1:], tokens[2:], strict=False) if a.word == "no" and "CHANGES" in c.tags
    }
    found |= {tokens[start] for name, start, _ in sentence.tags if name == "SPLIT" and sentence.has("EQUALLY")}
    found |= {a for a, b in pairwise(tokens) if a.own & {"GET"} and b.word == "own" and a not in unpaid}
    found |= {
        a
        for a, b in pairwise(tokens)
        if b.word == "both" and a.entry.lemma in ("keep", "take", "win") and a not in unpaid
    }
    taken = zip(tokens, tokens[1:], tokens[2:], tokens[3:], strict=False)
    found |= {a for a, b, c, _ in taken if a.own & {"GAIN"} and b in unpaid and "POSS" in c.own}  # "wins Bob's coin"
    denied = (
        cue
        for word, *rest in zip(tokens, tokens[1:], tokens[2:] + tokens[-1:], strict=False)
        for cue in rest
        if "NEITHER" in word.own
    )
    found |= {
        cue for cue in denied if cue.own & {"GAIN", "LOSE", "PAY"} and cue not in unpaid and cue.word.endswith("s")
    }
    for start, end in sorted(ends.items()):
        before, after = tokens[max(0, start - _CUE_REACH) : start], tokens[end : end + 4]
        if tokens[start].word in ("one", "two", "any") and not _pays_one(before, after) or is_done(tokens, start):
            continue
        cues = [token for token in _cues_before(before) if token not in unpaid]
        marked = tokens[start].number and _is_marked(tokens[start], before, after, bool(found))
        found.update(cues or [tokens[start]] * bool(marked))
    return found


def is_done(tokens: list[Token], at: int) -> bool:
    """Like the "nothing" of "does nothing", which is a choice."""
    return at > 0 and tokens[at - 1].entry.lemma == "do" and tokens[at].word == "nothing"


def _pays_one(before: list[Token], after: list[Token]) -> bool:
    """Whether "one" or "two" is an amount: "loses one", "a payoff of one"."""
    closes = not any(token.word.isalpha() and not token.own & LINKS for token in after[:1])
    near = before[-2:] if closes and before and "OF" in before[-1].own else before[-1:]
    return any(token.own & (CUES if closes else CUES - {"GET"}) for token in near)


def _cues_before(before: list[Token]) -> Iterator[Token]:
    """A neutral verb ("takes", "holds") is so common that it counts only just before the amount."""
    for distance, token in enumerate(reversed(before)):
        if token.own & OPENERS or token.word in ",;:→":
            return
        if (
            token.word in ("swing", "shift")
            or token.tags & CUES
            and (distance < 4 or token.tags & CUES - {"GET", "GIVE"})
        ):
            yield token


def _is_marked(first: Token, before: list[Token], after: list[Token], follows_payment: bool) -> bool:
    """Whether a number with no verb is a payment: "+3", ": 3", "(3, 1)", "3 passes to Ann", "and 3 if ..."."""
    previous = next((token.word for token in reversed(before) if "ONLY" not in token.own), "")
    following = [token.word for token in after]
    if first.amount and first.amount.signed or previous in (":", "→", "="):
        return True
    if previous == "(" and (
        following[:1] == [","] and any(token.number for token in after[1:2]) or following[:2] == [")", "is"]
    ):
        return True
    if (
        before
        and before[-1].word.isalpha()
        and first.word[0].isdigit()
        and following[:1] in ([], [","])
        and any(t.word in ":→=" for t in before)
    ):
        return True  # "Waive: student 6, lecturer 2"
    if previous == "," and (
        following[:1] in (["for"], ["to"])
        or following[:1] == ["and"]
        and following[2:3] in ([], [";"])
        and any(t.number for t in after[1:2])
    ):
        return not any(token.number for token in before[-2:])  # "if both wait, 3 for Ann"
    if any(token.own & {"SHIFT", "UP", "DOWN"} for token in after[:2]) or previous == "," and following[:1] == [";"]:
        return True
    return follows_payment and previous in ("and", "but", ",") and any(t.tags & (OPENERS | {"AGAINST"}) for t in after)


def stretches(
    sentence: Sentence, joints: list[Tagged], named: Names, starts: Set[Token], offered: Set[Token]
) -> list[Stretch]:
    """`offered` are the first words of the lists of options, each of which ends a condition."""
    pieces = list(_pieces(sentence.tokens, joints, named))
    paid = [at for at, piece in enumerate(pieces) if _pays(piece, starts)]
    label = _label_length(sentence, pieces, paid)
    result: list[Stretch] = []
    condition: list[Stretch] = []
    for at, piece in enumerate(pieces):
        if piece.links & OPENERS:
            condition = [piece]
        elif (
            not offered.isdisjoint(piece.tokens)
            or at >= label
            and piece.subject
            and _is_offering(pieces, at, offered)
            or condition
            and _is_verdict(pieces, at)
        ):
            condition = []
        elif (
            at < label
            or condition
            and _is_listed(pieces, at, paid)
            or condition
            and _continues(piece, condition, at in paid and not _is_between(at, paid, pieces))
        ):
            condition.append(piece)
        else:
            condition = []
        result += _split_at_payment(piece, starts) if condition else [piece]
        condition = condition if result[-1].conditional else []
    return result


def _pieces(tokens: list[Token], joints: list[Tagged], named: Names) -> Iterator[Stretch]:
    linking: dict[int, set[str]] = {}
    for name, start, end in joints:
        for at in range(start, end):
            linking.setdefault(at, set()).add(name)
    before: set[str] = set()
    subject: list[Token] = []
    words: list[Token] = []
    for at, token in enumerate([*tokens, tokens[-1]]):
        ended = at == len(tokens) or at in linking
        personal = not ended and _is_subject(tokens, at, named)
        opposes = not ended and "AGAINST" in token.own and any(not word.own & {"BE", "CHOOSE"} for word in words)
        renamed = token in named and any(named.get(other, named[token]) != named[token] for other in subject)
        if (subject or words) and (ended or opposes or personal and (words or renamed)):
            while personal and words and words[-1].own & {"THE", "AN", "ITS", "ONLY"}:
                words.pop()
            if subject or words:
                player = next((named[token] for token in subject if token in named), None)
                yield Stretch(frozenset(before), tuple(subject), tuple(words), player)
                before, subject, words = set(), [], []
        if ended or opposes:
            before |= linking.get(at, {"AGAINST"})
        else:
            trails = (
                subject
                and not words
                and (
                    token.own & {"KIND", "OF", "THE", "HIM"} or token.word in ("you", "us") or _is_kind(token, subject)
                )
            )
            (subject if personal or trails else words).append(token)


def _is_kind(token: Token, subject: list[Token]) -> bool:
    """Like the noun of "both firms" or "neither bakery"."""
    return token.kind and not subject[-1].kind


def _is_subject(tokens: list[Token], at: int, named: Names) -> bool:
    token = tokens[at]
    if token not in named and (token.joined or not token.own & _SUBJECTS or token.tags & IDIOMS):
        return False
    before = next((t for t in reversed(tokens[:at]) if not t.own & {"THE", "ITS"} and t not in named), None)
    if before and before.own & _BEFORE_OBJECT and not before.tags & OPENERS:
        return False
    following = tokens[at + 1] if at + 1 < len(tokens) else None
    if token.word.endswith("ing") and token not in named and following and not following.kind:
        return False  # "a competing network"
    if token.word in ("it", "one") and before and before.entry.verb and not before.tags & (LINKS | {"SUPPOSE"}):
        return following is not None and following.entry.verb and following.word.endswith("s")
    return True


def _is_verdict(pieces: list[Stretch], at: int) -> bool:
    """Like "Ann wins" with nothing after it that it could be the condition of."""
    last = all(piece.links & (OPENERS | {"OTHERWISE", "SEMI"}) for piece in pieces[at + 1 : at + 2])
    return (
        last
        and bool(pieces[at].subject and pieces[at].words)
        and all(t.own & {"WIN", "DEFEAT"} for t in pieces[at].words)
    )


def _is_offering(pieces: list[Stretch], at: int, offered: Set[Token]) -> bool:
    """Like the subject of "Bob, who saw it, can ..." and "it is Bob's turn: he can ..."."""
    following = next((piece for piece in pieces[at + 1 : at + 4] if not offered.isdisjoint(piece.tokens)), None)
    own = following is not None and not following.subject and not pieces[at].words
    turn = (
        any("TURN" in token.own for piece in pieces[at : at + 2] for token in piece.words)
        and not pieces[at].links & OPENERS
    )
    able = bool(offered) and any("CAN" in token.own for token in pieces[at].words[:1])
    return following is not None and turn or "COMMA" in pieces[at].links and (own or able)


def _pays(piece: Stretch, starts: Set[Token]) -> bool:
    return not starts.isdisjoint(piece.tokens)


def _label_length(sentence: Sentence, pieces: list[Stretch], paid: list[int]) -> int:
    """How many stretches make up a label: "(High, Low): ...", "Ann stays out:"."""
    if sentence.has("IF"):
        return 0
    if not paid:
        return len(pieces) if sentence.stop == ":" and len(sentence.tokens) < 9 else 0
    return max((at for at, piece in enumerate(pieces[: paid[0] + 1]) if "COLON" in piece.links), default=0)


def _is_between(at: int, paid: list[int], pieces: list[Stretch]) -> bool:
    """Whether a seeming payment is a choice of a number: "if Ann takes 2 and Bob takes 3, Ann wins 4"."""
    piece = pieces[at]
    later = [k for k in paid if k > at and not any(p.links & OPENERS for p in pieces[at + 1 : k + 1])]
    neutral = not any(token.own & CUES - {"GET", "GIVE"} for token in piece.words)
    return bool(later and neutral and piece.links & JOINING and "COMMA" not in piece.links) and (
        not pieces[at + 1].links & JOINING
    )


def _is_listed(pieces: list[Stretch], at: int, paid: list[int]) -> bool:
    """Whether a stretch is in the middle of a list: "if Bob plays A, B or C"."""
    for k, piece in enumerate(pieces[at:], at):
        if piece.subject or k in paid or len(piece.words) > _LONGEST_ITEM or piece.links - {"COMMA", "AND", "OR"}:
            return False
        if piece.links & JOINING:
            return k > at and "COMMA" in pieces[at].links
    return False


def _continues(piece: Stretch, condition: list[Stretch], pays: bool) -> bool:
    if piece.links & _ENDING:
        return False
    if (
        not piece.links
        and condition[-1].words
        and all(token.own & {"BE", "ONLY", "THE"} for token in condition[-1].words)
    ):
        return True  # "if it is Ann that waits", "if Ann is the only one to wait"
    if pays:
        first = next((token for token in piece.words if not token.own & {"CERTAINLY", "BE", "POSS"}), None)
        return bool(piece.links & JOINING and first and not first.tags & (CUES | IDIOMS) and not first.number)
    if piece.links & JOINING or piece.links <= {"AGAINST", "LP", "RP"}:
        relative = (
            len(piece.words) == 1 and piece.player is not None and any("THE" in t.own for t in condition[-1].words[-3:])
        )
        return (
            bool(piece.links)
            or not condition[-1].subject
            or not condition[-1].words
            or relative
            or piece.about("BOTH")
            and len(piece.words) == 1
        )
    everyone = any(earlier.about("BOTH", "EACH", "NEITHER", "THEY") for earlier in condition)
    spoken = {earlier.player for earlier in condition}
    return not everyone and piece.player is not None and piece.player not in spoken and None not in spoken


def _split_at_payment(piece: Stretch, starts: Set[Token]) -> list[Stretch]:
    """A condition with no comma after it: "if both wait its a tie"."""
    words = piece.words
    cut = next((at for at, token in enumerate(words) if at > 1 and token in starts and token.tags & IDIOMS), len(words))
    rest = [Stretch(frozenset(), (), words[cut:], None)] * (cut < len(words))
    return [Stretch(piece.links, piece.subject, words[:cut], piece.player, conditional=True), *rest]
