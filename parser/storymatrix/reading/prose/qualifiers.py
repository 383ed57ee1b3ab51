"""Words that qualify a payoff in a way that no reading states: a bound, a denial, an outside condition, a proviso."""

import re
from collections import Counter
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
_PREPOSITIONS = frozenset(("in", "on", "at", "by", "during", "after", "before", "under", "with"))
_PART = "what (P|he|she) G(ET|AIN)|(of|from) P be (GAIN|PAYOFF)|out of P be"  # "what Ann gets", "of Ann's profit"


class Doubt(NamedTuple):
    reason: str  # a key of the problems in messages.py
    first: Piece
    last: Piece
    choices: tuple[tuple[str, Shape], ...] = ()


def qualifiers(candidate: Candidate) -> Iterator[Doubt]:
    sketch, picks = candidate.sketch, candidate.picks
    used = {each.piece for each in picks} | {each.piece for each in candidate.path.labels}
    yield from _turned(sketch, candidate)
    yield from _drifting(candidate)
    yield from _misordered(sketch, candidate)
    for pick in picks:
        if re.fullmatch("NUM [-–] NUM", pick.piece.words) and pick.sense.value != 50:
            yield Doubt("range", pick.piece, pick.piece)
        if any(_misfits(sketch, candidate, pick)):
            yield Doubt("amount", pick.piece, pick.piece)
        if not isinstance(pick.sense.value, str):
            yield from _inexact(sketch, pick, used)
    if picks and not any(pick.sense.value or pick.piece.head.amount for pick in picks):
        yield Doubt("missing", picks[0].piece, picks[0].piece)
    if any(pick.sense.mirrored for pick in picks):
        denied = (each for each in sketch.pieces if "SYMMETRIC" in each.cues and "NOT" in sketch.left(each, 2))
        yield from (Doubt("unread", each, each) for each in denied)
    elif len({frozenset(menu.options) for menu in candidate.table.board.menus}) > 1:
        mirrors = (each for each in told(sketch) if not each.kind and "MIRROR" in each.cues)
        yield from (Doubt("unread", each, each) for each in mirrors if "LIKEWISE" in sketch.story.cues)
    for piece in (each.piece for each in candidate.choices.mentions if each.founds):
        around = (*sketch.near(piece, -3), *sketch.near(piece, 2))
        yield from (Doubt("missing", each, each) for each in around if "OPEN" in each.cues and not each.kind)
    for pick in (pick for pick in picks if pick.sense.role == "odds"):
        if not candidate.table.odds or (pick.sense.value == WIN and "FAIR" not in pick.piece.cues):
            yield Doubt("amount", pick.piece, pick.piece)
    yield from _by_sentence(sketch, candidate)


def _by_sentence(sketch: Sketch, candidate: Candidate) -> Iterator[Doubt]:
    used = {pick.piece for pick in candidate.picks}
    amounts = {pick.piece for pick in candidate.picks if pick.sense.value}
    paying = {piece.sentence for piece in used}
    options = candidate.choices.options
    listing = {options[option].mentions[0].sentence for _, option in candidate.table.board.moves}
    firm = [each for each in candidate.proposal.governors if each.idle > 2 and each.piece.stems]
    explained = used | {each.piece for each in candidate.path.labels}
    explained |= {each.piece for each in firm if (each.piece.sentence, each.label) in candidate.said}
    explained |= {each.piece for each in firm if each.exact and each.label in candidate.table.board.allowed}
    uses, tests = Counter(each.stems for each in sketch.of("player")), set(sketch.of("test"))
    stems = Counter(token.stem for token in sketch.story.tokens)
    for row in ([*row] for at, row in groupby(asserted(sketch), key=lambda piece: piece.sentence) if at in paying):
        yield from _denials(sketch, row, amounts, explained)
        yield from _outside_conditions(candidate, row, explained, uses, tests)
        yield from _occasions(sketch, row, used, stems)
    for row in (row for row in candidate.remarks if row[0].sentence not in listing):
        yield from _provisos(row, candidate)
        yield from _afterthoughts(sketch, row, candidate)


def _apart(sketch: Sketch, one: Piece, other: Piece) -> int:
    (_, end), (start, _) = sorted((sketch.span(one), sketch.span(other)))
    return start - end


