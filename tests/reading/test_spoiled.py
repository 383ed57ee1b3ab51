"""A sound story with a few words changed, so that it has no game that the reader can be sure of."""

import pytest
from tests.reading.judging import check_most_are_read, reading_of

MATCH = """Ann and Bob each choose Red or Blue.
If both choose Red, each gets 3. If both choose Blue, each gets 1. Otherwise each gets 0."""
ENTRY = """Firm A can enter or stay out. If A stays out, A earns 0 and B earns 9.
If A enters, firm B can fight or yield. If B yields, both earn 4. If B fights, both earn 1."""
SUMS = """Ann and Bob each pick a number from 1 to 3.
If the sum is even, Bob pays Ann the sum. Otherwise Ann pays Bob the sum."""
JAIL = """Two suspects, Al and Bo, can each confess or deny. If both confess, each gets 5 years in jail.
If both deny, each gets 2 years. If one confesses and the other denies, the confessor gets 1 year
and the other 8 years."""

STEPS = """Ann moves first and chooses Top, Centre or Bottom. Bob then chooses East or West.
Top and East gives (3, 1). Top and West gives (0, 2). Centre and East gives (1, 1). Centre and West gives (2, 2).
Bottom and East gives (4, 5). Bottom and West gives (6, 7)."""
COINS = "Ann and Bob each show heads or tails. If the coins match, Ann wins $1. Otherwise Bob wins $2."
RAIDS = """Two clans each decide whether to raid. If both raid, each gets 3. If neither raids, each gets 6.
If only one raids, it gets 9 and the other gets 1."""
CARDS = "Rita and Carl each show Red or Black. If the cards match, Rita wins 4. Otherwise Carl wins 3."

SPOILED = {
    "a-gap-in-a-range": (SUMS, "1 to 3", "1 to 4, other than 2"),
    "a-number-that-is-barred": (SUMS, "1 to 3.", "1 to 3. Bob cannot pick 3."),
    "a-prime-sum": (SUMS, "is even", "is prime"),
    "odds-that-were-not-read": (CARDS, "Rita and Carl", "Rain falls with probability 0.3. Rita and Carl"),
    "a-payment-by-the-house": (CARDS, "wins 4", "wins 4 from the house"),
    "an-extra-option": (CARDS, "Black.", "Black. Carl has an extra option, Green."),
    "an-option-that-is-not-listed": (CARDS, "wins 3.", "wins 3. If Carl shows Green, Rita wins 9."),
    "a-large-amount": (CARDS, "wins 4", "wins a large amount"),
    "a-letter": (CARDS, "wins 4", "wins x"),
    "figures-that-are-costs": (RAIDS, "other gets 1.", "other gets 1. The figures are costs."),
    "between-them": (RAIDS, "each gets 6", "they get 6 between them"),
    "a-mirror-case-that-is-told-otherwise": (
        CARDS,
        "wins 3.",
        "wins 3. If Rita shows Red, Carl wins 9, and vice versa.",
    ),
    "no-first-mover": (RAIDS, "to raid.", "to raid. They move one after the other."),
    "a-fee-in-the-question": (MATCH, "gets 0.", "gets 0. Write the matrix, given a fee of 5."),
    "a-further-move": (ENTRY, "both earn 1.", "both earn 1, but A can sue."),
    "any-real-number": (SUMS, "a number from 1 to 3", "a number from 1 to 3 on a continuum"),
    "an-example-that-disagrees": (SUMS, "Bob the sum.", "Bob the sum. For example, with 1 and 3 Ann wins 9."),
    "figures-that-are-unwelcome": (MATCH, "gets 0.", "gets 0. The numbers are deaths."),
    "a-joint-amount": (MATCH, "each gets 3", "they get 3 jointly"),
    "an-operation": (MATCH, "each gets 3", "each gets 3 times as much"),
    "two-periods": (MATCH, "3. If both choose Blue, each gets 1", "3 a month. If both choose Blue, each gets 1 a day"),
    "a-reduction-of-time": (JAIL, "gets 1 year", "gets a 1-year reduction"),
    "squares": (SUMS, "Ann the sum", "Ann the sum of the squares"),
    "a-payer-from-outside": (COINS, "Bob wins $2.", "Bob wins $2. Prizes are paid by the sponsor."),
    "a-joint-aim": (MATCH, "gets 0.", "gets 0. Ann cares about their combined score."),
    "an-option-as-afterthought": (MATCH, "gets 0.", "gets 0. Bob may also abstain."),
    "an-option-that-is-barred": (MATCH, "gets 0.", "gets 0. Bob cannot choose Blue."),
    "an-earlier-stage": (MATCH, "Ann and Bob each", "Ann can post a bond or not. Then Ann and Bob each"),
    "play-goes-on": (ENTRY, "both earn 1.", "both earn 1 and play begins again."),
    "seen-too-late": (STEPS, "West.\n", "West. Bob sees Ann's move after he has chosen.\n"),
    "one-option-is-seen": (STEPS, "West.\n", "West. Bob sees whether Ann chose Top.\n"),
    "another-order-of-payoffs": (STEPS, "(6, 7).", "(6, 7). Bob's payoff comes before Ann's."),
    "a-heading-of-costs": (STEPS, "West.\n", "West. Losses (Ann, Bob):\n"),
    "time-taken-off": (JAIL, "gets 1 year", "gets 1 year off"),
    "a-strategy-that-is-ceased": (RAIDS, "only one raids", "only one quits raiding"),
    "a-strategy-that-is-suffered": (RAIDS, "only one raids", "only one is raided"),
    "the-one-who-suffers-it": (RAIDS, "it gets 9", "the raided clan gets 9"),
    "a-fall-beside-levels": (RAIDS, "other gets 1", "other sees a decline of 4"),
    "a-gain-forgone": (RAIDS, "other gets 1", "other forgoes 4"),
    "a-part-of-its-own": (RAIDS, "other gets 1", "other loses 40% of its income"),
    "a-bare-half": (RAIDS, "other gets 1", "other gets half"),
    "a-ratio-of-nothing-known": (MATCH, "each gets 0", "they split the takings 4:1"),
    "things-beside-money": (COINS, "Bob wins $2", "Bob wins 30 marbles"),
    "a-scale-other-than-the-stated": (f"Payoffs are in thousands. {RAIDS}", "gets 9", "gets 2 million"),
    "a-pot-of-their-own-stakes": (
        COINS,
        "If the coins match, Ann wins $1. Otherwise Bob wins $2",
        "Each puts $4 in the kitty. If the coins match, Ann wins $8. Otherwise Bob wins $8",
    ),
}


@pytest.mark.parametrize("name", SPOILED)
def test_a_spoiled_story_is_refused(name):
    story, old, new = SPOILED[name]
    assert old in story
    reading = reading_of(story.replace(old, new))
    assert reading.game is None, f"{story.replace(old, new)}\n{reading.script}"


def test_most_of_the_stories_are_read_until_they_are_spoiled():
    check_most_are_read({story for story, _, _ in SPOILED.values()}, share=0.5)
