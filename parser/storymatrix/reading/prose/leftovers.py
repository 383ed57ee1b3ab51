"""Words that a whole reading passes over, though they would change the game if they meant what they seem to."""

from collections.abc import Iterator

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import MIRROR
from storymatrix.reading.prose.menus import afterword, told
from storymatrix.reading.prose.mismatches import mismatches
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.verdict import unused_amounts, unused_conditions

Leftover = tuple[str, Piece]  # a reason of messages.py, and the words
_DEAREST = 4.5  # repair of the likeliest reading that may be accepted
_FIRM = 4.0  # the cost of a condition's being none, past which it must govern a payoff
_ALTERING = frozenset(("ADJUST", "TWICE", "THRICE", "PENALTY"))


def passed_over(candidate: Candidate) -> Iterator[Leftover]:
    sketch = candidate.proposal.subjects.sketch
    yield from _repairs(candidate)
    yield from mismatches(candidate)
    yield from _outlays(sketch, candidate)
    yield from _lists(sketch, candidate)
    paid = {pick.claim.piece.sentence for pick, _ in candidate.path.picks}
    later = [piece for piece in afterword(sketch) if piece.sentence not in paid]
    yield from (("unread", piece) for piece in later if _ALTERING & set(piece.cues) and not _is_net(sketch, piece))
    menus = candidate.table.board.menus
    mirrored = any(
        pick.sense.mirrored or MIRROR in [label for _, label, _ in pick.labels] for pick, _ in candidate.path.picks
    )
    if not mirrored and set(menus[0].options) & set(menus[1].options) and menus[0].options != menus[1].options:
        yield from (("unread", piece) for piece in sketch.pieces[: len(told(sketch)) + 25] if "MIRROR" in piece.cues)
    if len({menu.player for menu in menus if menu.player < 3}) < candidate.table.board.players and (
        candidate.table.total is not None
        or len(candidate.proposal.subjects.cast.mentions) < 2
        or not candidate.table.odds
    ):
        yield "options", sketch.pieces[0]


def _repairs(candidate: Candidate) -> Iterator[Leftover]:
    """The grid may settle what is open, but may not take a word for another option than the one that it names."""
    for mention, label in candidate.path.labels.items():
        likeliest = mention.label
        if (
            not isinstance(label, str)
            and not isinstance(likeliest, str)
            and mention.exact
            and not mention.founds
            and label[1] != likeliest[1]
            and mention.idle
        ):
            yield "condition", mention.piece
    paid = {pick.claim.piece.sentence for pick, _ in candidate.path.picks}
    firm = {each.piece for each in candidate.proposal.governors if each.idle > _FIRM and each.exact}
    yield from (
        ("condition", piece)
        for piece in unused_conditions(candidate)
        if piece in firm and piece.sentence in paid and _is_loose(candidate, piece)
    )
    if candidate.path.cost > _DEAREST or candidate.cost > 1.5 * _DEAREST:
        yield "unsure", max((pick for pick, _ in candidate.path.picks), key=lambda pick: pick.sense.cost).claim.piece


def _is_loose(candidate: Candidate, piece: Piece) -> bool:
    """Whether it stands in an "if" clause of a game at once. In a tree, such a clause may only open a turn."""
    return "if" in candidate.proposal.subjects.sketch.left(piece, 7) and candidate.shape.order == "sim"


def _is_net(sketch: Sketch, piece: Piece) -> bool:
    return any("NET" in token.cues for token in sketch.sentence(piece))


def _outlays(sketch: Sketch, candidate: Candidate) -> Iterator[Leftover]:
    """A cost, a stake or a bid that no payoff takes account of."""
    rules = candidate.table.rules
    kinds = {pick.claim.piece.tokens[0].kind.replace("-", "").replace("+", "") for pick, _ in candidate.path.picks}
    net = (
        any("NET" in piece.cues and piece.words != "after" for piece in told(sketch))
        or candidate.table.total is not None
    )
    end = len(told(sketch)) + len(afterword(sketch))
    numbers = [claim.piece for claim in unused_amounts(candidate) if claim.piece.at < end] + [
        each for each in afterword(sketch) if each.kind == "amount"
    ]
    used = {pick.claim.piece for pick, _ in candidate.path.picks}
    for piece in (
        piece
        for piece in numbers
        if piece.tokens[0].kind in kinds
        and piece.tokens[0].lower not in ("one", "two")
        and piece.tokens[0].amount
        and piece not in used
    ):
        near = [*sketch.near(piece, -3), *sketch.near(piece, 3)]
        if any("OUTLAY" in each.cues for each in near) and not net and not _is_net(sketch, piece):
            yield "amount", piece
    ranked = any(isinstance(label, str) and ("<" in label or ">" in label) for label in candidate.path.labels.values())
    plain = all(rule.role == "payoff" and not isinstance(rule.value, str) for rule in rules)
    if ranked and plain and not net:
        yield from (("unread", piece) for piece in told(sketch) if "OUTLAY" in piece.cues)


def _lists(sketch: Sketch, candidate: Candidate) -> Iterator[Leftover]:
    """An open list of options, or a listed option that the board lacks."""
    offered = {option for _, option in candidate.table.board.moves}
    founders = [each for each in candidate.proposal.choices.mentions if each.founds and not isinstance(each.label, str)]
    for piece in (
        each for each in sketch.of("option") if each.sure > 0.5 and each not in candidate.proposal.choices.taken
    ):
        if any(sketch.between(piece, other.piece) == [","] and piece.at < other.piece.at for other in founders[:1]):
            yield "condition", piece
    for each in founders:
        around = [*sketch.near(each.piece, -3), *sketch.near(each.piece, 3)]
        listed = any(
            abs(other.piece.at - each.piece.at) < 5
            and other is not each
            and set(sketch.between(other.piece, each.piece)) & {",", "or"}
            for other in founders
        )
        if listed and (word := next((piece for piece in around if "OPEN" in piece.cues and not piece.kind), None)):
            yield "missing", word
        if listed and each.label[1] not in offered and each.idle > 2:
            yield "condition", each.piece
