"""Every part in corpus/questions/, with the game given as a script."""

import pytest
from tests.asking.scoring import cases, verdict, with_script


@pytest.mark.parametrize("case", cases(), ids=lambda case: case["id"])
def test_parts(case):
    answer = with_script(case["script"], case["text"])
    verdicts = [verdict(case["text"], part, answer) for part in case["parts"]]
    assert verdicts == ["right"] * len(verdicts)
    assert [each.span for each in answer.reading.unanswered] == [p.span for p in answer.parts if not p.answered]
