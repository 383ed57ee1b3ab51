"""From pasted text to a reading: limits first, then an outline or a table if there is one, then the prose.

The stages that need spaCy are imported late, so that an outline or an oversized text does not wait for it.
"""

import re
from typing import TYPE_CHECKING

from pydantic import ValidationError

from storymatrix.game import limits
from storymatrix.reading import messages
from storymatrix.reading.messages import Refusal
from storymatrix.reading.outlines.outline import is_outline
from storymatrix.reading.outlines.outlined import read_outline
from storymatrix.reading.result import Reading

if TYPE_CHECKING:
    from storymatrix.reading.attempt import Attempt
    from storymatrix.reading.cleaning.sentences import Sentence


def run(text: str, row_player: str | None) -> "tuple[Reading, Attempt | None]":
    """The reading, and the attempt at the prose that led to it."""
    outlined = is_outline(text)
    try:
        if len(text) > (limit := limits.MAX_OUTLINE_CHARACTERS if outlined else limits.MAX_TEXT_CHARACTERS):
            raise Refusal(messages.too_large("The text", limit, "characters", (0, len(text))))
        return (read_outline(text, row_player), None) if outlined else _read_story(text, row_player)
    except Refusal as refusal:
        return Reading(problems=(refusal.problem,)), None
    except ValidationError as error:
        return Reading(problems=(messages.invalid(error, (0, len(text))),)), None


def _read_story(text: str, row_player: str | None) -> "tuple[Reading, Attempt | None]":
    from storymatrix.reading import tabled
    from storymatrix.reading.prose import read_prose
    from storymatrix.reading.tables import find_table

    text = re.sub("[\ud800-\udfff]", "\ufffd", text)  # half a character, which no message could quote in JSON
    if table := find_table(text):
        return tabled.read_table(table, _sentences(tabled.without(table, text)), row_player)
    if sentences := _sentences(text):
        attempt = read_prose(sentences, row_player)
        return attempt.reading, attempt
    raise Refusal(messages.no_game((0, len(text))))


def _sentences(text: str) -> "list[Sentence]":
    from storymatrix.reading.cleaning.clean import clean
    from storymatrix.reading.cleaning.sentences import split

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
    long = [sentence for sentence in sentences if len(sentence.tokens) > limits.LONG_SENTENCE_TOKENS]
    if len(long) > (most := limits.MAX_LONG_SENTENCES):
        units = f"sentences of over {limits.LONG_SENTENCE_TOKENS} words and signs"
        raise Refusal(messages.too_large("The prose", most, units, long[most].span))
    return sentences
