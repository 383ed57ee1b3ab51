"""`read` on damaged stories. Set FUZZ_TEXTS for a longer run."""

import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from tests.reading.damage import check, damaged
from tests.reading.stories import STORIES
from tests.reading.test_outline import MATRIX, TREE
from tests.test_corpus import CASES

from storymatrix.reading import read

_WHOLE = [*(text for text, _ in STORIES.values()), MATRIX, TREE]
_SOURCES = (_WHOLE, [case.text for case in CASES])
_IN_THREADS = """
import json, sys
from concurrent.futures import ThreadPoolExecutor
from storymatrix.reading import read
texts = json.load(sys.stdin)
with ThreadPoolExecutor(4) as pool:
    json.dump([reading.model_dump_json() for reading in pool.map(read, texts[::-1])][::-1], sys.stdout)
"""


def _texts(count, seed):
    rng = random.Random(seed)
    return [damaged(rng.choice(texts), texts, rng) for texts in rng.choices(_SOURCES, k=count)]


def test_no_text_makes_it_raise_or_point_outside():
    for text in _texts(int(os.environ.get("FUZZ_TEXTS", 200)), seed=0):
        check(text, read(text))


@pytest.mark.parametrize(
    "text",
    [
        "İ",
        "considering not",
        "The entries are Al's gains.\n\nAl / Di | D1 | D2 | D3 | Row min\nS1 | 10 | 4 | 13 | 4\nS2 | 8 | 6 | 9 | 6\n"
        "S3 | 15 | 2 | -3 | -3\nColumn from | 15 | 6 | 13 |",
        "If \ud800, Ann gets 1.",
        "If both cuts, and points. the cutting country faces worth -4",
        "Clive triangle { : nothing is paid.circleRuth square, Clive circle: Ruth pays Clive 40p.circleRuth square, "
        "Clive square: Clive  Ruth 50p.circleRuth square, Clive triangle: Ruth receives 10p from Clive.circleWrite "
        "down the pay-off matrix for Ruth.circle",
    ],
    ids=ascii,
)
def test_texts_that_once_made_it_raise(text):
    check(text, read(text))


def test_the_reading_does_not_depend_on_hash_seed_earlier_calls_or_threads():
    texts = _WHOLE + _texts(30, seed=1)

    def in_a_new_process(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", _IN_THREADS]
        return json.loads(subprocess.check_output(command, input=json.dumps(texts), text=True, env=env))

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(in_a_new_process, "12")
    assert first == second == [read(text).model_dump_json() for text in texts]
