"""Words that qualify a payoff in a way that no reading states: a bound, a denial, an outside condition, a proviso."""

from collections.abc import Iterator
from itertools import groupby, takewhile

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import EACH
from storymatrix.reading.prose.menus import asserted
from storymatrix.reading.prose.search import Pick
from storymatrix.reading.prose.sketch import Piece, Sketch

Qualifier = tuple[str, Piece, Piece]  # a reason of messages.py, and the first and last of the words
_BOUNDS = frozenset(("HEDGE", "ATLEAST", "ATMOST", "BOUND"))
_PROVISOS = frozenset(("NOT", "ADJUST", "TWICE", "PENALTY", "OTHERWISE", "PROVISO"))
_CLAUSE_ENDS = frozenset((",", ";", ":", ".", "X", ")", "then"))


def qualifiers(candidate: Candidate) -> Iterator[Qualifier]:
    sketch = candidate.proposal.subjects.sketch
    picks = [pick for pick, _ in candidate.path.picks]
    used = {pick.claim.piece for pick in picks}
    for pick in picks:
        if not isinstance(pick.sense.value, str):
            yield from _inexact(sketch, pick, used | {each.piece for each in candidate.path.labels})
    if all(pick.sense.value == 0 for pick in picks) and picks and not any(each.tokens[0].amount for each in used):
        yield "missing", picks[0].claim.piece, picks[0].claim.piece
    yield from _turned(sketch, candidate)
    if not candidate.table.odds:
        yield from (("amount", pick.claim.piece, pick.claim.piece) for pick in picks if pick.sense.role == "odds")
    paying = {piece.sentence for piece in used}
    listing = {
        candidate.proposal.choices.options[option].mentions[0].sentence for _, option in candidate.table.board.moves
    }
    said = {(each.piece.sentence, label) for each, label in candidate.path.labels.items()}
    explained = used | {
        each.piece
        for each in candidate.proposal.governors
        if each in candidate.path.labels
        or (each.idle and (each.founds or each.exact or (each.piece.sentence, each.label) in said) and each.piece.stems)
    }
    for sentence, pieces in groupby(asserted(sketch), key=lambda piece: piece.sentence):
        row = list(pieces)
        if sentence in paying:
            yield from _denials(sketch, row, {pick.claim.piece for pick in picks if pick.sense.value}, explained)
            yield from _outside_conditions(sketch, row, explained, bool(candidate.table.odds))
        elif row[-1].symbol != "?" and sentence not in listing:
            yield from _provisos(row, candidate)


def _apart(sketch: Sketch, one: Piece, other: Piece) -> int:
    (_, end), (start, _) = sorted((sketch.span(one), sketch.span(other)))
    return start - end


def _inexact(sketch: Sketch, pick: Pick, used: set[Piece]) -> Iterator[Qualifier]:
    """Like "about 5", "5 or more", "30-40%", "$(3)", "12 000" and "40 between them"."""
    piece = pick.claim.piece
    left, right = sketch.near(piece, -3), sketch.near(piece, 3)
    before = [
        each for each in left[: 1 + (sketch.left(piece, 1) == ["of"])] if not each.kind and "PAY" not in each.cues
    ]
    after = [each for each in right[: 1 + (sketch.right(piece, 1) == ["("])] if each.words in ("or", "at")]
    for word in (each for each in (piece, *before, *after) if _BOUNDS & set(each.tokens[0].cues)):
        yield "hedge", min(word, piece, key=lambda each: each.at), max(word, piece, key=lambda each: each.at)
    if not piece.tokens[0].amount:
        return
    for row in (left, right):
        if other := _run_on(sketch, piece, row, used):
            yield "range", *((other, piece) if row is left else (piece, other))
    words = [each.words for each in right]
    if (
        {"PLUS", "MINUS", "TIMES"} & set(piece.cues)
        and piece.tokens[0].amount
        and abs(piece.tokens[0].amount.value) == pick.sense.value
    ):
        yield "hedge", piece, piece
    if words[:1] in (["plus"], ["less"], ["minus"]) and not any(each in used for each in sketch.near(piece, 6)):
        yield "hedge", piece, right[-1]
    if [each.words for each in left[:2]] in (["(", sign] for sign in "$£€₹") and words[:1] == [")"]:
        yield "brackets", left[1], right[0]
    if pick.sense.payee == EACH and abs(pick.sense.factor) == 1 and any("JOINTLY" in each.cues for each in right[:2]):
        yield "unread", piece, right[-1]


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


def _turned(sketch: Sketch, candidate: Candidate) -> Iterator[Qualifier]:
    """An option's word that stands for its opposite: "stops advertising", "the cheated firm"."""
    options = candidate.proposal.choices.options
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
        if ceased or suffered:
            yield "condition", piece, piece


def _denials(sketch: Sketch, row: list[Piece], amounts: set[Piece], explained: set[Piece]) -> Iterator[Qualifier]:
    """A "not" that is no part of an option or a test, just before one of them or an amount."""
    for piece in (
        piece for piece in row if piece not in explained and "DENIAL" in piece.cues and "REGARDLESS" not in piece.cues
    ):
        near = list(takewhile(lambda each: each.symbol not in (",", ";", "and", "BUT", "only"), sketch.near(piece, 4)))
        negated = any(each in amounts or (each in explained and each.kind != "amount") for each in near)
        if negated or ("that" in [each.words for each in near] and row[0].words == "it"):
            yield "unread", piece, near[-1]


def _outside_conditions(sketch: Sketch, row: list[Piece], explained: set[Piece], chance: bool) -> Iterator[Qualifier]:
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
                yield "unread", piece, parts[0][-1]
        elif "SOMETIMES" in piece.cues or (
            piece.words == "probability"
            and sketch.left(piece, 1) == ["with"]
            and not chance
            and any(each.tokens[0].amount and each not in explained for each in sketch.near(piece, 1))
        ):
            yield "unread", piece, piece


def _provisos(row: list[Piece], candidate: Candidate) -> Iterator[Qualifier]:
    """A statement with no payoff of its own that speaks of the payoffs, and denies, limits or alters them."""
    cues = {cue for piece in row if piece.kind != "option" or piece.sure < 0.9 for cue in piece.cues}
    explained = bool(cues & {"NET", "ZEROSUM", "SAMEPAY", "SEE", "ATONCE"} and "DENIAL" not in cues) or "SEE" in cues
    numbered = any(
        piece.kind == "amount" and piece.tokens[0].lower == "NUM" and not piece.tokens[0].opens for piece in row
    )
    charged = numbered and bool(cues & {"PAY", "CHARGE"}) and any(piece.kind == "player" for piece in row)
    symbols = " ".join(piece.symbol if "LIKEWISE" not in piece.cues else "also" for piece in row)
    firm = any(piece in candidate.proposal.choices.taken and piece.tokens[0].lower != "NUM" for piece in row)
    amended = ("P OFFER also" in symbols and not firm) or "P OFFER NOT CHOOSE" in symbols or {"CHANGE", "OFFER"} <= cues
    restated = (
        symbols.startswith("the w be w")
        and "FIGURES" in row[0].cues
        and not cues & {"GAIN", "PAYOFF", "GOOD", "HARM", "LOSE"}
    )
    if (
        amended
        or restated
        or ("PAYOFF" in cues and "P" in symbols and {"before", "last"} & {piece.words for piece in row})
    ):
        yield "unread", row[0], row[-1]
    if not explained and (charged or ("FIGURES" in cues and cues & (_PROVISOS - {"NOT"} | {"DENIAL", "CHARGE"}))):
        yield "unread", row[0], row[-1]
