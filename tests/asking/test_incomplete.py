"""A reply claims no more than the solver found."""

from tests.asking.games import ENTRY, game

from storymatrix import Query, ask

# Each gains 1 by going in, less 2 if both of the others do: all three go in with probability 1/√2.
CROWD = "players Ann, Bob, Cy\neach chooses In, Out\nI get (1 - (2 if count(me = In) = 3 else 0)) if me = In else 0"
HOSTED = """players Host, Ann, Bob, Cy
Host chooses Open, Shut
then if Host = Open: Ann chooses In, Out
if Host = Open: Bob chooses In, Out
if Host = Open: Cy chooses In, Out
Shut: 0, 0, 0, 0
Open, In, In, In: 1, -1, -1, -1
Open, In, In, Out: 1, 1, 1, 0
Open, In, Out, In: 1, 1, 0, 1
Open, Out, In, In: 1, 0, 1, 1
Open, In, Out, Out: 1, 1, 0, 0
Open, Out, In, Out: 1, 0, 1, 0
Open, Out, Out, In: 1, 0, 0, 1
Open, Out, Out, Out: 1, 0, 0, 0"""


def test_a_count_of_subgame_perfect_equilibria_is_not_claimed_when_one_is_irrational():
    said = ask(game(HOSTED), Query(asks="subgame-perfect")).answer
    assert "there may be others" in said
    assert "There are" not in said


def test_a_complete_list_is_not_hedged():
    assert ask(game(ENTRY), Query(asks="subgame-perfect")).answer.startswith("In the subgame-perfect equilibrium")


def test_an_irrational_equilibrium_is_told_with_its_working():
    part = ask(game(CROWD), Query(asks="nash"))
    assert "about 0.707" in part.answer
    assert "irrational" in [step.kind for step in part.steps]
