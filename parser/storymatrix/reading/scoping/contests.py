"""Read what beats what: "paper covers rock, and rock blunts scissors"."""

from collections.abc import Iterator, Sequence

from storymatrix.reading.grounding.board import Board
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, FOCAL, All, Chose, Rule, Same, rival

_JOINING = {"AND", "OR", "BUT", "IF", "AGAINST"}


def contests(board: Board, story: Sequence[Line]) -> list[Rule]:
    """Rules of winning, if the story sets enough options against each other with a verb between them."""
    size = len(board.menus[0].options)
    if not board.twins or board.numeric or size < 3:
        return []
    rules = [rule for line in story if not (line.pays and line.named) for rule in _contests(board, line)]
    if len({rule.condition for rule in rules}) < size * (size - 1) // 2:
        return []
    return [*rules, Rule(Same(), "tie", EACH, None, 0, None, rules[0].words, ())]


def _contests(board: Board, line: Line) -> Iterator[Rule]:
    depth = 0
    outside = []
    for token in line.tokens:
        depth += (token.word == "(") - (token.word == ")")
        outside += [token] if not depth and token.word != ")" else []
    named = {mention.words[0]: board.picks(mention) for mention in board.mentions(line) if len(mention.words) == 1}
    options = [(at, named[token]) for at, token in enumerate(outside) if token in named]
    subject = None
    winner = None
    for (start, first), (end, second) in zip(options, options[1:], strict=False):
        between = outside[start + 1 : end]
        plain = all(token.word.isalpha() and not token.own & (_JOINING - {"AGAINST"} | {"NOT"}) for token in between)
        if first == second:
            continue
        if (
            plain
            and len(between) < 5
            and any(
                token.entry.verb and "AGAINST" not in token.own or token.word.endswith("s") and not token.entry.known
                for token in between
            )
        ):
            reverse = any(token.own & {"BY", "DEFEAT"} for token in between)
            winner, loser = (second, first) if reverse else (first, second)
            subject = None if reverse else winner
        elif (
            winner is not None
            and subject
            and between
            and "AND" in between[0].own
            and (end + 1 == len(outside) or not outside[end + 1].word.isalpha())
        ):
            loser = second  # "rock crushes scissors and (crushes) lizard"
        else:
            winner = None
            continue
        words = tuple(outside[start : end + 1])
        yield Rule(All((Chose(FOCAL, winner), Chose(rival(FOCAL), loser))), "win", FOCAL, None, 1, None, words, ())
