"""Words beside an amount or a mention that contradict the sense which a reading gives it."""

from collections.abc import Iterator
from itertools import takewhile

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.board import EACH, ME, OTHER, Move, union
from storymatrix.reading.prose.claims import first_listed
from storymatrix.reading.prose.clauses import clause
from storymatrix.reading.prose.outcomes import WIN
from storymatrix.reading.prose.search import Pick
from storymatrix.reading.prose.sketch import Piece

_ZEROS = frozenset(("NOTHING", "UNCHANGED", "NOT", "ODDS", "SPLIT", "SAME", "EVEN", "NIL"))
_HARMS = frozenset(("LOSE", "PAY", "HARM", "FALL", "FEWER", "PENALTY"))
_RANKS = {"low": min, "small": min, "cheap": min, "high": max, "big": max, "large": max}
_MATCHES = ("me = other", "me != other")


def mismatches(candidate: Candidate) -> Iterator[tuple[str, Piece]]:
    """Each with a reason of messages.py."""
    for pick, cover in candidate.path.picks:
        if any(_of_value(candidate, pick)) or any(_of_payee(candidate, pick)):
            yield "unsure", pick.claim.piece
        sketch = candidate.proposal.subjects.sketch
        exception = next((each for each in sketch.near(pick.claim.piece, -30) if "EXCEPT" in each.cues), None)
        cells = union(cover)
        narrower = any(cells != union(other) and cells & ~union(other) == 0 for _, other in candidate.path.picks)
        if exception and not narrower and candidate.table.board.is_grid and "X" in sketch.left(exception, 8):
            yield "unread", exception
    yield from (("unread", piece) for piece in _of_scope(candidate))
    yield from (("condition", piece) for piece in _of_mentions(candidate))
    yield from (("unread", piece) for piece in _of_names(candidate))


def _of_value(candidate: Candidate, pick: Pick) -> Iterator[bool]:
    sketch, piece, sense = candidate.proposal.subjects.sketch, pick.claim.piece, pick.sense
    own, after = clause(sketch, piece, {}), sketch.near(piece, 2)
    tests = {label for _, label, _ in pick.labels if isinstance(label, str) and label not in _MATCHES}
    if not sense.value and not piece.tokens[0].amount:
        yield not _ZEROS & {cue for each in (piece, *sketch.near(piece, -1)) for cue in each.cues}  # "a long term"
        yield "SAME" in piece.cues and own.form.startswith(("GAIN", "LOSE"))  # "loses the same amount"
    shares = any(rule.unit == "%" for rule in candidate.table.rules)
    yield ":" in piece.words and not shares  # "they split the takings 4:1", of a whole that is not known
    numbered = any(
        rule.role == "payoff" and not isinstance(rule.value, str) and rule.value for rule in candidate.table.rules
    )
    yield sense.value == WIN and numbered and not {"GAIN", "LOSE"} & set(piece.cues)  # "gains substantially"
    yield sense.role != pick.claim.senses[0].role and sense.cost > 2
    yield len([test for test in tests if "me" in test]) > 1  # which of two unnamed players is meant in each?
    if isinstance(sense.value, str) and sense.value != WIN and "^" not in sense.value:
        yield any({"SQUARE", "POWER"} & set(each.cues) for each in sketch.near(piece, 3))  # "the sum of the squares"
    if sense.role == "payoff" and sense.value:
        yield (
            sense.factor > 0
            and not own.is_two_sided
            and any(
                "LOSE" in each.cues
                for each in takewhile(lambda each: each.kind or each.symbol in ("w", "LOSE"), after)
                if each.kind != "player" and after[0].kind != "player"
            )
        )  # "4 seconds behind"
        yield (
            sense.factor < 0 and "from" in own.parties and any(each.symbol == "GAIN" for each in sketch.near(piece, -4))
        )
        unsigned = piece.tokens[0].kind[3:4] != "-" and bool(piece.tokens[0].amount)
        yield sense.factor < 0 and unsigned and not _HARMS & sketch.story.cues and "time" not in piece.tokens[0].kind
        yield "as" in piece.words.split() and not isinstance(sense.value, str)  # "half as much as"
        nearby = {cue for each in (*sketch.near(piece, -12), *after) for cue in each.cues}
        signs_are_written = any(each.claim.piece.tokens[0].kind[3:4] == "-" for each, _ in candidate.path.picks)
        yield sense.factor < 0 and unsigned and signs_are_written and not _HARMS & nearby
        to_the_other = [each.words for each in sketch.near(piece, 3)] == ["to", "the", "other"]
        yield sense.factor < 0 and sense.payee == OTHER and to_the_other
        changed = any("CHANGE" in each.cues for each in after) or [each.words for each in after[:1]] == ["off"]
        yield changed and candidate.table.total is None  # "has 2 years added"
        priced = any(token.lemma == "price" for token in sketch.sentence(piece))
        yield priced and any("A + B" in test for test in tests) and sense.payee == EACH  # a price, and no quantity


