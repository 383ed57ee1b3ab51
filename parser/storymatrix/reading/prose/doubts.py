"""What no weight may settle: words that make an amount inexact, and facts that only the user can know.

Each check lists what is safe. Anything else is a doubt, which offers the rival readings where it can.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import takewhile

from spacy.lang.en.stop_words import STOP_WORDS

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import EACH, union
from storymatrix.reading.prose.claims import first_listed
from storymatrix.reading.prose.clauses import clause
from storymatrix.reading.prose.leftovers import passed_over
from storymatrix.reading.prose.menus import afterword, asserted, timing_words, told
from storymatrix.reading.prose.outcomes import PAYING, Payoff, Table, settle
from storymatrix.reading.prose.qualifiers import qualifiers
from storymatrix.reading.prose.search import Pick
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.subjects import Subjects
from storymatrix.reading.prose.tree import Shape
from storymatrix.reading.prose.verdict import unused_amounts
from storymatrix.reading.prose.worths import numbers_in_range
from storymatrix.reading.text.amounts import TIMES

_DIRECTED = frozenset(("GAIN", "LOSE", "PAY", "PAYOFF"))
_VERBS = _DIRECTED | {"GET", "HARM", "RISE", "FALL"}
_SURE_ORDER = 1.7  # the least cost of any other order of moves


@dataclass(frozen=True)
class Doubt:
    reason: str  # a key of messages.DOUBTS
    first: Piece
    last: Piece
    choices: tuple[tuple[str, Shape], ...] = ()


def doubts(candidate: Candidate) -> Iterator[Doubt]:
    sketch = candidate.proposal.subjects.sketch
    picks = [pick for pick, _ in candidate.path.picks if pick.sense.role != "odds"]
    yield from (Doubt(*each) for each in qualifiers(candidate))
    yield from _open_ranges(sketch, candidate.proposal.choices.ranges)
    plain = [pick.claim.piece for pick in picks if pick.sense.role == "payoff" and pick.sense.value]
    things = any(piece.tokens[0].kind == "NUM" and _is_plural(sketch.near(piece, 1)) for piece in plain)
    periods = {
        each.words
        for piece in plain
        for each in sketch.near(piece, 2)[1:]
        if each.words in TIMES and sketch.pieces[each.at - 1].words in ("a", "an", "per")
    }
    if (
        candidate.unit is None
        or len(periods) > 1
        or (things and any(piece.tokens[0].kind.endswith("money") for piece in plain))
    ):
        yield Doubt("unit", picks[0].claim.piece, picks[-1].claim.piece)
    if candidate.table.total is not None and (
        extra := next((pick for pick in picks if pick.sense.role == "also"), None)
    ):
        yield Doubt("amount", extra.claim.piece, extra.claim.piece)  # it may or may not pass to the other player
    if candidate.is_whole:
        yield from (Doubt(reason, piece, piece) for reason, piece in passed_over(candidate))
        yield from _stated_sum(sketch, candidate, picks)
        yield from _pronouns(candidate, picks)
        yield from _footings(sketch, candidate, picks)
        yield from _direction(sketch, candidate, picks)
        yield from _completion(sketch, candidate, picks)
        yield from _order(sketch, candidate)


def _is_plural(pieces: Sequence[Piece]) -> bool:
    return any(
        each.tokens[0].lower == f"{each.words}s" and "noun" in each.tokens[0].kind and not each.cues for each in pieces
    )


def _open_ranges(sketch: Sketch, ranges: Sequence[Piece]) -> Iterator[Doubt]:
    for piece in ranges:
        around = [
            *piece.tokens,
            *(token for each in (*sketch.near(piece, -8), *sketch.near(piece, 4)) for token in each.tokens),
        ]
        words, cues = {token.lower for token in piece.tokens}, {cue for token in around for cue in token.cues}
        listed = "." in words or sum(bool(token.amount) for token in piece.tokens) > 2
        plural = any(
            each.tokens[0].lower != each.words and "noun" in each.tokens[0].kind for each in sketch.near(piece, 1)
        )
        counted = ("and" not in words or plural) and len(numbers_in_range(piece)) > 2 and "UNCOUNTED" not in cues
        if (not listed and not counted and "WHOLE" not in cues) or ({"EXCEPT", "ODD", "EVEN"} & cues and not listed):
            yield Doubt("open-range", piece, piece)


def _verb(sketch: Sketch, piece: Piece) -> Piece | None:
    before = sketch.pieces[max(0, piece.at - 25) : piece.at][::-1]
    return next((each for each in before if not each.kind and _VERBS & set(each.cues)), None)


def _stated_sum(sketch: Sketch, candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    """A game that is said to be zero-sum must be, and a constant sum must be known."""
    table = candidate.table
    asserted = [
        piece
        for piece in sketch.pieces
        if sketch.sentence(piece)[-1].lower != "?" and not {"NOT", "if", "whether"} & set(sketch.left(piece, 6))
    ]
    said = any(
        {"STRICT", "CONSTANT"} & set(piece.cues) for piece in asserted[: len(told(sketch)) + len(afterword(sketch)) + 8]
    )
    whole = any(
        claim.piece.tokens[0].stem == "100" and claim.piece.tokens[0].kind == "NUM%"
        for claim in unused_amounts(candidate)
    )
    sums = [sum(filter(None, cell), Fraction(0)) for cell in table.values]
    if (
        (said or (whole and sums.count(Fraction(100)) > 1))
        and len(set(sums)) > 1
        and "SAMEPAY" not in sketch.story.cues
    ):
        odd = min(range(len(sums)), key=lambda bit: (sums[bit] in (0, 100), sums.count(sums[bit])))
        pieces = [pick.claim.piece for pick, cover in candidate.path.picks if union(cover) >> odd & 1]
        yield Doubt("unbalanced", pieces[0], pieces[-1])
    shares = (
        any(rule.unit == "%" for rule in table.rules)
        or table.total == 1
        or any(token.stem == "100" for token in sketch.story.tokens)
        or bool(sketch.story.cues & {"ODDS", "PERCENT"})
    )
    if (table.total == 0 and "CONSTANT" in sketch.story.cues and "STRICT" not in sketch.story.cues) or (
        table.total and not shares
    ):
        yield Doubt("total", picks[0].claim.piece, picks[0].claim.piece)


def _pronouns(candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    """Like "If Ace cuts and Best holds, it gains 8" and "one of them gets 8"."""
    subjects = candidate.proposal.subjects
    names = [set(mentions[0].stems) for mentions in subjects.cast.mentions]
    for piece in (piece for piece in told(subjects.sketch) if piece in subjects.cast.player):
        if sum(set(piece.stems) < name for name in names) > 1:  # "Carter", of Carter Homes and Carter Lettings
            yield Doubt("ambiguous", piece, piece)
    gendered = [piece for piece in told(subjects.sketch) if piece.pointer in ("HE", "SHE")]
    if len({piece.pointer for piece in gendered}) == 2 and len(names) == 2 and not subjects.gendered:
        anchored = {piece.sentence for piece in subjects.cast.player} & {piece.sentence for piece in gendered}
        yield from [] if anchored else [Doubt("ambiguous", gendered[0], gendered[0])]
    for pick in (pick for pick in picks if pick.sense.payee != EACH and pick.sense.value):
        left = subjects.sketch.near(pick.claim.piece, -30)
        subject = next((each for each in left[:5] if each.pointer), None)
        if not subject or subject.pointer == "P" or subjects.referent(subject) is not None:
            continue
        earlier = [each for each in left[left.index(subject) + 1 :] if each.pointer]
        choosers = {subjects.cast.player.get(each) for each in earlier[:2]}
        alone = not any(each.pointer for each in subjects.sketch.near(pick.claim.piece, 5))
        if (
            subject.tokens[0].lower in ("it", "he", "she")
            and subjects.sketch.right(subject, 1) != ["be"]
            and choosers == {0, 1}
            and len(earlier) == 2
            and alone
            and subjects.sketch.left(subject, 1) == [","]
        ):
            yield Doubt("ambiguous", subject, subject)
        start = next((each for each in left[:7] if each.words == "one"), None)
        if (
            start
            and subjects.sketch.right(start, 1) == ["of"]
            and not {"M", "T", ","} & set(subjects.sketch.between(start, pick.claim.piece))
        ):
            yield Doubt("ambiguous", start, pick.claim.piece)


def _footings(sketch: Sketch, candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    """A change ("falls by 20", "unchanged") that was read as a payoff, beside a level ("earns 50")."""
    if candidate.table.total is not None:
        return
    changes, levels = [], []
    for piece in (pick.claim.piece for pick in picks if pick.sense.role in PAYING):
        verb, link = _verb(sketch, piece), sketch.left(piece, 1)
        moves = verb is not None and bool({"RISE", "FALL"} & set(verb.cues))
        if "UNCHANGED" in piece.cues or (moves and link == ["by"]):
            changes.append(piece)
        elif (
            piece.tokens[0].amount
            and verb
            and (any("LEVEL" in each.cues for each in sketch.near(piece, -5)) or (moves and link == ["to"]))
        ):
            levels.append(piece)
    if changes and levels:
        yield Doubt("footing", changes[0], changes[0])


def _measure(sketch: Sketch, piece: Piece) -> str:
    """What an amount counts, or "" if that is money, a share, points or nothing at all."""
    amount, after = piece.tokens[0].amount, sketch.near(piece, 3)
    if not amount or (amount.unit and amount.unit not in TIMES):
        return ""
    if amount.unit:
        return "time"
    kinds = [each.tokens[0].kind for each in takewhile(lambda each: each.symbol == "w" and not each.kind, after[:2])]
    if not any("noun" in kind for kind in kinds) or after[0].tokens[0].lower in STOP_WORDS:
        verb = _verb(sketch, piece)
        return (
            verb.words
            if verb and "TALLY" in verb.cues and not any("GOOD" in token.cues for token in sketch.story.tokens)
            else ""
        )
    qualified = [each.symbol for each in after[1:2]] == ["on"]
    return (
        ""
        if any({"GOOD", "PAYOFF", "GAIN"} & set(each.cues) for each in after[:2]) and not qualified
        else after[0].words
    )


def _describes_amounts(sketch: Sketch, piece: Piece) -> bool:
    """Like "Losses (Ann, Bob):" or "The figures are goals conceded", but not "one's gain is the other's loss"."""
    words = {token.lemma for token in sketch.sentence(piece)}
    return (piece.tokens[0].opens or bool(words & {"figure", "number", "entry"})) and not words & {"gain", "win"}


def _direction(sketch: Sketch, candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    paying = [
        pick for pick in picks if pick.sense.role == "payoff" and pick.sense.value and pick.claim.piece.tokens[0].amount
    ]
    signs = {pick.sense.factor > 0 for pick in paying}
    if not paying or any(pick.claim.piece.tokens[0].kind[3:4] in ("+", "-") for pick in paying):
        return
    cues = {cue for piece in told(sketch) for cue in piece.cues}
    verbs = [verb for pick in paying if (verb := _verb(sketch, pick.claim.piece))]
    directed = any(_DIRECTED & set(verb.cues) or verb.words == "worth" for verb in verbs)
    passed = (
        any({"from", "to"} & clause(sketch, pick.claim.piece, {}).parties.keys() for pick in paying)
        and candidate.table.total == 0
    )
    said = (
        "MORE" in sketch.story.cues
        or "PAYOFF" in cues
        or passed
        or {"GAIN", "LOSE"} <= {cue for piece in afterword(sketch) for cue in piece.cues}
    )
    odd = next((pick.claim.piece for pick in paying if _measure(sketch, pick.claim.piece)), None)
    if signs == {False}:
        safe = bool(cues & {"HARM", "LOSE", "PAY", "FALL"} or "FEWER" in sketch.story.cues)
    elif signs == {True}:
        losses = [piece for piece in told(sketch) if "LOSE" in piece.cues and piece.words != "down"]
        headed = not any(verb.sentence == pick.claim.piece.sentence for pick in paying for verb in verbs) and any(
            _describes_amounts(sketch, piece) for piece in losses
        )
        harmed = (any("HARM" in verb.cues for verb in verbs) and not directed) or headed
        safe = (
            ("FEWER" not in sketch.story.cues or "MORE" in sketch.story.cues or bool(candidate.table.total))
            and not harmed
            and (not odd or directed or said)
        )
    else:
        safe = directed or bool(cues & {"RISE", "FALL", "LOSE", "GAIN", "PAY"})
    if not safe:
        piece = odd or paying[0].claim.piece
        rules = candidate.table.rules
        shapes = [
            [replace(rule, factor=abs(rule.factor) * sign) if rule.role == "payoff" else rule for rule in rules]
            for sign in (1, -1)
        ]
        kind = "pairs" if candidate.table.total is None else "share" if candidate.table.total else "zero"
        choices = tuple(
            (label, replace(candidate.shape, table=settle(candidate.table.board, each, kind)))
            for label, each in zip(("More is better", "Less is better"), shapes, strict=True)
        )
        yield Doubt(
            "direction", piece, next((each for each in sketch.near(piece, 1) if each.symbol == "w"), piece), choices
        )


def _is_transfer(sketch: Sketch, piece: Piece) -> bool | None:
    """Whether it passes between the players; False if it passes to or from someone else; None if that is not said."""
    own = clause(sketch, piece, {})
    after = [each.symbol for each in sketch.near(piece, 4)]
    if not own.verb:
        return None
    if (
        {"LOSER", "WINNER"} <= {each.pointer for each in own.parties.values()}
        or "from" in own.parties
        or (
            sketch.near(own.verb, -1)[:1]
            and sketch.near(own.verb, -1)[0].symbol != "w"
            and "PAY" in own.verb.cues
            and "subject" in own.parties
            and {"object", "to"} & own.parties.keys()
        )
    ):
        return True
    payer = sketch.near(own.verb, -2)
    by_another = "PAY" in own.verb.cues and "object" in own.parties and [each.symbol for each in payer] == ["w", "the"]
    to_another = ("PAY" in own.verb.cues and after[:2] == ["to", "the"]) or after[:2] == ["from", "the"]
    return False if by_another or to_another or "PENALTY" in own.verb.cues else None


def _completion(sketch: Sketch, candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    """One player's payoff was taken for the other's loss, though the story hints that it is not."""
    table, cues = candidate.table, sketch.story.cues
    if table.total is None or table.total:
        return
    transfers = [_is_transfer(sketch, pick.claim.piece) for pick in picks]
    said = ("ZEROSUM" in cues or True in transfers) and "SAMEPAY" not in cues
    unsure = candidate.proposal.sums["zero"] > 0.5
    if said or not (cues & {"SAMEPAY", "SYMMETRIC"} or False in transfers or unsure):
        return
    stated = settle(table.board, table.rules, "pairs")
    choices = [("One player's gain is the other's loss", table)]
    choices += [
        ("A player of whom nothing is said gets 0", _filled(stated, Fraction(0))),
        ("Both players get the same", _filled(stated, Fraction(1))),
    ]
    piece = picks[transfers.index(False) if False in transfers else 0].claim.piece
    yield Doubt("sum", piece, piece, tuple((label, replace(candidate.shape, table=each)) for label, each in choices))


def _filled(table: Table, factor: Fraction) -> Table:
    cells = [
        [own if own.rules else Payoff((other.value or 0) * factor) for own, other in (cell, cell[::-1])]
        for cell in table.cells
    ]
    return replace(table, cells=cells)


def _hint(sketch: Sketch, at_once: bool) -> Piece | None:
    """Words by which one player may come to see the other's choice."""
    for piece in (piece for piece in asserted(sketch) if not piece.kind):
        leads = (
            piece.words == "first"
            and sketch.right(piece, 1) in (["."], [","], ["and"])
            and "LISTED" not in piece.cues
            and any("verb" in each.tokens[0].kind for each in sketch.near(piece, -2))
        )
        if not leads and not {"INTURN", "SIGHT"} & set(piece.cues):
            continue
        sentence = [*sketch.near(piece, -40), *sketch.near(piece, 40)]
        names = [each for each in sentence if each.kind == "player"]
        together = any(sketch.right(each, 2) == ["and", "P"] for each in names)
        aside = together or any(
            each.symbol in ("NOT", "X", "without") or {"BOTH", "ATONCE"} & set(each.cues) for each in sentence
        )
        listing = at_once and any(each.kind == "option" for each in sentence)
        if (
            len({each.stems for each in names}) > (0 if leads or "INTURN" in piece.cues else 1)
            and not aside
            and not listing
        ):
            return piece
    return None


