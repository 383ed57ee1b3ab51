"""Lists of options, ranges, and the moves of chance."""

import pytest

from storymatrix import parse, read

MATCHING = "Ann and Bob each {}. If they match, Ann wins 1 from Bob. Otherwise Bob wins 1 from Ann."
VENTURE = """Ann first chooses Invest or Wait. If Ann chooses Wait, Ann gets 1 and Bob gets 1.
If Ann chooses Invest, Bob chooses Join or Leave. If Bob chooses Leave, Ann gets 0 and Bob gets 2.
If Bob chooses Join, nature moves. {}
If it succeeds, Ann gets 5 and Bob gets 4. If it fails, Ann gets -1 and Bob gets -2."""


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("choose a lane, inside or outside", ["inside", "outside"]),
        ("choose one of Red, Green or Blue", ["red", "green", "blue"]),
        ("choose Red or Blue at the same time", ["red", "blue"]),
        ("have three routes (north, east, south)", ["north", "east", "south"]),
        ("pick a number from 1 to 3", ["1", "2", "3"]),
        ("pick a number from 0 to 10 in steps of 5", ["0", "5", "10"]),
    ],
)
def test_the_options_are_found(words, options):
    for strategies in parse(MATCHING.format(words)).strategies:
        assert [name.lower() for name in strategies] == options


@pytest.mark.parametrize("noun", ["an odd number", "an odd-numbered door", "a real number"])
def test_a_range_is_not_taken_for_all_its_whole_numbers(noun):
    assert read(MATCHING.format(f"pick {noun} from 1 to 5")).game is None


@pytest.mark.parametrize(
    "odds",
    [
        "The project succeeds with probability 0.3 and fails otherwise.",
        "With probability 0.3 the project succeeds. Otherwise it fails.",
        "With probability 0.3 the project succeeds. Otherwise, the project fails.",
        "The project succeeds (with probability 0.3) and fails otherwise.",
    ],
)
def test_what_happens_otherwise_has_the_rest_of_the_probability(odds):
    node = parse(VENTURE.format(odds)).model_dump(mode="json")["root"]
    while node["player"] != "chance":
        node = node["moves"][0]["node"]
    outcomes = [(move["probability"], move["node"]["payoffs"]) for move in node["moves"]]
    assert outcomes == [("3/10", ["5", "4"]), ("7/10", ["-1", "-2"])]
