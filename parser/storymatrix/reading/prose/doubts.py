"""What no weight may settle: amounts on different footings, open ranges, broken sums and unclear pronouns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import EACH, union
from storymatrix.reading.prose.leftovers import half_understood, unused_amounts, unused_outlays
from storymatrix.reading.prose.outcomes import PAYING
from storymatrix.reading.prose.qualifiers import Doubt, qualifiers
from storymatrix.reading.prose.questions import questions
from storymatrix.reading.prose.search import Pick
from storymatrix.reading.prose.sections import afterword, told
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.worths import numbers_in_range
from storymatrix.reading.text.amounts import TIMES


def doubts(candidate: Candidate) -> Iterator[Doubt]:
    sketch = candidate.sketch
    picks = [pick for pick in candidate.picks if pick.sense.role != "odds"]
    yield from qualifiers(candidate)
    yield from (Doubt("unread", piece, piece) for piece in half_understood(candidate))
    yield from (Doubt("amount", piece, piece) for piece in unused_outlays(candidate))
    yield from _open_ranges(sketch, candidate.proposal.choices.ranges)
    plain = [pick.claim.piece for pick in picks if pick.sense.role == "payoff" and pick.sense.value]
    things = any(piece.tokens[0].kind == "NUM" and _is_plural(sketch.near(piece, 1)) for piece in plain)
    periods = {
        each.words
        for piece in plain
        for each in sketch.near(piece, 2)[1:]
        if each.words in TIMES and sketch.pieces[each.at - 1].words in ("a", "an", "per")
    }
    mixed = len({pick.sense.role == "rank" for pick in picks}) > 1 or len(periods) > 1
    if candidate.unit is None or mixed or (things and any(piece.tokens[0].kind.endswith("money") for piece in plain)):
        yield Doubt("unit", picks[0].claim.piece, picks[-1].claim.piece)
    extra = next((pick for pick in picks if pick.sense.role == "also"), None)
    if extra and candidate.table.total is not None:
        yield Doubt("amount", extra.claim.piece, extra.claim.piece)  # it may or may not pass to the other player
    if candidate.is_whole:
        yield from _idle_players(candidate)
        yield from _stated_sum(sketch, candidate, picks)
        yield from _pronouns(candidate, picks)
        yield from _footings(sketch, candidate, picks)
        yield from questions(candidate, picks)


def _idle_players(candidate: Candidate) -> Iterator[Doubt]:
    """A third player who never moves, one with two lists of options, or players whom no other's choice touches."""
    board, pieces = candidate.table.board, candidate.sketch.pieces
    if board.players == 3 and len({menu.player for menu in board.menus}) < 3:
        yield Doubt("options", pieces[0], pieces[-1])
    paid, options = min(pick.claim.piece.sentence for pick in candidate.picks), candidate.proposal.choices.options
    for menu in board.menus if candidate.shape.order == "sim" else ():
        lists = Counter(options[at].mentions[0].sentence for at in menu.options)
        if sum(count > 1 and sentence < paid for sentence, count in lists.items()) > 1:
            yield Doubt("options", pieces[0], pieces[-1])
    own = [[label[0] for _, label, _ in pick.labels] == [pick.sense.payee] for pick in candidate.picks]
    if all(own) and {pick.sense.payee for pick in candidate.picks} == {0, 1} and candidate.table.total is None:
        yield Doubt("no-game", pieces[0], pieces[-1])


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
        or any(rule.role == "total" for rule in table.rules)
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
    selves = {subjects.cast.player[each]: each for each in subjects.cast.player if each.tokens[0].text in ("I", "me")}
    yield from [Doubt("ambiguous", each, each) for each in selves.values() if len(selves) > 1]
    gendered = [piece for piece in told(subjects.sketch) if piece.pointer in ("HE", "SHE")]
    gendered = [
        piece for piece in gendered if "or" not in (*subjects.sketch.left(piece, 1), *subjects.sketch.right(piece, 1))
    ]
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
        alone = not any(each.pointer for each in subjects.sketch.near(pick.claim.piece, 8))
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
        verb, link = sketch.verb(piece), sketch.left(piece, 1)
        moves = verb is not None and bool({"RISE", "FALL"} & set(verb.cues))
        after = sketch.near(piece, 1)
        if any("CHANGE" in each.cues or each.words == "off" for each in after):
            yield Doubt("footing", piece, after[0])
        elif "UNCHANGED" in piece.cues or (moves and link == ["by"]):
            changes.append(piece)
        elif (
            piece.tokens[0].amount
            and verb
            and (any("LEVEL" in each.cues for each in sketch.near(piece, -5)) or (moves and link == ["to"]))
        ):
            levels.append(piece)
    if changes and levels:
        yield Doubt("footing", changes[0], changes[0])