def _waits(subjects: Subjects, piece: Piece) -> int | None:
    """The player who is said here to move second, only after the other, or in sight of the other's choice."""
    sketch, players = subjects.sketch, subjects.cast.player
    names = [players[each] for each in sketch.near(piece, -30) if each in players]
    subject = next((players[each] for each in sketch.near(piece, -2) if each in players), None)
    seen = next((players[each] for each in sketch.near(piece, 2) if each in players), subject)
    if piece.words == "first" and "INTURN" in piece.cues and subject is not None:
        return 1 - subject
    if piece.words == "before" and names and seen != names[0] and sketch.right(piece, 1) == ["P"]:
        return seen
    if "SEE" in piece.cues and seen != subject and piece.words not in ("tell", "inform"):
        return subject
    later = (piece.words == "after" and sketch.left(piece, 1) == ["only"]) or (
        piece.words == "second" and "INTURN" in piece.cues
    )
    return names[0] if later and names else None


def _ends_early(pick: Pick) -> bool:
    """Whether it hangs on one move alone, after which the other player may never come to choose."""
    return [not isinstance(label, str) and label[0] < EACH for _, label, _ in pick.labels] == [True]


def _unordered_pair(candidate: Candidate) -> Piece | None:
    """A payoff such as (0, 10), where nothing says whether the first named or the first mover comes first."""
    subjects = candidate.proposal.subjects
    pairs = (
        pick.claim.piece
        for pick, _ in candidate.path.picks
        if subjects.sketch.right(pick.claim.piece, 3) == [",", "X", ")"]
    )
    return next(pairs, None) if first_listed(subjects) is None else None


