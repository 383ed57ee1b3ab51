"""Facts that only the user can know: whether more is better, what the other player gets, and who moves first.

Each check lists what is safe. Anything else is a doubt, which offers the rival readings as choices.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from spacy.lang.en.stop_words import STOP_WORDS

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import EACH
from storymatrix.reading.prose.claims import first_listed
from storymatrix.reading.prose.outcomes import Payoff, Table, settle
from storymatrix.reading.prose.qualifiers import Doubt
from storymatrix.reading.prose.search import Pick
from storymatrix.reading.prose.sections import afterword, asserted, timing_words, told
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.tree import Shape
from storymatrix.reading.text.amounts import TIMES

_DIRECTED = frozenset(("GAIN", "LOSE", "PAY", "PAYOFF"))
_SURE_ORDER = 1.7  # the least cost of any other order of moves
_REPLY = "if[^.X]* M , P( CHOOSE| OFFER|$)"  # "If he stays, she chooses Fight or Yield."
_TOO_LATE = r"((?!\b(and|then|before)\b|[,;]).)*\b(after|afterwards|later|once|over|end)\b"  # "sees it afterwards"


def questions(candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    yield from _direction(candidate.sketch, candidate, picks)
    yield from _completion(candidate.sketch, candidate, picks)
    yield from _order(candidate.sketch, candidate)


def _is_unusual(sketch: Sketch, piece: Piece) -> bool:
    """Whether an amount counts something other than money, a share or points."""
    amount, after, verb = piece.head.amount, sketch.near(piece, 2), sketch.verb(piece)
    if not amount or amount.unit:
        return bool(amount and amount.unit in TIMES)
    kinds = [each.head.kind for each in takewhile(lambda each: each.symbol == "w" and not each.kind, after)]
    if not any("noun" in kind for kind in kinds) or after[0].head.lower in STOP_WORDS:
        return bool(verb and "TALLY" in verb.cues and "GOOD" not in sketch.story.cues)
    return not any({"GOOD", "PAYOFF", "GAIN"} & set(each.cues) for each in after) or after[-1].symbol == "on"


def _is_directed(candidate: Candidate, amounts: Sequence[Piece], signs: set[bool]) -> bool:
    """Whether the story's words bear out the signs that the amounts were given."""
    sketch, table = candidate.sketch, candidate.table
    cues, verbs = {cue for piece in told(sketch) for cue in piece.cues}, [*filter(None, map(sketch.verb, amounts))]
    directed = any(_DIRECTED & set(verb.cues) or verb.words == "worth" for verb in verbs) or "YIELD" in cues
    fewer = "FEWER" in sketch.story.cues and "MORE" not in sketch.story.cues and not table.total
    unusual = any(_is_unusual(sketch, piece) for piece in amounts)
    if signs == {False}:
        return bool(cues & {"HARM", "LOSE", "PAY", "FALL", "PENALTY"} or fewer) and not cues >= {"FEWER", "MORE"}
    if signs != {True}:
        return directed or (bool(cues & {"RISE", "FALL", "LOSE", "GAIN", "PAY"}) and not fewer)
    passed = table.total == 0 and any(_is_transfer(sketch, piece) for piece in amounts)
    explained = {"GAIN", "LOSE"} <= {cue for piece in afterword(sketch) for cue in piece.cues}
    said = "MORE" in sketch.story.cues or "PAYOFF" in cues or passed or explained or bool(table.total)
    harmed = any("HARM" in verb.cues for verb in verbs) and not directed
    noted = any(each.has("HARM", "LOSE") and each.head.shape != "Xx" for each in candidate.notes)  # "Losses:"
    harmed = harmed or (noted and table.total is None and not any("GAIN" in verb.cues for verb in verbs))
    return not fewer and not harmed and (not unusual or directed or said)


