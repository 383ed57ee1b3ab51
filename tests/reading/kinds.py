"""Kinds of misreading, each in several wordings: a text with its payoffs in order, or None if it has no sure game."""

_LANES = (
    "Ines and Omar each take Fast or Slow. If both take Fast, each gets 1. If {}both take Slow, each gets 4{}. "
    "If Ines takes Fast and Omar takes Slow, Ines gets 7 and Omar gets 2. "
    "If {}Ines takes Slow and Omar takes Fast, Ines gets 3 and Omar gets 8. {}"
)
_SUMS = "Uma and Victor each pick 1 or 2. If the sum is even, Victor pays Uma 3. If {}, Uma pays Victor 4."
_CARDS = "Rita and Carl each show Red or Black. If the cards match, Rita wins 4. Otherwise Carl wins 3. {}"
_TURNS = (
    "Lena first chooses Big or Small. Fred then chooses Hold or Pass. {}\n"
    "Big and Hold gives (1, 2). Big and Pass gives (8, 3). Small and Hold gives (4, 6). Small and Pass gives (5, 9)."
)
_PAIRS = (
    "Kim and Lou each choose Hot or Cold. {}\nHot and Hot gives (4, 4). Hot and Cold gives (1, 6). "
    "Cold and Hot gives (6, 1). Cold and Cold gives (2, 2). {}"
)
_FIRMS = (
    "Alfa and Brio each decide whether to expand. If both expand, each gets 2. If neither expands, each gets 5. "
    "If {0}, it gets 9 and Brio gets 1. If {1}, it gets 7 and Alfa gets 3."
)
_SHARES = (
    "Norr and Sude each go East or West. If both go East, they split the market 55:45 in Norr's favour. "
    "If both go West, {}. If Norr goes East and Sude goes West, Norr gets 70%. "
    "If Norr goes West and Sude goes East, Norr gets 35%."
)
_GUARD = (
    "The {0} locks the gate or opens it. If it is locked, the {1} climbs or waits: climbing gives the {0} 1 and the "
    "{1} 2, waiting gives {2} 6 and {3} 3. If it is open, the {1} runs or walks: running gives {2} 0 and {3} 8, "
    "walking gives {2} 9 and {3} 5."
)
_CLAIM = (
    "A tenant first decides whether to complain or keep quiet. Keeping quiet gives both 0. After a complaint, the "
    "landlord settles or refuses. Settling {} 15 from the landlord to the tenant. If the landlord refuses, the tenant "
    "loses 10 and the landlord loses 40."
)
_BEATS = (
    "Ann and Bob each choose pike, horse or bow. Pike {0} horse, horse {0} bow, and bow {0} pike. "
    "The loser pays the winner $2."
)
_REPLY = (
    "{}raiders either attack the fort or go home. go home = 0 for the raiders, 10 for the duke. if they attack, the "
    "duke {}. yields: raiders 6 duke 3. resists: raiders -9, duke 1."
)
_BIRDS = (
    "A finch may take or leave {} seeds. A plant may grow hard or soft seeds. If the finch takes, its payoff is 2 with "
    "either kind of seed, and the plant's is 6 with hard seeds and 8 with soft ones. If the finch leaves, hard seeds "
    "give the finch 1 and the plant 5, whereas soft seeds give the finch 7 and the plant 0."
)


def _unsure(story, *fillings):
    return [(story.format(*([each] if isinstance(each, str) else each)), None) for each in fillings]


def _read(story, payoffs, *fillings):
    return [(text, payoffs) for text, _ in _unsure(story, *fillings)]


_OUTSIDE = ("the council agrees, and ", "the tide is slow and ", "traffic is fast and ", "in winter ", "by luck ")
_OUTSIDE += ("the bridge is shut and ", "a third driver appears, and ", "on a holiday ", "the inspector is away and ")
_OUTSIDE += ("with luck ", "under the new law ")
_OCCASIONS = (" in a dry summer", " on a weekday", " during a strike", " in bad weather", " after a storm", " at night")
_OCCASIONS += (" in the high season", " when tourists come", " before Easter")

