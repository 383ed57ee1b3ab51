"""Every part in corpus/questions/, with the game given as a script."""

import pytest
from tests.asking.scoring import cases, verdict, with_script

NOT_FOLLOWED = {"p5-jet-subsidy": ["listed"]}  # a subsidy that is only called "s"


@pytest.mark.parametrize("case", cases(), ids=lambda case: case["id"])
def test_parts(case):
    answer = with_script(case["script"], case["text"])
    verdicts = [verdict(case["text"], part, answer) for part in case["parts"]]
    assert [each for each in verdicts if each != "right"] == NOT_FOLLOWED.get(case["id"], [])
    assert [each.span for each in answer.reading.unanswered] == [p.span for p in answer.parts if not p.answered]