def _of_payee(candidate: Candidate, pick: Pick) -> Iterator[bool]:
    subjects, piece, payee = candidate.proposal.subjects, pick.claim.piece, pick.sense.payee
    sketch = subjects.sketch
    own = clause(sketch, piece, {})
    parties = [subjects.referent(each) for each in own.parties.values()]
    yield own.form.startswith("PAY") and len(parties) == 2 and parties[0] == parties[1] is not None
    if payee < EACH:
        yield pick.sense.role == "payoff" and [each.words for each in sketch.near(piece, 1)] == ["each"]
        unnamed = not any(each.kind == "player" for each in sketch.near(piece, -40))
        yield unnamed and not own.is_two_sided and sketch.subject(piece, 3) == ("latter", "former", "")[payee] != ""
        yield own.inherited and sketch.left(piece, 3) == ["P", "P", "by"]  # "Ann outsells Bob by 6"
        yield sketch.subject(piece, 3) == "one" and sketch.left(piece, 3)[:1] == [","]  # "one firm gets 9", but which?
        yield _follows_the_other_order(candidate, pick)
        yield any("_" in each.words for each in sketch.near(piece, -2))  # "u_F = 3"
    elif payee > EACH:  # an unnamed payee is described by an option: "the one who cuts", "the cheater"
        stretch = list(takewhile(lambda each: each.symbol not in (",", "X", "BUT", "if"), sketch.near(piece, -14)))
        governors = [each for each in candidate.proposal.governors if each.piece in stretch]
        adjacent = list(takewhile(lambda each: not each.pointer, stretch))
        yield any(
            not each.idle and each.piece in adjacent and sketch.pieces[each.piece.at - 1].words == "the"
            for each in governors
        )
        moves = [label for _, label, _ in pick.labels if not isinstance(label, str) and label[0] == ME]
        described = [candidate.path.labels.get(each, each.label) for each in governors if each.idle]
        relative = "who" in [each.pointer for each in stretch] and "other" not in [each.pointer for each in stretch]
        yield (
            relative
            and len(described) == 1
            and len(moves) == 2
            and described[0] in moves
            and described[0] != moves[payee != ME]
        )


def _follows_the_other_order(candidate: Candidate, pick: Pick) -> bool:
    """Whether "they make 3 and 4" starts with one player, just after a pair of payoffs that started with the other."""
    subjects, piece = candidate.proposal.subjects, pick.claim.piece
    earlier = [each for each, _ in candidate.path.picks if each.claim.piece.at < piece.at][-2:]
    opens = subjects.sketch.subject(piece, 3) == "THEY" and subjects.sketch.right(piece, 2) == ["and", "X"]
    near = [each.sense.payee for each in earlier if each.claim.piece.sentence == piece.sentence]
    return opens and first_listed(subjects) is None and near == [1 - pick.sense.payee, pick.sense.payee]


