"""Case files, and the verdict on how each case is read."""

from storymatrix.checking.cases import Case, CaseFileError, load_cases
from storymatrix.checking.verdicts import VERDICTS, Result, Verdict, check_case, check_cases, judge

__all__ = ["VERDICTS", "Case", "CaseFileError", "Result", "Verdict", "check_case", "check_cases", "judge", "load_cases"]
