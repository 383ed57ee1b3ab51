"""Every case in corpus/, as `storymatrix check corpus` judges it."""

from pathlib import Path

import pytest

from storymatrix.checking import check_case, load_cases

CASES = load_cases([Path(__file__).parent.parent / "corpus"])


def test_the_corpus_is_found():
    assert CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{Path(case.file).stem}/{case.id}")
def test_case(case):
    result = check_case(case)
    assert not result.regression, "\n".join([result.verdict, *result.differences])
