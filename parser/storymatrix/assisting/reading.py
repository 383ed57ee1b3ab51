"""Reading with help. Every door reads through here, and nothing is sent anywhere unless a model is named."""

import os
import re
from functools import partial
from typing import NamedTuple

from storymatrix import asking
from storymatrix import reading as reader
from storymatrix.answering import checked_against_parts
from storymatrix.asking.papers import first_game, questions
from storymatrix.asking.way_out import is_unfollowed
from storymatrix.assisting.client import Model, ModelError
from storymatrix.assisting.prompting import correction, prompt_for
from storymatrix.game import GameTree, PayoffMatrix
from storymatrix.game.limits import MAX_STORY_CHARACTERS, MAX_TEXT_CHARACTERS
from storymatrix.reading import filed
from storymatrix.reading.replies import scripts_in, without_chatter
from storymatrix.result import Problem, Reading, StoryError
from storymatrix.script import compile_script, whole_characters


class Restatement(NamedTuple):
    """`reply` is None if the model was not asked, or gave nothing to check."""

    reading: Reading
    reply: str | None = None


def prompt(text: str) -> str:
    """What to paste into a chatbot, for the question or for a paper's first. Raises `ValueError` if there is none."""
    question = first_game(text, several).text_in(text) if (several := questions(text)) else text
    if not question.strip():
        raise ValueError("there is no question to restate")
    if len(question) > MAX_STORY_CHARACTERS:
        raise ValueError(f"a question to restate may have at most {MAX_STORY_CHARACTERS:,} characters")
    return prompt_for(whole_characters(question))


def read_first(
    text: str, row_player: str | None = None, *, model: str | Model | None = None, reply: str | None = None
) -> Reading:
    """As `read`, but without looking at what the question asks."""
    if reply is not None and model is not None:
        raise ValueError("give either a model or a reply")
    if model is not None:
        return restate(text, model, row_player).reading
    if reply is not None:
        return _checked(text, reply, asking.read_first(text, row_player), row_player, "A language model")
    return _offline(text, row_player)


def read(
    text: str, row_player: str | None = None, *, model: str | Model | None = None, reply: str | None = None
) -> Reading:
    """The game in a pasted question with its evidence, or the located reasons why there is none.

    No story makes it raise. `row_player` names the player who is to have the rows. A question that cannot be followed
    offline is sent to `model`, if one is named; `reply` is a chatbot's reply to `prompt(text)`. Either is checked.
    """
    return checked_against_parts(read_first(text, row_player, model=model, reply=reply), text)


def parse(
    text: str, row_player: str | None = None, *, model: str | Model | None = None, reply: str | None = None
) -> PayoffMatrix | GameTree:
    """The game in a pasted question. Raises `StoryError` if the text gives none."""
    reading = read_first(text, row_player, model=model, reply=reply)
    if reading.game is None:
        raise StoryError(reading)
    return reading.game


def read_file(
    file: str | os.PathLike[str] | bytes,
    row_player: str | None = None,
    *,
    name: str = "",
    model: str | Model | None = None,
    reply: str | None = None,
) -> Reading:
    """The reading of a file, given by its path, or as bytes with an optional `name`. Its `text` is what was read.

    Raises `OSError` if the path cannot be opened, and `ValueError` if the file is damaged, encrypted or not read.
    """
    reading = filed.read_file(file, row_player, name=name, read=partial(read_first, model=model, reply=reply))
    return checked_against_parts(reading, reading.text)


def restate(text: str, model: str | Model, row_player: str | None = None) -> Restatement:
    """Ask the model, unless the offline reader is sure. A script that does not compile goes back to it once."""
    model = Model(model) if isinstance(model, str) else model
    offline = _offline(text, row_player)
    if not needs_help(offline, text):
        return Restatement(offline)
    try:
        reply = model.reply([asked := prompt(text)])
        if errors := _errors(reply):
            reply = model.reply([asked, reply, correction(errors)])
        script = _script(reply)
        if errors := _errors(reply):
            raise ModelError(f"its script has errors, even at the second try. {errors[0].rstrip('.')}")
    except (ModelError, ValueError) as error:
        cause = Problem(
            code="unread", message=f"The model {model.name} did not help: {error}.", span=(0, 0), suggestion=""
        )
        first, *others = offline.problems
        return Restatement(offline.model_copy(update={"problems": (first, cause, *others)}))
    return Restatement(_checked(text, script, offline, row_player, f"The language model {model.name}"), script)


def needs_help(reading: Reading, text: str) -> bool:
    """Whether these are words that could not be followed, and not a chat model's reply with a faulty script."""
    return is_unfollowed(reading, without_chatter(text))


def is_restated(reading: Reading) -> bool:
    return any(each.code == "restated" for each in reading.assumptions)


def _offline(text: str, row_player: str | None) -> Reading:
    """The numbered points of a reply are not the questions of a paper."""
    return (asking.read_first if without_chatter(text) is text else reader.read)(text, row_player)


def _script(reply: str) -> str:
    """Raises `ModelError` unless the reply has exactly one."""
    found = scripts_in(reply[:MAX_TEXT_CHARACTERS])
    if len(found) != 1:
        raise ModelError(f"the reply holds {'several different scripts' if found else 'no script'}")
    if len(script := reply[slice(*found[0])]) > MAX_STORY_CHARACTERS or len(reply) > MAX_TEXT_CHARACTERS:
        raise ModelError(f"the reply is too long; a script may have {MAX_STORY_CHARACTERS:,} characters")
    return script.strip()


def _errors(reply: str) -> list[str]:
    """What the model could mend. A `?` or an unknown is its word that the question gives no number, and stands."""
    try:
        script = _script(reply)
    except ModelError as error:
        return [f"{error}: send one script in a code fence, starting with `players`"]
    code = re.sub(r'"[^"\n]*"|“[^”\n]*”|#.*', "", script)
    declared = re.search(r"(?m)\?|^\s*(?:unknown|ranks)\b", code)
    problems = (each for each in compile_script(script).problems if not (declared and each.code == "missing"))
    return [f"{each.message} {each.suggestion}" for each in problems]


def _checked(text: str, reply: str, offline: Reading, row_player: str | None, author: str) -> Reading:
    from storymatrix.assisting.restating import restated  # which loads spaCy

    question = first_game(text, several).alone_in(text) if (several := questions(text)) else text
    try:
        prompt(text)
        script = _script(reply)
    except (ModelError, ValueError) as error:
        advice = "Give the question, and the chatbot's reply to its prompt with the one script that is meant."
        cause = Problem(code="unread", message=f"Nothing could be checked: {error}.", span=(0, 0), suggestion=advice)
        return Reading(problems=(cause,), draft=offline.draft, script=offline.script)
    return restated(whole_characters(question), script, offline, row_player, author)
