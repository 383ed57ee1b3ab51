"""`read` on damaged stories. Set FUZZ_TEXTS for a longer run, on the whole corpus."""

import json
import os
import random
import subprocess
import sys

import pytest
from tests.reading.damage import check, damaged
from tests.reading.oversized import OVERSIZED
from tests.reading.stories import STORIES
from tests.reading.test_outline import MATRIX, TREE
from tests.reading.wordings import WORDINGS

from storymatrix.reading import read, trace

_WHOLE = [*(text for text, _ in STORIES.values()), MATRIX, TREE]
_SOURCES = (_WHOLE, [text for text, _ in WORDINGS.values()])
_IN_THREADS = """
import json, sys
from concurrent.futures import ThreadPoolExecutor
from storymatrix.reading import read
texts = json.load(sys.stdin)
with ThreadPoolExecutor(2) as pool:
    json.dump([reading.model_dump_json() for reading in pool.map(read, texts[::-1])][::-1], sys.stdout)
"""


def _texts(count, seed, sources=_SOURCES):
    rng = random.Random(seed)
    return [damaged(rng.choice(texts), texts, rng) for texts in rng.choices(sources, k=count)]


def test_no_text_makes_it_raise_or_point_outside():
    texts = _texts(20, seed=0)
    if count := os.environ.get("FUZZ_TEXTS"):
        from tests.test_corpus import CASES

        texts = _texts(int(count), seed=0, sources=(_WHOLE, [case.text for case in CASES]))
    for text in texts:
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


def test_any_text_can_be_traced():
    for text in ["", "İ", OVERSIZED["billion-strategies"](), *_texts(1, seed=2)]:
        assert trace(text)[-1][0] == "result"


def test_the_reading_does_not_depend_on_hash_seed_earlier_calls_or_threads():
    texts = [text for text, _ in STORIES.values()][::2] + _texts(2, seed=1)
    env = os.environ | {"PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"}
    output = subprocess.check_output([sys.executable, "-c", _IN_THREADS], input=json.dumps(texts), text=True, env=env)
    assert json.loads(output) == [read(text).model_dump_json() for text in texts]
