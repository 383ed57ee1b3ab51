"""Read a story told in words: try rival casts, strategies and readings, and keep the game that survives.

A later proposal is tried only if we could not follow the story under the earlier ones, never to get past its fault.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, starmap

from storymatrix.reading import messages
from storymatrix.reading.attempt import Attempt, Setting
from storymatrix.reading.auditing.triage import parameter, triage
from storymatrix.reading.casting.cast import NATURE, Cast, casts
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.evaluating.layout import check_size
from storymatrix.reading.framing.framing import frame
from storymatrix.reading.framing.order import Timing, timing
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.grounding.ground import boards
from storymatrix.reading.messages import Refusal
from storymatrix.reading.parsing.parse import parse
from storymatrix.reading.parsing.stakes import Stakes
from storymatrix.reading.scoping.forks import attempts
from storymatrix.reading.scoping.reference import GENDERS
from storymatrix.reading.surveying.lines import Line, lines
from storymatrix.reading.surveying.parts import Parts, divide
from storymatrix.reading.terms import Named, Rule, choices
from storymatrix.reading.tokens import Words

_RETRIED_TOKENS = 3_000  # a long story gets fewer proposals
_FEWEST_RULES_IN_TURN = 4


def read_prose(sentences: Sequence[Sentence], row_player: str | None) -> Attempt:
    whole = tuple(token for sentence in sentences for token in sentence.tokens)
    first: Attempt | None = None
    for attempt in islice(_proposals(sentences, whole, row_player), 1 + _RETRIED_TOKENS // len(whole)):
        first = first or attempt
        code = "" if attempt.reading.game else attempt.reading.problems[0].code
        if not code and (letter := parameter(attempt.setting.parts)):
            return attempt.refused(messages.no_value(letter).problem)
        if code in ("", "too-large") or (code != "unread" and attempt is first):
            return attempt
    if first is None:  # no cast holds all who are surely players
        raise messages.unread("game", whole)
    problem = triage(first.setting.parts, first.board is not None)
    return first.refused(problem, first.reading.draft if problem.code == "missing" else None) if problem else first


def _proposals(sentences: Sequence[Sentence], whole: Words, row_player: str | None) -> Iterator[Attempt]:
    for cast in casts(sentences):
        parts = divide(lines(sentences, cast))
        framing = frame(parts, cast.players)
        try:
            order = timing(parts)
        except Refusal as refusal:  # another cast would only overlook the order of moves
            yield Attempt(Setting(cast, parts, framing, Timing(), row_player)).refused(refusal.problem)
            return
        order.words = order.words or whole
        setting = Setting(cast, parts, framing, order, row_player)
        found = False
        for rivals in boards(cast.players, parts, order.ordered, whole) if _is_present(cast, parts) else ():
            found = True
            attempt = _survivor([attempt for board in rivals for attempt in _readings(setting, board, whole)])
            yield _in_turn(attempt, rivals, whole) or attempt
        if not found:
            yield Attempt(setting).refused(messages.unread("game", whole).problem)


def _in_turn(attempt: Attempt, rivals: list[Board], whole: Words) -> Attempt | None:
    """Where no order is stated but each outcome hangs on one move, the first player's move may end the game."""
    setting, rules = attempt.setting, attempt.statements.rules if attempt.statements else []
    if attempt.reading.game or setting.order.ordered or not all(starmap(_describes_a_thing, setting.order.blind)):
        return None
    if len(rules) < _FEWEST_RULES_IN_TURN or not all(map(_hangs_on_one_move, rules)):
        return None
    setting = replace(setting, order=replace(setting.order, ordered=True, inferred=True, blind=[]))
    own_lists = [board for board in rivals if all(menu.offer and not menu.offer.shared for menu in board.menus)]
    found = [each for board in own_lists for each in _readings(setting, replace(board, ordered=True), whole)]
    return tree if found and (tree := _survivor(found)).reading.game else None


def _describes_a_thing(line: Line, secrecy: Words) -> bool:
    """Like "a sealed envelope" and "a hidden prize", which do not say that the players move at once."""
    at = line.tokens.index(secrecy[0])
    return at > 0 and "AN" in line.tokens[at - 1].own and secrecy[0].word.endswith(("ed", "en"))


def _hangs_on_one_move(rule: Rule) -> bool:
    moves = list(choices(rule.condition))
    return len(moves) == 1 and isinstance(moves[0].who, Named)


def _is_present(cast: Cast, parts: Parts) -> bool:
    """Whether each player is named or implied in the story itself, and not only in its questions."""
    if not parts.story:
        return False
    if not cast.aliases or cast.players[-1] == NATURE:
        return True
    nameless_rival = all(alias.player != len(cast.players) - 1 for alias in cast.aliases.values())
    if nameless_rival and any(line.has("RIVAL", "OTHER") for line in parts.story):
        return True
    return {player for line in parts.story for player in line.named.values()} >= set(range(len(cast.players)))


def _readings(setting: Setting, board: Board, whole: Words) -> Iterator[Attempt]:
    check_size(board, whole)
    stakes = Stakes(board, setting.parts.story)
    clauses = parse(setting.parts.story, board, stakes)
    for forks in attempts():
        yield Attempt(setting, board, clauses, forks).run(stakes)


def _survivor(rivals: list[Attempt]) -> Attempt:
    """One game survives: that is the story's. Two differ: it is ambiguous. None: the likeliest reading's problems."""
    games = [attempt for attempt in rivals if attempt.reading.game]
    if other := next((attempt for attempt in games if attempt.reading.game != games[0].reading.game), None):
        forks = other.forks
        if other.board is not games[0].board or GENDERS in forks.taken:
            words = forks.met.get(GENDERS) or other.setting.order.words
            return other.refused(messages.unread("payee" if GENDERS in forks.taken else "gap", words).problem)
        return other.refused(messages.two_readings(forks.met[min(forks.taken & forks.met.keys())]))
    return games[0] if games else min(rivals, key=lambda attempt: attempt.clashes)