def _inexact(sketch: Sketch, pick: Pick, used: set[Piece]) -> Iterator[Doubt]:
    """Like "about 5", "5 or more", "30-40%", "$(3)", "12 000" and "40 between them"."""
    piece = pick.piece
    left, right = sketch.near(piece, -3), sketch.near(piece, 3)
    before = [each for each in left[: 1 + (sketch.left(piece, 1) == ["of"])] if not (each in used or each.has("PAY"))]
    after = [each for each in right[: 1 + (sketch.right(piece, 1) == ["("])] if each.words in ("or", "at")]
    for word in (each for each in (piece, *before, *after) if _BOUNDS & set(each.head.cues)):
        yield Doubt("hedge", min(word, piece, key=lambda each: each.at), max(word, piece, key=lambda each: each.at))
    if not piece.head.amount:
        return
    for row in (left, right):
        if other := _run_on(sketch, piece, row, used):
            yield Doubt("range", *((other, piece) if row is left else (piece, other)))
    words = [each.words for each in right]
    if piece.has("PLUS", "MINUS", "TIMES") and abs(piece.head.amount.value) == pick.sense.value:
        yield Doubt("hedge", piece, piece)
    term = takewhile(lambda each: each.symbol != ",", sketch.near(piece, 6))
    if words[:1] in (["plus"], ["less"], ["minus"]) and used.isdisjoint(term):
        yield Doubt("hedge", piece, right[-1])
    if [each.words for each in left[:2]] in (["(", sign] for sign in "$£€₹") and words[:1] == [")"]:
        yield Doubt("brackets", left[1], right[0])
    if pick.sense.payee == EACH and abs(pick.sense.factor) == 1 and any("JOINTLY" in each.cues for each in right[:2]):
        yield Doubt("unread", piece, right[-1])


def _run_on(sketch: Sketch, piece: Piece, row: list[Piece], used: set[Piece]) -> Piece | None:
    """A number on this side that is joined to the amount, and is no payoff itself."""
    for at, other in enumerate(row[:2]):
        token, link = other.head, row[0].words if at else ""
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
    options, players = candidate.choices.options, candidate.subjects.cast.player
    for mention, label in candidate.path.labels.items():
        piece = mention.piece
        first = options[label[1]].mentions[0] if not isinstance(label, str) else piece
        if set(piece.cues) == {"ONLY"} and candidate.subjects.named(piece, 1) == [label[0]]:
            yield Doubt("condition", piece, piece)  # "only Ann" says what the other does not do
        if isinstance(label, str) or first is piece or not set(first.stems) & set(piece.stems):
            continue
        words = (each.head for each in (piece, *sketch.near(piece, -1)))
        ceased = any("CEASE" in each.cues and each.stem not in first.stems for each in words)
        past = piece.head.lower.endswith("ed") and not first.head.lower.endswith("ed")
        suffered = past and label[0] > EACH and sketch.last_word(piece) in ("the", "be")
        subject = players.get(sketch.pieces[piece.at - 1], label[0])
        verb = piece.head.lower.endswith("s") and "verb" in piece.head.kind
        if ceased or suffered or (verb and label[0] < EACH and subject != label[0]):
            yield Doubt("condition", piece, piece)


def _denials(sketch: Sketch, row: list[Piece], amounts: set[Piece], explained: set[Piece]) -> Iterator[Doubt]:
    """A "not" that is no part of an option or a test, just before one of them or an amount."""
    for piece in (each for each in row if each not in explained and each.has("DENIAL") and not each.has("REGARDLESS")):
        near = list(takewhile(lambda each: each.symbol not in (",", ";", "and", "BUT", "only"), sketch.near(piece, 4)))
        negated = any(each in amounts or (each in explained and each.kind != "amount") for each in near)
        whole = row[0].words == "it" and any(each.words == "that" for each in near)  # "It is false that"
        if whole or (negated and "(" not in sketch.left(piece, 2)):
            yield Doubt("unread", piece, near[-1])


def _outside_conditions(
    candidate: Candidate, row: list[Piece], explained: set[Piece], uses: Counter[tuple[str, ...]], tests: set[Piece]
) -> Iterator[Doubt]:
    """An "if" or "provided that" of which a part is about no player's choice: "if it rains and Ann cuts"."""
    sketch = candidate.sketch
    choosers = {each for each in row if each.pointer not in ("", "IT", "BOTH") or each.words == "both"}
    choosers -= {each for each in row if each.kind == "player" and uses[each.stems] == 1}
    for piece in (piece for piece in row if piece not in explained and "REGARDLESS" not in piece.cues):
        trails = piece.words == "when" and sketch.left(piece, 1) == ["X"]
        if (piece.has("PROVISO") or trails) and "PROVISO" not in sketch.pieces[piece.at - 1].cues:
            clause = list(takewhile(lambda each: each.symbol not in _CLAUSE_ENDS, sketch.near(piece, 30)))
            parts = [list(part) for joins, part in groupby(clause, key=lambda each: each.symbol == "and") if not joins]
            choices = sum(each.kind == "option" or each.words == "both" for each in clause)
            known = explained if choices <= candidate.table.board.players else tests
            idle = [part for part in parts if known.isdisjoint(part) and choosers.isdisjoint(part)]
            firm = parts[:-1] if clause and sketch.right(clause[-1], 1) == ["X"] else parts  # the last may be a payee
            if idle and (idle == parts or any(part in firm and part[-1].end - part[0].start > 1 for part in idle)):
                yield Doubt("unread", idle[0][0], idle[0][-1])
        odds = any(each.head.amount and each not in explained for each in sketch.near(piece, 1))
        chanced = piece.words == "probability" and sketch.left(piece, 1) == ["with"] and odds
        if "SOMETIMES" in piece.cues or (chanced and not candidate.table.odds):
            yield Doubt("unread", piece, piece)


