"""What no weight may settle: amounts on different footings, open ranges, broken sums and unclear pronouns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import EACH, union
from storymatrix.reading.prose.leftovers import half_understood, unused_amounts, unused_outlays
from storymatrix.reading.prose.outcomes import PAYING
from storymatrix.reading.prose.qualifiers import Doubt, qualifiers
from storymatrix.reading.prose.questions import questions
from storymatrix.reading.prose.search import Pick
from storymatrix.reading.prose.sections import afterword, asserted, told
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.subjects import Subjects
from storymatrix.reading.prose.worths import numbers_in_range
from storymatrix.reading.text.amounts import SCALES, TIMES


def doubts(candidate: Candidate) -> Iterator[Doubt]:
    sketch = candidate.sketch
    picks = [pick for pick in candidate.picks if pick.sense.role != "odds"]
    yield from qualifiers(candidate)
    yield from (Doubt("unread", piece, piece) for piece in half_understood(candidate))
    yield from (Doubt("amount", piece, piece) for piece in unused_outlays(candidate))
    yield from _open_ranges(sketch, candidate.choices.ranges)
    if candidate.unit is None or any(_mixed_units(sketch, picks)):
        yield Doubt("unit", picks[0].piece, picks[-1].piece)
    extra = next((pick for pick in picks if pick.sense.role == "also"), None)
    if extra and candidate.table.total is not None:
        yield Doubt("amount", extra.piece, extra.piece)  # it may or may not pass to the other player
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
    paid, options = min(pick.piece.sentence for pick in candidate.picks), candidate.choices.options
    for menu in board.menus if candidate.shape.order == "sim" else ():
        lists = Counter(options[at].mentions[0].sentence for at in menu.options)
        if sum(count > 1 and sentence < paid for sentence, count in lists.items()) > 1:
            yield Doubt("options", pieces[0], pieces[-1])
    own = [[label[0] for _, label, _ in pick.labels] == [pick.sense.payee] for pick in candidate.picks]
    if all(own) and {pick.sense.payee for pick in candidate.picks} == {0, 1} and candidate.table.total is None:
        yield Doubt("no-game", pieces[0], pieces[-1])


def _mixed_units(sketch: Sketch, picks: Sequence[Pick]) -> Iterator[bool]:
    """Ranks beside numbers, things beside money, two periods, or a scale other than the stated one."""
    yield len({pick.sense.role == "rank" for pick in picks}) > 1
    plain = [pick.piece for pick in picks if pick.sense.role == "payoff" and pick.sense.value]
    nouns = [each for piece in plain if piece.head.kind == "NUM" for each in sketch.near(piece, 1) if not each.cues]
    things = any(each.head.lower == f"{each.words}s" and "noun" in each.head.kind for each in nouns)
    yield things and any(piece.head.kind.endswith("money") for piece in plain)
    times = [each for piece in plain for each in sketch.near(piece, 2)[1:] if each.words in TIMES]
    yield len({each.words for each in times if sketch.last_word(each) in ("a", "an", "per")}) > 1
    stated = {each.words.removesuffix("s") for each in asserted(sketch)} & SCALES.keys()
    yield bool(stated and {piece.head.amount.scale for piece in plain if piece.head.amount} - {"", *stated})


def _open_ranges(sketch: Sketch, ranges: Sequence[Piece]) -> Iterator[Doubt]:
    for piece in ranges:
        cues = {cue for each in (piece, *sketch.near(piece, -8), *sketch.near(piece, 4)) for cue in each.cues}
        words = {token.lower for token in piece.tokens}
        listed = "." in words or sum(bool(token.amount) for token in piece.tokens) > 2
        plural = any(each.head.lower != each.words and "noun" in each.head.kind for each in sketch.near(piece, 1))
        counted = ("and" not in words or plural) and len(numbers_in_range(piece)) > 2 and "UNCOUNTED" not in cues
        if not listed and ((not counted and "WHOLE" not in cues) or {"EXCEPT", "ODD", "EVEN"} & cues):
            yield Doubt("open-range", piece, piece)


def _stated_sum(sketch: Sketch, candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    """A game that is said to be zero-sum must be, and a constant sum must be known."""
    table, cues = candidate.table, sketch.story.cues
    stated = [piece for piece in sketch.pieces if sketch.sentence(piece)[-1].lower != "?"]
    stated = [piece for piece in stated if not {"NOT", "if", "whether"} & set(sketch.left(piece, 6))]
    said = any(piece.has("STRICT", "CONSTANT") for piece in stated[: len(told(sketch)) + len(afterword(sketch)) + 8])
    whole = ("100", "NUM%") in {(each.piece.head.stem, each.piece.head.kind) for each in unused_amounts(candidate)}
    sums = [sum(filter(None, cell), Fraction(0)) for cell in table.values]
    if (said or (whole and sums.count(Fraction(100)) > 1)) and len(set(sums)) > 1 and "SAMEPAY" not in cues:
        odd = min(range(len(sums)), key=lambda bit: (sums[bit] in (0, 100), sums.count(sums[bit])))
        pieces = [pick.piece for pick, cover in candidate.path.picks if union(cover) >> odd & 1]
        yield Doubt("unbalanced", pieces[0], pieces[-1])
    known = any(rule.unit == "%" or rule.role == "total" for rule in table.rules) or table.total == 1
    known = known or bool(cues & {"ODDS", "PERCENT"}) or any(token.stem == "100" for token in sketch.story.tokens)
    if (table.total == 0 and "CONSTANT" in cues and "STRICT" not in cues) or (table.total and not known):
        yield Doubt("total", picks[0].piece, picks[0].piece)


def _pronouns(candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    """Like "If Ace cuts and Best holds, it gains 8" and "one of them gets 8"."""
    subjects, sketch = candidate.subjects, candidate.sketch
    names = [set(mentions[0].stems) for mentions in subjects.cast.mentions]
    for piece in (piece for piece in told(sketch) if piece in subjects.cast.player):
        if sum(set(piece.stems) < name for name in names) > 1:  # "Carter", of Carter Homes and Carter Lettings
            yield Doubt("ambiguous", piece, piece)
    selves = {subjects.cast.player[each]: each for each in subjects.cast.player if each.head.text in ("I", "me")}
    yield from [Doubt("ambiguous", each, each) for each in selves.values() if len(selves) > 1]
    yield from _he_and_she(subjects, picks)
    for pick in (pick for pick in picks if pick.sense.payee != EACH and pick.sense.value):
        left = sketch.near(pick.piece, -30)
        subject = next((each for each in left[:5] if each.pointer), None)
        if not subject or subject.pointer == "P" or subjects.referent(subject) is not None:
            continue
        earlier = [each for each in left[left.index(subject) + 1 :] if each.pointer]
        after_both = len(earlier) == 2 and {subjects.cast.player.get(each) for each in earlier} == {0, 1}
        alone = not any(each.pointer for each in sketch.near(pick.piece, 8))
        opens = sketch.left(subject, 1) == [","] and sketch.right(subject, 1) != ["be"]
        if subject.head.lower in ("it", "he", "she") and opens and after_both and alone:
            yield Doubt("ambiguous", subject, subject)
        one = next((each for each in left[:7] if each.words == "one"), None)
        if one and sketch.right(one, 1) == ["of"] and not {"M", "T", ","} & set(sketch.between(one, pick.piece)):
            yield Doubt("ambiguous", one, pick.piece)


def _he_and_she(subjects: Subjects, picks: Sequence[Pick]) -> Iterator[Doubt]:
    """In "her 6 and him 3", who "she" is must follow from a name, from a move of hers, or from the names' order."""
    sketch = subjects.sketch
    moves = {each: who for each, who in subjects.owners.items() if each.kind == "option" and who < 2}
    words = [(word.head.lower, who) for each, who in moves.items() for word in sketch.near(each, -2)]
    she = [who if word == "she" else 1 - who for word, who in words if word in ("he", "she")]
    she = [who if word == "SHE" else 1 - who for word, who in subjects.gendered.items()] + she
    paid = [(each, pick) for pick in picks for each in sketch.near(pick.piece, -2) if each.pointer in ("HE", "SHE")]
    for (one, pick), (other, _) in pairwise(paid):
        if one.pointer != other.pointer and sketch.between(pick.piece, other) in (["and"], [","]):
            male = one.pointer == "HE"
            she += [abs(who - male) for who in dict.fromkeys(subjects.named(one, -60))][-1:]
            yield from [Doubt("ambiguous", one, other)] * (she[:1] != [abs(pick.sense.payee - male)])


def _footings(sketch: Sketch, candidate: Candidate, picks: Sequence[Pick]) -> Iterator[Doubt]:
    """A change ("falls by 20", "unchanged") that was read as a payoff, beside a level ("earns 50")."""
    if candidate.table.total is not None:
        return
    changes, levels = [], []
    for piece in (pick.piece for pick in picks if pick.sense.role in PAYING):
        verb, link = sketch.verb(piece), sketch.left(piece, 1)
        moves, after = bool(verb and verb.has("RISE", "FALL")), sketch.near(piece, 1)
        level = any("LEVEL" in each.cues for each in sketch.near(piece, -5)) or (moves and link == ["to"])
        if any("CHANGE" in each.cues or each.words == "off" for each in after):
            yield Doubt("footing", piece, after[0])
        elif "UNCHANGED" in piece.cues or (moves and link == ["by"]):
            changes.append(piece)
        elif piece.head.amount and verb and level:
            levels.append(piece)
    if changes and levels:
        yield Doubt("footing", changes[0], changes[0])
