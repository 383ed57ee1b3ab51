"""Judge the replies to the questions of corpus/questions/. Run it to get the figures of docs/questions.md."""

import re
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

import yaml

from storymatrix import Answer
from storymatrix.asking.english.layout import tables
from storymatrix.result import Evidence
from storymatrix.script import compile_script

FILES = sorted((Path(__file__).parents[2] / "corpus" / "questions").glob("*.parts"))
NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:/\d+)?")


def cases(files=FILES):
    return [case for file in files for case in yaml.load(file.read_text("utf-8"), yaml.CSafeLoader)]


def with_script(script, text):
    """The answer when the game is given, so that the readers have no share in it. The story is the first paragraph."""
    told = Evidence(at=(), spans=[(0, len(re.split(r"\n\n|\(a\)|\n(?:- |Q1|\(?[1ai][.)])", text)[0]))], working="")
    return Answer.for_reading(
        compile_script(script).model_copy(update={"evidence": () if tables(text) else (told,)}), text
    )


def states(answer, item):
    if not NUMBER.fullmatch(item):
        return re.search(rf"(?<!\w){re.escape(item)}(?!\w)", answer, re.IGNORECASE) is not None
    return Fraction(item) in map(Fraction, NUMBER.findall(re.sub(r"(?<=\d),(?=\d{3})|[$£€₹]", "", answer)))


def verdict(text, expected, answer):
    at = text.index(expected["quote"]) + len(expected["quote"]) // 2
    parts = [part for part in answer.parts if part.span[0] <= at < part.span[1]]
    said = " ".join(part.answer for part in parts if part.answered)
    if not parts:
        return "dropped"
    if expected["asks"] == "other":
        return "wrong" if all(part.answered for part in parts) else "right"
    if not said:
        return "listed"
    return "right" if all(states(said, item) for item in expected["must"]) else "wrong"


if __name__ == "__main__":
    for file in map(Path, sys.argv[1:]) if sys.argv[1:] else FILES:
        read, given = Counter(), Counter()
        for case in cases([file]):
            for tally, answer in ((read, Answer.of(case["text"])), (given, with_script(case["script"], case["text"]))):
                tally.update(verdict(case["text"], part, answer) for part in case["parts"])
        print(f"{file.name}: from the text {dict(read)}; with the game given {dict(given)}")
