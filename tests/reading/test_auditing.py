"""Each guard of the audit refuses a story at the words that spoil it, and lets the sound story through."""

import pytest

from storymatrix import read

MATCH = """Ann and Bob each choose Red or Blue.
If both choose Red, each gets 3. If both choose Blue, each gets 1. Otherwise each gets 0."""
ENTRY = """Firm A can enter or stay out. If A stays out, A earns 0 and B earns 9.
If A enters, firm B can fight or yield. If B yields, both earn 4. If B fights, both earn 1."""
SUMS = """Ann and Bob each pick a number from 1 to 3.
If the sum is even, Bob pays Ann the sum. Otherwise Ann pays Bob the sum."""
GATES = """A thief chooses North or South. A warden guards North or South.
If the thief chooses North and the warden guards North, the thief loses 2.
If the thief chooses North and the warden guards South, the thief gains 5.
If the thief chooses South and the warden guards North, the thief gains 4.
If the thief chooses South and the warden guards South, the thief loses 1. The game is zero-sum."""
JAIL = """Two suspects, Al and Bo, can each confess or deny. If both confess, each gets 5 years in jail.
If both deny, each gets 2 years. If one confesses and the other denies, the confessor gets 1 year
and the other 8 years."""

SPOILED = {
    "a-third-chooser": (MATCH, "Ann and Bob", "Zorina, Ann and Bob", "Zorina"),
    "all-three": (MATCH, "If both choose Blue", "If all three choose Blue", "three"),
    "a-fee-in-the-question": (MATCH, "gets 0.", "gets 0. Write the matrix, given a fee of 5.", "fee"),
    "a-further-move": (ENTRY, "both earn 1.", "both earn 1, but A can sue.", "can"),
    "any-real-number": (SUMS, "a number from 1 to 3", "a number from 1 to 3 on a continuum", "continuum"),
    "an-example-that-disagrees": (SUMS, "Bob the sum.", "Bob the sum. For example, with 1 and 3 Ann wins 9.", "9"),
    "an-unwelcome-measure": (MATCH, "each gets 3", "each gets 3 complaints", "complaints"),
    "figures-that-are-unwelcome": (MATCH, "gets 0.", "gets 0. The numbers are deaths.", "deaths"),
    "less-is-better": (MATCH, "gets 0.", "gets 0. Each of them minimises the figure.", "minimises"),
    "a-comparative": (MATCH, "each gets 1", "each gets 1 more", "more"),
    "a-joint-amount": (MATCH, "each gets 3", "they get 3 jointly", "jointly"),
    "an-occasion": (MATCH, "each gets 3", "each gets 3 in winter", "winter"),
    "a-bound": (MATCH, "each gets 3", "each gets anything but 3", "but"),
    "an-operation": (MATCH, "each gets 3", "each gets 3 times as much", "times"),
    "a-trailing-proviso": (MATCH, "each gets 3", "each gets 3, assuming good faith", "assuming"),
    "a-claim": (GATES, "The game", "The thief gains more from North than from South. The game", "more"),
    "time-taken-off": (JAIL, "gets 1 year", "gets 1 year off", "off"),
}


@pytest.mark.parametrize(("story", "old", "new", "blamed"), SPOILED.values(), ids=SPOILED)
def test_a_spoiled_story_is_refused_at_the_words_that_spoil_it(story, old, new, blamed):
    assert read(story).game
    spoiled = story.replace(old, new)
    problem, *_ = read(spoiled).problems
    assert problem.code == "unread"
    assert blamed in spoiled[slice(*problem.span)]
