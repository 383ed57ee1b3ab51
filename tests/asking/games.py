"""Small games as scripts, and the answer to some words about one."""

from tests.asking.scoring import with_script

from storymatrix.script import compile_script

DILEMMA = "players Ann, Bob\n| | High | Low |\n| High | 10, 9 | 2, 14 |\n| Low | 15, 1 | 5, 4 |"
BATTLE = "players Ann, Bob\n| | Opera | Match |\n| Opera | 3, 2 | 0, 0 |\n| Match | 1, 1 | 2, 3 |"
OPPOSED = "players A, B\nzero-sum\n| | B1 | B2 | B3 |\n| A1 | 3 | -1 | 4 |\n| A2 | -2 | 2 | 5 |"
UNKNOWN = "players Ann, Bob\nunknown x\n| | Up | Down |\n| Up | x, x | 0, 3 |\n| Down | 3, 0 | 2, 2 |"
RANKS = "players Ann, Bob\nranks\n| | Opera | Match |\n| Opera | 4, 3 | 2, 2 |\n| Match | 1, 1 | 3, 4 |"
THREE = "players Ann, Bob, Cy\neach chooses Give, Keep\nI get 2 * count(me = Give) - (3 if me = Give else 0)"
ENTRY = """players Entrant, Incumbent
Entrant chooses Enter, Out
then if Entrant = Enter: Incumbent chooses Fight, Share
Out: 0, 10
Enter, Fight: -2, 3
Enter, Share: 4, 5"""


def game(script):
    return compile_script(script).game


def answered(script, words, story="Two players play a game."):
    return with_script(script, f"{story}\n\n{words}")
