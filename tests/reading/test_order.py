"""Wordings of an order of moves, and of what a later player can tell apart."""

import pytest

from storymatrix import parse

PAYOFFS = """Top and East gives (3, 1). Top and West gives (0, 2). Centre and East gives (1, 1).
Centre and West gives (2, 2). Bottom and East gives (4, 5). Bottom and West gives (6, 7)."""


def pooled(opening):
    """For each move of the first player, the first one that the second cannot tell from it."""
    root = parse(f"{opening} {PAYOFFS}").root
    sets = [move.node.infoset for move in root.moves]
    return root.player, [sets.index(each) for each in sets]


@pytest.mark.parametrize(
    ("opening", "first"),
    [
        ("Ann chooses Top, Centre or Bottom. Bob replies by choosing East or West.", "Ann"),
        ("The leader chooses Top, Centre or Bottom. The follower chooses East or West.", "Leader"),
    ],
)
def test_a_move_is_made_in_turn(opening, first):
    assert pooled(opening) == (first, [0, 1, 2])


@pytest.mark.parametrize(
    ("sight", "sets"),
    [
        ("Bob cannot distinguish Top from Bottom.", [0, 1, 0]),
        ("Bob cannot tell Centre and Bottom apart.", [0, 1, 1]),
        ("Bob does not see her choice.", [0, 0, 0]),
    ],
)
def test_only_the_options_that_are_named_are_confused(sight, sets):
    assert (
        pooled(f"Ann moves first and chooses Top, Centre or Bottom. Bob then chooses East or West. {sight}")[1] == sets
    )


def test_the_options_may_be_the_verbs_of_the_later_move():
    game = parse(
        """A landlord asks either a high rent or a low rent. The tenant then signs or leaves.
        If the tenant leaves, both get 0.
        If the tenant signs at the high rent, the landlord gets 8 and the tenant gets 2.
        If the tenant signs at the low rent, each gets 5."""
    )
    assert [game.root.player, *(move.node.player for move in game.root.moves)] == ["Landlord", "Tenant", "Tenant"]


def test_an_early_exit_may_come_before_moves_at_once():
    game = parse(
        """Ann chooses Home or Town. If Ann chooses Home, payoffs are (2, 2).
        If Ann chooses Town, Ann and Bob simultaneously choose Jazz or Folk.
        If both choose Jazz, payoffs are (3, 1). If both choose Folk, payoffs are (1, 3). Otherwise both get 0."""
    )
    home, town = (move.node for move in game.root.moves)
    assert home.payoffs == (2, 2)
    assert len({move.node.infoset for move in town.moves}) == 1