def _direction(sketch: Sketch, candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    table, paying = candidate.table, [pick for pick in picks if pick.sense.role == "payoff" and pick.sense.value]
    gains = {pick.piece: pick.sense.factor > 0 for pick in paying if pick.piece.head.amount}
    signed = any(piece.head.kind[3:4] in ("+", "-") for piece in gains)
    if not gains or signed or _is_directed(candidate, [*gains], {*gains.values()}):
        return
    kind, choices = "pairs" if table.total is None else "share" if table.total else "zero", []
    for label, sign in (("More is better", 1), ("Less is better", -1)):
        rules = [replace(one, factor=abs(one.factor) * sign) if one.role == "payoff" else one for one in table.rules]
        choices.append((label, replace(candidate.shape, table=settle(table.board, rules, kind))))
    piece = max(gains, key=lambda piece: _is_unusual(sketch, piece))
    noun = next((each for each in sketch.near(piece, 1) if each.symbol == "w"), piece)
    yield Doubt("direction", piece, noun, tuple(choices))


def _is_transfer(sketch: Sketch, piece: Piece) -> bool | None:
    """Whether it passes between the players; False if it passes to or from someone else; None if that is not said."""
    before, after = (
        " ".join("P" if each.pointer else each.symbol for each in row if each.symbol not in ("w", "the", "a", "will"))
        for row in (sketch.near(piece, -9)[::-1], sketch.near(piece, 6))
    )
    if re.search(r"P( then| GET to| must)? (PAY|GET)( to)? P$", before) or re.match(r"(of |in )?(from|to) P", after):
        return True
    verb = sketch.verb(piece)
    outsider = before.endswith("PAY P") or re.match("from" + "|to" * before.endswith("PAY"), after)
    return False if outsider or (verb and "PENALTY" in verb.cues) else None


def _completion(sketch: Sketch, candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    """One player's payoff was taken for the other's loss, though the story hints that it is not."""
    table, cues = candidate.table, sketch.story.cues
    if table.total is None or table.total:
        return
    transfers = [_is_transfer(sketch, pick.piece) for pick in picks]
    said = ("ZEROSUM" in cues or True in transfers) and "SAMEPAY" not in cues
    unsure = candidate.proposal.sums["zero"] > 0.5
    for piece in (each for each in candidate.notes if each.symbol == "PAY" and "verb" in each.head.kind):
        parties = {each.pointer for each in (*sketch.near(piece, -9), *sketch.near(piece, 9))}  # "The bank pays all."
        unsure = unsure or (parties <= {"", "BOTH", "WINNER"} and "PAYOFF" not in piece.cues)
    if said or not (cues & {"SAMEPAY", "SYMMETRIC"} or False in transfers or unsure):
        return
    stated = settle(table.board, table.rules, "pairs")
    choices = [
        ("One player's gain is the other's loss", table),
        ("A player of whom nothing is said gets 0", _filled(stated, Fraction(0))),
        ("Both players get the same", _filled(stated, Fraction(1))),
    ]
    piece = picks[transfers.index(False) if False in transfers else 0].piece
    yield Doubt("sum", piece, piece, tuple((label, replace(candidate.shape, table=each)) for label, each in choices))


def _filled(table: Table, factor: Fraction) -> Table:
    cells = [
        [own if own.rules else Payoff((other.value or 0) * factor) for own, other in (cell, cell[::-1])]
        for cell in table.cells
    ]
    return replace(table, cells=cells)


def _hint(candidate: Candidate, at_once: bool) -> Piece | None:
    """Words by which one player may come to see the other's choice."""
    sketch = candidate.sketch
    for piece in (piece for piece in asserted(sketch) if not piece.kind):
        noted, before = piece in candidate.notes and piece.head.lower != "known", sketch.near(piece, -3)
        listed = "LISTED" in piece.cues or any(each.symbol == "be" for each in before)
        acts = any("verb" in each.head.kind for each in before[:2])
        leads = piece.words == "first" and sketch.right(piece, 1) in (["."], [","], ["and"]) and acts and not listed
        following = {each.pointer for each in sketch.near(piece, 2)}
        dating = piece.words in ("before", "after") and not following & {"P", "HE", "SHE", "other"}
        dating = dating or sketch.left(piece, 2) == ["M", "or"] or sketch.right(piece, 1) == ["M"]
        if not leads and (dating or not (piece.has("INTURN", "SIGHT") or (noted and piece.has("SEE")))):
            continue
        sentence = [*sketch.near(piece, -40), *sketch.near(piece, 40)]
        names = [each for each in sentence if each.kind == "player"]
        aside = any(each.symbol in ("NOT", "X", "without") or each.has("BOTH", "ATONCE") for each in sentence)
        aside = aside or any(sketch.right(each, 2) == ["and", "P"] for each in names)
        listing = at_once and any(each.kind == "option" for each in sentence)
        alone = leads or "INTURN" in piece.cues or (noted and sketch.right(piece, 1) != ["of"])
        if len({each.stems for each in names}) > (0 if alone else 1) and not aside and not listing:
            return piece
    return None


def _waits(candidate: Candidate, piece: Piece) -> int | None:
    """The player who is said here to move second, only after the other, or in sight of the other's choice."""
    sketch, subjects, players = candidate.sketch, candidate.subjects, candidate.subjects.cast.player
    names, subject = subjects.named(piece, -30), next(iter(subjects.named(piece, -2)), None)
    seen = next(iter(subjects.named(piece, 2)), subject)
    if piece.words == "first" and "INTURN" in piece.cues and subject is not None:
        return 1 - subject
    if piece.words == "first" and len(set(names)) == 1 and sketch.right(piece, 1) == [";"]:
        return 1 - names[0]
    ahead = (each for each in sketch.near(piece, 5) if each in players)
    shown = next((each for each in ahead if sketch.left(each, 1) == ["what"] or sketch.right(each, 1) == ["be"]), None)
    if shown and piece.has("SEE", "SIGHT") and not piece.has("LATER"):  # "what Ann did", "Ann's move"
        return 1 - players[shown]
    if piece.words == "before" and piece.head.opens and {"CHOOSE"} & set(sketch.right(piece, 2)):
        return seen
    if piece.words == "before" and names and seen != names[0] and sketch.right(piece, 1) == ["P"]:
        return seen
    if "SEE" in piece.cues and seen != subject and piece.words not in ("tell", "inform"):
        return subject
    second = piece.words in ("second", "follower") and "INTURN" in piece.cues
    if second or (piece.words == "after" and sketch.left(piece, 1) == ["only"]):
        return names[0] if names else None
    follows = any(each.has("SEE", "LATER") for each in (piece, *sketch.near(piece, -3)))
    leads = piece.has("INTURN", "SIGHT") and not follows and piece in candidate.notes
    return next((1 - first for first in (*names[::-1], *subjects.named(piece, 30)) if leads), None)


def _contradiction(sketch: Sketch, candidate: Candidate, early: bool) -> Piece | None:
    """Words by which a move is not seen, though the reading takes it to be; or the reverse."""
    said = [piece for piece in asserted(sketch) if not piece.kind]
    denied = {piece for piece in said if any(each.negated for each in sketch.near(piece, -4))}
    seeing = [piece for piece in said if "SEE" in piece.cues]
    at_once = [piece for piece in said if "ATONCE" in piece.cues and piece not in denied and not early]
    unseen = [piece for piece in seeing if piece in denied or "UNSEEN" in piece.cues]
    unseen += [piece for piece in said if piece.words == "whether" and sketch.left(piece, 2) == ["BUT", "NOT"]]
    if candidate.shape.order != "seq":
        return next(iter(at_once), None) if seeing and not unseen and candidate.shape.order == "blind" else None
    partly = [piece for piece in seeing if any(each.words in ("whether", "only") for each in sketch.near(piece, 1))]
    clauses = {piece: " ".join(each.words for each in sketch.near(piece, 9)) for piece in seeing}
    unseen += [piece for piece in seeing if re.match(_TOO_LATE, clauses[piece])]
    opening = {pick.piece.sentence for pick in candidate.picks if len(pick.labels) == 1 and early}
    unseen += [piece for piece in said if piece.words == "whichever" and piece.sentence in opening]  # play goes on
    return next(iter(at_once + unseen + partly * (len(candidate.table.board.menus[0].options) > 2)), None)


def _order(sketch: Sketch, candidate: Candidate) -> Iterator[Doubt]:
    order, table, subjects = candidate.proposal.order, candidate.table, candidate.subjects
    early, timing = len(candidate.shape.leaves) < table.board.size, timing_words(sketch)
    close = sorted(order.costs.values())[1] < _SURE_ORDER
    founders = [each.piece for each in candidate.choices.mentions if each.founds]
    offered = (each for each in founders if re.search(_REPLY, " ".join(sketch.left(each, 8))))
    reply = next((each for each in offered if "X" not in sketch.right(each, 4)), None)
    if clash := _contradiction(sketch, candidate, early):
        yield Doubt("unread", clash, clash)
    if order.kind == "sim":
        told_so = any("ATONCE" in piece.cues or "NOT" in sketch.left(piece, 3) for piece in timing)
        asked = sketch.pieces[len(told(sketch)) + len(afterword(sketch)) :][:14]
        plain = not told_so and not {"if", "NOT"} & {each.symbol for each in asked}
        tree = next((piece for piece in asked if "TREE" in piece.cues and plain), None)
        hint, close = _hint(candidate, told_so) or reply or tree, close and bool(timing)
    else:
        words = (piece for piece in asserted(sketch) if not piece.kind)
        hint = next((piece for piece in words if _waits(candidate, piece) == order.leader), None)
        others = {each.sentence for each in sketch.pieces if each.pointer and subjects.referent(each) != order.leader}
        seen = order.kind == "seq" and any("SEE" in piece.cues and piece.sentence in others for piece in timing)
        shared = EACH in [*subjects.owners.values()][:1] and not any(piece.words == "first" for piece in timing)
        close = order.doubt > 0.3 or ((close or shared or not timing) and not (early or seen or reply))
        pairs = (pick.piece for pick in candidate.picks if sketch.right(pick.piece, 3) == [",", "X", ")"])
        if order.leader == 1 and first_listed(subjects) is None and (pair := next(pairs, None)):
            yield Doubt("ambiguous", pair, pair)  # is the first named or the first mover listed first?
    if (close or hint) and table.board.is_grid:
        piece = hint or next(iter(timing), sketch.pieces[0])
        choices = [("They choose at the same time", replace(candidate.shape, order="sim"))]
        choices += [
            (f"{{{player}}} chooses first, and the other sees that choice", Shape(table.led_by(player), "seq"))
            for player in (0, 1)
        ]
        yield Doubt("order", piece, piece, tuple(choices))
