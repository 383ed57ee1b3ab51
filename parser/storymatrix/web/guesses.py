"""A story's doubtful outcomes, which its reading has only as comments: `?, ?  # perhaps 4, -4, from "words"`."""

import re

from storymatrix.result import Evidence, Reading
from storymatrix.script import compile_script

_GUESS = re.compile(r': \?(?:, \?)*  # perhaps (.+?), (?=from ")')
_QUOTE = re.compile(r'.*?# a guess, from "(.*)"')


def guessed(reading: Reading) -> str | None:
    """The script with the guesses in place of its question marks, if there are any."""
    script, count = _GUESS.subn(r": \1  # a guess, ", reading.script or "")
    return script if count else None


def with_their_words(reading: Reading, text: str) -> Reading:
    """With the words behind each guess as evidence, so that a yes, a choice or an edit still points at them."""
    script, evidence = guessed(reading) or "", {each.at: each for each in reading.evidence}
    for each in compile_script(script).evidence if script else ():
        if each.spans and (quoted := _QUOTE.match(script, each.spans[0][0])):
            found = (re.search(r"\s+".join(map(re.escape, piece.split())), text) for piece in quoted[1].split(" … "))
            spans = tuple(words.span() for words in found if words)
            evidence.setdefault(each.at, Evidence(at=each.at, spans=spans, working=""))
    return reading.model_copy(update={"evidence": tuple(evidence.values())})
