"""Each guard of the audit refuses a story at the words that spoil it, and lets the sound story through."""

import pytest
from tests.reading.spoiling import check_spoiled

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

STEPS = """Ann moves first and chooses Top, Centre or Bottom. Bob then chooses East or West.
Top and East gives (3, 1). Top and West gives (0, 2). Centre and East gives (1, 1). Centre and West gives (2, 2).
Bottom and East gives (4, 5). Bottom and West gives (6, 7)."""
DRAWN = """Nature chooses Sound with probability 0.4 or Rotten with probability 0.6.
Ann chooses Sell or Keep. If Ann keeps, both get 0. If Ann sells, Bob chooses Buy or Pass. If Bob passes, both get 1.
After Sound and Buy, payoffs are (2, 3). After Rotten and Buy, payoffs are (4, -2)."""
COSTS = """Two villages each choose to dredge or not. Dredging costs 4.
If both dredge, each gets 10. If only one dredges, each gets 7. If neither dredges, each gets 0."""
PERMIT = """A builder chooses to apply or wait. If the builder waits, both get 0.
If the builder applies, the council chooses to agree or contest. If the council agrees, both get 2.
If the council contests, the builder chooses to persist or yield.
After Persist, the builder gets 3 and the council gets -2. After Yield, the builder gets -1 and the council gets 4."""
COINS = "Ann and Bob each show heads or tails. If the coins match, Ann wins $1. Otherwise Bob wins $2."
RAIDS = """Two clans each decide whether to raid. If both raid, each gets 3. If neither raids, each gets 6.
If only one raids, it gets 9 and the other gets 1."""
TRIO = """Three players, Ann, Bob and Cara, each choose Row or Rest.
If all three row, each gets 30. Otherwise each gets 0."""
BACK = "If Bob takes Coast and Ann takes Hill"
ROADS = f"""Ann and Bob each take Coast or Hill. If Ann takes Coast and Bob takes Hill, Ann gets 2 and Bob gets 7.
{BACK}, Bob gets 0 and Ann gets 8. Otherwise each gets 4."""
LETTERS = "Ann picks a number x from 1 to 3 and Bob picks a number y from 1 to 3. Bob pays Ann x + y."
FUND = """Ann and Bob each start with 10 beads. Each puts 0, 5 or 10 beads into a fund and keeps the rest.
The fund is multiplied by 1.2 and shared equally."""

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
    "half-of-something": (MATCH, "each gets 1", "each gets half as much", "half"),
    "half-of-a-total": (ENTRY, "both earn 1", "both earn half of the takings", "half"),
    "two-periods": (
        MATCH,
        "3. If both choose Blue, each gets 1",
        "3 a month. If both choose Blue, each gets 1 a day",
        "day",
    ),
    "two-moneys": (
        SUMS,
        "sum. Otherwise Ann pays Bob the sum",
        "sum in pounds. Otherwise Ann pays Bob the sum in pence",
        "pence",
    ),
    "months-beside-weeks": (JAIL, "gets 1 year", "gets 3 weeks", "weeks"),
    "a-reduction-of-time": (JAIL, "gets 1 year", "gets a 1-year reduction", "reduction"),
    "squares": (SUMS, "Ann the sum", "Ann the sum of the squares", "squares"),
    "a-remainder": (SUMS, "Ann the sum", "Ann the remainder when the sum is divided by 4", "remainder"),
    "a-distance": (SUMS, "the sum is even", "the numbers are 2 apart", "2"),
    "whose-rate": (SUMS, "Ann the sum", "Ann $2 per pip", "per"),
    "which-amount": (
        SUMS,
        "Ann the sum. Otherwise Ann pays Bob the sum",
        "Ann 9. If it is odd, Ann pays Bob that amount",
        "amount",
    ),
    "a-payer-from-outside": (COINS, "Bob wins $2.", "Bob wins $2. Prizes are paid by the sponsor.", "sponsor"),
    "a-joint-aim": (MATCH, "gets 0.", "gets 0. Ann cares about their combined score.", "combined"),
    "a-cost-that-is-shared": (COSTS, "each gets 10", "each gets 10 and they divide the cost", "divide"),
    "a-cost-already-taken-off": (COSTS, "gets 0.", "gets 0. All figures are net of costs.", "net"),
    "an-option-as-afterthought": (MATCH, "gets 0.", "gets 0. Bob may also abstain.", "may"),
    "an-option-by-name": (ENTRY, "both earn 1.", "both earn 1. B has the option of selling up.", "option"),
    "an-option-that-is-barred": (MATCH, "gets 0.", "gets 0. Bob cannot choose Blue.", "cannot"),
    "an-earlier-stage": (MATCH, "Ann and Bob each", "Ann can post a bond or not. Then Ann and Bob each", "bond"),
    "play-goes-on": (ENTRY, "both earn 1.", "both earn 1 and play begins again.", "again"),
    "an-outsider-chooses": (PERMIT, "contests, the builder", "contests, the minister", "minister"),
    "a-private-move": (STEPS, "West.\n", "West. Ann's choice remains private.\n", "private"),
    "only-one-knows": (STEPS, "West.\n", "West. Only Ann knows which she picked.\n", "Only"),
    "seen-too-late": (STEPS, "West.\n", "West. Bob sees Ann's move after he has chosen.\n", "after"),
    "one-option-is-seen": (STEPS, "West.\n", "West. Bob sees whether Ann chose Top.\n", "Top"),
    "one-sees-the-draw": (DRAWN, "Ann chooses Sell", "Ann learns the result and chooses Sell", "learns"),
    "a-move-before-the-draw": (DRAWN, "Sell or Keep", "Sell or Keep before nature moves", "before"),
    "another-order-of-payoffs": (STEPS, "(6, 7).", "(6, 7). Bob's payoff comes before Ann's.", "before"),
    "a-heading-of-costs": (STEPS, "West.\n", "West. Losses (Ann, Bob):\n", "Losses"),
    "time-taken-off": (JAIL, "gets 1 year", "gets 1 year off", "off"),
    "a-strategy-that-is-ceased": (RAIDS, "only one raids", "only one quits raiding", "quits"),
    "a-strategy-that-is-given-up": (RAIDS, "only one raids", "only one gives up the raid", "up"),
    "a-strategy-that-is-suffered": (RAIDS, "only one raids", "only one is raided", "raided"),
    "the-one-who-suffers-it": (RAIDS, "it gets 9", "the raided clan gets 9", "raided"),
    "the-one-it-strikes": (RAIDS, "it gets 9", "the clan struck by the raid gets 9", "struck"),
    "a-fall-beside-levels": (RAIDS, "other gets 1", "other sees a decline of 4", "decline"),
    "a-gain-forgone": (RAIDS, "other gets 1", "other forgoes 4", "forgoes"),
    "a-part-of-its-own": (RAIDS, "other gets 1", "other loses 40% of its income", "40%"),
    "a-bare-half": (RAIDS, "other gets 1", "other gets half", "half"),
    "a-ratio-of-nothing-known": (MATCH, "each gets 0", "they split the takings 4:1", "4:1"),
    "things-beside-money": (COINS, "Bob wins $2", "Bob wins 30 marbles", "marbles"),
    "a-scale-other-than-the-stated": (f"Payoffs are in thousands. {RAIDS}", "gets 9", "gets 2 million", "3"),
    "a-pot-of-their-own-stakes": (
        COINS,
        "If the coins match, Ann wins $1. Otherwise Bob wins $2",
        "Each puts $4 in the kitty. If the coins match, Ann wins $8. Otherwise Bob wins $8",
        "$8",
    ),
    "a-half-for-each-of-three": (TRIO, "each gets 30", "they share $90 equally", "$90"),
    "the-first-of-two-orders": (ROADS, "Bob gets 0 and Ann gets 8", "the first gets 0 and the second gets 8", "first"),
    "likewise-in-the-mirror-case": (
        ROADS,
        f"{BACK}, Bob gets 0 and Ann gets 8",
        BACK.replace("If", "Likewise if"),
        "Bob",
    ),
    "a-pair-after-the-other-order": (
        ROADS,
        "gets 8.",
        "gets 8. If both take Coast, they get 1 and 2.",
        "1 and 2",
    ),
    "a-choice-that-changes-nothing": (
        GATES,
        GATES,
        "A thief enters by the gate or the roof, and a warden must decide where to stand. "
        "If the warden guards the way he takes, the thief loses 2. Otherwise he gains 5.",
        "loses 2",
    ),
    "as-many-as-somebody-lacks": (SUMS, "Ann the sum", "Ann as many dollars as Bob falls short", "short"),
    "a-product-of-small-change": (
        SUMS.replace("a number from 1 to 3", "5 cents or 10 cents"),
        "Ann the sum",
        "Ann the product",
        "product",
    ),
    "a-rate-on-the-hours-chosen": (
        LETTERS,
        LETTERS,
        "Ann and Bob each work 1, 2 or 3 hours. Each gets 4 times the sum, minus 3 for every hour.",
        "hour",
    ),
    "the-rest-of-nothing-known": (FUND, "each start with 10 beads. Each", "are friends. Each", "rest"),
    "a-range-passed-over": (
        SUMS,
        SUMS,
        "Ann and Bob want lucky numbers. Each picks a number from 1 to 3. "
        "If they pick lucky numbers, Ann wins 2 from Bob. Otherwise Bob wins 1 from Ann.",
        "lucky",
    ),
    "a-division-of-unclear-reach": (LETTERS, "x + y", "12 / xy", "12"),
    "as-many-as-somebody-has": (SUMS, "Ann the sum", "Ann as many dollars as the loser picks", "loser"),
}


@pytest.mark.parametrize(("story", "old", "new", "blamed"), SPOILED.values(), ids=SPOILED)
def test_a_spoiled_story_is_refused_at_the_words_that_spoil_it(story, old, new, blamed):
    check_spoiled(story, old, new, blamed)
