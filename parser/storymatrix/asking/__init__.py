"""The parts of a question, and an answer to each. Everything outside `english` works without any words."""

import re
from collections.abc import Sequence

from storymatrix import reading as reader
from storymatrix.asking.changes import at_once, moving_first, with_fine, with_payoff, with_subsidy
from storymatrix.asking.english import layout
from storymatrix.asking.papers import Question, first_game, questions
from storymatrix.asking.query import CannotAnswer, Game, Levy, NewPayoff, Part, Query
from storymatrix.asking.ranges import Family, pure_outcomes
from storymatrix.asking.repetition import critical_discounts
from storymatrix.asking.replying import Subject, answer
from storymatrix.asking.seating import as_told
from storymatrix.asking.way_out import with_way_out
from storymatrix.game.limits import MAX_STORY_CHARACTERS, MAX_TEXT_CHARACTERS
from storymatrix.result import Reading, Unanswered
from storymatrix.script import is_script
from storymatrix.solving import Solution

__all__ = [
    "CannotAnswer",
    "Family",
    "Levy",
    "NewPayoff",
    "Part",
    "Query",
    "Subject",
    "answer_parts",
    "ask",
    "at_once",
    "critical_discounts",
    "moving_first",
    "pure_outcomes",
    "read_first",
    "with_fine",
    "with_payoff",
    "with_subsidy",
    "with_unanswered",
]

_COMMENTED_PART = re.compile(r"(?m)^[ \t]*#[ \t]*\(?(?:[a-z]|[ivx]{2,4}|\d{1,2})[.)] .*")
_GAME_FILE = re.compile(r'\s*(?:NFG 1|EFG 2|\{\s*")')


def ask(game: Game | Reading, query: Query, solution: Solution | None = None) -> Part:
    """The reply to a query. Give a `Reading` for a game with an unknown or with ranks."""
    return answer(Subject.of(game if isinstance(game, Reading) else Reading(game=game), solution), [query])


def answer_parts(text: str, reading: Reading, solution: Solution | None = None) -> tuple[Part, ...]:
    """Each thing that `text` asks about the game of `reading`, answered or with the reason why not.

    In a script, the parts are the comments that start with a label: `# (a) Find the equilibria.`
    """
    if several := questions(text):
        return _parts_of_one(text, several, reading, solution)
    return _parts(text, reading, solution)


def _parts_of_one(
    text: str, several: Sequence[Question], reading: Reading, solution: Solution | None
) -> tuple[Part, ...]:
    """Those of the question whose game was read, or of the first. Each other question is listed."""
    read_from = [start for each in reading.evidence for start, _ in each.spans]
    homes = [each for each in several if any(each.spans[-1][0] <= at < each.spans[-1][1] for at in read_from)]
    home = None if homes[1:] else (homes or several)[0]
    parts = list(_parts(home.alone_in(text), reading, solution)) if home else []
    for each in (each for each in several if each is not home):
        span, why = each.spans[-1], "It is a question of its own. Give it alone, or solve the text as a whole paper."
        words = " ".join(text[slice(*span)].split())
        parts.append(Part(label=each.label, span=span, text=words, asks="other", answered=False, answer=why))
    return tuple(sorted(parts, key=lambda part: part.span))


def _parts(text: str, reading: Reading, solution: Solution | None) -> tuple[Part, ...]:
    subject, words = Subject.of(reading, solution), _words_of(text)
    parts: tuple[Part, ...] = ()
    prose = words.strip() and layout.blanked(words, layout.tables(words), " ")
    if re.search(r"[^\W\d]{2}", prose) and len("".join(prose.split())) <= MAX_STORY_CHARACTERS:
        from storymatrix.asking.english.understanding import Examiner

        evidence = [span for each in reading.evidence for span in each.spans] if words is text else [(0, 0)]
        told = subject.sample and as_told(subject.sample, reading, text)
        parts = tuple(Examiner(words, evidence, subject, told).parts())
    if reading.game is None and subject.sample is not None and not parts:
        asks = ("parameter",) if subject.family else ("dominant", "solution", "pareto")
        parts = tuple(answer(subject, [Query(asks=each)]) for each in asks)
    return parts


def _words_of(text: str) -> str:
    """The text, with whatever is not English blanked out."""
    if _GAME_FILE.match(text):
        return ""
    if not is_script(text):
        return text if len(text) <= MAX_TEXT_CHARACTERS else ""
    ends = [0, *(end for found in _COMMENTED_PART.finditer(text) for end in found.span()), len(text)]
    return layout.blanked(text, list(zip(ends[::2], ends[1::2], strict=True)))


def with_unanswered(reading: Reading, parts: tuple[Part, ...]) -> Reading:
    """The reading, with `unanswered` made to agree with the parts."""
    listed = (Unanswered(text=part.text, span=part.span) for part in parts if part.text and not part.answered)
    return reading.model_copy(update={"unanswered": tuple(listed)})


def read_first(text: str, row_player: str | None = None) -> Reading:
    """The reading of a text or, if it is a whole paper, of its first game. The spans point into `text`."""
    several = questions(text)
    own = first_game(text, several).alone_in(text) if several else text
    return with_way_out(reader.read(own, row_player), own)
