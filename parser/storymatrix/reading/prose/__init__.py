"""Read a story told in words: propose, score, and let the grid choose. docs/architecture.md has the stages."""

from threadpoolctl import ThreadpoolController

from storymatrix.game import limits
from storymatrix.reading.prose.attempt import attempt
from storymatrix.reading.prose.messages import problem, too_large
from storymatrix.reading.prose.result import Conclusion
from storymatrix.reading.prose.sketch import Sketch
from storymatrix.reading.prose.spans import find_spans
from storymatrix.reading.prose.trouble import find_trouble
from storymatrix.reading.prose.weights import Scorer, fitted
from storymatrix.reading.text import analyse
from storymatrix.reading.text.story import Story
from storymatrix.result import Reading

_THREADS = ThreadpoolController()


def conclude(judge: Scorer, row_player: str | None = None) -> Conclusion:
    """Raises `TooLargeError`."""
    story = judge.story
    unbroken = max(len(token.text) for token in story.tokens) > 5 * limits.MAX_SENTENCE_TOKENS
    if unbroken or any(end - start > limits.MAX_SENTENCE_TOKENS for start, end in story.sentences):
        raise limits.TooLargeError(f"A sentence may have at most {limits.MAX_SENTENCE_TOKENS} words and signs")
    if len(story.text.amounts) > limits.MAX_STORY_AMOUNTS:
        raise limits.TooLargeError(f"A story may have at most {limits.MAX_STORY_AMOUNTS} numbers")
    sketch = Sketch(story, find_spans(story, judge.tags()))
    return Conclusion(attempt(sketch, judge), find_trouble(story, judge), judge.weights, row_player)


def read_story(text: str, row_player: str | None = None) -> Reading:
    whole = 0, len(text)
    if sum(map(len, text.split())) > limits.MAX_STORY_CHARACTERS:
        return Reading(
            problems=(too_large(f"A story may have at most {limits.MAX_STORY_CHARACTERS:,} characters", whole),)
        )
    story = Story(analyse(text))
    if not story.tokens:
        return Reading(problems=(problem("no-game", text, whole),))
    try:
        with _THREADS.limit(limits=1):  # the arrays are small, and idle threads spin
            return conclude(Scorer(fitted(), story), row_player).reading()
    except limits.TooLargeError as error:
        return Reading(problems=(too_large(str(error), whole),))
