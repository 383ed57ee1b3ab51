"""Words that qualify a payoff in a way that no reading states: a bound, a denial, an outside condition, a proviso."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import EACH, ME
from storymatrix.reading.prose.outcomes import WIN
from storymatrix.reading.prose.search import Pick
from storymatrix.reading.prose.sections import asserted, told
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.tree import Shape

LOSING = frozenset(("LOSE", "PAY", "HARM", "FALL"))
_BOUNDS = frozenset(("HEDGE", "ATLEAST", "ATMOST", "BOUND"))
_PROVISOS = frozenset(("DENIAL", "CHARGE", "ADJUST", "TWICE", "PENALTY", "OTHERWISE", "PROVISO"))
_CLAUSE_ENDS = frozenset((",", ";", ":", ".", "X", ")", "then"))


class Doubt(NamedTuple):
    reason: str  # a key of the problems in messages.py
    first: Piece
    last: Piece
    choices: tuple[tuple[str, Shape], ...] = ()


def qualifiers(candidate: Candidate) -> Iterator[Doubt]:
    sketch = candidate.sketch
    picks = candidate.picks
    used = {pick.claim.piece for pick in picks}
    yield from _turned(sketch, candidate)
    yield from _drifting(candidate)
    yield from _misordered(sketch, candidate)
    used |= {each.piece for each in candidate.path.labels}
    for pick in picks:
        if re.fullmatch("NUM [-–] NUM", pick.claim.piece.words) and pick.sense.value != 50:
            yield Doubt("range", pick.claim.piece, pick.claim.piece)
        if any(_misfits(sketch, candidate, pick)):
            yield Doubt("amount", pick.claim.piece, pick.claim.piece)
        if not isinstance(pick.sense.value, str):
            yield from _inexact(sketch, pick, used)
    if picks and not any(pick.sense.value or pick.claim.piece.tokens[0].amount for pick in picks):
        yield Doubt("missing", picks[0].claim.piece, picks[0].claim.piece)
    if any(pick.sense.mirrored for pick in picks):
        denied = (each for each in sketch.pieces if "SYMMETRIC" in each.cues and "NOT" in sketch.left(each, 2))
        yield from (Doubt("unread", each, each) for each in denied)
    elif len({frozenset(menu.options) for menu in candidate.table.board.menus}) > 1:
        mirrors = (each for each in told(sketch) if not each.kind and "MIRROR" in each.cues)
        yield from (Doubt("unread", each, each) for each in mirrors if "LIKEWISE" in sketch.story.cues)
    for piece in (each.piece for each in candidate.proposal.choices.mentions if each.founds):
        around = (*sketch.near(piece, -3), *sketch.near(piece, 2))
        yield from (Doubt("missing", each, each) for each in around if "OPEN" in each.cues and not each.kind)
    for pick in (pick for pick in picks if pick.sense.role == "odds"):
        if not candidate.table.odds or (pick.sense.value == WIN and "FAIR" not in pick.claim.piece.cues):
            yield Doubt("amount", pick.claim.piece, pick.claim.piece)
    yield from _by_sentence(sketch, candidate)


def _by_sentence(sketch: Sketch, candidate: Candidate) -> Iterator[Doubt]:
    used = {pick.claim.piece for pick in candidate.picks}
    amounts = {pick.claim.piece for pick in candidate.picks if pick.sense.value}
    paying = {piece.sentence for piece in used}
    options = candidate.proposal.choices.options
    listing = {options[option].mentions[0].sentence for _, option in candidate.table.board.moves}
    firm = [each for each in candidate.proposal.governors if each.idle > 2 and each.piece.stems]
    explained = used | {each.piece for each in candidate.path.labels}
    explained |= {each.piece for each in firm if (each.piece.sentence, each.label) in candidate.said}
    explained |= {each.piece for each in firm if each.exact and each.label in candidate.table.board.allowed}
    for sentence, pieces in groupby(asserted(sketch), key=lambda piece: piece.sentence):
        row = list(pieces)
        if sentence in paying:
            yield from _denials(sketch, row, amounts, explained)
            if [each.symbol for each in row[-5:-2]] == ["BUT", "P", "OFFER"]:  # "but Ann can appeal."
                yield Doubt("unread", row[-5], row[-1])
            yield from _outside_conditions(sketch, row, explained, bool(candidate.table.odds))
        elif row[-1].symbol != "?" and sentence not in listing:
            yield from _provisos(row, candidate)


def _apart(sketch: Sketch, one: Piece, other: Piece) -> int:
    (_, end), (start, _) = sorted((sketch.span(one), sketch.span(other)))
    return start - end


def _inexact(sketch: Sketch, pick: Pick, used: set[Piece]) -> Iterator[Doubt]:
    """Like "about 5", "5 or more", "30-40%", "$(3)", "12 000" and "40 between them"."""
    piece = pick.claim.piece
    left, right = sketch.near(piece, -3), sketch.near(piece, 3)
    before = [
        each for each in left[: 1 + (sketch.left(piece, 1) == ["of"])] if each not in used and "PAY" not in each.cues
    ]
    after = [each for each in right[: 1 + (sketch.right(piece, 1) == ["("])] if each.words in ("or", "at")]
    for word in (each for each in (piece, *before, *after) if _BOUNDS & set(each.tokens[0].cues)):
        yield Doubt("hedge", min(word, piece, key=lambda each: each.at), max(word, piece, key=lambda each: each.at))
    if not piece.tokens[0].amount:
        return
    for row in (left, right):
        if other := _run_on(sketch, piece, row, used):
            yield Doubt("range", *((other, piece) if row is left else (piece, other)))
    words = [each.words for each in right]
    if (
        {"PLUS", "MINUS", "TIMES"} & set(piece.cues)
        and piece.tokens[0].amount
        and abs(piece.tokens[0].amount.value) == pick.sense.value
    ):
        yield Doubt("hedge", piece, piece)
    if words[:1] in (["plus"], ["less"], ["minus"]) and not any(each in used for each in sketch.near(piece, 6)):
        yield Doubt("hedge", piece, right[-1])
    if [each.words for each in left[:2]] in (["(", sign] for sign in "$£€₹") and words[:1] == [")"]:
        yield Doubt("brackets", left[1], right[0])
    if pick.sense.payee == EACH and abs(pick.sense.factor) == 1 and any("JOINTLY" in each.cues for each in right[:2]):
        yield Doubt("unread", piece, right[-1])


def _run_on(sketch: Sketch, piece: Piece, row: list[Piece], used: set[Piece]) -> Piece | None:
    """A number on this side that is joined to the amount, and is no payoff itself."""
    for at, other in enumerate(row[:2]):
        token, link = other.tokens[0], row[0].words if at else ""
        numeric = other.tokens[-1].lower == "NUM" or (token.shape == "X1" and not _apart(sketch, piece, other))
        if not numeric or other in used or other.kind == "player" or token.opens:
            continue
        touching = link in ("-", "–", ",") and _apart(sketch, piece, other) == 1
        first = min(piece, other, key=lambda each: each.at)
        between = link == "and" and sketch.left(first, 1) == ["between"]
        joined = link == "or" or (link == "to" and first is piece) or between
        if touching or (joined or (other.kind != "option" and not at and other.at > piece.at)):
            return other
    return None


def _turned(sketch: Sketch, candidate: Candidate) -> Iterator[Doubt]:
    """An option's word that stands for its opposite: "stops advertising", "the cheated firm"; or for another's move."""
    options, players = candidate.proposal.choices.options, candidate.proposal.subjects.cast.player
    for mention, label in candidate.path.labels.items():
        piece = mention.piece
        first = options[label[1]].mentions[0] if not isinstance(label, str) else piece
        if isinstance(label, str) or first is piece or not set(first.stems) & set(piece.stems):
            continue
        ceased = any(
            "CEASE" in each.tokens[0].cues and each.tokens[0].stem not in first.stems
            for each in (piece, *sketch.near(piece, -1))
        )
        suffered = (
            piece.tokens[0].lower.endswith("ed")
            and not first.tokens[0].lower.endswith("ed")
            and label[0] > EACH
            and [each.words for each in sketch.near(piece, -1)] in (["the"], ["be"])
        )
        subject = players.get(sketch.pieces[piece.at - 1], label[0])
        verb = piece.tokens[0].lower.endswith("s") and "verb" in piece.tokens[0].kind
        if ceased or suffered or (verb and label[0] < EACH and subject != label[0]):
            yield Doubt("condition", piece, piece)


def _denials(sketch: Sketch, row: list[Piece], amounts: set[Piece], explained: set[Piece]) -> Iterator[Doubt]:
    """A "not" that is no part of an option or a test, just before one of them or an amount."""
    for piece in (
        piece for piece in row if piece not in explained and "DENIAL" in piece.cues and "REGARDLESS" not in piece.cues
    ):
        near = list(takewhile(lambda each: each.symbol not in (",", ";", "and", "BUT", "only"), sketch.near(piece, 4)))
        negated = any(each in amounts or (each in explained and each.kind != "amount") for each in near)
        if (negated and "(" not in sketch.left(piece, 2)) or (
            "that" in [each.words for each in near] and row[0].words == "it"
        ):
            yield Doubt("unread", piece, near[-1])


def _outside_conditions(sketch: Sketch, row: list[Piece], explained: set[Piece], chance: bool) -> Iterator[Doubt]:
    """An "if" or "provided that" of which a part holds no option or test: "if it rains and Ann cuts"."""
    for piece in (piece for piece in row if piece not in explained and "REGARDLESS" not in piece.cues):
        if "PROVISO" in piece.cues and "PROVISO" not in sketch.pieces[piece.at - 1].cues:
            clause = list(takewhile(lambda each: each.symbol not in _CLAUSE_ENDS, sketch.near(piece, 30)))
            parts = [list(part) for joins, part in groupby(clause, key=lambda each: each.symbol == "and") if not joins]
            idle = [
                part
                for part in parts
                if not any(
                    each in explained or each.pointer not in ("", "IT", "BOTH") or each.words == "both" for each in part
                )
            ]
            if parts and (
                len(idle) == len(parts)
                or (parts[0] in idle and len(parts[0]) > 1 and any(each.pointer for each in clause))
            ):
                yield Doubt("unread", piece, parts[0][-1])
        elif "SOMETIMES" in piece.cues or (
            piece.words == "probability"
            and sketch.left(piece, 1) == ["with"]
            and not chance
            and any(each.tokens[0].amount and each not in explained for each in sketch.near(piece, 1))
        ):
            yield Doubt("unread", piece, piece)


def _provisos(row: list[Piece], candidate: Candidate) -> Iterator[Doubt]:
    """A statement with no payoff of its own that charges a player, amends the options, or compares the payoffs."""
    cues = {cue for piece in row if piece.kind != "option" or piece.sure < 0.9 for cue in piece.cues}
    symbols = " ".join(piece.symbol if "LIKEWISE" not in piece.cues else "also" for piece in row)
    numbered = any(piece.tokens[0].lower == "NUM" and not piece.tokens[0].opens for piece in row)
    paying = "CHARGE" in cues or any(piece.symbol == "PAY" and "PAYOFF" not in piece.cues for piece in row)
    charged = (
        numbered and paying and "P" in symbols.split() and ("DENIAL" in cues or not cues & {"NET", "ZEROSUM", "SEE"})
    )
    firm = any(piece in candidate.proposal.choices.taken and piece.tokens[0].lower != "NUM" for piece in row)
    amended = ("P OFFER also" in symbols and not firm) or "P OFFER NOT CHOOSE" in symbols or {"CHANGE", "OFFER"} <= cues
    compared = "P GAIN" in symbols and "by" in symbols and any(piece.words == "than" for piece in row)
    last = "PAYOFF be w" in symbols and "P" in symbols.split() and row[-2].words in ("second", "last")
    explained = "SEE" in cues or (cues & {"NET", "ZEROSUM", "SAMEPAY", "ATONCE"} and "DENIAL" not in cues)
    explained = explained or "MINUS" in cues or any(each.piece in row for each in candidate.path.labels)
    explained = explained or ("MIRROR" in cues and any(pick.sense.mirrored for pick in candidate.picks))
    altered = "FIGURES" in cues and cues & _PROVISOS and not explained
    renamed = symbols.startswith("the w be w") and "FIGURES" in row[0].cues and not cues & {"GAIN", "GOOD", "PAYOFF"}
    parted = "FIGURES" in cues and row[0].kind == "player" and any(piece.tokens[0].amount for piece in row)
    if charged or amended or compared or last or altered or renamed or (parted and not explained):
        yield Doubt("unread", row[0], row[-1])


def _drifting(candidate: Candidate) -> Iterator[Doubt]:
    """Two choices at once in new words, which might be the other way round; or outcomes, such as HT, for options."""
    new = [each for each in candidate.proposal.choices.mentions if not each.exact and each.label[0] == ME]
    for one, other in pairwise(each for each in new if each.idle):
        close = any(cost < 1.5 for each in (one, other) for cost, _ in each.labels[1:])
        yield from [Doubt("unsure", one.piece, other.piece)] * (close and one.piece.sentence == other.piece.sentence)
    names = [option.mentions[0] for option in candidate.proposal.choices.options]
    letters = "".join(map(candidate.sketch.quote, names))
    if len(letters) == 8 and len(set(letters)) == 2 and letters.isupper():
        yield Doubt("options", names[0], names[-1])


def _misordered(sketch: Sketch, candidate: Candidate) -> Iterator[Doubt]:
    """Two payoffs in a row, whose payees are not in the order that the story has just given."""
    players = candidate.proposal.subjects.cast.player
    payees = {pick.claim.piece: pick.sense.payee for pick in candidate.picks}
    said = [players[each] for each in players if sketch.right(each, 3)[1:] == ["first", "."]]
    for piece in (each for each in payees if sketch.right(each, 2) in (["and", "X"], [",", "X"])):
        named = [players[each] for each in sketch.near(piece, -4)[::-1] if each in players]
        paired = sketch.left(piece, 4)[:3] == ["P", "and", "P"] and len(named) == 2
        due = named[:1] if paired else said[:1] if sketch.left(piece, 1) == ["("] else []
        if due and due != [payees[piece]] and payees[piece] < EACH:
            yield Doubt("unsure", piece, piece)


def _misfits(sketch: Sketch, candidate: Candidate, pick: Pick) -> Iterator[bool]:
    """Whether an amount is a copy of another, of the other sign, for each unit or for one player, unlike its sense."""
    piece, sense, last = pick.claim.piece, pick.sense, candidate.proposal.choices.options[-1]
    cast, cues = candidate.proposal.subjects.cast, {cue for token in sketch.sentence(piece) for cue in token.cues}
    listed = any(each.founds and label[0] == EACH for each, label, _ in pick.labels)
    yield sense.role == "also" and (listed or any("EXCEPT" in each.cues for each in sketch.near(piece, 12)))
    yield not sense.value and "LIKEWISE" in piece.cues
    yield isinstance(sense.value, str) and (piece.words == ")" or ("(" in piece.words and "," in piece.words))
    if sense.role == "payoff" and sense.value and piece.tokens[0].kind[3:4] != "-":
        unexplained = sense.factor < 0 and not LOSING & cues
        yield unexplained and any(each.claim.piece.tokens[0].kind[3:4] == "-" for each in candidate.picks)
        paths = (sketch.between(each, piece) for each in sketch.near(piece, -9) if cast.player.get(each) == sense.payee)
        yield sense.factor > 0 and any(path[:2] in (["PAY", "P"], ["LOSE", ","]) and "X" not in path for path in paths)
        owner = [cast.player.get(each, sense.payee) for each in sketch.near(piece, 2)[1:]]
        yield sense.factor < 0 and sketch.right(piece, 1) == ["for"] and owner not in ([], [sense.payee])
        numbered = (each.sense.role == "payoff" and each.claim.piece.tokens[0].amount for each in candidate.picks)
        yield sense.value == WIN and not {"GAIN", "LOSE"} & set(piece.cues) and any(numbered)
        yield sense.factor < 0 and sketch.right(piece, 1) == ["from"] and "GAIN" in sketch.left(piece, 3)
        yield piece.words == "half" and sense.value == Fraction(1, 2) and sketch.right(piece, 1) in (["."], [","], [])
    own = [token.lower for each in (piece, *sketch.near(piece, 1)) for token in each.tokens]
    yield sense.role == "payoff" and (own[:3] == ["half", "of", "what"] or own[1:2] == ["more"])
    if sense.role in ("payoff", "also") and sense.value and sense.payee == EACH:
        before, nouns = sketch.near(piece, -40), [each.words for each in sketch.near(last.mentions[0], 1)]
        nouns += [last.worth.unit] if last.worth and last.worth.unit else []
        units = [f"{word} {noun}" for noun in nouns for word in ("each", "every") if noun.isalpha()]
        words = " ".join(each.words for each in reversed(before))
        priced = "price" in words and any("A + B" in str(label) for _, label, _ in pick.labels)
        rated = any(each in words for each in units) or (not sense.chain and words.startswith("every "))
        yield bool(last.worth) and (priced or rated) and "me" not in str(sense.value)
        yield sense.factor == 1 and "SPLIT" in cues and "total" in words.split()[-3:]
        named = [label for _, label, _ in pick.labels if not isinstance(label, str) and label[0] < EACH]
        alone = before[-1:] != [] and before[-1].kind == "player" and before[-1].tokens[0].lower in ("your", "my")
        yield bool(named) and alone and not any("BOTH" in each.cues for each in sketch.near(piece, 2))