def _occasions(sketch: Sketch, row: list[Piece], used: set[Piece], stems: Counter[str]) -> Iterator[Doubt]:
    """A time or a place, in words that the story has nowhere else: "if on a Monday", "earns 2 in a good year"."""
    for piece in (each for each in row if each.head.lower in _PREPOSITIONS):
        phrase = [*takewhile(lambda each: each.symbol in ("a", "an", "the", "w"), sketch.near(piece, 4))]
        words = [each for each in phrase if each.symbol == "w"]
        new = words and all(stems[each.head.stem] == 1 and not each.cues for each in words)
        unit = piece.words in ("in", "on", "after") and [each.head.shape for each in words] == ["xx"]  # "in euros"
        trails = sketch.pieces[piece.at - 1] in used and piece is not row[0] and piece.words != "with"
        trails = (
            trails and (not unit or phrase[0].words == "a") and sketch.right(piece, 1) not in (["M"], ["P"], ["of"])
        )
        limits = sketch.right(piece, 2) == ["only", ","]  # "On sunny days only, ..."
        if sketch.last_word(piece) in ("if", "when") or (new and (trails or limits)):
            yield Doubt("unread", piece, [piece, *phrase][-1])


def _provisos(row: list[Piece], candidate: Candidate) -> Iterator[Doubt]:
    """A statement with no payoff that charges a player, amends the options, or alters or pools the payoffs."""
    cues = {cue for piece in row if piece.kind != "option" or piece.sure < 0.9 for cue in piece.cues}
    symbols = " ".join(piece.symbol if "LIKEWISE" not in piece.cues else "also" for piece in row)
    numbered = any(piece.head.lower == "NUM" and not piece.head.opens for piece in row)
    paying = "CHARGE" in cues or any(piece.symbol == "PAY" and "PAYOFF" not in piece.cues for piece in row)
    allowed = cues & {"NET", "ZEROSUM", "SEE"} and "DENIAL" not in cues
    charged = numbered and paying and "P" in symbols.split() and not allowed
    firm = any(piece in candidate.choices.taken and piece.head.lower != "NUM" for piece in row)
    amended = ("P OFFER also" in symbols and not firm) or "P OFFER NOT CHOOSE" in symbols or {"CHANGE", "OFFER"} <= cues
    compared = "P GAIN" in symbols and "by" in symbols and any(piece.words == "than" for piece in row)
    last = "PAYOFF be w" in symbols and "P" in symbols.split() and row[-2].words in ("second", "last")
    explained = "SEE" in cues or (cues & {"NET", "ZEROSUM", "SAMEPAY", "ATONCE"} and "DENIAL" not in cues)
    explained = explained or "MINUS" in cues or any(each.piece in row for each in candidate.path.labels)
    explained = explained or ("MIRROR" in cues and any(pick.sense.mirrored for pick in candidate.picks))
    altered = "FIGURES" in cues and (cues & _PROVISOS or "only NUM" in symbols) and not explained
    renamed = symbols.startswith("the w be w") and "FIGURES" in row[0].cues and not cues & {"GAIN", "GOOD", "PAYOFF"}
    parted = "FIGURES" in cues and row[0].kind == "player" and any(piece.head.amount for piece in row)
    parted = parted or ("LOSE" not in cues and bool(re.search(_PART, symbols)))
    joint = symbols.split().count("P") == 1 and "THEY" in cues and cues & {"SUM", "DIFFERENCE", "JOINTLY"}
    if joint or charged or amended or compared or last or altered or renamed or (parted and not explained):
        yield Doubt("unread", row[0], row[-1])


