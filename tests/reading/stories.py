"""Stories of every family, with the payoffs of their cells or leaves in order."""

STORIES = {
    "outcomes-zero-sum": (
        "Two bakers, Crumb and Dough, each set a High or a Low price. If both choose High, Crumb gains 2. "
        "If Crumb chooses High and Dough chooses Low, Dough gains 6. If Crumb chooses Low and Dough chooses High, "
        "Crumb gains 5. If both choose Low, Crumb loses 1. Write the zero-sum payoff matrix.",
        [(2, -2), (-6, 6), (5, -5), (-1, 1)],
    ),
    "outcomes-pairs": (
        "Ann chooses Top or Bottom. Bob chooses Left or Right.\n"
        "If Ann chooses Top and Bob chooses Left, Ann gets 3 and Bob gets 2.\n"
        "If Ann chooses Top and Bob chooses Right, Ann gets -4 and Bob gets 1.\n"
        "If Ann chooses Bottom and Bob chooses Left, Ann gets 5 and Bob gets 8.\n"
        "If Ann chooses Bottom and Bob chooses Right, Ann gets 6 and Bob gets 9.",
        [(3, 2), (-4, 1), (5, 8), (6, 9)],
    ),
    "outcomes-shorthand": (
        "Norva and Sudex each bid High (H) or Low (L). (H, H): Norva wins 1, Sudex loses 1. "
        "(H, L): Sudex wins 9, Norva loses 9. (L, H): Norva wins 4, Sudex loses 4. "
        "(L, L): Sudex wins 2, Norva loses 2. Find the value of the game.",
        [(1, -1), (-9, 9), (4, -4), (-2, 2)],
    ),
    "symmetric-one-other": (
        "Ines and Omar can each cooperate or cheat. If both cooperate, each earns $6. If both cheat, each earns $2. "
        "If one cheats and the other cooperates, the one who cheats earns $9 and the other earns $1.",
        [(6, 6), (1, 9), (9, 1), (2, 2)],
    ),
    "symmetric-otherwise": (
        "Mira and Theo each choose Park or Museum. If both choose Park, each gets 5. "
        "If both choose Museum, each gets 3. Otherwise each gets 1. Find the equilibria.",
        [(5, 5), (1, 1), (1, 1), (3, 3)],
    ),
    "rule-parity": (
        "Uma and Victor each pick a number from {1, 2}. If the sum is even, Victor pays Uma 3. "
        "If the sum is odd, Uma pays Victor 4. Find the optimal strategies.",
        [(3, -3), (-4, 4), (-4, 4), (3, -3)],
    ),
    "rule-match": (
        "Asha and Ben each show Heads or Tails. If the coins match, Asha wins Rs. 6 from Ben. "
        "If they differ, Ben wins Rs. 4 from Asha.",
        [(6, -6), (-4, 4), (-4, 4), (6, -6)],
    ),
    "table-pipes": (
        "Rita picks the row and Carl picks the column. Rita's payoff is listed first.\n\n"
        "| | Left | Right |\n|---|---|---|\n| Up | 3, 1 | 2, 5 |\n| Down | 4, 6 | -1, 8 |\n\nFind the equilibria.",
        [(3, 1), (2, 5), (4, 6), (-1, 8)],
    ),
    "table-spaces": (
        "The table gives the payoffs to Rita in a zero-sum game.\n\n"
        "             Carl\n             Left  Right\nRita  Up     3     -2\n      Down   -1    4\n\nSolve the game.",
        [(3, -3), (-2, 2), (-1, 1), (4, -4)],
    ),
    "sequential-exit": (
        "Nova moves first and chooses Enter or Exit. If Nova chooses Exit, Nova gets 1 and Orbit gets 9. "
        "If Nova chooses Enter, Orbit then chooses Fight or Share. "
        "If Orbit chooses Fight, Nova gets -2 and Orbit gets 3. "
        "If Orbit chooses Share, Nova gets 4 and Orbit gets 5.",
        [(-2, 3), (4, 5), (1, 9)],
    ),
    "sequential-tuples": (
        "Lena first chooses Big or Small. Fred sees her choice and then chooses Match or Pass. "
        "If Lena chooses Big and Fred chooses Match, the payoffs are (1, 2). "
        "If Lena chooses Big and Fred chooses Pass, the payoffs are (8, 3). "
        "If Lena chooses Small and Fred chooses Match, the payoffs are (4, 6). "
        "If Lena chooses Small and Fred chooses Pass, the payoffs are (5, 9).",
        [(1, 2), (8, 3), (4, 6), (5, 9)],
    ),
}

LEVELS = tuple(f"Ann earns {ann} and Bob earns {bob}" for ann, bob in ((3, 2), (4, 1), (5, 8), (6, 9)))
GAINS = ("Ann gains 3", "Ann loses 4", "Ann gains 5", "Ann loses 6")
STROKES = tuple(f"Ann gets {ann} strokes and Bob gets {bob} strokes" for ann, bob in ((3, 2), (4, 1), (5, 8), (6, 9)))
FINES = ("Ann is fined 3", "Bob is fined 4", "Ann is fined 5", "Bob is fined 6")


def plain_story(results=LEVELS, before="", after=""):
    """A sentence for each result, in the plainest words, so that a test turns on what it adds."""
    cells = [(row, column) for row in ("Top", "Bottom") for column in ("Left", "Right")]
    told = [
        f"If Ann chooses {row} and Bob chooses {column}, {result}."
        for (row, column), result in zip(cells, results, strict=False)
    ]
    return "\n".join([f"Ann chooses Top or Bottom. Bob chooses Left or Right. {before}", *told, after])
