"""Words left over in a sentence with rules that could limit or deny when they apply."""

from collections.abc import Iterator
from itertools import pairwise

from storymatrix.reading.auditing.account import Finding
from storymatrix.reading.auditing.leftovers import Leftovers
from storymatrix.reading.cleaning.wordclasses import is_bare, is_plural
from storymatrix.reading.evaluating.evaluate import depends_on
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.links import OPENERS
from storymatrix.reading.surveying.stretches import Stretch
from storymatrix.reading.tokens import Token, Words

_NEAR = 16  # characters between an occasion and its preposition


def outsiders(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """Something that the story has not heard of, though it is called by a strategy's name: "when demand is high"."""
    if not line.iffy or leftovers.board.numeric:
        return
    for stretch in line.stretches:
        if stretch.conditional and not stretch.subject:
            words = [token for token in stretch.words if not token.own & {"THE", "AN"}]
            if len(words) > 2 and "BE" in words[1].own and _is_unheard_of(words[0], line, leftovers):
                yield "condition", stretch.words


def _is_unheard_of(noun: Token, line: Line, leftovers: Leftovers) -> bool:
    if noun.own or is_plural(noun) or noun not in leftovers.words(line):
        return False
    return sum(token.entry.stem == noun.entry.stem for other in leftovers.clauses for token in other.tokens) == 1


def conjuncts(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """Each part of a condition must have been understood: "if it rains and ..."."""
    if not line.iffy or line.has("VICEVERSA"):
        return
    for conjunct in _conjuncts(line):
        words = tuple(token for stretch in conjunct for token in stretch.tokens)
        understood = not (leftovers.statements.used.isdisjoint(words) and leftovers.listed.isdisjoint(words))
        if not understood and not _tests_nothing(conjunct, words, line, leftovers.board):
            yield "condition", words


def _conjuncts(line: Line) -> Iterator[list[Stretch]]:
    conjunct: list[Stretch] = []
    for stretch in line.stretches:
        if conjunct and (stretch.links - {"AGAINST", "LP", "RP"} or not stretch.conditional):
            yield conjunct
            conjunct = []
        if stretch.conditional:
            conjunct.append(stretch)
    if conjunct:
        yield conjunct


def _tests_nothing(conjunct: list[Stretch], words: Words, line: Line, board: Board) -> bool:
    first = conjunct[0]
    if "MIRROR" in first.links or _introduces_players(first, words, line):
        return True
    if first.links & OPENERS:
        return False
    if board.ordered and any("TURN" in token.tags for token in words):
        return True  # "and it is Bob's turn"
    empty = all(token.own & {"CERTAINLY", "AN", "PAYOFF", "OF"} for stretch in conjunct for token in stretch.words)
    if empty and (not first.subject or "COMMA" in first.links):
        return True  # the start of the consequence
    return bool(first.words) and not first.subject and _goes_on(first, words, board)


def _introduces_players(first: Stretch, words: Words, line: Line) -> bool:
    """Like the "both firms" of "if both firms, Ann and Bob, wait"."""
    end = line.tokens.index(words[-1])
    return first.about("BOTH") and len(words) < 3 and any(token in line.named for token in line.tokens[end : end + 3])


def _goes_on(first: Stretch, words: Words, board: Board) -> bool:
    """Whether a stretch with no subject only says more of the choice before it: "if both stay and compete"."""
    verb = first.words[0]
    if board.ordered and "AND" in first.links and verb.entry.verb:
        return True
    return (is_bare(verb) and not verb.entry.noun) or (len(words) == 1 and not board.numeric)


def restrictions(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """Like "usually", "only for a week", "in winter", and an "unless" that nothing follows up."""
    left = leftovers.words(line)
    for token in left:
        if _restricts(token, line, leftovers):
            yield "word", (token,)
    if line.has("UNLESS", "EXCEPT", "PROVISO"):
        last = max((token.at for token in line.tokens if token in leftovers.statements.used), default=-1)
        for token in line.tokens:
            if token.at > last and (token.own & {"UNLESS", "EXCEPT"} or "PROVISO" in token.tags):
                yield "word", (token,)


def _restricts(token: Token, line: Line, leftovers: Leftovers) -> bool:
    if "LOOSELY" in token.tags or ("VICEVERSA" in token.tags and token.word != "symmetric"):
        return True
    if token.word == "only":
        following = line.after(token)[:1]
        return any(word.own & {"PLACE", "FOR"} and word in leftovers.words(line) for word in following)
    if "OCCASION" in token.own and not leftovers.board.knows(token):
        lead = {tag for word in leftovers.words(line) if token.at - _NEAR < word.at < token.at for tag in word.tags}
        return "DURING" in lead and "PARTICULAR" not in lead
    return False


def denials(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """A "not" that was not understood, before the rule, inside its condition, or just before a word that it uses."""
    if not line.has("NOT", "UNTRUE"):
        return
    used = leftovers.statements.used
    begins = min((token.at for token in line.tokens if token in used), default=0)
    for token, following in pairwise(line.tokens):
        if not token.own & {"NOT", "UNTRUE"} or "SEES" in following.own or "REGARDLESS" in token.tags:
            continue
        if token in leftovers.words(line):
            if token.at < begins or token in line.conditional or following in used:
                yield "word", (token,)
        elif "OTHERWISE" in token.tags and following in used:  # "if not both" is no "if not, both"
            yield "word", (token,)


def partial_rules(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """A rule that ignores one player's choice must be stated as such, with no strategy left unread beside it."""
    board, left = leftovers.board, leftovers.words(line)
    for rule in leftovers.rules_in(line):
        if rule.kind != "amount" or "REGARDLESS" in rule.cues:
            continue
        if all(depends_on(rule, menu, board) for menu in range(len(board.menus))):
            continue
        if "STATED" not in rule.cues and not board.ordered:
            yield "overlap", rule.words
        if len(board.menus) == 2:
            for mention in board.mentions(line):
                if all(token in left for token in mention.words) and any(map(leftovers.names_option, mention.words)):
                    yield "condition", mention.words
