"""Words that could not be followed are no dead end: the refusal says that a chat model can restate them."""

from storymatrix.reading.files.gambit import GAMBIT
from storymatrix.reading.files.outline import OUTLINE
from storymatrix.result import Reading
from storymatrix.script import is_script

WAY_OUT = (
    "Or have any chatbot restate it: `storymatrix prompt`, or the page, gives the prompt, and the reply is checked."
)


def is_unfollowed(reading: Reading, text: str) -> bool:
    """Whether these are words that could not be followed. An error in an exact notation is the writer's to mend."""
    unread = any(problem.code == "unread" for problem in reading.problems)
    return unread and not (is_script(text) or GAMBIT.match(text) or OUTLINE.match(text))


def with_way_out(reading: Reading, text: str) -> Reading:
    if not is_unfollowed(reading, text):
        return reading
    problems = list(reading.problems)
    at = next(k for k, problem in enumerate(problems) if problem.code == "unread")
    problems[at] = problems[at].model_copy(update={"suggestion": f"{problems[at].suggestion} {WAY_OUT}".strip()})
    return reading.model_copy(update={"problems": tuple(problems)})
