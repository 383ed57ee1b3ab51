"""Read what beats what: "paper covers rock, and rock blunts scissors"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from storymatrix.reading.cleaning.nearby import has_own, has_tag
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, FOCAL, All, Chose, Rule, Same, rival
from storymatrix.reading.tokens import Token

_FEWEST_OPTIONS = 3
_LONGEST_VERB = 4  # words


def contests(board: Board, story: Sequence[Line]) -> list[Rule]:
    """Rules of winning, if the story sets enough options against each other with a verb between them."""
    size = len(board.menus[0].options)
    if size < _FEWEST_OPTIONS or board.numeric or not board.twins:
        return []
    rules = [rule for line in story if not (line.pays and line.named) for rule in _contests(board, line)]
    if len({rule.condition for rule in rules}) < size * (size - 1) // 2:
        return []
    return [*rules, Rule(Same(), "tie", EACH, None, 0, None, rules[0].words, ())]


def _contests(board: Board, line: Line) -> Iterator[Rule]:
    tokens = list(_outside_brackets(line))
    named = {mention.words[0]: board.picks(mention) for mention in board.mentions(line) if len(mention.words) == 1}
    options = [(at, named[token]) for at, token in enumerate(tokens) if token in named]
    subject = None  # of the last verb, while it may take another object
    for (start, first), (end, second) in pairwise(options):
        if first == second:
            continue
        between, after = tokens[start + 1 : end], tokens[end + 1 : end + 2]
        if _is_verb_phrase(between):
            passive = has_own(between, "BY", "DEFEAT") or has_tag(between, "GIVES_WAY")  # "is cut by", "loses to"
            winner, loser = (second, first) if passive else (first, second)
            subject = None if passive else first
        elif subject and has_own(between[:1], "AND") and not any(token.word.isalpha() for token in after):
            winner, loser = subject, second  # "rock crushes scissors and (crushes) lizard"
        else:
            subject = None
            continue
        words = tuple(tokens[start : end + 1])
        yield Rule(All((Chose(FOCAL, winner), Chose(rival(FOCAL), loser))), "win", FOCAL, None, 1, None, words, ())


def _outside_brackets(line: Line) -> Iterator[Token]:
    depth = 0
    for token in line.tokens:
        if token.word in ("(", ")"):
            depth += 1 if token.word == "(" else -1
        elif not depth:
            yield token


def _is_verb_phrase(words: list[Token]) -> bool:
    if len(words) > _LONGEST_VERB or has_own(words, "AND", "OR", "BUT", "IF", "NOT"):
        return False
    return all(token.word.isalpha() for token in words) and any(map(_may_be_verb, words))


def _may_be_verb(token: Token) -> bool:
    """Like "covers" and the unknown "zaps", but not "meets"."""
    if not token.entry.known:
        return token.word.endswith("s")
    return token.entry.verb and "AGAINST" not in token.own
