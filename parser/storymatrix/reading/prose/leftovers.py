"""What a reading leaves unexplained: numbers, conditions and options that it found and did not use."""

import re
from collections.abc import Iterator

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.claims import Claim
from storymatrix.reading.prose.meanings import UNKNOWN
from storymatrix.reading.prose.options import Governor
from storymatrix.reading.prose.sections import asserted, told
from storymatrix.reading.prose.sketch import Piece

SHOWN = {"SUM": "+", "PLUS": "+", "MINUS": "-", "DIFFERENCE": "-", "TIMES": "*", "PRODUCT": "*", "SQUARE": "^"}
_SPENT = ("loses", "pays", "priced", "charged")


def unused_amounts(candidate: Candidate) -> list[Claim]:
    """Those in the story proper, the likeliest to be a payoff first."""
    used, end = {pick.piece for pick in candidate.picks}, len(told(candidate.sketch))
    claims = [
        each for each in candidate.proposal.claims if each.piece not in used and (each.piece.at < end or each.senses)
    ]
    return sorted(claims, key=lambda claim: claim.senses[0].cost - claim.idle if claim.senses else 99)


def unused_outlays(candidate: Candidate) -> Iterator[Piece]:
    """Costs, odds and bids that no payoff takes account of, and that are not said to be allowed for."""
    sketch, kinds = candidate.sketch, {pick.piece.head.kind for pick in candidate.picks}
    story, stated = told(sketch), set(asserted(sketch))
    if any("NET" in each.cues and each.words != "after" for each in story):
        return
    for piece in (claim.piece for claim in unused_amounts(candidate) if claim.piece.head.amount):
        before = sketch.near(piece, -3)
        if piece.head.lower != "NUM" and sketch.last_word(piece) != "of":  # "costed four plans", not "a fee of four"
            continue
        spent = any(each.head.lower in _SPENT or each.has("OUTLAY", "PENALTY") for each in before)
        spent = spent and not any("SUM" in each.cues for each in before) and piece.head.kind in {*kinds, "NUM"}
        if piece in stated and (spent or [each.words for each in before[:2]] == ["probability", "with"]):
            yield piece
    ranked = any(re.fullmatch(r"(me|other) [-<>].*", str(label)) for label in candidate.path.labels.values())
    plain = all(rule.role == "payoff" and not isinstance(rule.value, str) for rule in candidate.table.rules)
    if ranked and plain and candidate.table.total is None:
        yield from (piece for piece in story if "OUTLAY" in piece.cues)


def meanings(candidate: Candidate) -> Iterator[tuple[Piece, object]]:
    """Each amount and test that is used, with what it is taken to mean."""
    yield from ((pick.piece, pick.sense.value) for pick in candidate.picks)
    yield from ((each.piece, label) for each, label in candidate.path.labels.items() if each.piece.kind == "test")


def half_understood(candidate: Candidate) -> Iterator[Piece]:
    """Amounts and tests whose meaning is unknown, or lacks one of the numbers in their words."""
    for piece, meaning in meanings(candidate):
        numbers = [abs(token.amount.value) for token in piece.tokens if token.amount and token.lower == "NUM"]
        lacking = isinstance(meaning, str) and "(" in meaning and any(f"({each})" not in meaning for each in numbers)
        guessed = ") is " in str(meaning) and "SAME" in piece.cues and not {"ODD", "EVEN", "PARITY"} & set(piece.cues)
        guessed = guessed or sum(cue in SHOWN and SHOWN[cue] not in str(meaning) for cue in set(piece.cues)) > 1
        rest = piece.tokens[[*piece.words.split(), "and"].index("and") + 1 :]  # "the sum is odd and the bell rings"
        guessed = guessed or (piece.kind == "test" and {(each.shape, each.cues) for each in rest} == {("xx", ())})
        raised = any("^" in each.words for each in (piece, *candidate.sketch.near(piece, 1)))
        guessed = guessed or (raised and str(meaning).count("^") < max(1, piece.words.count("^")))
        if meaning == UNKNOWN or guessed or (lacking and not any(token.shape == "Xx" for token in piece.tokens)):
            yield piece


def unused_conditions(candidate: Candidate) -> list[Governor]:
    """Mentions and tests beside the payoffs that govern none of them, the surest first."""
    linked = candidate.path.labels
    first = min([each.piece.sentence for each in linked] + [pick.piece.sentence for pick in candidate.picks] or [0])
    return [
        each
        for each in sorted(candidate.proposal.governors, key=lambda each: -each.idle)
        if each.idle > 1 and not each.founds and each.piece.sentence >= first
        if each not in linked and (each.piece.sentence, each.label) not in candidate.said
    ]
