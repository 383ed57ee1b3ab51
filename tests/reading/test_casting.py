"""Who the players are, and in which order."""

import pytest

from storymatrix import read

STORY = """{opening} each choose High or Low. If both choose High, {first} gets 3 and {second} gets 2.
If both choose Low, each gets 1. Otherwise each gets 0."""


def game_of(text):
    reading = read(text)
    assert reading.game, reading.problems
    return reading.game


@pytest.mark.parametrize(
    ("opening", "first", "second", "players"),
    [
        ("Ann and Bob", "ann", "bob", ("Ann", "Bob")),
        ("Players A and B", "A", "B", ("A", "B")),
        ("Firm 1 and Firm 2", "the first firm", "the second firm", ("Firm 1", "Firm 2")),
        ("Konkan Cement and Deccan Lime", "KC", "Deccan", ("Konkan Cement", "Deccan Lime")),
        ("The goalkeeper and the striker", "the keeper", "the striker", ("Goalkeeper", "Striker")),
    ],
)
def test_a_player_is_known_by_any_form_of_its_name(opening, first, second, players):
    game = game_of(STORY.format(opening=opening, first=first, second=second))
    assert (game.players, game.payoffs[0][0]) == (players, (3, 2))


@pytest.mark.parametrize(
    ("first", "second"),
    [("matching player", "non-matching player"), ("matching team", "mismatching team")],
)
def test_a_role_may_be_named_for_the_outcome_that_it_wants(first, second):
    game = game_of(STORY.format(opening=f"The {first} and the {second}", first=f"the {first}", second=f"the {second}"))
    assert (game.players, game.payoffs[0][0]) == ((first.capitalize(), second.capitalize()), (3, 2))


@pytest.mark.parametrize(("one", "other"), [("match", "wait"), ("fight", "yield")])
def test_a_role_named_for_an_option_is_whoever_takes_it(one, other):
    game = game_of(
        f"""Two firms can each {one} or {other}. If both {one}, each gets 3. If both {other}, each gets 1.
        Otherwise the {one}ing firm gets 5 and the {other}ing firm gets 0."""
    )
    assert (game.players, game.payoffs[0][1], game.payoffs[1][0]) == (("Firm 1", "Firm 2"), (5, 0), (0, 5))


@pytest.mark.parametrize("noun", ["player", "firm"])
def test_a_player_named_for_the_rows_has_them(noun):
    row, column = f"the row {noun}", f"the column {noun}"
    game = game_of(STORY.format(opening=f"{column.capitalize()} and {row}", first=row, second=column))
    assert (game.players, game.payoffs[0][0]) == ((f"Row {noun}", f"Column {noun}"), (3, 2))
