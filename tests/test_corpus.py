"""The cases in corpus/, as `storymatrix check corpus` judges them.

All of them take minutes, so they run only when this file is named: `pytest -n auto tests/test_corpus.py`, as CI does.
Otherwise a fixed sample from every file runs.
"""

from itertools import groupby
from pathlib import Path

from storymatrix.checking import check_case, load_cases

ONE_IN = 20


def pytest_generate_tests(metafunc):
    cases = load_cases([Path(__file__).parent.parent / "corpus"])
    assert cases
    if not any(Path(__file__).name in argument for argument in metafunc.config.args):
        cases = [case for _, own in groupby(cases, lambda case: case.file) for case in list(own)[::ONE_IN]]
    metafunc.parametrize("case", cases, ids=lambda case: f"{Path(case.file).stem}/{case.id}")


def test_case(case):
    result = check_case(case)
    assert not result.regression, "\n".join([result.verdict, *result.differences])