def _afterthoughts(sketch: Sketch, row: list[Piece], candidate: Candidate) -> Iterator[Doubt]:
    """A remark on a player's gains, when both players' payoffs are stated and it cannot be completing them."""
    verbs = [verb for pick in candidate.picks if pick.piece.at < row[0].at and (verb := sketch.verb(pick.piece))]
    gained = tuple(verb.words for verb in verbs if verb.has("GAIN"))
    gains = verbs and any(each.has("GAIN") or each.words.startswith(gained) for each in row)
    aimed = any(each.kind == "player" or each.has("FALL") for each in row)
    defines = any(each.has("PAYOFF", "LISTED", "MORE", "ZEROSUM", "LOSE") for each in row)
    states = (
        row[0] in candidate.notes and row[-1].symbol == "." and sketch.right(row[0], 1) != ["that"]
    )  # not "Show that"
    if gains and aimed and states and not defines and candidate.table.total is None:
        yield Doubt("unread", row[0], row[-1])


def _drifting(candidate: Candidate) -> Iterator[Doubt]:
    """Two choices at once in new words, which might be the other way round; or outcomes, such as HT, for options."""
    new = [each for each in candidate.choices.mentions if not each.exact and each.label[0] == ME]
    for one, other in pairwise(each for each in new if each.idle):
        close = any(cost < 1.5 for each in (one, other) for cost, _ in each.labels[1:])
        yield from [Doubt("unsure", one.piece, other.piece)] * (close and one.piece.sentence == other.piece.sentence)
    names = [option.mentions[0] for option in candidate.choices.options]
    letters = "".join(map(candidate.sketch.quote, names))
    if len(letters) == 8 and len(set(letters)) == 2 and letters.isupper():
        yield Doubt("options", names[0], names[-1])


def _misordered(sketch: Sketch, candidate: Candidate) -> Iterator[Doubt]:
    """Two payoffs in a row, whose payees are not in the order that the story has just given."""
    players = candidate.subjects.cast.player
    payees = {pick.piece: pick.sense.payee for pick in candidate.picks}
    said = [players[each] for each in players if sketch.right(each, 3)[1:] == ["first", "."]]
    for piece in (each for each in payees if sketch.right(each, 2) in (["and", "X"], [",", "X"], [":", "X"])):
        named = candidate.subjects.named(piece, -4)[::-1]
        paired = sketch.left(piece, 4)[:3] == ["P", "and", "P"] and len(named) == 2
        due = named[:1] if paired else said[:1] if sketch.left(piece, 1) == ["("] else []
        due = candidate.subjects.named(piece, 6)[:1] if sketch.right(piece, 1) == [":"] else due  # "60:40 to Bob"
        if due and due != [payees[piece]] and payees[piece] < EACH:
            yield Doubt("unsure", piece, piece)


def _misfits(sketch: Sketch, candidate: Candidate, pick: Pick) -> Iterator[bool]:
    """Whether an amount is a copy of another, of the other sign, for each unit or for one player, unlike its sense."""
    piece, sense, last = pick.piece, pick.sense, candidate.choices.options[-1]
    cast, cues = candidate.subjects.cast, {cue for token in sketch.sentence(piece) for cue in token.cues}
    listed = any((each.founds or sense.payee < EACH) and label[0] == EACH for each, label, _ in pick.labels)
    far = piece.head.amount and sense.factor < 0 and any(each.piece.sentence != piece.sentence for each in sense.chain)
    yield sense.role == "also" and (listed or bool(far) or any(each.has("EXCEPT") for each in sketch.near(piece, 12)))
    yield not sense.value and "LIKEWISE" in piece.cues
    yield isinstance(sense.value, str) and (piece.words == ")" or ("(" in piece.words and "," in piece.words))
    if sense.role == "payoff" and sense.value and piece.head.kind[3:4] != "-":
        unexplained = sense.factor < 0 and not LOSING & cues
        yield unexplained and any(each.piece.head.kind[3:4] == "-" for each in candidate.picks)
        paths = (sketch.between(each, piece) for each in sketch.near(piece, -9) if cast.player.get(each) == sense.payee)
        yield sense.factor > 0 and any(path[:2] in (["PAY", "P"], ["LOSE", ","]) and "X" not in path for path in paths)
        owner = [cast.player.get(each, sense.payee) for each in sketch.near(piece, 2)[1:]]
        yield sense.factor < 0 and sketch.right(piece, 1) == ["for"] and owner not in ([], [sense.payee])
        wins = (each.piece for each in candidate.picks if each.sense.value == WIN)
        yield sense.value == WIN and not any(each.has("GAIN", "LOSE", "WINS") for each in wins)
        written = any(each.stem == "50" for each in sketch.sentence(piece))
        yield sense.value == 50 and not written and not cues & {"SPLIT", "FAIR"}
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
        alone = before[-1:] != [] and before[-1].kind == "player" and before[-1].head.lower in ("your", "my")
        yield bool(named) and alone and not any("BOTH" in each.cues for each in sketch.near(piece, 2))