def _of_mentions(candidate: Candidate) -> Iterator[Piece]:
    """Those that are linked in spite of their words."""
    options = candidate.proposal.choices.options
    contest = any(rule.value == WIN for rule in candidate.table.rules)
    for mention, label in candidate.path.labels.items():
        if isinstance(label, str) or mention.exact:
            continue
        words = set(mention.piece.stems)
        roots = {word[:5] for word in words}
        named = [at for at, option in enumerate(options) if roots & {word[:5] for word in option.mentions[0].stems}]
        another = (
            bool(named)
            and label[1] not in named
            and all("NOT" not in each.cues for each in (mention.piece, *(options[at].mentions[0] for at in named)))
        )
        alone = "ONLY" in mention.piece.cues and len(words) == 1
        if (
            another
            or (words and not named and not alone and (contest or not mention.idle))
            or (words and not named and _is_a_guess(candidate, mention.piece, label))
        ):
            yield mention.piece


def _is_a_guess(candidate: Candidate, piece: Piece, move: Move) -> bool:
    """For a mention in new words: a rank that the numbers belie, "if anticipated", or two such words at once."""
    board, sketch = candidate.table.board, candidate.proposal.subjects.sketch
    worths = [worth for _, option in board.moves if (worth := board.worths[option]) is not None]
    if worths and (extreme := _RANKS.get(piece.words)):
        return board.worths[move[1]] != extreme(worths)
    relative = piece.tokens[0].lower.endswith("ed") and [each.words for each in sketch.near(piece, -1)] == ["if"]
    shared = len({option for _, option in board.moves}) < len(board.moves)
    alike = [each for each in candidate.path.labels if each.piece.sentence == piece.sentence]
    unanchored = move[0] == ME and any("ONLY" in each.piece.cues and each.piece.stems[1:] for each in alike)
    return (relative and shared and move[0] < EACH) or (unanchored and sum(not each.exact for each in alike) > 1)


def _of_scope(candidate: Candidate) -> Iterator[Piece]:
    """A mirror image that is denied, and a move that seems to end the game though a reply is spoken of."""
    sketch = candidate.proposal.subjects.sketch
    for pick, _ in candidate.path.picks:
        if pick.sense.mirrored:
            yield from (each for each in sketch.pieces if "SYMMETRIC" in each.cues and "NOT" in sketch.left(each, 2))
        first = candidate.table.board.menus[0]
        opens = [label for _, label, _ in pick.labels] in [[(first.player, option)] for option in first.options]
        ends = opens and any(len(route) == 1 for route in candidate.shape.leaves)
        yield from (each for each in sketch.near(pick.claim.piece, 8) if ends and "REGARDLESS" in each.cues)


def _of_names(candidate: Candidate) -> Iterator[Piece]:
    subjects = candidate.proposal.subjects
    sketch, paying = subjects.sketch, {pick.claim.piece.sentence for pick, _ in candidate.path.picks}
    names = {
        piece.tokens[0].text for piece in subjects.cast.player if len(piece.tokens) == 1 and not piece.tokens[0].kind
    }
    for piece in (piece for piece in sketch.pieces if piece.sentence in paying):
        missed = (
            piece not in subjects.cast.player
            and piece.tokens[0].text in names
            and piece.tokens[0].shape.startswith("Xx")
            and len(piece.words) > 3
        )
        if missed or (piece.kind == "player" and sketch.pieces[piece.at - 1].words == "non"):
            yield piece
    for role, *others in subjects.cast.mentions:  # a name that nothing ties to the role which it was given
        proper = next((each for each in others if each.tokens[0].text in names), None)
        if proper and role.tokens[-1].shape == "xx" and proper.sentence != role.sentence and proper.sentence in paying:
            yield from [] if set(proper.stems) & set(role.stems) or len(proper.words) < 4 else [proper]
    if first_listed(subjects) and any("letter" in piece.words for piece in sketch.pieces if "LISTED" in piece.cues):
        yield next(piece for piece in sketch.pieces if "LISTED" in piece.cues)
