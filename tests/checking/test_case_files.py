from fractions import Fraction

import pytest

from storymatrix.checking import CaseFileError, load_cases
from storymatrix.checking.parallel import spread
from storymatrix.game.limits import MAX_CASE_FILE_BYTES, MAX_TREE_DEPTH

CASE = """\
- id: café
  family: outcomes
  text: |
    A story.
  players: [Ann, Bo]
  strategies: [&both [Yes, No], *both]
  payoffs: [[0.1, 1/3], [-2, 010]]
"""
LAUGHS = "- &a0 [x, x]\n" + "".join(f"- &a{k + 1} [{', '.join([f'*a{k}'] * 9)}]\n" for k in range(30))
ALIAS_CHAIN = "- &a0 [x]\n" + "".join(f"- &a{k + 1} [*a{k}]\n" for k in range(500))


@pytest.fixture
def load(tmp_path):
    def from_content(content):
        (tmp_path / "cases.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_cases([tmp_path])

    return from_content


def test_names_stay_text_and_numbers_exact(load):
    (case,) = load(CASE)
    assert case.strategies == (("Yes", "No"),) * 2
    assert case.payoffs == ((Fraction(1, 10), Fraction(1, 3)), (-2, 10))


@pytest.mark.parametrize(
    "saved", [CASE.replace("\n", "\r\n").encode(), CASE.encode("utf-8-sig"), CASE.encode("utf-16")]
)
def test_a_file_saved_on_windows_is_the_same(load, saved):
    assert load(saved) == load(CASE)


def test_the_deepest_tree_loads(load):
    tree = "{player: A, moves: {Go: " * MAX_TREE_DEPTH + "[1]" + "}}" * MAX_TREE_DEPTH
    assert load(f"- {{id: x, family: sequential, text: t, players: [A], tree: {tree}}}")[0].tree.player == "A"


FAULTS = {
    "case café: payoffs: must be 2 rows of 2": CASE.replace(", 010", ""),
    "all single numbers or all pairs": CASE.replace("010", "[1, 2]"),
    "'lots' is not a number": CASE.replace("010", "lots"),
    "at most 100 digits": CASE.replace("010", "1e999999999"),
    "case café: family": CASE.replace("outcomes", "other"),
    "exactly one of": CASE + "  refuse: missing\n",
    "refuse: must be one of": "- {id: x, family: refuse, text: t, refuse: unread}",
    "'B' is not one of": "- {id: x, family: rule, text: t, players: [A], tree: {player: B, moves: {a: [1]}}}",
    "'café' appears 2 times": CASE + CASE.replace("both", "again"),
    "the key 'id' appears more than once": CASE + "  id: next\n",
    "a YAML list of cases": "id: x",
    "line 8: not valid YAML": CASE + "\tnote: x",
    "not valid YAML: found unconstructable recursive": "&a [*a]",
    "not UTF-8": CASE.encode("latin-1"),
    "levels deep": "[" * 500 + "]" * 500,
    "nest": "[" * 100_000,
    "nested more than": ALIAS_CHAIN,
    "counting what aliases repeat": LAUGHS,
    "larger than": "#" * (MAX_CASE_FILE_BYTES + 1),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_with_its_file(load, message):
    with pytest.raises(CaseFileError, match=f"cases.yaml: .*{message}"):
        load(FAULTS[message])


def test_a_python_tag_runs_nothing(load, tmp_path):
    with pytest.raises(CaseFileError):
        load(f"- !!python/object/apply:os.mkdir ['{tmp_path / 'made'}']")
    assert not (tmp_path / "made").exists()


def test_work_on_several_processes_keeps_its_order():
    assert list(spread(abs, range(0, -50, -1), jobs=2)) == list(range(50))


def test_a_folder_is_searched_whatever_the_case_of_the_suffix(tmp_path):
    (tmp_path / "CASES.YML").write_text(CASE, "utf-8")
    assert [case.id for case in load_cases([tmp_path])] == ["café"]