def _order(sketch: Sketch, candidate: Candidate) -> Iterator[Doubt]:
    order, table = candidate.proposal.order, candidate.table
    early = next((pick.claim.piece for pick, _ in candidate.path.picks if _ends_early(pick)), None)
    close = (sorted(order.costs.values())[1] < _SURE_ORDER and not (early and order.kind == "seq")) or order.doubt > 0.3
    timing = timing_words(sketch)
    at_once = next((piece for piece in timing if "ATONCE" in piece.cues and "NOT" not in sketch.left(piece, 2)), None)
    unseen = next(
        (piece for piece in timing if "SEE" in piece.cues and {"NOT", "without", "no"} & set(sketch.left(piece, 3))),
        None,
    )
    unseen = unseen or next((piece for piece in timing if "UNSEEN" in piece.cues), None)
    partly = next(
        (
            piece
            for piece in timing
            if "SEE" in piece.cues and [each.words for each in sketch.near(piece, 1)] in (["whether"], ["only"])
        ),
        None,
    )
    if order.kind == "seq" and (
        clash := at_once or unseen or (partly if len(table.board.menus[0].options) > 2 else None)
    ):
        yield Doubt("unread", clash, clash)
    asked = sketch.pieces[len(told(sketch)) + len(afterword(sketch)) :][:14]
    tree = next(
        (piece for piece in asked if "TREE" in piece.cues and not {"if", "NOT"} & {each.symbol for each in asked}), None
    )
    hint = (
        _hint(sketch, bool(at_once or unseen)) or (None if at_once or unseen else tree) if order.kind == "sim" else None
    )
    close = close and (any(piece.words != "after" for piece in timing) or order.kind != "sim")
    if order.kind != "sim":
        close = close and not any("SEE" in piece.cues for piece in timing if order.kind == "seq" and order.doubt <= 0.3)
        hint = next((piece for piece in timing if _waits(candidate.proposal.subjects, piece) == order.leader), None)
    if order.kind != "sim" and order.leader == 1 and (pair := _unordered_pair(candidate)):
        yield Doubt("ambiguous", pair, pair)
    first = any({"first", "leader", "begin", "start"} & {piece.words} or "SEE" in piece.cues for piece in told(sketch))
    shared = (
        table.board.menus[0].options == table.board.menus[-1].options
        and EACH in [*candidate.proposal.subjects.owners.values()][:1]
    )
    close = close or (order.kind != "sim" and shared and not first)
    if order.kind == "blind" and early:
        yield Doubt("unread", early, early)
    if (close or hint) and table.board.is_grid:
        piece = hint or next(iter(timing_words(sketch)), sketch.pieces[0])
        choices = [("They choose at the same time", replace(candidate.shape, order="sim"))]
        choices += [
            (f"{{{player}}} chooses first, and the other sees that choice", Shape(table.led_by(player), "seq"))
            for player in (0, 1)
        ]
        yield Doubt("order", piece, piece, tuple(choices))