KINDS = {
    "a condition outside the game": [
        *_unsure(_LANES, *((each, "", "", "") for each in _OUTSIDE), *(("", "", each, "") for each in _OUTSIDE)),
        *_unsure(_LANES, *(("", each, "", "") for each in _OCCASIONS)),
        *_unsure(_SUMS, "in March the sum is odd", "at night the sum is odd", "the sum is odd and the bell rings"),
    ],
    "a remark that changes the payoffs": _unsure(
        _LANES,
        *(
            ("", "", "", each)
            for each in (
                "A levy is taken from what Omar gets.",
                "An agent keeps part of what Ines earns.",
                "Rent comes out of Omar's earnings.",
                "Omar shares what he receives with his brother.",
                "Ines cares about the total of the two payoffs.",
                "Omar wants to maximise their joint income.",
                "Ines only cares about the difference between their scores.",
                "Half of what Omar gets goes to charity.",
                "Ines owns Omar's shop, and so counts both profits.",
                "Omar also values what Ines gets.",
            )
        ),
    ),
    "a payer from outside": _unsure(
        _CARDS,
        "The casino pays all prizes.",
        "Winnings are paid by the bank.",
        "The money comes from a sponsor.",
        "A referee pays the winner.",
    ),
    "a choice that is known early": _unsure(
        _LANES,
        *(
            ("", "", "", each)
            for each in (
                "Omar commits in advance.",
                "Ines makes her choice publicly.",
                "Omar has already chosen.",
                "Ines's choice is revealed early.",
                "A friend tells Omar what Ines has picked.",
            )
        ),
    ),
    "a move that is not seen in time": _unsure(
        _TURNS,
        "A mole informs Lena of Fred's choice.",
        "Lena is told what Fred has picked.",
        "Fred's move is revealed to Lena beforehand.",
        "Fred learns Lena's choice only afterwards.",
        "Fred sees what Lena did once he has moved.",
        "Fred finds out Lena's move when the game is over.",
        "Fred observes her choice later.",
    ),
    "figures that may be losses": _unsure(
        _PAIRS,
        ("Costs (Kim, Lou):", ""),
        ("The penalties are as follows.", ""),
        ("Damage suffered by (Kim, Lou):", ""),
        ("Each pair shows what they lose.", ""),
        ("", "These may be profits or fines."),
        ("", "I do not know if they are gains or losses."),
    ),
    "a scale other than the stated": [
        (_LANES.format("", " million", "", f"{each}."), None)
        for each in ("Payoffs are in thousands", "All figures are in billions", "Amounts are in lakhs")
    ],
    "a chooser who is named after the verb": _read(
        _FIRMS,
        [(2, 2), (9, 1), (3, 7), (5, 5)],
        ("expands only Alfa", "expands only Brio"),
        ("expands just Alfa", "expands just Brio"),
        ("the one that expands is Alfa", "the one that expands is Brio"),
        ("expansion is by Alfa alone", "expansion is by Brio alone"),
    ),
    "a ratio that is told from one side": _read(
        _SHARES,
        [(55, 45), (70, 30), (35, 65), (40, 60)],
        "they split it 60:40 in Sude's favour",
        "it divides 60:40 in favour of Sude",
        "it goes 60:40 to Sude",
        "Sude leads 60:40",
        "the split is 60 to 40 for Sude",
    ),
    "pronouns that nothing ties to a player": _read(
        _GUARD,
        [(1, 2), (6, 3), (0, 8), (9, 5)],
        ("warden", "poacher", "her", "him"),
        ("warden", "poacher", "him", "her"),
        ("nanny", "toddler", "her", "him"),
    ),
    "a verb that is taken for an amount": _read(
        _CLAIM, [(15, -15), (-10, -40), (0, 0)], "transfers", "moves", "shifts", "passes", "hands"
    ),
    "a verb that may mean either winner": _read(
        _BEATS,
        [(2 * each, -2 * each) for each in (0, -1, 1, 1, 0, -1, -1, 1, 0)],
        *("dreads", "obeys", "flees", "serves", "feeds", "yields to", "bows to", "envies"),
    ),
}
# Each with the form of its game
FORMS = [
    *_read(_REPLY, "tree", ("", "yields or resists"), ("help me with this tree. ", "either yields or resists")),
    *_read(_BIRDS, "matrix", "odd-looking", "well-known", "public", "early"),
]
HARMLESS = [
    *(_LANES.format("", each, "", "") for each in ("", " in euros", " on average")),
    *(_LANES.format("", "", "", each) for each in ("Both know all this.", "Omar is well known.")),
    *(_TURNS.format(each) for each in ("Fred knows Lena's move when choosing.", "Lena is the leader.")),
    *(_CARDS.format(each) for each in ("", "Carl loses what Rita wins.")),
    _PAIRS.format("", ""),
]
