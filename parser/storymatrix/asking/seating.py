"""A question speaks of pairs, rows and columns in its own order, whoever the user has put on the rows."""

from storymatrix import reading as reader
from storymatrix.asking.changes import reseated
from storymatrix.asking.query import Game, Options, Query
from storymatrix.result import Reading

SWAPPED = "swapped"  # the code of an assumption: the two players have changed places since the text was read


def as_told(game: Game, reading: Reading, text: str) -> Game:
    """The game of `reading`, with the players in the order that `text` gives them."""
    codes = {each.code for each in reading.assumptions}
    if SWAPPED in codes:
        return reseated(game, game.players[::-1])
    if "chosen-row" in codes:
        for source in [reading.script or ""] if "restated" in codes else [text, reading.script or ""]:
            unseated = reader.read(source)
            if (told := unseated.game or unseated.draft) and sorted(told.players) == sorted(game.players):
                return reseated(game, told.players)
    return game


def turned(query: Query) -> Query:
    """The same query, for the matrix with the other player on the rows."""
    payoffs = tuple(new.model_copy(update={"outcome": new.outcome[::-1]}) for new in query.payoffs)
    return query.model_copy(update={"outcomes": tuple(at[::-1] for at in query.outcomes), "payoffs": payoffs})


def turned_options(options: Options) -> Options:
    return {k: frozenset(at[::-1] if isinstance(at, tuple) else at for at in each) for k, each in options.items()}
