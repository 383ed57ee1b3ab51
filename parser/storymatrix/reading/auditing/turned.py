"""Words of a strategy that do not say that the player takes it: "stops advertising", "is attacked"."""

from collections.abc import Iterator

from storymatrix.reading.auditing.account import Finding
from storymatrix.reading.auditing.leftovers import Leftovers
from storymatrix.reading.cleaning.lexicon import entry
from storymatrix.reading.cleaning.nearby import DETERMINERS, peek
from storymatrix.reading.cleaning.wordclasses import is_bare, is_finite
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, Choice
from storymatrix.reading.tokens import Token, Words

_BEFORE_OBJECT = DETERMINERS | {"FROM", "OF"}
_ACTING = {"CHOOSE", "GAIN"}  # "both firms respond by advertising"


def undone(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """A strategy that is denied by a prefix: "an unguarded gate"."""
    board = leftovers.board
    for token in leftovers.words(line):
        if token.word.startswith("un") and not board.knows(token) and token.entry.stem[2:] in board.telling:
            yield "word", (token,)


def ceased(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """A strategy that is given up or broken: "abandons the agreed price"."""
    if not line.has("CEASING"):
        return
    board = leftovers.board
    labels = (option.label.lower() for menu in board.menus for option in menu.options)
    labelled = {entry(word).stem for label in labels for word in label.split()}
    offering = {token.entry.stem for menu in board.menus if menu.offer for token in menu.offer.lead}  # "cuts East"
    for choice, start in _choices(line, leftovers):
        said = choice.mention.words if choice.mention else ()
        at = start - 1 + next((k for k, token in enumerate(said) if board.stem(token) in labelled), 0)
        while peek(line.tokens, at).own & _BEFORE_OBJECT and "CEASING" not in line.tokens[at].tags:
            at -= 1
        verb = peek(line.tokens, at)
        unread = verb in leftovers.words(line) and not board.knows(verb)
        if "CEASING" in verb.tags and verb.entry.stem not in labelled | offering and (verb in said or unread):
            yield "condition", tuple(line.tokens[at : start + len(said)])


def suffered(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """A strategy that either player has, told of the one it is done to: "the cheated firm", "if one is attacked"."""
    for choice, start in _choices(line, leftovers) if leftovers.board.twins else ():
        before, verb, after = (peek(line.tokens, start + step) for step in (-1, 0, 1))
        if agent := _agent_of_passive(line, start):
            yield "chooser", agent
        if choice.who == EACH or not _is_passive_of_option(verb, leftovers.board):
            continue
        subject = peek(line.tokens, start - 2)
        of_player = subject in line.named or subject.kind or subject.own & {"ONE", "OTHER", "WHO", "HE", "SHE"}
        described = after.kind or "ONE" in after.own or after in line.starts
        if ("BE" in before.own and of_player) or ("THE" in before.own and described):
            yield "chooser", (before, verb)


def _agent_of_passive(line: Line, start: int) -> Words:
    """Like "the firm hurt by the price cut"."""
    at = start - 2 if peek(line.tokens, start - 1).own & DETERMINERS else start - 1
    player, verb, by = (peek(line.tokens, at + step) for step in (-2, -1, 0))
    described = (player.kind or "ONE" in player.own) and verb.entry.verb and not is_finite(verb)
    return tuple(line.tokens[at - 2 : start + 1]) if described and "BY" in by.own and not verb.own & _ACTING else ()


def _choices(line: Line, leftovers: Leftovers) -> Iterator[tuple[Choice, int]]:
    """The choices that rules are made of, each with the place of its strategy's first word."""
    for clause in leftovers.clauses[line]:
        choice = clause.meaning
        if isinstance(choice, Choice) and choice.mention and choice.mention.words[0] in leftovers.statements.used:
            yield choice, line.tokens.index(choice.mention.words[0])


def _is_passive_of_option(verb: Token, board: Board) -> bool:
    """Whether it is a participle, and the options have it only as an active verb."""
    if not verb.word.endswith(("ed", "en")) or is_bare(verb) or verb.entry.adjective:
        return False
    lemma = verb.entry.lemma
    words = [t for menu in board.menus for option in menu.options for t in option.words if t.entry.lemma == lemma]
    return bool(words) and all(token.word != verb.word for token in words)
