"""From pasted text to a reading: limits first, then a table if there is one, then the prose."""

from pydantic import ValidationError

from storymatrix.game import limits
from storymatrix.reading import messages, tabled
from storymatrix.reading.clean import clean
from storymatrix.reading.messages import Refusal
from storymatrix.reading.prose import Attempt, read_prose
from storymatrix.reading.result import Reading
from storymatrix.reading.sentences import Sentence, split
from storymatrix.reading.tables import find_table


def run(text: str, row_player: str | None) -> tuple[Reading, Attempt | None]:
    """The reading, and the attempt at the prose that led to it."""
    try:
        if len(text) > limits.MAX_TEXT_CHARACTERS:
            raise Refusal(messages.too_large("The text", limits.MAX_TEXT_CHARACTERS, "characters", (0, len(text))))
        if table := find_table(text):
            return tabled.read_table(table, _sentences(tabled.without(table, text)), row_player)
        if sentences := _sentences(text):
            return read_prose(sentences, row_player)
        raise Refusal(messages.no_game((0, len(text))))
    except Refusal as refusal:
        return Reading(problems=(refusal.problem,)), None
    except ValidationError as error:
        return Reading(problems=(messages.invalid(error, (0, len(text))),)), None


def _sentences(text: str) -> list[Sentence]:
    if len(text) - text.count(" ") > limits.MAX_STORY_CHARACTERS:
        raise Refusal(messages.too_large("The prose", limits.MAX_STORY_CHARACTERS, "characters", (0, len(text))))
    sentences = split(clean(text))
    for sentence in sentences:
        words = [token.word for token in sentence.tokens]
        depth = deepest = 0
        for word in words:
            depth = max(0, depth + (word in "([{") - (word in ")]}"))
            deepest = max(deepest, depth)
        for size, limit, units in (
            (len(words), limits.MAX_SENTENCE_TOKENS, "words and signs"),
            (deepest, limits.MAX_STORY_NESTING, "nested brackets"),
            (sum(word in "*×^" for word in words), limits.MAX_STORY_OPERATORS, "multiplications and powers"),
        ):
            if size > limit:
                raise Refusal(messages.too_large("A sentence", limit, units, sentence.span))
    return sentences
